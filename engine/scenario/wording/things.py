"""Cards and unnamed things, and the words that pick them out: "Alice's tapped Hill Giant", "one of my two tokens"."""

from engine.grammar.references import IT, THEM, THEY, both
from engine.grammar.tokens import Keys
from engine.model.amounts import Stat
from engine.model.characteristics import Traits
from engine.model.conditions import Compare
from engine.model.filters import (
    ANYTHING,
    CREATURE,
    Among,
    HasColor,
    HasKeyword,
    HasType,
    Lacks,
    Other,
    Quality,
    Satisfies,
    permanent,
)
from engine.model.references import CANDIDATE, YOU, All, Both, Pronoun, Some, is_player
from engine.model.terms import Amount, Filter, Ref, Test
from engine.model.types import SUBTYPES
from engine.oracle.definitions import KEYWORDS
from engine.scenario import descriptions as said
from engine.scenario.descriptions import card_in
from engine.scenario.language import lexeme, phrase
from engine.scenario.likeness import COMMANDER, TOKEN, is_permanent, tokens_of

_FLIER = CREATURE.that(HasKeyword("flying"))
_IDLE_ADJECTIVE = (
    "(vanilla|plain|ordinary|regular|normal|generic|random|lone|single|base|old|little|poor|trusty|big|huge|large|small"
    "|tiny|best|cheap|[very] cute|beefy|massive)"
)
_FACE_DOWN = CREATURE.that(Quality("face-down"))
_GUILDS = {
    "azorius": ("white", "blue"), "dimir": ("blue", "black"), "rakdos": ("black", "red"), "gruul": ("red", "green"),
    "selesnya": ("green", "white"), "orzhov": ("white", "black"), "izzet": ("blue", "red"), "boros": ("red", "white"),
    "golgari": ("black", "green"), "simic": ("green", "blue"),
}  # fmt: skip
_SLANG = {
    **dict.fromkeys(("guy", "dude", "boy", "girl"), CREATURE.that(said.Fellow())),
    **dict.fromkeys(("body", "critter", "beater", "fatty"), CREATURE),
    **dict.fromkeys(("flier", "flyer"), _FLIER),
    **dict.fromkeys(("general", "cmdr"), Filter("permanent", (COMMANDER,))),
    **dict.fromkeys(("pw", "walker"), permanent("planeswalker")),
    "trampler": CREATURE.that(HasKeyword("trample")),
    "lifelinker": CREATURE.that(HasKeyword("lifelink")),
    "deathtoucher": CREATURE.that(HasKeyword("deathtouch")),
    "legend": permanent("legendary", "creature"),
    "basic": permanent("basic", "land"),
    "nonbasic": Filter("permanent", (Lacks(HasType("basic")), HasType("land"))),
    "attacker": Filter("permanent", (Quality("attacking"), HasType("creature"))),
    "blocker": Filter("permanent", (Quality("blocking"), HasType("creature"))),
}


def sized(size: tuple[Amount, Amount]) -> Test | None:
    return said.Sized(size[0], size[1]) if isinstance(size[0], int) and isinstance(size[1], int) else None


def measuring(stat: str, number: int) -> Test:
    return Satisfies(Compare(Stat(stat, CANDIDATE), "==", number))


def _slang(keys: Keys) -> Filter | None:
    return next(
        (_SLANG[word].but(plural=at > 0) for at, (word, cost) in enumerate(keys) if word in _SLANG and not cost), None
    )


def _of_a_size(size: tuple[Amount, Amount], plural: str | None) -> Filter | None:
    return CREATURE.that(test).but(plural=bool(plural)) if (test := sized(size)) else None


def definite(noun: Filter, *tests: Test, plural: bool = False) -> Ref | None:
    return None if noun.noun == "player" else Pronoun(noun.that(*tests).but(plural=plural or noun.plural))


def whose_if_any(who: Ref | None) -> tuple[Test, ...]:
    return (said.Whose(who),) if who else ()


def _one_of_each(*nouns: Filter) -> Ref | None:
    """ "A land and creature" is two things, where a card would mean one of either kind."""
    return None if any(it.plural or it.noun == "player" for it in nouns) else Both(tuple(map(Some, nouns)))


def _colored(colors: tuple[str, ...], noun: Filter) -> Filter | None:
    return None if noun.noun == "player" else noun.but(tests=(*map(HasColor, colors), *noun.tests))


def _its_token(card: Filter, word: str) -> Filter:
    """ "A Bitterblossom token" is what that card makes, and "a Hill Giant token" is a copy of it.

    A Blood token is neither, though a card has that name.
    """
    named = card_in(card)
    if named and named.traits.name.lower() in SUBTYPES:
        return permanent(named.traits.name.lower()).that(TOKEN).but(plural=word == "tokens")
    made = [it for it in tokens_of(named) if isinstance(it, Traits)] if named else []
    token = Filter("permanent", (TOKEN, said.MadeBy(named))) if named and made else card.that(TOKEN)
    return token.but(plural=word == "tokens")


