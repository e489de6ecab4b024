"""From a player's text to a Ruling."""

from engine.game.stops import NotSimulated
from engine.model.card import CardSource
from engine.model.memos import forget_memos
from engine.model.node import walk
from engine.ruling.conclusions import Cite, conclusion
from engine.ruling.declines import not_simulated, not_understood
from engine.ruling.echo import echo
from engine.ruling.relevance import lines_of
from engine.ruling.rewording import rewording
from engine.ruling.ruling import Ruling
from engine.scenario.canonical import fingerprint
from engine.scenario.company import Unresolved
from engine.scenario.descriptions import IsCard
from engine.scenario.meanings import NotUnderstood, corrections
from engine.scenario.reader import read, rivals


def rule_on(text: str, cards: CardSource, cite: Cite) -> Ruling:
    try:
        return _ruling(text, cards, cite)
    finally:
        forget_memos()


def _ruling(text: str, cards: CardSource, cite: Cite) -> Ruling:
    mentions = cards.mentions(text)
    try:
        scenarios = read(text, mentions)
    except NotUnderstood as failure:
        declined = not_understood(text, failure, mentions)
        declined.suggestion = rewording(text, failure.gaps, cards)
        return declined
    except Unresolved as failure:
        return Ruling(status="unclear", verdict=str(failure))
    try:
        lines = lines_of(scenarios, lambda: rivals(text, mentions, scenarios))
        ruling, scenario = conclusion(lines, cite), lines[0].director.scenario
    except NotSimulated as stop:
        ruling, scenario = not_simulated(stop), scenarios[0]
    ruling.situation = fingerprint(scenario)
    ruling.reading = echo(scenario, ruling.situation, text, cards)
    ruling.cards = list(dict.fromkeys(node.card.name for node in walk(scenario) if isinstance(node, IsCard)))
    ruling.notes += [
        f'I read "{text[it.start : it.end]}" as {it.candidates[0][0].name}.'
        for it in mentions
        if it.misspelt and it.candidates[0][0].name in ruling.cards
    ]
    ruling.notes += [f'I read "{slip}" as "{word}".' for slip, word in corrections(text, mentions)]
    return ruling
