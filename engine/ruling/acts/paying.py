"""Paying for a play as the story tells: with which sources, and with how much (601.2f-h)."""

from collections import Counter

from engine.game.ability_sorts import is_mana_ability
from engine.game.activation import activate, activated_abilities
from engine.game.context import Context
from engine.game.earmarks import RESTRICTED_MANA, Earmarked
from engine.game.events import Event
from engine.game.mana_sources import COUNTED
from engine.game.meanings import objects, perform
from engine.game.objects import GameObject, Player
from engine.game.stops import Illegal
from engine.model.effects.mana import AddMana
from engine.model.events import Kind
from engine.model.history import ManaSpent
from engine.model.mana import COLORS, Mana, mana_value, split_generic, without, write_mana
from engine.model.node import walk
from engine.model.rules import Rule
from engine.model.terms import Effect
from engine.ruling.acts.abilities import abilities_meant
from engine.ruling.acts.unnamed_uses import let_it_make_mana
from engine.ruling.director import Director
from engine.ruling.stops import Contradiction
from engine.ruling.wishes import Wishes
from engine.scenario.statements import Activate, At, TurnLater, Use, Wish

_PLENTY = 20


class DrawOn(Effect):
    """Activates a mana ability that the story tells of, in the middle of paying a cost (601.2g)."""

    use: Activate


@perform.register
def _(effect: DrawOn, context: Context) -> None:
    game, wishes, use = context.game, context.game.chooser, effect.use
    assert isinstance(wishes, Wishes)
    for source in objects(use.what, wishes.context):
        if not source.card and not activated_abilities(source):
            let_it_make_mana(source)
        meant = [pair for pair in abilities_meant(use, source) if is_mana_ability(pair[0])]
        if not meant:
            raise Contradiction(f"{source} has no mana ability.")
        special = [it for it in meant if any(isinstance(node, AddMana) and node.only for node in walk(it[0]))]
        ability, keyword = game.choose(context.actor, "ability", special or meant, source)
        for wish in use.wishes:
            wishes.add(wish, use.what)
        wishes.hints += (hints := [Wish("mana", (symbol,), use.what) for symbol in _colors_wanted(context)])
        activate(context.actor, source, ability, keyword)
        wishes.hints = [hint for hint in wishes.hints if hint not in hints]


def _colors_wanted(context: Context) -> list[str]:
    """Those that the cost still lacks, and then any, unless the spell cares which were spent."""
    source = context.source
    total = source.casting.total if source.casting and not context.ability else ()
    lacking = without(split_generic(total)[1], tuple(context.actor.pool))
    cares = any(isinstance(node, ManaSpent) and node.symbol for node in walk(source.traits.abilities))
    return [half for symbol in lacking for half in symbol.split("/")] + ([] if cares else list(COLORS))


def as_a_choice(wish: Wish) -> Wish:
    return wish.but(value=DrawOn(wish.value)) if isinstance(wish.value, Activate) else wish


def provide_mana(use: Use, player: Player, printed: Mana = ()) -> None:
    """Mana that is said to be spent is there to spend."""
    if player.counts_mana:
        return
    player.pool += _colors_told(use)
    player.pool += [str(symbol) for symbol in use.said("only") for _ in range(_PLENTY)]
    for number in (it for it in use.said("different colors") if isinstance(it, int)):
        player.pool += sorted(COLORS, key=lambda color: color not in printed)[:number]
        player.pool += [symbol for at, symbol in enumerate(printed) if symbol in COLORS and symbol in printed[:at]]


def note_what_is_left(use: Use, player: Player, director: Director) -> None:
    """One who taps out has no more mana, though by a later moment of the story that may have changed."""
    game = director.game
    player.pool = [mana for mana in player.pool if isinstance(mana, Earmarked) or mana not in use.said("only")]
    goes_on = any(isinstance(it, At | TurnLater) for it in walk(tuple(director.rest)))
    if use.said("tapped out") and not (goes_on and game.guess(player, "has untapped since", (False, True))):
        player.counts_mana, player.pool = True, []
        for source in (it for it in game.battlefield if it.controller is player):
            source.memory[COUNTED] = True


