"""Binding the frames around verbs: subjects, conditions, loops, modes, definitions of X and trigger conditions."""

from typing import Any

from engine.grammar.antecedents import Antecedent, Setting
from engine.grammar.binding import WAYS, Binder, OutOfReach, Unbound
from engine.grammar.ways.references import handle, is_each, mention_with_players, without_own_targets
from engine.model.abilities import Triggered
from engine.model.amounts import Fixed, X
from engine.model.continuous import Affects, Boost, SetSize, While
from engine.model.effects.flow import About, Apply, As, Delay, ForEach, If, Modal, Where, steps_of
from engine.model.events import ROLES, Pattern
from engine.model.filters import ANYTHING, PLAYER
from engine.model.node import map_children, substitute, walk
from engine.model.references import (
    ACTOR,
    CANDIDATE,
    THIS,
    YOU,
    All,
    Both,
    Done,
    Except,
    Host,
    Pronoun,
    Role,
    Selection,
    Some,
    Target,
    This,
    is_player,
)
from engine.model.replacements import Replacement
from engine.model.terms import Ability, Effect, Ref
from engine.model.zones import Zone


def _as(binder: Binder, effect: As) -> Effect:
    """In what each of several players does, "that player" could as well be one who was singled out before."""
    who = binder.bind(effect.who)
    singled_out = any(it.filter.noun == "player" and not it.filter.plural for it in binder.mentioned)
    if is_each(who) and singled_out and Pronoun(PLAYER) in walk(effect.effect, Ability):
        raise Unbound
    with binder.foremost(ACTOR, PLAYER):
        inner = binder.bind(effect.effect)
    if not isinstance(who, All) and ACTOR in walk(inner, Ability):
        inner = map_children(inner, lambda part: _targets_for(part, handle(who)))
    return As(who, without_own_targets(inner, ACTOR))


def _targets_for(tree: Any, who: Ref) -> Any:
    """There is no actor yet when targets are chosen."""
    if isinstance(tree, Target):
        return substitute(tree, ACTOR, who)
    return tree if isinstance(tree, Ability | As) else map_children(tree, lambda part: _targets_for(part, who))


def _if(binder: Binder, effect: If) -> Effect:
    """A condition that comes last is still checked first, so it cannot speak of what the instruction makes."""
    if not effect.trailing:
        return binder.parts(effect)  # type: ignore[no-any-return]
    known = {it.ref for it in binder.mentioned}
    then = binder.bind(effect.then)
    with binder.where(mentioned=[it for it in binder.mentioned if it.ref in known or not isinstance(it.ref, Done)]):
        condition = binder.bind(effect.condition)
    selected = (node for node in walk(then, Ability) if isinstance(node, Some | All))
    if any(handle(selection) in walk(condition) for selection in selected):
        raise Unbound
    return If(condition, then, effect.otherwise and binder.bind(effect.otherwise))


def _while(binder: Binder, effect: While) -> Any:
    if not effect.trailing:
        return binder.parts(effect)
    inner = binder.bind(effect.effect)
    if isinstance(inner, Affects) and is_each(inner.what):
        binder.mention(OutOfReach(), inner.what.filter.but(plural=False))
        binder.mention(OutOfReach(), inner.what.filter)
    return While(binder.bind(effect.condition), inner)


def _modal(binder: Binder, modal: Modal) -> Effect:
    """No mode can speak of what another names."""

    def alone(mode: Any) -> Any:
        with binder.where(mentioned=list(binder.mentioned), x=binder.x, dealer=binder.dealer):
            return binder.bind(mode)

    return map_children(modal, lambda part: tuple(map(alone, part)) if part is modal.modes else binder.bind(part))


def _for_each(binder: Binder, effect: ForEach) -> Effect:
    what = binder.bind(effect.what)
    members = [it.filter for it in binder.mentioned if it.ref == handle(what)]
    with binder.foremost(handle(what), (members[-1] if members else ANYTHING).but(plural=False)):
        return ForEach(what, without_own_targets(binder.bind(effect.effect), handle(what)))


def _affects(binder: Binder, effect: Affects) -> Affects:
    sized = any(isinstance(part, Boost | SetSize) for part in effect.parts)
    with binder.where(setting=Setting("permanent" if sized else "unspent")):
        what = binder.bind(effect.what)
    if not (isinstance(what, Selection) and what.filter.plural):
        return Affects(what, binder.bind(effect.parts))
    with binder.foremost(CANDIDATE, what.filter.but(plural=False), member=True):
        return Affects(what, binder.bind(effect.parts))


