"""Tying down what a player is asked to try."""

from itertools import pairwise

from engine.grammar.references import IT
from engine.model.abilities import Activated, Keyword, Spell
from engine.model.effects.counters import AddCounters
from engine.model.effects.flow import Apply
from engine.model.effects.life import Damage, GainLife
from engine.model.effects.permanents import Attach, Transform
from engine.model.effects.stack import Counter
from engine.model.effects.zones import Destroy, Draw, Search
from engine.model.events import ENTERS, Kind, Pattern
from engine.model.filters import CREATURE
from engine.model.node import substitute, walk
from engine.model.references import All, Pronoun, Some, is_player
from engine.model.replacements import AsEnters
from engine.model.terms import Effect, Ref
from engine.model.zones import Zone
from engine.scenario.company import Unresolved
from engine.scenario.deeds import NO_MEANS, _idle_means, all_of, with_its_means
from engine.scenario.developments import Anew
from engine.scenario.discourse import Discourse, is_bare
from engine.scenario.goals import goal_of, sought
from engine.scenario.prospects import (
    Achieves,
    BeforeItsChoice,
    BeforePriority,
    Counterable,
    Given,
    Hoping,
    Improvises,
    MostDeclared,
    Musters,
    Repeatable,
    TapsFor,
)
from engine.scenario.questions import (
    Can,
    InTime,
    Makes,
    Preempts,
    Several,
    Sought,
)
from engine.scenario.referring import resolved, resolved_all, subject, things
from engine.scenario.rereadings import (
    as_a_naming,
    as_a_redirection,
    as_deck_building,
    as_equipping,
    battle_to_protect,
    costs_of_the_last_cast,
    countered_by_any_means,
    offering,
    with_its_payment,
)
from engine.scenario.resolvers.aims import targeting, text_in, text_of
from engine.scenario.resolvers.combat import UNSAID
from engine.scenario.scenario import Entity, Latest, Person, Question, Statement
from engine.scenario.sides import seated
from engine.scenario.statements import (
    Action,
    Activate,
    Attack,
    Block,
    Do,
    Meant,
    Play,
    Resolving,
    Timing,
    Use,
    Wish,
)
from engine.scenario.supposing import take_sides
from engine.scenario.told_effects import sign_of

Told = tuple[Statement, ...]

_RESULTS = (Attach, Destroy, Counter, Damage, Draw, GainLife, AddCounters, Transform)
_PAYING = ("mana from", "mana ability", "untargeted")
_STEERING = ("effect", "target", "new target", "next card", "pick", "untargeted", "pay")


@resolved.register
def _(question: Can, discourse: Discourse) -> Question:
    who, has_begun = subject(question.who, discourse), discourse.has_begun
    told = tuple(_mustered(it, who, discourse) for it in _with_no_spell_expected(question, discourse).attempt)
    if who == Person(0) and (building := as_deck_building(told, discourse)):
        return building
    told = with_its_payment(told)
    if equipping := as_equipping(told, discourse):
        return sought(who, equipping, discourse)
    if countered := countered_by_any_means(told, discourse):
        if countered not in discourse.played:
            return Counterable(countered)
        told = (Improvises(who, "Counter target spell.", countered),)
    if not discourse.items and (battle := battle_to_protect(told)):
        return Given(resolved_all((Play(None, battle),), discourse), resolved(question, discourse))
    if choices := costs_of_the_last_cast(told, discourse) or as_a_redirection(told, who, discourse):
        return Can(who, choices)
    attempt = resolved_all(tuple(with_its_means(it, who, discourse) for it in told), discourse)
    attempt = _activated_once(attempt) if any(isinstance(it, Do) for it in told) else attempt
    if naming := as_a_naming(told, attempt, discourse):
        return naming
    _insist_on_sense(who, told, attempt)
    attempt = _with_its_purpose(attempt)
    attempt = _as_a_pick(attempt, who, discourse)
    offered = None if has_begun else offering(attempt)
    for use in (it for it in attempt if isinstance(it, Use) and not it.who):
        for means in (it.value for it in walk(use.wishes) if isinstance(it, Wish) and it.topic in _PAYING):
            if isinstance(card := means.what if isinstance(means, Use) else means, Ref):
                take_sides(card, use.what, True, discourse)
    discourse.strain += _is_anothers(question.who, who, attempt, discourse)
    return offered or _with_deeds_as_goals(who, tuple(seated(it, discourse) for it in attempt), discourse)


