import pytest

from engine.model.steps import Step


def attack(table, *attackers, blocks=(), until=Step.BLOCKERS):
    table.go_to(until, [(it, table.foe) for it in attackers], blocks)


@pytest.mark.parametrize(
    ("keyword", "blockers", "size"),
    [
        ("Bushido 2", 2, (4, 4)),
        ("Rampage 2", 3, (6, 6)),
        ("Exalted", 0, (3, 3)),
        ("Melee", 0, (3, 3)),
        ("Dethrone", 0, (3, 3)),
        ("Frenzy 2", 0, (4, 2)),
    ],
)
def test_an_attacker_grows(table, keyword, blockers, size):
    attacker = table.put("Bear", text=keyword)
    attack(table, attacker, blocks=[(table.put("Bear", owner=table.foe), attacker) for _ in range(blockers)])
    assert attacker.size == size


def test_flanking_spares_a_blocker_that_has_it(table):
    attacker, blockers = (
        table.put("Bear", text="Flanking"),
        [table.put("Bear", text=text, owner=table.foe) for text in ("", "Flanking")],
    )
    attack(table, attacker, blocks=[(it, attacker) for it in blockers])
    assert [it.power for it in blockers] == [1, 2]


def test_mentor_and_training_compare_power(table):
    table.answers |= {"order": bool}
    mentor, pupil = table.put("Bear", text="Mentor", size="4/4"), table.put("Bear", text="Training")
    attack(table, mentor, pupil)
    assert (mentor.power, pupil.power) == (4, 4)


def test_renown_comes_once(table):
    knight = table.put("Bear", text="Renown 1\nDouble strike")
    attack(table, knight, until=Step.END)
    assert (knight.power, table.foe.life) == (3, 15)


def test_myriad_makes_a_token_for_each_other_opponent(table):
    third = table.seat("Cy")
    attacker = table.put("Bear", text="Myriad")
    attack(table, attacker, until=Step.END)
    assert (table.foe.life, third.life, table.game.battlefield) == (18, 18, [attacker])


def test_enlisting_adds_the_helpers_power(table):
    table.answers |= {"may": True}
    attacker, helper = table.put("Bear", text="Enlist"), table.put("Bear", size="3/3")
    attack(table, attacker)
    assert attacker.power == 5 and helper.tapped


def test_a_provoked_creature_untaps_and_blocks(table):
    attacker, victim = table.put("Bear", text="Provoke"), table.put("Bear", owner=table.foe)
    victim.tapped = True
    attack(table, attacker)
    assert victim.blocking == [attacker]


def test_firebending_mana_lasts_through_combat(table):
    attack(table, table.put("Bear", text="Firebending 2"), until=Step.END_COMBAT)
    assert table.me.pool == ["R", "R"]
    table.go_to(Step.SECOND_MAIN)
    assert table.me.pool == []


def test_mobilized_tokens_attack_and_are_sacrificed(table):
    attack(table, table.put("Bear", text="Mobilize 2"), until=Step.END)
    assert (table.foe.life, len(table.game.battlefield)) == (16, 1)


def test_a_band_is_blocked_as_one_and_its_controller_divides_the_damage(table):
    band = [table.put("Knight", text="Banding"), table.put("Bird", text="Flying")]
    blocker = table.put("Bear", owner=table.foe)
    table.answers |= {"band": bool, "assign": lambda shares: len(shares) == 2 or len(table.offered["assign"]) == 1}
    attack(table, *band, blocks=[(blocker, band[0])], until=Step.DAMAGE)
    assert [it.damage for it in band] == [1, 1]
    assert table.foe.life == 20