def _where(binder: Binder, where: Where) -> Any:
    """X is worked out before what it sizes or counts is there, and anew for each of several subjects."""
    binder.x = None
    if _is_of_each(where.body) and any(isinstance(node, Pronoun) for node in walk(where.amount)):
        return binder.bind(substitute(where.body, X(), where.amount))
    known = {it.ref for it in binder.mentioned}
    body = binder.bind(where.body)
    made = (node.leaves() for node in walk(body) if isinstance(node, Effect) and X() in walk(node))
    sized = {left[0] for left in made if left}
    sized |= {handle(node) for node in walk(body) if isinstance(node, Selection) and X() in walk(node)}
    with binder.where(setting=Setting(apart=tuple(sized - known), favored=_own_source(binder, body))), binder.passing():
        binder.x = Fixed(binder.bind(where.amount))
    return substitute(body, X(), binder.x)


def _own_source(binder: Binder, body: Any) -> Ref | None:
    deals = isinstance(body, Effect) and hasattr(steps_of(body)[-1], "source")
    return binder.dealer if deals and not (binder.is_spell and binder.dealer == THIS) else None


def _is_of_each(body: Any) -> bool:
    inner = body.effect if isinstance(body, Apply) else body
    subjects = [getattr(inner, name, None) for name in ("who", "what", "to", "on")]
    if isinstance(inner, About):
        subjects.append(getattr(inner.effect, "to", None))
    return any(map(is_each, subjects))


def _reaction(binder: Binder, node: Triggered | Delay | Replacement) -> Any:
    """The parties to the event come into the text first."""
    written = node.pattern if isinstance(node, Replacement) else node.patterns
    with binder.passing():
        bound = binder.bind(written)
    patterns = (bound,) if isinstance(bound, Pattern) else bound
    lead = patterns[0].lead
    for role in sorted(ROLES, key=lambda role: role != lead):
        _mention_party(binder, role, patterns)
    topic = [it for it in binder.mentioned if it.ref in (Role(lead), getattr(patterns[0], lead)) and not it.in_passing]
    if topic and topic[-1].filter.noun != "player":
        binder.mentioned.append(topic[-1]._replace(topic=True))
    return map_children(node, lambda part: bound if part is written else binder.bind(part))


def _mention_party(binder: Binder, role: str, patterns: tuple[Pattern, ...]) -> None:
    first, parties = patterns[0], [getattr(pattern, role) for pattern in patterns]
    party, ref = parties[0], _in_every(role, patterns)
    arrived = {pattern.destination for pattern in patterns} if role == "subject" else set()
    zone: Zone | None = arrived.pop() if len(arrived) == 1 else None
    if party is None or party == YOU:
        return
    if isinstance(party, Selection) and not isinstance(party, Target):
        several = first.together and party.filter.plural and party.filter.noun != "player"
        alike = all(isinstance(other, Selection) and other.filter.noun == party.filter.noun for other in parties)
        words = party.filter if alike or isinstance(ref, Except) else ANYTHING
        mention_with_players(binder, ref, words.but(plural=several), zone)
    else:
        same = isinstance(party, This | Host) and (isinstance(ref, Except) or len(set(parties)) == 1)
        sort = PLAYER if is_player(party) else ANYTHING
        binder.mentioned.append(Antecedent(party if same else ref, sort, sent=zone))


def _in_every(role: str, patterns: tuple[Pattern, ...]) -> Ref:
    """The party with this role, whichever event it is. In "blocks or becomes blocked by", the roles change places."""
    if len({pattern.lead for pattern in patterns}) == 1:
        return Role(role) if all(getattr(pattern, role) for pattern in patterns) else OutOfReach()
    leads = {getattr(pattern, pattern.lead) for pattern in patterns}
    if len(leads) == 1 and isinstance(lead := leads.pop(), This | Host):
        filled = [{name for name in ROLES if getattr(pattern, name)} for pattern in patterns]
        if role == patterns[0].lead or all(roles == filled[0] and len(roles) == 2 for roles in filled):
            return Except(Both(tuple(Role(name) for name in ROLES if name in filled[0])), lead)
    return Role(role) if all(getattr(pattern, role) for pattern in patterns) else OutOfReach()


WAYS.update(
    {
        As: _as,
        If: _if,
        While: _while,
        Modal: _modal,
        ForEach: _for_each,
        Where: _where,
        Affects: _affects,
        Triggered: _reaction,
        Delay: _reaction,
        Replacement: _reaction,
    }
)