def _colors_told(use: Use) -> Mana:
    return tuple(it for mana in use.said("colors") if isinstance(mana, tuple) for it in split_generic(mana)[1])


def mana_paid(events: list[Event], card: GameObject) -> int:
    payments = (event for event in events if event.kind is Kind.PAY_MANA and event.source)
    return sum(it.amount for it in payments if getattr(it.source, "identity", None) == card.identity)


def insist_on_the_price(use: Use, item: GameObject | None, paid: int, director: Director) -> None:
    """Where it is asked whether so little will do, to have to pay more is a no."""
    casting = item.casting if item and not item.ability else None
    is_waived = bool(casting and casting.paid and use.said("free") and not director.is_in_doubt)
    offered = [*use.said("spent"), *([0] if use.said("free") and not is_waived else ())]
    is_taxed = bool(casting and casting.paid and use.said("free"))
    if director.is_in_doubt and not is_taxed and any(isinstance(it, int) and it < paid for it in offered):
        price = write_mana(casting.total) if casting and mana_value(casting.total) == paid else f"{paid} mana"
        raise Illegal(f"{item} costs {price} there, and all of that must be paid.", Rule.TOTAL_COST, Rule.CANT_PAY)
    if any(paid != number for number in (*offered, *use.said("spending"))):
        raise Contradiction(f"That costs {paid} mana there, not what you say is paid.")
    if casting and not _are_the_colors_told(use, casting.spent):
        raise Contradiction(f"{item} can't be paid for with just those colors of mana.")
    if casting and Counter(_colors_told(use)) - Counter(map(str, casting.spent)):
        reason = f"{item} costs {write_mana(casting.total)} there, which that mana can't pay."
        raise Illegal(reason, Rule.CANT_PAY) if director.is_in_doubt and offered else Contradiction(reason)


def _are_the_colors_told(use: Use, spent: Mana) -> bool:
    symbols = set(map(str, spent))
    are_different = all(len(symbols & set(COLORS)) == number for number in use.said("different colors"))
    return are_different and all(symbols <= {str(only)} for only in use.said("only"))


def insist_on_the_sources(use: Use, spell: GameObject | None, director: Director) -> None:
    """Some of the mana from each source must go to the spell."""
    if not (spell and spell.casting):
        return
    used = {it.context.source.identity for it in spell.casting.spent if isinstance(it, Earmarked)}
    sources = [it.what for it in use.said("mana ability") if isinstance(it, Activate)]
    if len(sources) > 1 and director.is_in_doubt and not all(isinstance(it, Earmarked) for it in spell.casting.spent):
        raise Illegal(
            f"{spell} costs {write_mana(spell.casting.total)}, and those don't make all of it.", Rule.PAY_COST
        )
    if use.said("floating") and not used and spell.casting.spent:
        left = [it for it in spell.controller.pool if isinstance(it, Earmarked)]
        if left and director.is_in_doubt:
            raise _unspendable(f"That mana can't be spent on {spell}.", spell.controller)
        if left or director.is_in_doubt:
            raise Contradiction(f"I can't see that mana being spent on {spell}.")
    for source in (found for what in sources for found in objects(what, director.context)):
        if source.identity not in used:
            reason = f"The mana from {source} can't be spent on {spell}."
            if director.is_in_doubt and len(sources) == 1 and spell.casting.spent:
                raise _unspendable(reason, spell.controller)
            raise Contradiction(reason)


def _unspendable(reason: str, player: Player) -> Illegal:
    is_restricted = any(it.effect.only or it.effect.never for it in player.pool if isinstance(it, Earmarked))
    return Illegal(reason, RESTRICTED_MANA if is_restricted else Rule.PAY_COST)
