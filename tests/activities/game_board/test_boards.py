"""How a map is read and drawn."""

import math
import random

import pytest
from reading import PAPERS, cut, items, picture, runs, text_in, texts

COLORS = {"r": (255, 153, 153), "g": (153, 255, 153), "b": (153, 153, 255)}
LEGEND = "legend: {r: {color: '#f99'}, g: {color: '#9f9', join: true}, b: {color: '#99f', join: true}}"


def middle(cell):
    x, y, width, height = cell["box"]
    return x + width / 2, y + height / 2


def color_at(page, *points):
    """Halfway between the points."""
    return page.getpixel(tuple(round(4 * sum(each) / len(points)) for each in zip(*points, strict=True)))


def is_dark_between(page, one, other):
    x, y = (sum(each) / 2 for each in zip(middle(one), middle(other), strict=True))
    return min(max(color) for _, color in cut(page, (x - 0.5, y - 0.5, 1, 1)).getcolors()) < 128


@pytest.mark.parametrize("seed", range(10))
def test_each_cell_has_its_color_and_only_joined_cells_lack_a_border(build, seed):
    chance = random.Random(seed)
    cell, columns = chance.choice(["square", "hex"]), chance.randint(3, 9)
    rows = [["r", "g", "b", *chance.choices("rggbb_", k=columns - 3)]]
    rows += [chance.choices("rggbb_", k=columns) for _ in range(chance.randint(1, 8))]
    result = build(
        f"- board: {{cell: {cell}, {LEGEND}, map: {[' '.join(row) for row in rows]}}}", size=chance.choice(PAPERS)
    )
    cells, page = items(result, "cell"), picture(result.pdf)
    assert [(each["row"], each["column"], each["key"]) for each in cells] == [
        (number, column, key) for number, row in enumerate(rows) for column, key in enumerate(row) if key != "_"
    ]
    _, _, width, height = cells[0]["box"]
    assert height == pytest.approx(width * (2 / math.sqrt(3) if cell == "hex" else 1), abs=0.02)
    for one in cells:
        assert color_at(page, middle(one)) == COLORS[one["key"]]
        for other in cells:
            if (
                math.dist(middle(one), middle(other)) == pytest.approx(width, abs=0.05)
                and one["key"] == other["key"] != "b"
            ):
                assert is_dark_between(page, one, other) == (one["key"] == "r")


def test_every_second_row_of_hexes_sits_half_a_cell_to_the_right(build):
    first, second, third = map(middle, items(build("- board: {cell: hex, size: 20mm, map: [., ., .]}"), "cell"))
    assert (second[0] - first[0], second[1] - first[1], third[0]) == pytest.approx((10, 17.32, first[0]), abs=0.02)


@pytest.mark.parametrize(("more", "key"), [("", "."), (", deal: {7: 6}", "7")])
def test_a_size_stands_for_a_whole_map(build, more, key):
    cells = items(build(f"- board: {{map: 3x2{more}}}"), "cell")
    assert [(cell["column"], cell["row"], cell["key"]) for cell in cells] == [
        (x, y, key) for y in (0, 1) for x in (0, 1, 2)
    ]


def test_a_joined_field_has_one_label_in_its_widest_part(build):
    result = build("- board: {size: 20mm, map: [L . ., L L L, L L L], legend: {L: {label: Lake, join: true}}}")
    x, y, *_ = items(result, "cell")[3]["box"]
    assert texts(result.pdf)[0].count("Lake") == 1
    assert text_in(result.pdf, 0, (x, y + 10, 60, 20)) == "Lake"


def test_a_color_may_stand_alone_and_an_emoji_keeps_its_picture(build):
    result = build("- board: {map: [x 1 🌲 w], legend: {x: black, 1: '#ff9999', 🌲: {color: green}, w: Red}}")
    cells, page = items(result, "cell"), picture(result.pdf)
    assert [cell["text"] for cell in cells] == ["", "", "🌲", "Red"]
    assert [color_at(page, middle(cell)) for cell in cells[:2]] == [(0, 0, 0), COLORS["r"]]


def test_labels_share_a_size(build):
    legend = "{a: Go, b: Park, c: Shop, d: Museum}"
    result = build(f"- board: {{size: 20mm, map: [b c d 1 2 10 a], legend: {legend}}}")
    size = {text: size for text, size, _ in runs(result.pdf)}
    assert size["Park"] == size["Shop"] == size["Museum"] < size["1"] == size["10"]


