"""What a player is asked to try: the plays, what they are meant to achieve, and with what if nobody says."""

from engine.grammar.happenings import provided
from engine.grammar.references import IT
from engine.model.abilities import Activated, Spell, spelled_out
from engine.model.conditions import Matches
from engine.model.effects.permanents import Attach
from engine.model.effects.stack import ChangeTargets, Counter
from engine.model.effects.tokens import Create
from engine.model.effects.zones import Destination, Discard, Move, Search
from engine.model.events import Kind
from engine.model.filters import ANYTHING, ControlledBy, Lacks, OpponentOf, OwnedBy
from engine.model.node import substitute, walk
from engine.model.references import ACTOR, YOU, Pronoun, Role, Target, is_player
from engine.model.rule_changes import AdditionalCost, AlternativeCost
from engine.model.terms import Ability, Effect, Filter, Ref
from engine.model.zones import Zone
from engine.scenario.company import Unresolved
from engine.scenario.descriptions import card_in
from engine.scenario.discourse import Discourse, entities_in, is_bare
from engine.scenario.language import expecting
from engine.scenario.likeness import types_of
from engine.scenario.prospects import Achieves, Counterable, Elective, Eligible, Given, Hoping, Improvises
from engine.scenario.questions import (
    AsCast,
    Because,
    Can,
    InTime,
    Makes,
    Opposite,
    Price,
    Reprices,
    Several,
    Sought,
    Whether,
)
from engine.scenario.referring import resolved, resolved_all, subject, things
from engine.scenario.resolvers.aims import particular, targeting, text_in, text_of
from engine.scenario.scenario import ASKER, OPPONENT, Entity, Person, Question, Statement
from engine.scenario.statements import Action, Attack, Block, Do, Play, Timing, Use, Wish
from engine.scenario.supposing import take_sides, watches_opponents
from engine.scenario.told_effects import counterparts, parts_of, sign_of

Told = tuple[Statement, ...]

LAST_PLAY = Pronoun(Filter("spell"))
"""In a question on a price, the spell or ability that was told of last."""

_NO_MEANS = "Say which card or ability would do that."


def as_events(deed: Do) -> Question | None:
    """What a player does by some effect, as the events that would show all that was said of it."""
    shown = [_shown(effect, who, deed.source) for who, effect in parts_of(deed.effect, deed.who)]
    return all_of([it for it in shown if it]) if all(shown) else None


def all_of(questions: list[Question]) -> Question:
    return Several(tuple(questions), "all") if questions[1:] else questions[0]


def _shown(effect: Effect, who: Ref | None, source: Ref | None) -> Whether | None:
    is_plain = not isinstance(effect, Move) or effect.to.but(controller=None) == Destination(effect.to.zone)
    if not is_plain or isinstance(effect, Create | Search) or not (sign := sign_of(effect, who)):
        return None
    pattern = provided(sign[0], Because(source)) if source else sign[0]
    if isinstance(effect, Move) and effect.to.controller:
        holder = substitute(effect.to.controller, ACTOR, who)
        pattern = provided(pattern, Matches(Role("subject"), ANYTHING.that(ControlledBy(holder))))
    return Whether(pattern, sign[1])


@resolved.register
def _(spell: AsCast, discourse: Discourse) -> Ref:
    raise Unresolved("Say that the spell is cast, and then ask about it.")


@resolved.register
def _(question: Can, discourse: Discourse) -> Question:
    """An effect from nowhere could do anything, so each one must come of the plays before it, or of the story."""
    who = subject(question.who, discourse)
    has_begun = discourse.has_begun
    question = _with_no_spell_expected(question, discourse)
    if countered := _countered_by_any_means(question.attempt, discourse):
        return Counterable(countered)
    if costs := _costs_of_the_last_cast(question.attempt, discourse):
        return Can(who, costs)
    attempt = resolved_all(tuple(_with_its_means(it, who, discourse) for it in question.attempt), discourse)
    if not has_begun and (offering := _offering(attempt)):
        return offering
    first = next((at for at, it in enumerate(attempt) if isinstance(it, Do)), len(attempt))
    plays, goals = attempt[:first], [_goal(it) for it in attempt[first:] if not isinstance(it, Wish)]
    for statement in plays:
        if isinstance(statement, Block) and statement.blockers and statement.attacker:
            take_sides(statement.blockers, statement.attacker, False, discourse)
        if isinstance(statement, Use):
            _seat_the_target(statement, discourse)
    plays = tuple(_by_the_blocker(it, discourse) for it in plays)
    if not goals:
        return Can(who, plays)
    if any(isinstance(it, Action) for it in plays):
        return Achieves(Can(who, plays), all_of(goals))
    sought, timing = Sought(who, all_of(goals)), tuple(it for it in plays if isinstance(it, Timing))
    if timing:
        raise Unresolved(_NO_MEANS)
    steering = [it for it in attempt if isinstance(it, Wish) and it.topic in ("next card", "pick", "untargeted")]
    hopes = tuple(it if it.topic == "next card" else Hoping(it) for it in steering)
    return Given(hopes, sought) if hopes else sought


