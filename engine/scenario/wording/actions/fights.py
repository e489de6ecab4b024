"""What comes of combat: "they trade", "it blocks and kills my Elves", "it attacks and survives"."""

from engine.model.effects.permanents import RemoveFromCombat
from engine.model.events import DIES, Kind, Pattern
from engine.model.filters import CREATURE, Related
from engine.model.references import DOER, Both, Pronoun, Some, is_player
from engine.model.steps import Step
from engine.model.terms import Ref
from engine.scenario.developments import Aftermath, AttackingFor, BlockEach, Clash, HitTaken, InFight, Meanwhile, Slays
from engine.scenario.language import expecting, phrase
from engine.scenario.questions import Opposite, Survives, Whether
from engine.scenario.resolvers.combat import UNSAID
from engine.scenario.scenario import Latest
from engine.scenario.statements import Afterwards, At, Attack, Block, Do, Happens, HoldBack, Is, Now, Recap, Use, Wish
from engine.scenario.wording.actions import Told, again
from engine.scenario.wording.actions.combat import (
    ATTACK,
    BLOCK,
    EVERYONE,
    attack,
    block,
    is_a_creature,
    is_attackable,
    unblocked,
)
from engine.scenario.wording.actions.observations import GET, about, kill, suffered
from engine.scenario.wording.joining import AND, by, is_a_state, recapped
from engine.scenario.wording.questions.inquiries import Inquiry, of

_IN_COMBAT = "(in|during) [the] combat"


def _dying(what: Ref) -> Happens:
    return InFight(DIES.about(again(what)))


def _trading(one: Ref, other: Ref) -> Told | None:
    if is_player(one) or is_player(other):
        return None
    one, other = expecting(one, CREATURE), expecting(other, CREATURE)
    return (Clash(one, other), _dying(one), _dying(other))


def _trading_together(both: Ref) -> Told | None:
    if isinstance(both, Both):
        return _trading(*both.parts) if len(both.parts) == 2 else None
    if isinstance(both, Some) and both.least == both.most == 2:
        return (Clash(both, both), _dying(both))
    is_plural = isinstance(both, Pronoun) and both.filter.plural and not is_player(both)
    return (InFight(DIES.about(expecting(both, CREATURE))),) if is_plural else None


def _exchanging_blows(both: Ref) -> Told | None:
    if not isinstance(both, Both) or len(both.parts) != 2 or not is_a_creature(both):
        return None
    one, other = both.parts
    return (Clash(one, other), InFight(Pattern(Kind.DAMAGE, source=again(one), subject=again(other), tags=("combat",))))


def _meeting_together(both: Ref) -> Told | None:
    return (Clash(*both.parts),) if isinstance(both, Both) and len(both.parts) == 2 and is_a_creature(both) else None


def _compelled(move: Told) -> Told | None:
    """What must attack or block does."""
    is_a_fight = all(isinstance(it, Attack) or isinstance(it, Block) and it.blockers for it in move)
    return move if is_a_fight else None


def _answered(move: Told, reply: Told) -> Told | None:
    """In "I attack Bob with it, who blocks", that is the player who is attacked, or else the one who is targeted."""
    aims = move[-1].said("target") if isinstance(move[-1], Use) else ()
    defender = move[-1].target if isinstance(move[-1], Attack) else next(reversed(aims), None)
    return move + by(again(defender), reply) if isinstance(defender, Ref) and is_player(defender) else None


def _slaying(killer: Ref, victim: Ref) -> Told | None:
    otherwise = suffered(kill(victim), Use(None, killer))
    return (Slays(killer, victim, otherwise),) if otherwise and not is_player(victim) else None


def _slain_in_combat(killer: Ref, victim: Ref) -> Told | None:
    if is_attackable(victim):
        return (Recap(Attack(None, killer, victim)), _dying(victim))
    return None if is_player(killer) or is_player(victim) else (Clash(killer, victim), _dying(victim))


def _blocking_to_kill(attacker: Ref) -> Told | None:
    blocks = block(DOER, attacker, None)
    return blocks and (*blocks, _dying(attacker))


def _meeting(attackers: Ref, blocker: Ref, who: Ref | None) -> Told | None:
    """To attack "into" a creature is to be blocked by it."""
    attacks, blocks = attack(attackers, None, who), block(blocker, None, None)
    return attacks + blocks if attacks and blocks and is_a_creature(blocker) else None


