"""What the scenario's own references and descriptions mean in a game."""

from engine.game.context import Context
from engine.game.events import Event
from engine.game.faces import face_up
from engine.game.layers import starting_traits
from engine.game.meanings import find, fits, includes, objects, passes
from engine.game.objects import GameObject, Thing, objects_among
from engine.game.patterns import matches
from engine.model.abilities import Activated, Spell, Triggered, spelled_out
from engine.model.characteristics import Traits
from engine.model.continuous import Grant
from engine.model.events import Kind
from engine.model.filters import Quality
from engine.model.node import walk
from engine.model.terms import Filter, Ref, Test
from engine.model.zones import Zone
from engine.oracle.compiler import compile_card
from engine.scenario import descriptions
from engine.scenario.likeness import tokens_of
from engine.scenario.scenario import Entity, Latest, Person

_BLOCKED, _UNBLOCKED = Quality("blocked"), Quality("unblocked")
_OF_ANY_ABILITY, _ON_THE_STACK = (descriptions.From, descriptions.NthAbility), (Activated, Triggered, Spell)
_ROLES: dict[Test, Kind] = {
    Quality("blocking"): Kind.BLOCK,
    **dict.fromkeys((Quality("attacking"), _BLOCKED, _UNBLOCKED), Kind.ATTACK),
}


def identity(entity: Entity) -> int:
    """The game counts identities upward from 1, so the scenario's count downward."""
    return -1 - entity.number


def laid_out(ref: Ref, context: Context) -> GameObject:
    """The one object that the words name, even if it is phased out."""
    return objects_among(find(ref, context))[0]


def every_object(context: Context) -> list[GameObject]:
    """All that there is or has been, each card or token as it last was, oldest first."""
    game = context.game
    past = [party for event in game.log for party in (event.subject, event.result) if isinstance(party, GameObject)]
    real = [
        it
        for it in (*past, *game.objects, *game.triggered)
        if not it.exists or it in game.objects or it in game.triggered
    ]
    return sorted({it.identity: it.latest for it in real}.values(), key=lambda it: it.identity)


@find.register
def _(ref: Person, context: Context) -> list[Thing]:
    return [context.game.players[ref.seat]]


@find.register
def _(ref: Entity, context: Context) -> list[Thing]:
    return [context.memory.values[ref].latest]


@includes.register
def _(ref: Entity, thing: Thing, context: Context) -> bool:
    return isinstance(thing, GameObject) and thing.identity == identity(ref)


@find.register
def _(ref: Latest, context: Context) -> list[Thing]:
    description = ref.filter.but(noun="anything") if ref.filter.noun == "permanent" and ref.filter.tests else ref.filter
    is_by_fate = any(isinstance(test, descriptions.Went) for test in description.tests)
    if is_by_fate:
        fates_first = sorted(description.tests, key=lambda test: not isinstance(test, descriptions.Went))
        description = description.but(noun="anything", tests=tuple(fates_first))
    things = (it for it in every_object(context) if is_by_fate or "types" not in it.base.unknown)
    found = [it for it in things if fits(description, it, context)]
    found = [it for it in found if it.exists] or found or _once_in_combat(description, context)
    found = found or _only_static(description, context)
    if ref.filter.plural or len(found) < 2:
        return list(found)
    unlike = list({(str(it), it.ability, it.controller): it for it in found}.values())
    return [context.game.guess(str([it.identity for it in unlike]), "which is meant", unlike[::-1])]


def _once_in_combat(description: Filter, context: Context) -> list[GameObject]:
    """ "The blocker" is still called so when it is gone, or combat is over."""
    kinds = [kind for test, kind in _ROLES.items() if test in description.tests]
    rest = description.but(tests=tuple(test for test in description.tests if test not in _ROLES))
    blocked = [event.other for event in context.game.log if event.kind is Kind.BLOCK]
    fighters = [event.object for event in context.game.log if event.kind in kinds]
    if _BLOCKED in description.tests or _UNBLOCKED in description.tests:
        fighters = [it for it in fighters if (it in blocked) == (_BLOCKED in description.tests)]
    return list(dict.fromkeys(it.latest for it in fighters if fits(rest, it, context)))


