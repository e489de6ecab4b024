"""Things and players that leave: "it dies to Shock", "it hits the graveyard", "Bob is eliminated"."""

from engine.grammar.happenings import by_player
from engine.model.events import DIES, LEAVES, Kind, Pattern
from engine.model.filters import CREATURE
from engine.model.references import DOER, All
from engine.model.zones import Zone
from engine.scenario.developments import Inflicted
from engine.scenario.language import phrase
from engine.scenario.statements import (
    Happens,
)
from engine.scenario.wording.actions import Told
from engine.scenario.wording.actions.observations import GET, about, kill, suffered


def _of_every_creature(deeds: Told) -> Told | None:
    is_fatal = any(isinstance(it, Happens) and it.pattern == DIES.about(DOER) for it in deeds)
    return about(All(CREATURE.but(plural=True)), deeds) if is_fatal else None


phrase(
    "deed_told",
    f"({GET} killed|die (in|during) combat|die blocking|die attacking|die to combat damage)",
    (Happens(DIES.about(DOER)),),
    cost=2,
)
phrase("deed_told", "die to {means}", lambda means: suffered((Happens(DIES.about(DOER)),), means))
phrase("suffering", "(killed|taken out)", (Happens(DIES.about(DOER)),))
phrase(
    "move",
    "(kill|finish off|knock out|eliminate) {objects}",
    lambda victim: (Inflicted(kill(victim)[0].pattern),),
    cost=1,
)
phrase(
    "move",
    "(die|lose|lose the game|get knocked out|be knocked out|get eliminated|be eliminated)",
    (Happens(by_player(Kind.LOSE, player=DOER)),),
    cost=3,
)
phrase(
    "deed_told",
    "(go [back]|be put|be sent|end up|return|head) {place_to}",
    lambda to: (Happens(Pattern(Kind.MOVE, subject=DOER, destination=to.zone)),),
    cost=2,
)
phrase(
    "deed_told",
    f"(leave [play|the field|the board]|{GET} removed from (play|the battlefield|the board))",
    (Happens(LEAVES.about(DOER)),),
    cost=2,
)
phrase(
    "deed_told",
    "hit the (graveyard|yard|bin)",
    (Happens(Pattern(Kind.MOVE, subject=DOER, destination=Zone.GRAVEYARD)),),
)
phrase(
    "deed_told",
    f"(die (to|from|in)|{GET} killed by) [the] (first [-] strike [damage|hit|step]|[combat] damage)",
    (Happens(DIES.about(DOER)),),
)
phrase(
    "deed_told",
    f"(go|{GET} put) {{place_to}} from ({{possessor}}|the) <library|hand|battlefield|graveyard>",
    lambda to, _, origin: (Happens(Pattern(Kind.MOVE, subject=DOER, origin=Zone(origin), destination=to.zone)),),
)
phrase("told", "everything {deeds_told}", _of_every_creature)
