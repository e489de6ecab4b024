"""Things that are known by what became of them in the story: "the land I find", "the exiled creature"."""

from engine.model.events import DIES, ENTERS, Kind, Pattern
from engine.model.filters import ANYTHING, CARD, AnyOf, HasType, Lacks, Other, OwnedBy, permanent
from engine.model.references import Both, Pronoun, Some, is_player
from engine.model.terms import Filter, Ref, Test
from engine.model.zones import Zone
from engine.scenario import descriptions as said
from engine.scenario.descriptions import Went, card_in
from engine.scenario.language import phrase
from engine.scenario.scenario import Latest, Statement
from engine.scenario.statements import Wish

_TARGETED = ("target", "new target")
_DEEPEST = 20
_MOVE = Pattern(Kind.MOVE)
_RETURNED = (_MOVE.but(origin=Zone.GRAVEYARD), ENTERS.but(origin=Zone.EXILE))
_CASCADED = (_MOVE.but(origin=Zone.EXILE, destination=Zone.STACK), Pattern(Kind.CAST, origin=Zone.EXILE))
_FATES = {
    ("exile", "exiled"): (_MOVE.but(destination=Zone.EXILE),),
    ("(sacrifice|sac)", "(sacrificed|sacced|sacked)"): (Pattern(Kind.SACRIFICE),),
    ("discard", "discarded"): (Pattern(Kind.DISCARD),),
    ("mill", "milled"): (Pattern(Kind.MILL),),
    ("reveal", "revealed"): (Pattern(Kind.REVEAL),),
    ("draw", "drawn"): (_MOVE.but(origin=Zone.LIBRARY, within=Kind.DRAW),),
    ("destroy", "destroyed"): (Pattern(Kind.DESTROY),),
    ("kill", "(killed|dead|dying)"): (DIES,),
    ("counter", "countered"): (Pattern(Kind.COUNTER),),
    ("bounce", "bounced"): (_MOVE.but(origin=Zone.BATTLEFIELD, destination=Zone.HAND),),
    ("(return|get back|bring back)", "(returned|returning|brought back)"): (
        *_RETURNED,
        _MOVE.but(origin=Zone.BATTLEFIELD, destination=Zone.HAND),
    ),
    ("(find|fetch|search (for|up|out)|tutor [for|up]|grab)", "(found|fetched|searched for|tutored [for|up])"): (
        _MOVE.but(origin=Zone.LIBRARY, destination=Zone.BATTLEFIELD),
        _MOVE.but(origin=Zone.LIBRARY, destination=Zone.HAND, unless=_MOVE.but(within=Kind.DRAW)),
    ),
    (
        "(put (in|out|into play|onto the battlefield)|(cheat|sneak|snuck) (in|out|into play))",
        "put (into play|onto the battlefield)",
    ): (ENTERS.but(unless=_MOVE.but(origin=Zone.STACK)),),
}
_OWN_DEEDS = {
    "die": (DIES,),
    "(enter [the battlefield]|come (in|into play))": (ENTERS,),
    "(come back|return)": _RETURNED,
}

Fates = tuple[Pattern, ...]


def _the(noun: Filter, *tests: Test) -> Ref | None:
    return None if noun.noun in ("player", "ability") else Pronoun(noun.that(*tests))


def _that_went(noun: Filter, fates: Fates, by: Ref | None = None) -> Ref | None:
    """A name picks the card out by itself, and whether it went that way is then for the story to bear out."""
    return None if card_in(noun) else _the(noun, Went(fates[0], "this game", fates[1:], by))


def _one_that_went(_: int | None, noun: Filter, fates: Fates) -> Ref | None:
    return _that_went(noun, fates)


def _turns_out(fated: Ref, cards: Ref) -> tuple[Statement, ...] | None:
    """ "The card that I draw is Shock" settles what is drawn, and "the land that I find" what is chosen."""
    went = next((it for it in getattr(fated, "filter", Filter()).tests if isinstance(it, Went)), None)
    parts = cards.parts if isinstance(cards, Both) else (cards,)
    if not went or is_player(cards) or not all(isinstance(it, Some | Pronoun) and it.filter.tests for it in parts):
        return None
    by = went.by
    who, source = (by, None) if by and is_player(by) else (None, by)
    if went.pattern.kind in (Kind.MILL, Kind.REVEAL) or went.pattern.within is Kind.DRAW or went.pattern in _CASCADED:
        return (Wish("next card", cards, source, who=who),)
    is_chosen = went.pattern.kind in (Kind.DISCARD, Kind.SACRIFICE) or went.pattern.origin in (
        Zone.LIBRARY,
        Zone.GRAVEYARD,
    )
    return (Wish("pick", cards, source, who=who),) if is_chosen else None


def _at_a_depth(place: int, _: Ref | None, cards: Ref) -> tuple[Statement, ...] | None:
    """So many unknown cards lie above it."""
    if not 1 < place <= _DEEPEST or not isinstance(cards, Some | Pronoun) or not cards.filter.tests:
        return None
    return Wish("next card", Some(CARD.that(Other()).but(plural=place > 2), 0, place - 1, place - 1)), Wish(
        "next card", cards
    )


def _turns_out_not(fated: Ref, sort: Filter) -> tuple[Statement, ...] | None:
    options = next((test.filters for test in sort.tests if isinstance(test, AnyOf)), (sort,))
    if any(len(it.tests) != 1 or not isinstance(it.tests[0], HasType) for it in options) or len(sort.tests) != 1:
        return None
    return _turns_out(fated, Some(CARD.that(*(Lacks(it.tests[0]) for it in options))))


