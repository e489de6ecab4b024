"""What was done before the story: "earlier this turn", "I have gained life this turn", "a few turns ago"."""

from engine.model.events import DIES
from engine.model.node import walk
from engine.model.references import DOER, YOU, is_player
from engine.scenario.descriptions import IsCard
from engine.scenario.facts import Earlier, HasDied, HasDrawn, LifeChanged, SpellsCast, ThisTurn
from engine.scenario.language import phrase
from engine.scenario.scenario import Statement
from engine.scenario.statements import Action, Afterwards, Attack, Do, Happens, Playing, TurnLater, Use
from engine.scenario.wording.actions.casting import playing
from engine.scenario.wording.actions.observations import about
from engine.scenario.wording.origins import TURNS_AGO
from engine.scenario.wording.reordering import is_a_pronoun

Told = tuple[Statement, ...]


def _has_not(move: Told) -> Told | None:
    """Nothing has happened but what is told."""
    return None if any(isinstance(node, IsCard) for node in walk(move)) else (Playing(DOER),)


def _this_turn(told: Told | None) -> Told | None:
    return (ThisTurn(told),) if told and all(isinstance(it, Do | Happens) for it in told) else None


def _after_a_play(later: Told, earlier: Told) -> Told | None:
    """In "I cast Shock, having cast Opt", Opt came first. "Having kicked it" is part of the one play."""
    is_apart = isinstance(first := earlier[0], Attack) or isinstance(first, Use) and not is_a_pronoun(first.what)
    return (*earlier, Afterwards(), *later) if is_apart else None


phrase("earlier", "(earlier|previously) [(in|on|during) (this|the|that) [same] turn|(this|that) turn]", True)
phrase("move", f"[have] {{move}} {TURNS_AGO}", lambda move: (Earlier((*move, TurnLater())),), cost=1)
phrase("story", f"{TURNS_AGO} [,] {{story}}", lambda story: (Earlier((*story, TurnLater())),))
phrase("story", "{earlier} [,] {story}", lambda _, story: (Earlier(story),))
phrase("move", "[have] [already] {move} {earlier}", lambda move, _: (Earlier(move),))
phrase(
    "move",
    "[have] (already|previously) {move} [this turn|so far this turn]",
    lambda move: (Earlier(move),) if isinstance(move[0] if move else None, Action | Happens) else None,
)
phrase("deed_told", "[have] [already] {deed_told} {earlier}", lambda deed, _: (Earlier(deed),))
phrase("move", "have not [yet] {move} [yet] (this turn [yet]|yet|so far [this turn])", _has_not, cost=-2)
phrase(
    "move",
    "[have] [already] cast {number} [other] spell ((earlier|already|so far) [this turn]|this turn)",
    lambda n: (SpellsCast(DOER, n),),
    cost=-3,
)
phrase("told", "[the|my] [current] storm count be [at] {number}", lambda number: (SpellsCast(YOU, number),))
phrase(
    "circumstance", "with (a storm count of|storm count|storm at) {number}", lambda number: (SpellsCast(YOU, number),)
)
phrase(
    "told",
    "[(it|that|this) be] [{possessor}|the] first spell (this|of the) turn [for {objects}]",
    lambda *_: (Playing(),),
)
phrase("this_turn", "([already|earlier] this turn [already]|so far this turn)", True)
phrase(
    "move",
    "[have] [already] <gained|lost> [{number}|some] life {this_turn}",
    lambda verb, amount, _: (LifeChanged(DOER, verb == "gained", amount),),
    cost=-6,
)
phrase(
    "told", "(no (player|one|opponent)|nobody|neither player) have (gained|lost) [any] life [this turn]", (Playing(),)
)
phrase("told", "(no (creature|creatures)|nothing) have died [yet] this turn", (Playing(),))
phrase(
    "told",
    "{number} [other] spell (have [already] been|was|were) cast ({this_turn}|before [it|that|then]|already|so far)",
    lambda number, _: (SpellsCast(None, number),),
    cost=-6,
)
phrase(
    "circumstance",
    "with {number} [other] spell [having been|already] cast (before [it|that|then]|this turn)",
    lambda n: (SpellsCast(None, n),),
)
phrase(
    "told",
    "{object} [have] [already] (died|been killed) {so_many_times} [already|before|this game|so far]",
    lambda it, n: None if is_player(it) else (HasDied(it, n),),
    cost=-2,
)
phrase(
    "deed_told",
    "[have] [already] (died|been killed) {so_many_times} (already|before|this game|so far)",
    lambda n: (HasDied(DOER, n),),
)
phrase("deed_told", "have [already] (died|been killed) {so_many_times}", lambda n: (HasDied(DOER, n),))
phrase("move", "have {move} this turn", _this_turn, cost=-1)
phrase("told", "{objects} have {deed_told} this turn", lambda what, deed: _this_turn(about(what, deed)), cost=-1)
phrase("told", "{objects} died this turn", lambda what: _this_turn(about(what, (Happens(DIES.about(DOER)),))), cost=-1)
phrase("move", "have not cast (a|any) [other] spell [yet] this turn", (Playing(DOER),), cost=-2)
phrase(
    "move",
    "have [already] cast {object} [once|before] this game",
    lambda it: (told := playing(it)) and (Earlier((*told, TurnLater())),),
)
phrase(
    "move",
    "(have [already] drawn|already drew) [a card|my card|their card|his card|her card]"
    " for (the|my|their|his|her) turn [already]",
    (HasDrawn(DOER, 1, True),),
    cost=-8,
)
phrase(
    "move",
    "(have [already] drawn|[already] drew) {count} card {this_turn}",
    lambda n, _: (HasDrawn(DOER, n),) if isinstance(n, int) else None,
    cost=-8,
)
phrase("circumstance", "after (my|their|his|her) (normal|regular) draw [for the turn]", (HasDrawn(DOER, 1, True),))
phrase("move", "have not drawn (a|any) [other] card [yet|previously|earlier] this turn", (Playing(DOER),), cost=-3)
phrase("move", "have [already] <gained|lost> life", lambda verb: (LifeChanged(DOER, verb == "gained"),), cost=-3)
phrase("moves", "{moves} [,] having [already|just|previously] {moves}", _after_a_play, cost=-4)
