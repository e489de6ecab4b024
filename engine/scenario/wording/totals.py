"""What players have besides cards: life, counters and mana."""

import re

from engine.grammar.binding import bind
from engine.grammar.tokens import Keys
from engine.model.abilities import Keyword
from engine.model.filters import CARD
from engine.model.mana import COLORS, Mana
from engine.model.node import walk
from engine.model.references import DOER
from engine.model.terms import Ability, Filter, Ref
from engine.scenario.descriptions import card_in
from engine.scenario.facts import (
    Accomplished,
    Daylight,
    Designated,
    Devotion,
    LifeByNow,
    LifeWithin,
    ManaAtHand,
    MoreLife,
    Outnumbers,
    PlayerCounters,
    PlayerHas,
    Speed,
    StatedTurn,
)
from engine.scenario.language import lexeme, phrase
from engine.scenario.scenario import Statement
from engine.scenario.statements import At, Life, NothingElse, Playing
from engine.scenario.wording.joining import by
from engine.scenario.wording.people import EVERYONE

Told = tuple[Statement, ...]

_MOST_MANA, _PLENTY = 100, 5
_SYMBOLS = {color: symbol for symbol, color in COLORS.items()} | {"colorless": "C"}
_AT = "be [already|still|only|both|each|all] [sitting] (at|on) [exactly|just|only]"


def _bare_symbols(keys: Keys) -> Mana | None:
    """ "GGG", without its braces. A few such runs are words."""
    word = keys[0][0]
    return (
        tuple(word.upper())
        if re.fullmatch("[wubrg]{2,7}", word) and word not in ("bug", "rub", "grub", "burg")
        else None
    )


def _so_much(number: int, color: str | None) -> Mana | None:
    return (_SYMBOLS[color] if color else "*",) * number if number <= _MOST_MANA else None


def _and_more(number: int, color: str | None, colorless: str | None, rest: Mana) -> Mana | None:
    first = _so_much(number, color or colorless)
    return first and first + rest


def _all_but(color: str) -> Told:
    """Plenty of every other color."""
    return (
        ManaAtHand(DOER, tuple(symbol for symbol, other in COLORS.items() if other != color for _ in range(_PLENTY))),
    )


def _spelt_out(mana: Mana) -> Mana | None:
    parts = [_so_much(int(it), "colorless") if it.isdecimal() else (it,) if it in "WUBRGC" else None for it in mana]
    return None if None in parts else tuple(symbol for part in parts for symbol in part or ())


def _outnumbering(way: str, sort: Filter, other: Ref) -> Told:
    return (Outnumbers(DOER, other, sort) if way == "more" else Outnumbers(other, DOER, sort),)


def _of_a_player(abilities: tuple[Ability, ...]) -> Told | None:
    """702.11c, 702.16b, 702.18a: a player can have only these."""
    is_so = all(isinstance(it, Keyword) and it.name in ("hexproof", "shroud", "protection") for it in abilities)
    return (PlayerHas(DOER, tuple(map(bind, abilities))),) if is_so else None


