"""Binding the frames around verbs: subjects, loops, conditions and modes."""

from typing import Any

from engine.grammar.antecedents import Antecedent, Setting
from engine.grammar.binding import WAYS, Binder, OutOfReach, Unbound
from engine.grammar.features import all_different
from engine.grammar.references import IT, THEM
from engine.grammar.ways.references import handle, is_each, mention_host, without_own_targets
from engine.model.amounts import Stat
from engine.model.conditions import Did, Matches, Not, Paid
from engine.model.continuous import Affects, BecomeCopy, Boost, Change, SetSize, While
from engine.model.effects.flow import (
    COMPLIED,
    AnyMay,
    As,
    Either,
    ForEach,
    If,
    May,
    Modal,
    Reflexive,
    Simultaneously,
    Unless,
    steps_of,
)
from engine.model.effects.stack import Cast
from engine.model.events import Kind, Pattern
from engine.model.filters import ANYTHING, PLAYER, AsManyAsCanBe, CastableAs
from engine.model.node import map_children, substitute, walk
from engine.model.references import (
    ACTOR,
    CANDIDATE,
    THIS,
    Affected,
    All,
    Both,
    ControllerOf,
    Done,
    Every,
    OwnerOf,
    Pronoun,
    Role,
    Same,
    Selection,
    Target,
    is_player,
)
from engine.model.rule_changes import RuleChange
from engine.model.terms import Ability, Condition, Continuous, Effect, Filter, Ref


def _as(binder: Binder, effect: As) -> Effect:
    """In what each of several players does, "that player" could as well be one who was singled out before."""
    who = binder.bind(effect.who)
    singled_out = any(
        it.filter.noun == "player" and not (it.filter.plural or _is_of_a_step(it)) for it in binder.mentioned
    )
    if is_each(who) and singled_out and Pronoun(PLAYER) in walk(effect.effect, Ability):
        raise Unbound
    known, labels = list(binder.mentioned), binder.labels
    described = [it.filter for it in known if it.ref == handle(who)]
    with binder.foremost(ACTOR, described[-1].but(plural=False) if described and is_player(who) else PLAYER):
        inner = binder.bind(effect.effect)
    if isinstance(who, Selection) and who.filter.plural or isinstance(who, Both):
        _multiply(binder, known, labels)
    if not isinstance(who, All) and ACTOR in walk(inner, Ability):
        inner = map_children(inner, lambda part: _targets_for(part, handle(who)))
    return effect.but(who=who, effect=without_own_targets(inner, ACTOR))


def _is_of_a_step(player: Antecedent) -> bool:
    return player.in_passing and player.ref == Role("player")


def _any_may(binder: Binder, effect: AnyMay) -> Effect:
    """In the offer, "them" is the player who takes it up. So is "that player" afterwards."""
    with binder.passing():
        who = binder.bind(effect.who)
    with binder.foremost(ACTOR, PLAYER):
        inner = binder.bind(effect.effect)
    binder.mention(COMPLIED, PLAYER)
    return AnyMay(who, inner)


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
    unmade = binder.made_if.get(_opposite(effect.condition), ())
    binder.mentioned = [it for it in binder.mentioned if it.ref not in unmade]
    condition = effect.condition if effect.trailing else binder.bind(effect.condition)
    known = {it.ref: it for it in binder.mentioned}
    then = binder.bind(effect.then)
    made = {it.ref for it in binder.mentioned if it.ref not in known and not _is_there_anyway(binder, it.ref)}
    without = [it for it in binder.mentioned if it.ref not in made]
    binder.made_if[effect.condition] = set() if Did() in walk(effect.condition) else made
    if effect.trailing:
        with binder.where(mentioned=[it for it in binder.mentioned if it in without or isinstance(it.ref, Same)]):
            condition = binder.bind(condition)
        if made.intersection(walk(condition)):
            raise Unbound
        if isinstance(condition, Matches):
            mention_host(binder, condition)
    otherwise = None
    if effect.otherwise:
        # What the first course would have moved is still where it was.
        unmoved = [it._replace(sent=known[it.ref].sent) if it.ref in known else it for it in without]
        with binder.where(mentioned=unmoved):
            otherwise = binder.bind(effect.otherwise)
            later = binder.mentioned[len(without) :]
        binder.mentioned += later
    names_nothing_new = all(it.ref in known or it.ref == THIS or it.in_passing for it in binder.mentioned)
    if isinstance(condition, Matches) and names_nothing_new and getattr(effect.condition, "what", None) == IT:
        # The next "if it's a ..." asks about the same thing, whatever was named in between.
        binder.mentioned += [it._replace(topic=True) for it in binder.mentioned if it.ref == condition.what][-1:]
    for ref in made if isinstance(condition, Matches) else ():
        binder.revise(ref, conditional=True)
    return If(condition, _held_to(condition, then), otherwise)


def _held_to(condition: Condition, casting: Any) -> Any:
    """Of a card that may be cast because one of its faces is such a spell, only that face may be."""
    match condition, casting:
        case Matches(_, Filter(_, (CastableAs(such),))), Cast():
            return casting.but(only=such)
        case Matches(_, Filter(_, (CastableAs(such),))), Pattern(Kind.CAST, subject=None):
            return casting.but(subject=All(such))
        case Matches(_, Filter(_, (CastableAs(),))), _:
            return map_children(casting, lambda part: _held_to(condition, part))
    return casting


