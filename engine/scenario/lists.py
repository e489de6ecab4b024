"""Long lists of cards. A clause could begin after any comma, so matching takes time cubic in the length."""

from itertools import groupby

from engine.grammar.matcher import Seed
from engine.grammar.tokens import Token
from engine.model.references import Both, Pronoun

_KEPT_AT_EACH_END = 2


def with_lists_folded(tokens: list[Token], seeds: list[Seed]) -> tuple[list[Token], list[Seed]]:
    """The middle of each run of "name, name, name," becomes one object, for there a list can only go on."""
    cards = {
        seed.start: seed.value for seed in seeds if seed.category == "card" and tokens[seed.start].word == "<card>"
    }
    listed = [at for at in sorted(cards) if at + 1 < len(tokens) and tokens[at + 1].word == ","]
    runs = [[at for _, at in run] for _, run in groupby(enumerate(listed), lambda pair: pair[1] - 2 * pair[0])]
    for run in reversed(runs):
        if len(middle := run[_KEPT_AT_EACH_END:-_KEPT_AT_EACH_END]) > 1:
            first, last = middle[0], middle[-1]
            tokens = [*tokens[: first + 1], *tokens[last + 1 :]]
            later = [
                it._replace(start=it.start - last + first, end=it.end - last + first) for it in seeds if it.start > last
            ]
            whole = Seed("object", first, first + 1, Both(tuple(Pronoun(cards[at]) for at in middle)))
            seeds = [*(seed for seed in seeds if seed.end <= first), whole, *later]
    return tokens, seeds
