"""Tying down what a player is asked to bring about, and with what."""

from itertools import chain

from engine.model.abilities import Activated, Keyword, Spell
from engine.model.conditions import Matches
from engine.model.continuous import Affects, Grant, SetController
from engine.model.effects.flow import Apply
from engine.model.effects.permanents import Regenerate
from engine.model.effects.zones import Discard, Move, Sacrifice
from engine.model.events import Kind, Pattern
from engine.model.filters import ANYTHING, ControlledBy, HasKeyword, InZone
from engine.model.node import substitute, walk
from engine.model.references import ACTOR, Both, Pronoun, Some
from engine.model.replacements import Divert
from engine.model.rule_changes import AdditionalCost, AlternativeCost
from engine.model.terms import Ability, Continuous, Effect, Ref, Test
from engine.model.zones import Zone
from engine.scenario.company import Unresolved
from engine.scenario.deeds import NO_MEANS, _idle_means, all_of, as_events, is_new
from engine.scenario.discourse import Discourse, is_bare
from engine.scenario.prospects import Achieves, Given, OneOf, Undergoes
from engine.scenario.questions import Can, Holds, InTime, Opposite, Sought, Survives, Through, Whether
from engine.scenario.referring import resolved, resolved_all, things
from engine.scenario.resolvers.aims import text_in, text_of
from engine.scenario.scenario import Entity, Latest, Person, Question, Statement
from engine.scenario.sides import aimed_at_the_goal
from engine.scenario.statements import Action, Activate, Do, Play, Use, Wish
from engine.scenario.told_effects import Affect, Imitate, WorkOn, counterparts, sign_of

_ENTAILED = {
    Kind.DESTROY: (Kind.MOVE,),
    Kind.SACRIFICE: (Kind.MOVE,),
    Kind.SEARCH: (Kind.MOVE,),
    Kind.DAMAGE: (Kind.MOVE, Kind.DESTROY, Kind.LOSE_LIFE, Kind.LOSE),
}


def goal_of(deed: Statement) -> Question:
    """What would show that a deed has been done, where no card is named for it."""
    if isinstance(deed, Play) and not deed.wishes:
        return Whether(Pattern(Kind.CAST, subject=deed.what, player=deed.who))
    if not isinstance(deed, Do) or not (shown := as_events(deed) or _as_a_state(deed) or _as_its_work(deed)):
        raise Unresolved(NO_MEANS)
    return shown


def _as_a_state(deed: Do) -> Question | None:
    change = deed.effect.effect if isinstance(deed.effect, Apply) else None
    if not isinstance(change, Affects):
        return None
    tests = [_test_for(part, deed.who) for part in change.parts]
    things = _any_of(change.what)
    return Holds(Matches(things, ANYTHING.that(*chain(*tests)))) if all(tests) and things else None


def _any_of(what: Ref) -> Ref | None:
    return what if isinstance(what, Entity | Both | Latest) else None


def _test_for(change: Continuous, who: Ref | None) -> tuple[Test, ...]:
    if isinstance(change, SetController) and who:
        return (ControlledBy(substitute(change.who, ACTOR, who)),)
    if isinstance(change, Grant) and all(isinstance(it, Keyword) and it.detail is None for it in change.abilities):
        return tuple(HasKeyword(it.name) for it in change.abilities if isinstance(it, Keyword))
    return ()


def _as_its_work(deed: Do) -> Question | None:
    """An effect that leaves no event of its own is known by what it is applied to."""
    effect = deed.effect
    is_so = isinstance(effect, Imitate | Regenerate) or isinstance(effect, Affect) and _is_vague(effect)
    what = getattr(effect, "what", None)
    return Undergoes(what, effect, deed.source) if is_so and isinstance(what, Entity) else None


def _is_vague(effect: Affect) -> bool:
    return type(effect) in (Affect, WorkOn) and not effect.changes


@resolved.register
def _(question: Achieves, discourse: Discourse) -> Question:
    goal = resolved(question.goal, discourse) if question.leads else None
    attempt = resolved(question.attempt, discourse)
    goal = goal or resolved(question.goal, discourse)
    if isinstance(goal, Survives) and isinstance(goal.what, Entity) and isinstance(attempt, Can):
        discourse.describe(goal.what, (), attempt.who if isinstance(attempt.who, Person) else None)
    return _with_the_goal(aimed_at_the_goal(attempt, goal, discourse), goal)


def _with_the_goal(attempt: Question, goal: Question) -> Question:
    match attempt:
        case Can() | InTime():
            return Achieves(attempt, goal)
        case Achieves():
            return attempt.but(goal=all_of([attempt.goal, goal]))
        case Given():
            return attempt.but(question=_with_the_goal(attempt.question, goal))
        case Sought():
            return attempt.but(question=all_of([attempt.question, goal]))
    return all_of([attempt, goal])


