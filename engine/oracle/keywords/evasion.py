"""The keywords that limit what can block a creature."""

from engine.grammar.matcher import lexeme, phrase
from engine.grammar.nouns import any_of
from engine.grammar.tokens import Keys
from engine.model.abilities import Keyword, Static
from engine.model.amounts import Stat
from engine.model.conditions import Compare, exists
from engine.model.events import Kind, Pattern
from engine.model.filters import (
    CREATURE,
    ControlledBy,
    HasColor,
    HasKeyword,
    HasType,
    Lacks,
    Satisfies,
    Shares,
    permanent,
)
from engine.model.references import CANDIDATE, THIS, Role, Some
from engine.model.rule_changes import Cant
from engine.model.terms import Ability, Test
from engine.model.types import LAND_TYPES
from engine.oracle.definitions import declare, keyword, named


def _walk(keys: Keys) -> str | None:
    land = keys[0][0].removesuffix("walk")
    return land if land != keys[0][0] and (land in LAND_TYPES or land == "land") else None


def _landwalk(quality: Test | None, land: str) -> Keyword | None:
    """702.14c. Each sort has its own name, for it is lost, or ignored, on its own."""
    such = permanent("land", land).that(*filter(None, [quality]), ControlledBy(Role("player")))
    walk = named("landwalk", (Static(Cant(Pattern(Kind.BLOCK, other=THIS, provided=exists(such)))),))
    return walk and walk.but(name=f"{land}walk")


def _barring(test: Test) -> Ability:
    return Static(Cant(Pattern(Kind.BLOCK, subject=Some(CREATURE.that(test)), other=THIS)))


def _shadow() -> tuple[Ability, ...]:
    blind = Pattern(Kind.BLOCK, subject=THIS, other=Some(CREATURE.that(Lacks(HasKeyword("shadow")))))
    return _barring(Lacks(HasKeyword("shadow"))), Static(Cant(blind))


def _all_but_artifacts_and(test: Test) -> tuple[Ability, ...]:
    return (_barring(Lacks(any_of(HasType("artifact"), test))),)


keyword("intimidate", "702.13b", lambda: _all_but_artifacts_and(Shares("color", THIS)))
declare("landwalk", "702.14c")
lexeme("walk", _walk)
phrase("keyword", "{walk}", lambda land: _landwalk(None, land))
phrase("keyword", "<snow|legendary|artifact> {walk}", lambda word, land: _landwalk(HasType(word), land))
phrase("keyword", "nonbasic {walk}", lambda land: _landwalk(Lacks(HasType("basic")), land))
phrase("keyword_name", "{walk}", lambda land: None if land == "land" else f"{land}walk")
keyword("shadow", "702.28b", _shadow)
keyword("horsemanship", "702.31b", "~ can't be blocked by creatures without horsemanship.")
keyword("fear", "702.36b", lambda: _all_but_artifacts_and(HasColor("black")))
keyword(
    "skulk", "702.118b", lambda: (_barring(Satisfies(Compare(Stat("power", CANDIDATE), ">", Stat("power", THIS)))),)
)
