"""Targets: which they are, how many, and what they are changed to (115)."""

from engine.grammar.references import IT
from engine.model.effects.stack import ChangeTargets
from engine.model.references import DOER, Both, Pronoun, is_player
from engine.model.terms import Effect, Filter, Ref
from engine.scenario.descriptions import Concerning
from engine.scenario.language import expecting, phrase
from engine.scenario.modes import word_for
from engine.scenario.resolvers.aims import is_a_copy, is_a_spell
from engine.scenario.scenario import Latest
from engine.scenario.statements import Do, Play, Use, Wish
from engine.scenario.wording.actions import Told, Wishes, again, target
from engine.scenario.wording.actions.adjuncts import ridden
from engine.scenario.wording.actions.choosing import wishing
from engine.scenario.wording.actions.triggers import is_an_ability

_CHOOSE = "(choose|pick|select|declare|announce|name|designate)"
_MOST_TARGETS = 10


def _in_order(aims: tuple[tuple[int, Ref], ...]) -> Told | None:
    """All the targets up to the last that is told must be told."""
    places = sorted(aims, key=lambda aim: aim[0])
    is_whole = [place for place, _ in places] == list(range(1, len(places) + 1))
    return tuple(Wish("target", what) for _, what in places) if is_whole else None


def _all_at(_: bool, aim: Ref) -> Told:
    return (Wish("target", aim), Wish("every target", again(aim)))


def _throughout(aim: Ref) -> Told:
    """The same for each instance of the word "target" (115.3)."""
    return (*wishing("every target", aim), *wishing("target", again(aim)))


def _so_often(aim: Ref, times: object) -> Told | None:
    is_one = isinstance(times, int) and 1 < times <= _MOST_TARGETS and not isinstance(aim, Both)
    return (*target(aim), *target(again(aim)) * (times - 1)) if isinstance(times, int) and is_one else None


def _of(choices: Told | None, use: Use | None) -> Told | None:
    """The choices for a card that is named after them. For a copy they are new ones."""
    if not choices or not use:
        return choices
    if is_a_copy(use.what):
        return tuple(it.but(topic="new target") for it in choices if isinstance(it, Wish) and it.topic == "target")
    return ridden((use,), choices)


def _cast_at(aim: Ref, use: Use) -> Told | None:
    return (Play(None, use.what, target(aim)),) if is_a_spell(use.what) else None


def _itself_as(spell: Ref, aim: Ref) -> Ref:
    return again(spell) if isinstance(aim, Pronoun) and aim.reflexive and not is_player(aim) else aim


def _having_it_target(spell: Ref, aim: Ref) -> Told:
    aim = _itself_as(spell, aim)
    if is_a_copy(spell) or aim == again(spell) and is_a_spell(spell):
        return wishing("new target", aim)
    return (Wish("target", aim, spell, who=DOER),)


def _turned(what: Ref, to: Ref) -> Told | None:
    to = _itself_as(what, to)
    if is_a_copy(what) or to == again(what):
        return wishing("new target", to)
    return None if is_player(what) else (Do(DOER, ChangeTargets(what, to=to)),)


def _known_by_its_effect(ability: Ref, effect: Effect) -> Told | None:
    """In "I Stifle its trigger to draw a card", it is the trigger that draws."""
    word = word_for(effect)
    if not isinstance(ability, Latest) or not is_an_ability(ability) or not word:
        return None
    return wishing("target", ability.but(filter=ability.filter.that(Concerning(word))))


def _in_roles(aim: Ref, roles: int) -> Told:
    """ "As the artifact and the land" tells how often it is chosen. Which target it is follows from what it is."""
    return (*target(aim), *target(again(aim)) * (roles - 1))


def _so_many(number: int) -> Wishes:
    return (Wish("targets", number) if number else Wish("target", ()),)


phrase("targeted", "{objects}", lambda aim: wishing("target", aim))
phrase("targeted", "{object} {how_often}", _so_often, cost=-1)
phrase("targeted", "{object} (with|for|as) {each_target}", lambda aim, _: _throughout(aim), cost=-1)
phrase("targeted", "(nothing|no one|nobody)", wishing("target", ()))
phrase("each_target", "(both|each|every|all [{number}]) [of] [the|its] target", lambda _: True)
phrase("move", "(target|targetting|targetted|go after|point it at|aim it at) {targeted}")
phrase("manner", "(that|which) target {objects}", target, cost=-3)
phrase("move", "target {objects} [,] respectively", lambda aims: wishing("target", aims))

