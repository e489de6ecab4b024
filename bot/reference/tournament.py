"""Points a question on tournament policy to the documents that answer it, which the Comprehensive Rules do not."""

import re

from bot.library.library import Library
from bot.library.policy import TITLES
from bot.library.records import Document

_SUBJECTS: dict[Document, re.Pattern[str]] = {
    "ipg": re.compile(
        r"\b(?:(?:miss(?:ed|es)?|forg[eo]ts?|forgotten)\b[^.?]{0,40}\btrigger|penalt(?:y|ies)|infraction|game loss"
        r"|match loss|disqualif\w+|slow play|marked cards|deck ?list|cheating|(?:gets?|given) a warning)",
        re.IGNORECASE,
    ),
    "mtr": re.compile(
        r"\b(?:prox(?:y|ies)\b|sleeves|intentional draw|take ?backs?\b|outside notes|sideboarding)", re.IGNORECASE
    ),
}
_SETTING = re.compile(
    r"\b(?:tournament|(?:regular|competitive|professional) (?:rel\b|rules enforcement)|mtr\b|ipg\b)", re.IGNORECASE
)
_POINTER = "For how this is handled at a tournament, see the {}."


def policy_note(question: str, library: Library) -> str | None:
    for document, subject in _SUBJECTS.items():
        if found := subject.search(question):
            words = "missed trigger" if found[0].lower().endswith("trigger") else found[0]
            sections = library.policy.look_up(document, words, limit=1)
            place = "".join(f", section {section.number} ({section.title})" for section in sections)
            return _POINTER.format(TITLES[document] + place)
    return _POINTER.format(" and the ".join(TITLES.values())) if _SETTING.search(question) else None
