"""Who may protect a battle (310.9)."""

from engine.game.events import Event
from engine.game.objects import GameObject, Player
from engine.model.events import Kind
from engine.model.rules import Rule


def possible_protectors(battle: GameObject) -> list[Player]:
    return battle.game.opponents(battle.controller) if battle.is_a("siege") else [battle.controller]


def choose_protector(battle: GameObject) -> Event:
    game, possible = battle.game, possible_protectors(battle)
    (chosen,) = game.choose(battle.controller, "pick", [(player,) for player in possible], battle)
    rules = (Rule.SIEGE_PROTECTOR, Rule.PROTECTOR_CHOSEN) if battle.is_a("siege") else (Rule.PROTECTOR_CHOSEN,)
    for other in game.in_turn_order:
        if other not in possible:
            who = "an opponent of its controller" if battle.is_a("siege") else "its controller"
            refusal = f"Only {who} can protect {battle}, so {other} can't."
            game.miss(Event(Kind.PROTECT, battle, other), refusal, *rules, routine=True)
    return Event(Kind.PROTECT, battle, chosen, rules=rules)
