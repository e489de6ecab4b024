"""Permanents that become prepared, and the copies of their spells that may then be cast (722)."""

from engine.game.context import Context, These
from engine.game.designations import is_now
from engine.game.faces import face_up
from engine.game.meanings import objects, perform
from engine.game.objects import GameObject
from engine.model.characteristics import Traits
from engine.model.citation import Citation
from engine.model.continuous import FOREVER
from engine.model.designations import Designate, Prepare
from engine.model.effects.flow import Apply
from engine.model.events import Kind, Pattern
from engine.model.references import ControllerOf
from engine.model.rule_changes import Permit
from engine.model.zones import Zone

PREPARED = Citation("722.3c", "permanent prepare gains")


def _spell_of(permanent: GameObject) -> Traits | None:
    """722.2b: a copy of such a permanent has the spell too."""
    name = permanent.game.view.copiable(permanent).name
    cards = (it.card for it in (permanent, *permanent.game.objects) if it.card and it.card.card.layout == "prepare")
    return next((face_up(card, 1) for card in cards if card.faces[0].name == name), None)


@perform.register
def _(effect: Prepare, context: Context) -> None:
    game = context.game
    for found in objects(effect.what, context):
        spell = _spell_of(found)
        if not spell or is_now("prepared", found) == effect.on:
            continue
        perform(Designate(These((found,)), "prepared", PREPARED, effect.on), context)
        if effect.on:
            twin = game.add(game.make(spell, found.holder, Zone.EXILE, copy=True))
            twin.memory["prepared by"], found.memory["prepared spell"] = found, twin
            spent = Designate(These((found,)), "prepared", PREPARED, on=False)
            leave = Permit(ControllerOf(These((found,))), These((twin,)), (Pattern(Kind.CAST),), rider=spent)
            perform(Apply(leave, FOREVER), context)
