import pytest


@pytest.mark.parametrize(
    ("document", "query", "number"),
    [("ipg", "missed trigger", "2.1"), ("ipg", "IPG 2.1", "2.1"), ("mtr", "sideboard", "3.16"), ("mtr", "4.2", "4.2")],
)
def test_a_section_by_number_or_words(library, document, query, number):
    assert library.policy.look_up(document, query)[0].number == number


def test_an_infraction_opens_with_its_penalty(library):
    assert library.policy.look_up("ipg", "slow play")[0].text.startswith("Penalty: Warning")


def test_the_starter_set_has_no_policy(starter_library):
    assert starter_library.policy.look_up("mtr", "sideboard") == []