@resolved.register
def _(question: Given, discourse: Discourse) -> Question:
    return Given(resolved_all(question.story, discourse), resolved(question.question, discourse))


@resolved.register
def _(question: Sought, discourse: Discourse) -> Question:
    who, asked = resolved(question.who, discourse), question.question
    if isinstance(asked, Through) and question.aim == "yes" and (use := _as_a_payment(asked)):
        paying: Question = resolved(Can(None, (use,)), discourse)
        return paying
    if isinstance(asked, Whether) and asked.pattern.kind is Kind.BLOCK and discourse.attackers:
        other = asked.pattern.other
        is_it = isinstance(other, Pronoun) and is_bare(other.filter)
        asked = asked.but(pattern=asked.pattern.but(other=discourse.attackers)) if is_it else asked
    _bury_what_would_return(asked, who, discourse)
    asked = resolved(asked, discourse)
    if isinstance(asked, Whether) and asked.pattern.kind in (Kind.ATTACK, Kind.BLOCK):
        _give_it_to_its_declarer(asked.pattern, discourse)
    if any(isinstance(it, Through | Pattern) and isinstance(it.source, Person) for it in walk(asked)):
        raise Unresolved(NO_MEANS)
    seeker = who if isinstance(who, Person) else None
    return sought(seeker, asked, discourse) if question.aim == "yes" else Sought(seeker, asked, question.aim)


def _as_a_payment(asked: Through) -> Use | None:
    """What is sacrificed "to" a card is its own side's payment if its cost asks for that, and not its victim."""
    abilities = list(walk(text_in(asked.source)))
    effects = tuple(it.effect for it in abilities if isinstance(it, Activated | Spell))
    costs = tuple(it.cost for it in abilities if isinstance(it, Activated | AdditionalCost | AlternativeCost))
    is_once = isinstance(deed := asked.question, Whether) and deed == Whether(deed.pattern)
    kinds = {it.kind for it in walk(deed) if isinstance(it, Pattern) and is_once}
    for paid in (it for it in walk(costs) if isinstance(it, Sacrifice | Discard | Move) and isinstance(it.what, Some)):
        if asked.aim and (sign := sign_of(paid, None)) and sign[0].kind in kinds and not counterparts(paid, effects):
            return Use(None, asked.source, (Wish("payment", paid.but(what=asked.aim)),))
    return None


def _bury_what_would_return(asked: Question, who: Ref | None, discourse: Discourse) -> None:
    """A card that is first named in "can I return it?" is in the graveyard, if the last card used looks there."""
    cards = {it.subject for it in walk(asked) if isinstance(it, Pattern) and it.origin is Zone.GRAVEYARD}
    zones = {it.zone for it in walk(text_of(discourse.last_used, discourse)) if isinstance(it, InZone)}
    texts = tuple(text_of(Entity(at), discourse) for at in range(len(discourse.items)))
    is_kept_empty = any(isinstance(it, Divert) for it in walk(texts, Keyword))
    for card in cards if zones == {Zone.GRAVEYARD} and isinstance(who, Person) and not is_kept_empty else ():
        if card and is_new(card, discourse):
            things(card, discourse, who if isinstance(who, Person) else None, Zone.GRAVEYARD)


def _give_it_to_its_declarer(declared: Pattern, discourse: Discourse) -> None:
    if isinstance(declared.subject, Entity) and isinstance(declared.player, Person):
        discourse.describe(declared.subject, (), declared.player)


def sought(who: Person | None, goal: Question, discourse: Discourse) -> Question:
    """With no story, what a player can bring about is what can be done with the cards that the player has."""
    kinds = {it.kind for it in walk(goal) if isinstance(it, Pattern)}
    if discourse.has_begun or not who or any(isinstance(it, Opposite | Through | Action) for it in walk(goal)):
        return Sought(who, goal)
    held = (pair for pair in _idle_means(who, discourse) if discourse.items[pair[0].number].holder)
    uses = [
        (Play if isinstance(ability, Spell) else Activate)(who, card)
        for card, ability in held
        if isinstance(ability, Spell | Activated) and kinds & _kinds_caused(ability.effect)
    ]
    uses = list(dict.fromkeys(uses))
    return Achieves(Can(who, (OneOf(who, tuple(uses)) if uses[1:] else uses[0],)), goal) if uses else Sought(who, goal)


def _kinds_caused(effect: Effect) -> set[Kind]:
    signs = (sign_of(it, None) for it in walk((effect,), Ability) if isinstance(it, Effect))
    kinds = {sign[0].kind for sign in signs if sign}
    return kinds.union(*(_ENTAILED.get(kind, ()) for kind in kinds))
