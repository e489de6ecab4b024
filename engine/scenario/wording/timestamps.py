"""Which permanent came first (613.7): "in that order", "Humility entered before it", "has the later timestamp"."""

from itertools import pairwise

from engine.model.references import DOER, Both, Pronoun, Some, is_player
from engine.model.terms import Ref, Test
from engine.model.zones import Zone
from engine.scenario.descriptions import Entered, Wearing
from engine.scenario.facts import AsListed, EnteredBefore
from engine.scenario.language import phrase
from engine.scenario.statements import Has, Is
from engine.scenario.wording.actions import again
from engine.scenario.wording.origins import ENTERED
from engine.scenario.wording.particulars import described, is_attachment
from engine.scenario.wording.states import Told

Rank = tuple[bool, Ref | None]
"""Whether it is the earlier, and than what. With None that is all the rest."""

_EARLIER = ("before", "prior to", "first", "earlier", "earliest", "older", "oldest", "longer", "longest")
_STAMP = "(timestamp|time stamp|timestamps)"
_AGE = "<earlier|earliest|older|oldest|later|latest|newer|newest|more recent|most recent>"
_OUT = "(out|in play|there|on the battlefield|around)"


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


def _as_listed(board: Told) -> Told | None:
    """One list has a phrase of its own."""
    is_a_board = len(board) > 1 and all(isinstance(it, Has | Is) for it in board)
    return (*board, AsListed()) if is_a_board else None


def _rank(word: str, other: Ref | None = None) -> Rank | None:
    return None if other and is_player(other) else (word in _EARLIER, other)


def _ranked(what: Ref, rank: Rank) -> Told:
    is_earlier, other = rank
    return (EnteredBefore(what, other) if is_earlier else EnteredBefore(other, what),)


def _of_rank(rank: Rank) -> tuple[Test, ...]:
    return (Entered(*rank),)


phrase(
    "entered", f"[both|all] ({ENTERED}|(was|were) ({_OUT}|put onto the battlefield|attached)|resolved|arrived)", True
)
phrase("entered", "(have|had|having) {entered}", True)
phrase("entered", "entering [the battlefield]", True)
phrase(
    "that_order",
    f"[listed] in ((that|this|the (above|following)) [{_STAMP}] order|{_STAMP} order|the order (listed|given|shown)"
    "|[the] order of (entry|entering [the battlefield])|order from (oldest to newest|earliest to latest))",
    True,
)
phrase("in_order", "{that_order}", True)
phrase(
    "in_order",
    "[[(both|all) of] which|that] {entered} [on (previous|earlier|different) turns [,]] {that_order}",
    True,
)
phrase("in_order", "[[which|that] (i|they|he|she) [have|had]] (cast|played) {that_order}", True)
phrase("in_order", f"(with|(which|that) have|having) [their] {_STAMP} {{that_order}}", True)
phrase("in_order", f"(whose {_STAMP} be|timestamped) {{that_order}}", True)
phrase("belonging", "{objects} ([,] {in_order}|‹ {in_order} ›)", lambda what, *_: _in_order(what, DOER), cost=-2)
phrase("move", "(control|have) (,|‹) {in_order} (,|›|:) {objects}", lambda _, what: _in_order(what, DOER))
phrase("told", "{objects} {entered} [,] {that_order}", lambda what, *_: _in_order(what), cost=-2)
phrase("told", "{objects} be {location} [,] {in_order}", lambda it, at, _: _in_order(it, at[1]), cost=-2)
phrase("told", f"the {_STAMP} (order be|be [,] in order) [,|:] {{objects}}", _in_order)
phrase("story", "{story} ([,] {in_order}|‹ {in_order} ›)", lambda board, *_: _as_listed(board))
phrase(
    "told",
    "(they|these|[all] (the|these|those) (permanents|cards|enchantments)|all of (them|these)|everything)"
    " {entered} {that_order}",
    (AsListed(),),
)
phrase("told", f"(their|the) {_STAMP} be {{that_order}}", (AsListed(),))

phrase("rank", "<before|after|prior to> {objects} [did|was]", _rank)
phrase("rank", "<first|last|later|earlier|most recently|more recently|afterwards>", _rank)
phrase("rank", "<earlier|later|more recently> than {objects} [did|was]", _rank)
phrase("age", f"(a|the) {_AGE} {_STAMP} [than {{objects}}]", _rank)
phrase("ranking", "{entered} {rank}", lambda _, rank: rank)
phrase("ranking", "(have|having) {age}")
phrase("ranking", f"be [the] {_AGE} [one] [than {{objects}}]", _rank)
phrase(
    "ranking",
    f"have been {_OUT} (<longer> than {{objects}}|[the] <longest|longer>)",
    lambda a, it, b: _rank(a or b, it),
)
phrase("ranking", "be [the] <first|last> [one] to (enter [the battlefield]|come in)", _rank)
phrase("told", "{objects} {ranking}", _ranked, cost=-3)
phrase("told", f"{{owner}} {_STAMP} be [the] {_AGE}", lambda it, word: _ranked(it, (word in _EARLIER, None)))
phrase("circumstance", "with {object} {ranking}", _ranked)
phrase("particulars", "(that|which) {ranking}", _of_rank, cost=-1)
phrase("mark", "{age}", _of_rank)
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
phrase("put_on_in_order", "[[which|that] [was|were|became] (attached|equipped|put on it)] {in_order}", True)
phrase("worn_by", "[(that|which) be] ((enchanted|equipped) (with|by)|wearing|with)", True)
phrase(
    "move",
    "(have|control) {object} {worn_by} {objects} [attached [to it]|on it]"
    " ([,] {put_on_in_order}|‹ {put_on_in_order} ›)",
    lambda host, _, worn, *__: _worn_in_order(host, worn),
    cost=-6,
)
phrase(
    "move",
    "(have|control) {object} [(that|which) be] (enchanted|equipped) [first] (with|by) {object} [,] [and] then"
    " [with|by] {object}",
    lambda host, *worn: _worn_in_order(host, Both(worn)),
    cost=-6,
)
phrase(
    "move",
    "(have|control) {objects} [,] (which|that) {entered} (at the same time|simultaneously|together)",
    lambda what, _: (Has(DOER, what, Zone.BATTLEFIELD),) if isinstance(what, Both) else None,
    cost=-4,
)
