from engine.model.steps import Step
from engine.model.zones import Zone


def test_a_phased_out_creature_and_its_aura_miss_a_wipe_and_come_back(table):
    bear = table.put("Bear")
    table.put("Vigor", "Enchantment — Aura", "Enchant creature\nEnchanted creature gets +1/+1.").attached_to = bear
    table.play("Target creature phases out.")
    table.play("Destroy all permanents.")
    table.go_to(Step.UPKEEP)
    assert not table.names(Zone.BATTLEFIELD)
    table.go_to(Step.UPKEEP)
    assert (table.names(Zone.BATTLEFIELD), bear.power) == (["Bear", "Vigor"], 3)


def test_a_creature_turned_face_down_is_a_two_two(table):
    ox = table.put("Ox", size="5/5")
    table.play("Turn target creature face down.")
    assert ox.size == (2, 2)


def test_what_a_face_down_permanent_is_said_to_be_ends_when_it_is_turned_up(table):
    bear = table.put("Bear", size="4/4")
    table.play("Turn target creature face down. It's a 1/1 Cyberman artifact creature.")
    assert bear.is_a("artifact") and bear.size == (1, 1)
    table.play("Turn target creature face up.")
    assert not bear.is_a("artifact") and bear.size == (4, 4)
