"""Which permanent came first (613.7): "in that order", "Humility entered before it", "has the later timestamp"."""

from itertools import pairwise

from engine.model.references import DOER, Both, Pronoun, Some
from engine.model.terms import Ref
from engine.model.zones import Zone
from engine.scenario.descriptions import Wearing
from engine.scenario.facts import EnteredBefore
from engine.scenario.language import phrase
from engine.scenario.statements import Has
from engine.scenario.wording.actions import again
from engine.scenario.wording.origins import ENTERED
from engine.scenario.wording.particulars import described, is_attachment
from engine.scenario.wording.states import Told


def _in_order(what: Ref, who: Ref | None = None) -> Told | None:
    if not (isinstance(what, Both) and all(isinstance(it, Some | Pronoun) for it in what.parts)):
        return None
    each = [Pronoun(part.filter) for part in what.parts]  # type: ignore[attr-defined]
    if any(isinstance(test, Wearing) for test in each[-2].filter.tests) and is_attachment(each[-1]):
        return None
    return Has(who, what, Zone.BATTLEFIELD), *(EnteredBefore(*pair) for pair in pairwise(each))


def _worn_in_order(host: Ref, worn: Ref) -> Told | None:
    """613.7e"""
    dressed = described(host, (Wearing(worn),)) if isinstance(worn, Both) and is_attachment(worn) else None
    pairs = pairwise(map(again, getattr(worn, "parts", ())))
    return (Has(DOER, dressed, Zone.BATTLEFIELD), *(EnteredBefore(*pair) for pair in pairs)) if dressed else None


def _order(what: Ref, word: str, other: Ref | None) -> Told:
    is_earlier = word in ("before", "first", "earlier", "older")
    return (EnteredBefore(what, other) if is_earlier else EnteredBefore(other, what),)


phrase(
    "in_order",
    "[listed] in ((that|this) [timestamp|time stamp] order|timestamp order|the order listed|order of entry)",
    True,
)
phrase("in_order", "[(which|that)] {entered} {in_order}", True)
phrase(
    "move", "(control|have) {objects} ([,] {in_order}|‹ {in_order} ›)", lambda what, *_: _in_order(what, DOER), cost=-2
)
phrase("move", "(control|have) (,|‹) {in_order} (,|›|:) {objects}", lambda _, what: _in_order(what, DOER))
phrase("told", "{objects} {entered} {in_order}", lambda what, *_: _in_order(what), cost=-2)
phrase("entered", f"({ENTERED}|(was|were) (out|in play|there|on the battlefield))", True)
phrase("told", "{objects} {entered} <before|after> {objects} [did]", lambda a, _, word, b: _order(a, word, b), cost=-3)
phrase(
    "told",
    "{objects} {entered} <first|last|later|earlier|most recently>",
    lambda it, _, word: _order(it, word, None),
    cost=-3,
)
phrase(
    "told",
    "{objects} (have|be) [the|a] <earlier|older|later|newer|more recent|latest> [timestamp|one] [than {objects}]",
    _order,
)
phrase(
    "move",
    "(have|control) {object} [,] (which|that) {entered} <first|last|later|earlier|most recently>",
    lambda it, _, word: (Has(DOER, it, Zone.BATTLEFIELD), *_order(again(it), word, None)),
    cost=-3,
)
phrase(
    "move",
    "(have|control) {object} [,] (which|that) {entered} <before|after> {objects} [did]",
    lambda it, _, word, other: (Has(DOER, it, Zone.BATTLEFIELD), *_order(again(it), word, other)),
    cost=-3,
)
phrase(
    "told",
    "{objects} have been (out|in play|on the battlefield|around) (longer than {objects}|[the] longest)",
    lambda it, other: _order(it, "before", other),
)
phrase(
    "told",
    "{player} (played|cast) {object} first and {object} (second|after|afterwards|later)",
    lambda who, *both: _in_order(Both(both), who),
    cost=-2,
)
phrase(
    "move",
    "(control|have) {object} [,] (then|and then|followed by) {object}",
    lambda *both: _in_order(Both(both), DOER),
    cost=1,
)
phrase(
    "circumstance",
    "with {object} having the <earlier|older|later|newer> timestamp",
    lambda it, word: _order(it, word, None),
)
phrase(
    "circumstance",
    "with {object} (having entered|entering) [the battlefield] <first|last|later|earlier|most recently>",
    lambda it, word: _order(it, word, None),
)
phrase(
    "told",
    "{objects} (was|were|be) [the] <first|last> [one] to (enter [the battlefield]|come in)",
    lambda it, word: _order(it, word, None),
)
phrase(
    "move",
    "(have|control) {object} with (a|the) <earlier|older|later|newer|more recent> timestamp [than {objects}]",
    lambda it, word, other: (Has(DOER, it, Zone.BATTLEFIELD), *_order(again(it), word, other)),
)
phrase("worn_by", "((enchanted|equipped) (with|by)|wearing|with)", True)
phrase(
    "move",
    "(have|control) {object} {worn_by} {objects} [attached [to it]|on it] ([,] {in_order}|‹ {in_order} ›)",
    lambda host, _, worn, *__: _worn_in_order(host, worn),
    cost=-6,
)
phrase(
    "move",
    "(have|control) {object} (enchanted|equipped) [first] (with|by) {object} [,] [and] then [with|by] {object}",
    lambda host, *worn: _worn_in_order(host, Both(worn)),
    cost=-6,
)
phrase(
    "move",
    "(have|control) {objects} [,] (which|that) [both|all] {entered} (at the same time|simultaneously|together)",
    lambda what, _: (Has(DOER, what, Zone.BATTLEFIELD),) if isinstance(what, Both) else None,
    cost=-4,
)
