"""Words on priority that say more than "in response"."""

from engine.scenario.developments import KeepsPriority
from engine.scenario.statements import InResponse


class AsStacked(KeepsPriority):
    """ "When the trigger goes on the stack": how things stand is asked of that moment, and what happens of its end."""


class PassesPriority(KeepsPriority):
    """Right after one's own play, so that what another player does next is a response."""


class ToBoth(InResponse):
    """The last two plays are both on the stack still."""
