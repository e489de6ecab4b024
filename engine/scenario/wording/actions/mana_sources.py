"""Where the mana for a play comes from: "with Treasure mana", "I use that mana to cast it", "off three Plains"."""

from engine.model.abilities import Activated
from engine.model.effects.mana import AddMana
from engine.model.effects.permanents import Tap
from engine.model.effects.zones import Sacrifice
from engine.model.mana import Mana
from engine.model.node import walk
from engine.model.references import DOER, Both, Pronoun, Some, is_player
from engine.model.terms import Filter, Ref
from engine.scenario.language import phrase
from engine.scenario.likeness import types_of
from engine.scenario.resolvers.aims import text_in
from engine.scenario.statements import Activate, Play, Use, Wish
from engine.scenario.wording.actions import SYMBOLS, Told, Wishes
from engine.scenario.wording.actions.adjuncts import ridden
from engine.scenario.wording.actions.casting import playing

_FLOATING = (Wish("floating", True),)
_MADE = "(produce|generate|make|add|give|provide)"


def _from(source: Ref, mana: Mana = ()) -> Wishes | None:
    return None if is_player(source) else (Wish("mana from", source), *([Wish("made", mana)] if mana else []))


def _drawing_on(origin: Wishes | None, move: Told) -> Told | None:
    use = move[0]
    return (use.but(wishes=origin + use.wishes), *move[1:]) if origin and isinstance(use, Use) else None


def _and_with_life(play: Told, source: Ref, life: int) -> Told | None:
    return (told := ridden(play, (Wish("life", life),))) and _drawing_on(_from(source), told)


def _tapping_for_mana(origin: Wishes) -> Told | None:
    source = origin[0].value
    makes_mana = isinstance(source, Ref) and any(isinstance(it, AddMana) for it in walk(text_in(source)))
    return (Activate(DOER, source, (), "mana"),) if isinstance(source, Ref) and makes_mana else None


def _used_up_for(verb: str, source: Ref, play: Told) -> Told | None:
    return _drawing_on((Wish("payment", Tap(source) if verb == "tap" else Sacrifice(source)),), play)


def _takes_payment(card: Filter) -> bool:
    """What is tapped or sacrificed "for" a land is spent on finding it, and "for" an outlet on its ability."""
    costs = tuple(it.cost for it in walk(text_in(card)) if isinstance(it, Activated))
    return "land" in types_of(card) or any(isinstance(node, Some) for node in walk(costs))


def _paid_with(move: Told, sources: Ref) -> Told | None:
    """ "With three Plains and a Sol Ring"."""
    words = [getattr(it, "filter", Filter()) for it in (sources.parts if isinstance(sources, Both) else (sources,))]
    are_lands = any("land" in types_of(it) for it in words) and (len(words) > 1 or words[0].plural)
    is_a_play = len(move) == 1 and isinstance(move[0], Play) and not move[0].said("target")
    return _drawing_on(_from(sources), move) if is_a_play and are_lands else None


def _tapped_and_sacrificed(what: Ref) -> Told | None:
    return None if is_player(what) else (Activate(DOER, what, (Wish("payment", Sacrifice(what)),), "tap"),)


def _given_up_for_mana(what: Ref, mana: Mana) -> Told:
    return (Activate(DOER, what, (Wish("mana", mana),) if mana else (), "mana"),)


def _activated(use: Use) -> Told | None:
    """What is paid for may be a trigger that asks for mana, which is left to other words."""
    is_activated = use.which != "triggered" and (
        use.which or any(isinstance(it, Activated) for it in text_in(use.what))
    )
    return (Activate(use.who, use.what, use.wishes, use.which),) if is_activated else None


phrase("mana_origin", "[the|some] [{symbols_spent}] mana", lambda mana: (mana or (),))
phrase("mana_origin", "[the|some] {color} [mana]", lambda color: ((SYMBOLS[color],),))
phrase("mana_origin", "the {symbols_spent}", lambda mana: (mana,))
phrase(
    "mana_from",
    "{mana_origin} (from|(produced|made|generated|added) by|off|off of) {objects}",
    lambda mana, it: _from(it, *mana),
)
phrase("mana_from", f"{{mana_origin}} [that] {{card}} {_MADE}", lambda mana, it: _from(Pronoun(it), *mana))
phrase("mana_from", "{owner} mana", _from)
phrase("mana_from", "{nominal} mana", lambda it: _from(Some(it)), cost=1)
phrase("mana_from", "{card} mana", lambda it: _from(Pronoun(it)))
phrase("mana_meant", "{mana_from}", cost=-1)
phrase("mana_meant", "(that|the|this) [floating|resulting] (mana|{mana})", lambda _: _FLOATING, cost=1)
phrase("mana_meant", f"the (mana|{{mana}}) [that] (it|they) {_MADE}", lambda _: _FLOATING)
phrase("mana_meant", "(some|one|part) of {mana_meant}", lambda origin: (*origin, Wish("in part", True)))
phrase("mana_meant", "all [of] {mana_meant}")
phrase("payable", "{casting}")
phrase("payable", "{ability_of}", _activated)
phrase("payable", "{bill}", lambda bill: (bill,))

phrase("manner", "(using|with|spending|off) {mana_meant}")
phrase("move", "(use|spend) {mana_meant} (to|to help) {move}", _drawing_on, cost=1)
phrase("move", "(use|spend) {mana_meant} (on|for|to [help] pay [for]) {payable}", _drawing_on, cost=1)
phrase("move", "spend (it|that) (to|to help) {move}", lambda move: _drawing_on(_FLOATING, move))
phrase("move", "(use|spend) (it|that) (on|for) {payable}", lambda play: _drawing_on(_FLOATING, play), cost=1)
phrase("move", "pay [for] {payable} (with|using) {mana_meant}", lambda play, it: _drawing_on(it, play), cost=1)
phrase("move", "pay for {casting} (with|using) {objects}", lambda play, it: _drawing_on(_from(it), play), cost=1)
phrase("move", "pay for {ability_of} (with|using) {objects}", lambda use, it: _drawing_on(_from(it), (use,)))
phrase("move", "pay for {casting} (with|using) {objects} and {number} life", _and_with_life)
phrase("move", "(use|spend) {mana_from}", _tapping_for_mana, cost=2)
phrase("move", "{move} (with|using|off|off of) {objects}", _paid_with, cost=-3)
phrase(
    "move",
    "tap {objects} [,] and (dump|sink|put|pump|spend) (it all|all of it|it|everything|the mana) (into|on) {casting}",
    lambda it, play: _drawing_on(_from(it), play),
)
phrase("move", "<tap|crack|sacrifice|sac> {objects} for {named_play}", _used_up_for)
phrase("named_play", "{card}", lambda card: None if _takes_payment(card) else playing(Pronoun(card)))
phrase("move", "tap [,] and (sacrifice|sac) {object}", _tapped_and_sacrificed)
phrase("move", "tap [,] and (sacrifice|sac) {object} for {mana_made}", _given_up_for_mana, cost=-2)
phrase("move", "tap {object} [,] and (sacrifice|sac) it", _tapped_and_sacrificed, cost=-1)
