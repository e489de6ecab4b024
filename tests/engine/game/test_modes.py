import pytest

from engine.model.steps import Step

MODES = "\n• You gain 1 life.\n• You gain 10 life.\n• You gain 100 life."


def offered(table):
    """Makes the table take the first option of every choice, and gives the list that the modes on offer go into."""
    options = []

    def choose(choice):
        if choice.topic == "mode":
            options[:] = [sum(getattr(mode, "amount", 0) for mode in way) for way in choice.options]
        return choice.options[0]

    table.choose = choose
    return options


@pytest.mark.parametrize(
    ("head", "totals"),
    [
        ("Choose one —", {1, 10, 100}),
        ("Choose two —", {11, 101, 110}),
        ("Choose up to one —", {0, 1, 10, 100}),
        ("Choose one or more —", {1, 10, 100, 11, 101, 110, 111}),
        ("Choose two. You may choose the same mode more than once.", {2, 20, 200, 11, 101, 110}),
        (
            "Choose one. If you control a Bear as you cast this spell, you may choose two instead.",
            {1, 10, 100, 11, 101, 110},
        ),
        ("Choose one. If you control an Elf, choose two instead.", {1, 10, 100}),
    ],
)
def test_which_modes_may_be_chosen(table, head, totals):
    table.put("Bear", "Creature — Bear")
    options = offered(table)
    table.play(head + MODES)
    assert set(options) == totals
    assert table.me.life == 20 + options[0]


def test_pawprints_limit_the_modes(table):
    options = offered(table)
    head = "Choose up to three {P} worth of modes. You may choose the same mode more than once."
    table.play(f"{head}\n{{P}} — You gain 1 life.\n{{P}}{{P}} — You gain 10 life.")
    assert set(options) == {0, 1, 2, 3, 10, 11}


def test_a_mode_that_is_taken_twice_has_two_targets(table):
    first, second = table.put("First"), table.put("Second")
    answers = iter([(first,), (second,)])
    table.choose = lambda choice: next(answers) if choice.topic == "target" else choice.options[0]
    table.play("Choose two. You may choose the same mode more than once.\n• Destroy target creature.\n• Draw a card.")
    assert not table.game.battlefield


def test_spree_adds_the_cost_of_each_mode(table):
    offered(table)
    spell = table.cast("Spree\n+ {2} — You gain 1 life.\n+ {B}{B} — You gain 10 life.", cost="{B}")
    assert spell.casting.total == ("2", "B", "B", "B")


def test_a_mode_that_has_been_chosen_this_turn_is_not_on_offer(table):
    table.put("Giver", text="Whenever you draw a card, choose one that hasn't been chosen this turn —" + MODES)
    offered(table)
    table.play("Draw four cards.")
    assert table.me.life == 131
    table.go_to(Step.UPKEEP)
    table.play("Draw a card.")
    assert table.me.life == 132


def test_a_permanent_has_only_the_ability_of_its_anchor_word(table):
    offered(table)
    text = "As this enchantment enters, choose Sun or Moon.\n• Sun — Bears get +1/+0.\n• Moon — Bears get +0/+1."
    bear = table.put("Bear", "Creature — Bear")
    table.play(text, types="Enchantment")
    assert bear.size == (3, 2)


def test_modes_that_must_target_different_players(table):
    offered(table)
    head = "Choose one or both. Each mode must target a different player."
    table.play(f"{head}\n• Target player gains 1 life.\n• Target player gains 10 life.")
    assert (table.me.life, table.foe.life) == (21, 30)
