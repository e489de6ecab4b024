"""Verbs that act on spells and abilities."""

from typing import Any

from engine.grammar.antecedents import types_named
from engine.grammar.joining import amended
from engine.grammar.matcher import phrase
from engine.grammar.nouns import any_of
from engine.grammar.printed import printed
from engine.grammar.references import IT
from engine.grammar.verbs.zones import narrowed, while_in
from engine.model.amounts import Stat
from engine.model.conditions import Compare, Matches
from engine.model.continuous import FOREVER, Change
from engine.model.effects.flow import NOTHING, Apply, As, sequence, steps_of
from engine.model.effects.stack import Cast, ChangeTargets, CopySpell, Counter, DoubleX, ResolvesAnyway
from engine.model.effects.zones import EXILE, Move
from engine.model.events import Kind, Pattern
from engine.model.filters import ANYTHING, CARD, Among, CastableAs, HasType, InZone, Lacks, Quality, Satisfies
from engine.model.history import Involved
from engine.model.node import map_children, substitute, walk
from engine.model.references import CANDIDATE, THIS, All, Done, Pronoun, Role, Selection, Some, SourceOf
from engine.model.replacements import Divert, Instead, Replacement
from engine.model.rule_changes import AlternativeCost
from engine.model.terms import Ability, Amount, Condition, Effect, Filter, Ref, Test
from engine.model.zones import Zone

_THAT_SPELL = Pronoun(Filter("spell"))
_ANY_COPIES = Some(ANYTHING.that(Among(Done("copied"))).but(plural=True), 0, 0, None)


def _copy(what: Ref, often: Amount | None, each: Amount | None, changes: tuple[Change, ...] | None) -> Effect:
    return CopySpell(what, times=often or each or 1, changes=changes or ())


def _with_new_targets(before: Effect) -> Effect | None:
    """It covers every copy that the sentence before made."""
    *earlier, last = steps_of(before)
    for copy in [node for node in walk((last,), Ability) if isinstance(node, CopySpell)][:-1]:
        last = substitute(last, copy, copy.but(new_targets=True))
    return amended(sequence(*earlier, last), CopySpell, lambda copy: copy.but(new_targets=True), anywhere=True)


def _countered_into(before: Effect, move: Effect, such: Filter | None = None) -> Effect | None:
    if not isinstance(move, Move) or not isinstance(move.what, Pronoun):
        return None
    return amended(before, Counter, lambda counter: counter.but(to=move.to, such=such))


def _as_it_resolves(move: Effect) -> Effect | None:
    if not isinstance(move, Move) or not isinstance(move.what, Pronoun):
        return None
    resolves = Pattern(Kind.MOVE, subject=_THAT_SPELL, destination=Zone.GRAVEYARD, tags=("resolved",))
    return Apply(Replacement(resolves, Instead(move.but(what=IT)), once=True), FOREVER)


def _once_diverted(before: Effect, then: Effect) -> Effect | None:
    """Here "if you do" is not known until the spell resolves."""

    def extend(apply: Apply) -> Effect | None:
        diversion = apply.effect
        if not isinstance(diversion, Replacement) or "resolved" not in diversion.pattern.tags:
            return None
        assert isinstance(diversion.outcome, Instead)
        return apply.but(effect=diversion.but(outcome=Instead(sequence(diversion.outcome.effect, then))))

    return amended(before, Apply, extend)


def as_cards(words: Any) -> Any:
    """What is to be cast is called a spell while it is still a card."""
    if not isinstance(words, Filter):
        return words if isinstance(words, Ref) else map_children(words, as_cards)
    described = map_children(words, as_cards)
    return described.but(noun="card").that(Lacks(HasType("land"))) if words.noun == "spell" else described


def of_the_spell_to_be(condition: Condition) -> Condition:
    """In "you may cast it if it's an instant spell", what counts is the face that is cast, and not the card."""
    match condition:
        case Compare(Stat(of=spell)) if spell == _THAT_SPELL:
            such = ANYTHING.that(Satisfies(substitute(condition, spell, CANDIDATE)))
            return Matches(Pronoun(CARD), ANYTHING.that(CastableAs(such)))
        case Matches(Pronoun() as card, such) if such.noun == "spell" or such.noun == "anything" and types_named(such):
            return Matches(card, ANYTHING.that(CastableAs(such.but(noun="anything"))))
    return condition


def _cast(verb: str, what: Ref, transformed: str | None, free: bool | None) -> Effect:
    if isinstance(what, Selection):
        what = what.but(filter=as_cards(what.filter))
    return Cast(what, bool(free), bool(transformed), lands=verb == "play")


def _cast_from(verb: str, what: Ref, place: tuple[Test, ...], free: bool | None) -> Effect | None:
    card = narrowed(what, *place) if isinstance(what, All) else while_in(what, place)
    return _cast(verb, card, None, free) if card else None