def _got(noun: Filter, who: Ref, source: Ref | None) -> Ref | None:
    is_made = noun.noun == "permanent" and not card_in(noun)
    return Latest(noun.that(said.Whose(who), said.Arrived(source))) if is_made else None


def _host(noun: Filter, attachment: Ref) -> Ref | None:
    return None if is_player(attachment) or card_in(noun) or noun.noun != "permanent" else said.HostOf(attachment, noun)


for (_verb, _participle), _patterns in _FATES.items():
    phrase("fate_dealt", _verb, _patterns)
    phrase("fate_met", _participle, _patterns)
for _verb, _patterns in _OWN_DEEDS.items():
    phrase("own_fate", _verb, _patterns)

phrase("known_by", "(the|that|those|whatever|whichever) {nominal}")
phrase("known_by", "the <one|ones>", lambda word: ANYTHING.but(plural=word == "ones"), cost=1)
phrase("object", "(the|that|those) {fate_met} {nominal}", lambda fates, noun: _that_went(noun, fates), cost=1)
phrase(
    "object",
    "{possessor} {fate_met} {nominal}",
    lambda who, fates, noun: _that_went(noun.that(OwnedBy(who)), fates),
    cost=1,
)
phrase(
    "object",
    "{known_by} [that|which] {player} [just|have|will] {fate_dealt} [(with|off|off of|to|from|for) {object}]",
    lambda noun, who, fates, source: _that_went(noun, fates, source or who),
    cost=3,
)
phrase("object", "{known_by} (that|which) (be|get) {fate_met} [(by|with|to) {object}]", _that_went, cost=1)
phrase("object", "{known_by} {fate_met} (by|with|to) {object}", _that_went, cost=5)
phrase(
    "object",
    "{known_by} [that|which] {object} {fate_dealt}",
    lambda noun, it, fates: None if is_player(it) else _that_went(noun, fates, it),
    cost=6,
)
phrase("object", "{known_by} (that|which) [just] {own_fate}", _that_went, cost=1)
phrase(
    "object", "{known_by} [that|which] {player} [just|will] (get|receive) [(from|off|off of) {object}]", _got, cost=3
)
phrase(
    "object",
    "{known_by} [that|which] {player} [just|have] (steal|take|gain control of|take control of)",
    lambda noun, who: Latest(noun.that(said.Whose(who), said.Stolen())),
    cost=3,
)

phrase("object", "{known_by} [that|which] {object} be (attached to|equipped to|enchanting|equipping|on)", _host, cost=2)
phrase("object", "{known_by} [that|which] {object} (enchant|equip)", _host, cost=3)
phrase("object", "{owner} (host|wearer|bearer|wielder)", lambda it: _host(Filter(), it))
phrase(
    "object",
    "the <enchanted|equipped> {nominal}",
    lambda way, noun: _host(noun, Pronoun(permanent("aura" if way == "enchanted" else "equipment"))),
    cost=1,
)

phrase("size_word", "(bigger|larger|biggest|largest|big|large)", "biggest")
phrase("size_word", "(smaller|smallest|small|little)", "smallest")
phrase(
    "object",
    "(the|{possessor}) {size_word} (one|creature|guy)",
    lambda who, end: said.Extreme(who, end == "biggest"),
    cost=-1,
)
phrase("aim_word", "(target|aim at)", _TARGETED)
phrase("aim_word", "(choose|pick|copy|name)", (*_TARGETED, "pick", "untargeted"))
phrase(
    "object",
    "{known_by} [that|which] {object} [be] {aim_word}",
    lambda noun, by, topics: None if card_in(noun) else said.AimOf(by, noun, topics),
    cost=2,
)
phrase("object", "{owner} [original] target", lambda by: said.AimOf(by, ANYTHING, _TARGETED), cost=4)
phrase("object", "the [original] target [of {object}]", lambda by: said.AimOf(by, ANYTHING, _TARGETED), cost=4)
phrase(
    "object",
    "the (chosen|copied) {nominal}",
    lambda noun: said.AimOf(None, noun, (*_TARGETED, "pick", "untargeted")) if noun.noun == "permanent" else None,
    cost=2,
)
phrase(
    "object",
    "{known_by} (that|which) blocked {object}",
    lambda noun, it: _that_went(noun, (Pattern(Kind.BLOCK, other=it),)),
)
phrase(
    "object",
    "{known_by} [that|which] {object} blocked",
    lambda noun, it: _that_went(noun, (Pattern(Kind.BLOCK, subject=it, lead="other"),)),
)
phrase(
    "object",
    "{known_by} [that|which] {player} (cascade|discover) into",
    lambda noun, who: _that_went(noun, _CASCADED, who),
)
phrase("among_them", "one of {object}", lambda it: it if getattr(it, "filter", Filter()).plural else None)
phrase("among_them", "{object}")
phrase("among_them", "[one of] the [{number}] {nominal} {fate_met} [this way]", _one_that_went, cost=2)
phrase("told", "{among_them} (be|turn out to be|happen to be|include) {objects}", _turns_out, cost=-2)
phrase("known_by", "the (first|next) card", CARD, cost=-1)
phrase("told", "{among_them} be not a {filter}", _turns_out_not, cost=-2)
phrase(
    "told",
    "the {ordinal} card ([that be] (revealed|drawn|milled|exiled)|[that] {player} (reveal|draw|mill|exile))"
    " [this way] be {object}",
    _at_a_depth,
)
