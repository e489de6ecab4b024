"""Asking whether damage is dealt, taken or prevented."""

from engine.grammar.happenings import provided
from engine.grammar.references import THEY
from engine.model.conditions import Matches
from engine.model.events import DIES, Kind, Pattern
from engine.model.filters import ANYTHING, CREATURE, PLAYER, ControlledBy, HasKeyword, Quality
from engine.model.node import substitute
from engine.model.references import DOER, Pronoun, Role, Some, is_player
from engine.model.rules import Rule
from engine.model.terms import Ref
from engine.scenario.comparisons import Altered, InFull, OfASort, Penetrates, UnderRule
from engine.scenario.language import expecting, phrase
from engine.scenario.qualifiers import EXTRA, NONE, Quota
from engine.scenario.questions import Because, HowOften, Loosely, Several, Through, Whether
from engine.scenario.scenario import Question
from engine.scenario.wording.questions.events import suffers
from engine.scenario.wording.questions.inquiries import DOES, PERMANENT, Inquiry, of, whether

_A_PLAYER = Some(PLAYER)
_FIRST_HIT = Pattern(Kind.DAMAGE, provided=UnderRule((Rule.FIRST_STRIKE_STEP,)))
_A_FIGHT = Pattern(Kind.DAMAGE, provided=UnderRule((Rule.FIGHT,)))
_SECOND_HIT = Pattern(
    Kind.DAMAGE, Some(ANYTHING.that(HasKeyword("double strike"))), provided=UnderRule((Rule.COMBAT_DAMAGE,))
)


def damage(number: Quota | None, sort: str | None, **roles: object) -> Inquiry:
    tags = {"combat": ("combat",), "commander": ("combat",)}.get(sort or "", ())
    pattern = Pattern(Kind.DAMAGE, tags=tags, without=("combat",) * (sort == "noncombat")).but(**roles)
    if sort == "loose" and pattern.lead == "subject":
        pattern = provided(pattern, Loosely())
    if sort == "commander":
        pattern = provided(pattern, Matches(Role("source"), ANYTHING.that(Quality("commander"))))
    return whether(pattern, number)


def _deals(blow: tuple[Quota | None, str | None], to: Ref | None) -> Inquiry:
    dealing = damage(*blow, subject=to and expecting(to, PERMANENT), lead="source")
    return dealing.but(question=Through(DOER, to and expecting(to, PERMANENT), dealing.question))


def _is_dealt(blow: tuple[Quota | None, str | None], by: Ref | None) -> Inquiry | None:
    return suffers(damage(*blow, source=by), by) if by else damage(*blow)


def _tramples(to: Ref | None) -> Inquiry:
    return damage(None, "combat", subject=to or _A_PLAYER, lead="source")


def _damage_done(source: Ref | None, to: Ref | None) -> Pattern:
    return Pattern(Kind.DAMAGE, source=source, subject=to and expecting(to, PERMANENT))


def _prevented(blow: Pattern) -> Question:
    return InFull(blow, "prevented", strict=False)


def _by_a_commander(blow: Pattern) -> Question:
    """903.10a"""
    commander = Matches(Role("source"), ANYTHING.that(Quality("commander")))
    counting = provided(blow.but(subject=blow.subject or _A_PLAYER, tags=("combat",)), commander)
    return OfASort(blow, counting) if blow.provided else Whether(counting)


def _spills(excess: tuple[int | None], to: Ref | None) -> Question:
    return Whether(Pattern(Kind.DAMAGE, subject=to or _A_PLAYER, tags=("combat",)), excess[0])


def _damage_from(source: Ref, to: Ref | None, cause: Ref | None) -> Pattern:
    return provided(_damage_done(source, to), Because(cause)) if cause else _damage_done(source, to)


def _all_of_a_sort(blow: Pattern, sort: str) -> Question:
    return OfASort(blow, blow.but(tags=("combat",)) if sort == "combat" else blow.but(without=("combat",)))


