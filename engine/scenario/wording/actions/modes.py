"""Modes, by their place, their verb or their very words."""

from engine.model.effects.life import Damage
from engine.model.effects.modes import Menu
from engine.model.events import Kind, Pattern
from engine.model.filters import HasType
from engine.model.node import walk
from engine.model.references import DOER, All, Both, Some, Target, is_player
from engine.model.replacements import Prevent
from engine.model.terms import Effect, Filter, Ref
from engine.scenario.descriptions import Does
from engine.scenario.language import phrase
from engine.scenario.resolvers.aims import text_in
from engine.scenario.statements import EVERY_MODE, Do, Expected, Use, Wish
from engine.scenario.told_effects import Something
from engine.scenario.wording.actions import Told, again
from engine.scenario.wording.actions.adjuncts import ridden, wishes_in
from engine.scenario.wording.actions.casting import playing
from engine.scenario.wording.actions.choosing import QUOTED, wishing

_MOST_MODES = 7


def _modes(places: tuple[object, ...]) -> Told | None:
    if any(isinstance(place, int) and not 0 < abs(place) <= _MOST_MODES for place in places):
        return None
    return tuple(wish for place in places for wish in wishing("mode", place)) or None


def _as_a_mode(move: Told) -> Told | None:
    """ "To destroy an artifact" only tells the mode, where "to destroy my Sol Ring" tells its target too."""
    effects = [it.effect for it in move if isinstance(it, Do)]
    if len(effects) < len(move):
        return None
    return tuple(Wish("mode" if _is_of_anything(it) else "effect", it) for it in effects)


def _is_of_anything(effect: Effect) -> bool:
    what = getattr(effect, "what", None)
    return isinstance(what, Some) and all(isinstance(test, HasType) for test in what.filter.tests)


def _kind(things: Ref) -> str | None:
    match things:
        case All(filter=Filter(tests=(HasType(word=word),))):
            return word
    return None


def _so_often(modes: tuple[object, ...], times: object) -> tuple[object, ...] | None:
    return modes * times if len(modes) == 1 and isinstance(times, int) and 0 < times <= _MOST_MODES else None


def _escalated(times: object) -> Told | None:
    return wishing("modes", times + 1) if isinstance(times, int) else None


def _with_modes(card: Ref, modes: Told | None, which: str | int | None = None) -> Use | None:
    return Use(DOER, card, wishes_in(modes), which) if modes and not is_player(card) else None


def _for_both(aim: Ref) -> Told:
    """Both of the modes that are chosen, which need not be all that there are."""
    return (*wishing("modes", 2), *wishing("every target", aim), *wishing("target", again(aim)))


def _aimed(aim: Ref, modes: Told) -> Told | None:
    """The target follows its mode, which keeps the two together."""
    if any(isinstance(mode, Wish) and mode.value == EVERY_MODE for mode in modes):
        return (*modes, *wishing("target", aim), *wishing("every target", again(aim)))
    if isinstance(aim, Both) and len(modes) > 1:
        return None
    return tuple(
        it for at, mode in enumerate(modes) for it in (mode, *wishing("mode target", again(aim) if at else aim))
    )


def _to_prevent(play: Told, saved: Ref | None) -> Told | None:
    use = play[-1]
    nodes = list(walk(text_in(use.what))) if isinstance(use, Use) else []
    if not any(isinstance(it, Prevent) for it in nodes):
        return None
    is_aimed, is_modal = (any(isinstance(it, sort) for it in nodes) for sort in (Target, Menu))
    if saved and not is_aimed:
        return None
    told = ridden(play, (*[Wish("mode", "prevent")] * is_modal, *([Wish("target", saved)] if saved else [])))
    return told and (*told, Expected(Pattern(Kind.PREVENT)))


phrase("mode_place", "{ordinal}")
phrase("mode_place", "(last|final)", -1)
phrase("mode_places", "{mode_place}", lambda place: (place,))
phrase("mode_places", "{mode_places} (,|and|, and) [the] {mode_place}", lambda places, place: (*places, place))
phrase(
    "mode_verb",
    "<damage|draw|discard|counter|life|lifegain|drain|bounce|flicker|blink|pump|edict|fight|mill|scry|tutor|loot|mana>",
)
phrase("mode_word", "{mode_verb}")
phrase(
    "mode_word", "<nontoken|token|graveyard|destroy|counterspell|exile|tap|untap|shrink|burn|sacrifice|reanimate|copy>"
)
phrase("mode_word", "(prevention|damage prevention)", "prevent")
phrase("mode_word", "life gain", "lifegain")
phrase("mode_word", "card draw", "draw")
phrase("mode_word", "{type}")
phrase("mode_word", "{objects}", _kind, cost=1)
phrase("mode_word", "{keyword_name}")
phrase("mode_word", "(the|a) +1/+1 counter", "counter", cost=1)
phrase("mode_word", "a counter", "counter", cost=1)
phrase("mode_words", "{mode_word}", lambda word: (word,))
phrase("mode_words", "{mode_word} {how_often}", lambda word, times: _so_often((word,), times))
phrase("mode_words", "{mode_words} (,|and|, and|+|/|plus) {mode_words}", lambda some, more: some + more)
phrase("quoted_modes", '" {effect_told} [.] "', lambda effect: wishing("mode", effect))
phrase("quoted_modes", '" {mode_word} "', lambda word: wishing("mode", word))
phrase("quoted_modes", '" {sentence} [.] "', lambda effect: wishing("mode", Does("mode", (effect,))), cost=4)
phrase("quoted_modes", '" deal {number} damage [.] "', lambda it: wishing("mode", Damage(Something(), it, Something())))
phrase("quoted_modes", "{quoted_modes} (,|and|, and) {quoted_modes}", lambda some, more: some + more)

