"""With `hints`, an easier word search prints more help in the same grid."""

import pytest
from drawn import drawings_of, page_drawing
from listing import from_rows, pairs
from reading import items, texts

ROWS = pairs(6)


@pytest.mark.parametrize("below", ["words", "clues"])
@pytest.mark.parametrize(
    ("level", "examples", "has_starts"), [("easy", 1, True), ("medium", 1, False), ("hard", 0, False)]
)
def test_hints_circle_one_word_and_ring_the_first_letters(level, examples, has_starts, below):
    plain, helped = (
        from_rows("word-search", ROWS, {"level": level, "hints": hints, "below": below}, seed=2)
        for hints in (False, True)
    )
    (before,), (grid,) = items(plain, "word-search"), items(helped, "word-search")
    assert (grid["cells"], grid["mark"]) == (before["cells"], before["mark"])
    assert (plain.pdf == helped.pdf) == (level == "hard") and level not in texts(helped.pdf)[0]
    x, y, width, _ = grid["box"]
    cell = width / len(grid["cells"][0])

    def center(word, letters_along=0):
        row, column = (
            word[name] + letters_along * step for name, step in zip(("row", "column"), word["step"], strict=True)
        )
        return complex(x, y) + complex(column + 0.5, row + 0.5) * cell

    usual = len(drawings_of(plain, "word-search")[0].shapes)
    marks = drawings_of(helped, "word-search")[0].shapes[usual:]
    first = grid["words"][0]
    expected = [center(first, (len(first["word"]) - 1) / 2)] * examples
    expected += {center(word) for word in grid["words"] if has_starts}
    assert len(marks) == len(expected)
    assert all(any(abs(mark.middle - point) < 0.5 for mark in marks) for point in expected)
    ticks = len(page_drawing(helped.pdf).shapes) - len(page_drawing(plain.pdf).shapes) - len(marks)
    assert ticks == examples and ("small ring" in texts(helped.pdf)[0]) == has_starts
