"""The game: who and what is in it, what has happened, and what is waiting to."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from engine.game import layers
from engine.game.choices import Choice, Chooser, selections
from engine.game.context import Context
from engine.game.events import Event
from engine.game.lasting import Delayed, Lasting
from engine.game.objects import GameObject, Player, Thing
from engine.game.stops import NotSimulated
from engine.game.trace import Note, capitalised
from engine.model.characteristics import Traits
from engine.model.citation import Citation
from engine.model.steps import TURN, Step
from engine.model.zones import Zone

T = TypeVar("T")

MOST_OBJECTS = 400
MOST_EVENTS = 3000
MOST_WORK = 45_000
"""Each change costs as much work as there are objects to look at afresh, and a little more."""
_WORK_OF_ANY_CHANGE = 25


@dataclass(eq=False)
class Game:
    """`objects` is in order of arrival. `closed` holds the players said to have nothing but what was described.

    `deciders` has who controls each player that is controlled. While a permanent `is_entering`, what triggers on the
    things that are done as it enters is `postponed` until it is there.
    """

    players: list[Player]
    chooser: Chooser
    active: Player
    step: Step = Step.FIRST_MAIN
    upcoming: list[Step] = field(default_factory=lambda: list(TURN[TURN.index(Step.FIRST_MAIN) + 1 :]))
    extra_turns: list[Player] = field(default_factory=list)
    before_extra_turns: Player | None = None
    last_active: Player | None = None
    daylight: str | None = None
    turn: int = 1
    objects: list[GameObject] = field(default_factory=list)
    lasting: list[Lasting] = field(default_factory=list)
    delayed: list[Delayed] = field(default_factory=list)
    triggered: list[GameObject] = field(default_factory=list)
    log: list[Event] = field(default_factory=list)
    trace: list[Note] = field(default_factory=list)
    assumptions: list[str] = field(default_factory=list)
    guesses: dict[tuple[object, str], Any] = field(default_factory=dict)
    crowds: dict[tuple[Hashable, str], list[Any]] = field(default_factory=dict)
    closed: set[Player] = field(default_factory=set)
    positions: dict[object, int] = field(default_factory=dict)
    deciders: dict[Player, Player] = field(default_factory=dict)
    postponed: list[Callable[[], None]] = field(default_factory=list)
    is_entering: bool = False
    choices_made: int = 0
    work: int = 0
    over: bool = False
    clock: int = 0
    _view: layers.View | None = None

    def tick(self) -> int:
        """A number greater than any before it, for a timestamp or an identity."""
        self.clock += 1
        return self.clock

    def zone(self, zone: Zone) -> list[GameObject]:
        return [found for found in self.objects if found.zone is zone and not found.phased_out]

    @property
    def battlefield(self) -> list[GameObject]:
        return self.zone(Zone.BATTLEFIELD)

    @property
    def stack(self) -> list[GameObject]:
        """From the bottom."""
        return self.zone(Zone.STACK)

    @property
    def in_turn_order(self) -> list[Player]:
        """The players still in the game, from the active one on (101.4)."""
        seat = self.active.seat
        return [player for player in self.players[seat:] + self.players[:seat] if player.in_game]

    def opponents(self, player: Player) -> list[Player]:
        return [other for other in self.in_turn_order if other not in player.team]

    def make(self, base: Traits, owner: Player, zone: Zone, **details: Any) -> GameObject:
        """An object that is in no zone until it is added."""
        return GameObject(self, self.tick(), owner, zone, base, owner, **details)

    def make_room(self, number: int) -> int:
        """Refuse, before starting, to make more things or repetitions than can be kept track of."""
        if len(self.objects) + number > MOST_OBJECTS:
            raise NotSimulated(f"That involves more than {MOST_OBJECTS} things, which is more than I keep track of.")
        return number

    def add(self, new: GameObject) -> GameObject:
        self.make_room(1)
        self.objects.append(new)
        if self._view is None or self._view.done:
            self.changed()
        return new

    def remove(self, old: GameObject, traits: Traits | None = None) -> None:
        old.last_known = traits or old.traits
        self.objects.remove(old)
        if old in old.owner.library:
            old.owner.library.remove(old)
        self.changed()

    def record(self, event: Event) -> None:
        if len(self.log) >= MOST_EVENTS:
            raise NotSimulated(f"That takes more than {MOST_EVENTS:,} events, which is more than I play out.")
        event.turn = self.turn
        self.log.append(event)

    @property
    def view(self) -> layers.View:
        """Everything's characteristics, worked out again only after a change."""
        if self._view is None:
            self._count_work()
            self._view = layers.View(self, self.objects)
            self._view.apply_layers()
        return self._view

    def _count_work(self) -> None:
        self.work += len(self.objects) + _WORK_OF_ANY_CHANGE
        if self.work > MOST_WORK:
            raise NotSimulated("That goes on for more than I play out: too many changes, to too many things.")

    def changed(self) -> None:
        self._view = None

    def look_through(self, view: layers.View) -> None:
        """Go on seeing characteristics as they were, while simultaneous events are carried out one by one."""
        self._view = view

    def traits_of(self, found: GameObject) -> Traits:
        view = self._view or self.view
        if (traits := view.traits.get(found)) is None:
            traits = view.traits[found] = self._foreseen(found) if view.done else layers.starting_traits(found)
        return traits

    def _foreseen(self, newcomer: GameObject) -> Traits:
        """614.12: what an object that is in no zone yet would be like if it were there."""
        if newcomer.ability:
            return layers.starting_traits(newcomer)
        present, self._view = self._view, layers.View(self, [*self.objects, newcomer])
        self._view.apply_layers()
        traits, self._view = self._view.traits[newcomer], present
        return traits

    def choose(
        self,
        who: Player | None,
        topic: str,
        options: Sequence[T],
        source: GameObject | None = None,
        about: str = "",
        usual: bool = False,
    ) -> T:
        if who in self.deciders:  # 723.5. What is usual for a player is not so for one who controls that player.
            who, usual = self.deciders[who], False
        self.choices_made += bool(who) and len(options) > 1 and topic != "order"
        chosen: T = self.chooser.choose(Choice(who, topic, options, source, about, usual))
        return chosen

    def pick(self, context: Context, things: Sequence[Thing], least: int = 1, most: int | None = 1) -> list[Thing]:
        """The acting player picks some of the things. To take all that are on offer is usual."""
        return self.pick_among(context, selections(self.chooser, things, least, most))

    def pick_among(self, context: Context, ways: list[tuple[Thing, ...]]) -> list[Thing]:
        usual = len(ways) < 2 or len(ways[1]) < len(ways[0])
        return list(self.choose(context.actor, "pick", ways, context.source, usual=usual and not context.paying))

    def guess(
        self, about: Traits | Player | str, fact: str, options: Sequence[T], usual: bool = False, crowd: Hashable = None
    ) -> T:
        """A fact that the question left out. It is asked once, and then stays as it was guessed.

        Stand-ins that are just alike are a `crowd`. Two of them are guessed freely and the rest take after those by
        turns, which covers all, none and some.
        """
        key = (about.stand_in if isinstance(about, Traits) else about, fact)
        if key not in self.guesses:
            crowd = about.but(stand_in=0) if isinstance(about, Traits) else crowd
            earlier = self.crowds.setdefault((crowd, fact), []) if crowd else []
            options = earlier[-2:-1] if len(earlier) > 1 and earlier[-2] in options else options
            name = about if isinstance(about, str) else about.name
            self.guesses[key] = self.choose(None, fact, options, about=name, usual=usual)
            earlier.append(self.guesses[key])
        guessed: T = self.guesses[key]
        return guessed

    def assume(self, assumption: str) -> None:
        if assumption not in self.assumptions:
            self.assumptions.append(assumption)

    def note(self, text: str, *rules: Citation, about: Sequence[Thing] = (), routine: bool = False) -> None:
        self.trace.append(Note(capitalised(text), rules, tuple(about), routine=routine))

    def tell(self, event: Event, text: str, *rules: Citation, routine: bool = False) -> None:
        """Note an event as it happens."""
        source = [event.context.source] if event.context else []
        things = (*event.parties, *source)
        self.trace.append(Note(capitalised(text), (*event.rules, *rules), things, event, routine=routine))

    def miss(
        self, event: Event, text: str, *rules: Citation, about: Sequence[Thing] = (), routine: bool = False
    ) -> None:
        """Note why an event does not happen, or not as it was proposed."""
        self.trace.append(Note(capitalised(text), rules, (*event.parties, *about), missed=event, routine=routine))
