"""The answer pages put as many keys on a page as stay legible, in the order of the activities."""

from itertools import groupby
from pathlib import Path

import pytest
from drawn import box_round, drawings_of
from listing import from_rows
from reading import items

import printkit

WORDS = [
    "habitat",
    "predator",
    "prey",
    "herbivore",
    "carnivore",
    "omnivore",
    "migrate",
    "hibernate",
    "camouflage",
    "mammal",
    "reptile",
    "insect",
]
WORDS += ["species", "extinct", "nocturnal"]


def keys_on_each_page(result):
    counts = (sum(item["kind"] == "answer" for item in page["items"]) for page in result.manifest["pages"])
    return [count for count in counts if count]


def picture_boxes(result):
    """Returns the box round each key's picture, which is all of its shapes but the first, the outline of its mark."""
    keys = drawings_of(result, "answer")
    return [box_round([point for shape in key.shapes[1:] for point in shape.points]) for key in keys]


def class_of_three_levels():
    Path("class.csv").write_text("Name,Level\nAda,easy\nBen,medium\nChloé,hard\n", "utf-8")
    return "class.csv"


def test_keys_of_different_activities_share_rows_and_keep_their_order():
    sections = "  - blocks: [sudoku: {count: 1}]\n  - blocks: [maze: {}]\n" * 7
    Path("mixed.yaml").write_text(f"printkit: 1\nsections:\n{sections}  - blocks: [answers: {{size: 55mm}}]\n", "utf-8")
    result = printkit.build("mixed.yaml", size="a4")
    keys = items(result, "answer")
    assert [len(list(row)) for _, row in groupby(keys, lambda key: key["box"][1])] == [3, 3, 3, 3, 2]
    assert ["finish" in key for key in keys] == [False, True] * 7 and len(keys_on_each_page(result)) == 2


def test_a_wide_key_does_not_widen_the_others_and_pictures_shrink_to_save_a_page():
    result = printkit.build("maze", names=class_of_three_levels(), include="answers", size="a5")
    assert keys_on_each_page(result) == [3]
    assert [box[2] for box in picture_boxes(result)] == pytest.approx([55, 55, 75], abs=2)


def test_a_picture_fills_its_column_if_shrinking_saves_no_page():
    result = printkit.build("maze", options={"level": "hard"}, copies=1, include="answers", size="a5")
    assert picture_boxes(result)[0][2] > 110


def test_a_title_that_wraps_leaves_the_keys_of_its_row_in_line():
    Path("class.txt").write_text("Ada\nMaximiliana Featherstonehaugh-Cholmondeley\nBen\n", "utf-8")
    result = printkit.build("sudoku", names="class.txt", options={"count": 1}, include="answers", size="a4")
    tops = [box[1] for box in picture_boxes(result)]
    assert tops == pytest.approx([tops[0]] * 3, abs=0.01)


def test_the_keys_of_a_spelling_week_for_three_levels_take_three_pages():
    result = from_rows("week", WORDS, names=class_of_three_levels(), size="letter", without=["bingo", "flash-cards"])
    assert keys_on_each_page(result) == [4, 6, 5]
    # The narrow keys still show each scrambled word beside its answer, which makes three texts with the number.
    scrambles = [key for key in drawings_of(result, "answer") if "Scrambled" in key.text]
    assert [[len(row) for row in key.table()[-15:]] for key in scrambles] == [[3] * 15] * 3
