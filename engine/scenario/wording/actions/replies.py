"""What a player responds "with": a spell, or the ability of a card that could not be cast just then."""

from engine.model.abilities import Activated, Keyword
from engine.model.effects.mana import AddMana
from engine.model.node import walk
from engine.model.references import Pronoun
from engine.model.terms import Filter, Ref
from engine.scenario.discourse import is_bare
from engine.scenario.language import phrase
from engine.scenario.likeness import is_permanent
from engine.scenario.resolvers.aims import text_in
from engine.scenario.statements import InResponse, Play, Use
from engine.scenario.wording.actions import Told

_OF_AN_ABILITY = {"target", "x", "mode", "pick"}


def _in_reply(to: Ref | None, move: Told) -> Told:
    play = move[0]
    if isinstance(play, Play) and {it.topic for it in play.wishes} <= _OF_AN_ABILITY and _may_be_activated(play.what):
        move = (Use(play.who, play.what, play.wishes), *move[1:])
    return (InResponse(to), *move)


def _may_be_activated(card: Ref) -> bool:
    words, text = getattr(card, "filter", Filter()), text_in(card)
    if isinstance(card, Pronoun) and is_bare(words):
        return True
    has_flash = any(isinstance(it, Keyword) and it.name == "flash" for it in text)
    has_one = any(isinstance(it, Activated) and not isinstance(it.effect, AddMana) for it in walk(text))
    return has_one and is_permanent(words) and not has_flash


phrase("move", "(respond|react) [to (this|that)] with {casting}", lambda move: _in_reply(None, move))
phrase("move", "(respond|react) to {object} with {casting}", _in_reply)
