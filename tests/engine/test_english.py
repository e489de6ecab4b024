import pytest

from engine.model.english import present, several, there_is


@pytest.mark.parametrize(
    ("verb", "form"), [("flash", "flashes"), ("search", "searches"), ("go", "goes"), ("have", "has"), ("play", "plays")]
)
def test_a_verb_agrees_with_its_subject(verb, form):
    assert (present(verb, is_plural=False), present(verb, is_plural=True)) == (form, verb)


@pytest.mark.parametrize(
    ("number", "noun", "words"),
    [(1, "artifact", "there is an artifact"), (1, "11/11", "there is an 11/11"), (2, "copy", "there are 2 copies")],
)
def test_things_are_counted(number, noun, words):
    assert there_is(several(number, noun)) == words
