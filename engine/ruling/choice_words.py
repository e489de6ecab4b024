"""Open choices, unknowns and defaults, in words."""

from typing import Any

from engine.game.mana import LIFE_FOR_MANA
from engine.game.objects import GameObject
from engine.game.trace import capitalised, counted, how_often, listed
from engine.model.effects.life import PayLife
from engine.model.effects.mana import PayMana
from engine.model.effects.modes import Menu
from engine.model.effects.permanents import Tap, Untap
from engine.model.effects.zones import Destination, Discard, Draw, Move, Sacrifice
from engine.model.english import there_is
from engine.model.mana import write_mana
from engine.model.node import Node, walk
from engine.model.terms import Effect
from engine.model.types import SUBTYPES, SUPERTYPES
from engine.model.zones import Zone
from engine.ruling.wishes import Turning

_BY_CHANCE = {"pick": "what is picked at random", "top card": "the random order"}
_VERBS: dict[type, str] = {it: it.__name__.lower() for it in (Discard, Sacrifice, Tap, Untap)}


def chooser_words(turning: Turning) -> str | None:
    """Who or what settles it. None for a fact that the question should have stated, whose options are only samples."""
    choice = turning.choice
    if choice.who:
        return choice.who.name
    return {"earlier": "timestamps", "number of flips won": "chance"}.get(choice.topic)


def question_words(turning: Turning) -> str:
    """What an answer depends on."""
    choice = turning.choice
    if (who := choice.who) is None:
        return unknown_words(turning)
    match choice.topic:
        case "may" | "pay" | "command zone" | "find" | "search library":
            return f"whether {who.does('choose')} {option_words(turning._replace(taken=True))}"
        case "target":
            return f"what {who.does('target')} with {choice.source}"
        case "replacement":
            return f"which replacement effect {who.does('choose')} to apply first"
        case "order":
            return f"the order in which {who.does('put')} the triggers on the stack"
        case "pick" if _is_of_legends(turning):
            return f"which {choice.source and choice.source.traits.name} {who.does('keep')} under the legend rule"
        case "assign":
            return f"how {who.does('assign')} the combat damage"
        case "mode" | "x":
            return f"{'the mode' if choice.topic == 'mode' else 'the X'} that {who.does('choose')} for {choice.source}"
    return f"what {who.does('choose')}{f' for {choice.source}' if choice.source else ''}"


def _on_offer(turning: Turning) -> list[Any]:
    return [it for way in turning.choice.options for it in (way if isinstance(way, tuple) else (way,))]


def _is_of_legends(turning: Turning) -> bool:
    source = turning.choice.source
    offered = _on_offer(turning)
    legends = {
        it.traits.name if isinstance(it, GameObject) and "legendary" in it.traits.types else "" for it in offered
    }
    return source in offered and len(legends) == 1 and "" not in legends


def option_words(turning: Turning) -> str:
    choice, taken = turning
    source = choice.source or "it"
    match choice.topic:
        case "earlier":
            return f"{taken} came first"
        case "number of flips won":
            return f"{counted(taken, 'flip') if taken else 'no flip'} won"
        case "mode" if choice.source and (places := _places(taken, choice.source)):
            return f"mode{'s' * bool(places[1:])} {listed(places)} of {source}"
        case "may" | "pay" | "command zone":
            verb = {"may": f"do what {source} allows", "pay": f"pay for {source}"}.get(choice.topic)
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
        case "face" if choice.source and choice.source.card:
            return str(choice.source.card.faces[taken].name)
        case "pick" if _is_of_legends(turning):
            return f"to keep {_plain(taken, turning)}"
        case "option" if deed := _deed_words(taken):
            return f"to {deed} for {source}"
        case "place":
            return f"to put {source} {taken}"
        case "payments":
            return f"to pay the further cost of {source} {how_often(taken)}"
        case "band":
            return f"a band of {listed(taken)}" if taken else "not to form a band"
        case topic if topic == LIFE_FOR_MANA:
            return f"to pay {'life' if taken else 'mana'} for the Phyrexian symbol of {source}"
        case "cost":
            return f"to pay the {taken} cost of {source}" if taken else f"to pay just the usual cost of {source}"
    return _plain(taken, turning)


