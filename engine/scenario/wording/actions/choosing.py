"""What players choose: targets, things, names and numbers."""

from engine.model.effects.zones import Discard, Sacrifice
from engine.model.filters import CARD
from engine.model.node import walk
from engine.model.references import DOER, YOU, All, Some, is_player
from engine.model.terms import Effect, Filter, Ref
from engine.scenario.descriptions import Whose, card_in
from engine.scenario.language import phrase
from engine.scenario.statements import Do, Has, Use, Wish
from engine.scenario.told_effects import Imitate
from engine.scenario.wording.actions import Told

QUOTED = '["]'


def wishing(topic: str, value: object, about: Ref | Effect | None = None) -> Told:
    return (Wish(topic, value, about=about, who=DOER),)


def _pick(what: Ref) -> Told | None:
    return None if any(isinstance(it, All) for it in walk((what,), Filter)) else wishing("pick", what)


def _rather_than(move: Told, other: Ref) -> Told | None:
    """What is passed over is there to be chosen."""
    is_a_choice = len(move) == 1 and (isinstance(move[0], Do) and isinstance(move[0].effect, Sacrifice))
    if len(move) == 1 and isinstance(move[0], Use) and move[0].said("target"):
        is_theirs = any(isinstance(it, Whose) and it.who != YOU for it in walk(other))  # Else it may be another spell.
        return move if is_player(other) else (Has(None, other), *move) if is_theirs else None
    return (Has(DOER, other), *move) if is_a_choice and not is_player(other) else None


def _named(card: Filter) -> Told | None:
    return wishing("card name", named.traits.name) if (named := card_in(card)) else None


phrase(
    "move",
    "(choose|pick) {objects} as the source [of damage] and {objects} as the target",
    lambda source, aim: wishing("pick", source) + wishing("target", aim),
)

phrase("move", "(choose|pick|select|name) {player}", _pick)
phrase("move", "(choose|pick|select) {objects} [as the source [of damage]|for it]", _pick)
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

phrase("word", "{color}")
phrase("word", "{type}")
phrase("word", "[the number] {number}", str)
phrase(
    "move",
    f"(name|choose|pick|call|declare) {QUOTED} {{word}} {QUOTED} [as (the|its) [chosen] (color|type|creature type)]",
    lambda word: wishing("word", word),
    cost=-1,
)
phrase("move", f"(name|call) {QUOTED} {{card}} {QUOTED}", _named, cost=-1)
phrase("move", "choose the name {card}", _named)

phrase(
    "move",
    "<win|lose> (the|a) [coin] (flip|toss)",
    lambda verb: (Wish("number of flips won", int(verb == "win")),),
    cost=-4,
)
phrase("move", "roll a {number}", lambda result: (Wish("die roll", result),), cost=-1)
phrase(
    "seen_card",
    "((the|that) [top|first|next] card|one of the cards) [[that] {player}] [be] (draw|drawn|reveal|mill|exile|flip)"
    " [for [the] turn|(to|with|off) (it|the trigger|its trigger)]",
    lambda who: (who,),
)
phrase("told", "{seen_card} be {object}", lambda who, card: (Wish("next card", card, who=who[0]),))
phrase("move", "(choose|pick) {object} (to be|as) the (copied creature|creature to copy)", _pick, cost=-1)
phrase("move", "{move} [,] (instead of|rather than|and not|not|but not|over) [on|at] {object}", _rather_than, cost=1)
phrase("manner", "(on|for) {color}", lambda color: (Wish("word", color),), cost=1)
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
