"""Sentences whose subject is a thing: "it dies", "my Bears get bolted", "Sun Titan brings back Pacifism".

A `deed_told` is such a verb with no subject yet. Its statements have `DOER` in the thing's place.
"""

from engine.grammar.happenings import by_player
from engine.grammar.references import IT
from engine.grammar.tokens import Token
from engine.model.effects.counters import AddCounters
from engine.model.effects.flow import About
from engine.model.effects.life import Damage
from engine.model.effects.permanents import Tap, Transform, Untap
from engine.model.events import DIES, ENTERS, LEAVES, Kind, Pattern
from engine.model.filters import PLAYER, permanent
from engine.model.node import substitute
from engine.model.references import DOER, All, is_player
from engine.model.terms import Amount, Effect, Ref
from engine.scenario.descriptions import Wearing
from engine.scenario.language import expecting, phrase
from engine.scenario.statements import (
    After,
    Attack,
    Block,
    Do,
    Expected,
    Happens,
    InResponse,
    Is,
    Timing,
    Use,
    Wish,
)
from engine.scenario.told_effects import Something
from engine.scenario.wording.actions import Told, again
from engine.scenario.wording.actions.adjuncts import ridden
from engine.scenario.wording.actions.effects import plain
from engine.scenario.wording.actions.means import by_means_of
from engine.scenario.wording.joining import AND

GET = "(be|get|have been|have just been|just get)"


def about(what: Ref, deeds: Told) -> Told | None:
    """The subject goes in the place of `DOER`. After its first statement, it is something that has come up."""
    if is_player(what) or all(isinstance(statement, Is) for statement in deeds):
        return None
    told = []
    for statement in deeds:
        is_of_a_permanent = isinstance(statement, Attack | Block) or getattr(statement, "pattern", ENTERS).origin
        if isinstance(statement, Do) and statement.source == DOER:
            statement = statement.but(effect=substitute(statement.effect, DOER, again(what)))
        filled = substitute(statement, DOER, expecting(what, permanent()) if is_of_a_permanent else what)
        told.append(filled)
        what = again(what) if filled != statement else what
    return tuple(told)


def _happens(pattern: Pattern) -> Told | None:
    is_an_action = pattern.kind in (Kind.ATTACK, Kind.BLOCK, Kind.CAST, Kind.PLAY)
    return None if is_an_action else (Happens(pattern),)


def _befalls(happening: Pattern) -> Told | None:
    return None if happening.lead == "player" else _happens(happening.about(DOER))


def by_nobody(told: Told | None) -> Told | None:
    return told and tuple(it.but(who=None) if isinstance(it, Use | Do | Wish) else it for it in told)


def suffered(deeds: Told, means: Use) -> Told | None:
    return by_nobody(by_means_of(deeds, means))


def _own_doing(move: Told) -> Told | None:
    """The thing does what a player would do with it."""
    if any(isinstance(it, Use | Timing) for it in move):
        return None
    unowned = tuple(it.but(who=None) if isinstance(it, Do | Wish) else it for it in move)
    return by_means_of(unowned, Use(None, DOER))


def _own_deed(deed: Effect) -> Told | None:
    effect = plain(About(DOER, deed))
    return (Do(None, effect),) if effect else None


def kill(victim: Ref) -> Told:
    return (
        Happens(
            by_player(Kind.LOSE, player=victim) if is_player(victim) else DIES.about(expecting(victim, permanent()))
        ),
    )


def _causing(what: Ref, deed: Told) -> Told | None:
    told = about(what, deed)
    return told if told and all(isinstance(it, Do | Happens) for it in told) else None


def _arriving_with(deed: Told, count: Amount, kind: str) -> Told | None:
    arrives = deed[-1] == Happens(ENTERS.about(DOER))
    return (*deed, Do(None, AddCounters(count, kind, DOER), DOER)) if arrives else None


def _foreseen(deed: Told) -> Told | None:
    match deed:
        case (Happens(pattern=pattern),):
            return (Expected(pattern),)
        case (After(what=what),):
            return (InResponse(what),)
    return None


def _hitting_for(amount: int, whom: Ref | None) -> Told:
    hit = Pattern(Kind.DAMAGE, source=DOER, subject=whom, tags=("combat",), lead="source")
    return (Happens(hit), Do(None, Damage(DOER, amount, whom or All(PLAYER)), DOER))


def _is_finite(token: Token) -> bool:
    return token.inflected and not token.word.endswith("ing")


phrase("told", "{objects} [then|also|both|all|each] {deeds_told}", about)
phrase("deeds_told", "{deed_told}")
phrase("deeds_told", "{deed_told} {timing}", lambda deed, timing: timing + deed, cost=1)
phrase(
    "deeds_told",
    f"{{deeds_told}} {AND} [{{timing}}] {{deed_told}}",
    lambda deeds, when, deed: deeds + (when or ()) + deed,
    cost=1,
)
phrase("deed_told", "{deed_told} [,] {adjunct}", lambda deed, adjunct: ridden(deed, by_nobody(adjunct) or ()), cost=1)
phrase(
    "deed_told",
    "{deed_told} [,] {manner}",
    lambda deed, manner: ridden(deed, manner) if isinstance(deed[-1], Use) else None,
    cost=1,
)
phrase("deed_told", "{deed_told} with [the] {count} {counter} [on it]", _arriving_with)
phrase(
    "deed_told", "{deed_told} (once|again)", lambda deed: deed if all(isinstance(it, Happens) for it in deed) else None
)
phrase("deed_told", "be (going to|gonna|about to) {deed_told}", _foreseen)
phrase("deed_told", "(have|be|do|will|then|also|later|eventually|now) {deed_told}", cost=3)
phrase("move", "{move} [,] which {deeds_told}", lambda move, deeds: (told := about(IT, deeds)) and move + told, cost=2)
phrase("move", "(cause|make|have|let|force) {objects} [to] {deed_told}", _causing, cost=3)
phrase("deed_told", "{deed_told} (with|using|via|thanks to) {means}", suffered, cost=3)

