"""The printed key of a word search has the letters of its sheet, and a ring round each word or links along it."""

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


def test_each_key_has_its_sheet_s_letters_and_rings_its_words():
    names = ["Ana", "Ben"]
    result = from_rows("word-search", WORDS, include="answers", names=class_list(names))
    sheets, keys = drawings_of(result, "word-search"), drawings_of(result, "answer")
    pupils, found = len(names), []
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


@pytest.mark.parametrize("choices", [{"ink": "gray"}, {"large_print": True}])
def test_a_key_with_diagonal_words_links_their_letters_from_a_black_disc(choices):
    result = from_rows("word-search", WORDS[:20], {"level": "hard"}, include="answers", **choices)
    (sheet,), (key,) = drawings_of(result, "word-search"), drawings_of(result, "answer")
    assert key.table()[1:] == sheet.table() and not result.warnings
    letters = [run for row in key.rows()[1:] for run in row]

    def nearest(point):
        return min(letters, key=lambda run: abs(run.middle - point))

    on_discs = {nearest(shape.middle) for shape in key.shapes if shape.fill == (0, 0, 0)}
    links = [shape.pieces for shape in key.shapes if all(len(piece) == 2 for piece in shape.pieces)]
    words = [[nearest(dashes[0][0]), *(nearest(end) for _, end in dashes)] for dashes in links]
    assert {word[0] for word in words} == on_discs
    assert ["".join(run.text for run in word) for word in words] == [
        word.upper().replace(" ", "") for word in WORDS[:20]
    ]
