import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.discord.markdown import PAGE_SIZE, clip, escape, paginate, quote, size


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("a */1+* creature", r"a \*/1+\* creature"),
        ("+1/+1 and -1/-1", "+1/+1 and -1/-1"),
        ("@everyone", "@\u200beveryone"),
        ("<@123>", "\\<@\u200b123>"),
        ("[free](https://example.com)", r"\[free\](https\://example.com)"),
        ("  # big\r\n-# small\n- item\n1. one\n>>> all", "\\# big\n\\-# small\n\\- item\n1\\. one\n\\>>> all"),
        ("back\\*slash", r"back\\\*slash"),
    ],
)
def test_text_stays_text(typed, sent):
    assert escape(typed) == sent


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.tuples(st.text("ab *\\\n😀", max_size=12), st.integers(1, 900)), max_size=5))
def test_pages_fit_and_lose_nothing(runs):
    blocks = [escape(text * times) for text, times in runs]
    pages = ["\n\n".join(page) for page in paginate(blocks)]
    assert all(size(page) <= PAGE_SIZE for page in pages)
    assert "".join("".join(pages).split()) == "".join("".join(blocks).split())
    assert not any("*" in re.sub(r"\\.", "", page) for page in pages)


def test_a_quotation_that_is_split_stays_a_quotation():
    pages = paginate([quote("word " * 2000)])
    assert len(pages) > 1
    assert all(piece.startswith("> ") for page in pages for piece in page)


def test_clip_marks_what_it_cuts():
    assert clip("one\ntwo three", 8) == "one two…"
