"""A seed keeps its drill and its jigsaw, so that a key can be printed long after the sheets."""

from reading import items

import printkit


def test_a_seed_keeps_its_drill():
    (sheet,) = items(printkit.build("drill", facts="add:1000 subtract:20", options={"take": 4}, seed=7), "questions")
    assert [each["shown"] for each in sheet["questions"]] == ["18 − 6", "13 − 10", "626 + 244", "130 + 217"]


def test_a_seed_keeps_its_jigsaw():
    pieces = items(printkit.build("jigsaw", facts="times:6,7", options={"take": 3}, seed=7), "jigsaw-piece")
    edges = [["", "48", ""], ["7 × 8", "", ""], ["", "", "66"], ["6 × 11", "56", "6 × 8"]]
    assert [piece["edges"] for piece in pieces] == edges
