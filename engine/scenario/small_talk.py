"""Telling talk about the question from talk about the game, by the words that it is made of."""

import re
from collections.abc import Sequence
from itertools import pairwise

from engine.grammar.tokens import Token, keys_of
from engine.model.types import SUBTYPES
from engine.scenario.clauses import BREAKS
from engine.scenario.spelling import guessed, is_known
from engine.scenario.talk_words import CUES, GAME_WORDS, IDIOMS, SMALL_WORDS

_DECK_WORDS = frozenset(
    "deck run build built pull bought buy interaction interact list include add upgrade sideboard netdeck".split()
)
_OF_DECKS = re.compile(r"deck (is|around)|commander (night|deck|precon)|(in)?to commander|building|brewing|netdeck")
_NAMES_A_DECK = re.compile(
    r"(i|he|she|they|my opponent|opp) (am|is|'s|are|was) (playing|on|running|piloting) (an?|my|his|her|their)"
    r" (?!.*\b(with|no|empty|cards?)\b)[a-z -]{1,30} deck"
)
_DECK_TALK = frozenset(
    "token commander creature mana land spell artifact enchantment dead counter control burn".split()
)
_OBJECTS = frozenset("it them me my his her their him mine myself himself herself themselves".split())
_DEEDS = frozenset("play get give return search find keep make call change split stop run pull end count".split())
_PLAYERS = frozenset("he she they it opponent opp that this everyone nobody both mine his theirs".split())
_PROFORMS = frozenset("again same another more too also back twice both all everything one ones them not no".split())
_HANDLING = frozenset("has have i he she they opp opponent just".split())
_EVERYDAY_TOO = frozenset("power pay hand side source deal leave drop trade team speed strike effect".split())
_PLACING = frozenset("my his her their no in at on with has have not".split())
_UNITS = frozenset("minute min hour day week month year am pm % dollar buck decade part judge app friend".split())
_NUMBERS = frozenset("two three four five six ten".split())
_TELLING = frozenset("i my he she they their opponent opp if has have".split())
_ADVERBS = r"((still|already|really|so|very|pretty|almost|all|just|not|kind of|now) )*"
_TABLE = re.compile(
    r"\b(it (is|'s|was) (day|night)|have (nothing|everything)|(lose|lost|win|won) the game|is out|out of cards"
    rf"|(i am|(he|she) (is|'s)|they are|deck is) {_ADVERBS}"
    r"(low|broke|gone|going( now)?$|up$|down|out|next|first|behind)"
    r"|(my|his|her|their) go|this round|i meant)\b"
)
"""Ways to tell how things stand without a word of the game."""
_OF_A_THING = re.compile(
    rf"\b(it|card>) (is|'s|was) {_ADVERBS}"
    r"(?!(an?|the|how|what|why|just|been|late|me|not) )(?P<said>\w+)"
)
_OF_A_PLAYER = re.compile(
    r"\b(i|he|she|they|we|opp|opponent|friend|everyone|nobody) (am|is|are|'s|was|were|ha(ve|s|d)|got)\b"
)
_ECHOED = re.compile(
    r"\b(i|he|she|they) (do|does|did)( not)?( that| it| so| ,|$)"
    r"|\b(like|as with) (me|him|her|them|my opponent)\b|\bha[sd] (the|an) answer"
    r"|\b(it|they|he|she) (\w+ )?((comes?|came) back|returns?|stays?|sticks?|lives?|misses|goes (away|through))\b"
)
_LONGEST_HEADING = 10


def has_any(token: Token, words: frozenset[str]) -> bool:
    return any(key in words for key, _ in token.keys)


def is_chat(tokens: Sequence[Token]) -> bool:
    """It has words that mark it as talk about the question, and none that could tell of the game."""
    names_a_deck = _NAMES_A_DECK.fullmatch(" ".join(token.word for token in tokens))
    return bool(names_a_deck) or _is_cued(tokens) and is_empty_talk(tokens)


def is_empty_talk(tokens: Sequence[Token]) -> bool:
    """It has no card, amount or word of the game, and nothing is done to anything in words that may be slang."""
    is_repeated = any(it.word in ("again", "same") for it in tokens) and not _is_in_vain(tokens)
    return not (is_repeated or _has_a_deed(tokens) or _points_back(tokens)) and is_a_preamble(tokens)


def _points_back(tokens: Sequence[Token]) -> bool:
    """ "It's still new", "actually I don't"."""
    words = " ".join(token.word for token in tokens)
    said = (match["said"] for match in _OF_A_THING.finditer(words))
    return bool(_ECHOED.search(words)) or any(CUES.isdisjoint(key for key, _ in keys_of(word)) for word in said)


def is_a_preamble(tokens: Sequence[Token]) -> bool:
    """Before anything has been told, no pronoun stands for anything, so only its own words can tell of the game."""
    words = " ".join(token.word for token in tokens)
    dated = _dated(tokens)
    topical = _DECK_TALK if _OF_DECKS.search(words) else frozenset()
    idle = dated | _idioms_in(tokens)
    rest = (token for token in tokens if token not in idle and not has_any(token, topical))
    return not _TABLE.search(words) and not any(map(_bears_on_the_game, rest))


