"""Restrictions, requirements, permissions and costs on attacking and blocking (508.1, 509.1)."""

from engine.grammar.durations import timed
from engine.grammar.happenings import by_player
from engine.grammar.matcher import phrase
from engine.grammar.predicates import Parts
from engine.grammar.printed import printed
from engine.grammar.restrictions import anything_but
from engine.model.amounts import Arithmetic, ThatMuch, X
from engine.model.continuous import THIS_TURN, Affects
from engine.model.effects.mana import PayMana
from engine.model.events import Kind, Pattern
from engine.model.filters import PLAYER, Among, Lacks
from engine.model.history import Involved
from engine.model.node import substitute, walk
from engine.model.references import SUBJECT, All, Some
from engine.model.rule_changes import Allow, Allowance, Cant, Dispensation, Must, Quota, Toll
from engine.model.terms import Amount, Continuous, Effect, Filter, Ref

ATTACKS, BLOCKS = Pattern(Kind.ATTACK, subject=SUBJECT), Pattern(Kind.BLOCK, subject=SUBJECT)
IS_BLOCKED = Pattern(Kind.BLOCK, other=SUBJECT, lead="other")

_EACH_COMBAT = "[each combat|each turn]"


def _are_all(ref: Ref) -> bool:
    return not any(isinstance(node, Some) for node in walk(ref, Filter))


def _not_alone(duties: tuple[Pattern, ...]) -> Parts:
    return tuple(Quota(duty, least=2, counted=Pattern(duty.kind)) for duty in duties)


def _in_company(duties: tuple[Pattern, ...], others: int, such: Filter) -> Parts:
    company = Some(such.that(Lacks(Among(SUBJECT))))
    return tuple(Quota(duty, least=others, counted=Pattern(duty.kind, subject=company)) for duty in duties)


def _tolled(duties: tuple[Pattern, ...], cost: Effect) -> Parts:
    cost = substitute(cost, PayMana(("X",)), PayMana(("1",), X()))
    return tuple(Toll(duty, cost) for duty in duties)


def _blocks_more(more: Amount | None) -> Parts:
    return (Allowance(SUBJECT, "blocks", None if more is None else Arithmetic(ThatMuch(), "+", more)),)


def _lured(blockers: Ref, attacker: Ref) -> Continuous:
    return Affects(attacker, (Must(Pattern(Kind.BLOCK, subject=blockers, other=SUBJECT)),))


phrase("duty", "attack [{subject}]", lambda whom: ATTACKS.but(other=whom))
phrase(
    "duty", "attack a player other than {player}", lambda who: ATTACKS.but(other=Some(PLAYER.that(Lacks(Among(who)))))
)
phrase("duty", "block [{subject}]", lambda whom: BLOCKS.but(other=whom))
phrase("duties", "{duty}", lambda duty: (duty,))
phrase("duties", "{duty} or {duty}", lambda *duties: duties)

timed("predicate", f"{{duties}} @ {_EACH_COMBAT} if able", lambda duties: tuple(map(Must, duties)))
timed(
    "predicate",
    f"must be blocked [by {{objects}}] @ {_EACH_COMBAT} if able",
    lambda by: (Must(IS_BLOCKED.but(subject=by)),),
)
timed("rule_change", "{object} able to block {subject} @ do so", _lured)

