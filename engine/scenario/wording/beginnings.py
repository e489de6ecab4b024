"""The start of a game: "they are on the play", "on their first turn", "she restarts the game"."""

from engine.model.effects.restarting import Restart
from engine.model.references import DOER, is_player
from engine.model.terms import Ref
from engine.scenario.developments import FirstTurn, Restarted, Starts
from engine.scenario.language import phrase
from engine.scenario.statements import Playing, Use, Wish
from engine.scenario.wording.actions import Told
from engine.scenario.wording.actions.observations import GET


def _restarting(who: Ref | None, means: Use | None) -> Told:
    use = (means.but(who=who, wishes=(Wish("effect", Restart()),)),) if means else ()
    return (*use, Restarted(who))


phrase("move", "restart the game [(with|using|via) {means}]", lambda means: _restarting(DOER, means), cost=-6)
phrase("told", f"the game {GET} restarted [(with|by|using|via) {{means}}]", lambda means: _restarting(None, means))
phrase("new_game", "(of|in) the (game|new game|restarted game)", True)
phrase("juncture", "({possessor}|the) [very] first turn [{new_game}]", lambda whose, _: (FirstTurn(None, whose),))
phrase(
    "move", "((go|play|be going|be playing) first|be (on the play|the starting player))", (Starts(DOER, True),), cost=-3
)
phrase("move", "((go|play|be going|be playing) second|be on the draw)", (Starts(DOER, False),), cost=-3)
phrase(
    "told",
    "{objects} (start|begin) [playing] {game}",
    lambda who, game: (Playing(who), *game) if is_player(who) else None,
)
