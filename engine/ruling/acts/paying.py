"""The mana that a story says a play is paid with, and the sources that make it (601.2g)."""

from engine.game.ability_sorts import is_mana_ability
from engine.game.activation import activate, activated_abilities
from engine.game.context import Context
from engine.game.earmarks import Earmarked
from engine.game.mana_sources import COUNTED
from engine.game.meanings import includes, objects, perform
from engine.game.objects import GameObject, Player
from engine.game.stops import Illegal
from engine.model.abilities import Activated
from engine.model.citation import Citation
from engine.model.conditions import And, Compare
from engine.model.effects.mana import AddMana
from engine.model.effects.zones import Discard
from engine.model.events import Kind
from engine.model.filters import HasType
from engine.model.history import ManaSpent
from engine.model.mana import COLORS, Mana, split_generic, without
from engine.model.node import walk
from engine.model.references import All
from engine.model.rules import Rule
from engine.model.terms import Effect
from engine.model.zones import Zone
from engine.ruling.acts.abilities import abilities_meant
from engine.ruling.acts.unnamed_uses import let_it_make_mana
from engine.ruling.director import Director
from engine.ruling.stops import Contradiction
from engine.ruling.wishes import Wishes
from engine.scenario.facts import NoneSuch
from engine.scenario.statements import Activate, At, TurnLater, Use, Wish

AS_AN_INSTANT = Citation("602.5e", "Activate only as an instant")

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
        _insist_it_can_wait(ability, source, context)
        for wish in use.wishes:
            wishes.add(wish, use.what)
        wishes.hints += (hints := [Wish("mana", (symbol,), use.what) for symbol in _colors_wanted(context)])
        activate(context.actor, source, ability, keyword)
        wishes.hints = [hint for hint in wishes.hints if hint not in hints]


def _insist_it_can_wait(ability: Activated, source: GameObject, context: Context) -> None:
    """One that is activated "only as an instant" comes before the casting, when the card may still be discarded."""
    casting = context.source.casting if not context.ability else None
    empties_the_hand = any(isinstance(it, Discard) and isinstance(it.what, All) for it in walk(ability.cost))
    if And(()) in ability.limits and empties_the_hand and casting and casting.origin is Zone.HAND:
        reason = f"{source} can't be activated while a spell is being cast, and before that it discards the card."
        raise Illegal(reason, AS_AN_INSTANT)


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
        player.pool.sort(key=lambda mana: mana not in colors_told(use))
        return
    player.pool += colors_told(use)
    player.pool += [str(symbol) for symbol in use.said("only") for _ in range(_PLENTY)]
    for number in (it for it in use.said("different colors") if isinstance(it, int)):
        player.pool += sorted(COLORS, key=lambda color: color not in printed)[:number]
        player.pool += [symbol for at, symbol in enumerate(printed) if symbol in COLORS and symbol in printed[:at]]


def insist_on_the_yield(use: Activate, source: GameObject, start: int, director: Director) -> None:
    """Where it is asked whether so much mana can be made, it must be."""
    wanted = max((len(it) for it in use.said("mana") if isinstance(it, tuple)), default=0)
    made = sum(it.amount for it in director.game.log[start:] if it.kind is Kind.ADD_MANA)
    if director.trying and use.which == "mana" and 0 < made < wanted and not director.game.stack:
        text = walk(source.traits.abilities)
        if any(isinstance(it, Compare) or (isinstance(it, AddMana) and not isinstance(it.times, int)) for it in text):
            raise Contradiction(f"Say what there is for {source} to count. As it is, it makes {made} mana.")
        raise Illegal(f"{source} makes only {made} mana there.", Rule.MANA_ABILITY)


def note_what_is_left(use: Use, player: Player, director: Director) -> None:
    """One who taps out has no more mana, though by a later moment of the story that may have changed."""
    game = director.game
    player.pool = [mana for mana in player.pool if isinstance(mana, Earmarked) or mana not in use.said("only")]
    goes_on = any(isinstance(it, At | TurnLater) for it in walk(tuple(director.rest)))
    if use.said("tapped out") and not (goes_on and game.guess(player, "has untapped since", (False, True))):
        player.counts_mana, player.pool = True, []
        for source in (it for it in game.battlefield if it.controller is player):
            source.memory[COUNTED] = True
    player.counts_mana |= _is_left_with_no_lands(player, director)
    if use.said("every land") and not any(isinstance(it, Activate) and it.which == "mana" for it in director.rest):
        for land in (it for it in game.battlefield if it.controller is player and it.is_a("land")):
            land.tapped = True
        game.changed()


def _is_left_with_no_lands(player: Player, director: Director) -> bool:
    """The plays that are told of were paid for somehow. No mana is supposed for what is asked of it after them."""
    facts = (it for it in walk(director.scenario.statements) if isinstance(it, NoneSuch))
    lacks = any(it.sort.tests == (HasType("land"),) and includes(it.who, player, director.context) for it in facts)
    later = (it for it in director.rest if isinstance(it, Use))
    return lacks and not any(director.player(it.who) in (None, player) for it in later)


def colors_told(use: Use) -> Mana:
    return tuple(it for mana in use.said("colors") if isinstance(mana, tuple) for it in split_generic(mana)[1])
