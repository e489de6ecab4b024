"""Asking whether something befalls an object, or is done by one: "die", "come back", "trigger", "kill it"."""

from engine.grammar.happenings import provided
from engine.model.conditions import Matches
from engine.model.events import DIES, ENTERS, LEAVES, Kind, Pattern
from engine.model.filters import ANYTHING, PLAYER, OwnedBy, Quality
from engine.model.node import walk
from engine.model.references import DOER, Role, Some, is_player
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone
from engine.scenario.descriptions import OfKeyword, SetOffBy
from engine.scenario.language import expecting, phrase
from engine.scenario.questions import (
    Because,
    EachTime,
    First,
    Fizzles,
    Influences,
    Opposite,
    Returns,
    Several,
    Survives,
    Through,
    Whether,
)
from engine.scenario.scenario import Latest, Question
from engine.scenario.wording.questions.inquiries import OBJECT, PERMANENT, SPELL, Inquiry, of, whether

TRIGGERS, RESOLVES = Pattern(Kind.TRIGGER, lead="source"), Pattern(Kind.RESOLVE)
SURVIVES = Inquiry(Survives(DOER), PERMANENT)
BATTLEFIELD = "(the battlefield|play|the field|the board)"

STOPS = "(stop|prevent|shut down|shut off|turn off|hose|negate|block)"
AFFECTS = "(affect|apply to|modify|double|triple|boost|pump|buff|see)"
_A_PLAYER = Some(PLAYER)
_RETURNS = Inquiry(Returns(DOER), PERMANENT)


def moved(zone: Zone) -> Pattern:
    return Pattern(Kind.MOVE, destination=zone)


def opposite(inquiry: Inquiry) -> Inquiry:
    return inquiry.but(question=Opposite(inquiry.question))


def through(source: Ref, aim: Ref, inquiry: Inquiry, helps: bool = False) -> Question | None:
    question = of(aim, inquiry)
    aimed = aim if is_player(aim) or inquiry.sort == OBJECT else expecting(aim, inquiry.sort or PERMANENT)
    return (
        Through(source, aimed, question, "for" if helps else "against") if question and not is_player(source) else None
    )


def _does_to(inquiry: Inquiry, aim: Ref, helps: bool = False) -> Inquiry | None:
    question = through(DOER, aim, inquiry, helps)
    return Inquiry(question) if question else None


def _brings_about(aim: Ref, inquiry: Inquiry) -> Inquiry | None:
    question = of(aim, inquiry)
    is_named = not is_player(aim) and question and aim in walk(question)
    return Inquiry(Through(DOER, aim if is_named else None, question, "")) if question else None


def _suffers(inquiry: Inquiry, source: Ref) -> Inquiry | None:
    question = Through(source, DOER, inquiry.question)
    return None if is_player(source) else inquiry.but(question=question)


def _entering(*states: str) -> Inquiry:
    ways = {"tapped": ENTERS.but(tags=("tapped",)), "untapped": ENTERS.but(without=("tapped",))}
    options = [whether(ways[state]) for state in states]
    return Inquiry(Several(tuple(it.question for it in options), "which")) if options[1:] else options[0]


def _setting_off(cause: Ref, what: Ref) -> Inquiry | None:
    triggering = Whether(provided(TRIGGERS.about(what), Because(cause)))
    return None if is_player(what) or is_player(cause) else Inquiry(Through(cause, what, triggering, ""))


def _sets_off(what: Ref) -> Inquiry | None:
    return _setting_off(DOER, what)


def damage(number: int | None, sort: str | None, **roles: object) -> Inquiry:
    tags = {"combat": ("combat",), "commander": ("combat",)}.get(sort or "", ())
    pattern = Pattern(Kind.DAMAGE, tags=tags, without=("combat",) * (sort == "noncombat")).but(**roles)
    if sort == "commander":
        pattern = provided(pattern, Matches(Role("source"), ANYTHING.that(Quality("commander"))))
    return whether(pattern, number)


