"""Slash commands and the buttons on their replies, one area a file."""
