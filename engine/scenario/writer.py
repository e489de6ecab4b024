"""A Scenario in plain sentences, for the player to check."""

from engine.model.filters import HasColor, HasType, Quality
from engine.model.terms import Filter
from engine.scenario.descriptions import Does, Sized, card_in
from engine.scenario.scenario import Scenario


def name_of(description: Filter) -> str:
    """What an item is called in the steps."""
    if named := card_in(description):
        return named.traits.name
    words = []
    for test in description.tests:
        match test:
            case Sized():
                words.insert(0, f"{test.power}/{test.toughness}")
            case HasColor():
                words.append(test.color)
            case HasType() if test.word != "creature" or not any(isinstance(it, Sized) for it in description.tests):
                words.append(test.word)
            case Does() | Quality(name="token" | "commander"):
                words.append(test.name)
    return "the " + " ".join(words or [description.noun])


def write(scenario: Scenario) -> str:
    return ""