def _attacking_for(power: int | None, attackers: Ref | None, defender: Ref | None, who: Ref | None) -> Told | None:
    attacks = attack(attackers, defender, who)
    return attacks and (*attacks, AttackingFor(power))


def _with_its_aftermath(subject: Ref, told: Told | None, denial: str | None, inquiry: Inquiry) -> Told | None:
    question = of(subject, inquiry)
    if not (told and question) or isinstance(told[-1], Is):
        return None
    return (*told, Aftermath(Opposite(question) if denial else question, isinstance(told[-1], Attack | Block)))


def _while_fighting(deed: Told, verb: str) -> Told | None:
    fighting = attack(DOER, None, None) if verb == "attacking" else block(DOER, None, None)
    is_done_to_it = not any(isinstance(it, Attack | Block | Is) for it in deed)
    return (*recapped(fighting), Meanwhile(), *deed) if fighting and is_done_to_it else None


def _attacking_again(moves: Told, timing: Told) -> Told | None:
    if not isinstance(last := moves[-1], Attack):
        return None
    return (*moves, *timing, Attack(last.who, again(last.attackers), last.target and again(last.target)))


def _but_not(told: Told, other: Ref) -> Told | None:
    """ "One is blocked and the other isn't"."""
    is_blocked = isinstance(told[-1], Block) and told[-1].blockers and told[-1].attacker and not is_player(other)
    return (*told, Block(None, None, expecting(other, CREATURE))) if is_blocked else None