phrase("life_total", "{number}")
phrase("life_total", "(-|negative|minus) {number}", lambda number: -number)
phrase("total", "{life_total} (life|life points|health|hp) [left|remaining]", lambda total: (Life(DOER, total),))
phrase("total", "a life total of {number}", lambda total: (Life(DOER, total),))
phrase(
    "total",
    "{number} <poison|energy|experience|rad> [counter]",
    lambda n, kind: (PlayerCounters(DOER, kind, n),),
    cost=-1,
)
phrase("total", "a <poison|energy|experience|rad> counter", lambda kind: (PlayerCounters(DOER, kind, 1),), cost=-1)
phrase("total", "no <poison|energy|experience|rad> [counter]", lambda kind: (PlayerCounters(DOER, kind, 0),), cost=-1)
phrase("devotion", "[a] devotion to {color} (of|at) {number}", lambda color, number: Devotion(DOER, color, number))
phrase("devotion", "{number} (devotion to {color}|{color} devotion)", lambda n, a, b: Devotion(DOER, a or b, n))
phrase("total", "{devotion}", lambda fact: (fact,))
phrase(
    "told",
    "{possessor} (devotion to {color}|{color} devotion) be [already|only|at] {number}",
    lambda who, one, other, number: (Devotion(who, one or other, number),),
    cost=-2,
)
phrase(
    "total",
    "{some_mana} (available|open|up|left|untapped|to spend|[in] total|to work with)",
    lambda mana: (ManaAtHand(DOER, mana),),
)
phrase("total", "{some_mana}", lambda mana: (ManaAtHand(DOER, mana),), cost=1)
phrase(
    "total",
    "{some_mana} (floating|in (my|your|their|his|her) [mana] pool)",
    lambda mana: (ManaAtHand(DOER, mana, True),),
)
phrase(
    "total", "(plenty of|enough|lots of|infinite|unlimited|sufficient) (mana|lands) [available|open]", (Playing(DOER),)
)
phrase("total", "(plenty of|lots of) life [to lose]", (Life(DOER, 1000),))
phrase("total", "the city 's blessing", (Designated(DOER, "city's blessing"),))
phrase("total", "max speed", (Speed(DOER, 4),), cost=-2)
phrase("total", "speed <1|2|3|4>", lambda speed: (Speed(DOER, int(speed)),))
phrase("told", "it be [currently] <day|night>", lambda time: (Daylight(time),), cost=-4)
phrase("totals", "{total}")
phrase("totals", "{totals} (and|with|,) {total}", lambda totals, more: totals + more)
phrase("move", f"((only have|have (only|just|exactly))|{_AT}) {{totals}}")
phrase("move", f"{_AT} {{life_total}}", lambda total: (Life(DOER, total),), cost=1)
phrase("told", "all [of] {possessor} lands be tapped", lambda who: (ManaAtHand(who, ()),), cost=-4)
phrase("move", "(be tapped out|have no untapped lands)", (ManaAtHand(DOER, ()),))
phrase("move", "be [already|still] [the] monarch", (Designated(DOER, "monarch"),))
phrase(
    "move",
    "be [the] monarch and (at|on) {life_total} [life]",
    lambda life: (Designated(DOER, "monarch"), Life(DOER, life)),
)
phrase("told", "{possessor} life [total] be [at] {number}", lambda who, total: (Life(who, total),))
phrase("circumstance", "(at|with) [only] {totals}", cost=6)

lexeme("bare_symbols", _bare_symbols)
phrase("mana", "{bare_symbols}", cost=2)
phrase("some_mana", "{mana} [mana]", _spelt_out)
phrase("some_mana", "{number} [{color}|<colorless>] mana", lambda number, color, none: _so_much(number, color or none))
phrase("some_mana", "{number} {color} source", _so_much)
phrase("some_mana", "no mana", ())

