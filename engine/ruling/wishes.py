"""Answering the game's choices: as the question says, or by a fair default, or by trying each option in turn."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from engine.game.choices import Choice
from engine.game.context import Context, These
from engine.game.meanings import find, includes
from engine.game.objects import GameObject, Player, Thing
from engine.game.reading.slots import targets_of
from engine.model.abilities import Triggered
from engine.model.effects.flow import NOTHING
from engine.model.node import walk
from engine.model.references import Both, Target
from engine.model.terms import Ref
from engine.ruling.good_sense import sensible
from engine.ruling.granting import answers, grants, is_from, modes_meant, takes_what_is_picked
from engine.ruling.habits import habitual
from engine.scenario.scenario import Latest
from engine.scenario.statements import Wish


class Turning(NamedTuple):
    """An open choice, and the option that this line of play took."""

    choice: Choice
    taken: Any


class Wishes:
    """The game's Chooser. A player in `searching` takes no defaults, and with `thorough` nobody does.

    What is `pending` must be granted in the end; `refused` has the choices that could not grant it. `hints` and
    `leanings` are heeded where they can be: a hint once and only until they `have_served`, and a leaning each time.
    What is only `tried` by one player does not bind another who has a choice.
    """

    context: Context

    def __init__(self, settle: Callable[[Sequence[Any]], Any], thorough: bool) -> None:
        self.settle, self.thorough = settle, thorough
        self.pending: list[Wish] = []
        self.hints: list[Wish] = []
        self.have_served: Callable[[], object] | None = None
        self.tried: list[Wish] = []
        self.leanings: list[Wish] = []
        self.refused: list[tuple[Wish, Choice]] = []
        self.turnings: list[Turning] = []
        self.defaults: list[Turning] = []
        self.made: list[Turning] = []
        self.searching: set[Player] = set()
        self.named: set[int] = set()
        self.asked: set[int] = set()

    def add(self, wish: Wish, source: Ref | None = None) -> None:
        wish = wish.but(source=wish.source or source)
        wish = wish.but(topic="next card") if wish.topic == "top cards" else wish
        if isinstance(wish.value, Both):
            for part in wish.value.parts:
                self.add(wish.but(value=part))
        elif wish.topic == "unable to pay":  # Then the game may not even ask.
            self.leanings.insert(0, wish.but(topic="pay", value=False))
        elif wish.topic == "favored":
            self.hints.append(wish.but(topic="pick"))
        elif wish.topic in ("effect", "every target", "not cost") or wish.topic == "cost" and wish.value == "":
            self.leanings += [wish, wish.but(topic="very effect")] if wish.topic == "effect" else [wish]
        else:
            self.pending.append(wish)

    def forget(self, source: Ref) -> None:
        """What a card was used for before says nothing of its next use."""
        self.leanings = [wish for wish in self.leanings if wish.source != source]

    def is_named(self, thing: Thing) -> bool:
        made = (wish.value for wish in self.pending if isinstance(wish.value, Latest))
        return (
            isinstance(thing, Player)
            or thing.identity in self.named
            or any(includes(it, thing, self.context) for it in made)
        )

    def stated(self, topic: str, source: GameObject | None) -> list[Any]:
        if topic == "modes meant" and source:
            told = (
                it for it in (*self.pending, *self.leanings) if it.source and is_from(it.source, source, self.context)
            )
            return [modes for wish in told if (modes := modes_meant(wish, source))]
        wishes = (wish for wish in self.pending if wish.topic == topic or wish.topic == "word" and answers(wish, topic))
        is_bound = topic == "target"
        values = [
            wish.value
            for wish in wishes
            if wish.value != ()
            if source is None or (is_from(wish.source, source, self.context) if wish.source else not is_bound)
        ]
        if is_bound and source and self._may_be_for_its_trigger(values, source):
            return []
        return [it for value in values for it in (find(value, self.context) if isinstance(value, Ref) else [value])]

    def _may_be_for_its_trigger(self, targets: list[Any], spell: GameObject) -> bool:
        """The targets that are told of an Aura need not all be what it enchants."""
        if spell.ability or "aura" not in spell.traits.types:
            return False
        triggers = tuple(it for it in walk(spell.traits.abilities) if isinstance(it, Triggered))
        purposes = (it for it in self.leanings if it.source and is_from(it.source, spell, self.context))
        is_aimed = any(isinstance(it, Target) for it in walk(triggers))
        return is_aimed and (len(targets) > 1 or any(it.topic == "effect" for it in purposes))

    def choose(self, choice: Choice) -> Any:
        self.made.append(Turning(choice, taken := self._taken(choice)))
        return taken

    def _taken(self, choice: Choice) -> Any:
        options = self._as_wished(choice)
        if len(options) == 1:
            return options[0]
        takes_defaults = not (choice.who and (self.thorough or choice.who in self.searching))
        usual = (options[:1] if choice.usual else sensible(choice, options, self.asked)) if takes_defaults else []
        if takes_defaults and len(usual) != 1:
            usual = habitual(choice, usual or options, self.turnings, self.made) or usual
        taken = self.settle(usual or options)
        if len(usual) != 1:
            self.turnings.append(Turning(choice._replace(options=usual or options), taken))
        if 0 < len(usual) < len(options):
            self.defaults.append(Turning(choice, taken))
        return taken

    def _as_wished(self, choice: Choice) -> Sequence[Any]:
        options, granted = choice.options, list[Wish]()
        self._drop_spent_hints()
        for wish in (*self.pending, *self.leanings, *self.hints):
            if self._bears_on(wish, choice):
                if fitting := [it for it in options if grants(wish, it, choice, granted, self.context)]:
                    options = fitting
                    granted.append(wish)
                elif wish in self.pending and not (granted or wish.topic == "keep" and takes_what_is_picked(choice)):
                    self.refused.append((wish, choice))
        self._remember_stance(choice, granted)
        for wish in granted:
            for wishes in [it for it in (self.pending, self.hints) if wish in it][:1]:
                wishes.remove(wish)
        if granted and choice.topic in ("target", "pick", "mode"):
            options = [option for option in options if len(option) == min(map(len, options))]
        return options

    def _drop_spent_hints(self) -> None:
        """The test may itself have to guess at something, which is a choice that must not ask it again."""
        if self.hints and (test := self.have_served):
            self.have_served = None
            if test():
                self.hints.clear()
            self.have_served = test

    def _remember_stance(self, choice: Choice, granted: list[Wish]) -> None:
        """One who is said to pay, or to decline, does so each time that the same source asks."""
        origin = choice.source.context.source if choice.source and choice.source.context else choice.source
        for wish in granted:
            if origin and wish.topic in ("may", "pay") and wish in self.pending:
                self.leanings.insert(0, wish.but(source=These((origin,))))

    def _bears_on(self, wish: Wish, choice: Choice) -> bool:
        if (
            not answers(wish, choice.topic)
            or wish.who
            and choice.who
            and not includes(wish.who, choice.who, self.context)
        ):
            return False
        if choice.topic in ("next card", "order"):
            return True
        if wish in self.tried and choice.who and choice.who not in self.searching and len(choice.options) > 1:
            return False
        if wish.topic == "host":
            return choice.source is not None and "aura" in choice.source.traits.types
        if wish.topic in ("may", "pay") and choice.topic == "option" and NOTHING not in choice.options:
            return False
        if wish.topic in ("new target", "same target"):
            return choice.source is not None and bool(targets_of(choice.source))
        is_chance = wish.topic == "pick" and not choice.who and (wish.who or wish not in self.pending)
        return not is_chance and (not wish.source or is_from(wish.source, choice.source, self.context))
