"""The cards that a spell or ability finds: "I tutor for it", "and hit a Bolt", "I Pod it into a Rhino"."""

from engine.model.effects.libraries import Dig, Look
from engine.model.effects.stack import Cast
from engine.model.effects.zones import HAND, Move, Reveal, Sacrifice, Search
from engine.model.filters import InZone
from engine.model.node import Node, walk
from engine.model.references import ACTOR, DOER, All, Both, Pronoun, Some, TopCards, is_player
from engine.model.terms import Ref
from engine.model.zones import Zone
from engine.scenario.language import phrase
from engine.scenario.resolvers.aims import is_among_the_top_cards, picking, text_in
from engine.scenario.statements import Play, Use, Wish
from engine.scenario.told_effects import counterparts
from engine.scenario.wording.actions import Told, again

_GET = "(get|hit|flip|flip over|reveal|grab|find|take|pull|pull out|turn up)"


def _finding(move: Told, cards: Ref) -> Told | None:
    """The card's text tells where they come from. One that it lets be cast is cast."""
    use = move[-1]
    if not isinstance(use, Use) or is_player(cards) or isinstance(cards, All):
        return None
    nodes = list(walk(text_in(use.what)))
    if any(isinstance(it, Search) for it in nodes):
        return (*move[:-1], use.but(wishes=(*use.wishes, Wish("effect", Search(ACTOR, cards)))))
    if InZone(Zone.OUTSIDE) in nodes:
        return (*move[:-1], use.but(wishes=(*use.wishes, Wish("effect", Move(cards, HAND)))))
    if any(isinstance(it, Dig) for it in nodes):
        is_cast = any(isinstance(it, Cast) for it in nodes) and not isinstance(cards, Both)
        casts = [Play(DOER, again(cards))] if is_cast else []
        return (*move, Wish("next card", cards, who=DOER), *casts)
    if any(map(_shows_the_top, nodes)):
        is_picked = any(isinstance(it, Some) and is_among_the_top_cards(it, text_in(use.what)) for it in nodes)
        topic = "pick" if is_picked or picking(text_in(use.what)).topic in ("pick", "untargeted") else "next card"
        return (*move[:-1], use.but(wishes=(*use.wishes, Wish(topic, cards))))
    return None


def _turning_up(move: Told, cards: Ref) -> Told | None:
    """What is revealed of the top of a library is not thereby taken."""
    use = move[-1]
    nodes = list(walk(text_in(use.what))) if isinstance(use, Use) and not is_player(cards) else []
    shows_all = any(isinstance(it, Reveal) and isinstance(it.what, TopCards) for it in nodes)
    if not (isinstance(use, Use) and shows_all) or isinstance(cards, All):
        return None
    return (*move[:-1], use.but(wishes=(*use.wishes, Wish("next card", cards))))


def _trading_up(move: Told, trade: tuple[Ref, Ref]) -> Told | None:
    """What is sacrificed, and what is then sought."""
    use, (old, new) = move[-1], trade
    if not isinstance(use, Use) or not counterparts(Sacrifice(old), text_in(use.what)):
        return None
    return _finding((*move[:-1], use.but(wishes=(*use.wishes, Wish("payment", Sacrifice(old))))), new)


def _shows_the_top(node: Node) -> bool:
    return isinstance(node, Look | Reveal) and isinstance(node.what, TopCards)


phrase("found", f"{_GET} {{objects}}")
phrase("move", "{move} [,|and|, and] (reveal|see) {objects}", _turning_up, cost=-4)
phrase("move", "{move} [,] (and|and then|then|to) {found}", _finding, cost=-2)
phrase("move", "{move} [,] {finding}", _finding, cost=-2)
phrase("finding", "{found}", opens=lambda token: token.word.endswith("ing"))
phrase("move", "{move} (for|into) {objects}", _finding, cost=1)
phrase("trade_up", "{object} into {objects}", lambda old, new: (old, new))
phrase("move", "{move} [,] (turning|to turn) {trade_up}", _trading_up, cost=-2)
phrase("move", "{card_verb} {trade_up}", lambda card, trade: _trading_up((Use(DOER, Pronoun(card)),), trade))
phrase("found", f"{_GET} {{objects}} from (outside the game|(my|their|his|her|the) (sideboard|wishboard))")
phrase("move", "{found} (with|using|off|off of|via) {means}", lambda cards, use: _finding((use,), cards), cost=3)
