"""How a spell is paid for: "kicked", "for X=3", "for free", "pitching Brainstorm", "with the mana from it"."""

import re

from engine.grammar.tokens import Keys
from engine.model.effects.zones import Sacrifice
from engine.model.mana import mana_value
from engine.model.node import walk
from engine.model.references import DOER, Pronoun, Some
from engine.model.rule_changes import AlternativeCost
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone
from engine.scenario.descriptions import CastWith, card_in
from engine.scenario.language import lexeme, phrase
from engine.scenario.resolvers.aims import is_a_spell, text_in
from engine.scenario.resolvers.means import ways_to_cast
from engine.scenario.statements import ANY_COST, Use, Wish
from engine.scenario.wording.actions import Told, Wishes
from engine.scenario.wording.actions.adjuncts import is_a_gerund, ridden
from engine.scenario.wording.actions.casting import playing
from engine.scenario.wording.actions.choosing import CHOICE_KEYWORDS

_COSTS_AS_VERBS = {
    "kick": "kicker", "multikick": "kicker", "flashback": "flashback", "overload": "overload", "evoke": "evoke",
    "dash": "dash", "blitz": "blitz", "bestow": "bestow", "escape": "escape", "entwine": "entwine", "warp": "warp",
    "bargain": "bargain", "mutate": "mutate", "prototype": "prototype", "surge": "surge", "emerge": "emerge",
    "cleave": "cleave", "disturb": "disturb", "retrace": "retrace", "awaken": "awaken", "morph": "morph",
    "disguise": "disguise", "harmonize": "harmonize", "fuse": "fuse", "hardcast": "", "replicate": "replicate",
    "spectacle": "spectacle", "prowl": "prowl", "madness": "madness",
}  # fmt: skip


_NO_COSTS = (
    "flying", "reach", "trample", "haste", "vigilance", "lifelink", "deathtouch", "menace", "hexproof", "shroud",
    "indestructible", "first strike", "double strike", "defender", "flash", "protection", "infect", "prowess",
)  # fmt: skip
TOLLS = ("ward", "cumulative upkeep", "echo", "extort")
"""Keywords whose cost is paid as a trigger resolves."""
_ABILITY_WORD = re.compile(r"^[A-Z][a-z]+( mastery)? — ", re.MULTILINE)


def _cost(name: str) -> Wishes:
    return (Wish("cost", name),)


def _not_for(name: str) -> Wishes:
    return _cost("") if name == ANY_COST else (Wish("not cost", name),)


def _for_life(life: int | None) -> Wishes:
    return (Wish("life", life),)


def _for_life_alone(*life: int | None) -> Wishes:
    return (*_for_life(life[0] or life[1]), Wish("spent", 0))


def _has_another_cost(card: Filter) -> bool:
    named = card_in(card)
    costs = [node.cost for node in walk(named.traits.abilities if named else ()) if isinstance(node, AlternativeCost)]
    return any(isinstance(node, Some) for node in walk(tuple(costs)))


def _cast_for(name: str, what: Ref) -> Told | None:
    return playing(what, *_cost(name))


def _cast_so_often(times: object, name: str, noun: Filter) -> Told | None:
    return playing(Some(noun), *_cost(name), Wish("times", times)) if isinstance(times, int) else None


def _promised(*players: Ref | None) -> Wishes:
    return (*_cost("gift"), *(Wish("favored", it) for it in players if it))


def _with_its_condition_met(play: Told, facts: Told) -> Told | None:
    """ "With metalcraft" is said of the spell that has such a word, and not of what it is aimed at."""
    use = play[-1]
    named = card_in(getattr(use.what, "filter", Filter())) if isinstance(use, Use) and use.who == DOER else None
    has_a_word = named and any(_ABILITY_WORD.search(face.text or "") for face in named.card.faces)
    return (*facts, *play) if has_a_word else None


def _cost_verb(keys: Keys) -> str | None:
    return next((_COSTS_AS_VERBS[key] for key, _ in keys if key in _COSTS_AS_VERBS), None)


