"""Inks, posters, rulers, other papers and tags."""

import itertools
import re

import pytest
from PIL import ImageChops, ImageStat
from pypdf.generic import ContentStream
from reading import EXAMPLES, clear_edge, cut, items, picture, reader, texts

import printkit
from printkit.core.resources import packs


def coverage(pdf, page):
    return 1 - ImageStat.Stat(picture(pdf, page, 12).convert("L")).mean[0] / 255


def short(pack, **choices):
    options = {"wall-off": {"small": 1, "large": 1}, "bingo": {"cards": 4}}.get(pack)
    return printkit.build(pack, options=options, **choices)


@pytest.mark.parametrize("pack", packs())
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
@pytest.mark.parametrize("pack", packs())
def test_every_pack_on_other_papers(pack, size):
    if (pack, size) == ("the-board", "a5"):
        with pytest.raises(printkit.LayoutError, match="pieces of 38 mm do not fit"):
            short(pack, size=size)
        return
    result = short(pack, size=size)
    for number, page in enumerate(result.manifest["pages"]):
        assert clear_edge(result.pdf, number) >= (3 if pack == "flash-cards" else 10)
        assert all(
            x + w <= page["width"] and y + h <= page["height"] for x, y, w, h in (i["box"] for i in page["items"])
        )


def structure(element):
    """Each element's role, alt text and marked content, in reading order."""
    kids = element["/K"]
    yield (
        element["/S"][1:],
        element.get("/Alt"),
        [(element.raw_get("/Pg").idnum, kid) for kid in kids if isinstance(kid, int)],
    )
    for kid in kids:
        if not isinstance(kid, int):
            yield from structure(kid.get_object())


def test_tags_give_the_reading_order(build):
    pdf = reader(
        build('- text: "# Title\\nA :die-2:\\n- item"\n- table: {header: [a], rows: [[b]]}\n- tiles: {size: 60mm}').pdf
    )
    roles = [role for role, *_ in structure(pdf.root_object["/StructTreeRoot"]["/K"])]
    assert " ".join(roles) == "Document H1 P Figure L LI Lbl LBody Table TR TH P TR TD P Figure P"


@pytest.mark.parametrize("source", [*packs(), EXAMPLES / "word-dice.yaml", EXAMPLES / "chutes.yaml"], ids=str)
def test_all_content_is_tagged_once_or_marked_as_decoration(source):
    pdf = reader(short(source).pdf)
    elements = list(structure(pdf.root_object["/StructTreeRoot"]["/K"]))
    assert all(alt for role, alt, _ in elements if role == "Figure")
    marked = []
    for page in pdf.pages:
        depth = 0
        for operands, operator in ContentStream(page.get_contents(), pdf).operations:
            depth += (operator in (b"BDC", b"BMC")) - (operator == b"EMC")
            assert depth or operator not in (b"Tj", b"TJ", b"Do", b"S", b"f", b"B")
            if operator == b"BDC" and "/MCID" in operands[1]:
                marked.append((page.indirect_reference.idnum, operands[1]["/MCID"]))
        assert depth == 0
    assert sorted(mark for *_, marks in elements for mark in marks) == sorted(marked)
    assert not elements[0][2], "no text lies loose in the document"
