"""Players' verbs for what is done to permanents and players where they are: "pump", "steal", "ping", "drain"."""

from engine.grammar.predicates import lasting
from engine.grammar.references import IT
from engine.model.continuous import (
    THIS_TURN,
    BecomeCopy,
    Boost,
    Duration,
    Grant,
    SetColors,
    SetController,
    SetTypes,
    SwitchSize,
)
from engine.model.effects import flow
from engine.model.effects.counters import AddCounters, RemoveCounters
from engine.model.effects.life import Damage, Fight, GainLife, LoseLife
from engine.model.effects.permanents import Attach, PhaseOut, Regenerate, Tap, Transform
from engine.model.effects.stack import CopySpell
from engine.model.effects.tokens import Create
from engine.model.effects.turns import ExtraTurn
from engine.model.filters import CREATURE, HasType, Quality, permanent
from engine.model.references import ACTOR, All, Both, Pronoun, Some, is_player
from engine.model.terms import Ability, Amount, Effect, Filter, Ref
from engine.model.types import CREATURE_TYPES
from engine.scenario.descriptions import Sized, card_in
from engine.scenario.language import expecting, phrase
from engine.scenario.told_effects import Affect, GetRidOf, Imitate, Make, Ping, Something, WorkOn

LOST_TO_DAMAGE = (None, "defense", "loyalty")
"""The kinds of counter of which several may be "the last" to go."""


def giving(what: Ref, abilities: tuple[Ability, ...], duration: Duration | None) -> Effect:
    return lasting(expecting(what, permanent()), (Grant(abilities),), duration or THIS_TURN)


def pumping(what: Ref, boost: tuple[Amount, Amount], duration: Duration | None) -> Effect:
    return lasting(expecting(what, CREATURE), (Boost(*boost),), duration or THIS_TURN)


def empowering(
    what: Ref, boost: tuple[Amount, Amount], abilities: tuple[Ability, ...], duration: Duration | None
) -> Effect:
    return lasting(expecting(what, CREATURE), (Boost(*boost), Grant(abilities)), duration or THIS_TURN)


def _sounds_like_a_token(words: Filter) -> bool:
    kinds = (isinstance(it, Sized) or isinstance(it, HasType) and it.word in CREATURE_TYPES for it in words.tests)
    return Quality("token") in words.tests or any(kinds)


def made(tokens: Ref) -> Effect | None:
    is_plain = isinstance(tokens, Some) and tokens.filter.noun == "permanent" and not card_in(tokens.filter)
    return Make(tokens) if isinstance(tokens, Some) and is_plain and tokens.least == tokens.most else None


def _turning(what: Ref, into: Filter) -> Effect | None:
    """Only a card can do this, so the words need say no more than which of its effects is meant."""
    types = tuple(test.word for test in into.tests if isinstance(test, HasType))
    named = card_in(into)
    if named and "basic" in named.traits.types:
        return Affect(what, (SetTypes((named.traits.name.lower(),)),))
    if named:
        return None if named.face else lasting(what, (BecomeCopy(Pronoun(into)),), None)
    return Affect(what, (SetTypes(types),)) if types else None


def _coloring(what: Ref, color: str) -> Effect:
    return Affect(what, (SetColors((color,)),))


def control(what: Ref, who: Ref, duration: Duration | None) -> Effect:
    return lasting(expecting(what, permanent()), (SetController(who),), duration)


phrase("slang", "(tap down {objects}|tap {objects} down)", lambda one, other: Tap(one or other))
phrase("slang", "flip {object} [over]", lambda what: Transform(what), cost=-1)
phrase("slang", "(attach|move|put|stick) {objects} (on|onto) {object}", Attach, cost=2)
phrase("slang", "(have|make|let) {object} fight {object}", Fight)
phrase("slang", "(phase out {objects}|phase {objects} out)", lambda one, other: PhaseOut(one or other))
phrase(
    "slang",
    "(transform|flip) {object} into {card}",
    lambda it, card: Transform(it) if (named := card_in(card)) and named.face else None,
)
phrase(
    "slang",
    "(move|switch|shift) {object} [over] to {object}",
    lambda it, host: None if is_player(host) else Attach(it, host),
    cost=3,
)

phrase(
    "slang",
    "(steal|take control of|take over|get control of) {objects} [{duration}]",
    lambda what, until: control(what, ACTOR, until),
)
phrase("slang", "(give control of|donate|hand over) {objects} to {player} [{duration}]", control)
phrase("slang", "give {player} control of {objects} [{duration}]", lambda who, what, until: control(what, who, until))
phrase("slang", "(give|given|grant) {objects} {abilities} [{duration}]", giving)
phrase(
    "slang",
    "(give|given|grant) {abilities} to {objects} [{duration}]",
    lambda given, what, until: giving(what, given, until),
)
phrase("slang", "(give|grant|pump|buff|boost|shrink) {objects} [by|with|for] {boost} [{duration}]", pumping)
phrase(
    "slang",
    "(turn|make) {objects} [into] a {filter} [in addition to its other types] [until end of turn]",
    _turning,
    cost=1,
)
phrase(
    "slang",
    "(turn|make) {objects} [into] a copy of {object}",
    lambda it, original: lasting(it, (BecomeCopy(original),), None),
    cost=-1,
)
phrase("slang", "make {objects} {abilities} [{duration}]", giving)
phrase("slang", "(turn into|become) a {filter}", lambda into: _turning(IT, into), cost=2)
phrase("slang", "give {object} to {player}", lambda what, who: control(what, who, None), cost=1)

