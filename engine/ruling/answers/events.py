"""Questions that the log answers: whether something happens, how often, to whom, and in what order."""

from engine.game.events import Event
from engine.game.meanings import find, objects
from engine.game.objects import Player, objects_among, players_among
from engine.game.trace import Note, capitalised, listed
from engine.game.triggers import TRIGGERED_MANA
from engine.model.effects.mana import AddMana
from engine.model.events import MEASURED, ROLES, Kind, Pattern
from engine.model.filters import HasType
from engine.model.node import substitute, walk
from engine.model.references import All, Both, Some, TopCards
from engine.model.rules import Rule
from engine.model.terms import Filter
from engine.model.zones import Zone
from engine.ruling.answer import Answer, answer, yes_or_no
from engine.ruling.answers.causes import (
    account,
    decisive_first,
    identities,
    in_words,
    twists,
)
from engine.ruling.answers.makers import stopped
from engine.ruling.answers.misreadings import (
    doubt_the_reading,
    insist_on_the_cause,
    prefer_a_meeting,
    prefer_the_player,
)
from engine.ruling.answers.moments import (
    asked_about,
    events_asked_about,
    events_that_fit,
    insist_on_a_story,
    is_foiled_last,
    members,
    named,
    stated_moment,
    things_in,
)
from engine.ruling.answers.obstacles import near_misses, why_not
from engine.ruling.answers.quotas import meets, occasions_of, total_of
from engine.ruling.answers.senses import as_meant, with_copies
from engine.ruling.answers.stakes import is_at_risk, turns_on_an_untold_board
from engine.ruling.answers.waiting import see_a_whole_turn, still_to_come
from engine.ruling.director import Director
from engine.ruling.stops import NoGrounds
from engine.scenario.comparisons import PAID_FOR, Stacked
from engine.scenario.qualifiers import Bounded, More
from engine.scenario.questions import Because, Fizzles, HowOften, Loosely, Several, Span, Whether, Who
from engine.scenario.scenario import Latest, Person


def settled(pattern: Pattern, span: Span, director: Director) -> tuple[list[Event], list[Note]]:
    """The events asked about, with the notes that explain them or their absence."""
    director.finish()
    pattern = as_meant(pattern, director)
    see_a_whole_turn(pattern, director)
    events = _counting_copies(pattern, span, director)
    if not events and not near_misses(pattern, director):
        events = still_to_come(pattern, director)
    prefer_a_meeting(director)
    if events:
        return events, account(events, director.game)
    is_of_dying = pattern.origin is Zone.BATTLEFIELD or pattern.kind is Kind.DESTROY
    if not (is_of_dying and any(map(is_at_risk, objects_among(list(things_in(pattern.subject, director)))))):
        insist_on_a_story(director)
    doubt_the_reading(pattern, director)
    insist_on_the_cause(pattern, director)
    if not (reasons := why_not(pattern, director)):
        raise NoGrounds("What you describe stops short of that. Say what would bring it about.")
    return [], reasons


def _counting_copies(pattern: Pattern, span: Span, director: Director) -> list[Event]:
    """What a spell does takes in the copies that its own storm makes. Other copies count only "in total"."""
    events, wider = events_asked_about(pattern, span, director), with_copies(pattern, director)
    more = events_asked_about(wider, span, director) if wider != pattern else events
    copyings = (it for it in director.game.log if it.kind is Kind.COPY)
    if more == events or span == "all" or events and all(it.context and it.context.keyword for it in copyings):
        return more
    return more if director.game.guess("the question", "is about the copies too", (True, False)) else events


def one_by_one(pattern: Pattern, director: Director) -> list[Pattern]:
    """ "Both of them" and "each opponent" ask the same of each."""
    for role in ROLES:
        ref = getattr(pattern, role)
        if isinstance(ref, All) and ref.filter.noun == "player":
            ref = Both(tuple(Person(player.seat) for player in players_among(find(ref, director.context))))
        if isinstance(ref, Both):
            return [it for part in ref.parts for it in one_by_one(pattern.but(**{role: part}), director)]
    return [pattern]


