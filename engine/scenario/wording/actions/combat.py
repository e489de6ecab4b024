"""Attacking and blocking: "I swing at Jace with both", "it gets chumped", "it connects"."""

from engine.grammar.references import IT, THEM, THEY
from engine.model.abilities import Unread
from engine.model.effects.life import Damage
from engine.model.events import Kind, Pattern
from engine.model.filters import CREATURE, PLAYER, Among, AnyOf, OpponentOf, permanent
from engine.model.node import walk
from engine.model.references import DOER, YOU, All, Both, Pronoun, Some, is_player
from engine.model.steps import Step
from engine.model.terms import Ref
from engine.scenario.developments import HitTaken, Later, Only, SoleAttack, SoleBlock, Unsettled
from engine.scenario.language import expecting, phrase
from engine.scenario.likeness import types_of
from engine.scenario.resolvers.aims import text_in
from engine.scenario.resolvers.combat import UNSAID
from engine.scenario.statements import Attack, Block, Happens, HoldBack, Recap, Use, Wish
from engine.scenario.wording.actions import Told, again

ATTACKABLE = permanent().that(AnyOf((permanent("battle"), permanent("planeswalker"))))
ATTACK = "(attack|swing|swing at|swing in|swing in at|swing into|attack into|go at|come at)"
BLOCK = "(block|chump|chump [-] block)"
_DECLARE, _DECLARED = "(declare|choose|assign)", "(declared|chosen|assigned)"
_AN = "[a|(my|their|his|her|the) only]"
EVERYONE = All(CREATURE.but(plural=True))
_TAKING_THE_HIT = (Block(DOER, None), HitTaken(Step.DAMAGE))


def is_a_creature(what: Ref) -> bool:
    """Whether the words say so."""
    if isinstance(what, Both):
        return all(map(is_a_creature, what.parts))
    return isinstance(what, Some | Pronoun) and "creature" in types_of(what.filter)


def attack(attackers: Ref | None, defender: Ref | None, who: Ref | None = DOER) -> Told | None:
    sort, attackers = (SoleAttack, attackers.what) if isinstance(attackers, Only) else (Attack, attackers)
    if attackers and is_player(attackers):
        return None
    return (sort(who, expecting(attackers or UNSAID, CREATURE), defender and expecting(defender, ATTACKABLE)),)


def block(blockers: Ref | None, attacker: Ref | None, who: Ref | None = DOER) -> Told | None:
    sort, blockers = (SoleBlock, blockers.what) if isinstance(blockers, Only) else (Block, blockers)
    if any(is_player(ref) for ref in (blockers, attacker) if ref):
        return None
    return (sort(who, expecting(blockers or UNSAID, CREATURE), attacker and expecting(attacker, CREATURE)),)


def _once_more(told: Told) -> Told | None:
    if isinstance(told[-1], Block):
        return told
    return (Later(), *told) if isinstance(told[-1], Attack) else None


def _intending(told: Told) -> Told | None:
    return (*told, Unsettled()) if isinstance(told[-1], Attack) else None


def _gang(word: str) -> Ref:
    number = 2 if word == "double" else 3
    return Some(CREATURE.but(plural=True), 0, number, number)


def unblocked(attacker: Ref) -> Told | None:
    return None if is_player(attacker) else (Block(None, None, expecting(attacker, CREATURE)),)


def _after_an_attack(move: Told, *more: Block | Happens) -> Told | None:
    if isinstance(hit := move[-1], Happens) and "combat" in hit.pattern.tags and more == (Block(None, None),):
        return move if hit.pattern.subject and is_attackable(hit.pattern.subject) else None
    return (*move, *more) if isinstance(move[-1], Attack) else None


def _connecting(attacker: Ref, defender: Ref | None, who: Ref | None = None) -> Told | None:
    if is_player(attacker):
        return None
    is_creature = (
        not isinstance(attacker, Some | Pronoun)
        or types_of(attacker.filter) & {"creature"}
        or not attacker.filter.tests
    )
    hit = Pattern(Kind.DAMAGE, source=expecting(attacker, CREATURE), subject=defender, tags=("combat",), lead="source")
    return (Happens(hit),) if is_creature else None


def is_attackable(what: Ref) -> bool:
    return isinstance(what, Some | Pronoun) and not types_of(what.filter).isdisjoint(("battle", "planeswalker"))


def is_unable(what: Ref) -> bool:
    """It is a creature that has no way to hit anything but in combat."""
    return is_a_creature(what) and not any(isinstance(it, Damage | Unread) for it in walk(text_in(what)))