def _deals(blow: tuple[int | None, str | None], to: Ref | None) -> Inquiry:
    dealing = damage(*blow, subject=to and expecting(to, PERMANENT), lead="source")
    return dealing.but(question=Through(DOER, to and expecting(to, PERMANENT), dealing.question))


def _is_dealt(blow: tuple[int | None, str | None], by: Ref | None) -> Inquiry | None:
    return _suffers(damage(*blow, source=by), by) if by else damage(*blow)


def influences(what: Ref, stops: bool) -> Inquiry | None:
    return (
        None
        if is_player(what)
        else Inquiry(Through(what, DOER, Influences(DOER, what, stops), "against" if stops else ""))
    )


def _resolves_before(other: Ref, way: str) -> Inquiry:
    first, second = (DOER, other) if way == "before" else (other, DOER)
    return Inquiry(First(RESOLVES.about(first), RESOLVES.about(second)))


def _joined_by_any(*options: Inquiry) -> Inquiry:
    return Inquiry(Several(tuple(it.question for it in options), "any"), PERMANENT)


def _sees(what: Ref | None, verb: str) -> Inquiry:
    cause = Because(what or DOER, {"die": DIES, "enter": ENTERS, "leave": LEAVES}[verb])
    return whether(provided(TRIGGERS, cause)).but(sort=PERMANENT)


def _tramples(to: Ref | None) -> Inquiry:
    return damage(None, "combat", subject=to or _A_PLAYER, lead="source")


def _damage_done(source: Ref | None, to: Ref | None) -> Pattern:
    return Pattern(Kind.DAMAGE, source=source, subject=to and expecting(to, PERMANENT))


def _prevented(blow: Pattern) -> Question:
    return Whether(blow.but(kind=Kind.PREVENT))


def _by_a_commander(blow: Pattern) -> Question:
    """903.10a"""
    commander = Matches(Role("source"), ANYTHING.that(Quality("commander")))
    return Whether(provided(blow.but(subject=blow.subject or _A_PLAYER, tags=("combat",)), commander))


def _bound_for(whose: Ref | None, zone: Zone) -> Pattern:
    """400.3: a card goes only to its owner's hand, library or graveyard."""
    theirs = Matches(Role("subject"), ANYTHING.that(OwnedBy(whose))) if whose else None
    return moved(zone).but(provided=theirs)


phrase("asked_zone", "(graveyard|yard|gy|grave|bin)", Zone.GRAVEYARD)
phrase("asked_zone", "(library|deck)", Zone.LIBRARY)
phrase("asked_zone", "hand", Zone.HAND)
phrase("bound_for", "[the|a|its owner's|their owner's|their owners'] {asked_zone}", moved, cost=-1)
phrase("bound_for", "{possessor} {asked_zone}", _bound_for)
phrase("bound_for", "[the|my|their|his|her] <exile|command zone>", lambda zone: moved(Zone(zone)))

