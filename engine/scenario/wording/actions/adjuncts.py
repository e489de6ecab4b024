"""Words that say more of a move: its choices, its payment and its purpose."""

from engine.grammar.references import IT
from engine.grammar.tokens import Token
from engine.model.abilities import Activated
from engine.model.effects.counters import AddCounters, RemoveCounters
from engine.model.effects.keyword_actions import Act
from engine.model.effects.life import PayLife
from engine.model.effects.mana import PayMana
from engine.model.effects.permanents import Tap, TurnOver, Untap
from engine.model.effects.stack import CopySpell
from engine.model.effects.zones import Discard, Sacrifice
from engine.model.node import map_children, substitute, walk
from engine.model.references import DOER, THIS, Pronoun, Some, is_player
from engine.model.terms import Effect, Ref
from engine.scenario.language import phrase
from engine.scenario.resolvers.aims import text_in
from engine.scenario.resolvers.payments import costs_in
from engine.scenario.scenario import Statement
from engine.scenario.statements import (
    ANY_COST,
    Activate,
    After,
    Attack,
    Block,
    Do,
    Happens,
    Meant,
    Play,
    Resolving,
    Use,
    Wish,
)
from engine.scenario.told_effects import Affect, Imitate, counterparts
from engine.scenario.wording.actions import Told, Wishes, again
from engine.scenario.wording.actions.plausibility import is_plausible
from engine.scenario.wording.actions.unnamed_spells import with_its_text
from engine.scenario.wording.joining import by, within

_AS_A_COST = "(as|as part of|for|to pay|to pay for) (a|the|its) [additional|alternative|casting|activation] cost"
_SO_AS_TO = "[in order|so as|just|to try|trying|hoping|intending|attempting|wanting|in a (attempt|effort)] to [help]"
_WITH_THE_AIM_OF = "(with the (intention|intent|goal|aim)|in [the] (hope|hopes)) (of|to)"
_PAYMENTS = (PayMana, PayLife, Sacrifice, Discard)
_OF_NO_CARD = ("replacement", "order", "order last")
_ONLY_FOR_A_USE = (
    "for", "spent", "times", "through", "face", "cost", "x", "from", "life", "free", "mana from", "on", "redirect",
    "pitch", "floating", "whose",
)  # fmt: skip


def is_a_gerund(token: Token) -> bool:
    return token.word.endswith("ing") or token.word == "not"


def _as_wish(statement: Statement, topic: str = "effect") -> Wish | None:
    if isinstance(statement, Do) and not statement.source:
        return Wish(topic, statement.effect)
    if isinstance(statement, Wish) and not statement.source and statement.topic not in _OF_NO_CARD:
        return statement.but(who=None)
    return None


def wishes_in(told: Told, topic: str = "effect") -> Wishes:
    return tuple(wish for statement in told if (wish := _as_wish(statement, topic)))


def other_than_wishes(told: Told) -> Told:
    return tuple(statement for statement in told if not _as_wish(statement))


def _last_action(move: Told) -> Statement:
    return next((it for it in reversed(move) if not isinstance(it, Happens | Wish | After)), move[-1])


def ridden(move: Told, adjunct: Told) -> Told | None:
    """Wishes become part of the use of a card. After any other move they stand by themselves."""
    at = next((at for at in reversed(range(len(move))) if not isinstance(move[at], Happens | Wish | After)), -1)
    last = move[at]
    adjunct = substitute(adjunct, DOER, last.who) if isinstance(last, Use | Do | Attack | Block) else adjunct
    is_spent = isinstance(last, Do) and isinstance(last.effect, RemoveCounters) and _is_a_cost_of_its_own(last.effect)
    if any(wish.topic == "target" or is_spent for wish in wishes_in(adjunct)):
        last = _as_its_own_cost(last)
    if any(wish.topic in ("times", "spent", "for") for wish in wishes_in(adjunct)):
        last = by_its_own_ability(last)
    if isinstance(last, Use) and any(isinstance(it, Play) for it in adjunct):
        return move + adjunct
    if isinstance(last, Use):
        use = _doing_so(last.but(wishes=last.wishes + wishes_in(adjunct)), adjunct)
        fits = use and is_plausible(use)
        return (*move[:at], use, *move[at + 1 :], *other_than_wishes(adjunct)) if use and fits else None
    if isinstance(last, Do) and isinstance(last.effect, Imitate | CopySpell):
        adjunct = tuple(
            it.but(topic="new target") if isinstance(it, Wish) and it.topic == "target" else it for it in adjunct
        )
    return None if any(wish.topic in _ONLY_FOR_A_USE for wish in wishes_in(adjunct)) else move + adjunct


def _is_a_cost_of_its_own(removal: RemoveCounters) -> bool:
    return bool(counterparts(removal, costs_in(text_in(removal.on))))


