"""Questions on what can be chosen, which the choices that were put to the player answer."""

from itertools import takewhile

from engine.game.choices import Choice
from engine.game.context import Context, These
from engine.game.effects.searching import FAIL_TO_FIND
from engine.game.meanings import find, fits
from engine.game.objects import GameObject, Thing, objects_among
from engine.game.reading.slots import slots, targets_of
from engine.game.stops import Illegal
from engine.game.targets import objection
from engine.game.trace import Note, capitalised, listed
from engine.model.abilities import Keyword, Static, Triggered, spelled_out
from engine.model.citation import Citation
from engine.model.effects.flow import May
from engine.model.effects.stack import CopySpell
from engine.model.effects.zones import Search
from engine.model.events import Kind, Pattern
from engine.model.filters import InZone
from engine.model.node import walk
from engine.model.references import Both, Some
from engine.model.replacements import EnterAsCopy, Replacement
from engine.model.rule_changes import AlternativeCost
from engine.model.rules import Rule
from engine.model.terms import Effect
from engine.model.zones import Zone
from engine.ruling.answer import Answer, answer, yes_or_no
from engine.ruling.answers.causes import identities
from engine.ruling.answers.criteria import is_picked_by_a_changing_size
from engine.ruling.answers.logic import plain
from engine.ruling.answers.moments import things_in
from engine.ruling.answers.particulars import insist_on_x
from engine.ruling.answers.refusals import refused
from engine.ruling.director import Director
from engine.ruling.explanation import notes_about
from engine.ruling.granting import answers, grants, is_from
from engine.ruling.stops import Contradiction, NoGrounds
from engine.scenario.prospects import Opts, Orders, Retargets
from engine.scenario.questions import Granted, Options, Whether
from engine.scenario.scenario import Entity, Person
from engine.scenario.statements import Wish

NEW_TARGETS = Citation("707.10c", "choose new targets")
SAME_TARGET = Citation("115.3", "same target")
MUST_FIND = Citation("701.23d", "must find that many")

_NO_CHOICE = "Say which card or ability would let that be chosen."


@answer.register
def _(question: Granted, director: Director) -> Answer:
    director.holding = False
    director.finish()
    asked = _wishes_asked_after(director)
    denied = [wish for wish in director.wishes.pending if wish.value in asked]
    if not denied:
        _insist_on_the_chooser(director)
    return denial(denied, director) if denied else _granting(asked, director)


def _insist_on_the_chooser(director: Director) -> None:
    """That one player may choose so does not show that another may."""
    statements = director.scenario.statements
    wish = statements[statements.index(Granted()) - 1]
    if isinstance(wish, Wish) and (who := director.player(wish.who)):
        choosers = {it.choice.who for it in director.wishes.made if answers(wish, it.choice.topic)}
        if choosers and who not in choosers:
            raise Contradiction(f"It is not {who} who makes that choice.")


def _granting(asked: list[object], director: Director) -> Answer:
    game, chosen = director.game, things_in(tuple(asked), director)
    told = [it for it in director.wishes.made if it.choice.who and it.choice.source and it.choice.topic != "order"]
    if not told or any(isinstance(value, Effect) or value == "" for value in asked):
        raise Contradiction(_NO_CHOICE)
    if any(it.choice.topic == "card name" and it.taken in asked for it in told):
        raise Contradiction("Ask whether that card can be named for the one that asks for a name.")
    if failed := _failed_attachments(chosen, director):
        return Answer("no", failed[-1].text, (failed[-1],), chosen)
    marks = identities(chosen)
    if repeated := _aimed_at_too_often(asked, director):
        return repeated
    if any(it.missed and it.missed.kind is Kind.MOVE and it.missed.object.identity in marks for it in game.trace):
        raise NoGrounds(f"{listed(chosen)} can be chosen. Ask what happens to it.")
    game.note(_allowing(chosen, [it.choice for it in told]), Rule.RESOLVE, about=chosen)
    return Answer("yes", game.trace[-1].text, (game.trace[-1],))


def _aimed_at_too_often(asked: list[object], director: Director) -> Answer | None:
    """Two wishes for the same target may have been met by one choice."""
    aims = [it for it in director.wishes.made if it.choice.topic == "target" and it.choice.source]
    for aim in (it for it in asked if aims and isinstance(it, Entity | Person) and asked.count(it) > 1):
        marks = identities(things_in(aim, director))
        if sum(bool(marks & identities(it.taken)) for it in aims) < asked.count(aim):
            if len(aims) > 1 or not (item := aims[0].choice.source) or len(slots(item.effect)) > 1:
                raise NoGrounds("Say what each of the targets is.")
            text = f'{item} says "target" once, so it can\'t have the same target twice.'
            director.game.note(text, SAME_TARGET, about=[item])
            return Answer("no", director.game.trace[-1].text, (director.game.trace[-1],))
    return None


