from engine.game.activation import activated_abilities
from engine.model.zones import Zone


def test_an_effect_is_ended_by_paying(table):
    licid = table.put("Licid", text="{1}: ~ gains flying. You may pay {G} to end this effect.")
    table.activate(licid)
    assert licid.has("flying")
    table.activate(licid, 1)
    assert not licid.has("flying") and len(activated_abilities(licid)) == 1


def test_what_stops_abilities_does_not_stop_a_special_action(table):
    table.put("Lock", "Artifact", "Players can't activate abilities that aren't mana abilities.")
    card = table.put("Bear", text="Foretell {1}", zone=Zone.HAND)
    table.activate(card)
    assert card.latest.zone is Zone.EXILE and card.latest.face_down
