"""The answers and their reasons, as one short paragraph."""

import re

from engine.game.effects.turns import END_THE_TURN
from engine.game.objects import GameObject, Thing, objects_among
from engine.game.state import Game
from engine.game.trace import Note, capitalised, with_pronouns
from engine.model.events import Kind
from engine.model.rules import Rule
from engine.ruling.answer import Answer
from engine.ruling.answers.causes import identities
from engine.ruling.answers.characteristics import passing_over, shaping
from engine.ruling.fluency import flowing, following
from engine.ruling.step_words import with_cards_counted

_AS_EVER = re.compile(r".* is on the battlefield(?: as an? \d+/\d+)?\.")
_BARE_RESOLUTION = re.compile(r"(?:(?! so | but | and ).)* resolves\.")
_REPRICING = re.compile(r".* cost (?:less|more): now ")
_OF_PAYING = re.compile(r"\b(?:casts?|pays?|paid|costs?|mana|activates?)\b")
_EXPLAINS = re.compile(r"because|, so |, but |\(layer|:|\bnot\b|n't\b| effect\b|\bonly\b")
_TELLING_ENTRY = re.compile(r" will enter (?:as a copy of |.*, because of )")
_OF_SIZE = re.compile(r" has a (?:power|toughness) of ")
_SAYS_LITTLE = re.compile(
    r".* (?:is a mana ability, so it resolves at once|resolves without doing what you ask|to scry)\."
)
_COMMON = {Rule.LETHAL_DAMAGE, Rule.ZERO_TOUGHNESS}
_UNHINDERED = "Nothing forbids it."
_ROOM_FOR_A_REMARK = 3
_LATER = ("second", "third", "fourth")


def verdict_of(answers: list[Answer], remarks: list[Note], steps: list[Note], game: Game) -> str:
    """Where the reasons leave room, the last remark on what was asked follows them."""
    answers = [it._replace(reason=with_cards_counted(it.reason, it.grounds, game.trace)) for it in answers]
    set_aside = [it.reason for it in answers if _is_set_aside(it)]
    sentences: list[str] = []
    for place, found in enumerate(answers):
        reasons = [] if found.reason in set_aside else _without_filler(following(found.reason, sentences), found)
        if len(reasons) == 1 and len(answers) - len(set_aside) == 1:
            reasons[:0] = [it for it in _background(found, game) if it not in found.reason]
        if found.short and not place and len(reasons) < _ROOM_FOR_A_REMARK and not any(map(_EXPLAINS.search, reasons)):
            reasons = _explained(reasons, found, [it for it in steps if it not in remarks and it.text not in sentences])
        sentences += [_opening(found.short, place), *reasons] if found.short else reasons
    if len(sentences) <= _ROOM_FOR_A_REMARK + (not answers[0].short) and (
        remark := _aptest(remarks, answers, sentences)
    ):
        sentences = [*(it for it in sentences if it != _UNHINDERED), remark]
    names = {str(it) for found in answers for note in found.grounds for it in objects_among(list(note.things))}
    return " ".join([*flowing([with_pronouns(it, names) for it in sentences], game), *set_aside])


def _is_set_aside(found: Answer) -> bool:
    """It only quotes a question that is left unanswered, which is said last."""
    return not (found.short or found.grounds or found.about) and '"' in found.reason


def _without_filler(reasons: list[str], found: Answer) -> list[str]:
    """That a spell resolves, or got cheaper, or that a permanent is still there, is said only if it is the point."""
    is_of_paying = any(_OF_PAYING.search(it) for it in reasons if not _REPRICING.match(it))
    is_of_resolving = any(it.event and it.event.kind is Kind.RESOLVE for it in found.grounds[:1])

    def is_filler(sentence: str) -> bool:
        if _REPRICING.match(sentence):
            return found.short in ("yes", "no") and not is_of_paying and len(reasons) > 2
        if _SAYS_LITTLE.fullmatch(sentence):
            return sentence is not reasons[-1] and ("resolves without" not in sentence or len(reasons) > 2)
        if _BARE_RESOLUTION.fullmatch(sentence):
            return not is_of_resolving and len(reasons) > 2 and sentence is not reasons[-1]
        return found.short == "no" and bool(_AS_EVER.fullmatch(sentence))

    return [it for it in reasons if not is_filler(it)] or reasons


