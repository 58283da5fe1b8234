import itertools
import re

import pytest
from building import SINGLE_PACKS, short
from PIL import ImageChops, ImageStat
from reading import bitmap, cut, items, picture, reader


def coverage(pdf, page):
    """Returns the share of a page that is ink."""
    return 1 - ImageStat.Stat(bitmap(pdf, page, 12, grayscale=True)).mean[0] / 255


@pytest.mark.parametrize("pack", SINGLE_PACKS)
def test_gray_has_no_color_and_outline_saves_ink(pack):
    color, gray, outline = (short(pack, ink=ink) for ink in ("color", "gray", "outline"))
    for number, page in enumerate(color.manifest["pages"]):
        red, green, blue = picture(gray.pdf, number, 2).split()
        assert red == green == blue
        paints = re.findall(rb"([\d.]+) (g|G|rg|RG)\b", reader(outline.pdf).pages[number].get_contents().get_data())
        assert {value for value, _ in paints} <= {b"0", b"1"}
        is_board = any(item["kind"] == "tiles" for item in page["items"])
        assert coverage(outline.pdf, number) <= coverage(color.pdf, number) * (0.5 if is_board else 1.002)


def all_differ_after_a_copier(result, page, boxes):
    copy = picture(result.pdf, page, 8).convert("L").point(lambda value: 255 * (value > 128))
    faces = [cut(copy, box, 8) for box in boxes]
    return all(
        ImageStat.Stat(ImageChops.difference(*pair)).mean[0] > 255 * 0.02 for pair in itertools.combinations(faces, 2)
    )


@pytest.mark.parametrize("ink", ["gray", "outline"])
def test_tiles_squares_and_teams_survive_a_copier(ink):
    result = short("wall-off", ink=ink)
    board = items(result, "tiles")[0]
    pitch, (x, y) = board["tile"] + board["channel"], (at + board["channel"] + 1 for at in board["box"][:2])
    tiles = {
        kind: (x + c * pitch, y + r * pitch, 16, 16)
        for r, row in enumerate(board["tiles"])
        for c, kind in enumerate(row)
    }
    assert len(tiles) == 6 and all_differ_after_a_copier(result, 1, tiles.values())

    def middle(item, side):
        x, y, width, height = item["box"]
        return x + (width - side) / 2, y + (height - side) / 2, side, side

    result = short("odds-and-evens", ink=ink)
    special = {square["effect"]: middle(square, 14) for square in items(result, "square") if "effect" in square}
    assert len(special) == 4 and all_differ_after_a_copier(result, 1, special.values())
    assert all_differ_after_a_copier(result, 2, [middle(piece, 12) for piece in items(result, "piece")[-8:]])