def _brought_in_to_block(move: Told, attacker: Ref | None) -> Told | None:
    if len(move) > 1 or not isinstance(use := move[0], Use):
        return None
    blocks = block(again(use.what), attacker and again(attacker))
    return blocks and (*([Recap(Attack(None, attacker))] if attacker else []), *move, *blocks)


def _more_blocks(move: Told, attacker: Ref, blockers: Ref) -> Told | None:
    more = block(blockers, attacker)
    return (
        move + more
        if more and isinstance(last := move[-1], Block) and last.attacker and last.blockers != UNSAID
        else None
    )


def _more_attacks(move: Told, defender: Ref, attackers: Ref) -> Told | None:
    more = attack(attackers, defender)
    return (
        move + more
        if more and isinstance(last := move[-1], Attack) and last.target and last.attackers != UNSAID
        else None
    )


phrase("fighters", "{objects}")
phrase("fighters", "{objects} (alone|by itself|and nothing else)", Only)
phrase("fighters", "(only|just) {objects}", Only, cost=-1)
phrase("fighters", "all {number}", lambda number: Some(CREATURE.that(Among(THEM)), 0, number, number))
phrase("fighters", "(everything|everyone|the team|(my|their|his|her) [whole|entire] (team|board|army))", EVERYONE)
phrase("someone", "{player}")
phrase("someone", "them", THEY)
phrase("player_word", "face", Some(PLAYER.that(OpponentOf(YOU))), cost=3)

phrase(
    "move",
    f"{ATTACK} [{{object}}] [with {{fighters}}]",
    lambda defender, attackers: attack(attackers, defender),
    cost=-1,
)
phrase("move", f"{ATTACK} with {{fighters}} (at|into|against) {{object}}", attack, cost=-1)
phrase("move", "(swing|send) {fighters} (at|into|after) {object}", attack)
phrase("move", "(swing out|alpha strike|go all in) [at {object}]", lambda defender: attack(EVERYONE, defender))
phrase("move", f"{_DECLARE} {{objects}} (as {_AN} attacker|[as] attacking|to attack) [{{object}}]", attack, cost=-2)
phrase("move", "declare (attackers|a attack) with {objects} [(against|at|on) {object}]", attack)
phrase("move", "(have|tap) {objects} [to] attack [{object}]", attack, cost=-2)
phrase("move", "send (in {fighters}|{fighters} (in|into combat))", lambda one, other: attack(one or other, None))
phrase("move", "{move} [,] and {object} with {objects}", _more_attacks, cost=1)
phrase(
    "move", "{move} [,] and {objects} (at|into) {object}", lambda move, own, it: _more_attacks(move, it, own), cost=1
)
phrase("move", "(be|get) attacked by {objects}", lambda attackers: attack(attackers, DOER, None), cost=-2)
phrase("deed_told", f"{ATTACK} [{{object}}]", lambda defender: attack(DOER, defender, None), cost=-1)
phrase("deed_told", f"{ATTACK} [{{object}}] (alone|by itself)", lambda it: attack(Only(DOER), it, None), cost=-1)
phrase("deed_told", "be (attacking|swinging at) [{object}]", lambda defender: attack(DOER, defender, None), cost=-2)
phrase("deed_told", "(be|get) attacked by {objects}", lambda attackers: attack(attackers, DOER, None), cost=-2)
phrase("deed_told", f"be {_DECLARED} as {_AN} attacker", attack(DOER, None, None))
phrase("deed_told", f"be {_DECLARED} (as {_AN} blocker [for]|to block) [{{object}}]", lambda it: block(DOER, it, None))
phrase(
    "manner_of_attack",
    "(unblocked|without being blocked|with no (blocks|blockers)|(that|which) (be not blocked|(go|be) unblocked))",
    (Block(None, None),),
)
phrase("manner_of_attack", "[,] (that|which) {player} do not block", lambda who: (Block(who, None),))
phrase("manner_of_attack", "(that|which) (be|get) blocked by {objects}", lambda by: block(by, None, None))
phrase("manner_of_attack", "(that|which) {player} block with {objects}", lambda who, by: block(by, None, who))
for _category in ("move", "deed_told"):
    phrase(_category, f"{{{_category}}} [,] {{manner_of_attack}} [,]", lambda move, more: _after_an_attack(move, *more))

phrase("deed_told", "(do not attack|stay (home|back))", (HoldBack(None, DOER),), cost=-1)
phrase(
    "move",
    "(hold {objects} back|hold back {objects}|keep {objects} (home|back))",
    lambda *said: (HoldBack(DOER, said[0] or said[1] or said[2]),),
)

