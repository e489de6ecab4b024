"""Players: "I", "my opponent", "Alice", "she"."""

from engine.grammar.references import THEY
from engine.model.filters import PLAYER, OpponentOf, Other
from engine.model.node import substitute
from engine.model.references import DOER, YOU, All, Both, Pronoun, Some
from engine.model.terms import Ref, Test
from engine.model.zones import Zone
from engine.scenario.descriptions import Antecedent, Called, Gendered, Granted, Kin, Nth, Personified, Placed
from engine.scenario.facts import Holding, PlayerCounters
from engine.scenario.language import phrase
from engine.scenario.scenario import ACTIVE, NONACTIVE, Statement
from engine.scenario.statements import Fact, Has, Is, Life, Playing

EVERYONE = All(PLAYER.but(plural=True))

_FOE = "(opponent|opp|op|oppo|enemy|rival|adversary)"
_SOMEBODY = "(player|person|guy|opponent)"
_COMPANY = (
    "(friend|buddy|mate|pal|brother|sister|roommate|wife|husband|girlfriend|boyfriend|gf|dad|mom|son|daughter|kid"
    "|cousin|coworker|nephew|niece|uncle|aunt|father|mother|neighbor|roomie|bro|fiance|fiancee|classmate|podmate)"
)


def opponent(of: Ref = YOU) -> Ref:
    return Some(PLAYER.that(OpponentOf(of)))


def called(name: str) -> Ref:
    return Some(PLAYER.that(Called(name)))


def _kin(word: str) -> Ref:
    return Some(PLAYER.that(Kin("friend" if word in ("buddy", "mate", "pal", "bro") else word)))


def _nth_opponent(word: str) -> Ref:
    return Some(PLAYER.that(OpponentOf(YOU), Nth(("first", "second", "third").index(word) + 1)))


def _gendered(word: str, *tests: Test) -> Ref:
    return Pronoun(PLAYER.that(Gendered("she" if word in ("she", "her") else "he"), *tests), personal=True)


def _of_whom(who: Ref, moves: tuple[Statement, ...]) -> Ref | None:
    """Only how things stand may be told in passing."""
    is_a_state = moves and all(isinstance(it, Has | Is | Fact) for it in moves)
    return (
        who.but(filter=who.filter.that(Granted(substitute(moves, DOER, Antecedent()))))
        if is_a_state and isinstance(who, Some)
        else None
    )


def _placed(who: Ref, facts: tuple[Statement, ...]) -> Ref | None:
    is_a_total = facts and all(isinstance(it, Life | Holding | PlayerCounters) for it in facts)
    return Placed(PLAYER, 0, who, substitute(facts, DOER, Antecedent())) if is_a_total else None


def _opponents(of: Ref | None) -> Ref:
    return All(PLAYER.but(plural=True).that(OpponentOf(of or YOU)))


_TEAMMATE = Some(PLAYER.that(Called("your teammate"), Granted((Playing(YOU, 4),))))
ANOTHER_OPPONENT = Some(PLAYER.that(Other(), OpponentOf(YOU)))

