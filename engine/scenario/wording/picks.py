"""What a permanent picked as it entered, told in a word that only its text explains: "Pithing Needle on Wasteland"."""

from engine.model.choices import Name
from engine.model.filters import AttachedTo, InZone
from engine.model.node import walk
from engine.model.references import DOER, Pronoun, Some, Target, is_player
from engine.model.replacements import EnterAsCopy
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone
from engine.scenario import descriptions as said
from engine.scenario.descriptions import card_in
from engine.scenario.language import phrase
from engine.scenario.likeness import is_permanent, takes_only_one, types_of
from engine.scenario.resolvers.aims import text_in
from engine.scenario.statements import Has
from engine.scenario.suiting import can_exile, only_exiles
from engine.scenario.wording.backstories import aimed_as_it_entered
from engine.scenario.wording.particulars import Tests, described, is_attachment
from engine.scenario.wording.states import Told

_WORDS = {
    "copy": ("choosing", "having targeted", "having copied", "having chosen", "of", "as"),
    "name": ("choosing", "targeting", "having chosen", "on", "for"),
    "exile": ("having targeted", "having exiled", "after exiling"),
    "imprint": ("choosing", "having exiled", "after exiling", "with"),
    "enchant": ("having targeted",),
    "aim": ("having targeted",),
}


def _way(card: Filter) -> str | None:
    if not (named := card_in(card)) or not is_permanent(card):
        return None
    nodes = list(walk(named.traits.abilities))
    if any(isinstance(it, EnterAsCopy) for it in nodes):
        return "copy"
    if any(isinstance(it, Name) and it.sort == "card name" for it in nodes):
        return "name"
    if only_exiles(card) and takes_only_one(named.traits):
        return "exile"
    if only_exiles(card) and InZone(Zone.HAND) in nodes and not any(isinstance(it, Target) for it in nodes):
        return "imprint" if "artifact" in named.traits.types else None
    return "enchant" if "aura" in types_of(card) else "aim"


def _tests(way: str, pick: Ref) -> Tests | None:
    named = card_in(getattr(pick, "filter", Filter()))
    if way == "name":
        return (said.Chose(named.traits.name),) if named else None
    return ({"copy": said.Copying, "enchant": AttachedTo}.get(way, said.Exiling)(pick),)


def _having_picked(what: Ref, word: str, pick: Ref) -> Told | None:
    way = _way(what.filter) if isinstance(what, Some | Pronoun) and not is_player(pick) else None
    if not way or word not in _WORDS[way] or any(isinstance(it, InZone) for it in walk(pick)):
        return None
    tests = _tests(way, pick)
    told = aimed_as_it_entered(what, pick) if way == "aim" else described(what, tests) if tests else None
    return (Has(DOER, told, Zone.BATTLEFIELD),) if told else None


def _holding(what: Ref, card: Ref) -> Told | None:
    """On a creature, or on what aims at the cards that it exiles, "Giant Growth on it" is a spell that was cast."""
    words = getattr(what, "filter", Filter())
    is_an_imprint = "creature" not in types_of(words) and not any(isinstance(it, Target) for it in walk(text_in(what)))
    is_so = is_an_imprint and can_exile(words) and not (is_attachment(card) or is_player(card))
    told = described(what, (said.Exiling(card),)) if is_so else None
    return (Has(DOER, told, Zone.BATTLEFIELD),) if told else None


_ANY_WORD = "|".join(dict.fromkeys(word for words in _WORDS.values() for word in words))

phrase("belonging", f"{{object}} [,] <{_ANY_WORD}> {{object}}", _having_picked, cost=-2)
phrase("belonging", "{object} with {object} (on|in|inside) it", _holding, cost=-4)
phrase("nominal", "x = {number} {card}", lambda x, card: card.that(said.CastFor(x)), cost=2)
phrase(
    "move",
    "control {object} [,] targeting {object}",  # What one "has" targeting something may still be on the stack.
    lambda what, pick: _having_picked(what, "having targeted", pick),
    cost=-4,
)
