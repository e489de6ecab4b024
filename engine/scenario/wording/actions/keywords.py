"""Keywords as verbs, where they take more than a card: "I convoke it with my Elves", "it comes off suspend"."""

from engine.grammar.references import IT
from engine.model.abilities import Keyword
from engine.model.effects.keyword_actions import Proliferate
from engine.model.effects.permanents import Tap, TurnOver
from engine.model.effects.zones import EXILE, HAND, Draw, Move
from engine.model.events import Kind, Pattern
from engine.model.filters import CARD, InZone
from engine.model.references import DOER, Pronoun, Some, is_player
from engine.model.steps import Step
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone
from engine.oracle.definitions import meaning
from engine.scenario.descriptions import Bearing, card_in
from engine.scenario.language import phrase
from engine.scenario.likeness import types_of
from engine.scenario.resolvers.aims import text_in
from engine.scenario.statements import UNDER_WAY, Activate, At, Do, Happens, Has, Is, Play, Unlock, Wish
from engine.scenario.wording.actions import Told, again
from engine.scenario.wording.actions.adjuncts import is_a_gerund, ridden
from engine.scenario.wording.actions.casting import playing


def _in_kind(name: str, spell: Ref, means: Ref | None) -> Told:
    payment = [Wish("payment", Move(means, EXILE) if name == "delve" else Tap(means))] if means else []
    return (Play(DOER, spell, (Wish("cost", name), *payment)),)


def _mutating(mutant: Ref, way: str, host: Ref) -> Told:
    place = {"onto": (), "on top of": (Wish("place", "on top"),)}.get(way, (Wish("place", "underneath"),))
    return (Play(DOER, mutant, (Wish("cost", "mutate"), Wish("target", host), *place)),)


def _placed(move: Told, place: Told) -> Told | None:
    return ridden(move, place) if isinstance(play := move[-1], Play) and "mutate" in play.said("cost") else None


def _revealed_as_drawn(move: Told) -> Told | None:
    """702.94a: the trigger is left on the stack, for the story may go on to what is cast."""
    drawn = [it.value for it in move if isinstance(it, Wish) and it.topic == "next card" and isinstance(it.value, Ref)]
    is_a_miracle = drawn and any(isinstance(it, Keyword) and it.name == "miracle" for it in text_in(drawn[0]))
    return (move[0], Wish("may", True, again(drawn[0]), who=DOER), *move[1:]) if is_a_miracle else None


def _stacked(move: Told, card: Ref, place: str) -> Told | None:
    """Which card of a mutation is where."""
    play = move[-1]
    if not isinstance(play, Play) or "mutate" not in play.said("cost"):
        return None
    names = [card_in(getattr(it, "filter", Filter())) for it in (card, play.what, *play.said("target")[:1])]
    if not names[0] or names[0] not in names[1:]:
        return None
    is_on_top = (place == "on top") == (names[0] == names[1])
    return (*move[:-1], play.but(wishes=(*play.wishes, Wish("place", "on top" if is_on_top else "underneath"))))


def _last_time_counter(card: Ref, who: Ref | None = DOER) -> Told:
    return (Has(who, card, Zone.EXILE), Is(again(card), (Bearing("time", 1),)), At(Step.UPKEEP, who))


def _unsuspended(card: Ref) -> Told:
    return (*_last_time_counter(card), Play(DOER, again(card)))


def _dredging(card: Ref, instead: str | None) -> Told:
    back = Happens(Pattern(Kind.MOVE, subject=again(card), origin=Zone.GRAVEYARD, destination=Zone.HAND))
    chosen = Wish("may", True, again(card), who=DOER)
    return (Has(DOER, card, Zone.GRAVEYARD), chosen, Do(DOER, Draw()) if instead else back)


def _off_the_top(card: Ref, *then: Do | Play) -> Told | None:
    return None if is_player(card) else (Wish("next card", card, who=DOER), *then)


def _cascading(card: Ref) -> Told | None:
    return None if is_player(card) else (Play(DOER, card, (Wish("cascade", True),)),)


