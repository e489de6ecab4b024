"""When two rulings are the same for a judge's review."""

import hashlib
import json
from collections.abc import Iterable

from engine.model.card import Card
from engine.ruling.ruling import Ruling

# Players' names may appear in these, and a review holds whatever the players are called.
_NAMES = {"stack": True, "seats": {"__all__": {"name": True, "permanents": {"__all__": {"note", "attached_to"}}}}}


def fingerprint(question: str, ruling: Ruling, cards: Iterable[Card]) -> str:
    """Equal for the same situation, card text and outcome. A question that was not read stands for itself."""
    situation = ruling.situation or " ".join(question.casefold().split())
    outcome = (
        ruling.status,
        ruling.answer,
        ruling.answers,
        [branch.answer for branch in ruling.branches],
        ruling.after and ruling.after.model_dump(exclude=_NAMES, exclude_defaults=True),  # type: ignore[arg-type]
    )
    printed = sorted(
        json.dumps([f.name, f.mana_cost, f.type_line, f.text, f.power, f.toughness, f.loyalty, f.defense])
        for card in cards
        for f in card.faces
    )
    return hashlib.sha256(json.dumps([situation, outcome, printed], sort_keys=True).encode()).hexdigest()
