"""Keyword abilities (702), a file for each family."""
