import pytest

from engine.model.zones import Zone

CARDS = {
    "Basic": "Basic Land — Island",
    "Dual": "Land — Plains Island",
    "Gate": "Land — Gate",
    "Elf": "Creature — Elf",
    "Rite": "Kindred Sorcery — Elf",
    "Relic": "Legendary Artifact",
    "Hero": "Legendary Creature — Human",
}


@pytest.mark.parametrize(
    ("words", "names"),
    [
        ("basic Plains or Island cards", ["Basic"]),
        ("basic land or Gate cards", ["Basic", "Gate"]),
        ("Elf or Human creature cards", ["Elf", "Hero"]),
        ("Elf or artifact cards", ["Elf", "Relic", "Rite"]),
        ("legendary artifact or creature cards", ["Hero", "Relic"]),
        ("nonland, noncreature cards", ["Relic", "Rite"]),
        ("nonlegendary permanent cards", ["Basic", "Dual", "Elf", "Gate"]),
        ("cards that aren't lands or creatures", ["Relic", "Rite"]),
    ],
)
def test_a_list_of_nouns_shares_what_is_said_once(table, words, names):
    for name, types in CARDS.items():
        table.put(name, types, zone=Zone.GRAVEYARD)
    table.play(f"Exile all {words} from your graveyard.")
    assert table.names(Zone.EXILE) == names


def test_a_qualifier_passes_over_a_player_in_the_list(table):
    bear = table.put("Bear", owner=table.foe, size="1/5")
    table.play("Spell deals 1 damage to each player and creature you don't control.")
    assert (table.me.life, table.foe.life, bear.damage) == (19, 19, 1)