lexeme("cost_verb", _cost_verb)
lexeme("cost_paid", lambda keys: _cost_verb(keys) if keys[0][0].endswith("ed") else None)
phrase("move", "{move} [,] {word_given}", _with_its_condition_met, cost=-2)
phrase("particulars", "(that|which) be being {cost_paid}", lambda name: (CastWith(name),))
phrase("particulars", "(that|which) be escaping [from [the|their|his|her|my] graveyard]", (CastWith("escape"),))
phrase("cost_paid", "(flashed back|flashed-back)", "flashback")
phrase("casting", "[a] {cost_paid} {object}", _cast_for, cost=1)
phrase("casting", "a {cost_paid} {nominal}", lambda name, noun: _cast_for(name, Some(noun)))
phrase("casting", "[a] (unkicked|non [-] kicked) {object}", lambda what: playing(what, *_not_for("kicker")))
phrase("move", "{cost_verb} [in|out] {object}", _cast_for)
phrase("move", "pitch [-] cast {object}", lambda what: _cast_for(ANY_COST, what))
phrase("move", "free [-] cast {object}", lambda what: playing(what, Wish("free", True)))
phrase("move", "hard [-] cast {object}", lambda what: _cast_for("", what))
phrase("move", "(flash back {object}|flash {object} back)", lambda one, other: _cast_for("flashback", one or other))
phrase("move", "((buy back|buyback) {object}|buy {object} back)", lambda one, other: _cast_for("buyback", one or other))
phrase("move", "jump - start {object}", lambda what: _cast_for("jump-start", what))
phrase(
    "move",
    "pay {owner} {keyword_name} cost",
    lambda card, name: _cast_for(name, card) if name in _COSTS_AS_VERBS.values() else None,
)

phrase("manner", "{cost_paid}", _cost)
phrase(
    "manner",
    "(with|[by] using|via|for|through|by|[by] paying|and pay|with its|using its|due to|thanks to) {cost_name} [paid]",
    _cost,
    cost=-2,
)
phrase("manner", "normally", _cost(""))
phrase("manner", "(unkicked|without kicking it)", _not_for("kicker"))
phrase("manner", "without overloading it", _not_for("overload"))
phrase("manner", "without [paying] {cost_name}", _not_for)
phrase("manner", "(for|[by] paying) (its|the) (normal|regular|usual|full|printed|mana) [mana] (cost|price)", _cost(""))
phrase("manner", "(face [-] down|as a (morph|face [-] down [2/2] (creature [spell]|2/2|spell)))", _cost("morph"))
phrase("manner", "as a (aura|enchantment) [spell]", _cost("bestow"), cost=-3)
phrase("manner", "as a {cost_verb} [creature|aura] spell", _cost, cost=-3)
phrase("casting", "a {how_often} [-] {cost_paid} {nominal}", _cast_so_often)
phrase(
    "cost_name",
    "[its|the] {keyword_name} [cost|ability]",
    lambda name: None if name in (*TOLLS, *_NO_COSTS, *CHOICE_KEYWORDS) else name,
)
phrase("cost_name", "(its|the) (additional|alternative|extra) {keyword_name} cost")
phrase("cost_name", "(its|the) (additional|alternative|alternate) cost (for|of) {keyword_name}")
phrase("cost_name", "(its|the|a) (additional|alternative|alternate|extra|alt) cost", ANY_COST)
phrase("move", "pay (for {cost_name}|{cost_name})", lambda one, other: _cost(one or other), cost=1)
phrase(
    "move",
    "(pitch|exile|discard) {objects} (to|for) {card}",
    lambda card, spell: playing(Pronoun(spell), Wish("pitch", card)) if _has_another_cost(spell) else None,
    cost=-1,
)
phrase("adjunct", "{cost_verb} it", _cost, opens=is_a_gerund, cost=-2)