def _opposite(condition: Condition) -> Condition:
    return condition.condition if isinstance(condition, Not) else Not(condition)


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
        with binder.where(mentioned=list(binder.mentioned), x=binder.x, much=binder.much, dealer=binder.dealer):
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
    if len(own) != 1 or own[0].most != 1 or any(isinstance(node, Reflexive) for node in walk(effect)):
        return None
    one = own[0]
    many = substitute(one.filter, member, players).that(all_different("controller")).but(plural=True)
    targets = one.but(filter=many.that(AsManyAsCanBe()) if one.least else many, least=0, most=None)
    whole: Effect = substitute(effect, one, targets)
    apart = (node for node in walk(whole) if isinstance(node, Stat | ControllerOf | OwnerOf | May | Unless))
    if member in walk(whole) or any(handle(one) in walk(node) or isinstance(node, May) for node in apart):
        each = substitute(substitute(effect, one, handle(one)), member, ControllerOf(handle(one)))
        # Where a player has no target, nothing is done for that player at all.
        if not all(one in walk(step) or handle(one) in walk(step) for step in steps_of(effect)):
            return None
        whole = ForEach(targets, each)
    binder.revise(handle(one), filter=many)
    return whole


def _part(binder: Binder, part: Continuous, subject: Ref) -> Any:
    """In "target creature blocks it", the two are not the same."""
    if not (isinstance(part, RuleChange) and part.pattern.kind is Kind.BLOCK):
        return binder.bind(part)
    pattern = part.pattern
    with binder.where(setting=Setting(apart=(handle(subject),))):
        pairs = {role: getattr(pattern, role) for role in ("subject", "other")}
        bound = {role: binder.bind(ref) for role, ref in pairs.items() if isinstance(ref, Pronoun)}
    return binder.bind(part.but(pattern=pattern.but(**bound)))


def _affects(binder: Binder, effect: Affects) -> Affects:
    sized = any(isinstance(part, Boost | SetSize) for part in effect.parts)
    with binder.where(setting=Setting("permanent" if sized else "unspent")):
        what = binder.bind(effect.what)
    if not (isinstance(what, Selection) and what.filter.plural):
        return Affects(what, tuple(_said_of(binder, handle(what), part) for part in effect.parts))
    groups = (it for it in binder.mentioned if it.filter.plural and not it.in_passing and it.filter.noun != "player")
    alone = all(it.ref in (handle(what), what) for it in groups)
    parts = (_severally(part) if alone and isinstance(part, Change) else part for part in effect.parts)
    with binder.foremost(CANDIDATE, what.filter.but(plural=False), member=True):
        return Affects(what, tuple(_said_of(binder, CANDIDATE, part) for part in parts))


def _said_of(binder: Binder, subject: Ref, part: Continuous) -> Any:
    """Nothing copies or blocks itself. Only a change to characteristics is worked out for each of several in turn."""
    before, is_change = len(binder.meant), isinstance(part, Change)
    with binder.where(setting=Setting(apart=(subject,) if isinstance(part, BecomeCopy | RuleChange) else ())):
        bound = binder.bind(part)
    if not is_change and any(it.ref in (CANDIDATE, Affected()) for it in binder.meant[before:]):
        raise Unbound
    return bound


def _severally(tree: Any) -> Any:
    """In "creatures get -1/-1 for each slime counter on them", each counts its own."""
    if tree == THEM:
        return IT.but(personal=True)
    return tree if isinstance(tree, Ability) else map_children(tree, _severally)


def _either(binder: Binder, either: Either) -> Effect:
    """Afterwards, "that card" is whichever of the options named one."""
    before, named, options = list(binder.mentioned), [], []
    for option in either.options:
        binder.mentioned = before + [it for it in binder.mentioned[len(before) :] if it.ref == THIS]
        options.append(binder.bind(option))
        named += [it for it in binder.mentioned[len(before) :] if isinstance(it.ref, Same) and not it.in_passing][-1:]
    if len(refs := tuple(dict.fromkeys(it.ref for it in named))) > 1:
        binder.mentioned.append(named[-1]._replace(ref=Both(refs)))
    return either.but(options=tuple(options))


def _simultaneously(binder: Binder, effect: Simultaneously) -> Effect:
    """Each part finds things where they were before any of them."""
    before, parts = {it.ref: it for it in binder.mentioned}, []
    for part in effect.parts:
        for it in before.values():
            binder.revise(it.ref, sent=it.sent, spent=it.spent)
        parts.append(binder.bind(part))
    whole = Simultaneously(tuple(parts))
    binder.effects.append(whole)
    return whole


def _paid(binder: Binder, paid: Paid) -> Paid:
    """ "If this spell was kicked, it deals 2 damage" is about the spell."""
    with binder.passing():
        binder.mention(THIS, ANYTHING)
    binder.kicked = True
    return paid


WAYS.update({As: _as, AnyMay: _any_may, ForEach: _for_each, Affects: _affects})
WAYS.update({If: _if, While: _while, Paid: _paid, Modal: _modal, Either: _either, Simultaneously: _simultaneously})
