"""The asides that say nothing about the game, which are passed over if a sentence can't be read with them."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise, zip_longest
from typing import NamedTuple

from engine.grammar.tokens import Token, keys_of
from engine.scenario.opinions import (
    is_a_doubt,
    is_a_verdict,
    is_an_afterthought,
    is_rules_talk,
    opinion_at,
    tells_of_a_player,
)
from engine.scenario.small_talk import BREAKS, is_a_remark, is_beside_the_point, is_chat, is_empty_talk, sets_the_scene

_REASONS = ("because", "since", "though", "although", "as")
_LINKS = (*_REASONS[:-1], "but", "so", "and", "or", "which", "meaning", "even", "however", "therefore", "despite")
_SUBJECTLESS = ("says", "claims", "insists", "thinks")
_FORESEEN = re.compile(r"\b(even though|even if|although) (\S+ ){1,3}(will|would|(is|am|'s) going to) [^,]*$")
_FRAMING = ("if", "when", "after", "before", "while", "during", "with", "in", "on", "at", "does", "do", "can", "is")
_ANSWERS, _DENIED = ("no", "yes", "ok", "okay", "go", "sure"), ("no damage ", "no trigger ", "no tokens ")
_ARCHETYPE = re.compile(
    r"[,‹] (who (is|'s) )?(playing|running|on) (an? [a-z -]{1,30} deck|(mono (- )?\w+|azorius|dimir|gruul|selesnya"
    r"|orzhov|izzet|golgari|boros|simic|esper|grixis|jund|naya|bant|abzan|jeskai|sultai|mardu|temur)( \w+)?) [,›]"
)
_INVERTED = re.compile(
    r"((do|does|did|can|could|will|would|is|are|am|should) (not )?(i|it|he|she|they|my|the|that|this|his|their|<\w+>)"
    r"|how(?! it )|what(?! i )|who) "
)


class Wording(NamedTuple):
    """`unheard` is what was left out as mere opinion, which will do only if the text asks something besides."""

    tokens: list[Token]
    unheard: tuple[Token, ...] = ()


class Setting(NamedTuple):
    """What the whole text makes of some tokens: how they are written for a pattern, and how much they tell."""

    spelt: Callable[[list[Token]], str]
    is_news: Callable[[list[Token]], bool]
    is_recap: Callable[[list[Token]], bool]
    comes_first: Callable[[], bool]
    follows_a_question: bool


def opens_a_question(words: str) -> bool:
    return bool(_INVERTED.match(words))


def ever_plainer(tokens: list[Token], setting: Setting, asks: bool) -> Iterator[Wording]:
    """The tokens, and each shorter form of them that is worth trying if they can't be read."""
    if (start := _mere_prospect(tokens, setting)) is not None:
        if not setting.is_news(tokens[start:]):
            yield from (
                it._replace(unheard=(*it.unheard, *tokens[start:]))
                for it in ever_plainer(_tidied(tokens[:start]), setting, asks)
            )
        return
    yield Wording(tokens)
    if (closed := _with_quotations_closed(tokens)) != tokens:
        yield Wording(closed)
    for simplify in (_without_chat, partial(_without_a_preamble, setting), _without_marks):
        if (plainer := simplify(tokens)) != tokens:
            yield Wording(tokens := plainer)
    if (thought := _as_thought(tokens, setting)) != tokens:
        yield Wording(thought)
    if (claim := _without_its_grounds(thought, setting)) != thought:
        yield Wording(claim)
    if (wording := _without_opinions(tokens, setting)).unheard:
        yield wording
    if not asks and (is_beside_the_point(tokens) or setting.comes_first() and sets_the_scene(tokens)):
        yield Wording([], tuple(tokens))


def _mere_prospect(tokens: list[Token], setting: Setting) -> int | None:
    """Where the last words begin, if they would be read as play but only foresee an outcome or guess the answer."""
    words = setting.spelt(tokens)
    if setting.follows_a_question and is_a_verdict(words):
        return 0
    found = _FORESEEN.search(words)
    return words[: found.start()].count(" ") if found and found.start() else None


