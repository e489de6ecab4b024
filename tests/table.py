"""A game for two to be played by hand, on cards that are invented in card language."""

from engine.game.activation import activate, activated_abilities
from engine.game.casting import cast
from engine.game.context import Context
from engine.game.faces import face_up
from engine.game.meanings import perform
from engine.game.objects import Player
from engine.game.priority import empty_the_stack, give_priority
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


def invent(text="", type_line="Creature — Bear", cost="{2}", size=(2, 2), name="Sample", **more):
    power, toughness = map(str, size) if "Creature" in type_line or "Spacecraft" in type_line else (None, None)
    return Card(name, (Face(name, cost, type_line, text, power, toughness, **more),))


class Table:
    """It is also the chooser: `answers` has an option, or a test for one, by topic. Any other choice is the first."""

    def __init__(self):
        load_the_game()
        self.you, self.them = players = [Player("Alice", 0), Player("Bob", 1)]
        for player in players:
            player.unnamed = {Zone.HAND: 0, Zone.LIBRARY: 12}
        self.game = Game(players, self, self.you, closed=set(players))
        self.answers, self.offered = {}, {}

    def choose(self, choice):
        self.offered[choice.topic] = choice.options
        if choice.topic not in self.answers:
            return choice.options[0]
        answer = self.answers[choice.topic]
        return next(it for it in choice.options if (answer(it) if callable(answer) else it == answer))

    def stated(self, topic, source):
        return []

    def is_named(self, thing):
        return False

    def put(self, card, zone=Zone.BATTLEFIELD, owner=None, face=0):
        """The card, or a creature with this text, was there all along."""
        card = invent(card) if isinstance(card, str) else card
        assert is_playable(card), compile_card(card).unread
        compiled = compile_card(card)
        traits = face_up(compiled, face if zone is Zone.BATTLEFIELD else None)
        return self.game.add(self.game.make(traits, owner or self.you, zone, card=compiled, face=face))

    def cast(self, card, owner=None, resolve=True):
        """Cast a card from hand. Gives what it has become."""
        found = self.put(card, Zone.HAND, owner)
        cast(found.owner, found)
        (empty_the_stack if resolve else give_priority)(self.game)
        return found.latest

    def activate(self, source, which=0, player=None):
        activate(player or source.controller, source, *activated_abilities(source)[which])
        empty_the_stack(self.game)

    def do(self, instructions, source=None, player=None):
        """Carry out some card language as an effect of `source`, and let all that it triggers resolve."""
        source = source or self.put(invent(type_line="Sorcery"), Zone.EXILE, player)
        perform(bind(Spell(meaning("instructions", instructions))).effect, Context.of(source))
        empty_the_stack(self.game)

    def advance_to(self, step, attacks=(), blocks=()):
        """Go on to the next such step, and let what triggers there resolve."""
        while not self.game.over:
            coming = coming_step(self.game)
            next_step(self.game, attacks if coming is Step.ATTACKERS else (), blocks if coming is Step.BLOCKERS else ())
            if self.game.step is step:
                break
        empty_the_stack(self.game)
