"""A Ruling as text: the verdict, the reading, then the steps with their rules in the margin."""

from collections.abc import Iterable, Iterator

from bot.cli.card_text import card_block
from bot.cli.terminal import marked, styled, table, width, wrapped
from bot.library.library import Library
from engine.ruling.ruling import Quote, Ruling, Step

RULES_MARGIN = 24


def ruling_blocks(ruling: Ruling, library: Library, *, all_steps: bool = False) -> Iterator[str]:
    yield styled(wrapped(ruling.verdict), "bold")
    yield "\n".join(
        wrapped(f"{b.chooser}: {b.choice}" + (f" → {b.answer}" if b.answer else ""), "  - ") for b in ruling.branches
    )
    yield _listed(
        "I could not read",
        ((f"{u.card}: " if u.card else "") + marked(u.line, u.start, u.end) for u in ruling.unread),
    )
    for ambiguity in ruling.ambiguities:
        yield _listed(f"“{ambiguity.typed}” could be", ambiguity.candidates)
    yield _listed("Try", filter(None, [ruling.suggestion]))
    assumed = (wrapped(assumption, "Assumed: ") for assumption in ruling.assumptions)
    yield "\n".join(filter(None, [_listed("I read this as", ruling.reading.splitlines()), *assumed]))
    yield _steps(ruling.trace, []) if all_steps else _steps(ruling.steps, ruling.rulings)
    if ruling.layers:
        rows = [(row.layer, row.effect, row.why, row.result) for row in ruling.layers]
        yield table([("Layer", "Effect", "Why here", "Result"), *rows])
    if not ruling.is_given:
        yield from _reference(ruling, library)
    else:
        yield "\n".join(_quote(quote, "") for quote in ruling.rulings if quote.step is None or all_steps)
    yield from (styled(wrapped(note), "dim") for note in ruling.notes)


def _listed(heading: str, lines: Iterable[str]) -> str:
    body = [wrapped(line, "  ", "    ") for line in lines]
    return "\n".join([styled(wrapped(heading), "bold"), *body]) if body else ""


def _steps(steps: list[Step], quotes: list[Quote]) -> str:
    lines = []
    for index, step in enumerate(steps):
        label = f"{index + 1}. ".rjust(len(str(len(steps))) + 2)
        first, *rest = wrapped(step.text or " ", label, margin=RULES_MARGIN).split("\n")
        rules = styled(", ".join(step.rules), "dim") if step.rules else ""
        lines += [f"{first.ljust(width() - RULES_MARGIN)}  {rules}".rstrip(), *rest]
        lines += [_quote(quote, " " * len(label)) for quote in quotes if quote.step == index]
    return "\n".join(lines)


def _quote(quote: Quote, indent: str) -> str:
    source = f"our summary of the ruling on {quote.card}" if quote.summary else quote.card
    return wrapped(f"{quote.comment} ({source}, {quote.published_at})", f"{indent}> ", f"{indent}> ")


def _reference(ruling: Ruling, library: Library) -> Iterator[str]:
    if ruling.cards or ruling.rulings or ruling.rules:
        yield styled("For reference (this is not a ruling)", "bold")
    yield from (card_block(card) for card in map(library.card, ruling.cards) if card)
    yield from (_quote(quote, "") for quote in ruling.rulings)
    for number in ruling.rules:
        rule = library.rules.rule(number)
        yield wrapped(rule.text.partition("\n")[0], f"{number}  ") if rule else f"Rule {number}"
