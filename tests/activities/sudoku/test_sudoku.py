"""The sudoku pack's pages and keys, as the PDF has them."""

from itertools import product
from pathlib import Path

import pytest
from drawn import drawings_of
from large_type import small_type
from listing import class_list
from PIL import Image
from reading import PAPERS, items, picture, reader, structure, texts

import printkit

COLORS = {"red": (255, 0, 0), "green": (0, 128, 0), "blue": (0, 0, 255), "black": (0, 0, 0)}


def sudoku(options=None, **choices):
    return printkit.build("sudoku", options=options, **{"seed": "owl", "include": ["answers"]} | choices)


def refusal(**options):
    with pytest.raises(printkit.LayoutError) as caught:
        sudoku(options)
    return str(caught.value)


def printed(drawing, side):
    """Returns the text in each cell of a grid."""
    return [[drawing.part(row, column, side, side).text for column in range(side)] for row in range(side)]


def spelled(rows, symbols):
    return [[symbols[number - 1] if number else "" for number in row] for row in rows]


def key_grids(result):
    """Returns what is drawn in each key's grid, which is the square at the foot of its box."""
    boxes = [
        (x, y + height - width, width, width) for x, y, width, height in (k["box"] for k in items(result, "answer"))
    ]
    return [drawing.within(box) for drawing, box in zip(drawings_of(result, "answer"), boxes, strict=True)]


def colors_at(image, box, side, down, across):
    """Returns the color at one spot of each cell, row by row. The image has 10 pixels to a mm."""
    x, y, width, _ = box
    spots = ((x + (column + across) * width / side, y + (row + down) * width / side) for row, column in cells_of(side))
    return [image.getpixel((round(10 * left), round(10 * top))) for left, top in spots]


def cells_of(side):
    return product(range(side), repeat=2)


def flat(rows):
    return [number for row in rows for number in row]


def puzzles_of(result):
    return [item["cells"] for item in items(result, "sudoku")]


@pytest.mark.parametrize(
    ("side", "symbols", "size", "large_print"),
    [
        (9, "123456789", "a4", False),
        (9, "123456789", "letter", True),
        (6, "ABCDEF", "letter", False),
        (4, "🍎🐟🌞🌙", "a4", False),
        (4, ["cat", "dog", "hen", "elephant"], "a4", False),
    ],
)
def test_each_symbol_stands_in_its_cell_and_each_key_is_its_puzzle_s_solution(side, symbols, size, large_print):
    options = {"grid": side, "level": "medium"} | ({} if "1" in symbols else {"symbols": ",".join(symbols)})
    result = sudoku(options, size=size, large_print=large_print)
    assert result.warnings == []
    puzzles, keys = items(result, "sudoku"), items(result, "answer")
    for puzzle, grid, key, key_grid in zip(
        puzzles, drawings_of(result, "sudoku"), keys, key_grids(result), strict=True
    ):
        assert printed(grid, side) == spelled(puzzle["cells"], symbols)
        assert printed(key_grid, side) == spelled(puzzle["solution"], symbols)
        assert (key["solution"], key["mark"], key["level"]) == (puzzle["solution"], puzzle["mark"], "medium")
        assert puzzle["box"][2] == pytest.approx(puzzle["box"][3])
    assert f"{' '.join(symbols)} Medium" in texts(result.pdf)[0]


