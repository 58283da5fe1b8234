"""Papers of the user's own size, pages with no footer, and booklets."""

import random
import re
from pathlib import Path

import pytest
from reading import MM, clear_edge, items, reader, text_in, texts

import printkit

CARDS = "- cards: {size: 30x20mm, data: [cat, dog], front: [text: '${1}'], back: [text: back]}"


def sizes(pdf):
    return [
        (round(float(page.mediabox.width) / MM, 1), round(float(page.mediabox.height) / MM, 1))
        for page in reader(pdf).pages
    ]


def pages(count, **choices):
    text = f"printkit: 1\nsections: [{{repeat: {count}, blocks: [text: 'c$copy-p$number']}}]"
    return printkit.build("book.yaml", files={"book.yaml": text.encode()}, booklet=True, **choices)


def halves(result):
    """For each side of a sheet, the numbers of the pages on its left and its right. A blank one is 0."""
    width, height = result.page_sizes[0]
    said = (
        [text_in(result.pdf, page, (x, 0, width / 2, height)) for x in (0, width / 2)] for page in range(result.pages)
    )
    return [tuple(int(found[1]) if (found := re.search(r"-p(\d+)", half)) else 0 for half in side) for side in said]


@pytest.mark.parametrize(
    ("typed", "name", "size"),
    [
        ("148x105mm", "148x105mm", (148, 105)),
        ("4X6in", "4x6in", (101.6, 152.4)),
        ('4" by 6"', "101.6x152.4mm", (101.6, 152.4)),
        ("10,5 × 14,8 cm", "105x148mm", (105, 148)),
    ],
)
def test_a_paper_has_the_size_that_is_typed(cli, layout, tmp_path, typed, name, size):
    assert cli("build", layout("- text: Hello"), "--size", typed).exit_code == 0
    assert sizes((tmp_path / f"game-{name}.pdf").read_bytes()) == [size]
    assert sizes(printkit.build(layout("- text: Hello", f"size: '{typed}'")).pdf) == [size]


@pytest.mark.parametrize(("way", "size"), [("portrait", (105, 148)), ("landscape", (148, 105))])
def test_a_section_turns_an_own_paper_only_if_it_lies_the_other_way(layout, way, size):
    assert sizes(printkit.build(layout("- text: Hello", section=f"orientation: {way}"), "148x105mm").pdf) == [size]


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("148x105", "add a unit"),
        ("10x10mm", "from 40 to 2,000 mm"),
        ("leter", "did you mean 'letter'"),
        ("1x2x3mm", "width x height"),
    ],
)
def test_a_wrong_paper_says_what_to_write(cli, layout, refused, typed, hint):
    wrong_usage = cli("build", layout("- text: Hello"), "--size", typed)
    assert (wrong_usage.exit_code, hint in wrong_usage.stderr) == (2, True)
    assert hint in refused("- text: Hello", f"size: {typed}")


@pytest.mark.parametrize("size", ["90x55mm", "45x45mm"])
def test_a_poster_on_tiny_sheets_is_an_error(refused, size):
    assert "too small for the overlap" in refused("- text: a", "margin: 5mm", size=size, poster="2x1")


def test_margins_that_leave_no_room_are_an_error(refused):
    assert "margins of 20 mm leave no room" in refused("- text: a", "margin: 20mm", size="45x45mm")


def test_cards_print_on_any_small_paper_and_a_footer_says_what_it_leaves_out(build):
    chance = random.Random(1)
    for _ in range(12):
        size = f"{chance.randint(50, 190)}x{chance.randint(50, 190)}mm"
        result = build(CARDS, "margin: 5mm", size=size)
        assert len(items(result, "card")) == 4
        assert clear_edge(result.pdf, 0) >= 3
        for words, name in ((" cm / ", "ruler"), ("Two-sided", "note")):
            assert (words in "".join(texts(result.pdf))) != any(name in each.message for each in result.warnings), size


def test_without_a_footer_pages_have_only_their_own_text_and_more_room(build):
    assert texts(build(f"- text: Hello\n{CARDS}", "footer: false").pdf) == ["Hello", "", "cat dog", "back back"]
    (cell,) = items(build("- board: ['.']", "footer: false\nsize: 200x100mm"), "cell")
    assert cell["box"][3] == pytest.approx(100 - 24, abs=0.5)
    large = "- cards: {size: 198x285mm, data: [cat], front: [text: '${1}']}"
    assert build(large, "footer: false").pages == 1


def test_a_booklet_of_eight_pages_folds_into_their_order():
    result = pages(8)
    assert sizes(result.pdf) == [(297, 210)] * 4
    assert halves(result) == [(8, 1), (2, 7), (6, 3), (4, 5)]
    assert text_in(result.pdf, 0, (0, 0, 148, 210)).endswith("Page 8")
    assert result.how_to_print == "print on both sides, flipping on the short edge, then fold the stack and staple it"


@pytest.mark.parametrize("count", [1, 2, 3, 4, 5, 11, 14])
def test_leafing_through_each_copy_gives_its_pages_and_then_blank_ones(count):
    sides = halves(pages(count, size="letter", copies=2))
    for stack in (sides[: len(sides) // 2], sides[len(sides) // 2 :]):
        inward = [side[1 - index % 2] for index, side in enumerate(stack)]
        outward = [side[index % 2] for index, side in enumerate(stack)][::-1]
        assert inward + outward == [*range(1, count + 1), *[0] * (-count % 4)]


def test_a_booklet_that_is_turned_by_hand_has_its_backs_last_and_upside_down():
    assert halves(pages(8, duplex="manual")) == [(8, 1), (6, 3), (7, 2), (5, 4)]
    assert halves(pages(8, duplex="manual", reverse_backs=True)) == [(8, 1), (6, 3), (5, 4), (7, 2)]


def test_a_booklet_keeps_true_sizes_and_page_numbers(layout):
    wide = "# Two.\n  - {name: wide, orientation: landscape, blocks: [pieces: {size: 30mm}]}\nbooklet: true"
    result = printkit.build(layout("- text: See page ${page of wide}", wide))
    assert "See page 2" in texts(result.pdf)[0]
    assert sizes(result.pdf) == [(297, 210)] * 2
    (piece,) = items(result, "piece")
    assert piece["box"][2:] == [30, 30]
    assert piece["box"][0] + 30 < 148


def test_what_cannot_be_a_booklet_says_so(refused, build):
    assert "two-sided cards cannot be made into a booklet" in refused(CARDS, booklet=True)
    assert "cannot be made into a poster" in refused("- text: a", "booklet: true", poster="2x2")
    assert len(items(build(CARDS, booklet=True, duplex="fold"), "card")) == 4


@pytest.mark.parametrize("pack", ["word-search", "crossword", "flash-cards", "memory"])
def test_the_pages_of_named_pupils_are_numbered_through(pack):
    Path("class.txt").write_text("Name\nAda\nBen\nCleo\n")
    pages = texts(printkit.build(pack, names="class.txt").pdf)
    assert len(pages) >= 3
    numbers = [page.rpartition("Page ")[2].split()[0] for page in pages]
    assert numbers == [str(number) for number in range(1, len(pages) + 1)]
