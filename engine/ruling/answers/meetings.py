"""Questions on two cards that tell no story. Each occasion is tried, and one in which they meet is the answer."""

from engine.game.layers import Row
from engine.game.objects import GameObject
from engine.game.stops import Illegal
from engine.game.trace import Note, capitalised, listed
from engine.model.abilities import Keyword, Static, Triggered
from engine.model.continuous import LoseAbilities
from engine.model.events import Kind
from engine.model.node import walk
from engine.model.references import THIS, Target
from engine.model.replacements import EnterAsCopy, Replacement
from engine.model.rule_changes import Cant, RuleChange, StopsTriggers, TriggersAgain
from engine.model.rules import Rule
from engine.model.types import PERMANENT_TYPES
from engine.model.zones import Zone
from engine.ruling.answer import Answer, answer
from engine.ruling.answers.causes import account, decisive_first, identities, in_words
from engine.ruling.answers.influences import helps, hinders, is_a_meeting, meet, parties_to, try_aimed
from engine.ruling.answers.moments import the_one
from engine.ruling.answers.refusals import refused
from engine.ruling.director import Director
from engine.ruling.explanation import result_of
from engine.ruling.stops import Contradiction, NoGrounds
from engine.scenario.meetings import Bears
from engine.scenario.occasions import Told
from engine.scenario.questions import Describe, WhatHappens
from engine.scenario.scenario import Entity

_NO_CASE = "I found no simple case that settles how those two meet. Describe a situation."


@answer.register
def _(question: Bears, director: Director) -> Answer:
    game, source = director.game, the_one(question.source, director)
    if question.manner == "meets":
        return _what_happens(question, source, director)
    director.wishes.searching |= set(game.players)
    occasion = game.choose(source.owner, "occasion", question.occasions)
    try:
        start = _play(occasion, question, director)
        found = _verdict(question, source, start, director)
    except Illegal as refusal:
        if question.manner == "works" or str(source) not in refusal.reason and not _silences(question, director):
            raise NoGrounds(_NO_CASE) from refusal
        found = refused(refusal, question, director)._replace(short="yes")
    except Contradiction as failure:
        raise NoGrounds(_NO_CASE) from failure
    director.merits.append(found.short == "yes")
    return found


def _play(occasion: Told, question: Bears, director: Director) -> int:
    """Gives the place in the log at which what follows the card's arrival starts."""
    strain = director.strain
    try_aimed(occasion[:2], question.source, False, director)
    start = len(director.game.log) if occasion[2:] else 0
    director.run(occasion[2:])
    director.holding = director.pinned = False
    director.finish()
    director.strain = strain
    return start


def _rows_of(source: GameObject) -> list[Row]:
    return [it for it in source.game.view.rows if it.source.identity == source.identity]


def _silences(question: Bears, director: Director) -> bool:
    source, card = the_one(question.source, director), the_one(question.what, director)
    has_lost = not set(card.base.abilities) & set(card.traits.abilities)
    return has_lost and any(it.target.identity == card.identity for it in _rows_of(source))


def _verdict(question: Bears, source: GameObject, start: int, director: Director) -> Answer:
    game, card = director.game, the_one(question.what, director)
    if question.manner == "works" and not source.exists:
        raise NoGrounds(_NO_CASE)
    about, marks = (source, card), {source.identity, card.identity}
    own = [it for it in game.trace if is_a_meeting(it) and source.identity in identities(parties_to(it, game))]
    notes = [it for it in own if marks <= identities(parties_to(it, game)) and Rule.TOTAL_COST not in it.rules]
    work = [it for it in game.log[start:] if it.kind in (Kind.TRIGGER, Kind.ACTIVATE)]
    work = [it for it in work if it.source and it.source.identity == card.identity]
    rows = [
        it for it in game.view.rows if it.source.identity == source.identity and it.target.identity == card.identity
    ]
    if rows and (question.manner == "affects" or question.manner == "stops" and _silences(question, director)):
        text = f"{source} applies to {card}: {listed(dict.fromkeys(map(result_of, rows)))}."
        return Answer("yes", capitalised(text), (), about, layers=True)
    if shown := _showing(question, source, notes, own if start and not work else []) or _reactions(
        question, source, card
    ):
        return Answer("yes", in_words(shown[-2:]), decisive_first(shown), about)
    if notes or rows or start and not work or not question.complete or not _is_decided(question, source, card):
        raise NoGrounds(_NO_CASE)
    text = f"{source} does not apply to any ability of {card}."
    game.note(text, Rule.TRIGGER if _has(source, TriggersAgain, StopsTriggers) else Rule.CANT_ACTIVATE, about=about)
    return Answer("no", capitalised(text), (game.trace[-1], *account(work[-1:], game)) if work else (game.trace[-1],))


