"""Stacked fractions, as they are drawn and as they are copied."""

import random

import pytest
from listing import built, from_rows, warned
from PIL import ImageChops
from reading import items, pdfium_page, picture, text_layer, texts
from workbook_files import book_of, saved

from printkit.core.shifts import FRACTION, MATHS_END, stacked_fractions, unmarked

STACKED = {"fractions": "stacked"}


def boxes(pdf):
    """Returns each visible character of the first page, with the left, bottom, right and top of its outline."""
    layer = text_layer(pdfium_page(pdf, 0))
    found = ((layer.get_text_range(at, 1), layer.get_charbox(at)) for at in range(layer.count_chars()))
    return [(char, box) for char, box in found if char.isalnum()]


def is_stacked(pdf, above, below):
    first = dict(reversed(boxes(pdf)))
    upper, lower = first[above], first[below]
    return upper[1] > lower[3] and upper[0] < lower[2] and lower[0] < upper[2]


@pytest.mark.parametrize(
    "expected",
    [
        *("<3/4>", "<1 1/2>", "<1/2> + <1/4> = <?/4>.", "−<3/4>", "(<1/2>, <2/3>)", "<1/2> <1/4>"),
        *("3/4/2024", "03/04", "and/or km/h", "https://a.org/1/2", "a.org/x-1/2", "1.5/2", "10:30/11:00"),
    ],
)
def test_only_fractions_are_marked(expected):
    marked = stacked_fractions(typed := expected.replace("<", "").replace(">", ""))
    assert marked == expected.replace("<", FRACTION).replace(">", MATHS_END) == stacked_fractions(marked)
    assert unmarked(marked) == typed


def test_typed_fractions_are_stacked_on_request_and_copy_as_typed():
    typed, stacked = (built("flash-cards", "eat 6 7/8 pies\tx", "a.txt", **options) for options in ({}, STACKED))
    assert is_stacked(stacked.pdf, "7", "8") and not is_stacked(typed.pdf, "7", "8")
    assert "eat 6 7/8 pies" in texts(stacked.pdf)[0]
    assert items(stacked, "card")[0]["text"] == "eat 6 7/8 pies"
    whole, numerator = (dict(boxes(stacked.pdf))[digit] for digit in "67")
    assert whole[2] < numerator[0] and whole[1] < numerator[1] < whole[3]


def test_a_spreadsheet_s_fraction_format_is_stacked():
    book = book_of([[6.875, "x"]])
    book.active["A1"].number_format = "# ??/??"
    result = built("flash-cards", saved(book), "a.xlsx", **STACKED)
    assert is_stacked(result.pdf, "7", "8") and "6 7/8" in texts(result.pdf)[0]


@pytest.mark.parametrize("large_print", [False, True])
def test_lines_grow_so_that_no_characters_collide(build, large_print):
    choose = random.Random(1).choice
    words = " ".join(choose(["gypsy", "Ål", "1/2", "3 11/12", "99/100"]) for _ in range(70))
    blocks = f"- cards: {{data: [{words}], fractions: stacked, size: 150x220mm, front: [text: '${{1}}']}}"
    result = build(blocks, large_print=large_print)
    found = boxes(result.pdf)
    digits, near = [box for char, box in found if char.isdigit()], [box for _, box in found]
    for box in digits:
        assert sum(box[0] < o[2] and o[0] < box[2] and box[1] < o[3] + 1 and o[1] < box[3] + 1 for o in near) == 1
    assert len(digits) > 100 and words in texts(result.pdf)[0]


def test_a_worked_example_s_fraction_stands_above_its_line():
    rows = [[f"{number}/9", f"part {letter}"] for number, letter in enumerate("abcd", 1)]
    result = from_rows("quiz", rows, STACKED | {"level": "easy", "word": "1"})
    red, _, blue = picture(result.pdf).split()
    left, top, right, bottom = ImageChops.subtract(blue, red).point(lambda more: 255 * (more > 90)).getbbox()
    beside = picture(result.pdf).convert("L").crop((right + 8, top, right + 12, bottom + 8))
    assert beside.point(lambda gray: 255 * (gray < 200)).getbbox()[1] >= bottom - top > right - left


def test_a_fraction_is_not_traced():
    result = from_rows("tracing", ["cat", "1/2"], STACKED | {"pictures": "none"})
    assert "has no word to trace is left out of 'tracing': '1/2'" in warned(result)
