"""The changes that buttons make to a question."""

import re

from engine.ruling.ruling import Ambiguity, Ruling

_SENTENCE_END = re.compile(r"[.!]\s+|\n\s*")


def with_name(question: str, name: Ambiguity, choice: int) -> str:
    return question[: name.start] + name.candidates[choice] + question[name.end :]


def with_sentence(question: str, ruling: Ruling, sentence: str) -> str:
    """The situation with one more sentence, ahead of what is asked about it. A new question replaces the old.

    Where the situation and the question are all one sentence, the engine's reading has them apart.
    """
    sentence = sentence if sentence.endswith((".", "?", "!")) else f"{sentence}."
    for text in (question, ruling.reading):
        situation, asked = _split(text)
        if situation:
            return "\n".join(filter(None, [situation, sentence, "" if sentence.endswith("?") else asked]))
    return f"{sentence}\n{question}"


def _split(text: str) -> tuple[str, str]:
    """The text before its first question, and the rest."""
    if "?" not in text:
        return text.strip(), ""
    start = max((end.end() for end in _SENTENCE_END.finditer(text, 0, text.index("?"))), default=0)
    return text[:start].strip(), text[start:].strip()