def _with_quotations_closed(tokens: list[Token]) -> list[Token]:
    """An ability ends in a full stop, which players leave out."""
    closings = [at for at, token in enumerate(tokens) if token.word == '"'][1::2]
    stops = {at: tokens[at]._replace(word=".", keys=keys_of(".")) for at in closings if tokens[at - 1].word != "."}
    return [it for at, token in enumerate(tokens) for it in ((stops[at], token) if at in stops else (token,))]


def _without_marks(tokens: list[Token]) -> list[Token]:
    """Brackets and dashes set a clause off as commas do."""
    comma = {"word": ",", "keys": keys_of(",")}
    marked = [it._replace(**comma) if it.word in BREAKS else it for it in tokens if it.word != '"']  # type: ignore[arg-type]
    return _tidied(marked)


def _tidied(tokens: list[Token]) -> list[Token]:
    pairs = zip_longest(tokens, tokens[1:])
    kept = [it for it, after in pairs if it.word not in BREAKS[:-2] or after and after.word != ","]
    return kept[1:] if kept and kept[0].word in BREAKS[:-2] else kept


def _cut(tokens: list[Token], places: list[int]) -> list[list[Token]]:
    return [tokens[start:end] for start, end in pairwise([0, *places, len(tokens)]) if start < end]


def _clauses(tokens: list[Token]) -> list[list[Token]]:
    """Each with the mark that opens it."""
    return _cut(tokens, [at for at, token in enumerate(tokens) if token.word in BREAKS])


def _is_a_link(tokens: list[Token], at: int) -> bool:
    is_first = not at or tokens[at - 1].word not in (*_LINKS, *BREAKS)
    is_even = tokens[at].word == "even" and [it.word for it in tokens[at + 1 : at + 2]] != ["though"]
    return tokens[at].word in _LINKS and is_first and not is_even


def _without_chat(tokens: list[Token]) -> list[Token]:
    """Chat may be the whole, a clause, or what a conjunction joins to either end of a clause."""
    if is_chat(tokens):
        return []
    kept: list[Token] = []
    for clause in _clauses(_without_an_archetype(tokens)):
        if len(clause) < len(tokens) and is_a_remark(clause):
            continue
        links = [at for at in range(len(clause)) if _is_a_link(clause, at)]
        ends = sorted({0, *links, *(at for at, it in enumerate(clause) if it.word in ("like", "if"))})
        end = next((at for at in ends if is_chat(clause[at:]) and _stands_alone(clause[at:])), len(clause))
        start = next((at for at in reversed(links) if at < end and is_chat(clause[:at])), 0)
        kept += [it for it in clause[: min(start, 1)] if it.word in BREAKS] + clause[start:end]
    return _tidied(_with_brackets_paired(kept))


def _without_an_archetype(tokens: list[Token]) -> list[Token]:
    """ "My opponent, who is playing mono black, casts it"."""
    words = " ".join(token.word for token in tokens)
    if not (found := _ARCHETYPE.search(words)):
        return tokens
    return tokens[: words[: found.start()].count(" ")] + tokens[words[: found.end()].count(" ") + 1 :]


def _without_a_preamble(setting: Setting, tokens: list[Token]) -> list[Token]:
    """The text's first clauses, if they could stand alone and tell of nothing."""
    marks = [at for at, token in enumerate(tokens) if token.word in BREAKS[:-2] and at > 2]
    end = next((at for at in reversed(marks) if sets_the_scene(tokens[:at])), None)
    is_framing = tokens[:1] and tokens[0].word in _FRAMING
    return tokens[end + 1 :] if end and not is_framing and setting.comes_first() else tokens


def _stands_alone(chat: list[Token]) -> bool:
    """In "a token or something weird", the last words are part of what is asked."""
    return chat[0].word not in ("and", "or") or not {"something", "anything", "some", "a"} & {
        it.word for it in chat[1:2]
    }


def _with_brackets_paired(tokens: list[Token]) -> list[Token]:
    words = [token.word for token in tokens]
    return tokens if words.count("‹") == words.count("›") else _without_marks(tokens)


