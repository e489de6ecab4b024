import io

import pytest
from PIL import Image, ImageColor

from bot.picture import ALT_TEXT_LIMIT, CHANGED, WIDTH, describe, draw
from tests.bot.discord.samples import DECLINED, HOSTILE, RULED, ruling_full_of


def picture(ruling):
    return Image.open(io.BytesIO(draw(ruling)))


def test_the_alt_text_has_all_that_the_picture_shows():
    before, after = describe(RULED).split("After: ")
    assert "Grizzly Bears, 2/2, 1 shield counter" in before
    assert "shield" not in after
    assert "Stack, from the top: Lightning Bolt" in before
    for fact in (
        "17 life, 2 poison",
        "2 x Soldier, 1/1, tapped, token",
        "attached to Grizzly",
        "2 damage",
        "Graveyard",
    ):
        assert fact in after


def test_only_what_changed_is_outlined():
    def outlined(ruling):
        return ImageColor.getrgb(CHANGED) in {colour for _, colour in picture(ruling).getcolors(1 << 16)}

    quiet = RULED.before.model_copy(update={"stack": []})
    assert outlined(RULED.model_copy(update={"before": quiet}))
    assert not outlined(RULED.model_copy(update={"before": quiet, "after": quiet}))


def test_a_huge_board_stays_within_bounds():
    ruling = ruling_full_of(HOSTILE + "Æ漢😀" * 50, times=40)
    image = picture(ruling)
    assert (image.format, image.width) == ("PNG", WIDTH)
    assert image.height < 12_000
    assert len(describe(ruling)) <= ALT_TEXT_LIMIT


def test_a_ruling_without_a_board_is_refused():
    with pytest.raises(ValueError, match="no board"):
        draw(DECLINED)
