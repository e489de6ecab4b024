"""Binding references, and the amounts and conditions that hold them."""

from typing import Any, TypeGuard

from engine.grammar.antecedents import Antecedent, Setting
from engine.grammar.binding import WAYS, Binder, OutOfReach, Unbound
from engine.grammar.ways.that_much import note_condition
from engine.model.amounts import Stat
from engine.model.conditions import Compare, Matches, Quantified
from engine.model.continuous import Duration
from engine.model.effects.zones import Sacrifice
from engine.model.events import Kind, Pattern
from engine.model.filters import (
    ANYTHING,
    CARD,
    PLAYER,
    Among,
    AttachedTo,
    ControlledBy,
    HasType,
    InZone,
    Jointly,
    Lacks,
    OwnedBy,
    Quality,
    Related,
    Shares,
    TheirChoice,
)
from engine.model.history import Involved
from engine.model.node import Node, substitute, walk
from engine.model.references import (
    ACTOR,
    CANDIDATE,
    THIS,
    YOU,
    All,
    AttackedBy,
    Both,
    ControllerOf,
    Done,
    Host,
    OwnerOf,
    Pronoun,
    Role,
    Same,
    Selection,
    Some,
    SourceOf,
    Target,
    TargetsOf,
    This,
    TopCards,
    Within,
    is_player,
)
from engine.model.terms import Ability, Condition, Effect, Filter, Quantity, Ref, Test
from engine.model.zones import Zone


def is_definite(ref: object) -> bool:
    """ "The sacrificed creature" is the same thing whenever it is looked for."""
    told = isinstance(ref, All) and not ref.filter.plural and ref.filter.tests
    return any(isinstance(test, Among) and isinstance(test.what, Done | Involved) for test in told or ())


def handle(ref: Ref) -> Ref:
    """How later words find what a bound reference stood for."""
    if isinstance(ref, Both):
        return Both(tuple(map(handle, ref.parts)))
    if is_definite(ref):
        return ref
    return Same(ref.label) if isinstance(ref, Selection) else ref.what if isinstance(ref, Within) else ref


def is_each(ref: object) -> TypeGuard[All]:
    return isinstance(ref, All) and ref.filter.plural


def without_own_targets(effect: Effect, member: Ref) -> Effect:
    """Targets are chosen once (601.2c), so a loop cannot have one that is described by the loop's member."""
    if any(isinstance(node, Target) and member in walk(node) for node in walk(effect, Ability)):
        raise Unbound
    return effect


def mention_with_players(binder: Binder, ref: Ref, description: Filter, zone: Zone | None = None) -> None:
    """ "A creature an opponent controls" brings in both the creature and "that player"."""
    for test in description.tests:
        if isinstance(test, ControlledBy | OwnedBy) and isinstance(test.who, Some | All):
            player = ControllerOf(ref) if isinstance(test, ControlledBy) else OwnerOf(ref)
            several = description.plural and isinstance(test.who, All)
            binder.mentioned.append(Antecedent(player, test.who.filter.but(plural=several)))
        elif isinstance(test, InZone):
            zone = zone or test.zone
    binder.mentioned.append(Antecedent(ref, description, sent=zone))


def mention_targets(binder: Binder, spell: Ref, words: Filter) -> None:
    """After "a spell that targets one or more permanents", they are "those permanents"."""
    for test in words.tests:
        if isinstance(test, Related) and test.relation.startswith("targeting") and isinstance(test.to, Some):
            aimed = test.to.filter.that(Among(TargetsOf(spell)))
            binder.mentioned.append(Antecedent(All(aimed), aimed, in_passing=True))


def _pronoun(binder: Binder, pronoun: Pronoun) -> Ref:
    if pronoun.reflexive and binder.doer:
        return binder.resolve(pronoun, Setting(favored=handle(binder.doer[0])))
    return binder.resolve(pronoun, binder.setting)


