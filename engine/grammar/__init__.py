"""The phrase matcher, and the phrases that cards and players share."""
