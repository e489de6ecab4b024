"""A deed that is asked about with no card named: the events that would show it, and what could do it."""

from engine.grammar.binding import bind
from engine.grammar.happenings import provided
from engine.model.abilities import Activated, Spell, Triggered, spelled_out
from engine.model.conditions import Matches
from engine.model.effects.mana import AddMana, PayMana
from engine.model.effects.permanents import Attach
from engine.model.effects.stack import ChangeTargets, Counter
from engine.model.effects.tokens import Create
from engine.model.effects.zones import Destination, Move, Search
from engine.model.events import ENTERS, LEAVES, Kind, Pattern
from engine.model.filters import ANYTHING, ControlledBy, HasType, OwnedBy
from engine.model.mana import mana_value
from engine.model.node import substitute, walk
from engine.model.references import ACTOR, CANDIDATE, THIS, YOU, OwnerOf, Pronoun, Role, Some
from engine.model.terms import Ability, Effect, Filter, Quantity, Ref
from engine.model.zones import Zone
from engine.oracle.definitions import meaning
from engine.scenario.company import Unresolved
from engine.scenario.descriptions import Does, Whose, card_in
from engine.scenario.discourse import Discourse
from engine.scenario.likeness import types_of
from engine.scenario.prospects import Achieves, Elective, Improvises, InGeneral, OfMine, OneOf, Somehow, Thwarted
from engine.scenario.questions import (
    Because,
    Can,
    Opposite,
    Several,
    Sought,
    Survives,
    Whether,
)
from engine.scenario.referring import resolved, resolved_all, subject, things
from engine.scenario.resolvers.aims import text_in, text_of
from engine.scenario.scenario import Entity, Person, Question, Statement
from engine.scenario.statements import Activate, Do, Meant, Play, Use, Wish
from engine.scenario.told_effects import counterparts, parts_of, sign_of

Told = tuple[Statement, ...]

NO_MEANS = "Say which card or ability would do that."


def as_events(deed: Do) -> Question | None:
    """What a player does by some effect, as the events that would show all that was said of it."""
    parts = list(parts_of(deed.effect, deed.who))
    shown = [_shown(_under_anyone(it) if at else it, who, deed.source) for at, (who, it) in enumerate(parts)]
    return all_of([it for it in shown if it]) if all(shown) else None


def _under_anyone(effect: Effect) -> Effect:
    """What is blinked is so whoever it comes back to."""
    if isinstance(effect, Move) and effect.to.controller == OwnerOf(CANDIDATE):
        return effect.but(to=effect.to.but(controller=None))
    return effect


def all_of(questions: list[Question]) -> Question:
    return Several(tuple(questions), "all") if questions[1:] else questions[0]


def _shown(effect: Effect, who: Ref | None, source: Ref | None) -> Whether | None:
    is_plain = not isinstance(effect, Move) or effect.to.but(controller=None) == Destination(effect.to.zone)
    is_plain &= not any(isinstance(node, Quantity) or isinstance(node, Some) and node.random for node in walk(effect))
    if not is_plain or isinstance(effect, Create | Search) or not (sign := sign_of(effect, who)):
        return None
    pattern = provided(sign[0], Because(source)) if source else sign[0]
    if isinstance(effect, Move) and effect.to.controller:
        is_owners = isinstance(effect.to.controller, OwnerOf)
        holder = OwnerOf(Role("subject")) if is_owners else substitute(effect.to.controller, ACTOR, who)
        whose = OwnedBy if effect.to.zone is Zone.HAND else ControlledBy
        pattern = provided(pattern, Matches(Role("subject"), ANYTHING.that(whose(holder))))
    return Whether(pattern, mana_value(effect.mana) if isinstance(effect, PayMana) else sign[1])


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


def _works_on_arrival(card: Ref, discourse: Discourse) -> bool:
    """A card that has not come up is used by being played, unless it has an ability that waits for something else."""
    abilities = [it for it in walk(text_in(card)) if isinstance(it, Activated | Triggered)]
    is_at_once = all(isinstance(it, Triggered) and ENTERS.about(THIS) in it.patterns for it in abilities)
    return is_new(card, discourse) and is_at_once


