"""Cards that are known only by what they do: "a board wipe", "a mana dork", "a spell that destroys all lands"."""

from engine.grammar.binding import Unbound, bind
from engine.model.abilities import Spell
from engine.model.filters import AnyOf, HasType, permanent
from engine.model.node import substitute
from engine.model.references import DOER, THIS, Some
from engine.model.terms import Effect, Filter
from engine.oracle.definitions import meaning, written
from engine.scenario.descriptions import Able, Does
from engine.scenario.language import phrase

_DESTROY, _EXILE = "Destroy target creature.", "Exile target creature."
_KINDS = {
    "board wipe|boardwipe|wipe|sweeper|mass removal spell": (
        "Destroy all creatures.",
        "Exile all creatures.",
        "All creatures get -13/-13 until end of turn.",
        "~ deals 13 damage to each creature.",
    ),
    "wrath effect": ("Destroy all creatures.",),
    "removal spell|spot removal spell|spot removal|removal|piece of removal": (_DESTROY, _EXILE),
    "kill spell|destroy spell|destroy effect": (_DESTROY,),
    "exile spell|exile effect": (_EXILE,),
    "bounce spell|bounce effect": ("Return target creature to its owner's hand.",),
    "blink spell|blink effect|flicker spell|flicker effect": (
        "Exile target creature, then return it to the battlefield under its owner's control.",
    ),
    "burn spell|damage spell": tuple(f"~ deals {amount} damage to any target." for amount in (3, 1, 9)),
    "pump spell|combat trick": tuple(f"Target creature gets +{it}/+{it} until end of turn." for it in (3, 1, 9)),
    "counter spell|counterspell|piece of countermagic": ("Counter target spell.",),
    "edict|edict effect": ("Target player sacrifices a creature of their choice.",),
    "fog effect": ("Prevent all combat damage that would be dealt this turn.",),
    "fight spell": ("Target creature you control fights target creature you don't control.",),
    "tutor|tutor spell": ("Search your library for a card, put that card into your hand, then shuffle.",),
    "ramp spell": ("Search your library for a basic land card, put it onto the battlefield tapped, then shuffle.",),
    "draw spell|card draw spell": ("Draw two cards.", "Draw a card.", "Draw four cards."),
    "discard spell": ("Target player discards a card.", "Target player discards two cards."),
    "wheel|wheel effect": ("Each player discards their hand, then draws seven cards.",),
    "extra turn spell": ("Take an extra turn after this one.",),
    "cantrip": ("Draw a card.",),
    "threaten effect": (
        "Gain control of target creature until end of turn. Untap it. It gains haste until end of turn.",
    ),
    "reanimation spell": ("Return target creature card from your graveyard to the battlefield.",),
}


_PERMANENTS = {
    "mana dork|dork": ("creature", "{T}: Add {G}."),
    "mana rock|rock": ("artifact", "{T}: Add {C}."),
    "anthem effect|anthem": ("enchantment", "Creatures you control get +1/+1."),
    "token doubler": (
        "enchantment",
        "If an effect would create one or more tokens under your control, it creates twice that many of those tokens "
        "instead.",
    ),
    "counter doubler": (
        "enchantment",
        "If an effect would put one or more counters on a permanent you control, it puts twice that many of those "
        "counters on that permanent instead.",
    ),
    "damage doubler": (
        "enchantment",
        "If a source you control would deal damage to a permanent or player, it deals double that damage to that "
        "permanent or player instead.",
    ),
    "haste enabler": ("enchantment", "Creatures you control have haste."),
    "tap land|tapland": ("land", "~ enters tapped.\n{T}: Add {G} or {U}."),
    "sac outlet|sacrifice outlet": ("artifact", "Sacrifice a creature: Scry 1."),
    "fetch land|fetchland|fetch": (
        "land",
        "{T}, Pay 1 life, Sacrifice ~: Search your library for a Plains, Island, Swamp, Mountain, or Forest card, "
        "put it onto the battlefield, then shuffle.",
    ),
}
_SHOCK = "As ~ enters, you may pay 2 life. If you don't, it enters tapped."
_PAIRS_OF_TYPES = (("plains", "island"), ("swamp", "mountain"), ("forest", "plains"))


def _permanent_of_a_kind(names: str) -> Filter:
    card_type, text = _PERMANENTS[names]
    return permanent(card_type).that(Able(tuple(map(bind, written(text)))))


def _of_two_types(text: str) -> Filter:
    """Nobody said which, so each basic land type is had by one that it may be, and lacked by another."""
    options = tuple(permanent("land", *pair) for pair in _PAIRS_OF_TYPES)
    return Filter("permanent", (AnyOf(options), Able(tuple(map(bind, written(text))))))


def _does(name: str, *effects: Effect) -> Does | None:
    try:
        return Does(name, tuple(bind(Spell(effect)).effect for effect in effects))
    except Unbound:
        return None


def _of_a_kind(names: str) -> Filter | None:
    test = _does(names.partition("|")[0], *(meaning("body", text) for text in _KINDS[names]))
    return Filter("spell", (test,)) if test else None


def _that_does(noun: Filter, effect: Effect) -> Filter | None:
    is_plain = noun.noun in ("spell", "card") and HasType("creature") not in noun.tests
    return Filter("spell", (*noun.tests, test)) if is_plain and (test := _does("spell", effect)) else None


for _names in _KINDS:
    phrase("nominal", f"({_names})", lambda names=_names: _of_a_kind(names), cost=2)
for _names in _PERMANENTS:
    phrase("nominal", f"({_names})", lambda names=_names: _permanent_of_a_kind(names), cost=2)

phrase("nominal", "(shock land|shockland)", lambda: _of_two_types(_SHOCK), cost=2)
phrase("nominal", '{nominal} (that|which) (say|read) [,|:] " {action} [.] "', _that_does)
phrase("nominal", "{nominal} (that|which) {action}", _that_does, cost=4)
phrase(
    "nominal",
    "{nominal} (that|which) {deed}",
    lambda noun, deed: _that_does(noun, substitute(deed, DOER, THIS)),
    cost=5,
)
phrase("object", "a {card} [[-] (like|type|style)] (effect|variant)", lambda card: Some(card), cost=3)
