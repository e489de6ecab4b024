from engine.model.effects.flow import As


def test_a_vote_is_counted(table):
    table.answers |= {"word": "time"}
    table.do("Starting with you, each player votes for time or money. You gain 2 life for each time vote.")
    assert table.me.life == 24


def test_a_villainous_choice_may_be_one_that_cannot_be_carried_out(table):
    table.answers |= {"option": lambda option: isinstance(option, As)}
    table.do("Each opponent faces a villainous choice — That player sacrifices a creature, or you gain 5 life.")
    assert table.me.life == 20
    table.answers["option"] = lambda option: option == table.offered["option"][1]
    table.do("Each opponent faces a villainous choice — That player sacrifices a creature, or you gain 5 life.")
    assert (table.me.life, table.foe.life) == (25, 20)
