"""Words that say more of a move: its choices, its purpose, its payment and the card that it is made with."""

from engine.grammar.tokens import Token
from engine.model.abilities import Keyword, Unread
from engine.model.choices import Name
from engine.model.costs import OfferedCost
from engine.model.effects.mana import AddMana, PayMana
from engine.model.effects.stack import Cast
from engine.model.effects.zones import Sacrifice, Search
from engine.model.node import map_children, substitute, walk
from engine.model.references import DOER, Both, Pronoun, Some, Target, is_player
from engine.model.rule_changes import Permit
from engine.model.terms import Effect, Ref
from engine.scenario.language import phrase
from engine.scenario.likeness import types_of
from engine.scenario.resolvers.aims import is_a_spell, text_in
from engine.scenario.scenario import Statement
from engine.scenario.statements import (
    Activate,
    After,
    Attack,
    Block,
    Do,
    Expected,
    Happens,
    Meant,
    Play,
    Resolving,
    Use,
    Wish,
)
from engine.scenario.told_effects import Affect, counterparts
from engine.scenario.wording.actions import SYMBOLS, Told, Wishes, again
from engine.scenario.wording.actions.triggers import is_an_ability
from engine.scenario.wording.joining import AND, within

_OF_NO_CARD = ("replacement", "order", "order last")
_ONLY_FOR_A_USE = ("for", "spent", "times", "through", "face", "cost", "x", "from")


def is_a_gerund(token: Token) -> bool:
    return token.word.endswith("ing") or token.word == "not"


def _as_wish(statement: Statement, topic: str = "effect") -> Wish | None:
    if isinstance(statement, Do) and not statement.source:
        return Wish(topic, statement.effect)
    return (
        statement.but(who=None)
        if isinstance(statement, Wish) and not statement.source and statement.topic not in _OF_NO_CARD
        else None
    )


def _wishes(told: Told, topic: str = "effect") -> Wishes:
    return tuple(wish for statement in told if (wish := _as_wish(statement, topic)))


def _others(told: Told) -> Told:
    return tuple(statement for statement in told if not _as_wish(statement))


def _is_plausible(use: Use) -> bool:
    """Words that the card's text has no use for belong to something else in the sentence."""
    topics, text = [wish.topic for wish in use.wishes], text_in(use.what)
    if isinstance(use.what, Both) and isinstance(use, Play) and topics:
        return False
    if "from" in topics and {"target", "effect"} & set(topics[: topics.index("from")]):
        return False
    if not text or any(isinstance(node, Unread) for node in walk(text)):
        return True
    names = any(it.topic == "card name" or it.topic == "word" and it.value not in SYMBOLS for it in use.wishes)
    return not names or any(isinstance(node, Name) for node in walk(text))


def _could_serve(use: Use, wishes: Wishes) -> bool:
    """An Aura or Equipment after "with" may be what something wears, so it must be able to do what is said."""
    text = text_in(use.what)
    if isinstance(use.what, Some) and not text and "creature" in types_of(use.what.filter):
        return False
    is_worn = any(isinstance(it, Keyword) and it.name in ("enchant", "equip") for it in text)
    return not is_worn or all(counterparts(wish.value, text) for wish in wishes if isinstance(wish.value, Effect))


def _is_sure_to_serve(use: Use, move: Told) -> bool:
    """ "For" and "from" have too many other uses to be taken on trust."""
    text, effects = text_in(use.what), [it.effect for it in move if isinstance(it, Do)]
    is_known = bool(text) or isinstance(use.what, Pronoun) and use.what.filter.noun == "anything"
    return is_known and not any(isinstance(it, Search) for it in effects) and not isinstance(move[0], Use)


def _last_action(move: Told) -> Statement:
    return next((it for it in reversed(move) if not isinstance(it, Happens | Wish | After)), move[-1])