def _hits(who: Ref) -> Inquiry:
    """A player is hit by a loss of life too."""
    blow = Whether(Pattern(Kind.DAMAGE, source=DOER, subject=who, lead="source"))
    loss = Whether(Pattern(Kind.LOSE_LIFE, player=who, provided=Because(DOER)))
    return Inquiry(Through(DOER, who, Several((blow, loss), "any")))


def _by_a_player(blow: tuple[Quota | None, str | None], to: Ref | None) -> Inquiry:
    """A player deals what that player's sources do."""
    theirs = Some(ANYTHING.that(ControlledBy(DOER)))
    return Inquiry(substitute(damage(*blow, subject=to, lead="source").question, DOER, theirs), PLAYER)


def _killed_by(blow: Pattern, what: Ref) -> Question | None:
    """That it dies does not show that the first of two strikes killed it."""
    victim = expecting(what, CREATURE)
    both = Several((Whether(blow.but(subject=victim)), Whether(DIES.about(victim))), "all")
    return both if blow == _SECOND_HIT and not is_player(what) else None


def _prevents_any(to: Ref | None) -> Inquiry:
    return Inquiry(Altered(_damage_done(None, to), "down", DOER))


def _prevents(blow: Pattern) -> Inquiry:
    return Inquiry(Several((Altered(blow, "down", DOER), _prevented(blow)), "all"))


def _fights(foe: Ref | None) -> Inquiry | None:
    """701.14a: a fight is known by its damage, whichever of the two deals it."""
    blows = (_A_FIGHT.but(source=one, subject=other) for one, other in ((DOER, foe), (foe, DOER)))
    return None if foe and is_player(foe) else Inquiry(Several(tuple(map(Whether, blows)), "any"), CREATURE)


