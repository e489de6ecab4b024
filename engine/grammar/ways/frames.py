"""Binding the frames around verbs: subjects, conditions, loops, modes, definitions of X and trigger conditions."""

from typing import Any

from engine.grammar.antecedents import Antecedent, Setting
from engine.grammar.binding import WAYS, Binder, OutOfReach, Unbound
from engine.grammar.features import all_different
from engine.grammar.ways.references import handle, is_definite, is_each, mention_with_players, without_own_targets
from engine.model.abilities import Triggered
from engine.model.amounts import Fixed, Stat, X, times
from engine.model.conditions import Matches, Paid
from engine.model.continuous import Affects, BecomeCopy, Boost, Change, SetSize, While
from engine.model.effects.flow import About, Apply, As, Delay, ForEach, If, May, Modal, Unless, Where, steps_of
from engine.model.effects.mana import PayMana
from engine.model.events import ROLES, Kind, Pattern
from engine.model.filters import ANYTHING, CREATURE, PLAYER, Quality
from engine.model.node import map_children, substitute, walk
from engine.model.references import (
    ACTOR,
    CANDIDATE,
    THIS,
    YOU,
    Affected,
    All,
    Both,
    ControllerOf,
    Done,
    Every,
    Except,
    Host,
    OwnerOf,
    Pronoun,
    Role,
    Same,
    Selection,
    Some,
    Subject,
    Target,
    This,
    is_player,
)
from engine.model.replacements import Replacement
from engine.model.terms import Ability, Effect, Filter, Ref
from engine.model.zones import Zone

_IN_COMBAT = {
    (Kind.ATTACK, "subject"): "attacking",
    (Kind.BLOCK, "subject"): "blocking",
    (Kind.BLOCK, "other"): "attacking",
}


def _as(binder: Binder, effect: As) -> Effect:
    """In what each of several players does, "that player" could as well be one who was singled out before."""
    who = binder.bind(effect.who)
    singled_out = any(it.filter.noun == "player" and not it.filter.plural for it in binder.mentioned)
    if is_each(who) and singled_out and Pronoun(PLAYER) in walk(effect.effect, Ability):
        raise Unbound
    known, labels = list(binder.mentioned), binder.labels
    with binder.foremost(ACTOR, PLAYER):
        inner = binder.bind(effect.effect)
    if isinstance(who, Selection) and who.filter.plural or isinstance(who, Both):
        _multiply(binder, known, labels)
    if not isinstance(who, All) and ACTOR in walk(inner, Ability):
        inner = map_children(inner, lambda part: _targets_for(part, handle(who)))
    return effect.but(who=who, effect=without_own_targets(inner, ACTOR))


def _multiply(binder: Binder, known: list[Antecedent], labels: int) -> None:
    """What a loop has brought into the text is many things afterwards: "each player creates a token. Those tokens"."""
    for at, it in enumerate(list(binder.mentioned)):
        picked = (
            isinstance(it.ref, Same) and it.ref.label > labels and not isinstance(binder.selections.get(it.ref), Target)
        )
        if picked or isinstance(it.ref, Done | Both) and it not in known:
            many = it._replace(ref=Every(it.ref.label) if isinstance(it.ref, Same) else it.ref)
            binder.mentioned.append(many._replace(filter=it.filter.but(plural=True)))
            binder.mentioned[at] = it._replace(ref=OutOfReach()) if picked else it


def _targets_for(tree: Any, who: Ref) -> Any:
    """There is no actor yet when targets are chosen."""
    if isinstance(tree, Target):
        return substitute(tree, ACTOR, who)
    return tree if isinstance(tree, Ability | As) else map_children(tree, lambda part: _targets_for(part, who))


