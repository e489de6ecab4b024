"""Tying down the statements that tell what is done, a file for each family. The cards say what the words leave out."""
