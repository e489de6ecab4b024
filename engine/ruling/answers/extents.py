"""Questions on how far a choice can go: the greatest X, the most targets or modes, the fewest blockers."""

from engine.game.context import These
from engine.game.objects import GameObject
from engine.game.stops import Illegal
from engine.game.trace import counted
from engine.model.abilities import Spell, Unread
from engine.model.characteristics import Traits
from engine.model.effects.flow import Divided, If, Upgrade
from engine.model.effects.modes import Menu
from engine.model.events import Kind
from engine.model.node import Node, walk
from engine.model.references import Target
from engine.model.rules import Rule
from engine.model.zones import Zone
from engine.ruling.answer import Answer, answer
from engine.ruling.answers.moments import the_one
from engine.ruling.answers.seeking import seek
from engine.ruling.answers.trials import try_out
from engine.ruling.director import Director
from engine.ruling.stops import Contradiction, NoGrounds
from engine.scenario.deeds import NO_MEANS
from engine.scenario.prospects import Capacity, FewestBlockers, Greatest
from engine.scenario.statements import Block, Use, Wish

_MOST_TRIED = 30
_MOST_BLOCKERS = 6


@answer.register
def _(question: Greatest, director: Director) -> Answer:
    """Each number is tried, from the top. One that is as large as any that is tried shows no limit."""
    game, (*before, use) = director.game, question.attempt.attempt
    if not isinstance(use, Use):
        raise Contradiction(NO_MEANS)
    seek(question.attempt.who, director)
    card = the_one(use.what, director)
    if question.topic == "payments" and (limit := _printed_room(card, "payments", director)):
        return limit
    number = game.choose(director.player(use.who) or card.owner, "amount", range(_MOST_TRIED, -1, -1))
    ways = (Wish("cost", "kicker"),) * (question.topic == "payments")
    merits, told = len(director.merits), use.but(wishes=(*use.wishes, *ways, Wish(question.topic, number)))
    found = answer(question.attempt.but(attempt=(*before, told)), director)
    if found.short != "yes" or director.wishes.pending:
        raise Contradiction(found.reason)
    if number == _MOST_TRIED:
        raise NoGrounds("I found no limit to that but its cost. Say how much there is to pay with.")
    director.merits[merits:] = [True]
    return found._replace(
        short=str(number), reason=f"Any more could not be paid for, or is not allowed. {found.reason}"
    )


@answer.register
def _(question: Capacity, director: Director) -> Answer:
    card = the_one(question.what, director)
    casts = [it.object for it in director.game.log if it.kind is Kind.CAST and it.object.identity == card.identity]
    if not (found := _printed_room(casts[-1] if casts else card, question.each, director)):
        raise NoGrounds("That depends on more than the text of the card. Ask whether a certain number can be chosen.")
    return found


def _printed_room(card: GameObject, each: str, director: Director) -> Answer | None:
    if (number := _ROOM[each](card, director)) is None:
        return None
    words, rule = _WORDS[each]
    director.game.note(f"For {card}, {words} is {number}.", rule, about=[card])
    return Answer(str(number), director.game.trace[-1].text, (director.game.trace[-1],), (card,))


def _instructions(card: GameObject) -> list[Node]:
    return list(walk(tuple(it for it in card.base.abilities if isinstance(it, Spell))))


def _targets(card: GameObject, _: Director) -> int | None:
    nodes = _instructions(card)
    shared = {it.among: it.amount for it in nodes if isinstance(it, Divided)}
    limits = [it.most or shared.get(it) for it in dict.fromkeys(nodes) if isinstance(it, Target)]
    is_fixed = limits and not any(isinstance(it, Menu | If | Upgrade | Unread) for it in nodes)
    numbers = [it for it in limits if isinstance(it, int)]
    return sum(numbers) if is_fixed and len(numbers) == len(limits) else None


def _modes(card: GameObject, _: Director) -> int | None:
    menus = [it for it in _instructions(card) if isinstance(it, Menu)]
    if len(menus) != 1 or menus[0].instead or menus[0].weights or card.has("entwine"):
        return None
    most = menus[0].most
    return (most if menus[0].repeats else min(most, len(menus[0].modes))) if isinstance(most, int) else None


def _kicks(card: GameObject, _: Director) -> int | None:
    lines = (line.text.lower() for face in card.card.lines for line in face) if card.card else ()
    kickers = [it for it in lines if it.startswith(("kicker", "multikicker"))]
    return 1 + ("and/or" in kickers[0]) if len(kickers) == 1 and kickers[0].startswith("kicker") else None


def _x(card: GameObject, director: Director) -> int | None:
    """107.3b: where X was no choice, it was 0."""
    is_chosen = any(it.choice.topic == "x" for it in director.wishes.made)
    return 0 if card.casting and "X" in card.base.mana_cost and not is_chosen else None


_ROOM = {"target": _targets, "mode": _modes, "payments": _kicks, "x": _x}
_WORDS = {
    "target": ("the most targets", Rule.CHOOSE_TARGETS),
    "mode": ("the most modes", Rule.CHOOSE_MODES),
    "payments": ("the most times that it can be kicked", Rule.TOTAL_COST),
    "x": ("cast without paying its mana cost, the only value of X", Rule.VALUE_OF_X),
}


@answer.register
def _(question: FewestBlockers, director: Director) -> Answer:
    game, attacker = director.game, the_one(question.attacker, director)
    defender = attacker.defender or game.opponents(attacker.controller)[0]
    seek(These((defender,)), director)
    director.begin_action()
    number = game.choose(defender, "amount", range(1, _MOST_BLOCKERS + 1))
    traits = Traits("the creature", types=frozenset(["creature"]), power=2, toughness=2)
    blockers = tuple(game.add(game.make(traits, defender, Zone.BATTLEFIELD)) for _ in range(number))
    try:
        try_out([Block(None, These(blockers), These((attacker,)))], director)
    except Illegal as refusal:
        raise Contradiction(f"That depends on what the blockers are. {refusal.reason}") from refusal
    game.note(f"It takes {counted(number, 'creature')} to block {attacker}.", Rule.BLOCK_RESTRICTION, about=[attacker])
    director.merits.append(True)
    return Answer(str(number), game.trace[-1].text, (game.trace[-1],), (attacker,))
