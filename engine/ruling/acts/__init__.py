"""How each statement is played out, a file for each family."""