def _if(binder: Binder, effect: If) -> Effect:
    """A condition that comes last is still checked first, so it cannot speak of what the instruction makes."""
    condition = effect.condition if effect.trailing else binder.bind(effect.condition)
    known = {it.ref for it in binder.mentioned}
    then = binder.bind(effect.then)
    made = {it.ref for it in binder.mentioned if it.ref not in known and not _is_there_anyway(binder, it.ref)}
    without = [it for it in binder.mentioned if it.ref not in made]
    if effect.trailing:
        with binder.where(mentioned=[it for it in binder.mentioned if it in without or isinstance(it.ref, Same)]):
            condition = binder.bind(condition)
        if made.intersection(walk(condition)):
            raise Unbound
    otherwise = None
    if effect.otherwise:
        with binder.where(mentioned=list(without)):
            otherwise = binder.bind(effect.otherwise)
            later = binder.mentioned[len(without) :]
        binder.mentioned += later
    for ref in made if isinstance(condition, Matches) else ():
        binder.revise(ref, conditional=True)
    return If(condition, then, otherwise)


def _is_there_anyway(binder: Binder, ref: Ref) -> bool:
    """Whether it is there even if the instruction that named it is not carried out, as a target is."""
    return isinstance(binder.selections.get(ref), Target) if isinstance(ref, Same) else not isinstance(ref, Done)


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
    group = effect.what.but(filter=effect.what.filter.but(plural=True)) if isinstance(effect.what, All) else effect.what
    what = binder.bind(group)
    member, known, labels = handle(what), list(binder.mentioned), binder.labels
    one = next((it.filter for it in reversed(known) if it.ref == member), ANYTHING).but(plural=False)
    with binder.foremost(member, one, member=True), binder.foremost(member, one):
        inner = binder.bind(effect.effect)
    if is_each(what) and is_player(what) and (spread := _one_target_each(binder, what, inner)):
        return spread
    _multiply(binder, known, labels)
    return effect.but(what=what, effect=inner if isinstance(what, Target) else without_own_targets(inner, member))


def _one_target_each(binder: Binder, players: All, effect: Effect) -> Effect | None:
    """ "For each opponent, destroy up to one target creature that player controls" is one instruction (601.2c)."""
    member = handle(players)
    own = [node for node in walk(effect, Ability) if isinstance(node, Target) and member in walk(node)]
    if len(own) != 1 or (own[0].least, own[0].most) != (0, 1):
        return None
    one = own[0]
    many = substitute(one.filter, member, players).that(all_different("controller")).but(plural=True)
    whole: Effect = substitute(effect, one, one.but(filter=many, most=None))
    apart = (node for node in walk(whole) if isinstance(node, Stat | ControllerOf | OwnerOf | May | Unless))
    if member in walk(whole) or any(handle(one) in walk(node) or isinstance(node, May) for node in apart):
        return None
    binder.revise(handle(one), filter=many)
    return whole


def _affects(binder: Binder, effect: Affects) -> Affects:
    """Only a change to characteristics is worked out for each thing in turn."""
    sized = any(isinstance(part, Boost | SetSize) for part in effect.parts)
    with binder.where(setting=Setting("permanent" if sized else "unspent")):
        what = binder.bind(effect.what)
    if not (isinstance(what, Selection) and what.filter.plural):
        return Affects(what, binder.bind(effect.parts))
    if binder.is_static:
        binder.revise(handle(what), ref=what)
    parts = []
    with binder.foremost(CANDIDATE, what.filter.but(plural=False), member=True):
        for part in effect.parts:
            before = len(binder.meant)
            of_its_own = isinstance(part, Change) and not isinstance(part, BecomeCopy)
            with binder.where(setting=Setting(apart=() if of_its_own else (CANDIDATE,))):
                parts.append(binder.bind(part))
            if not isinstance(part, Change) and any(it.ref in (CANDIDATE, Affected()) for it in binder.meant[before:]):
                raise Unbound
    return Affects(what, tuple(parts))