def _doing_so(use: Use, adjunct: Told) -> Use | None:
    """A spell with no name does what it is cast to do. Something that is given up for it is no part of that."""
    deeds = tuple(it for it in adjunct if isinstance(it, Do) and not isinstance(it.effect, _PAYMENTS))
    deaths = tuple(Happens(it.pattern) for it in adjunct if isinstance(it, Meant))
    return with_its_text(use, deaths or deeds) if deeds else use


def _of_a_use(move: Told, adjunct: Told) -> Told | None:
    """A bare "on it" or "for 3" says nothing of any other move."""
    topics = {wish.topic for it in move if isinstance(it, Use) for wish in it.wishes if it is _last_action(move)}
    is_of_a_mode = any(it.topic == "times" for it in wishes_in(adjunct)) and "mode" in topics
    result = (
        None
        if is_of_a_mode or topics & {wish.topic for wish in wishes_in(adjunct)} - {"cost"}
        else ridden(move, adjunct)
    )
    return result if result and not any(isinstance(it, Wish) and it in adjunct for it in result) else None


def _accompanying(move: Told) -> Told | None:
    """ "Mutating it onto my Bears" says how the card is cast, and is no second casting."""
    if isinstance(play := move[0], Play) and play.what == IT and {*play.said("cost")} - {"flashback", "madness"}:
        return (*play.wishes, *move[1:])
    is_own_action = any(isinstance(it, Use | Attack | Block) for it in move)
    return None if is_own_action and not any(isinstance(it, Resolving) for it in move) else move


def _each_time(adjunct: Told, _: int | None) -> Told:
    aims = (it.value for it in adjunct if isinstance(it, Wish) and it.topic == "target" and isinstance(it.value, Ref))
    return (*adjunct, *(Wish("every target", again(aim)) for aim in aims))


def _as_its_own_cost(statement: Statement) -> Statement:
    """To sacrifice or discard something for a purpose, or with a target, is to activate it."""
    match statement:
        case Do(effect=Sacrifice(what=source) | Discard(what=source) | RemoveCounters(on=source) as cost):
            return Activate(statement.who, source, (Wish("payment", map_children(cost, again)),))
        case Do(effect=AddCounters(on=source) | Untap(what=source) | Act(what=Ref() as source) as cost):
            if counterparts(cost, costs_in(text_in(source))):
                return Activate(statement.who, source, (Wish("payment", map_children(cost, again)),))
    return statement


def by_its_own_ability(statement: Statement) -> Statement:
    """What is paid for, or done over and over, to a card that can do it to itself is the use of that ability."""
    if not isinstance(statement, Do) or statement.source or isinstance(statement.effect, Imitate | CopySpell):
        return statement
    what = next((it for it in walk(statement.effect) if isinstance(it, Pronoun | Some)), None)
    if not what or is_player(what):
        return statement
    abilities = [it for it in walk(text_in(what)) if isinstance(it, Activated)]
    if any(THIS in walk(tuple(counterparts(statement.effect, it))) for it in abilities) or not what.filter.tests:
        topic = "payment" if isinstance(statement.effect, Sacrifice | Tap) else "effect"
        return Activate(statement.who, what, (Wish(topic, substitute(statement.effect, what, again(what))),))
    return statement


def _goes_beyond(purpose: Told, use: Statement) -> bool:
    """In "I use it to get a creature and then transform that", the last verb is not part of the purpose."""
    text = text_in(use.what) if isinstance(use, Use) and not isinstance(use, Play) else ()
    served = [bool(counterparts(it.effect, text)) for it in purpose if isinstance(it, Do)]
    return any(served) and not served[-1]


def _in_order_to(move: Told, purpose: Told) -> Told | None:
    purpose = _done_by_the_card(purpose, move[-1])
    if any(isinstance(it, Use | Attack | Block) for it in purpose):
        return _in_order_to_play(move, purpose)
    if purpose == (Wish("pay", True, who=DOER),):
        return move if isinstance(move[-1], Do) else None
    move = (*move[:-1], _as_its_own_cost(move[-1]))
    if _goes_beyond(purpose, move[-1]):
        return None
    hoped = tuple(Meant(it.pattern) if isinstance(it, Happens) else it for it in purpose)
    objects = [Do(DOER, Affect(it.pattern.subject)) for it in purpose if isinstance(it, Happens) and it.pattern.subject]
    return ridden(move, (*objects, *hoped)) if any(isinstance(it, Use) for it in move) else None


def _done_by_the_card(purpose: Told, use: Statement) -> Told:
    """A card that is used to turn a creature face up does that itself, and no morph cost is paid."""
    match purpose:
        case (Activate(what=what, which="morph", wishes=()),) if isinstance(use, Use):
            is_its_own = any(isinstance(it, TurnOver) and it.what != THIS for it in walk(text_in(use.what)))
            return (Do(DOER, TurnOver(what, face_down=False)),) if is_its_own else purpose
    return purpose


