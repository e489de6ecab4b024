"""Asking what is attached to what: "is it still on the Giant?", "does it keep the Aura?"."""

from engine.model.conditions import Matches
from engine.model.filters import (
    ANYTHING,
    CREATURE,
    AttachedTo,
    InZone,
    Quality,
    Related,
)
from engine.model.references import DOER, All, Pronoun, is_player
from engine.model.terms import Ref
from engine.model.zones import Zone
from engine.scenario.descriptions import card_in
from engine.scenario.language import expecting, phrase
from engine.scenario.questions import Holds
from engine.scenario.scenario import Question
from engine.scenario.wording.questions.events import opposite
from engine.scenario.wording.questions.inquiries import PERMANENT, Inquiry
from engine.scenario.wording.questions.states import being


def _attached(host: Ref) -> Inquiry:
    return Inquiry(_is_on(DOER, expecting(host, PERMANENT)), PERMANENT)


def _is_on(worn: Ref, host: Ref) -> Question:
    return Holds(Matches(worn, ANYTHING.that(InZone(Zone.BATTLEFIELD), AttachedTo(host))))


def _wears(worn: Ref) -> Inquiry | None:
    named = card_in(worn.filter) if isinstance(worn, Pronoun) else None
    is_worn = named and not named.traits.types.isdisjoint(("aura", "equipment"))
    return Inquiry(_is_on(worn, DOER), CREATURE) if is_worn else None


phrase("plight", "(equipped|enchanted) (with|by) {object}", lambda what: being(Related("wearing", what)))
phrase("plight", "attached [to anything]", being(AttachedTo(All(ANYTHING))))
phrase(
    "plight", "(on|equipping|enchanting) {object}", lambda host: None if is_player(host) else _attached(host), cost=3
)
phrase("plight", "attached to {object}", lambda host: None if is_player(host) else _attached(host), cost=-2)
phrase("inquiry", "(keep|retain) {object} [on it|attached]", _wears, cost=2)
phrase(
    "inquiry",
    "(keep|retain) (its|the|their|any) <auras|aura|equipment>",
    lambda worn: being(Quality("equipped" if worn == "equipment" else "enchanted")),
    cost=-1,
)
phrase("inquiry", "((become|get|be) (unattached|unequipped)|unattach)", opposite(being(AttachedTo(All(ANYTHING)))))
phrase(
    "inquiry", "(attach [itself]|move) to {object}", lambda host: None if is_player(host) else _attached(host), cost=3
)
