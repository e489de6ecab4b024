"""What the people and things of a scenario are called."""

from collections.abc import Iterable

from engine.model.amounts import Stat
from engine.model.conditions import Compare
from engine.model.english import plural, present, several, with_article
from engine.model.events import DIES, ENTERS, LEAVES, Kind, Pattern
from engine.model.filters import (
    ControlledBy,
    HasColor,
    HasKeyword,
    HasType,
    InZone,
    Lacks,
    OwnedBy,
    Quality,
    Satisfies,
)
from engine.model.node import Node, unusual_fields
from engine.model.references import Actor, All, Both, ControllerOf, Some
from engine.model.terms import Filter, Test
from engine.model.types import CARD_TYPES, SUPERTYPES
from engine.model.zones import Zone
from engine.scenario.descriptions import (
    Arrived,
    Chapter,
    Does,
    Familiar,
    From,
    IsCard,
    IsCopy,
    NthAbility,
    OfKeyword,
    SetOffBy,
    Sized,
    Went,
    Whose,
    card_in,
)
from engine.scenario.scenario import ASKER, Entity, Latest, Person, Scenario

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")
_HEADS = (Quality("token"), Quality("commander"))
_IMPLIED = (InZone(Zone.HAND), OwnedBy(Actor()), Familiar())
_OCCASIONS = {
    ENTERS: "enters",
    LEAVES: "leaves-the-battlefield",
    DIES: "dies",
    Pattern(Kind.ATTACK): "attack",
    Pattern(Kind.CAST): "cast",
    Pattern(Kind.DAMAGE): "damage",
}


class Unsayable(Exception):
    """There are no words yet for some part of a scenario. Nothing is ever written with a part left out."""


def only(node: Node, *fields: str) -> None:
    """Insist that every field but these is at its default, and so needs no words."""
    if not set(fields) >= unusual_fields(node):
        raise Unsayable


def ordinal(place: int) -> str:
    """From 1, and -1 is the last."""
    if not -1 <= place <= len(_ORDINALS):
        raise Unsayable
    return "last" if place < 0 else _ORDINALS[place - 1]


def occasion(pattern: Pattern) -> str:
    """What a trigger on this sort of event is called."""
    if pattern not in _OCCASIONS:
        raise Unsayable
    return _OCCASIONS[pattern]


def joined(words: Iterable[str]) -> str:
    *others, last = words
    return f"{', '.join(others)}{',' if len(others) > 1 else ''} and {last}" if others else last


def participle(predicate: str) -> str:
    verb, space, rest = predicate.partition(" ")
    irregular = {"be": "being", "die": "dying", "put": "putting", "tap": "tapping", "get": "getting"}
    return irregular.get(verb, f"{verb.removesuffix('e')}ing") + space + rest


def is_naming(test: Test) -> bool:
    """Whether the test is part of what something is called, and not of how it stands."""
    return isinstance(test, IsCard | Sized | HasColor | HasType | Does) or test in _HEADS


def noun_for(description: Filter) -> str:
    if named := card_in(description):
        return named.traits.name
    tests = description.tests
    if spell := next((test for test in tests if isinstance(test, Does)), None):
        return spell.name
    size = [f"{test.power}/{test.toughness}" for test in tests if isinstance(test, Sized)]
    colors = [test.color for test in tests if isinstance(test, HasColor)]
    types = [test.word for test in tests if isinstance(test, HasType)]
    types = [word if word in CARD_TYPES | SUPERTYPES else word.title() for word in types]
    heads = [head.name for head in _HEADS if head in tests]
    is_said = description.noun == "permanent" and (types or heads or size) or {"instant", "sorcery"} & {*types}
    return " ".join([*size, *colors, *types, *heads, *([] if is_said else [description.noun])])


def name_of(description: Filter) -> str:
    """What an item is called in the steps."""
    noun = noun_for(description)
    return noun if card_in(description) else f"the {noun.replace(' creature', '') if '/' in noun else noun}"


