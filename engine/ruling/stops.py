"""Why a line of play can't be the one that the question tells of."""


class Contradiction(Exception):
    """Play does not go as the question says, or leaves it with no answer. The message says how, as a sentence."""


class NoGrounds(Contradiction):
    """The story could go this way, but nothing in it then answers the question. No other line may answer for it."""
