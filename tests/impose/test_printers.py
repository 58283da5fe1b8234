"""Inks, posters, rulers, other papers and tags."""

import re

import pytest
from building import SINGLE_PACKS, short
from PIL import ImageChops, ImageStat
from reading import clear_edge, cut, items, least_margin, picture, reader, texts

import printkit


def test_a_poster_s_sheets_overlap_by_10_mm():
    plain = printkit.build("odds-and-evens", only=["board"])
    poster = printkit.build("odds-and-evens", only=["board"], poster="2x2")
    assert [re.search(r"Sheet (\w+)", page)[1] for page in texts(poster.pdf)] == ["A1", "A2", "B1", "B2"]
    assert {square["number"] for square in items(poster, "square")} == set(range(1, 36))
    assert items(poster, "square")[0]["box"][3] > 1.8 * min(square["box"][3] for square in items(plain, "square"))
    assert not reader(poster.pdf).pages[0].images and min(clear_edge(poster.pdf, page) for page in range(4)) >= 9.7
    first, right, below = (picture(poster.pdf, page, 10) for page in range(3))
    for one, other in (
        (cut(first, (277, 12, 4, 175), 10), cut(right, (10, 12, 4, 175), 10)),
        (cut(first, (12, 181, 270, 4), 10), cut(below, (12, 10, 270, 4), 10)),
    ):
        assert ImageStat.Stat(one).stddev[0] > 20 and max(ImageStat.Stat(ImageChops.difference(one, other)).mean) < 3


def test_the_ruler_is_true(build):
    image = picture(build("- pieces: [a]").pdf, per_mm=20).convert("1", dither=None)

    def ticks(y):
        row = [image.getpixel((x, round(y * 20))) for x in range(100 * 20, 170 * 20)]
        edges = [x / 20 for x in range(1, len(row)) if row[x - 1] and not row[x]]
        return [edge - edges[0] for edge in edges]

    assert ticks(282.55)[:6] == pytest.approx([0, 10, 20, 30, 40, 50], abs=0.11)
    assert ticks(284.45)[:3] == pytest.approx([0, 25.4, 50.8], abs=0.11)


@pytest.mark.parametrize("size", ["a3", "a5", "legal", "tabloid"])
@pytest.mark.parametrize("pack", SINGLE_PACKS)
def test_every_pack_on_other_papers(pack, size):
    if (pack, size) == ("the-board", "a5"):
        with pytest.raises(printkit.LayoutError, match="pieces of 38 mm do not fit"):
            short(pack, size=size)
        return
    result = short(pack, size=size)
    for number, page in enumerate(result.manifest["pages"]):
        assert clear_edge(result.pdf, number) >= least_margin(result, number)
        assert all(
            x + w <= page["width"] and y + h <= page["height"] for x, y, w, h in (i["box"] for i in page["items"])
        )


def test_a_poster_of_the_boards_leaves_the_other_pages_as_they_are(cli):
    plain = texts(printkit.build("odds-and-evens").pdf)
    poster = texts(cli("build", "odds-and-evens", "--poster=2x2", "--poster-boards", "-o", "-").stdout_bytes)
    assert len(poster) == len(plain) + 3 and [page for page in poster if page in plain] == [plain[0], plain[2]]
    assert "is for --poster" in cli("build", "odds-and-evens", "--poster-boards").stderr


def test_with_no_board_such_a_poster_enlarges_every_page(build):
    assert build("- text: a", poster="2x1", poster_boards=True).pdf == build("- text: a", poster="2x1").pdf


def test_a_picture_of_the_board_in_the_rules_is_not_enlarged():
    pages = texts(printkit.build("the-board", poster="2x2", poster_boards=True).pdf)
    assert ["Sheet " in page for page in pages] == [False] * 2 + [True] * 4 + [False] * 3


@pytest.mark.parametrize(("pack", "boards"), [("odds-and-evens", False), ("odds-and-evens", True), ("the-board", True)])
def test_a_poster_makes_room_for_the_pieces(pack, boards):
    assert not printkit.build(pack, only=["board"], size="a5", poster="2x2", poster_boards=boards).warnings


def test_a_poster_that_is_still_too_small_for_the_pawns_gives_its_own_measure(build):
    result = build("- track: {squares: 60, holds: 90mm}", size="a5", poster="2x2")
    (warning,), side = result.warnings, min(min(square["box"][2:]) for square in items(result, "square"))
    assert float(re.search(r"only ([\d.]+) mm", warning.message)[1]) >= side - 0.1 > 20
    assert "a poster of more sheets" in str(warning.hint)
