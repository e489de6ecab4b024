"""A question with its follow-ups, each of which is a situation of its own."""

from hashlib import sha256

from engine.game.trace import capitalised
from engine.model.card import CardSource
from engine.ruling.conclusions import Cite
from engine.ruling.ruling import Ruling
from engine.ruling.rulings import rule_on
from engine.scenario.follow_ups import with_follow_ups


def rule_in_parts(text: str, cards: CardSource, cite: Cite) -> Ruling:
    """The steps and the reading are those of the first question."""
    first, follow_ups = with_follow_ups(text, cards)
    ruling = rule_on(first, cards, cite)
    for follow_up in follow_ups if ruling.status == "ruled" else ():
        other = rule_on(follow_up.question, cards, cite) if follow_up.question else None
        if ruling.situation:
            more = other and other.situation or follow_up.words.lower()
            ruling.situation = sha256(f"{ruling.situation} {more}".encode()).hexdigest()
        if other and other.status == "ruled":
            ruling.verdict += f" {capitalised(follow_up.words)}? {other.verdict}"
            ruling.answers += other.answers
            ruling.rules = list(dict.fromkeys([*ruling.rules, *other.rules]))
            ruling.cards = list(dict.fromkeys([*ruling.cards, *other.cards]))
        else:
            ruling.verdict += f' I could not work out "{follow_up.words}", so ask that in full on its own.'
            ruling.answers.append(None)
    return ruling
