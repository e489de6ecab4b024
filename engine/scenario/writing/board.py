"""The sentences that lay out the board."""

from collections.abc import Iterator
from itertools import groupby

from engine.game.trace import how_often
from engine.model import filters
from engine.model.abilities import Keyword
from engine.model.amounts import CountersOn, Stat
from engine.model.casting import Unpriced
from engine.model.conditions import Compare
from engine.model.effects.mana import PayMana
from engine.model.english import plural, several, with_article
from engine.model.filters import Other
from engine.model.mana import COLORS, write_mana
from engine.model.terms import Ability, Filter, Test
from engine.model.types import BASIC_LAND_TYPES, SUPERTYPES
from engine.model.zones import Zone
from engine.scenario import descriptions as said
from engine.scenario import facts
from engine.scenario.facts import NoneSuch
from engine.scenario.scenario import Entity, Item, Statement
from engine.scenario.statements import Life, NothingElse
from engine.scenario.writing.names import Speaker, Unsayable, is_naming, joined, noun_for

_BASIC_LANDS = [word.title() for word in BASIC_LAND_TYPES]
_PLACES = {
    Zone.BATTLEFIELD: "on the battlefield",
    Zone.EXILE: "in exile",
    Zone.COMMAND: "in the command zone",
    Zone.STACK: "on the stack",
}


def place(zone: Zone) -> str:
    return _PLACES.get(zone, f"in the {zone}" if zone is not Zone.HAND else "in hand")


def laid_out(entities: list[Entity], say: Speaker) -> Iterator[str]:
    """Who has what, and then what is true of each."""
    items = say.scenario.items
    for (holder, zone), group in groupby(entities, lambda it: (items[it.number].holder, items[it.number].zone)):
        own = list(group)
        lots = [(item, len(list(same))) for item, same in groupby(items[entity.number] for entity in own)]
        things = joined(_lot(item, number, say) for item, number in lots)
        say.unseen.difference_update(own)
        if holder and all(said.OnTop() in item.description.tests for item, _ in lots):
            yield say.does(holder, f"have {things} on top of {'your' if say.is_asker(holder) else 'their'} {zone}")
        elif not holder:
            yield f"{things} {'is' if len(own) == 1 else 'are'} {place(zone)}"
        else:
            yield say.does(holder, f"control {things}" if zone is Zone.BATTLEFIELD else f"have {things} {place(zone)}")
    for entity in entities:
        description, is_in_play = items[entity.number].description, items[entity.number].zone is Zone.BATTLEFIELD
        is_veiled = any(isinstance(test, said.Veiled) for test in description.tests)
        for test in (it for it in description.tests if not (is_veiled and it == filters.Quality("face-down"))):
            if not _is_in_its_name(test, items[entity.number]) and not (
                mark(test) and is_in_play or test == said.OnTop()
            ):
                yield say.does(entity, standing(test, say))


def _is_in_its_name(test: Test, item: Item) -> bool:
    if isinstance(test, said.CastWith | said.CastFor | said.MadeBy):
        return True
    return isinstance(test, said.IsCard) if said.card_in(item.description) else is_naming(test)


def _lot(item: Item, number: int, say: Speaker) -> str:
    noun = noun_for(item.description)
    is_first = sum(noun_for(other.description) == noun for other in say.scenario.items) == 1
    is_bare = is_first and noun not in _BASIC_LANDS or number == 1 and noun.startswith("The ")
    words = noun if is_bare and said.card_in(item.description) else several(number, noun)
    for test in item.description.tests:
        if isinstance(test, said.MadeBy):
            words += f" created by {say(test.maker)}"
        elif isinstance(test, said.CastFor):
            words += f" that was cast with X={test.x}"
        elif isinstance(test, said.CastWith):
            words += " that was kicked" if test.cost == "kicker" else f" that was cast for its {test.cost} cost"
    marks = list(filter(None, map(mark, item.description.tests))) if item.zone is Zone.BATTLEFIELD else []
    return f"{words} with {joined(marks)}" if marks else words


def mark(test: Test) -> str | None:
    """What something can be said to be "with"."""
    match test:
        case said.Bearing(kind=kind, number=number):
            return several(number, f"{kind} counter") if number else f"no {kind} counters"
        case said.Damaged():
            return f"{test.amount} damage"
        case filters.HasKeyword():
            return test.name
        case said.Able() if test.abilities:
            return joined(map(keyword, test.abilities))
        case filters.Satisfies(condition=Compare(left=Stat(name=name), operator="==", right=int(number))):
            return f"{name} {number}"
        case filters.Satisfies(condition=Compare(left=CountersOn(kind=str(kind)), operator=">=", right=1)):
            return f"{with_article(kind)} counter on it"
    return None


def keyword(ability: Ability) -> str:
    match ability:
        case Keyword(detail=None | Unpriced()):
            return ability.name
        case Keyword(
            name="protection", detail=Filter(tests=(filters.HasColor(color=word) | filters.HasType(word=word),))
        ):
            return f"protection from {word if word in COLORS.values() else plural(word)}"
        case Keyword(detail=PayMana(mana=mana)):
            return f"{ability.name} {write_mana(mana)}"
    raise Unsayable