phrase("target_chosen", "{objects} (as|to be|for) [the|its|a|their|my] target", lambda aim: wishing("target", aim))
phrase("target_chosen", "{object} (as|to be|for) {each_target}", lambda aim, _: _throughout(aim))
phrase("target_chosen", "(no targets|zero targets|not to target anything|to target nothing)", wishing("target", ()))
phrase("move", "do not (choose|pick) (a|any) target [for (it|the first (part|ability))]", wishing("target", ()))
phrase("object", "the (spliced|fused|combined) spell", expecting(IT, Filter("spell")), cost=2)
phrase("target_chosen", "[only|just] {number} [different] target", _so_many, cost=-1)
phrase("move", f"{_CHOOSE} {{target_chosen}} [(of|for|with) {{means}}]", _of, cost=-1)
phrase("move", "make {objects} (the|a) target (of|for) {means}", lambda aim, use: _of(target(aim), use))
phrase("move", f"do not ({_CHOOSE} (a|any) target|target anything)", wishing("target", ()))
phrase("manner", "with {objects} (as|being) [the|its|a] target", target)
phrase("manner", "with (the|its) target being {objects}", target)
phrase("manner", "with {each_target} being {object}", lambda _, aim: _throughout(aim))
phrase("manner", "with {object} (as|being|for) {each_target}", lambda aim, _: _throughout(aim))
phrase(
    "manner",
    "(with no (target|targets)|without [choosing] [any|a] target|without targeting anything)",
    (Wish("target", ()),),
)
phrase("manner", "with [only|just] {number} [different] target", _so_many, cost=-3)
phrase("told", "(the|its) target be {objects}", target)
phrase("told", "{objects} be (the|a) target of {means}", _cast_at, cost=-6)
phrase("told", "{objects} be chosen as (the|its|a) target [(of|for) {means}]", lambda aim, use: _of(target(aim), use))
phrase(
    "move",
    "have {object} target {objects}",
    _having_it_target,
)
phrase("trigger_aimed", "(its|the) [etb] (trigger|triggered ability|ability) target {objects}", target)
phrase("trigger_aimed", "the copy target {objects}", lambda aim: (Wish("new target", aim),))
phrase("adjunct", "with {trigger_aimed}", cost=-6)
phrase("adjunct", "whose (trigger|triggered ability|ability) target {objects}", target)
phrase(
    "told",
    "(every|each|all [the|of the]) (ping|trigger) (go|be aimed|be pointed) (at|to) {object}",
    lambda aim: (Wish("every target", aim),),
)
phrase(
    "told",
    "{means} (target|go at|go to|be aimed at|be pointed at) {objects}",
    lambda use, aim: (use.but(who=None, wishes=(Wish("target", aim),)),),
    cost=2,
)
phrase("every_copy", "(everything|it all|them all|all [the|of the] (copies|triggers)|every (copy|trigger))", True)
phrase("move", "(point|aim|send) {every_copy} (at|to) {object}", _all_at)
phrase("manner", "[with] {every_copy} (at|on|targeting|aimed at|pointed at|going at|going to) {object}", _all_at)
phrase("nth_target", "{object} (as|for) (the|its) {ordinal} target", lambda what, place: ((place, what),))
phrase("nth_target", "{nth_target} (,|and|, and) {nth_target}", lambda some, more: some + more)
phrase(
    "nth_target",
    "{nth_target} (,|and|, and) {object} (as|for) the {ordinal}",
    lambda some, what, place: (*some, (place, what)),
)
phrase("manner", "with {nth_target}", _in_order)
phrase("move", "(choose|pick) {nth_target}", _in_order)
phrase("move", "target and {move}", lambda move: move if all(isinstance(it, Do) for it in move) else None, cost=1)
phrase(
    "move",
    "((keep|leave) (the|its) [same|original|old] (target|targets) [the same|alone|unchanged]"
    "|do not (change (the|its)|choose [a|any] new) (target|targets))",
    wishing("same target", True),
    cost=-4,
)
phrase(
    "manner",
    "without (changing [the|its|any]|choosing [a|any] new) (target|targets)",
    (Wish("same target", True),),
)
phrase("manner", "[with] {object} <fighting|biting> {object}", lambda one, _, other: (*target(one), *target(other)))
phrase("manner", "[back] (to|onto|at) {object}", lambda aim: (Wish("redirect", aim),), cost=2)

phrase("move", f"{_CHOOSE} {{objects}} as (the|its|a) new target", lambda aim: wishing("new target", aim), cost=-2)
phrase("move", f"{_CHOOSE} {{object}} as (the|a) new target (of|for) {{object}}", lambda to, it: _turned(it, to))
phrase("move", "(point|aim|send) the copy [back] (at|to) {objects}", lambda aim: wishing("new target", aim), cost=-2)
phrase("move", "(make|let) the copy (target|hit) {objects}", lambda aim: wishing("new target", aim), cost=-3)
phrase("move", "(make|cause|force) {object} [to] target {object} [instead]", _turned)
phrase("move", "(redirect|retarget|divert) {object} [back] (to|at|onto) {object} [instead]", _turned, cost=2)
phrase("move", "(change|switch) {owner} target [back] to [be] {object} [instead]", _turned, cost=1)
phrase("move", "(change|switch) the target (of|on|for) {object} to [be] {object} [instead]", _turned)
phrase("move", "(change|switch) the target to [be] {object} [instead]", lambda to: _turned(IT, to), cost=1)
phrase("move", f"{_CHOOSE} {{object}} to fight {{object}}", lambda one, other: (*target(one), *target(other)))
phrase("move", "target {objects} for (the|its) {ordinal} [target]", lambda aim, at: _in_order(((at, aim),)))
phrase(
    "move",
    "(keep|leave) the [same|original] target (of|for|on) (the|my|their) copy [the same|alone|unchanged]",
    wishing("same target", True),
)
phrase("targeted", "{object} (to|that|which|that would) {effect_told}", _known_by_its_effect, cost=-3)
phrase("role", "(as|for) [both] the {nominal} [(i|they|he|she) [do not] control]", lambda _: 1)
phrase("role", "{role} and [as] the {nominal}", lambda roles, _: roles + 1)
phrase("cast_in_role", "{object} {role}", _in_roles)
phrase("cast_in_role", "{cast_in_role} (,|and|, and) {object} {role}", lambda some, *more: some + _in_roles(*more))
phrase("targeted", "{cast_in_role}", cost=-2)
phrase("manner", "with {number} targets [,|:] {objects}", lambda number, aims: (*_so_many(number), *target(aims)))
