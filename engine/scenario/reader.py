"""Reading a player's text. Where the words allow several readings, all are kept, and must come to one ruling."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import product
from typing import Any, NamedTuple

from engine.model.card import Mention
from engine.model.node import Node, substitute, walk
from engine.model.references import DOER, Pronoun, Some, You
from engine.model.replay import every_way
from engine.model.terms import Ability, Filter, Ref
from engine.scenario.asking import with_a_question
from engine.scenario.canonical import fingerprint
from engine.scenario.company import Unresolved
from engine.scenario.descriptions import BackFace, Called, Does, IsCard, card_in
from engine.scenario.developments import OnTurn
from engine.scenario.discourse import Discourse, is_bare, together
from engine.scenario.disputes import side_asked_after
from engine.scenario.facts import Earlier
from engine.scenario.language import load_players_language
from engine.scenario.likeness import types_of
from engine.scenario.meanings import asks, meanings_of
from engine.scenario.parsing import Told
from engine.scenario.plans import with_plans_put_off
from engine.scenario.presupposing import with_its_occasion
from engine.scenario.questions import Can, WhatHappens
from engine.scenario.referring import resolved_all
from engine.scenario.repeating import with_repeats_spelt_out
from engine.scenario.rereadings import with_one_declaration
from engine.scenario.roles import aims_twice, miscasting
from engine.scenario.scenario import ASKER, Entity, Question, Scenario
from engine.scenario.sentences import Sentence, sentences_of
from engine.scenario.statements import Action, Fact, InResponse, Play, Timing, Wish
from engine.scenario.tenses import is_in_the_present
from engine.scenario.threats import insist_on_what_is_cast
from engine.scenario.word_order import as_said

MOST_READINGS = 12
_MOST_ATTEMPTS, _FEWEST_ATTEMPTS = 96, 8
_MOST_WORK = _MOST_ATTEMPTS * 12**2
"""An attempt costs about the square of its number of statements, so a long story gets fewer."""
_POINTS_BACK = re.compile(r"(?i)\b(its?|they|he|she|him|her|his|that)\b")
_PERSONAL = frozenset("i me my mine myself you your yours yourself we us our".split())
_OF_ARRIVING = re.compile(r" (enters?|comes? (in|into|onto)|resolves?|costs?|triggers?) ")
_TOO_MANY = "That can be read in too many ways. Name the cards and players instead of using pronouns."


class _Reading(NamedTuple):
    scenario: Scenario
    strain: int
    is_awkward: bool


def read(text: str, mentions: Sequence[Mention]) -> list[Scenario]:
    """Raises NotUnderstood or Unresolved."""
    load_players_language()
    sentences, parses = meanings_of(sentences_of(text, mentions))
    readings = _likeliest(parses, sentences, looks_far=False)
    if any(reading.is_awkward for reading in readings):
        with suppress(Unresolved):
            readings = _likeliest(parses, sentences, looks_far=True)
    scenarios = list(dict.fromkeys(reading.scenario for reading in readings))
    if len(scenarios) > 1:
        scenarios = list({fingerprint(scenario): scenario for scenario in scenarios}.values())
    if len(scenarios) > MOST_READINGS:
        raise Unresolved(_TOO_MANY)
    return _as_one(scenarios)


def _as_one(scenarios: list[Scenario]) -> list[Scenario]:
    """Where "What happens to it?" may be asked of several things, it is answered of them all."""
    stories: dict[Scenario, list[Ref]] = {}
    for scenario in scenarios:
        *story, last = scenario.statements
        if not isinstance(last, WhatHappens) or not isinstance(last.what, Entity):
            return scenarios
        stories.setdefault(scenario.but(statements=tuple(story)), []).append(last.what)
    return [it.but(statements=(*it.statements, WhatHappens(together(asked)))) for it, asked in stories.items()]


def rivals(text: str, mentions: Sequence[Mention], scenarios: list[Scenario]) -> list[Scenario]:
    """The readings that tell the same story as these, and take the question's "it" for something less likely."""
    if not _POINTS_BACK.search(text):
        return []
    stories = {scenario.story for scenario in scenarios}
    with suppress(Unresolved):
        sentences, parses = meanings_of(sentences_of(text, mentions))
        found = (it.scenario for it in _likeliest(parses, sentences, looks_far=True, leeway=1))
        return [it for it in dict.fromkeys(found) if it not in scenarios and it.story in stories][:MOST_READINGS]
    return []