def _only_static(description: Filter, context: Context) -> list[GameObject]:
    """A static ability is no object, so "its ability" stands for what has it, if that has no other kind."""
    if description.noun != "ability" or not all(isinstance(it, _OF_ANY_ABILITY) for it in description.tests):
        return []
    sources = (test.source for test in description.tests if isinstance(test, descriptions.From))
    texts = {it: [own for own, _ in spelled_out(it.base.abilities)] for ref in sources for it in objects(ref, context)}
    return [it for it, text in texts.items() if text and not any(isinstance(own, _ON_THE_STACK) for own in text)]


@includes.register
def _(ref: Latest, thing: Thing, context: Context) -> bool:
    meant = (found.identity for found in find(ref, context) if isinstance(found, GameObject))
    return isinstance(thing, GameObject) and thing.identity in meant


@passes.register
def _(test: descriptions.IsCard, thing: Thing, context: Context) -> bool:
    """An unnamed land that is only called an Island may be that card."""
    if not isinstance(thing, GameObject):
        return False
    is_called_so = not thing.card and "basic" in test.traits.types and test.traits.name.lower() in thing.base.types
    return is_called_so or test.traits.name in thing.traits.name.split(" // ")


@passes.register
def _(test: descriptions.Whose, thing: Thing, context: Context) -> bool:
    return isinstance(thing, GameObject) and includes(test.who, thing.controller, context)


@passes.register
def _(test: descriptions.Sized, thing: Thing, context: Context) -> bool:
    return isinstance(thing, GameObject) and thing.is_a("creature") and thing.size == (test.power, test.toughness)


@passes.register
def _(test: descriptions.Bearing, thing: Thing, context: Context) -> bool:
    return thing.counters[str(test.kind)] == test.number


@passes.register
def _(test: descriptions.Damaged, thing: Thing, context: Context) -> bool:
    return isinstance(thing, GameObject) and thing.damage == test.amount


@passes.register
def _(test: descriptions.Wearing, thing: Thing, context: Context) -> bool:
    return all(isinstance(it, GameObject) and it.attached_to is thing for it in find(test.what, context))


@passes.register(descriptions.Able)
@passes.register(descriptions.Lent)
def _(test: descriptions.Able | descriptions.Lent, thing: Thing, context: Context) -> bool:
    return isinstance(thing, GameObject) and set(test.abilities) <= set(thing.traits.abilities)


@passes.register(descriptions.Fresh)
@passes.register(descriptions.JustTaken)
def _(test: Test, thing: Thing, context: Context) -> bool:
    return isinstance(thing, GameObject) and thing.zone is Zone.BATTLEFIELD and thing.summoning_sick


@passes.register
def _(test: descriptions.Transformed, thing: Thing, context: Context) -> bool:
    return isinstance(thing, GameObject) and thing.zone is Zone.BATTLEFIELD and thing.face == 1


@passes.register
def _(test: descriptions.PhasedOut, thing: Thing, context: Context) -> bool:
    return isinstance(thing, GameObject) and thing.phased_out


def originals_of(test: descriptions.Copying, context: Context) -> list[Traits]:
    if isinstance(test.what, descriptions.IsCard):
        return [face_up(compile_card(test.what.card), test.what.face)]
    return [starting_traits(it) if it.face_down else it.base for it in objects(test.what, context)]


@passes.register
def _(test: descriptions.Copying, thing: Thing, context: Context) -> bool:
    names = {original.name for original in originals_of(test, context)}
    return isinstance(thing, GameObject) and _is_a_copy(thing) and thing.traits.name in names


@passes.register
def _(test: descriptions.MadeBy, thing: Thing, context: Context) -> bool:
    kinds = [(token.types, token.colors) for token in tokens_of(test.maker) if isinstance(token, Traits)]
    return isinstance(thing, GameObject) and thing.token and (thing.base.types, thing.base.colors) in kinds


