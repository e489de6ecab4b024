"""Answering the game's choices: as the question says, or by a fair default, or by trying each option in turn."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from engine.game.choices import Choice
from engine.game.context import Context
from engine.game.meanings import find, includes
from engine.game.objects import GameObject, Player, Thing
from engine.model.references import Both
from engine.model.terms import Ref
from engine.scenario.statements import Wish

_KIN = {"pay": "may", "command zone": "may"}


class Turning(NamedTuple):
    """An open choice, and the option that this line of play took."""

    choice: Choice
    taken: Any


class Wishes:
    """The game's Chooser. A player in `searching` takes no defaults, and with `thorough` nobody does."""

    context: Context

    def __init__(self, settle: Callable[[Sequence[Any]], Any], thorough: bool) -> None:
        self.settle, self.thorough = settle, thorough
        self.pending: list[Wish] = []
        self.hints: list[Wish] = []
        self.turnings: list[Turning] = []
        self.defaults: list[Turning] = []
        self.made: list[Turning] = []
        self.searching: set[Player] = set()
        self.named: set[int] = set()

    def add(self, wish: Wish, source: Ref | None = None) -> None:
        values = wish.value.parts if isinstance(wish.value, Both) else (wish.value,)
        for value in values:
            if isinstance(value, Both):
                self.add(wish.but(value=value), source)
            else:
                self.pending.append(Wish(wish.topic, value, wish.source or source))

    def is_named(self, thing: Thing) -> bool:
        return isinstance(thing, Player) or thing.identity in self.named

    def stated(self, topic: str, source: GameObject) -> list[Any]:
        values = [
            wish.value for wish in self.pending if wish.topic == topic and wish.source and self._is_for(wish, source)
        ]
        return [it for value in values for it in (find(value, self.context) if isinstance(value, Ref) else [value])]

    def choose(self, choice: Choice) -> Any:
        self.made.append(Turning(choice, taken := self._taken(choice)))
        return taken

    def _taken(self, choice: Choice) -> Any:
        options = self._as_wished(choice)
        if len(options) == 1:
            return options[0]
        if choice.usual and not (choice.who and (self.thorough or choice.who in self.searching)):
            self.defaults.append(Turning(choice, options[0]))
            return options[0]
        taken = self.settle(options)
        self.turnings.append(Turning(choice._replace(options=options), taken))
        return taken

    def _as_wished(self, choice: Choice) -> Sequence[Any]:
        options, granted = choice.options, []
        for wish in (*self.pending, *self.hints) if choice.who else ():
            if self._bears_on(wish, choice):
                fitting = [option for option in options if self._grants(wish, option, granted)]
                if fitting:
                    options = fitting
                    granted.append(wish)
        for wish in granted:
            (self.pending if wish in self.pending else self.hints).remove(wish)
        if granted and isinstance(options[0], tuple):
            options = [option for option in options if len(option) == min(map(len, options))]
        return options

    def _bears_on(self, wish: Wish, choice: Choice) -> bool:
        of_things = wish.topic in ("target", "pick") and choice.topic in ("target", "pick")
        same = wish.topic in (choice.topic, _KIN.get(choice.topic)) or of_things and wish.topic == "pick"
        return same and (not wish.source or self._is_for(wish, choice.source))

    def _is_for(self, wish: Wish, source: GameObject | None) -> bool:
        if source is None or wish.source is None:
            return False
        origin = source.context.source if source.ability and source.context else source
        return includes(wish.source, source, self.context) or includes(wish.source, origin, self.context)

    def _grants(self, wish: Wish, option: Any, granted: list[Wish]) -> bool:
        if not isinstance(wish.value, Ref):
            return bool(option == wish.value)
        ref = wish.value
        needed = 1 + sum(other.value == ref for other in granted)
        return sum(includes(ref, thing, self.context) for thing in option) >= needed
