"""What each kind of event does to the game, a file for each family."""