def _pieces(tokens: list[Token], setting: Setting) -> list[list[Token]]:
    """Cut before each mark, conjunction and "he says"."""
    places: list[int] = []
    inside = 0
    for at, token in enumerate(tokens):
        length = opinion_at(setting.spelt(tokens[at : at + 10])) if at >= inside else 0
        is_linked = at > 0 and tokens[at - 1].word in (*_LINKS, *BREAKS)
        length *= is_linked or not at or token.word not in _SUBJECTLESS
        is_last = at + length == len(tokens) or length > 0 and tokens[at + length].word in BREAKS
        if token.word in BREAKS or at >= inside and _is_a_link(tokens, at) or length and not (is_linked or is_last):
            places.append(at)
        inside = max(inside, at + length)
    return _cut(tokens, places)


def _as_thought(tokens: list[Token], setting: Setting) -> list[Token]:
    """However it is put, and whoever holds it, a claim that opens a sentence is tested in the same way."""
    start = next((at for at, it in enumerate(tokens) if it.word not in (*_LINKS, *BREAKS)), 0)
    end = start + opinion_at(setting.spelt(tokens[start : start + 10]))
    words = setting.spelt(tokens[start:end])
    if end == start or is_a_doubt(words) or words.endswith(" if ") or not words.startswith(("i ", "my ", "it ")):
        return tokens
    place = tokens[end - 1].end
    return [*(Token(word, keys_of(word), place, place) for word in ("i", "think")), *tokens[end:]]


def _without_its_grounds(tokens: list[Token], setting: Setting) -> list[Token]:
    """Why somebody thinks so is beside the point, even if what they think is asked after."""
    pieces = _pieces(tokens, setting)
    words = [setting.spelt(piece).removeprefix(", ") for piece in pieces]
    at = next((at for at, it in enumerate(words) if it.startswith(("because ", "since "))), None)
    opinions = (opinion_at(setting.spelt(tokens[start : start + 10])) for start in range(4))
    if not at or not any(opinions) or setting.is_news(pieces[at]) or tells_of_a_player(words[at].partition(" ")[2]):
        return tokens
    return [token for piece in (*pieces[:at], *pieces[at + 1 :]) for token in piece]


def _without_opinions(tokens: list[Token], setting: Setting) -> Wording:
    """An opinion runs on until a question begins or a fact is told."""
    kept: list[Token] = []
    unheard: list[Token] = []
    is_running = False
    for piece in _pieces(tokens, setting):
        start = next((at for at, it in enumerate(piece) if it.word not in (*_LINKS, *BREAKS)), len(piece))
        is_running = _is_opinion(piece[start:], {it.word for it in piece[:start]}, is_running, setting)
        if not is_running and _quotes_its_card(piece[start:], setting):
            kept, piece, is_running = [*kept, *piece[: start + 1]], piece[start + 1 :], True
        (unheard if is_running else kept).extend(piece)
    return Wording(_tidied(kept), tuple(unheard))


def _quotes_its_card(body: list[Token], setting: Setting) -> bool:
    """ "Blood Moon says ..." may be all that tells of the card."""
    return setting.spelt(body).startswith(("<card> says ", "<card> reads ")) and not setting.is_news(body[1:])


def _is_opinion(body: list[Token], links: set[str], follows_one: bool, setting: Setting) -> bool:
    words = setting.spelt(body)
    if opens_a_question(words):
        return False
    if "despite" in links:
        return not setting.is_news(body) and not any(it.word.isdecimal() or it.word.endswith("ing") for it in body)
    if not links.isdisjoint(_REASONS) and setting.is_recap(body) and not tells_of_a_player(words):
        return True
    length = opinion_at(words)
    claim = body[length:]
    if length and claim and claim[0].word in _ANSWERS and not words.endswith(_DENIED):
        return setting.follows_a_question and is_empty_talk(claim)
    if is_beside_the_point(body) and words.startswith(("i am ", "we are ", "i was ", "we were ")):
        return True
    if (
        tells_of_a_player(setting.spelt(claim), words if length else "")
        and not is_chat(claim)
        or setting.is_news(claim)
    ):
        return False
    return (
        bool(length) or follows_one and "then" not in words.split() or is_an_afterthought(words) or is_rules_talk(words)
    )
