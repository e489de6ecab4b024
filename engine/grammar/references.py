"""Determiners and pronouns, which turn a description into a reference: "target creature", "its controller"."""

from engine.grammar.matcher import phrase
from engine.grammar.nouns import alternatives, any_of, either
from engine.grammar.printed import printed
from engine.model.filters import (
    ANY_TARGET,
    ANYTHING,
    PLAYER,
    Among,
    AnyOf,
    ControlledBy,
    HasColor,
    InZone,
    Lacks,
    OpponentOf,
    Other,
    OwnedBy,
    Quality,
    Related,
    TheirChoice,
    permanent,
)
from engine.model.node import walk
from engine.model.references import (
    THIS,
    YOU,
    ActivePlayer,
    All,
    Both,
    ControllerOf,
    DefendingPlayer,
    EnchantedPlayer,
    Host,
    Neighbor,
    OwnerOf,
    Pronoun,
    ProtectorOf,
    Role,
    Selection,
    Some,
    Target,
    TopCards,
    Within,
    is_player,
)
from engine.model.terms import Amount, Filter, Ref, Test

IT, THEM, THEY = Pronoun(ANYTHING), Pronoun(ANYTHING.but(plural=True)), Pronoun(PLAYER, personal=True)

_COMMANDER = ANYTHING.that(Quality("commander"))
_PLAYER_OR_PERMANENT = Pronoun(either(PLAYER, Filter()))
_WHOSE = {"controller": ControllerOf, "owner": OwnerOf}

Range = tuple[Amount, Amount | None]


def _counted(kind: type[Some | Target], count: Range, noun: Filter, other: str | None = None) -> Ref:
    return kind(noun.but(tests=(Other(),) * bool(other) + noun.tests, plural=count[1] != 1), 0, *count)


def _bare(noun: Filter) -> Ref | None:
    """A plural with no determiner means all of them."""
    return All(noun) if noun.plural else None


def _demonstrative(noun: Filter) -> Ref | None:
    """ "The tapped creature" picks by more than binding heeds."""
    said = (test for test in walk(noun.tests, Ref) if isinstance(test, Quality | HasColor | InZone))
    heeded = (Quality("token"), Quality("attacking"), Quality("blocking"))
    return None if any(test not in heeded for test in said) or Other() in noun.tests and noun.plural else Pronoun(noun)


def _by_its_controller(noun: Filter, who: Ref, negation: str | None) -> Ref | None:
    test = Lacks(ControlledBy(who)) if negation else ControlledBy(who)
    return None if noun.plural or not _demonstrative(noun) else Pronoun(noun.that(test))


def _place_of(cards: Filter) -> tuple[Test, ...]:
    return tuple(test for test in cards.tests if isinstance(test, InZone | OwnedBy | Among))


def _one_of(first: Filter, second: Filter) -> Ref | None:
    """ "A Mountain or a Forest" is one thing, described in two ways. Where two cards are is said once, at the end."""
    if "player" in (first.noun, second.noun) or first.plural or second.plural:
        return None
    if any(isinstance(test, Related) and test.relation == "targeting" for test in first.tests[-1:]):
        return None
    if first.noun == second.noun == "card" and not _place_of(first):
        place = _place_of(second)
        second = second.but(tests=tuple(test for test in second.tests if test not in place))
        return Some(alternatives(first, second).that(*place))
    return Some(alternatives(first, second))


def _of_those(count: Range, group: Ref) -> Ref | None:
    is_group = isinstance(group, All | Pronoun) and group.filter.plural
    group = THEM.but(several=True) if group == THEM else group
    return _counted(Some, count, (PLAYER if is_player(group) else ANYTHING).that(Among(group))) if is_group else None


def _another_of(who: Ref) -> Ref | None:
    return Some(who.filter.that(Other()).but(plural=False)) if isinstance(who, All) else None


def both(*refs: Ref) -> Ref:
    parts = [part for ref in refs for part in (ref.parts if isinstance(ref, Both) else (ref,))]
    return Both(tuple(_placed_like(parts[-1], part) for part in parts))


def _placed_like(last: Ref, part: Ref) -> Ref:
    """In "a creature card and a land card from your graveyard", both are there."""
    if not (isinstance(last, Selection) and isinstance(part, Some | All | Target) and part.filter.noun == "card"):
        return part
    if any(isinstance(test, InZone | Among) for test in part.filter.tests):
        return part
    return part.but(filter=part.filter.that(*_place_of(last.filter)))