def _showing(question: Bears, source: GameObject, notes: list[Note], forestalling: list[Note]) -> list[Note]:
    """`forestalling` is what the source did where the card waited for an event in vain."""
    if question.manner == "stops":
        return [it for it in notes if hinders(it, source)] or [it for it in forestalling if it.missed]
    return notes if question.manner == "affects" or all(helps(it, source) for it in notes) else []


def _reactions(question: Bears, source: GameObject, card: GameObject) -> list[Note]:
    """The source triggers on something that the card does, or on the casting of an instant or sorcery."""
    game = source.game
    triggers = [it for it in game.log if it.kind is Kind.TRIGGER and it.source is source and it.context]
    for trigger in triggers if question.manner == "works" else ():
        for cause in trigger.context.causes if trigger.context else ():
            is_its_work = cause.context and cause.context.source.identity == card.identity
            is_of_itself = cause.subject and card.identity in identities([cause.subject])
            is_a_spell = cause.kind is Kind.CAST and card.base.types.isdisjoint(PERMANENT_TYPES)
            if is_a_spell if is_of_itself else is_its_work:
                return account([trigger], game)
    return []


def _has(found: GameObject, *sorts: type) -> bool:
    return any(isinstance(node, sorts) for node in walk(found.base.abilities))


def _only_keeps_from_targeting(source: GameObject) -> bool:
    changes = [it for it in walk(source.base.abilities) if isinstance(it, RuleChange)]
    return bool(changes) and all(it.pattern.kind is Kind.TARGET for it in changes) and not _has(source, Triggered)


def _is_decided(question: Bears, source: GameObject, card: GameObject) -> bool:
    """The occasions show all that can come of an effect on triggering or activating, and of no other."""
    if question.manner == "stops" and _only_keeps_from_targeting(source):
        return not _has(card, Target) and not card.is_a("aura")
    statics = [it for it in source.base.abilities if isinstance(it, Static)]
    changes = [it for it in walk(tuple(statics), Keyword) if isinstance(it, RuleChange | LoseAbilities)]
    changes = [it for it in changes if not (isinstance(it, Replacement) and it.pattern.subject == THIS)]
    on_triggers = [it for it in changes if isinstance(it, TriggersAgain | StopsTriggers)]
    on_activations = [it for it in changes if isinstance(it, Cant) and it.pattern.kind is Kind.ACTIVATE]
    if not changes or len(on_triggers) + len(on_activations) < len(changes):
        return False
    is_plain = not any(isinstance(it, Triggered) for it in source.base.abilities) and not _has(card, EnterAsCopy)
    is_helper = all(isinstance(it, TriggersAgain) for it in changes)
    return card.zone is not Zone.STACK and (
        question.manner == "stops" or is_plain and (is_helper and _has(card, Triggered) or question.manner == "affects")
    )


def _what_happens(question: Bears, source: GameObject, director: Director) -> Answer:
    """Of the situations that are tried, those in which the two cards do not meet are no answer."""
    game = director.game
    place = game.guess("the two cards", "occasion", range(len(question.occasions)))
    try:
        start = _play(question.occasions[place], question, director)
    except Illegal as refusal:
        if str(source) not in refusal.reason:
            raise Contradiction(_NO_CASE) from refusal
        director.strain += question.rank + 4 * place
        return refused(refusal, question, director)._replace(short=None)
    director.strain += question.rank + 4 * place
    card = the_one(question.what, director)
    shared = {it.target for it in _rows_of(source)} & {it.target for it in _rows_of(card)} - {source, card}
    extras = [it for it in map(Entity, range(len(director.scenario.items))) if the_one(it, director) in shared]
    if not (extras or meet(source, card, game)):
        raise Contradiction(_NO_CASE)
    found = answer(Describe(extras[0]) if extras else WhatHappens(), director)
    return found._replace(reason=f"{_premise(source, card, start)} {found.reason}")


def _premise(source: GameObject, card: GameObject, start: int) -> str:
    """The first occasion is the card's casting. In the others it is there already, and something befalls."""
    trace, held = source.game.trace, f"Say that {source.owner.does('have')} {source}"
    if not start:
        return f"{held}, and that {card} is played."
    both = f"{held} and {card}." if card.owner is source.owner else f"{held}, and {card.owner.does('have')} {card}."
    events = [it for it in source.game.log[start:] if it.kind is not Kind.BEGIN]
    first = next((it for it in trace if it.event and it.event in events[:1]), None)
    return f"{both} {first.text}" if first else both
