"""The keyword actions that create tokens."""

from engine.grammar.matcher import phrase
from engine.model.card import Card, Face
from engine.model.effects.keyword_actions import Procedure
from engine.model.effects.tokens import Create
from engine.model.effects.zones import BATTLEFIELD
from engine.model.filters import ControlledBy, HasType, Quality
from engine.model.references import YOU, Done, Some
from engine.model.terms import Filter
from engine.oracle.compiler import compile_card
from engine.oracle.keyword_actions.registry import N, action, by_a_player

_INCUBATOR = Card(
    "Incubator Token",
    (
        Face("Incubator Token", type_line="Artifact — Incubator", text="{2}: Transform this token."),
        Face("Phyrexian Token", type_line="Artifact Creature — Phyrexian", power="0", toughness="0"),
    ),
    "transform",
)
_TOKEN = Filter("permanent", (Quality("token"),))


def _populating() -> Procedure:
    return Procedure(Create(1, Some(_TOKEN.that(HasType("creature"), ControlledBy(YOU)))), product=Done("created"))


def _incubating() -> Procedure:
    front, arrival = compile_card(_INCUBATOR).faces[0], BATTLEFIELD.but(counters=((N, "+1/+1"),))
    return Procedure(Create(1, front, arrival=arrival, faces=_INCUBATOR), product=Done("created"))


_investigate = action("investigate", "701.16a", "Create a Clue token.")
_populate = action("populate", "701.36a", _populating, result=_TOKEN.that(HasType("creature")))
_incubate = action("incubate", "701.53a", _incubating, result=_TOKEN.that(HasType("incubator")))
_recruit = action(
    "recruit",
    "701.70a",
    "Draw a card, then discard a card. "
    "If you discarded a nonland card this way, create a 1/1 white Human Soldier creature token.",
)

phrase("repeatable", "investigate", _investigate)
phrase("repeatable", "populate", _populate)
phrase("repeatable", "incubate {count}", lambda amount: _incubate(None, amount))
phrase("repeatable", "recruit", _recruit)
by_a_player("investigate")