def with_its_means(statement: Statement, who: Person | None, discourse: Discourse) -> Statement:
    """Where just one card in the story could do it, and that waits to be used, the deed is done with that card."""
    if type(statement) is Use and not statement.wishes and _works_on_arrival(statement.what, discourse):
        return Play(statement.who, statement.what)
    if not isinstance(statement, Do) or statement.source:
        return statement
    if isinstance(turned := statement.effect, ChangeTargets) and turned.to and counterparts(turned, text_in(turned.to)):
        return Use(statement.who, turned.to, (Wish("effect", turned),))
    if isinstance(worn := statement.effect, Attach):
        is_an_aura = "aura" in types_of(getattr(worn.what, "filter", ANYTHING))
        is_unplayed = is_an_aura and is_new(worn.what, discourse)
        return Play(statement.who, worn.what, (Wish("target", worn.to),)) if is_unplayed else statement
    everything = map(Entity, range(len(discourse.items)))
    able = [it for it in everything if counterparts(statement.effect, text_of(it, discourse))]
    idle = {entity for entity, ability in _idle_means(who, discourse) if counterparts(statement.effect, ability)}
    is_the_way = len(able) == 1 and able[0] in idle
    return Use(statement.who, able[0], (Wish("effect", statement.effect),)) if is_the_way else statement


@resolved.register
def _(statement: Improvises, discourse: Discourse) -> Told:
    who, aim = subject(statement.who, discourse), things(statement.aim, discourse)
    effect = bind(Spell(meaning("body", statement.text))).effect
    is_a_counter = isinstance(effect, Counter)
    if not is_a_counter and any(
        discourse.items[it.number].holder and it != aim for it, _ in _idle_means(who, discourse)
    ):
        raise Unresolved(NO_MEANS)
    spell = Filter("spell", (HasType("instant"), Does("counterspell" if is_a_counter else "removal spell", (effect,))))
    done = Pattern(Kind.COUNTER, subject=aim) if is_a_counter else LEAVES.about(aim)
    return (*resolved_all((Play(who, Some(spell), (Wish("target", aim),)),), discourse), Meant(done))


@resolved.register
def _(question: Elective, discourse: Discourse) -> Question:
    """With anything else in the story, that could be what spares the player, so it has to be played out."""
    source = things(question.source, discourse, None, None if discourse.items else Zone.HAND)
    if not discourse.has_begun and len(discourse.items) == 1 or question.who is None:
        return Elective(None, question.effect, source)
    if not (shown := as_events(Do(question.who, question.effect, source))):
        raise Unresolved(NO_MEANS)
    return Opposite(resolved(Sought(question.who, shown, "no"), discourse))


def is_new(what: Ref, discourse: Discourse) -> bool:
    named = card_in(what.filter) if isinstance(what, Pronoun) else None
    known = (card_in(item.description) for item in discourse.items)
    return named is not None and all(it is None or it.card != named.card for it in known)


@resolved.register
def _(question: Somehow, discourse: Discourse) -> Question:
    who, goal = subject(question.who, discourse), resolved(question.goal, discourse)
    idle = [pair for pair in _idle_means(who, discourse) if discourse.items[pair[0].number].holder]
    uses = tuple(
        dict.fromkeys(
            (Play if isinstance(its, Spell) else Activate)(who, it) for it, its in idle if _is_more_than_mana(its)
        )
    )
    if uses:
        return Achieves(Can(who, uses if len(uses) == 1 else (OneOf(who, uses),)), goal)
    if any(isinstance(node, Survives | Thwarted) for node in walk(goal)):
        raise Unresolved(NO_MEANS)
    return Sought(who, goal)


def _is_more_than_mana(ability: Ability) -> bool:
    return not any(isinstance(node, AddMana) for node in walk(ability))


@resolved.register
def _(question: InGeneral, discourse: Discourse) -> Question:
    if discourse.has_begun or discourse.items and question.strictly:
        raise Unresolved("Tell of the card being played, and ask what it can do.")
    asked: Question = resolved(question.question, discourse)
    return asked


@resolved.register
def _(question: OfMine, discourse: Discourse) -> Question:
    card, asked = question.card, question.question
    if not discourse.known(card):
        asked = substitute(asked, Pronoun(card), Pronoun(card.that(Whose(YOU))))
    found: Question = resolved(asked, discourse)
    return found
