from engine.game.priority import resolve_next
from engine.model.steps import Step

CHAPTERS = "I, II — You gain 1 life.\nIII — Grand Finale — You gain 10 life."


def saga(table):
    table.play(CHAPTERS, types="Enchantment — Saga")
    return table.game.battlefield[-1]


def test_a_saga_has_a_chapter_on_entering_and_one_each_of_its_controllers_turns(table):
    saga(table)
    lives = [table.me.life]
    for _ in range(4):
        table.go_to(Step.FIRST_MAIN)
        lives.append(table.me.life)
    assert lives == [21, 21, 22, 22, 32]
    assert not table.game.battlefield
    assert table.cites("714.4")


def test_several_counters_at_once_trigger_each_chapter_that_they_pass(table):
    saga(table)
    table.game.choose = lambda who, topic, options, *_, **__: options[0]
    table.play("Put two lore counters on each Saga.")
    assert table.me.life == 32


def test_a_saga_stays_while_its_last_chapter_is_on_the_stack(table):
    permanent = saga(table)
    permanent.counters["lore"] = 2
    table.cast("Put a lore counter on each Saga.")
    resolve_next(table.game)
    assert permanent.exists and len(table.game.stack) == 1


def test_a_saga_with_no_abilities_neither_advances_nor_is_sacrificed(table):
    permanent = saga(table)
    table.put("Hush", "Artifact", "Enchantments lose all abilities.")
    table.go_to(Step.FIRST_MAIN)
    table.go_to(Step.FIRST_MAIN)
    assert permanent.exists and permanent.counters["lore"] == 1