def denial(denied: list[Wish], director: Director) -> Answer:
    """Why choices that were to be made were not. They are then no longer waited for."""
    game, wishes = director.game, director.wishes
    try:
        insist_on_x(director)
    except Illegal as refusal:
        return refused(refusal, (), director)
    finally:
        wishes.pending = [wish for wish in wishes.pending if wish not in denied]
    refusals = [choice for wish, choice in wishes.refused if wish in denied and choice.source]
    about = things_in(tuple(wish.value for wish in denied), director)
    if costs := [str(wish.value) for wish in denied if wish.topic == "cost"]:
        return _second_alternative(costs[0], director)
    if refusals:
        return _not_on_offer(about, refusals[-1], director)._replace(about=about)
    if removed := [it for it in game.trace if Rule.TRIGGER_TARGETS in it.rules]:
        return Answer("no", removed[-1].text, (removed[-1],), about)
    return _never_offered(denied[0], director)._replace(about=about)


def _not_on_offer(about: tuple[Thing, ...], choice: Choice, director: Director) -> Answer:
    game, item = director.game, choice.source
    assert item
    zones = {it.zone for way in choice.options if isinstance(way, tuple) for it in objects_among(list(way))}
    zones |= {node.zone for node in walk((item.effect,)) if isinstance(node, InZone)}
    zones |= {Zone.LIBRARY} if Search in map(type, walk((item.effect, item.base.abilities))) else set()
    zones |= {Zone.BATTLEFIELD} if EnterAsCopy in map(type, walk(item.base.abilities)) and not zones else set()
    zones |= {Zone.GRAVEYARD, Zone.EXILE} & {it.zone for it in objects_among(list(about))}
    strays = [it for it in objects_among(list(about)) if it.zone not in zones and not notes_about([it], game)]
    if strays and choice.topic == "pick" and Zone.BATTLEFIELD not in zones:
        raise Contradiction(f"Say where {strays[0]} is.")
    objections = (objection(item, slot, it) for slot in slots(item.effect) for it in about if item.context)
    if choice.topic == "target" and (why := next(filter(None, objections), None)):
        return refused(why, (), director)
    game.note(f"{listed(about) if about else 'That'} can't be chosen for {item}.", Rule.RESOLVE, about=about)
    return Answer("no", game.trace[-1].text, (game.trace[-1],))


def _never_offered(wish: Wish, director: Director) -> Answer:
    """The choice did not come up. That is an answer only if a rule is seen to have kept it from coming up."""
    game = director.game
    searches = [it.context for it in game.log if it.kind is Kind.SEARCH and it.context]
    if wish.topic == "find" and len(searches) == 1 and _seeks_any_card(searches[0]):
        game.note(f"{searches[0].source} searches for a card of no stated quality, so one must be found.", MUST_FIND)
        return Answer("no", game.trace[-1].text, (game.trace[-1],))
    last = director.last_played
    source = wish.source or (These((last.latest,)) if last and not last.ability else None)
    if source and wish.value is not False and _only_triggers(objects_among(find(source, director.context))):
        found = plain(Whether(Pattern(Kind.TRIGGER, source=source, lead="source"), span="all"), director)
        if found.short == "no":
            return found
    raise Contradiction(_NO_CHOICE)


def _only_triggers(sources: list[GameObject]) -> bool:
    """Whether any choice that they give is made for a triggered ability."""
    abilities = [
        it for source in sources for it, _ in spelled_out(source.base.abilities) if not isinstance(it, Keyword)
    ]
    others = tuple(it for it in abilities if not isinstance(it, Triggered))
    is_choiceless = all(isinstance(it, Static) for it in others) and Replacement not in map(type, walk(others))
    return len(others) < len(abilities) and is_choiceless


def _seeks_any_card(search: Context) -> bool:
    text = (search.ability,) if search.ability else search.source.base.abilities
    sought = [it.what for it in walk(text) if isinstance(it, Search)]
    return all(isinstance(it, Some) and it.least and not it.filter.tests for it in sought) and May not in map(
        type, walk(text)
    )


def _failed_attachments(hosts: tuple[Thing, ...], director: Director) -> list[Note]:
    misses = (it for it in director.game.trace if it.missed and it.missed.kind is Kind.ATTACH)
    return [it for it in misses if it.missed and it.missed.other in hosts]


def _allowing(chosen: tuple[Thing, ...], choices: list[Choice]) -> str:
    marks = identities(chosen)
    picks = (it for it in choices if it.topic in ("target", "pick"))
    choice = next((it for it in picks if any(marks & identities(way) for way in it.options)), None)
    if choice is None or not choice.who:
        return "That is one of the legal choices."
    is_guarded = any(it.has("hexproof") or it.has("shroud") for it in objects_among(list(chosen)))
    aside = " That choice does not target." if is_guarded and choice.topic == "pick" else ""
    for card in objects_among(list(chosen)):
        if choice.source and is_picked_by_a_changing_size(card, choice.source.base.abilities):
            aside += f" That is with only what you describe, which makes {card} {card.power}/{card.toughness}."
    return capitalised(f"{choice.who} may choose {listed(chosen)}.{aside}")


