"""What players take up or decline: payments, the command zone, the chance to respond."""

from engine.model.effects.mana import PayMana
from engine.model.effects.stack import Cast
from engine.model.effects.zones import Discard, Sacrifice, Search
from engine.model.filters import CARD
from engine.model.references import ACTOR, DOER, Pronoun, Some
from engine.model.terms import Filter
from engine.scenario.descriptions import card_in
from engine.scenario.language import phrase
from engine.scenario.statements import (
    ANY_COST,
    After,
    Afterwards,
    Attack,
    Block,
    Do,
    Happens,
    HoldBack,
    Play,
    Use,
    Wanting,
    Wish,
)
from engine.scenario.wording.actions import Told
from engine.scenario.wording.actions.choosing import wishing
from engine.scenario.wording.actions.paying import TOLLS

NOT = "(do not|will not|not|do not want to|(choose|decide|elect|opt) (not to|to not)|(decline|refuse|forget) to)"
_OFFERED = "(put|choose|pick|discard|sacrifice|exile|return|reveal|imprint|champion|devour|exploit)"


def _declined(move: Told) -> Told | None:
    match move:
        case (Do(effect=PayMana(), source=None),):
            return wishing("pay", False)
        case (Do(effect=effect, source=None),):
            return wishing("may", False, effect)
        case (Play(what=what, wishes=()),):
            return wishing("may", False, Cast(what))
        case (Wish(topic="may" | "pay" | "command zone", value=True) as wish,):
            return (wish.but(value=False),)
        case (Wish(topic="cost", value=name),) | (
            Play(what=Pronoun(filter=Filter(tests=())), wishes=(Wish(topic="cost", value=name),)),
        ):
            return wishing("cost", "") if name == ANY_COST else wishing("not cost", name)
        case (Play(what=Pronoun(filter=words), wishes=(Wish(topic="cost", value="kicker"), *rest)) as play,) if (
            card_in(words) and rest
        ):
            return (play.but(wishes=(Wish("not cost", "kicker"), *rest)),)
        case (Use(what=source, wishes=(Wish(topic="may" | "pay", value=True) as wish,)),):
            return (wish.but(value=False, source=source, who=DOER),)
        case (Use(what=source, wishes=()),) if type(move[0]) is Use:
            return (Wish("may", False, source, who=DOER),)
        case (Attack(attackers=attackers, target=None),):
            return (HoldBack(DOER, attackers),)
        case (Block(attacker=attacker),):
            return (Block(DOER, None, attacker),)
    return None


def _by_nobody(move: Told) -> Told | None:
    refusal = _declined(move)
    return (refusal[0].but(who=None),) if refusal and isinstance(refusal[0], Wish) else None


def _wanting(purpose: Told) -> Told:
    is_a_mere_aim = len(purpose) == 1 and isinstance(purpose[0], Do | Happens)
    return (Wanting(), *purpose) if is_a_mere_aim else purpose


def _paying_ward(move: Told) -> Told | None:
    """ "I discard a Forest for ward"."""
    effect = move[0].effect if len(move) == 1 and isinstance(move[0], Do) else None
    if not isinstance(effect, Discard | Sacrifice):
        return None
    return *wishing("may", True, effect), *move


def _paying(mana: object) -> Told:
    return (Do(DOER, PayMana(mana if isinstance(mana, tuple) else (str(mana),))),)


phrase(
    "move",
    "(choose|decide|elect|opt|try|attempt|proceed|go|go on|go ahead|be going|be about) to {purpose}",
    cost=1,
)
phrase("move", "(want|would like|wish|intend|plan) to {purpose}", _wanting, cost=1)
phrase("move", "go ahead and {move}")
phrase("move", "try {paying_move}", cost=1)
phrase("manner", "without (imprinting|championing|devouring|exploiting) anything", (Wish("may", False),))
phrase("move", f"{NOT} {{move}}", _declined)
phrase(
    "move",
    f"({NOT} ([have it] copy (anything|a creature)|choose (anything|a creature) to copy)|copy nothing)",
    wishing("may", False),
)
phrase("manner", "without copying anything", (Wish("may", False),))
phrase("move", "(decline|choose not to|pass on it)", wishing("may", False), cost=2)
phrase("move", "(choose to do so|accept|do so)", wishing("may", True), cost=2)
phrase("move", f"(fail to|{NOT}) find [anything|a {{nominal}}]", lambda _: wishing("find", False), cost=-4)
phrase("move", "find nothing", wishing("find", False))
phrase("move", "(unleash it|pay [the|its] tribute [cost])", wishing("may", True), cost=-2)
phrase("manner", "unleashed", (Wish("may", True),))
phrase("move", "put (in nothing|nothing (in|onto the battlefield|into play))", wishing("may", False))
phrase("told", "(no (player|one|opponent)|nobody|neither player) (choose|want|decide) to {move}", _by_nobody)
phrase("told", "(no (player|one|opponent)|nobody|neither player) pay [{toll}]", lambda _: (Wish("pay", False),))
phrase("move", f"{NOT} search [(my|their|his|her) (library|deck)]", wishing("may", False, Search(ACTOR, Some(CARD))))