phrase("hurt", "[any|its|the|their] [<combat|noncombat|commander>] (damage|dmg)", lambda sort: (None, sort))
phrase(
    "hurt",
    "[the|all|its|the full|another] {number} [points of] [<combat|noncombat|commander>] (damage|dmg)",
    lambda *blow: blow,
)
phrase("hurt", "[the|all|the full] {number}", lambda number: (number, "loose"), cost=2)
phrase("inquiry", "(deal|do) {hurt} [to {subject}]", _deals)
phrase("inquiry", "deal {recipient} {hurt}", lambda to, blow: _deals(blow, to))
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
phrase("inquiry", "(connect|get in|go face)", damage(None, "combat", subject=_A_PLAYER, lead="source"))
phrase("inquiry", "(trample|carry|spill) (over|through) [to {recipient}]", _tramples, cost=1)
phrase(
    "harm_done",
    "[the|its|that|any] [<combat>] damage [from {object}] [to {subject}]",
    lambda combat, source, to: _damage_done(source, to).but(tags=("combat",) * bool(combat)),
)
phrase(
    "polar",
    "(be|will) [any] [<combat|noncombat>] damage [{stress}] [be] dealt to {subject} [by {object}]",
    lambda sort, _, to, by: (it := _is_dealt((None, sort), by)) and of(to, it),
    cost=1,
)
phrase("polar", "(be|will|do|would) {harm_done} [still] [be|get] (prevented|stopped|negated)", _prevented)
phrase("polar", "(be|will|do|would) {harm_done} [still] ([be|get] dealt|happen)", Whether)
phrase(
    "polar",
    "(be|will|do|would) {harm_done} [still] (go|get) through",
    lambda it: Whether(it) if it.subject else Penetrates(it),
)
phrase(
    "polar",
    "(be|do|will|would) (that|this|it) [count as] commander damage [(to|against|on) {recipient}]",
    lambda who: _by_a_commander(Pattern(Kind.DAMAGE, subject=who)),
)
phrase(
    "polar",
    "(be|will|do|would) {harm_done} [still] ([be|get] (dealt|redirected)|go) to {subject}",
    lambda blow, to: None if blow.subject else Whether(blow.but(subject=expecting(to, PERMANENT))),
)
phrase("polar", "(be|do|will) {harm_done} (count as|be) commander damage", _by_a_commander)
phrase(
    "inquiry", "(go|be dealt) to {possessor} (face|dome)", lambda who: damage(None, None, subject=who, lead="source")
)
phrase("inquiry", "hit {possessor} (face|dome)", lambda who: damage(None, None, subject=who, lead="source"))
phrase(
    "asked_excess",
    "(the|any) (extra|excess|remaining|leftover|rest of the) ([{number}] damage|{number})",
    lambda a, b: (a or b,),
)
phrase(
    "polar",
    "(do|will|would) {asked_excess} [still] (trample|carry|go|spill) [over|through] [to {recipient}]",
    _spills,
)
phrase("inquiry", "take anything", damage(None, None))
phrase("hurt", "[any|{number}] trample damage", lambda number: (number, "combat"))
phrase("inquiry", "(take|receive) {hurt} (back|in return)", lambda blow: _is_dealt(blow, None))
phrase("inquiry", "(hit back|strike back|deal [its|any|the] damage back|hit)", _deals((None, None), None), cost=3)
phrase("inquiry", "hit", Inquiry(Penetrates(Pattern(Kind.DAMAGE, DOER)), CREATURE), cost=3)
phrase("asked_excess", "the (rest|excess|extra|remainder)", (None,))
phrase("asked_excess", "(any|some|{number}) [of the] [trample] damage", lambda number: (number,), cost=2)
phrase("polar", "(do|will|would) {asked_excess} [still] get (through|in) [to {recipient}]", _spills, cost=-1)
phrase("polar", "(do|will|would) {asked_excess} [still] hit {recipient}", _spills)
phrase("harm_done", "the {card} damage", lambda card: _damage_done(Pronoun(card), None))
phrase("harm_done", "{owner} damage [to {subject}]", _damage_done, cost=2)
phrase("harm_done", "the damage [that] {object} [would|will] deal [to {subject}] [{cause}]", _damage_from)
phrase("harm_done", "the damage [that be] (dealt|done) [by {object}] [to {subject}]", _damage_done)
phrase("harm_asked", "{harm_done}")
phrase("harm_asked", "(that|this|it)", Pattern(Kind.DAMAGE), cost=1)
phrase(
    "polar",
    f"(be {{harm_asked}} [considered]|{DOES} {{harm_asked}} (count as|be)) <combat|noncombat> damage",
    lambda a, b, sort: _all_of_a_sort(a or b, sort),
)
phrase(
    "polar",
    f"(be {{harm_asked}} [considered]|{DOES} {{harm_asked}} (count as|be)) (life loss|loss of life|losing life)",
    lambda a, b: Whether(Pattern(Kind.LOSE_LIFE, within=Kind.DAMAGE, player=(a or b).subject)),
    cost=-1,
)
phrase(
    "polar", f"(be (that|this|it) [considered]|{DOES} (that|this|it) count as) damage", Whether(Pattern(Kind.DAMAGE))
)
phrase(
    "inquiry",
    "(hurt|harm) {subject} [for {hurt}]",
    lambda to, blow: _deals(blow or (None, None), to) if not is_player(to) else None,
)
phrase("hurt", "[any|the] (extra|additional|more|bonus) [<combat|noncombat>] damage", lambda sort: (EXTRA, sort))
phrase("inquiry", "hurt {recipient}", lambda who: _deals((None, None), who))
phrase("hurt", "(no|zero|0) [<combat|noncombat|commander>] damage", lambda sort: (NONE, sort), cost=-1)
phrase("hurt", "(nothing|zero|0)", (NONE, None), cost=1)
phrase(
    "claim", "[so] no damage [[will] (be|get) dealt|happen|go through|get through]", Whether(Pattern(Kind.DAMAGE), NONE)
)
phrase("inquiry", "(send|reflect|redirect|shoot) {hurt} [back] (to|at) {subject}", _deals)
phrase("inquiry", "hit {player}", _hits)
phrase("polar", "(do|will|would) (the|my|their) attack [still] ((go|get) through|connect)", _spills((None,), None))
phrase("hurt", "{quota} [<combat|noncombat|commander>] damage", lambda *blow: blow)
phrase("hurt", "a [point of] damage", (1, None))
phrase("inquiry", "(deal|do) {hurt} [to {subject}]", _by_a_player, cost=3)
phrase("inquiry", "(ping|shoot) (something|anything|someone|any target)", _by_a_player((None, "noncombat"), None))
phrase("inquiry", "(ping|shoot) (something|anything|someone|any target)", _deals((None, "noncombat"), None))
phrase("inquiry", "(deal|do) {hurt} to anything", lambda blow: _deals(blow, None))
phrase("inquiry", "(deal|do) {hurt} to (anyone|anybody)", lambda blow: _deals(blow, _A_PLAYER))
phrase(
    "inquiry",
    "(deal or take|take or deal) {hurt}",
    lambda blow: Inquiry(Several((damage(*blow, lead="source").question, damage(*blow).question), "any"), PERMANENT),
)
phrase("inquiry", "get (a|the|my|any) ping", _by_a_player((None, "noncombat"), None))
phrase(
    "how_much",
    "how many ping (do|will|would) {player} get",
    lambda who: HowOften(
        Pattern(Kind.DAMAGE, source=Some(ANYTHING.that(ControlledBy(who))), without=("combat",)), True
    ),
)
phrase("strike", "the (first|1st) (hit|strike|strike damage|strike hit)", _FIRST_HIT)
phrase("strike", "the (second|2nd) (hit|strike) [(from|of) [the] double strike]", _SECOND_HIT)
phrase("harm_done", "{strike}", cost=-1)
phrase(
    "polar",
    "(do|will|would) {strike} [still] (go to {possessor} face|(go to|hit|carry over to) {recipient}|go face)",
    lambda blow, a, b: Whether(blow.but(subject=a or b or _A_PLAYER)),
    cost=-2,
)
phrase("polar", "(do|will|would) {strike} [still] (kill|finish off) {object}", _killed_by, cost=-2)
phrase(
    "plight",
    "safe from [the|any|all] damage",
    damage(NONE, None).but(sort=PLAYER),
    cost=-2,
)
phrase(
    "polar", "(be|will|do|would) (any|some) [of the] damage [be|get] prevented", Whether(Pattern(Kind.PREVENT)), cost=-2
)
phrase("whole_harm", "all [of] {harm_done}")
phrase("whole_harm", "(the|its) (full|whole|entire) (damage|amount)", Pattern(Kind.DAMAGE))
phrase(
    "polar",
    "(be|will|do|would) {whole_harm} [still] [be|get] (prevented|stopped|negated)",
    lambda it: InFull(it, "prevented"),
)
phrase(
    "polar", "(be|will|do|would) {whole_harm} [still] ([be|get] dealt|(go|get) through)", lambda it: InFull(it, "dealt")
)
phrase(
    "inquiry",
    "take {whole_harm}",
    lambda it: None if it.subject else Inquiry(InFull(it.but(subject=DOER), "dealt"), None),
)
phrase("inquiry", "(get|be) hit", damage(None, None).but(sort=PLAYER))
phrase("inquiry", "hit {recipient}", lambda who: _by_a_player((None, None), who), cost=2)
phrase("polar", "(do|will|would) {harm_done} [still] get in", Penetrates)
phrase(
    "polar",
    "be (the damage|that|this|it) lethal (to|for|on) {recipient}",
    lambda who: Whether(Pattern(Kind.LOSE, player=who)),
)
phrase("inquiry", "fight [{object}]", _fights, cost=1)
phrase("polar", "(do|will|would) the fight [{stress}] happen", lambda _: Whether(_A_FIGHT))
phrase(
    "polar",
    "be {harm_done} [{stress}] enough to {upshot}",
    lambda blow, _, upshot: Several((Whether(blow), upshot), "all"),
)
phrase("inquiry", "prevent {harm_done}", _prevents, cost=2)
phrase("inquiry", "prevent (any|some) [of the] damage [to {subject}]", _prevents_any, cost=-1)
phrase("inquiry", "(deal|do) {hurt} to them", lambda blow: _deals(blow, THEY))
phrase("how_much", "how much damage (do|will|would) {object} deal to them", lambda it: HowOften(_damage_done(it, THEY)))
phrase("inquiry", "avoid (the|that|any|all) damage", damage(NONE, None))
