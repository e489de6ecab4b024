"""Casting spells and playing lands: "I hardcast it", "they bolt my face", "kicked, for X=3"."""

from engine.grammar.references import IT
from engine.grammar.tokens import Keys
from engine.model.filters import permanent
from engine.model.mana import Mana, mana_value
from engine.model.node import walk
from engine.model.references import DOER, YOU, All, Pronoun, Some, is_player
from engine.model.rule_changes import AlternativeCost
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone
from engine.scenario.descriptions import card_in
from engine.scenario.language import lexeme, phrase
from engine.scenario.resolvers.aims import is_a_spell
from engine.scenario.statements import ANY_COST, After, InResponse, Play, Use, Wish
from engine.scenario.told_effects import Affect
from engine.scenario.wording.actions import SYMBOLS, Told, Wishes, target
from engine.scenario.wording.actions.adjuncts import is_a_gerund, ridden
from engine.scenario.wording.actions.triggers import is_an_ability

CAST = "(cast|play|recast|re - cast|replay|drop|slam|jam|fire off|run out|play out|put down|lay down|flash in|summon)"

_COSTS_AS_VERBS = {
    "kick": "kicker", "multikick": "kicker", "flashback": "flashback", "overload": "overload", "evoke": "evoke",
    "dash": "dash", "blitz": "blitz", "bestow": "bestow", "escape": "escape", "entwine": "entwine", "warp": "warp",
    "bargain": "bargain", "mutate": "mutate", "prototype": "prototype", "surge": "surge", "emerge": "emerge",
    "cleave": "cleave", "disturb": "disturb", "retrace": "retrace", "awaken": "awaken", "morph": "morph",
    "disguise": "disguise", "harmonize": "harmonize", "fuse": "fuse", "hardcast": "", "replicate": "replicate",
    "spectacle": "spectacle", "prowl": "prowl", "madness": "madness",
}  # fmt: skip


def _play(what: Ref, *wishes: Wish, who: Ref | None = DOER) -> Told | None:
    return None if is_player(what) or isinstance(what, All) or is_an_ability(what) else (Play(who, what, wishes),)


def _cost(name: str) -> Wishes:
    return (Wish("cost", name),)


def _from(zone: Zone | None) -> Wishes:
    return (Wish("from", zone),)