phrase("player_word", "(i|me|myself|yourself)", YOU)
phrase("player_word", "{name}", called)
phrase("player_word", "player <a|b|c|d|e|f|g|h>", lambda letter: called(f"Player {letter.upper()}"))
phrase("player_word", "(player|p) <1|2|3|4>", lambda digit: called(f"Player {'ABCD'[int(digit) - 1]}"))
phrase("player_word", "player <one|two|three>", lambda it: called(f"Player {'ABC'[('one', 'two', 'three').index(it)]}"))
phrase("player_word", f"{_FOE} <a|b|c|1|2|3>", lambda mark: called(f"Opponent {mark.upper()}"), cost=3)
phrase("player_word", f"{{possessor}} {_FOE}", opponent, cost=-1, opens=lambda token: token.word != "opponents")
phrase("player_word", f"[the|this|that|a|one] {_FOE}", opponent(), cost=-1)
phrase("player_word", f"(my|a|one) [little|big|older|younger] <{_COMPANY[1:-1]}> [of mine]", _kin)
phrase("player_word", "one of (my|the|your) (opponents|opps|friends|other players)", opponent(), cost=-2)
phrase("player_word", "(someone|somebody) [at the table|in my pod]", opponent())
phrase("player_word", "(someone|somebody) else [at the table|in my pod]", Some(PLAYER.that(Kin(None))))
phrase(
    "player_word", "(a|one|some) (guy|dude|person|player) (at the table|at my table|in my pod|in my group)", opponent()
)
phrase("player_word", "the other (player|person)", Pronoun(PLAYER.that(Other())), cost=-1)
phrase("player_word", "that [same] (player|person)", Pronoun(PLAYER.that(Other()), personal=True), cost=-1)
phrase("player_word", f"(that|the) same {_FOE}", opponent(), cost=-1)
phrase("player_word", f"(the|my) <first|second|third> {_FOE}", _nth_opponent, cost=-3)
phrase("player_word", f"{{player_word}} 's {_FOE} [,] {{name}} [,]", lambda _, name: called(name))
phrase("player_word", f"(a different|another|a second|the other|my other) {_FOE}", ANOTHER_OPPONENT, cost=-2)
phrase("player_word", "one of my other opponents", ANOTHER_OPPONENT, cost=-3)
phrase("player_word", "(a|the) (third|different) player", ANOTHER_OPPONENT, cost=-1)
phrase("player_word", "(my|your) (teammate|team mate|partner)", _TEAMMATE)
phrase("player_word", "[all [of]|each of|both [of]] {possessor} (opponents|opps)", _opponents, cost=-3)
phrase("player_word", "[the] (opponents|opps)", _opponents(YOU), cost=-2)
phrase("player_word", "((each|every) opp|every opponent|everyone else|everybody else)", _opponents(YOU))
phrase("player_word", "(everyone|everybody|every player|both players|all of us|each of us|we all)", EVERYONE, cost=-1)
phrase("player_word", "(we [both|each]|us [both]|both of us)", Both((YOU, opponent())))
phrase("player", "[both] {player_word} and {player_word} (both|each)", lambda *players: Both(players))
phrase("player", "both {player_word} and {player_word}", lambda *players: Both(players))
phrase("player", "{player_word} and {player_word}", lambda *players: Both(players), cost=5)
phrase("player_word", "(himself|herself|themselves|themself)", THEY, cost=-1)
phrase("player_word", "<he|she>", lambda word: _gendered(word, Personified()), cost=-1)
phrase("player_word", "<him|her>", lambda word: _gendered(word, Personified(), Other()), cost=-1)
phrase("player_word", "{player_word} [,] who {moves} [,]", _of_whom, cost=3)

phrase("possessor", "my", YOU)
phrase("possessor", "<his|her>", _gendered)
phrase("possessor", "[my|the|a] (opponents|opps|friends|buddys)", opponent(), cost=1)
phrase("possessor", "(someones|someone elses)", opponent())
phrase(
    "player_word",
    f"the {_SOMEBODY} (across from me|next to me)",
    opponent(),
)
phrase("player_word", f"the {_SOMEBODY} ((to|on) my left|after me)", _kin("left-hand neighbor"))
phrase("player_word", f"the {_SOMEBODY} ((to|on) my right|before me)", _kin("right-hand neighbor"))
phrase("player_word", "ap", called(ACTIVE))
phrase("player_word", "(nap|[the] non [-] active player)", called(NONACTIVE))
phrase("player_word", "{possessor} (face|dome)", cost=-1)
phrase("player_word", "[the] (face|dome)", opponent(), cost=5)
phrase("player_word", f"my ({_FOE}|{_COMPANY}) [,] {{name}} [,]", called)
phrase(
    "player_word",
    "(a|the) (player|guy|person) [,] (who|that) {moves} [,]",
    lambda moves: _of_whom(opponent(), moves),
    cost=-2,
)
phrase(
    "player_word",
    "{player_word} [sitting] (at|on) {life_total} life",
    lambda who, life: _placed(who, (Life(DOER, life),)),
    cost=-1,
)
phrase("player_word", "{player_word} with {belongings}", _placed, cost=-2, opens=lambda it: it.word in ("a", "an"))
phrase(
    "player_word",
    "{player_word} [,] whose hand be {objects} [,]",
    lambda who, it: _of_whom(who, (Has(DOER, it, Zone.HAND), Holding(DOER, Zone.HAND, 0, True))),
)
phrase("subject", "them", Pronoun(PLAYER.that(Other()), personal=True), cost=4)
phrase(
    "player_word",
    f"(the (opposing|enemy) player|the other guy|my (only|last|only remaining|current) {_FOE})",
    opponent(),
    cost=-1,
)
phrase("player_word", f"{{name}} (, my {_FOE} ,|‹ my {_FOE} ›)", called)
