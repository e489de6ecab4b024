"""How players ask things, a file for each family of questions.

An `inquiry` is what is asked of a subject, in the form that follows "does it" or "can I": "come back". A `plight`
follows "is it": "destroyed", "a creature". A `question` is whole, and `asked` adds the story and timing to it.
"""
