"""Crosswords, read back by a solver that knows nothing of printkit's checker."""

import random
import re
from statistics import fmean

import pypdfium2
import pytest
from drawn import box_round, page_drawing
from listing import from_rows, pairs, refusal, school_lists, warned
from reading import PAPERS, items, text_in, texts

from printkit.activities.crossword.rules.check import faults
from printkit.activities.crossword.rules.generate import interlock
from printkit.activities.crossword.rules.givens import letters_to_give
from printkit.activities.crossword.rules.grid import Slot, WordGrid
from printkit.core.rng import Stream

LISTS = school_lists()


def spelled(words):
    return ["".join(filter(str.isalpha, word.upper())) for word in words]


def runs(cells):
    """Each as the cells that it covers."""
    across = [[(y, x) for x in range(len(cells[0]))] for y in range(len(cells))]
    return [
        line[match.start() : match.end()]
        for line in (*across, *map(list, zip(*across, strict=True)))
        for match in re.finditer("#{2,}", "".join("#" if cells[y][x] else " " for y, x in line))
    ]


def words_in(cells):
    return sorted("".join(cells[y][x] for y, x in run) for run in runs(cells))


def is_connected(cells):
    reached, *others = map(set, runs(cells))
    for _ in others:
        reached = reached.union(*(run for run in others if run & reached))
    return len(reached) == sum(bool(letter) for row in cells for letter in row)


def solutions(slots, words, written):
    if not slots:
        return 1
    slot = max(slots, key=lambda slot: sum(cell in written for cell in slot))
    fitting = [word for word in words if re.fullmatch("".join(written.get(cell, ".") for cell in slot), word)]
    rest = [each for each in slots if each is not slot]
    return sum(solutions(rest, words - {word}, written | dict(zip(slot, word, strict=True))) for word in fitting)


def cell_text(result, grid, row, column):
    x, y, width, _ = grid["box"]
    side = width / len(grid["cells"][0])
    assert side >= 8
    return text_in(result.pdf, 0, (x + side * column + 0.2, y + side * row + 0.2, side - 0.4, side - 0.4))


def test_the_nine_lists_interlock_tightly():
    measured = []
    for name in sorted(LISTS.keys() - {"phonics"}):
        words = spelled(LISTS[name])
        (grid,) = interlock(list(map(tuple, words)), Stream(name))
        assert words_in(grid.cells) == sorted(words) and is_connected(grid.cells)
        crossings = sum(map(len, words)) - len(grid.letters)
        measured.append((crossings / len(words), grid.rows * grid.columns, max(grid.rows, grid.columns)))
    crossings, area, side = map(fmean, zip(*measured, strict=True))
    assert crossings >= 1.03 and area <= 240 and side <= 18


