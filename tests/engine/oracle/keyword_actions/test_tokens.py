def test_an_incubator_transforms_into_a_creature(table):
    table.do("Incubate 3.")
    (token,) = table.game.battlefield
    table.activate(token)
    assert token.is_a("creature") and token.size == (3, 3)


def test_each_investigation_is_an_event(table):
    table.put("Bear", text="Whenever you investigate, you gain 1 life.")
    table.do("Investigate twice.")
    assert (table.me.life, sum(it.is_a("clue") for it in table.game.battlefield)) == (22, 2)


def test_populate_copies_only_a_token(table):
    table.put("Bear")
    table.do("Populate. Create a 3/3 green Beast creature token, then populate.")
    assert [it.power for it in table.game.battlefield] == [2, 3, 3]