def _in_order_to_play(move: Told, play: Told) -> Told | None:
    """The move pays for the play, or goes before it."""
    effects = [it.effect for it in move if isinstance(it, Do)]
    means, use = move[0], play[0]
    if len(move) == 1 and isinstance(means, Use) and isinstance(use, Use) and not isinstance(means, Play):
        for payment in (it for it in use.said("given up") if isinstance(it, Tap | Sacrifice)):
            made = (it for it in use.wishes if it.topic == "mana")
            return (Activate(means.who, means.what, (Wish("payment", payment.but(what=use.what)), *made), "mana"),)
        return (
            move + play if means.said("target") else (use.but(wishes=(_as_a_means(means, use), *use.wishes)), *play[1:])
        )
    if len(effects) < len(move):
        return move + play if isinstance(_last_action(move), Use) else None
    if isinstance(use, Use):
        return (use.but(wishes=wishes_in(move, "payment") + use.wishes), *play[1:])
    return play + move if all(isinstance(effect, PayMana) for effect in effects) else None


def _as_a_means(means: Use, use: Use) -> Wish:
    """A creature that is used to crew is tapped for it."""
    is_crew = use.which in ("crew", "saddle", "station") and not means.wishes
    return Wish("payment", Tap(means.what)) if is_crew else Wish("through", means)


def _tells_of_a_payment(move: Told) -> bool:
    parts = [it.effect if isinstance(it, Do) else it for it in walk(move[-1:], Effect) if isinstance(it, Do | Wish)]
    return any(
        isinstance(getattr(it, "value", it), _PAYMENTS) or getattr(it, "topic", "") in ("spent", "life") for it in parts
    )


def _not_for_its_mana_cost(move: Told) -> Told | None:
    if not isinstance(play := move[-1], Play | Activate):
        return None
    return move if play.said("cost") else ridden(move, (Wish("cost", ANY_COST),))


def timed(timing: Told, move: Told | None) -> Told | None:
    return move and within(timing, move)


phrase("adjunct", "{move}", _accompanying, opens=is_a_gerund, cost=-1)
phrase("adjunct", "(while|and thereby|thereby|thus|also|both) {adjunct}")
phrase("adjunct", "{adjunct} ((as|when) it (resolve|enter [the battlefield])|(on|upon) resolution)", cost=-2)
phrase(
    "adjunct",
    f"{{adjunct}} {_AS_A_COST}",
)
phrase(
    "adjunct",
    "by {adjunct}",
    lambda adjunct: adjunct if wishes_in(adjunct) == adjunct or all(isinstance(it, Do) for it in adjunct) else None,
    cost=1,
)

phrase("adjunct", "{adjunct} (both times|each time|every time|all {number} times)", _each_time)

phrase("move", "{move} [,|and|, and|, then|and then|, and then] {adjunct}", ridden)
phrase("move", "{move} [,] {manner}", _of_a_use)
phrase("move", "{move} and {manner}", _of_a_use, cost=2)
phrase(
    "move",
    f"{{move}} {_AS_A_COST}",
    lambda move: move if isinstance(move[-1], Do) else None,
)
phrase("move", "{move} again", lambda move: None if isinstance(_last_action(move), Use) else move)

phrase(
    "move",
    f"{{move}} [,] ({_SO_AS_TO}|{_WITH_THE_AIM_OF}) {{purpose}}",
    _in_order_to,
    cost=1,
)
phrase("purpose", "{move}")
phrase(
    "purpose", "{purpose} (and|and to|, and|and then|, then) {further_purpose}", lambda first, second: first + second
)
phrase("further_purpose", "{move}", _accompanying, opens=lambda token: not token.inflected)
phrase("move", "pay [[the] mana] to {move}", lambda move: move if isinstance(move[0], Use | Attack) else None)

# Words on when it is done may come in the middle: "I kill it in response with Shock".
phrase(
    "moves",
    "{move} {timing} [,] ({adjunct}|{manner})",
    lambda move, when, *more: timed(when, _of_a_use(move, more[0] or more[1])),
    cost=2,
)
phrase(
    "moves", "{move} {timing} [,] to {purpose}", lambda move, when, aim: timed(when, _in_order_to(move, aim)), cost=3
)
phrase(
    "move",
    "{move} (rather than|instead of) ([pay] (life|mana)|discard [a card]|sacrifice [a creature])",
    lambda move: move if _tells_of_a_payment(move) else None,
)
phrase(
    "move",
    "{move} [,] (rather than|instead of) [pay|for] (its|the) [normal|regular] [mana|cycling|equip|activation] cost",
    _not_for_its_mana_cost,
)
phrase(
    "told",
    "[in order] to {purpose} , {player} {move}",
    lambda purpose, who, move: (told := _in_order_to(move, purpose)) and by(who, told),
)
