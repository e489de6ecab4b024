"""Asking what one card does to another: "kill it", "save it", "stop it", "make me discard"."""

from functools import partial

from engine.grammar.references import IT
from engine.model.abilities import Keyword, Static
from engine.model.characteristics import Traits
from engine.model.effects.tokens import Create
from engine.model.events import LEAVES, Kind, Pattern
from engine.model.filters import PLAYER
from engine.model.node import walk
from engine.model.references import DOER, YOU, All, Pronoun, Some, Target, is_player
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone
from engine.scenario.criteria import one_of
from engine.scenario.descriptions import Whose
from engine.scenario.language import expecting, phrase
from engine.scenario.meetings import Bears, KeepsFrom, Manner, Shields
from engine.scenario.prospects import Applies, Given, OfMine, Touches
from engine.scenario.questions import Can, Influences, Interaction, Multiplied, Through, Whether
from engine.scenario.resolvers.aims import is_a_spell, text_in
from engine.scenario.scenario import Question
from engine.scenario.statements import Do, Use, Wish
from engine.scenario.wording.actions.adjuncts import is_a_gerund
from engine.scenario.wording.questions.events import (
    BATTLEFIELD,
    KILLED,
    RETURNS,
    RETURNS_TO_PLAY,
    SURVIVES,
    moved,
    opposite,
)
from engine.scenario.wording.questions.inquiries import OBJECT, PERMANENT, Inquiry, because, of, whether

STOPS = "(stop|prevent|shut down|shut off|turn off|hose|negate|block)"
AFFECTS = "(affect|apply to|modify|double|triple|boost|pump|buff|see)"


def through(source: Ref, aim: Ref, inquiry: Inquiry, helps: bool = False) -> Question | None:
    if isinstance(aim, All) and not any(isinstance(node, Ref) for node in walk(aim.filter)):
        aim = one_of(aim)
    question = of(aim, inquiry)
    aimed = aim if is_player(aim) or inquiry.sort == OBJECT else expecting(aim, inquiry.sort or PERMANENT)
    return (
        Through(source, aimed, question, "for" if helps else "against") if question and not is_player(source) else None
    )


def _does_to(inquiry: Inquiry, aim: Ref, helps: bool = False) -> Inquiry | None:
    question = through(DOER, aim, inquiry, helps)
    return Inquiry(question) if question else None


def _brings_about(aim: Ref, inquiry: Inquiry) -> Inquiry | None:
    question = of(aim, inquiry)
    question = question and (because(question, DOER) or question)
    if question and aim == IT and aim not in walk(question):
        aim = expecting(aim, inquiry.sort or PERMANENT)
    is_named = not is_player(aim) and question and aim in walk(question)
    return Inquiry(Through(DOER, aim if is_named else None, question, "")) if question else None


def _keeps_from(aim: Ref, inquiry: Inquiry) -> Inquiry | None:
    asked, own = _brings_about(aim, opposite(inquiry)), inquiry.question
    own = own.question if isinstance(own, Through) else own
    is_its_work = isinstance(own, Whether) and own.pattern.lead == "source" and own.pattern.kind is not Kind.DAMAGE
    is_its_work |= isinstance(own, Whether) and own.pattern.kind is Kind.ADD_COUNTERS
    if asked and is_its_work and isinstance(asked.question, Through):
        return Inquiry(KeepsFrom(asked.question))
    return asked


def influences(what: Ref, manner: Manner) -> Inquiry | None:
    is_other = not (is_player(what) or isinstance(what, Pronoun) and what.reflexive)
    return Inquiry(Bears(DOER, what, manner)) if is_other else None


def _applies(source: Ref, strictly: bool) -> Question | None:
    own = [it for it in text_in(source) if not isinstance(it, Keyword)]
    return Applies(source, strictly) if own and all(isinstance(it, Static) for it in own) else None


def _hits(spell: Ref, what: Ref) -> Question | None:
    aim = one_of(what)
    return through(spell, aim, Inquiry(Touches(spell, DOER))) if is_a_spell(spell) and not _looks(spell) else None


def _looks(spell: Ref) -> bool:
    """What such a spell "hits" is a card in a library or a hand."""
    sorts = {it.filter.noun for it in walk(text_in(spell)) if isinstance(it, Some | Target)}
    return "card" in sorts and sorts <= {"card", "player"}


def _doubles(token: Traits) -> Inquiry:
    made = Given((Do(YOU, Create(1, token)),), Multiplied(Pattern(Kind.CREATE), 2))
    return Inquiry(Through(DOER, None, made, ""))


def _of_my_own(card: Filter, inquiry: Inquiry) -> Question | None:
    question = of(Pronoun(card), inquiry)
    return question and OfMine(card, question)


def _shields(what: Ref, threat: Ref) -> Inquiry | None:
    if is_player(what):
        return influences(threat, "stops")
    return None if is_player(threat) else Inquiry(Shields(DOER, expecting(what, PERMANENT), threat))


phrase("plight", "affected by {object}", lambda source: Inquiry(Influences(source, DOER)))

