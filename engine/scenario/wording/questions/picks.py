"""Asking what can be chosen: a card to find, a protector, new targets, the order of triggers."""

from engine.grammar.happenings import by_player
from engine.grammar.references import IT
from engine.model.abilities import Triggered
from engine.model.amounts import ThatMuch, X
from engine.model.choices import Name
from engine.model.effects.counters import AddCounters
from engine.model.effects.zones import Search
from engine.model.events import ENTERS, Kind, Pattern
from engine.model.filters import ANYTHING, PLAYER, InZone
from engine.model.node import substitute, walk
from engine.model.references import CANDIDATE, DOER, YOU, Pronoun, Some, is_player
from engine.model.terms import Ref
from engine.model.zones import Zone
from engine.scenario.criteria import Findable
from engine.scenario.descriptions import Whose, card_in
from engine.scenario.language import expecting, phrase
from engine.scenario.prospects import Orders, Retargets
from engine.scenario.questions import (
    Because,
    Can,
    Options,
    Several,
    Whether,
)
from engine.scenario.resolvers.aims import text_in
from engine.scenario.scenario import Question
from engine.scenario.statements import (
    Happens,
    Use,
    Wish,
)
from engine.scenario.told_effects import Something
from engine.scenario.wording.actions.casting import playing
from engine.scenario.wording.questions.gains import BATTLE
from engine.scenario.wording.questions.inquiries import Inquiry, of
from engine.scenario.wording.questions.possibilities import attempt, seeking

_FINDS = "(find|go (get|find)|fetch|grab|tutor [for|up]|search [(my|their|his|her) (library|deck)] for)"
_THE_CARD = Something()


def _chooses(what: Ref, source: Ref | None) -> Inquiry:
    return Inquiry(Can(DOER, (Wish("pick", what, source, who=DOER),)), PLAYER)


def _finds(what: Ref, source: Ref | None) -> Inquiry | None:
    """A named card is put in the library to be picked. Of a sort of card, the library has whichever is needed."""
    if not isinstance(what, Some | Pronoun) or is_player(what):
        return None
    if card_in(what.filter) and source and _searches_when_it_triggers(source):
        return Inquiry(Findable(what, source), PLAYER)
    if card_in(what.filter):
        in_the_library = what.but(filter=what.filter.that(InZone(Zone.LIBRARY), Whose(DOER)))
        using = (Use(DOER, source),) if source else ()
        return Inquiry(Can(DOER, (*using, Wish("pick", in_the_library, who=DOER))), PLAYER)
    found = Pattern(Kind.MOVE, subject=Some(what.filter.but(noun="card")), origin=Zone.LIBRARY)
    searches = by_player(Kind.SEARCH, player=DOER, provided=source and Because(source))
    return seeking(Inquiry(Several((Whether(searches), Whether(found)), "all"), PLAYER))


def _searches_when_it_triggers(source: Ref) -> bool:
    """For one sort of card, which nothing in the game decides."""
    triggers = tuple(it for it in text_in(source) if isinstance(it, Triggered))
    searches = [node for node in walk(text_in(source)) if isinstance(node, Search)]
    if len(searches) != 1 or searches[0] not in walk(triggers) or not isinstance(sought := searches[0].what, Some):
        return False
    return all(node == CANDIDATE for node in walk(sought.filter) if isinstance(node, Ref | X | ThatMuch))


def _is_used_to_find(what: Ref) -> Inquiry | None:
    """ "Can Farseek get it?" is "can I get it with Farseek?"."""
    finding = _finds(what, _THE_CARD)
    asked = finding and substitute(substitute(finding.question, DOER, YOU), _THE_CARD, DOER)
    return Inquiry(asked) if isinstance(asked, Can) else None


def _finds_by_itself(source: Ref, what: Ref) -> Question | None:
    is_named = isinstance(what, Some | Pronoun) and card_in(what.filter)
    return Findable(what, source) if is_named and _searches_when_it_triggers(source) else None


def _assigns(source: Ref | None, to: Ref) -> Inquiry | None:
    """It is read from the damage that is dealt."""
    blow = Pattern(Kind.DAMAGE, source=source, subject=to, tags=("combat",))
    return seeking(Inquiry(Whether(blow), PLAYER))


def _places(owner: Ref | None, kind: str | None, other: str | None, means: Use | None, on: Ref) -> Inquiry | None:
    source = means.what if means else owner
    placing = Pattern(Kind.ADD_COUNTERS, subject=on, detail=kind or other, provided=Because(source))
    is_a_giver = any(isinstance(it, AddCounters) for it in walk(text_in(source)))
    return seeking(Inquiry(Whether(placing), PLAYER)) if is_a_giver else None


