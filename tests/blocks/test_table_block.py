"""Merged cells, shading, rules and alignment."""

import json
import random

import pytest
from PIL import ImageChops
from reading import PAPERS, cut, items, picture, reader, text_in, texts
from ruling import tagged_tables

GREEN, BLUE, GRAY, PINK = (183, 226, 166), (170, 214, 247), (220, 220, 220), (251, 203, 226)
WHITE = (255, 255, 255)
# Each cell of such a table is 62 mm wide and 20 mm high on A4.
EVEN = "widths: [1, 1, 1], row-height: 20mm"


def box(row, column, inset=0):
    return (12 + 62 * column + inset, 12 + 20 * row + inset, 62 - 2 * inset, 20 - 2 * inset)


def shades(result, rows):
    page = picture(result.pdf)
    return [[cut(page, box(row, column, 1)).getpixel((0, 0)) for column in range(3)] for row in range(rows)]


def thickness(result, point, upright=False):
    """Of the line that runs through a point, in mm."""
    x, y = point
    strip = cut(picture(result.pdf, per_mm=10), (x - 1, y, 2, 0.1) if upright else (x, y - 1, 0.1, 2), 10)
    return sum(255 - level for level in strip.convert("L").tobytes()) / 2550


def random_table(chance):
    """Its rows as they are written, and each merged cell's text with its column and its spans."""
    columns, count = chance.randint(2, 5), chance.randint(1, 70)
    rows, cells = [[None] * columns for _ in range(count)], {}
    for top in range(count):
        for left in (left for left in range(columns) if rows[top][left] is None):
            free = next((x for x in range(left, columns) if rows[top][x] is not None), columns) - left
            across, down = min(free, chance.choice([1, 1, 2, 3])), min(count - top, chance.choice([1] * 8 + [2, 3]))
            for y in range(top, top + down):
                rows[y][left : left + across] = [""] * across
            text = f"r{top}c{left}"
            rows[top][left] = {"text": text + " so" * chance.choice([0, 0, 12]), "across": across, "down": down}
            cells[text] = (left, across, slice(top, top + down))
    # A row that is wholly covered does not count in the tags.
    return rows, {text: (left, across, sum(map(any, rows[down]))) for text, (left, across, down) in cells.items()}


@pytest.mark.parametrize("seed", range(8))
def test_any_merged_table_flows_on_whole_and_is_tagged_as_it_is_drawn(build, seed):
    chance = random.Random(seed)
    rows, cells = random_table(chance)
    header = [f"head{column}" for column in range(len(rows[0]))]
    table = {"header": header, "rows": rows, "widths": [1] * len(header), "stripes": "gray", "named-rows": True}
    result = build(f"- table: {json.dumps(table)}", size=chance.choice(PAPERS))
    waiting = list(cells.items())
    for number, (page, tagged) in enumerate(zip(result.manifest["pages"], tagged_tables(result.pdf), strict=True)):
        assert texts(result.pdf)[number].split()[: len(header)] == header
        assert tagged[0] == [("TH", "Column", 1, 1)] * len(header)
        # No cell reaches past the page's last row, and none is missing.
        assert sum(across * down for row in tagged for *_, across, down in row) == len(tagged) * len(header)
        assert all(at + down <= len(tagged) for at, row in enumerate(tagged) for *_, down in row)
        width = (page["width"] - 24) / len(header)
        for tag, item in zip((tag for row in tagged[1:] for tag in row), page["items"][len(header) :], strict=True):
            text, (left, across, down) = waiting.pop(0)
            assert tag == (*(("TD", None) if left else ("TH", "Row")), across, down)
            assert text_in(result.pdf, number, item["box"]).split() == item["text"].split()
            assert item["text"].split()[0] == text
            assert item["box"][0::2] == pytest.approx([12 + left * width + 2.5, across * width - 5], abs=0.3)
    assert waiting == [] and result.warnings == []


def test_a_row_that_is_wholly_covered_has_no_tag(build):
    result = build("- table: [[{text: a, across: 2, down: 2}], [], [b, c]]")
    assert tagged_tables(result.pdf) == [[[("TD", None, 2, 1)], [("TD", None, 1, 1)] * 2]]


def test_a_merged_cell_has_no_line_through_it(build):
    result = build(f"- table: {{{EVEN}, rows: [[{{across: 2, down: 2}}, '', a], ['', '', b]]}}")
    assert ImageChops.invert(cut(picture(result.pdf), (13, 13, 122, 38))).getbbox() is None
    assert thickness(result, (190, 32)) > 0.15


def test_a_cell_s_color_wins_over_its_row_s_its_column_s_and_the_stripes(build):
    rows = "[[a, b, c], [], {cells: [{color: pink}], color: green}, []]"
    result = build(f"- table: {{{EVEN}, rows: {rows}, stripes: gray, column-colors: [blue, white]}}")
    assert shades(result, 4) == [[BLUE, WHITE, BLUE], [BLUE, GRAY, BLUE], [PINK, GREEN, GREEN], [BLUE, GRAY, BLUE]]


