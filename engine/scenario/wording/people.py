"""Players: "I", "my opponent", "Alice", "she"."""

from engine.grammar.references import THEY
from engine.model.filters import PLAYER, OpponentOf
from engine.model.references import YOU, All, Some
from engine.model.terms import Ref
from engine.scenario.descriptions import Called
from engine.scenario.language import phrase


def _opponent(of: Ref) -> Ref:
    return Some(PLAYER.that(OpponentOf(of)))


phrase("player_word", "(i|me|myself|yourself)", YOU)
phrase("player_word", "{name}", lambda name: Some(PLAYER.that(Called(name))))
phrase("player_word", "player <a|b|c|d>", lambda letter: Some(PLAYER.that(Called(f"Player {letter.upper()}"))))
phrase("player_word", "{possessor} (opponent|opp)", _opponent, cost=-1)
phrase("player_word", "[the] (opponent|opp)", _opponent(YOU), cost=-1)
phrase("player_word", "my opponents", All(PLAYER.but(plural=True).that(OpponentOf(YOU))), cost=-2)
phrase("player_word", "(he|she|him|her|himself|herself|themselves|themself)", THEY)
phrase("possessor", "my", YOU)
phrase("possessor", "(his|her)", THEY)
