"""Objects made to fit a description, for what a question leaves unnamed."""

from contextlib import suppress

from engine.game.context import Context
from engine.game.hidden import UNSAID, unnamed_card, unnamed_count
from engine.game.meanings import fits, includes
from engine.game.objects import GameObject, Player, Thing
from engine.game.reading.chosen import as_chosen
from engine.game.state import Game
from engine.game.stops import NotSimulated
from engine.game.trace import counted, listed
from engine.model.amounts import Stat
from engine.model.characteristics import Traits
from engine.model.filters import Among, AnyOf, ControlledBy, HasColor, HasKeyword, HasType, InZone, OwnedBy, Quality
from engine.model.node import walk
from engine.model.references import CANDIDATE, Both, Except, Selection, Some
from engine.model.terms import Ability, Filter, Test
from engine.model.types import CARD_TYPES, SUBTYPES, SUBTYPES_OF, SUPERTYPES
from engine.model.zones import Zone
from engine.oracle.definitions import written

_MANA_VALUES = (2, 1, 3, 4, 0, *range(5, 17))
_SUPPOSED = "supposed"
_MOST_SUPPOSED = 20
_UNSETTLED = (Selection, Both, Except)


def implied_types(words: frozenset[str]) -> frozenset[str]:
    """A Goblin is a creature, and a Forest a land, unless the words say otherwise."""
    owners = [[kind for kind, subtypes in SUBTYPES_OF.items() if word in subtypes] for word in words & SUBTYPES]
    return words | {kinds[0] for kinds in owners if words.isdisjoint(kinds)}


def stand_in(description: Filter, identity: int) -> Traits:
    """Traits with all that the description says, and the rest unknown. Of alternatives it takes the first."""
    tests = _first_reading(description)
    said = [test.word for test in tests if isinstance(test, HasType)]
    types = implied_types(frozenset(said))
    colors = [test.color for test in tests if isinstance(test, HasColor)]
    keywords = [test.name for test in tests if isinstance(test, HasKeyword)]
    words = [*colors, *(word if word in CARD_TYPES | SUPERTYPES else word.title() for word in said)]
    noun = [description.noun] if description.noun in ("card", "spell") or not said else []
    unknown = (
        UNSAID - ({"types"} if types & CARD_TYPES else set()) - ({"colors"} if colors or "land" in types else set())
    )
    return Traits(
        "the " + " ".join(words + noun),
        colors=frozenset(colors),
        types=types,
        abilities=tuple(ability for keyword in keywords for ability in _sample_of(keyword)),
        unknown=unknown - ({"mana value", "size"} if "land" in types and "creature" not in types else set()),
        stand_in=identity,
    )


def _sample_of(keyword: str) -> tuple[Ability, ...]:
    """One that takes a cost or a number is given the least."""
    for form in ("{}", "{} {{1}}", "{} 1"):
        with suppress(ValueError):
            return written(form.format(keyword))
    raise NotSimulated(f"Say which card with {keyword} it is.")


def reveal_unnamed(description: Filter, number: int | None, context: Context) -> list[Thing]:
    """Bring out `number` unnamed cards of the hand or library that is described, or with None all of them."""
    zone = _zone(description)
    hidden = zone in (Zone.HAND, Zone.LIBRARY) or zone is Zone.OUTSIDE and number is not None
    if zone is None or not hidden or number is not None and number <= 0:
        return []
    if any(isinstance(test, Among) and not isinstance(test.what, _UNSETTLED) for test in description.tests):
        return []  # What is among things that were dealt with earlier has been brought out already.
    found: list[Thing] = []
    for player in _holders(description, context):
        if number is None:
            found += _all_unnamed(player, zone, context)
        elif player.unnamed.get(zone) != 0:
            made = [needed_card(description, player, zone, context) for _ in range(number)]
            found += [it for it in made if it and not _is_ruled_out(it, context) and fits(description, it, context)]
    return found


def _is_ruled_out(card: GameObject, context: Context) -> bool:
    """One of a sort that the library is said to have none of is taken back out of the game."""
    if card.zone is not Zone.LIBRARY or not any(fits(sort, card, context) for sort in card.owner.lacking):
        return False
    context.game.remove(card)
    if Zone.LIBRARY in card.owner.unnamed:
        card.owner.unnamed[Zone.LIBRARY] += 1
    return True


