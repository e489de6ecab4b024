"""A thing's past, where all that is left of it is a state: "that entered this turn", "that was kicked"."""

from engine.model.filters import HasKeyword, Lacks, OwnedBy, Quality
from engine.model.terms import Test
from engine.scenario import descriptions as said
from engine.scenario.language import phrase
from engine.scenario.wording.particulars import NOT_SICK, Tests

ENTERED = "(entered [the battlefield]|came (in|down|out|into play)|(was|were) (played|cast))"
TURNS_AGO = (
    "((a few|a couple [of]|several|some|two|three) turns (ago|back)|earlier (in the|this) game|a while (ago|back))"
)
BEFORE_THIS_TURN = (
    f"(last turn|(on|in|during) (a|my|their|his|her) (previous|earlier|last) turn|a turn ago|{TURNS_AGO})"
)
TOOK = "(stole|stolen|took|taken|(took|taken|gained) control of)"
_FOR_A_COST = "(for|with|using|via) [its|the] {cost_name} [cost|ability]"
_MAKES_IT_NEW: dict[type, Test] = {said.CastWith: said.JustCast(), said.Veiled: said.Fresh(), OwnedBy: said.JustTaken()}
_ATTAINED = tuple(map(Quality, ("monstrous", "renowned", "suspected")))


def _just_so(tests: Tests) -> Tests | None:
    """What was cast, manifested or stolen this turn is new to its controller."""
    sort = next((new for old, new in _MAKES_IT_NEW.items() if any(isinstance(it, old) for it in tests)), None)
    return (*tests, sort) if sort else None


phrase(
    "for_long",
    "(since (last turn|{possessor} last turn"
    "|(the (start|beginning) of (the|my|their|his|her)|before this) turn|turn (one|1)|(my|their|his|her) first turn)"
    "|since (my|their|his|her) (most recent|last) turn began"
    "|for (a while|ages|(a few|several|many) turns)|all game)",
    True,
)
phrase(
    "particulars",
    "[that|which] {player} [have] ([only] (just|recently) (cast|played)|(cast|played) [earlier] this turn)",
    lambda who: (said.Whose(who), said.JustCast()),
    cost=-1,
)
phrase(
    "particulars", f"[that|which] {{player}} (cast|played) {BEFORE_THIS_TURN}", lambda who: (said.Whose(who),), cost=-1
)
phrase(
    "particulars",
    "[that|which] {player} have (had|controlled) [out|in play|continuously] {for_long}",
    lambda who, _: (said.Whose(who),),
    cost=2,
)
phrase("particulars", "from (last turn|a previous turn|an earlier turn|earlier|before)", ())
phrase("backstory", f"{ENTERED} [earlier] this turn", (said.Fresh(),))
phrase("backstory", "(was|were) (cast|played) [earlier] this turn", (said.JustCast(),), cost=-1)
phrase("backstory", "[have] just (entered [the battlefield]|came (in|into play|down))", (said.Fresh(),), cost=2)
phrase(
    "particulars", "[that|which] (was|were|i|they|he|she) (created|made) [earlier] this turn", (said.Fresh(),), cost=2
)
phrase("adjective", "(newly|freshly) (created|made)", said.Fresh(), cost=2)
phrase("backstory", f"{ENTERED} (last turn|on a previous turn|a few turns ago)", ())
phrase(
    "backstory",
    "have been (out|in play|on the battlefield|around|there|under (my|their|his|her) control) {for_long}",
    (),
)
phrase("backstory", "(do not have|be not affected by|be free of) summoning sickness", (NOT_SICK,), cost=6)
phrase("backstory", "can attack", (NOT_SICK, Lacks(HasKeyword("defender"))), cost=6)
phrase("backstory", "{backstory} and be {standing}", lambda one, other: one + other)

phrase("so_many_times", "<once|twice>", lambda word: 1 if word == "once" else 2)
phrase("so_many_times", "{number} time")
phrase(
    "backstory",
    "have [already] been cast {so_many_times} [before|already] [from the command zone] [before|already|this game]",
    lambda times: (said.CastBefore(times),),
    cost=-3,
)

