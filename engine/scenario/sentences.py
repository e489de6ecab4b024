"""A player's text as sentences of tokens, with the names of cards and players marked for the grammar."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from engine.grammar.matcher import Seed
from engine.grammar.tokens import Token, tokenize
from engine.model.card import Mention
from engine.model.terms import Filter
from engine.model.types import CARD_TYPES, SUBTYPES
from engine.scenario.descriptions import IsCard
from engine.scenario.filler import ever_plainer, in_plain_words
from engine.scenario.language import vocabulary

_STOPS = (".", "?", "!")
_MARKUP = ("[", "]", "*", "_")
_UNSURE_NAME = 3


class Sentence(NamedTuple):
    tokens: list[Token]
    asks: bool
    mentions: Sequence[Mention]
    names: dict[str, str]

    def wordings(self) -> Iterator[tuple[list[Token], list[Seed]]]:
        """The sentence as it stands, and then with more and more of its filler left out."""
        for tokens in ever_plainer(self.tokens, self.asks):
            yield tokens, [*_card_seeds(tokens, self.mentions), *_name_seeds(tokens, self.names)]


def sentences_of(text: str, mentions: Sequence[Mention]) -> list[Sentence]:
    tokens = _with_names_whole([token for token in tokenize(text) if token.word not in _MARKUP], mentions)
    tokens = in_plain_words(tokens)
    names = _player_names(text, tokens)
    sentences, current = [], list[Token]()
    for token, following in zip_longest(tokens, tokens[1:]):
        if token.word not in _STOPS:
            current.append(token)
        if current and (token.word in _STOPS or not following or "\n" in text[token.end : following.start]):
            if not _is_quoting(current, following):
                sentences.append(Sentence(current, token.word == "?", mentions, names))
                current = []
    return sentences


def _is_quoting(tokens: list[Token], following: Token | None) -> bool:
    """A full stop just inside a closing quotation mark does not end the sentence."""
    return following is not None and following.word == '"' and sum(token.word == '"' for token in tokens) % 2 == 1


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
    """A capitalised word may be a player if it means nothing else, or has no other cause for its capital."""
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