def _selection(binder: Binder, selection: Selection) -> Ref:
    if TheirChoice() in (tests := selection.filter.tests):
        if isinstance(selection, Target):
            raise Unbound
        selection = selection.but(filter=selection.filter.but(tests=tuple(it for it in tests if it != TheirChoice())))
    # "A card from each graveyard" is several picks.
    if isinstance(selection, Some | Target) and OwnedBy(All(PLAYER)) in tests and not binder.depth:
        raise Unbound
    with binder.passing():
        bound: Selection = binder.parts(_perhaps_the_source(binder, selection))
    is_choice = isinstance(bound, Target) or isinstance(bound, Some) and not binder.depth
    if not is_choice and any(isinstance(test, Jointly) for test in bound.filter.tests):
        raise Unbound
    binder.labels += 1
    bound = bound.but(label=binder.labels)
    binder.selections[handle(bound)] = bound
    if (isinstance(bound, Target) or is_definite(bound)) and binder.depth:
        binder.mention(handle(bound), bound.filter)
    elif not binder.depth and not _is_to_be_cast(bound):
        of_several = isinstance(bound, TopCards) and (is_each(bound.of) or isinstance(bound.of, Both))
        words, zone = _as_its_group(binder, bound.filter)
        # A static ability selects nothing once and for all, so a pronoun repeats the words.
        ref = bound if binder.is_static and isinstance(bound, All | TopCards) else handle(bound)
        mention_with_players(binder, ref, words.but(plural=words.plural or of_several), zone)
    return bound


def _perhaps_the_source(binder: Binder, selection: Selection) -> Selection:
    """ "The sacrificed creature" leaves the source out only if that was sacrificed by name, besides."""
    if not is_definite(selection) or Pattern(Kind.SACRIFICE) not in walk(selection):
        return selection
    named = (getattr(it.what, "parts", (it.what,)) for it in binder.effects if isinstance(it, Sacrifice))
    if any(THIS in parts for parts in named):
        return selection
    tests = tuple(test for test in selection.filter.tests if test != Lacks(Among(THIS)))
    return selection.but(filter=selection.filter.but(tests=tests))


def _is_to_be_cast(selection: Selection) -> bool:
    """After "spells from among those cards", "they" are still the cards."""
    words = selection.filter
    return isinstance(selection, All) and words.noun == "spell" and any(isinstance(it, Among) for it in words.tests)


def _as_its_group(binder: Binder, description: Filter) -> tuple[Filter, Zone | None]:
    """ "One of them" is the sort of thing that they are, and is where they are."""
    groups = [test.what for test in description.tests if isinstance(test, Among)]
    group = next((it for it in reversed(binder.mentioned) if it.ref in groups), None)
    if group is None or description.noun != "anything":
        return description, group and group.sent
    types = (test for test in group.filter.tests if isinstance(test, HasType | Quality))
    return description.but(noun=group.filter.noun).that(*types), group.sent


def _both(binder: Binder, both: Both) -> Ref:
    bound: Both = binder.parts(both)
    if not binder.depth or not any(isinstance(part, Some | All) for part in bound.parts):
        are_cards = all(isinstance(part, Selection) and part.filter.noun == "card" for part in bound.parts)
        sort = PLAYER if is_player(bound) else CARD if are_cards else ANYTHING
        binder.mention(handle(bound), sort.but(plural=True))
    return bound


def _player_of(binder: Binder, ref: ControllerOf | OwnerOf) -> Ref:
    """The controller of the ability's own source is called "you", so "its controller" is another thing's."""
    others = any(it.ref != THIS and it.filter.noun != "player" and not it.filter.plural for it in binder.mentioned)
    apart = (THIS,) if others and isinstance(ref, ControllerOf) else ()
    with binder.where(setting=Setting(apart=apart)):
        bound: ControllerOf | OwnerOf = binder.parts(ref)
    several = isinstance(ref.what, Selection | Pronoun) and ref.what.filter.plural
    binder.mention(bound.but(what=handle(bound.what)), PLAYER.but(plural=several))
    return bound


