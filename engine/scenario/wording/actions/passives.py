"""What is done to a thing or a player, told from its side: "it gets bolted", "which they counter"."""

from engine.grammar.references import IT
from engine.model.effects.libraries import ShuffleIn
from engine.model.effects.permanents import RemoveFromCombat, Transform, TurnOver
from engine.model.effects.stack import Counter
from engine.model.effects.zones import BATTLEFIELD, EXILE, HAND, Destination, Destroy, Discard, Move, Sacrifice
from engine.model.references import DOER
from engine.model.terms import Ref
from engine.model.zones import Zone
from engine.scenario.language import phrase
from engine.scenario.statements import (
    Activate,
    Do,
    Play,
    Use,
    Wish,
)
from engine.scenario.told_effects import Affect, Imitate
from engine.scenario.wording.actions import Told, target
from engine.scenario.wording.actions.altering import control, giving, pumping
from engine.scenario.wording.actions.casting import as_a_verb
from engine.scenario.wording.actions.means import by_means_of
from engine.scenario.wording.actions.moving import blink
from engine.scenario.wording.actions.observations import GET, by_nobody, kill, suffered
from engine.scenario.wording.joining import AND, by

_PASSIVES = {
    "destroyed": Destroy(DOER),
    "(sacrificed|sacced|sacked)": Sacrifice(DOER),
    "discarded": Discard(DOER),
    "exiled": Move(DOER, EXILE),
    "bounced": Move(DOER, HAND),
    "(reanimated|brought back)": Move(DOER, BATTLEFIELD),
    "(blinked|flickered)": blink(DOER),
    "countered": Counter(DOER),
    "copied": Imitate(DOER),
    "(transformed|flipped)": Transform(DOER),
    "turned face down": TurnOver(DOER, True),
    "removed from combat": RemoveFromCombat(DOER),
    "tucked": Move(DOER, Destination(Zone.LIBRARY, depth=-1)),
    "shuffled (away|back in|[back] into (my|their|his|her|its owner's|the) (library|deck))": ShuffleIn(DOER),
    "(hit|pumped|buffed|animated|stolen|removed|burned|pinged|saved)": Affect(DOER),
}


def _at_the_hands_of(deeds: Told, who: Ref) -> Told | None:
    return (
        tuple(it.but(who=who) for it in deeds) if all(isinstance(it, Use | Do) and not it.who for it in deeds) else None
    )


def _and_also(deeds: Told, more: Told, means: Use | None) -> Told | None:
    """ "It is pumped and then flickered"."""
    told = suffered(more, means) if means else None if isinstance(more[0], Wish) else more
    return told and deeds + told


def _by_any_means(move: Told, means: Use | None) -> Told | None:
    return by_means_of(move, means) if means else move


for _words, _effect in _PASSIVES.items():
    phrase("suffering", _words, (Do(None, _effect),))
phrase("suffering", "(returned|put|sent|bounced) [back] {place_to}", lambda to: (Do(None, Move(DOER, to)),))
phrase("suffering", "targeted", target(DOER))
phrase("suffering", "(given|granted) {abilities} [{duration}]", lambda *given: (Do(None, giving(DOER, *given)),))
phrase("suffering", "(given|pumped [by]) {boost} [{duration}]", lambda *given: (Do(None, pumping(DOER, *given)),))
phrase("suffering", "(given|donated) to {player} [{duration}]", lambda *given: (Do(None, control(DOER, *given)),))
phrase("deed_told", "get {abilities} [{duration}]", lambda *given: (Do(None, giving(DOER, *given)),), cost=4)
phrase("deed_told", f"{GET} {{suffering}}", lambda deeds: None if isinstance(deeds[0], Wish) else deeds, cost=1)
phrase("deed_told", f"{GET} {{suffering}} (by|with|to|using|via|through) {{means}}", suffered)
phrase("deed_told", f"{GET} {{suffering}} by {{player}}", _at_the_hands_of)

phrase("move", "{move} [,] which {player} {fronted}", lambda move, who, more: move + by(who, more), cost=2)
phrase("fronted", "counter [with {means}]", lambda means: _by_any_means((Do(DOER, Counter(IT)),), means))
phrase("fronted", "(kill|destroy) [with {means}]", lambda means: _by_any_means(kill(IT), means))
phrase("fronted", "exile [with {means}]", lambda means: _by_any_means((Do(DOER, Move(IT, EXILE)),), means))
phrase("fronted", "{card_verb}", lambda card: as_a_verb(card, IT))

phrase("deed_told", f"{GET} {{conjugated_card}} [away]", lambda card: by_nobody(as_a_verb(card, DOER)), cost=3)
phrase(
    "deed_told",
    f"(eat|{GET} hit (by|with)) {{object}}",
    lambda what: (Use(None, what, (Wish("effect", Affect(DOER)),)),),
    cost=1,
)
phrase("deed_told", f"{GET} (cast|played) [by {{player}}]", lambda who: (Play(who, DOER),))
phrase("move", f"{GET} hit (by|with) {{object}}", lambda what: (Use(None, what, (Wish("effect", Affect(DOER)),)),))
phrase("move", f"{GET} {{conjugated_card}}", lambda card: by_nobody(as_a_verb(card, DOER)), cost=5)
phrase("deed_told", f"{GET} activated [by {{player}}]", lambda who: (Activate(who, DOER),))
phrase("deed_told", f"{GET} {{cost_paid}}", lambda name: (Play(None, DOER, (Wish("cost", name),)),), cost=2)
phrase(
    "deed_told", "(become|get|be) enchanted (by|with) {object}", lambda aura: (Play(None, aura, target(DOER)),), cost=2
)
phrase("deed_told", "become (the|a) target of {means}", lambda means: suffered(target(DOER), means), cost=-1)
phrase("deed_told", "change (control|controllers|hands) to {player}", lambda who: (Do(None, control(DOER, who, None)),))
phrase("deeds_told", f"{{deeds_told}} {AND} {{suffering}} [(by|with) {{means}}]", _and_also, cost=3)
phrase(
    "deeds_told",
    f"{{deeds_told}} {AND} {{conjugated_card}}",
    lambda deeds, card: (more := by_nobody(as_a_verb(card, DOER))) and deeds + more,
    cost=5,
)
