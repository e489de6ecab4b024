import pytest

from engine.model.zones import Zone


def test_several_kinds_are_created_at_once(table):
    table.play("Create a Clue token, a Food token, and two Treasure tokens.")
    assert table.names(Zone.BATTLEFIELD) == ["Clue Token", "Food Token", "Treasure Token", "Treasure Token"]


@pytest.mark.parametrize(("role", "power"), [("Cursed", 1), ("Monster", 3), ("Virtuous", 3), ("Young Hero", 2)])
def test_a_role_is_created_attached(table, role, power):
    bear = table.put("Bear")
    table.play(f"Create a {role} Role token attached to target creature.")
    assert (bear.power, table.names(Zone.BATTLEFIELD)) == (power, ["Bear", f"the {role} token"])


@pytest.mark.parametrize(("verb", "copied"), [("has", True), ("gains", False)])
def test_a_copy_gets_what_a_token_has_but_not_what_it_gains(table, verb, copied):
    table.play(f"Create a 1/1 white Bird creature token. It {verb} flying.")
    table.play("Create a token that's a copy of target creature.")
    assert table.game.battlefield[-1].has("flying") is copied


def test_an_ability_given_to_a_token_finds_the_card_that_its_maker_exiled(table):
    table.put("Bear", zone=Zone.GRAVEYARD)
    table.play(
        "Exile target creature card from your graveyard. Create a token that's a copy of it, except it has "
        '"When this token leaves the battlefield, return the exiled card to its owner\'s hand."'
    )
    table.play("Destroy all creatures.")
    assert table.names(Zone.HAND) == ["Bear"]
