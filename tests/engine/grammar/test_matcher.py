from engine.grammar.matcher import Grammar, Seed
from engine.grammar.tokens import tokenize


def sums():
    grammar = Grammar()
    grammar.lexeme("term", lambda keys: int(keys[0][0]) if keys[0][0].isdecimal() else None)
    grammar.phrase("sum", "{term}")
    grammar.phrase("sum", "{sum} minus {sum}", lambda left, right: left - right)
    return grammar


def test_every_meaning_of_an_ambiguous_text_is_found():
    assert sorted(sums().parse("sum", tokenize("9 minus 3 minus 1")).meanings) == [5, 7]


def test_the_cheaper_reading_wins():
    grammar = sums()
    grammar.phrase("sum", "{term} minus {term} minus {term}", lambda a, b, c: a - b - c, cost=-1)
    assert grammar.parse("sum", tokenize("9 minus 3 minus 1")).meanings == [5]


def test_reading_stops_at_the_first_word_that_nothing_takes():
    parse = sums().parse("sum", tokenize("9 minus 3 hats minus 1"))
    assert (parse.meanings, parse.stopped) == ([], 3)


def test_a_seed_stands_for_several_words():
    assert sums().parse("sum", tokenize("a round dozen minus 2"), [Seed("term", 0, 3, 12)]).meanings == [10]


def test_a_text_with_too_many_readings_is_unread():
    grammar = Grammar()
    grammar.phrase("tree", "leaf", "leaf")
    grammar.phrase("tree", "{tree} {tree}", lambda *branches: branches)
    assert grammar.parse("tree", tokenize("leaf " * 14)).meanings == []
