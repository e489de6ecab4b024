"""Full-text queries built from a person's words, in which nothing is ever an operator."""

from collections.abc import Iterable

from bot.library.spelling import key

MOST_TERMS = 40

STOP_WORDS = frozenset(
    """a about after all also am an and any are as at be been before being but by can could did do does for from get
    gets had happen happens has have he her him his how i if im in into is it its just many me mean means much my no
    not now of on one or our out she should so some still than that the their them then there these they this those
    to up us was we were what when where whether which while who why will with work works would you your""".split()
)


def terms(text: str) -> list[str]:
    """The words worth searching for, each once."""
    return [word for word in dict.fromkeys(key(text).split()) if word not in STOP_WORDS][:MOST_TERMS]


def any_of(phrases: Iterable[str]) -> str:
    return " OR ".join(f'"{key(phrase)}"' for phrase in phrases) or '""'


def loosening(text: str) -> list[str]:
    """Queries from the strictest to the loosest: the very phrase, all of its words, any of them."""
    words = terms(text)
    phrase = " ".join(key(text).split()[:MOST_TERMS])
    return [any_of([phrase]), " AND ".join(f'"{word}"' for word in words) or '""', any_of(words)]


def searchable(text: str) -> str:
    """Text as it is indexed: "can't" is one word there, as it is in a query."""
    return text.replace("’", "").replace("'", "")
