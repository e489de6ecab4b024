"""Asking whether something befalls an object: "die", "come back", "fizzle", "be exiled"."""

from engine.grammar.happenings import provided
from engine.grammar.references import THEM
from engine.model.conditions import And, Matches, Or
from engine.model.events import DIES, ENTERS, LEAVES, Kind, Pattern
from engine.model.filters import ANYTHING, PLAYER, AttachedTo, ControlledBy, InZone, OwnedBy, Quality, permanent
from engine.model.node import walk
from engine.model.references import DOER, Both, OwnerOf, Role, is_player
from engine.model.terms import Ref
from engine.model.zones import Zone
from engine.scenario.comparisons import (
    Befalls,
    Endures,
    IsLethal,
    ReturnsSo,
    Skips,
    TookPart,
    UnderRule,
)
from engine.scenario.descriptions import Transformed
from engine.scenario.language import expecting, phrase
from engine.scenario.questions import (
    Because,
    Equals,
    Holds,
    Loosely,
    Opposite,
    Returns,
    Several,
    Survives,
    Through,
    Where,
    Whether,
)
from engine.scenario.scenario import Question
from engine.scenario.wording.questions.inquiries import PERMANENT, SPELL, Inquiry, of, whether

RESOLVES = Pattern(Kind.RESOLVE)
SURVIVES = Inquiry(Survives(DOER), PERMANENT)
STAYS = Inquiry(Endures(Survives(DOER, stays=True)), PERMANENT)
STAYS_IN = Inquiry(Opposite(Whether(Pattern(Kind.LOSE, player=DOER, lead="player"))), PLAYER)
_AFFECTED = Inquiry(Befalls(DOER), PERMANENT)
_FLIPS = whether(Pattern(Kind.TRANSFORM, provided=Loosely()))
_COUNTERED = whether(Pattern(Kind.COUNTER))
BATTLEFIELD = "(the battlefield|play|the field|the board)"
RETURNS = Inquiry(Returns(DOER), PERMANENT)
RETURNS_TO_PLAY = Inquiry(ReturnsSo(DOER), PERMANENT)


def moved(zone: Zone) -> Pattern:
    return Pattern(Kind.MOVE, destination=zone)


def opposite(inquiry: Inquiry) -> Inquiry:
    return inquiry.but(question=Opposite(inquiry.question))


def _put_down_to(question: Question, source: Ref) -> Question:
    """A state-based action is nobody's work, so it may be put down to anything that had a part in the story."""
    if isinstance(question, Several):
        return question.but(questions=tuple(_put_down_to(it, source) for it in question.questions))
    if not isinstance(question, Whether) or question.pattern.source:
        return question
    return question.but(pattern=provided(question.pattern, Or((Because(source), And((UnderRule(), TookPart(source)))))))


def suffers(inquiry: Inquiry, source: Ref) -> Inquiry | None:
    question = Through(source, DOER, _put_down_to(inquiry.question, source))
    return None if is_player(source) else inquiry.but(question=question)


def _entering(*states: str) -> Inquiry:
    ways = {"tapped": ENTERS.but(tags=("tapped",)), "untapped": ENTERS.but(without=("tapped",))}
    options = [whether(ways[state]) for state in states]
    return Inquiry(Several(tuple(it.question for it in options), "which")) if options[1:] else options[0]


def _joined_by_any(*options: Inquiry) -> Inquiry:
    return Inquiry(Several(tuple(it.question for it in options), "any"), PERMANENT)


def _bound_for(whose: Ref | None, zone: Zone) -> Pattern:
    """400.3: a card goes only to its owner's hand, library or graveyard."""
    theirs = Matches(Role("subject"), ANYTHING.that(OwnedBy(whose))) if whose else None
    return moved(zone).but(provided=theirs)


_ENDS_IN_EXILE = Inquiry(Holds(Matches(DOER, ANYTHING.that(InZone(Zone.EXILE)))))
_STAYS_BURIED = Inquiry(Several((Opposite(Returns(DOER)), Equals(Where(DOER), "graveyard")), "all"))
STAYS_EXILED = Inquiry(Several((Opposite(Returns(DOER)), _ENDS_IN_EXILE.question), "all"), PERMANENT)
_GOES_HOME = Inquiry(Returns(DOER, OwnerOf(DOER)), PERMANENT)
_CEASES = Inquiry(Equals(Where(DOER), "nowhere"))
KILLED = _joined_by_any(whether(DIES), whether(Pattern(Kind.DESTROY)), _ENDS_IN_EXILE, _CEASES)
"""To a player, what is exiled for good is killed too, though it does not die."""


