"""Whether everything was tried. A "no" to what a player can do must not come of something that was left unused."""

from engine.game.ability_sorts import is_mana_ability
from engine.game.activation import activated_abilities
from engine.game.objects import GameObject, objects_among
from engine.model.abilities import Activated, spelled_out
from engine.model.continuous import Boost
from engine.model.effects.counters import AddCounters, Loyalty
from engine.model.effects.keyword_actions import Act
from engine.model.effects.life import Damage, GainLife, LoseLife
from engine.model.effects.permanents import Tap
from engine.model.effects.zones import Destination, Sacrifice
from engine.model.events import Kind, Pattern
from engine.model.node import walk
from engine.model.references import THIS
from engine.model.rule_changes import Ignore
from engine.model.zones import Zone
from engine.ruling.answer import Answer
from engine.ruling.answers.makers import makers
from engine.ruling.answers.misgivings import insist_on_its_state
from engine.ruling.answers.moments import insist_on_a_story, things_in
from engine.ruling.answers.refusals import has_a_story
from engine.ruling.director import Director
from engine.ruling.stops import NoGrounds
from engine.scenario.questions import Holds, HowMany, Size, Sought
from engine.scenario.scenario import Question
from engine.scenario.statements import Timing, Wish

_NEED_A_CARD = (Kind.COUNTER, Kind.DESTROY, Kind.MOVE, Kind.SACRIFICE, Kind.TAP, Kind.UNTAP, Kind.COPY, Kind.DAMAGE)


_ONCE = ("adapt", "monstrosity")


def idle_makers(patterns: list[Pattern], director: Director) -> list[GameObject]:
    """The seeker's cards that the story has not activated, and that could bring such an event about."""
    used = {it.source.identity for it in director.game.log if it.kind is Kind.ACTIVATE and it.source}
    able = (
        source
        for pattern in patterns
        for source, ability, _ in makers(pattern, director)
        if isinstance(ability, Activated) and _could_serve(source, ability, pattern)
    )
    return list(dict.fromkeys(it for it in able if it.identity not in used and it.owner in director.wishes.searching))


def insist_that_all_was_tried(asked: Question, director: Director) -> None:
    """Nothing is activated unless the story says so, and a "no" must not come of that alone."""
    if any(isinstance(node, Holds | HowMany | Size) for node in walk(asked)):
        insist_on_a_story(director)
    moved = {it.result for it in director.game.log}
    patterns = [node for node in walk(asked) if isinstance(node, Pattern)]
    for pattern in patterns:
        placed = [it for it in objects_among(list(things_in(pattern.subject, director))) if it not in moved]
        is_a_round_trip = any(it.subject == pattern.subject and it.destination is Zone.EXILE for it in patterns[:1])
        if (
            pattern.destination
            and not (is_a_round_trip and patterns[1:])
            and any(it.zone is pattern.destination for it in placed)
        ):
            raise NoGrounds(f"Say where {placed[0]} is before that.")
        for source in idle_makers([pattern], director):
            raise NoGrounds(f"Say whether {source} would be used for that, and when.")


def insist_on_no_way_round(found: Answer, director: Director) -> None:
    """116.2d: some effects can be ignored at a price, which nobody pays unless the story says so."""
    is_told = any(isinstance(it, Wish) and it.topic == "pay" for it in walk(director.scenario.statements))
    is_told |= any(isinstance(it, Timing) for it in director.scenario.statements) and has_a_story(director)
    for card in director.game.battlefield if found.short == "no" and not is_told else ():
        if f"because of {card}" in found.reason and Ignore in map(type, walk(card.traits.abilities)):
            raise NoGrounds(f"Say whether the cost of ignoring {card} is paid.")


def insist_on_no_more(asked: Question, director: Director) -> None:
    """An ability that is still there to be activated might add to the number, and so might an X that is not tried."""
    if any(it.choice.topic == "x" and it.choice.who in director.wishes.searching for it in director.wishes.turnings):
        raise NoGrounds("Say what X would be.")
    _insist_on_no_repeat(director)
    if any(isinstance(node, HowMany) for node in walk(asked)):
        insist_on_nothing_spare(director)
    insist_that_all_was_tried(asked, director)


def insist_on_nothing_spare(director: Director) -> None:
    usable = (it for it in director.game.battlefield if it.controller in director.wishes.searching and not it.tapped)
    if spare := next((it for it in usable for own, _ in activated_abilities(it) if not is_mana_ability(own)), None):
        raise NoGrounds(f"Say whether {spare} would be used for that, and when.")


def insist_that_more_would_not_help(found: Answer, director: Director) -> None:
    """An ability is tried once, and X at a few values. Unless a rule stood in the way, more might have been enough."""
    if any(note.missed for note in found.grounds):
        return
    insist_on_its_state(director)
    seekers = director.wishes.searching
    choosers = {it.choice.who for it in director.wishes.turnings if it.choice.topic == "x"}
    if any(it in choosers and not it.counts_mana for it in seekers):
        raise NoGrounds("Say what X would be.")
    is_of_the_board = any(it.zone is Zone.BATTLEFIELD for it in objects_among(list(found.about)))
    is_of_a_card = bool(objects_among(list(found.about))) and not is_of_the_board
    if not is_of_a_card:
        _insist_on_no_repeat(director)


def _insist_on_no_repeat(director: Director) -> None:
    seekers = director.wishes.searching
    for event in director.game.log:
        ability = event.object.ability if event.kind is Kind.ACTIVATE and event.player in seekers else None
        if isinstance(ability, Activated) and _adds_up(ability):
            raise NoGrounds(f"Say how many times {event.object} would be activated.")


def _adds_up(ability: Activated) -> bool:
    is_once = any(
        isinstance(it, Tap | Sacrifice) and it.what == THIS or isinstance(it, Loyalty) for it in walk(ability.cost)
    )
    grows = any(isinstance(it, Damage | Boost | AddCounters | GainLife | LoseLife) for it in walk(ability.effect))
    return grows and not (
        is_once or ability.limits or any(isinstance(it, Act) and it.name in _ONCE for it in walk(ability))
    )


def _could_serve(source: GameObject, ability: Activated, pattern: Pattern) -> bool:
    is_at_hand = source.zone in ability.zones and ability in dict(spelled_out(source.traits.abilities))
    zones = {node.zone for node in walk(ability) if isinstance(node, Destination)} | {None, Zone.GRAVEYARD}
    return is_at_hand and pattern.destination in zones


def insist_on_a_means(question: Sought, found: Answer, director: Director) -> None:
    """A player who asks "can I kill it?" may have some card in mind that the story leaves out."""
    game, who = director.game, director.player(question.who)
    patterns = [node for node in walk(question.question) if isinstance(node, Pattern) and node.kind in _NEED_A_CARD]
    patterns = [it for it in patterns if "tapped" not in (*it.tags, *it.without)]
    is_tested = any(it.missed for it in found.grounds) or any(it.kind is Kind.BLOCK for it in game.log)
    if who and patterns and not is_tested and not any(True for it in patterns for _ in makers(it, director)):
        raise NoGrounds("Say which card or ability would do that.")
