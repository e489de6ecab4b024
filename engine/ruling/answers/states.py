"""Questions that the state answers, once play has reached the moment asked about."""

from engine.game.events import Event
from engine.game.meanings import find, holds, passes, value
from engine.game.objects import GameObject, Player, Thing
from engine.game.reading.conditions import COMPARISONS
from engine.game.trace import Note, capitalised, counted
from engine.model.amounts import Count, CountersOn, Stat, Variety, X
from engine.model.conditions import Compare, Matches
from engine.model.events import ENTERS, Kind
from engine.model.filters import ControlledBy, HasColor, HasKeyword, HasType, InZone, OwnedBy, Quality
from engine.model.node import substitute, walk
from engine.model.references import All
from engine.model.rules import Rule
from engine.model.steps import COMBAT, Step
from engine.model.terms import Filter, Ref, Test
from engine.model.zones import Zone
from engine.ruling.answer import Answer, answer, yes_or_no
from engine.ruling.answers.bearers import on_their_bearer
from engine.ruling.answers.causes import account, decisive_first, in_words, lineage, notes_of, twists
from engine.ruling.answers.chances import insist_on_a_chance_to_gain, why_no_counters
from engine.ruling.answers.characteristics import aspect_of, shaping
from engine.ruling.answers.fleeting import asks_of_the_combat, in_time
from engine.ruling.answers.logic import merged, plain
from engine.ruling.answers.misreadings import insist_on_the_kind, prefer_the_wearer
from engine.ruling.answers.moments import (
    asked_about,
    has_left,
    members,
    named,
    play_on_until,
    stated_moment,
    things_in,
)
from engine.ruling.answers.obstacles import why_not
from engine.ruling.answers.spells import as_a_spell, insist_on_one_face, its_mana_value
from engine.ruling.answers.stakes import insist_on_its_use
from engine.ruling.director import Director
from engine.ruling.explanation import ending_of, notes_about
from engine.ruling.stops import Contradiction, NoGrounds
from engine.scenario.questions import Describe, Holds, HowMany, Size, ValueOfX
from engine.scenario.scenario import Person, Question

_MOST_NAMED = 4
_TRAITS = (HasType, HasColor, HasKeyword)


def still_there(question: Question, director: Director) -> list[GameObject]:
    """What is put away for a while is asked about as it comes back."""
    found, game = asked_about(question, director), director.game
    prefer_the_wearer(question, found, director)
    insist_on_its_use(found, director)
    if any(has_left(it) for it in found):
        play_on_until(lambda: not any(has_left(it.latest) for it in found), director, lambda: game.delayed)
    for it in (found := [it.latest for it in found]):
        if has_left(it):
            director.strain += any(turning.choice.topic == "owner" for turning in director.wishes.turnings)
            raise NoGrounds(f"By then there is nothing to ask that of. {ending_of(it)}")
    return found


def _insist_on_the_combat(director: Director) -> None:
    game = director.game
    is_over = game.step not in COMBAT or game.step in (Step.DAMAGE, Step.END_COMBAT)
    if is_over and not stated_moment(director) and any(it.kind is Kind.ATTACK for it in game.log):
        raise NoGrounds("Combat is over by then. Say at which moment you ask.")


def deciding(things: list[GameObject] | list[Thing], director: Director) -> list[Note]:
    notes = notes_about(things, director.game)
    return [*twists(things, director.game)[-1:], *[note for note in notes if note.event][-1:]]


