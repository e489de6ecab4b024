"""Telling one mode or option from the others by a word: "the token mode", "choosing counter and draw", "haste"."""

from collections.abc import Sequence

from engine.model.abilities import Keyword
from engine.model.continuous import Change
from engine.model.effects.attainments import Attain
from engine.model.effects.flow import Modal
from engine.model.effects.keyword_actions import Act
from engine.model.effects.life import Damage, GainLife
from engine.model.effects.tokens import Create
from engine.model.effects.zones import Destroy, Discard, Draw, Move, Sacrifice
from engine.model.filters import HasColor, HasType, InZone, Lacks, Quality, Satisfies
from engine.model.node import Node, substitute, walk
from engine.model.replacements import EnterWith, Prevent
from engine.model.terms import Effect
from engine.scenario.descriptions import Does
from engine.scenario.statements import EVERY_MODE
from engine.scenario.told_effects import counterparts

_VERBS = {
    "pump": "boost", "shrink": "boost", "regeneration": "regenerate", "bounce": "hand", "burn": "damage",
    "edict": "sacrifice", "sac": "sacrifice", "counterspell": "counter", "lifegain": "gainlife", "drain": "loselife",
    "tutor": "search", "loot": "discard", "reanimate": "battlefield", "kill": "destroy", "ping": "damage",
    "animate": "settypes", "animation": "settypes", "flicker": "exile", "blink": "exile",
}  # fmt: skip


def speaks_of(word: str, mode: Node) -> bool:
    """By a type, a zone or a keyword that it names, or by its verb."""
    nodes, verb = list(walk(mode, (Lacks, Keyword))), _VERBS.get(word, word)
    nouns = (HasType(word), Quality(word), Lacks(Quality(word.removeprefix("non"))) if word.startswith("non") else None)
    return any(node in nouns or verb in _words_for(node) for node in nodes)


def _words_for(node: Node) -> Sequence[str]:
    match node:
        case Act() | Keyword():
            return [node.name]
        case Move():
            return [node.to.zone]
        case InZone():
            return [node.zone]
        case Create():
            return ["token", *getattr(node.token, "types", ())]
        case Attain():
            return [node.state.lower(), node.state.lower().removesuffix("s")]
        case EnterWith():
            return ["counter"]
    name = type(node).__name__.lower() if isinstance(node, Effect | Change | Prevent) else ""
    return [name, *(part for part in ("damage", "counter", "life", "copy", "mana") if part in name)]


def word_for(effect: Effect) -> str | None:
    """The verb of a plain effect, as `speaks_of` knows it."""
    is_plain = isinstance(effect, Draw | Discard | Sacrifice | Destroy | Move | Create | Damage | GainLife | Act)
    return _words_for(effect)[0] if is_plain else None


def _tests_in(words: object) -> set[Node]:
    return {node for node in walk(words) if isinstance(node, HasType | HasColor | Quality | Satisfies)}


def places_of(wanted: object, printed: Sequence[Node]) -> list[int]:
    """Which of the printed modes a wish could be for."""
    if isinstance(wanted, int):
        return [(wanted - (wanted > 0)) % len(printed)] if 0 < abs(wanted) <= len(printed) else []
    if isinstance(wanted, Does):
        sorts, said = {type(it) for it in walk(wanted.effects) if isinstance(it, Effect)}, _tests_in(wanted.effects)
        alike = [at for at, mode in enumerate(printed) if sorts <= set(map(type, walk(mode)))]
        return [at for at in alike if said <= _tests_in(printed[at])]
    if isinstance(wanted, Effect):
        alike = [at for at, mode in enumerate(printed) if counterparts(wanted, mode)]
        return [at for at in alike if _tests_in(wanted) <= _tests_in(printed[at])] or alike
    return [at for at, mode in enumerate(printed) if wanted == EVERY_MODE or speaks_of(str(wanted), mode)]


def with_only(wanted: Sequence[object], text: tuple[Node, ...]) -> tuple[Node, ...]:
    """A text without the modes that are not taken, if enough are told of for that to be known."""
    menu = next((it for it in walk(text) if isinstance(it, Modal)), None)
    if not menu or not isinstance(menu.least, int) or len(wanted) < max(1, menu.least):
        return text
    places = sorted({at for it in wanted for at in places_of(it, menu.modes)})
    return substitute(text, menu, menu.but(modes=tuple(menu.modes[at] for at in places))) if places else text