phrase("told", f"{{objects}} (trade [with each other]|(kill|destroy) each other) [{_IN_COMBAT}]", _trading_together)
phrase("deed_told", f"trade with {{object}} [{_IN_COMBAT}]", lambda other: _trading(DOER, other))
phrase("deed_told", "(kill|finish off|take out) {objects}", lambda victim: _slaying(DOER, victim), cost=-1)
phrase("deed_told", f"(die to|{GET} killed by) {{object}}", lambda killer: _slaying(killer, DOER), cost=-1)
phrase(
    "deed_told", f"(kill|finish off|take out) {{object}} {_IN_COMBAT}", lambda victim: _slain_in_combat(DOER, victim)
)
phrase(
    "deed_told",
    f"(die|{GET} killed) ({_IN_COMBAT} (by|to|with|against) {{object}}|(by|to) {{object}} {_IN_COMBAT})",
    lambda *killer: _slain_in_combat(killer[0] or killer[1], DOER),
)
phrase("deed_told", f"{BLOCK} and kill {{object}}", _blocking_to_kill, cost=-4)
phrase(
    "deed_told", "die [while] blocking {object}", lambda it: (told := block(DOER, it, None)) and (*told, _dying(DOER))
)
phrase(
    "told",
    "[the] <first strike|first - strike|combat> damage kill {objects}",
    lambda how, it: None if is_player(it) else (InFight(DIES.about(expecting(it, CREATURE)), how != "combat"),),
)
phrase("told", "the damage kill {objects}", lambda it: None if is_player(it) else kill(it))
phrase("deed_told", "(attack|swing|run) into {objects}", lambda blocker: _meeting(DOER, blocker, None), cost=-3)
phrase("move", "(attack|swing|send) [with] {objects} into {objects}", lambda own, it: _meeting(own, it, DOER), cost=-3)
phrase("move", "(attack|swing) into {objects} with {objects}", lambda it, own: _meeting(own, it, DOER), cost=-3)
phrase(
    "move",
    f"{ATTACK} [{{object}}] for ({{number}} [damage]|lethal) [with {{fighters}}]",
    lambda defender, power, attackers: _attacking_for(power, attackers, defender, DOER),
)
phrase(
    "move",
    f"{ATTACK} [{{object}}] with {{fighters}} for ({{number}} [damage]|lethal)",
    lambda defender, attackers, power: _attacking_for(power, attackers, defender, DOER),
)
phrase(
    "deed_told",
    f"{ATTACK} [{{object}}] for ({{number}} [damage]|lethal)",
    lambda defender, power: _attacking_for(power, DOER, defender, None),
)
phrase("move", "turn {objects} sideways", lambda attackers: attack(attackers, None))
phrase("move", "declare (attackers|attacks|a attack)", attack(UNSAID, None), cost=1)
phrase(
    "move",
    "(declare no (attackers|attacks)|skip (combat|attacking)|do not attack with anything)",
    (HoldBack(DOER, UNSAID),),
)
phrase("told", "(no attackers be declared|(nobody|no one|nothing) attack)", (HoldBack(None, EVERYONE),))
phrase(
    "move",
    f"{BLOCK} (each [one|attacker|of them]|them each|(both|all) [of them]) with {{object}} [each|of (their|my) own]",
    lambda blocker: (BlockEach(DOER, blocker),) if isinstance(blocker, Some) and blocker.most == 1 else None,
    cost=-3,
)
phrase(
    "told",
    "((neither|none) [one|attack|attacker|creature|of them|of the attackers]|nothing) (be|get) blocked",
    (Block(None, None),),
)
phrase("move", "(do not block (either|any) [one|of them]|block (neither|nothing))", (Block(DOER, None),))
phrase("told", "{told} [,] (and|but) {objects} (be|do) not", _but_not)
phrase(
    "told",
    "{objects} {deeds_told} [,] (and|but) [do <not>] {inquiry}",
    lambda what, deeds, *claim: _with_its_aftermath(again(what), about(what, deeds), *claim),
    cost=14,
)
phrase(
    "object",
    "{owner} <blocker|blockers>",
    lambda it, word: Latest(CREATURE.that(Related("blocking", it)).but(plural=word == "blockers")),
    cost=2,
)
phrase("deed_told", "{deed_told} while [it be] <attacking|blocking>", _while_fighting, cost=2)
phrase(
    "move", "(leave {objects} unblocked|let {objects} (through|go unblocked))", lambda *it: unblocked(it[0] or it[1])
)
phrase(
    "told",
    "[all] [the] [combat] damage (be|get) prevented",
    (Aftermath(Whether(Pattern(Kind.PREVENT), span="all"), fought=True),),
)
phrase(
    "told",
    "{objects} (survive|live) [[the] combat]",
    lambda it: (Aftermath(Survives(it), fought=True),) if not is_player(it) else None,
    cost=20,
)
phrase(
    "move",
    "(be|get) attacked for ({number} [damage]|lethal) [by {objects}]",
    lambda power, by: _attacking_for(power, by, DOER, None),
)
phrase("move", "take the damage", (Wish("take it", True, who=DOER), HitTaken(Step.DAMAGE)), cost=-4)
phrase(
    "deed_told",
    f"{BLOCK} and trade with {{object}}",
    lambda it: (told := _blocking_to_kill(it)) and (*told, _dying(DOER)),
    cost=-4,
)
phrase("deed_told", "leave combat", (Do(None, RemoveFromCombat(DOER)),))
phrase("move", "tap and attack with {objects}", lambda attackers: attack(attackers, None))
phrase("moves", f"{{moves}} {AND} again {{timing}}", _attacking_again)
phrase("timing", "during {possessor} attack", lambda whose: (At(Step.ATTACKERS, whose),))
phrase(
    "timing",
    "during {possessor} attack with {objects}",
    lambda whose, attackers: (told := attack(attackers, None, whose)) and (*recapped(told), Now()),
)
phrase("told", "{objects} deal [combat] damage to (each other|one another)", _exchanging_blows)
phrase("told", "{objects} (meet in combat|be in combat with each other)", _meeting_together)
phrase("deed_told", "be in combat with {object}", lambda other: None if is_player(other) else (Clash(DOER, other),))
phrase("move", "(have to|be (forced|made) to) {move}", _compelled, cost=4)
phrase(
    "told",
    "(combat (proceed|continue|play out|go on) [normally]|(nobody|no one|neither player) (do anything [else]"
    "|take any (further|other|more) action)|no (other|further|more) (spell be cast|action be taken))",
    (Afterwards(),),
)
phrase("told", "(no|none of {possessor}) (creature|creatures) block [it|them]", lambda _: (Block(None, None),))
phrase("move", "(decide|choose|opt) against blocking", (Block(DOER, None),))
phrase("move", "{move} , who {moves}", _answered, cost=5)
phrase(
    "move",
    "{move} , who {move} and {moves}",
    lambda move, state, reply: _answered(move, state + reply) if is_a_state(state) else None,
    cost=-2,
)