class Speaker:
    """Names things so that each can be told from all the others. `unseen` are items that have not come up yet.

    With a `modal`, a question opens with that and not with "does" or "is".
    """

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.modal = ""
        self.unseen = set(map(Entity, range(len(scenario.items))))

    def __call__(self, ref: object) -> str:
        match ref:
            case Person():
                return self.scenario.players[ref.seat]
            case Entity():
                return self._item(ref)
            case Both(parts=()):
                raise Unsayable
            case Both() if noun := self._all_of_a_kind(ref):
                return f"both {plural(noun)}" if len(ref.parts) == 2 else f"all {several(len(ref.parts), noun)}"
            case Both():
                return joined(map(self, ref.parts))
            case Latest():
                return self._latest(ref.filter)
            case ControllerOf():
                return f"{self.whose(ref.what)} controller"
            case All(filter=Filter(noun="player", tests=())):
                return "each player"
            case Some(filter=Filter(noun="anything", tests=())):
                return "anything"
            case Some(filter=Filter(noun="anything", tests=tests)) if not any(map(is_naming, tests)):
                raise Unsayable
            case IsCard():
                return ref.traits.name
            case All():
                return f"all {self.sort(ref.filter, many=True)}"
            case Some(least=int(number)) if number == ref.most:
                noun = self.sort(ref.filter, many=number > 1)
                return with_article(noun) if number == 1 else f"{number} {noun}"
        raise Unsayable

    def sort(self, description: Filter, many: bool = False) -> str:
        """What fits a description, with no article."""
        adjectives, qualifiers = [], []
        for test in description.tests:
            match test:
                case _ if is_naming(test) or test in _IMPLIED:
                    pass
                case Quality():
                    adjectives.append(test.name)
                case Lacks(test=HasType(word=word) | HasColor(color=word) | Quality(name=word)):
                    adjectives.append(f"non{word}")
                case Went(pattern=Pattern(kind=Kind.MOVE, destination=Zone.EXILE)):
                    adjectives.append("exiled")
                case HasKeyword():
                    qualifiers.append(f"with {test.name}")
                case Satisfies(condition=Compare(left=Stat(name=name), operator="<=" | ">=" as way, right=int(bound))):
                    qualifiers.append(f"with {name} {bound} or {'less' if way == '<=' else 'greater'}")
                case ControlledBy(who=Person() as who) | Whose(who=who):
                    qualifiers.append(self.does(who, "control"))
                case OwnedBy() if InZone(Zone.GRAVEYARD) in description.tests:
                    qualifiers.append(f"in {self.whose(test.who)} graveyard")
                case InZone(zone=Zone.GRAVEYARD):
                    pass
                case _:
                    raise Unsayable
        noun = noun_for(description)
        return " ".join([*adjectives, plural(noun) if many else noun, *qualifiers])

    def whose(self, ref: object) -> str:
        name = self(ref)
        return "your" if name == ASKER else f"{name}'s"

    def is_plural(self, ref: object) -> bool:
        return isinstance(ref, Both) or self.is_asker(ref) or isinstance(ref, Latest) and ref.filter.plural

    def is_asker(self, ref: object) -> bool:
        return isinstance(ref, Person) and self(ref) == ASKER

    def does(self, who: object, predicate: str) -> str:
        """A subject with a predicate that begins with a verb in its base form."""
        verb, space, rest = predicate.partition(" ")
        return f"{self(who)} {present(verb, self.is_plural(who))}{space}{rest}"

    def asks(self, who: object, predicate: str) -> str:
        """The same as a question: "does it die", "is it destroyed"."""
        if self.modal:
            return f"{self.modal} {self(who)} {predicate}"
        if predicate.startswith("be "):
            return f"{'are' if self.is_plural(who) else 'is'} {self(who)} {predicate[3:]}"
        return f"{'do' if self.is_plural(who) else 'does'} {self(who)} {predicate}".strip()

    def _all_of_a_kind(self, group: Both) -> str | None:
        nouns = {Entity(at): noun_for(item.description) for at, item in enumerate(self.scenario.items)}
        noun = nouns.get(group.parts[0]) if isinstance(group.parts[0], Entity) else None
        is_whole = group.parts == tuple(it for it in nouns if nouns[it] == noun) and self.unseen.isdisjoint(group.parts)
        return noun if is_whole else None

    def _item(self, entity: Entity) -> str:
        items = self.scenario.items
        item = items[entity.number]
        noun, named = noun_for(item.description), card_in(item.description)
        twins = [
            at for at, it in enumerate(items) if noun_for(it.description) == noun and Entity(at) not in self.unseen
        ]
        if entity in self.unseen:
            self.unseen.remove(entity)
            if item.zone is Zone.STACK and item.holder and named:
                return f"{self.whose(item.holder)} {noun}"
            return f"another {noun}" if twins else noun if named else with_article(noun)
        if len(twins) == 1:
            return noun if named else f"the {noun}"
        if item.holder and sum(items[at].holder in (None, item.holder) for at in twins) == 1:
            return f"{self.whose(item.holder)} {noun}"
        return f"the {ordinal(twins.index(entity.number) + 1)} {noun}"

    def _latest(self, description: Filter) -> str:
        if description.noun == "ability":
            return self._ability(description.tests)
        rest = description.but(tests=tuple(it for it in description.tests if not isinstance(it, Arrived | Whose)))
        noun = "copy" if rest.tests == (IsCopy(),) else self.sort(rest.but(noun=rest.noun.replace("anything", "one")))
        noun = plural(noun) if description.plural else noun
        match [it for it in description.tests if it not in rest.tests]:
            case [Whose(who=who)]:
                return f"{self.whose(who)} {noun}"
            case [Arrived(by=by)]:
                return f"the {noun} created by {self(by)}" if by else f"the created {noun}"
            case []:
                return f"the {noun}"
        raise Unsayable

    def _ability(self, tests: tuple[Test, ...]) -> str:
        owner, sort = "the", "ability"
        for test in tests:
            match test:
                case From(source=whose) | Whose(who=whose):
                    owner = self.whose(whose)
                case Quality(name="triggered") if sort == "ability":
                    sort = "trigger"
                case Quality(name=word) | OfKeyword(name=word):
                    sort = f"{word} {sort}"
                case NthAbility():
                    sort = f"{ordinal(test.place)} {sort}"
                case Chapter():
                    sort = f"{ordinal(test.number)} chapter ability"
                case SetOffBy():
                    sort = f"{occasion(test.pattern)} trigger"
                case _:
                    raise Unsayable
        return f"{owner} {sort}"
