"""References to the Comprehensive Rules that survive renumbering."""

from dataclasses import dataclass

DECLARED: set["Citation"] = set()
"""Every citation that the loaded code can make, so that a test can look for each one in an edition."""


@dataclass(frozen=True, slots=True)
class Citation:
    """A rule's number in the edition of 2026-08-07, and a few words that find it again in any other.

    The rule is the one in the same section whose text has all the words of `anchor`, in any case and order. A keyword
    is anchored by its name, which finds its heading; with `is_keyword`, nothing else will do.
    """

    number: str
    anchor: str
    is_keyword: bool = False

    def __post_init__(self) -> None:
        DECLARED.add(self)
