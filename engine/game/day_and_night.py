"""Day and night (731), and what else happens in an untap step before anything untaps (502.1, 502.2)."""

from engine.game.context import Context, These
from engine.game.events import Event, tagged
from engine.game.faces import has_back_face
from engine.game.meanings import holds, perform
from engine.game.pipeline import happen
from engine.game.state import Game
from engine.game.trace import counted, listed
from engine.model.citation import Citation
from engine.model.designations import Dawn, ItIs
from engine.model.effects.permanents import PhaseOut
from engine.model.events import Kind

DAY_AND_NIGHT = Citation("731.1", "day night designations")
BOUND = Citation("702.145b", "daybound and nightbound")
TURN_OF_DAY = Citation("731.2a", "day previous didn")


def begin_the_untap_step(game: Game) -> None:
    _phase(game)
    former = game.last_active.team if game.last_active else []
    casts = [it.player for it in game.log if it.kind is Kind.CAST and it.turn == game.turn - 1]
    most = max(map(casts.count, former), default=0)
    if game.daylight == "day" and not most or game.daylight == "night" and most > 1:
        text = f"{listed(former)} cast {counted(most, 'spell')} in the last turn."
        game.note(text, TURN_OF_DAY, about=former)
        _become("night" if game.daylight == "day" else "day", game)


def _phase(game: Game) -> None:
    """702.26a: what phases in does so at the same time, so it does not phase out again."""
    back = [it.subject for it in game.log if it.detail == "phase in" and it.turn == game.turn]
    own = [it for it in game.battlefield if it.controller in game.active.team and it not in back]
    if phasing := tuple(found for found in own if found.has("phasing")):
        perform(PhaseOut(These(phasing)), Context.of(phasing[0], keyword=phasing[0].keywords("phasing")[0]))


def _become(time: str, game: Game) -> None:
    was, game.daylight = game.daylight, time
    if not was:
        game.assume("it was neither day nor night to begin with.")
    game.changed()
    event = Event(Kind.ACT, detail=time, why=f"it becomes {time}", rules=(DAY_AND_NIGHT,))
    events = [event.but(tags=tagged("turning") if was else tagged())] if was != time else []
    bound = "daybound" if time == "night" else "nightbound"
    turning = (it for it in game.battlefield if it.has(bound) and has_back_face(it) and it.face == (time == "day"))
    happen(game, events + [Event(Kind.TRANSFORM, it, tags=tagged("by daylight"), rules=(BOUND,)) for it in turning])


@perform.register
def _(effect: Dawn, context: Context) -> None:
    _become(effect.time, context.game)


@holds.register
def _(condition: ItIs, context: Context) -> bool:
    return context.game.daylight == condition.time
