"""What sort of game it is, and who is in it: "a four-player Commander game", "we are teammates"."""

from engine.model.filters import PLAYER, OpponentOf
from engine.model.references import DOER, All, Both, Some, is_player
from engine.model.terms import Ref
from engine.scenario.facts import (
    Format,
    Multiplayer,
    Teammates,
    TurnOrder,
)
from engine.scenario.language import phrase
from engine.scenario.statements import Playing
from engine.scenario.wording.joining import by
from engine.scenario.wording.people import ANOTHER_OPPONENT, opponent
from engine.scenario.wording.totals import Told

_GAME = "(game|pod|match|table)"


def _game(count: int | None, name: str | None) -> Told:
    return Playing(None, count or (4 if name == "Two-Headed Giant" else None)), *([Format(name)] if name else ())


def _one_and_another(who: Ref, first: Told, second: Told) -> Told | None:
    """ "One opponent has this, and another has that"."""
    return (*by(who, first), *by(ANOTHER_OPPONENT, second)) if who == opponent() else None


def _opposite(game: Told | None, word: str, who: Ref) -> Told | None:
    """ "With four players" may or may not count the one who says it."""
    is_a_number = isinstance(who, Some) and who.filter == PLAYER.but(plural=True)
    return None if word == "with" and is_a_number else (Playing(DOER), Playing(who), *(game or ()))


def _seated(who: Ref, game: Told) -> Told | None:
    return (Playing(who), *game) if is_player(who) or who == DOER else None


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
    "be (playing [{game}]|up) <against|with|vs> {player}",
    _opposite,
)
phrase("move", "have {number} (opponent|opp)", lambda count: (Playing(DOER, count + 1),), cost=-3)
phrase(
    "told", "{number} other (opponents|players) be (still in [the game]|left|still alive)", lambda n: _game(n + 2, None)
)
phrase(
    "told",
    "{objects} be on a {format} team",
    lambda who, name: (*_game(None, name), Teammates(who)) if isinstance(who, Both) else None,
)
phrase("circumstance", "(over|during|throughout) the [course of the] game", (Playing(),))
phrase("told", "{objects} be playing", lambda who: _seated(who, ()), cost=1)
phrase(
    "game",
    "{game} ((between|of|among) {number} [player|people]|with {number} player)",
    lambda game, a, b: (Playing(None, a or b), *game),
    cost=-4,
)
phrase("game", "{game} (between|with) {objects}", lambda game, who: _seated(who, game), cost=1)
phrase("told", "there be {number} player [:|,] {objects}", lambda count, who: _seated(who, _game(count, None)))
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
phrase(
    "told",
    "(each|all|both) [of] {possessor} {number} (opponents|opps) {moves}",
    lambda who, count, moves: (Playing(who, count + 1), *by(All(PLAYER.but(plural=True).that(OpponentOf(who))), moves)),
    cost=-2,
)
phrase("told", "{player} {moves} [,] (and|but|while) (another|the other) [one] {moves}", _one_and_another, cost=1)
phrase("game", "[a|our|my|the] [{format}] pod", lambda name: _game(4, name), cost=-1)
phrase(
    "told",
    "{objects} be the only [two] players [left|in the game]",
    lambda who: _seated(who, ()) if isinstance(who, Both) else None,
)
