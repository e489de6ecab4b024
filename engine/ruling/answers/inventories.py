"""Questions that are answered by a list: of things, or of events."""

from collections import Counter

from engine.game.effects.players import EMBLEM
from engine.game.meanings import find, fits
from engine.game.objects import objects_among
from engine.game.trace import capitalised, counted, listed
from engine.model.effects.players import GetEmblem
from engine.model.events import Kind
from engine.model.node import walk
from engine.model.references import All
from engine.model.zones import Zone
from engine.ruling.answer import Answer, answer
from engine.ruling.answers.causes import decisive_first, in_words, notes_of
from engine.ruling.answers.events import settled
from engine.ruling.answers.makers import stopped
from engine.ruling.answers.moments import asked_about, things_in
from engine.ruling.answers.states import deciding
from engine.ruling.director import Director
from engine.ruling.stops import NoGrounds
from engine.scenario.comparisons import HasEmblem, Recount, Roster


@answer.register
def _(question: Recount, director: Director) -> Answer:
    events, notes = settled(question.pattern, "", director)
    own = [note for event in events for note in notes_of(event, director.game)]
    told = " ".join(dict.fromkeys(note.text for note in own))
    reason = " ".join(dict.fromkeys([*(note.text for note in notes if note not in own), told])).strip()
    return Answer(
        None, reason, decisive_first(notes), things_in(question, director), gist=sorted(it.text for it in own) or "none"
    )


@answer.register
def _(question: Roster, director: Director) -> Answer:
    asked_about(question, director)
    found = objects_among(find(All(question.sort.but(plural=True)), director.context))
    found = found or [it for it in director.game.battlefield if fits(question.sort, it, director.context)]
    names = [name if number == 1 else counted(number, name) for name, number in Counter(map(str, found)).items()]
    notes = deciding(found or list(things_in(question, director)), director)
    if not (found or notes):
        raise NoGrounds("Say which of those there are.")
    reason = f"{capitalised(listed(names))}. {in_words(notes)}".strip()
    return Answer(None, reason, decisive_first(notes), tuple(found), gist=sorted(names) or "none")


@answer.register
def _(question: HasEmblem, director: Director) -> Answer:
    director.finish()
    game, player = director.game, director.player(question.who)
    notes = [it for it in game.trace if EMBLEM in it.rules]
    if own := [it for it in game.zone(Zone.COMMAND) if it.emblem and player in (None, it.owner)]:
        game.note(f"{own[-1].owner.does('have')} {own[-1]}, which stays in the command zone.", EMBLEM, about=own)
        return Answer("yes", game.trace[-1].text, (game.trace[-1],))
    items = [it.object for it in game.log if it.kind in (Kind.ACTIVATE, Kind.TRIGGER)]
    givers = [it for it in items if any(isinstance(node, GetEmblem) for node in walk(it.effect))]
    if not (notes := notes or [note for it in givers for note in stopped(it, game)]):
        raise NoGrounds("Say what would give that emblem.")
    return Answer("no", in_words(notes[-1:]), (notes[-1],))
