"""What something could be cast as, or could have attached to it."""

from engine.game.attachments import can_attach
from engine.game.context import Context
from engine.game.faces import castable_faces
from engine.game.meanings import fits, objects, passes
from engine.game.moves import move
from engine.game.objects import GameObject, Thing
from engine.game.ways_to_cast import turned_to
from engine.model.filters import CanWear, CastableAs
from engine.model.zones import Zone


@passes.register
def _(test: CastableAs, thing: Thing, context: Context) -> bool:
    if not (isinstance(thing, GameObject) and (card := thing.card)):
        return fits(test.such, thing, context)
    spell = move(thing, Zone.STACK, context.actor).result
    assert spell
    faces = (at for at in castable_faces(card) if "land" not in card.faces[at].types)
    return any(fits(test.such, turned_to(spell, at), context) for at in faces)


@passes.register
def _(test: CanWear, thing: Thing, context: Context) -> bool:
    return any(can_attach(attachment, thing) for attachment in objects(test.what, context))
