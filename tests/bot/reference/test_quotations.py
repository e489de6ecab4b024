import pytest

from bot.library.records import CardRuling
from bot.reference import add_references
from bot.reference.official import is_superseded
from engine.ruling.ruling import Ruling, Step

UNPREVENTABLE = [
    "Banefire resolves.",
    "The damage can't be prevented, so the shield counter prevents nothing, but it is removed.",
    "Banefire deals 5 damage to the 0/8.",
]


def quotes(library, question, steps, cards):
    ruling = Ruling(status="ruled", verdict="", steps=[Step(text=text) for text in steps], cards=cards)
    add_references(ruling, question, library)
    return ruling.rulings


def test_a_mechanics_ruling_goes_under_its_step_though_the_creature_has_no_name(library):
    found = quotes(library, "They Banefire my 0/8 with a shield counter for 5.", UNPREVENTABLE, ["Banefire"])
    assert [(quote.step, quote.summary) for quote in found if "unpreventable damage" in quote.comment] == [(1, False)]


def test_the_starter_set_quotes_summaries(starter_library):
    found = quotes(starter_library, "They Banefire my 0/8 with a shield counter for 5.", UNPREVENTABLE, ["Banefire"])
    assert found[0].comment.startswith("If damage can't be prevented")
    assert (found[0].step, found[0].summary) == (1, True)


def test_a_ruling_on_another_case_is_not_quoted(library):
    steps = ["Shock resolves.", "The shield counter prevents the damage to Disciplined Duelist, and is removed."]
    assert quotes(library, "They Shock my Disciplined Duelist.", steps, ["Shock", "Disciplined Duelist"]) == []


@pytest.mark.parametrize(("date", "superseded"), [("2019-01-01", True), ("2025-01-01", False)])
def test_a_ruling_from_before_a_rules_change_is_superseded(date, superseded):
    assert is_superseded(CardRuling(published_at=date, comment="Mind the damage assignment order.")) == superseded


def test_a_superseded_ruling_is_not_even_reading_matter(library):
    ruling = Ruling(status="not_simulated", verdict="")
    add_references(ruling, "Is Urza's Saga sacrificed when it loses its chapter abilities to Blood Moon?", library)
    assert any("immediately be sacrificed" in old.comment for old in library.rulings("Urza's Saga"))
    assert ruling.rulings
    assert not any("immediately be sacrificed" in quote.comment for quote in ruling.rulings)


@pytest.mark.parametrize(("x", "quoted"), [(5, True), (4, False)])
def test_what_a_spell_does_only_sometimes_is_quoted_only_then(rule, x, quoted):
    ruling = rule(f"Bob casts Banefire with X={x} targeting my Rhox Pummeler. Does it die?")
    assert ruling.answer == ("yes" if quoted else "no")
    assert any("unpreventable damage, that damage" in quote.comment for quote in ruling.rulings) == quoted
    assert not any("more than one shield" in quote.comment for quote in ruling.rulings)


def test_a_ruling_that_damage_is_prevented_is_not_quoted_where_it_cannot_be(rule):
    ruling = rule("My Hill Giant has three shield counters. Bob casts Banefire with X=6 targeting it. Does it die?")
    assert ruling.rulings
    assert not any("damage is prevented" in quote.comment for quote in ruling.rulings)


def test_a_ruling_on_two_cases_is_quoted_though_only_the_other_has_a_keyword(rule):
    ruling = rule("My 4/4 has 3 damage and a shield counter. Bob casts Disfigure on it. Does it die?")
    assert "state-based action" in ruling.rulings[0].comment
    assert any("122.1c" in step.rules for step in ruling.steps)