def _role(token: Traits) -> Filter | None:
    return permanent("aura", "role").that(TOKEN, said.Able(token.abilities)) if "role" in token.types else None


def _shared_out(first: Ref, second: Ref) -> Ref | None:
    """In "my Bears and Giant", both are mine."""
    parts = first.parts if isinstance(first, Both) else (first,)
    whose = [test for test in getattr(parts[0], "filter", ANYTHING).tests if isinstance(test, said.Whose)]
    is_bare = isinstance(second, Pronoun) and card_in(second.filter) and len(second.filter.tests) == 1
    return both(first, second.but(filter=second.filter.that(*whose))) if whose and is_bare else None  # type: ignore[attr-defined]


lexeme("slang_noun", _slang)
phrase("nominal", "{slang_noun}", cost=1)
phrase("nominal", "{card}")
phrase("nominal", "{card} card", cost=2)
phrase("nominal", "{card} <token|tokens>", _its_token, cost=1)
phrase("nominal", "commander [,] {card} [,]", lambda card: card.that(COMMANDER), cost=-1)
phrase("nominal", "{size} [<s|'s>]", _of_a_size, cost=1)
phrase("nominal", "{size} vanilla", lambda size: _of_a_size(size, None), cost=1)
phrase(
    "nominal",
    "{number} [-] <drop|drops>",
    lambda n, it: CREATURE.that(measuring("mana value", n)).but(plural=it == "drops"),
)
phrase("nominal", "<first|double> [-] striker", lambda word: CREATURE.that(HasKeyword(f"{word} strike")))
phrase("nominal", "non [-] basics", _SLANG["nonbasic"].but(plural=True))
phrase(
    "nominal",
    f"{_IDLE_ADJECTIVE} {{nominal}}",
    cost=1,
)
phrase("nominal", "(real|actual) {nominal}", lambda noun: noun.but(tests=(Lacks(TOKEN), *noun.tests)))
phrase("adjective", "{size}", sized)
phrase(
    "adjective",
    "{keyword_name}",
    HasKeyword,
    cost=2,
    opens=lambda it: it.word in KEYWORDS or not it.word.endswith("ed"),
)
phrase("adjective", "(fresh|summoning [-] sick|freshly (cast|played)|newly (cast|played))", said.Fresh())
phrase("adjective", "(transformed|flipped)", said.Transformed())
phrase("adjective", "phased [-] out", said.PhasedOut())
phrase(
    "nominal",
    "<morph|morphs|manifest|manifests>",
    lambda it: _FACE_DOWN.that(said.Veiled(it.removesuffix("s"))).but(plural=it.endswith("s")),
    cost=3,
)
phrase("adjective", "(face down|facedown)", Quality("face-down"))
phrase("adjective", "{number} [-] (mana|cmc|mv|cost)", lambda number: measuring("mana value", number), cost=1)
phrase("adjective", "{number} [-] <power|toughness>", lambda number, stat: measuring(stat, number), cost=1)
phrase("adjective", "{number} [-] loyalty", lambda number: said.Bearing("loyalty", number), cost=1)
phrase("stat", "(cmc|mv|converted mana cost)", "mana value")

phrase("object", "{nominal}", lambda noun: Pronoun(noun) if card_in(noun) else None)
phrase("object", "{possessor} [own] {nominal}", lambda who, noun: definite(noun, said.Whose(who)), cost=-1)
phrase("object", "(this|that|said|the same|that same) {nominal}", definite, cost=1)
phrase("object", "the {nominal}", definite, cost=1)
phrase("object", "(the|its) (back|other) (side|face|half)", Pronoun(permanent().that(said.BackFace())))
phrase("ordinal", "{number} (st|nd|rd|th)", lambda number: number or None)
phrase("object", "(he|she|him|her)", Pronoun(ANYTHING.that(said.Personified())), cost=-1)
phrase(
    "object",
    "(the|{possessor}) {ordinal} {nominal}",
    lambda who, at, noun: definite(noun, *whose_if_any(who), said.Nth(at)),
)
phrase(
    "object",
    "(the|{possessor}) original {nominal}",
    lambda who, noun: definite(noun, *whose_if_any(who), said.Nth(1), Lacks(TOKEN)),
)
phrase("object", "the {ordinal} [one]", lambda at: Pronoun(ANYTHING.that(said.Nth(at))), cost=3)
phrase("object", "the other [one]", Pronoun(ANYTHING.that(Other())), cost=1)
phrase(
    "object", "(the|{possessor}) {adjective} one", lambda who, test: Pronoun(ANYTHING.that(*whose_if_any(who), test))
)
phrase("object", "(both|them both|they both|them all|they all|each of them)", THEM, cost=2)
phrase("object", "(the|all) {number} of them", lambda number: Some(ANYTHING.that(Among(THEM)), 0, number, number))
phrase("object", "every {filter}", lambda noun: None if noun.noun == "player" else All(noun.but(plural=True)))