@passes.register
def _(test: descriptions.Arrived, thing: Thing, context: Context) -> bool:
    if not isinstance(thing, GameObject):
        return False
    arrivals = (it for it in context.game.log if it.enters or it.kind is Kind.COPY or it.detail == "mutate")
    own = [it for it in arrivals if getattr(it.party("subject"), "identity", None) == thing.identity]
    causes = [party for it in own if it.context for party in (it.context.source, it.context.controller)]
    return any(includes(test.by, cause, context) for cause in causes) if test.by else bool(own)


@passes.register
def _(test: descriptions.Went, thing: Thing, context: Context) -> bool:
    if not isinstance(thing, GameObject):
        return False
    if test.pattern.destination is Zone.EXILE and thing.zone is Zone.EXILE and not test.by:
        return True
    own = (it for it in context.game.log if getattr(it.party(test.pattern.lead), "identity", None) == thing.identity)
    events = (it for it in own if any(matches(pattern, it, context) for pattern in (test.pattern, *test.others)))
    return any(not test.by or any(includes(test.by, it, context) for it in _behind(event)) for event in events)


def _behind(event: Event) -> list[Thing]:
    """The sources and the players whose doing an event may be called."""
    cause = event.context
    own = [event.source, event.player, *((cause.source, cause.controller, cause.actor) if cause else ())]
    return [it for it in own if it] + (_behind(event.parent) if event.parent else [])


@passes.register
def _(test: descriptions.Animated, thing: Thing, context: Context) -> bool:
    return isinstance(thing, GameObject) and thing.is_a("creature")


@passes.register
def _(test: descriptions.Stolen, thing: Thing, context: Context) -> bool:
    return isinstance(thing, GameObject) and thing.controller is not thing.owner


@passes.register
def _(test: descriptions.From, thing: Thing, context: Context) -> bool:
    source = thing.context.source if isinstance(thing, GameObject) and thing.context else None
    return source is not None and (includes(test.source, source, context) or _was_given(thing, test.source, context))


def _was_given(ability: Thing, giver: Ref, context: Context) -> bool:
    """Players name an ability for the card that gives it as often as for the one that has it."""
    grants = (it for found in objects(giver, context) for it in walk(found.base.abilities) if isinstance(it, Grant))
    return any(getattr(ability, "ability", None) in it.abilities for it in grants)


@passes.register
def _(test: descriptions.IsCopy, thing: Thing, context: Context) -> bool:
    if not isinstance(thing, GameObject):
        return False
    incarnations = [
        it for event in context.game.log for it in event.parties if getattr(it, "identity", 0) == thing.identity
    ]
    return any(_is_a_copy(it) for it in (thing, *incarnations) if isinstance(it, GameObject))


def _is_a_copy(found: GameObject) -> bool:
    own_names = {face.name for face in found.card.faces} | {found.card.card.name} if found.card else {found.base.name}
    renamed = bool(found.traits.name) and found.traits.name not in own_names
    return (
        found.copy
        or renamed
        or bool(found.memory.get("copy of"))
        or found.token
        and found.identity > 0
        and bool(found.base.mana_cost)
    )


@passes.register
def _(test: descriptions.ProtectedBy, thing: Thing, context: Context) -> bool:
    return isinstance(thing, GameObject) and thing.protector in find(test.who, context)


@passes.register
def _(test: descriptions.CastWith, thing: Thing, context: Context) -> bool:
    return isinstance(thing, GameObject) and thing.casting is not None and test.cost in thing.casting.paid


@passes.register(descriptions.Familiar)
@passes.register(descriptions.Fellow)
@passes.register(descriptions.Somewhere)
@passes.register(descriptions.Besides)
def _(test: Test, thing: Thing, context: Context) -> bool:
    """These only help to find what is meant."""
    return True


@passes.register
def _(test: descriptions.BearingSome, thing: Thing, context: Context) -> bool:
    return thing.counters[test.kind] > 0


@passes.register
def _(test: descriptions.Solved, thing: Thing, context: Context) -> bool:
    return isinstance(thing, GameObject) and "attained solved" in thing.memory


@passes.register
def _(test: descriptions.Plain, thing: Thing, context: Context) -> bool:
    return isinstance(thing, GameObject) and not thing.card
