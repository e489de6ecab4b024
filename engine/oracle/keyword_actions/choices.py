"""The keyword actions by which players decide things: votes and villainous choices."""

from engine.grammar.matcher import phrase
from engine.model.amounts import times
from engine.model.conditions import Compare
from engine.model.effects.flow import ForEach
from engine.model.effects.keyword_actions import Dilemma, MostVoted, Vote, Votes
from engine.model.filters import PLAYER, Among
from engine.model.references import All, Pronoun, Some
from engine.model.terms import Condition, Effect, Ref
from engine.oracle.keyword_actions.registry import declare_action

_VOTING = "starting with you , each player vote for"


def _leads(word: str, or_tied: str | None) -> Condition:
    return Compare(times(2, Votes(word)), ">=" if or_tied else ">", Votes(None))


def _villainous(who: Ref, *options: Effect) -> Effect:
    """701.55d: several players face it one at a time."""
    return ForEach(who, Dilemma(Pronoun(PLAYER), options)) if isinstance(who, All) else Dilemma(who, options)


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
    _villainous,
)
phrase(
    "sentence",
    "each player secretly vote for {counter_name} or {counter_name} , then those votes be revealed",
    lambda *words: Vote(words),
)
