"""As much as can be told of an unread line, so that it stops a ruling only when it could matter.

An ability that is never activated or triggered stops nothing, nor does a spell that never resolves, nor a permanent's
ability while the card is somewhere else. Each guess errs towards stopping.
"""

import re
from typing import Any

from engine.grammar.binding import Unbound, bind
from engine.grammar.printed import PRINTED
from engine.grammar.tokens import Token
from engine.model.abilities import Activated, Spell, Static, Triggered, Unread
from engine.model.events import LEAVES
from engine.model.references import THIS
from engine.model.replacements import Instead, Replacement
from engine.model.terms import Ability, Condition
from engine.model.zones import EVERYWHERE, Zone
from engine.oracle.chapters import chapters
from engine.oracle.placement import placed

_ITSELF = r"(~|this (card|spell))"
_ELSEWHERE = re.compile(
    r"this (card|spell)|(cast|play|cycle|discard|reveal|mill|draw|counter|copy|foretell|kick)s? (or \w+ )?~"
    r"|~ (\w+ ){0,4}(graveyard|exile|exiled|hand|library|command zone|suspended|stack|cast|countered|copied)\b"
    r"|~ (costs?|is not|'s (power|toughness|mana value))"
    r"|~ (is|are) (a|an|all|every|also|colorless|white|blue|black|red|green)\b"
)
"""Words by which an ability may function away from the battlefield (113.6)."""

_BEFORE_THE_GAME = re.compile(
    r"(if (this card|~) is in your opening hand|you may reveal this card from your opening hand|a deck can have|"
    r"companion|~ can be your commander|draft (this card|~) face up|reveal (this card|~) as you draft it|as you draft|"
    r"remove (this card|~) from your deck before playing|before you shuffle your deck to start the game)\b"
)
"""Words that open an ability whose work is done before the first turn (103.6, 113.6n, 905.2), where no ruling goes."""

_OF_THE_SPELL = re.compile(rf"{_ITSELF}(?! deals? )|^as a|^cast|^spend|^x can|^you can not cast|^[^.]*—(?! •)")
"""Words by which a line of an instant or sorcery may be something other than its instructions."""

_ON_LEAVING = re.compile(r"(?<=\.) if (~|this \w+) leaves the battlefield , [^.]*\.$")
"""A last sentence that can't matter while the permanent stays."""


def head(tokens: list[Token], unread: Unread, is_spell: bool) -> tuple[Ability, ...]:
    """The unread line as abilities of the right kind, whose effects are `unread`."""
    words = [token.word for token in tokens]
    text = " ".join(words)
    own = re.sub(r'"[^"]*"', "", text)
    zones = EVERYWHERE if is_spell or _ELSEWHERE.search(own) else (Zone.BATTLEFIELD,)
    if _BEFORE_THE_GAME.match(text):
        return (unread.but(zones=()),)
    if (sequel := _ON_LEAVING.search(text)) and (static := _before_its_sequel(tokens, text[: sequel.start()])):
        return (*static, Static(Replacement(LEAVES.about(THIS), Instead(unread))))
    if numbers := _before("—", "chapters", tokens):
        return chapters(numbers, unread)
    if re.match(r'([^".•—:]+— )?[^".•—:]+:', text):
        return (_activated(tokens, unread, own, zones),)
    if not is_spell and (patterns := _before(",", "trigger", tokens)):
        return (_triggered(patterns, _intervening(tokens), unread, zones),)
    is_prose = "." in words and not re.match(r"[^.,]*(—(?! •)|^[\w ]+ \{[^.,]*\.)", text)
    if is_spell and is_prose and not _OF_THE_SPELL.search(text):
        # What is chosen as a spell is cast decides whether it can be cast, and whether it resolves.
        return (unread.but(zones=(Zone.STACK,)) if re.search("target|•", own) else Spell(unread),)
    return (unread.but(zones=zones) if is_prose else unread,)


def _before(mark: str, category: str, tokens: list[Token]) -> Any:
    """The one meaning of the longest phrase that opens the line and is followed by `mark`."""
    words = [token.word for token in tokens]
    found, _ = PRINTED.prefixes(category, tokens)
    ends = [end for _, end in found if words[end : end + 1] == [mark] and not _goes_on(mark, words[end + 1 :])]
    costs = {value: cost for (value, end), cost in found.items() if ends and end == max(ends)}
    cheapest = [value for value, cost in costs.items() if cost == min(costs.values())]
    return cheapest[0] if len(cheapest) == 1 else None


def _before_its_sequel(tokens: list[Token], text: str) -> tuple[Ability, ...]:
    """The static abilities that a line opens with, if those words can be read by themselves."""
    meanings = PRINTED.parse("ability", tokens[: len(text.split())]).meanings
    try:
        return tuple(map(bind, meanings[0])) if len(meanings) == 1 and isinstance(meanings[0][0], Static) else ()
    except Unbound:
        return ()


def _goes_on(mark: str, rest: list[str]) -> bool:
    """Whether a comma may be one of a list that is still part of the trigger condition."""
    clauses = " ".join(rest).split(" . ")[0].split(" , ")
    return mark == "," and any(clause.startswith(("or ", "and / or ", "and when")) for clause in clauses[:6])


def _activated(tokens: list[Token], unread: Unread, text: str, zones: tuple[Zone, ...]) -> Ability:
    """The cost is trusted only if nothing after it speaks of activating, which might change it (602.1b)."""
    cost = None if re.search("activat|spend|x (is|can)", text) else _before(":", "cost", tokens)
    try:
        return bind(Activated(cost or unread, unread, zones=zones))
    except Unbound:
        return Activated(unread, unread, zones=zones)


def _intervening(tokens: list[Token]) -> Condition | None:
    """603.4: the "if" after the first comma, unless a later sentence might offer another course."""
    words = [token.word for token in tokens]
    at = words.index(",")
    if words[at + 1 : at + 2] != ["if"] or "otherwise" in words or "instead" in words:
        return None
    condition: Condition | None = _before(",", "condition", tokens[at + 2 :])
    return condition


def _triggered(patterns: Any, condition: Condition | None, unread: Unread, zones: tuple[Zone, ...]) -> Ability:
    ability = placed(Triggered(patterns, condition, unread))
    try:
        return bind(ability if all(pattern.subject == THIS for pattern in patterns) else ability.but(zones=zones))
    except Unbound:
        return _triggered(patterns, None, unread, zones) if condition else unread.but(zones=zones)
