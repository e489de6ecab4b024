import pytest

from engine.game.stops import Illegal
from engine.model.zones import Zone


@pytest.fixture
def board(table):
    table.put("Monk", "Creature — Cleric Wizard", cost="{W}{W/B}", size="1/1")
    table.put("Monk", "Creature — Cleric", cost="{W}", size="1/1")
    table.put("Ox", "Artifact Creature — Ox", cost="{4}{B}", size="4/2")
    table.put("Shore", "Land — Plains Island", cost="")
    table.put("Rat", owner=table.foe, size="3/3")
    table.put("Relic", "Artifact Creature", zone=Zone.GRAVEYARD)
    table.put("Trick", "Instant", zone=Zone.GRAVEYARD)
    return table


@pytest.mark.parametrize(
    ("amount", "number"),
    [
        ("your devotion to white", 3),
        ("your devotion to white and black", 4),
        ("the number of card types among cards in your graveyard", 3),
        ("the number of basic land types among lands you control", 2),
        ("the number of colors among permanents you control", 2),
        ("the number of differently named creatures you control", 2),
        ("the number of creatures in your party", 2),
        ("the number of creatures named Monk", 2),
        ("the number of creatures with power greater than their toughness", 1),
        ("the number of creatures with odd mana values", 3),
        ("the number of opponents who control fewer creatures than you", 1),
        ("the greatest number of creatures a player controls", 3),
        ("the number of creatures with power less than the number of creatures you control", 2),
    ],
)
def test_amounts(board, amount, number):
    board.play(f"You gain life equal to {amount}.")
    assert board.me.life == 20 + number


@pytest.mark.parametrize(
    ("condition", "so"),
    [
        ("an opponent controls more creatures than you", False),
        ("you control at least two more creatures than each opponent", True),
        ("you have more life than an opponent", False),
        ("you have the most life or are tied for most life", True),
        ("you control three or more creatures with different powers", False),
        ("creatures you control have total power 6 or greater", True),
        ("you control a Swamp or an Island", True),
        ("you control an artifact and an enchantment", False),
        ("you control the creature with the greatest power or tied for the greatest power", True),
        ("no opponent controls a land", True),
        ("you have two or more cards in your graveyard", True),
        ("your life total is less than or equal to half your starting life total", False),
    ],
)
def test_conditions(board, condition, so):
    board.play(f"If {condition}, you gain 1 life.")
    assert board.me.life == 20 + so


def test_a_pick_keeps_within_its_total(table):
    for name, cost in (("Ant", "{1}"), ("Bear", "{2}"), ("Ox", "{4}")):
        table.put(name, cost=cost, zone=Zone.GRAVEYARD)
    table.play("Return any number of creature cards with total mana value 3 or less from your graveyard to your hand.")
    assert table.names(Zone.HAND) == ["Ant", "Bear"]


def test_targets_must_meet_their_joint_condition(table):
    table.put("Bear")
    table.put("Ox", owner=table.foe)
    with pytest.raises(Illegal):
        table.cast("Destroy two target creatures controlled by the same player.")
