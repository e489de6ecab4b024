"""Cards that are revealed as they are drawn, and the abilities that are linked to that (121.1, 607.2h)."""

from engine.grammar.printed import printed
from engine.model.abilities import Triggered
from engine.model.conditions import And, TurnOf
from engine.model.designations import FirstDraw
from engine.model.effects.flow import May
from engine.model.events import Kind, Pattern
from engine.model.references import YOU, Some
from engine.model.terms import Ability, Effect, Filter
from engine.model.zones import Zone

Rewards = tuple[tuple[Filter, Effect], ...]


def _first_draw(offer: str | None, when: str, rewards: Rewards) -> tuple[Ability, ...]:
    """To keep the card hidden comes to the same as to turn down what revealing it brings."""
    first = And((FirstDraw(), TurnOf(YOU))) if "your" in when else FirstDraw()
    drawn = Pattern(Kind.MOVE, player=YOU, destination=Zone.HAND, within=Kind.DRAW, provided=first)
    return tuple(
        Triggered((drawn.but(subject=Some(card)),), None, May(effect) if offer else effect) for card, effect in rewards
    )


printed("draw_reward", "whenever you reveal a {filter} this way , {instructions}", lambda *reward: (reward,))
printed("draw_rewards", "{draw_reward} [{draw_rewards}]", lambda first, rest: first + (rest or ()), cost=-9)
printed(
    "ability",
    "[<you may>] reveal the first card you draw <each turn|on each of your turns> [as you draw it] . {draw_rewards}",
    _first_draw,
)