def _mustered(play: Statement, who: Person | None, discourse: Discourse) -> Statement:
    """Whether a player with several creatures can block is whether any of them can."""
    if (
        not isinstance(play, Attack | Block)
        or (play.attackers if isinstance(play, Attack) else play.blockers) != UNSAID
    ):
        return play
    is_anyones = who is None and isinstance(play, Block) and len(discourse.known(CREATURE)) > 1
    has_several = who and len(discourse.known(CREATURE, who)) > 1
    return Musters(play.who, play, CREATURE) if is_anyones or has_several else play


@resolved.register
def _(statement: Musters, discourse: Discourse) -> Statement:
    who, told = subject(statement.who, discourse), statement.declaration
    if isinstance(told, Attack):
        told = Attack(who, UNSAID, told.target and things(told.target, discourse))
    else:
        own = told.blockers if told.blockers in (UNSAID, None) else told.blockers and things(told.blockers, discourse)
        is_it = isinstance(told.attacker, Pronoun) and is_bare(told.attacker.filter) and discourse.attackers
        told = Block(who, own, discourse.attackers if is_it else told.attacker and things(told.attacker, discourse))
    return Musters(who, told, resolved(statement.sort, discourse))


def _is_anothers(words: Ref | None, who: Person | None, attempt: Told, discourse: Discourse) -> bool:
    """In "can they cast it?", they are more likely the player who has the card."""
    cards = [it.what for it in attempt if isinstance(it, Use) and isinstance(it.what, Entity)]
    holders = {discourse.items[it.number].holder for it in cards[:1]} - {None}
    return isinstance(words, Pronoun) and bool(holders) and who not in holders


def _with_its_purpose(attempt: Told) -> Told:
    """A card that is used for some effect must be seen to have it. What is paid for the card is checked apart."""
    use = attempt[-1] if attempt else None
    effects = [it for it in use.said("effect") if isinstance(it, Effect)] if isinstance(use, Use) else []
    signs = [sign_of(it, None) for it in effects if isinstance(it, _RESULTS)]
    return (*attempt, *(Meant(sign[0]) for sign in signs if sign))


def _as_a_pick(attempt: Told, who: Person | None, discourse: Discourse) -> Told:
    """What a card is used to search for is a choice, and a choice for a spell needs that spell cast."""
    match attempt:
        case (*before, Use() as use, Meant(pattern=Pattern(kind=Kind.SEARCH))):
            searches = [it for it in use.wishes if isinstance(it.value, Search) and isinstance(it.value.what, Entity)]
            for card in (it.value.what for it in searches[:1] if isinstance(it.value, Search)):
                kept = tuple(it for it in use.wishes if it not in searches and it.value != card)
                return (*before, use.but(wishes=kept), Wish("pick", card, who=who))
        case (Wish(topic="pick", value=Entity() as card, source=None),) if not discourse.has_begun:
            searchers = {it for it, ability in _idle_means(who, discourse) if Search in map(type, walk(ability))}
            if discourse.items[card.number].zone is Zone.LIBRARY and len(searchers) == 1:
                return (*resolved_all((Use(who, searchers.pop()),), discourse), *attempt)
        case (Wish(source=Entity() as spell),) if spell not in discourse.played:
            if any(isinstance(it, Spell) for it in text_of(spell, discourse)):
                return (*resolved_all((Play(who, spell),), discourse), *attempt)
    return attempt


def _insist_on_sense(who: Person | None, told: Told, attempt: Told) -> None:
    """ "With" and "from" may have been taken to name the means, where they name something else."""
    for play, meant in pairwise(attempt):
        if isinstance(play, Play) and isinstance(meant, Meant) and meant.pattern == ENTERS.about(play.what):
            raise Unresolved("Say what it would target.")
    means = [it.what for it in told if type(it) is Use and it.said("effect")]
    is_a_crowd = any(isinstance(it, All | Some | Pronoun) and it.filter.plural and not text_in(it) for it in means)
    users = {it.who for it in attempt if isinstance(it, Use)}
    is_recast = any(isinstance(it, Play) and isinstance(it.what, Latest) and it.said("mode") for it in attempt)
    if is_a_crowd or is_recast or who and users and users.isdisjoint((who, None)):
        raise Unresolved(NO_MEANS)


