"""The keywords that keep spells, abilities and damage away."""

from engine.grammar.matcher import phrase
from engine.grammar.printed import printed
from engine.model.abilities import Keyword, Static
from engine.model.amounts import Stat
from engine.model.conditions import Compare
from engine.model.designations import Heal
from engine.model.effects.flow import sequence
from engine.model.effects.zones import Destroy
from engine.model.events import Kind, Pattern
from engine.model.filters import (
    ANYTHING,
    PLAYER,
    AnyOf,
    ControlledBy,
    HasColor,
    HasType,
    OpponentOf,
    OutsideIdentity,
    Quality,
    Satisfies,
)
from engine.model.mana import COLORS
from engine.model.references import CANDIDATE, THIS, YOU, Host, Some
from engine.model.replacements import Instead, Prevent, Replacement
from engine.model.rule_changes import Cant, FromSource
from engine.model.terms import Ability, Filter, Ref
from engine.oracle.definitions import keyword

_OPPONENT = Some(PLAYER.that(OpponentOf(YOU)))
_EACH_COLOR = tuple(ANYTHING.that(HasColor(color)) for color in COLORS.values())


def _aimed_by(quality: Filter) -> Ref:
    """An ability goes by its source."""
    return Some(ANYTHING.that(AnyOf((quality, Filter("ability", (FromSource(Some(quality)),))))))


def _protection(quality: Filter) -> tuple[Ability, ...]:
    """702.16b-f: not damaged, enchanted, equipped, blocked or targeted."""
    such = Some(quality)
    effects = (
        Cant(Pattern(Kind.TARGET, source=_aimed_by(quality), subject=THIS)),
        Cant(Pattern(Kind.ATTACH, subject=such, other=THIS)),
        Cant(Pattern(Kind.BLOCK, subject=such, other=THIS)),
        Replacement(Pattern(Kind.DAMAGE, source=such, subject=THIS), Prevent()),
    )
    return tuple(map(Static, effects))


def _hexproof(quality: Filter | None) -> tuple[Ability, ...]:
    return (
        Static(
            Cant(Pattern(Kind.TARGET, source=_aimed_by(quality) if quality else None, player=_OPPONENT, subject=THIS))
        ),
    )


def _one_for_each(name: str, qualities: tuple[Filter, ...]) -> tuple[Keyword, ...] | None:
    """702.11f, 702.16g"""
    each = tuple(filter(None, map(_FROM[name], qualities)))
    return each if len(each) == len(qualities) else None


def _spells(noun: Filter) -> Filter:
    """702.16a: "instants" are so in any zone, but "spells" are only on the stack."""
    is_a_type = any(isinstance(test, HasType) and test.word in ("instant", "sorcery") for test in noun.tests)
    return noun.but(noun="anything") if is_a_type else noun


def _umbra_armor() -> tuple[Ability, ...]:
    instead = Instead(sequence(Heal(Host()), Destroy(THIS)))
    return (Static(Replacement(Pattern(Kind.DESTROY, subject=Host()), instead)),)


phrase("quality", "{color}", lambda color: ANYTHING.that(HasColor(color)))
phrase("quality", "<colorless|multicolored|monocolored>", lambda word: ANYTHING.that(Quality(word)))
phrase("quality", "{filter}", lambda noun: noun.but(noun="anything") if noun.plural and noun.noun != "spell" else None)
phrase("quality", "{filter}", lambda noun: _spells(noun) if noun.plural and noun.noun == "spell" else None)
phrase("quality", "snow", ANYTHING.that(HasType("snow")))
phrase("quality", "everything", ANYTHING)
phrase(
    "quality", "mana value {bound}", lambda it: ANYTHING.that(Satisfies(Compare(Stat("mana value", CANDIDATE), *it)))
)
phrase("quality", "(each of your opponents|your opponents)", ANYTHING.that(ControlledBy(_OPPONENT)), cost=-1)
phrase("qualities", "{quality} and from {quality}", lambda *qualities: qualities)
phrase("qualities", "{quality} , from {quality} , and from {quality}", lambda *qualities: qualities)
phrase("qualities", "(all colors|each color)", _EACH_COLOR)
printed("qualities", "{quality} and from each color", lambda quality: (quality, *_EACH_COLOR))
printed("alternatives", "protection from {quality} or from {quality}", lambda *each: _one_for_each("protection", each))
phrase("defences", "<protection|hexproof> from {qualities}", _one_for_each)
phrase("granted", "{defences}")
phrase("keywords", "{defences}")
phrase("keywords", "{keywords} (,|;) {defences}", lambda keywords, more: keywords + more)

_FROM = {
    "hexproof": keyword("hexproof", "702.11b", _hexproof, "[from {quality}]"),
    "protection": keyword("protection", "702.16a", _protection, "from {quality}"),
}
keyword("shroud", "702.18a", lambda: (Static(Cant(Pattern(Kind.TARGET, subject=THIS))),))
keyword(
    "ward",
    "702.21a",
    "Whenever ~ becomes the target of a spell or ability an opponent controls, "
    "counter that spell or ability unless that player $price.",
    "{price}",
)
keyword(
    "absorb",
    "702.64a",
    lambda amount: (Static(Replacement(Pattern(Kind.DAMAGE, subject=THIS), Prevent(amount))),),
    "{number}",
)
keyword("umbra armor", "702.89a", _umbra_armor)
printed("quality", "each color that be not in your commander's color identity", ANYTHING.that(OutsideIdentity()))