def _with_no_spell_expected(question: Can, discourse: Discourse) -> Can:
    """Players ask whether they can counter "it" of things that were never cast."""
    use = question.attempt[-1]
    is_for_spells = isinstance(use, Use) and targeting(text_in(use.what)).nouns == {"spell"}
    if discourse.played or not discourse.has_begun or not is_for_spells:
        return question
    bare = next((it for it in walk(use) if isinstance(it, Pronoun) and is_bare(it.filter) and not is_player(it)), None)
    return substitute(question, bare, things(IT, discourse)) if bare else question


def _countered_by_any_means(attempt: Told, discourse: Discourse) -> Ref | None:
    deed = attempt[-1]
    if not isinstance(deed, Do) or not isinstance(deed.effect, Counter) or deed.source or attempt[1:]:
        return None
    texts = tuple(text_of(Entity(at), discourse) for at in range(len(discourse.items)))
    if counterparts(deed.effect, texts):
        return None
    is_it = isinstance(words := deed.effect.what, Pronoun) and is_bare(words.filter)
    what: Ref = things(
        IT if is_it and not discourse.played else expecting(words, Filter("spell")), discourse, None, Zone.HAND
    )
    return what


def _costs_of_the_last_cast(attempt: Told, discourse: Discourse) -> Told:
    """In "if I cast it for free, can I kick it?" there is one casting, of which the cost is a further choice."""
    last = discourse.last_used
    if len(attempt) != 1 or not isinstance(play := attempt[0], Play) or not isinstance(play.what, Pronoun):
        return ()
    ways = [it for it in walk(text_of(last, discourse)) if isinstance(it, AlternativeCost | AdditionalCost)]
    names = {it.name for it in ways if not getattr(it, "zone", None)}
    is_a_cost = play.wishes and all(wish.topic == "cost" and wish.value in names for wish in play.wishes)
    is_the_same = last in discourse.played and last in discourse.known(play.what.filter)
    return tuple(wish.but(source=last) for wish in play.wishes) if is_a_cost and is_the_same else ()


def _offering(attempt: Told) -> Question | None:
    """Madness is offered only as the card is discarded, and miracle as it is drawn, so that is supposed first."""
    play = attempt[-1] if attempt else None
    if not isinstance(play, Play) or not (costs := {"madness", "miracle"}.intersection(play.said("cost"))):
        return None
    if any(isinstance(it, Action) for it in attempt[:-1]):
        return None
    if "miracle" in costs or not isinstance(play.who, Person):
        raise Unresolved("Tell of the card being drawn or discarded, and ask again.")
    return Given((*attempt[:-1], Do(play.who, Discard(play.what))), Can(play.who, (play,)))


def _seat_the_target(use: Use, discourse: Discourse) -> None:
    """What can target only one side's permanents is asked about with one of those. An opponent aims at the asker's."""
    slots = [it for it in walk(text_of(use.what, discourse)) if isinstance(it, Target)]
    for aim in use.said("target") if len(slots) == 1 else ():
        tests = slots[0].filter.tests
        is_theirs = Lacks(ControlledBy(YOU)) in tests or any(isinstance(it, OpponentOf) for it in walk(tests))
        if isinstance(aim, Ref) and (is_theirs or {ControlledBy(YOU), OwnedBy(YOU)} & set(tests)):
            take_sides(use.what, aim, not is_theirs, discourse)
        elif isinstance(aim, Entity) and _is_an_opponents(use.what, discourse):
            discourse.describe(aim, (), discourse.person(ASKER))


def _is_an_opponents(what: Ref, discourse: Discourse) -> bool:
    holder = discourse.items[what.number].holder if isinstance(what, Entity) else None
    return holder is not None and ASKER in discourse.players and discourse.players[holder.seat] == OPPONENT


def _by_the_blocker(statement: Statement, discourse: Discourse) -> Statement:
    """Who blocks tells whose turn it is."""
    if not isinstance(statement, Block) or statement.who or discourse.has_attack:
        return statement
    return statement.but(who=next((discourse.items[it.number].holder for it in entities_in(statement.blockers)), None))


def _goal(statement: Statement) -> Question:
    if not isinstance(statement, Do) or not (shown := as_events(statement)):
        raise Unresolved(_NO_MEANS)
    return shown


def _idle_means(who: Person | None, discourse: Discourse) -> list[tuple[Entity, Ability]]:
    """The spells and activated abilities that the story gives a player, and makes no use of."""
    idle = (Entity(at) for at, item in enumerate(discourse.items) if item.holder in (who, None))
    return [
        (entity, ability)
        for entity in idle
        if entity not in discourse.played and entity != discourse.last_used
        for ability, _ in spelled_out(it for it in text_of(entity, discourse) if isinstance(it, Ability))
        if isinstance(ability, Activated)
        or isinstance(ability, Spell)
        and discourse.items[entity.number].zone is Zone.HAND
    ]