phrase("modes_told", "(the|its) {mode_places} (mode|option)", _modes)
phrase(
    "modes_told", "mode {number} [and {number}]", lambda *places: _modes(tuple(it for it in places if it is not None))
)
phrase(
    "modes_told",
    "(the|its) <first|last> {number} modes",
    lambda end, count: _modes(tuple(at if end == "first" else -at for at in range(1, min(count, _MOST_MODES + 1) + 1))),
)
phrase(
    "modes_told",
    "((both|all [the|three|four]) [of its] (modes|options)|(every|each) (mode|option))",
    _modes((EVERY_MODE,)),
)
phrase(
    "modes_told", f"(the|its) {QUOTED} {{effect_told}} {QUOTED} (mode|option)", lambda effect: wishing("mode", effect)
)
phrase("modes_told", "[the|its] {mode_words} (mode|option)", _modes)
phrase("modes_told", "{modes_told} {how_often}", _so_often, cost=-1)
phrase("modes_told", "{modes_told} all {number} times", _so_often, cost=-1)
phrase("modes_told", "{modes_told} (,|and|, and) {modes_told}", lambda some, more: some + more, cost=1)
phrase("modes_told", "([the modes|the mode] {quoted_modes}|the {quoted_modes} modes)", lambda one, other: one or other)

phrase("move", "(choose|pick|use|select|go with|name) [only|just] {modes_told}", cost=-1)
phrase("option_taken", "(choose|pick|select|go with|go for|opt for) [only|just] {mode_words}", _modes)
phrase("option_taken", "(choose|pick|take|go with|go for|opt for) the {mode_verb}", lambda verb: _modes((verb,)))
phrase("move", "{option_taken}", cost=-1)
phrase("move", "{option_taken} on {objects}", lambda modes, aim: (*modes, *wishing("target", aim)))
phrase("manner", "(with|on|in|for|using) [only|just] {modes_told} [chosen|only]", cost=-1)
phrase("manner", "{mode_word} (+|/) {mode_words}", lambda word, more: _modes((word, *more)))
phrase("manner", "for {mode_words}", _modes, cost=1)
phrase("mode_deed", "{move}", _as_a_mode)
phrase(
    "mode_deed",
    "[deal] {number} [damage] (to|on|at) {objects}",
    lambda amount, to: wishing("effect", Damage(Something(), amount, to)),
    cost=2,
)
phrase("mode_deed", "deal {number} damage", lambda amount: wishing("mode", Damage(Something(), amount, Something())))
phrase("mode_deeds", "{mode_deed}")
phrase("mode_deeds", "{mode_deeds} (,|and|, and|+) {mode_deed}", lambda some, more: some + more)
phrase("manner", "[with] [the] modes (:|be|being) {mode_deeds}")
phrase("told", "[the|my|their] modes (:|be) {mode_deeds}", cost=1)
phrase("mode_aim", "{objects} (with|for) {modes_told}", _aimed)
phrase("mode_aim", "{object} (with|for) both [of] [the|its] modes", _for_both, cost=-2)
phrase("mode_aim", "{object} (with|for) both", lambda aim: _for_both(aim)[1:])
phrase("mode_aim", "{mode_aim} (,|and|, and) {mode_aim}", lambda some, more: some + more)
phrase("move", "(target|hit) {mode_aim}", cost=-2)
phrase("moded_aim", "{modes_told} (targeting|on) {objects}", lambda modes, aim: _aimed(aim, modes))
phrase(
    "moded_aims", "{moded_aim} (,|and|, and) ({moded_aim}|{modes_told})", lambda one, *more: one + (more[0] or more[1])
)
phrase("move", "(choose|pick|use|select) {moded_aims}", cost=-2)
phrase("ability_of", "{owner} {mode_places} mode", lambda it, places: _with_modes(it, _modes(places)))
phrase("ability_of", "{owner} {mode_word} mode", lambda it, word: _with_modes(it, _modes((word,))))
phrase("ability_of", "{modes_told} (of|on) {means}", lambda modes, use: _with_modes(use.what, modes, use.which))
phrase("told", "[the|my|their] (other|second|first|one) mode be [to] {move}", _as_a_mode)
phrase("move", "(choose|pick|use|select) [only|just] the (mode|option) (to|that|which) {mode_deeds}")
phrase("move", "choose {modes_told} (of|for) {means}", lambda modes, use: ridden((use,), modes))
phrase("modes_told", "{number} [different] (mode|of its modes|of the modes)", lambda number: wishing("modes", number))
phrase("casting", "{modes_told} of {object}", lambda modes, it: playing(it, *wishes_in(modes)))
phrase("casting", "{owner} {mode_places} mode", lambda it, at: (modes := _modes(at)) and playing(it, *wishes_in(modes)))
phrase("move", "pay for {modes_told}", cost=-3)
phrase("manner", "with (all|both) [of] [its|the] spree costs [paid]", _modes((EVERY_MODE,)))
phrase("move", "escalate it {how_often}", _escalated)
phrase("manner", "escalated {how_often}", _escalated)
phrase(
    "move",
    "escalate it {how_often} by {paying_move}",
    lambda times, move: (modes := _escalated(times)) and modes + move,
)
phrase("move", "{move} to escalate [it]", lambda move: move if all(isinstance(it, Do) for it in move) else None)
phrase("modes_told", "(no modes|none of (the|its) modes)", wishing("modes", 0))
phrase("move", "{move} [,] [in order] to prevent (the|that|its) damage [to {object}]", _to_prevent)