def is_beside_the_point(tokens: Sequence[Token]) -> bool:
    """A sentence with nothing to mark it as chat, but whose every word is of something other than the game.

    What another player or "it" does may be slang for a play, as may whatever points back to one.
    """
    words = [token.word for token in tokens if token.word not in BREAKS]
    is_of_the_table = not _PLAYERS.isdisjoint(words) or not _PROFORMS.isdisjoint(words[1:])
    return len(words) > 2 and not is_of_the_table and _is_all_foreign(tokens)


def is_a_remark(clause: Sequence[Token]) -> bool:
    """ "The jerk" or "smirking", set off by commas: words that the grammar has never heard of, but for small ones.

    A participle in "-ed" may be a state, and a verb with an object a play.
    """
    words = [token for token in clause if token.word not in BREAKS]
    strange = [token for token in words if not _is_small(token)]
    may_tell = any(it.word.endswith(("ed", "en", "s")) or len(it.word) < 4 or guessed(it) != it for it in strange)
    is_pointed = any(it.word in _PLAYERS or it.word in _PROFORMS or it.word == "i" for it in words)
    return bool(strange) and not (may_tell or is_pointed) and _is_all_foreign(words)


def sets_the_scene(tokens: Sequence[Token]) -> bool:
    """A preamble, unless it says what a player is or has: that may be a state, in slang.

    Among words that are plainly of something else, one such as "power" or "paid" is taken in its everyday sense.
    """
    strange = [token for token in tokens if has_any(token, CUES) or token.word.isalpha() and not is_known(token)]
    loose = [it for before, it in pairwise(tokens) if has_any(it, _EVERYDAY_TOO) and before.word not in _PLACING]
    rest = [token for token in tokens if token not in loose[:1] or len(strange) < 2 and not _is_cued(tokens)]
    return is_a_preamble(rest) and (_is_cued(rest) or not _OF_A_PLAYER.search(" ".join(it.word for it in tokens)))


def is_a_heading(tokens: Sequence[Token], asks: bool) -> bool:
    """It is short, and has no subject or number that could make it tell of anything."""
    telling = _TELLING if asks else _TELLING | {"is", "are", "in", "on", "no"}
    return len(tokens) <= _LONGEST_HEADING and not any(it.word in telling or it.word.isdecimal() for it in tokens)


def is_talk_of_cards(tokens: Sequence[Token]) -> bool:
    """ "I'm building a deck around it", "a question about it"."""
    rest = [token for token in tokens if token.word != "<card>"]
    plain = [token for token in rest if not has_any(token, _DECK_WORDS)]
    verbs = [verb for verb, after in pairwise(tokens) if after.word == "<card>" and verb in plain]
    handling = _HANDLING | {"play", "plays", "played"} if plain == rest else _HANDLING
    is_handled = (
        _has_a_deed(plain)
        or _points_back(tokens)
        or any(card.word == "<card>" and after.word in _OBJECTS for card, after in pairwise(tokens))
        or any(not _is_small(verb) or verb.word in handling for verb in verbs)
    )
    is_placed = any(token.word in ("out", "table") for token in plain)
    return (plain != rest or _is_cued(rest)) and not (is_placed or is_handled) and is_a_preamble(rest)


def _is_all_foreign(tokens: Sequence[Token]) -> bool:
    is_a_deed = any(has_any(token, _DEEDS) or token.word in ("do", "did", "does") for token in tokens)
    return not is_a_deed and is_empty_talk(tokens) and all(_is_small(it) or not is_known(it) for it in tokens)


def _dated(tokens: Sequence[Token]) -> set[Token]:
    """Numbers that count nothing in the game: "20 years", "a two-part question"."""
    words = [token for token in tokens if token.word not in ("-", "different")]
    return {it for pair in pairwise(words) if _is_a_number(pair[0]) and has_any(pair[1], _UNITS) for it in pair}


def _is_cued(tokens: Sequence[Token]) -> bool:
    return any(has_any(token, CUES) for token in tokens) or bool(_idioms_in(tokens) or _dated(tokens))


def _idioms_in(tokens: Sequence[Token]) -> set[Token]:
    runs = (tokens[at : at + length] for at in range(len(tokens)) for length in (2, 3))
    return {token for run in runs if " ".join(it.word for it in run) in IDIOMS for token in run}


def _has_a_deed(tokens: Sequence[Token]) -> bool:
    idioms = _idioms_in(tokens)
    verbs = [verb for verb, after in pairwise(tokens) if after.word in _OBJECTS and verb not in idioms]
    return any(has_any(verb, _DEEDS) and not _is_in_vain(tokens) or not _is_small(verb) for verb in verbs)


def _is_in_vain(tokens: Sequence[Token]) -> bool:
    """ "I don't get it", "couldn't find it anywhere"."""
    return any(it.word == "not" and after.word in ("get", "find") for it, after in pairwise(tokens))


def _is_a_number(token: Token) -> bool:
    return token.word.isdecimal() or token.word in _NUMBERS


def _is_small(token: Token) -> bool:
    return token.word in BREAKS or has_any(token, SMALL_WORDS) or has_any(token, CUES)


def _bears_on_the_game(token: Token) -> bool:
    if not token.word.isalpha():
        is_a_year = token.word.isdecimal() and 1993 <= int(token.word[:5]) < 2100
        return not (is_a_year or _is_small(token) or token.word in '"%&')
    return has_any(token, GAME_WORDS) or has_any(token, SUBTYPES) and not _is_small(token)
