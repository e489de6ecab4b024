"""Verbs that act on spells and abilities."""

from typing import Any

from engine.grammar.joining import amended
from engine.grammar.matcher import phrase
from engine.grammar.references import IT
from engine.grammar.verbs.zones import while_in
from engine.model.continuous import FOREVER, Change
from engine.model.effects.flow import Apply, sequence
from engine.model.effects.stack import Cast, ChangeTargets, CopySpell, Counter
from engine.model.effects.zones import Move
from engine.model.events import Kind, Pattern
from engine.model.filters import ANYTHING, Among, HasType, Lacks
from engine.model.node import map_children
from engine.model.references import All, Done, Pronoun, Selection, Some
from engine.model.replacements import Instead, Replacement
from engine.model.terms import Amount, Effect, Filter, Ref, Test
from engine.model.zones import Zone

_THAT_SPELL = Pronoun(Filter("spell"))


def _copy(what: Ref, often: Amount | None, each: Amount | None, changes: tuple[Change, ...] | None) -> Effect:
    return CopySpell(what, times=often or each or 1, changes=changes or ())


def _with_new_targets(before: Effect) -> Effect | None:
    return amended(before, CopySpell, lambda copy: copy.but(new_targets=True), anywhere=True)


def _countered_into(before: Effect, move: Effect) -> Effect | None:
    if not isinstance(move, Move) or not isinstance(move.what, Pronoun):
        return None
    return amended(before, Counter, lambda counter: counter.but(to=move.to))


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


def _cast(verb: str, what: Ref, transformed: str | None, free: bool | None) -> Effect:
    if isinstance(what, Selection):
        what = what.but(filter=as_cards(what.filter))
    return Cast(what, bool(free), bool(transformed), lands=verb == "play")


def _cast_from(verb: str, what: Ref, place: tuple[Test, ...], free: bool | None) -> Effect | None:
    card = while_in(what, place)
    return _cast(verb, card, None, free) if card else None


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
phrase("object", "any number of the copies", Some(ANYTHING.that(Among(Done("copied"))).but(plural=True), 0, 0, None))