@pytest.mark.parametrize(("side", "box_rows", "box_columns"), [(4, 2, 2), (6, 2, 3), (9, 3, 3)])
def test_the_heavy_lines_go_round_the_boxes_that_hold_each_number_once(side, box_rows, box_columns):
    result = sudoku({"grid": side, "count": 1})
    (puzzle,), image = items(result, "sudoku"), picture(result.pdf, 0, 10)
    # A heavy line reaches this far into the cell after it, and a thin one does not.
    reach = 0.35 * side / puzzle["box"][2]
    below = [color == (0, 0, 0) for color in colors_at(image, puzzle["box"], side, reach, 0.5)]
    beside = [color == (0, 0, 0) for color in colors_at(image, puzzle["box"], side, 0.5, reach)]
    assert below == [row % box_rows == 0 for row, _ in cells_of(side)]
    assert beside == [column % box_columns == 0 for _, column in cells_of(side)]
    boxes = {
        (row // box_rows, column // box_columns, puzzle["solution"][row][column]) for row, column in cells_of(side)
    }
    assert len(boxes) == side**2


@pytest.mark.parametrize(("ink", "across"), [("color", 0.15), ("gray", 0.15), ("outline", 0.09)])
def test_a_key_tells_the_givens_from_the_answers_in_any_ink(ink, across):
    result = sudoku({"grid": 4, "count": 1}, ink=ink)
    (key,), (grid,) = items(result, "answer"), key_grids(result)
    colors = colors_at(picture(result.pdf, 1, 10), grid.box, 4, 0.5, across)
    assert [min(color) < 240 for color in colors] == list(map(bool, flat(key["cells"])))


def test_picture_files_stand_in_their_cells():
    for name in COLORS:
        Image.new("RGB", (600, 600), name).save(f"{name}.png")
    result = sudoku({"grid": 4, "symbols": " ".join(f"{name}.png" for name in COLORS), "count": 1})
    (puzzle,), (key,), by_number = items(result, "sudoku"), key_grids(result), [(255, 255, 255), *COLORS.values()]
    assert result.warnings == []
    for page, box, numbers in ((0, puzzle["box"], puzzle["cells"]), (1, key.box, puzzle["solution"])):
        assert colors_at(picture(result.pdf, page, 10), box, 4, 0.5, 0.5) == [by_number[n] for n in flat(numbers)]


def test_built_in_symbols_are_drawn_and_not_spelled():
    result = sudoku({"grid": 4, "symbols": ":star::heart::circle::square:", "count": 1})
    (puzzle,) = items(result, "sudoku")
    middles = colors_at(picture(result.pdf, 0, 10), puzzle["box"], 4, 0.5, 0.5)
    assert [color == (0, 0, 0) for color in middles] == list(map(bool, flat(puzzle["cells"])))
    assert "star" not in texts(result.pdf)[0]


@pytest.mark.parametrize("size", PAPERS)
@pytest.mark.parametrize(("side", "count", "least_cell"), [(4, 6, 13), (6, 4, 14), (9, 4, 9)])
def test_the_default_is_one_page_with_cells_to_write_in(side, count, least_cell, size):
    result = sudoku({"grid": side}, size=size, language="de", include=[])
    assert (len(result.manifest["pages"]), len(items(result, "sudoku"))) == (1, count)
    assert all(item["box"][2] / side >= least_cell for item in items(result, "sudoku"))


def built(blocks, orientation="portrait"):
    Path("own.yaml").write_text(f"printkit: 1\nsections:\n- orientation: {orientation}\n  blocks: [{blocks}]\n")
    return printkit.build("own.yaml")


def puzzles_by_page(result):
    return [sum(item["mark"] in text for item in items(result, "sudoku")) for text in texts(result.pdf)]


@pytest.mark.parametrize(
    ("blocks", "orientation", "expected"),
    [
        ("sudoku: {title: Six, grid: 4}", "landscape", [6]),
        ("sudoku: {title: Two, count: 2}", "landscape", [2]),
        ("sudoku: {grid: 4, count: 2}, maze: {level: medium}", "portrait", [2]),
        ("text: Hello, spacer: 110mm, sudoku: {count: 10}", "portrait", [2, 4, 4]),
    ],
)
def test_each_page_holds_as_many_puzzles_as_suit_its_own_room(blocks, orientation, expected):
    assert puzzles_by_page(built(blocks, orientation)) == expected


def test_puzzles_in_a_row_share_one_instruction():
    result = built("row: [sudoku: {grid: 6}, text: Hello]")
    assert puzzles_by_page(result) == [4]
    assert texts(result.pdf)[0].count("Write the numbers") == 1
    assert all(item["box"][2] > 39 for item in items(result, "sudoku"))


def test_puzzles_are_numbered_through_their_pages_and_share_their_marks_with_their_keys():
    result = sudoku({"count": 6})
    first, second, keys = texts(result.pdf)
    marks = [item["mark"] for item in items(result, "sudoku")]
    assert len(set(marks)) == 6
    assert second.startswith("Sudoku Name")
    for number, mark in enumerate(marks, 1):
        assert f"{number} {mark}" in (first if number <= 4 else second)
        assert f"Sudoku ({number}/6) {mark}" in keys


@pytest.mark.parametrize("side", [4, 6, 9])
def test_large_print_has_the_same_puzzles_in_larger_cells(side):
    ordinary, large = sudoku({"grid": side}), sudoku({"grid": side}, size="letter", large_print=True)
    assert puzzles_of(large) == puzzles_of(ordinary)
    assert large.warnings == []
    assert items(large, "sudoku")[0]["box"][2] > 1.25 * items(ordinary, "sudoku")[0]["box"][2]
    assert small_type(large.pdf) == []


def test_each_pupil_has_her_own_puzzles_and_keeps_them_when_the_class_changes():
    def by_pupil(*names):
        result = sudoku({"grid": 6, "count": 2}, names=class_list(names))
        assert [text.split()[:3] for text in texts(result.pdf)[:-1]] == [["Sudoku", "Name", name] for name in names]
        assert [key["cells"] for key in items(result, "answer")] == puzzles_of(result)
        return {name: [key["cells"] for key in items(result, "answer") if key["pupil"] == name] for name in names}

    before, after = by_pupil("Ada", "Ben", "Cleo"), by_pupil("Abe", "Cleo", "Ada")
    assert (after["Ada"], after["Cleo"]) == (before["Ada"], before["Cleo"])
    assert len({str(each) for puzzles in (before | after).values() for each in puzzles}) == 8


def test_a_named_sheet_does_not_show_its_pupil_s_level():
    Path("levels.csv").write_text("Name,Level\nAda,easy\nBen,hard\n")
    result = sudoku({"grid": 4}, names="levels.csv")
    assert [item["level"] for item in items(result, "sudoku")] == ["easy"] * 6 + ["hard"] * 6
    assert [text for text in texts(result.pdf) if "Easy" in text or "Hard" in text] == []
    assert "Easy" in texts(sudoku({"grid": 4}).pdf)[0]


def test_a_long_name_has_room_above_its_keys():
    result = sudoku({"count": 1}, names=class_list(["Maximiliane Schwarzenegger"]))
    assert result.warnings == []
    assert "Maximiliane Schwarzenegger" in texts(result.pdf)[-1]


def test_copies_differ():
    assert len(set(map(str, puzzles_of(sudoku({"grid": 4, "count": 1}, copies=20))))) == 20


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("es", "del 1 al 6 Difícil Soluciones"),
        ("fr", "de 1 à 6 Difficile Solutions"),
        ("de", "1 bis 6 Schwer Lösungen"),
    ],
)
def test_another_language_changes_the_words_and_not_the_puzzles(language, words):
    options = {"grid": 6, "level": "hard"}
    result = sudoku(options, language=language)
    assert set(words.split()) <= set(" ".join(texts(result.pdf)).split())
    assert (puzzles_of(result), result.warnings) == (puzzles_of(sudoku(options)), [])


