"""A code on paper gives the same board in every release. Never edit board-codes.yaml to make a test pass."""

from pathlib import Path

import pytest
import yaml
from reading import items, texts

FROZEN = yaml.safe_load(Path(__file__).with_name("board-codes.yaml").read_text("utf-8"))
NAMES = {"b": "brick", "w": "wood", "g": "grass", "~": "water", "f": "farm", "t": "tree"}
every_code = pytest.mark.parametrize("board", FROZEN, ids=lambda board: board["code"][:11])


def tiles_of(board):
    return [[NAMES[letter] for letter in row] for row in board["tiles"].split()]


@every_code
def test_a_code_gives_its_tiles(build, board):
    result = build(f"- tiles: {{code: {board['code']}}}")
    assert [item["tiles"] for item in items(result, "tiles")] == [tiles_of(board)]
    assert result.warnings == []


@every_code
def test_tiles_give_their_code(build, board):
    result = build(f"- tiles: {{rows: {tiles_of(board)}}}")
    assert [item["code"] for item in items(result, "tiles")] == [board["code"]]
    # A long code takes several lines, and PDFium marks a hyphen at the end of a line with a sign of its own.
    assert "".join(filter(str.isalnum, board["code"])) in "".join(filter(str.isalnum, texts(result.pdf)[0]))