phrase("adjunct", "pitching {objects}", lambda card: (Wish("pitch", card),), cost=-3)
phrase("move", "shock in {object}", lambda land: playing(land, Wish("pay", True)))
phrase("manner", "untapped", (Wish("pay", True),))
phrase("phyrexian_mana", "(the|its|a|both|each) phyrexian [mana] [symbol|cost]", True)
phrase("phyrexian_mana", "[the|its] {mana}", lambda mana: all(it.endswith("/P") for it in mana) or None)
phrase("for_mana", "(instead [of mana]|rather than mana)", True)
phrase("for_mana", "(instead of|rather than) {mana}", lambda mana: len(mana) == 1 or None)
phrase("for_mana", "for {phyrexian_mana}")
phrase(
    "manner", "(for|paying|with|by paying) ({number} life|life) [{for_mana}]", lambda life, _: _for_life(life), cost=1
)
phrase("manner", "(for|[by] paying) ({number} life and no mana|(only|just) {number} life)", _for_life_alone)
phrase("manner", "[by] paying [for] {phyrexian_mana} with [{number}] life", lambda _, life: _for_life(life))
phrase(
    "move",
    "pay ({number} life|life) (for|to cast) {object}",
    lambda life, what: playing(what, *_for_life(life)) if is_a_spell(what) else None,
    cost=-1,
)
phrase("manner", "(tapped|without paying [the] [{number}] life)", lambda _: (Wish("pay", False),), cost=1)
phrase("move", "{card_verb} (myself|themselves|himself|herself) for it", lambda _: (Wish("pay", True, who=DOER),))
phrase("move", "promise (the|a) gift", _cost("gift"))
phrase("move", "promise ((the|a) gift to {player}|{player} (the|a) gift)", _promised)
phrase("manner", "with the gift [promised]", _cost("gift"))
phrase("manner", "without [promising] (the|a) gift", _not_for("gift"))
phrase("adjunct", "bargaining [away] {objects}", lambda it: (*_cost("bargain"), Wish("effect", Sacrifice(it))))
phrase("move", "pay {cost_name} (on|for) {casting}", lambda name, play: ridden(play, _cost(name)), cost=1)
phrase("manner", "(paying|with|plus) [the] commander tax", (Wish("from", Zone.COMMAND),))
phrase(
    "move",
    "pay {mana_paid} [extra|more] for {cost_name} (on|of) {casting}",
    lambda mana, name, play: ridden(play, (*_cost(name), Wish("spent", mana_value(mana)))),
)
phrase(
    "move",
    "take (2|the) [damage] (so [that]|to have|to let|for) it [to] (come in|enter [the battlefield]) untapped",
    (Wish("pay", True, who=DOER),),
    cost=-4,
)
phrase(
    "manner",
    "(with|using|via|for) {cost_name} (from|off|off of|granted by|given by|thanks to) {object}",
    lambda name, giver: (*_cost(name), Wish("through", giver)) if ways_to_cast(text_in(giver)) else None,
    cost=-4,
)
phrase(
    "move",
    "pitch [cast] {card} (with|using|off) {objects}",
    lambda spell, card: playing(Pronoun(spell), Wish("pitch", card)) if _has_another_cost(spell) else None,
    cost=-4,
)
phrase(
    "move",
    "gift (a|the|them a) (card|food|fish|treasure) (with|for) {casting}",
    lambda play: ridden(play, _cost("gift")),
)
phrase("manner", "not {cost_paid}", _not_for)
phrase("offered_cost", "{owner} (permission|(alternative|alternate) cost)")
phrase(
    "offered_cost",
    "the (permission|(alternative|alternate) cost) (from|of|(provided|granted|given|offered) by) {object}",
)
phrase(
    "manner",
    "(with|using|via|for|paying|by paying) {offered_cost}",
    lambda giver: (Wish("through", giver),) if ways_to_cast(text_in(giver)) else None,
    cost=-3,
)
phrase("casting", "the {cost_paid} version of {object}", _cast_for)
phrase("adjunct", "offering {object}", lambda it: (*_cost("offering"), Wish("payment", Sacrifice(it))))
