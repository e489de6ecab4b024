"""A continuous effect that has just begun, in words."""

from itertools import groupby
from operator import itemgetter

from engine.game.context import These
from engine.game.objects import GameObject, Thing
from engine.game.pieces import pieces
from engine.game.trace import counted, listed
from engine.model import continuous as changes
from engine.model.abilities import Keyword
from engine.model.continuous import THIS_TURN, Change, Duration
from engine.model.terms import Continuous

_MOST_TYPES = 50


def beginning(effect: Continuous, duration: Duration, source: GameObject) -> str:
    """What it does to each thing. An effect that changes only the rules is told by what it stops or allows later."""
    told = [
        _done_to(it.what.things, it.changes)
        for it in pieces(effect)[0]
        if isinstance(it.what, These) and it.what.things
    ]
    if not told:
        return f"The effect of {source} begins."
    cause = "" if told[0].startswith(f"{source} ") else f"because of {source}, "
    return f"{cause}{listed(told)}{' until end of turn' * (duration == THIS_TURN)}."


def _done_to(things: tuple[Thing, ...], parts: tuple[Change, ...]) -> str:
    names = list(dict.fromkeys(map(str, things)))
    subject = f"each {names[0].removeprefix('the ')}" if len(things) > len(names) == 1 else listed(names)
    ending = "s" * (len(names) == 1 and names != ["you"])
    runs = groupby(dict.fromkeys(map(_predicate, parts)), itemgetter(0))
    return f"{subject} {listed(f'{verb}{ending} {listed(rest for _, rest in run)}' for verb, run in runs)}"


def _predicate(change: Change) -> tuple[str, str]:
    match change:
        case changes.Boost(power=int(power), toughness=int(toughness)):
            sign = "-" if min(power, toughness) < 0 else "+"
            return "get", "/".join(f"{it:+}" if it else f"{sign}0" for it in (power, toughness))
        case changes.SetSize(power=int(power), toughness=int(toughness)):
            return "become", f"{power}/{toughness}"
        case changes.SwitchSize():
            return "swap", "power and toughness"
        case changes.SetController(who=These(things=(who,))):
            return "come", f"under {getattr(who, 'possessive', who)} control"
        case changes.SetTypes() if len(change.types) > _MOST_TYPES:
            return "become", "a creature of every type" if "creature" in change.types else "every creature type"
        case changes.SetTypes():
            return "become", f"{counted(1, ' '.join(change.types).title())}{' too' * change.keep}"
        case changes.RemoveTypes() if len(change.types) > _MOST_TYPES:
            return "lose", "all creature types"
        case changes.RemoveTypes():
            return "stop", f"being {counted(1, listed(map(str.title, change.types), 'or'))}"
        case changes.SetColors():
            return "become", f"{listed(change.colors) if change.colors else 'colorless'}{' too' * change.keep}"
        case changes.Grant():
            return "gain", listed(dict.fromkeys(map(_name, change.abilities)))
        case changes.LoseAbilities():
            return "lose", listed(change.keywords) if change.keywords else "all abilities"
        case changes.BecomeCopy():
            return "become", "a copy"
    return "take", "on new characteristics"


def _name(ability: object) -> str:
    return ability.name if isinstance(ability, Keyword) else "an ability"