phrase("fate_verb", "(kill|finish off|take out)", KILLED)
phrase("fate_verb", "(remove|get rid of|deal with|answer)", opposite(SURVIVES))
phrase("fate_verb", "destroy", whether(Pattern(Kind.DESTROY)))
phrase("fate_verb", "exile", whether(moved(Zone.EXILE)))
phrase("fate_verb", "bounce", whether(LEAVES.but(destination=Zone.HAND)))
phrase("fate_verb", "counter", whether(Pattern(Kind.COUNTER)))
phrase("fate_verb", "<tap|untap>", lambda verb: whether(Pattern(Kind(f"{verb}ped"))))
phrase("fate_verb", "(kill|finish off)", Inquiry(Whether(Pattern(Kind.LOSE, player=DOER)), PLAYER))
phrase("inquiry", "{fate_verb} {subject}", _does_to)
phrase("inquiry", "(bring|return) {object} back", lambda aim: _does_to(RETURNS, aim, True))
phrase("inquiry", f"(bring|return) {{object}} [back] to {BATTLEFIELD}", lambda it: _does_to(RETURNS_TO_PLAY, it, True))
phrase(
    "inquiry",
    "(return|put|send|bounce) {object} [back] (to|into) {bound_for}",
    lambda aim, going: _does_to(whether(going), aim),
)
phrase(
    "inquiry",
    "(keep {object} alive|(stop|keep|prevent|save) {object} from dying)",
    lambda a, b: _does_to(SURVIVES, a or b, True),
    cost=-1,
)
phrase(
    "inquiry",
    "(make {subject}|cause {subject} to|let {subject}) {inquiry}",
    lambda a, b, c, it: _brings_about(a or b or c, it),
    cost=2,
)
phrase("inquiry", "(stop|keep|prevent) {subject} from {inquiry}", _keeps_from, cost=2)
phrase("inquiry_ing", "{inquiry}", opens=is_a_gerund)
phrase("inquiry", "(stop|prevent) {subject} {inquiry_ing}", _keeps_from, cost=4)
phrase("inquiry", f"{STOPS} {{object}}", lambda it: influences(it, "stops"), cost=4)
phrase("inquiry", f"{AFFECTS} {{object}}", lambda it: influences(it, "affects"), cost=1)
phrase("inquiry", "(work|combo|synergize) with {object}", lambda it: influences(it, "works"), cost=1)
phrase("polar", "do {object} and {object} (work|combo) together", lambda one, other: Bears(one, other, "works"))
phrase("inquiry", "(save|protect) {object}", lambda aim: _does_to(SURVIVES, aim, True))
phrase("inquiry", "(bring back|return) {object}", lambda aim: _does_to(RETURNS, aim, True))
phrase("inquiry", "reanimate {object}", lambda aim: _does_to(RETURNS_TO_PLAY, aim, True))
phrase("inquiry", "(save|protect) {subject} (from|against) {object}", _shields, cost=-1)
phrase("polar", "(do|will|would|can) {object} [also|still] hit {object}", _hits, cost=-4)
phrase("inquiry", "double [my] {predefined_token} [token]", _doubles, cost=-2)
phrase("inquiry", "(save|protect) {object} (from|against) {cast_so}", _shields, cost=-1)
phrase(
    "question",
    "what happen (if|when) (i|you) (have|control) [both] {card} and {card} [out|in play|on the battlefield] [together]",
    lambda one, other: Interaction(Pronoun(one), Pronoun(other)),
    cost=-4,
)
phrase("fate_verb", "defeat", whether(Pattern(Kind.REMOVE_COUNTERS, detail="defense", tags=("last",))))
phrase("its_triggers", "[either of|any of] {owner} (triggers|triggered abilities|abilities)")
phrase("inquiry", f"{AFFECTS} {{its_triggers}}", lambda it: influences(it, "affects"))
phrase("inquiry", f"{STOPS} {{its_triggers}}", lambda it: influences(it, "stops"))
phrase("at_work", "(apply|kick in)", True)
phrase("at_work", "(work|function|do anything|have any effect)", False)
phrase(
    "polar",
    "(do|will|would) ({object}|{owner} [static] (ability|effect)) [{stress}] {at_work}",
    lambda one, other, _, strictly: _applies(one or other, strictly),
    cost=2,
)
phrase("polar", "do (it|(its|his|her) [static] (ability|effect)) still {at_work}", partial(Applies, IT), cost=8)

phrase("own_thing", "(my|your) own {nominal}", lambda noun: Pronoun(noun.that(Whose(YOU))))
phrase("on_my_own", "{fate_verb} {own_thing}", _does_to)
phrase("on_my_own", f"{STOPS} {{own_thing}}", lambda it: influences(it, "stops"))
phrase("on_my_own", f"{AFFECTS} {{own_thing}}", lambda it: influences(it, "affects"))
phrase("on_my_own", "(stop|keep|prevent) {own_thing} from {inquiry}", _keeps_from)
phrase("on_my_own", "target {own_thing}", lambda it: Inquiry(Can(None, (Use(None, DOER, (Wish("target", it),)),))))
phrase("polar", "(can|could|do|will|would) {card} {on_my_own}", _of_my_own, cost=-12)