def ridden(move: Told, adjunct: Told) -> Told | None:
    """Wishes become part of the use of a card. After any other move they stand by themselves."""
    at = next((at for at in reversed(range(len(move))) if not isinstance(move[at], Happens | Wish | After)), -1)
    last = move[at]
    adjunct = substitute(adjunct, DOER, last.who) if isinstance(last, Use | Do | Attack | Block) else adjunct
    if (
        isinstance(last, Do)
        and isinstance(last.effect, Sacrifice)
        and any(it.topic == "target" for it in _wishes(adjunct))
    ):
        last = Activate(last.who, last.effect.what, (Wish("payment", last.effect),))
    if isinstance(last, Use):
        use = last.but(wishes=last.wishes + _wishes(adjunct))
        return (*move[:at], use, *move[at + 1 :], *_others(adjunct)) if _is_plausible(use) else None
    return None if any(wish.topic in _ONLY_FOR_A_USE for wish in _wishes(adjunct)) else move + adjunct


def _of_a_use(move: Told, adjunct: Told) -> Told | None:
    """A bare "on it" or "for 3" says nothing of any other move."""
    topics = {wish.topic for it in move if isinstance(it, Use) for wish in it.wishes if it is _last_action(move)}
    result = None if topics & {wish.topic for wish in _wishes(adjunct)} - {"cost"} else ridden(move, adjunct)
    return result if result and not any(isinstance(it, Wish) and it in adjunct for it in result) else None


def _accompanying(move: Told) -> Told | None:
    is_own_action = any(isinstance(it, Use | Attack | Block) for it in move)
    return None if is_own_action and not any(isinstance(it, Resolving) for it in move) else move


def _in_order_to(move: Told, purpose: Told) -> Told | None:
    if any(isinstance(it, Use | Attack | Block) for it in purpose):
        if isinstance(use := purpose[0], Use) and all(isinstance(it, Do) for it in move):
            return (use.but(wishes=_wishes(move, "payment") + use.wishes), *purpose[1:])
        if isinstance(purpose[0], Attack | Block) and all(
            isinstance(getattr(it, "effect", it), PayMana) for it in move
        ):
            return purpose + move
        return move + purpose if isinstance(move[-1], Use) else None
    if purpose == (Wish("pay", True, who=DOER),):
        return move if isinstance(move[-1], Do) else None
    hoped = tuple(Meant(it.pattern) if isinstance(it, Happens) else it for it in purpose)
    if isinstance(move[-1], Do) and isinstance(sacrifice := move[-1].effect, Sacrifice) and purpose:
        move = (*move[:-1], Activate(DOER, sacrifice.what, (Wish("payment", sacrifice),)))
    objects = [Do(DOER, Affect(it.pattern.subject)) for it in purpose if isinstance(it, Happens) and it.pattern.subject]
    return ridden(move, (*objects, *hoped)) if any(isinstance(it, Use) for it in move) else None


def _cast_with(play: Play, use: Use) -> Told | None:
    """What a card is cast "with" may let it be cast, pay for it, be one of its targets or be its own trigger."""
    text = text_in(use.what)
    if use.which == "triggered" and any(wish.topic == "target" for wish in play.wishes) and not text:
        return (play,)
    if any(isinstance(it, Cast | Permit | AddMana | OfferedCost | Unread) for it in walk(text)):
        return ridden((play,), (Wish("through", use.what),))
    has_two_targets = len({it.label for it in walk(text_in(play.what)) if isinstance(it, Target)}) > 1
    return ridden((play,), (Wish("fighter", use.what),)) if has_two_targets else None


def by_means_of(move: Told, use: Use) -> Told | None:
    """The card is used so as to do what the move says, and what the move says will happen is expected to."""
    if isinstance(move[0], Activate) and len(move) == 1 and move[0].which != "morph" and not is_a_spell(use.what):
        return ridden(move, (Wish("untargeted", use.what),))
    if isinstance(move[0], Play) and len(move) == 1:
        return _cast_with(move[0], use)
    if not all(isinstance(it, Do | Wish | Happens) for it in move) or is_player(use.what):
        return None
    happenings = [it.pattern for it in _others(move) if isinstance(it, Happens)]
    objects = tuple(Wish("effect", Affect(it.subject)) for it in happenings if it.subject)
    if len(happenings) != len(_others(move)) or not _could_serve(use, _wishes(move)):
        return None
    return (use.but(wishes=use.wishes + _wishes(move) + objects), *map(Expected, happenings))