phrase("cost_name", "{cost_verb}")
phrase("cost_name", "kicker", "kicker")
phrase(
    "particulars",
    f"[that|which] {{player}} [have|had] cast {_FOR_A_COST}",
    lambda who, cost: (said.Whose(who), said.CastWith(cost)),
    cost=-2,
)
phrase(
    "particulars",
    "[that|which] {player} [have|had] {cost_paid} [in|out]",
    lambda who, cost: (said.Whose(who), said.CastWith(cost)),
)
phrase("backstory", "(was|were) {cost_paid}", lambda cost: (said.CastWith(cost),), cost=1)
phrase("backstory", f"(was|were) cast {_FOR_A_COST}", lambda cost: (said.CastWith(cost),))
phrase("bracketed", f"‹ cast {_FOR_A_COST} ›", lambda cost: (said.CastWith(cost),))

phrase(
    "backstory",
    "(no longer have|have [already] (lost|used|used up)) (a|any|its|his|her|the) {counter} [on it]",
    lambda kind: (said.Bearing(kind, 0),),
    cost=-4,
)
phrase(
    "backstory",
    "do not have (a|any|its|his|her|the) {counter} [on it] [anymore|any more|left]",
    lambda kind: (said.Bearing(kind, 0),),
    cost=-4,
)
phrase(
    "backstory",
    "[have|was|were] [already] (<persisted>|((come|came) back|returned [to the battlefield]) [once]"
    " (with|from|via|through|by|due to) [its] <persist|undying> [ability|trigger]) [once] [already|before]",
    lambda a, b: (said.Bearing("+1/+1" if b == "undying" else "-1/-1", 1),),
    cost=-4,
)
phrase(
    "backstory",
    "have (already (taken|been dealt) {number} [damage] [this turn]"
    "|(taken|been dealt) {number} damage so far this turn)",
    lambda one, other: (said.Damaged(one or other or 0),),
    cost=-2,
)
phrase(
    "backstory",
    "have [already] (become|been made) {adjective}",
    lambda test: (test,) if test in _ATTAINED else None,
    cost=-4,
)

phrase(
    "particulars",
    f"[that|which] {{player}} [have|had] {TOOK} from {{player}}",
    lambda who, owner: (said.Whose(who), OwnedBy(owner)),
    cost=2,
)
phrase(
    "particulars",
    "[that|which] {player} [have|had] (donated|gave|given) to {player}",
    lambda owner, who: (said.Whose(who), OwnedBy(owner)),
    cost=2,
)
phrase("particulars", "[(that|which) (was|were)] (stolen|taken) from {player}", lambda owner: (OwnedBy(owner),), cost=2)
phrase(
    "particulars",
    "(that|which) (have [already] (flipped|transformed)|transformed [earlier] this turn)",
    (said.Transformed(),),
    cost=-4,
)
phrase("particulars", "(that|which) (began|started) the game (on the battlefield|in play)", ())
phrase("particulars", "[that|which] {player} (began|started) the game with", lambda who: (said.Whose(who),))
phrase("particulars", f"(cast|played) {BEFORE_THIS_TURN}", (), cost=4)
phrase("particulars", "(cast|played) [earlier] this turn", (said.JustCast(),), cost=6)
phrase("backstory", "came under (my|their|his|her) control [earlier] this turn", (said.JustTaken(),))
phrase("backstory", "have not [yet] been (crewed|animated) [this turn|yet]", (Lacks(said.Animated()),))
phrase("particulars", "{particulars} [earlier] this turn", _just_so, cost=-6)
phrase(
    "particulars",
    f"[that|which] {{player}} [have|had] ({TOOK} [earlier] this turn|just {TOOK})",
    lambda who: (said.Whose(who), said.Stolen(), said.JustTaken()),
    cost=-4,
)
phrase("particulars", "(that|which) [have] just resolved", (said.JustCast(),), cost=2)
