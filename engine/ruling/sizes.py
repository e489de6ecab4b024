"""Making a named creature as big as it is said to be: "a 5/5 Scavenging Ooze", "my Tarmogoyf is a 4/5"."""

from engine.game.context import Context, These
from engine.game.meanings import passes, value
from engine.game.objects import GameObject
from engine.game.stand_ins import stand_in
from engine.game.trace import counted
from engine.model.abilities import Static
from engine.model.amounts import Count, Variety
from engine.model.continuous import Affects, Boost, SetSize
from engine.model.effects.counters import AddCounters
from engine.model.filters import ControlledBy, HasType, InZone, Other, OwnedBy, permanent
from engine.model.node import Node, walk
from engine.model.references import THIS, YOU, All
from engine.model.replacements import EnterEither, EnterWith
from engine.model.types import BASIC_LAND_TYPES
from engine.model.zones import Zone
from engine.ruling.facts import lay_down
from engine.ruling.particulars import confirm, establish
from engine.ruling.stops import Contradiction
from engine.ruling.usual_tokens import sized
from engine.scenario.descriptions import Boosted, Sized, SizedNow
from engine.scenario.facts import CardTypes

_PLUS = "+1/+1"
_MOST_ADDED = 30


@confirm.register
def _(test: Sized, found: GameObject, context: Context) -> None:
    """A size may be the printed one, or as things stand. What makes up the difference is supposed."""
    if (found.base.power, found.base.toughness) == (test.power, test.toughness) or passes(test, found, context):
        return
    if found.card and found.zone is Zone.BATTLEFIELD and found.is_a("creature"):
        if any(isinstance(it, EnterEither) for it in walk(found.base.abilities)):
            raise Contradiction(f"{found} is not that big, as it is taken to have entered.")
        if measure := own_measure(found):
            give_it_more_to_count(measure, max(test.power - found.power, test.toughness - found.toughness), found)
        else:
            _grow(found, test.power - found.power, test.toughness - found.toughness, context)
        found.game.changed()
    if not passes(test, found, context):
        raise Contradiction(f"I can't tell what makes {found} as you describe it.")


@confirm.register
def _(test: SizedNow, found: GameObject, context: Context) -> None:
    """While its size is unknown, its characteristics hold only what is added to that."""
    added = found.traits
    if "size" in added.unknown:
        found.base = sized(found.base, test.power - (added.power or 0), test.toughness - (added.toughness or 0))
        found.game.changed()


def own_measure(found: GameObject) -> Node | None:
    """The amount by which its own text sizes it."""
    statics = tuple(it for it in found.traits.abilities if isinstance(it, Static))
    own = (part for it in walk(statics) if isinstance(it, Affects) and it.what == THIS for part in it.parts)
    sizes = (amount for it in own if isinstance(it, SetSize | Boost) for amount in (it.power, it.toughness))
    return next((amount for amount in sizes if isinstance(amount, Node)), None)


def give_it_more_to_count(measure: Node, short: int, found: GameObject) -> None:
    game, context = found.game, Context.of(found)
    tally = next((it for it in walk(measure) if isinstance(it, Count | Variety)), None)
    counts = next((it.filter for it in walk(tally) if isinstance(it, All)), None)
    if not (tally and counts and 0 < short <= _MOST_ADDED):
        return
    zone = next((it.zone for it in counts.tests if isinstance(it, InZone)), Zone.BATTLEFIELD)
    is_own = ControlledBy(YOU) in counts.tests or OwnedBy(YOU) in counts.tests
    if isinstance(tally, Variety):
        if tally.aspect == "card type" and zone is Zone.GRAVEYARD:
            lay_down(CardTypes(These((found.holder,)) if is_own else None, value(tally, context) + short), context)
        elif tally.aspect == "basic land type" and is_own and not value(tally, context):
            for word in sorted(BASIC_LAND_TYPES)[:short]:
                game.add(game.make(stand_in(permanent(word), game.tick()), found.holder, zone))
    elif zone is Zone.HAND and is_own:
        found.holder.unnamed[zone] = found.holder.unnamed.get(zone, 0) + short
    elif all(isinstance(it, HasType | InZone | ControlledBy | OwnedBy | Other) for it in counts.tests):
        owner = found.holder if is_own else game.guess(f"what {found} counts", "owner", game.players)
        for _ in range(short):
            game.add(game.make(stand_in(counts, game.tick()), owner, zone))


def _grow(found: GameObject, power: int, toughness: int, context: Context) -> None:
    """By counters, if that is how it grows. Otherwise it may as well be by some spell, unless the story has one."""
    game = found.game
    by_counters = (
        power == toughness and found.counters[_PLUS] + power >= 0 and _PLUS not in found.memory.get("stated", ())
    )
    takes_counters = any(
        isinstance(it, AddCounters | EnterWith) and it.kind == _PLUS for it in walk(found.base.abilities)
    )
    elsewhere = tuple(it.base.abilities for it in game.objects if it.zone is not Zone.BATTLEFIELD)
    if by_counters and takes_counters:
        found.counters[_PLUS] += power
        game.assume(f"{found} has {counted(found.counters[_PLUS], f'{_PLUS} counter')}.")
    elif any(isinstance(it, Boost | SetSize | AddCounters) for it in walk(elsewhere)) or min(power, toughness) < 0:
        return
    elif by_counters and game.guess(f"{found} ({-found.identity})", "is that big by counters", (True, False)):
        found.counters[_PLUS] += power
    else:
        establish(Boosted(power, toughness), found, context)
