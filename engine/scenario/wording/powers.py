"""Unnamed things by their abilities: "a creature with an ETB that draws a card", "an Equipment that gives +2/+0"."""

from engine.grammar.binding import Unbound, bind
from engine.grammar.happenings import begins
from engine.model.abilities import Static, Triggered
from engine.model.continuous import Affects, Boost, Grant
from engine.model.effects.flow import NOTHING
from engine.model.events import DIES, ENTERS, LEAVES, Kind, Pattern
from engine.model.filters import CREATURE, PLAYER, ControlledBy, HasType
from engine.model.node import substitute
from engine.model.references import DOER, THIS, YOU, All, Host, Some
from engine.model.rule_changes import Cant, Must
from engine.model.steps import Step
from engine.model.terms import Ability, Continuous, Effect, Filter, Test
from engine.oracle.definitions import written
from engine.scenario.descriptions import Able, card_in
from engine.scenario.language import phrase

_TRIGGER = "(trigger|triggered ability|ability|effect)"
_OCCASIONS = {
    f"(etb [{_TRIGGER}]|(enters|enter [-] the [-] battlefield) {_TRIGGER})": ENTERS.about(THIS),
    f"(death|dies|on [-] death) {_TRIGGER}": DIES.about(THIS),
    f"(ltb [{_TRIGGER}]|leaves [-] the [-] battlefield {_TRIGGER})": LEAVES.about(THIS),
    f"(attack|on [-] attack) {_TRIGGER}": Pattern(Kind.ATTACK).about(THIS),
    f"combat damage {_TRIGGER}": Pattern(Kind.DAMAGE, THIS, subject=Some(PLAYER), tags=("combat",), lead="source"),
    f"upkeep {_TRIGGER}": begins(Step.UPKEEP, YOU),
    f"end step {_TRIGGER}": begins(Step.END, YOU),
}
_SAID_BRIEFLY = {
    "(with|that have) a (activated|tap) ability": "{T}: Scry 1.",
    "(that tap for mana|with a mana ability)": "{T}: Add one mana of any color.",
    "that can not be targeted": "Shroud",
    "that (enter|come in|come into play) [the battlefield] tapped": "~ enters tapped.",
}


def _able(*abilities: Ability) -> Test | None:
    try:
        return Able(tuple(map(bind, abilities)))
    except Unbound:
        return None


def _with(noun: Filter, test: Test | None) -> Filter | None:
    """A card that is named has its own text."""
    return noun.that(test) if test and noun.noun in ("permanent", "card", "spell") and not card_in(noun) else None


def _triggering(occasion: Pattern, effect: Effect | None = None) -> Test | None:
    return _able(Triggered((occasion,), None, substitute(effect or NOTHING, DOER, THIS)))


def _bound(parts: tuple[Continuous, ...]) -> tuple[Test, ...] | None:
    test = _able(Static(Affects(THIS, parts))) if all(isinstance(it, Cant | Must) for it in parts) else None
    return (test,) if test else None


def _helping(noun: Filter, others: Filter, gifts: tuple[Continuous, ...]) -> Filter | None:
    if noun.noun != "permanent" or others.noun != "permanent" or not others.plural or card_in(others):
        return None
    return _with(noun, _able(Static(Affects(All(others.that(ControlledBy(YOU))), gifts))))


def _giving(noun: Filter, gifts: tuple[Continuous, ...]) -> Filter | None:
    enchant = written("Enchant creature") if HasType("aura") in noun.tests else ()
    is_worn = enchant or HasType("equipment") in noun.tests
    return _with(noun, _able(*enchant, Static(Affects(Host(), gifts)))) if is_worn else None


for _words, _pattern in _OCCASIONS.items():
    phrase("own_occasion", _words, _pattern)
phrase("own_trigger", "a {own_occasion}", _triggering)
phrase("own_trigger", "a {own_occasion} (that|which|to) ({action}|{deed})", lambda on, a, b: _triggering(on, a or b))
phrase("nominal", "{nominal} (with|(that|which) have) {own_trigger}", _with, cost=1)
phrase(
    "nominal",
    "{nominal} (that|which) {action} (when|as) it {own_moment}",
    lambda noun, effect, on: _with(noun, _triggering(on, effect)),
)
phrase("own_moment", "(enter [the battlefield]|etb|come (in|into play))", ENTERS.about(THIS))
phrase("own_moment", "die", DIES.about(THIS))
phrase("own_moment", "attack", Pattern(Kind.ATTACK).about(THIS))
phrase(
    "nominal",
    "etb {nominal}",
    lambda noun: _with(noun, _triggering(ENTERS.about(THIS))) if noun.but(plural=False) == CREATURE else None,
)

phrase("particulars", "(that|which) {predicate}", _bound, cost=2)
phrase("gifts", "{boost}", lambda boost: (Boost(*boost),))
phrase("gifts", "{abilities}", lambda abilities: (Grant(abilities),))
phrase("gifts", "{boost} and {abilities}", lambda boost, abilities: (Boost(*boost), Grant(abilities)))
phrase("nominal", "{nominal} (that (give|grant)|giving|granting) [it|the creature] {gifts}", _giving)
phrase("adjective", "protection from [-] {color}", lambda color: _able(*written(f"protection from {color}")))
for _words, _text in _SAID_BRIEFLY.items():
    phrase("nominal", f"{{nominal}} {_words}", lambda noun, text=_text: _with(noun, _able(*written(text))), cost=-1)
phrase(
    "nominal", "uncounterable {nominal}", lambda noun: _with(noun, _able(*written("This spell can't be countered.")))
)
phrase(
    "nominal",
    "{nominal} (that (give|grant)|giving|granting) [all [of]] (my|their|his|her) {nominal} {gifts}",
    _helping,
)
phrase(
    "object",
    "something (that (give|grant)|giving) [all [of]] (my|their|his|her) {nominal} {gifts}",
    lambda others, gifts: (it := _helping(Filter(), others, gifts)) and Some(it),
)