def standing(test: Test, say: Speaker) -> str:
    """A predicate that says the test of something."""
    if words := mark(test):
        return f"have {words}"
    match test:
        case filters.HasType(word=word) if word in SUPERTYPES:
            return f"be {word}"
        case filters.Quality(name="token" | "commander" as noun) | filters.HasType(word=noun):
            return f"be {with_article(noun)}"
        case filters.Quality(name=word) | filters.HasColor(color=word):
            return f"be {word}"
        case filters.Lacks(test=filters.Quality(name="tapped")):
            return "be untapped"
        case filters.Lacks() if (inner := standing(test.test, say)).startswith("be "):
            return f"be not {inner[3:]}"
        case filters.InZone():
            return f"be {place(test.zone)}"
        case said.Sized():
            return f"be {test.power}/{test.toughness}"
        case said.ProtectedBy():
            return f"be protected by {say(test.who)}"
        case filters.OwnedBy():
            return f"be owned by {say(test.who)}"
        case filters.ControlledBy():
            return f"be under {say.whose(test.who)} control"
        case said.Wearing():
            return f"be {'equipped' if _is_equipment(test, say) else 'enchanted'} with {say(test.what)}"
        case filters.AttachedTo():
            return f"be attached to {say(test.what)}"
        case said.Copying():
            return f"be a copy of {say(test.what)}"
        case said.ExiledBy():
            return f"be exiled with {say(test.what)}"
        case said.Chose():
            return f"be {'set to' if test.word.isdecimal() else 'naming'} {test.word}"
        case said.Exiling():
            return f"have {say(test.what)} exiled with it"
        case said.Uncopied():
            return "be not a copy of anything"
        case said.CastBefore():
            return f"have been cast {how_often(test.times)} from the command zone"
        case said.Fresh():
            return "have summoning sickness"
        case said.Transformed():
            return "be transformed"
        case said.Veiled(way=way):
            return f"be face down as a {way}" if way else "be face down"
        case said.Merged(is_on_top=None):
            return f"be merged with {say(test.what)}"
        case said.Merged():
            return f"be mutated with {say(test.what)} {'on top' if test.is_on_top else 'underneath'}"
        case said.Attained(level=int(level)):
            return f"be at level {level}"
        case said.Animated():
            return "be animated"
        case said.Stolen():
            return "be stolen"
        case said.PhasedOut():
            return "be phased out"
    raise Unsayable


def _is_equipment(test: said.Wearing, say: Speaker) -> bool:
    named = isinstance(test.what, Entity) and said.card_in(say.scenario.items[test.what.number].description)
    return bool(named and "equipment" in named.traits.types)


def fact(statement: Statement, say: Speaker) -> str:
    match statement:
        case Life():
            return say.does(statement.who, f"have {statement.total} life")
        case NoneSuch():
            rest = statement.sort.but(tests=tuple(it for it in statement.sort.tests if it != Other()))
            sort = say.sort(rest, many=rest.plural)
            none = f"no {'other ' * (Other() in statement.sort.tests)}{sort}"
            is_in_play = statement.zone is Zone.BATTLEFIELD
            return say.does(statement.who, f"control {none}" if is_in_play else f"have {none} {place(statement.zone)}")
        case NothingElse():
            return say.does(statement.who, "have an empty board")
        case facts.Format():
            return f"this is a {statement.name} game"
        case facts.Holding(number=number, besides=besides):
            cards = f"{number or 'no'} {'other ' * besides}card{'s' * (number != 1)}"
            return say.does(statement.who, f"have {cards} {place(statement.zone)}")
        case facts.PlayerCounters():
            return say.does(statement.who, f"have {several(statement.number, f'{statement.kind} counter')}")
        case facts.ManaAtHand(mana=mana, floating=floating):
            amount = f"{len(mana)} mana" if {*mana} <= {"*"} else write_mana(mana)
            return say.does(statement.who, f"have {amount} {'floating' if floating else 'available'}")
        case facts.Designated(name="monarch"):
            return say.does(statement.who, "be the monarch")
        case facts.Designated():
            return say.does(statement.who, f"have the {statement.name}")
        case facts.Devotion(color=str(color)):
            return say.does(statement.who, f"have a devotion to {color} of {statement.number}")
        case facts.HasDrawn(number=number):
            drawn = "for the turn" if statement.for_the_turn else f"{several(number, 'card')} this turn"
            return say.does(statement.who, f"have already drawn {drawn}")
        case facts.Emblem():
            return say.does(statement.who, f"have an emblem from {say(statement.card)}")
        case facts.SpellsCast():
            return say.does(statement.who, f"have cast {several(statement.number, 'spell')} this turn")
        case facts.Daylight():
            return f"it is {statement.time}"
        case facts.Speed():
            return say.does(statement.who, f"have speed {statement.speed}")
        case facts.CommanderDamage(is_vague=False):
            damage = f"{statement.amount} commander damage from {say(statement.source)}"
            return say.does(statement.who, f"have taken {damage}")
        case facts.EnteredBefore(earlier=earlier, later=later):
            if earlier and later:
                return f"{say(earlier)} entered before {say(later)}"
            return f"{say(earlier or later)} entered {'first' if earlier else 'last'}"
    raise Unsayable
