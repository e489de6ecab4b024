"""Asking about a card's text: does it target, is that a cost, which kind of ability is it."""

from engine.grammar.references import IT
from engine.model.abilities import Keyword, Static
from engine.model.continuous import Grant
from engine.model.effects.life import Damage, DivideDamage, LoseLife
from engine.model.filters import HasType
from engine.model.node import substitute, walk
from engine.model.references import DOER, Host, Pronoun, is_player
from engine.model.terms import Filter, Ref
from engine.scenario.language import phrase
from engine.scenario.likeness import types_of
from engine.scenario.prospects import Defines, ReadsOne
from engine.scenario.questions import Opposite, Reads
from engine.scenario.resolvers.aims import targeting, text_in
from engine.scenario.scenario import Question
from engine.scenario.statements import Activate, Use
from engine.scenario.wording.questions.inquiries import Inquiry

_ON_DAMAGE = {"deathtouch", "lifelink", "infect", "wither"}


def _is_a_cost(deed: str, *whose: Ref | None) -> Question | None:
    source = next(filter(None, whose), IT)
    return None if is_player(source) else Reads(source, deed)


def _of_a_keyword(name: str, inquiry: Inquiry) -> Question | None:
    """A keyword is asked about as a card that has it would be."""
    asked = inquiry.question
    reads = asked.question if isinstance(asked, Opposite) else asked
    return substitute(asked, reads, Defines(name, reads.sort)) if isinstance(reads, Reads) else None


def _of_one_ability(use: Use, inquiry: Inquiry) -> Question | None:
    asked = inquiry.question
    reads = asked.question if isinstance(asked, Opposite) else asked
    if not isinstance(reads, Reads) or not isinstance(use, Activate) or not isinstance(use.which, str):
        return None
    return substitute(asked, reads, ReadsOne(use.but(who=None), reads.sort))


def _gives_a_damage_keyword(card: Ref) -> bool | None:
    """That is all that it gives, and all that it does."""
    text = text_in(card)
    given = {
        it.name for node in walk(text) if isinstance(node, Grant) for it in node.abilities if isinstance(it, Keyword)
    }
    is_plain = Host() in walk(text) and all(isinstance(it, Keyword | Static) for it in text)
    return is_plain and given <= _ON_DAMAGE and bool(given) or None


def _of_its_damage(_: bool, one: Ref | None, other: Ref | None) -> Question | None:
    card = one or other
    is_a_creature = isinstance(card, Pronoun) and "creature" in types_of(card.filter)
    harms = any(isinstance(node, Damage | DivideDamage | LoseLife) for node in walk(text_in(card)))
    return Reads(card, "damaging") if card and is_a_creature and harms else None


def _only_for_spells(card: Ref, _: object = None) -> Question | None:
    """Which ability it is can't matter to a card that is aimed only at spells."""
    return Reads(card, "aimed at an ability") if targeting(text_in(card)).nouns == {"spell"} else None


def _targets_any(noun: Filter) -> Inquiry | None:
    is_a_sort = noun.noun in ("permanent", "player") and set(noun.tests) <= {HasType("creature")}
    return Inquiry(Reads(DOER, f"aimed at a {noun.noun}")) if is_a_sort else None


phrase("ability_sort", "a <mana|triggered|activated|static|loyalty> ability")
phrase("ability_sort", "a <replacement> (effect|ability)")
phrase("ability_sort", "a trigger", "triggered")
phrase("plight", "{ability_sort}", lambda sort: Inquiry(Reads(DOER, sort)), cost=-3)
phrase("inquiry", "(have|count as) {ability_sort}", lambda sort: Inquiry(Reads(DOER, sort)), cost=-3)
phrase("inquiry", "(target [anything]|have (a|any) target|(need|require) a target)", Inquiry(Reads(DOER, "targeted")))
phrase("inquiry", "target [a] {nominal}", _targets_any, cost=-1)
phrase("inquiry", "use the stack", Inquiry(Reads(DOER, "stacked")))
phrase("inquiry", "(need|have) to target [anything|something]", Inquiry(Reads(DOER, "targeted")), cost=-3)
phrase("plight", "(targeted|a targeted (spell|ability|effect))", Inquiry(Reads(DOER, "targeted")))
phrase("plight", "(optional|a may [ability|trigger])", Inquiry(Reads(DOER, "optional")))
phrase("plight", "(mandatory|compulsory)", Inquiry(Opposite(Reads(DOER, "optional"))))

phrase("cost_deed", "(sacrifice|sac) [it|a creature|a permanent|a land|a artifact]", "sacrifice")
phrase("cost_deed", "discard [it|a card]", "discard")
phrase("cost_deed", "tap [it]", "tap")
_IN_THE_COST = "(a [additional] cost|[a] part of (the|its) [additional|activation] cost)"
phrase(
    "polar", f"be [the] {{cost_deed}} [(on|for|from|to) {{object}}] {_IN_THE_COST} [(of|for) {{object}}]", _is_a_cost
)
phrase("polar", f"be {{owner}} {{cost_deed}} {_IN_THE_COST}", lambda source, deed: _is_a_cost(deed, source))
phrase("polar", "be [the] {cost_deed} [a] part of {owner} [activation] cost", _is_a_cost)
phrase("polar", "be {keyword_name} [considered] {plight}", _of_a_keyword, cost=2)
phrase("polar", "do {keyword_name} {inquiry}", _of_a_keyword, cost=2)
phrase(
    "polar",
    "do [multiple instances of|two instances of] {keyword_name} stack",
    lambda name: Defines(name, "cumulative"),
)

phrase("some_ability", "[a] (triggered|activated|loyalty|planeswalker|planeswalker 's|etb) ability", True)
phrase("some_ability", "([a] ability|[a] [etb] trigger|[a] etb|a planeswalker 's (ultimate|ult))", True)
phrase("some_ability", "{owner} (etb|[etb] trigger|[triggered|activated] ability)", True, cost=1)
phrase("polar", "(can|could|do) {object} (counter|target|stop) {some_ability}", _only_for_spells, cost=-6)
phrase("polar", "(can|could) (i|you) counter {some_ability} with {object}", lambda _, it: _only_for_spells(it), cost=-6)
phrase(
    "inquiry",
    "(target|(need|have) a target) [anything] ((when|as) ((i|you) (cast|play) it|it be cast)|on cast|as a spell)",
    Inquiry(Reads(DOER, "targeted as a spell")),
    cost=-4,
)
phrase("plight", "able to be responded to", Inquiry(Reads(DOER, "stacked")))
phrase("feat", "be responded to", Inquiry(Reads(DOER, "stacked")))
phrase("cost_deed", "(pay|lose) [the] life", "life")
phrase(
    "polar",
    "be [the] {cost_deed} (on|for|from|to) {object} ([a] part of the|a) effect",
    lambda deed, source: (cost := _is_a_cost(deed, source)) and Opposite(cost),
)
phrase("polar", "be {ability_of} {plight}", _of_one_ability, cost=3)
phrase("polar", "do {ability_of} {inquiry}", _of_one_ability, cost=3)
phrase(
    "inquiry",
    "(work|function|apply) [while] (in|from) [the|my|a|your] <graveyard|hand|library|exile|command zone>",
    lambda zone: Inquiry(Reads(DOER, zone)),
    cost=-1,
)
phrase("on_damage", "(deathtouch|lifelink|infect|wither)", True)
phrase("on_damage", "{object}", _gives_a_damage_keyword)
phrase("polar", "(do|will|would) {on_damage} (work with|apply to) ({object}|{owner} ability)", _of_its_damage, cost=-4)
