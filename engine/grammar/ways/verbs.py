"""Binding a single verb: what it needs of its pronouns, and what it does to the things that it names."""

from typing import Any

from engine.grammar.antecedents import Antecedent, Setting
from engine.grammar.binding import WAYS, Binder, Unbound
from engine.grammar.references import IT
from engine.grammar.sentences import is_many
from engine.grammar.ways.references import handle, is_each, without_own_targets
from engine.grammar.ways.that_much import note_instruction
from engine.model.amounts import Count, CountersOn, Stat
from engine.model.continuous import Boost, SetSize
from engine.model.effects.counters import AddCounters
from engine.model.effects.flow import About, Apply, ForEach
from engine.model.effects.keyword_actions import Act
from engine.model.effects.life import Damage, DivideDamage, Fight
from engine.model.effects.permanents import Attach, Regenerate, Tap, Transform, Untap
from engine.model.effects.stack import Cast, CopySpell, Counter
from engine.model.effects.zones import Destroy, Discard, Draw, ExileUntil, Move, Sacrifice
from engine.model.filters import CREATURE, PLAYER, Among, Quality
from engine.model.node import children, walk
from engine.model.references import CANDIDATE, THIS, All, Both, Doer, Done, OwnerOf, Pronoun, Selection, Target
from engine.model.terms import Ability, Continuous, Effect, Filter, Quantity, Ref
from engine.model.zones import Zone

_OWNER = OwnerOf(CANDIDATE)
_NEEDS: dict[type, Any] = {
    **dict.fromkeys((Tap, Untap, Destroy, Sacrifice, Regenerate, Transform, Attach, Fight), "permanent"),
    **dict.fromkeys((Damage, DivideDamage), "source"),
    **dict.fromkeys((Counter, CopySpell), "stack"),
    **dict.fromkeys((Cast, Discard), "card"),
    **dict.fromkeys((Apply, Move), "unspent"),
}
_SENDS: dict[type, Zone] = {
    **dict.fromkeys((Sacrifice, Discard, Destroy, Counter), Zone.GRAVEYARD),
    ExileUntil: Zone.EXILE,
    Cast: Zone.STACK,
}


def needs_of(effect: Effect) -> Any:
    """What sort of thing an instruction makes sense of."""
    if isinstance(effect, AddCounters):
        return "permanent" if "/" in effect.kind else "unspent"
    if isinstance(effect, Move) and effect.to.zone is Zone.BATTLEFIELD:
        return "card"
    if isinstance(effect, Apply) and any(isinstance(node, Boost | SetSize) for node in walk(effect, Ability)):
        return "permanent"
    if isinstance(effect, Act):
        return "permanent" if effect.by_controller else "unspent"
    return _NEEDS.get(type(effect))


def _has_pronoun(tree: object) -> bool:
    return any(isinstance(node, Pronoun) for node in walk(tree, Ability))


def _effect(binder: Binder, effect: Effect) -> Any:
    """An amount with a pronoun is bound last, for it may stand on either side: "damage to it equal to its power"."""
    parts = {name: getattr(effect, name) for name in effect.__struct_fields__}
    amounts = [name for name, part in parts.items() if isinstance(part, Quantity) and _has_pronoun(part)]
    named: dict[str, Ref] = {}
    before = len(binder.mentioned)
    for name, part in parts.items():
        if name == "to" and isinstance(effect, Damage):
            before = len(binder.mentioned)
        if isinstance(part, Ref):
            apart = tuple(map(handle, named.values())) if isinstance(part, Pronoun) else ()
            with binder.where(setting=Setting(needs_of(effect), apart)):
                parts[name] = named[name] = binder.bind(part)
        elif name not in amounts:
            parts[name] = binder.bind(part)
    bound = effect.but(**parts)
    if amounts:
        bound = _with_amounts(binder, bound, amounts, named, binder.mentioned[before:])
    _note_outcome(binder, bound)
    return bound


def _with_amounts(
    binder: Binder, effect: Effect, amounts: list[str], named: dict[str, Ref], others: list[Antecedent]
) -> Effect:
    """In "damage to each player equal to that player's life total", each has an amount of their own."""
    source = handle(effect.source) if isinstance(effect, Damage) else None
    numbers = (node for name in amounts for node in walk(getattr(effect, name)) if isinstance(node, Stat | CountersOn))
    own_number = any(IT in children(node) for node in numbers) and not (binder.is_spell and source == THIS)
    each = {name: ref for name, ref in named.items() if is_each(ref) and name != "source"}
    singly = [Antecedent(handle(ref), ref.filter.but(plural=False), member=True) for ref in each.values()]
    binder.mentioned += singly
    with binder.where(perhaps_later=others + singly, setting=Setting(favored=source if own_number else None)):
        effect = effect.but(**{name: binder.bind(getattr(effect, name)) for name in amounts})
    binder.mentioned = [it for it in binder.mentioned if it not in singly]
    for (name, ref), one in zip(each.items(), singly, strict=True):
        if one in binder.meant:
            return _one_by_one(ref, effect.but(**{name: handle(ref)}))
    return effect


