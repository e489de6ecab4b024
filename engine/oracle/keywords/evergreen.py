"""The keywords that are in every set."""

from engine.model.abilities import Activated, Static
from engine.model.conditions import SorceryTiming
from engine.model.effects.permanents import Attach
from engine.model.events import Kind, Pattern
from engine.model.filters import ControlledBy, HasType
from engine.model.references import THIS, YOU, Target
from engine.model.rule_changes import Allow
from engine.model.rules import Rule
from engine.model.terms import Ability, Effect, Filter
from engine.model.zones import EVERYWHERE
from engine.oracle.definitions import keyword, variant


def _equip_only(quality: Filter, cost: Effect) -> tuple[Ability, ...] | None:
    """702.6c, e"""
    is_for_planeswalkers = HasType("planeswalker") in quality.tests
    wearer = quality if is_for_planeswalkers else quality.that(HasType("creature"))
    attach = Attach(THIS, Target(wearer.that(ControlledBy(YOU))), is_for_planeswalkers)
    return (Activated(cost, attach, (SorceryTiming(),)),) if quality.noun == "permanent" else None


keyword("deathtouch", Rule.DEATHTOUCH)
keyword("defender", "702.3b", "~ can't attack.")
keyword("double strike", "702.4b")
keyword("enchant", "702.5a", lambda noun: (), "{filter}")
keyword(
    "equip",
    "702.6a",
    "$price: Attach ~ to target creature you control. Activate only as a sorcery.",
    "{price}",
)
keyword("first strike", "702.7b")
keyword(
    "flash",
    "702.8a",
    lambda: (Static(Allow(Pattern(Kind.CAST, subject=THIS), "timing"), EVERYWHERE),),
)
keyword("flying", "702.9b", "~ can't be blocked except by creatures with flying or reach.")
keyword("haste", "702.10b")
keyword("indestructible", Rule.INDESTRUCTIBLE, "~ can't be destroyed.")
keyword("lifelink", Rule.LIFELINK)
keyword("reach", "702.17b")
keyword("trample", Rule.TRAMPLE)
keyword("vigilance", "702.20b")
keyword("wither", "702.80a")
keyword("infect", "702.90a")
keyword("prowess", "702.108a", "Whenever you cast a noncreature spell, ~ gets +1/+1 until end of turn.")
keyword("menace", "702.111b")
variant("equip", "equip {filter} {price}", _equip_only)