def _for_life(life: int | None) -> Wishes:
    """Each Phyrexian symbol takes 2."""
    return (Wish("life for mana", True),) * max(1, min(life or 2, 12) // 2)


def _has_another_cost(card: Filter) -> bool:
    named = card_in(card)
    return named is not None and any(isinstance(node, AlternativeCost) for node in walk(named.traits.abilities))


def _paying(name: str, what: Ref) -> Told | None:
    return _play(what, *_cost(name))


def _spent(mana: Mana) -> Wishes:
    return (Wish("spent", mana_value(mana)), Wish("colors", mana))


def as_a_verb(card: Filter, what: Ref) -> Told | None:
    """A name is a verb only for a card that does something, which a creature with no text does not."""
    named = card_in(card)
    if not named or not named.traits.abilities or isinstance(what, Pronoun) and what.filter == card:
        return None
    if is_a_spell(Pronoun(card)):
        return (Play(DOER, Pronoun(card), (Wish("effect", Affect(what)),)),)
    return (Use(DOER, Pronoun(card), target(what)),)


def _alone(what: Ref) -> Told | None:
    return _play(what) if is_a_spell(what) else None


def _resolved(move: Told) -> Told | None:
    return (*move, After()) if any(isinstance(it, Use) for it in move) else None


def _another(move: Told, what: Ref, adjunct: Told = ()) -> Told | None:
    """A second card after one "cast"."""
    if not isinstance(move[-1], Play) or not isinstance(what, Some | Pronoun) or not card_in(what.filter):
        return None
    return ridden((*move, Play(DOER, what)), adjunct)


def _against_a_spell(spell: Ref, *manners: Told | None) -> Told | None:
    cast = _verbless(spell, next(filter(None, manners)))
    return cast and (*cast, InResponse())


def _verbless(what: Ref, manner: Told, who: Ref | None = None) -> Told | None:
    """ "Lava Spike at my opponent" is a spell. "Rancor on my Bears" says how things stand."""
    return ridden((Play(who, what),), manner) if is_a_spell(what) else None


def _cost_verb(keys: Keys) -> str | None:
    return next((_COSTS_AS_VERBS[key] for key, _ in keys if key in _COSTS_AS_VERBS), None)


lexeme("cost_verb", _cost_verb)
lexeme("cost_paid", lambda keys: _cost_verb(keys) if keys[0][0].endswith("ed") else None)

phrase("casting", "{objects}", _play)
phrase("casting", "[a] {cost_paid} {object}", _paying, cost=1)
phrase("casting", "a {cost_paid} {nominal}", lambda name, noun: _paying(name, Some(noun)))
phrase("casting", "[a] (unkicked|non kicked) {object}", lambda what: _paying("", what))
phrase("move", f"{CAST} {{casting}}")
phrase("move", "{cost_verb} {object}", _paying)
phrase("move", "hard [-] cast {object}", lambda what: _paying("", what))
phrase("move", "(flash back {object}|flash {object} back)", lambda one, other: _paying("flashback", one or other))
phrase("move", "(buy back {object}|buy {object} back)", lambda one, other: _paying("buyback", one or other))
phrase("move", "jump - start {object}", lambda what: _paying("jump-start", what))
phrase("move", "flash {object} in", _play)
phrase("move", "(cast|play) and [then] resolve {casting}", _resolved)
phrase("move", "resolve {casting}", _resolved, cost=1)
phrase("move", "(respond|react) [to (this|that)] with {casting}", lambda move: (InResponse(), *move))
phrase("move", "(respond|react) to {object} with {casting}", lambda to, move: (InResponse(to), *move))
phrase("move", "follow [that|it|this] up with {casting}")
phrase("move", "enchant {object} with {object}", lambda host, aura: _play(aura, *target(host)))
phrase("move", "(stick|slap|throw) {object} (on|onto|at) {object}", lambda what, aim: (Use(DOER, what, target(aim)),))
phrase("move", "(point|aim|fire) {object} at {objects}", lambda what, aim: (Use(DOER, what, target(aim)),))
phrase("move", "make (my|their|his|her|a|the) land drop", (Play(DOER, Some(permanent("land"))),))

phrase("card_verb", "{card}")
phrase("card_verb", "{conjugated_card}")
phrase("move", "{card_verb} {objects}", as_a_verb, cost=3)
phrase("move", "{card_verb} away {objects}", as_a_verb, cost=3)
phrase("move", "{card_verb} {objects} (away|back)", as_a_verb, cost=4)
phrase("move", "{card_verb} [the board]", lambda card: _alone(Pronoun(card)), cost=6)
phrase("told", "{object} {manner}", _verbless, cost=3)

phrase("manner", "(on|at|onto|against|aimed at|pointed at|on top of) {objects}", target)
phrase(
    "manner",
    "[with|for|where|at|paying] x (=|be|equal|equal to|being|as|at|of|set to) {number}",
    lambda x: (Wish("x", x),),
)
phrase("manner", "(with|for) [a] x [value] of {number}", lambda x: (Wish("x", x),))
phrase("manner", "(choosing|with|paying) {number} (for|as) [the value of] x", lambda x: (Wish("x", x),))
phrase("manner", "for {number}", lambda number: (Wish("for", number),))
phrase("manner", "(for|with|using|spending|paying) [only|just] {number} mana", lambda number: (Wish("spent", number),))
phrase("manner", "(for|with|using|spending|paying|by paying) [only|just] {mana}", _spent, cost=-1)
phrase(
    "manner", "(for free|without paying [for it|its mana cost|its cost|mana|any mana|anything])", (Wish("spent", 0),)
)
phrase("manner", "{cost_paid}", _cost)
phrase(
    "manner",
    "(with|using|via|for|through|by|paying|by paying|and pay|with its|using its) {cost_name} [paid]",
    _cost,
    cost=-2,
)
phrase(
    "manner",
    "(unkicked|normally|without {cost_name}|without (kicking|overloading) it|without paying {cost_name})",
    lambda *_: _cost(""),
)
phrase("manner", "(for|paying) (its|the) (normal|regular|usual|full|printed|mana) [mana] (cost|price)", _cost(""))
phrase("manner", "face [-] down", _cost("morph"))
phrase("manner", "as a (aura|enchantment)", _cost("bestow"))
phrase("manner", "as {card}", lambda card: (Wish("face", named.face),) if (named := card_in(card)) else None)
phrase(
    "manner", "(as a adventure|as its adventure|on its back [face|side]|as its back (face|side))", (Wish("face", 1),)
)
phrase("manner", "(as a creature|as its front (face|side))", (Wish("face", 0),))
phrase("cost_name", "[its|the] {keyword_name} [cost|ability]")
phrase("cost_name", "(its|the) (additional|alternative|alternate) cost (for|of) {keyword_name}")
phrase("cost_name", "(its|the|a) (additional|alternative|alternate|extra|alt) cost", ANY_COST)
phrase("move", "pay (for {cost_name}|{cost_name})", lambda one, other: _cost(one or other), cost=1)

phrase("move", "{move} [,] (and|then|, then|and then|followed by) {object} {manner}", _another, cost=4)
phrase("move", "{move} [,] (and|then|, then|and then|followed by) {object} [,] {adjunct}", _another, cost=4)
phrase("move", "{move} [,] (then|and then|followed by) {object}", _another, cost=4)
phrase(
    "manner",
    "(from|out of) [{possessor}|the] <hand|graveyard|exile|command zone>",
    lambda _, zone: _from(Zone(zone)),
    cost=-3,
)
phrase("manner", "(from|out of) ({possessor}|the) (yard|grave|gy|bin)", lambda _: _from(Zone.GRAVEYARD), cost=-3)
phrase(
    "manner", "(from|off|off of) the top [of ({possessor}|the) (library|deck)]", lambda _: _from(Zone.LIBRARY), cost=-3
)
phrase("manner", "from there", _from(None))
phrase("manner", "(transformed|flipped)", (Wish("face", 1),))
phrase("casting", "(the|its) (back|other) (side|face|half)", _play(IT, Wish("face", 1)), cost=-1)
phrase("casting", "(the|its) adventure [side|half|part|portion]", _play(IT, Wish("face", 1)), cost=-1)
phrase("casting", "(the|its) (front (side|face|half)|creature (side|half|part))", _play(IT, Wish("face", 0)), cost=-1)
phrase(
    "casting",
    "the (back (side|face)|adventure [side|half|part|portion]) of {object}",
    lambda it: _play(it, Wish("face", 1)),
    cost=-1,
)
phrase("move", "{card_verb} {manner}", lambda card, manner: _verbless(Pronoun(card), manner, DOER), cost=4)
phrase(
    "told",
    "{object} (vs|versus|against|into|meet) {objects}",
    lambda it, aim: _verbless(it, (Wish("effect", Affect(aim)),)),
    cost=1,
)
phrase(
    "told",
    "{objects} (vs|versus) {object}",
    lambda aim, it: None if is_a_spell(aim) else _verbless(it, (Wish("effect", Affect(aim)),)),
    cost=2,
)
phrase("told", "{object} (targeting|targetting) {objects}", lambda it, aim: _verbless(it, target(aim)), cost=1)
phrase("told", "{object} copying {object}", lambda it, original: _play(it, Wish("pick", original), who=None), cost=2)
phrase("told", "(turn|t) (1|one) {card}", lambda card: _play(Pronoun(card), who=YOU))
phrase(
    "manner",
    "(for|with|using|spending|paying) {number} {color} mana",
    lambda number, color: _spent((SYMBOLS[color],) * min(number, 20)),
)
phrase(
    "manner",
    "(using|with) the {mana_made} from {object}",
    lambda mana, source: (Wish("through", source), *([Wish("made", mana)] if mana else [])),
)
phrase("move", "tap out (for|to cast|to play) {casting}")
phrase(
    "move",
    "(pitch|exile|discard) {objects} (to|for) {card}",
    lambda card, spell: (
        _play(Pronoun(spell), Wish("cost", ANY_COST), Wish("pick", card)) if _has_another_cost(spell) else None
    ),
    cost=-1,
)
phrase("adjunct", "pitching {objects}", lambda card: (Wish("cost", ANY_COST), Wish("pick", card)), cost=-3)
phrase("move", "shock in {object}", lambda land: _play(land, Wish("pay", True)))
phrase("manner", "untapped", (Wish("pay", True),))
phrase("manner", "(for|paying|with|by paying) ({number} life|life) [instead [of mana]]", _for_life, cost=1)
phrase(
    "move",
    "pay ({number} life|life) (for|to cast) {object}",
    lambda life, what: _play(what, *_for_life(life)) if is_a_spell(what) else None,
    cost=-1,
)
phrase("timing", "in response to {object} ({adjunct}|{manner})", _against_a_spell, cost=-2)
phrase("adjunct", "{cost_verb} it", _cost, opens=is_a_gerund, cost=-2)
phrase(
    "move",
    "(use|spend) (that|the|this|it|its) [mana|{mana}] (to|to help) {move}",
    lambda _, move: move if isinstance(move[0], Use) else None,
    cost=1,
)
phrase(
    "move",
    "(use|spend) [the] mana (from|produced by|made by) {object} to {move}",
    lambda source, move: ridden(move, (Wish("through", source),)) if isinstance(move[0], Play) else None,
)
phrase(
    "move",
    "pay {owner} {keyword_name} cost",
    lambda card, name: _paying(name, card) if name in _COSTS_AS_VERBS.values() else None,
)
