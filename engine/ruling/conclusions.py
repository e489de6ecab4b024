"""From the lines of play to a Ruling: what they agree on, or where they part."""

import re
from collections.abc import Callable

from engine.game.objects import objects_among
from engine.game.stops import Illegal
from engine.game.trace import Note, capitalised, with_pronouns
from engine.model.citation import Citation
from engine.model.events import Kind
from engine.model.node import walk
from engine.model.references import Both
from engine.model.rules import Rule
from engine.ruling.answer import Answer
from engine.ruling.boards import board_of
from engine.ruling.choice_words import (
    assumption_words,
    chooser_words,
    goes_without_saying,
    question_words,
    unknown_words,
)
from engine.ruling.declines import two_readings
from engine.ruling.explanation import layer_note, layer_rows, result_of, telling_rows
from engine.ruling.explorer import Line
from engine.ruling.fluency import in_common
from engine.ruling.partings import least_meddling_first, outcomes_of, parting, possible_answers
from engine.ruling.remarks import remarks
from engine.ruling.ruling import Branch, LayerRow, Ruling, Step
from engine.ruling.steps import deciding_rules, steps_that_matter
from engine.ruling.verdict import verdict_of
from engine.scenario.questions import WhatHappens
from engine.scenario.scenario import Scenario
from engine.scenario.statements import Action, Wish

Cite = Callable[[Citation], str]

_WHY = {
    Rule.TIMESTAMP: "timestamp order",
    Rule.DEPENDENCY: "another effect depends on it",
    Rule.DEPENDENCY_LOOP: "a dependency loop, so timestamp order",
    Rule.DEFINING_ABILITY: "a characteristic-defining ability goes first",
    Rule.KEEPS_APPLYING: "it began to apply in an earlier layer",
}
_CHOSEN_BY_RULE = {"replacement": Rule.REPLACEMENT_ORDER, "order": Rule.TRIGGER_ORDER, "earlier": Rule.TIMESTAMP}
_OUR_OWN_AIM = re.compile(r"((?P<who>\w+) (?:casts?|activates?) [^.]*), targeting (?P<aim>[^.]*)\.$")
"""A target that was picked only to show that a play can be made."""
_MISFITS = {Rule.LEGAL_TARGET, Rule.CHOOSE_TARGETS, Rule.DECLARE_ATTACKERS, Rule.DECLARE_BLOCKERS}


def conclusion(lines: list[Line], cite: Cite) -> Ruling:
    if lines[0].failure:
        return _refusal(lines, cite)
    first, *_ = lines = least_meddling_first(lines)
    if all(line.outcome == first.outcome for line in lines) or len(set(map(_as_said, lines))) == 1:
        return _ruled(first, first.answers, cite)
    readings: dict[Scenario, list[Line]] = {}
    for line in lines:
        readings.setdefault(line.director.scenario, []).append(line)
    (scenario, own), *others = readings.items()
    for rival, theirs in others:
        if outcomes_of(theirs) != outcomes_of(own):
            return two_readings(scenario, rival)
    return _depends(own, cite)


def _as_said(line: Line) -> object:
    """Lines that differ only in what the reply would not mention give one answer."""
    return line.failure or tuple((it.short, it.reason) for it in line.answers)


def _refusal(lines: list[Line], cite: Cite) -> Ruling:
    """No line of play goes as told. An illegal play is a ruling of its own, but answers nothing that was asked."""
    line = next((line for line in lines if not isinstance(line.failure, Illegal)), lines[0])
    if not isinstance(line.failure, Illegal):
        return Ruling(status="unclear", verdict=str(line.failure))
    game = line.director.game
    game.note(line.failure.reason, *line.failure.rules)
    game.note("The illegal action is reversed, along with any payments for it.", Rule.ILLEGAL_ACTION)
    is_sure = _is_plainly_illegal(line.failure, line)
    reason = f"{'That' if is_sure else 'As I read it, that'} play is illegal. {capitalised(line.failure.reason)}"
    ruling = _ruled(line, [Answer(None, reason, tuple(game.trace[-2:]))], cite)
    if not (is_sure and any(isinstance(question, WhatHappens) for question in line.director.scenario.questions)):
        ruling.status = "unclear"
    return ruling


