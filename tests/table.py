"""A table at which cards invented in card language are played, with every real choice scripted."""

from engine.game.activation import activate, activated_abilities
from engine.game.casting import cast
from engine.game.context import Context
from engine.game.faces import face_up
from engine.game.meanings import perform
from engine.game.objects import Player
from engine.game.priority import empty_the_stack
from engine.game.state import Game
from engine.game.support import is_playable, load_the_game
from engine.game.turns import coming_step, next_step
from engine.grammar.binding import bind
from engine.model.abilities import Spell
from engine.model.card import Card, Face
from engine.model.steps import Step
from engine.model.zones import Zone
from engine.oracle.compiler import compile_card
from engine.oracle.definitions import meaning


def invent(name, types="Creature", text="", *, size="2/2", cost="{1}"):
    return Card(name, (Face(name, cost, types, text, *(size.split("/") if "Creature" in types else ())),))


class Table:
    def __init__(self):
        load_the_game()
        self.me, self.foe = Player("Ann", 0), Player("Bob", 1)
        self.game = Game([self.me, self.foe], self, self.me, closed={self.me, self.foe})
        self.script, self.answers, self.offered = [], {}, {}
        for player in self.game.players:
            player.unnamed = {Zone.HAND: 0, Zone.LIBRARY: 20}

    def choose(self, choice):
        """The standing answer for the topic, or the next in the script if it is an option, or the only or usual one."""
        self.offered[choice.topic] = choice.options
        if choice.topic in self.answers:
            answer = self.answers[choice.topic]
            return next(it for it in choice.options if (answer(it) if callable(answer) else it == answer))
        if len(choice.options) > 1 and self.script and self.script[0] in choice.options:
            return self.script.pop(0)
        assert len(choice.options) == 1 or choice.usual, f"nobody scripted {choice}"
        return choice.options[0]

    def stated(self, topic, source):
        return []

    def is_named(self, thing):
        return not thing.base.unknown

    def put(self, name, types="Creature", text="", *, size="2/2", owner=None, zone=Zone.BATTLEFIELD, cost="{1}"):
        return self.place(invent(name, types, text, size=size, cost=cost), zone, owner)

    def place(self, card, zone=Zone.BATTLEFIELD, owner=None, face=0):
        assert is_playable(card), f"unread: {card}"
        compiled = compile_card(card)
        traits = face_up(compiled, face if zone is Zone.BATTLEFIELD else None)
        return self.game.add(self.game.make(traits, owner or self.me, zone, card=compiled, face=face))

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
        spell = self.cast(text, *script, **how)
        self.settle()
        return spell.latest

    def play_card(self, card):
        found = self.place(card, Zone.HAND)
        cast(self.me, found)
        self.settle()
        return found.latest

    def activate(self, source, which=0, player=None):
        activate(player or source.controller, source, *activated_abilities(source)[which])
        self.settle()

    def do(self, instructions, source=None, player=None):
        """Carry out some card language as an effect of `source`, with no spell cast."""
        source = source or self.put("Spell", "Sorcery", owner=player, zone=Zone.EXILE)
        perform(bind(Spell(meaning("instructions", instructions))).effect, Context.of(source))
        self.settle()

    def settle(self, *script):
        self.script += script
        empty_the_stack(self.game)
        assert not self.script

    def go_to(self, step, attacks=(), blocks=()):
        while not self.game.over:
            coming = coming_step(self.game)
            next_step(self.game, attacks if coming is Step.ATTACKERS else (), blocks if coming is Step.BLOCKERS else ())
            if self.game.step is step:
                break
        self.settle()

    def names(self, zone, owner=None):
        return sorted(str(it) for it in self.game.zone(zone) if it.owner is (owner or self.me) and str(it) != "Spell")

    def cites(self, number):
        return any(rule.number == number for note in self.game.trace for rule in note.rules)
