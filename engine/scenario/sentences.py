"""A player's text as sentences of tokens, with the names of cards and players marked for the grammar."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from engine.grammar.matcher import Seed
from engine.grammar.tokens import Token, tokenize
from engine.model.card import Mention
from engine.model.terms import Filter
from engine.model.types import CARD_TYPES, SUBTYPES
from engine.scenario.descriptions import IsCard
from engine.scenario.language import vocabulary

_STOPS = (".", "?", "!")
_UNSURE_NAME = 3


class Sentence(NamedTuple):
    tokens: list[Token]
    seeds: list[Seed]
    asks: bool


def sentences_of(text: str, mentions: Sequence[Mention]) -> list[Sentence]:
    tokens = _with_names_whole([token for token in tokenize(text) if token.word not in "[]"], mentions)
    names = _player_names(text, tokens)
    sentences, current = [], list[Token]()
    for token, following in zip(tokens, [*tokens[1:], None], strict=True):
        if token.word not in _STOPS:
            current.append(token)
        if current and (token.word in _STOPS or not following or "\n" in text[token.end : following.start]):
            seeds = [*_card_seeds(current, mentions), *_name_seeds(current, names)]
            sentences.append(Sentence(current, seeds, token.word == "?"))
            current = []
    return sentences


def _inside(tokens: list[Token], mention: Mention) -> list[int]:
    """Which tokens a name covers, without a possessive ending."""
    inside = [at for at, token in enumerate(tokens) if mention.start <= token.start < mention.end]
    possessive = inside and tokens[inside[-1]].word == "'s" and tokens[inside[-1]].end > mention.end
    return inside[:-1] if possessive else inside


def _with_names_whole(tokens: list[Token], mentions: Sequence[Mention]) -> list[Token]:
    """A name that is certain becomes one token that matches no word, so that it can be read as nothing else."""
    for mention in mentions:
        if mention.certain and (inside := _inside(tokens, mention)):
            tokens[inside[0] : inside[-1] + 1] = [Token("<card>", (("<card>", 0),), mention.start, mention.end)]
    return tokens


def _card_seeds(tokens: list[Token], mentions: Sequence[Mention]) -> list[Seed]:
    seeds = []
    for mention in mentions:
        if len(mention.candidates) == 1 and (inside := _inside(tokens, mention)):
            card = Filter("permanent", (IsCard(*mention.candidates[0]),))
            seeds.append(Seed("card", inside[0], inside[-1] + 1, card, 0 if mention.certain else _UNSURE_NAME))
    return seeds


def _player_names(text: str, tokens: list[Token]) -> dict[str, str]:
    """Any capitalised word that means nothing else may be a player, and so may one with no other cause for a capital."""
    names = {}
    for before, token in zip([None, *tokens], tokens, strict=False):
        if token.word.isalpha() and text[token.start].isupper() and token.word != "i":
            known = any(key in vocabulary() for key, _ in token.keys)
            is_term = any(key in SUBTYPES | CARD_TYPES for key, _ in token.keys)
            opens = before is None or before.word in _STOPS
            if not is_term and (
                not known or not opens and re.fullmatch(r"[A-Z][a-z]+('s)?", text[token.start : token.end])
            ):
                names[token.word] = token.word.capitalize()
    return names


def _name_seeds(tokens: list[Token], names: dict[str, str]) -> list[Seed]:
    return [Seed("name", at, at + 1, names[token.word], 1) for at, token in enumerate(tokens) if token.word in names]
