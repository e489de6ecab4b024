"""How each question is answered, a file for each family."""