def _with_their_own(who: Ref, noun: Filter) -> Ref | None:
    if not (isinstance(who, Some | All) and who.filter.noun == "player" and noun.noun == "permanent"):
        return None
    theirs = noun.that(ControlledBy(Some(who.filter.but(plural=False))))
    return Both((who, All(theirs) if noun.plural else Some(theirs)))


phrase("range", "{count}", lambda count: (count, count))
phrase("range", "up to {count}", lambda count: (0, count))
phrase("range", "any number of", (0, None))
phrase("range", "{number} or more", lambda least: (least, None))
phrase("range", "{number} or {number}", lambda least, most: (least, most) if most == least + 1 else None)
phrase("range", "one , two , or three", (1, 3))

phrase("object", "~", THIS)
phrase("object", "this {nominal}", lambda noun: THIS if len(noun.tests) <= 1 and noun.noun != "ability" else None)
phrase(
    "object",
    "(~|this card) (from|in) {place}",
    lambda place: next(Within(THIS, test.zone) for test in place if isinstance(test, InZone)),
)
phrase(
    "object",
    "[the] (enchanted|equipped|fortified) {nominal}",
    lambda noun: None if noun.plural or noun.noun == "player" else Host(),
)
phrase("object", "[<another>] target {filter}", lambda other, noun: _counted(Target, (1, 1), noun, other))
phrase("object", "{range} [<other>] target {filter}", lambda count, other, noun: _counted(Target, count, noun, other))
phrase("object", "any [<other>] target", lambda other: _counted(Target, (1, 1), ANY_TARGET, other))
phrase("object", "{range} targets", lambda count: _counted(Target, count, ANY_TARGET))
phrase("object", "{range} {filter}", lambda count, noun: _counted(Some, count, noun))
phrase("object", "another {filter}", lambda noun: _counted(Some, (1, 1), noun, "another"))
phrase("object", "(each|all) {filter}", lambda noun: All(noun.but(plural=True)))
phrase("object", "{filter}", _bare, cost=1)
phrase("object", "each of {object}", lambda ref: ref if isinstance(ref, Target | Pronoun | All | Both) else None)
phrase("object", "{range} of {pronoun}", _of_those)
phrase("object", "{range} of {player_word}", _of_those)
phrase("object", "any of {pronoun}", lambda group: _of_those((1, 1), group), cost=1)
phrase("object", "(all|both) of {pronoun}", lambda ref: ref if isinstance(ref, Pronoun) and ref.filter.plural else None)
phrase("object", "both {nominal}", lambda noun: _demonstrative(noun) if noun.plural else None)
phrase("object", "each of {player_word}", lambda ref: ref if isinstance(ref, All) else None)
phrase("object", "a {filter} or a {filter}", _one_of)
phrase("object", "another {filter} or a {filter}", lambda first, second: _one_of(first.that(Other()), second))
phrase("object", "a {filter} or another {filter}", lambda first, second: _one_of(first, second.that(Other())))
phrase("object", "at least {number} {filter}", lambda least, noun: _counted(Some, (least, None), noun), cost=1)
phrase("object", "a (second|third) target {filter}", lambda noun: _counted(Target, (1, 1), noun, "other"))
phrase("object", "(another|a third) target", _counted(Target, (1, 1), ANY_TARGET, "other"))
phrase("object", "{range} other targets", lambda count: _counted(Target, count, ANY_TARGET, "other"))
phrase("object", "{range} of {pronoun} of their choice", _of_those, cost=1)
phrase("object", "{possessor} commander", lambda whose: All(_COMMANDER.that(OwnedBy(whose))))
phrase(
    "object",
    "the top [{count}] card of {possessor} library",
    lambda count, whose: TopCards(Filter("card", plural=count is not None), 0, count or 1, whose),
)
phrase("object", "{pronoun}")
phrase("object", "{player_word}")
phrase("object", "any {filter}", lambda noun: None if noun.noun == "player" or noun.plural else Some(noun), cost=3)
phrase(
    "object",
    "any of {pronoun} that be {description}",
    lambda group, such: All(ANYTHING.that(Among(group), AnyOf((such,))).but(plural=True)),
)
phrase("object", "another [one] of {player_word}", _another_of)
phrase(
    "object",
    "all {adjective} and all {adjective} {filter}",
    lambda a, b, noun: All(noun.that(any_of(a, b)).but(plural=True)),
)
phrase("objects", "{object}")
phrase("objects", "{object} and {object}", both, cost=3)
phrase("objects", "{object} , {object} , and {object}", both, cost=3)

