"""Paying for mana with something else, once the total cost is known: convoke, delve, improvise, waterbend, assist."""

from engine.game.choices import selections
from engine.game.context import Context, These
from engine.game.events import Event
from engine.game.mana import can_afford, spend
from engine.game.meanings import feasible, perform
from engine.game.objects import GameObject, objects_among, players_among
from engine.game.pipeline import happen
from engine.game.reading.references import on_offer
from engine.game.rule_changes import own_effects
from engine.game.stops import Illegal
from engine.game.trace import listed
from engine.model.casting import Assistance, InKind, Waterbend
from engine.model.citation import Citation
from engine.model.effects.flow import sequence, steps_of
from engine.model.effects.permanents import Tap
from engine.model.events import Kind
from engine.model.filters import CREATURE, AnyOf, ControlledBy, permanent
from engine.model.mana import Mana, colors_of, joined, mana_value, split_generic, without, write_mana
from engine.model.references import ACTOR, THIS, Some
from engine.model.terms import Effect, Filter
from engine.model.zones import Zone

WATERBEND = Citation("701.67a", "waterbend")
_BENDERS = InKind("waterbend", Tap(Some(Filter(tests=(AnyOf((CREATURE, permanent("artifact"))), ControlledBy(ACTOR))))))


def paid_in_kind(total: Mana, costs: list[Effect], context: Context) -> Mana:
    """Taps or exiles what the player chooses to, and gives the mana that is still to be paid."""
    steps = steps_of(sequence(*costs))
    busy = [context.source] if any(isinstance(step, Tap) and step.what == THIS for step in steps) else []
    for step in steps:
        if isinstance(step, Waterbend):
            total = _waterbent(total, step, busy, context)
    is_spell = context.source.zone is Zone.STACK
    for offer in {it.change: it for it in own_effects(context.source, InKind) if is_spell}.values():
        own = context.but(keyword=offer.context.keyword)
        total = _paid_by(offer.change, total, mana_value(total), busy, own, offer.rules)
    for help_ in list(own_effects(context.source, Assistance))[: int(is_spell)]:
        total = _assisted(total, context, help_.rules)
    return total


def _waterbent(total: Mana, cost: Waterbend, busy: list[GameObject], context: Context) -> Mana:
    """701.67b: only its own generic mana can be paid this way."""
    left = _paid_by(_BENDERS, total, split_generic(cost.mana, context.x or 0)[0], busy, context, (WATERBEND,))
    happen(context.game, [Event(Kind.ACT, None, context.actor, context.source, detail="waterbend")], context)
    return left


def _paid_by(
    offer: InKind, total: Mana, most: int, busy: list[GameObject], context: Context, rules: tuple[Citation, ...]
) -> Mana:
    game, player, source = context.game, context.actor, context.source
    is_meant = bool(game.choose(player, "cost", ["", offer.name], source, usual=True))
    things = [it for it in _means(offer, is_meant, context) if it not in busy]
    picks = selections(game.chooser, things, int(is_meant), most)
    left = {
        pick: rest for pick in picks if (rest := _left(offer, total, objects_among(list(pick)), context)) is not None
    }
    ways = [pick for pick in left if can_afford(left[pick], context)] or list(left)[:1]
    if not ways or is_meant and not ways[0]:
        raise Illegal(f"{player.does('have')} nothing that could pay for {source} by {offer.name}.", *rules)
    chosen = game.choose(player, "pick", ways if is_meant else ways[::-1], source, usual=True)
    if chosen:
        owed = f"{write_mana(left[chosen])} is left to pay" if left[chosen] else "no mana is left to pay"
        game.note(
            f"{offer.name} lets {listed(chosen)} pay for part of {source}: {owed}.", *rules, about=[source, *chosen]
        )
        perform(offer.payment.but(what=These(chosen)), context)
    return left[chosen]


def _means(offer: InKind, needed: bool, context: Context) -> list[GameObject]:
    assert isinstance(offer.payment.what, Some)
    return [it for it in objects_among(on_offer(offer.payment.what, context, needed)) if not it.tapped]


def _left(offer: InKind, total: Mana, things: list[GameObject], context: Context) -> Mana | None:
    """What is best left to pay, or None if one of the things could pay for nothing."""
    rests = sorted(_rests(*split_generic(total), things, offer.by_color), key=lambda rest: len(split_generic(rest)[1]))
    return next((rest for rest in rests if can_afford(rest, context)), rests[0] if rests else None)


def _rests(generic: int, symbols: Mana, things: list[GameObject], by_color: bool) -> list[Mana]:
    states = {(generic, symbols): None}
    for thing in things:
        own = {symbol for symbol in symbols if by_color and any(map(thing.has_color, sorted(colors_of((symbol,)))))}
        colored = [(more, without(rest, (symbol,))) for more, rest in states for symbol in rest if symbol in own]
        states = dict.fromkeys([*colored, *((more - 1, rest) for more, rest in states if more)])
    return [joined(*state) for state in states]


def _assisted(total: Mana, context: Context, rules: tuple[Citation, ...]) -> Mana:
    game, player, (generic, symbols) = context.game, context.actor, split_generic(total)
    if not generic or not game.choose(player, "cost", ["", "assist"], context.source, usual=True):
        return total
    (helper,) = players_among(game.pick(context, [other for other in game.in_turn_order if other is not player]))
    own = context.but(actor=helper)
    shares = [share for share in range(generic, -1, -1) if can_afford(joined(share, ()), own)]
    share = game.choose(helper, "share", shares, context.source)
    game.note(f"{helper.does('pay')} {share} of the generic mana for {context.source}.", *rules, about=[context.source])
    spend(joined(share, ()), own)
    return joined(generic - share, symbols)


@perform.register
def _(effect: Waterbend, context: Context) -> None:
    spend(_waterbent(joined(*split_generic(effect.mana, context.x or 0)), effect, [], context), context)


@feasible.register
def _(effect: Waterbend, context: Context) -> bool:
    generic, symbols = split_generic(effect.mana, context.x or 0)
    return can_afford(joined(max(0, generic - len(_means(_BENDERS, False, context))), symbols), context)
