"""What is done to a thing or a player, told from its side: "it gets bolted", "which they counter"."""

from engine.grammar.predicates import lasting
from engine.grammar.references import IT
from engine.model.continuous import LoseAbilities, SetColors, SetTypes
from engine.model.effects.libraries import ShuffleIn
from engine.model.effects.permanents import Attach, PhaseOut, RemoveFromCombat, Tap, Transform, TurnOver, Untap
from engine.model.effects.stack import ChangeTargets, Counter
from engine.model.effects.zones import BATTLEFIELD, EXILE, HAND, Destination, Destroy, Discard, Move, Sacrifice
from engine.model.events import Kind, Pattern
from engine.model.filters import CARD, HasType, InZone, OwnedBy
from engine.model.references import ACTOR, DOER, All, Both, is_player
from engine.model.terms import Effect, Filter, Ref
from engine.model.zones import Zone
from engine.scenario.developments import Aftermath, Ceases, NextController
from engine.scenario.language import phrase
from engine.scenario.questions import Survives
from engine.scenario.resolvers.aims import is_a_spell
from engine.scenario.statements import (
    Activate,
    Do,
    Happens,
    Play,
    Use,
    Wish,
)
from engine.scenario.told_effects import Affect, GetRidOf, Imitate, Ping
from engine.scenario.wording.actions import Told, target
from engine.scenario.wording.actions.altering import control, empowering, giving, pumping
from engine.scenario.wording.actions.casting import as_a_verb
from engine.scenario.wording.actions.combat import is_unable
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
    "tapped down": Tap(DOER),
    "phased out": PhaseOut(DOER),
    "turned face down": TurnOver(DOER, True),
    "removed from combat": RemoveFromCombat(DOER),
    "tucked": Move(DOER, Destination(Zone.LIBRARY, depth=-1)),
    "shuffled (away|back in|[back] into (my|their|his|her|its owner's|the) (library|deck))": ShuffleIn(DOER),
    "(hit|pumped|buffed|stolen|burned|saved)": Affect(DOER),
    "animated": Affect(DOER, (SetTypes(("creature",)),)),
    "removed": GetRidOf(DOER),
    "pinged": Ping(DOER),
}


def _at_the_hands_of(deeds: Told, who: Ref) -> Told | None:
    return (
        tuple(it.but(who=who) for it in deeds) if all(isinstance(it, Use | Do) and not it.who for it in deeds) else None
    )


def _and_also(deeds: Told, more: Told, means: Use | None) -> Told | None:
    """ "It is pumped and then flickered"."""
    told = suffered(more, means) if means else None if isinstance(more[0], Wish) else more
    return told and deeds + told


def _hit_by(what: Ref) -> Told:
    if isinstance(what, Both):
        return tuple(told for one in what.parts for told in _hit_by(one))
    if is_unable(what):
        return (Happens(Pattern(Kind.DAMAGE, source=what, subject=DOER, tags=("combat",))),)
    return ((Play if is_a_spell(what) else Use)(None, what, (Wish("effect", Affect(DOER)),)),)


def _surviving(spell: Ref) -> Told | None:
    return (*_hit_by(spell), Aftermath(Survives(DOER))) if is_a_spell(spell) else None


def _turned_by(how: str, means: Use) -> Told | None:
    return suffered((Do(None, (Tap if how == "tapped" else Untap)(DOER)),), means)


def _paying_for(verb: str, what: Ref) -> Told:
    cost = Discard(DOER) if verb == "discarded" else Sacrifice(DOER)
    return ((Play if is_a_spell(what) else Use)(None, what, (Wish("payment", cost),)),)


def _cards_in(zone: Zone, whose: Ref) -> Ref:
    return All(CARD.that(InZone(zone), OwnedBy(whose)).but(plural=True))


def _of_a_zone(effect: Effect, means: Use | None) -> Told | None:
    return suffered((Do(None, effect),), means) if means else (Do(None, effect),)


def _put_on(host: Ref) -> Told | None:
    return None if is_player(host) else (Do(None, Attach(DOER, host)),)


def _ceasing(sort: Filter) -> Told | None:
    types = tuple(test.word for test in sort.tests if isinstance(test, HasType))
    is_plain = len(types) == len(sort.tests) == 1
    return (Ceases(DOER, types[0]),) if is_plain else None


def _by_any_means(move: Told, means: Use | None) -> Told | None:
    return by_means_of(move, means) if means else move


for _words, _effect in _PASSIVES.items():
    phrase("suffering", _words, (Do(None, _effect),))
phrase(
    "suffering",
    "(returned|put|placed|moved|brought|cheated|sent|bounced) [back] {place_to}",
    lambda to: (Do(None, Move(DOER, to)),),
)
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
phrase("deed_told", f"(eat|{GET} hit (by|with)) {{objects}}", _hit_by, cost=-1)
phrase("deed_told", "(survive|live through|shrug off) {object}", _surviving)
phrase("deed_told", f"{GET} <tapped|untapped> (by|with) {{means}}", _turned_by)
phrase(
    "deed_told",
    f"{GET} (stolen|taken) by {{player}} [{{duration}}]",
    lambda who, until: (Do(who, control(DOER, ACTOR, until)),),
    cost=-1,
)
phrase("deed_told", f"{GET} (cast|played) [by {{player}}]", lambda who: (Play(who, DOER),))
phrase("move", f"{GET} hit (by|with) {{object}}", _hit_by)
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
phrase("deed_told", "get {boost} and {abilities} [{duration}]", lambda *given: (Do(None, empowering(DOER, *given)),))
phrase(
    "told",
    f"{{possessor}} (graveyard|yard) {GET} exiled [(by|with) {{means}}]",
    lambda whose, means: _of_a_zone(Move(_cards_in(Zone.GRAVEYARD, whose), EXILE), means),
)
phrase("deed_told", f"{GET} (put|placed|moved) (on|onto|to) {{object}}", _put_on, cost=3)
phrase(
    "deed_told",
    f"{GET} (redirected|retargeted) (to|at|onto) {{object}}",
    lambda to: (Do(None, ChangeTargets(DOER, to=to)),),
)
phrase("suffering", "(recast|replayed|cast again)", (Play(None, DOER),))
phrase(
    "told",
    f"(the board|the table|everything) {GET} wiped (by|with) {{object}}",
    lambda spell: (Play(None, spell),) if is_a_spell(spell) else None,
)
phrase(
    "deed_told",
    f"{GET} <sacrificed|sacced|discarded> (as (a|the) [additional] cost (for|of|to)|to pay for|to cast) {{object}}",
    _paying_for,
)
phrase(
    "told",
    f"control of {{objects}} (pass|go|change|switch|shift|{GET} (given|transferred)) to {{player}} [{{duration}}]",
    lambda what, who, until: (Do(None, control(what, who, until)),),
)
phrase("deed_told", "(stop being|cease (to be|being)) a {filter}", _ceasing)
phrase(
    "deed_told",
    "lose [all [of]] (its|their) abilities [{duration}]",
    lambda until: (Do(None, lasting(DOER, (LoseAbilities(),), until)),),
)
phrase(
    "deed_told",
    "turn {color} [{duration}]",
    lambda color, until: (Do(None, lasting(DOER, (SetColors((color,)),), until)),),
)
phrase(
    "deed_told", "change (control|controller|controllers|hands)", (Do(None, control(DOER, NextController(IT), None)),)
)
phrase(
    "deed_told",
    f"(fall off|(become|{GET}) (unattached|unequipped))",
    (Happens(Pattern(Kind.UNATTACH, subject=DOER)),),
    cost=5,
)
