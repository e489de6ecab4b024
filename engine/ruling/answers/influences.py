"""Questions on what one card does to another."""

from engine.game.meanings import find
from engine.game.objects import GameObject, objects_among
from engine.game.reading.slots import slots
from engine.game.stops import Illegal
from engine.game.trace import Note, capitalised
from engine.model.abilities import Activated, Spell, spelled_out
from engine.model.events import Kind
from engine.model.rules import Rule
from engine.model.zones import Zone
from engine.ruling.answer import Answer, answer
from engine.ruling.answers.causes import account, decisive_first, identities, in_words, twists
from engine.ruling.answers.moments import asked_about, the_one
from engine.ruling.answers.possibilities import refused
from engine.ruling.director import Director
from engine.ruling.explanation import result_of
from engine.ruling.stops import Contradiction
from engine.scenario.questions import HowOften, Influences, Opposite, Returns, Survives, Through, Whether
from engine.scenario.scenario import Question
from engine.scenario.statements import Use, Wish


@answer.register
def _(question: Through, director: Director) -> Answer:
    asked = question.question
    try:
        director.run([_aimed(it, question, director) if isinstance(it, Use) else it for it in question.attempt])
    except Illegal as refusal:
        return refused(refusal, question, director)._replace(short=_with_nothing_done(asked, refusal, director))
    return answer(asked, director)


def _aimed(use: Use, question: Through, director: Director) -> Use:
    abilities = spelled_out(the_one(use.what, director).traits.abilities)
    targets = any(slots(it.effect) for it, _ in abilities if isinstance(it, Spell | Activated))
    is_aimed = question.aim and targets and not isinstance(question.question, Influences)
    if isinstance(question.question, Influences) and targets and question.aim:
        is_aimed = director.game.guess(str(the_one(use.what, director)), "is aimed at that", (False, True))
    return use.but(wishes=(*use.wishes, Wish("target", question.aim))) if is_aimed else use


def _with_nothing_done(asked: Question, refusal: Illegal, director: Director) -> str:
    """The answer where the source can't even be used."""
    if isinstance(asked, Opposite):
        return {"yes": "no", "no": "yes"}[_with_nothing_done(asked.question, refusal, director)]
    if isinstance(asked, Influences) and asked.stops and str(the_one(asked.source, director)) in refusal.reason:
        return "yes"
    answers = {Whether: "no", Returns: "no", Survives: "yes", HowOften: "0"}
    if type(asked) not in answers or Rule.LEGAL_TARGET not in refusal.rules:
        raise refusal
    return answers[type(asked)]


@answer.register
def _(question: Influences, director: Director) -> Answer:
    about, game = tuple(asked_about(question, director)), director.game
    source = the_one(question.source, director)
    marks = identities(objects_among(find(question.what, director.context)))
    notes = [note for note in twists([source], game) if marks & identities(_parties(note))]
    notes = [note for note in notes if note.missed or not question.stops]
    rows = [it for it in game.view.rows if it.source.identity == source.identity and it.target.identity in marks]
    if rows and not question.stops:
        text = f"{source} makes {rows[-1].target} {result_of(rows[-1])}."
        return Answer("yes", capitalised(text), (), about, layers=True)
    if notes:
        return Answer("yes", in_words(notes[-2:]), decisive_first(notes), about)
    work = [it for it in game.log if it.context and it.context.source.identity in marks and not it.context.paying]
    work = [it for it in work if it.kind not in (Kind.TRIGGER, Kind.TARGET)]
    if not (work and question.stops and _is_at_work(source) and not rows):
        raise Contradiction("Describe a situation in which they meet, and ask what happens.")
    notes = account(work[-1:], game)
    return Answer("no", f"{capitalised(str(source))} does not apply. {in_words(notes)}", decisive_first(notes), about)


def _parties(note: Note) -> list[GameObject]:
    """Those that it names, and whose work the event would have been."""
    context = note.missed.context if note.missed else None
    causes = [party for cause in context.causes for party in cause.parties] if context else []
    return objects_among([*note.things, *causes, *([context.source] if context else [])])


def _is_at_work(source: GameObject) -> bool:
    """It had its chance: it is on the battlefield, and needs nobody to use it."""
    is_used = any(isinstance(ability, Activated) for ability in source.traits.abilities)
    triggered = any(it.kind is Kind.TRIGGER and it.source is source for it in source.game.log)
    return source.zone is Zone.BATTLEFIELD and not (is_used or triggered)
