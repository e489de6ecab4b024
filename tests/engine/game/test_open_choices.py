"""Which open choices and unknowns are tried, and which are spared because they can't change the outcome."""

from engine.game.hidden import UNSAID
from engine.model.characteristics import Traits
from engine.model.mana import COLORS
from engine.model.replay import every_way
from engine.model.types import CARD_TYPES
from engine.model.zones import Zone


class Trying:
    def __init__(self, settle):
        self.choose = lambda choice: settle(choice.options)


def every_guess(game, number, ask):
    def run(settle):
        game.chooser, game.guesses, game.crowds = Trying(settle), {}, {}
        cards = [Traits("a card", unknown=UNSAID, stand_in=game.tick()) for _ in range(number)]
        return [ask(game.make(card, game.active, Zone.HAND)) for card in cards]

    return list(every_way(run))


def test_a_crowd_is_tried_as_all_none_and_some(table):
    ways = every_guess(table.game, 6, lambda card: card.is_a("land"))
    assert sorted(map(sum, ways)) == [0, 3, 3, 6]


def test_a_stand_in_is_tried_with_every_number_of_colors(table):
    ways = every_guess(table.game, 1, lambda card: sum(map(card.has_color, COLORS.values())))
    assert len(ways) == 10 and {way[0] for way in ways} == set(range(6))


def test_a_stand_in_has_only_types_that_go_together(table):
    ways = every_guess(table.game, 1, lambda card: list(filter(card.is_a, sorted(CARD_TYPES))))
    assert sorted(way[0] for way in ways if way[0][1:]) == [["artifact", "creature"], ["creature", "enchantment"]]


def test_twin_triggers_that_compare_with_their_causes_may_be_ordered(rule):
    ruling = rule("I control Experiment One. I cast Bestial Menace. How many +1/+1 counters does Experiment One have?")
    assert {branch.answer.split(".")[0] for branch in ruling.branches} == {"1", "2"}


def test_what_enters_at_once_may_be_given_either_order(rule):
    board = "Humility is in my graveyard. Opalescence is in my graveyard. I cast Replenish."
    assert rule(f"{board} What is the power of Humility?").status == "depends"