timed(
    "predicate",
    "can not be blocked @ except by {objects}",
    lambda blockers: (Cant(IS_BLOCKED.but(subject=anything_but(blockers))),) if _are_all(blockers) else None,
)
phrase(
    "timed_predicate",
    "can not be blocked {duration} by {objects}",
    lambda duration, by: ((Cant(IS_BLOCKED.but(subject=by)),), duration),
)
timed(
    "predicate",
    "can not be blocked @ except by {number} or more creatures",
    lambda least: (Quota(IS_BLOCKED, least=least, each="other"),),
)
phrase(
    "predicate",
    "can not be blocked by more than {number} creature [each combat]",
    lambda most: (Quota(IS_BLOCKED, most=most, each="other"),),
)
phrase("predicate", "can block only {objects}", lambda attackers: (Cant(BLOCKS.but(other=anything_but(attackers))),))
phrase("predicate", "can not {duties} alone", _not_alone, cost=-2)
phrase("predicate", "can only attack alone", (Quota(ATTACKS, most=1, counted=Pattern(Kind.ATTACK)),))
phrase("predicate", "can not {duties} unless at least {number} other {filter} (attack|block)", _in_company, cost=-2)
phrase(
    "predicate",
    "can not {duties} unless a {filter} also (attack|block)",
    lambda duties, such: _in_company(duties, 1, such),
    cost=-2,
)
phrase(
    "rule_change",
    "no more than {number} creature can {duty} each combat",
    lambda most, duty: Quota(duty.but(subject=None), most=most),
)

phrase("predicate", "can not {duties} unless (you|its controller) {action}", _tolled, cost=1)
phrase(
    "predicate",
    "can not {duties} unless their controller {action} for each "
    "(of those creatures|(attacking|blocking) creature they control|"
    "creature they control that is (attacking [you|a planeswalker you control]|blocking))",
    _tolled,
    cost=-2,
)

timed("predicate", "can block (a|{number}) additional creature @ [each combat]", lambda more: _blocks_more(more or 1))
phrase("predicate", "can block a additional {number} creatures each combat", _blocks_more)
phrase("predicate", "can block any number of creatures", _blocks_more(None))
timed("predicate", "can attack @ as though (it|they) do not have defender", lambda: (Allow(ATTACKS, "defender"),))
timed("predicate", "can attack @ as though (it|they) have haste", lambda: (Allow(ATTACKS, "summoning sickness"),))
phrase(
    "predicate",
    "can block creatures with {keyword_name} as though (it|they) [do not] have {keyword_name}",
    lambda keyword, again: (Allow(BLOCKS, keyword),) if keyword == again != "shadow" else None,
)

timed(
    "predicate",
    "assign combat damage equal to (its|their) toughness rather than (its|their) power",
    lambda: (Dispensation(SUBJECT, "assigns by toughness"),),
)
phrase("predicate", "assign no combat damage", (Dispensation(SUBJECT, "assigns nothing"),))
timed(
    "rule_change",
    "you may have {object} assign (its|their|his|her) combat damage @ as though (it|they|he|she) be not blocked",
    lambda what: Dispensation(what, "may assign as unblocked"),
    cost=-2,
)
phrase(
    "rule_change",
    "for each {filter} , you may have that creature assign its combat damage as though it be not blocked",
    lambda such: Dispensation(All(such), "may assign as unblocked"),
)
timed(
    "predicate",
    "can be blocked @ as though (it|they) do not have {keyword_name}",
    lambda keyword: (Allow(IS_BLOCKED, keyword),),
)
phrase("happening", "block with {subject}", lambda blockers: by_player(Kind.BLOCK, blockers))
phrase(
    "predicate",
    "can block {objects} as though it have reach",
    lambda attackers: (Allow(BLOCKS.but(other=attackers), "flying"),),
)
phrase(
    "predicate",
    "can block a additional creature each combat for each {each}",
    _blocks_more,
)
phrase(
    "timed_predicate",
    "can not block with more than {number} creature {duration}",
    lambda most, duration: ((Quota(by_player(Kind.BLOCK, player=SUBJECT), most=most, each="player"),), duration),
)
phrase(
    "predicate",
    "must attack [{subject}] with at least one creature each combat if able",
    lambda whom: (Must(by_player(Kind.ATTACK, player=SUBJECT, other=whom)),),
)
printed(
    "predicate",
    "can not attack a player it have already attacked this turn",
    (Cant(ATTACKS.but(other=Some(PLAYER.that(Among(Involved(ATTACKS, "this turn", "other")))))),),
)
printed(
    "timed_predicate",
    "must be blocked each combat this turn if able",
    ((Must(IS_BLOCKED),), THIS_TURN),
)
