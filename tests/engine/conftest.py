"""A table at which cards invented in card language are played, with every real choice scripted."""

import pytest

from engine.game.casting import cast
from engine.game.faces import face_up
from engine.game.objects import Player
from engine.game.priority import empty_the_stack
from engine.game.state import Game
from engine.game.support import load_the_game, reading_of
from engine.game.turns import next_step
from engine.model.card import Card, Face
from engine.model.steps import Step
from engine.model.zones import Zone
from engine.oracle.compiler import compile_card


class Table:
    def __init__(self):
        load_the_game()
        self.me, self.foe = Player("Ann", 0), Player("Bob", 1)
        self.game = Game([self.me, self.foe], self, self.me, closed={self.me, self.foe})
        self.script = []
        for player in self.game.players:
            player.unnamed = {Zone.HAND: 0, Zone.LIBRARY: 20}

    def choose(self, choice):
        """The next answer in the script if it is an option, or else the only or the usual one."""
        if len(choice.options) > 1 and self.script and self.script[0] in choice.options:
            return self.script.pop(0)
        assert len(choice.options) == 1 or choice.usual, f"nobody scripted {choice}"
        return choice.options[0]

    def stated(self, topic, source):
        return []

    def is_named(self, thing):
        return not thing.base.unknown

    def put(self, name, types="Creature", text="", *, size="2/2", owner=None, zone=Zone.BATTLEFIELD, cost="{1}"):
        numbers = size.split("/") if "Creature" in types else ()
        card = Card(name, (Face(name, cost, types, text, *numbers),))
        assert all(line.stopped is None for line in reading_of(card)[0]), f"unread: {text}"
        compiled = compile_card(card)
        return self.game.add(self.game.make(face_up(compiled), owner or self.me, zone, card=compiled))

    def seat(self, name):
        player = Player(name, len(self.game.players), unnamed={Zone.HAND: 0, Zone.LIBRARY: 20})
        self.game.players.append(player)
        self.game.closed.add(player)
        return player

    def fight(self, attackers, blocks=(), target=None):
        """Attack and block, and stop before damage."""
        self.go_to(Step.BEGIN_COMBAT)
        next_step(self.game, attacks=[(it, target or self.foe) for it in attackers])
        next_step(self.game, blocks=blocks)

    def stack_library(self, *types, owner=None):
        """Cards named A, B, C and so on, from the top."""
        cards = [self.put(name, it, owner=owner, zone=Zone.LIBRARY) for name, it in zip("ABCDEFG", types, strict=False)]
        (owner or self.me).library += cards
        return cards

    def cast(self, text, *script, by=None, types="Instant", cost="{1}"):
        self.script += script
        cast(by or self.me, self.put("Spell", types, text, owner=by, zone=Zone.HAND, cost=cost))
        return self.game.stack[-1]

    def play(self, text, *script, **how):
        self.cast(text, *script, **how)
        self.settle()

    def settle(self, *script):
        self.script += script
        empty_the_stack(self.game)
        assert not self.script

    def go_to(self, step):
        next_step(self.game)
        while self.game.step is not step:
            next_step(self.game)
        self.settle()

    def names(self, zone, owner=None):
        return sorted(str(it) for it in self.game.zone(zone) if it.owner is (owner or self.me) and str(it) != "Spell")

    def cites(self, number):
        return any(rule.number == number for note in self.game.trace for rule in note.rules)


@pytest.fixture
def table():
    return Table()
