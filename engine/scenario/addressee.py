""" "You" is as a rule the asker, who says it loosely. Where both "you" and "I" play, it is the opponent."""

import re

from engine.grammar.tokens import Token
from engine.scenario.clauses import supplied
from engine.scenario.company import Unresolved

_PLAYS = (
    r"(controls?|casts?|plays?|attacks?|blocks?|activates?|respond|sacrifice|target|hit|<card>|have (\w+ )?<card>) "
)
_OPENING = r"(^|[.?!,] )(\w+ <card> )?((if|and|then|but|so|say|suppose) )*|\b(and|then|but|if) "
_YOU_PLAY, _I_PLAY = (re.compile(rf"({_OPENING}){who} (then )?{_PLAYS}") for who in ("you", "i"))
_AT_EACH_OTHER = re.compile(
    r"\b(you (<card>|attack|target|hit|cast <card> (on|at|targeting)) (me|my)"
    r"|i (<card>|attack|target|hit|cast <card> (on|at|targeting)) (you|your)) "
)
_THIRD_PARTIES = frozenset(["opponent", "opponents", "opp", "friend", "player", "he", "she"])
_AS_AN_OPPONENT = {"you": ("my", "opponent"), "your": ("my", "opponent", "'s"), "yours": ("theirs",)}


def with_you_told_apart(tokens: list[Token]) -> list[Token]:
    """In quotation marks it is a card that speaks."""
    present = {token.word for token in tokens}
    if present.isdisjoint(_AS_AN_OPPONENT):
        return tokens
    words = "".join(f"{token.word} " for token in tokens)
    if not (_AT_EACH_OTHER.search(words) or _YOU_PLAY.search(words) and _I_PLAY.search(words)):
        return tokens
    if '"' in present or not _THIRD_PARTIES.isdisjoint(present):
        raise Unresolved('I can\'t tell who "you" is here. Say "I" for yourself and "my opponent" for the other.')
    return [it for token in tokens for it in _in_the_third_person(token)]


def _in_the_third_person(token: Token) -> list[Token]:
    words = _AS_AN_OPPONENT.get(token.word)
    return [supplied(word, token)._replace(start=token.start) for word in words] if words else [token]
