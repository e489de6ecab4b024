"""A player's text as sentences of tokens, with the names of cards and players marked for the grammar."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from engine.grammar.matcher import Seed
from engine.grammar.tokens import Token, tokenize
from engine.model.card import Face, Mention
from engine.model.terms import Filter
from engine.scenario.addressee import with_you_told_apart
from engine.scenario.clauses import STOPS, Setting, Wording
from engine.scenario.descriptions import IsCard, card_in
from engine.scenario.filler import ever_plainer
from engine.scenario.names import name_seeds, player_names
from engine.scenario.opinions import is_an_outcome, is_news, words_on
from engine.scenario.small_talk import has_any, is_a_heading, is_a_preamble, is_talk_of_cards
from engine.scenario.spelling import corrected, guessed, in_plain_words

_MARKUP = ("[", "]", "*", "_", "\\", "~")
_FIRST_PICTURE = "\u2600"
_ASKING = ("do", "does", "did", "can", "could", "will", "would", "is", "are", "how", "what")
_LAYOUT = re.compile(
    r"(?m)^[ \t]*(?:\d{1,2}[.)]|[-•>]|#+)(?=[ \t])|&(?:nbsp|#x200B);|<@!?\d+>|https?://\S+|(?<!\S)@\w+|(?<!\w):[a-z_]{2,}:"
)
_WHOLLY_QUOTED = re.compile(r'\A\s*["“](?=[^"“”]*["”]\s*\Z)|(?<=\?)["”](?=\s*\Z)')
_CHOICES = re.compile(r"(?s)(?<=\?)\s+\(?A[:)>.] .*\n\s*\(?B[:)>.] .*")
_ABBREVIATION = re.compile(
    r"(?i)(?<=\bvs)\.|(?<=\b[ei])\.(?=[ge]\b)|(?<=\b[ei]\.[ge])\.|(?<=\bw)/(?![oubrg]\b)|(?<=\betc)\.(?=[,)])"
)
_HEADINGS = frozenset(["question", "ruling", "interaction", "help", "confusion", "clarification", "check"])
_SUPPOSES_LAST = re.compile(rf", ({'|'.join(_ASKING)}) [^,]* (if|when|after|once|while|since|because|though) ")
_TAKEN_UP = re.compile(r"(, but |^(even though|although|since|because) [^,]*, ).*\bit ")
_LEADING_ON = frozenset(["the", "an", "of", "and", "my", "their"])
_EITHER_FACE = ("adventure", "modal_dfc")
_UNSURE_NAME = 3


class Sentence(NamedTuple):
    tokens: list[Token]
    asks: bool
    mentions: Sequence[Mention]
    names: dict[str, str]
    verbs: frozenset[Mention]
    text: str
    whole_text: list[Token]

    @property
    def opens_with_its_question(self) -> bool:
        return self.tokens[0].word in _ASKING

    @property
    def supposes_last(self) -> bool:
        """Whether some of its story comes after its question, as in "does it die if I block?"."""
        return self.opens_with_its_question or bool(_SUPPOSES_LAST.search(self.spelt(self.tokens)))

    def topics(self) -> list[Filter] | None:
        """The cards that it names, if it is a heading or small talk about them."""
        text, start, end = self.text, self.tokens[0].start, self.tokens[-1].end
        stands_first_alone = not text[:start].strip(" [*#") and text[end:].lstrip(" ]*?").startswith("\n")
        stands_first_alone |= not text[:start].strip() and (self.asks or has_any(self.tokens[-1], _HEADINGS))
        if not (stands_first_alone and is_a_heading(self.tokens, self.asks) or is_talk_of_cards(self.tokens)):
            return None
        return self.cards_in(self.tokens)

    def cards_in(self, tokens: list[Token]) -> list[Filter] | None:
        """Those that are surely named, or None if some name fits several."""
        seeds = [seed for seed in _card_seeds(tokens, self.mentions, self.verbs) if not seed.cost]
        return [seed.value for seed in seeds] if len(seeds) == sum(it.word == "<card>" for it in tokens) else None

    def wordings(self) -> Iterator[Wording]:
        """The sentence as it stands, and then with more and more of its filler left out."""
        follows_a_question = "?" in self.text[: self.tokens[0].start]
        setting = Setting(self.spelt, self.is_news, self._is_recap, self.face_of, self._comes_first, follows_a_question)
        return ever_plainer(self.tokens, setting, self.asks)

    def face_of(self, token: Token) -> Face | None:
        named = (it.candidates for it in self.mentions if it.start == token.start and token.word == "<card>")
        return next((card.faces[face] for (card, face), *others in named if not others), None)

    def respelt(self) -> "Sentence":
        tokens = [
            it if it.word in self.names or _is_in_a_name(it, self.mentions) else guessed(it) for it in self.tokens
        ]
        return self._replace(tokens=tokens)

    def seeds(self, tokens: list[Token]) -> list[Seed]:
        cards = _card_seeds(tokens, self.mentions, self.verbs)
        faces = [*_other_faces(cards, tokens, self.text), *_first_halves(cards, tokens)]
        return [*cards, *faces, *name_seeds(tokens, self.names)]

    def spelt(self, tokens: list[Token]) -> str:
        return "".join("<name> " if it.word in self.names else f"{it.word} " for it in tokens)

    def is_news(self, tokens: list[Token]) -> bool:
        """A card that only these words name is news too, unless "but ... it" goes on to speak of it."""
        others = [token for token in self.whole_text if token not in tokens]
        named = {seed.value for seed in _card_seeds(others, self.mentions, self.verbs)}
        is_taken_up = _TAKEN_UP.search(self.spelt(self.tokens))
        if not (is_taken_up or named.issuperset(self.cards_in(tokens) or ())):
            return True
        elsewhere = frozenset(key for token in others for key, _ in token.keys)
        cards = (it.candidates[0][0] for it in self.mentions if it.certain)
        return is_news(tokens, elsewhere) and is_news(tokens, elsewhere | words_on(cards))

    def _comes_first(self) -> bool:
        return is_a_preamble(
            [token for token in self.whole_text if token.end <= self.tokens[0].start and token.word not in STOPS]
        )

    def _is_recap(self, tokens: list[Token]) -> bool:
        """Whether it only says what has come of a story that was told before it."""
        before = [token for token in self.whole_text if tokens and token.end <= tokens[0].start]
        question = next((at for at, it in enumerate(self.tokens) if it.word in (*_ASKING, "able")), None)
        if question is None or self.tokens[question].word in ("can", "could") or self.is_news(tokens):
            return False
        story = [token for token in before if token.start < self.tokens[question].start]
        return any(token.word == "<card>" for token in story) and is_an_outcome(tokens, story)


def sentences_of(text: str, mentions: Sequence[Mention]) -> list[Sentence]:
    """The answers that a quiz offers are left out."""
    bare = text.replace("`", " ")
    for pattern in (_WHOLLY_QUOTED, _CHOICES, _LAYOUT, _ABBREVIATION):
        bare = pattern.sub(lambda it: " " * len(it[0]), bare)
    tokens = [_as_typed(token, text) for token in tokenize(bare) if _is_a_word(token)]
    tokens = with_you_told_apart(in_plain_words(_with_names_whole(tokens, mentions)))
    names = player_names(text, tokens, _first_names(text, mentions))
    tokens = [it if it.word in names or _is_in_a_name(it, mentions) else corrected(it) for it in tokens]
    verbs = frozenset(it for it in mentions if _is_conjugated(text[it.start : it.end], it))
    tokens = _with_possessives_fixed(tokens, {it.start for it in mentions if it.certain and it not in verbs})
    return [Sentence(run, asks, mentions, names, verbs, text, tokens) for run, asks in _split(text, tokens) if run]


def _first_names(text: str, mentions: Sequence[Mention]) -> set[str]:
    """Of the legends that are named in full, as "Ivy, Gleeful Spellthief" is."""
    typed = (text[it.start : it.end].lower().partition(",") for it in mentions if it.certain)
    return {name for name, comma, _ in typed if comma}


def _with_possessives_fixed(tokens: list[Token], cards: set[int]) -> list[Token]:
    """ "Ari's Hill Giant fights" is not short for "Ari has Hill Giant fight"."""
    return [
        token._replace(keys=tuple(it for it in token.keys if it[0] != "have"))
        if token.word == "'s" and following and following.start in cards
        else token
        for token, following in zip_longest(tokens, tokens[1:])
    ]


def _is_a_word(token: Token) -> bool:
    """Markup and emoji are none."""
    return token.word not in _MARKUP and not (len(token.word) == 1 and token.word >= _FIRST_PICTURE)


def _as_typed(token: Token, text: str) -> Token:
    """A hyphen with a space on each side is a dash."""
    is_a_dash = token.word == "-" and text[token.start - 1 : token.end + 1] == " - "
    return token._replace(word="—", keys=(("—", 0), ("-", 0))) if is_a_dash else token


def _split(text: str, tokens: list[Token]) -> Iterator[tuple[list[Token], bool]]:
    """A full stop inside quotation marks ends the sentence only if they close there, and a capital follows."""
    current, is_quoting = list[Token](), False
    for at, (token, following) in enumerate(zip_longest(tokens, tokens[1:])):
        if token.word == '"':
            is_quoting = not is_quoting and any(later.word == '"' for later in tokens[at + 1 :])
        is_a_stop = token.word in STOPS and not is_quoting
        closes = (
            token.word == '"' and current and current[-1].word == "." and following and text[following.start].isupper()
        )
        if is_a_stop and following and following.word == "›" and _goes_on(text, following):
            continue
        current += [] if is_a_stop else [token]
        breaks = not following or "\n" in text[token.end : following.start] and not _dangles(token, following, text)
        if is_a_stop or closes or breaks:
            yield current, token.word == "?"
            current = []


def _dangles(token: Token, following: Token, text: str) -> bool:
    """Whether a line breaks off in the middle of a sentence."""
    is_wrapped = text[token.end : following.start].strip(" \r") == "\n"
    return is_wrapped and (token.word in _LEADING_ON or token.word == "that" and text[token.end] == " ")


def _goes_on(text: str, bracket: Token) -> bool:
    """Whether a sentence runs on past a remark in brackets that has a stop of its own."""
    return bool(re.match(r"[,.?!]| [a-z]", text[bracket.end : bracket.end + 2]))


def _is_conjugated(typed: str, mention: Mention) -> bool:
    """ "Bolted" and "Wrathing" can only be verbs."""
    word = re.split(r"[ -](?!e?d$|ing$)", typed.lower())[-1]
    names = " ".join(card.name.lower() for card, _ in mention.candidates)
    return word.endswith(("ed", "ing", "'d", "’d")) and word.strip("[") not in names and not mention.misspelt


def _is_in_a_name(token: Token, mentions: Sequence[Mention]) -> bool:
    return any(mention.start <= token.start < mention.end for mention in mentions)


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


def _card_seeds(tokens: list[Token], mentions: Sequence[Mention], verbs: frozenset[Mention]) -> list[Seed]:
    seeds, starts = [], [token.start for token in tokens]
    first, last = min(starts, default=0), max(starts, default=0)
    for mention in (it for it in mentions if first < it.end and it.start <= last):
        if len(mention.candidates) == 1 and (inside := _inside(tokens, mention)):
            card = Filter("permanent", (IsCard(*mention.candidates[0]),))
            cost = 0 if mention.certain else _UNSURE_NAME
            seeds.append(Seed("conjugated_card" if mention in verbs else "card", inside[0], inside[-1] + 1, card, cost))
    return seeds


def _other_faces(seeds: list[Seed], tokens: list[Token], text: str) -> Iterator[Seed]:
    """To cast "A // B" does not say as which."""
    for seed in seeds:
        named, token = card_in(seed.value), tokens[seed.start]
        is_cast = any(it.word in ("cast", "casts") for it in tokens[max(seed.start - 2, 0) : seed.start])
        if named and is_cast and "//" in text[token.start : token.end] and named.card.layout in _EITHER_FACE:
            yield seed._replace(value=Filter("permanent", (named.but(face=1),)))


def _first_halves(seeds: list[Seed], tokens: list[Token]) -> Iterator[Seed]:
    """ "Fire" names one half of a split card, though it is looked up as "Fire // Ice" is."""
    for seed in seeds:
        named, length = card_in(seed.value), tokens[seed.end - 1].end - tokens[seed.start].start
        if named and named.card.layout == "split" and not named.face and length == len(named.card.faces[0].name):
            yield Seed("first_half", seed.start, seed.end, seed.value, seed.cost)
