"""Open choices, unknowns and defaults, in words."""

from typing import Any

from engine.game.trace import capitalised, listed
from engine.model.mana import write_mana
from engine.model.node import Node
from engine.ruling.wishes import Turning

_BY_CHANCE = {"pick": "what is picked at random", "top card": "the random order"}


def option_words(turning: Turning) -> str:
    choice, taken = turning
    source = choice.source or "it"
    match choice.topic:
        case "may" | "pay" | "command zone":
            verb = {"may": f"take up what {source} offers", "pay": f"pay for {source}"}.get(choice.topic)
            return (
                f"{'' if taken else 'not to '}{'to ' if taken else ''}{verb or f'put {source} into the command zone'}"
            )
        case "target":
            return f"to target {listed(taken)} with {source}"
        case "replacement":
            return f"to apply {taken} first"
        case "order":
            return f"to have {taken} resolve first"
        case "assign":
            return f"to assign {listed(f'{amount} damage to {thing}' for thing, amount in taken)}"
        case "find":
            return f"{'to' if taken else 'not to'} find a card with {source}"
        case "search library":
            return f"{'to' if taken else 'not to'} search the library with {source}"
        case "top card":
            return f"to put {listed(taken)} above the others"
        case "pile":
            return f"a pile of {listed(taken)}"
        case "mana":
            return f"to add {write_mana(taken)}"
        case "x":
            return f"X={taken}"
        case "cost":
            return f"to pay the {taken} cost of {source}" if taken else f"to pay just the usual cost of {source}"
    return _plain(taken, turning)


def _plain(taken: Any, turning: Turning) -> str:
    parts = taken if isinstance(taken, tuple) else (taken,)
    if any(isinstance(part, Node) or part is None for part in parts):
        return f"option {list(turning.choice.options).index(taken) + 1} of {turning.choice.source}"
    return listed(parts)


def unknown_words(turning: Turning) -> str:
    """What the question would have to say."""
    choice = turning.choice
    about = choice.about.split(" (")[0]
    match choice.topic:
        case "owner":
            return f"who controls {about}"
        case "whose":
            return "whose turn it is"
        case "earlier":
            return f"which of {about} came first"
        case "which is meant":
            return f"which you mean: {listed(choice.options, 'or')}"
        case "is there":
            return f"whether there is {about}"
        case outcome if about == "chance":
            return f"{_BY_CHANCE.get(outcome, f'the {outcome}')} for {choice.source}"
        case fact if fact.startswith("is "):
            return f"whether {about} {fact}"
    return f"the {choice.topic} of {about}"


def assumption_words(turning: Turning) -> str:
    who = turning.choice.who
    if who is None:
        return capitalised(f"{turning.choice.about} {turning.choice.topic.replace('is ', 'is not ', 1)}.")
    return capitalised(f"{who.does('choose')} {option_words(turning)}.")