def test_coordinates_count_from_the_bottom_left(build):
    result = build(f"- board: {{coordinates: true, map: {[' '.join('.' * 28)] * 3}}}")
    cells = items(result, "cell")
    for cell, letters in ((cells[-28], "A"), (cells[-3], "Z"), (cells[-1], "AB")):
        x, y, width, height = cell["box"]
        assert text_in(result.pdf, 0, (x, y + height, width, 8)) == letters
    x, y, _, height = cells[0]["box"]
    assert text_in(result.pdf, 0, (0, y, x, height)) == "3"


@pytest.mark.parametrize("lines", ["['0,0 2,0 2,1']", "[[[0, 0], [2, 0], [2, 1]]]", "[[0,0, 2,0], ['2,0', '2,1']]"])
def test_lines_run_through_centers_and_no_border_is_drawn(build, lines):
    result = build(f"- board: {{size: 20mm, outline: false, map: [. . ., . . .], lines: {lines}}}")
    cells, page = items(result, "cell"), picture(result.pdf)
    pairs = ((0, 1), (1, 2), (2, 5), (0, 3), (3, 4), (1, 4))
    assert [is_dark_between(page, cells[one], cells[other]) for one, other in pairs] == [True] * 3 + [False] * 3


def test_each_color_has_its_own_pattern_in_outline_ink(build):
    names = ["white", "black", "red", "green", "blue", "yellow", "orange", "purple", "pink", "brown", "gray"]
    legend = {name: {"color": name} for name in names}
    result = build(f"- board: {{size: 16mm, map: {names}, legend: {legend}}}", ink="outline")
    page = picture(result.pdf).convert("L")
    faces = [cut(page, (x + 2, y + 2, 12, 12)) for x, y, *_ in (cell["box"] for cell in items(result, "cell"))]
    assert len({face.tobytes() for face in faces}) == len(names)
    assert all(sum(face.tobytes()) > 0.7 * 255 * 48 * 48 for face in faces)


def test_a_key_with_no_entry_prints_as_typed_and_a_stray_letter_gets_a_warning(build):
    result = build("- board:\n    legend: {x: {color: red}, Y: {color: blue}}\n    map: |\n      x . 12\n      x Go y")
    assert texts(result.pdf)[0].startswith("12 Go y")
    assert [(warning.place.line, warning.place.column) for warning in result.warnings] == [(5, 40), (8, 18)]
    assert result.warnings[0].hint == "did you mean 'y'?"


@pytest.mark.parametrize(
    ("board", "start", "message"),
    [
        (
            "\n    map: |\n      . . .\n      . . .\n      . .",
            "8:13",
            "row 3 of the map has 2 cells, and the first has 3",
        ),
        ("\n    map:\n      . . .\n      . . .", "5:15", "needs a '|' after the colon"),
        ("\n    map: >\n      . . .\n      . . .", "5:16", "write 'map: |'"),
        ("5x999999", "4:", "999,999 rows, which is past the limit"),
        ("8", "4:", "write columns x rows"),
        ("0X0", "4:", "write columns x rows"),
        ("\n    map: 2x2\n    legend:\n      #: {color: red}", "6:", "'#' starts a comment"),
        ("[_ _]", "4:", "the map has no cells"),
        (f"[{' .' * 101}]", "4:", "101 columns, which is past the limit of 100"),
        ("{map: [. .], lines: ['0,0 2,0']}", "4:42", "the point '2,0' is not on the map"),
        ("{map: [. .], lines: ['0,0']}", "4:", "a line needs two points"),
        ("{map: [. . .], size: 70mm}", "4:", "this board is 24.3 mm too wide"),
        ("{map: [a], size: 8mm, legend: {a: photosynthesis}}", "4:50", "make the cells larger"),
        ("{map: [a], legend: {a: {label: x, blocks: [text: y]}}}", "4:", "either blocks or a label"),
    ],
)
def test_a_board_that_cannot_work_says_where_and_why(refused, board, start, message):
    said = refused(f"- board: {board}")
    assert said.startswith(f"game.yaml:{start}")
    assert message in said


def test_too_many_cells_are_refused_before_they_are_drawn(refused):
    assert "past the limit of 250,000 cells" in refused(f"- board: {[' .' * 100] * 100}", copies=26)
