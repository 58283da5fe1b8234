"""Each crossword is solved from its printed sheet, and must then look like its printed key."""

import re

import pytest
from drawn import WHITE, box_round, drawings_of
from listing import class_list, from_rows, school_lists
from reading import texts

WORDS = school_lists()["animals"][:12] + school_lists()["geometry"][:12]
ROWS = [(word, f"The meaning of number {number}") for number, word in enumerate(WORDS)]


def printed_cells(drawing, squares):
    """Returns what stands in each square of one grid, by row and column."""
    left, top, _, _ = box_round(squares.points)
    boxes = map(box_round, squares.pieces)
    return {(round((y - top) / h), round((x - left) / w)): drawing.within((x, y, w, h)).text for x, y, w, h in boxes}


def sheet_grids(result):
    sheets = drawings_of(result, "crossword")
    return [printed_cells(sheet, shape) for sheet in sheets for shape in sheet.shapes if shape.fill == WHITE]


def key_grids(key):
    return [printed_cells(key, shape) for shape in key.shapes if shape.fill and shape.pieces[1:]]


def solved(grid, page):
    """Writes the answer to each clue of the page into the grid, from the cell that has the clue's number."""
    starts, written = {number: cell for cell, number in grid.items()}, {}
    for clues, (down, across) in zip(page.split("Across")[1].split("Down"), ((0, 1), (1, 0)), strict=True):
        for number, clue in re.findall(r"(\d+) The meaning of number (\d+)", clues):
            row, column = starts[number]
            for at, letter in enumerate(WORDS[int(clue)].upper()):
                assert written.setdefault((row + down * at, column + across * at), letter) == letter
    assert written.keys() == grid.keys()
    return written


@pytest.mark.parametrize(("names", "copies", "puzzles"), [(None, 1, 2), (["Ana", "Ben", "Cleo"], 1, 6), (None, 2, 4)])
def test_each_puzzle_of_a_long_list_has_its_own_key(names, copies, puzzles):
    result = from_rows("crossword", ROWS, {"per-puzzle": 12}, include="answers", names=class_list(names), copies=copies)
    pages = [page for page in texts(result.pdf) if "Across" in page]
    solutions = [solved(grid, page) for grid, page in zip(sheet_grids(result), pages, strict=True)]
    keys = drawings_of(result, "answer")
    assert [key_grids(key) for key in keys] == [[solution] for solution in solutions]
    assert all(solutions.count(solution) == 1 for solution in solutions) and len(solutions) == puzzles
    for index, (key, page) in enumerate(zip(keys, pages, strict=True)):
        title, mark = key.table()[0]
        assert title.endswith(f"Crossword ({index % 2 + 1}/2)") and f" {mark} " in page
        if names:
            assert f"Name {title.split(' · ')[0]} " in page


def test_the_key_of_a_crossword_in_several_small_grids_shows_each_of_them():
    words = school_lists()["phonics"]
    result = from_rows("crossword", words, include="answers")
    (key,), blanks = drawings_of(result, "answer"), sheet_grids(result)
    assert len(blanks) > 1
    found = []
    for blank, filled in zip(blanks, key_grids(key), strict=True):
        assert filled.keys() == blank.keys() and all(filled[cell] == given for cell, given in blank.items() if given)
        side = range(max(map(max, filled)) + 1)
        rows = [[filled.get((row, column), " ") for column in side] for row in side]
        found += re.findall(r"\w\w+", " ".join(map("".join, [*rows, *zip(*rows, strict=True)])))
    assert sorted(found) == sorted(word.upper() for word in words)