def _insist_on_all(pattern: Pattern, events: list[Event], director: Director) -> None:
    """Of "all creatures" or "my lands", one is no proof, and with none described nothing can be shown."""
    group = pattern.subject
    if isinstance(group, All):
        touched = identities([event.subject for event in events if event.subject])
        spared = identities(find(group, director.context)) - touched
        if events and (spared or len(touched) < 2) or not events and not spared:
            raise NoGrounds("Name the ones that you ask about.")


def _insist_on_each_doer(pattern: Pattern, events: list[Event], director: Director) -> None:
    """Of "both abilities" or "both creatures", the work of one is no proof."""
    doers = (pattern.source, *(it.what for it in walk((pattern.provided,)) if isinstance(it, Because)))
    groups = [it for it in doers if isinstance(it, Both) or isinstance(it, All | Latest) and it.filter.plural]
    for group in groups if events else ():
        sort = None if isinstance(group, Both) else group.filter
        things = members(sort, director) if sort and sort.noun == "permanent" else objects(group, director.context)
        each = (substitute(pattern, group, named(it, director)) for it in things if not it.ability)
        is_one_ability = sort and sort.noun == "ability" and pattern.kind is Kind.TRIGGER and len(events) < 2
        if (
            is_one_ability
            or group != pattern.source
            and not all(events_that_fit(as_meant(it, director), director) for it in each)
        ):
            raise NoGrounds("That is so of some and not of others. Ask of each.")


@answer.register
def _(question: Whether, director: Director) -> Answer:
    if isinstance(top := question.pattern.subject, TopCards) and isinstance(top.count, int):
        origin = Zone.LIBRARY if question.pattern.kind is Kind.MOVE else None
        return answer(Whether(question.pattern.but(subject=None, origin=origin), top.count, question.span), director)
    if isinstance(some := question.pattern.subject, Some) and isinstance(some.least, int) and some.least > 1:
        return answer(_so_many_times(question, some.filter, some.least, some.most), director)
    question = question.but(pattern=_with_groups_listed(question.pattern, director))
    quota, span = question.number, question.span
    if isinstance(quota, int) and _comes_to_that_in_all(question, director):
        return answer(HowOften(question.pattern, span="all"), director)._replace(short="yes")
    each = one_by_one(question.pattern, director)
    if each != [question.pattern]:
        prefer_the_player(question.pattern, director)
        return answer(Several(tuple(question.but(pattern=it) for it in each), "all"), director)
    if isinstance(quota, int) and (short := _falls_short_anyway(question, director)):
        return short
    if isinstance(quota, More) and quota.another or quota is None and is_foiled_last(question.pattern, director):
        span = span or "last"
    events, notes = settled(question.pattern, span, director)
    _insist_on_all(as_meant(question.pattern, director), events, director)
    _insist_on_each_doer(question.pattern, events, director)
    if events and question.pattern == Pattern(Kind.LOSE) and not director.game.over:
        raise NoGrounds("A player loses, and the game goes on. Ask who loses.")
    markers = list(walk((question.pattern.provided,)))
    if events and Stacked() in markers and all(kept_off := [_kept_off_the_stack(it) for it in events]):
        return Answer("no", in_words([*notes[-1:], *filter(None, kept_off[-1:])]), decisive_first(notes))
    is_of_its_work = question.pattern.lead == "player" or Loosely() in markers
    if events and is_of_its_work and all(_is_stopped(it, director) for it in events):
        raise NoGrounds("It triggers, but does not resolve. Ask about the one or the other.")
    so, reason = meets(quota, events, director), in_words(notes)
    reason = f"It comes to {total_of(events)}. {reason}" if events and not so else reason
    return Answer(yes_or_no(so), reason, decisive_first(notes), things_in(question, director))


