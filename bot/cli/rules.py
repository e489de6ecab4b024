"""`judgecall rule`, `mtr` and `ipg`."""

from argparse import Namespace

from bot.cli.failure import CommandError
from bot.cli.terminal import show, styled, wrapped
from bot.library.library import Library
from bot.library.policy import TITLES
from bot.settings import Settings


def rule(options: Namespace, settings: Settings) -> None:
    rules, query = Library.open(settings).rules, " ".join(options.words)
    if not rules.rule("100"):
        raise CommandError("The Comprehensive Rules are not here yet. Run `judgecall sync`.")
    found = rules.look_up(query)
    if not found:
        raise CommandError(f"Nothing in the rules of {rules.edition} matches {query[:100]!r}.")
    show(
        f"{styled(found.entry.term, 'bold')}\n{wrapped(found.entry.text, '  ')}" if found.entry else "",
        *(wrapped(rule.text, f"{rule.number}  ") for rule in found.rules),
        styled(f"Comprehensive Rules, effective {rules.edition}", "dim"),
    )


def policy(options: Namespace, settings: Settings) -> None:
    library, document, query = Library.open(settings), options.command, " ".join(options.words)
    if not library.policy.sections(document):
        raise CommandError(f"The {TITLES[document]} is not here yet. Run `judgecall sync`.")
    found = library.policy.look_up(document, query)
    if not found:
        raise CommandError(f"Nothing in the {TITLES[document]} matches {query[:100]!r}.")
    best, *others = found
    show(
        styled(f"{best.number} {best.title}", "bold"),
        *map(wrapped, best.text.split("\n")),
        "\n".join(["See also", *(f"  {section.number} {section.title}" for section in others)]) if others else "",
        styled(f"{TITLES[document]}, effective {getattr(library.dates, document)}", "dim"),
    )
