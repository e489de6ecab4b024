"""The Ruling that says why there is none."""

from collections.abc import Sequence
from textwrap import shorten

from engine.game.stops import CannotRead, NotSimulated
from engine.game.trace import listed
from engine.model.card import Mention
from engine.ruling.ruling import Ambiguity, Ruling, Unread
from engine.scenario.meanings import NotUnderstood
from engine.scenario.scenario import Scenario
from engine.scenario.writing.reading import write

_LONGEST_QUOTATION = 120


def not_understood(text: str, failure: NotUnderstood, mentions: Sequence[Mention]) -> Ruling:
    unread = [
        Unread(words=text[stopped:end], line=text[start:end], start=stopped - start, end=end - start)
        for start, stopped, end in failure.gaps
    ]
    ambiguities = [
        Ambiguity(
            typed=text[it.start : it.end],
            start=it.start,
            end=it.end,
            candidates=[card.name for card, _ in it.candidates],
        )
        for it in mentions
        if it.certain and len(it.candidates) > 1
    ]
    verdict = f'I could not read "{shorten(unread[0].words, _LONGEST_QUOTATION, placeholder="…")}".'
    if ambiguities:
        verdict = f'"{ambiguities[0].typed}" could be {listed(ambiguities[0].candidates[:5], "or")}. Which do you mean?'
    return Ruling(status="unclear", verdict=verdict, unread=unread, ambiguities=ambiguities)


def two_readings(one: Scenario, other: Scenario) -> Ruling:
    """The first sentence in which they differ is put to the player, where both can be written."""
    mine, theirs = ((write(it) or "").splitlines() for it in (one, other))
    pair = [
        next((line for line in these if line not in those), None) for these, those in ((mine, theirs), (theirs, mine))
    ]
    advice = "Name the cards and players instead of using pronouns."
    if all(pair):
        advice = 'Say which you mean: "{}" or "{}"'.format(*pair)
    return Ruling(status="unclear", verdict=f"That can be read in more than one way, and the answers differ. {advice}")


def not_simulated(stop: NotSimulated) -> Ruling:
    ruling = Ruling(status="not_simulated", verdict=str(stop))
    if isinstance(stop, CannotRead):
        line, start = stop.unread.line, stop.unread.start
        ruling.unread = [Unread(words=line[start:], line=line, start=start, end=len(line), card=stop.card)]
    return ruling
