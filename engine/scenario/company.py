"""The players who have come up so far in a text, and which of them "they" or "my opponent" is."""

from collections.abc import Callable, Sequence
from typing import Any

from engine.scenario.scenario import ASKER, OPPONENT, Person

MOST_PLAYERS = 8

_USUAL_NAMES = {
    "she": "Ada Alice Amy Ana Ann Anna Beth Carol Claire Diana Emily Emma Eve Grace Jane Jill Kate Lily Lisa Mary Mia"
    " Nina Olivia Sara Sarah Sophie Sue Zoe",
    "he": "Adam Ben Bill Bob Carl Chuck Dan Dave David Eric Frank Greg Jack James Joe John Leo Mark Matt Mike Nick Paul"
    " Pete Ryan Steve Tim Tom",
}
_PRONOUNS = {name: pronoun for pronoun, names in _USUAL_NAMES.items() for name in names.split()}


class Unresolved(Exception):
    """The words can't be tied to anything. The message says why, as a sentence."""


class Company:
    """`settle` picks among readings that are equally likely; every one of them is tried in the end.

    `doer` is the subject of the statement in hand, and `addressed` a player who was acted on since the last subject.
    `last_they` is the sentence in which "they" was last a player, as it is then likely to be again. A text that
    `is_impersonal` names its players, and the asker is none of them. `pronominal` are those that a pronoun stood for,
    and those `named_later` in the sentence can't be.

    `strain` counts the unlikely things that this reading supposes; only the least strained readings are kept. One that
    `looks_far` takes pronouns for what is less likely too.
    """

    def __init__(self, names: Sequence[str], settle: Callable[[Sequence[Any]], Any], looks_far: bool = False) -> None:
        self.players = list(names)
        self.looks_far = looks_far
        self.strain = 0
        self.named_later: set[str] = set()
        self.pronominal: set[Person] = set()
        self.settle = settle
        self.seats = 2
        self.sentence = 0
        self.subjects: list[Person] = []
        self.doer: Person | None = None
        self.addressed: Person | None = None
        self.rivals: dict[Person, Person] = {}
        self.pronouns: dict[Person, str] = {}
        self.last_they = -1
        self.is_impersonal = False

    @property
    def asker(self) -> Person | None:
        return Person(self.players.index(ASKER)) if ASKER in self.players else None

    def speaker(self) -> Person:
        """From whose side it is told. Where the asker does not play, "the opponent" is that of one who has acted."""
        if not self.is_impersonal:
            return self.person(ASKER)
        person: Person = self.doer or self.settle(list(dict.fromkeys(self.subjects)) or [Person(0)])
        return person

    def the_only(self, pronoun: str) -> Person | None:
        """The one player who is "he", or "she", if every name at the table is a usual one."""
        pronouns = [_PRONOUNS.get(name, "you" if name == ASKER else None) for name in self.players]
        return Person(pronouns.index(pronoun)) if None not in pronouns and pronouns.count(pronoun) == 1 else None

    def person(self, name: str) -> Person:
        if name not in self.players:
            self.players.append(name)
        return Person(self.players.index(name))

    def newcomer(self) -> Person:
        return self.person(
            next(name for at in range(len(self.players), 99) if (name := _lettered(at)) not in self.players)
        )

    def fill_the_table(self) -> list[Person]:
        if not self.players:
            self.person(ASKER)
        if len(self.players) == 1:
            self.opponent_of(Person(0))
        if max(self.seats, len(self.players)) > MOST_PLAYERS:
            raise Unresolved(f"I seat at most {MOST_PLAYERS} players.")
        while len(self.players) < self.seats:
            self.newcomer()
        return [*map(Person, range(len(self.players)))]

    def they(self, unlike: Person | None = None, pronoun: str | None = None) -> Person:
        """The last subject other than the asker, or a player who has been acted on since. Of those, one who has
        been called by this `pronoun` before is meant. At a stretch it is any other.
        """
        barred = {unlike, self.asker, None, *(self.person(it) for it in self.named_later if it in self.players)}
        likely = self._likeliest(barred, unlike, pronoun)
        likely = self._called_so(likely, pronoun, barred) if pronoun else likely
        is_first = self.last_they < self.sentence
        seats = map(Person, range(len(self.players))) if self.looks_far and is_first else ()
        others = [it for it in seats if it not in (*barred, *likely)]
        person: Person = self.settle(likely + others)
        if person in others:
            self.strain += 1
            self.subjects.append(person)
        self.pronominal.add(person)
        self.addressed = person if self.addressed else None
        self.last_they = self.sentence
        return person

    def _called_so(self, likely: list[Person], pronoun: str, barred: set[Person | None]) -> list[Person]:
        """Nobody is both "he" and "she", and one who is known to be "she" may be so again, whoever acted last."""
        table = [it for it in map(Person, range(len(self.players))) if it not in barred]
        known = {it: self.pronouns.get(it) or _PRONOUNS.get(self.players[it.seat]) for it in table}
        possible = [it for it in table if known[it] in (None, pronoun)]
        kept = [it for it in likely if it in possible]
        if any(known[it] for it in kept):
            return kept
        return [*kept, *(it for it in possible if known[it])] or possible or likely

    def _likeliest(self, barred: set[Person | None], unlike: Person | None, pronoun: str | None) -> list[Person]:
        subjects = [person for person in self.subjects if person not in barred]
        if likely := [it for it in dict.fromkeys((*subjects[-1:], self.addressed)) if it and it not in barred]:
            return [person for person in likely if pronoun and self.pronouns.get(person) == pronoun] or likely
        if unlike and ASKER in self.players and unlike != self.asker:
            raise Unresolved('I can\'t tell who "him" or "her" is here.')
        if self.players and ASKER not in self.players and not unlike and Person(0) not in barred:
            return [Person(0)]
        return [self.opponent_of(unlike or (Person(0) if self.is_impersonal else self.person(ASKER)))]

    def opponent_of(self, person: Person) -> Person:
        """Once settled it is the same player, until another opponent is spoken of."""
        if person not in self.rivals:
            name = self.players[person.seat]
            others = self._others(person) or [self.person(OPPONENT if name == ASKER else f"{name}'s opponent")]
            self.rivals[person] = self.settle(others)
        return self.rivals[person]

    def another_opponent_of(self, person: Person) -> Person:
        first = self.opponent_of(person)
        self.rivals[person] = self.settle([it for it in self._others(person) if it != first] or [self.newcomer()])
        return self.rivals[person]

    def nth_opponent_of(self, person: Person, place: int) -> Person:
        """In the order in which they came up, from 1."""
        self.opponent_of(person)
        while len(self._others(person)) < place:
            self.newcomer()
        self.rivals[person] = self._others(person)[place - 1]
        return self.rivals[person]

    def _others(self, person: Person) -> list[Person]:
        seats = (seat for seat, name in enumerate(self.players) if not name.endswith("teammate"))
        return [Person(seat) for seat in seats if seat != person.seat]


def _lettered(seat: int) -> str:
    return f"Player {chr(ord('A') + seat)}"
