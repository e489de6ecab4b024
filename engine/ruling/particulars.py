"""Making what is said of an item true of it at the start."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import singledispatch

from engine.game.context import Context, These
from engine.game.events import Event
from engine.game.faces import face_up, has_back_face
from engine.game.meanings import find, passes, perform
from engine.game.objects import GameObject, players_among
from engine.game.state import Game
from engine.game.stops import NotSimulated
from engine.model import filters
from engine.model.amounts import CountersOn, Stat
from engine.model.conditions import Compare
from engine.model.continuous import THIS_TURN, Affects, Boost, Grant
from engine.model.effects.flow import Apply
from engine.model.effects.permanents import PhaseOut, Regenerate
from engine.model.events import Kind
from engine.model.terms import Ability, Test
from engine.model.zones import Zone
from engine.oracle.definitions import written
from engine.oracle.intrinsic import of_keyword_counter
from engine.ruling.animation import animate
from engine.ruling.stops import Contradiction
from engine.scenario import descriptions as said

_MOST_CASTS = 50


@singledispatch
def establish(test: Test, found: GameObject, context: Context) -> None:
    """Set what the test is about. Most tests are about nothing that can be set, and are only confirmed."""


@singledispatch
def confirm(test: Test, found: GameObject, context: Context) -> None:
    """Once the whole board is laid out, what was not set must be so already, or be guessed so."""
    if establish.dispatch(type(test)) is establish.dispatch(Test):
        insist(test, found, context)


@contextmanager
def in_the_past(game: Game) -> Iterator[None]:
    """What is carried out only to set the board up was on some earlier turn, and triggers nothing now."""
    start = len(game.log)
    yield
    for event in game.log[start:]:
        event.turn = -1
    game.triggered.clear()


def insist(test: Test, found: GameObject, context: Context) -> None:
    if not passes(test, found, context.but(candidate=found)):
        raise Contradiction(f"I can't tell what makes {found} as you describe it.")


@establish.register(said.IsCard)
@establish.register(said.Does)
@establish.register(said.Somewhere)
@establish.register(said.Besides)
def _(test: Test, found: GameObject, context: Context) -> None:
    """It was made so."""


@confirm.register(filters.Related)
@confirm.register(filters.Lacks)
@confirm.register(filters.Quality)
@confirm.register(filters.Satisfies)
def _(test: Test, found: GameObject, context: Context) -> None:
    is_own = not found.card and isinstance(test, filters.Satisfies) and _stat_in(test)
    if not is_own:
        insist(test, found, context)


@establish.register
def _(test: said.Bearing, found: GameObject, context: Context) -> None:
    if test.kind in found.memory.get("stated", ()) and found.counters[str(test.kind)] != test.number:
        raise Contradiction(f"You give two numbers of counters for {found}. If there are two of it, say so.")
    found.counters[str(test.kind)] = test.number
    found.memory.setdefault("stated", set()).add(test.kind)


@establish.register
def _(test: said.BearingSome, found: GameObject, context: Context) -> None:
    is_a_keyword = bool(of_keyword_counter(test.kind))
    number = 1 if is_a_keyword else context.game.guess(found.base.name, f"number of {test.kind} counters", (2, 1, 6))
    establish(said.Bearing(test.kind, number), found, context)


@establish.register
def _(test: filters.Satisfies, found: GameObject, context: Context) -> None:
    match test.condition, _stat_in(test):
        case Compare(CountersOn(kind=str(kind)), operator, int(bound)), _:
            numbers = {"<": (bound - 1, 0), "<=": (bound, 0), ">": (bound + 1, bound + 4)}.get(operator, (bound,))
            number = context.game.guess(found.base.name, f"number of {kind} counters", list(dict.fromkeys(numbers)))
            establish(said.Bearing(kind, number), found, context)
        case _, ("mana value", number) if not found.card:
            cost = () if found.token else (str(number),)
            found.base = found.base.but(mana_cost=cost, mana_value=number, unknown=found.base.unknown - {"mana value"})
        case _, (stat, number) if "size" in found.base.unknown:
            other = "toughness" if stat == "power" else "power"
            found.base = found.base.but(**{stat: number})
            if getattr(found.base, other) is None:
                sizes = [(0, it) if stat == "power" else (it, 0) for it in dict.fromkeys((number or 1, 1, 9))]
                context.game.guess(found.base, "size", sizes)
            else:
                found.base = found.base.but(unknown=found.base.unknown - {"size"})


def _stat_in(test: filters.Satisfies) -> tuple[str, int] | None:
    match test.condition:
        case Compare(Stat(name="mana value" | "power" | "toughness" as name), "==", int(number)):
            return name, number
    return None


@establish.register
def _(test: filters.HasKeyword, found: GameObject, context: Context) -> None:
    if not found.card:
        establish(said.Able(keyword_named(test.name, context.game)), found, context)


@establish.register
def _(test: said.Able, found: GameObject, context: Context) -> None:
    if not found.card:
        found.base = found.base.but(abilities=(*found.base.abilities, *test.abilities))


def keyword_named(name: str, game: Game) -> tuple[Ability, ...]:
    """A cost or a number that nobody told is an unknown."""
    for form in ("{}", "{} {{{}}}", "{} {}"):
        with suppress(ValueError):
            abilities = written(form.format(name, 1))
            return abilities if form == "{}" else written(form.format(name, game.guess(name, "figure", (1, 3))))
    raise Contradiction(f"Say the {name} ability in full.")


@establish.register
def _(test: said.Damaged, found: GameObject, context: Context) -> None:
    found.damage = test.amount


@establish.register
def _(test: said.ProtectedBy, found: GameObject, context: Context) -> None:
    found.protector = players_among(find(test.who, context))[0]


@establish.register
def _(test: filters.OwnedBy, found: GameObject, context: Context) -> None:
    found.owner = players_among(find(test.who, context))[0]


@establish.register
def _(test: said.Boosted, found: GameObject, context: Context) -> None:
    perform(Apply(Affects(These((found,)), (Boost(test.power, test.toughness),)), THIS_TURN), context)


@establish.register
def _(test: said.Lent, found: GameObject, context: Context) -> None:
    perform(Apply(Affects(These((found,)), (Grant(test.abilities),)), THIS_TURN), context)


@establish.register
def _(test: said.Regenerating, found: GameObject, context: Context) -> None:
    perform(Regenerate(These((found,))), Context.of(found))


@establish.register
def _(test: said.CastBefore, found: GameObject, context: Context) -> None:
    if test.times > _MOST_CASTS:
        raise NotSimulated("That is more casts than I keep track of.")
    found.commander = True
    times = test.times + (isinstance(test, said.Fallen) and found.zone is Zone.BATTLEFIELD)
    context.game.log += [Event(Kind.CAST, found, found.owner, origin=Zone.COMMAND, turn=-1)] * times


@establish.register
def _(test: said.Transformed, found: GameObject, context: Context) -> None:
    """710.2: a flip card's other half is kept as a second face."""
    if not (found.card and (has_back_face(found) or found.card.card.layout == "flip")):
        raise Contradiction(f"{found} has no back face.")
    found.face, found.base = 1, face_up(found.card, 1)


