"""Questions on what one card does to another."""

from engine.game.attachments import enchant_filters
from engine.game.context import Context
from engine.game.events import Event
from engine.game.meanings import find, fits
from engine.game.objects import GameObject, objects_among
from engine.game.reading.slots import slots
from engine.game.state import Game
from engine.game.trace import Note, capitalised
from engine.model.abilities import Activated, Keyword, Spell, Static, spelled_out
from engine.model.continuous import (
    Affects,
    Boost,
    Change,
    Grant,
    RemoveTypes,
    SetColors,
    SetController,
    SetTypes,
    Together,
)
from engine.model.effects.flow import Apply
from engine.model.events import MEASURED, Kind
from engine.model.node import walk
from engine.model.references import THIS, ControllerOf, Target
from engine.model.replacements import EnterWith, MoreTokens, Outcome, Prevent, Replacement, Rescale, Skip
from engine.model.rules import Rule
from engine.model.terms import Ref
from engine.model.types import PERMANENT_TYPES
from engine.model.zones import Zone
from engine.ruling.answer import Answer, answer
from engine.ruling.answers.causes import account, agents, decisive_first, identities, in_words, is_a_twist, twists
from engine.ruling.answers.characteristics import aspect_of, shaping
from engine.ruling.answers.moments import asked_about, has_left, the_one
from engine.ruling.director import Director
from engine.ruling.explanation import result_of
from engine.ruling.stops import Contradiction
from engine.scenario.prospects import Applies, Touches
from engine.scenario.questions import (
    Influences,
    Interaction,
    WhatHappens,
)
from engine.scenario.scenario import Statement
from engine.scenario.statements import Action, Happens, Use, Wish

_OF_TRAITS = (Boost, Grant, SetColors, SetTypes)


def _aimed(use: Use, aim: Ref | None, is_hostile: bool, director: Director) -> Use:
    """With no target named, it is the thing in question if that suits, or else an enemy's controller."""
    source = the_one(use.what, director)
    abilities = [ability for ability, _ in spelled_out(source.traits.abilities)]
    wanted = [slot.filter for it in abilities if isinstance(it, Spell | Activated) for slot in slots(it.effect)]
    wanted += enchant_filters(source) if source.is_a("aura") else []
    if aim is None or any(wish.topic == "target" or wish.value == "overload" for wish in use.wishes):
        return use
    for target in (aim, ControllerOf(aim)) if is_hostile else (aim,):
        if any(fits(it, thing, Context.of(source)) for it in wanted for thing in find(target, director.context)):
            return use.but(wishes=(*use.wishes, Wish("target", target)))
    return use


def try_aimed(attempt: tuple[Statement, ...], aim: Ref | None, is_hostile: bool, director: Director) -> None:
    director.attempt([_aimed(it, aim, is_hostile, director) if isinstance(it, Use) else it for it in attempt])


@answer.register
def _(question: Interaction, director: Director) -> Answer:
    director.finish()
    if not meet(the_one(question.first, director), the_one(question.second, director), director.game):
        raise Contradiction("Those two do not meet in what you describe. Ask what happens.")
    return answer(WhatHappens(), director)


def meet(one: GameObject, other: GameObject, game: Game) -> bool:
    """Whether one bears on the other, or both replace events."""
    notes = [(note, identities(parties_to(note, game))) for note in game.trace if is_a_meeting(note)]
    meetings = [parties for _, parties in notes]
    meetings += [identities((row.source, row.target)) for row in game.view.rows]
    triggers = [it for it in game.log if it.kind is Kind.TRIGGER and not _is_for_a_mere_casting(it)]
    meetings += [identities((it.source, *agents(it))) for it in triggers if it.source]
    replacing = set[int]().union(*(parties for note, parties in notes if Rule.REPLACEMENT in note.rules))
    return any({one.identity, other.identity} <= parties for parties in (*meetings, replacing))


def _is_for_a_mere_casting(trigger: Event) -> bool:
    """Nobody asks how two permanents interact because one of them was a spell once."""
    causes = trigger.context.causes if trigger.context else ()
    return any(it.kind is Kind.CAST and not PERMANENT_TYPES.isdisjoint(it.object.base.types) for it in causes)


