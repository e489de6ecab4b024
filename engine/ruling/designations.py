"""Setting up what keywords have done before the story begins: a monstrous creature or a foretold card."""

from engine.game.context import Context, These
from engine.game.effects.keyword_actions import tempt
from engine.game.faces import is_room, turn_face_down, with_doors
from engine.game.meanings import find, objects, passes, perform
from engine.game.merging import join
from engine.game.objects import Casting, GameObject, Player, Thing, players_among
from engine.game.ways_to_cast import put_on_guise
from engine.model.abilities import Keyword, spelled_out
from engine.model.amounts import CountersOn
from engine.model.casting import Encode, FaceDown, KeywordCost
from engine.model.conditions import Compare
from engine.model.continuous import FOREVER
from engine.model.effects.flow import Apply
from engine.model.effects.keyword_actions import Act, Performer, Tempt
from engine.model.filters import Quality
from engine.model.node import substitute, walk
from engine.model.references import THIS
from engine.model.terms import Effect
from engine.model.zones import Zone
from engine.oracle.definitions import meaning, written
from engine.oracle.intrinsic import of_types
from engine.oracle.keyword_actions.registry import ACTIONS
from engine.oracle.keywords.from_the_hand import plotted
from engine.ruling.facts import lay_down
from engine.ruling.particulars import confirm, establish, in_the_past
from engine.ruling.stops import Contradiction
from engine.scenario import descriptions as said
from engine.scenario.facts import Tempted

_FLAGS = {"tapped": "tapped", "token": "token", "commander": "commander", "face-down": "face_down"}
_WITH_COUNTERS = ("monstrous", "renowned")
_HIGHEST_CLASS_LEVEL, _MOST_TEMPTATIONS = 3, 4


@establish.register
def _(test: Quality, found: GameObject, context: Context) -> None:
    """Any other state is left for the story to be checked against."""
    game, state = found.game, test.name
    if state in _FLAGS:
        setattr(found, _FLAGS[state], True)
    if state == "commander":
        found.memory["offered"] = found.zone in (Zone.GRAVEYARD, Zone.EXILE)
    if state in (*_WITH_COUNTERS, "harnessed", "saddled"):
        found.memory[f"attained {state}"] = game.turn
    if state in _WITH_COUNTERS and "+1/+1" not in found.memory.get("stated", ()):
        found.counters["+1/+1"] = _counters_for(found, state)
        game.assume(f"{found} still has the counters that it got as it became {state}.")
    if state in _OTHER_STATES:
        _OTHER_STATES[state](found)


def _counters_for(found: GameObject, state: str) -> int:
    nodes = list(walk(found.base.abilities))
    if state == "monstrous":
        numbers: list[object] = [it.amount for it in nodes if isinstance(it, Act) and it.name == "monstrosity"]
    else:
        numbers = [it.detail for it in nodes if isinstance(it, Keyword) and it.name == "renown"]
    if len(numbers) != 1 or not isinstance(numbers[0], int):
        raise Contradiction(f"Say how many +1/+1 counters {found} has.")
    return numbers[0]


def _foretell(found: GameObject) -> None:
    found.memory["attained foretold"] = found.game.turn - 1
    found.game.assume(f"{found} was foretold on an earlier turn.")


def _suspend(found: GameObject) -> None:
    if "time" not in found.memory.get("stated", ()):
        found.counters["time"] = found.game.guess(found.base.name, "number of time counters", (1, 2))


def _disguise(found: GameObject) -> None:
    """A card that has disguise is face down by that, unless something else is said to have made it so."""
    has_disguise = any(isinstance(it, Keyword) and it.name == "disguise" for it in found.base.abilities)
    if has_disguise and found.zone is Zone.BATTLEFIELD and "face down as" not in found.memory:
        turn_face_down(found, FaceDown(written("ward {2}")))


def _done_by(player: Player, found: GameObject, effect: Effect) -> None:
    game = found.game
    source = game.make(found.base.but(name="an effect", abilities=()), player, Zone.COMMAND)
    with in_the_past(game):
        perform(effect, Context(game, source, player, player))


def _goad(found: GameObject, player: Player | None = None) -> None:
    player = player or found.game.guess(f"whoever goaded {found}", "seat", found.game.opponents(found.holder))
    _done_by(player, found, meaning("action", "goad $object", object=These((found,))))


def _suspect(found: GameObject) -> None:
    _done_by(found.holder, found, meaning("action", "suspect $object", object=These((found,))))


def _give_the_ring(found: GameObject) -> None:
    found.memory["ring-bearer"] = True


_OTHER_STATES = {
    "foretold": _foretell,
    "suspended": _suspend,
    "face-down": _disguise,
    "goaded": _goad,
    "suspected": _suspect,
    "ring-bearer": _give_the_ring,
}


def arm_the_ring_bearers(context: Context) -> None:
    """701.54c: whoever has a Ring-bearer has the emblem, with as many abilities as there have been temptations."""
    game = context.game
    tempted = {it.owner for it in game.zone(Zone.COMMAND) if "temptations" in it.memory}
    for player in {
        it.holder: None for it in game.battlefield if "ring-bearer" in it.memory and it.holder not in tempted
    }:
        _tempt(player, game.guess(player, "number of temptations", range(1, _MOST_TEMPTATIONS + 1)), context)


