"""Asking whether a player gets a trigger: "do I get its ETB?"."""

from engine.grammar.happenings import by_player, provided
from engine.model.events import DIES, ENTERS, LEAVES, Kind, Pattern
from engine.model.references import Some
from engine.model.terms import Ref
from engine.scenario.language import expecting, phrase
from engine.scenario.qualifiers import Quota
from engine.scenario.questions import Because
from engine.scenario.scenario import Latest
from engine.scenario.wording.questions.events import opposite
from engine.scenario.wording.questions.gains import ANY, gives, so_many
from engine.scenario.wording.questions.inquiries import PERMANENT, Inquiry, whether
from engine.scenario.wording.questions.triggers import TRIGGERS


def _gets_trigger(number: Quota, source: Ref | None) -> Inquiry | None:
    return so_many(TRIGGERS.but(source=source, lead="player"), number)


def _gets_trigger_of(whose: tuple[Ref | None], cause: Pattern) -> Inquiry:
    """A leaves-the-battlefield trigger is often called a death trigger."""
    return whether(
        provided(TRIGGERS.but(source=whose[0], lead="player"), Because(None, LEAVES if cause == DIES else cause))
    )


def _gets_trigger_named(what: Ref) -> Inquiry | None:
    is_an_ability = isinstance(what, Latest) and what.filter.noun == "ability"
    return whether(TRIGGERS.but(source=what, lead="player")) if is_an_ability else None


phrase("inquiry", "get {allotment} trigger", lambda number: _gets_trigger(number, None), cost=-1)
phrase(
    "inquiry",
    "get {allotment} {card} trigger",
    lambda n, card: _gets_trigger(n, Some(card.but(noun="anything"))),
    cost=-1,
)
phrase("inquiry", "get {owner} (trigger|triggered ability)", lambda source: _gets_trigger(ANY, source), cost=-1)
phrase("whose_trigger", "(the|a|my|all my|all the)", (None,))
phrase("whose_trigger", "{owner}", lambda source: (expecting(source, PERMANENT),))
phrase("inquiry", "get {whose_trigger} {trigger_sort} (trigger|effect|ability)", _gets_trigger_of, cost=-1)
phrase(
    "inquiry",
    "get {whose_trigger} (etb|enters|enter the battlefield)",
    lambda whose: _gets_trigger_of(whose, ENTERS),
    cost=-1,
)
phrase(
    "inquiry",
    "(get (the|a|its|my) {keyword_name} trigger|<cascade|storm>)",
    lambda a, b: whether(by_player(Kind.TRIGGER, provided=Because(None, keyword=a or b))),
    cost=-1,
)
phrase(
    "inquiry",
    "get {number} {keyword_name} trigger",
    lambda n, name: whether(by_player(Kind.TRIGGER, provided=Because(None, keyword=name)), n),
)
phrase("inquiry", "get {allotment} trigger", lambda n: so_many(TRIGGERS, n), cost=1)
phrase("inquiry", "get {object}", _gets_trigger_named, cost=1)
phrase("inquiry", "(skip|miss) {object}", lambda it: (gets := _gets_trigger_named(it)) and opposite(gets), cost=1)
phrase(
    "inquiry",
    "(give|cause) [{recipient}] {allotment} {keyword_name} trigger",
    lambda who, number, name: gives(by_player(Kind.TRIGGER, provided=Because(None, keyword=name)), who, number),
)
