"""The keyword actions by which players decide things: votes and villainous choices."""

from engine.grammar.matcher import phrase
from engine.model.amounts import times
from engine.model.conditions import Compare
from engine.model.effects.flow import As
from engine.model.effects.keyword_actions import Dilemma, MostVoted, Vote, Votes
from engine.model.filters import Among
from engine.model.references import YOU, All, Some
from engine.model.terms import Condition
from engine.oracle.keyword_actions.registry import declare_action

_VOTING = "starting with you , each player vote for"


def _leads(word: str, or_tied: str | None) -> Condition:
    return Compare(times(2, Votes(word)), ">=" if or_tied else ">", Votes(None))


declare_action("vote", "701.38a")
declare_action("face a villainous choice", "701.55a")

phrase("sentence", f"{_VOTING} {{counter_name}} or {{counter_name}}", lambda *words: Vote(words))
phrase(
    "sentence",
    f"{_VOTING} {{object}}",
    lambda what: Vote(among=All(what.filter)) if isinstance(what, Some) else None,
    cost=1,
)
phrase("fact", "{counter_name} get more votes [<or the vote is tied>]", _leads)
phrase("each", "{counter_name} vote", Votes)
phrase("qualifier", "with the most votes or tied for most votes", (Among(MostVoted()),))
phrase(
    "clause",
    "{player} face a villainous choice — {clauses} , or {clauses}",
    lambda who, *options: As(who, Dilemma(tuple(As(YOU, it) for it in options)), one_by_one=True),
)