def _deed_words(effect: object) -> str | None:
    match effect:
        case PayLife(int(life)):
            return f"pay {life} life"
        case PayMana(mana, 1):
            return f"pay {write_mana(mana)}"
        case Draw(int(cards)):
            return f"draw {counted(cards, 'card')}"
        case Move(to=Destination(Zone.EXILE)):
            return "exile it"
        case Move(to=Destination(zone)):
            return f"put it {'onto' if zone is Zone.BATTLEFIELD else 'into'} the {zone}"
    return _VERBS.get(type(effect))


def _places(modes: tuple[Effect, ...], item: GameObject) -> list[int]:
    menus = (it.modes for it in walk(item.ability or item.base.abilities) if isinstance(it, Menu))
    return next(([menu.index(it) + 1 for it in modes] for menu in menus if {*modes} <= {*menu}), [])


def _plain(taken: Any, turning: Turning) -> str:
    parts = taken if isinstance(taken, tuple) else (taken,)
    if any(isinstance(part, Node) or part is None for part in parts):
        return f"option {list(turning.choice.options).index(taken) + 1} of {turning.choice.source}"
    return listed(_told_apart(it, turning) for it in parts)


def _told_apart(option: object, turning: Turning) -> object:
    """A copy has the name of what it copies, and a legend that of its twin, which are among the other options."""
    if isinstance(option, GameObject) and option.token and "token" not in str(option).lower():
        return f"the {str(option).removeprefix('the ')} token"
    if not isinstance(option, GameObject) or not option.card:
        return capitalised(option) if isinstance(option, str) and option in SUBTYPES else option
    if option.base not in option.card.faces:
        return f"{option.card.faces[0].name}, as {option}"
    offered = _on_offer(turning)
    stamps = {it.timestamp for it in offered if isinstance(it, GameObject) and it.card is option.card and not it.token}
    return f"the {'older' if option.timestamp == min(stamps) else 'newer'} {option}" if len(stamps) == 2 else option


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
        case "size":
            return f"the power and toughness of {about}"
        case "host":
            return f"what {about} is attached to"
        case "newest":
            return f"which of {about} came last"
        case fact if fact.startswith("number of other cards in "):
            whose = "your" if about == "you" else f"{about}'s"
            return f"how many cards are in {whose} {fact.split()[-1]}"
        case "number of flips won":
            return f"how the coin falls for {choice.source}"
        case "is there":
            return f"whether {there_is(about)}"
        case fact if fact.endswith(" that turns up"):
            return f"the {fact}"
        case outcome if about == "chance":
            return f"{_BY_CHANCE.get(outcome, f'the {outcome}')} for {choice.source}"
        case fact if fact.startswith(("is ", "has ")):
            return f"whether {about} {_fact_words(fact)}"
    return f"the {choice.topic} of {about}"


def goes_without_saying(turning: Turning) -> bool:
    """Nobody who speaks of an instant or a creature needs telling that it is not an Aura."""
    choice = turning.choice
    return choice.topic == "is of type aura" and "enchantment" not in choice.about


def _fact_words(fact: str) -> str:
    word = fact.removeprefix("is of type ")
    if word == fact:
        return fact
    return f"is {word if word in SUPERTYPES else counted(1, word.title() if word in SUBTYPES else word)}"


def assumption_words(turning: Turning) -> str:
    choice, who = turning.choice, turning.choice.who
    if who is None and not choice.topic.startswith("is "):
        return capitalised(f"{unknown_words(turning)}: {_plain(turning.taken, turning)}.")
    if who is None:
        return capitalised(f"{choice.about} {_fact_words(choice.topic).replace('is ', 'is not ', 1)}.")
    return capitalised(f"{who.does('choose')} {option_words(turning)}.")
