"""One-shot effects, a file for each family."""