@answer.register
@in_time
def _(question: Holds, director: Director) -> Answer:
    for held in [node for node in walk(question) if isinstance(node, CountersOn) and isinstance(node.on, Person)]:
        question = substitute(question, held, on_their_bearer(held, director))
    match question.condition:
        case Compare(left=Stat() | Count() as amount, operator=operator, right=int(bound)):
            found_amount = plain(HowMany(amount), director)
            return found_amount._replace(short=yes_or_no(COMPARISONS[operator](int(found_amount.short or 0), bound)))
        case Compare(left=Stat() | Count() as amount, operator=operator, right=Stat() | Count() as other):
            both = [plain(HowMany(it), director) for it in (amount, other)]
            return merged(yes_or_no(COMPARISONS[operator](*(int(it.short or 0) for it in both))), both)
    nodes = list(walk(question))
    asks_where = any(isinstance(node, InZone | OwnedBy) for node in nodes)
    if asks_of_the_combat(question):
        _insist_on_the_combat(director)
        director.pinned = asks_where = True
    if not asks_where and (verdict := _as_it_last_was(question, director)):
        return verdict
    found = asked_about(question, director) if asks_where else still_there(question, director)
    for counters in (node for node in nodes if isinstance(node, CountersOn)):
        insist_on_the_kind(counters.kind, director)
    match question.condition:
        case Matches(what=Person(), filter=Filter(noun=noun)) if noun != "player":
            raise Contradiction("Name the one that you ask about.")
    if len(found) > 1 and len({it.is_a("creature") for it in found}) > 1 and not asks_where:
        raise NoGrounds("Name the ones that you ask about.")
    so, notes = (
        holds(question.condition, director.context),
        deciding(found or list(things_in(question, director)), director),
    )
    for lack in nodes if not so and len(found) == 1 else ():
        if isinstance(lack, CountersOn):
            notes = why_no_counters(lack, found[0], director) or notes
        elif isinstance(lack, HasKeyword) and not found[0].has(lack.name):
            insist_on_a_chance_to_gain(lack.name, director)
    if asks_where or any(isinstance(node, CountersOn | Quality) for node in nodes) or not found:
        notes = notes or [note for note in director.game.trace if not (note.routine or found)][-1:]
        reason = f"{in_words(notes)} {' '.join(map(ending_of, found[:1]))}"
        if not reason.strip():
            raise NoGrounds("Nothing in what you describe bears on that.")
        return Answer(yes_or_no(so), reason.strip(), decisive_first(notes), tuple(found))
    if not so and any(isinstance(it, HasKeyword) for it in nodes) and found[0].attached_to:
        raise NoGrounds(f"{found[0]} does not have that. Name the permanent that you ask about.")
    sorts = {HasKeyword: "abilities", ControlledBy: "controller"}
    aspect = next((sorts[type(node)] for node in nodes if type(node) in sorts), "kind")
    reason = f"{aspect_of(found[0], aspect)} {shaping(found[0], aspect) or in_words(twists(found, director.game)[-1:])}"
    return Answer(yes_or_no(so), reason.strip(), tuple(twists(found, director.game)[-1:]), tuple(found), layers=True)


def _as_it_last_was(question: Holds, director: Director) -> Answer | None:
    """A spell, and what a state-based action takes away as the story ends, are asked about as they were."""
    condition, found = question.condition, asked_about(question, director)
    if isinstance(condition, Matches) and (as_cast := as_a_spell(condition, director)):
        return as_cast
    deaths = [it for it in _exits(found) if any(link.why for link in lineage(it))]
    if not isinstance(condition, Matches) or len(found) != 1 or not deaths or director.game.delayed:
        return None
    is_of_traits = all(isinstance(it, _TRAITS) for it in walk(condition.filter.tests) if isinstance(it, Test))
    if not is_of_traits or deaths[-1] not in director.game.log[director.chapter :] or stated_moment(director):
        return None
    if any(link.kind is Kind.DESTROY for link in lineage(deaths[-1])):
        return None
    old, notes = deaths[-1].object, notes_of(deaths[-1], director.game)
    so = all(passes(test, old, director.context) for test in condition.filter.tests)
    reason = f"{aspect_of(old, 'characteristics')} {in_words(notes)}"
    return Answer("yes", reason, tuple(notes), (old,)) if so else None


@answer.register
@in_time
def _(question: HowMany, director: Director) -> Answer:
    if isinstance(question.amount, CountersOn) and isinstance(question.amount.on, Person):
        question = question.but(amount=on_their_bearer(question.amount, director))
    amount, context = question.amount, director.context
    if amount == X():
        return answer(ValueOfX(), director)
    is_printed = isinstance(amount, Stat) and amount.name == "mana value"
    if isinstance(amount, Stat) and is_printed and (as_cast := its_mana_value(amount.of, director)):
        return as_cast
    if isinstance(amount, Stat) and amount.name in ("power", "toughness") and _died_of_it(question, director):
        size = plain(Size(amount.of), director)
        return size._replace(short=str(size.short).split("/")[amount.name == "toughness"])
    if isinstance(amount, Variety):
        insist_on_one_face(amount.among, director)
    found = asked_about(question, director) if is_printed else still_there(question, director)
    if isinstance(amount, Stat) and amount.name in ("power", "toughness"):
        _insist_on_creatures(found)
    whose = amount.of if isinstance(amount, Stat) else amount.on if isinstance(amount, CountersOn) else None
    if whose and len(several := find(whose, context)) > 1 and not question.total:
        return _one_by_one(question, whose, several, director)
    number, about = value(amount, context), things_in(question, director)
    notes = deciding(found or list(about), director)
    if isinstance(amount, Count):
        things = find(amount.what, context)
        _insist_on_one_player(amount, things)
        notes = deciding(things, director)
        reading = f"There {'is' if number == 1 else 'are'} {number or 'none'}."
        if not things and not (notes := _why_none(amount.what, director)):
            raise NoGrounds("Say which of those there are, or what would make them.")
    elif isinstance(amount, CountersOn) and about:
        notes = found and not number and why_no_counters(amount, found[0], director) or notes
        reading = f"{has(about[0])} {counted(number, f'{amount.kind} counter' if amount.kind else 'counter')}."
    elif isinstance(amount, Stat) and about:
        is_counted = amount.name in ("unspent mana", "damage")
        reading = f"{has(about[0])} {f'{number} {amount.name}' if is_counted else f'a {amount.name} of {number}'}."
        notes = [_note(reading, director, about)] if is_printed else notes
    else:
        reading = ""
    reason = " ".join(dict.fromkeys((in_words(notes), capitalised(reading)))).strip()
    return Answer(str(number), reason, decisive_first(notes), about, isinstance(amount, Stat))