def _one_by_one(what: Ref, effect: Effect) -> Effect:
    return ForEach(what, effect if isinstance(what, Target) else without_own_targets(effect, handle(what)))


def _note_outcome(binder: Binder, effect: Effect) -> None:
    if binder.is_spell and isinstance(effect, Cast) and effect.what == THIS:
        raise Unbound
    if isinstance(effect, Draw) and isinstance(effect.count, Count) and isinstance(counted := effect.count.what, All):
        binder.mentioned.insert(0, Antecedent(handle(counted), counted.filter.but(plural=True), in_passing=True))
    binder.effects.append(effect)
    note_instruction(binder, effect)
    zone = effect.to.zone if isinstance(effect, Move) else _SENDS.get(type(effect))
    if zone:
        moved = handle(effect.what)  # type: ignore[attr-defined]
        for ref in (moved, *(moved.parts if isinstance(moved, Both) else ())):
            binder.revise(ref, sent=zone, spent=isinstance(effect, Sacrifice | Discard) and ref != THIS)
        to_its_owner = zone in (Zone.HAND, Zone.LIBRARY) or isinstance(effect, Move) and effect.to.controller == _OWNER
        if to_its_owner and not any(it.filter.noun == "player" for it in binder.mentioned):
            binder.mentioned.insert(0, Antecedent(OwnerOf(moved), PLAYER, in_passing=True))
    if isinstance(effect, Damage | DivideDamage):
        binder.dealer = handle(effect.source)
    if left := effect.leaves():
        _mention_result(binder, *left)


def _mention_result(binder: Binder, ref: Ref, description: Filter) -> None:
    """After a second instruction to create a token, "it" is the second token, and "they" are both."""
    if ref == Done("created") and not description.plural and any(it.ref == ref for it in binder.mentioned):
        binder.mention(ref, Filter("permanent", (Quality("token"),), plural=True))
        ref = Done("created last")
    binder.mention(ref, description)


def _tap(binder: Binder, effect: Tap | Untap) -> Any:
    """A symbol mentions nothing."""
    if not effect.symbol:
        return _effect(binder, effect)
    with binder.passing():
        return binder.parts(effect)


def _about(binder: Binder, about: About) -> Any:
    """ "It deals" after "~ deals" is the same source again, whatever was named in between."""
    verb = _first_verb(about.effect)
    by_each = is_many(about.what) and isinstance(verb, Damage) and IT in walk((verb.amount,))
    if isinstance(about.what, Pronoun | Both) and (by_each or IT.but(personal=True) in walk(about.effect)):
        about = about.but(what=All(CREATURE.that(Among(about.what)).but(plural=True)))
    of_the_spell = THIS if binder.is_spell and binder.kicked and IT not in walk(getattr(verb, "amount", ())) else None
    favored = binder.dealer or of_the_spell if isinstance(verb, Damage | DivideDamage) else None
    with binder.where(setting=Setting(needs_of(verb), favored=favored)):
        what = binder.bind(about.what)
    if not (isinstance(what, Selection) and what.filter.plural) or isinstance(verb, Apply):
        with binder.where(doer=(what, False)):
            return binder.bind(about.effect)
    state = dict(vars(binder), mentioned=list(binder.mentioned))
    with (
        binder.foremost(handle(what), what.filter.but(plural=False), member=True) as one,
        binder.where(doer=(what, True)),
    ):
        bound = binder.bind(about.effect)
    if one in binder.meant:
        return _one_by_one(what, bound)
    with binder.where(**state | {"doer": (what, False)}):
        return binder.bind(about.effect)


def _first_verb(effect: Effect) -> Effect:
    """The instruction inside any frames, such as "may" or "then"."""
    inner = (node for node in walk(effect, (Effect, Ability, Continuous)) if isinstance(node, Effect))
    return next((_first_verb(node) for node in inner if node is not effect), effect)


def _doer(binder: Binder, _: Doer) -> Ref:
    """The subject is selected by its first verb; the later ones refer back to it."""
    if binder.doer is None:
        raise Unbound
    ref, used = binder.doer
    binder.doer = ref, True
    return handle(ref) if used and isinstance(ref, Selection | Both) else ref


WAYS.update({Effect: _effect, Tap: _tap, Untap: _tap, About: _about, Doer: _doer})
