from bot.discord.fingerprint import fingerprint
from engine.model.card import Card, Face
from tests.bot.discord.samples import DECLINED, RULED


def bolt(damage=3):
    return [Card("Bolt", (Face("Bolt", text=f"Bolt deals {damage} damage to any target."),))]


def test_wording_and_players_names_make_no_difference():
    renamed = RULED.model_copy(deep=True, update={"verdict": "No. Ann's Bears survives."})
    renamed.after.seats[0].name = "Ann"
    assert fingerprint("one wording", RULED, bolt()) == fingerprint("another", renamed, bolt())


def test_the_situation_the_cards_text_and_the_outcome_each_do():
    hurt = RULED.model_copy(deep=True)
    hurt.after.seats[0].life = 17
    changed = [RULED, hurt, RULED.model_copy(update={"answer": "yes"}), RULED.model_copy(update={"situation": "x"})]
    marks = {fingerprint("q", ruling, bolt()) for ruling in changed} | {fingerprint("q", RULED, bolt(4))}
    assert len(marks) == 5


def test_unread_questions_are_alike_only_in_the_same_words():
    marks = [fingerprint(question, DECLINED, []) for question in ("A  hat?", "a hat?", "a cap?")]
    assert marks[0] == marks[1] != marks[2]
