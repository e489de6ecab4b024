"""How a command gives up."""


class CommandError(Exception):
    """One line for standard error that says what is wrong and, where it can, what to do."""
