"""Damage as it is told: "it takes 3 from Shock", "I get hit by a 3/3", "it connects for 4"."""

from engine.grammar.references import THEY
from engine.model.effects.life import Damage
from engine.model.events import Kind, Pattern
from engine.model.filters import PLAYER
from engine.model.node import walk
from engine.model.references import DOER, All, Some, is_player
from engine.model.terms import Ref
from engine.scenario.developments import InFight, Lethal, Struck
from engine.scenario.language import phrase
from engine.scenario.resolvers.aims import is_a_spell, text_in
from engine.scenario.statements import Do, Happens, Use, Wish
from engine.scenario.told_effects import Something
from engine.scenario.wording.actions import Told, again
from engine.scenario.wording.actions.combat import is_a_creature
from engine.scenario.wording.actions.observations import about, suffered
from engine.scenario.wording.joining import by

_TAKES = "(take|be dealt|get dealt|suffer|receive)"
_ENOUGH = "enough damage to (die|be destroyed|(kill|destroy) it)"
_DAMAGE = Pattern(Kind.DAMAGE)


def _hitting_for(amount: int, whom: Ref | None) -> Told:
    hit = Pattern(Kind.DAMAGE, source=DOER, subject=whom, tags=("combat",), lead="source")
    return (Happens(hit), Do(None, Damage(DOER, amount, whom or All(PLAYER)), DOER))


def _struck_for(amount: int, source: Ref) -> Told:
    hit = Happens(_DAMAGE.but(source=source, subject=DOER, tags=("combat",)))
    return (hit, Do(None, Damage(again(source), amount, DOER), again(source)))


def _has_a_way(source: Ref) -> bool:
    """To deal damage outside combat."""
    return any(isinstance(it, Damage) for it in walk(text_in(source)))


def _taking(amount: int, source: Ref | None) -> Told | None:
    unsourced = (Do(None, Damage(Something(), amount, DOER)),)
    if source is None or is_player(source):
        return None if source else unsourced
    if is_a_creature(source) and not _has_a_way(source) or isinstance(source, Some) and source.filter.noun == "source":
        return (Do(None, Damage(source, amount, DOER), source),)
    return suffered(unsourced, Use(None, source))


def _taking_some(source: Ref | None) -> Told | None:
    if source and (is_a_spell(source) or _has_a_way(source)):
        return suffered((Happens(_DAMAGE.about(DOER)),), Use(None, source))
    return None if source and is_player(source) else (Happens(_DAMAGE.but(subject=DOER, source=source)),)


def _taking_lethal(source: Ref | None) -> Told | None:
    if not source or is_a_creature(source):
        return (Lethal(_DAMAGE.but(subject=DOER, source=source)),)
    hit = _taking_some(source) if is_a_spell(source) else None
    return hit and (*hit[:-1], Lethal(_DAMAGE.about(DOER)))


def _striking_first(to: Ref | None) -> Told:
    return (InFight(Pattern(Kind.DAMAGE, source=DOER, subject=to, tags=("combat",), lead="source"), True),)


for _category in ("deed_told", "move"):
    phrase(_category, f"{_TAKES} {{number}} [[points of] damage] (from|by|off) {{object}}", _taking)
    phrase(_category, f"{_TAKES} {{number}} combat damage (from|by) {{object}}", _struck_for)
    phrase(_category, f"{_TAKES} {{number}} combat damage", lambda amount: (Struck(DOER, amount),))
    phrase(_category, "(get|be) (hit|pinged) for {number} [damage] [(by|from|with) {object}]", _taking, cost=1)
    phrase(
        _category,
        f"{_TAKES} (lethal [combat] [damage]|{_ENOUGH}) [(from|by) {{object}}]",
        _taking_lethal,
    )
    phrase(_category, f"{_TAKES} [some] damage [(from|by) {{object}}]", _taking_some, cost=1)
phrase("deed_told", f"{_TAKES} {{number}} [more] [points of] damage", lambda amount: _taking(amount, None))
phrase("move", "deal {object} {number} damage", lambda to, amount: (Do(DOER, Damage(Something(), amount, to)),))
phrase("move", "damage {objects}", lambda to: (Happens(_DAMAGE.about(to)),), cost=4)
phrase(
    "deed_told",
    "(deal|do) [a total of] {number} [damage] to {objects}",
    lambda amount, to: (Do(None, Damage(DOER, amount, to), DOER),),
    cost=1,
)
phrase("deed_told", "deal {number} [more] combat damage to {object}", _hitting_for)
phrase(
    "deed_told",
    "(connect|get in|get through|hit [{object}]) for {number} [damage]",
    lambda whom, amount: _hitting_for(amount, whom),
)
phrase(
    "deed_told",
    "(deal|do) (its|their) [combat] damage [to {object}]",
    lambda to: (Happens(Pattern(Kind.DAMAGE, source=DOER, subject=to, lead="source")),),
)
phrase("deed_told", "deal [its|their] first [-] strike damage [to {object}]", _striking_first)
phrase("deed_told", "(hit|connect with) {object} (with|for) first [-] strike [damage]", _striking_first, cost=-2)
phrase("deed_told", "hit them (with|for) first [-] strike [damage]", _striking_first(THEY), cost=-2)
phrase(
    "move",
    "(deal|do) [some] [<combat>] damage to {object}",
    lambda combat, to: (Happens(_DAMAGE.but(subject=to, tags=(combat,) if combat else ())),),
    cost=4,
)
phrase("told", "[the] damage ([have] be dealt|happen|go through|resolve)", (Happens(_DAMAGE),), cost=1)
phrase(
    "told",
    "{number} damage (be|get) dealt to {objects} [by {object}]",
    lambda amount, to, source: (
        (told := _taking(amount, source)) and (by(to, told) if is_player(to) else about(to, told))
    ),
)
phrase(
    "deed_told",
    "deal (lethal [combat] damage to|enough [damage] to kill) {object}",
    lambda to: (Lethal(_DAMAGE.but(source=DOER, subject=to)),),
)
phrase(
    "deed_told",
    f"{_TAKES} <first strike|first - strike|combat> damage [(from|by) {{object}}]",
    lambda how, source: (InFight(_DAMAGE.but(subject=DOER, source=source, tags=("combat",)), how != "combat"),),
)
phrase(
    "told",
    "{number} [damage] (trample|go|get|carry) (over|through) [to {player}]",
    lambda amount, whom: (Wish("assign", amount, about=whom or All(PLAYER)),),
)
phrase(
    "deed_told", "damage {object}", lambda to: (Happens(_DAMAGE.but(source=DOER, subject=to, lead="source")),), cost=3
)
phrase("deed_told", "(be|get) damaged [by {object}]", _taking_some, cost=4)
phrase(
    "story",
    "{story} [,] with the (rest|remainder|excess) [of the damage] (trampling|going) (over|through) [to {player}]",
    lambda story, whom: (*story, Happens(_DAMAGE.but(subject=whom or All(PLAYER), tags=("combat",)))),
)
