"""The words and asides that say nothing about the game, which are passed over if a sentence can't be read with them."""

import re
from collections.abc import Iterator
from itertools import pairwise, zip_longest

from engine.grammar.tokens import Token, keys_of
from engine.scenario.spelling import is_known

_EMPHASIS = ("just", "also", "really", "totally", "definitely", "clearly", "promptly", "somehow", "happily", "too")
_CUES = """
    argue argument debate disagree disagreement agree dispute settle sorry apology question thank appreciate confuse
    confusion wonder curious unsure lgs fnm prerelease playgroup brew beginner newbie noob rusty google bulk math dumb
    stupid silly fair misclick weird understand clarify clarification learn bet gatherer youtube reddit store draft
    modern pioneer legacy vintage pauper arena mtgo tournament
"""
_SMALL_TALK = """
    's - a about after again ago all already also am and answer any anyone around as ask at back be bear because before
    both brother buddy but by can card change check clear come could couple day deck different do edh even ever
    everyone few find first for forever friend from game get go good group guy happen have he help here his hope how
    husband i if in interaction into it its just keep know last like little long look lot magic make me might mine much
    my need new night no nobody not now number of ok on one or other our out over play please pod pretty quick read
    really right roommate rule ruling said say see seem she since sister situation so some someone something start
    still sure table tell than that the their there these they thing think this thought time to today told too try up
    us very want way we week well what when where whether which while who why wife will with work would wrong year
    yesterday you
"""
_CUE_WORDS, _SMALL_WORDS = frozenset(_CUES.split()), frozenset(_SMALL_TALK.split())
_CUE_PAIRS = (
    ("new", "to"),
    ("came", "up"),
    ("not", "sure"),
    ("new", "player"),
    ("years", "ago"),
    ("a", "while"),
    ("keeps", "saying"),
)
_DECK_WORDS = frozenset(["deck", "run", "build", "built", "pull", "bought", "buy", "interaction", "interact", "list"])
_TELLING = frozenset(
    ["i", "my", "he", "she", "they", "their", "opponent", "opp", "if", "is", "has", "have", "in", "on"]
)
_LONGEST_HEADING = 10
_BREAKS = (",", ":", ";", "—", "‹", "›")
_OPINION = re.compile(
    r"((and|but|so|which) )?("
    r"(i|we) (think|thought|figured|assumed|feel like|hope|hoped|(was|were|am) (hoping|thinking|told)|am pretty sure"
    r"|can not (tell|remember|figure out)|do not (know|get|see|think)|am not (sure|certain)|am unsure)"
    r"|(he|she|they|my (friend|buddy|opponent|opp|brother)|someone|everyone|opp) "
    r"(says?|said|thinks?|thought|claims?|claimed|insists?|insisted|swears?|argued|argues|keeps (saying|telling me))"
    r"|not sure|hoping) "
)


def ever_plainer(tokens: list[Token], asks: bool, has_opinions: bool) -> Iterator[list[Token]]:
    """The tokens, and each shorter form of them that is worth trying if they can't be read.

    With `has_opinions`, the text asks a question elsewhere, so that what someone thinks of it can be left out.
    """
    yield tokens
    if (closed := _with_quotations_closed(tokens)) != tokens:
        yield closed
    steps = [_without_chat, _without_marks, _without_emphasis, *([_without_opinions] if has_opinions else ())]
    for simplify in steps:
        if (plainer := simplify(tokens)) != tokens and (plainer or not asks):
            yield (tokens := plainer)


def _with_quotations_closed(tokens: list[Token]) -> list[Token]:
    """An ability ends in a full stop, which players leave out."""
    closings = [at for at, token in enumerate(tokens) if token.word == '"'][1::2]
    stops = {at: tokens[at]._replace(word=".", keys=keys_of(".")) for at in closings if tokens[at - 1].word != "."}
    return [it for at, token in enumerate(tokens) for it in ((stops[at], token) if at in stops else (token,))]


def _without_marks(tokens: list[Token]) -> list[Token]:
    """Brackets and dashes set a clause off as commas do."""
    comma = {"word": ",", "keys": keys_of(",")}
    marked = [it._replace(**comma) if it.word in _BREAKS else it for it in tokens if it.word != '"']  # type: ignore[arg-type]
    return _tidied(marked)


def _tidied(tokens: list[Token]) -> list[Token]:
    kept = [it for it, after in zip_longest(tokens, tokens[1:]) if it.word != "," or after and after.word != ","]
    return kept[1:] if kept and kept[0].word == "," else kept


def _without_emphasis(tokens: list[Token]) -> list[Token]:
    """Before an amount, "just" means "only"."""

    def is_an_amount(token: Token | None) -> bool:
        return token is not None and (token.word in ("a", "an", "one", "two", "<card>") or token.word.isdecimal())

    pairs = zip_longest(tokens, tokens[1:])
    return [it for it, after in pairs if it.word not in _EMPHASIS or it.word == "just" and is_an_amount(after)]


def _clauses(tokens: list[Token]) -> list[list[Token]]:
    """Each with the mark that ends it."""
    ends = [at + 1 for at, token in enumerate(tokens) if token.word in _BREAKS]
    return [tokens[start:end] for start, end in pairwise([0, *ends, len(tokens)]) if start < end]


def _without_chat(tokens: list[Token]) -> list[Token]:
    if _is_chat(tokens):
        return []
    return _tidied([token for clause in _clauses(tokens) if not _is_chat(clause) for token in clause])


def _without_opinions(tokens: list[Token]) -> list[Token]:
    """An opinion runs to the end of its clause, and is kept if it names a card."""
    kept = []
    for clause in _clauses(tokens):
        words = [token.word for token in clause]
        start = next((at for at in range(len(words)) if _OPINION.match(" ".join(words[at:]))), len(words))
        kept += (
            clause if "<card>" in words[start:] else clause[:start] + [it for it in clause[start:] if it.word == ","]
        )
    return _tidied(kept)


def is_a_heading(tokens: list[Token]) -> bool:
    """It is short, and has no subject or number that could make it tell of anything."""
    return len(tokens) <= _LONGEST_HEADING and not any(it.word in _TELLING or it.word.isdecimal() for it in tokens)


def is_talk_of_cards(tokens: list[Token]) -> bool:
    """ "I'm building a deck around it", "a question about it"."""
    rest = [token for token in tokens if token.word != "<card>"]
    is_cued = any(key in _CUE_WORDS or key in _DECK_WORDS for token in rest for key, _ in token.keys)
    plain = (token for token in rest if _DECK_WORDS.isdisjoint(key for key, _ in token.keys))
    return is_cued and not any(_bears_on_the_game(token) or token.word in ("out", "table") for token in plain)


def _is_chat(tokens: list[Token]) -> bool:
    """It has a word that marks it as talk about the question, and no card, numeral or word of the game."""
    is_cued = any(key in _CUE_WORDS for token in tokens for key, _ in token.keys)
    is_cued |= any(pair in _CUE_PAIRS for pair in pairwise(token.word for token in tokens))
    return is_cued and not any(map(_bears_on_the_game, tokens))


def _bears_on_the_game(token: Token) -> bool:
    if token.word in _BREAKS or any(key in _SMALL_WORDS or key in _CUE_WORDS for key, _ in token.keys):
        return False
    return not token.word.isalpha() or is_known(token)