phrase("deed_told", "{happening}", _befalls, cost=3)
phrase("told", "{bare_event}", _happens, cost=3)
phrase("move", "{happening}", lambda it: _happens(it.about(DOER)) if it.lead == "player" else None, cost=6)
phrase("deed_told", "{deed}", _own_deed, cost=4)
phrase("deed_told", "{move}", _own_doing, opens=_is_finite, cost=4)

phrase(
    "deed_told",
    "(etb|come in|come into play|come down|hit the (battlefield|field|board|table)|land|enter play|enter the field)",
    (Happens(ENTERS.about(DOER)),),
    cost=2,
)
phrase("deed_told", "(come back|return) [to the battlefield|to play]", (Happens(ENTERS.about(DOER)),), cost=2)
phrase(
    "deed_told",
    "(enter|come in|come into play|etb) [the battlefield] (under {possessor} control|on {possessor} (side|board))",
    lambda a, b: (Happens(ENTERS.but(subject=DOER, player=a or b)),),
)
phrase(
    "deed_told",
    "(enter|come in|etb) [the battlefield] (as a copy of|copying) {object}",
    lambda what: (Wish("pick", what, DOER), Happens(ENTERS.about(DOER))),
)
phrase("deed_told", "(persist|undying) back", (Happens(ENTERS.about(DOER)),))

phrase(
    "deed_told",
    f"({GET} killed|die (in|during) combat|die blocking|die attacking|die to combat damage|take lethal [damage])",
    (Happens(DIES.about(DOER)),),
    cost=2,
)
phrase("deed_told", "die to {means}", lambda means: suffered((Happens(DIES.about(DOER)),), means))
phrase("suffering", "(killed|taken out)", (Happens(DIES.about(DOER)),))
phrase("move", "(kill|finish off|knock out|eliminate) {objects}", kill, cost=1)
phrase(
    "move",
    "(die|lose|lose the game|get knocked out|be knocked out|get eliminated|be eliminated)",
    (Happens(by_player(Kind.LOSE, player=DOER)),),
    cost=3,
)
phrase(
    "deed_told",
    "(go|be put|be sent) {place_to}",
    lambda to: (Happens(Pattern(Kind.MOVE, subject=DOER, destination=to.zone)),),
    cost=2,
)
phrase("deed_told", "leave [play|the field|the board]", (Happens(LEAVES.about(DOER)),), cost=2)
phrase("deed_told", "die (to|from|in) [the] first [-] strike [damage|hit|step]", (Happens(DIES.about(DOER)),))

phrase(
    "deed_told",
    "(take|be dealt|get dealt) {number} damage",
    lambda amount: (Do(None, Damage(Something(), amount, DOER)),),
)
phrase(
    "deed_told",
    "(deal|do) [a total of] {number} [damage] to {objects}",
    lambda amount, to: (Do(None, Damage(DOER, amount, to), DOER),),
    cost=1,
)
phrase("deed_told", "deal {number} [more] combat damage to {object}", _hitting_for)
phrase(
    "deed_told",
    "(connect|get in|hit [{player}]) for {number} [damage]",
    lambda whom, amount: _hitting_for(amount, whom),
)
phrase("deed_told", "deal (its|their) [combat] damage", (Happens(Pattern(Kind.DAMAGE, source=DOER, lead="source")),))

phrase("deed_told", "(flip|flip over|transform)", (Do(None, Transform(DOER)),), cost=2)
phrase(
    "deed_told", "(get|become) <tapped|untapped>", lambda how: (Do(None, (Tap if how == "tapped" else Untap)(DOER)),)
)
phrase("deed_told", "(resolve|finish resolving)", (After(DOER),))
phrase("deed_told", "(go|be put|be placed|get put) (on|onto) the stack", (InResponse(DOER),))
phrase("deed_told", f"{GET} (revealed|milled|drawn|flipped off the top)", (Wish("next card", DOER),))
phrase(
    "deed_told",
    "(flip|reveal|hit|turn over) {object}",
    lambda card: (Use(None, DOER, (Wish("next card", card),)),),
    cost=2,
)
phrase("deed_told", "(flip|transform) back", (Do(None, Transform(DOER)),))
phrase("deed_told", "[already|still] have [got] {marks}", lambda marks: (Is(DOER, marks),), cost=2)
phrase("deed_told", "be [already|still] {standing}", lambda tests: (Is(DOER, tests),), cost=3)
phrase("deed_told", "have {objects} on it", lambda worn: (Is(DOER, (Wearing(worn),)),), cost=2)
