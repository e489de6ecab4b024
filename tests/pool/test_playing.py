"""What counts as playable really is, and the count does not fall."""

import pytest

from engine.game.stops import CannotRead, NotSimulated
from engine.game.support import is_playable
from engine.model.node import walk
from engine.model.references import Same, Selection
from engine.oracle.compiler import compile_card
from tests.pool.trials import trials

LEAST_PLAYABLE_SHARE = 0.935
"""Raise it when `judgecall coverage` rises."""

LIMITS = ("too many ways", "more than", "Say which", "loop with a choice")
"""Words of the refusals that a generic board may run into, as any board may."""


@pytest.fixture(scope="module")
def playable(sample):
    return list(filter(is_playable, sample))


def faults_of(card):
    for name, trial in trials(card):
        try:
            trial()
        except NotSimulated as stop:
            if isinstance(stop, CannotRead) or not any(words in str(stop) for words in LIMITS):
                yield name, stop
        except Exception as error:
            yield name, error


def test_every_playable_card_can_be_played_out(playable):
    assert [f"{name}: {error!r}" for card in playable for name, error in faults_of(card)] == []


def test_every_pronoun_stands_for_something_in_its_ability(playable):
    def loose(ability):
        labels = {node.label for node in walk(ability) if isinstance(node, Selection)}
        return any(isinstance(node, Same) and node.label not in labels for node in walk(ability))

    faces = (face for card in playable for face in compile_card(card).faces)
    assert [face.name for face in faces if any(map(loose, face.abilities))] == []


def test_the_playable_count_has_not_fallen(pool):
    assert sum(map(is_playable, pool)) >= LEAST_PLAYABLE_SHARE * len(pool)
