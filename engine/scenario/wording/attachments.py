"""What is on what (301.5, 303.4): "enchanted by Rancor", "with a Bonesplitter on it", "a Rancored Bear"."""

from engine.model.abilities import Activated
from engine.model.effects.permanents import Attach
from engine.model.filters import ANYTHING, AttachedTo, Lacks, Quality
from engine.model.node import walk
from engine.model.references import DOER, THIS, Both, Some
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone
from engine.scenario.descriptions import TokenOf, Wearing, card_in
from engine.scenario.language import phrase
from engine.scenario.likeness import is_permanent, types_of
from engine.scenario.statements import Activate, Has, Wish
from engine.scenario.wording.actions import Told, again
from engine.scenario.wording.backstories import storied
from engine.scenario.wording.particulars import LOOSE, Tests, described, is_attachment

_IT = "(it|them|him|her)"
_WEARING = "((fortified|suited up|locked down|shut down) (with|by)|wearing|carrying|wielding|holding)"
_ON = "((attached|strapped) to|(equipped|bestowed) (to|on|onto|upon)|enchanting|equipping|fortifying)"


def _wearing(what: Ref) -> Tests | None:
    return (Wearing(what),) if is_attachment(what) else None


def _wearing_such(verb: str, what: Ref) -> Tests | None:
    """In "enchanted by Rancor and Bonesplitter", the Equipment may well lie by itself."""
    others = what.parts[1:] if isinstance(what, Both) else ()
    is_mixed = any(("equipment" in types_of(getattr(it, "filter", ANYTHING))) != (verb == "equipped") for it in others)
    return None if is_mixed else _wearing(what)


def _under_the_influence(card: Filter, noun: Filter) -> Filter | None:
    """ "A Rancored Bear" wears the card."""
    return noun.that(Wearing(Some(card))) if is_attachment(Some(card)) and is_permanent(noun) else None


def _turns_into_an_aura(what: Ref) -> bool:
    """As a Licid does, by an ability that has to be played out."""
    named = card_in(getattr(what, "filter", ANYTHING))
    own = tuple(it for it in named.traits.abilities if isinstance(it, Activated)) if named else ()
    return not is_attachment(what) and any(isinstance(it, Attach) and it.what == THIS for it in walk(own))


def _under_a_creature(aura: Ref) -> Tests | None:
    return storied((Activate(None, aura, (Wish("target", DOER),)),)) if _turns_into_an_aura(aura) else None


def _become_an_aura(aura: Ref, host: Ref) -> Ref | None:
    story = storied((Activate(None, DOER, (Wish("target", host),)),)) if _turns_into_an_aura(aura) else None
    return described(aura, story) if story else None


def _attached(what: Ref, host: Ref, who: Ref | None = None) -> Told | None:
    if not is_attachment(what):
        return None
    parts = what.parts if isinstance(what, Both) else (what,)
    placed = [described(part, (AttachedTo(host),)) for part in parts]
    return tuple(Has(who, part, Zone.BATTLEFIELD) for part in placed if part) if all(placed) else None


def _with_its_token(maker: Ref, token: Filter) -> Told | None:
    is_so = is_attachment(maker) and "creature" in types_of(token) and not card_in(token)
    return (Has(DOER, maker, Zone.BATTLEFIELD), Has(DOER, TokenOf(again(maker), token))) if is_so else None


phrase("posture", f"{_WEARING} {{objects}}", _wearing, cost=-2)
phrase("posture", "<enchanted|equipped> (with|by) {objects}", _wearing_such, cost=-2)
phrase("posture", f"{_ON} {{object}}", lambda host: None if isinstance(host, Both) else (AttachedTo(host),), cost=-1)
phrase("particulars", "(to|on|onto) which {objects} be (attached|equipped|bestowed)", _wearing)
phrase("particulars", "with {player} as the enchanted (player|opponent)", lambda who: (AttachedTo(who),))
phrase("mark", f"{{object}} (on [{_IT}]|(attached|equipped) [to {_IT}]|enchanting (it|him|her))", _wearing)
phrase("mark", "{object} bestowed (on|onto|upon) it", _wearing)
phrase("mark", "{object}", _wearing, cost=4)
phrase(
    "posture",
    "[stuck|locked|trapped] under {object}",
    lambda it: _wearing(it) if "aura" in types_of(getattr(it, "filter", ANYTHING)) else None,
)
phrase("nominal", "{conjugated_card} {nominal}", _under_the_influence, cost=2)
phrase("nominal", "{card} (would|[-] enchanted|[-] equipped|[-] wielding) {nominal}", _under_the_influence, cost=2)
phrase("particulars", "[(that|which) be] enchanted (with|by) {object}", _under_a_creature, cost=-2)
phrase(
    "object",
    "{object} [,] [(that|which) be [currently] [a aura]] (attached to|enchanting) {object}",
    _become_an_aura,
    cost=-6,
)

phrase(
    "mark",
    "no <auras|equipment> [attached] [yet]",
    lambda sort: (Lacks(Quality("enchanted" if sort == "auras" else "equipped")),),
)
phrase("mark", "nothing attached [yet]", (Lacks(Quality("enchanted")), Lacks(Quality("equipped"))))
phrase("standing", "(unattached|not (attached|equipped) [to anything]|attached to nothing|not on anything)", (LOOSE,))
phrase("adjective", "unattached", LOOSE)
phrase("adjective", "unenchanted", Lacks(Quality("enchanted")))
phrase(
    "nominal",
    "unequipped {nominal}",
    lambda noun: noun.that(LOOSE if "equipment" in types_of(noun) else Lacks(Quality("equipped"))),
)

phrase("told", "{objects} be on {object}", _attached)
phrase("move", "be (enchanted|cursed) (with|by) {objects}", lambda what: _attached(what, DOER))
phrase("told", "{objects} be (enchanting|cursing|on) {player}", _attached, cost=-2)
phrase("belonging", "{objects} on {object}", lambda what, host: _attached(what, host, DOER), cost=1)
phrase("circumstance", "{objects} on {object} (,|:)", _attached, cost=6)
phrase("utterance", "{objects} on {object}", _attached, cost=8)
phrase(
    "belonging",
    "{object} ([[,] (that|which) be [still]] (on|attached to|equipped to)|with) its {nominal}",
    _with_its_token,
    cost=-4,
)
phrase(
    "move",
    "have {object} attached to (them|themselves|me|myself|him|her)",
    lambda it: _attached(it, DOER) if "curse" in types_of(getattr(it, "filter", Filter())) else None,
    cost=-6,
)
phrase("posture", "enchanted (with|by) {object} [,] and (with|by) {object}", lambda *two: _wearing(Both(two)), cost=-2)
phrase(
    "belonging", "{object} as a aura (on|attached to|enchanting) {object}", lambda it, host: _attached(it, host, DOER)
)