phrase("series", "{object} , {object}", both)
phrase("series", "{series} , {object}", both)
phrase("series", "{object} , {object}", _shared_out, cost=-1)
phrase("objects", "{series} [,] (and|plus) {object}", both, cost=2)
phrase("objects", "{series}", cost=7)
phrase("objects", "{object} and {object} and {object} [and {object}]", lambda *all: both(*filter(None, all)), cost=5)
phrase("objects", "{object} [,] (plus|+|as well as|along with|alongside|and also) {object}", both, cost=3)
phrase("objects", "both {object} and {object}", both, cost=-1)
phrase(
    "objects", "({object}|{series} [,]) and {object}", lambda one, more, last: _shared_out(one or more, last), cost=1
)
phrase("objects", "a {nominal} and {nominal}", _one_of_each, cost=0)
phrase(
    "objects", "a {nominals} [{nominal}] and {nominal}", lambda some, *more: _one_of_each(*some, *filter(None, more))
)

phrase("object", "the original [one]", Pronoun(ANYTHING.that(said.Original())), cost=2)
phrase("object", "(mine|yours)", Pronoun(permanent().that(said.Whose(YOU))), cost=2)
phrase("object", "(theirs|his|hers)", Pronoun(permanent().that(said.Whose(THEY))), cost=4)
phrase("nominal", "{color} (and|-|/) {color} {nominal}", lambda one, other, noun: _colored((one, other), noun), cost=-1)
phrase(
    "nominal",
    "{size} {keyword_name} [[,|and] {keyword_name}]",
    lambda size, *names: (it := _of_a_size(size, None)) and it.that(*map(HasKeyword, filter(None, names))),
    cost=4,
)
phrase("adjective", "(animated|crewed)", said.Animated())
phrase("adjective", "stolen", said.Stolen())
phrase("object", "(that|this) [one]", IT, cost=6)
phrase("nominal", "{cost_paid} {card}", lambda cost, card: card.that(said.CastWith(cost)), cost=5)
phrase("object", "one", Some(ANYTHING.that(Among(THEM))), cost=9)
phrase("nominal", "{predefined_token} [token]", _role)
phrase(
    "object",
    "(just|only) {object}",
    lambda it: it if isinstance(it, Pronoun | Some) and not is_player(it) else None,
    cost=8,
)
phrase("nominal", "x / {number}", lambda toughness: CREATURE.that(measuring("toughness", toughness)))
phrase("nominal", "{number} / x", lambda power: CREATURE.that(measuring("power", power)))
phrase("object", "{player} 's", lambda who: Pronoun(permanent().that(said.Whose(who))), cost=9)
phrase(
    "object",
    "the (targeted|reanimated|blinked|flickered|pumped|affected) {nominal}",
    lambda noun: definite(noun, said.Original()),
    cost=-1,
)
phrase("nominal", "mono [-] {color} {nominal}", lambda color, noun: _colored((color,), noun))
phrase(
    "nominal",
    f"<{'|'.join(_GUILDS)}> {{nominal}}",
    lambda name, noun: None if card_in(noun) else _colored(_GUILDS[name], noun),
    cost=2,
)
phrase(
    "nominal",
    "{nominal} that cost {number} [mana]",
    lambda noun, n: None if card_in(noun) else noun.that(measuring("mana value", n)),
    cost=1,
)
phrase(
    "nominal",
    "{nominal} with {number} or <more|less|fewer|greater> <power|toughness>",
    lambda noun, n, way, stat: noun.that(
        Satisfies(Compare(Stat(stat, CANDIDATE), ">=" if way in ("more", "greater") else "<=", n))
    ),
)
phrase(
    "object",
    "(another [one]|a (second|third|new) one|(another|a second) copy [of it])",
    Some(permanent().that(Other(), said.Alike())),
    cost=7,
)
phrase("object", "{possessor} own copy of {card}", lambda who, card: Some(card.that(Other(), said.Whose(who))))
phrase("object", "(the|{possessor}) remaining {nominal}", lambda who, noun: definite(noun, *whose_if_any(who), Other()))
phrase("object", "the (new|newer|newest) one", said.Twin(is_new=True), cost=-1)
phrase("object", "the (old|older|oldest|existing) one", said.Twin(is_new=False), cost=-1)
phrase("nominal", "(non [-] (flier|flyer)|ground (guy|dude|creature))", CREATURE.that(Lacks(HasKeyword("flying"))))
phrase("object", "the (real|actual|nontoken|non [-] token) one", Pronoun(permanent().that(Lacks(TOKEN))), cost=1)
phrase("nominal", "resolved {card}", lambda card: card if is_permanent(card) else None, cost=2)
phrase("object", "the (newer|newest) {card}", lambda card: said.TwinOf(card, is_new=True))
phrase("object", "the (older|oldest) {card}", lambda card: said.TwinOf(card, is_new=False))
phrase("object", "the spliced spell", Pronoun(Filter("spell")), cost=1)
