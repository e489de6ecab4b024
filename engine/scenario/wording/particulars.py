"""What is said of a thing. `marks` follow "has" or "with", a `standing` follows "is", and `particulars` a noun."""

from engine.grammar.binding import Unbound, bind
from engine.grammar.references import both
from engine.model.abilities import Keyword
from engine.model.continuous import BecomeCopy
from engine.model.filters import (
    ANYTHING,
    AttachedTo,
    HasColor,
    HasKeyword,
    HasType,
    InZone,
    Lacks,
    OwnedBy,
    Quality,
)
from engine.model.node import walk
from engine.model.references import YOU, All, Both, Pronoun, Some
from engine.model.replacements import EnterAsCopy
from engine.model.terms import Ability, Amount, Filter, Ref, Test
from engine.model.zones import Zone
from engine.oracle.definitions import written
from engine.scenario import descriptions as said
from engine.scenario.descriptions import card_in
from engine.scenario.language import phrase
from engine.scenario.likeness import COMMANDER, TOKEN, card_shown, is_permanent, raising_of, types_of
from engine.scenario.suiting import suits
from engine.scenario.wording.things import measuring, sized

Tests = tuple[Test, ...]

NOT_SICK, LOOSE = Lacks(Quality("summoning sick")), Lacks(AttachedTo(All(ANYTHING)))
ON_IT = "[on [it|them|him|her]|sitting on (it|them|him|her)]"
AS_IT_IS = "[already|still|also|currently|now]"
BARE = ""
"""The kind of counter that a number stands for with no noun after it."""
_THAT = "(that|which|who)"
_MOST_APIECE, _COPYING = 8, (EnterAsCopy, BecomeCopy)
_OF_ANY_CARD = (said.Granted, InZone, said.Whose, said.OnTop, said.PutThere, OwnedBy)
_STATES = (Quality("tapped"), Quality("face-down"), said.Fresh(), said.PhasedOut(), said.Animated(), TOKEN)
_DESIGNATIONS = (
    *map(Quality, ("monstrous", "renowned", "suspected", "goaded", "saddled", "colorless")),
    said.Solved(),
    said.Unlocked(),
)


def is_attachment(what: Ref) -> bool:
    if isinstance(what, Both):
        return all(map(is_attachment, what.parts))
    if not isinstance(what, Some | Pronoun):
        return False
    named = card_shown(what.filter)
    keywords = {it.name for it in named.traits.abilities if isinstance(it, Keyword)} if named else set()
    return (
        "bestow" in keywords
        or bool(named and raising_of(named.traits))
        or not types_of(what.filter).isdisjoint(("aura", "equipment", "fortification"))
    )


def described(what: Ref, tests: Tests) -> Ref | None:
    """Only a permanent can bear anything, and a bare "it" takes no description."""
    if not isinstance(what, Some | Pronoun) or what.filter.noun in ("player", "anything", "ability"):
        return None
    if _is_senseless(what.filter, tests):
        return None
    if what.filter.plural and any(isinstance(test, said.Exiling) for test in tests):
        return _one_apiece(what, tests)
    is_anywhere = all(isinstance(it, _OF_ANY_CARD) for it in tests) or InZone(Zone.EXILE) in (
        *tests,
        *what.filter.tests,
    )
    if card_in(what.filter) and not is_permanent(what.filter.that(*tests)) and not is_anywhere:
        return None
    if isinstance(what, Some) and isinstance(what.most, int) and 1 < what.most <= _MOST_APIECE and _is_worn(tests):
        return Both((Some(what.filter.that(*map(one_more, tests)).but(plural=False)),) * what.most)
    return what.but(filter=what.filter.that(*(_as_it_copies(test, what.filter) for test in tests)))


def _is_senseless(words: Filter, tests: Tests) -> bool:
    """In "not equipped with Bonesplitter", it is not the creature that is loose."""
    if LOOSE in tests and card_in(words) and not is_attachment(Some(words)):
        return True
    return any(isinstance(test, said.Bearing) and test.kind == BARE for test in tests) and not _keeps_count(words)


