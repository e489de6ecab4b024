"""Asking what mana can be made, and whether there is enough."""

from engine.grammar.references import THEM
from engine.model.effects.mana import AddMana, PayMana
from engine.model.filters import PLAYER
from engine.model.node import walk
from engine.model.references import DOER, YOU
from engine.model.terms import Ref
from engine.scenario.language import phrase
from engine.scenario.outlays import Yield
from engine.scenario.prospects import Affords, InGeneral, TapsFor
from engine.scenario.questions import (
    Can,
    Makes,
)
from engine.scenario.resolvers.aims import text_in
from engine.scenario.scenario import Question, Statement
from engine.scenario.statements import (
    Activate,
    Play,
    Use,
    Wish,
)
from engine.scenario.wording.actions import SYMBOLS
from engine.scenario.wording.actions.activating import activating
from engine.scenario.wording.actions.means import by_means_of
from engine.scenario.wording.questions.amounts import MANY
from engine.scenario.wording.questions.inquiries import PERMANENT, Inquiry, of
from engine.scenario.wording.questions.possibilities import attempt

Told = tuple[Statement, ...]


def _taps_for(move: Told) -> Inquiry | None:
    is_so = len(move) == 1 and isinstance(use := move[0], Activate) and use.which == "mana" and use.said("mana")
    return Inquiry(TapsFor(Can(DOER, move)), PLAYER) if is_so else None


def _pays_for(source: Ref, spell: Ref) -> Question | None:
    makes_mana = any(isinstance(it, AddMana) for it in walk(text_in(source)))
    is_plain = text_in(spell) and not any(isinstance(it, PayMana) for it in walk(text_in(spell)))
    told = by_means_of((Play(YOU, spell),), Use(YOU, source)) if makes_mana and is_plain else None
    return InGeneral(Can(YOU, told)) if told else None


def _affordable(moves: Told, who: Ref = YOU) -> Question | None:
    tried = attempt(moves) if len(moves) == 1 and isinstance(moves[0], Play | Activate) else None
    return of(who, tried) if tried else None


phrase("hues", "{color} [mana]", lambda color: (SYMBOLS[color],))
phrase("hues", "colorless [mana]", ("C",))
phrase("hues", "{mana}")
phrase("hues", "{hues} and {color} [mana]", lambda hues, color: (*hues, SYMBOLS[color]))
phrase("hues", "[mana of] any color", tuple("WUBRG"))
phrase("hues", "mana", ())
phrase("inquiry", "(tap for|be tapped for) {hues}", lambda hues: Inquiry(Makes(DOER, hues), PERMANENT), cost=-2)
phrase(
    "inquiry", "(make|produce) {hues}", lambda hues: Inquiry(Makes(DOER, hues), PERMANENT) if hues else None, cost=-2
)
phrase("feat", "{move}", _taps_for, cost=-1)
phrase(
    "feat",
    "(make|produce|get|tap for) {hues}",
    lambda hues: Inquiry(Affords(DOER, hues[0]), PLAYER) if len(hues) == 1 else None,
    cost=4,
)
phrase("polar", "be (that|this|it) enough [mana] to {moves}", _affordable)
phrase("polar", "do {player} have enough [mana|lands] to {moves}", lambda who, moves: _affordable(moves, who))
phrase("feat", "(make|produce) mana", Inquiry(Makes(DOER), PERMANENT))
phrase("polar", "(can|could) {object} pay for {object}", _pays_for)
phrase("mana_asked", "mana", (None,))
phrase("mana_asked", "{hues}", lambda hues: hues if len(hues) == 1 else None)
phrase(
    "question",
    f"{MANY} {{mana_asked}} (can|could) {{subject}} (add|make|produce|generate|get|tap for|be tapped for)",
    lambda mana, it: None if it == THEM else Yield(it, *mana),
    cost=-6,
)
phrase(
    "question",
    "{extreme} {mana_asked} [that] {subject} (can|could) (add|make|produce|generate|get)",
    lambda aim, mana, it: Yield(it, *mana) if aim == "most" and it != THEM else None,
    cost=-6,
)
phrase(
    "feat",
    "get {hues} (from|out of|off|off of) {object}",
    lambda hues, it: (
        attempt(for_mana) if (for_mana := activating(it, "mana", *[Wish("mana", hues)] * bool(hues))) else None
    ),
    cost=-8,
)
