"""Why an object does not fit a description, in words."""

from engine.game.context import Context
from engine.game.meanings import fits
from engine.game.objects import GameObject, Thing
from engine.game.trace import counted
from engine.model.amounts import Stat
from engine.model.conditions import Compare
from engine.model.filters import ControlledBy, HasColor, HasKeyword, HasType, Lacks, OwnedBy, Quality, Satisfies
from engine.model.references import CANDIDATE
from engine.model.terms import Filter, Test
from engine.model.types import CARD_TYPES, SUPERTYPES

_STATES = ("attacking", "blocking", "blocked", "colorless", "monocolored", "multicolored", "tapped", "untapped")
_MEASURES = ("mana value", "power", "toughness")


def misfit(description: Filter, thing: Thing, context: Context) -> str:
    """The end of a sentence, such as ": its mana value is 6". It is empty where the fault is not so simply put."""
    if not isinstance(thing, GameObject) or not fits(description.but(tests=()), thing, context):
        return ""
    failed = next((it for it in description.tests if not fits(description.but(tests=(it,)), thing, context)), None)
    fault = _fault(failed, thing) if failed else ""
    return f": {fault}" if fault else ""


def _fault(test: Test, found: GameObject) -> str:
    match test:
        case ControlledBy():
            return f"it is controlled by {found.controller}"
        case OwnedBy():
            return f"it is owned by {found.owner}"
        case HasKeyword(name=name):
            return f"it does not have {name}"
        case Lacks(test=HasKeyword(name=name)):
            return f"it has {name}"
        case Lacks(test=unwanted) if words := _being(unwanted):
            return f"it is {words}"
        case Satisfies(condition=Compare(left=Stat(name=name, of=of))) if of == CANDIDATE and name in _MEASURES:
            return f"its {name} is {getattr(found, name.replace(' ', '_'))}"
    return f"it is not {words}" if (words := _being(test)) else ""


def _being(test: Test) -> str:
    match test:
        case HasType(word=word):
            return word if word in SUPERTYPES else counted(1, word if word in CARD_TYPES else word.title())
        case HasColor(color=color):
            return color
        case Quality(name=name) if name in (*_STATES, "token"):
            return name if name in _STATES else counted(1, name)
    return ""
