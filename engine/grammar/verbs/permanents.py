"""Verbs that change the state of permanents."""

from engine.grammar.joining import amended
from engine.grammar.matcher import phrase
from engine.grammar.printed import printed
from engine.grammar.verbs.antecedents import regarding
from engine.grammar.verbs.zones import narrowed
from engine.model.characteristics import Traits
from engine.model.effects.flow import TOPIC, Choose, Either, sequence
from engine.model.effects.permanents import (
    Attach,
    BecomeBlocked,
    ExchangeControl,
    Flip,
    PhaseOut,
    Regenerate,
    RemoveFromCombat,
    Tap,
    Transform,
    TurnOver,
    Unattach,
    Untap,
)
from engine.model.effects.zones import Move
from engine.model.events import Kind, Pattern
from engine.model.filters import AttachedTo
from engine.model.references import DOER
from engine.model.terms import Effect

_TAP_OR_UNTAP = sequence(Choose(TOPIC), Either((Tap(TOPIC), Untap(TOPIC))))


def _in_the_guise(before: Effect, size: tuple[int, int] | None, types: tuple[str, ...]) -> Effect | None:
    """708.2: what a face-down permanent is said to be is all that it is, and only while it stays face down."""
    power, toughness = size or (None, None)
    guise = Traits(types=frozenset(types), power=power, toughness=toughness)
    moved = amended(before, Move, lambda it: it.but(to=it.to.but(guise=guise)) if it.to.face_down else None)
    return moved or amended(before, TurnOver, lambda it: it.but(guise=guise) if it.face_down else None)


phrase("action", "tap {objects}", Tap)
phrase("action", "untap {objects}", Untap)
phrase("action", "tap or untap {object}", lambda what: regarding(what, _TAP_OR_UNTAP))
phrase("action", "attach {objects} to {object}", Attach)
phrase("action", "unattach {objects}", Unattach)
phrase("action", "(transform|convert) {objects}", Transform)
phrase("action", "flip {object}", Flip)
phrase("action", "turn {objects} face <up|down>", lambda what, way: TurnOver(what, way == "down"))
phrase("action", "regenerate {objects}", Regenerate)
phrase("action", "remove {objects} from combat", RemoveFromCombat)
phrase("action", "exchange control of {objects}", ExchangeControl)
phrase("deed", "phase out", PhaseOut(DOER))
phrase("happening", "phase <in|out>", lambda way: Pattern(Kind.ACT, detail=f"phase {way}"))
phrase("happening", "be turned face <up|down>", lambda way: Pattern(Kind.ACT, detail=f"face {way}"))
phrase("deed", "phase out until {event}", lambda until: PhaseOut(DOER, until))
phrase("deed", "become blocked", BecomeBlocked(DOER), cost=-1)
phrase("action", "unattach {objects} from {object}", lambda what, host: Unattach(narrowed(what, AttachedTo(host))))
phrase("instructions", "{instructions} (it|they) be [a] [{size}] {types} .", _in_the_guise, cost=-3)
printed(
    "instructions",
    "{instructions} {bidding} as it phase in this way .",
    lambda before, effect: amended(before, PhaseOut, lambda it: it.but(upon_return=effect)),
)