def _with_deeds_as_goals(who: Person | None, attempt: Told, discourse: Discourse) -> Question:
    """An effect from nowhere could do anything, so each one must come of the plays before it, or of the story."""
    first = next((at for at, it in enumerate(attempt) if isinstance(it, Do)), len(attempt))
    plays, goals = attempt[:first], [goal_of(it) for it in attempt[first:] if not isinstance(it, Wish | Anew)]
    if not goals:
        return Can(who, plays)
    if len(set(goals)) < len(goals):
        raise Unresolved("Ask how many times that can be done.")
    if any(isinstance(it, Action) for it in plays):
        return Achieves(Can(who, plays), all_of(goals))
    timing = tuple(it for it in plays if isinstance(it, Timing))
    is_more = any(isinstance(it, Wish) and it.topic not in _STEERING for it in attempt)
    if is_more or not all(isinstance(it, Resolving) for it in timing):
        raise Unresolved(NO_MEANS)
    steering = [it for it in attempt if isinstance(it, Wish) and it.topic in ("next card", "pick", "untargeted")]
    story = (*(it if it.topic == "next card" else Hoping(it) for it in steering), *timing)
    return Given(story, Sought(who, all_of(goals))) if story else sought(who, all_of(goals), discourse)


def _activated_once(attempt: Told) -> Told:
    """In "activate it and return it to my hand", the second half tells more of the first."""
    told: list[Statement] = []
    for statement in attempt:
        last = told[-1] if told else None
        if isinstance(last, Activate) and isinstance(statement, Activate) and last.what == statement.what:
            told[-1] = last.but(wishes=last.wishes + statement.wishes)
        else:
            told.append(statement)
    return tuple(told)


def _with_no_spell_expected(question: Can, discourse: Discourse) -> Can:
    """Players ask whether they can counter "it" of things that were never cast."""
    use = question.attempt[-1]
    is_for_spells = isinstance(use, Use) and targeting(text_in(use.what)).nouns == {"spell"}
    if discourse.played or not discourse.has_begun or not is_for_spells:
        return question
    bare = next((it for it in walk(use) if isinstance(it, Pronoun) and is_bare(it.filter) and not is_player(it)), None)
    return substitute(question, bare, things(IT, discourse)) if bare else question


@resolved.register
def _(question: TapsFor, discourse: Discourse) -> Question:
    """Of its own abilities, it is first asked whether any makes that mana."""
    tried: Question = resolved(question.attempt, discourse)
    use = tried.attempt[0] if isinstance(tried, Can) and len(tried.attempt) == 1 else None
    if not isinstance(use, Activate) or use.said("untargeted") or not isinstance(mana := use.said("mana")[0], tuple):
        return tried
    return Several((Makes(use.what, mana), tried), "all") if len(mana) == 1 else tried


@resolved.register
def _(question: Preempts, discourse: Discourse) -> Question:
    """The rival's "it" is what the attempt is aimed at."""
    contested = question.rival.attempt[-1]
    sorts = set(map(type, walk(text_of(discourse.last_used, discourse), Keyword)))
    if (
        isinstance(contested, Do)
        and isinstance(contested.effect, Apply)
        and sorts & {AsEnters, Activated} == {AsEnters}
    ):
        return BeforeItsChoice(_plain(question.attempt, discourse))
    if isinstance(contested, Play) and contested.what == IT and IT in walk(question.attempt) and discourse.items:
        question = substitute(question, IT, things(IT, discourse))
    attempt = _plain(question.attempt, discourse)
    for aim in (it for use in attempt.attempt if isinstance(use, Use) for it in use.said("target")):
        if isinstance(aim, Entity):
            discourse.sentence += 1
            discourse.mention(aim)
    return Preempts(attempt, _plain(question.rival, discourse))


@resolved.register
def _(question: BeforePriority, discourse: Discourse) -> Question:
    return BeforePriority(_plain(question.attempt, discourse), resolved(question.rival, discourse))


@resolved.register
def _(question: InTime, discourse: Discourse) -> Question:
    return InTime(_plain(question.attempt, discourse), resolved(question.deadline, discourse))


@resolved.register(Repeatable)
@resolved.register(MostDeclared)
@resolved.register(BeforeItsChoice)
def _(question: Repeatable | MostDeclared | BeforeItsChoice, discourse: Discourse) -> Question:
    return question.but(attempt=_plain(question.attempt, discourse))


def _plain(attempt: Can, discourse: Discourse) -> Can:
    tried = resolved(attempt, discourse)
    if not isinstance(tried, Can):
        raise Unresolved(NO_MEANS)
    return tried
