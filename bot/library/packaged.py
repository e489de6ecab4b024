"""The data files that come with the package."""

from pathlib import Path

FOLDER = Path(__file__).with_name("data")


def table(name: str) -> list[list[str]]:
    """The rows of a tab-separated file, without its blank lines and `#` comments."""
    lines = (FOLDER / name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]


def word_list(name: str) -> frozenset[str]:
    """The entries of a file in which they are separated by commas."""
    return frozenset(entry.strip() for row in table(name) for entry in row[0].split(",")) - {""}


def paragraphs(name: str) -> list[str]:
    """The parts of a file that blank lines separate, without those that are `#` comments."""
    parts = (FOLDER / name).read_text(encoding="utf-8").strip().split("\n\n")
    return [part for part in parts if not part.startswith("#")]
