"""Effects that the story tells of with no card behind them."""

from engine.game.context import Context
from engine.game.meanings import find, objects, perform
from engine.game.objects import Thing
from engine.game.stand_ins import stand_in
from engine.model.effects.tokens import Create
from engine.model.filters import HasColor, HasKeyword, HasType, Quality
from engine.ruling.stops import Contradiction
from engine.ruling.usual_tokens import as_is_usual
from engine.scenario.descriptions import Sized
from engine.scenario.developments import NextController
from engine.scenario.told_effects import Make, Something


@find.register
def _(ref: Something, context: Context) -> list[Thing]:
    return [context.source]


@perform.register
def _(effect: Make, context: Context) -> None:
    """What is not said of the tokens is unknown, as it is of anything unnamed."""
    words = effect.tokens.filter
    if not all(isinstance(it, Sized | HasType | HasColor | HasKeyword) or it == Quality("token") for it in words.tests):
        raise Contradiction("Say just what the tokens are.")
    sizes = [test for test in words.tests if isinstance(test, Sized)]
    token = stand_in(words.that(*[HasType("creature")] * bool(sizes)), context.game.tick())
    for size in sizes:
        token = token.but(power=size.power, toughness=size.toughness, unknown=token.unknown - {"size"})
    token = as_is_usual(token, words.that(Quality("token")), context.game)
    token = token.but(name=token.name.removeprefix("the "), unknown=token.unknown - {"mana value", "name"})
    perform(Create(effect.tokens.least, token), context)


@find.register
def _(ref: NextController, context: Context) -> list[Thing]:
    game = context.game
    return [
        game.guess(str(it), "next controller", game.opponents(it.controller)) for it in objects(ref.of, context)[:1]
    ]