def _has_it_enter(what: Ref, state: str) -> Inquiry | None:
    """What is paid for that is one of the choices, and it need not be enough."""
    entry = (
        ENTERS.but(subject=what, tags=("tapped",))
        if state == "tapped"
        else ENTERS.but(subject=what, without=("tapped",))
    )
    return seeking(Inquiry(Whether(entry), PLAYER))


def _protector(battle: Ref) -> Inquiry:
    return Inquiry(Can(None, (Happens(Pattern(Kind.PROTECT, player=DOER, subject=expecting(battle, BATTLE))),)), PLAYER)


def _chooses_a_protector(who: Ref, battle: Ref) -> Inquiry | None:
    question = of(who, _protector(battle))
    return Inquiry(question, PLAYER) if question else None


phrase("feat", "(choose|pick|select|take|get|target) {object} [(with|for|off|using) {object}]", _chooses, cost=4)
phrase("feat", "be {owner} protector", _protector, cost=-3)
phrase(
    "question",
    "(which|what) {nominal} (can|could|may) {player} (choose|target|pick|sacrifice|return|find)",
    lambda noun, who: Options(who, noun.but(plural=False, noun="anything")),
)
phrase("question", "what (can|could|may) {player} (choose|target|pick)", lambda who: Options(who, ANYTHING))
phrase("feat", f"{_FINDS} {{object}} [(with|off|using) {{object}}]", _finds, cost=-2)
phrase("feat", "be the protector (of|for) {object}", _protector, cost=-4)
phrase(
    "protecting", "(to protect {object}|(as|to be) the protector (of|for) {object})", lambda one, other: one or other
)
phrase("protecting", "(as|to be) (the|its) protector", IT)
phrase("feat", "(choose|pick|name|make) {player} {protecting}", _chooses_a_protector, cost=-8)
phrase("feat", "(choose|pick|name|make) myself {protecting}", _protector, cost=-9)
phrase("feat", "get {object}", lambda what: _finds(what, None), cost=3)
phrase("feat", f"({_FINDS}|get) {{object}}", _is_used_to_find)
phrase("polar", f"(can|could) {{object}} ({_FINDS}|get) {{object}}", _finds_by_itself, cost=-4)
phrase(
    "retargeting",
    "((choose|pick) (a new|new|a different|different|another|other) target|change (the|its) target)",
    True,
)
phrase("feat", "({retargeting} (for|of|on)|retarget) the copy", lambda _: Inquiry(Retargets(DOER), PLAYER), cost=-2)
phrase("polar", "(can|could|may) the copy have a (new|different) target", Retargets())
phrase(
    "feat", f"{_FINDS} {{object}} (with|off|using) {{ability_of}}", lambda what, use: _finds(what, use.what), cost=-2
)
phrase(
    "feat",
    "(choose not to|decline to|fail to|choose to not) find [anything|a {nominal}] [(with|off|from) {means}]",
    lambda _, use: attempt((*([use] if use else []), Wish("find", False, who=DOER))),
    cost=-6,
)
phrase("feat", "target {subject} with (the|that) (trigger|triggered ability)", lambda it: _chooses(it, None), cost=-4)
phrase("triggers", "[the|my|their|his|her|those|these] [two] (trigger|triggered ability)", True)
phrase("feat", "((choose|pick|decide) the order of|order|stack) {triggers}", lambda _: Inquiry(Orders(DOER), PLAYER))
phrase("feat", "(choose|pick|decide) [the|which|what] order [they resolve in]", Inquiry(Orders(DOER), PLAYER), cost=1)
phrase(
    "feat",
    "(order|stack|arrange) ({triggers}|it|them) (so|so that|such that) {claim}",
    lambda _, claim: seeking(Inquiry(claim, PLAYER)),
    cost=-2,
)
phrase("feat", "assign ({owner}|its|the|any) [combat] damage to {subject}", _assigns)
phrase("feat", "put ({owner} {counter}|the [{counter}] [counter] from {means}) on {object}", _places, cost=-4)
phrase(
    "move",
    "(have|need) to (name a card|choose a [card] name) (for|with) {object}",
    lambda it: playing(it) if Name in map(type, walk(text_in(it))) else None,
)
phrase(
    "feat",
    "[pay (2|the|the 2) life (to|and)] (have|let|make) {object} (enter [the battlefield]|come in) <tapped|untapped>",
    _has_it_enter,
    cost=-14,
)