def _keeps_count(words: Filter) -> bool:
    """Aether Vial may be "on 3", but of Hill Giant that means something else."""
    named = card_shown(words)
    return not named or "creature" not in named.traits.types or "counter" in (named.card.faces[named.face].text or "")


def _one_apiece(several: Some | Pronoun, tests: Tests) -> Ref | None:
    """Two that "exiled Hill Giant and Shock" have one each."""
    match several, tests:
        case Some(most=number), (said.Exiling(Both(cards)),) if number == len(cards):
            return Both(tuple(Some(several.filter.that(said.Exiling(it)).but(plural=False)) for it in cards))
    return None


def _as_it_copies(test: Test, copier: Filter) -> Test:
    """What copies cards in graveyards is no sign that the original is on the battlefield."""
    if not (isinstance(test, said.Copying) and (original := card_in(getattr(test.what, "filter", ANYTHING)))):
        return test
    named = card_in(copier)
    ways = tuple(it for it in named.traits.abilities if any(isinstance(n, _COPYING) for n in walk(it))) if named else ()
    zones = (getattr(it, "zone", None) or getattr(it, "destination", None) for it in walk(ways))
    return said.Copying(Pronoun(Filter("permanent", (original,)))) if Zone.GRAVEYARD in zones else test


def all_described(what: Ref, tests: Tests) -> Ref | None:
    parts = [described(part, tests) for part in (what.parts if isinstance(what, Both) else (what,))]
    return None if None in parts else both(*filter(None, parts)) if len(parts) > 1 else parts[0]


def aptly_described(what: Ref, tests: Tests) -> Ref | None:
    """Words that could be of either of two cards are rather of the one that they suit."""
    words = getattr(what, "filter", ANYTHING)
    return described(what, tests) if not card_in(words) or all(suits(test, words) for test in tests) else None


def _after_a_clause(first: Ref, second: Ref) -> Ref | None:
    """In "a Fiend Hunter that exiled my Bears, and Hill Giant", the comma closes the clause."""
    tests = getattr(first, "filter", ANYTHING).tests
    return both(first, second) if tests and isinstance(tests[-1], said.Storied | said.Exiling) else None


def _as_big_as_that(what: Ref, size: tuple[Amount, Amount]) -> Ref | None:
    """The size of an unnamed creature is otherwise taken for its own, before any effect."""
    words, (power, toughness) = getattr(what, "filter", ANYTHING), size
    is_open = not card_shown(words) and words == words.without(said.Sized, said.MadeBy, said.Copying)
    is_told = isinstance(power, int) and isinstance(toughness, int) and "creature" in types_of(words)
    return described(what, (said.SizedNow(power, toughness),)) if is_open and is_told else None  # type: ignore[arg-type]


def _is_worn(tests: Tests) -> bool:
    return any(isinstance(test, said.Wearing) for test in tests)


def one_more(test: Test) -> Test:
    """Of "two Bears with Rancor on them", each has a Rancor of its own."""
    is_named = isinstance(test, said.Wearing) and isinstance(test.what, Pronoun) and card_in(test.what.filter)
    return said.Wearing(Some(test.what.filter)) if is_named else test  # type: ignore[attr-defined]


def _boosted(boost: tuple[Amount, Amount]) -> Tests | None:
    return (said.Boosted(boost[0], boost[1]),) if isinstance(boost[0], int) and isinstance(boost[1], int) else None


def _able(abilities: tuple[Ability, ...]) -> Tests | None:
    """A keyword that needs no more said is known by its name."""
    try:
        return tuple(
            HasKeyword(it.name) if isinstance(it, Keyword) and it.detail is None else said.Able((bind(it),))
            for it in abilities
        )
    except Unbound:
        return None


def _state(test: Test) -> Tests | None:
    plain = test.test if isinstance(test, Lacks) else test
    is_a_trait = isinstance(plain, HasColor | HasType | HasKeyword | said.Attained)
    return (test,) if is_a_trait or plain in (*_STATES, *_DESIGNATIONS) else None


def _such_a(noun: Filter) -> Tests | None:
    return None if card_in(noun) or noun.noun == "player" or not noun.tests else noun.tests


