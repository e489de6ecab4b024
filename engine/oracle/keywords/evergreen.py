"""The keywords that are in every set."""

from engine.grammar.matcher import phrase
from engine.model.abilities import Static
from engine.model.citation import Citation
from engine.model.conditions import Paid
from engine.model.continuous import While
from engine.model.effects.zones import EXILE
from engine.model.events import Kind, Pattern
from engine.model.filters import ANYTHING, PLAYER, HasColor, OpponentOf
from engine.model.references import THIS, YOU, Some
from engine.model.replacements import Divert, Prevent, Replacement
from engine.model.rule_changes import AdditionalCost, Allow, AlternativeCost, Cant
from engine.model.rules import Rule
from engine.model.terms import Ability, Effect, Filter
from engine.model.zones import EVERYWHERE, Zone
from engine.oracle.definitions import keyword


def _protection(quality: Filter) -> tuple[Ability, ...]:
    """702.16b-f: not damaged, enchanted, equipped, blocked or targeted."""
    such = Some(quality)
    effects = (
        Cant(Pattern(Kind.TARGET, source=such, subject=THIS)),
        Cant(Pattern(Kind.ATTACH, subject=such, other=THIS)),
        Cant(Pattern(Kind.BLOCK, subject=such, other=THIS)),
        Replacement(Pattern(Kind.DAMAGE, source=such, subject=THIS), Prevent()),
    )
    return tuple(map(Static, effects))


def _hexproof(quality: Filter | None) -> tuple[Ability, ...]:
    opponent = Some(PLAYER.that(OpponentOf(YOU)))
    return (Static(Cant(Pattern(Kind.TARGET, source=quality and Some(quality), player=opponent, subject=THIS))),)


def _flashback(cost: Effect) -> tuple[Ability, ...]:
    exiled = Replacement(Pattern(Kind.MOVE, subject=THIS, origin=Zone.STACK), Divert(EXILE))
    return (
        Static(AlternativeCost("flashback", cost, Zone.GRAVEYARD), EVERYWHERE),
        Static(While(Paid("flashback"), exiled), (Zone.STACK,)),
    )


def _split_second() -> tuple[Ability, ...]:
    barred = (Pattern(Kind.CAST), Pattern(Kind.ACTIVATE, without=("mana",)))
    return tuple(Static(Cant(pattern), (Zone.STACK,)) for pattern in barred)


phrase("quality", "{color}", lambda color: ANYTHING.that(HasColor(color)))
phrase("quality", "{filter}", lambda noun: noun.but(noun="anything") if noun.plural else None)
phrase("quality", "everything", ANYTHING)

keyword("deathtouch", Rule.DEATHTOUCH)
keyword("defender", Citation("702.3b", "defender"), "~ can't attack.")
keyword("double strike", Citation("702.4b", "double strike"))
keyword("enchant", Citation("702.5a", "enchant"), lambda noun: (), "{filter}")
keyword(
    "equip",
    Citation("702.6a", "equip"),
    "$price: Attach ~ to target creature you control. Activate only as a sorcery.",
    "{price}",
)
keyword("first strike", Citation("702.7b", "first strike"))
keyword(
    "flash",
    Citation("702.8a", "flash"),
    lambda: (Static(Allow(Pattern(Kind.CAST, subject=THIS), "timing"), EVERYWHERE),),
)
keyword("flying", Citation("702.9b", "flying"), "~ can't be blocked except by creatures with flying or reach.")
keyword("haste", Citation("702.10b", "haste"))
keyword("hexproof", Citation("702.11b", "hexproof"), _hexproof, "[from {quality}]")
keyword("indestructible", Rule.INDESTRUCTIBLE, "~ can't be destroyed.")
keyword("lifelink", Rule.LIFELINK)
keyword("protection", Citation("702.16a", "protection"), _protection, "from {quality}")
keyword("reach", Citation("702.17b", "reach"))
keyword("shroud", Citation("702.18a", "shroud"), lambda: (Static(Cant(Pattern(Kind.TARGET, subject=THIS))),))
keyword("trample", Rule.TRAMPLE)
keyword("vigilance", Citation("702.20b", "vigilance"))
keyword(
    "ward",
    Citation("702.21a", "ward"),
    "Whenever ~ becomes the target of a spell or ability an opponent controls, "
    "counter that spell or ability unless that player $price.",
    "{price}",
)
keyword(
    "kicker",
    Citation("702.33a", "kicker"),
    lambda cost: (Static(AdditionalCost("kicker", cost, optional=True), EVERYWHERE),),
    "{price}",
)
keyword("flashback", Citation("702.34a", "flashback"), _flashback, "{price}")
keyword("split second", Citation("702.61a", "split second"), _split_second)
keyword("wither", Citation("702.80a", "wither"))
keyword("infect", Citation("702.90a", "infect"))
keyword(
    "prowess", Citation("702.108a", "prowess"), "Whenever you cast a noncreature spell, ~ gets +1/+1 until end of turn."
)
keyword("menace", Citation("702.111b", "menace"))