def _with_groups_listed(pattern: Pattern, director: Director) -> Pattern:
    """ "The tokens" are asked about as if each were named. What has only gained a type is not one of "the Elves"."""
    for role in ("source", "subject"):
        group = getattr(pattern, role)
        if (
            isinstance(group, Latest)
            and group.filter.plural
            and group.filter.noun == "permanent"
            and not pattern.within
        ):
            director.finish()
            found, words = (
                members(group.filter, director),
                {it.word for it in group.filter.tests if isinstance(it, HasType)},
            )
            each = tuple(named(it, director) for it in [it for it in found if words <= it.base.types] or found)
            pattern = pattern.but(**{role: Both(each) if each[1:] else each[0]}) if found[1:] else pattern
    return pattern


def _so_many_times(question: Whether, sort: Filter, least: int, most: object) -> Whether:
    """ "Do two creatures die?" is a count of deaths."""
    if question.number or most not in (least, None) or question.pattern.kind in MEASURED:
        raise NoGrounds("Ask how many there are.")
    each = question.pattern.but(subject=Some(sort.but(plural=False)))
    return question.but(pattern=each, number=least if most else Bounded(">=", least))


def _falls_short_anyway(question: Whether, director: Director) -> Answer | None:
    """If there is not that much of it from all causes together, it is no matter which is asked about."""
    pattern = question.pattern
    if not isinstance(pattern.provided, Because) or not isinstance(question.number, int):
        return None
    director.finish()
    events = events_that_fit(as_meant(pattern.but(provided=None), director), director)
    if not events or director.game.delayed or events_that_fit(as_meant(pattern, director), director):
        return None
    is_short = pattern.source and total_of(events) < question.number
    return answer(question.but(pattern=pattern.but(provided=None)), director) if is_short else None


def _kept_off_the_stack(trigger: Event) -> Note | None:
    """605.4a: a triggered mana ability resolves at once. 704.3: the game may be over before any is put there."""
    item, game = trigger.object, trigger.object.game
    causes = trigger.context.causes if trigger.context else ()
    is_seen = item in game.stack or any(it.subject is item for it in game.log if it is not trigger)
    if any(it.kind is Kind.ADD_MANA for it in causes) and any(isinstance(it, AddMana) for it in walk((item.effect,))):
        game.note(f"{item} is a mana ability, so it does not use the stack.", TRIGGERED_MANA, about=[item])
    elif game.over and not is_seen:
        game.note(f"The game is over before {item} is put on the stack.", Rule.STATE_BASED, about=[item])
    else:
        return None
    return game.trace[-1]


def _is_stopped(event: Event, director: Director) -> bool:
    halts = stopped(event.object, director.game) if event.kind is Kind.TRIGGER else []
    return bool(halts) and not turns_on_an_untold_board(halts, director)


def _comes_to_that_in_all(question: Whether, director: Director) -> bool:
    """A number that fits the whole story, or all the sources together, was meant of that."""
    pattern = question.pattern
    if question.span or stated_moment(director) or pattern.kind in (*PAID_FOR, Kind.UNTAP):
        return False
    if one_by_one(pattern.but(source=None), director) != [pattern.but(source=None)]:
        return False
    director.finish()
    events = events_that_fit(as_meant(pattern, director), director)
    return len(occasions_of(events)) + isinstance(pattern.source, Both) > 1 and total_of(events) == question.number


@answer.register
def _(question: Fizzles, director: Director) -> Answer:
    items, game = asked_about(question, director), director.game
    resolution = Pattern(Kind.RESOLVE, subject=question.what)
    if missed := near_misses(resolution, director):
        notes = [*twists(items, game, missed[-1])[-1:], missed[-1]]
        return Answer("yes", in_words(notes), decisive_first(notes), tuple(items))
    return answer(Whether(resolution), director)._replace(short="no")


@answer.register
def _(question: Who, director: Director) -> Answer:
    events, notes = settled(question.pattern, "", director)
    parties = list(dict.fromkeys(party for event in events if (party := event.party(question.role))))
    names = capitalised(listed(parties)) if parties else "None"
    if len(parties) == 1 and isinstance(parties[0], Player):
        return Answer(parties[0].name, in_words(notes), decisive_first(notes), tuple(parties))
    return Answer(None, f"{names}. {in_words(notes)}", decisive_first(notes), tuple(parties), gist=sorted(names))