def _cast_on_terms(casting: Effect, terms: tuple[tuple[str, Any], ...]) -> Effect | None:
    """The terms are those of a permission. A cost is paid for the spell, so that is what "it" means there."""
    fields = dict(terms)
    if not isinstance(casting, Cast) or casting.free or "surcharge" in fields or fields.get("cost") == NOTHING:
        return None
    cost = substitute(substitute(fields.get("cost"), IT, THIS), _THAT_SPELL, THIS)
    return casting.but(instead=cost and AlternativeCost("alternative", cost), any_mana="any_mana" in fields)


def _exiled_afterwards(before: Effect, types: str | None) -> Effect | None:
    such = Filter("spell", (any_of(HasType("instant"), HasType("sorcery")),) if types else ())
    spells = Involved(Pattern(Kind.CAST, subject=Some(such)), "this way")
    exiling = Replacement(Pattern(Kind.MOVE, subject=spells, destination=Zone.GRAVEYARD), Divert(EXILE))
    return (
        sequence(before, Apply(exiling, FOREVER))
        if any(isinstance(it, Cast) for it in walk((before,), Ability))
        else None
    )


def _countered_ability_of(source: Filter) -> Condition:
    countered = SourceOf(Involved(Pattern(Kind.COUNTER), "this way"))
    return Matches(countered, source.that(InZone(Zone.BATTLEFIELD)))


phrase("action", "counter {objects}", Counter)
phrase(
    "instructions",
    "{instructions} if (that|the) spell be countered this way , "
    "{action} instead of [putting it] into {owners} graveyard .",
    lambda before, move, _: _countered_into(before, move),
)

phrase("copying", "copy {objects} [{how_often}] [for each {each}] [, except [that] {exceptions}]", _copy)
phrase("new_targets", "may choose (new targets|a new target) for (the|that) copy [they control|you control]", True)
phrase("action", "{copying}")
phrase("action", "{copying} [,] and [you] {new_targets}", lambda copy, _: copy.but(new_targets=True))
phrase("instructions", "{instructions} (you|they|that player) {new_targets} .", lambda it, _: _with_new_targets(it))

phrase("action", "change the target of {object} [to {object}]", lambda what, to: ChangeTargets(what, to=to))
phrase("action", "change a target of {object} to {object}", lambda what, to: ChangeTargets(what, to=to))
phrase(
    "action",
    "choose (new targets|a new target) for {object}",
    lambda what: None if what == Done("copied") else ChangeTargets(what, optional=True),
)

phrase("for_free", "without paying (its mana cost|their mana costs|that card's mana cost)", True)
phrase("action", "<cast|play> {object} [<transformed>] [{for_free}] [if able]", _cast)

phrase("could_target", "[that] (the|that) (spell|ability|spell or ability) could target", True)
phrase(
    "action",
    "copy {object} for each other {filter} {could_target}",
    lambda what, noun, _: CopySpell(what, aimed_at=All(noun.but(plural=True))),
    cost=-2,
)
phrase(
    "instructions",
    "{instructions} each copy target a different one of those {filter} .",
    lambda before, _: amended(before, CopySpell, lambda copy: copy if copy.aimed_at else None),
)
phrase(
    "instructions",
    "{instructions} the copy target {object} .",
    lambda before, target: amended(before, CopySpell, lambda copy: copy.but(aimed_at=target)),
)
phrase("instructions", "{instructions} if you do , you {new_targets} .", lambda before, _: _with_new_targets(before))
phrase("action", "{action} instead of putting it into (a|your|its owner's) graveyard as it resolve", _as_it_resolves)
phrase("instructions", "{instructions} if you do , {sentence} .", _once_diverted, cost=-1)
phrase("action", "<cast|play> {pronoun} from {place} [{for_free}]", _cast_from, cost=3)
phrase("object", "any number of the copies", _ANY_COPIES)
printed("action", "<cast> {object} from {place} [{for_free}]", _cast_from, cost=4)
printed("action", "{action} {terms}", _cast_on_terms, cost=6)
printed(
    "instructions",
    "{instructions} if (a [<instant or sorcery>] spell cast this way|those spells) would be put into "
    "(a|your|its owner's) graveyard , exile (it|them) instead .",
    _exiled_afterwards,
)
printed(
    "instructions",
    "{instructions} this ability still resolve if its target become illegal .",
    lambda it: sequence(it, ResolvesAnyway()),
)
printed(
    "fact",
    "(a ability of a {filter}|a {filter} 's ability) be countered this way",
    lambda a, b: _countered_ability_of(a or b),
)
printed("action", "double the value of x", DoubleX(_THAT_SPELL))
printed(
    "fact",
    "that spell's mana cost or that ability's activation cost contain {X}",
    Matches(Role("subject"), ANYTHING.that(Quality("costing X"))),
)
printed(
    "sentence",
    "for each copy , {player} may cast the copy {for_free}",
    lambda who, _: As(who, Cast(_ANY_COPIES, free=True)),
)
printed(
    "instructions",
    "{instructions} if a {filter} be countered this way , {action} instead of [putting it] into {owners} graveyard .",
    lambda before, such, move, _: _countered_into(before, move, such),
)
printed(
    "instructions",
    "{instructions} each of those players may choose new targets for their copy .",
    _with_new_targets,
)