def _where(binder: Binder, where: Where) -> Any:
    """X is worked out before what it sizes or counts is there, and anew for each of several subjects."""
    binder.x = None
    if _is_of_each(where.body) and any(isinstance(node, Pronoun) for node in walk(where.amount)):
        return binder.bind(substitute(_with_x_as_an_amount(where.body), X(), where.amount))
    known = {it.ref for it in binder.mentioned}
    body = _with_x_as_an_amount(binder.bind(where.body))
    made = (node.leaves() for node in walk(body) if isinstance(node, Effect) and X() in walk(node))
    sized = {left[0] for left in made if left}
    sized |= {handle(node) for node in walk(body) if isinstance(node, Selection) and X() in walk(node)}
    with binder.where(setting=Setting(apart=tuple(sized - known), favored=_own_source(binder, body))), binder.passing():
        binder.x = Fixed(binder.bind(where.amount))
    return substitute(body, X(), binder.x)


def _with_x_as_an_amount(tree: Any) -> Any:
    """{X} is a symbol, which no definition can be put in the place of."""
    if isinstance(tree, PayMana) and tree.mana == ("X",):
        return tree.but(mana=("1",), times=times(tree.times, X()))
    if isinstance(tree, tuple) and "X" in tree:
        raise Unbound
    return map_children(tree, _with_x_as_an_amount)


def _own_source(binder: Binder, body: Any) -> Ref | None:
    deals = isinstance(body, Effect) and hasattr(steps_of(body)[-1], "source")
    return binder.dealer if deals and not (binder.is_spell and binder.dealer == THIS) else None


def _is_of_each(body: Any) -> bool:
    inner = body.effect if isinstance(body, Apply) else body
    subjects = [getattr(inner, name, None) for name in ("who", "what", "to", "on")]
    if isinstance(inner, About):
        subjects.append(getattr(inner.effect, "to", None))
    return any(map(is_each, subjects))


def _pattern(binder: Binder, pattern: Pattern) -> Pattern:
    """A pattern picks nothing out. In "a player casts a spell from their hand", that player is its controller."""
    bound: Pattern
    if pattern.kind is Kind.CAST and isinstance(pattern.player, Some | All | Subject):
        bound = binder.parts(pattern.but(subject=None))
        with binder.foremost(ControllerOf(CANDIDATE), PLAYER):
            bound = bound.but(subject=pattern.subject and binder.bind(pattern.subject))
    else:
        bound = binder.parts(pattern)
    for party in (getattr(bound, role) for role in ROLES):
        if isinstance(party, Some | All) and not is_definite(party):
            binder.revise(handle(party), ref=OutOfReach())
    return bound


def _paid(binder: Binder, paid: Paid) -> Paid:
    """ "If this spell was kicked, it deals 2 damage" is about the spell."""
    with binder.passing():
        binder.mention(THIS, ANYTHING)
    binder.kicked = True
    return paid


def _reaction(binder: Binder, node: Triggered | Delay | Replacement) -> Any:
    """The parties to the event come into the text first."""
    written = node.pattern if isinstance(node, Replacement) else node.patterns
    with binder.passing():
        bound = binder.bind(written)
    patterns = (bound,) if isinstance(bound, Pattern) else bound
    lead, binder.causes = patterns[0].lead, {pattern.kind for pattern in patterns}
    if binder.causes == {Kind.BLOCK} and all(pattern.subject and pattern.other for pattern in patterns):
        binder.mention(Both((Role("subject"), Role("other"))), CREATURE.but(plural=True))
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
    if party is None and role == "subject" and all(pattern.kind is Kind.ACTIVATE for pattern in patterns):
        binder.mention(Role(role), Filter("ability"))
    if party is None or party == YOU:
        return
    if isinstance(party, Selection) and not isinstance(party, Target):
        several = first.together and party.filter.plural and party.filter.noun != "player"
        alike = all(isinstance(other, Selection) and other.filter.noun == party.filter.noun for other in parties)
        words = party.filter if alike or isinstance(ref, Except) else ANYTHING
        state = _IN_COMBAT.get((first.kind, role)) if isinstance(ref, Role) else None
        mention_with_players(binder, ref, (words.that(Quality(state)) if state else words).but(plural=several), zone)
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
        Pattern: _pattern,
        Paid: _paid,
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