def _explained(reasons: list[str], found: Answer, steps: list[Note]) -> list[str]:
    """Reasons that only state the fact again are given the effects that make it so, or the last turn in the story."""
    things = objects_among(list(found.about))
    if len(things) == 1 and reasons and (effects := _shaping(things[0], reasons[-1], found)):
        return [*reasons, effects]
    asked = [*found.about, *(thing for note in found.grounds for thing in note.things)]
    turns = [it for it in steps if _is_a_turn(it) and it.text not in found.reason and _concerns(it, asked)]
    if not turns or _UNHINDERED in reasons:
        return reasons
    earlier = [it.text[1:-1] for it in steps[: steps.index(turns[-1])] if it in found.grounds]
    at = sum(any(told in it for told in earlier) for it in reasons)
    return [*reasons[:at], turns[-1].text, *reasons[at:]]


def _shaping(thing: GameObject, statement: str, found: Answer) -> str:
    """For a statement of what something is like, the effects that make it so, or the one that does not."""
    if not (found.layers or _OF_SIZE.search(statement)) or not statement.startswith(capitalised(str(thing))):
        return ""
    of_size = shaping(thing, "size") if _OF_SIZE.search(statement) else ""
    return of_size or passing_over(thing) or shaping(thing, "characteristics")


def _is_a_turn(note: Note) -> bool:
    """That a creature dies of damage or of its toughness is too common to be one."""
    if event := note.event:
        is_common = not _COMMON.isdisjoint(note.rules)
        return bool(event.why) and not is_common or event.kind in (Kind.COUNTER, Kind.COPY)
    return bool(note.missed and "resolved" not in note.missed.tags) or END_THE_TURN in note.rules


def _concerns(note: Note, things: list[Thing]) -> bool:
    return bool(identities(note.things) & identities(things)) or any(it in things for it in note.things[:1])


def _aptest(remarks: list[Note], answers: list[Answer], said: list[str]) -> str | None:
    asked, is_short = identities([thing for found in answers for thing in found.about]), bool(answers[0].short)
    remarks = [it for it in remarks if is_short or Rule.NEW_OBJECT not in it.rules]
    remarks = [it for it in remarks if asked & identities(it.things)] or remarks * is_short
    return next((it.text for it in remarks[::-1] if it.text not in said), None)


def _background(found: Answer, game: Game) -> list[str]:
    """A bare reason may follow from what a rule did a moment before."""
    notes = _last_turn(found, game) if found.short == "no" else _replacements(found, game) or _losses(found, game)
    return list(dict.fromkeys(it.text for it in notes))[-2:]


def _last_turn(found: Answer, game: Game) -> list[Note]:
    marks = {getattr(it, "identity", it) for it in found.about}
    telling = (it for it in game.trace[::-1] if not (it.routine or _SAYS_LITTLE.fullmatch(it.text)))
    turns = (it for it in telling if it.missed or it.event and it.event.why)
    note = next(
        (it for it in turns if any(getattr(thing, "identity", thing) in marks for thing in it.things[:1])), None
    )
    return [note] if note and note not in found.grounds else []


def _replacements(found: Answer, game: Game) -> list[Note]:
    """What changed the events that the answer counts, or how the thing asked about entered."""
    events = [it.event for it in found.grounds if it.event]
    kinds, parties = {it.kind for it in events}, [party for it in events for party in it.parties[:1]]
    changes = [it for it in game.trace if it.missed and it.missed.kind in kinds and Rule.REPLACEMENT in it.rules]
    entries = [it for it in game.trace if _TELLING_ENTRY.search(it.text) and " copy of " not in found.reason]
    asked = [capitalised(f"{it} ") for it in found.about]
    return [it for it in changes if it.things[0] in parties] or [it for it in entries if it.text.startswith((*asked,))]


def _losses(found: Answer, game: Game) -> list[Note]:
    has_won = any(it.event and it.event.kind is Kind.WIN for it in found.grounds)
    return [it for it in game.trace if has_won and it.event and it.event.kind is Kind.LOSE]


def _opening(short: str, place: int) -> str:
    return f"To the {_LATER[place - 1]} question: {short}." if 0 < place <= len(_LATER) else f"{capitalised(short)}."