phrase(
    "slang",
    "(save|protect|rescue|hit|zap|burn|shoot|blast|stop) {objects}",
    Affect,
    cost=2,
)
phrase("slang", "(shrink|get back|return) {objects}", WorkOn, cost=2)
phrase("slang", "(remove|get rid of|take out|deal with|answer) {objects}", GetRidOf, cost=2)
phrase("slang", "take {object} out", GetRidOf, cost=2)
phrase("slang", "ping {objects}", Ping, cost=2)
phrase("slang", "animate {objects}", lambda what: Affect(what, (SetTypes(("creature",)),)))
phrase("slang", "(pump [up]|buff|boost) {objects}", lambda what: Affect(expecting(what, CREATURE)), cost=1)
phrase("slang", "(wipe|clear) the board", Affect(All(CREATURE.but(plural=True))))

phrase("slang", "(deal|do) {number} [damage] to {objects}", lambda amount, to: Damage(Something(), amount, to))
phrase(
    "slang",
    "(hit|ping|zap|burn|shoot|dome) {objects} for {number} [damage]",
    lambda to, amount: Damage(Something(), amount, to),
)
phrase(
    "slang",
    "(take|be dealt|get dealt|get hit for) {number} [damage]",
    lambda amount: Damage(Something(), amount, ACTOR),
)
phrase("slang", "gain {number}", GainLife, cost=1)
phrase("slang", "lose {number}", LoseLife, cost=1)
phrase(
    "slang",
    "drain {player} for {number}",
    lambda who, number: (
        flow.sequence(flow.As(who, LoseLife(number)), GainLife(number)) if not isinstance(who, All) else None
    ),
)

phrase(
    "slang",
    "(add {lots} to|place {lots} on) {objects}",
    lambda one, other, on: AddCounters(lots[0][0], lots[0][1], on) if len(lots := one or other) == 1 else None,
)
phrase("slang", "take {count} ({counter}|counter) off [of] {objects}", RemoveCounters)
phrase(
    "slang",
    "(remove|take|knock) the (last|final) ({counter}|counter) (from|off|off of) {object}",
    lambda kind, on: RemoveCounters(None, kind, on) if kind in LOST_TO_DAMAGE else None,
)
phrase(
    "slang",
    "remove {count} ({counter}|counter)",
    lambda count, kind: RemoveCounters(count, kind, expecting(IT, permanent())),
    cost=2,
)
phrase(
    "slang",
    "(remove|take) (the|its|their) {counter} (from|off|off of) {object}",
    lambda kind, on: RemoveCounters(1, kind, on),
)
phrase("slang", "remove its {counter}", lambda kind: RemoveCounters(1, kind, expecting(IT, permanent())))

phrase("slang", "(make|get|generate) {tokens}", cost=1)
phrase("slang", "(make|create|generate) {objects}", made, cost=3)
phrase("slang", "(make|create|generate|get) {count} {predefined_token}", Create, cost=1)
phrase("slang", "(make|create|get) a [token] copy of {object}", lambda it: Imitate(it), cost=1)
phrase(
    "slang",
    "get {objects}",
    lambda it: made(it) if isinstance(it, Some) and _sounds_like_a_token(it.filter) else None,
    cost=3,
)

phrase("slang", "take a extra turn", ExtraTurn())
phrase("slang", "copy {object} {how_often}", lambda it, times: CopySpell(it, times=times))
phrase("slang", "(give|given|grant) {objects} {boost} (and|,) {abilities} [{duration}]", empowering)
phrase("slang", "(make|turn) {objects} {color} [until end of turn]", _coloring, cost=1)
phrase("slang", "change ({owner} color|the color of {object}) to {color}", lambda a, b, color: _coloring(a or b, color))
phrase(
    "its_size",
    "({owner} (power|power and toughness)|the (power|power and toughness) of {objects})",
    lambda a, b: a or b,
)
phrase("slang", "double {its_size}", lambda what: Affect(expecting(what, CREATURE)), cost=1)
phrase("slang", "(switch|swap) {its_size}", lambda what: lasting(what, (SwitchSize(),), THIS_TURN), cost=1)
phrase("slang", "give {objects} (all|every) creature type", lambda what: Affect(what, (SetTypes(("creature",)),)))
phrase(
    "slang",
    "(remove|take away) [all [of]] {owner} abilities",
    lambda what: Affect(expecting(what, permanent())),
    cost=-2,
)
phrase("slang", "(have|make|let) {object} and {object} fight [each other|one another]", Fight)
phrase("slang", "(exchange|swap|trade) {object} (for|with|and) {object}", lambda *both: Affect(Both(both)), cost=2)
phrase("slang", "(put|place) a regeneration shield on {objects}", Regenerate)
phrase("slang", "(put|place) a (prevention|damage prevention) shield on {objects}", Affect)
