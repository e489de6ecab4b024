"""The vocabulary of the game, as frozen data."""
