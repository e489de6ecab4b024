"""What players choose: targets, modes, names, offers that they take up or decline, and the order of things."""

from engine.model.effects.mana import PayMana
from engine.model.effects.stack import Cast
from engine.model.effects.zones import Search
from engine.model.filters import CARD
from engine.model.references import ACTOR, DOER, All, Both, Some, is_player
from engine.model.terms import Effect, Filter, Ref
from engine.scenario.descriptions import card_in
from engine.scenario.language import phrase
from engine.scenario.statements import EVERY_MODE, After, Afterwards, Attack, Block, Do, HoldBack, Play, Use, Wish
from engine.scenario.told_effects import Imitate
from engine.scenario.wording.actions import Told
from engine.scenario.wording.actions.adjuncts import by_means_of, ridden

NOT = "(do not|choose not to|choose to not|decide not to|elect not to|opt not to|decline to|refuse to|will not|not|do not want to|forget to)"
QUOTED = '["]'


def _wish(topic: str, value: object, about: Ref | Effect | None = None) -> Told:
    return (Wish(topic, value, about=about, who=DOER),)


def _pick(what: Ref) -> Told | None:
    return None if isinstance(what, All) else _wish("pick", what)


def _named(card: Filter) -> Told | None:
    return _wish("card name", named.traits.name) if (named := card_in(card)) else None


def _declined(move: Told) -> Told | None:
    match move:
        case (Do(effect=effect, source=None),):
            return _wish("may", False, effect)
        case (Play(what=what, wishes=()),):
            return _wish("may", False, Cast(what))
        case (Wish(topic="may" | "pay" | "command zone", value=True) as wish,):
            return (wish.but(value=False),)
        case (Wish(topic="cost"),):
            return _wish("cost", "")
        case (Use(what=source, wishes=(Wish(topic="may" | "pay", value=True) as wish,)),):
            return (wish.but(value=False, source=source, who=DOER),)
        case (Use(what=source, wishes=()),) if type(move[0]) is Use:
            return (Wish("may", False, source, who=DOER),)
        case (Attack(attackers=attackers, target=None),):
            return (HoldBack(DOER, attackers),)
        case (Block(attacker=attacker),):
            return (Block(DOER, None, attacker),)
    return None


def _modes(places: tuple[object, ...]) -> Told:
    return tuple(wish for place in places for wish in _wish("mode", place))


def _split(first: int, second: int, among: Ref) -> Told | None:
    if first == second:
        return (Wish("assign", first, about=among),)
    is_a_pair = isinstance(among, Both) and len(among.parts) == 2
    shares = zip((first, second), among.parts, strict=True) if isinstance(among, Both) and is_a_pair else ()
    return tuple(Wish("assign", amount, about=part) for amount, part in shares) or None


def _as_a_mode(move: Told) -> Told | None:
    return (
        tuple(Wish("effect", it.effect) for it in move if isinstance(it, Do))
        if all(isinstance(it, Do) for it in move)
        else None
    )


def _by_a_mode(move: Told, modes: Told, card: Ref) -> Told | None:
    used = by_means_of(move, Use(DOER, card))
    return used and ridden(used, modes)


def _paying(mana: object) -> Told:
    return (Do(DOER, PayMana(mana if isinstance(mana, tuple) else (str(mana),))),)


