"""Whose word "am I right?" or "is Bob wrong?" asks after, where players differ."""

import re
from collections.abc import Iterator

from engine.scenario.asking import Side
from engine.scenario.company import Unresolved
from engine.scenario.sentences import Sentence

_ASKED = re.compile(r"\b(am|is|are|was|were) (my )?(?P<who>\w+) (?P<how>right|correct|wrong|mistaken)( about th\w+)? $")
_SAYING = frozenset(
    "say says said think thinks thought claim claims claimed insist insists insisted argue argues argued believe"
    " believes sure convinced assume assumed reckon reckons ruled swears tells".split()
)
_DISSENT = re.compile(r"\b(disagrees?|disagreed|(says?|thinks?) (otherwise|no)|not (agree|think so)) ")
_OTHERS = frozenset("he she they opponent opp friend buddy brother sister dad mom wife husband judge".split())
_ME, _ANOTHER = "i", "another"


def side_asked_after(sentences: list[Sentence]) -> Side:
    last = sentences[-1]
    words = "".join(f"{token.word} " for token in last.tokens)
    if not (asked := _ASKED.search(words)):
        return Side()
    is_denied, party = asked["how"] in ("wrong", "mistaken"), _party(asked["who"], last)
    speakers = list(dict.fromkeys(it for sentence in sentences for it in _speakers(sentence)))
    own = [at for at, it in enumerate(speakers) if it == party or _ME not in (it, party) and _ANOTHER in (it, party)]
    if not party or not speakers or len(own) == len(speakers):
        return Side(None, is_denied)
    is_in_dissent = _DISSENT.search(last.spelt(last.whole_text))
    if len(own) == 1 and len(speakers) == 2 and not is_in_dissent:
        return Side(own[0], is_denied)
    if not is_in_dissent or len(speakers) > 2:
        raise Unresolved("I can't tell which claim you ask about.")
    return Side(None, is_denied == (own == [0]))


def _speakers(sentence: Sentence) -> Iterator[str]:
    """The subject of each verb of saying is the last player named before it, other than as an owner."""
    words, subject = [*(token.word for token in sentence.tokens), ""], None
    for at, word in enumerate(words[:-1]):
        subject = words[at + 1] != "'s" and _party(word, sentence) or subject
        if subject and word in _SAYING and words[at - 1] != "<card>":
            yield subject


def _party(word: str, sentence: Sentence) -> str | None:
    return _ME if word in ("i", "we") else _ANOTHER if word in _OTHERS else sentence.names.get(word)