def _is_plainly_illegal(refusal: Illegal, line: Line) -> bool:
    """A player who tells on past a play takes it for legal, and a misfit in a long story is mostly a misreading.

    So is a second casting of one card.
    """
    if any(isinstance(it, Action) for it in line.director.rest) or Rule.WHERE_ABILITIES_FUNCTION in refusal.rules:
        return False
    cast = (it.subject for it in line.director.game.log if it.kind is Kind.CAST)
    if Rule.MAY_CAST in refusal.rules and any(f"{it} can't be cast" in refusal.reason for it in cast):
        return False
    if not _MISFITS.issuperset(refusal.rules):
        return True
    actions = [it for it in line.director.scenario.statements if isinstance(it, Action)]
    aims = [it.value for it in walk(tuple(actions)) if isinstance(it, Wish) and it.topic == "target"]
    return len(actions) == 1 and not any(isinstance(it, Both) for it in aims) and len(set(aims)) <= 1


def _ruled(line: Line, answers: list[Answer], cite: Cite) -> Ruling:
    game = line.director.game
    grounds = [note for found in answers for note in found.grounds]
    about = [thing for found in answers for thing in found.about]
    rows = layer_rows(game, [thing for found in answers if found.layers for thing in found.about])
    telling = telling_rows(rows, " ".join(found.reason for found in answers))
    layered = list({note.text: note for note in map(layer_note, telling)}.values())
    pointed = remarks(game, [*about, *(thing for note in grounds for thing in note.things)])
    notes = steps_that_matter(game, grounds, about, pointed) + layered
    assumed = [assumption_words(it) for it in line.director.wishes.defaults if not goes_without_saying(it)]
    verdict = verdict_of(answers, [it.note for it in pointed if it.bears_on(grounds)], notes, game)
    is_aimed = any(isinstance(it, Wish) and it.topic == "target" for it in walk(line.director.scenario))
    return Ruling(
        status="ruled",
        verdict=_OUR_OWN_AIM.sub(lambda it: it[0] if is_aimed and it["aim"] != it["who"] else f"{it[1]}.", verdict),
        answer=answers[0].short,
        answers=[found.short for found in answers],
        assumptions=list(dict.fromkeys([*map(capitalised, game.assumptions), *assumed])),
        steps=[_step(note, cite) for note in notes],
        trace=[_step(note, cite) for note in game.trace],
        layers=[
            LayerRow(
                effect=row.name,
                layer=row.layer.value[0],
                why=_WHY.get(row.why, "the order of layers"),
                result=result_of(row),
            )
            for row in rows
        ],
        rules=list(dict.fromkeys(map(cite, deciding_rules(grounds, [it.note for it in pointed], layered, notes)))),
        before=line.before,
        after=board_of(game),
    )


def _step(note: Note, cite: Cite) -> Step:
    cards = (found.card.card.name for found in objects_among(list(note.things)) if found.card)
    text = with_pronouns(note.text, set(map(str, objects_among(list(note.things)))))
    return Step(text=text, rules=list(dict.fromkeys(map(cite, note.rules))), cards=list(dict.fromkeys(cards)))


def _depends(lines: list[Line], cite: Cite) -> Ruling:
    turning, ways, earlier = parting(lines)
    turning = next((it for it in earlier if chooser_words(it) is None), turning)
    if (chooser := chooser_words(turning)) is None:
        return Ruling(
            status="unclear", verdict=f"The answer turns on something that you did not say: {unknown_words(turning)}."
        )
    first = next(iter(ways.values()))
    ruling = _ruled(first, first.answers, cite)
    ruling.status, ruling.answer, ruling.answers = "depends", None, []
    ruling.assumptions = list(dict.fromkeys([*ruling.assumptions, *map(assumption_words, earlier)]))
    for (choice, outcome), line in ways.items():
        played = _ruled(line, line.answers, cite)
        ruling.branches.append(
            Branch(chooser=chooser, choice=choice, answer=outcome, verdict=played.verdict, steps=played.steps)
        )
    ruling.verdict = f"It depends on {question_words(turning)}{possible_answers(lines)}."
    if not any(line.answers[0].short for line in lines) and (
        shared := in_common([it.answers[0].reason for it in lines])
    ):
        ruling.verdict += f" In any case: {shared}"
    if rule := _CHOSEN_BY_RULE.get(turning.choice.topic):
        ruling.rules = list(dict.fromkeys([cite(rule), *ruling.rules]))
    return ruling
