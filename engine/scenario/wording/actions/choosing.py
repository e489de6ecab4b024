"""What players choose: targets, things, names and numbers."""

from engine.model.effects.counters import AddCounters
from engine.model.effects.zones import Discard, Sacrifice
from engine.model.filters import CARD
from engine.model.node import walk
from engine.model.references import DOER, YOU, All, Some, is_player
from engine.model.terms import Amount, Effect, Filter, Ref
from engine.scenario.descriptions import Whose
from engine.scenario.language import phrase
from engine.scenario.statements import Do, Has, Use, Wish
from engine.scenario.told_effects import Imitate
from engine.scenario.wording.actions import Told, again

QUOTED = '["]'
CHOICE_KEYWORDS = ("riot", "unleash", "fabricate", "devour", "exploit", "tribute", "soulbond", "amplify", "champion")
"""They offer a choice, and no cost of the spell."""


def wishing(topic: str, value: object, about: Ref | Effect | None = None) -> Told:
    return (Wish(topic, value, about=about, who=DOER),)


def _pick(what: Ref) -> Told | None:
    return None if any(isinstance(it, All) for it in walk((what,), Filter)) else wishing("pick", what)


def _fed(eater: Ref, food: Ref) -> Told:
    return (Wish("effect", Sacrifice(food), eater, who=DOER),)


def _sifted(cards: Ref) -> Told:
    return (*wishing("next card", cards), *wishing("untargeted", again(cards)))


def _as_it_enters(move: Told) -> Told | None:
    return move if all(isinstance(it, Wish) for it in move) else None


def _with_counters(what: Ref, lots: tuple[tuple[Amount, str], ...]) -> Told | None:
    return (Wish("effect", AddCounters(*lots[0], again(what)), what, who=DOER),) if len(lots) == 1 else None


def _rather_than(move: Told, other: Ref) -> Told | None:
    """What is passed over is there to be chosen."""
    is_a_choice = len(move) == 1 and (isinstance(move[0], Do) and isinstance(move[0].effect, Sacrifice))
    if len(move) == 1 and isinstance(move[0], Use) and move[0].said("target"):
        is_theirs = any(isinstance(it, Whose) and it.who != YOU for it in walk(other))  # Else it may be another spell.
        return move if is_player(other) else (Has(None, other), *move) if is_theirs else None
    return (Has(DOER, other), *move) if is_a_choice and not is_player(other) else None


phrase(
    "move",
    "(choose|pick) {objects} as the source [of damage] and {objects} as the target",
    lambda source, aim: wishing("pick", source) + wishing("target", aim),
)

phrase("move", "(choose|pick|select|name) {player}", _pick)
phrase("move", "(choose|pick|select) {objects} [as the source [of damage]|for it]", _pick)
phrase("move", "name {objects} as the source [of damage]", _pick)
phrase("manner", "with {object} as the [chosen] source", _pick)
phrase("move", "(choose|pick|select) {object} (as|to be) (the|my|their|his|her) ring [-] bearer", _pick, cost=-6)
phrase(
    "move", "(bolster [on|onto]|back up|(pair|soulbond) it with|(encode|cipher) it (on|onto)) {object}", _pick, cost=-3
)
phrase("move", "behold {object}", lambda it: (*wishing("mode", "behold"), *wishing("pick", it)))
phrase("move", "(have|let) {object} (devour|exploit) {objects}", _fed, cost=-2)
phrase("move", "scry {objects} (to|on|onto) the bottom", _sifted)
phrase("move", "surveil {objects} (to|into) [the|my|their|his|her] graveyard", _sifted)
phrase("move", "{move} (for|with|due to) (its|the) replacement (effect|ability)", _as_it_enters)
phrase("move", "{move} (for|with|using|to|due to) [its] {choosing_keyword} [ability]", lambda move, _: move, cost=-4)
phrase("choosing_keyword", "{keyword_name}", lambda name: name in CHOICE_KEYWORDS or None)
phrase("move", "(have|let) {object} enter [the battlefield] with {lots} [on it]", _with_counters, cost=-2)
phrase("move", "(pitch|imprint|champion) {objects}", _pick, cost=1)
phrase("move", "keep {objects}", lambda what: _pick(what) and wishing("keep", what), cost=1)
phrase(
    "move",
    "(have|choose for|let|make) {object} [to] (enter|come in|come into play|etb) [the battlefield] (as a copy of|as"
    "|copying) {object}",
    lambda it, what: (Wish("pick", what, it, who=DOER),),
)
phrase(
    "move",
    "(have|choose for|let|make) {object} [to] (copy|become a copy of) {object}",
    lambda it, what: (Wish("pick", what, it, who=DOER),),
    cost=-1,
)
phrase("move", "(copy|clone) {object}", lambda what: None if is_player(what) else (Do(DOER, Imitate(what)),))
phrase("manner", "as a copy of {object}", lambda what: (Wish("pick", what),))
phrase(
    "move",
    "choose [for] {object} to (enter|come in) [the battlefield] as a copy of {object}",
    lambda it, what: (Wish("pick", what, it, who=DOER),),
)
phrase(
    "move", "(choose|have) [for] {object} [to] enchant {object}", lambda it, host: (Wish("host", host, it, who=DOER),)
)
phrase("move", "(take|snag|nab) {objects}", _pick, cost=3)
phrase("move", "(stick|slap|put|attach) it (on|onto|to) {object}", lambda host: wishing("host", host))


phrase(
    "seen_card",
    "((the|that) [top|first|next] card|one of the cards) [[that] {player}] [be] (draw|drawn|reveal|mill|exile|flip)"
    " [for [the] turn|(to|with|off) (it|the trigger|its trigger)]",
    lambda who: (who,),
)
phrase("told", "{seen_card} be {object}", lambda who, card: (Wish("next card", card, who=who[0]),))
phrase("move", "(choose|pick) {object} (to be|as) the (copied creature|creature to copy)", _pick, cost=-1)
phrase("move", "{move} [,] (instead of|rather than|and not|not|but not|over) [on|at] {object}", _rather_than, cost=1)
phrase("move", "(choose|pick) {objects} to (sacrifice|sac)", lambda what: (Do(DOER, Sacrifice(what)),), cost=-1)
phrase("move", "{move} [,] keeping {object}", _rather_than, cost=-2)
phrase("move", "(keep|leave) (it|them|both|the card|both cards) on top", wishing("untargeted", ()))
phrase("move", "bottom (it|the card|one)", wishing("untargeted", Some(CARD)))
phrase("move", "bottom (both|both cards)", wishing("untargeted", Some(CARD.but(plural=True), 0, 2, 2)))
phrase(
    "told",
    "one of the (cards|creatures|permanents) [that] {player} <discard|sacrifice> be {object}",
    lambda who, verb, it: (Do(who, Discard(it) if verb == "discard" else Sacrifice(it)),),
)
phrase(
    "move",
    "imprint {objects} (on|onto|under) {object}",
    lambda what, source: _pick(what) and (Wish("untargeted", what, source, who=DOER),),
)
