"""The keyword actions that are carried out, and the way to define one."""

from collections.abc import Callable
from functools import cache
from typing import Any

from engine.grammar.binding import WAYS, bind
from engine.grammar.happenings import by_player
from engine.grammar.matcher import phrase
from engine.model.citation import Citation
from engine.model.effects.keyword_actions import Act, Figure, Performer, Procedure
from engine.model.events import Kind
from engine.model.rules import Rule
from engine.model.terms import Effect
from engine.oracle.definitions import instructions

ACTIONS: dict[str, Citation] = {
    "activate": Rule.ACTIVATE,
    "attach": Rule.ATTACH,
    "cast": Rule.CAST,
    "counter": Rule.COUNTER,
    "create": Rule.TOKEN,
    "destroy": Rule.DESTROY,
    "discard": Rule.DISCARD,
    "double": Citation("701.10a", "double"),
    "exchange": Citation("701.12a", "exchange"),
    "exile": Rule.EXILE,
    "fight": Rule.FIGHT,
    "mill": Rule.MILL,
    "play": Rule.LAND_PLAY,
    "regenerate": Rule.REGENERATE,
    "reveal": Rule.REVEAL,
    "sacrifice": Rule.SACRIFICE,
    "scry": Rule.SCRY,
    "search": Rule.SEARCH,
    "shuffle": Rule.SHUFFLE,
    "tap and untap": Rule.TAP,
    "transform": Rule.TRANSFORM,
}
"""Each with its rule. Those listed here are the plain verbs of card language, and the rest add themselves."""

PERFORMER, N = Performer(), Figure()


def declare_action(name: str, number: str) -> Citation:
    ACTIONS[name] = Citation(number, name, is_keyword=True)
    return ACTIONS[name]


def action(
    name: str, number: str, steps: str | Callable[..., Effect | Procedure], **terms: Any
) -> Callable[..., Effect]:
    """Define an action by card language, in which `$object` is its subject and `$figure` its number, or by a function.

    Gives the builder for its phrases. That takes the subject, the number, and anything more that the function does.
    """
    rule = declare_action(name, number)

    @cache
    def procedure(*more: Any) -> Procedure:
        whole = worded(steps) if isinstance(steps, str) else steps(*more)
        return _bound(whole if isinstance(whole, Procedure) else Procedure(whole))

    return lambda what=None, amount=None, *more: Act(name, rule, procedure(*more), what, amount).but(**terms)


def _bound(procedure: Procedure) -> Procedure:
    """A player's words go through no binder, so an action's procedure is bound as it is defined, and only then."""
    return procedure if procedure.is_bound else bind(procedure).but(is_bound=True)


def worded(text: str, **slots: Any) -> Effect:
    return instructions(text, object=PERFORMER, figure=N, **slots)


def by_a_player(words: str, name: str = "") -> None:
    """ "Whenever you surveil"."""
    phrase("happening", words, by_player(Kind.ACT, detail=name or words))


WAYS[Procedure] = lambda binder, procedure: _bound(procedure)
