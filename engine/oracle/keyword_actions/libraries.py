"""The keyword actions that look at the top of a library, or take cards from it."""

from collections.abc import Callable
from functools import partial

from engine.grammar.happenings import by_player
from engine.grammar.matcher import phrase
from engine.model.casting import FaceDown
from engine.model.conditions import Did, Matches
from engine.model.effects.counters import AddCounters
from engine.model.effects.flow import If, May, Repeat, sequence, steps_of
from engine.model.effects.keyword_actions import Clash, Manifest, Procedure, Sift
from engine.model.effects.libraries import Look
from engine.model.effects.zones import FOUND, GRAVEYARD, HAND, Destination, Move, Reveal
from engine.model.events import ENTERS, Kind, Pattern
from engine.model.filters import CARD, CREATURE, PLAYER, Among, HasType, OpponentOf
from engine.model.history import Involved
from engine.model.references import DOER, YOU, Done, Pronoun, Selection, Some, TopCards, Within
from engine.model.terms import Effect, Ref
from engine.model.zones import Zone
from engine.oracle.definitions import written
from engine.oracle.keyword_actions.registry import PERFORMER, N, action, by_a_player, declare_action
from engine.oracle.keywords.spells import dig_and_cast

_OPPONENT = Some(PLAYER.that(OpponentOf(YOU)))
_BOTTOM = Destination(Zone.LIBRARY, depth=-1)


def _exploring() -> Effect:
    card = Done("revealed")
    grows = sequence(AddCounters(1, "+1/+1", PERFORMER), If(Matches(card, CARD), May(Move(card, GRAVEYARD))))
    return sequence(Reveal(TopCards(CARD)), If(Matches(card, CARD.that(HasType("land"))), Move(card, HAND), grows))


def _discovering() -> Procedure:
    return Procedure(dig_and_cast("<=", N, Move(Within(FOUND, Zone.EXILE), HAND)), product=FOUND)


def _manifesting(extras: str = "") -> Procedure:
    return Procedure(Manifest(PERFORMER, FaceDown(written(extras))), product=PERFORMER)


def _dreading() -> Procedure:
    seen = Pronoun(CARD.but(plural=True))
    one = Manifest(Some(CARD.that(Among(seen))), FaceDown())
    steps = sequence(Look(TopCards(CARD.but(plural=True), 0, 2)), one, Move(Within(seen, Zone.LIBRARY), GRAVEYARD))
    return Procedure(steps, product=Involved(ENTERS, "this way"))


def _face_down(builder: Callable[..., Effect], what: Ref) -> Effect:
    is_many = isinstance(what, Selection | Pronoun) and what.filter.plural
    return builder(what).but(result=CREATURE.but(plural=is_many))


def _if_you_win(before: Effect, then: Effect) -> Effect | None:
    return sequence(before, If(Did(), then)) if isinstance(steps_of(before)[-1], Clash) else None


_surveil = action("surveil", "701.25a", lambda: Sift(N, YOU, GRAVEYARD))
_fateseal = action("fateseal", "701.29a", lambda: Sift(N, _OPPONENT, _BOTTOM))
_manifest = action("manifest", "701.40a", _manifesting)
_explore = action("explore", "701.44a", _exploring, by_controller=True)
_discover = action("discover", "701.57a", _discovering)
_cloak = action("cloak", "701.58a", lambda: _manifesting("ward {2}"))
_dread = action("manifest dread", "701.62a", _dreading, result=CREATURE)
declare_action("clash", "701.30a")

phrase("action", "surveil {count}", lambda amount: _surveil(None, amount))
phrase("action", "fateseal {count}", lambda amount: _fateseal(None, amount))
phrase("action", "discover {count}", lambda amount: _discover(None, amount))
phrase("action", "manifest {objects}", partial(_face_down, _manifest))
phrase("action", "cloak {objects}", partial(_face_down, _cloak))
phrase("repeatable", "manifest dread", _dread)
phrase("deed", "explore", lambda: _explore(DOER))
phrase("deed", "explore {how_often}", lambda often: Repeat(_explore(DOER), often))
phrase("deed", "explore , then it explores again", lambda: Repeat(_explore(DOER), 2), cost=-1)
phrase("action", "clash with {player}", Clash)
phrase("instructions", "{instructions} if you win , {sentence} .", _if_you_win)

for _name in ("scry", "surveil", "discover", "manifest dread", "clash"):
    by_a_player(_name)
phrase("happening", "(clash and win|win a clash)", by_player(Kind.ACT, detail="clash", tags=("won",)))
phrase("happening", "explore", Pattern(Kind.ACT, detail="explore"))