def test_type_on_a_dark_cell_is_white_and_in_outline_ink_black(build):
    blocks = f"- table: {{{EVEN}, rows: [[{{text: '**Owls**', color: '#123'}}, b, c]]}}"
    for ink, ground in (("color", (17, 34, 51)), ("outline", WHITE)):
        result = build(blocks, ink=ink)
        darkest, lightest = cut(picture(result.pdf), box(0, 0, 1)).convert("L").getextrema()
        assert shades(result, 1)[0][0] == ground and darkest < 40 and lightest == 255 and result.warnings == []


def test_in_outline_ink_an_empty_cell_that_is_shaded_by_itself_is_hatched(build):
    result = build(f"- table: {{{EVEN}, rows: [[{{color: gray}}, '', '']], column-colors: blue}}", ink="outline")
    inked = [bool(ImageChops.invert(cut(picture(result.pdf), box(0, column, 1))).getbbox()) for column in range(3)]
    assert inked == [True, False, False]


@pytest.mark.parametrize(
    ("borders", "lines"),
    [("all", "ttt"), ("true", "ttt"), ("rows", "-t-"), ("outside", "t--"), ("none", "---"), ("false", "---")],
)
def test_borders(build, borders, lines):
    result = build(f"- table: {{{EVEN}, rows: [[a, b, c], [d]], borders: {borders}}}")
    found = (thickness(result, (12, 15), True), thickness(result, (60, 32)), thickness(result, (74, 15), True))
    assert "".join("t" if each > 0.15 else "-" for each in found) == lines


def test_heavy_rules_run_between_rows_and_columns_and_round_a_merged_cell(build):
    rows = "[{cells: [a, b, {down: 2}], heavy-rule: below}, [], [], {heavy-rule: above}]"
    result = build(f"- table: {{{EVEN}, rows: {rows}, heavy-rule-after: 1, borders: no}}")
    assert [thickness(result, (60, y)) > 0.6 for y in (32, 52, 72)] == [True, False, True]
    assert [thickness(result, (x, 15), True) > 0.6 for x in (74, 136)] == [True, False]
    assert thickness(result, (170, 32)) == 0


def test_each_column_and_cell_has_its_alignment(build):
    result = build(f"- table: {{{EVEN}, align: [right, center, left], rows: [[a, b, c], [{{text: d, align: left}}]]}}")
    page = picture(result.pdf)
    starts = [ImageChops.invert(cut(page, box(*at, 1))).getbbox()[0] / 4 for at in ((0, 0), (0, 1), (0, 2), (1, 0))]
    assert starts == pytest.approx([56.5, 29, 1.7, 1.7], abs=0.7)


def test_a_deck_s_columns_fill_a_cell_s_text_and_color(build):
    table = "table: [[{text: $Word, color: $Color}]]"
    result = build(f"- cards: {{data: [{{Word: a, Color: green}}, {{Word: b, Color: blue}}], front: [{table}]}}")
    page = picture(result.pdf)
    cards = [cut(page, card["box"]) for card in items(result, "card")]
    assert [card.getpixel((card.width // 2, card.height // 2)) for card in cards] == [GREEN, BLUE]
    assert texts(result.pdf)[0].startswith("a b") and len(reader(result.pdf).pages) == 1


@pytest.mark.parametrize(
    ("table", "culprit", "said"),
    [
        ("[[{text: a, across: 2}, lost]]", "lost", "'lost' would be hidden under the merged cell 'a' of line 4"),
        ("[[{down: 2}, b], [lost, c]]", "lost", "would be hidden under a merged cell"),
        ("[[{down: 2}, b], [{color: red}]]", "{color", "this cell would be hidden"),
        ("{header: [{across: 2}, {text: b, across: 2}], rows: [[1, 2, 3, 4]]}", "{text: b", "would be hidden"),
        ("[[a, {across: 7}], [b, c]]", "7", "covers 7 columns, but from here the table has only 1"),
        ("[[a], [{down: 7}]]", "7", "covers 7 rows, but from here the table has only 1 row"),
        ("{header: [{down: 2}], rows: [a]}", "2", "the header has only 1 row"),
        ("[[a, {down: 2}], [{across: 2}]]", "{across", "runs into one from a row above"),
        ("[[{across: 0}]]", "0", "from 1 to 100"),
        ("[[{text: a, colspan: 2}]]", "colspan", "did you mean 'across'?"),
        ("[[a, Note: b]]", "Note", "put it in quotes"),
        ("{header: [a], rows: [[b, c]]}", "c]", "this row has 2 cells, and the header has 1"),
        ("{rows: [[a, b, c]], align: [left, right]}", "[left", "2 values for 3 columns"),
        ("{rows: [a], column-colors: [red, blue]}", "[red", "2 colors for 1 column"),
        ("{rows: [a], heavy-rule-after: 4}", "4", "there is no column 4"),
        ("{rows: [a], header-color: red}", "red", "has no header"),
        ("{row-height: 99mm, rows: [[{down: 3}], [], []]}", "{row-h", "merged part from row 1 to row 3 is"),
        (f"{{header: {['a'] * 500}, rows: {['b'] * 401}}}", "['b'", "past the limit of 200,000"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_located(refused, table, culprit, said):
    message = refused(f"- table: {table}")
    assert message.startswith(f"game.yaml:4:{16 + table.index(culprit)}: error") and said in message
