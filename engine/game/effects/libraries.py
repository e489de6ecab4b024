"""Effects that draw, reveal and sort the cards of the hidden zones."""

from itertools import product

from engine.game.acting import acting, as_often_as_effects_say
from engine.game.choices import selections
from engine.game.context import Context, These
from engine.game.events import Event
from engine.game.hidden import cards_to_come, top_cards
from engine.game.meanings import count, feasible, find, fits, objects, perform, present, propose
from engine.game.moves import send
from engine.game.objects import GameObject, Player, Thing, players_among
from engine.game.pipeline import carry_out, happen
from engine.game.reading.chosen import as_chosen
from engine.game.reading.references import candidates
from engine.game.rule_changes import bearing_on, in_force, prohibition
from engine.game.stand_ins import needed_card, reveal_unnamed
from engine.game.state import Game
from engine.game.stops import NotSimulated
from engine.game.trace import counted, listed
from engine.game.unknowns import take_for
from engine.model.citation import Citation
from engine.model.effects import libraries, zones
from engine.model.effects.mana import AnyAmount
from engine.model.events import Kind
from engine.model.filters import HasType, InZone, Lacks
from engine.model.node import walk
from engine.model.replacements import Replacement
from engine.model.rule_changes import Cant
from engine.model.rules import Rule
from engine.model.terms import Filter, Test
from engine.model.zones import Zone

LOOK = Citation("701.20e", "some effects look")
CANT_CHOOSE_TO_DRAW = Citation("121.3", "no cards library offers choice draw")
PILES = Citation("700.3", "some effects cause")

_LIKELY_MISSES = (2, 0)
_NONLAND_TYPES = ("creature", "instant", "sorcery", "artifact", "enchantment")


@perform.register
def _(effect: zones.Draw, context: Context) -> None:
    """121.2: one at a time."""
    number = context.game.make_room(as_often_as_effects_say("draw cards", count(effect.count, context), context))
    for _ in range(number):
        happen(context.game, [Event(Kind.DRAW, None, context.actor, context.source)], context)
    context.memory.that_much, context.memory.did = number, True


@feasible.register
def _(effect: zones.Draw, context: Context) -> bool:
    """121.2b, 121.3: nobody can choose to draw more cards than effects allow, though an empty library is no bar."""
    game, draw = context.game, Event(Kind.DRAW, None, context.actor, context.source)
    if not any(it.change.pattern.kind is Kind.DRAW for it in in_force(game, Cant)):
        return True
    number = 1 if any(isinstance(it, AnyAmount) for it in walk(effect)) else count(effect.count, context)
    earlier = len(game.log)
    game.log += [draw.but(turn=game.turn) for _ in range(game.make_room(number) - 1)]
    forbidding = number and prohibition(game, draw)
    del game.log[earlier:]
    if forbidding:
        text = f"{context.actor} can't choose to draw {counted(number, 'card')}, because of {forbidding}."
        game.miss(draw, text, CANT_CHOOSE_TO_DRAW, about=[forbidding.context.source, context.source])
    return not forbidding


@propose.register
def _(effect: zones.Mill, context: Context) -> list[Event]:
    cards = top_cards(context.game, context.actor, count(effect.count, context))
    return [Event(Kind.MILL, card, context.actor, context.source) for card in cards]


@feasible.register
def _(effect: zones.Mill, context: Context) -> bool:
    """701.17b"""
    game, player, number = context.game, context.actor, count(effect.count, context)
    cards = top_cards(game, player, number)
    is_changed = cards and bearing_on(game, Replacement, Event(Kind.MILL, cards[0], player, context.source))
    if is_changed and len(cards) == number and len(top_cards(game, player, 2 * number)) < 2 * number:
        raise NotSimulated(f"I don't rule on choosing to mill when an effect would have {player} mill too many cards.")
    return len(cards) == number


@propose.register
def _(effect: zones.Reveal, context: Context) -> list[Event]:
    return [Event(Kind.REVEAL, card, context.actor) for card in objects(effect.what, context)]


@propose.register
def _(effect: zones.Shuffle, context: Context) -> list[Event]:
    return [Event(Kind.SHUFFLE, None, player) for player in players_among(find(effect.whose, context))]


@perform.register
def _(effect: zones.Scry, context: Context) -> None:
    """701.22: only cards that are known to be on top can matter."""
    number, actor = count(effect.count, context), context.actor
    scry = Event(Kind.ACT, None, actor, detail="scry", amount=number, rules=(Rule.SCRY,))
    for event in acting(scry, context) if number else ():
        known = actor.library[: event.amount]
        kept = context.game.pick(context, known, 0, None) if known else []
        actor.library[: len(known)] = [card for card in known if card in kept]
        event.why = f"{actor.does('look')} at the top {event.amount} to scry"


@perform.register
def _(effect: libraries.Look, context: Context) -> None:
    if cards := objects(effect.what, context):
        text = f"{context.actor.does('look')} at {counted(len(cards), 'card')}, which is not revealing or moving them."
        context.game.note(text, LOOK, about=[context.source, *cards], routine=True)


