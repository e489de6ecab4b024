"""The inflections that readings and rulings are written with."""

_OPEN_SOUNDS = (*"aeiouAEIOU8", "11/", "18/")
_IRREGULAR = {"be": "is", "have": "has"}


def with_article(noun: str) -> str:
    return f"{'an' if noun.startswith(_OPEN_SOUNDS) else 'a'} {noun}"


def plural(noun: str) -> str:
    return noun if noun.endswith("s") else noun[:-1] + "ies" if noun.endswith(("sorcery", "copy")) else noun + "s"


def several(number: int, noun: str) -> str:
    return with_article(noun) if number == 1 else f"{number} {plural(noun)}"


def there_is(things: str) -> str:
    """Of words that begin as `several` does."""
    return f"there {present('be', things[:1].isdigit())} {things}"


def present(verb: str, is_plural: bool) -> str:
    """The present tense of a verb in its base form. "You" takes the plural."""
    if is_plural:
        return "are" if verb == "be" else verb
    return _IRREGULAR.get(verb, verb + ("es" if verb.endswith(("ch", "sh", "s", "x", "o")) else "s"))