def _died_of_it(question: Question, director: Director) -> bool:
    """704.5f: it is asked about as it was until then."""
    found = asked_about(question, director)
    return len(found) == 1 and any(Rule.ZERO_TOUGHNESS in it.rules for it in _exits(found))


def _one_by_one(question: HowMany, whose: Ref, several: list[Thing], director: Director) -> Answer:
    refs = (Person(it.seat) if isinstance(it, Player) else named(it, director) for it in several)
    answers = [answer(substitute(question, whose, ref), director) for ref in refs]
    return merged(answers[0].short if len({it.short for it in answers}) == 1 else None, answers)


def _insist_on_one_player(count: Count, things: list[Thing]) -> None:
    """What "each player" has is no one number."""
    if things and any(
        isinstance(it, ControlledBy) and isinstance(it.who, All) and it.who.filter.plural for it in walk(count)
    ):
        raise NoGrounds("Ask that of one player at a time.")


def _why_none(what: Ref, director: Director) -> list[Note]:
    """They were never made, or they have gone."""
    gone = members(what.filter, director) if isinstance(what, All) and what.filter.noun == "permanent" else []
    exits = [event for event in director.game.log if event.kind is Kind.MOVE and event.subject in gone]
    return account(exits, director.game) if exits else why_not(ENTERS.but(within=Kind.CREATE), director)


def _insist_on_creatures(found: list[GameObject]) -> None:
    for it in found:
        if not it.is_a("creature"):
            raise NoGrounds(f"{it} is not a creature by then, so it has no power or toughness.")


def _exits(found: list[GameObject]) -> list[Event]:
    return [it for one in found for it in one.game.log if it.origin is Zone.BATTLEFIELD and it.result is one]


def has(thing: Thing) -> str:
    return thing.does("have") if isinstance(thing, Player) else f"{thing} has"


def _note(text: str, director: Director, about: tuple[Thing, ...]) -> Note:
    director.game.note(text, Rule.MANA_VALUE, about=about)
    return director.game.trace[-1]


@answer.register
@in_time
def _(question: Size, director: Director) -> Answer:
    deaths = [it for it in _exits(asked_about(question, director)) if any(link.why for link in lineage(it))]
    is_dead = deaths and len(deaths) == len(find(question.what, director.context))
    creatures = [it.object for it in deaths] if is_dead else still_there(question, director)
    if not creatures:
        raise NoGrounds("Name the one that you ask about.")
    _insist_on_creatures(creatures)
    sizes = {f"{creature.power}/{creature.toughness}": creature for creature in creatures}
    reason = " ".join(f"{capitalised(str(it))} is {size}. {shaping(it, 'size')}".strip() for size, it in sizes.items())
    notes = twists(creatures, director.game)[-1:]
    if is_dead:
        notes = notes_of(deaths[0], director.game)
        reason = f"{reason} {in_words(notes)}"
    return Answer(next(iter(sizes)) if len(sizes) == 1 else None, reason, tuple(notes), tuple(creatures), layers=True)


def _as_it_ended(found: GameObject, aspect: str) -> str:
    """What a state-based action takes away at once is described as it was until then."""
    deaths = [it for it in _exits([found]) if any(link.why for link in lineage(it))]
    if not deaths:
        return ending_of(found)
    return f"{aspect_of(deaths[-1].object, aspect)} {in_words(notes_of(deaths[-1], found.game))}"


@answer.register
@in_time
def _(question: Describe, director: Director) -> Answer:
    found = asked_about(question, director)
    if not found:
        raise Contradiction("Name the one that you ask about.")
    prefer_the_wearer(question, found, director)
    facts = [_as_it_ended(it, question.aspect) if has_left(it) else aspect_of(it, question.aspect) for it in found]
    facts = list(dict.fromkeys(facts))[:_MOST_NAMED]
    reason = " ".join([*facts, shaping(found[0], question.aspect)]).strip()
    is_of_a_player = question.aspect in ("controller", "owner", "protector") and len(found) == 1
    is_known = question.aspect == "owner" or not has_left(found[0])
    player = getattr(found[0], question.aspect) if is_of_a_player and is_known else None
    notes = tuple(twists(found, director.game)[-1:])
    return Answer(player and player.name, reason, notes, tuple(found), layers=True, gist=facts)