phrase(
    "move", f"{BLOCK} [{{objects}}] [with {{fighters}}]", lambda attacker, blockers: block(blockers, attacker), cost=-1
)
phrase("move", "(throw|put) {objects} in front of {object}", block)
phrase("move", f"{_DECLARE} {{objects}} (as {_AN} blocker [for]|[as] blocking|to block) [{{object}}]", block, cost=-2)
phrase("move", "(declare (blockers|a block)|defend) with {fighters}", lambda blockers: block(blockers, None))
phrase("move", "(have|use) {objects} [to] block [{object}]", block, cost=-1)
phrase("move", "{move} [,] and {object} with {objects}", _more_blocks, cost=1)
phrase(
    "move",
    "((declare no|do not declare [any]) (blockers|blocks)|have no blocks|do not block with anything"
    "|have (nothing|no creatures) to block with|(let|allow) (it|them|the other [one]|the rest) through)",
    (Block(DOER, None),),
)
phrase("move", "take the hit", _TAKING_THE_HIT)
phrase("deed_told", f"[be] {BLOCK} [{{objects}}]", lambda attacker: block(DOER, attacker, None), cost=-1)
phrase(
    "deed_told",
    "(be|get|become) (blocked|chumped|chump [-] blocked) [by {objects}]",
    lambda by: block(by, DOER, None),
    cost=-3,
)
phrase(
    "deed_told",
    "(be|get|become) <double|triple> [-] blocked [by {objects}]",
    lambda word, by: block(by or _gang(word), DOER, None),
    cost=-3,
)
phrase(
    "move",
    "<double|triple> [-] block [{object}] [with {fighters}]",
    lambda word, attacker, blockers: block(blockers or _gang(word), attacker),
    cost=-1,
)
phrase("deed_told", "(double|triple|gang) [-] block [{object}]", lambda attacker: block(DOER, attacker, None), cost=-1)
phrase("move", "gang [-] block [{object}] with {fighters}", lambda attacker, blockers: block(blockers, attacker))
phrase(
    "deed_told",
    f"{ATTACK} [{{object}}] (along with|alongside|together with) {{objects}}",
    lambda defender, others: attack(Both((DOER, others)), defender, None),
    cost=-2,
)
phrase(
    "deed_told",
    "((be|get|do) not [get] blocked [by anything]|(be [left]|go|get through|get in|remain|end up) unblocked"
    "|go through|get through)",
    unblocked(DOER),
    cost=-3,
)
phrase(
    "told",
    f"((nobody|no one|nothing) block [it|them]|[there be] no (blocks|blockers) [be ({_DECLARED}|made)|occur]"
    f"|no creature be {_DECLARED} as [a] blocker|the attack ((be|go) unblocked|be not blocked|go through))",
    (Block(None, None),),
)
phrase("move", "(let|allow) the damage (through|[to] go through|[to] happen)", _TAKING_THE_HIT)
phrase("move", "{move} to block [{object}]", _brought_in_to_block)
phrase("move", "take the (rest|others|other)", (Block(DOER, None),))

phrase("deed_told", "(connect|get in) [with {someone}|for damage]", lambda whom: _connecting(DOER, whom))
phrase("deed_told", "hit {someone}", lambda whom: _connecting(DOER, whom), cost=1)
phrase("deed_told", "(hit|connect with) {object}", lambda it: _connecting(DOER, it) if is_attackable(it) else None)
phrase("deed_told", "connect with it", _connecting(DOER, expecting(IT, ATTACKABLE)), cost=-2)
phrase("deed_told", "{deed_told} again", _once_more)
phrase("move", "{move} again", _once_more, cost=-1)
for _category in ("move", "deed_told"):
    phrase(_category, f"(want|would like|plan|intend|be about|be going) to {{{_category}}}", _intending, cost=-2)
phrase(
    "move",
    "hit {object} with {object}",
    lambda it, attacker: _connecting(attacker, it) if is_attackable(it) and is_unable(attacker) else None,
    cost=-1,
)
phrase("move", "(connect|get in) with {object}", lambda attacker: _connecting(attacker, None))
phrase("move", "hit {someone} with {object}", lambda whom, attacker: _connecting(attacker, whom))
phrase(
    "move", "deal combat damage to {object} with {object}", lambda whom, attacker: _connecting(attacker, whom), cost=-1
)
phrase("move", "deal combat damage with {object} to {object}", _connecting, cost=-1)
phrase("deed_told", "(trample|trample over) for {number}", lambda amount: (Wish("assign", amount, DOER, All(PLAYER)),))
phrase("move", "deal combat damage with {object}", lambda attacker: _connecting(attacker, None))
phrase("move", "(block|chump) with {objects} (on|against) {object}", block)
phrase(
    "deed_told",
    "connect [with [the same] {someone}] {number} time",
    lambda whom, times: (Later(), Attack(None, DOER, whom), Block(None, None)) * times if 2 < times < 7 else None,
)
