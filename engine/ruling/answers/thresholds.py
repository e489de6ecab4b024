"""Questions on what a spell checks or counts as it goes, which its own resolution may change."""

from engine.game.meanings import holds
from engine.game.objects import GameObject, Player
from engine.game.trace import capitalised
from engine.model.abilities import Keyword
from engine.model.citation import Citation
from engine.model.events import Kind
from engine.oracle.definitions import meaning
from engine.ruling.answer import Answer, answer, yes_or_no
from engine.ruling.director import Director
from engine.ruling.stops import NoGrounds
from engine.scenario.comparisons import WORDED_CONDITIONS, IsMet, StormCount

ABILITY_WORD = Citation("207.2c", "ability word")
STORM = Citation("702.40a", "storm triggered ability")


def _checks(found: GameObject, word: str) -> bool:
    lines = (line for face in found.card.lines for line in face) if found.card else ()
    return any(line.text.lower().startswith(word) for line in lines)


def _who_meet(word: str, director: Director) -> list[Player]:
    condition, context = meaning("condition", WORDED_CONDITIONS[word]), director.context
    return [it for it in director.game.players if holds(condition, context.but(controller=it, actor=it))]


@answer.register
def _(question: IsMet, director: Director) -> Answer:
    game, word = director.game, question.word
    spell = next((it for it in reversed(game.stack) if _checks(it, word)), None)
    is_alone, before = len(game.stack) == 1, _who_meet(word, director)
    director.finish()
    after = _who_meet(word, director)
    is_past = not spell and any(it.kind is Kind.CAST and _checks(it.object, word) for it in game.log)
    if is_past or spell and before != after and not is_alone:
        raise NoGrounds("Ask what the spell does.")
    player = director.player(question.who) or (spell.controller if spell else game.players[0])
    so = player in (before if spell else after)
    if not so and after and not (question.who or spell):
        raise NoGrounds("Say for which player.")
    if not so and not game.log and not any(it.holder is player for it in game.objects):
        raise NoGrounds("Nothing in what you describe bears on that.")
    text = (
        f"{capitalised(word)} checks whether {WORDED_CONDITIONS[word]}. For {player}, that is {'' if so else 'not '}so"
    )
    game.note(f"{text} as {spell} resolves." if spell else f"{text}.", ABILITY_WORD, about=[player])
    return Answer(yes_or_no(so), game.trace[-1].text, (game.trace[-1],), (player,))


@answer.register
def _(question: StormCount, director: Director) -> Answer:
    director.finish()
    game = director.game
    casts = [it.object for it in game.log if it.kind is Kind.CAST and it.turn == game.turn]
    if not casts:
        raise NoGrounds("Say which spells are cast.")
    has_storm = any(isinstance(it, Keyword) and it.name == "storm" for it in casts[-1].base.abilities)
    count = len(casts) - has_storm
    text = f"Storm counts the spells cast this turn{f' before {casts[-1]}' * has_storm}, by any player: {count}."
    game.note(text, STORM, about=casts[-1:])
    return Answer(str(count), text, (game.trace[-1],))
