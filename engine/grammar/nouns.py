"""Nouns and what stands before them: "nontoken artifact creature", "instant or sorcery spell"."""

from itertools import takewhile

from engine.grammar.matcher import lexeme, phrase
from engine.grammar.printed import printed
from engine.grammar.tokens import Keys
from engine.model.filters import AnyOf, HasColor, HasType, Lacks, OpponentOf, Other, Quality
from engine.model.mana import COLORS
from engine.model.references import YOU
from engine.model.terms import Filter, Test
from engine.model.types import CARD_TYPES, PERMANENT_TYPES, SPELL_TYPES, SUBTYPES, SUBTYPES_OF, SUPERTYPES

_TYPES = CARD_TYPES | SUBTYPES
_TYPE_WORDS = _TYPES | SUPERTYPES
_INVARIABLE = """
    aetherborn astartes dauthi djinn efreet eldrazi elk equipment fish food jellyfish kavu kithkin kor merfolk moonfolk
    myr nephilim phelddagrif plains samurai sheep soltari spacecraft spawn starfish thalakos treefolk zubera
"""
_SAME_IN_THE_PLURAL = frozenset(_INVARIABLE.split())
_NEVER_SHARED = tuple(map(Quality, ("enchanted", "equipped", "activated", "triggered")))
_OUTLAWS = ("assassin", "mercenary", "pirate", "rogue", "warlock")


def any_of(*tests: Test | None) -> Test:
    return AnyOf(tuple(Filter("anything", (test,)) for test in tests if test))


_HEADS = {
    "permanent": Filter("permanent"),
    "token": Filter("permanent", (Quality("token"),)),
    "commander": Filter("permanent", (Quality("commander"),)),
    "outlaw": Filter("permanent", (any_of(*map(HasType, _OUTLAWS)),)),
    "card": Filter("card"),
    "spell": Filter("spell"),
    "ability": Filter("ability"),
    "source": Filter("source"),
    "player": Filter("player"),
    "opponent": Filter("player", (OpponentOf(YOU),)),
    "instant": Filter("spell", (HasType("instant"),)),
    "sorcery": Filter("spell", (HasType("sorcery"),)),
}
_NOUNS = {word: Filter("permanent", (HasType(word),)) for word in _TYPES - SPELL_TYPES} | _HEADS
_IS_PERMANENT = any_of(*map(HasType, sorted(PERMANENT_TYPES)))


def _noun(keys: Keys) -> Filter | None:
    for place, (word, cost) in enumerate(keys):
        if word in _NOUNS and not cost:
            return _NOUNS[word].but(plural=place > 0)
    return None


def _invariable_plural(keys: Keys) -> Filter | None:
    return _NOUNS[keys[0][0]].but(plural=True) if keys[0][0] in _SAME_IN_THE_PLURAL else None


def _before(test: Test, noun: Filter) -> Filter | None:
    if noun.noun == "player" and not isinstance(test, Other):
        return None
    return noun.but(tests=(test, *noun.tests))


def either(*options: Filter) -> Filter:
    """One filter for a list of nouns, sharing out what English says only once.

    "Artifact or creature card" shares its last word, and "tapped artifact or creature" its first.
    """
    first, last = options[0], options[-1]
    adjectives = first.tests[:-1] if first.tests and _is_a_noun(first.tests[-1]) else first.tests
    shared = tuple(takewhile(lambda test: _is_shared(test, first, last), adjectives))
    options = (first.but(tests=first.tests[len(shared) :]), *options[1:])
    merged = alternatives(*(_with_head_of(last, option).but(plural=False) for option in options))
    return Filter(merged.noun, (*shared, *merged.tests), last.plural)


def alternatives(*options: Filter) -> Filter:
    """One filter for whole descriptions, which share nothing."""
    nouns = {option.noun for option in options}
    return Filter(nouns.pop() if len(nouns) == 1 else "anything", (AnyOf(options),))


def _is_a_noun(test: Test) -> bool:
    return (
        isinstance(test, HasType) and test.word not in SUPERTYPES or any(test in head.tests for head in _HEADS.values())
    )


def _are_akin(first: Test, second: Test) -> bool:
    """Whether they are subtypes of one card type."""
    words = {test.word if isinstance(test, HasType) else "" for test in (first, second)}
    return any(words <= subtypes for subtypes in SUBTYPES_OF.values())