def _in(zone: Zone, whose: Ref | None) -> Tests:
    return (InZone(zone), said.Whose(whose)) if whose else (InZone(zone),)


phrase("object", "{object} [,] {particulars}", aptly_described, cost=-2)
phrase("object", "{object} [,] {particulars}", described, cost=1)
phrase("object", "{object} (, {particulars} ,|{bracketed})", lambda it, tests, aside: described(it, tests or aside))
phrase("objects", "{object} , and {object}", _after_a_clause, cost=-3)
phrase("object", "the one {particulars}", lambda tests: Pronoun(ANYTHING.that(*tests)))
phrase("particulars", f"(with|{_THAT} {AS_IT_IS} have) {{marks}}")
phrase("particulars", f"{_THAT} be {AS_IT_IS} {{standing}}")
phrase("particulars", f"{_THAT} {{backstory}}")
phrase("particulars", "{posture}", cost=1)
phrase(
    "particulars", "(without {keyword_name}|that do not have {keyword_name})", lambda a, b: (Lacks(HasKeyword(a or b)),)
)
phrase("particulars", "(in|from) {whose_zone}", lambda place: _in(*place), cost=1)
phrase(
    "particulars",
    "(on|from the) top of {possessor} (library|deck)",
    lambda who: (*_in(Zone.LIBRARY, who), said.OnTop()),
    cost=3,
)
phrase("particulars", "of (mine|my own)", (said.Whose(YOU),))
phrase("particulars", "of {possessor} own", lambda who: (said.Whose(who),))
phrase("bracketed", "‹ ({standing}|{particulars}|{marks}) ›", lambda a, b, c: a or b or c)

phrase("marks", f"{{mark}} {ON_IT}")
phrase("marks", f"{{marks}} (and|,|, and|plus) {{mark}} {ON_IT}", lambda marks, more: marks + more)
phrase("mark", "no counters [on it] [yet]", (said.Bearing(None, 0),))
phrase("mark", "(only|just) {mark}", lambda mark: mark if mark and isinstance(mark[0], said.Bearing) else None)
phrase("mark", "{number} [point of] damage [already] [marked|already]", lambda amount: (said.Damaged(amount),))
phrase("mark", "{number} <power|toughness|mana value>", lambda number, stat: (measuring(stat, number),))
phrase(
    "mark", "[a] <power|toughness|mana value> [of] {number}", lambda stat, number: (measuring(stat, number),), cost=1
)
phrase("mark", "{granted}", _able, cost=1)
phrase("mark", "no abilities", (Quality("without abilities"),))
phrase("mark", "no other abilities", (said.Plain(),))
phrase("mark", "summoning sickness", (said.Fresh(),))
phrase("standing", "{posture}")
phrase("standing", "{adjective}", _state)
phrase("standing", "not {adjective}", lambda test: _state(Lacks(test)) if test != said.Fresh() else (NOT_SICK,))
phrase(
    "standing", "(transformed|flipped) [into {card}]", lambda card: (said.Transformed(), *(card.tests if card else ()))
)
phrase("standing", "on (its|the) back (face|side)", (said.Transformed(),))
phrase("standing", "a {filter}", _such_a, cost=1)
phrase("standing", "{nominal}", lambda noun: _such_a(noun) if noun.plural else None, cost=2)
phrase("standing", "{size}", lambda size: (test := sized(size)) and (test,))
phrase("standing", "(not a token|[a] real card [, not a token]|a card , not a token)", (Lacks(TOKEN),))
phrase("standing", "{possessor} (commander|general)", lambda who: (COMMANDER, said.Whose(who)), cost=-1)
phrase("standing", "mine", (said.Whose(YOU),))
phrase("standing", "[both] {standing} and {standing}", lambda one, other: one + other, cost=2)

