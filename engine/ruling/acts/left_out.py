"""What a play needs and the question is silent on. A story takes it for granted, and it is no grounds for a no."""

from collections.abc import Iterator
from contextlib import contextmanager

from engine.game.combatants import attackers
from engine.game.context import These
from engine.game.hidden import unnamed_card
from engine.game.meanings import objects
from engine.game.objects import GameObject, Player
from engine.game.stand_ins import stand_in
from engine.game.stops import Illegal
from engine.model.abilities import Activated, Keyword, Static
from engine.model.amounts import Count, X
from engine.model.casting import InKind
from engine.model.conditions import During
from engine.model.effects.counters import Loyalty, RemoveCounters
from engine.model.effects.stack import Cast
from engine.model.effects.zones import Discard
from engine.model.events import Kind
from engine.model.filters import CREATURE, Lacks, Quality
from engine.model.node import Node, walk
from engine.model.references import All, Some, Target
from engine.model.rule_changes import Permit
from engine.model.rules import Rule
from engine.model.terms import Filter, Quantity
from engine.model.zones import Zone
from engine.ruling.acts.responding import has_waited
from engine.ruling.director import Director, enact
from engine.ruling.references import identity
from engine.ruling.stops import Contradiction, NoGrounds
from engine.scenario.descriptions import Fresh
from engine.scenario.facts import Holding
from engine.scenario.scenario import Entity, Question
from engine.scenario.statements import (
    Action,
    At,
    Attack,
    Block,
    Fact,
    HoldBack,
    Now,
    Play,
    Timing,
    Use,
)

_TAPPED, _ATTACKING, _BLOCKING = Quality("tapped"), Quality("attacking"), Quality("blocking")
_OF_WHAT_IS_THERE = {Rule.CANT_PAY, Rule.MAY_CAST, Rule.CANT_ACTIVATE}
_OF_THE_USUAL_WAY = {Rule.PRIORITY_TIMING, Rule.UNPAYABLE}
_OF_AIMS = {Rule.CHOOSE_MODES, Rule.CHOOSE_TARGETS, Rule.LEGAL_TARGET}
_DEEDS = (Kind.CAST, Kind.PLAY, Kind.ACTIVATE, Kind.ATTACK, Kind.MOVE, Kind.DAMAGE, Kind.LOSE_LIFE)


def suppose_the_state(use: Use, slots: list[Target], director: Director) -> None:
    """What is said to be the target of a card for attacking or tapped creatures is one."""
    states = {it for slot in slots for it in _alternatives(slot.filter)} if len(slots) == 1 else set()
    told = walk(director.scenario.statements)
    if not states or any(isinstance(it, Attack | Block | HoldBack) for it in told) or attackers(director.game):
        return
    for aim in (it for it in use.said("target") if isinstance(it, Entity) and _is_undescribed(it, director)):
        for thing in (it for it in objects(aim, director.context) if it.zone is Zone.BATTLEFIELD and not it.tapped):
            if director.is_in_doubt or states == {_BLOCKING}:
                raise Contradiction(f"Say whether {thing} is {' or '.join(sorted(it.name for it in states))}.")
            if _TAPPED in states:
                thing.tapped = True
                director.game.changed()
            else:
                enact(Attack(None, aim), director)
            director.game.assume(f"{thing} is {'tapped' if _TAPPED in states else 'attacking'}.")


def suppose_spare_cards(use: Use, director: Director) -> None:
    """A card that is played later on was not the only one that could be discarded."""
    text = tuple(it.traits.abilities for it in objects(use.what, director.context))
    numbers = [it.what.most for it in walk(text) if isinstance(it, Discard) and isinstance(it.what, Some)]
    if not numbers:
        return
    plays = director.rest if _is_the_hand_told(director) else walk(tuple(director.rest))
    later = (it for it in plays if isinstance(it, Play) and it.what != use.what and not it.said("cost"))
    kept = [it for play in later for it in objects(play.what, director.context) if it.zone is Zone.HAND]
    for player in dict.fromkeys(it.owner for it in kept):
        for _ in range(max((it for it in numbers if isinstance(it, int)), default=0)):
            unnamed_card(director.game, player, Zone.HAND)


def _is_the_hand_told(director: Director) -> bool:
    return any(isinstance(it, Holding) and it.zone is Zone.HAND for it in walk(director.scenario.statements))


