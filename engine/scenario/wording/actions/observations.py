"""Sentences whose subject is a thing: "it dies", "my Bears get bolted", "Sun Titan brings back Pacifism".

A `deed_told` is such a verb with no subject yet. Its statements have `DOER` in the thing's place.
"""

from engine.grammar.happenings import by_player
from engine.grammar.tokens import Token
from engine.model.effects.flow import About
from engine.model.effects.life import Damage
from engine.model.effects.permanents import Tap, Transform, Untap
from engine.model.effects.stack import Counter
from engine.model.effects.zones import BATTLEFIELD, EXILE, HAND, Destroy, Discard, Move, Sacrifice
from engine.model.events import DIES, ENTERS, Kind, Pattern
from engine.model.filters import permanent
from engine.model.node import substitute
from engine.model.references import DOER, Both, Pronoun, Some, is_player
from engine.model.terms import Effect, Ref
from engine.scenario.language import expecting, phrase
from engine.scenario.statements import Attack, Block, Do, Happens, Play, Timing, Use, Wish
from engine.scenario.told_effects import Affect, Imitate, Something
from engine.scenario.wording.actions import Told, target
from engine.scenario.wording.actions.adjuncts import by_means_of, ridden
from engine.scenario.wording.actions.casting import as_a_verb
from engine.scenario.wording.actions.effects import blink, plain
from engine.scenario.wording.joining import AND

GET = "(be|get|have been|have just been|just get)"
_PASSIVES = {
    "destroyed": Destroy(DOER),
    "(sacrificed|sacced|sacked)": Sacrifice(DOER),
    "discarded": Discard(DOER),
    "exiled": Move(DOER, EXILE),
    "bounced": Move(DOER, HAND),
    "(reanimated|brought back)": Move(DOER, BATTLEFIELD),
    "(blinked|flickered)": blink(DOER),
    "countered": Counter(DOER),
    "copied": Imitate(DOER),
    "(transformed|flipped)": Transform(DOER),
    "(hit|pumped|buffed|animated|stolen|removed|burned|pinged|saved)": Affect(DOER),
}


def about(what: Ref, deeds: Told) -> Told | None:
    """The subject goes in the place of `DOER`. After its first statement, it is something that has come up."""
    if is_player(what):
        return None
    told = []
    for statement in deeds:
        is_of_a_permanent = isinstance(statement, Attack | Block) or getattr(statement, "pattern", ENTERS).origin
        filled = substitute(statement, DOER, expecting(what, permanent()) if is_of_a_permanent else what)
        told.append(filled)
        what = _again(what) if filled != statement else what
    return tuple(told)


def _again(what: Ref) -> Ref:
    if isinstance(what, Both):
        return Both(tuple(map(_again, what.parts)))
    return Pronoun(what.filter) if isinstance(what, Some) else what


def _happens(pattern: Pattern) -> Told | None:
    is_an_action = pattern.kind in (Kind.ATTACK, Kind.BLOCK, Kind.CAST, Kind.PLAY)
    return None if is_an_action else (Happens(pattern),)


def _befalls(happening: Pattern) -> Told | None:
    return None if happening.lead == "player" else _happens(happening.about(DOER))


def _by_nobody(told: Told | None) -> Told | None:
    return told and tuple(it.but(who=None) if isinstance(it, Use | Do | Wish) else it for it in told)


def _suffered(deeds: Told, means: Use) -> Told | None:
    return _by_nobody(by_means_of(deeds, means))


def _at_the_hands_of(deeds: Told, who: Ref) -> Told | None:
    return (
        tuple(it.but(who=who) for it in deeds) if all(isinstance(it, Use | Do) and not it.who for it in deeds) else None
    )


def _own_doing(move: Told) -> Told | None:
    """The thing does what a player would do with it."""
    if any(isinstance(it, Use | Timing) for it in move):
        return None
    unowned = tuple(it.but(who=None) if isinstance(it, Do | Wish) else it for it in move)
    return by_means_of(unowned, Use(None, DOER))


