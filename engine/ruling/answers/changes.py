"""Questions on whether a size, a life total or a characteristic is other than it was."""

from collections.abc import Callable, Iterator, Set
from itertools import permutations

from engine.game.effects.retargeting import CHANGE_TARGET, NEW_TARGETS
from engine.game.meanings import includes, objects
from engine.game.objects import GameObject
from engine.model.abilities import Triggered
from engine.model.amounts import Stat
from engine.model.characteristics import Traits
from engine.model.continuous import Boost
from engine.model.effects.counters import AddCounters
from engine.model.events import Kind, Pattern
from engine.model.node import walk
from engine.model.types import CREATURE_TYPES
from engine.ruling.answer import Answer, answer, yes_or_no
from engine.ruling.answers.causes import decisive_first, in_words
from engine.ruling.answers.logic import plain
from engine.ruling.answers.makers import Maker, fate_of, makers
from engine.ruling.answers.moments import events_asked_about, has_left, named, the_one
from engine.ruling.answers.obstacles import why_not
from engine.ruling.director import Director
from engine.ruling.explanation import ending_of
from engine.ruling.stops import NoGrounds
from engine.scenario.comparisons import Changes, Growth, Mutual, Outsizes, Redirected
from engine.scenario.questions import Boosted, Describe, HowMany, Several, Size
from engine.scenario.wording.questions.triggers import TRIGGERS

_ASPECTS: dict[str, Callable[[Traits], Set[object]]] = {
    "name": lambda it: {it.name},
    "colors": lambda it: it.colors,
    "types": lambda it: it.types,
    "creature types": lambda it: it.types & CREATURE_TYPES,
    "mana cost": lambda it: {it.mana_cost},
    "mana value": lambda it: {it.mana_value},
    "abilities": lambda it: {*it.abilities},
    "controller": lambda it: {it.controller},
}


@answer.register
def _(question: Changes, director: Director) -> Answer:
    measure = {"life total": _life_changes, "power": _size_changes, "toughness": _size_changes}.get(
        question.stats[0], _traits_change
    )
    found, changes = measure(question, director)
    tests = {"up": max(changes) > 0, "down": min(changes) < 0, "": any(changes)}
    if question.way and tests["up"] and tests["down"]:
        raise NoGrounds("It goes both ways. Ask what it comes to.")
    return found._replace(short=yes_or_no(tests[question.way]))


def _life_changes(question: Changes, director: Director) -> tuple[Answer, list[int]]:
    found = answer(HowMany(Stat("life total", question.what)), director)
    gains, losses = (Pattern(kind, player=question.what) for kind in (Kind.GAIN_LIFE, Kind.LOSE_LIFE))
    up, down = (sum(it.amount for it in events_asked_about(way, "", director)) for way in (gains, losses))
    if up and down:
        raise NoGrounds("Life is both gained and lost. Ask what the total comes to.")
    if up or down:
        return found, [up - down]
    ways = {"up": [gains], "down": [losses], "": [gains, losses]}[question.way]
    if not (notes := [note for way in ways for note in why_not(way, director)]):
        raise NoGrounds("Say what would change that life total.")
    return found._replace(reason=in_words(notes), grounds=decisive_first(notes)), [0]


def _size_changes(question: Changes, director: Director) -> tuple[Answer, list[int]]:
    found, game = answer(Size(question.what), director), director.game
    creature = the_one(question.what, director)
    if has_left(creature):
        raise NoGrounds(f"By then there is nothing to ask that of. {ending_of(creature)}")
    before = _as_it_was(creature, director)
    changes = [(getattr(creature.traits, it) or 0) - (getattr(before, it) or 0) for it in question.stats]
    printed = game.view.copiable(creature)
    if not any(changes) and (before.power, before.toughness) != (printed.power, printed.toughness):
        raise NoGrounds("Ask how big it is.")
    if not any(changes) and any(fate_of(*maker[:2], TRIGGERS, director) is None for maker in _growers(director)):
        raise NoGrounds("What you describe stops short of that. Say what would bring it about.")
    return found, changes


def _traits_change(question: Changes, director: Director) -> tuple[Answer, list[int]]:
    aspect = question.stats[0]
    found = answer(
        Describe(question.what, {"mana value": "mana cost", "creature types": "types"}.get(aspect, aspect)), director
    )
    it = the_one(question.what, director)
    if has_left(it) or it.traits.unknown and aspect != "controller":
        raise NoGrounds(f"Ask what it is. {found.reason}")
    before, now = (_ASPECTS[aspect](traits) for traits in (_as_it_was(it, director), it.traits))
    return found, [len(now - before), -len(before - now)] if question.way != "down" else [-len(before - now)]


def _as_it_was(found: GameObject, director: Director) -> Traits:
    """With nothing done, or if it has just arrived, that is as it is printed."""
    game = director.game
    views = [director.opening, *(event.view for event in game.log)]
    since = (
        game.guess("the question", "is about the last action alone", (director.chapter, 0)) if director.chapter else 0
    )
    earlier = (view.traits[found] for view in views[since:] if view and found in view.traits)
    is_new = any(event.result is found for event in game.log[since:])
    return game.view.copiable(found) if is_new or not game.log else next(earlier)


def _growers(director: Director) -> Iterator[Maker]:
    """The abilities that wait for a step, and could change a size then."""
    for source, ability, keyword in makers(TRIGGERS, director):
        is_put_off = isinstance(ability, Triggered) and ability.patterns[0].kind is Kind.BEGIN
        if is_put_off and any(isinstance(node, Boost | AddCounters) for node in walk(ability)):
            yield source, ability, keyword


@answer.register
def _(question: Redirected, director: Director) -> Answer:
    director.finish()
    game = director.game
    notes = [it for it in game.trace if CHANGE_TARGET in it.rules or NEW_TARGETS in it.rules]
    notes = [it for it in notes if not question.what or includes(question.what, it.things[0], director.context)]
    if len(items := {note.things[0] for note in notes}) != 1 or any(it.kind is Kind.COPY for it in game.log):
        raise NoGrounds("Say which spell or ability would have its target changed, and by what.")
    so = len({it.batch for it in game.log if it.kind is Kind.TARGET and it.source in items}) > 1
    return Answer(yes_or_no(so), in_words(notes), decisive_first(notes), tuple(items))


@answer.register
def _(question: Growth, director: Director) -> Answer:
    found, changes = _size_changes(Changes(question.what), director)
    amounts = {-it if question.way == "down" else it for it in changes}
    if len(amounts) > 1 or min(amounts) < 0:
        raise NoGrounds(f"Ask how big it is. {found.reason}")
    return found._replace(short=str(amounts.pop()))


@answer.register
def _(question: Outsizes, director: Director) -> Answer:
    one, other = (plain(Size(it), director) for it in (question.what, question.other))
    sizes = (map(int, str(it.short).split("/")) for it in (one, other))
    gaps = [ours - theirs for ours, theirs in zip(*sizes, strict=True)]
    if min(gaps) <= 0 < max(gaps) or one.about == other.about:
        raise NoGrounds(f"Ask of its power or of its toughness. {one.reason} {other.reason}")
    return one._replace(short=yes_or_no(min(gaps) > 0), reason=f"{one.reason} {other.reason}")


@answer.register
def _(question: Mutual, director: Director) -> Answer:
    director.finish()
    each = [named(it, director) for it in objects(question.what, director.context)]
    if len(each) < 2:
        raise NoGrounds("Name the ones that you ask about.")
    return answer(Several(tuple(Boosted(one, None, other) for one, other in permutations(each, 2)), "all"), director)