@perform.register
def _(effect: libraries.ShuffleIn, context: Context) -> None:
    cards = objects(effect.what, context)
    owners = players_among(find(effect.whose, context)) if effect.whose else [card.owner for card in cards]
    moves = send(cards, zones.Destination(Zone.LIBRARY, depth=-1), context)
    moves = carry_out([event.but(tags=event.tags | {"shuffled"}) for event in moves], context)
    happen(context.game, [Event(Kind.SHUFFLE, None, owner) for owner in dict.fromkeys(owners)], context)
    context.memory.that_much = sum(event.destination is Zone.LIBRARY for event in moves)


@perform.register
def _(effect: libraries.Dig, context: Context) -> None:
    dug, found, effect = list[GameObject](), list[GameObject](), as_chosen(effect, context)
    for owner in players_among(present(effect.whose, context)):
        wanted, seen = len(found) + count(effect.count, context), 0
        while len(found) < wanted and (run := _next_run(owner, seen, effect.until, context)):
            found += run[-1:] if fits(effect.until, run[-1], context) else []
            dug += run
            for card in run:
                here = These((card,))
                perform(
                    zones.Reveal(here) if effect.participle == "revealed" else zones.Move(here, zones.EXILE), context
                )
            seen = sum(card.exists and card.owner is owner for card in dug)
    context.memory.values |= {libraries.DUG: dug, zones.FOUND: found}
    context.memory.that_much, context.memory.did = len(dug), bool(found)


def _next_run(owner: Player, seen: int, wanted: Filter, context: Context) -> list[GameObject]:
    """The next known card; or else some number that nobody named and that do not fit, and then one that may."""
    game = context.game
    if seen < len(owner.library) or owner.unnamed.get(Zone.LIBRARY) == 0:
        return top_cards(game, owner, seen + 1)[seen:]
    sought = wanted.tests
    if len(told := cards_to_come(game, owner)) > 1:
        _settle_types(sought[:1], [card for card in told[:1] if "types" in card.base.unknown], fitting=False)
        return top_cards(game, owner, seen + 1)[seen:]
    wanted, sample = (wanted, None) if _named_hits(owner, wanted, context) else _of_some_type(wanted, game)
    likely = _LIKELY_MISSES if sample is None else [_LIKELY_MISSES[sample % 2]]
    likely = [0] if game.chooser.stated("next card", None) else likely
    misses = top_cards(game, owner, seen + game.guess(owner, "number of cards before one fits", likely))[seen:]
    if len(sought) == 1:
        _settle_types(sought, [card for card in misses if "types" in card.base.unknown], fitting=False)
    if hits := _named_hits(owner, wanted, context):
        hit: GameObject | None = game.choose(None, "next card", hits, about=f"{owner.possessive} library")
    else:
        hit = needed_card(wanted, owner, Zone.LIBRARY, context, sample and sample // 2)
        _settle_types(wanted.tests, [hit] if hit else [], fitting=True)
        if hit and not fits(wanted, hit, context):
            raise NotSimulated(f"Say which card {context.source} comes to in the library.")
    owner.library += [hit] if hit else []
    return owner.library[seen:] if hit else misses


def _named_hits(owner: Player, wanted: Filter, context: Context) -> list[GameObject]:
    beneath = (it for it in context.game.zone(Zone.LIBRARY) if it.owner is owner and it not in owner.library)
    return [card for card in beneath if "name" not in card.base.unknown and fits(wanted, card, context)]


def _of_some_type(wanted: Filter, game: Game) -> tuple[Filter, int | None]:
    """One guess serves for all such cards. Its number picks their depth and mana value too, so that each of the three
    varies without every mixture being tried.
    """
    if (
        any(isinstance(node, HasType) and node.word != "land" for node in walk(wanted))
        or Lacks(HasType("land")) not in wanted.tests
    ):
        return wanted, None
    word = game.guess("the library", "type of nonland card that turns up", _NONLAND_TYPES)
    return wanted.that(HasType(word)), _NONLAND_TYPES.index(word)


def _settle_types(tests: tuple[Test, ...], cards: list[GameObject], fitting: bool) -> None:
    """The search stops at a card or goes past it, and what nobody said of the card is settled accordingly."""
    for test, card in product(tests, cards):
        asked = test.test if isinstance(test, Lacks) else test
        if isinstance(asked, HasType):
            take_for(asked.word, fitting == (asked is test), card.base, card.game)


@find.register
def _(ref: libraries.EndCard, context: Context) -> list[Thing]:
    """A graveyard is in order of arrival. Nothing is known of the bottom of a library."""
    if InZone(Zone.LIBRARY) in ref.filter.tests:
        return reveal_unnamed(ref.filter, 1, context)
    cards = candidates(ref.filter, context)
    return cards[:1] if ref.bottom else cards[-1:]


@perform.register
def _(effect: libraries.Separate, context: Context) -> None:
    game, things = context.game, present(effect.what, context)
    first = game.choose(
        context.actor, "pile", selections(game.chooser, things, (len(things) + 1) // 2, None), context.source
    )
    piles = (first, tuple(thing for thing in things if thing not in first))
    context.memory.values |= {libraries.SEPARATED: things, PILES: piles}
    text = f"{context.actor.does('make')} two piles: {listed(piles[0])} in one, and {listed(piles[1])} in the other."
    game.note(text, PILES, about=[context.source, *things])


@perform.register
def _(effect: libraries.ChoosePile, context: Context) -> None:
    pile = context.game.choose(context.actor, "pile", context.memory.values.get(PILES, [()]), context.source)
    context.memory.values[libraries.CHOSEN_PILE] = list(pile)