def _cascading_from(move: Told, spell: Ref, who: Ref | None = DOER) -> Told | None:
    """The spell that cascades is cast first, unless that has been told."""
    play, is_a_card = move[0], card_in(getattr(spell, "filter", Filter()))
    return (Play(who, play.what, (Wish("through", spell),)),) if is_a_card and isinstance(play, Play) else None


def _swapping_in(ninja: Ref, attacker: Ref) -> Told | None:
    is_a_ninja = any(isinstance(it, Keyword) and "ninjutsu" in it.name for it in text_in(ninja))
    return (Activate(DOER, ninja, (Wish("payment", Move(attacker, HAND)),), "ninjutsu"),) if is_a_ninja else None


def _could_be_on_top(card: Ref) -> bool:
    words = getattr(card, "filter", Filter())
    return bool(card_in(words)) or isinstance(card, Some) and "creature" in types_of(words)


def _manifesting(card: Ref, verb: str = "manifest") -> Told | None:
    return _off_the_top(card, Do(DOER, meaning("action", f"{verb} the top card of your library")))


phrase("move", "<convoke|improvise> [out] {object} [(with|using|by tapping) {objects}]", _in_kind, cost=-1)
phrase("move", "delve [out] {object}", lambda spell: _in_kind("delve", spell, None), cost=3)
phrase("delved", "{objects}")
phrase("delved", "{number}", lambda number: Some(CARD.that(InZone(Zone.GRAVEYARD)).but(plural=True), 0, number, number))
phrase("slang", "delve [away] {delved}", lambda cards: Move(cards, EXILE))
phrase("move", "delve [away] {delved} (for|into) {object}", lambda cards, it: _in_kind("delve", it, cards), cost=-1)
phrase("slang", "(convoke|improvise) with {objects}", Tap)
phrase("slang", "(turn|flip) {object} ([face] up|face - up)", lambda it: TurnOver(it, face_down=False))
phrase("move", "make {object} monstrous", lambda it: (Activate(DOER, it, which="to monstrosity"),))
phrase("move", "monstrous {object}", lambda it: (Activate(DOER, it, which="to monstrosity"),))
phrase("move", "adapt {object}", lambda it: (Activate(DOER, it, which="to adapt"),))
phrase("which", "<monstrosity|adapt>", lambda verb: f"to {verb}")
phrase(
    "move",
    "unlock [(the|its) (other|second|locked) (door|half|side|room) (of|on)] {object}",
    lambda it: (Unlock(DOER, it),),
)
phrase("move", "unlock (the|its) (other|second|locked) (door|half|side)", (Unlock(DOER, IT),))

phrase("mutant_placed", "(put|place) it on top", (Wish("place", "on top"),))
phrase("mutant_placed", "(put|place) it (under|underneath|on [the] bottom)", (Wish("place", "underneath"),))
phrase("move", "{move} [,|and|, and] [choose to] {mutant_placed}", _placed, cost=-6)
phrase("adjunct", "mutating (onto|on|with) {object}", lambda host: (Wish("cost", "mutate"), Wish("target", host)))
phrase("move", "mutate {object} <onto|on top of|under|underneath|beneath> {object}", _mutating, cost=-1)
phrase(
    "move",
    "splice {object} (onto|on) {object}",
    lambda card, it: (Play(DOER, it, (Wish("cost", "splice"), UNDER_WAY)), Has(DOER, card, Zone.HAND)),
)
phrase(
    "adjunct",
    "(splicing|choosing to splice) {object} [(onto|on) it]",
    lambda card: (Wish("cost", "splice"), Has(DOER, card, Zone.HAND)),
    cost=-2,
)

