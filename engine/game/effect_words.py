"""A continuous effect that has just begun, in words."""

from itertools import groupby
from operator import itemgetter

from engine.game.context import These
from engine.game.copy_effects import Become
from engine.game.objects import GameObject, Thing
from engine.game.pieces import pieces
from engine.game.trace import counted, listed
from engine.model import continuous as changes
from engine.model.abilities import Keyword
from engine.model.characteristics import Traits
from engine.model.continuous import THIS_TURN, Change, Duration
from engine.model.effects.mana import PayMana
from engine.model.filters import HasColor
from engine.model.mana import COLORS, write_mana
from engine.model.terms import Continuous, Filter
from engine.model.types import SUBTYPES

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
            return "get", f"base power and toughness {power}/{toughness}"
        case changes.SwitchSize():
            return "swap", "power and toughness"
        case changes.SetController(who=These(things=(who,))):
            return "come", f"under {getattr(who, 'possessive', who)} control"
        case changes.SetTypes() if len(change.types) > _MOST_TYPES:
            return "become", "a creature of every type" if "creature" in change.types else "every creature type"
        case changes.SetTypes():
            return f"{'also ' * change.keep}become", counted(1, _types(change.types))
        case changes.RemoveTypes() if len(change.types) > _MOST_TYPES:
            return "lose", "all creature types"
        case changes.RemoveTypes():
            return "stop", f"being {counted(1, listed((_types((it,)) for it in change.types), 'or'))}"
        case changes.SetColors():
            return f"{'also ' * change.keep}become", listed(change.colors) if change.colors else "colorless"
        case changes.Grant():
            return "gain", listed(dict.fromkeys(map(_name, change.abilities)))
        case changes.LoseAbilities():
            return "lose", listed(change.keywords) if change.keywords else "all abilities"
        case Become(Traits(name=name)):
            return "become", f"a copy of {name}" if name else "a copy"
    return "take", "on new characteristics"


def _types(words: tuple[str, ...]) -> str:
    return " ".join(word.title() if word in SUBTYPES else word for word in words)


def _name(ability: object) -> str:
    return keyword_words(ability) if isinstance(ability, Keyword) else "an ability"


def keyword_words(keyword: Keyword) -> str:
    """With what follows its name, where that is a number, a mana cost or the one quality that it guards against."""
    match keyword.detail:
        case int(number):
            return f"{keyword.name} {number}"
        case PayMana(mana, 1):
            return f"{keyword.name} {write_mana(mana)}"
        case Filter(_, (HasColor(color),)) if color in COLORS.values() and keyword.name in ("protection", "hexproof"):
            return f"{keyword.name} from {color}"
    return keyword.name
