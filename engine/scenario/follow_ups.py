"""Follow-ups such as "What if it has trample?" and "What about Shock?", each as the whole question that it means."""

import re
from typing import NamedTuple

from engine.model.card import CardSource, Mention

_FOLLOW_UP = re.compile(
    r"(?i)\s*(?:(?:and|but|ok|okay|also|so|now),? )*"
    r"(?:(?:what|how) about (?!if )(?:with )?(?P<thing>[^?.!]+)"
    r"|(?:what(?: about)?|how about|and) if (?P<story>[^?.!]+))(?:\?+|\.?\s*$)"
)
_A_CARD = re.compile(r"(?i)(?:(?:it|that) (?:is|was|were|had been) |it'?s )?(?:(?:an?|the|my|his|her|their) )?@")
_ASKS_MORE = re.compile(r"(?i), (?:do|does|can|could|will|would|is|are|how|what)\b")
_ADDS = re.compile(r"(?i)\b(?:also|too|as well|then|after|afterwards|respon\w+|out|in play)\b")
_MAY_CLASH = re.compile(
    r"(?i)\d|\b(?:instead|not|no|only|first|before|other|one|two|three|four|turn|(?:do|does|did|is|was|has|had|ca)n'?t)\b"
)
_MOST = 4
_ONCE_ONLY = ("block", "attack", "target", "pay", "choos", "tap", "kick", "equip", "face", "token", "control", "own")
"""Said of the first question too, each would be told twice, and perhaps both ways."""


class FollowUp(NamedTuple):
    """`question` is None where there is no telling what the `words` change."""

    words: str
    question: str | None


def with_follow_ups(text: str, source: CardSource) -> tuple[str, list[FollowUp]]:
    """The text as far as its first question, if all that comes after that are follow-ups."""
    end = at = text.find("?") + 1
    found = []
    while end and (match := _FOLLOW_UP.match(text, at)) and not _ASKS_MORE.search(match[0]):
        found.append(match)
        at = match.end()
    if not 0 < len(found) <= _MOST or text[at:].strip():
        return text, []
    cards = [it for it in source.mentions(text) if it.certain and len(it.candidates) == 1]
    return text[:end], [FollowUp(it[0].strip(" \n?."), _in_full(text[:end], it, cards)) for it in found]


def _in_full(first: str, follow_up: re.Match[str], cards: list[Mention]) -> str | None:
    text, part = follow_up.string, "thing" if follow_up["thing"] else "story"
    start, end = follow_up.span(part)
    old, new = [it for it in cards if it.end <= len(first)], [it for it in cards if start <= it.start < end]
    words = text[start:end]
    if len(new) == 1:
        frame = re.sub(r"(?i) instead$", "", f"{text[start : new[0].start]}@{text[new[0].end : end]}")
        name = text[new[0].start : new[0].end]
        is_old = any(it.candidates == new[0].candidates for it in old)
        if _A_CARD.fullmatch(frame):
            return _asked_of(first, words, old) if is_old else _swapped(first, name, _like(new[0], old))
        is_a_play = re.fullmatch(r"(?i)\w+ (?:had )?(?:casts?|use[sd]?|play(?:s|ed)?) (?:an? )?@(?: on it)?", frame)
        if is_a_play and not is_old and _like(new[0], old):
            return _swapped(first, name, _like(new[0], old)) if _is_by_the_same(words, first, new[0], old) else None
    is_told_twice = any(verb in words.lower() and verb in first.lower() for verb in _ONCE_ONLY)
    is_unclear = any(_like(it, old) for it in new) and not _ADDS.search(words)
    is_retold = any(it.candidates == earlier.candidates and _sort(it) == "spell" for it in new for earlier in old)
    if part == "thing" or is_told_twice or is_unclear or is_retold or _MAY_CLASH.search(words):
        return None
    return f"{first} {words}."


def _sort(mention: Mention) -> str:
    card, face = mention.candidates[0]
    line = card.faces[face].type_line
    kinds = ("Creature", "Aura", "Equipment", "Land", "Planeswalker", "Battle")
    return "spell" if re.search("Instant|Sorcery", line) else next((it for it in kinds if it in line), "other")


def _like(new: Mention, old: list[Mention]) -> list[Mention]:
    return [it for it in old if _sort(it) == _sort(new)]


def _swapped(first: str, name: str, alike: list[Mention]) -> str | None:
    """Only where there is just one card that it could take the place of. Any spell could be the one countered."""
    if len({it.candidates for it in alike}) != 1 or re.search(r"(?i)\b(counter(spell|ed)?|cop(y|ies))\b", first):
        return None
    for mention in reversed(alike):
        first = first[: mention.start] + name + first[mention.end :]
    return first


def _is_by_the_same(words: str, first: str, new: Mention, old: list[Mention]) -> bool:
    """Whether the asker makes both plays, or neither."""
    subjects = re.findall(r"(?i)\b(?:i|he|she|they|opp|opponent)\b", first[: _like(new, old)[0].start])
    return bool(subjects) and (subjects[-1].lower() == "i") == words.lower().startswith("i ")


def _asked_of(first: str, words: str, old: list[Mention]) -> str | None:
    """ "Does my Bear die? What about the Giant?" asks the same of the Giant."""
    opening = re.search(r"(?i)\b(?:do|does|will|would|is|can) (?:(?:the|my|his|her|their) )?(?=[^.,?]*\?$)", first)
    subject = next((it for it in old if opening and it.start == opening.end()), None)
    if not opening or not subject or words.lower().startswith(("it", "that")):
        return None
    return f"{first[: opening.start()]}{opening[0].split()[0]} {words}{first[subject.end :]}"
