"""Static abilities (604)."""

from typing import Any

from engine.grammar.durations import in_next_turn
from engine.grammar.matcher import phrase
from engine.grammar.printed import printed
from engine.grammar.references import IT, both
from engine.grammar.sentences import defining_x
from engine.model.abilities import Keyword, Static
from engine.model.amounts import Arithmetic, Stat
from engine.model.casting import SpecialAction
from engine.model.conditions import And, During, Matches, Not, Paid, TurnOf
from engine.model.continuous import (
    Affects,
    Boost,
    SetColors,
    SetController,
    SetSize,
    SetTypes,
    TakeCreatureTypes,
    Together,
    While,
    granting,
)
from engine.model.effects.flow import Apply, Choose, Reflexive, sequence
from engine.model.events import Kind, Pattern
from engine.model.filters import PLAYER, AttachedTo, HasKeyword, Satisfies
from engine.model.node import substitute, walk
from engine.model.references import (
    CANDIDATE,
    SUBJECT,
    THIS,
    YOU,
    All,
    Host,
    Latest,
    Pronoun,
    Selection,
    Some,
    Target,
    is_player,
)
from engine.model.replacements import EnterAsCopy, Picked
from engine.model.rule_changes import Allow, Ignore, Ignoring, RuleChange
from engine.model.steps import COMBAT
from engine.model.terms import Ability, Amount, Condition, Continuous, Effect, Filter, Ref
from engine.model.types import SUBTYPES
from engine.oracle.placement import placed

_OF_CREATURES = (Kind.ATTACK, Kind.BLOCK)


def _static(effect: Continuous) -> tuple[Ability, ...] | None:
    """113.3d: a static ability never targets."""
    if any(isinstance(node, Target | Picked) for node in walk(effect, (Ability, Reflexive))):
        return None
    return (placed(Static(effect, defining=_is_defining(effect))),)


def _is_defining(effect: Continuous) -> bool:
    """604.3a: it says outright what the object's own colors or subtypes are."""
    if not isinstance(effect, Affects) or effect.what != THIS:
        return False
    return all(isinstance(it, SetColors) or isinstance(it, SetTypes) and {*it.types} <= SUBTYPES for it in effect.parts)


def _affecting(what: Ref, parts: tuple[Continuous, ...]) -> Continuous | None:
    """Nobody chooses what a static ability is about, and only creatures attack or block."""
    acts = any(
        isinstance(it, RuleChange) and it.pattern.subject == SUBJECT and it.pattern.kind in _OF_CREATURES
        for it in parts
    )
    return None if isinstance(what, Some) or acts and is_player(what) else Affects(what, parts)


def _sized(whose: Ref, power: Amount | None, toughness: Amount | None) -> Continuous:
    return Affects(whose, (SetSize(power, toughness),))


def _defined(size: Affects) -> tuple[Ability, ...] | None:
    return (placed(Static(size, defining=True)),) if size.what == THIS else None


def _as_long_as(condition: Condition, effect: Continuous) -> Continuous:
    """A condition on what was paid names nothing for a pronoun to go back to, but it is about the object itself."""
    return While(condition, substitute(effect, IT, THIS) if isinstance(condition, Paid) else effect)


def _in_their_next_turn(who: Ref, effect: Continuous) -> Effect | None:
    if isinstance(who, Target):
        return sequence(Choose(who), Apply(effect, in_next_turn(Pronoun(PLAYER))))
    return None if isinstance(who, Selection) else Apply(effect, in_next_turn(who))


def _only_if(effect: Continuous, condition: Condition) -> Continuous:
    """In "each land gets +2/+2 as long as it's a creature", the condition is on each in turn."""
    if isinstance(effect, Affects) and isinstance(effect.what, All) and isinstance(condition, Matches | Not):
        said = condition.condition if isinstance(condition, Not) else condition
        if isinstance(said, Matches) and said.what == IT:
            test = Satisfies(substitute(condition, IT, CANDIDATE))
            return effect.but(what=effect.what.but(filter=effect.what.filter.that(test)))
    return While(condition, effect, trailing=True)


def _provided(effect: Continuous, condition: Condition) -> Continuous | None:
    """After "except it enters with a counter", the condition is on that exception and not on the copying."""
    is_excepted = any(isinstance(node, EnterAsCopy) and node.extras for node in walk(effect))
    return None if is_excepted else _only_if(effect, condition)


def _boosted_instead(before: Continuous, condition: Condition, boost: tuple[Amount, Amount]) -> Continuous | None:
    if not isinstance(before, Affects) or list(map(type, before.parts)) != [Boost]:
        return None
    instead = before.but(parts=(Boost(*boost),))
    return Together((While(Not(condition), before, trailing=True), While(condition, instead, trailing=True)))


def _case(what: Ref, parts: tuple[Continuous, ...], condition: Condition) -> Continuous:
    return _only_if(Affects(what, parts), condition)


def _for_other_keywords(tree: Any, others: tuple[Ability, ...]) -> Any:
    """ "The same is true for" repeats a sentence that both asks after a keyword and gives it."""
    given = {node for node in walk(tree, Ability) if isinstance(node, Keyword) and HasKeyword(node.name) in walk(tree)}
    keywords = [other for other in others if isinstance(other, Keyword)]
    if len(given) != 1 or len(keywords) < len(others):
        return None
    (old,) = given
    copies = [substitute(substitute(tree, old, new), HasKeyword(old.name), HasKeyword(new.name)) for new in keywords]
    return sequence(tree, *copies) if isinstance(tree, Effect) else Together((tree, *copies))


