"""Which face or half of a card is played: "its back face", "as an Adventure", "the Fire half"."""

from engine.grammar.references import IT
from engine.model.abilities import Keyword
from engine.model.references import Pronoun
from engine.model.terms import Filter, Ref
from engine.scenario.descriptions import card_in
from engine.scenario.language import phrase
from engine.scenario.statements import Play, Wish
from engine.scenario.wording.actions import Told
from engine.scenario.wording.actions.adjuncts import ridden
from engine.scenario.wording.actions.casting import playing


def _as_the_land_drop(play: Told) -> Told | None:
    named = card_in(getattr(play[0].what, "filter", Filter())) if isinstance(play[0], Play) else None
    return ridden(play, (Wish("face", "land"),)) if named and "land" not in named.traits.types else play


def _a_half(half: Filter, card: Ref | None) -> Told | None:
    named, whole = card_in(half), card_in(getattr(card, "filter", half))
    return playing(Pronoun(half), Wish("face", named.face)) if named and whole and named.card == whole.card else None


def _both_halves(first: Filter, second: Filter) -> Told | None:
    one, other = card_in(first), card_in(second)
    can_fuse = one and any(isinstance(it, Keyword) and it.name == "fuse" for it in one.traits.abilities)
    is_the_other = one and other and other.face and one.card == other.card
    return playing(Pronoun(first), Wish("cost", "fuse")) if can_fuse and is_the_other else None


def _by_name_too(play: Told, face: Filter) -> Told | None:
    """ "Its back face, Tibalt"."""
    use, named = play[-1], card_in(face)
    if not named or not isinstance(use, Play) or use.said("face") != [named.face] or use.said("target"):
        return None
    whole = card_in(getattr(use.what, "filter", face))
    return play if not whole or whole.card == named.card else None


phrase("manner", "as {card}", lambda card: (Wish("face", named.face),) if (named := card_in(card)) else None)
phrase(
    "manner", "(as a adventure|as its adventure|on its back [face|side]|as its back (face|side))", (Wish("face", 1),)
)
phrase("manner", "as its front (face|side)", (Wish("face", 0),))
phrase(
    "manner",
    "as a creature [spell]",
    (Wish("face", "creature"), Wish("not cost", "bestow"), Wish("not cost", "mutate")),
)
phrase("manner", "(transformed|flipped)", (Wish("face", 1),))
phrase("casting", "(the|its) (back|other) (side|face|half)", playing(IT, Wish("face", 1)), cost=-1)
phrase("casting", "(the|its) adventure [side|half|part|portion]", playing(IT, Wish("face", 1)), cost=-1)
phrase("casting", "(the|its) (front (side|face|half)|creature (side|half|part))", playing(IT, Wish("face", 0)), cost=-1)
phrase(
    "casting",
    "the (back (side|face)|adventure [side|half|part|portion]) of {object}",
    lambda it: playing(it, Wish("face", 1)),
    cost=-1,
)
phrase(
    "casting", "{owner} (adventure|omen|back) [side|half|face|part]", lambda it: playing(it, Wish("face", 1)), cost=-1
)
phrase("casting", "the {card} (half|side) [of {object}]", _a_half)
phrase("face_kind", "<land|sorcery|instant|spell>", lambda kind: (Wish("face", kind if kind != "spell" else 0),))
phrase("manner", "as (a|the|its) {face_kind} (side|face|half)")
phrase("manner", "as a land", (Wish("face", "land"),))
phrase("casting", "(the|its) {face_kind} (side|face|half) [of {object}]", lambda face, it: playing(it or IT, *face))
phrase("move", "{move} [,] {card} [,]", _by_name_too, cost=-3)
phrase("land_drop", "(my|their|his|her) land (drop|play|[drop|play] (for|of) [the] turn)", True)
phrase("move", "play {casting} (as|for) {land_drop}", lambda play, _: _as_the_land_drop(play))
phrase("move", "use {land_drop} (to play|on) {casting}", lambda _, play: _as_the_land_drop(play))
phrase("casting", "{first_half}", lambda half: playing(Pronoun(half), Wish("face", 0)), cost=-1)
phrase("casting", "[both] {first_half} and {card} [together]", _both_halves, cost=-5)