phrase("inquiry", "(die|perish|bite it|bite the dust|go down)", whether(DIES))
phrase("inquiry", "(survive|live|stay alive|make it|stick around|stay around|stay put|be saved)", SURVIVES)
phrase("inquiry", f"(stay|remain) [(on|in) {BATTLEFIELD}]", SURVIVES)
phrase("inquiry", "(survive|live through|withstand|dodge) {object}", lambda source: _suffers(SURVIVES, source))
phrase(
    "inquiry", "(survive|live through) [the] (combat|combat damage|damage|fight|block|attack|hit)", SURVIVES, cost=-1
)
phrase("inquiry", "die (to|from) {object}", lambda source: _suffers(whether(DIES), source), cost=-1)
phrase("inquiry", f"(leave {BATTLEFIELD}|go away|disappear)", whether(LEAVES), cost=1)
phrase(
    "inquiry",
    f"(enter [{BATTLEFIELD}]|etb|come (in|into play|onto the battlefield)|hit {BATTLEFIELD})",
    whether(ENTERS),
)
phrase(
    "arrive",
    f"(enter [{BATTLEFIELD}]|etb|come (in|into play|back|onto the battlefield)|return [to the battlefield])",
    True,
)
phrase("inquiry", "{arrive} <tapped|untapped>", lambda _, state: _entering(state), cost=-1)
phrase("inquiry", "{arrive} <tapped|untapped> or <tapped|untapped>", lambda _, *states: _entering(*states), cost=-1)
phrase(
    "inquiry", f"(come back|return|be returned|be brought back|get returned) [(to|into|onto) {BATTLEFIELD}]", _RETURNS
)
phrase(
    "inquiry",
    "(come back|return|go back) (to {player}|(to|under) {possessor} control)",
    lambda a, b: Inquiry(Returns(DOER, a or b), PERMANENT),
)
phrase("inquiry", "(stay|remain) (dead|exiled|in exile|gone|in (the|my|their) graveyard)", opposite(_RETURNS), cost=-1)
phrase(
    "inquiry",
    "(go|go back|return|come back|move|bounce|head) [back] (to|into) {bound_for}",
    whether,
)
phrase("inquiry", "(hit|reach|touch|end up in) {bound_for}", whether)
phrase("inquiry", "(resolve|go through)", whether(RESOLVES))
phrase(
    "inquiry", "resolve <before|after> {object} [do|resolve]", lambda way, other: _resolves_before(other, way), cost=-2
)
phrase("inquiry", "resolve first", Inquiry(First(RESOLVES.about(DOER), RESOLVES)))
phrase("inquiry", "(fizzle|fizzle out|fail to resolve)", Inquiry(Fizzles(DOER), SPELL))
phrase("inquiry", "(trigger|proc|fire|fire off|go on the stack)", whether(TRIGGERS))
phrase("inquiry", "(trigger|proc|set off) {object}", _sets_off)
phrase("inquiry", "(cause {object} to trigger|make {object} trigger)", lambda a, b: _sets_off(a or b))
phrase("inquiry", "<untap|tap>", lambda verb: whether(Pattern(Kind(f"{verb}ped"))))
phrase("inquiry", "(transform|flip) [back|over]", whether(Pattern(Kind.TRANSFORM)))
phrase("inquiry", "regenerate", whether(Pattern(Kind.REGENERATE)))
phrase("inquiry", "phase back in", whether(Pattern(Kind.ACT, detail="phase in")))

phrase(
    "befallen",
    "<destroyed|sacrificed|countered|regenerated|discarded|milled>",
    lambda word: whether(Pattern(Kind(word))),
)
phrase("befallen", "(sacced|sacked|saced)", whether(Pattern(Kind.SACRIFICE)))
phrase("befallen", "killed", whether(DIES))
phrase("befallen", "exiled", whether(moved(Zone.EXILE)))
phrase("befallen", "bounced", whether(moved(Zone.HAND)))
phrase("befallen", "(transformed|flipped)", whether(Pattern(Kind.TRANSFORM)))
phrase(
    "befallen",
    "(put|returned|sent|shuffled|moved|placed) [back] (to|into|in) {bound_for}",
    whether,
)
phrase("plight", "{befallen}", cost=-1)
phrase("plight", "{befallen} (by|to) {object}", _suffers, cost=-1)
phrase("plight", "triggered", whether(TRIGGERS), cost=-1)
phrase(
    "plight",
    "triggered by {object}",
    lambda cause: _setting_off(cause, DOER),
)
phrase("plight", "(alive|safe|saved|around|spared|fine|ok|okay)", SURVIVES)
phrase("plight", "(dead|gone)", opposite(SURVIVES))
phrase("plight", "(dead|out|out of the game|eliminated|knocked out|killed)", whether(Pattern(Kind.LOSE, lead="player")))
phrase("plight", "affected by {object}", lambda source: Inquiry(Influences(source, DOER)))