phrase(
    "move", "(target|targetting|targetted|go after|point it at|aim it at) {objects}", lambda what: _wish("target", what)
)
phrase(
    "move", "(choose|pick|select) {objects} as (the|its|a|their) target", lambda what: _wish("target", what), cost=-1
)
phrase("manner", "with {objects} as (the|its|a) target", lambda what: (Wish("target", what),))
phrase("move", "(choose|pick|select|name) {player}", _pick)
phrase("move", "(choose|pick|select) {objects} [as the source [of damage]|for it]", _pick)
phrase("move", "(pitch|imprint|champion|keep) {objects}", _pick, cost=1)
phrase(
    "move",
    "(have|choose for|let|make) {object} [to] (enter|come in|come into play|etb) [the battlefield] (as a copy of|as|copying) {object}",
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
phrase("move", "have {object} target {objects}", lambda it, what: (Wish("target", what, it, who=DOER),))

phrase("word", "{color}")
phrase("word", "{type}")
phrase("word", "[the number] {number}", str)
phrase(
    "move",
    f"(name|choose|pick|call|declare) {QUOTED} {{word}} {QUOTED} [as the (color|type|creature type)]",
    lambda word: _wish("word", word),
    cost=-1,
)
phrase("move", f"(name|call) {QUOTED} {{card}} {QUOTED}", _named, cost=-1)
phrase("move", "choose the name {card}", _named)
phrase("move", "(choose|set|pick) x (=|to be|to|as|equal to) {number}", lambda x: _wish("x", x))

phrase("mode_place", "{ordinal}")
phrase("mode_place", "(last|final)", -1)
phrase("mode_places", "{mode_place}", lambda place: (place,))
phrase("mode_places", "{mode_places} (,|and|, and) [the] {mode_place}", lambda places, place: (*places, place))
phrase("modes_told", "(the|its) {mode_places} (mode|option)", _modes)
phrase("modes_told", "mode {number} [and {number}]", lambda *places: _modes(tuple(filter(None, places))))
phrase(
    "modes_told",
    "(the|its) <first|last> {number} modes",
    lambda end, count: _modes(tuple(at if end == "first" else -at for at in range(1, min(count, 9) + 1))),
)
phrase("modes_told", "(both|all [the|three|four]) [of its] (modes|options)", _modes((EVERY_MODE,)))
phrase("modes_told", f"(the|its) {QUOTED} {{effect_told}} {QUOTED} (mode|option)", lambda effect: _wish("mode", effect))
phrase("modes_told", "(the|its) {mode_word} (mode|option)", lambda word: _wish("mode", word))
phrase(
    "mode_word",
    "<nontoken|token|creature|artifact|enchantment|planeswalker|land|damage|draw|discard|destroy|counter|exile|life>",
)
phrase("move", "(choose|pick|use|select|go with) {modes_told}", cost=-1)
phrase("manner", "(with|on|in|for) {modes_told}", cost=-1)

phrase(
    "move",
    "(choose|decide|elect|opt|want|would like|wish|try|attempt|intend|plan|proceed|go|go on|go ahead|be going|be about) to {purpose}",
    cost=1,
)
phrase("move", "go ahead and {move}")
phrase("move", f"{NOT} {{move}}", _declined)
phrase("move", "(decline|choose not to|pass on it)", _wish("may", False), cost=2)
phrase("move", "(choose to do so|accept|do so)", _wish("may", True), cost=2)
phrase(
    "move",
    "(do not respond|have no response|do nothing [in response]|pass priority|let (it|that|everything) resolve)",
    (Afterwards(),),
)
phrase("told", "(nobody|no one|no - one|neither player) respond", (Afterwards(),))
phrase("told", "(all players|both players|everyone|everybody|we both|we all) pass [priority]", (Afterwards(),))

phrase(
    "move",
    "pay [it|for it|the (cost|tax|mana|ward|ward cost)|for ward|for the trigger|up|anything|any mana]",
    _wish("pay", True),
    cost=1,
)
phrase(
    "move",
    "pay [the|the extra|a extra|a additional] ({mana}|{number} [mana]) [more|extra]",
    lambda mana, number: _paying(mana or number),
)
phrase("move", "pay (life|the life) (for (it|the phyrexian mana)|instead [of mana])", _wish("life for mana", True))

phrase(
    "move",
    "(move|put|send|return) {object} [back] (to|into|in) the command zone [instead]",
    lambda it: (Wish("command zone", True, it, who=DOER),),
    cost=-2,
)
phrase(
    "move",
    "(leave|keep) {object} in [the|my|their|his|her] (graveyard|yard|exile)",
    lambda it: (Wish("command zone", False, it, who=DOER),),
)
phrase(
    "move",
    "let {object} go (to|into) [the|my|their|his|her] (graveyard|yard|exile|hand|library)",
    lambda it: (Wish("command zone", False, it, who=DOER),),
)

phrase(
    "move",
    "<win|lose> (the|a) [coin] (flip|toss)",
    lambda verb: (Wish("number of flips won", int(verb == "win")),),
    cost=-4,
)
phrase("move", "roll a {number}", lambda result: (Wish("die roll", result),), cost=-1)
phrase("move", "(fail to find [anything]|find nothing)", _wish("find", False))

phrase("move", "(have|let) {means} resolve first", lambda use: _wish("order", use.what))
phrase("move", "resolve {means} first", lambda use: _wish("order", use.what), cost=-1)
phrase(
    "move",
    "(stack|order) (the|my|their) triggers so [that] {means} resolve first",
    lambda use: _wish("order", use.what),
)
phrase("move", "put {means} on the stack last", lambda use: _wish("order", use.what))
phrase("move", "put {means} on the stack first", lambda use: _wish("order last", use.what))
phrase("move", "apply {means} first", lambda use: _wish("replacement", use.what))

phrase("share", "{number} [damage] (to|on|at) {object}", lambda amount, to: _wish("assign", amount, to))
phrase("shares", "{share}")
phrase("shares", "{shares} (,|and|, and) {share}", lambda some, more: some + more)
phrase("move", "(assign|divide it|split it|distribute) {shares}")
phrase(
    "manner", "(split|divided|dealing|for|with) {share} (,|and|, and) {shares}", lambda some, more: some + more, cost=-2
)
phrase("manner", "(split|divided) {number} (and|/|-) {number} (between|among|across|on|at) {objects}", _split)
phrase("manner", "(split|divided) (between|among|across) {objects}", lambda among: (Wish("target", among),))
phrase(
    "manner",
    "(for|dealing|with) {number} [damage] (to|on|at) each of {objects}",
    lambda each, among: _split(each, each, among),
)
phrase("told", "[the|my|their] (other|second|first|one) mode be [to] {move}", _as_a_mode)
phrase("move", "(choose|pick|use) the mode (to|that|which) {move}", _as_a_mode)
phrase(
    "told",
    "(every|each|all [the|of the]) (ping|trigger) (go|be aimed|be pointed) (at|to) {object}",
    lambda aim: (Wish("every target", aim),),
)
phrase(
    "told",
    "{means} (target|go at|go to|be aimed at|be pointed at) {objects}",
    lambda use, aim: (use.but(who=None, wishes=(Wish("target", aim),)),),
    cost=2,
)
phrase(
    "move",
    "choose [for] {object} to (enter|come in) [the battlefield] as a copy of {object}",
    lambda it, what: (Wish("pick", what, it, who=DOER),),
)
phrase(
    "move",
    "(choose|pick) {objects} as the source [of damage] and {objects} as the target",
    lambda source, aim: _wish("pick", source) + _wish("target", aim),
)
phrase(
    "move", "(choose|have) [for] {object} [to] enchant {object}", lambda it, host: (Wish("pick", host, it, who=DOER),)
)
phrase("move", f"{NOT} search [(my|their|his|her) (library|deck)]", _wish("may", False, Search(ACTOR, Some(CARD))))
phrase("move", "(choose|pick|select) (no targets|zero targets|nothing)", _wish("target", ()))
phrase("manner", "(with no targets|targeting nothing|without [any|a] target)", (Wish("target", ()),))
phrase("manner", "(with|for) {number} damage (each|to each)", lambda each: (Wish("assign", each),))
phrase("quoted_modes", '" {effect_told} [.] "', lambda effect: _wish("mode", effect))
phrase("quoted_modes", "{quoted_modes} (,|and|, and) {quoted_modes}", lambda some, more: some + more)
phrase("modes_told", "([the modes|the mode] {quoted_modes}|the {quoted_modes} modes)", lambda one, other: one or other)
phrase(
    "seen_card",
    "((the|that) [top|first|next] card|one of the cards) [[that] {player}] [be] (draw|drawn|reveal|mill|exile|flip) [for [the] turn]",
    lambda who: (who,),
)
phrase("told", "{seen_card} be {object}", lambda who, card: (Wish("next card", card, who=who[0]),))
phrase(
    "move",
    "(can not|be unable to|can not afford to) pay [it|for it|for ward|the (cost|tax|ward|ward cost)]",
    _wish("pay", False),
    cost=2,
)
phrase("move", "(take|snag|nab) {objects}", _pick, cost=3)
phrase(
    "move",
    "(assign|put|deal) all [of] [the|its|{number}] [damage] (to|on) {object}",
    lambda amount, to: _wish("assign", amount, to),
)
phrase(
    "move", "(choose|pick|select) {objects} as (the|its|a) new target", lambda what: _wish("new target", what), cost=-2
)
phrase("move", "(point|aim|send) the copy at {objects}", lambda what: _wish("new target", what), cost=-2)
phrase("move", "let {stack_item} resolve", lambda item: (After(*item),), cost=1)
phrase(
    "move",
    "(let|have) (it|that) (enter|come in|come into play|etb) [the battlefield] <tapped|untapped>",
    lambda how: _wish("pay", how == "untapped"),
    cost=-2,
)
phrase("move", "(stick|slap|put|attach) it (on|onto|to) {object}", _pick)
phrase(
    "move",
    "pay for {object}",
    lambda it: (Use(DOER, it, (Wish("pay", True),)),) if card_in(getattr(it, "filter", Filter())) else None,
    cost=2,
)
phrase("move", "{move} with {modes_told} of {object}", _by_a_mode)
phrase("move", "(use|choose) {modes_told} of {means}", lambda modes, use: ridden((use,), modes))
