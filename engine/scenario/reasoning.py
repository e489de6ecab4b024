"""Taking the opinions and reasons out of a sentence, and leaving every fact that is told beside them."""

import re

from engine.grammar.tokens import Token
from engine.scenario import opinions
from engine.scenario.clauses import (
    BREAKS,
    LINKS,
    REASONS,
    Setting,
    Wording,
    after_the_links,
    cut,
    is_a_link,
    opens_a_question,
    supplied,
    tidied,
)
from engine.scenario.opinions import opinion_at, tells_of_a_player
from engine.scenario.small_talk import is_beside_the_point, is_chat, is_empty_talk

_SUBJECTLESS = ("says", "claims", "insists", "thinks")
_FORESEEN = re.compile(r"\b(even though|even if|although) (\S+ ){1,3}(will|would|(is|am|'s) going to) [^,]*$")
_FOREBODING = re.compile(
    r", ((which|(so|and) (it|that|this)) (would|should|(is|was|'s) (going to|about to|enough to))"
    r"|(hoping|trying|attempting|intending) to (?=kill|destroy|finish))(?!.*\d)[^,]*$"
)
_AIMED = re.compile(r"<card> (targeting|on|at) |<card> (my|their|his|her|the|it) |(targets?|blocks?) .* with ")
_ANSWER = re.compile(r"(no(?! (damage|triggers?|tokens?) )|yes|ok|okay|go|sure) ")
_INFERRING = frozenset([*REASONS, "so", "or", "which", "meaning", "therefore"])
_NO_EVENT = re.compile(r"\b(should|would|can|could|must|not|never|still|only|is|'s|are) ")
_LONGEST_OPENING = 10


def mere_prospect(tokens: list[Token], setting: Setting) -> int | None:
    """Where the last words begin, if they would be read as play but only foresee an outcome or guess the answer."""
    words = setting.spelt(tokens)
    if setting.follows_a_question and opinions.is_a_verdict(words):
        return 0
    if found := _FORESEEN.search(words):
        return words[: found.start()].count(" ") or None
    start = words[: found.start()].count(" ") if (found := _FOREBODING.search(words)) else 0
    return start if start and _is_aimed(tokens[:start], setting) and not setting.is_news(tokens[start:]) else None


def _is_aimed(play: list[Token], setting: Setting) -> bool:
    """If not, "which would kill it" may be the only word of a target."""
    faces = filter(None, map(setting.face_of, play))
    return bool(_AIMED.search(setting.spelt(play))) or not any("target" in (face.text or "").lower() for face in faces)


def as_thought(tokens: list[Token], setting: Setting) -> list[Token]:
    """However the asker puts it, a claim that opens a sentence is tested in the same way."""
    start = after_the_links(tokens)
    end = start + _opening_at(tokens, start, setting)
    words = setting.spelt(tokens[start:end])
    if not words.startswith(("i ", "my ", "it ")) or opinions.is_a_doubt(words) or words.endswith(" if "):
        return tokens
    return [supplied("i", tokens[end - 1]), supplied("think", tokens[end - 1]), *tokens[end:]]


def without_its_grounds(tokens: list[Token], setting: Setting) -> list[Token]:
    """Why somebody thinks so is beside the point, even if what they think is asked after."""
    if not any(_opening_at(tokens, start, setting) for start in range(4)):
        return tokens
    first, *others = _pieces(tokens, setting)
    return first + [token for piece in others if not _is_an_idle_reason(piece, setting) for token in piece]


def without_opinions(tokens: list[Token], setting: Setting) -> Wording:
    """An opinion runs on until a question begins or a fact is told."""
    kept: list[Token] = []
    unheard: list[Token] = []
    is_running = False
    for piece in _pieces(tokens, setting):
        start = after_the_links(piece)
        is_running = _is_idle(piece[start:], {it.word for it in piece[:start]}, is_running, setting)
        if not is_running and _quotes_its_card(piece[start:], setting):
            kept, piece, is_running = [*kept, *piece[: start + 1]], piece[start + 1 :], True
        (unheard if is_running else kept).extend(piece)
    return Wording(tidied(kept), tuple(unheard))


def _opening_at(tokens: list[Token], at: int, setting: Setting) -> int:
    return opinion_at(setting.spelt(tokens[at : at + _LONGEST_OPENING]))


def _pieces(tokens: list[Token], setting: Setting) -> list[list[Token]]:
    """Cut before each mark, conjunction and "he says"."""
    places: list[int] = []
    inside = 0
    for at, token in enumerate(tokens):
        is_linked = not at or tokens[at - 1].word in (*LINKS, *BREAKS)
        may_open = at >= inside and (is_linked or token.word not in _SUBJECTLESS)
        length = _opening_at(tokens, at, setting) if may_open else 0
        has_a_claim = length > 0 and at + length < len(tokens) and tokens[at + length].word not in BREAKS
        if token.word in BREAKS or at >= inside and is_a_link(tokens, at) or has_a_claim and not is_linked:
            places.append(at)
        inside = max(inside, at + length)
    return cut(tokens, places)


def _is_an_idle_reason(piece: list[Token], setting: Setting) -> bool:
    start = after_the_links(piece)
    is_a_reason = any(token.word in ("because", "since") for token in piece[:start])
    return is_a_reason and not setting.is_news(piece) and not tells_of_a_player(setting.spelt(piece[start:]))


def _quotes_its_card(body: list[Token], setting: Setting) -> bool:
    """ "Blood Moon says ..." may be all that tells of the card."""
    return setting.spelt(body).startswith(("<card> says ", "<card> reads ")) and not setting.is_news(body[1:])


def _is_idle(body: list[Token], links: set[str], follows_an_opinion: bool, setting: Setting) -> bool:
    words = setting.spelt(body)
    if opens_a_question(words):
        return False
    if "despite" in links:
        return not setting.is_news(body) and not any(it.word.isdecimal() or it.word.endswith("ing") for it in body)
    if not links.isdisjoint(REASONS) and setting.is_recap(body) and not tells_of_a_player(words):
        return True
    if words.startswith(("i am ", "we are ", "i was ", "we were ")) and is_beside_the_point(body):
        return True
    if length := opinion_at(words):
        return _is_an_idle_claim(body[length:], words, setting)
    goes_on = follows_an_opinion and _goes_on(body, links, words)
    is_marked = goes_on or opinions.is_an_afterthought(words) or opinions.is_rules_talk(words)
    return is_marked and _is_an_idle_claim(body, "", setting)


def _goes_on(body: list[Token], links: set[str], words: str) -> bool:
    """After "and" or a comma, the story may have resumed."""
    is_no_event = not _INFERRING.isdisjoint(links) or bool(_NO_EVENT.search(words)) or is_empty_talk(body)
    is_no_event |= all(token.word.isdecimal() for token in body)
    return is_no_event and "then" not in words.split()


def _is_an_idle_claim(claim: list[Token], opinion: str, setting: Setting) -> bool:
    """ "He says no" may decline an offer, unless it follows the question."""
    words = setting.spelt(claim)
    if opinion and _ANSWER.match(words):
        return setting.follows_a_question and is_empty_talk(claim)
    return (not tells_of_a_player(words, opinion) or is_chat(claim)) and not setting.is_news(claim)
