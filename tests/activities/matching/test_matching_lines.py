"""The lines and labels of matching sheets and their keys, read back from the page."""

import pytest
from drawn import box_round, drawings_of, is_inside
from listing import class_list, from_rows, pairs
from reading import items

ROWS = [(word, f"Clue{number}") for number, (word, _) in enumerate(pairs(20))]


def boxes(drawing):
    """Returns the rounded boxes of a drawing, which are its only outlines of more than two points."""
    return [box_round(shape.points) for shape in drawing.shapes if shape.is_stroked and len(shape.points) > 2]


def straight_lines(drawing):
    return [shape.points for shape in drawing.shapes if len(shape.points) == 2]


def joined(drawing, entries):
    """Returns the two entries at the ends of each line that joins the columns."""
    sides = [[run for run in drawing.texts if run.text in side] for side in zip(*entries, strict=True)]
    return [
        tuple(
            min(side, key=lambda run: abs(run.middle.imag - end.imag)).text
            for side, end in zip(sides, ends, strict=True)
        )
        for ends in straight_lines(drawing)
        if abs(ends[0].imag - ends[1].imag) > 1
    ]


@pytest.mark.parametrize(("level", "large_print"), [("easy", False), ("hard", False), ("hard", True)])
def test_each_key_is_its_sheet_with_a_line_from_each_word_to_its_clue(level, large_print):
    names = class_list(["Ana", "Ben"])
    result = from_rows("matching", ROWS, {"level": level}, include="answers", names=names, large_print=large_print)
    lines = []
    for sheet, key in zip(drawings_of(result, "matching"), drawings_of(result, "answer"), strict=True):
        label_of = {clue: label for _, label, clue in sheet.table()}
        with_partners = [[word, label_of[dict(ROWS)[word]], label, clue] for word, label, clue in sheet.table()]
        assert key.table()[1:] == with_partners
        lines += joined(key, ROWS)
    assert sorted(lines) == sorted(ROWS * 2)


@pytest.mark.parametrize("count", [3, 6, 16])
def test_easier_levels_join_more_pairs_of_the_same_sheet(count):
    rows = ROWS[:count]
    results = [from_rows("matching", rows, {"level": level}, seed=count) for level in ("easy", "medium", "hard")]
    easy, medium, hard = (drawings_of(result, "matching")[0] for result in results)
    assert from_rows("matching", rows, seed=count).pdf == results[2].pdf and not straight_lines(hard)
    assert easy.table() == medium.table() == hard.table()
    assert len({items(result, "matching")[0]["mark"] for result in results}) == 1
    from_the_top = [(word, dict(rows)[word]) for word, *_ in hard.table()]
    assert (joined(easy, rows), joined(medium, rows)) == (from_the_top[::3], from_the_top[:1])


@pytest.mark.parametrize(
    ("left", "right", "labels"),
    [
        ("cat dog hen", "chat chien poule", "A B C"),
        ("one two six", "1 2 6", "A B C"),
        ("A B C", "a b c", "1 2 3"),
        ("a b c", "ant bee cow", "1 2 3"),
        ("ship chip thin", "sh ch th", "1 2 3"),
        ("I V X", "1 5 10", ""),
    ],
)
def test_labels_stand_outside_the_boxes_and_are_unlike_the_entries(left, right, labels):
    rows = list(zip(left.split(), right.split(), strict=True))
    (sheet,) = drawings_of(from_rows("matching", rows, {"word": 1, "clue": 2}), "matching")
    outside = [run.text for run in sheet.texts if not any(is_inside(run.middle, box) for box in boxes(sheet))]
    assert len(boxes(sheet)) == 6 and outside == labels.split()
