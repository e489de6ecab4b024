"""Keyword actions (701), a file for each family. They are here because most are defined in card language."""