def _all_unnamed(owner: Player, zone: Zone, context: Context) -> list[GameObject]:
    """All but the first are guessed as one, for to try every mixture of a whole hand would take too long.

    Where just one is to be taken, no mixture matters.
    """
    game = context.game
    alike = Traits("a card", unknown=UNSAID, stand_in=game.tick())
    picks = [
        it for it in walk(getattr(context.ability, "effect", None) or context.source.effect) if isinstance(it, Some)
    ]
    takes_one = len(picks) == 1 and picks[0].most == 1 and any(isinstance(it, Among) for it in picks[0].filter.tests)
    traits = (alike if at or takes_one else None for at in range(unnamed_count(game, owner, zone)))
    cards = [unnamed_card(game, owner, zone, own) for own in traits]
    return [card for card in cards if card]


def needed_card(
    description: Filter, owner: Player, zone: Zone, context: Context, sample: int | None = None
) -> GameObject | None:
    """An unnamed card that is taken to fit, so its mana value is guessed only among those that do.

    With a `sample` number, just one of the likely values is tried.
    """
    game, description = context.game, as_chosen(description, context)
    card = unnamed_card(game, owner, zone, stand_in(description, game.tick()))
    game.assume(f"{owner.possessive} {zone} has the cards that are needed.")
    asked = description.but(tests=tuple(it for it in description.tests if Stat("mana value", CANDIDATE) in walk(it)))
    if card and asked.tests and "mana value" in card.base.unknown:
        key, fitting = (card.base.stand_in, "mana value"), []
        for number in _MANA_VALUES:
            game.guesses[key] = number
            fitting += [number] if fits(asked, card, context) else []
        del game.guesses[key]
        likely = fitting[:2] or list(_MANA_VALUES[:1])
        likely = likely if sample is None else [likely[sample % len(likely)]]
        game.guesses[key] = game.guess(owner, f"mana value, {listed(likely, 'or')}, of a card that turns up", likely)
    return card


def suppose(description: Filter, number: int, context: Context) -> list[Thing]:
    """A play needs things that nobody described. Whether they are there is an unknown like any other."""
    game, zone = context.game, _zone(description)
    holders = [player for player in _holders(description, context) if player not in game.closed]
    holders = [player for player in holders if not (zone is Zone.GRAVEYARD and _has_a_counted_graveyard(player, game))]
    if not (0 < number <= _MOST_SUPPOSED and holders) or zone not in (Zone.BATTLEFIELD, Zone.GRAVEYARD):
        return []
    name = stand_in(description, 0).name.removeprefix("the ")
    if not game.guess(f"{counted(number, name)} for {context.source}", "is there", (True, False)):
        return []
    holder = game.guess(f"the {name} for {context.source}", "owner", holders[::-1]) if holders[1:] else holders[0]
    holder = holder if holder in holders else holders[-1]
    made = [_placed(description, holder, zone, context) for _ in range(number)]
    for found in made:
        found.memory[_SUPPOSED] = True
    return [found for found in made if fits(description, found, context)]


def _has_a_counted_graveyard(player: Player, game: Game) -> bool:
    """Plain "cards" that lay there from the start were told of by their number."""
    cards = (it for it in game.zone(Zone.GRAVEYARD) if it.owner is player and "types" in it.base.unknown)
    return any(_SUPPOSED not in card.memory and not any(it.result is card for it in game.log) for card in cards)


def _placed(description: Filter, holder: Player, zone: Zone, context: Context) -> GameObject:
    game = context.game
    if description.noun == "permanent" and not any(isinstance(it, HasType) for it in _first_reading(description)):
        description = description.that(HasType("artifact"))
    states = {name: True for name in ("tapped", "token") if Quality(name) in description.tests}
    return game.add(game.make(stand_in(description, game.tick()), holder, zone, **states))


def _first_reading(description: Filter) -> list[Test]:
    return [
        it
        for test in description.tests
        for it in (_first_reading(test.filters[0]) if isinstance(test, AnyOf) else [test])
    ]


def _zone(description: Filter) -> Zone | None:
    usual = Zone.BATTLEFIELD if description.noun == "permanent" else None
    return next((test.zone for test in description.tests if isinstance(test, InZone)), usual)


def _holders(description: Filter, context: Context) -> list[Player]:
    said = [test.who for test in description.tests if isinstance(test, OwnedBy | ControlledBy)]
    return [player for player in context.game.in_turn_order if all(includes(who, player, context) for who in said)]