def _source_of(binder: Binder, ref: SourceOf) -> Ref:
    bound: Ref = _in_passing(binder, ref)
    binder.mention(bound, Filter("permanent"))
    return bound


def _attacked_by(binder: Binder, ref: AttackedBy) -> Ref:
    """In "the player it's attacking", that is the creature whose attack set the ability off."""
    with binder.where(setting=Setting(favored=Role("subject") if Kind.ATTACK in binder.causes else None)):
        return _plain_ref(binder, ref)


def _plain_ref(binder: Binder, ref: Ref) -> Ref:
    with binder.passing():
        bound: Ref = binder.parts(ref)
    if isinstance(bound, Within):
        binder.mention(bound.what, ANYTHING)
        binder.revise(bound.what, sent=bound.zone)
    elif isinstance(ref, This | Host):
        known = [it for it in binder.mentioned if it.ref == bound]
        binder.mentioned.append(Antecedent(bound, ANYTHING, binder.depth > 0, known[-1].sent if known else None))
    elif ref == Done("copied"):
        binder.mention(ref, ANYTHING)
    elif is_player(ref) and ref not in (YOU, ACTOR):
        binder.mention(bound, PLAYER)
    return bound


def _about_any(binder: Binder, condition: Matches | Quantified) -> Condition:
    """ "If an opponent has ..." singles nobody out."""
    if not isinstance(condition.what, Some) and not is_each(condition.what):
        with binder.where(setting=Setting("certain")):
            said: Condition = binder.parts(condition)
        if isinstance(said, Matches) and isinstance(condition, Matches) and _compares(said.filter, handle(said.what)):
            with binder.where(mentioned=[it for it in binder.mentioned if it.ref != handle(said.what)]):
                said = said.but(filter=binder.bind(condition.filter))
        note_condition(binder, said)
        if isinstance(said, Matches):
            mention_targets(binder, handle(said.what), said.filter)
            mention_host(binder, said)
        if isinstance(said, Matches) and isinstance(binder.compared, Compare) and binder.compared in walk(said):
            binder.compared = substitute(binder.compared, CANDIDATE, handle(said.what))
        return said
    with binder.passing():
        bound: Condition = binder.parts(condition)
    if is_player(condition.what):
        binder.mention(OutOfReach(), condition.what.filter)
    return bound


def mention_host(binder: Binder, said: Matches) -> None:
    """After "if this permanent is attached to a creature", that is "that creature"."""
    for test in said.filter.tests if said.what == THIS else ():
        if isinstance(test, AttachedTo) and isinstance(test.what, Some):
            binder.mentioned.append(Antecedent(Host(), test.what.filter, in_passing=True))


def _compares(description: Filter, ref: Ref) -> bool:
    """Nothing is said to be attached to itself, to share a name with itself or to have less power than itself."""
    return any(
        isinstance(it, Shares | AttachedTo)
        and it.what == ref
        or isinstance(it, Compare)
        and it.left != it.right
        and substitute(it.left, CANDIDATE, ref) == it.right
        for it in walk(description)
    )


def _stat(binder: Binder, stat: Stat) -> Any:
    sized = stat.name in ("power", "toughness")
    with binder.where(setting=binder.setting._replace(needs="creature" if sized else None)):
        return _in_passing(binder, stat)


def _in_passing(binder: Binder, node: Node) -> Any:
    with binder.passing():
        return binder.parts(node)


WAYS.update(
    {
        Pronoun: _pronoun,
        Selection: _selection,
        Both: _both,
        ControllerOf: _player_of,
        OwnerOf: _player_of,
        SourceOf: _source_of,
        AttackedBy: _attacked_by,
        Ref: _plain_ref,
        Matches: _about_any,
        Stat: _stat,
        Quantity: _in_passing,
        Test: _in_passing,
        Duration: _in_passing,
    }
)
