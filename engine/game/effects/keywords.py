"""The instructions in keyword abilities that card language has no words for."""

from engine.game.attachments import can_attach
from engine.game.context import Context, These
from engine.game.effects.copies import COPY_OF_A_CARD
from engine.game.meanings import feasible, find, holds, passes, perform, permanents, propose, value
from engine.game.objects import GameObject, Thing, objects_among
from engine.game.pipeline import carry_out
from engine.game.sagas import final_chapter
from engine.model.abilities import Keyword, Triggered
from engine.model.casting import CastACopy, Encode
from engine.model.citation import Citation
from engine.model.conditions import Matches
from engine.model.continuous import THIS_TURN, Affects, Duration, Grant
from engine.model.designations import (
    Arriving,
    CanEnchant,
    ChosenChapter,
    Exploit,
    FirstDraw,
    Heal,
    LendAbilities,
    NewSinceUpkeep,
    SkippedChapter,
)
from engine.model.effects.flow import Apply, If, May
from engine.model.effects.stack import Cast
from engine.model.effects.zones import Sacrifice
from engine.model.events import Kind, Pattern
from engine.model.filters import ANYTHING, PLAYER, InZone
from engine.model.references import THIS, Some
from engine.model.steps import TURN, Step
from engine.model.zones import Zone

HEAL, CIPHER = Citation("701.69a", "heal"), Citation("702.99a", "cipher")
_CONNECTS = Pattern(Kind.DAMAGE, source=THIS, subject=Some(PLAYER), tags=("combat",))


def _rules(context: Context) -> list[Citation]:
    return [context.keyword.rule] if context.keyword else []


@perform.register
def _(effect: CastACopy, context: Context) -> None:
    game, player = context.game, context.actor
    for original in objects_among(find(effect.of, context)):
        twin = game.add(game.make(original.base, player, Zone.EXILE, copy=True))
        game.note(f"{player.does('make')} a copy of {original} in exile.", COPY_OF_A_CARD, about=[original, twin])
        perform(May(Cast(These((twin,)), free=True)), context)


@perform.register
def _(effect: Encode, context: Context) -> None:
    card = These((context.follow(context.source),))
    is_there = Matches(card, ANYTHING.that(InZone(Zone.EXILE)))
    ability = Triggered((_CONNECTS,), None, If(is_there, CastACopy(card)))
    given = Keyword("encoded", CIPHER, (ability,))
    perform(Apply(Affects(effect.on, (Grant((given,)),)), Duration(lasting=is_there)), context)


@perform.register
def _(effect: Exploit, context: Context) -> None:
    """It triggers on this looking back, as it does on any sacrifice, so a creature can exploit itself."""
    sacrifices = propose(Sacrifice(effect.what), context)
    carry_out([event.but(tags=event.tags | {"exploit"}, rules=tuple(_rules(context))) for event in sacrifices], context)


@feasible.register
def _(effect: Exploit, context: Context) -> bool:
    return feasible(Sacrifice(effect.what), context)


@find.register
def _(ref: Arriving, context: Context) -> list[Thing]:
    return [cause.object for cause in context.causes]


@passes.register
def _(test: CanEnchant, thing: Thing, context: Context) -> bool:
    return isinstance(thing, GameObject) and any(can_attach(thing, host) for host in find(test.what, context))


@holds.register
def _(condition: NewSinceUpkeep, context: Context) -> bool:
    game, source = context.game, context.source
    upkeeps = [it for it in game.log if it.kind is Kind.BEGIN and it.detail == Step.UPKEEP]
    earlier = [it.batch for it in upkeeps if it.player is context.controller and it not in context.causes]
    comings = [it.batch for it in game.log if it.result is source or it.kind is Kind.CONTROL and it.subject is source]
    if earlier or comings:
        return max(comings, default=0) > max(earlier, default=0)
    return game.guess(str(source), "is new since its controller's last upkeep", (True, False))


@value.register
def _(amount: ChosenChapter, context: Context) -> int:
    chapters = range(1, final_chapter(context.source) + 1)
    return context.game.choose(context.controller, "number", chapters or [0], context.source)


@holds.register
def _(condition: SkippedChapter, context: Context) -> bool:
    saga, chapter = context.source, getattr(context.causes[0].object.ability, "chapter", 0)
    is_new = any(event.result is saga and event.turn == context.game.turn for event in context.game.log)
    return bool(chapter) and is_new and chapter != saga.counters["lore"]


@perform.register
def _(effect: LendAbilities, context: Context) -> None:
    printed, own = context.game.view.copiable(context.source).abilities, context.keyword
    below = printed[printed.index(own) :] if own in printed else ()
    lent = tuple(it for it in below if not (own and isinstance(it, Keyword) and it.name == own.name))
    perform(Apply(Affects(effect.to, (Grant(lent),)), THIS_TURN), context)


@perform.register
def _(effect: Heal, context: Context) -> None:
    for found in permanents(effect.what, context):
        found.damage, found.deathtouched = 0, False
        text = f"All damage is removed from {found}."
        context.game.note(text, HEAL, about=[found, context.source])


@holds.register
def _(condition: FirstDraw, context: Context) -> bool:
    """If play began after this turn's draw step, nobody has said whether the draw in question is that step's."""
    game, player = context.game, context.controller
    today = [event for event in game.log if event.turn == game.turn]
    draws = [event for event in today if event.kind is Kind.DRAW and event.player is player]
    is_past_it = player in game.active.team and TURN.index(game.step) > TURN.index(Step.DRAW)
    if len(draws) == 1 and is_past_it and not any(event.detail == Step.DRAW for event in today):
        return game.guess(str(context.source), "is the first card drawn this turn", (True, False))
    return len(draws) == 1
