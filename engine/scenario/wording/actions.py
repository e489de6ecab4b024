"""What players do: casting, activating, attacking and blocking, and what they choose as they do."""

from engine.model.events import ENTERS
from engine.model.filters import CREATURE, AnyOf, permanent
from engine.model.references import DOER, Pronoun
from engine.model.terms import Filter, Ref
from engine.scenario.descriptions import card_in
from engine.scenario.language import expecting, phrase
from engine.scenario.scenario import Statement
from engine.scenario.statements import Activate, Attack, Block, Concede, Do, Happens, Play, Use, Wish

Wishes = tuple[Wish, ...]
Told = tuple[Statement, ...]

ATTACKABLE = permanent().that(AnyOf((permanent("battle"), permanent("planeswalker"))))


def target(what: Ref) -> Wishes:
    return (Wish("target", what),)


def _play(what: Ref, wishes: Wishes | None) -> Told:
    return (Play(DOER, what, wishes or ()),)


def _activate(what: Ref, wishes: Wishes | None, which: str | int | None = None) -> Told:
    return (Activate(DOER, expecting(what, permanent()), wishes or (), which),)


def _attack(attackers: Ref, defender: Ref | None, who: Ref | None = DOER) -> Told:
    return (Attack(who, expecting(attackers, CREATURE), defender and expecting(defender, ATTACKABLE)),)


def _block(blockers: Ref, attacker: Ref | None, who: Ref | None = DOER) -> Told:
    return (Block(who, expecting(blockers, CREATURE), attacker and expecting(attacker, CREATURE)),)


def _as_a_verb(card: Filter, what: Ref, wishes: Wishes | None) -> Told | None:
    named = card_in(card)
    is_spell = named and not named.traits.types.isdisjoint(("instant", "sorcery"))
    return (Play(DOER, Pronoun(card), target(what) + (wishes or ())),) if is_spell else None


phrase("wish", "(targeting|on|at) {objects}", target)
phrase("wish", "(with x =|for x =|for|x =|with x equal to) {number}", lambda x: (Wish("x", x),))
phrase("wish", "(sacrificing|discarding|choosing|copying|finding) {objects}", lambda what: (Wish("pick", what),))
phrase("wishes", "[,] {wish}")
phrase("wishes", "{wishes} [,|and] {wish}", lambda wishes, more: wishes + more)

phrase("move", "(cast|play) {object} [{wishes}]", _play)
phrase("move", "use {object} [{wishes}]", lambda what, wishes: (Use(DOER, what, wishes or ()),))
phrase("move", "{card} {object} [{wishes}]", _as_a_verb, cost=2)
phrase("move", "{card} {wishes}", lambda card, wishes: _play(Pronoun(card), wishes), cost=3)
phrase("move", "activate {object} ['s ability] [{wishes}]", _activate, cost=-1)
phrase("move", "(sacrifice|sac|tap) {object} {wishes}", _activate)
phrase("move", "target {objects} [with (it|its) (trigger|ability)]", target)
phrase("move", "have it enter as a copy of {object}", lambda what: (Wish("pick", what),))
phrase("move", "choose not to cast {object}", lambda what: (Wish("may", False, about=what),))
phrase("move", "concede", (Concede(DOER),))

phrase("move", "attack [{object}] with {objects}", lambda defender, attackers: _attack(attackers, defender))
phrase("move", "block [{object}] with {objects}", lambda attacker, blockers: _block(blockers, attacker))
phrase("move", "do not block", (Block(DOER, None),))
phrase("told", "{objects} attack [{object}]", lambda attackers, defender: _attack(attackers, defender, None), cost=-1)
phrase("told", "{objects} block [{object}]", lambda blockers, attacker: _block(blockers, attacker, None), cost=-1)
phrase(
    "told", "{told} , unblocked [,]", lambda told: (*told, Block(None, None)) if isinstance(told[-1], Attack) else None
)

phrase("move", "{action}", lambda effect: (Do(DOER, effect),), cost=6)
phrase("told", "{event}", lambda pattern: (Happens(pattern),), cost=3)
phrase(
    "told",
    "{objects} enter [the battlefield] under {possessor} control [at the same time]",
    lambda what, whose: (Happens(ENTERS.but(subject=what, player=whose)),),
)