phrase("move", "(remove|take) the (last|final) time counter (from|off|off of) {object}", _last_time_counter, cost=-2)
phrase("deed_told", "come (off|off of|out of) suspend", (*_last_time_counter(DOER, None), Play(None, DOER)))
phrase("move", "dredge [back] {object} [<instead of drawing|instead of my draw|for my draw|for the turn>]", _dredging)
phrase("cascading", "(cascade|discover) into {object}", _cascading)
phrase("cascading", "(cascade|discover) [,] (and|then) (hit|flip|reveal|get) {object}", _cascading)
phrase("move", "{cascading}")
phrase("adjunct", "{cascading}", opens=is_a_gerund, cost=-1)
phrase("adjunct", "(which|that) {cascading}")
phrase("move", "{cascading} (with|off|off of|from) {object} ['s cascade]", _cascading_from)
phrase("told", "{object} {cascading}", lambda spell, move: _cascading_from(move, spell, None))
phrase("move", "(hit|flip|reveal|get) {object} (off|off of|with|from) [the|its] cascade [trigger]", _cascading, cost=-2)
phrase(
    "move",
    "cast (the (card|spell) [that] (i|they|he|she) (cascade|discover) into|the cascaded (card|spell)|what (i|they)"
    " cascade into)",
    (Happens(Pattern(Kind.CAST, player=DOER, origin=Zone.EXILE, lead="player")),),
)
phrase(
    "move",
    "miracle {object}",
    lambda card: _off_the_top(card, Do(DOER, Draw()), Play(DOER, again(card), (Wish("cost", "miracle"),))),
)
phrase(
    "move",
    "<manifest|cloak> {object}",
    lambda verb, card: _manifesting(card, verb) if _could_be_on_top(card) else None,
    cost=-1,
)
phrase("move", "proliferate [on|onto] {objects}", lambda what: (Wish("pick", what, who=DOER), Do(DOER, Proliferate())))
phrase(
    "move",
    "flip {object} by paying (its|the) (morph|megamorph|disguise) cost",
    lambda it: (Activate(DOER, it, which="morph"),),
    cost=-2,
)
phrase("move", "(turn|flip) {object} ([face] up|face - up)", lambda it: (Activate(DOER, it, which="morph"),), cost=-1)
phrase(
    "move",
    "use ninjutsu to (put|bring in|swap in) {object} [onto the battlefield|into play|in]",
    lambda it: (Activate(DOER, it, which="ninjutsu"),),
)
phrase(
    "manner", "with {object} spliced (onto|on) it", lambda card: (Wish("cost", "splice"), Has(DOER, card, Zone.HAND))
)
phrase("manner", "(off|off of|from|with|via) {owner} cascade [trigger]", lambda it: (Wish("through", it),))
phrase("move", "ninjutsu [in] {object} [in] (for|off|off of) {object}", _swapping_in, cost=-1)
phrase("move", "(swap|switch|trade) {object} [out] (for|with) {object}", lambda it, ninja: _swapping_in(ninja, it))
phrase("casting", "both (halves|sides) [of {object}]", lambda it: playing(it or IT, Wish("cost", "fuse")))
phrase(
    "move", "{move} [,] (with|putting|placing|leaving) {object} <on top|on the bottom|underneath>", _stacked, cost=-2
)
phrase("move", "populate {object}", lambda token: (Wish("pick", token, who=DOER),))
phrase("manner", "from under {means}", lambda use: (Wish("through", use.what),))
phrase("for_miracle", "(for|with|using|to|due to) [its] miracle [ability]", True)
phrase("move", "{move} (,|and|, and) reveal it [{for_miracle}]", lambda move, _: _revealed_as_drawn(move), cost=-4)
phrase(
    "move",
    "draw and reveal {object} [{for_miracle}]",
    lambda card, _: _revealed_as_drawn(_off_the_top(card, Do(DOER, Draw())) or ()),
    cost=-4,
)
phrase("move", "cast {object} (from|off|off of|out of|with|via|due to) suspend", _unsuspended, cost=-8)
phrase("move", "cast (my|their|his|her|the|a) suspended {card}", lambda card: _unsuspended(Pronoun(card)), cost=-4)
phrase("move", "discover {card}", lambda card: _off_the_top(Pronoun(card)))
