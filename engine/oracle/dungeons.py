"""The dungeons (309), which are no cards in any deck. Each room is its effect, and the rooms that it leads to."""

from functools import cache

from engine.grammar.binding import bind
from engine.model.abilities import Triggered
from engine.model.effects.keyword_actions import Dungeon, Room
from engine.model.events import Kind, Pattern
from engine.model.references import YOU
from engine.oracle.definitions import instructions

UNDERCITY = "Undercity"
_TREASURE = "Create a Treasure token."
_ENTERED = Pattern(Kind.ACT, player=YOU, detail="enter a room")

DUNGEONS: dict[str, dict[str, tuple[str, ...]]] = {
    "Lost Mine of Phandelver": {
        "Cave Entrance": ("Scry 1.", "Goblin Lair", "Mine Tunnels"),
        "Goblin Lair": ("Create a 1/1 red Goblin creature token.", "Storeroom", "Dark Pool"),
        "Mine Tunnels": (_TREASURE, "Dark Pool", "Fungi Cavern"),
        "Storeroom": ("Put a +1/+1 counter on target creature.", "Temple of Dumathoin"),
        "Dark Pool": ("Each opponent loses 1 life and you gain 1 life.", "Temple of Dumathoin"),
        "Fungi Cavern": ("Target creature gets -4/-0 until your next turn.", "Temple of Dumathoin"),
        "Temple of Dumathoin": ("Draw a card.",),
    },
    "Tomb of Annihilation": {
        "Trapped Entry": ("Each player loses 1 life.", "Veils of Fear", "Oubliette"),
        "Veils of Fear": ("Each player loses 2 life unless they discard a card.", "Sandfall Cell"),
        "Sandfall Cell": (
            "Each player loses 2 life unless they sacrifice a creature, artifact, or land.",
            "Cradle of the Death God",
        ),
        "Oubliette": ("Discard a card. Sacrifice a creature, an artifact, and a land.", "Cradle of the Death God"),
        "Cradle of the Death God": ("Create a legendary 4/4 black God Horror creature token with deathtouch.",),
    },
    "Dungeon of the Mad Mage": {
        "Yawning Portal": ("You gain 1 life.", "Dungeon Level"),
        "Dungeon Level": ("Scry 1.", "Goblin Bazaar", "Twisted Caverns"),
        "Goblin Bazaar": (_TREASURE, "Lost Level"),
        "Twisted Caverns": ("Target creature can't attack until your next turn.", "Lost Level"),
        "Lost Level": ("Scry 2.", "Runestone Caverns", "Muiral's Graveyard"),
        "Runestone Caverns": (
            "Exile the top two cards of your library. You may play them for as long as they remain exiled.",
            "Deep Mines",
        ),
        "Muiral's Graveyard": ("Create two 1/1 black Skeleton creature tokens.", "Deep Mines"),
        "Deep Mines": ("Scry 3.", "Mad Wizard's Lair"),
        "Mad Wizard's Lair": (
            "Draw three cards and reveal them. You may cast one of them without paying its mana cost.",
        ),
    },
    UNDERCITY: {
        "Secret Entrance": (
            "Search your library for a basic land card, reveal it, put it into your hand, then shuffle.",
            "Forge",
            "Lost Well",
        ),
        "Forge": ("Put two +1/+1 counters on target creature.", "Trap!", "Arena"),
        "Lost Well": ("Scry 2.", "Arena", "Stash"),
        "Trap!": ("Target player loses 5 life.", "Archives"),
        "Arena": ("Goad target creature.", "Archives", "Catacombs"),
        "Stash": (_TREASURE, "Catacombs"),
        "Archives": ("Draw a card.", "Throne of the Dead Three"),
        "Catacombs": ("Create a 4/1 black Skeleton creature token with menace.", "Throne of the Dead Three"),
        "Throne of the Dead Three": (
            "Reveal the top ten cards of your library. Put a creature card from among them onto the battlefield "
            "with three +1/+1 counters on it. It gains hexproof until your next turn. Then shuffle.",
        ),
    },
}


@cache
def dungeon(name: str) -> Dungeon:
    rooms = DUNGEONS[name].items()
    return Dungeon(
        name, tuple(Room(room, bind(Triggered((_ENTERED,), None, instructions(it[0]))), it[1:]) for room, it in rooms)
    )