def _arriving(state: Inquiry) -> Inquiry | None:
    is_a_quality = isinstance(state.question, Holds) and any(
        isinstance(it, Quality | Transformed | AttachedTo) for it in walk(state)
    )
    return state.but(question=Several((state.question, Whether(ENTERS.about(DOER))), "all")) if is_a_quality else None


phrase("asked_zone", "(graveyard|yard|gy|grave|bin)", Zone.GRAVEYARD)
phrase("asked_zone", "(library|deck)", Zone.LIBRARY)
phrase("asked_zone", "hand", Zone.HAND)
phrase("bound_for", "[the|a|its owner's|their owner's|their owners'] {asked_zone}", moved, cost=-1)
phrase("bound_for", "{possessor} {asked_zone}", _bound_for)
phrase("bound_for", "[the|my|their|his|her] <exile|command zone>", lambda zone: moved(Zone(zone)))

phrase("inquiry", "(die|perish|bite it|bite the dust|go down)", whether(DIES))
phrase("inquiry", "(survive|live|stay alive|make it|be saved|get away|escape|pull through)", SURVIVES)
phrase("inquiry", "(stick around|stay around|stay put)", STAYS)
phrase("inquiry", f"(stay|remain) [(on|in) {BATTLEFIELD}]", STAYS)
phrase("inquiry", "(survive|live through|withstand|dodge) {object}", lambda source: suffers(SURVIVES, source))
phrase(
    "inquiry", "(survive|live through) [the] (combat|combat damage|damage|fight|block|attack|hit)", SURVIVES, cost=-1
)
phrase("inquiry", "die (to|from) {object}", lambda source: suffers(whether(DIES), source), cost=-1)
phrase("inquiry", f"leave {BATTLEFIELD}", whether(LEAVES), cost=1)
phrase(
    "inquiry",
    "(go away|disappear)",
    Inquiry(Several((Whether(LEAVES.about(DOER)), _COUNTERED.question), "any")),
    cost=1,
)
phrase(
    "inquiry",
    f"(enter [{BATTLEFIELD}]|etb|come (in|into play|onto the battlefield)|hit {BATTLEFIELD}|show up|appear|arrive)",
    whether(ENTERS),
)
phrase(
    "arrive",
    f"(enter [{BATTLEFIELD}]|etb|come (in|into play|back|onto the battlefield)|return [to the battlefield])",
    True,
)
phrase("inquiry", "{arrive} <tapped|untapped>", lambda _, state: _entering(state), cost=-1)
phrase("inquiry", "{arrive} <tapped|untapped> or <tapped|untapped>", lambda _, *states: _entering(*states), cost=-1)
phrase("inquiry", "(come back|return)", RETURNS)
phrase("inquiry", f"(come back|return) (to|into|onto) {BATTLEFIELD}", RETURNS_TO_PLAY)
phrase("befallen", "(returned|brought back)", RETURNS)
phrase("befallen", f"(returned|brought back) (to|into|onto) {BATTLEFIELD}", RETURNS_TO_PLAY)
phrase(
    "inquiry",
    "(come back|return|go back) (to {recipient}|(to|under) {possessor} control)",
    lambda a, b: Inquiry(Returns(DOER, a or b), PERMANENT),
)
phrase("inquiry", "(stay|remain) (dead|gone)", opposite(RETURNS), cost=-3)
phrase("inquiry", "(stay|remain) (exiled|in exile)", STAYS_EXILED, cost=-3)
phrase("inquiry", "(stay|remain) in (the|my|their) graveyard", _STAYS_BURIED, cost=-1)
phrase(
    "inquiry",
    "(go|go back|return|come back|move|bounce|head) [back|straight|directly|right] (to|into) {bound_for}",
    whether,
)
phrase("inquiry", "(hit|reach|touch) {bound_for}", whether)
phrase("inquiry", "end up in {bound_for}", whether, cost=3)
phrase("plight", "returned <tapped|untapped>", _entering, cost=-1)
phrase("inquiry", "<untap|tap>", lambda verb: whether(Pattern(Kind(f"{verb}ped"))))
phrase("inquiry", "transform [back|over]", whether(Pattern(Kind.TRANSFORM)))
phrase("inquiry", "flip [back|over]", _FLIPS)
phrase("inquiry", "regenerate", whether(Pattern(Kind.REGENERATE)))
phrase("inquiry", "phase back in", whether(Pattern(Kind.ACT, detail="phase in")))