@pytest.mark.parametrize(("symbols", "side"), [("", 9), ("cat,dog,sun,bus", 4), ("A..F", 6)])
def test_the_symbols_choose_the_grid_if_none_is_named(symbols, side):
    (puzzle,) = items(sudoku({"symbols": symbols, "count": 1}, include=[]), "sudoku")
    assert len(puzzle["cells"]) == side


def test_each_grid_is_a_figure_with_alt_text():
    result = sudoku({"grid": 4, "count": 2})
    alts = [alt for role, alt, _ in structure(reader(result.pdf)) if role == "Figure"]
    puzzle, key = (
        "A sudoku, 4 across and 4 down, with 9 cells filled in",
        "The solved sudoku, with the given cells shaded",
    )
    assert alts == [puzzle, puzzle, key, key]


@pytest.mark.parametrize(
    ("typed", "symbols"),
    [
        *((typed, "ABCD") for typed in ("ABCD", "A,B,C,D", " A, B, C, D,", "A B C D", "A;B;C;D", "[A, B, C, D]")),
        ("AaBb", "AaBb"),
        *((typed, "5678") for typed in ("5..8", "5-8")),
        *((typed, "ABCD") for typed in ("A..D", "A-D", "A - D")),
        ("4..1", "4321"),
        ("A:star:🐟:moon:", ["A", ":star:", "🐟", ":moon:"]),
        ("10 20 30 40", ["10", "20", "30", "40"]),
        ("e\u0301èêe", "éèêe"),
        ("👍🏽❤️🍎🐟", ["👍🏽", "❤️", "🍎", "🐟"]),
    ],
)
def test_symbols_may_be_typed_in_the_ways_that_a_teacher_would(typed, symbols):
    (puzzle,) = items(sudoku({"grid": 4, "symbols": typed, "count": 1}, include=[]), "sudoku")
    assert puzzle["symbols"] == list(symbols)


