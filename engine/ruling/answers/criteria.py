"""Questions on whether a thing is of the sort that a card counts, or searches for."""

from engine.game.context import Context, These
from engine.game.meanings import count, fits
from engine.game.objects import GameObject
from engine.game.trace import capitalised
from engine.model.abilities import Static
from engine.model.amounts import History, Stat, Symbols
from engine.model.choices import Name
from engine.model.citation import Citation
from engine.model.continuous import SetSize
from engine.model.effects.zones import Search
from engine.model.events import Kind
from engine.model.filters import CARD, HasType
from engine.model.node import Node, walk
from engine.model.references import All, Some
from engine.model.rules import Rule
from engine.model.types import SUPERTYPES
from engine.model.zones import Zone
from engine.ruling.answer import Answer, answer, yes_or_no
from engine.ruling.answers.causes import account, in_words
from engine.ruling.answers.moments import asked_about, the_one
from engine.ruling.director import Director
from engine.ruling.stops import NoGrounds
from engine.scenario.criteria import CountsFor, Findable, Nameable, sort_picked
from engine.scenario.descriptions import card_in
from engine.scenario.scenario import Entity

DEVOTION = Citation("700.5", "devotion")
COPY_IS_NOT_CAST = Citation("707.10", "isn’t cast")
NAMING = Citation("201.4a", "choose a card name")
SEARCHING = Citation("701.23a", "search for a card")


@answer.register
def _(question: CountsFor, director: Director) -> Answer:
    asked_about(question, director)
    thing, tally = the_one(question.what, director), question.tally
    if isinstance(tally, History):
        return _was_cast(thing, tally, director)
    counter = the_one(question.counter, director) if question.counter else None
    asker = director.game.players[0]
    context = Context.of(counter) if counter else director.context.but(controller=asker, actor=asker)
    group = next(node for node in walk((tally,)) if isinstance(node, All))
    so = fits(group.filter, thing, context)
    if isinstance(tally, Symbols) and so:
        symbols = count(tally.but(of=These((thing,))), context)
        return _said(symbols, f"The mana cost of {thing} adds {symbols} to that devotion.", thing, DEVOTION)
    text = f"{thing} is{'' if so else ' not'} among the things that are counted."
    return _said(so, text, thing, Rule.RESOLVE)


def _was_cast(thing: GameObject, tally: History, director: Director) -> Answer:
    game = director.game
    arrivals = [it for it in game.log if it.kind in (Kind.CAST, Kind.COPY, Kind.PLAY)]
    own = [it for it in arrivals if it.object.identity == thing.identity]
    if not own or own[-1].kind is Kind.CAST and (own[-1].turn != game.turn or tally.pattern.subject):
        raise NoGrounds("Tell of the spells that are cast, and ask how many there are.")
    so = own[-1].kind is Kind.CAST
    found = _said(
        so, f"What counts is that a spell was cast, and {thing} was{'' if so else ' not'}.", thing, COPY_IS_NOT_CAST
    )
    return found._replace(reason=f"{in_words(account(own[-1:], game)[-1:])} {found.reason}")


@answer.register
def _(question: Findable, director: Director) -> Answer:
    card, searcher = the_one(question.what, director), the_one(question.searcher, director)
    searches = [node for node in walk(searcher.base.abilities) if isinstance(node, Search)]
    sort = sort_picked(searcher.base.abilities, question.x)
    sort = sort or next(node for node in walk(searches[0].what) if isinstance(node, Some)).filter
    if is_picked_by_a_changing_size(card, (sort,)):
        raise NoGrounds(f"The size of {card} depends on the rest of the game, even in a library.")
    so = fits(sort, card, Context.of(searcher))
    verb, rule = ("searches for", SEARCHING) if searches else ("asks for", Rule.RESOLVE)
    return _said(so, f"{card} is{'' if so else ' not'} a card of the sort that {searcher} {verb}.", card, rule)


def is_picked_by_a_changing_size(card: GameObject, text: tuple[Node, ...]) -> bool:
    """604.3: the text looks at power or toughness, and the card's own ability sets those in every zone."""
    defining = tuple(it for it in card.base.abilities if isinstance(it, Static) and it.defining)
    looks = any(isinstance(it, Stat) and it.name != "mana value" for it in walk(text))
    return looks and SetSize in map(type, walk(defining))


@answer.register
def _(question: Nameable, director: Director) -> Answer:
    assert question.namer
    card, namer = the_one(question.what, director), the_one(question.namer, director)
    namings = [it for it in walk(namer.base.abilities) if isinstance(it, Name) and it.sort == "card name"]
    if len(namings) != 1 or card.token:
        raise NoGrounds("Say which card name would be chosen, and for which ability.")
    wanted = namings[0].of.filter if isinstance(namings[0].of, Some) else CARD
    if not card.card and any(isinstance(it, HasType) and it.word in SUPERTYPES for it in walk(wanted)):
        raise NoGrounds("Say which card you would name.")
    if isinstance(question.what, Entity) and (
        named := card_in(director.scenario.items[question.what.number].description)
    ):
        card = director.game.make(named.traits, card.owner, Zone.LIBRARY)  # 201.4b-d: only that face or half counts.
    so = fits(wanted, card, Context.of(namer))
    return _said(so, f"{card} is{'' if so else ' not'} of the sort that can be named for {namer}.", card, NAMING)


def _said(so: object, text: str, thing: GameObject, rule: Citation) -> Answer:
    thing.game.note(capitalised(text), rule, about=[thing])
    return Answer(yes_or_no(so), capitalised(text), (thing.game.trace[-1],), (thing,), layers=True)
