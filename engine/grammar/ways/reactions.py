"""Binding what reacts to an event, whose parties come into the text first."""

from typing import Any

from engine.grammar.antecedents import Antecedent, Setting
from engine.grammar.binding import WAYS, Binder, OutOfReach, Unbound
from engine.grammar.ways.references import handle, is_definite, mention_targets, mention_with_players
from engine.model.abilities import Triggered
from engine.model.amounts import ThatMuch
from engine.model.effects.flow import Delay
from engine.model.effects.stack import Cast
from engine.model.effects.zones import ExileUntil
from engine.model.events import MEASURED, ROLES, Kind, Pattern
from engine.model.filters import ANYTHING, CREATURE, PLAYER, Quality
from engine.model.node import map_children
from engine.model.references import (
    CANDIDATE,
    YOU,
    All,
    Both,
    ControllerOf,
    Except,
    Host,
    Role,
    Selection,
    Some,
    Subject,
    Target,
    This,
    is_player,
)
from engine.model.replacements import Replacement
from engine.model.rule_changes import CostChange
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone

_IN_COMBAT = {
    (Kind.ATTACK, "subject"): "attacking",
    (Kind.BLOCK, "subject"): "blocking",
    (Kind.BLOCK, "other"): "attacking",
}


def _pattern(binder: Binder, pattern: Pattern) -> Pattern:
    """A pattern picks nothing out. In "a player casts a spell from their hand", that player is its controller."""
    by_anyone = pattern.kind is Kind.CAST and isinstance(pattern.player, Some | All | Subject)
    bound: Pattern = binder.parts(pattern.but(subject=None) if by_anyone else pattern)
    if by_anyone and pattern.subject:
        with binder.foremost(ControllerOf(CANDIDATE), PLAYER):
            bound = bound.but(subject=binder.bind(pattern.subject))
    for party in (getattr(bound, role) for role in ROLES):
        if isinstance(party, Some | All) and not is_definite(party):
            binder.revise(party if binder.is_static and isinstance(party, All) else handle(party), ref=OutOfReach())
    return bound


def _reaction(binder: Binder, node: Triggered | Delay | Replacement | CostChange) -> Any:
    """The parties to the event come into the text first."""
    written = node.pattern if isinstance(node, Replacement | CostChange) else node.patterns
    setting = _looking_back(binder, node) if isinstance(node, Delay) and node.reflexive else binder.setting
    with binder.passing(), binder.where(much=ThatMuch(), setting=setting):
        bound = binder.bind(written)
    patterns = (bound,) if isinstance(bound, Pattern) else bound
    if binder.is_static and isinstance(node, Replacement) and isinstance(patterns[0].subject, Role):
        raise Unbound
    lead, binder.causes = patterns[0].lead, {pattern.kind for pattern in patterns}
    if isinstance(node, Replacement) or any(
        it.kind in MEASURED or it.together or it.kind is Kind.PREVENT for it in patterns
    ):
        binder.much = ThatMuch()
    if binder.causes == {Kind.BLOCK} and all(pattern.subject and pattern.other for pattern in patterns):
        binder.mention(Both((Role("subject"), Role("other"))), CREATURE.but(plural=True))
    for role in sorted(ROLES, key=lambda role: role != lead):
        _mention_party(binder, role, patterns, (This,) if isinstance(node, Triggered) else (This, Host))
    topic = [it for it in binder.mentioned if it.ref in (Role(lead), getattr(patterns[0], lead)) and not it.in_passing]
    if topic and topic[-1].filter.noun != "player":
        binder.mentioned.append(topic[-1]._replace(topic=True))
    return map_children(node, lambda part: bound if part is written else binder.bind(part))


def _looking_back(binder: Binder, trigger: Delay) -> Setting:
    """603.12: "when ... this way" is about what has been done. What is only allowed or awaited has not been."""
    kinds = {pattern.kind for pattern in trigger.patterns}
    was_cast = any(isinstance(effect, Cast) for effect in binder.effects)
    awaits_return = any(isinstance(effect, ExileUntil) for effect in binder.effects) and any(
        pattern.destination is Zone.BATTLEFIELD for pattern in trigger.patterns
    )
    if awaits_return or kinds & {Kind.CAST, Kind.PLAY} and not was_cast:
        raise Unbound
    return Setting(favored=binder.dealer if Kind.DAMAGE in kinds else None)


def _mention_party(binder: Binder, role: str, patterns: tuple[Pattern, ...], lasting: tuple[type, ...]) -> None:
    """A party is known by its role, unless its own words are `lasting`: an Equipment may fall off in the meantime."""
    first, parties = patterns[0], [getattr(pattern, role) for pattern in patterns]
    party, ref = parties[0], _in_every(role, patterns)
    arrived = {pattern.destination for pattern in patterns} if role == "subject" else set()
    zone: Zone | None = arrived.pop() if len(arrived) == 1 else None
    if party is None and role == "subject" and all(pattern.kind is Kind.ACTIVATE for pattern in patterns):
        binder.mention(Role(role), Filter("ability"))
    if party is None or party == YOU:
        return
    if isinstance(party, Selection) and not isinstance(party, Target):
        several = first.together and party.filter.plural and party.filter.noun != "player"
        alike = all(isinstance(other, Selection) and other.filter.noun == party.filter.noun for other in parties)
        words = party.filter if alike or isinstance(ref, Except) else ANYTHING
        state = _IN_COMBAT.get((first.kind, role)) if isinstance(ref, Role) else None
        mention_targets(binder, ref, words)
        mention_with_players(binder, ref, (words.that(Quality(state)) if state else words).but(plural=several), zone)
        if party.filter == PLAYER and isinstance(party, All):
            # "Each end step" names no player, though a later "that player" may be the one whose step it is.
            binder.revise(ref, in_passing=True)
    else:
        same = (
            isinstance(party, This | Host)
            if isinstance(ref, Except)
            else isinstance(party, lasting) and len(set(parties)) == 1
        )
        sort = PLAYER if is_player(party) else ANYTHING
        binder.mentioned.append(Antecedent(party if same else ref, sort, sent=zone))


def _in_every(role: str, patterns: tuple[Pattern, ...]) -> Ref:
    """The party with this role, whichever event it is. In "blocks or becomes blocked by", the roles change places."""
    if len({pattern.lead for pattern in patterns}) == 1:
        is_ability = (role == "subject" and pattern.kind is Kind.ACTIVATE for pattern in patterns)
        are_there = (getattr(it, role) or implied for it, implied in zip(patterns, is_ability, strict=True))
        return Role(role) if all(are_there) else OutOfReach()
    leads = {getattr(pattern, pattern.lead) for pattern in patterns}
    if len(leads) == 1 and isinstance(lead := leads.pop(), This | Host):
        filled = [{name for name in ROLES if getattr(pattern, name)} for pattern in patterns]
        if role == patterns[0].lead or all(roles == filled[0] and len(roles) == 2 for roles in filled):
            return Except(Both(tuple(Role(name) for name in ROLES if name in filled[0])), lead)
    return Role(role) if all(getattr(pattern, role) for pattern in patterns) else OutOfReach()


WAYS.update({Pattern: _pattern} | dict.fromkeys((Triggered, Delay, Replacement, CostChange), _reaction))
