"""Where things are: "in my graveyard", "in play", "on their side". A place is a zone, and whose if that is said."""

from engine.model.zones import Zone
from engine.scenario.language import phrase
from engine.scenario.wording.people import opponent

_ZONES = {
    "yard": Zone.GRAVEYARD,
    "grave": Zone.GRAVEYARD,
    "gy": Zone.GRAVEYARD,
    "bin": Zone.GRAVEYARD,
    "deck": Zone.LIBRARY,
    "sideboard": Zone.OUTSIDE,
}
_FIELD = "(battlefield|field|board|table)"

phrase("zone_word", "<hand|graveyard|exile|library|command zone>", Zone)
phrase("zone_word", f"<{'|'.join(_ZONES)}>", _ZONES.get)
phrase("whose_zone", "[the|a|{possessor} [own]] {zone_word}", lambda whose, zone: (zone, whose))
phrase("location", "in {whose_zone}")
phrase(
    "location",
    "(in|across|among|between) (any|either|each|one of the|all [the]|both|all players '|both players ')"
    " [player 's] graveyard",
    (Zone.GRAVEYARD, None),
    cost=-2,
)
phrase(
    "location",
    f"(on [the] {_FIELD}|in the battlefield|in play|out [on the {_FIELD}]|[lying|laying] around)",
    (Zone.BATTLEFIELD, None),
)
phrase("location", f"on {{possessor}} ({_FIELD}|side [of the {_FIELD}])", lambda whose: (Zone.BATTLEFIELD, whose))
phrase("location", "[on the battlefield|in play] under {possessor} control", lambda whose: (Zone.BATTLEFIELD, whose))
phrase(
    "location",
    f"(on the (other|opposing|opposite) side [of the {_FIELD}]|across the table)",
    (Zone.BATTLEFIELD, opponent()),
    cost=-6,
)
phrase("location", "outside [of] the game", (Zone.OUTSIDE, None))
phrase("presence", "[both|all] [already|still|left|remaining|sitting|somewhere] {location}")