def _paid_to(move: Told, use: Use) -> Told | None:
    is_payment = all(isinstance(it, Do) for it in move) and not is_player(use.what)
    return (use.but(wishes=_wishes(move, "payment") + use.wishes),) if is_payment else None


def _once_more(move: Told, use: Use) -> Told | None:
    """ "They hit it with Shock and then with Bolt"."""
    first = move[0]
    if len(move) > 1 or type(first) is not Use or [wish.topic for wish in first.wishes] != ["effect"]:
        return None
    (wish,) = first.wishes
    return (first, use.but(wishes=(wish.but(value=map_children(wish.value, again)),)))


def _timed(timing: Told, move: Told | None) -> Told | None:
    return move and within(timing, move)


def _using(what: Ref) -> Use | None:
    return None if is_player(what) or is_an_ability(what) else Use(DOER, what)


phrase("adjunct", "{move}", _accompanying, opens=is_a_gerund, cost=-1)
phrase("adjunct", "(while|and thereby|thereby|thus|also|both) {adjunct}")
phrase("adjunct", "{adjunct} ((as|when) it (resolve|enter [the battlefield])|(on|upon) resolution)", cost=-2)
phrase(
    "adjunct",
    "{adjunct} (both times|each time|all {number} times|with both|as (a|the|its) [additional] cost)",
    lambda it, _: it,
)
phrase(
    "adjunct",
    "by {adjunct}",
    lambda adjunct: adjunct if _wishes(adjunct) == adjunct or all(isinstance(it, Do) for it in adjunct) else None,
    cost=1,
)

phrase("move", "{move} [,|and|, and|, then] {adjunct}", ridden)
phrase("move", "{move} [,] {manner}", _of_a_use)
phrase("move", "{move} and {manner}", _of_a_use, cost=2)
phrase(
    "move",
    "{move} (as (a|the|its) [additional] cost|to hand size)",
    lambda move: move if isinstance(move[-1], Do) else None,
)
phrase("move", "{move} again", lambda move: None if isinstance(_last_action(move), Use) else move)

phrase(
    "move",
    "{move} [,] (to|in order to|so as to|just to|to help|to try to|trying to|hoping to|intending to) {purpose}",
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
    lambda move, when, *more: _timed(when, _of_a_use(move, more[0] or more[1])),
    cost=2,
)
phrase(
    "moves",
    "{move} {timing} (with|using|via) {means}",
    lambda move, when, use: _timed(when, by_means_of(move, use)),
    cost=2,
)
phrase(
    "moves", "{move} {timing} [,] to {purpose}", lambda move, when, aim: _timed(when, _in_order_to(move, aim)), cost=3
)
phrase(
    "moves",
    f"{{moves}} {AND} {{move}} {{timing}} (with|using|via) {{means}}",
    lambda moves, move, when, use: (last := _timed(when, by_means_of(move, use))) and moves + last,
    cost=3,
)

phrase("means", "{object}", _using)
phrase("means", "{ability_of}", lambda use: use, cost=-2)
phrase(
    "move",
    "{move} (with|using|via|through|off|off of|due to|thanks to|because of|by using) {means}",
    by_means_of,
)
phrase(
    "move",
    "{move} by {move}",
    lambda move, how: by_means_of(move, how[0]) if len(how) == 1 and isinstance(how[0], Use) else None,
    cost=2,
)
phrase("move", "{move} to {means}", _paid_to, cost=2)
phrase("move", "{move} (and|then|, then|and then|, and then) [again] with {means}", _once_more, cost=1)
phrase(
    "move",
    "{move} (for|from) {means}",
    lambda move, use: by_means_of(move, use) if _is_sure_to_serve(use, move) else None,
    cost=1,
)
