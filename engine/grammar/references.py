"""Determiners and pronouns, which turn a description into a reference: "target creature", "its controller"."""

from engine.grammar.matcher import phrase
from engine.grammar.nouns import either
from engine.model.filters import ANY_TARGET, ANYTHING, PLAYER, Among, InZone, OpponentOf, Other
from engine.model.references import (
    THIS,
    YOU,
    ActivePlayer,
    All,
    Both,
    ControllerOf,
    DefendingPlayer,
    Done,
    Host,
    OwnerOf,
    Pronoun,
    Some,
    Target,
    TopCards,
    Within,
    is_player,
)
from engine.model.terms import Amount, Filter, Ref

IT, THEM, THEY = Pronoun(ANYTHING), Pronoun(ANYTHING.but(plural=True)), Pronoun(PLAYER, personal=True)

Range = tuple[Amount, Amount | None]


def _counted(kind: type[Some | Target], count: Range, noun: Filter, other: str | None = None) -> Ref:
    return kind(noun.but(tests=(Other(),) * bool(other) + noun.tests, plural=count[1] != 1), 0, *count)


def _bare(noun: Filter) -> Ref | None:
    """A plural with no determiner means all of them."""
    return All(noun) if noun.plural else None


def both(*refs: Ref) -> Ref:
    return Both(tuple(part for ref in refs for part in (ref.parts if isinstance(ref, Both) else (ref,))))


phrase("range", "{count}", lambda count: (count, count))
phrase("range", "up to {count}", lambda count: (0, count))
phrase("range", "any number of", (0, None))
phrase("range", "{number} or more", lambda least: (least, None))
phrase("range", "one or two", (1, 2))
phrase("range", "one , two , or three", (1, 3))

phrase("object", "~", THIS)
phrase("object", "this {nominal}", lambda noun: THIS if len(noun.tests) <= 1 and noun.noun != "ability" else None)
phrase(
    "object",
    "(~|this card) (from|in) {place}",
    lambda place: next(Within(THIS, test.zone) for test in place if isinstance(test, InZone)),
)
phrase("object", "(enchanted|equipped|fortified) {nominal}", lambda noun: None if noun.plural else Host())
phrase("object", "[<another>] target {filter}", lambda other, noun: _counted(Target, (1, 1), noun, other))
phrase("object", "{range} [<other>] target {filter}", lambda count, other, noun: _counted(Target, count, noun, other))
phrase("object", "any [<other>] target", lambda other: _counted(Target, (1, 1), ANY_TARGET, other))
phrase("object", "{range} targets", lambda count: _counted(Target, count, ANY_TARGET))
phrase("object", "{range} {filter}", lambda count, noun: _counted(Some, count, noun))
phrase("object", "another {filter}", lambda noun: _counted(Some, (1, 1), noun, "another"))
phrase("object", "(each|all) {filter}", lambda noun: All(noun.but(plural=True)))
phrase("object", "{filter}", _bare, cost=1)
phrase("object", "each of {object}", lambda ref: ref if isinstance(ref, Target | Pronoun | All) else None)
phrase("object", "{range} of {pronoun}", lambda count, ref: _counted(Some, count, ANYTHING.that(Among(ref))))
phrase(
    "object",
    "the top [{count}] card of {possessor} library",
    lambda count, whose: TopCards(Filter("card", plural=count is not None), 0, count or 1, whose),
)
phrase("object", "{pronoun}")
phrase("object", "{player_word}")
phrase("objects", "{object}")
phrase("objects", "{object} and {object}", both, cost=3)
phrase("objects", "{object} , {object} , and {object}", both, cost=3)

phrase("pronoun", "(it|he|him|she|her)", IT)
phrase("pronoun", "(itself|himself|herself)", IT.but(reflexive=True))
phrase("pronoun", "(they|them)", THEM)
phrase("pronoun", "(that|those|the) {nominal}", Pronoun)
phrase("pronoun", "that {nominal} or {nominal}", lambda *nouns: Pronoun(either(*nouns)))
phrase("pronoun", "the <exiled|sacrificed|discarded|revealed|milled> {nominal}", lambda done, noun: Done(done))

phrase("player_word", "you", YOU)
phrase("player_word", "your opponents", All(Filter("player", plural=True).that(OpponentOf(YOU))))
phrase("player_word", "[the] defending player", DefendingPlayer())
phrase("player_word", "the active player", ActivePlayer())
phrase("player_word", "{owner} controller", ControllerOf)
phrase("player_word", "{owner} owner", OwnerOf)
phrase("player", "{object}", lambda ref: ref if is_player(ref) else None)
phrase("player", "they", THEY)

phrase("owner", "(its|his|her)", IT)
phrase("owner", "their", THEM)
phrase("owner", "{object} 's", lambda ref: None if is_player(ref) else ref)
phrase("possessor", "your", YOU)
phrase("possessor", "(their|his or her)", THEY)
phrase("possessor", "{player} 's")