phrase("toll", "(it|for it|up|anything|any mana|the (cost|tax|mana))", True)
phrase("toll", "[for] [the|its] (ward tax|trigger)", True)
phrase("toll", "[for] [the|its] {keyword_name} [cost|trigger|ability]", lambda name: name in TOLLS or None)
phrase("move", "extort", wishing("pay", True), cost=1)
phrase(
    "move",
    "(skip|say no to|pass on) [the] {keyword_name}",
    lambda name: wishing("pay", False) if name in TOLLS else None,
)
phrase("move", "(decline|skip|say no to|pass on) (the|its) [etb] (trigger|ability)", wishing("may", False))
phrase("move", "(can not|be unable to) afford {toll}", lambda _: wishing("unable to pay", True))
phrase("move", "(can not|be unable to) afford {cost_name}", lambda name: _declined(wishing("cost", name)))
phrase("move", "have (nothing|no cards) to (discard|sacrifice) (for|to) [the] ward", wishing("unable to pay", True))
phrase("move", "{move} (for|to|to pay|to pay for) [the|its] ward [cost]", _paying_ward)
phrase("move", "say no to (it|the draw)", wishing("may", False))
phrase("move", "pay {number} life for [the|its] ward [cost|ability]", lambda _: wishing("pay", True), cost=-2)
phrase("move", "pay [{toll}]", lambda _: wishing("pay", True), cost=1)
phrase(
    "move",
    "pay [the|the extra|a extra|a additional] ({mana}|{number} [mana]) [more|extra] [for (it|[the] ward|the trigger)]",
    lambda mana, number: _paying(mana or number),
)
phrase("move", "pay (life|the life) (for (it|the phyrexian mana)|instead [of mana])", wishing("life for mana", True))
phrase(
    "move",
    "(can not|be unable to|can not afford to|(have no|do not have [the|any|enough]) mana [left] to) pay"
    " [{toll}|[the] [additional|extra] ({number}|{mana})]",
    lambda *_: wishing("pay", False),
    cost=2,
)
phrase(
    "adjunct",
    "without paying for {object}",
    lambda it: (Wish("pay", False, it, who=DOER),) if card_in(getattr(it, "filter", Filter())) else None,
)
phrase(
    "move",
    "(let|have) (it|that) (enter|come in|come into play|etb) [the battlefield] <tapped|untapped>",
    lambda how: wishing("pay", how == "untapped"),
    cost=-2,
)
phrase(
    "move",
    "pay for {object}",
    lambda it: (Use(DOER, it, (Wish("pay", True),)),) if card_in(getattr(it, "filter", Filter())) else None,
    cost=2,
)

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
    "(do not respond|have no response|do nothing [in response]|pass priority|let (it|that|everything) resolve)",
    (Afterwards(),),
)
phrase("move", "do not respond to {stack_item}", lambda item: (After(*item),))
phrase("told", "(nobody|no one|no - one|neither player) respond", (Afterwards(),))
phrase("told", "(nobody|no one|no - one|neither player) respond to {stack_item}", lambda item: (After(*item),))
phrase("told", "(all players|both players|everyone|everybody|we both|we all) pass [priority]", (Afterwards(),))
phrase("move", "let {stack_item} resolve", lambda item: (After(*item),), cost=1)
phrase("move", "let (them|him|her|me) (draw|have the (card|treasure))", wishing("pay", False))
phrase("offered_damage", "take (the damage|the {number} [damage])", lambda amount: (amount,))
phrase("move", f"{NOT} {{offered_damage}}", lambda _: wishing("may", False), cost=-3)
phrase("move", "(choose|decide|elect|opt|agree) to {offered_damage}", lambda _: wishing("take it", True), cost=-3)
phrase(
    "move",
    f"{NOT} {_OFFERED} (anything|any {{nominal}}) [onto the battlefield|into play|in]",
    lambda _: wishing("may", False),
)
phrase(
    "move",
    "pay [for] (the|its) {keyword_name} [cost] (of|for|on) {object}",
    lambda name, it: (Wish("pay", True, it, who=DOER),) if name in TOLLS else None,
    cost=-1,
)
