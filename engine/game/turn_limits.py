"""The turn-based actions that effects set limits on: untapping, emptying mana pools and discarding to hand size."""

from engine.game.choices import selections
from engine.game.events import Event, tagged
from engine.game.hidden import unnamed_card, unnamed_count
from engine.game.objects import GameObject, Player
from engine.game.pipeline import happen
from engine.game.rule_changes import allowance, applies, broken_quota, dispensation, in_force, prohibition
from engine.game.state import Game
from engine.game.trace import listed
from engine.model.citation import Citation
from engine.model.events import Kind
from engine.model.mana import COLORS
from engine.model.rule_changes import Dispensation
from engine.model.rules import Rule
from engine.model.zones import Zone

HAND_SIZE = Citation("402.2", "each player maximum")
DISCARD_DOWN = Citation("514.1", "first active")
USUAL_HAND_SIZE = 7


def untap(game: Game) -> None:
    """502.3"""
    untapping = Event(Kind.UNTAP, tags=tagged("untap step"), rules=(Rule.UNTAP_STEP,))
    tapped = [found for found in game.battlefield if found.tapped]
    own = [
        untapping.but(subject=it, player=it.controller)
        for it in tapped
        if it.controller in game.active.team and not _stays_tapped(it)
    ]
    # It is not their controllers' untap step, so what keeps them tapped in that one does not apply.
    others = [Event(Kind.UNTAP, it, it.controller, rules=untapping.rules) for it in tapped if _untaps_anyway(it)]
    each = ([event for event in own if event.player is player] for player in game.active.team)
    happen(game, [event for events in each for event in _within_quotas(game, events)] + others)


def _stays_tapped(permanent: GameObject) -> bool:
    game = permanent.game
    return bool(dispensation(game, permanent, "may stay tapped")) and game.choose(
        permanent.controller, "may", (True, False), permanent
    )


def _untaps_anyway(permanent: GameObject) -> bool:
    effect = dispensation(permanent.game, permanent, "untaps in every turn")
    return effect is not None and {effect.context.controller, permanent.controller}.isdisjoint(
        permanent.game.active.team
    )


def _within_quotas(game: Game, events: list[Event]) -> list[Event]:
    """As many as may untap do, and the player chooses which."""
    while broken := broken_quota(game, [event for event in events if not prohibition(game, event)]):
        quota, player = broken[0], broken[1].agent
        limited = [event.object for event in events if applies(quota, event) and not prohibition(game, event)]
        most = quota.change.most or 0
        chosen = game.choose(player, "pick", selections(game.chooser, limited, most, most), quota.context.source)
        for event in (it for it in events if it.subject in limited and it.subject not in chosen):
            game.miss(event, f"{event.subject} does not untap, because of {quota}.", Rule.UNTAP_STEP)
        events = [event for event in events if event.subject in chosen or event.subject not in limited]
    return events


def empty_pool(game: Game, player: Player) -> None:
    """106.4"""
    colors = {"C": "colorless", **COLORS}
    turned = [symbol for symbol, color in colors.items() if dispensation(game, player, f"keeps mana as {color}")]
    if turned:
        symbol = game.choose(player, "mana", turned)
        player.pool = [mana if _is_kept(game, player, mana) else symbol for mana in player.pool]
        game.note(f"{player.possessive} unspent mana becomes {colors[symbol]}.", Rule.REPLACEMENT, about=[player])
        return
    kept = [mana for mana in player.pool if _is_kept(game, player, mana)]
    if kept != player.pool:
        game.note(f"{player.possessive} unspent mana empties.", Rule.ADD_MANA, about=[player])
    player.pool = kept


def _is_kept(game: Game, player: Player, mana: str) -> bool:
    """ "This mana" is what the same resolution added."""
    own = (it.context for it in in_force(game, Dispensation) if it.change.name == "keeps this mana")
    if any(event.detail is mana for context in own for event in context.memory.events):
        return True
    return any(dispensation(game, player, f"keeps {sort} mana") for sort in ("all", COLORS.get(mana)))


def discard_to_hand_size(game: Game, player: Player) -> None:
    """514.1. A hand whose size nobody gave is taken to be no more than seven, so only a lower limit asks after it."""
    most, effects = allowance(game, player, "hand size", USUAL_HAND_SIZE)
    if effects:
        limit = "no maximum hand size" if most is None else f"a maximum hand size of {most}"
        text = f"{player.does('have')} {limit}, because of {listed(effects)}."
        game.note(text, HAND_SIZE, about=[player, *(effect.context.source for effect in effects)])
    if most is None:
        return
    unnamed = unnamed_count(game, player, Zone.HAND) if most < USUAL_HAND_SIZE else player.unnamed.get(Zone.HAND, 0)
    hand = [card for card in game.zone(Zone.HAND) if card.owner is player]
    if (excess := len(hand) + unnamed - most) > 0:
        hand += [card for _ in range(min(excess, unnamed)) if (card := unnamed_card(game, player, Zone.HAND))]
        chosen = game.choose(player, "pick", selections(game.chooser, hand, excess, excess))
        happen(game, [Event(Kind.DISCARD, card, player, rules=(DISCARD_DOWN,)) for card in chosen])