def _likeliest(parses: list[list[Told]], sentences: list[Sentence], looks_far: bool, leeway: int = 0) -> list[_Reading]:
    results: list[_Reading | Unresolved] = [Unresolved("Describe a situation, and ask a question about it.")]
    for meanings in product(*parses) if parses else ():
        most = min(_MOST_ATTEMPTS, max(_FEWEST_ATTEMPTS, _MOST_WORK // (sum(map(len, meanings)) ** 2 or 1)))
        for result in every_way(partial(_attempt, meanings, sentences, looks_far)):
            results.append(result)
            if len(results) > most:
                raise Unresolved(_TOO_MANY)
    readings = [it for it in results if isinstance(it, _Reading)]
    if not readings:
        raise next(it for it in reversed(results) if isinstance(it, Unresolved))
    least = min(reading.strain for reading in readings)
    return [reading for reading in readings if reading.strain <= least + leeway]


def _attempt(
    meanings: tuple[Told, ...], sentences: list[Sentence], looks_far: bool, settle: Any
) -> _Reading | Unresolved:
    nodes = list(walk(meanings, (Ability, Does)))
    names = [it.name if isinstance(it, Called) else ASKER for it in nodes if isinstance(it, Called | You)]
    is_impersonal = set(names) > {ASKER} and _PERSONAL.isdisjoint(token.word for token in sentences[0].whole_text)
    discourse = Discourse([it for it in dict.fromkeys(names) if not (is_impersonal and it == ASKER)], settle, looks_far)
    discourse.is_impersonal = is_impersonal
    try:
        _refuse_namesakes(names, nodes)
        statements = _resolved(_with_the_back_named(with_repeats_spelt_out(meanings), nodes), sentences, discourse)
        statements = with_a_question(_in_order_of_time(statements), side_asked_after(sentences))
        statements = with_one_declaration(with_its_occasion(statements, discourse))
        discourse.fill_the_table()
        _insist_on_the_topics(discourse)
        insist_on_what_is_cast(statements, sentences, discourse)
    except Unresolved as failure:
        return failure
    misfit = miscasting(statements, discourse)
    scenario = Scenario(tuple(discourse.players), tuple(discourse.items), statements)
    return _Reading(scenario, discourse.strain + misfit + aims_twice(statements), discourse.is_awkward or misfit > 0)


def _refuse_namesakes(players: list[str], nodes: list[Node]) -> None:
    """One word is not both a card and a player."""
    for card in (it for it in nodes if isinstance(it, IsCard)):
        if (name := card.card.faces[card.face].name) in players:
            raise Unresolved(f"I can't read what is said of {name}.")


def _resolved(meanings: tuple[Told, ...], sentences: list[Sentence], discourse: Discourse) -> Told:
    """What is told after the last question belongs before it."""
    last = max((at for at, meaning in enumerate(meanings) if asks(meaning)), default=len(meanings))
    meanings = (*meanings[: last + 1], *_as_definite(meanings[last + 1 :], meanings[: last + 1]))
    parts: list[Told] = []
    for at, (meaning, sentence) in enumerate(zip(meanings, sentences, strict=True)):
        _refuse_a_late_first_turn(meaning, discourse)
        discourse.sentence += 1
        discourse.ahead = _named_first(_last_question(meaning) or meaning)
        discourse.ahead = discourse.ahead or _named_first(meaning) * (not discourse.items)
        discourse.named |= {it: discourse.sentence for it in walk(meaning, Ability) if isinstance(it, IsCard)}
        meaning = meaning if discourse.items else _with_the_play_named(meaning)
        discourse.is_passive = " blocked by " in sentence.spelt(sentence.tokens)
        discourse.is_of_arriving = bool(_OF_ARRIVING.search(sentence.spelt(sentence.tokens)))
        discourse.asks_first = sentence.supposes_last
        discourse.afterthoughts = _named_first(sum(meanings[max(at, last) + 1 :], ()))
        touched, has_begun = discourse.touched.copy(), discourse.has_begun
        parts.append(resolved_all(_with_facts_claimed(as_said(meaning, sentence, discourse)), discourse))
        discourse.is_in_the_present |= not sentence.asks and is_in_the_present([it.word for it in sentence.tokens])
        if at == last:
            discourse.touched, discourse.has_begun = touched, has_begun
    parts[last:] = [_with_afterthoughts(parts[last], sum(parts[last + 1 :], ()), discourse)] if parts[last:] else []
    return sum(with_plans_put_off(parts, sentences), ())


def _refuse_a_late_first_turn(told: Told, discourse: Discourse) -> None:
    """After a spell that is not said to be cast on any turn, "on turn one" may go back in time."""
    is_first = any(isinstance(it, OnTurn) and it.number == 1 for it in told[:1])
    spells = (it for it in discourse.played if "land" not in types_of(discourse.items[it.number].description))
    if is_first and any(spells) and not any(isinstance(it, OnTurn) for it in discourse.story):
        raise Unresolved("Tell what happened in the order in which it happened.")


def _with_facts_claimed(told: Told) -> Told:
    """In "Can they pay with 2 mana?", the mana is that of the player who acts."""
    doers = (who for it in walk(told, Filter) if (who := getattr(it, "who", None)) and isinstance(it, Action | Can))
    who = next((it for it in doers if it != DOER), None)
    return tuple(substitute(it, DOER, who) if who and isinstance(it, Fact) else it for it in told)


def _with_the_play_named(told: Told) -> Told:
    """In "Can I tap Sol Ring the turn I cast it?", the casting comes first, before there is any "it"."""
    things = [it for it in walk(told, Filter) if isinstance(it, Pronoun | Some) and it.filter.noun != "player"]
    named = {it for it in things if not is_bare(it.filter)}
    it_first = [it for it in things[:1] if isinstance(it, Pronoun) and it not in named]
    plays = [it for it in walk(told, Filter) if isinstance(it, Play) and it.what in it_first]
    if len(named) != 1 or len(plays) != 1 or not isinstance(card := named.pop(), Pronoun) or not card_in(card.filter):
        return told
    return substitute(told, plays[0], plays[0].but(what=card))


def _as_definite(afterthoughts: tuple[Told, ...], before: tuple[Told, ...]) -> tuple[Told, ...]:
    """In "Can I target his creature? He has a Hill Giant", the Giant may have been spoken of already."""
    for ref in walk(afterthoughts, Filter):
        if isinstance(ref, Some) and ref.most == 1 and (card := card_in(ref.filter)) and card not in walk(before):
            afterthoughts = substitute(afterthoughts, ref, Pronoun(ref.filter))
    return afterthoughts


def _last_question(told: Told) -> Told:
    return tuple(it for it in told if asks((it,)))[-1:]


def _with_afterthoughts(asked: Told, told: Told, discourse: Discourse) -> Told:
    """Unless it is a response, nothing shows whether a deed comes before or after what the question supposes."""
    if not any(isinstance(it, Action | Wish) for it in told):
        return asked + told
    end = next(at for at, it in enumerate(asked) if isinstance(it, Question))
    while end and isinstance(asked[end - 1], Timing):
        end -= 1
    at = end if isinstance(told[0], InResponse | Wish) else discourse.settle(sorted({0, end}))
    return asked[:at] + told + asked[at:]


def _named_first(told: Told) -> list[Pronoun]:
    nodes = walk(told, Filter)
    return list(
        dict.fromkeys(
            it for it in nodes if isinstance(it, Pronoun) and it.filter.noun != "player" and not is_bare(it.filter)
        )
    )


def _with_the_back_named(meanings: tuple[Told, ...], nodes: list[Node]) -> tuple[Told, ...]:
    if BackFace() not in nodes:
        return meanings
    cards = {it.card for it in nodes if isinstance(it, IsCard) and it.card.layout in ("transform", "modal_dfc")}
    if len(cards) != 1:
        raise Unresolved("I can't tell whose back face that is.")
    return substitute(meanings, BackFace(), IsCard(cards.pop(), 1))


def _in_order_of_time(statements: Told) -> Told:
    earlier = [told for it in statements if isinstance(it, Earlier) for told in it.statements]
    return (*earlier, *(it for it in statements if not isinstance(it, Earlier)))


def _insist_on_the_topics(discourse: Discourse) -> None:
    """A card that small talk names may matter, so the rest must say where it is."""
    for topic in discourse.topics:
        if not discourse.fitting(topic.filter) and (named := card_in(topic.filter)):
            raise Unresolved(f"Say where {named.traits.name} is, and what is done with it.")
