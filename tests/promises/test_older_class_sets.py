"""A class set whose puzzles followed the list's order is printed again with --copies, as CHANGELOG.md says."""

from pathlib import Path

import yaml
from reading import items

import printkit

DEALT = yaml.safe_load(Path(__file__).with_name("class-set.yaml").read_text("utf-8"))


def grids(result, kind):
    return ["/".join("".join(cell or "." for cell in row) for row in item["cells"]) for item in items(result, kind)]


def test_copies_at_each_level_give_the_puzzles_in_the_list_s_order():
    hard, easy = (
        printkit.build("week", seed=9, copies=3, options={"level": level, "cards": 3}) for level in ("hard", "easy")
    )
    for kind in ("word-search", "crossword"):
        assert [grids(result, kind)[at] for at, result in enumerate((hard, easy, hard))] == DEALT[kind]
    assert [" ".join(sheet["left"]) for sheet in items(easy, "matching")] == DEALT["matching"]
    assert [" / ".join(map(" ".join, card["cells"])) for card in items(easy, "bingo")] == DEALT["bingo"]


def test_copies_give_the_boards_in_the_list_s_order():
    result = printkit.build("wall-off", seed=9, copies=3, options={"small": 1, "large": 0})
    assert [board["code"] for board in items(result, "tiles")] == DEALT["tiles"]