def suppose_an_attacker(use: Use, director: Director) -> None:
    """702.49a: one who is said to use ninjutsu has an unblocked attacker to return."""
    game, ninjas = director.game, objects(use.what, director.context)
    has_combat = any(isinstance(it, Attack | Block | At) for it in walk(director.scenario.statements))
    if use.which == "ninjutsu" and ninjas and not (has_combat or director.is_in_doubt or attackers(game)):
        traits = stand_in(CREATURE, game.tick())
        attacker = game.add(game.make(traits, ninjas[0].owner, Zone.BATTLEFIELD))
        game.assume("a creature is attacking, and is not blocked.")
        director.run([Attack(None, These((attacker,))), Block(None, None)])


def _alternatives(slot: Filter) -> list[Quality]:
    """The states of which it must be in one."""
    nodes = walk(slot, (Lacks, Some, All))
    return [it for it in nodes if isinstance(it, Quality) and it in (_TAPPED, _ATTACKING, _BLOCKING)]


def _is_undescribed(thing: Entity, director: Director) -> bool:
    tests = director.scenario.items[thing.number].description.tests
    parties = (getattr(it, "identity", None) for event in director.game.log for it in event.parties)
    return not any(isinstance(it, Quality) for it in walk(tests)) and identity(thing) not in parties


@contextmanager
def on_the_grounds_given(use: Use, card: GameObject, player: Player, director: Director) -> Iterator[None]:
    """A card that counts what its player has is not refused where nothing at all is said of that.

    Nor is a play taken for a response just because it would be forbidden afterwards, which may be the very question.
    """
    is_silent = director.is_in_doubt and _counts_things(card) and _is_silent_on(player, use, director)
    lacks_counters = director.is_in_doubt and _has_unsaid_counters(use, card, director)
    try:
        yield
    except Illegal as refusal:
        if lacks_counters and Rule.CANT_PAY in refusal.rules:
            raise NoGrounds(f"Say how many counters {card} has.") from refusal
        is_forbidden = ", because of " in refusal.reason
        if is_forbidden and not director.is_in_doubt and has_waited(director.game):
            director.wishes.pending.clear()
            director.expected.clear()
            raise NoGrounds(f"Say whether that is done in response. If it is not: {refusal.reason}") from refusal
        for lack in (_left_unsaid, _wants_an_occasion, _was_used_unbidden) if director.is_in_doubt else ():
            if want := lack(use, card, refusal, director):
                director.wishes.pending.clear()
                raise NoGrounds(want) from refusal
        in_kind = {it.name for it in walk(card.traits.abilities) if isinstance(it, InKind)}
        is_for_want = any(rule in _OF_WHAT_IS_THERE or rule.anchor in in_kind for rule in refusal.rules)
        if is_silent and is_for_want and not is_forbidden:
            raise NoGrounds(f"That turns on what else there is. Say what {player.does('have')}.") from refusal
        raise


def _left_unsaid(use: Use, card: GameObject, refusal: Illegal, director: Director) -> str | None:
    """The card's own text would allow it in some state of things, and the question describes none."""
    scenario, nodes = director.scenario, list(walk(card.traits.abilities))
    named = {it.number for it in walk(use) if isinstance(it, Entity)}
    if len(scenario.items) > len(named) or not all(isinstance(it, Question | At) for it in scenario.statements):
        return None
    faces = card.card.faces if card.card else ()
    comes_back = any(isinstance(it, Cast | Permit) for it in nodes) or any("adventure" in it.types for it in faces)
    if card.zone is Zone.EXILE and comes_back and refusal.reason.startswith("Nothing allows"):
        return f"Say how {card} came to be exiled."
    ways = [it.name for it in nodes if isinstance(it, Keyword) and any(isinstance(part, Cast) for part in walk(it))]
    if ways and isinstance(use, Play) and not use.said("cost") and _OF_THE_USUAL_WAY & {*refusal.rules}:
        return f"{refusal.reason} If you mean to cast it by its {ways[0]} ability, say so."
    has_a_moment = any(isinstance(it, Timing) for it in walk(scenario.statements))
    if isinstance(use, Play) and f"because of {card}'s effect" in refusal.reason and not has_a_moment:
        return f"{card} says when it can be cast. Say how things stand."
    needs_a_state = any(_alternatives(it.filter) for it in nodes if isinstance(it, Target))
    if needs_a_state and Rule.CHOOSE_TARGETS in refusal.rules and not use.said("target"):
        return "Say what it would target."
    counts = any(isinstance(it, Count) for slot in nodes if isinstance(slot, Target) for it in walk(slot))
    return "That turns on what else there is. Say how things stand." if counts and _OF_AIMS & {*refusal.rules} else None