phrase("posture", "protected by {player}", lambda who: (said.ProtectedBy(who),))
phrase("posture", "(at|on) level {number}", lambda level: (said.Attained(level),))
phrase("adjective", "level {number}", said.Attained)
phrase("standing", "a creature (due to|because of|thanks to|from|via) its [own] ability", (said.Animated(),))
phrase("particulars", "(that|which) can not be blocked", lambda: _able(written("~ can't be blocked.")))
phrase("nominal", "unblockable {nominal}", lambda noun: noun.that(*_able(written("~ can't be blocked.")) or ()))
phrase("mark", "ward {number}", lambda number: _able(written(f"ward {{{number}}}")))
phrase("particulars", "(that|which) (say|read) [,|:] {granted}", _able)
phrase("standing", "unblockable", lambda: _able(written("~ can't be blocked.")))
phrase("particulars", "[that|which] {player} [be] protect", lambda who: (said.ProtectedBy(who),), cost=1)
phrase("particulars", "with {player} (as [its|the] protector|protecting it)", lambda who: (said.ProtectedBy(who),))
phrase("particulars", "whose <power|toughness|mana value> be {number}", lambda stat, n: (measuring(stat, n),))
phrase("particulars", "whose protector be {player}", lambda who: (said.ProtectedBy(who),))
phrase("adjective", "shielded", said.Bearing("shield", 1))
phrase("posture", "defended by {player}", lambda who: (said.ProtectedBy(who),))
phrase("posture", "{posture} [,] and {posture}", lambda one, other: one + other, cost=1)
phrase(
    "particulars",
    "(that|which) can not be countered",
    lambda: _able(written("This spell can't be countered.")),
    cost=-4,
)
phrase("mark", "a (regeneration|regen) shield [up]", (said.Regenerating(),))
phrase("mark", "{boost} (until [the] end of turn|this turn|until eot)", _boosted)
phrase("adjective", "shield [-] countered", said.Bearing("shield", 1))
phrase("mark", "both (doors|halves|sides|rooms) (unlocked|open)", (said.Unlocked(),))
phrase("adjective", "fully unlocked", said.Unlocked())
phrase(
    "nominal",
    "{adjective} and {adjective} {nominal}",
    lambda *it: it[2].that(*it[:2]) if all(isinstance(one, Quality) for one in it[:2]) else None,
    cost=1,
)
phrase(
    "object",
    "(more than|over) {number} {nominal}",
    lambda n, noun: Some(noun, 0, n + 1, None) if noun.noun == "permanent" else None,
    cost=2,
)
phrase(
    "mark", "[some|a few|several|a bunch of|lots of|multiple] {counter}", lambda kind: (said.BearingSome(kind),), cost=3
)
phrase(
    "nominal",
    "{counter} {nominal}",
    lambda kind, noun: noun.that(said.Bearing(kind, 1)) if kind == "shield" and is_permanent(noun) else None,
    cost=2,
)
phrase("adjective", "undamaged", said.Damaged(0))
phrase(
    "mark",
    "{granted} (until [the] end of turn|this turn|until eot|for the [rest of the] turn)",
    lambda abilities: _able(abilities) and (said.Lent(tuple(map(bind, abilities))),),
    cost=-1,
)
phrase("mark", "a single {counter} [left|remaining]", lambda kind: (said.Bearing(kind, 1),))
phrase("marks", f"both {{mark}} and {{mark}} {ON_IT}", lambda one, other: one + other, cost=-1)
phrase("particulars", f"{_THAT} {{backstory}} and {AS_IT_IS} have {{marks}}", lambda past, marks: past + marks)
phrase("particulars", f"{_THAT} be {{standing}} and {AS_IT_IS} have {{marks}}", lambda now, marks: now + marks, cost=1)
phrase("particulars", f"{_THAT} have {{marks}} and be {AS_IT_IS} {{standing}}", lambda marks, now: marks + now, cost=1)
phrase("particulars", "with {marks} [,] and {posture}", lambda marks, more: marks + more, cost=1)
phrase("particulars", f"{_THAT} (have|be) [somehow] [been] (turned|made) into a {{filter}}", _such_a, cost=4)
phrase(
    "particulars",
    "([(that|which) (entered [the battlefield]|came in)] as|that {player} chose to be) a {size}",
    lambda _, size: (test := sized(size)) and (test,),
    cost=4,
)
phrase("object", f"{{object}} [,] {_THAT} be [currently|now] a {{size}}", _as_big_as_that, cost=-6)
phrase("standing", "not {possessor} commander", lambda _: (Lacks(COMMANDER),))