def _is_shared(test: Test, first: Filter, last: Filter) -> bool:
    """ "Basic Plains or Island" is basic both ways, and "basic land or Gate" is not."""
    akin = bool(last.tests) and _are_akin(first.tests[-1], last.tests[0])
    if isinstance(test, HasType) and test.word != "legendary":
        return test.word == "basic" and akin and HasType("basic") not in last.tests or test.word in SPELL_TYPES
    bare = len(last.tests) <= 1 and all(map(_is_a_noun, last.tests)) and last.noun != "player" or akin
    return isinstance(test, Other) or bare and test not in _NEVER_SHARED


def _with_head_of(last: Filter, option: Filter) -> Filter:
    """In "Vampire or Wizard creature card", the Vampire is a creature card too."""
    if option is last or option.noun not in ("permanent", "spell") or not option.tests or not last.tests:
        return option
    if len(last.tests) > 1 and (last.tests[-1] == Quality("token") or _are_akin(option.tests[-1], last.tests[-2])):
        option = option.that(last.tests[-1])
    return option.but(noun=last.noun) if last.noun in ("card", "spell", "source") else option


lexeme("type", lambda keys: keys[0][0] if keys[0][0] in _TYPE_WORDS else None)
lexeme("color", lambda keys: keys[0][0] if keys[0][0] in COLORS.values() else None)
lexeme("nominal", _noun)
lexeme("invariable", _invariable_plural)
phrase("nominal", "{invariable}", cost=1)
phrase("type", "<assembly-worker|power-plant|time lord|urza's>")
phrase("nominal", "<assembly-worker|time lord|power-plant>", lambda word: _NOUNS[word])

phrase("trait", "{color}", HasColor)
phrase("trait", "<colorless|multicolored|monocolored|historic|modified|enchanted|equipped|face-down>", Quality)
phrase("trait", "<tapped|attacking|blocking|blocked|unblocked|activated|triggered|double-faced|transformed>", Quality)
phrase("trait", "untapped", Lacks(Quality("tapped")))
phrase("trait", "face-up", Lacks(Quality("face-down")))
phrase("adjective", "{trait}")
phrase("adjective", "outlaw", _HEADS["outlaw"].tests[0])
phrase("adjective", "{trait} (or|and/or) {trait}", any_of)
phrase("adjective", "{trait} , {trait} , (or|and/or) {trait}", any_of)
phrase("adjective", "{type}", HasType)
phrase("adjective", "<token|commander>", Quality)
phrase("adjective", "non [-] {adjective} [,]", lambda test: None if isinstance(test, AnyOf) else Lacks(test))
phrase("adjective", "non [-] outlaw", Lacks(_HEADS["outlaw"].tests[0]))

phrase("nominal", "{adjective} {nominal}", _before)
phrase("nominal", "urza's {nominal}", lambda noun: _before(HasType("urza's"), noun), cost=-1)
phrase("nominal", "other {nominal}", lambda noun: _before(Other(), noun))
phrase("nominal", "permanent <card|spell>", lambda noun: Filter(noun, (_IS_PERMANENT,)), cost=1)
phrase("nominal", "permanent <cards|spells>", lambda noun: Filter(noun[:-1], (_IS_PERMANENT,), plural=True))

phrase("nominals", "{nominal} ,", lambda noun: (noun,))
phrase("nominals", "{nominals} {nominal} ,", lambda nouns, noun: (*nouns, noun))
phrase("filter", "{nominal}")
phrase("filter", "{nominal} (or|and/or|and) {nominal}", either, cost=1)
phrase(
    "filter",
    "{nominals} (or|and/or|and) {nominal}",
    lambda nouns, last: either(*nouns, last) if len(nouns) > 1 else None,
    cost=1,
)
printed("adjective", "{trait} , {trait} , {trait} , (or|and/or) {trait}", any_of)
printed("adjective", "{color} or {type}", lambda color, word: any_of(HasColor(color), HasType(word)), cost=3)
printed(
    "adjective", "non {type} or {type}", lambda first, second: any_of(Lacks(HasType(first)), HasType(second)), cost=3
)
printed("adjective", "activated and triggered", any_of(Quality("activated"), Quality("triggered")), cost=-1)
