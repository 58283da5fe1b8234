"""The printed key of a word search has the letters of its sheet, and a ring round each word."""

from itertools import combinations, pairwise

import pytest
from drawn import drawings_of
from listing import class_list, from_rows, school_lists

WORDS = school_lists()["animals"] + school_lists()["music"]


def ringed(ring, letters):
    """Returns the letters inside a ring, from one end to the other, and how far its middle is from theirs."""
    (outline,) = ring.pieces
    edges = [(start, end - start) for start, end in pairwise(outline) if abs(end - start) > 0.01]
    # A ring is convex, so what it holds lies on one side of all its edges.
    inside = [run for run in letters if len({((run.middle - start) / way).imag > 0 for start, way in edges}) == 1]
    ends = max(combinations([run.middle for run in inside], 2), key=lambda pair: abs(pair[0] - pair[1]))
    inside.sort(key=lambda run: abs(run.middle - ends[0]))
    return "".join(run.text for run in inside), abs(ring.middle - sum(ends) / 2)


def either_way(word):
    return min(word, word[::-1])


@pytest.mark.parametrize(("level", "names"), [("easy", None), ("hard", ["Ana", "Ben"])])
def test_each_key_has_its_sheet_s_letters_and_rings_its_words(level, names):
    result = from_rows("word-search", WORDS, {"level": level}, include="answers", names=class_list(names))
    sheets, keys = drawings_of(result, "word-search"), drawings_of(result, "answer")
    pupils, found = len(names or [""]), []
    assert len(sheets) == 2 * pupils
    for sheet, key in zip(sheets, keys, strict=True):
        assert key.table()[1:] == sheet.table()
        letters = [run for row in key.rows()[1:] for run in row]
        _frame, *marks = (shape for shape in key.shapes if shape.middle.imag > letters[0].middle.imag - 1)
        rings, tints = ([shape for shape in marks if shape.is_stroked == is_stroked] for is_stroked in (True, False))
        assert [ring.pieces for ring in rings] == [tint.pieces for tint in tints]
        for word, off_center in (ringed(ring, letters) for ring in rings):
            assert off_center < 0.6, word
            found.append(either_way(word))
    assert sorted(found) == sorted(either_way(word.upper().replace(" ", "")) for word in WORDS * pupils)
