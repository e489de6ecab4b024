"""Whether a spell, an ability or a permanent does anything at all, or has anything done to it."""

from engine.game.events import Event
from engine.game.objects import GameObject, Player, objects_among
from engine.game.state import Game
from engine.game.trace import Note
from engine.model.abilities import Triggered, spelled_out
from engine.model.events import LEAVES, Kind, Pattern
from engine.model.filters import ANYTHING, PLAYER, HasType, Lacks
from engine.model.references import Some
from engine.ruling.answer import Answer, answer, yes_or_no
from engine.ruling.answers.causes import account, decisive_first, identities, in_words, twists
from engine.ruling.answers.logic import plain
from engine.ruling.answers.makers import stopped
from engine.ruling.answers.moments import asked_about, events_that_fit, insist_on_a_story, named, the_one
from engine.ruling.director import Director
from engine.ruling.explanation import ending_of
from engine.ruling.stops import NoGrounds
from engine.scenario.comparisons import Accomplishes, Befalls, GetsThrough, InFull, IsLethal, Penetrates
from engine.scenario.questions import Whether

_CONNECTS = Pattern(
    Kind.DAMAGE, subject=Some(ANYTHING.that(Lacks(HasType("creature")))), tags=("combat",), lead="source"
)
_HARMLESS = (Kind.TARGET, Kind.PREVENT, Kind.TRIGGER, Kind.RESOLVE, Kind.ATTACK, Kind.BLOCK, Kind.UNBLOCKED)


@answer.register
def _(question: Accomplishes, director: Director) -> Answer:
    asked_about(question, director)
    found, game = the_one(question.what, director), director.game
    plays = (it.object for it in game.log if it.kind in (Kind.CAST, Kind.ACTIVATE, Kind.TRIGGER))
    items = [it for it in plays if it is found or not found.ability and found.identity in identities([it])]
    if not found.ability and found.base.types.isdisjoint(("instant", "sorcery")):
        items = [item for item in items if item.ability]
    abilities = [it for it, _ in spelled_out(found.base.abilities)]
    if not items and abilities and all(isinstance(it, Triggered) for it in abilities):
        return answer(Whether(Pattern(Kind.TRIGGER, question.what, lead="source")), director)
    if len(items) != 1:
        raise NoGrounds("Ask what happens.")
    if halts := stopped(items[0], game):
        return Answer("no", in_words(halts), decisive_first(halts), (found,))
    done, missed = _work_of(items[0], game)
    is_to_an_end = question.as_meant and any(it.kind is Kind.TARGET and it.source is items[0] for it in game.log)
    if done and not missed and not is_to_an_end:
        notes = account(done[-1:], game)
        return Answer("yes", in_words(notes), decisive_first(notes), (found,))
    makers = [it.context.source for it in game.lasting] + [it.context.source for it in game.delayed]
    is_absorbed = any(it.kind is Kind.REMOVE_COUNTERS and it.detail == "shield" for it in game.log)
    if done or not missed or items[0] in makers or is_absorbed:
        raise NoGrounds("Say what it is meant to do, or ask what happens.")
    return Answer("no", in_words(missed), decisive_first(missed), (found,))


@answer.register
def _(question: Befalls, director: Director) -> Answer:
    asked_about(question, director)
    found, game = the_one(question.what, director), director.game
    insist_on_a_story(director)
    played = identities([it.object for it in game.log if it.kind in (Kind.CAST, Kind.ACTIVATE)])
    if found.identity in played or any(it.target is found and it.source.identity in played for it in game.view.rows):
        raise NoGrounds(f"Ask what happens to {found}.")
    own = [
        it for it in game.log if it.kind not in _HARMLESS and it.subject and found.identity in identities([it.subject])
    ]
    own = [it for it in own if it.kind not in (Kind.TAP, Kind.UNTAP) or it.context and not it.context.paying]
    notes = account(own[-1:], game) if own else twists([found], game)[-1:]
    return Answer(yes_or_no(own), f"{in_words(notes)} {ending_of(found)}".strip(), decisive_first(notes), (found,))