def _wants_an_occasion(use: Use, card: GameObject, refusal: Illegal, director: Director) -> str | None:
    """It needs a spell or an attacker to aim at, or a certain step, and the question tells of no moment at all."""
    is_timeless = not any(isinstance(it, Fact | Timing) for it in walk(director.scenario.statements))
    if not is_timeless or use.said("target") or any(event.kind in _DEEDS for event in director.game.log):
        return None
    nodes = list(walk(card.traits.abilities))
    slots = [it.filter for it in nodes if isinstance(it, Target)]
    is_of_a_moment = any(it.noun in ("spell", "ability") or {_ATTACKING, _BLOCKING} & {*walk(it)} for it in slots)
    if _OF_AIMS & {*refusal.rules} and is_of_a_moment:
        return f"Say what {card} would be aimed at."
    has_a_step = any(
        isinstance(limit, During) for it in nodes if isinstance(it, Activated) for limit in walk(it.limits)
    )
    is_mistimed = has_a_step and Rule.CANT_ACTIVATE in refusal.rules and ", because of " not in refusal.reason
    return f"{card} says when that can be activated. Say when it would be." if is_mistimed else None


def _was_used_unbidden(use: Use, card: GameObject, refusal: Illegal, director: Director) -> str | None:
    """The card, or what is to pay for it, was given up earlier only because the story does not say what was."""
    others = tuple(it for it in walk(director.scenario.statements, Use) if isinstance(it, Action) and it != use)
    is_gone = Rule.MAY_CAST in refusal.rules and not (use.said("cost") or _is_the_hand_told(director))
    needed = (use.what,) if is_gone else tuple(use.said("untargeted"))
    wanted = (it for it in walk(needed) if isinstance(it, Entity) and it not in walk(others))
    marks = set(map(identity, wanted))
    kinds = (Kind.TAP, Kind.SACRIFICE, Kind.DISCARD)
    earlier = (it for it in director.game.log if it.context and it.context.source.identity != card.identity)
    paid = (it.object for it in earlier if it.kind in kinds or it.origin is Zone.HAND)
    picked = [it for made in director.wishes.made if made.choice.topic == "pick" for it in made.taken]
    used = [it for it in paid if it.identity in marks and it in picked]
    is_why = is_gone or Rule.CANT_PAY in refusal.rules
    return f"Say whether {used[0]} has been used for what came before." if used and is_why else None


def _counts_things(card: GameObject) -> bool:
    """Whether what it costs, or whether it can be used, hangs on other things or on what has happened."""
    parts: list[object] = []
    for node in walk(card.traits.abilities):
        if isinstance(node, Activated):
            parts += [node.limits, node.adjustment, *(it for it in walk(node.cost) if isinstance(it, Some))]
        elif isinstance(node, Static) and Zone.BATTLEFIELD not in node.zones or _works_on_the_stack(node):
            parts.append(node)
    return any(isinstance(it, Quantity | InKind) and not isinstance(it, X) for it in walk(tuple(parts))) or any(
        isinstance(it, Some) for it in parts
    )


def _works_on_the_stack(node: Node) -> bool:
    return isinstance(node, Static) and Zone.STACK in node.zones


def _is_silent_on(player: Player, use: Use, director: Director) -> bool:
    scenario, named = director.scenario, {it.number for it in walk(use) if isinstance(it, Entity)}
    others = (item for at, item in enumerate(scenario.items) if at not in named)
    has_more = any(item.holder is None or item.holder.seat == player.seat for item in others)
    is_told = any(isinstance(it, Fact) for it in walk(scenario.statements)) or use.said("untargeted")
    return not (has_more or is_told or any(event.kind in _DEEDS for event in director.game.log))


def _has_unsaid_counters(use: Use, card: GameObject, director: Director) -> bool:
    if not isinstance(use.what, Entity) or card.memory.get("stated") or card.zone is not Zone.BATTLEFIELD:
        return False
    takes_them = any(isinstance(it, Loyalty | RemoveCounters) for it in walk(card.traits.abilities))
    told = walk((director.scenario.statements, director.scenario.items[use.what.number].description))
    is_new = any(isinstance(it, Fresh | Now) for it in told) or any(card in it.parties for it in director.game.log)
    is_any = card.is_a("planeswalker") and use.which in (None, "loyalty") and not use.wishes
    return takes_them and not is_new and not is_any