phrase("fate_verb", "(kill|finish off|take out)", whether(DIES))
phrase("fate_verb", "(remove|get rid of|deal with|answer)", opposite(SURVIVES))
phrase("fate_verb", "destroy", whether(Pattern(Kind.DESTROY)))
phrase("fate_verb", "exile", whether(moved(Zone.EXILE).but(lead="subject")))
phrase("fate_verb", "bounce", whether(LEAVES.but(destination=Zone.HAND)))
phrase("fate_verb", "counter", whether(Pattern(Kind.COUNTER)))
phrase("fate_verb", "<tap|untap>", lambda verb: whether(Pattern(Kind(f"{verb}ped"))))
phrase("fate_verb", "(kill|finish off)", Inquiry(Whether(Pattern(Kind.LOSE, player=DOER)), PLAYER))
phrase("inquiry", "{fate_verb} {subject}", _does_to)
phrase(
    "inquiry", f"(bring|return) {{object}} (back|[back] to {BATTLEFIELD})", lambda aim: _does_to(_RETURNS, aim, True)
)
phrase(
    "inquiry",
    "(return|put|send|bounce) {object} [back] (to|into) {bound_for}",
    lambda aim, going: _does_to(whether(going), aim),
)
phrase(
    "inquiry",
    "(keep {object} alive|(stop|keep|prevent|save) {object} from dying)",
    lambda a, b: _does_to(SURVIVES, a or b, True),
    cost=-1,
)
phrase(
    "inquiry",
    "(make {subject}|cause {subject} to|let {subject}) {inquiry}",
    lambda a, b, c, it: _brings_about(a or b or c, it),
    cost=2,
)
phrase(
    "inquiry", "(stop|keep|prevent) {subject} from {inquiry}", lambda aim, it: _brings_about(aim, opposite(it)), cost=2
)
phrase(
    "inquiry",
    f"{STOPS} {{object}}",
    lambda it: influences(it, True),
    cost=4,
)
phrase(
    "inquiry",
    f"{AFFECTS} {{object}}",
    lambda it: influences(it, False),
    cost=1,
)

phrase("hurt", "[any|its|the|their] [<combat|noncombat|commander>] (damage|dmg)", lambda sort: (None, sort))
phrase(
    "hurt",
    "[the|all|its|the full|another] {number} [points of] [<combat|noncombat|commander>] (damage|dmg)",
    lambda *blow: blow,
)
phrase("hurt", "[the|all|the full] {number}", lambda number: (number, None), cost=2)
phrase("inquiry", "(deal|do) {hurt} [to {subject}]", _deals)
phrase("inquiry", "deal {player} {hurt}", lambda to, blow: _deals(blow, to))
phrase(
    "inquiry",
    "(hit|ping|damage|burn) {subject} [for {hurt}]",
    lambda to, blow: _deals(blow or (None, None), to),
    cost=1,
)
phrase("inquiry", "(hit|connect) for {hurt}", lambda blow: _deals(blow, None))
phrase("inquiry", "(take|receive|suffer) {hurt} [from {object}]", _is_dealt)
phrase(
    "plight",
    "(dealt {hurt}|hit for {hurt}|damaged) [by {object}]",
    lambda a, b, by: _is_dealt(a or b or (None, None), by),
)
phrase("inquiry", "(save|protect) {object}", lambda aim: _does_to(SURVIVES, aim, True))
phrase("inquiry", "(bring back|return|reanimate) {object}", lambda aim: _does_to(_RETURNS, aim, True))
phrase(
    "inquiry", "(trigger|proc) [once] for (each|every|both) [one|of them|{nominal}]", lambda _: Inquiry(EachTime(DOER))
)
phrase("inquiry", "(trigger|proc) (multiple times|more than once|separately)", Inquiry(EachTime(DOER)))
phrase("inquiry", "(connect|get through|get in|go face)", damage(None, "combat", subject=_A_PLAYER, lead="source"))
phrase("inquiry", "(trample|carry|spill) (over|through) [to {player}]", _tramples, cost=1)

