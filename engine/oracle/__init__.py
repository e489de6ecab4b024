"""Card text to abilities. Keywords, tokens and counters are defined here in that same language."""
