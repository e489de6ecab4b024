"""What players have besides cards: life, counters and mana. And what sort of game it is."""

import re

from engine.grammar.tokens import Keys
from engine.model.filters import permanent
from engine.model.mana import COLORS, Mana
from engine.model.node import substitute
from engine.model.references import DOER, YOU, Both, Pronoun, Some, is_player
from engine.model.terms import Ref
from engine.model.zones import Zone
from engine.scenario.descriptions import Nth, Whose
from engine.scenario.facts import (
    CommanderDamage,
    Daylight,
    Designated,
    Devotion,
    Format,
    LifeWithin,
    ManaAtHand,
    MoreLife,
    Multiplayer,
    PlayerCounters,
    Speed,
    Teammates,
    TurnOrder,
)
from engine.scenario.language import lexeme, phrase
from engine.scenario.likeness import COMMANDER
from engine.scenario.scenario import Statement
from engine.scenario.statements import Has, Life, Playing
from engine.scenario.wording.people import EVERYONE, opponent

Told = tuple[Statement, ...]

_MOST_MANA = 100
_SYMBOLS = {color: symbol for symbol, color in COLORS.items()} | {"colorless": "C"}
_AT = "be [already|still|only|both] [sitting|down] (at|on|to) [exactly|just|only]"
_THEIR_COMMANDER = Pronoun(permanent().that(COMMANDER, Whose(opponent(DOER))))
_GAME = "(game|pod|match|table)"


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


def _spelt_out(mana: Mana) -> Mana | None:
    parts = [_so_much(int(it), "colorless") if it.isdecimal() else (it,) if it in "WUBRGC" else None for it in mana]
    return None if None in parts else tuple(symbol for part in parts for symbol in part or ())


def _game(count: int | None, name: str | None) -> Told:
    return Playing(None, count or (4 if name == "Two-Headed Giant" else None)), *([Format(name)] if name else ())


def _from_two_commanders(first: int, whose: Ref | None, second: int) -> Told:
    words = permanent().that(COMMANDER, Whose(whose or opponent(DOER)))
    hits = (CommanderDamage(DOER, Pronoun(words.that(Nth(at))), amount) for at, amount in ((1, first), (2, second)))
    return (Has(None, Pronoun(words.but(plural=True)), Zone.BATTLEFIELD), *hits)


def _seated(who: Ref, game: Told) -> Told | None:
    return (Playing(who), *game) if is_player(who) or who == DOER else None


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
phrase("total", "{some_mana} (available|open|up|left|untapped|to spend)", lambda mana: (ManaAtHand(DOER, mana),))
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
phrase("circumstance", "(at|with) [only] {totals}", lambda totals: substitute(totals, DOER, YOU), cost=6)
phrase(
    "move",
    "have [already] taken {number} (commander|combat) damage from {object} [this game|so far]",
    lambda amount, source: (CommanderDamage(DOER, source, amount),),
    cost=-2,
)

lexeme("bare_symbols", _bare_symbols)
phrase("mana", "{bare_symbols}", cost=2)
phrase("some_mana", "{mana} [mana]", _spelt_out)
phrase("some_mana", "{number} [{color}|<colorless>] mana", lambda number, color, none: _so_much(number, color or none))
phrase("some_mana", "no mana", ())

phrase("format", "(commander|edh|cedh)", "Commander")
phrase("format", "((two|2) [-] headed giant|2 hg)", "Two-Headed Giant")
phrase("seats", "{number} [-] (player|man|person|way)")
phrase("seats", "(1 v 1|1 vs 1|one [-] on [-] one)", 2)
phrase("game", f"[a|our|my|the] [{{seats}}] [multiplayer] {{format}} [{_GAME}]", _game)
phrase("game", f"[a|our|my|the] {{seats}} [multiplayer|free [-] for [-] all] {_GAME} [of {{format}}]", _game)
phrase("game", "a game of [{seats}] {format}", _game)
phrase("game", "a (game with|pod of) {number} [player]", lambda count: _game(count, None))
phrase("game", "[a] (multiplayer|free [-] for [-] all) [game]", (Multiplayer(),))
phrase("circumstance", "(in|during|playing) {game}", cost=1)
phrase("told", "(it|this) be {game}")
phrase("told", "{game}", cost=6)
phrase("told", "we be (playing|in) {game}", cost=-2)
phrase(
    "told",
    "(we be {number} [player]|there be {number} of us) [at the table|in the (game|pod)|playing]",
    lambda a, b: _game(a or b, None),
    cost=-2,
)
phrase("told", "there be {number} player [in the game|at the table]", lambda count: _game(count, None), cost=-2)
phrase("told", "{objects} be (in|playing [in]) {game}", _seated, cost=1)
phrase(
    "told",
    "{objects} be (teammates|on the same team|a team)",
    lambda who: (Teammates(who),) if isinstance(who, Both) else None,
)
phrase("move", "be playing {game}", lambda game: _seated(DOER, game))
phrase(
    "move",
    "be (playing [{game}]|up) (against|with|vs) {player}",
    lambda game, who: (Playing(DOER), Playing(who), *(game or ())),
)
phrase("move", "have {number} (opponent|opp)", lambda count: (Playing(DOER, count + 1),), cost=-3)
phrase(
    "told", "{number} other (opponents|players) be (still in [the game]|left|still alive)", lambda n: _game(n + 2, None)
)
phrase("move", "be not the monarch", (Playing(DOER),))
phrase(
    "told",
    "{player} have {life_total} life [,] (and|while|but) {player} have {life_total}",
    lambda *it: (Life(*it[:2]), Life(*it[2:])),
)
phrase(
    "told",
    "{objects} be on a {format} team",
    lambda who, name: (*_game(None, name), Teammates(who)) if isinstance(who, Both) else None,
)
phrase(
    "move",
    "have [already] taken {number} commander damage [this game|so far]",
    lambda n: (CommanderDamage(DOER, _THEIR_COMMANDER, n),),
    cost=-2,
)
phrase(
    "move",
    "have [already] taken {number} (commander|combat) damage from {object} and {number} [damage] from {object}",
    lambda *it: (CommanderDamage(DOER, it[1], it[0]), CommanderDamage(DOER, it[3], it[2])),
    cost=-4,
)
phrase(
    "move",
    "have [already] taken {number} (commander|combat) damage from one [of {possessor}] commander"
    " and {number} [damage] from (another|the other|a different) [one|commander]",
    _from_two_commanders,
    cost=-12,
)
phrase(
    "move",
    "(play|run|have) (partners|partner commanders)",
    (Has(DOER, Some(permanent().that(COMMANDER), 0, 2, 2), Zone.BATTLEFIELD),),
    cost=-2,
)
phrase("circumstance", "(over|during|throughout) the [course of the] game", (Playing(),))
phrase("told", "{objects} be playing", lambda who: _seated(who, ()), cost=1)
phrase("game", "{game} (between|with) {objects}", lambda game, who: _seated(who, game), cost=1)
phrase("told", "there be {number} player [:|,] {objects}", lambda count, who: _seated(who, _game(count, None)))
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
    "told",
    "[the] turn order (be|go) [:] {objects}",
    lambda who: (TurnOrder(who),) if is_player(who) and isinstance(who, Both) else None,
)
phrase(
    "told",
    "{objects} be (teammates|a team|on a team|teamed up) (against|vs|versus) {objects}",
    lambda *teams: (
        (*_game(None, "Two-Headed Giant"), *map(Teammates, teams))
        if all(isinstance(it, Both) for it in teams)
        else None
    ),
)