phrase(
    "befallen",
    "<destroyed|sacrificed|countered|regenerated|discarded|milled>",
    lambda word: whether(Pattern(Kind(word))),
)
phrase("befallen", "(sacced|sacked|saced)", whether(Pattern(Kind.SACRIFICE)))
phrase("befallen", "killed", KILLED)
phrase("befallen", "exiled", whether(moved(Zone.EXILE)))
phrase("befallen", "bounced", whether(moved(Zone.HAND)))
phrase("befallen", "transformed", whether(Pattern(Kind.TRANSFORM)))
phrase("befallen", "flipped", _FLIPS)
phrase("befallen", "(put|returned|sent|shuffled|moved|placed) [back] (to|into|in) {bound_for}", whether)
phrase("plight", "{befallen}", cost=-1)
phrase("plight", "{befallen} (by|to) {object}", suffers, cost=-1)
phrase("plight", "(alive|safe|saved|around|spared|fine|ok|okay)", SURVIVES)
phrase("plight", "(dead|gone)", opposite(SURVIVES))
phrase("plight", "(dead|out|out of the game|eliminated|knocked out|killed)", whether(Pattern(Kind.LOSE, lead="player")))
phrase("polar", "be (that|this|it) [still] [the] game", Whether(Pattern(Kind.LOSE)))
phrase("polar", "be (that|this|it|the damage|the attack) [still] lethal [damage]", IsLethal())
phrase("inquiry", "{arrive} (with|from|through|off) <persist|undying>", lambda _, __: RETURNS)
phrase("inquiry", "persist [back]", RETURNS)
phrase(
    "polar",
    "(be|do|will) {possessor} (library|deck) [be|get] shuffled",
    lambda who: Whether(Pattern(Kind.SHUFFLE, player=who)),
)
phrase("inquiry", "(fall|come|drop) off", _joined_by_any(whether(LEAVES), whether(Pattern(Kind.UNATTACH))))
phrase("inquiry", "stick", SURVIVES)
phrase("polar", "(do|will|would) they [both] trade", of(THEM, whether(DIES)))
phrase("polar", "(do|will|would) {object} and {object} trade", lambda *pair: of(Both(pair), whether(DIES)))
phrase(
    "plight",
    "(gone|dead|exiled) (for good|forever|permanently)",
    opposite(Inquiry(ReturnsSo(DOER, how="ever"), PERMANENT)),
    cost=-1,
)
phrase("plight", "(immune to|safe from) {object}", lambda source: suffers(SURVIVES, source))
phrase("plight", "shuffled (in|back in|away)", whether(moved(Zone.LIBRARY)))
phrase("inquiry", "(cease to exist|stop existing|vanish|poof)", _CEASES)
phrase("inquiry", "(exist|continue to exist)", opposite(_CEASES))
phrase("inquiry", "go anywhere", whether(Pattern(Kind.MOVE)))
phrase("inquiry", "(make it|find its way|get) [back] (to|into) {bound_for}", whether, cost=1)
phrase(
    "befallen",
    "defeated",
    whether(Pattern(Kind.REMOVE_COUNTERS, detail="defense", tags=("last",))).but(sort=permanent("battle")),
)
phrase("inquiry", "go on (a|its) adventure", whether(moved(Zone.EXILE).but(origin=Zone.STACK)).but(sort=SPELL))
phrase("inquiry", "(survive|live|stay alive|stay in the game|make it)", STAYS_IN, cost=1)
phrase("plight", "(alive|in the game)", STAYS_IN, cost=1)
phrase("polar", "(be the game over|(do|will|would) the game end|be (that|it) game over)", Whether(Pattern(Kind.LOSE)))
phrase("plight", "back (in|on) {bound_for}", whether)
phrase("plight", "back", RETURNS)
phrase("plight", f"back (on|in) {BATTLEFIELD}", RETURNS_TO_PLAY)
phrase("befallen", "cast", whether(Pattern(Kind.CAST)), cost=2)
phrase(
    "inquiry",
    "(go|end up|wind up) (to|in|into) {bound_for} [,] or [to|in|into] {bound_for}",
    lambda *_: Inquiry(Where(DOER)),
    cost=-2,
)
phrase(
    "inquiry",
    "come back (with|along with) {object}",
    lambda other: (
        None
        if is_player(other)
        else Inquiry(Several((Whether(ENTERS.about(other)), Whether(ENTERS.about(DOER))), "all"), PERMANENT)
    ),
    cost=3,
)
phrase("polar", "(do|will|would) (anything|something) [bad] happen to {object}", lambda it: of(it, _AFFECTED))
phrase("claim", "nothing [will] happen to {object}", lambda it: of(it, opposite(_AFFECTED)))
phrase("plight", "(affected|harmed|hurt)", _AFFECTED, cost=1)
phrase("plight", "(unaffected|unharmed|untouched)", opposite(_AFFECTED))
phrase("inquiry", "(stay|remain) on the stack", opposite(_COUNTERED), cost=-4)
phrase("plight", "(removed from|taken off) the stack", _COUNTERED)
phrase(
    "polar",
    "(was|were|did) {subject} [get] targeted [by {object}]",
    lambda it, by: Whether(Pattern(Kind.TARGET, subject=expecting(it, PERMANENT), provided=by and Because(by))),
    cost=-3,
)
phrase("polar", "(do|will|would) {subject} (kill|destroy) each other", lambda both: of(both, whether(DIES)), cost=-1)
phrase(
    "inquiry",
    "take {object} down with (it|him|her)",
    lambda other: Inquiry(Whether(DIES.about(Both((DOER, other)))), PERMANENT),
)
phrase(
    "inquiry",
    "die under {possessor} control",
    lambda who: whether(provided(DIES, Matches(Role("subject"), ANYTHING.that(ControlledBy(who))))),
)
phrase("plight", "lethal (to|for|on) {subject}", lambda aim: (it := of(aim, KILLED)) and Inquiry(it))
phrase("inquiry", "{arrive} {plight}", lambda _, state: _arriving(state), cost=3)
phrase(
    "inquiry",
    "skip (my|their|his|her|the|a) [next] (turn|{phase})",
    lambda steps: None if steps and steps[1:] else Inquiry(Skips(DOER, steps and steps[0]), PLAYER),
)
phrase("asked_side", "on {possessor} side [of the (board|table|battlefield)]")
phrase("inquiry", "(come back|return) {asked_side}", lambda who: Inquiry(Returns(DOER, who), PERMANENT), cost=-1)
phrase(
    "inquiry",
    "{arrive} {asked_side}",
    lambda _, who: whether(ENTERS.but(provided=Matches(Role("subject"), ANYTHING.that(ControlledBy(who))))),
)
phrase("asked_place", "[the|a|its owner's] {asked_zone}")
phrase("asked_place", "<exile|the command zone|the stack>", lambda zone: Zone(zone.removeprefix("the ")))
phrase("inquiry", "leave {asked_place}", lambda zone: whether(Pattern(Kind.MOVE, origin=zone)), cost=1)
phrase("inquiry", "enter {bound_for}", whether, cost=1)
phrase("befallen", "exiled from {asked_place}", lambda zone: whether(moved(Zone.EXILE).but(origin=zone)), cost=1)
phrase("inquiry", "change zone", whether(Pattern(Kind.MOVE)))
phrase("befallen", "turned face <up|down>", lambda way: whether(Pattern(Kind.ACT, detail=f"face {way}")))
phrase("inquiry", "turn face <up|down>", lambda way: whether(Pattern(Kind.ACT, detail=f"face {way}")))
phrase("no_targets", "(for|due to|because of) (having no|not having (a|any)|[a] lack of [a|any]) [legal] target", True)
phrase(
    "inquiry", "(come back|return) [to the battlefield] (to its owner|under its owner's control)", _GOES_HOME, cost=-3
)
phrase("inquiry", "(become|get) <tapped|untapped>", lambda way: whether(Pattern(Kind(way))), cost=-2)
phrase(
    "polar", "(be the game still (going|on)|(do|will) the game (continue|go on))", Opposite(Whether(Pattern(Kind.LOSE)))
)
phrase("plight", "<tapped|untapped> (when|as) it {arrive}", lambda state, _: _entering(state), cost=-3)
