"""A Ruling in Discord's markdown, as blocks that a page keeps whole."""

import re
from collections.abc import Sequence

from bot.discord.markdown import DIVIDER, clip, escape, inline, quote, small
from bot.discord.server_file import Review
from engine.ruling.ruling import Branch, LayerRow, Quote, Ruling, Step, Unread

# Room on either side of words that were not understood.
_CONTEXT = 60
_SHORT_ANSWER = re.compile(r"(.{1,40}?)[.:](?:\s+|$)(.*)", re.DOTALL)


def in_full(ruling: Ruling, review: Review | None) -> list[str]:
    """The verdict, how the question was read, and the steps that bear on it."""
    loose = [q for q in ruling.rulings if q.step is None or q.step >= len(ruling.steps)]
    return [
        _verdict(ruling),
        reviewed(review) if review else "",
        "\n".join(map(_branch, ruling.branches)),
        "\n".join(map(_unread, ruling.unread)),
        f"**Try**\n{quote(escape(ruling.suggestion))}" if ruling.suggestion else "",
        DIVIDER,
        _reading(ruling),
        DIVIDER,
        small("The steps of one branch. Each button shows its own.") if ruling.branches else "",
        *steps(ruling.steps, ruling.rulings),
        *map(quotation, loose[:1] if ruling.steps else ()),
        small(escape("\n".join(ruling.notes))),
    ]


def in_brief(ruling: Ruling, review: Review | None) -> list[str]:
    """The lack of a ruling in two lines, so that it does not crowd a channel."""
    if ruling.ambiguities:
        hint = "Choose the card below, and I'll try again."
    elif ruling.unread:
        hint = _marked(ruling.unread[0])
    elif ruling.suggestion:
        hint = f"Try: {inline(ruling.suggestion)}"
    else:
        hint = "Reference has the cards, rulings and rules to read."
    return [f"**No ruling.** {inline(_reason(ruling), 240)}\n{small(hint)}", reviewed(review) if review else ""]


def one_branch(branch: Branch) -> list[str]:
    return [small(_choice(branch)), _headed(branch.verdict), DIVIDER, *steps(branch.steps)]


def option(branch: Branch) -> str:
    """What is chosen, as plain text that can stand alone."""
    return _capitalised(branch.choice.removeprefix("to "))


def steps(shown: Sequence[Step], quotes: Sequence[Quote] = ()) -> list[str]:
    """Numbered by hand: Discord restarts a list's numbers after each quotation and page."""
    return [
        "\n".join(
            [
                " ".join([f"**{index + 1}.**", escape(step.text), *(f"`{rule}`" for rule in step.rules)]),
                *(quotation(q) for q in quotes if q.step == index),
            ]
        )
        for index, step in enumerate(shown)
    ]


def layers(rows: Sequence[LayerRow]) -> list[str]:
    listed = [
        f"**Layer {escape(row.layer)}** {escape(row.effect)} → {escape(row.result)}\n{small(escape(row.why))}".strip()
        for row in rows
    ]
    return ["### Continuous effects, in order", *listed] if rows else []


def quotation(ruling: Quote) -> str:
    kind = "Summary of a ruling" if ruling.summary else "Official ruling"
    source = ", ".join(filter(None, (ruling.card, ruling.published_at)))
    return quote(f"{escape(ruling.comment)}\n{small(f'{kind}: {escape(source)}')}")


def reviewed(review: Review) -> str:
    mark = "✅ **Confirmed**" if review.confirmed else "⚠️ **Corrected**"
    judge = f"<@{review.judge}>" if review.judge else "a judge"
    return f"{mark} by {judge} on <t:{review.at}:D>\n{quote(escape(review.note))}".strip()


def _reason(ruling: Ruling) -> str:
    return re.sub(r"^No ruling[.:]\s*", "", ruling.verdict)


def _verdict(ruling: Ruling) -> str:
    if not ruling.is_given:
        return f"### No ruling\n{escape(_reason(ruling))}"
    if ruling.verdict.startswith("It depends on"):
        return f"### It depends\n{escape(ruling.verdict.replace('It depends on', 'On', 1))}"
    return _headed(ruling.verdict)


def _headed(verdict: str) -> str:
    """The short answer as a heading over its reason."""
    if short := _SHORT_ANSWER.fullmatch(verdict):
        return f"### {inline(short[1])}\n{escape(_capitalised(short[2]))}".strip()
    return f"**{escape(' '.join(verdict.split()))}**"


def _capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def _reading(ruling: Ruling) -> str:
    reading = f"**I read this as**\n{quote(escape(ruling.reading))}" if ruling.reading else ""
    assumed = small(escape("\n".join(f"Assumed: {assumption}" for assumption in ruling.assumptions)))
    return f"{reading}\n{assumed}".strip()


def _branch(branch: Branch) -> str:
    answer = f" → **{inline(branch.answer)}**" if branch.answer else ""
    return f"- {inline(option(branch), 400)}{answer}"


def _choice(branch: Branch) -> str:
    return f"Chosen by {inline(branch.chooser)}: {inline(branch.choice, 400)}"


def _unread(unread: Unread) -> str:
    return quote(_marked(unread))


def _marked(unread: Unread) -> str:
    """The line with the unread words underlined, and enough around them to find the place."""
    before, after = unread.line[: unread.start], unread.line[unread.end :]
    before = "…" + before[-_CONTEXT:] if len(before) > _CONTEXT else before
    words = f"__**{inline(unread.words)}**__" if unread.words.strip() else ""
    return "".join(
        [
            f"{inline(unread.card)}: " if unread.card else "",
            inline(before) + " " * before[-1:].isspace(),
            words,
            " " * after[:1].isspace() + escape(clip(after, _CONTEXT)),
        ]
    )