@lay_down.register
def _(fact: Tempted, context: Context) -> None:
    for player in players_among(find(fact.who, context)):
        _tempt(player, min(fact.times, _MOST_TEMPTATIONS + 1), context)


def _tempt(player: Player, times: int, context: Context) -> None:
    tempting = next(it for it in walk(meaning("clause", "the ring tempts you")) if isinstance(it, Tempt))
    for _ in range(times):
        tempt(player, tempting, context.game)


@establish.register
def _(test: said.GoadedBy, found: GameObject, context: Context) -> None:
    for player in players_among(find(test.who, context)):
        _goad(found, player)


@establish.register
def _(test: said.Veiled, found: GameObject, context: Context) -> None:
    """701.40a, 701.58a, 702.37c, 702.168b"""
    turn_face_down(found, FaceDown(written("ward {2}" if test.way in ("cloak", "disguise") else "")))
    if test.way in ACTIONS:
        found.memory["manifested"] = Keyword(test.way, ACTIONS[test.way])
    elif (
        test.way
        and found.card
        and not any(isinstance(it, Keyword) and it.name == test.way for it in found.base.abilities)
    ):
        raise Contradiction(f"{found} has no {test.way} ability.")


@passes.register
def _(test: said.Veiled, thing: Thing, context: Context) -> bool:
    """Cloaking is a way to manifest with ward, and disguise is morph with ward."""
    if not (isinstance(thing, GameObject) and thing.face_down and "face down as" in thing.memory):
        return False
    ways = ("manifest", "cloak") if "manifested" in thing.memory else ("morph", "disguise")
    return test.way == ways[bool(thing.memory["face down as"].abilities)]


@establish.register
def _(test: said.SetAside, found: GameObject, context: Context) -> None:
    """715.3d, 702.170d"""
    game = context.game
    if test.way == "plotted":
        leave = next(it for it in walk(plotted(THIS)) if isinstance(it, Apply))
        perform(substitute(leave, Performer(), THIS).but(duration=FOREVER), Context.of(found))
        game.assume(f"{found} was plotted on an earlier turn.")
    elif passes(Quality("adventurer"), found, context):
        leave = next(it for it in walk(of_types(frozenset(["adventure"]))) if isinstance(it, Apply))
        perform(leave, Context.of(found))
    else:
        raise Contradiction(f"{found} has no Adventure.")


@establish.register
def _(test: said.PairedWith, found: GameObject, context: Context) -> None:
    for other in objects(test.what, context)[:1]:
        other.holder = other.owner = found.holder
        found.memory["paired"], other.memory["paired"] = other, found


@establish.register
def _(test: said.Encoded, found: GameObject, context: Context) -> None:
    for card in objects(test.what, context):
        if not card.has("cipher"):
            raise Contradiction(f"{card} has no cipher ability.")
        perform(Encode(These((found,))), Context.of(card))


@establish.register
def _(test: said.Unlocked, found: GameObject, context: Context) -> None:
    if not (found.card and is_room(found.card)):
        raise Contradiction(f"{found} is no Room.")
    found.base = with_doors(found.card, (0, 1))


@establish.register
def _(test: said.Solved, found: GameObject, context: Context) -> None:
    if "case" not in found.base.types:
        raise Contradiction(f"{found} is no Case.")
    found.memory["attained solved"] = context.game.turn


@establish.register
def _(test: said.Attained, found: GameObject, context: Context) -> None:
    """716.2a: a Class's level is a designation. 711.2: a leveler's is its number of level counters."""
    nodes = walk(found.base.abilities)
    bands = [it.right for it in nodes if isinstance(it, Compare) and it.left == CountersOn("level", THIS)]
    if bands:
        highest = max(it for it in bands if isinstance(it, int))
        establish(said.Bearing("level", highest if test.level is None else test.level), found, context)
        return
    highest = test.level or _HIGHEST_CLASS_LEVEL
    if "class" not in found.base.types or highest > _HIGHEST_CLASS_LEVEL:
        raise Contradiction(f"{found} has no such level.")
    found.memory |= {f"attained level {level}": True for level in range(2, highest + 1)}


@confirm.register
def _(test: said.Merged, found: GameObject, context: Context) -> None:
    """The cards are put together last, once each is as it is described."""
    game = context.game
    for part in objects(test.what, context):
        places = (True, False) if test.is_on_top is None else (test.is_on_top,)
        part.owner = found.owner
        join(part, found, game.guess(f"{part} ({-part.identity})", "is on top", places))


@passes.register
def _(test: said.Mutant, thing: Thing, context: Context) -> bool:
    return isinstance(thing, GameObject) and "components" in thing.memory


@establish.register
def _(test: said.CastWith, found: GameObject, context: Context) -> None:
    """What the way of casting leaves to be done, such as dash's return, is still to come."""
    if found.zone is not Zone.BATTLEFIELD:
        return
    found.casting = casting = Casting(Zone.HAND, found.casting.x if found.casting else 0, [test.cost])
    for ability, keyword in spelled_out(found.base.abilities):
        for way in (it for it in walk(ability) if isinstance(it, KeywordCost) and it.name == test.cost):
            casting.way, casting.keyword, casting.origin = way, keyword, way.zone or Zone.HAND
            if way.guise:
                put_on_guise(found, way.guise)
            if way.sequel:
                establish(said.Fresh(), found, context)
                perform(way.sequel, Context.of(found, None, keyword))