def _spared(effect: Continuous, what: Ref = THIS) -> Continuous:
    """702.16n"""
    return Together((effect, Allow(Pattern(Kind.ATTACH, subject=what), "own protection")))


def _otherwise(before: Continuous, alternative: Continuous) -> Continuous | None:
    return Together((before, While(Not(before.condition), alternative))) if isinstance(before, While) else None


def _likewise(before: Continuous, more: Ref) -> Continuous | None:
    return before.but(what=both(before.what, more)) if isinstance(before, Affects) else None


def _ignorable(effect: Continuous, who: Ref, cost: Effect) -> tuple[Ability, ...] | None:
    """116.2d"""
    static = _static(While(Not(Ignoring()), effect))
    return static and (*static, SpecialAction(cost, Ignore(), activators=who))


def _like_the_last(condition: Condition, cards: Filter, kept: tuple[str, ...]) -> Continuous:
    model = Latest(All(substitute(cards, IT, THIS)))
    size = SetSize(Stat("power", model), Stat("toughness", model))
    return While(condition, Affects(THIS, (TakeCreatureTypes(model, kept), size)))


phrase("ability", "{statics}", _static)
phrase("static_sentences", "{static} .")
phrase("statics", "{static_sentences}")
phrase("statics", "{statics} {static_sentences}", lambda *parts: Together(parts))
phrase("statics", "{statics} otherwise , {continuous} .", _otherwise)
phrase("statics", "{statics} the same be true for {objects} .", _likewise)

phrase("statics", "{statics} the same be true for {abilities} .", _for_other_keywords)
phrase("instructions", "{instructions} the same be true for {abilities} .", _for_other_keywords)
phrase("statics", "{statics} if {condition} , it get {boost} instead .", _boosted_instead)
phrase(
    "statics",
    "{statics} it get {boost} instead as long as {condition} .",
    lambda before, boost, condition: _boosted_instead(before, condition, boost),
)
phrase("statics", "{statics} this effect do not remove (this aura|~) .", _spared)

phrase("static", "{continuous}")
phrase("static", "(as long as|if) {condition} , {continuous}", _as_long_as)
phrase("static", "{continuous} (as long as|if) {condition}", _provided)
phrase(
    "static",
    "{objects} {case} , {cases}",
    lambda what, *cases: Together(tuple(_case(what, *it) for it in (cases[0], *cases[1]))),
)
phrase("case", "{predicate} (as long as|if) {fact}", lambda *case: case)
phrase("later_case", "{case}")
phrase("later_case", "{granted} (as long as|if) {fact}", lambda abilities, fact: ((granting(abilities),), fact))
phrase("cases", "and {later_case}", lambda case: (case,))
phrase("cases", "{later_case} , {cases}", lambda case, rest: (case, *rest))
phrase("static", "{continuous} unless {condition}", lambda effect, condition: While(Not(condition), effect, True))
phrase(
    "static",
    "during ({possessor} turn|each of {possessor} turns) , {static}",
    lambda a, b, it: While(TurnOf(a or b), it),
)
phrase("static", "during combat , {continuous}", lambda effect: While(During(COMBAT), effect))
phrase(
    "static",
    "during {possessor} {step} , {continuous}",
    lambda whose, step, effect: None if step in COMBAT else While(And((TurnOf(whose), During((step,)))), effect),
)
phrase("continuous", "{continuous} during {possessor} turn", lambda it, whose: While(TurnOf(whose), it, True), cost=1)
phrase("continuous", "{continuous} during combat", lambda effect: While(During(COMBAT), effect), cost=1)
phrase("static", "during turns other than yours , {continuous}", lambda effect: While(Not(TurnOf(YOU)), effect))
phrase("static", "{static} , where x be {amount}", defining_x, cost=1)

phrase("continuous", "{objects} [each|also] {predicates}", _affecting)
phrase("continuous", "{rule_change}")
phrase("continuous", "{continuous} [,] and {continuous}", lambda *parts: Together(parts), cost=4)
phrase("continuous", "you control {object}", lambda what: Affects(what, (SetController(YOU),)))
phrase("continuous", "{own_size}", cost=1)

phrase("ability", "{own_size} .", _defined)
phrase("own_size", "{owner} power and toughness be each equal to {amount}", lambda it, n: _sized(it, n, n))
phrase("own_size", "{owner} power be equal to {amount}", lambda it, amount: _sized(it, amount, None))
phrase("own_size", "{owner} toughness be equal to {amount}", lambda it, amount: _sized(it, None, amount))
phrase("own_size", "{owner} power be equal to {amount} [,] and its toughness be equal to {amount}", _sized)
phrase(
    "own_size",
    "{owner} power be equal to {amount} and its toughness be equal to that number plus {number}",
    lambda it, amount, more: _sized(it, amount, Arithmetic(amount, "+", more)),
    cost=-1,
)

phrase("clause", "{duration} , {continuous}", lambda duration, effect: Apply(effect, duration), cost=6)
phrase("clause", "during {player} 's next turn , {continuous}", _in_their_next_turn, cost=-1)
printed(
    "statics",
    "{statics} this effect do not remove {filter} .",
    lambda effect, noun: _spared(effect, All(noun.that(AttachedTo(Host())))) if noun.plural else None,
)
printed(
    "ability",
    "{statics} {permitted} may {bidding} for that player to ignore this effect until end of turn .",
    lambda effect, who, cost: _ignorable(effect, who, cost) if isinstance(who, All) else None,
)
printed(
    "statics",
    "as long as {condition} , this creature have the power , toughness , and creature types of the last {filter} . "
    "it be still a {types} .",
    _like_the_last,
)
