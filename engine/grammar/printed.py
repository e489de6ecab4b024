"""Wordings that only cards use. They are kept from players' language, where they would cost time or read amiss."""

from engine.grammar.matcher import CARDS, Grammar

PRINTED = Grammar(CARDS)
"""The whole language of Oracle text."""
printed = PRINTED.phrase