@pytest.mark.parametrize("seed", range(12))
def test_any_list_is_placed_whole_and_has_one_solution(seed):
    chance = random.Random(seed)
    alphabet = chance.choice(["ABC", "AEIRSTLN", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"])
    words = sorted({"".join(chance.choices(alphabet, k=chance.randint(2, 6))) for _ in range(chance.randint(2, 10))})
    grids = interlock(list(map(tuple, words)), Stream(seed))
    assert sorted(word for grid in grids for word in words_in(grid.cells)) == words
    assert all(is_connected(grid.cells) for grid in grids)
    given = {(number, *spot): grids[number].letters[spot] for number, spot in letters_to_give(grids, Stream(seed))}
    slots = [[(number, *spot) for spot in run] for number, grid in enumerate(grids) for run in runs(grid.cells)]
    assert solutions(slots, set(words), given) == 1


@pytest.mark.parametrize(("name", "size"), [("geometry", "letter"), ("phonics", "a4")])
def test_a_fill_in_has_one_solution_on_the_page(name, size):
    result = from_rows("crossword", LISTS[name], size=size)
    grids = items(result, "crossword")
    assert result.pages == 1 and all(word in texts(result.pdf)[0] for word in LISTS[name])
    assert (len(grids) > 1) == ("several small grids" in warned(result)) == (name == "phonics")
    slots = [[(number, *spot) for spot in run] for number, grid in enumerate(grids) for run in runs(grid["cells"])]
    printed = {cell: text for cell in set().union(*slots) if (text := cell_text(result, grids[cell[0]], *cell[1:]))}
    assert sorted(printed) == [(number, *spot) for number, grid in enumerate(grids) for spot in grid["given"]]
    assert solutions(slots, set(spelled(LISTS[name])), printed) == 1
    assert len(printed) < len(slots)


@pytest.mark.parametrize("size", PAPERS)
def test_each_clue_has_the_number_of_its_first_cell(size):
    rows = [(word, f"Clue for {word[::-1]}") for word in LISTS["french"][:10]]
    result = from_rows("crossword", rows, size=size, include="answers")
    (grid,), page = items(result, "crossword"), texts(result.pdf)[0]
    assert words_in(grid["cells"]) == sorted(spelled(word for word, _ in rows))
    across, down = page.split("Across")[1].split("Down")
    for entry in grid["entries"]:
        assert cell_text(result, grid, entry["row"], entry["column"]) == str(entry["number"])
        assert f"{entry['number']} Clue for {entry['entry'][::-1]}" in (down if entry["down"] else across)
    numbers = [entry["number"] for entry in sorted(grid["entries"], key=lambda each: (each["row"], each["column"]))]
    assert numbers == sorted(numbers) and not any(word in page for word, _ in rows)
    key = "".join(text_in(result.pdf, 1, items(result, "answer")[0]["box"]).split()).removeprefix(
        f"Crossword{grid['mark']}"
    )
    assert sorted(key) == sorted(letter for row in grid["cells"] for letter in row if letter)


@pytest.mark.parametrize(("pack", "options"), [("crossword", {}), ("word-search", {"below": "clues"})])
@pytest.mark.parametrize(("name", "repeats"), [("space", 1), ("egypt", 3), ("geometry", 6)])
def test_long_clues_stay_on_the_page_of_their_grid(pack, options, name, repeats):
    rows = [
        (word, f"Number {number} " + "and then some more words " * repeats + "end")
        for number, word in enumerate(LISTS[name])
    ]
    result = from_rows(pack, rows, options, size="letter")
    assert " ".join(texts(result.pdf)).count("words end") == len(rows) and "second page" not in warned(result)
    assert all(any(item["kind"] == pack for item in page["items"]) for page in result.manifest["pages"])


def test_clues_that_must_flow_on_are_not_lost_and_get_a_warning():
    result = from_rows(
        "crossword", [(word, f"{clue} " + "and more words " * 40 + "end") for word, clue in pairs(4)], size="a5"
    )
    assert " ".join(texts(result.pdf)).count("words end") == 4 and "goes on to a second page" in warned(result)


def test_no_clue_gives_its_word_away_unnoticed():
    rows = [
        ("friend", "My Friend is kind."),
        ("ice cream", "It is cold"),
        ("horse", ""),
        ("cat", "A pet"),
        ("rat", "a pet"),
    ]
    result = from_rows("crossword", rows)
    assert all(
        text in warned(result) for text in ("--set blanks=true", "left out of 'crossword': 'horse'", "same clue")
    )
    page = texts(from_rows("crossword", rows, {"blanks": True}).pdf)[0]
    assert "My ______ is kind." in page and "It is cold (3,5)" in page and "horse" not in page


def slot(word, row, column, is_down=False):
    return Slot(tuple(word), row, column, is_down)


@pytest.mark.parametrize(
    ("slots", "given", "fault"),
    [
        ([slot("CAT", 0, 0), slot("COW", 1, 0)], None, "not the list's"),
        ([slot("CAT", 0, 0)], None, "not the list's"),
        ([slot("CAT", 0, 0), slot("COW", 2, 0)], None, "in pieces"),
        ([slot("CAT", 0, 0), slot("COW", 0, 0, True)], [(0, (0, 0))], "more than one way"),
    ],
)
def test_the_checker_finds_faults(slots, given, fault):
    assert fault in " ".join(faults([WordGrid(tuple(slots))], [tuple("CAT"), tuple("COW")], given))


@pytest.mark.parametrize(("words", "said"), [(["cat", "b" * 23], "has room for 22"), (["cat", "Cat"], "needs 2")])
def test_a_list_that_makes_no_crossword_is_refused(words, said):
    assert said in refusal("crossword", words)


def test_a_phrase_has_its_lengths_in_the_clue_and_a_bar_in_the_grid():
    rows = [("ice cream", "Cold"), ("x-ray", "Bones"), ("mother-in-law", "Kin"), ("o'clock", "Hour")]
    result = from_rows("crossword", rows, {"word": 1})
    page = " ".join(texts(result.pdf)[0].split())
    assert all(clue in page for clue in ("Cold (3,5)", "Bones (1-3)", "Kin (6-2-3)")) and "Hour (" not in page
    grid, entry = next(
        (grid, entry) for grid in items(result, "crossword") for entry in grid["entries"] if entry["lengths"] == "3,5"
    )
    x, y, width, _ = grid["box"]
    cell, along = width / len(grid["cells"][0]), 1j if entry["down"] else 1
    first = complex(x, y) + complex(entry["column"] + 0.5, entry["row"] + 0.5) * cell
    image = pypdfium2.PdfDocument(result.pdf)[0].render(scale=10 * 25.4 / 72).to_pil().convert("L")
    # Each spot lies 0.4 mm before the line that ends a cell, where only a heavy bar reaches.
    spots = [(first + along * ((at + 0.5) * cell - 0.4)) * 10 for at in range(7)]
    assert [at for at, spot in enumerate(spots) if image.getpixel((int(spot.real), int(spot.imag))) < 100] == [2]


@pytest.mark.parametrize("choices", [{}, {"size": "a5"}, {"large_print": True}])
def test_picture_clues_for_across_and_down_are_in_a_box_each(choices):
    rows = list(zip(["apple", "lemon", "pear", "onion", "bread", "egg"], "🍎🍋🍐🧅🍞🥚", strict=True))
    result = from_rows("crossword", rows, **choices)
    (grid,), page = items(result, "crossword"), page_drawing(result.pdf)
    boxes = [page.within(box_round(shape.points)) for shape in page.shapes if shape.is_stroked]
    for heading, is_down in (("Across", False), ("Down", True)):
        (box,) = (each for each in boxes if heading in each.text)
        numbers = [entry["number"] for entry in grid["entries"] if entry["down"] == is_down]
        assert [int(run.text) for run in box.texts if run.text.isdigit()] == numbers