@answer.register
def _(question: Influences, director: Director) -> Answer:
    about, game = tuple(asked_about(question, director)), director.game
    source = the_one(question.source, director)
    marks = identities(objects_among(find(question.what, director.context)))
    if source.identity in marks:
        raise Contradiction("Ask what happens, or how many there are.")
    notes = [
        it
        for it in game.trace
        if is_a_meeting(it) and source.identity in (parties := identities(parties_to(it, game))) and marks & parties
    ]
    if question.stops and notes and not (notes := [note for note in notes if hinders(note, source)]):
        raise Contradiction("It changes what happens, but may not stop it. Ask what happens.")
    rows = [it for it in game.view.rows if it.source.identity == source.identity and it.target.identity in marks]
    if rows and not question.stops:
        text = f"{source} makes {rows[-1].target} {result_of(rows[-1])}."
        return Answer("yes", capitalised(text), (), about, layers=True)
    if notes:
        return Answer("yes", in_words(notes[-2:]), decisive_first(notes), about)
    if not question.stops and (passed_by := _locked_out(source, about, game)):
        return Answer("no", passed_by.text, (passed_by,), about, layers=True)
    if not question.stops and only_shapes(source) and (others := [it for it in about if it is not source]):
        return _unshaped(source, others[0])
    work = [it for it in game.log if it.context and it.context.source.identity in marks and not it.context.paying]
    work = [it for it in work if it.kind not in (Kind.TRIGGER, Kind.TARGET)]
    if rows or not (work and _is_at_work(source) and _has_shown_all(question.what, director)):
        raise Contradiction("Describe a situation in which they meet, and ask what happens.")
    notes = account(work[-1:], game)
    return Answer("no", f"{capitalised(str(source))} does not apply. {in_words(notes)}", decisive_first(notes), about)


def only_shapes(source: GameObject) -> bool:
    """All that it does is to change the characteristics of things, so the layers show all of its work."""
    own = [it for it in source.base.abilities if not isinstance(it, Keyword)]
    parts = [part for it in walk(tuple(own)) if isinstance(it, Affects) for part in it.parts]
    is_static = own and all(isinstance(it, Static) and isinstance(it.effect, Affects | Together) for it in own)
    return bool(is_static and parts) and all(isinstance(it, Change) for it in parts) and source.zone is Zone.BATTLEFIELD


def _unshaped(source: GameObject, found: GameObject) -> Answer:
    if found.zone is not Zone.BATTLEFIELD or not found.exists or found.traits.unknown:
        raise Contradiction(f"Ask what happens to {found}.")
    reason = (
        f"{capitalised(str(source))} does not apply. {aspect_of(found, 'kind')} {shaping(found, 'characteristics')}"
    )
    return Answer("no", reason.strip(), (), (found,), layers=True)


def _locked_out(spell: GameObject, asked: tuple[GameObject, ...], game: Game) -> Note | None:
    """611.2c: all that the spell did was to change some permanents, and this one has arrived since."""
    resolutions = [it for it in game.log if it.kind is Kind.RESOLVE and it.object.identity == spell.identity]
    effects = [it.effect for it in spell.base.abilities if isinstance(it, Spell)]
    parts = [part for it in walk(tuple(effects)) if isinstance(it, Affects) for part in it.parts]
    is_plain = (
        parts and all(isinstance(it, Apply) for it in effects) and all(isinstance(it, _OF_TRAITS) for it in parts)
    )
    arrivals = [it for it in game.log if it.enters and it.result in asked]
    if not (is_plain and resolutions and arrivals) or arrivals[-1].batch < resolutions[-1].batch:
        return None
    text = f"{spell} affects only what is there as it resolves, and {arrivals[-1].result} arrives later."
    game.note(text, Rule.LOCKED_IN, about=asked)
    return game.trace[-1]


def hinders(note: Note, source: GameObject) -> bool:
    """To change how a thing happens, or where a card goes, is not to stop it. Nor is to fail to trigger."""
    if Rule.INTERVENING_IF in note.rules:
        return False
    return bool(note.missed) and all(isinstance(it, Prevent | Skip) for it in _outcomes(source))


def helps(note: Note, source: GameObject) -> bool:
    outcomes = _outcomes(source)
    amplifies = outcomes and all(isinstance(it, Rescale | MoreTokens | EnterWith) for it in outcomes)
    return not note.missed or bool(amplifies)


def _outcomes(source: GameObject) -> list[Outcome]:
    """What its replacement effects do to others."""
    replacements = (it for it in walk(source.base.abilities) if isinstance(it, Replacement))
    return [it.outcome for it in replacements if it.pattern.subject != THIS]


def is_a_meeting(note: Note) -> bool:
    return is_a_twist(note) or Rule.TRIGGERS_AGAIN in note.rules


