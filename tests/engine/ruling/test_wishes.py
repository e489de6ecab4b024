from engine.game.choices import Choice
from engine.ruling.wishes import Wishes
from engine.scenario.statements import Wish


def test_a_guess_made_while_testing_the_hints_does_not_test_them_again():
    wishes, guesses = Wishes(lambda options: options[0], thorough=False), []
    guess = Choice(None, "is red", (True, False))
    wishes.hints.append(Wish("mana", ("G",)))
    wishes.have_served = lambda: guesses.append(wishes.choose(guess)) or True
    wishes.choose(guess)
    assert (guesses, wishes.hints) == ([True], [])