def _own_deed(deed: Effect) -> Told | None:
    effect = plain(About(DOER, deed))
    return (Do(None, effect),) if effect else None


def _kill(victim: Ref) -> Told:
    return (
        Happens(
            by_player(Kind.LOSE, player=victim) if is_player(victim) else DIES.about(expecting(victim, permanent()))
        ),
    )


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
phrase("deed_told", "{deed_told} [,] {adjunct}", lambda deed, adjunct: ridden(deed, _by_nobody(adjunct) or ()), cost=1)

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
phrase(
    "deed_told",
    f"({GET} killed|die (in|during) combat|die blocking|die attacking|die to combat damage|take lethal [damage])",
    (Happens(DIES.about(DOER)),),
    cost=2,
)
phrase("deed_told", "die to {means}", lambda means: _suffered((Happens(DIES.about(DOER)),), means))
phrase("deed_told", "(trigger|go off|fire)", (Happens(Pattern(Kind.TRIGGER, source=DOER, lead="source")),), cost=2)
phrase(
    "deed_told",
    "(take|be dealt|get dealt) {number} damage",
    lambda amount: (Do(None, Damage(Something(), amount, DOER)),),
)
phrase("deed_told", "(flip|flip over|transform)", (Do(None, Transform(DOER)),), cost=2)
phrase(
    "deed_told", "(get|become) <tapped|untapped>", lambda how: (Do(None, (Tap if how == "tapped" else Untap)(DOER)),)
)

for _words, _effect in _PASSIVES.items():
    phrase("suffering", _words, (Do(None, _effect),))
phrase("suffering", "(killed|taken out)", (Happens(DIES.about(DOER)),))
phrase("suffering", "(returned|put|sent|bounced) [back] {place_to}", lambda to: (Do(None, Move(DOER, to)),))
phrase("suffering", "targeted", target(DOER))
phrase("deed_told", f"{GET} {{suffering}}", lambda deeds: None if isinstance(deeds[0], Wish) else deeds, cost=1)
phrase("deed_told", f"{GET} {{suffering}} (by|with|to|using|via|through) {{means}}", _suffered)
phrase("deed_told", f"{GET} {{suffering}} by {{player}}", _at_the_hands_of)
phrase("deed_told", f"{GET} {{card}} [ed|d|'d|would] [away]", lambda card: _by_nobody(as_a_verb(card, DOER)), cost=3)
phrase(
    "deed_told",
    f"(eat|{GET} hit (by|with)) {{object}}",
    lambda what: (Use(None, what, (Wish("effect", Affect(DOER)),)),),
    cost=1,
)
phrase("deed_told", f"{GET} (cast|played) [by {{player}}]", lambda who: (Play(who, DOER),))
phrase(
    "deed_told",
    "{deed_told} [,] {manner}",
    lambda deed, manner: ridden(deed, manner) if isinstance(deed[-1], Use) else None,
    cost=1,
)
phrase("move", f"{GET} hit (by|with) {{object}}", lambda what: (Use(None, what, (Wish("effect", Affect(DOER)),)),))
phrase("move", f"{GET} {{card}} [ed|d|'d|would]", lambda card: _by_nobody(as_a_verb(card, DOER)), cost=5)

phrase("move", "(kill|finish off|knock out|eliminate) {objects}", _kill, cost=1)
phrase(
    "move",
    "(die|lose|lose the game|get knocked out|be knocked out|get eliminated|be eliminated)",
    (Happens(by_player(Kind.LOSE, player=DOER)),),
    cost=3,
)
phrase("move", "trigger {object}", lambda source: (Happens(Pattern(Kind.TRIGGER, source=source, lead="source")),))
phrase(
    "told",
    "(this|that|which) trigger {object}",
    lambda source: (Happens(Pattern(Kind.TRIGGER, source=source, lead="source")),),
)