_THAT = "(do|will|would) (this|that|doing (this|that|so)) [{stress}]"
phrase("polar", f"{_THAT} (trigger|proc|set off) {{object}}", lambda _, what: of(what, whether(TRIGGERS)), cost=-1)
phrase("polar", f"{_THAT} {{fate_verb}} {{subject}}", lambda _, harm, what: of(what, harm), cost=-1)
phrase("polar", f"{_THAT} save {{object}}", lambda _, what: of(what, SURVIVES), cost=-1)
phrase("polar", f"{_THAT} (make|let|cause) {{subject}} [to] {{inquiry}}", lambda _, it, asked: of(it, asked), cost=-1)
phrase("polar", "be (that|this|it) [still] (lethal|game)", Whether(Pattern(Kind.LOSE)))
phrase("harm_done", "[the|its|that|any|all|all the] [combat] damage [from {object}] [to {subject}]", _damage_done)
phrase("polar", "(be|will|do|would) {harm_done} [still] [be|get] prevented", _prevented)
phrase("polar", "(be|will|do|would) {harm_done} [still] ([be|get] dealt|go through|happen)", Whether)
phrase("polar", "(be|do) (that|this|it) [count as] commander damage", _by_a_commander(Pattern(Kind.DAMAGE)))
phrase("polar", "(be|do|will) {harm_done} (count as|be) commander damage", _by_a_commander)
phrase("inquiry", "(go off|happen)", whether(TRIGGERS), cost=1)
phrase(
    "inquiry", "(go|be dealt) to {possessor} (face|dome)", lambda who: damage(None, None, subject=who, lead="source")
)
phrase("inquiry", "hit {possessor} (face|dome)", lambda who: damage(None, None, subject=who, lead="source"))
phrase("inquiry", "{arrive} (with|from|through|off) <persist|undying>", lambda _, __: _RETURNS)
phrase("inquiry", "persist [back]", _RETURNS)
phrase(
    "asked_excess",
    "(the|any) (extra|excess|remaining|leftover|rest of the) ([{number}] damage|{number})",
    lambda a, b: (a or b,),
)
phrase(
    "polar",
    "(do|will|would) {asked_excess} [still] (trample over|trample through|carry over|go through|go|spill over) [to {player}]",
    lambda excess, to: Whether(Pattern(Kind.DAMAGE, subject=to or _A_PLAYER, tags=("combat",)), excess[0]),
)
phrase(
    "polar",
    "(be|do|will) {possessor} (library|deck) [be|get] shuffled",
    lambda who: Whether(Pattern(Kind.SHUFFLE, player=who)),
)
phrase("inquiry", "(go off|happen)", Inquiry(Whether(RESOLVES.about(DOER)), SPELL), cost=1)
phrase("inquiry", "(trigger|proc|fire|fire off)", whether(TRIGGERS).but(sort=PERMANENT))
phrase(
    "inquiry",
    "(trigger|proc|set off) {keyword_name}",
    lambda name: _sets_off(Latest(Filter("ability", (OfKeyword(name),)))),
    cost=-1,
)
phrase(
    "inquiry",
    "(trigger|proc) (landfall|constellation|etbs|etb triggers)",
    _sets_off(Latest(Filter("ability", (SetOffBy(ENTERS),)))),
)
phrase(
    "polar",
    "(do|will|would) {keyword_name} [still] (trigger|proc)",
    lambda name: Whether(provided(TRIGGERS, Because(None, keyword=name))),
)
phrase("inquiry", "(fall|come|drop) off", _joined_by_any(whether(LEAVES), whether(Pattern(Kind.UNATTACH))))
phrase("inquiry", "stick", SURVIVES)
phrase("inquiry", "trade", whether(DIES))
phrase("inquiry", "see (itself|{object}) <die|enter|leave> [the battlefield]", _sees)