@answer.register
def _(question: GetsThrough, director: Director) -> Answer:
    asked_about(question, director)
    found, game = the_one(question.what, director), director.game
    if any(it.kind is Kind.ATTACK and it.object.identity == found.identity for it in game.log):
        return answer(Whether(_CONNECTS.about(question.what)), director)
    resolves = answer(Whether(Pattern(Kind.RESOLVE, subject=question.what)), director)
    is_a_spell = not found.base.types.isdisjoint(("instant", "sorcery"))
    if resolves.short == "yes" and is_a_spell and _misses(found, game):
        return answer(Accomplishes(question.what), director)
    return resolves


def _misses(spell: GameObject, game: Game) -> list[Note]:
    return [
        it
        for it in game.trace
        if it.missed and it.missed.context and it.missed.context.source.identity == spell.identity
    ]


@answer.register
def _(question: IsLethal, director: Director) -> Answer:
    director.finish()
    game = director.game
    events = [*game.log[director.chapter :], *(note.missed for note in game.trace if note.missed)]
    victims = {it.subject or it.player for it in events if it.kind in (Kind.DAMAGE, Kind.LOSE_LIFE, Kind.LOSE)}
    hurt = objects_among([it for it in victims if it])
    if len(victims) == len(hurt) == 1:
        return answer(Whether(LEAVES.about(named(hurt[0], director))), director)
    if len(victims) == len(hurt) and not any(it.kind is Kind.ATTACK for it in events):
        raise NoGrounds("Say to what it would be lethal.")
    return answer(Whether(Pattern(Kind.LOSE, player=Some(PLAYER))), director)


def _work_of(item: GameObject, game: Game) -> tuple[list[Event], list[Note]]:
    """What it did as it resolved, and what it was kept from doing."""

    def is_its_work(event: Event | None) -> bool:
        if not (event and event.context and item.context) or event.subject is item or event.context.paying:
            return False
        return event.context.memory is item.context.memory and event.kind not in (Kind.TARGET, Kind.PREVENT)

    return list(filter(is_its_work, game.log)), [note for note in game.trace if is_its_work(note.missed)]


@answer.register
def _(question: Penetrates, director: Director) -> Answer:
    game, found = director.game, answer(Whether(question.blow), director)
    blows = events_that_fit(question.blow, director)
    if not any(it.kind is Kind.BLOCK for it in game.log) or not any("combat" in it.tags for it in blows):
        return found
    past_them = answer(Whether(question.blow.but(subject=_CONNECTS.subject)), director)
    if past_them.short == "no" and any("prevent" in note.text for note in game.trace):
        raise NoGrounds("Say to what that damage would be dealt.")
    return past_them


@answer.register
def _(question: InFull, director: Director) -> Answer:
    blow, prevention = question.blow, question.blow.but(kind=Kind.PREVENT)
    asked = Whether(prevention) if question.fate == "prevented" else Whether(blow) if blow.subject else Penetrates(blow)
    found = plain(asked, director)
    if found.short == "no":
        return found
    dealt, prevented = (events_that_fit(it, director) for it in (blow, prevention))
    if question.fate == "dealt":
        rest = _absorbed(dealt, director.game) + prevented
        is_in_doubt = not rest and any(it.applied for it in dealt)
    else:
        lessened = {(it.source, it.subject) for it in prevented}
        rest = [it for it in dealt if (it.source, it.subject) in lessened]
        is_in_doubt = bool(dealt and not rest if question.strict else rest)
    if is_in_doubt:
        raise NoGrounds("That may be so of only a part of the damage. Ask how much is dealt.")
    notes = account(rest[-1:], director.game) if rest else []
    return found._replace(short="no", reason=f"Only in part. {in_words(notes) or found.reason}") if rest else found


def _absorbed(blows: list[Event], game: Game) -> list[Event]:
    """The combat damage that attackers dealt to their blockers, where some got past them."""
    tramplers = {it.source for it in blows if "combat" in it.tags and isinstance(it.subject, Player)}
    return [
        it
        for it in game.log
        if it.kind is Kind.DAMAGE and it.source in tramplers and not isinstance(it.subject, Player)
    ]
