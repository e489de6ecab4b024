"""Activated abilities in words, as patterns for their activation: "abilities of artifacts", "an equip ability"."""

from engine.grammar.matcher import phrase
from engine.grammar.printed import printed
from engine.model.events import Kind, Pattern
from engine.model.filters import Quality, Related
from engine.model.references import Some
from engine.model.terms import Filter

_ANY = Pattern(Kind.ACTIVATE)

phrase("activation", "[activated] ability", _ANY)
phrase("activation", "<loyalty|mana> ability", lambda sort: _ANY.but(tags=(sort,)))
phrase("activation", "{keyword_name} ability", lambda name: _ANY.but(detail=name))
phrase("activation", "{activation} of {subject}", lambda it, of: None if it.source else it.but(source=of))
phrase("activation", "{activation} that be not [a] mana ability", lambda it: it.but(without=("mana",)))

phrase("happening", "activate a {activation}", lambda it: it.but(lead="player"))
phrase("activation", "{activation} {player} activate", lambda it, who: it.but(player=who))
phrase("bare_event", "a {activation} be activated")
phrase(
    "activation",
    "{activation} that target {subject}",
    lambda it, aim: it.but(subject=Some(Filter("ability", (Related("targeting", aim),)))),
)
printed(
    "activation",
    "{owner} (activated|<loyalty>) abilities",
    lambda of, sort: _ANY.but(source=of, tags=(sort,) if sort else ()),
)
printed(
    "activation",
    "{activation} with {X} in its activation cost",
    lambda it: None if it.subject else it.but(subject=Some(Filter("ability", (Quality("costing X"),)))),
)