def parties_to(note: Note, game: Game) -> list[GameObject]:
    """Those that it names, and whose work the event would have been."""
    context = note.missed.context if note.missed else None
    causes = [party for cause in context.causes for party in cause.parties] if context else []
    blamed = [found for found in game.objects if f"because of {found}" in note.text]
    return objects_among([*note.things, *causes, *blamed, *([context.source] if context else [])])


def _is_at_work(source: GameObject) -> bool:
    """It had its chance: it is on the battlefield, and needs nobody to use it."""
    is_used = any(isinstance(ability, Activated) for ability in source.traits.abilities)
    triggered = any(it.kind is Kind.TRIGGER and it.source is source for it in source.game.log)
    return source.zone is Zone.BATTLEFIELD and not (is_used or triggered)


def _has_shown_all(what: Ref, director: Director) -> bool:
    """With no story to go by, a card with several abilities may be asked about for one that was not put to use."""
    is_told = any(isinstance(it, Action | Happens) for it in director.scenario.statements)
    cards = objects_among(find(what, director.context))
    return is_told or all(sum(not isinstance(it, Keyword) for it in card.base.abilities) <= 1 for card in cards)


@answer.register
def _(question: Touches, director: Director) -> Answer:
    about, game = tuple(asked_about(question, director)), director.game
    spell, thing = the_one(question.source, director), the_one(question.what, director)
    work = [it for it in game.log if it.context and it.context.source.identity == spell.identity]
    own = [
        it for it in work if it.kind is not Kind.TARGET and it.subject and thing.identity in identities([it.subject])
    ]
    if own:
        notes = account(own[:1], game)
        return Answer("yes", in_words(notes), decisive_first(notes), about)
    is_resolved = any(it.kind is Kind.RESOLVE and it.object.identity == spell.identity for it in game.log)
    if (
        not is_resolved
        or twists([thing], game)
        or any(isinstance(it, Apply | Target) for it in walk(spell.base.abilities))
    ):
        raise Contradiction("Ask what happens to it.")
    game.note(f"{spell} resolves, and does nothing to {thing}.", Rule.RESOLVE, about=about)
    return Answer("no", game.trace[-1].text, (game.trace[-1],), about)


@answer.register
def _(question: Applies, director: Director) -> Answer:
    asked_about(question, director)
    game, source = director.game, the_one(question.source, director)
    own = [it for it in source.base.abilities if isinstance(it, Static)]
    rows = [it for it in game.view.rows if it.source is source]
    notes = [it for it in game.trace if it.missed and source in it.things and str(source) in it.text]
    is_passive = own and all(isinstance(it, Static | Keyword) for it in source.base.abilities)
    marks = identities([source])
    replaced = [
        it for it in game.trace if it.missed and Rule.REPLACEMENT in it.rules and marks & identities(it.things[-1:])
    ]
    if replaced and len(own) == 1 and has_left(source):
        return Answer("yes", in_words(replaced[-1:]), decisive_first(replaced), (source,))
    if (
        not is_passive
        or source.zone is not Zone.BATTLEFIELD
        or own[1:]
        and not set(own) <= set(source.traits.abilities)
    ):
        raise Contradiction("Ask what happens to what it would apply to.")
    if rows:
        text = f"{source} applies to {rows[-1].target}: {result_of(rows[-1])}."
        return Answer("yes", capitalised(text), (), (rows[-1].target,), layers=True)
    if own[0] not in source.traits.abilities:
        return _without_it(source, own[0], director)
    if notes := [it for it in notes if it.missed and it.missed.subject is not source]:
        return Answer("yes", in_words(notes[-1:]), decisive_first(notes), (source,))
    is_for_events = all(isinstance(it.effect, Replacement) and it.effect.pattern.subject != THIS for it in own)
    done = [it for it in game.log if it.context and it.kind in MEASURED and it.context.source is not source]
    if not (question.strictly and is_for_events and done):
        raise Contradiction("Describe something that it could apply to, and ask what happens.")
    notes = account(done[-1:], game)
    return Answer("no", capitalised(f"{source} does not apply. {in_words(notes)}"), decisive_first(notes), (source,))


def _without_it(source: GameObject, ability: Static, director: Director) -> Answer:
    """613.6: an effect on characteristics may have begun to apply in an earlier layer, to things not told of."""
    if any(isinstance(node, SetTypes | RemoveTypes | SetColors | SetController | Grant) for node in walk(ability)):
        raise Contradiction("Describe something that it could apply to, and ask what that is like.")
    director.game.note(f"{source} does not have that ability at that point.", Rule.ABILITY_LAYER, about=[source])
    return Answer("no", director.game.trace[-1].text, (director.game.trace[-1],), (source,), layers=True)