phrase("pronoun", "(it|he|him|she|her)", IT)
phrase("pronoun", "(itself|himself|herself)", IT.but(reflexive=True))
phrase("pronoun", "(they|them)", THEM)
phrase("pronoun", "(that|those|these|the) {nominal}", _demonstrative)
phrase("pronoun", "(that|those|the) {nominal} (or|and/or) {nominal}", lambda *nouns: _demonstrative(either(*nouns)))
phrase("pronoun", "those {nominal} and {nominal}", lambda *nouns: _demonstrative(either(*nouns)), cost=1)
phrase("pronoun", "that {nominals} or {nominal}", lambda nouns, last: _demonstrative(either(*nouns, last)))
phrase("pronoun", "the {nominal} {player} [do <not>] control", _by_its_controller)

phrase("player_word", "you", YOU)
phrase("player_word", "{possessor} opponents", lambda whose: All(PLAYER.that(OpponentOf(whose)).but(plural=True)))
phrase("player_word", "enchanted (player|opponent)", EnchantedPlayer())
phrase("player_word", "[the] attacking player", ActivePlayer())
phrase(
    "player_word",
    "that player or that (planeswalker|permanent) 's controller",
    ControllerOf(_PLAYER_OR_PERMANENT),
    cost=-4,
)
phrase("player_word", "{owner} protector", ProtectorOf)
phrase(
    "player_word", "the <controller|owner> of {object}", lambda word, it: None if is_player(it) else _WHOSE[word](it)
)
phrase("player_word", "[the] defending player", DefendingPlayer())
phrase("player_word", "the active player", ActivePlayer())
phrase("player_word", "{owner} controller", ControllerOf)
phrase("player_word", "{owner} owner", OwnerOf)
phrase("player_word", "that attacking player", ActivePlayer())
phrase("player", "{object}", lambda ref: ref if is_player(ref) else None)
phrase("player", "they", THEY)

phrase("owner", "(its|his|her)", IT)
phrase("owner", "their", THEM)
phrase("owner", "{object} 's", lambda ref: None if is_player(ref) else ref)
phrase("possessor", "your", YOU)
phrase("possessor", "(their|his or her)", THEY)
phrase("possessor", "{player} 's")
phrase("qualifier", "of their choice", (TheirChoice(),), cost=2)
printed("player_word", "your team", Some(PLAYER.that(Lacks(OpponentOf(YOU)))))
printed("object", "either of {pronoun}", lambda group: _of_those((1, 1), group))
printed("object", "target {filter} , {filter} , or {filter}", lambda *nouns: Target(alternatives(*nouns)), cost=3)
printed("object", "any target that be not {description}", lambda such: Target(ANY_TARGET.that(Lacks(AnyOf((such,))))))
printed("object", "any target other than {object}", lambda what: Target(ANY_TARGET.that(Lacks(Among(what)))))
printed("pronoun", "the first card", Pronoun(Filter("card")))
printed("pronoun", "the token created this way", Pronoun(Filter("permanent", (Quality("token"),))), cost=-1)
printed("object", "the creature that died", Role("subject"))
printed(
    "object", "a {adjective} permanent , spell , or card not on the battlefield", lambda test: Some(ANYTHING.that(test))
)
printed("player_word", "the player to your <left|right>", lambda side: Neighbor(1 if side == "left" else -1))
printed("player_word", "the player whose turn it be", ActivePlayer())
printed("subject", "{player} (or|and/or) [a] {nominal} they control", _with_their_own, cost=-1)
printed(
    "object",
    "that player or a planeswalker that player control",
    Some(
        ANYTHING.that(
            Among(Both((Pronoun(PLAYER), All(permanent("planeswalker").that(ControlledBy(Pronoun(PLAYER)))))))
        )
    ),
    cost=2,
)