phrase("move", "be not the monarch", (Playing(DOER),))
phrase(
    "told",
    "{player} have {life_total} life [,] (and|while|but) {player} have {life_total}",
    lambda *it: (Life(*it[:2]), Life(*it[2:])),
)
phrase("told", "[our|the] life totals be {life_total} each", lambda total: (Life(EVERYONE, total),))
phrase(
    "total", "((less|fewer) than|under|below) {number} life", lambda n: (LifeWithin(DOER, 1, n - 1),) if n > 1 else None
)
phrase("total", "{number} (or (less|fewer) life|life or less)", lambda n: (LifeWithin(DOER, 1, n),) if n else None)
phrase("total", "(more than|over|above) {number} life", lambda n: (LifeWithin(DOER, n + 1, n + 30),))
phrase(
    "total",
    "(at least {number} life|{number} (or more life|life or more))",
    lambda a, b: (LifeWithin(DOER, n := a or b, n + 30),) if a or b else None,
)
phrase(
    "total",
    "<more|less> life than {player} [do]",
    lambda way, who: (MoreLife(DOER, who) if way == "more" else MoreLife(who, DOER),),
)
phrase("total", "the initiative", (Designated(DOER, "initiative"),))
phrase("total", "access to {some_mana}", lambda mana: (ManaAtHand(DOER, mana),))
phrase(
    "compared",
    "{nominal}",
    lambda noun: noun.but(plural=False) if noun.plural and noun.noun == "permanent" and not card_in(noun) else None,
)
phrase("compared", "cards in [my|their|his|her] hand", CARD)
phrase("total", "<more|fewer|less> {compared} than {player} [do]", _outnumbering)
phrase(
    "total",
    "(as many {compared}|the same number of {compared}) as {player} [do]",
    lambda a, b, who: (Outnumbers(DOER, who, a or b, True),),
)
phrase(
    "told",
    "{player_word} and {player_word} [both] (have|control) the same (number|amount) of {compared}",
    lambda one, other, sort: (Outnumbers(one, other, sort, True),),
)
phrase("belonging", "{abilities}", _of_a_player, cost=1)
phrase("total", "one mana of each color [available|open]", (ManaAtHand(DOER, tuple("WUBRG")),))
phrase(
    "total",
    "no other (mana [sources]|sources of mana|way to (make|produce|get) mana) [available|open]",
    (NothingElse(DOER),),
)
phrase("move", "be the active player", (At(None, DOER),), cost=-4)
phrase("move", "have completed a dungeon [already|this game]", (Designated(DOER, "completed dungeon"),), cost=-6)
phrase(
    "move",
    "[have] [already] committed a crime [already|earlier] this turn",
    (Accomplished(DOER, "commit a crime"),),
    cost=-6,
)
phrase("told", "(it|this) be {possessor} turn", lambda who: (StatedTurn(), At(None, who)), cost=-4)
phrase("move", "be down to (my|their|his|her) last (life [point]|point of life)", (Life(DOER, 1),))
phrase(
    "story",
    "{circumstance} [,] {player} {moves}",
    lambda state, who, moves: by(who, state + moves) if DOER in walk(state) else None,
    cost=-1,
)
phrase("total", "no (way to (make|produce|get)|source of|access to) {color} [mana]", _all_but)
phrase("total", "no {color} (mana|source) [available|open]", _all_but, cost=-1)
phrase(
    "devotion",
    "([a] devotion [of|at] {number}|{number} devotion)",
    lambda a, b: Devotion(DOER, None, a or b or 0),
    cost=1,
)
phrase("told", "{possessor} devotion be [already|only|at] {number}", lambda who, number: (Devotion(who, None, number),))
phrase("move", "{move} with [a total of] {devotion}", lambda move, fact: (*move, fact), cost=-2)
phrase(
    "now_at", "be [now|already] (down (to|at)|up to|left (at|on|with)) [exactly|just|only] {life_total} [life] [now]"
)
phrase("now_at", "be now (at|on) {life_total} [life]")
phrase("now_at", "be (at|on) {life_total} [life] (now|afterwards|after that|as a result)")
phrase("move", "{now_at}", lambda total: (LifeByNow(DOER, total),), cost=-3)
phrase("move", "be down to {totals}", lambda totals: None if isinstance(totals[0], Life) else totals)
phrase(
    "story",
    "{story} [,] ([and] now|[and] so [now]|and then|after which) {player}"
    " (be (at|on) {life_total} [life]|have {life_total} life [left])",
    lambda story, who, a, b: (*story, LifeByNow(who, b if a is None else a)),
    cost=-4,
)
phrase(
    "story",
    "(now|after that|afterwards) [,] {player} be (at|on) {life_total} [life]",
    lambda who, total: (LifeByNow(who, total),),
    cost=-4,
)
phrase(
    "told",
    "{player_word} and {player_word} (have|be (at|on)) {life_total} and {life_total} [life] [,] respectively",
    lambda one, other, first, second: (Life(one, first), Life(other, second)),
)
phrase("some_mana", "{number} ({color}|<colorless>) [mana] (and|,|, and) {some_mana}", _and_more)
phrase("total", "{energy_symbols}", lambda number: (PlayerCounters(DOER, "energy", number),))
phrase(
    "total",
    "{number} (open|available|untapped) mana",
    lambda n: (mana := _so_much(n, None)) and (ManaAtHand(DOER, mana),),
)
phrase("told", "{possessor} speed be [at] <1|2|3|4>", lambda who, speed: (Speed(who, int(speed)),))
