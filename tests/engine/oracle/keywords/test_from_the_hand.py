import pytest

from engine.game.casting import cast
from engine.game.stops import Illegal
from engine.model.steps import Step
from engine.model.zones import Zone


def test_cycling_triggers_from_the_graveyard_with_its_x(table):
    table.answers |= {"x": 3, "order": bool}
    card = table.put("Bear", text="Cycling {X}\nWhen you cycle this card, you gain X life.", zone=Zone.HAND)
    table.put("Bear", text="Whenever you cycle or discard a card, each opponent loses 1 life.")
    table.activate(card)
    assert (table.me.life, table.foe.life, len(table.game.zone(Zone.HAND))) == (23, 19, 1)


def test_typecycling_is_cycling(table):
    card = table.put("Bear", text="Basic landcycling {1}", zone=Zone.HAND)
    table.put("Card", "Artifact", "Players can't cycle cards.")
    with pytest.raises(Illegal):
        table.activate(card)


@pytest.mark.parametrize(("casts", "zone"), [(True, Zone.BATTLEFIELD), (False, Zone.GRAVEYARD)])
def test_madness_goes_by_way_of_exile(table, casts, zone):
    card, table.answers["may"] = table.put("Bear", text="Madness {B}", zone=Zone.HAND), casts
    table.do("Discard a card.")
    assert (card.successor.zone, card.latest.zone) == (Zone.EXILE, zone)


@pytest.mark.parametrize(("earlier", "zone"), [(0, Zone.BATTLEFIELD), (1, Zone.HAND)])
def test_a_miracle_must_be_the_first_card_drawn(table, earlier, zone):
    table.go_to(Step.UPKEEP)
    table.me.library += [table.put("Bear", text=text, zone=Zone.LIBRARY) for text in [""] * earlier + ["Miracle {W}"]]
    card = table.me.library[-1]
    table.do("Draw two cards.")
    assert card.latest.zone is zone


def test_a_ninja_takes_the_place_of_an_unblocked_attacker(table):
    attacker, ninja = table.put("Bear"), table.put("Bear", text="Ninjutsu {U}", size="5/5", zone=Zone.HAND)
    table.go_to(Step.BLOCKERS, [(attacker, table.foe)])
    table.activate(ninja)
    table.go_to(Step.END)
    assert table.foe.life == 15


def test_a_suspended_creature_is_cast_with_haste(table):
    card = table.put("Bear", text="Suspend 2—{R}", zone=Zone.HAND)
    table.activate(card)
    for _ in range(3):
        table.go_to(Step.UPKEEP)
    assert card.latest.counters["time"] == 1
    table.go_to(Step.UPKEEP)
    assert card.latest.zone is Zone.BATTLEFIELD and card.latest.has("haste")


def test_a_creature_is_suspended_only_when_it_could_be_cast(table):
    table.go_to(Step.END)
    with pytest.raises(Illegal):
        table.activate(table.put("Bear", text="Suspend 2—{R}", zone=Zone.HAND))


@pytest.mark.parametrize(("keyword", "total"), [("Foretell {U}", ("U",)), ("Plot {U}", ())])
def test_a_card_that_is_set_aside_waits_for_a_later_turn(table, keyword, total):
    card = table.put("Bear", text=keyword, zone=Zone.HAND)
    table.activate(card)
    with pytest.raises(Illegal):
        cast(table.me, card.latest)
    for _ in range(2):
        table.go_to(Step.FIRST_MAIN)
    cast(table.me, card.latest)
    assert card.latest.casting.total == total


def test_the_x_of_a_suspend_cost_is_the_number_of_counters(table):
    card = table.put("Bear", text="Suspend X—{X}{U}. X can't be 0.", zone=Zone.HAND)
    table.answers["x"] = 2
    table.activate(card)
    assert card.latest.counters["time"] == 2 and 0 not in table.offered["x"]
