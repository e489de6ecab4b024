"""The verb that restarts the game."""

from engine.grammar.matcher import phrase
from engine.model.effects.restarting import Restart

phrase("action", "restart the game [, leaving in exile {objects}]", Restart)
