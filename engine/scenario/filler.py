"""Chat shorthand, and the words and asides that say nothing about the game."""

from collections.abc import Iterator
from itertools import groupby, pairwise, zip_longest

from engine.grammar.tokens import Token, keys_of
from engine.model.types import CARD_TYPES, SUBTYPES
from engine.scenario.language import vocabulary

_SHORTHAND = {
    "im": "i am", "ive": "i have", "hes": "he 's", "shes": "she 's", "theyre": "they are", "theyve": "they have",
    "youre": "you are", "whats": "what 's", "thats": "that 's", "theres": "there 's", "whos": "who 's",
    "wheres": "where 's", "heres": "here 's", "u": "you", "ur": "your", "&": "and", "thier": "their", "em": "them",
    "gonna": "going to", "wanna": "want to", "gotta": "have to", "thru": "through", "dmg": "damage", "teh": "the",
    "targetting": "targeting", "targetted": "targeted", "bf": "battlefield", "colour": "color", "colours": "colors",
    "colourless": "colorless", "defence": "defense", "(": "‹", ")": "›",
}  # fmt: skip
_IDLE = """
    obviously actually basically literally honestly currently presently simply successfully unfortunately sadly luckily
    hypothetically theoretically technically essentially lol lmao haha tbh
"""
_CUES = """
    argue argument debate disagree disagreement agree dispute settle sorry apology question thank thanks appreciate
    confuse confusion confusing wonder curious unsure lgs fnm prerelease playgroup brew beginner newbie noob rusty google
    search bulk math dumb stupid silly fair misclick weird understand clarify clarification learn honestly hope
"""
_SMALL_TALK = """
    a about after again ago all already also and answer any anyone around as ask at back be because before both but by
    can check clear come could couple day deck different do edh even ever everyone few find first for forever friend from
    game get go good group guy have he help here his how i if in interaction into it its just keep know last like long
    look lot magic make me might mine much my need new night no nobody not now number of ok on one or other our out over
    play please pod pretty question quick read really right rule ruling say see seem she since so some someone something
    start still store sure table tell than that the their there these they thing think this time to today too try up us
    very want way we week well what when where whether which while who why will with work would wrong year yesterday you
    brother sister buddy roommate wife husband little change happen situation card 's
"""
_EMPHASIS = ("just", "also", "really", "totally", "definitely", "clearly", "promptly", "somehow", "happily", "too")
_BREAKS = (",", ":", ";", "—", "‹", "›")

_IDLE_WORDS, _CUE_WORDS, _SMALL_WORDS = (frozenset(words.split()) for words in (_IDLE, _CUES, _SMALL_TALK))
_SETTINGS = (("new", "to"), ("came", "up"), ("not", "sure"), ("new", "player"), ("years", "ago"))


def in_plain_words(tokens: list[Token]) -> list[Token]:
    return [
        Token(word, keys_of(word), token.start, token.end) if word != token.word else token
        for token in tokens
        if token.word not in _IDLE_WORDS
        for word in _SHORTHAND.get(token.word, token.word).split()
    ]


def ever_plainer(tokens: list[Token], asks: bool) -> Iterator[list[Token]]:
    """The tokens, and each shorter form of them that is worth trying if they can't be read."""
    yield tokens
    for simplify in (_without_chat, _without_brackets, _without_emphasis):
        if (plainer := simplify(tokens)) != tokens and (plainer or not asks):
            yield (tokens := plainer)


def _without_brackets(tokens: list[Token]) -> list[Token]:
    """Brackets and dashes set a clause off as commas do."""
    marked = [it._replace(word=",", keys=keys_of(",")) if it.word in ("‹", "›", "—", ":") else it for it in tokens]
    kept = [it for it, after in zip_longest(marked, marked[1:]) if it.word != "," or after and after.word != ","]
    return kept[1:] if kept and kept[0].word == "," else kept


def _without_emphasis(tokens: list[Token]) -> list[Token]:
    """Before an amount, "just" means "only"."""
    return [
        token
        for token, after in zip_longest(tokens, tokens[1:])
        if token.word not in _EMPHASIS
        or token.word == "just"
        and after
        and (after.word in ("a", "an", "one", "two", "<card>") or after.word.isdecimal())
    ]


def _without_chat(tokens: list[Token]) -> list[Token]:
    """The sentence less the clauses at either end, that are small talk."""
    if _is_chat(tokens):
        return []
    clauses = [list(run) for _, run in groupby(tokens, lambda token: token.word in _BREAKS)]
    for end in (0, -1):
        while clauses and (_is_chat(clauses[end]) or clauses[end][0].word in _BREAKS[:4]):
            clauses.pop(end)
    return [token for clause in clauses for token in clause]


def _is_chat(tokens: list[Token]) -> bool:
    """It has a word that marks it as talk about the question, and no card, numeral or word of the game."""
    words = [token.word for token in tokens]
    is_cued = any(key in _CUE_WORDS for token in tokens for key, _ in token.keys)
    is_cued |= any(pair in _SETTINGS for pair in pairwise(words))
    return is_cued and not any(map(_bears_on_the_game, tokens))


def _bears_on_the_game(token: Token) -> bool:
    forms = {key for key, _ in token.keys}
    if token.word in (*_BREAKS, "-") or not forms.isdisjoint(_SMALL_WORDS | _CUE_WORDS):
        return False
    return not token.word.isalpha() or not forms.isdisjoint(vocabulary() | CARD_TYPES | SUBTYPES)
