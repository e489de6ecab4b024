"""A case as a message: its text, and the controls that suit it."""

from collections.abc import Sequence

import discord
from discord import ui

from bot.discord import layout, ruling_text
from bot.discord.layout import Item, button
from bot.discord.markdown import paginate, small
from bot.discord.server_file import Case, Review
from engine.ruling.ruling import Ruling

MOST_BRANCH_BUTTONS = 9
MOST_MENUS = 3

_COLOURS = {"ruled": discord.Colour(0x3BA55D), "depends": discord.Colour(0xF0B232)}
_CORRECTED = discord.Colour(0xED4245)
_UNSAVED = "I couldn't save this ruling, so it has no buttons."


def ruling_message(case: Case, review: Review | None, *, saved: bool = True) -> ui.LayoutView:
    """The first page of a ruling. The verdict stays in view: later pages open for the one who asks for them."""
    ruling = case.ruling
    brief = not ruling.is_given and is_open_to_judges(case)
    first, *more = paginate((ruling_text.in_brief if brief else ruling_text.in_full)(ruling, review))
    colour = _CORRECTED if review and not review.confirmed else _COLOURS.get(ruling.status, layout.NEUTRAL)
    if not saved:
        return layout.message(layout.sections([*first, small(_UNSAVED + " It is cut short." * bool(more))]), (), colour)
    rest = layout.rows([button("Read the rest", "rest", case.id, primary=True)]) if more else []
    controls = _for_a_ruling(case) if ruling.is_given else _for_no_ruling(case)
    return layout.message([*layout.sections(first), *rest, *_choices(case.id, ruling)], controls, colour)


def is_open_to_judges(case: Case) -> bool:
    return case.server is not None and not case.private


def _choices(case_id: int, ruling: Ruling) -> list[Item]:
    menus: list[Item] = [
        ui.ActionRow(layout.menu(f"“{name.typed}”: did you mean…", name.candidates, "meant", case_id, index))
        for index, name in enumerate(ruling.ambiguities[:MOST_MENUS])
        if name.candidates
    ]
    branches = [
        button(ruling_text.option(branch), "branch", case_id, index, primary=True)
        for index, branch in enumerate(ruling.branches[:MOST_BRANCH_BUTTONS])
    ]
    return menus + layout.rows(branches)


def _for_a_ruling(case: Case) -> list[Item]:
    ruling = case.ruling
    offers = [
        ("All steps", "steps", ruling.trace or ruling.steps or ruling.layers),
        ("Rules text", "rules", ruling.rules or ruling.steps),
        ("Cards", "cards", ruling.cards),
        ("Board", "board", ruling.before or ruling.after),
        ("What if", "what-if", True),
        ("Edit and rerun", "edit", True),
        ("Flag", "flag", is_open_to_judges(case)),
        ("Review", "review", is_open_to_judges(case)),
    ]
    return _offered(case, offers)


def _for_no_ruling(case: Case) -> list[Item]:
    offers = [
        ("Reference", "reference", True),
        ("Call a judge", "call", is_open_to_judges(case)),
        ("Edit and rerun", "edit", True),
        ("Review", "review", is_open_to_judges(case)),
    ]
    return _offered(case, offers)


def _offered(case: Case, offers: Sequence[tuple[str, str, object]]) -> list[Item]:
    return layout.rows([button(label, name, case.id) for label, name, offered in offers if offered])