@pytest.mark.parametrize(
    ("options", "cause", "fix"),
    [
        ({"grid": 9, "symbols": "ABCD"}, "a 9x9 sudoku needs 9 symbols, not 4", "--set grid=4"),
        ({"grid": 4, "symbols": "A,B,C"}, "needs 4 symbols, not 3", "such as A,B,C,D"),
        ({"grid": 4, "symbols": "A,B,C,\u200b"}, "needs 4 symbols, not 3", "such as A,B,C,D"),
        ({"grid": 4, "symbols": "BOOK"}, "'O' is among the symbols more than once", "give 4 different ones"),
        ({"grid": 4, "symbols": "👍🏽👍🏿🍎🐟"}, "'👍🏽' and '👍🏿' look the same in print", "differ in shape"),
        ({"grid": 4, "symbols": "A,B,\u2764,\u2764\ufe0f"}, "look the same in print", "differ in shape"),
        ({"grid": 4, "symbols": "A,B,C,C\u200b"}, "look the same in print", "differ in shape"),
        ({"grid": 4, "symbols": "A,B,C,:hart:"}, "unknown symbol 'hart'", "did you mean 'heart'?"),
        ({"grid": 4, "symbols": "A,B,C," + "m" * 80}, "too wide", "shorter symbols"),
        ({"grid": 5}, "must be one of auto, 4, 6, 9", "the choices are"),
        ({"count": 0}, "must be 1 to 60, or auto", "like this"),
        ({"count": 61}, "must be 1 to 60, or auto", "like this"),
    ],
)
def test_a_wrong_option_is_refused_with_its_cause_and_a_fix(options, cause, fix):
    message = refusal(**options)
    assert cause in message
    assert fix in message


def test_one_picture_under_two_names_is_refused():
    Image.new("RGB", (600, 600), "red").save("one.png")
    Path("two.png").write_bytes(Path("one.png").read_bytes())
    assert "'one.png' and 'two.png' are the same picture" in refusal(grid=4, symbols="A,B,one.png,two.png")


def test_a_layout_s_symbols_need_brackets(refused):
    assert "write [A, B, C, D]" in refused("- sudoku:\n    grid: 4\n    symbols: A, B, C, D")


def test_the_largest_count_of_the_rarest_puzzles_is_reached():
    assert len({str(each) for each in puzzles_of(sudoku({"grid": 4, "level": "hard", "count": 60}, include=[]))}) == 60
