"""The asides that say nothing about the game, which are passed over if a sentence can't be read with them."""

import re
from collections.abc import Iterator
from functools import partial

from engine.grammar.tokens import Token, keys_of
from engine.scenario.clauses import BREAKS, PAUSES, Setting, Wording, clauses, is_a_link, tidied, with_only_commas
from engine.scenario.glosses import without_a_gloss
from engine.scenario.reasoning import as_thought, mere_prospect, without_its_grounds, without_opinions
from engine.scenario.small_talk import is_a_remark, is_beside_the_point, is_chat, sets_the_scene

_FRAMING = ("if", "when", "after", "before", "while", "during", "with", "in", "on", "at", "does", "do", "can", "is")
_VAGUE = ("something", "anything", "some", "a")
_ARCHETYPE = re.compile(
    r"[,‹] (who (is|'s) )?(playing|running|on) (an? [a-z -]{1,30} deck|(mono (- )?\w+|azorius|dimir|gruul|selesnya"
    r"|orzhov|izzet|golgari|boros|simic|esper|grixis|jund|naya|bant|abzan|jeskai|sultai|mardu|temur)( \w+)?) [,›]"
)


def ever_plainer(tokens: list[Token], setting: Setting, asks: bool) -> Iterator[Wording]:
    """The tokens, and each shorter form of them that is worth trying if they can't be read."""
    start = mere_prospect(tokens, setting)
    if start is None:
        yield from _ever_plainer(tokens, setting, asks)
    elif not setting.is_news(tokens[start:]):
        for wording in _ever_plainer(tidied(tokens[:start]), setting, asks):
            yield wording._replace(unheard=(*wording.unheard, *tokens[start:]))


def _ever_plainer(tokens: list[Token], setting: Setting, asks: bool) -> Iterator[Wording]:
    yield Wording(tokens)
    if (closed := _with_quotations_closed(tokens)) != tokens:
        yield Wording(closed)
    glossless = partial(without_a_gloss, setting=setting)
    for simplify in (_without_chat, partial(_without_a_preamble, setting), glossless, with_only_commas):
        if (plainer := simplify(tokens)) != tokens:
            yield Wording(tokens := plainer)
    if (thought := as_thought(tokens, setting)) != tokens:
        yield Wording(thought)
    if (claim := without_its_grounds(thought, setting)) != thought:
        yield Wording(claim)
    if (wording := without_opinions(tokens, setting)).unheard:
        yield _with_its_topic_named(wording) if setting.comes_first() else wording
    if not asks and (is_beside_the_point(tokens) or setting.comes_first() and sets_the_scene(tokens)):
        yield Wording([], tuple(tokens))


def _with_its_topic_named(wording: Wording) -> Wording:
    """In "Even though Carnage Tyrant can't be countered, can I target it?", only what is left out says what "it" is."""
    tokens, cards = wording.tokens, [token for token in wording.unheard if token.word == "<card>"]
    at = next((at for at, token in enumerate(tokens) if token.word in ("it", "<card>")), None)
    if at is None or tokens[at].word != "it" or len(cards) != 1 or cards[0].start > tokens[0].start:
        return wording
    return wording._replace(tokens=[*tokens[:at], *cards, *tokens[at + 1 :]])


def _with_quotations_closed(tokens: list[Token]) -> list[Token]:
    """An ability ends in a full stop, which players leave out."""
    closings = [at for at, token in enumerate(tokens) if token.word == '"'][1::2]
    stops = {at: tokens[at]._replace(word=".", keys=keys_of(".")) for at in closings if tokens[at - 1].word != "."}
    return [it for at, token in enumerate(tokens) for it in ((stops[at], token) if at in stops else (token,))]


def _without_chat(tokens: list[Token]) -> list[Token]:
    """Chat may be the whole, a clause, or what a conjunction joins to either end of a clause."""
    if is_chat(tokens):
        return []
    parts = (it for it in clauses(_without_an_archetype(tokens)) if len(it) == len(tokens) or not is_a_remark(it))
    kept = [token for clause in parts for token in _trimmed(clause)]
    words = [token.word for token in kept]
    return tidied(kept) if words.count("‹") == words.count("›") else with_only_commas(kept)


def _trimmed(clause: list[Token]) -> list[Token]:
    links = [at for at in range(len(clause)) if is_a_link(clause, at)]
    ends = sorted({0, *links, *(at for at, token in enumerate(clause) if token.word in ("like", "if"))})
    end = next((at for at in ends if is_chat(clause[at:]) and _stands_alone(clause[at:])), len(clause))
    start = next((at for at in reversed(links) if at < end and is_chat(clause[:at])), 0)
    return [token for token in clause[: min(start, 1)] if token.word in BREAKS] + clause[start:end]


def _stands_alone(chat: list[Token]) -> bool:
    """In "a token or something weird", the last words are part of what is asked."""
    return chat[0].word not in ("and", "or") or not any(token.word in _VAGUE for token in chat[1:2])


def _without_an_archetype(tokens: list[Token]) -> list[Token]:
    """ "My opponent, who is playing mono black, casts it"."""
    words = " ".join(token.word for token in tokens)
    if not (found := _ARCHETYPE.search(words)):
        return tokens
    return tokens[: words[: found.start()].count(" ")] + tokens[words[: found.end()].count(" ") + 1 :]


def _without_a_preamble(setting: Setting, tokens: list[Token]) -> list[Token]:
    """The text's first clauses, if they could stand alone and tell of nothing."""
    marks = [at for at, token in enumerate(tokens) if token.word in PAUSES and at > 2]
    end = next((at for at in reversed(marks) if sets_the_scene(tokens[:at])), None)
    return tokens[end + 1 :] if end and tokens[0].word not in _FRAMING and setting.comes_first() else tokens
