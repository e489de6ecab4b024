"""What must hold of any board and any story, tried on random ones."""

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.game.state_based_actions import perform_state_based_actions
from engine.ruling.explorer import explore
from engine.scenario.reader import read

CREATURES = ["Grizzly Bears", "Serra Angel", "Kitchen Finks", "Soul Warden", "Typhoid Rats", "Disciplined Duelist"]
OTHERS = ["Glorious Anthem", "Rest in Peace", "Furnace of Rath", "Hardened Scales", "Torpor Orb", "Bad Moon"]
SPELLS = ["Shock", "Murder", "Giant Growth", "Unsummon", "Turn to Frog", "Swords to Plowshares", "Battlegrowth"]

quickly = settings(max_examples=25, derandomize=True, deadline=None, database=None)


@st.composite
def stories(draw):
    creatures = draw(st.lists(st.sampled_from(CREATURES), min_size=1, max_size=3, unique=True))
    board = creatures + draw(st.lists(st.sampled_from(OTHERS), max_size=2, unique=True))
    spells = draw(st.lists(st.sampled_from(SPELLS), min_size=1, max_size=2, unique=True))
    plays = [(spell, draw(st.sampled_from(creatures))) for spell in spells]
    return board, plays, draw(st.sampled_from(creatures))


def told(story, owner="Alice", caster="Bob", order=list, extra=()):
    board, plays, asked = story
    sentences = [f"{owner} controls {name}." for name in order([*board, *extra])]
    sentences.append(" In response, ".join(f"{caster} casts {spell} targeting {aim}." for spell, aim in plays))
    return " ".join([*sentences, f"Does {asked} die?"])


def outcome(ruling):
    return ruling.status, ruling.answer


@quickly
@given(stories())
def test_each_card_is_in_one_zone_and_no_state_based_action_is_pending(library, story):
    text = told(story)
    for line in explore(read(text, library.mentions(text))):
        game = line.director.game
        identities = [found.identity for found in game.objects]
        assert len(identities) == len(set(identities))
        assert sum(identity < 0 for identity in identities) == len(story[0]) + len(story[1])
        assert not perform_state_based_actions(game)


@quickly
@given(stories())
def test_a_replay_gives_the_same_ruling_and_cites_only_real_rules(rule, library, story):
    ruling = rule(told(story))
    assert ruling == rule(told(story))
    assert all(library.rules.rule(number) for step in ruling.trace for number in step.rules)


@quickly
@given(stories())
def test_accidents_of_the_telling_change_no_answer(rule, story):
    plain = rule(told(story))
    renamed = rule(told(story, owner="Zoe", caster="Yusuf"))
    assert (outcome(renamed), renamed.situation) == (outcome(plain), plain.situation)
    assert outcome(rule(told(story, order=lambda names: names[::-1]))) == outcome(plain)
    assert outcome(rule(told(story, extra=["Wastes"]))) == outcome(plain)