def _with_its_means(statement: Statement, who: Person | None, discourse: Discourse) -> Statement:
    """Where just one card in the story could do it, and that waits to be used, the deed is done with that card."""
    if not isinstance(statement, Do) or statement.source:
        return statement
    if isinstance(turned := statement.effect, ChangeTargets) and turned.to and counterparts(turned, text_in(turned.to)):
        return Use(statement.who, turned.to, (Wish("effect", turned),))
    if isinstance(worn := statement.effect, Attach):
        is_an_aura = "aura" in types_of(getattr(worn.what, "filter", ANYTHING))
        is_new = is_an_aura and _is_new(worn.what, discourse)
        return Play(statement.who, worn.what, (Wish("target", worn.to),)) if is_new else statement
    everything = map(Entity, range(len(discourse.items)))
    able = [it for it in everything if counterparts(statement.effect, text_of(it, discourse))]
    idle = {entity for entity, ability in _idle_means(who, discourse) if counterparts(statement.effect, ability)}
    is_the_way = len(able) == 1 and able[0] in idle
    return Use(statement.who, able[0], (Wish("effect", statement.effect),)) if is_the_way else statement


@resolved.register
def _(statement: Improvises, discourse: Discourse) -> Told:
    who = subject(statement.who, discourse)
    aim = things(statement.aim, discourse)
    if any(discourse.items[it.number].holder and it != aim for it, _ in _idle_means(who, discourse)):
        raise Unresolved(_NO_MEANS)
    return resolved_all((Play(who, statement.spell, (Wish("target", aim),)),), discourse)


@resolved.register
def _(question: Achieves, discourse: Discourse) -> Question:
    goal = resolved(question.goal, discourse) if question.leads else None
    attempt = resolved(question.attempt, discourse)
    goal = goal or resolved(question.goal, discourse)
    return _with_the_goal(attempt, goal)


def _with_the_goal(attempt: Question, goal: Question) -> Question:
    match attempt:
        case Can() | InTime():
            return Achieves(attempt, goal)
        case Achieves():
            return attempt.but(goal=all_of([attempt.goal, goal]))
        case Given():
            return attempt.but(question=_with_the_goal(attempt.question, goal))
    return (
        attempt.but(question=all_of([attempt.question, goal]))
        if isinstance(attempt, Sought)
        else all_of([attempt, goal])
    )


@resolved.register
def _(question: Eligible, discourse: Discourse) -> Question:
    other = question.other and (discourse.attackers if question.other == IT else things(question.other, discourse))
    return Eligible(resolved(question.sort, discourse), question.deed, other, resolved_all(question.attempt, discourse))


@resolved.register
def _(question: Elective, discourse: Discourse) -> Question:
    """With anything else in the story, that could be what spares the player, so it has to be played out."""
    source = things(question.source, discourse)
    if not discourse.has_begun and len(discourse.items) == 1 or question.who is None:
        return Elective(None, question.effect, source)
    if not (shown := as_events(Do(question.who, question.effect, source))):
        raise Unresolved(_NO_MEANS)
    return Opposite(resolved(Sought(question.who, shown, "no"), discourse))


@resolved.register
def _(question: Makes, discourse: Discourse) -> Question:
    return question.but(what=particular(question.what, discourse))


@resolved.register
def _(question: Given, discourse: Discourse) -> Question:
    return Given(resolved_all(question.story, discourse), resolved(question.question, discourse))


@resolved.register
def _(question: Sought, discourse: Discourse) -> Question:
    who = resolved(question.who, discourse)
    asked = question.question
    if isinstance(asked, Whether) and asked.pattern.kind is Kind.BLOCK and discourse.attackers:
        other = asked.pattern.other
        is_it = isinstance(other, Pronoun) and is_bare(other.filter)
        asked = asked.but(pattern=asked.pattern.but(other=discourse.attackers)) if is_it else asked
    return Sought(who if isinstance(who, Person) else None, resolved(asked, discourse), question.aim)


@resolved.register
def _(question: Reprices, discourse: Discourse) -> Question:
    source, price = things(question.source, discourse), resolved(question.price, discourse)
    take_sides(source, price.what, not watches_opponents(source, discourse), discourse)
    return Reprices(source, price, question.way)


@resolved.register
def _(question: Price, discourse: Discourse) -> Question:
    """ "How much does it cost?" is of the casting that was told of. With none, it is of casting it now."""
    if question == Price(LAST_PLAY) and discourse.last_used:
        return Price(discourse.last_used)
    attempt = (question.what.play,) if isinstance(question.what, AsCast) else question.attempt
    if not attempt:
        if not _is_new(question.what, discourse):
            what = things(question.what, discourse)
            if what in discourse.played or not isinstance(what, Entity):
                return Price(what)
        attempt = (Play(None, question.what),)
    attempt = resolved_all(attempt, discourse)
    if attempt and isinstance(attack := attempt[-1], Attack):
        return Price(attack.attackers, attempt)
    plays = [it for it in attempt if isinstance(it, Use)]
    if not plays:
        raise Unresolved("I can't tell what is paid for.")
    return Price(plays[-1].what, attempt)


def _is_new(what: Ref, discourse: Discourse) -> bool:
    named = card_in(what.filter) if isinstance(what, Pronoun) else None
    known = (card_in(item.description) for item in discourse.items)
    return named is not None and all(it is None or it.card != named.card for it in known)
