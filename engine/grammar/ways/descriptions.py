"""Binding a description: what "other" is other than, and what a spell "from" somewhere is."""

from typing import Any

from engine.grammar.antecedents import Antecedent, Setting, antecedent_of, could_be_same
from engine.grammar.binding import WAYS, Binder, OutOfReach, Unbound
from engine.grammar.ways.references import handle
from engine.model.conditions import Compare, Quantified
from engine.model.effects.flow import Choose, Sequence
from engine.model.filters import (
    ANYTHING,
    Among,
    AttachedTo,
    ControlledBy,
    HasColor,
    HasType,
    InZone,
    Lacks,
    Other,
    Quality,
    Satisfies,
    Shares,
)
from engine.model.history import WasCast
from engine.model.node import map_children, substitute, walk
from engine.model.references import (
    CANDIDATE,
    THIS,
    YOU,
    Actor,
    Affected,
    Both,
    DefendingPlayer,
    Done,
    Examined,
    Host,
    Pronoun,
    Role,
    Some,
    Target,
    You,
    is_player,
)
from engine.model.terms import Condition, Filter, Ref, Test
from engine.model.zones import Zone

_PLAIN = (HasType, HasColor, Quality)


def _filter(binder: Binder, description: Filter) -> Filter:
    """Inside a description, `Candidate` is the thing described, so an outer one goes by another name."""
    if all(isinstance(test, _PLAIN) for test in description.tests):
        return description
    outer = [it._replace(ref=Affected()) if it.ref == CANDIDATE else it for it in binder.mentioned]
    with binder.where(mentioned=outer, setting=Setting()), binder.passing():
        before = len(outer)
        tests = tuple(
            _other(binder, description) if test == Other() else _test(binder, test, description)
            for test in description.tests
        )
        added = binder.mentioned[before:]
    binder.mentioned += added
    return description.but(tests=_as_origins(tests) if description.noun == "spell" else tests)


def _test(binder: Binder, test: Test, description: Filter) -> Any:
    """With nothing else to stand for, "its" in "a spell that costs less than its controller's life" is the spell's."""
    for shared in [it for it in walk(test, Ref) if isinstance(it, Shares) and isinstance(it.what, Some)]:
        test = substitute(test, shared, _with_another(shared, description))
    pronouns = [node for node in walk(test) if isinstance(node, Pronoun) and not node.filter.plural]
    others = [it for it in binder.mentioned if it.ref != THIS or not binder.is_spell]
    loose = [it for it in pronouns if it.filter.noun != "player" and not antecedent_of(it, others, Setting())]
    if not (loose and isinstance(test, Satisfies)):
        return binder.bind(test)
    with binder.foremost(Examined(), description.but(plural=False)):
        condition = binder.bind(test.condition)
    if isinstance(condition, Compare) and condition.left == substitute(condition.right, Examined(), CANDIDATE):
        raise Unbound
    return Satisfies(Quantified(CANDIDATE, condition))


def _with_another(test: Shares, description: Filter) -> Shares:
    """In "a permanent with the same name as another permanent", that is other than the first."""
    rival = test.what
    if not (isinstance(rival, Some) and Other() in rival.filter.tests and rival.filter.noun == description.noun):
        return test
    return test.but(what=rival.but(filter=rival.filter.without(Other)), another=True)


def _as_origins(tree: Any) -> Any:
    """A spell "from your graveyard" is on the stack: it was cast from there."""
    if isinstance(tree, InZone):
        return tree if tree.zone is Zone.STACK else WasCast(origin=tree.zone)
    return tree if isinstance(tree, Ref | Condition) else map_children(tree, _as_origins)


def _other(binder: Binder, description: Filter) -> Test:
    """Other than the last thing of its sort that the text is about, or else than the source, or you."""
    latest = next((it for it in reversed(binder.effects) if not isinstance(it, Sequence)), None)
    if (
        isinstance(latest, Choose)
        and all(isinstance(pick, Some) for pick in getattr(latest.what, "parts", (latest.what,)))
        and not is_player(latest.what)
        and description.plural
    ):
        return Lacks(Among(Done("chosen")))
    rivals = [it for it in binder.mentioned if _is_rival(binder, description, it)]
    if not rivals:
        return Lacks(Among(_host_of_target(binder) or (YOU if description.noun == "player" else THIS)))
    last = rivals[-1]
    if isinstance(binder.selections.get(last.ref), Target):
        targets = dict.fromkeys(it.ref for it in rivals if isinstance(binder.selections.get(it.ref), Target))
        return Lacks(Among(Both(tuple(targets)) if len(targets) > 1 else last.ref))
    # After "whenever another creature dies", the source is a creature too.
    spoken_of = any(it.ref == last.ref for it in binder.meant)
    if isinstance(last.ref, Role) and Lacks(Among(THIS)) in last.filter.tests and not spoken_of:
        raise Unbound
    return Lacks(Among(last.ref))


def _host_of_target(binder: Binder) -> Ref | None:
    """As in "attach target Aura attached to a creature to another creature"."""
    targets = (it for it in binder.selections.values() if isinstance(it, Target))
    return next((Host(handle(it)) for it in targets if any(isinstance(t, AttachedTo) for t in it.filter.tests)), None)


def _is_rival(binder: Binder, description: Filter, it: Antecedent) -> bool:
    selection = binder.selections.get(it.ref)
    is_target, is_pick = isinstance(selection, Target), isinstance(selection, Target | Some)
    if (
        isinstance(it.ref, OutOfReach)
        or it.in_passing
        and not (is_target or isinstance(it.ref, Host))
        or it.filter.plural
        and not is_pick
    ):
        return False
    if description.noun == "player":
        return it.filter.noun == "player" and not isinstance(it.ref, DefendingPlayer)
    if it.ref == THIS:
        return not binder.is_spell
    if description.noun == "anything":
        return is_target or it.filter.noun in ("permanent", "anything")
    now = {"permanent": it.zone in (Zone.BATTLEFIELD, None) and not it.is_card, "card": it.is_card}
    alike = it.filter.noun == description.noun
    yours, theirs = (_controllers(words) for words in (description, it.filter))
    return (
        it.filter.noun != "player"
        and (now.get(description.noun, alike) or is_target and alike)
        and could_be_same(description, it.filter)
        and not (yours and theirs and yours != theirs)
    )


def _controllers(description: Filter) -> set[bool]:
    """True if it is said to be yours, and False if it is said to be somebody else's."""
    yours = {test.who == YOU for test in description.tests if isinstance(test, ControlledBy)}
    return {False} if Lacks(ControlledBy(YOU)) in description.tests else yours


WAYS.update({Filter: _filter, Other: lambda binder, _: _other(binder, ANYTHING)})
WAYS.update(dict.fromkeys((*_PLAIN, InZone, You, Actor), lambda binder, node: node))
