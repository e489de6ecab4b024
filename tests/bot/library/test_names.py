import pytest

from bot.library.packaged import table


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("SHOCK", "Shock"),
        ("Æther Vial", "Aether Vial"),
        ("seance", "Séance"),
        ("urza’s saga", "Urza's Saga"),
        ("wear/tear", "Wear // Tear"),
        ("petty theft", "Brazen Borrower // Petty Theft"),
        ("countrespell", "Counterspell"),
        ("bop", "Birds of Paradise"),
        ("craterhoof", "Craterhoof Behemoth"),
    ],
)
def test_a_name_as_people_type_it(library, typed, name):
    assert library.find(typed)[0].name == name


def test_a_shared_short_name_gives_candidates(library):
    assert {"Teysa Karlov", "Teysa, Orzhov Scion"} <= {details.name for details in library.find("teysa")}


@pytest.mark.parametrize("typed", ["", "zzzzqqqq", '"*', "x" * 10_000])
def test_nonsense_finds_nothing(library, typed):
    assert library.find(typed) == []


def test_completion_puts_the_exact_name_first(library):
    names = library.names.complete("opt")
    assert names[0] == "Opt"
    assert 1 < len(names) <= 25


def test_every_nickname_is_for_a_real_card(library):
    assert [name for name, _ in table("nicknames.tsv") if not library.card(name)] == []