def _second_alternative(name: str, director: Director) -> Answer:
    """118.9a: the spell was cast for some other alternative cost, or for nothing, which is one too."""
    game = director.game
    for spell in (it.object for it in reversed(game.log) if it.kind is Kind.CAST):
        ways = [it.name for it in walk(spell.base.abilities) if isinstance(it, AlternativeCost)]
        if name in ways and spell.casting and spell.casting.total != spell.base.mana_cost:
            text = f"{spell} is cast for another alternative cost, and only one can apply to a spell."
            game.note(text, Rule.ONE_ALTERNATIVE_COST, about=[spell])
            return Answer("no", game.trace[-1].text, (game.trace[-1],), (spell,))
    raise Contradiction(_NO_CHOICE)


def _wishes_asked_after(director: Director) -> list[object]:
    before = director.scenario.statements[: director.scenario.statements.index(Granted())]
    values = [it.value for it in takewhile(lambda it: isinstance(it, Wish), reversed(before)) if isinstance(it, Wish)]
    return [part for value in values for part in (value.parts if isinstance(value, Both) else (value,))]


@answer.register
def _(question: Options, director: Director) -> Answer:
    director.finish()
    who = director.player(question.who)
    choices = [
        it.choice for it in director.wishes.made if it.choice.who is who and it.choice.topic in ("target", "pick")
    ]
    offered = [
        [it for way in choice.options for it in way if fits(question.sort, it, director.context)] for choice in choices
    ]
    pairs = [(choice, things) for choice, things in zip(choices, offered, strict=True) if things]
    if len(pairs) != 1 or len(pairs[0][0].options) < 2:
        raise Contradiction("Name one of them, and ask whether it can be chosen.")
    choice, things = pairs[0]
    names = listed(dict.fromkeys(map(str, things)), "or")
    director.game.note(f"For {choice.source}, {who} can choose {names}.", Rule.RESOLVE, about=things)
    return Answer(None, director.game.trace[-1].text, (director.game.trace[-1],), tuple(things))


@answer.register
def _(question: Retargets, director: Director) -> Answer:
    director.holding = False
    director.finish()
    copies = [it for it in director.game.log if it.kind is Kind.COPY and it.context]
    if not copies or not (context := copies[-1].context) or not targets_of(copies[-1].object):
        raise Contradiction("No spell or ability with a target is copied in what you describe.")
    text = (context.ability,) if context.ability else context.source.base.abilities
    leave = {node.new_targets for node in walk(text) if isinstance(node, CopySpell)}
    if len(leave) != 1:
        raise Contradiction("I can't tell which effect makes the copy.")
    if director.player(question.who) not in (None, context.controller):
        raise Contradiction(f"It is {context.controller} who makes the copy. Ask what they can choose.")
    so = leave.pop()
    said = f"{context.source} {'says' if so else 'does not say'} that new targets may be chosen for the copy."
    director.game.note(said, NEW_TARGETS, about=[context.source])
    return Answer(yes_or_no(so), director.game.trace[-1].text, (director.game.trace[-1],))


@answer.register
def _(question: Orders, director: Director) -> Answer:
    director.holding = False
    director.finish()
    game, who = director.game, director.player(question.who)
    triggers = [it for it in game.log if it.kind is Kind.TRIGGER]
    if (
        len(triggers) != 2
        or len({id(it.context.causes[0]) for it in triggers if it.context and it.context.causes}) != 1
    ):
        raise Contradiction("Ask that of two abilities that trigger on one event.")
    so = all(it.player is who for it in triggers)
    text = f"{who} may put them on the stack in either order." if so else "Each player orders only their own triggers."
    game.note(capitalised(text), Rule.TRIGGER_ORDER)
    return Answer(yes_or_no(so), game.trace[-1].text, (game.trace[-1],))


@answer.register
def _(question: Opts, director: Director) -> Answer:
    director.holding = False
    director.finish()
    game, wish, context = director.game, question.wish, director.context
    made = [it for it in director.wishes.made if _is_for(wish, it.choice, director)]
    if not made:
        raise Contradiction(_NO_CHOICE)
    choice, taken = next((it for it in made if grants(wish, it.taken, it.choice, [], context)), made[-1])
    so = all(grants(wish, it, choice, [], context) for it in (choice.options if question.forced else [taken]))
    if not any(grants(wish, it, choice, [], context) for it in choice.options):
        raise NoGrounds(f"That is not among the choices for {choice.source}.")
    others = "It is the only legal choice" if len(choice.options) == 1 else "There is more than one legal choice"
    if choice.topic == "find":
        game.note(f"{choice.source} searches for a stated quality, so nothing has to be found.", FAIL_TO_FIND)
    else:
        game.note(f"{others} for {choice.source}.", Rule.CHOOSE_TARGETS if choice.topic == "target" else Rule.RESOLVE)
    return Answer(yes_or_no(so), game.trace[-1].text, (game.trace[-1],), things_in(question, director))


def _is_for(wish: Wish, choice: Choice, director: Director) -> bool:
    is_theirs = choice.who is not None and director.player(wish.who) in (None, choice.who)
    is_its = not wish.source or is_from(wish.source, choice.source, director.context)
    return answers(wish, choice.topic) and is_theirs and is_its