@confirm.register
def _(test: said.PhasedOut, found: GameObject, context: Context) -> None:
    """702.26g: it does so once it wears all that it does, for that phases out with it."""
    with in_the_past(context.game):
        perform(PhaseOut(These((found,))), Context.of(found))


@establish.register
def _(test: said.OnTop, found: GameObject, context: Context) -> None:
    """A graveyard is in order of arrival."""
    if found.zone is Zone.GRAVEYARD:
        context.game.objects.sort(key=lambda it: it is found)
    else:
        found.owner.library.append(found)


@establish.register
def _(test: said.Stolen, found: GameObject, context: Context) -> None:
    found.owner = context.game.guess(found.base.name, "owner", context.game.opponents(found.holder))


@confirm.register(said.Animated)
@confirm.register(filters.HasType)
def _(test: Test, found: GameObject, context: Context) -> None:
    if isinstance(test, filters.HasType) and not found.card and test.word in found.base.types:
        return
    if test in (said.Animated(), filters.HasType("creature")) and not passes(test, found, context):
        animate(found)
    insist(test, found, context)


@confirm.register
def _(test: filters.AnyOf, found: GameObject, context: Context) -> None:
    """What is unnamed was made to fit one of the options, whatever effects make of it now."""
    if found.card or not all(isinstance(it, filters.HasType) for option in test.filters for it in option.tests):
        insist(test, found, context)


@establish.register
def _(test: filters.Related, found: GameObject, context: Context) -> None:
    if test.relation == "protected by":
        establish(said.ProtectedBy(test.to), found, context)
