"""Replacement effects and prohibitions that turn on why something happens."""

import pytest

from engine.game.stops import Illegal
from engine.model.steps import Step
from engine.model.zones import Zone

LIBRARY = (
    "If an effect causes you to discard a card, discard it, but you may put it on top of your library instead of "
    "into your graveyard."
)


@pytest.mark.parametrize(
    ("text", "zone"),
    [("Discard a card.", Zone.LIBRARY), ("As an additional cost to cast this spell, discard a card.", Zone.GRAVEYARD)],
)
def test_a_cost_is_not_an_effect(table, text, zone):
    table.put("Shelf", "Artifact", LIBRARY)
    card = table.put("Bear", zone=Zone.HAND)
    table.play(text)
    assert card.latest.zone is zone


def test_a_payment_may_be_forbidden_only_as_a_cost_to_cast(table):
    table.put("Angel", text="Players can't pay life or sacrifice creatures to cast spells or activate abilities.")
    table.play("You may pay 2 life.")
    assert table.me.life == 18
    with pytest.raises(Illegal):
        table.cast("As an additional cost to cast this spell, pay 2 life.")


def test_unspent_mana_changes_color_and_stays(table):
    table.put("Stone", "Artifact", "If you would lose unspent mana, that mana becomes colorless instead.")
    table.play("Add {R}{G}.", cost="{0}")
    table.go_to(Step.END)
    assert table.me.pool == ["C", "C"]


def test_only_the_first_tokens_of_a_turn_are_replaced(table):
    text = (
        "The first time you would create one or more tokens each turn, you may instead create that many tokens that "
        "are copies of a creature you control."
    )
    table.put("Mirror", "Artifact", text)
    table.put("Bear")
    table.play("Create a Food token. Create a Clue token.")
    assert table.names(Zone.BATTLEFIELD) == ["Bear", "Clue Token", "Mirror", "the Bear token"]
