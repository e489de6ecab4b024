"""Searching a library, and other zones along with it (701.23)."""

from engine.game.context import Context, These
from engine.game.events import Event
from engine.game.meanings import count, perform, present
from engine.game.objects import GameObject, Player, Thing, players_among
from engine.game.pipeline import carry_out
from engine.game.reading.references import candidates, on_offer
from engine.model.citation import Citation
from engine.model.effects.zones import FOUND, Search
from engine.model.events import Kind
from engine.model.filters import Among, InZone, Lacks, OwnedBy
from engine.model.references import All, Both, Some
from engine.model.zones import Zone

FAIL_TO_FIND = Citation("701.23b", "player searching stated")


@perform.register
def _(effect: Search, context: Context) -> None:
    found: list[Thing] = []
    owners = players_among(present(effect.whose, context))
    searched = {owner: [zone for zone in effect.zones if _searches(effect, owner, zone, context)] for owner in owners}
    for part in effect.what.parts if isinstance(effect.what, Both) else (effect.what,):
        assert isinstance(part, Some | All)
        cards = [card for owner, zones in searched.items() for card in _find(part, owner, zones, found, context)]
        context.memory.labels[part.label] = cards
        found += cards
    context.memory.values[FOUND], context.memory.did = found, any(searched.values())
    context.memory.that_much = len(found)


def _searches(effect: Search, owner: Player, zone: Zone, context: Context) -> bool:
    game, player = context.game, context.actor
    if zone is not Zone.LIBRARY:
        return True
    if effect.optional and not game.choose(player, "search library", (True, False), context.source, usual=True):
        return False
    happened = carry_out([Event(Kind.SEARCH, None, player, context.source, other=owner)], context)
    return any(event.kind is Kind.SEARCH for event in happened)


def _find(part: Some | All, owner: Player, zones: list[Zone], taken: list[Thing], context: Context) -> list[Thing]:
    game, words = context.game, part.filter.that(OwnedBy(These((owner,))), Lacks(Among(These(tuple(taken)))))
    offered = [card for zone in zones for card in candidates(words.that(InZone(zone)), context)]
    if isinstance(part, All):
        game.assume(f"{owner.possessive} hidden cards include no others that {context.source} searches for.")
        return offered
    least, most = count(part.least, context), None if part.most is None else count(part.most, context)
    if Zone.LIBRARY in zones and all(isinstance(card, GameObject) and card.zone is Zone.LIBRARY for card in offered):
        offered = on_offer(part.but(filter=words.that(InZone(Zone.LIBRARY))), context)
    may_fail = offered and least and part.filter.tests and Zone.GRAVEYARD not in zones
    if may_fail and not game.choose(context.actor, "find", (True, False), context.source, usual=True):
        text = f"{context.actor.does('find')} nothing, as a player who searches for a stated quality may."
        game.note(text, FAIL_TO_FIND, about=[context.source])
        return []
    return game.pick(context, offered, least, most)
