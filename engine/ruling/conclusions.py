"""From the lines of play to a Ruling: what they agree on, or where they part."""

import re
from collections.abc import Callable
from itertools import pairwise

from engine.game.objects import objects_among
from engine.game.stops import Illegal
from engine.game.trace import Note, capitalised, listed
from engine.model.citation import Citation
from engine.model.rules import Rule
from engine.ruling.answer import Answer
from engine.ruling.answers.causes import identities
from engine.ruling.boards import board_of
from engine.ruling.choice_words import assumption_words, chooser_words, option_words, question_words, unknown_words
from engine.ruling.explanation import layer_note, layer_rows, result_of
from engine.ruling.explorer import Line
from engine.ruling.remarks import remarks
from engine.ruling.ruling import Branch, LayerRow, Ruling, Step
from engine.ruling.steps import deciding_rules, steps_that_matter
from engine.scenario.questions import WhatHappens

Cite = Callable[[Citation], str]

_WHY = {
    Rule.TIMESTAMP: "timestamp order",
    Rule.DEPENDENCY: "another effect depends on it",
    Rule.DEPENDENCY_LOOP: "a dependency loop, so timestamp order",
    Rule.DEFINING_ABILITY: "a characteristic-defining ability goes first",
    Rule.KEEPS_APPLYING: "it began to apply in an earlier layer",
}
_SENTENCE_END = re.compile(r"(?<=\.) (?=[A-Z])")
_ROOM_FOR_A_REMARK = 3
_MOST_LISTED = 4
_TWO_READINGS = (
    "That can be read in more than one way, and the answers differ. "
    "Name the cards and players instead of using pronouns."
)


def conclusion(lines: list[Line], cite: Cite) -> Ruling:
    first = lines[0]
    if first.failure:
        return _refusal(lines, cite)
    other = next((line for line in lines if line.outcome != first.outcome), None)
    if other is None:
        return _ruled(first, first.answers, cite)
    if len({line.director.scenario for line in lines}) > 1:
        return Ruling(status="unclear", verdict=_TWO_READINGS)
    return _depends(lines, cite)


def _refusal(lines: list[Line], cite: Cite) -> Ruling:
    """No line of play goes as told. An illegal play is a ruling of its own, but answers nothing that was asked."""
    line = next((line for line in lines if not isinstance(line.failure, Illegal)), lines[0])
    if not isinstance(line.failure, Illegal):
        return Ruling(status="unclear", verdict=str(line.failure))
    game = line.director.game
    game.note(line.failure.reason, *line.failure.rules)
    game.note("The illegal action is reversed, along with any payments for it.", Rule.ILLEGAL_ACTION)
    reason = f"That play is illegal. {capitalised(line.failure.reason)}"
    ruling = _ruled(line, [Answer(None, reason, tuple(game.trace[-2:]))], cite)
    if not any(isinstance(question, WhatHappens) for question in line.director.scenario.questions):
        ruling.status = "unclear"
    return ruling


def _ruled(line: Line, answers: list[Answer], cite: Cite) -> Ruling:
    game = line.director.game
    grounds = [note for found in answers for note in found.grounds]
    about = [thing for found in answers for thing in found.about]
    rows = layer_rows(game, [thing for found in answers if found.layers for thing in found.about])
    layered = list({note.text: note for note in map(layer_note, rows)}.values())
    pointed = remarks(game, [*about, *(thing for note in grounds for thing in note.things)])
    notes = steps_that_matter(game, grounds, about, pointed) + layered
    assumed = [assumption_words(it) for it in line.director.wishes.defaults]
    return Ruling(
        status="ruled",
        verdict=_verdict(answers, [it.note for it in pointed]),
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


def _verdict(answers: list[Answer], pointed: list[Note]) -> str:
    """No sentence is said twice. Where the reasons leave room, the last remark on what was asked follows them."""
    sentences: list[str] = []
    for found in answers:
        fresh = [it for it in _SENTENCE_END.split(found.reason) if it and it not in sentences]
        if found.short and fresh[1:] and fresh[0].endswith(f" is {found.short}."):
            del fresh[0]
        sentences += [f"{capitalised(found.short)}.", *fresh] if found.short else fresh
    asked = identities([thing for found in answers for thing in found.about])
    apt = [it.text for it in pointed if asked & identities(it.things) and it.text not in sentences][-1:]
    if apt and len(sentences) <= _ROOM_FOR_A_REMARK:
        sentences = [it for it in sentences if it != "Nothing forbids it."] + apt
    return " ".join(sentences)


def _step(note: Note, cite: Cite) -> Step:
    cards = (found.card.card.name for found in objects_among(list(note.things)) if found.card)
    return Step(text=note.text, rules=list(dict.fromkeys(map(cite, note.rules))), cards=list(dict.fromkeys(cards)))


def _depends(lines: list[Line], cite: Cite) -> Ruling:
    """The choice that tells: where the two most alike lines with different outcomes part."""

    def parting(one: Line, other: Line) -> int:
        return next(
            at
            for at, pair in enumerate(zip(one.turnings, other.turnings, strict=False))
            if str(pair[0].taken) != str(pair[1].taken) or at + 1 in (len(one.turnings), len(other.turnings))
        )

    one, other = next((one, other) for one, other in pairwise(lines) if one.outcome != other.outcome)
    depth = parting(one, other)
    turning = one.turnings[depth]
    if (chooser := chooser_words(turning)) is None:
        return Ruling(
            status="unclear", verdict=f"The answer turns on something that you did not say: {unknown_words(turning)}."
        )
    alike = [
        line
        for line in lines
        if [str(it.taken) for it in line.turnings[:depth]] == [str(it.taken) for it in one.turnings[:depth]]
    ]
    told: dict[tuple[str, str], Line] = {}
    for line in alike:
        told.setdefault((option_words(line.turnings[depth]), line.answers[0].short or line.answers[0].reason), line)
    ruling = _ruled(one, one.answers, cite)
    ruling.status, ruling.answer, ruling.answers = "depends", None, []
    for (choice, outcome), line in told.items():
        played = _ruled(line, line.answers, cite)
        ruling.branches.append(
            Branch(chooser=chooser, choice=choice, answer=outcome, verdict=played.verdict, steps=played.steps)
        )
    ruling.verdict = f"It depends on {question_words(turning)}{_possible(lines)}."
    return ruling


def _possible(lines: list[Line]) -> str:
    """The short answers, where they are few and say more than yes and no."""
    shorts = list(dict.fromkeys(line.answers[0].short or "yes" for line in lines))
    is_telling = 1 < len(shorts) <= _MOST_LISTED and "yes" not in shorts
    return f": {listed(sorted(shorts, key=lambda it: (len(it), it)), 'or')}" if is_telling else ""
