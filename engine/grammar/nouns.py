"""Nouns and what stands before them: "nontoken artifact creature", "instant or sorcery spell"."""

from itertools import takewhile

from engine.grammar.matcher import lexeme, phrase
from engine.grammar.tokens import Keys
from engine.model.filters import AnyOf, HasColor, HasType, Lacks, OpponentOf, Other, Quality
from engine.model.mana import COLORS
from engine.model.references import YOU
from engine.model.terms import Filter, Test
from engine.model.types import CARD_TYPES, PERMANENT_TYPES, SPELL_TYPES, SUBTYPES, SUPERTYPES

_TYPES = CARD_TYPES | SUBTYPES
_TYPE_WORDS = _TYPES | SUPERTYPES
_INVARIABLE = """
    aetherborn astartes dauthi djinn efreet eldrazi elk equipment fish food jellyfish kavu kithkin kor merfolk moonfolk
    myr nephilim phelddagrif plains samurai sheep soltari spacecraft spawn starfish thalakos treefolk zubera
"""
_SAME_IN_THE_PLURAL = frozenset(_INVARIABLE.split())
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
    shared = tuple(takewhile(lambda test: _is_shared(test, last), first.tests[:-1]))
    options = (first.but(tests=first.tests[len(shared) :]), *options[1:])
    options = tuple(_with_head_of(last, option).but(plural=False) for option in options)
    merged = alternatives(*options)
    return Filter(merged.noun, (*shared, *merged.tests), last.plural)


def alternatives(*options: Filter) -> Filter:
    """One filter for whole descriptions, which share nothing."""
    nouns = {option.noun for option in options}
    return Filter(nouns.pop() if len(nouns) == 1 else "anything", (AnyOf(options),))


def _is_shared(test: Test, last: Filter) -> bool:
    bare = len(last.tests) <= 1
    return isinstance(test, Other) or bare and (not isinstance(test, HasType) or test.word == "legendary")


def _with_head_of(last: Filter, option: Filter) -> Filter:
    if option is last or option.noun not in ("permanent", "spell") or not option.tests or not last.tests:
        return option
    if last.noun in ("card", "spell"):
        return option.but(noun=last.noun)
    own, head = option.tests[-1], last.tests[-1]
    is_subtype = isinstance(own, HasType) and own.word in SUBTYPES
    if len(last.tests) > 1 and (head == Quality("token") or is_subtype and head == HasType("creature")):
        return option.that(head)
    return option


lexeme("type", lambda keys: keys[0][0] if keys[0][0] in _TYPE_WORDS else None)
lexeme("color", lambda keys: keys[0][0] if keys[0][0] in COLORS.values() else None)
lexeme("nominal", _noun)
lexeme("invariable", _invariable_plural)
phrase("nominal", "{invariable}", cost=1)
phrase("type", "<assembly-worker|power-plant|time lord|urza's>")
phrase("nominal", "<assembly-worker|time lord|power-plant>", lambda word: _NOUNS[word])

phrase("trait", "{color}", HasColor)
phrase("trait", "<colorless|multicolored|monocolored|historic|modified|enchanted|equipped|face-down>", Quality)
phrase("trait", "<tapped|attacking|blocking|blocked|unblocked|activated|triggered|double-faced>", Quality)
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
