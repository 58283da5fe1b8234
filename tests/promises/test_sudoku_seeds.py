"""A seed that is printed in a footer gives the same sudokus in every later release."""

from pathlib import Path

import pytest
import yaml
from listing import class_list
from reading import items

import printkit

FROZEN = yaml.safe_load(Path(__file__).with_name("seeded-sudokus.yaml").read_text("utf-8"))


@pytest.mark.parametrize("case", FROZEN, ids=lambda case: f"{case['grid']}-{case['level']}")
def test_a_seed_keeps_its_sudokus_and_their_marks(case):
    options = {"grid": case["grid"], "level": case["level"], "count": 2}
    result = printkit.build("sudoku", options=options, seed=case["seed"], names=class_list(case.get("names")))
    printed = [
        " ".join([puzzle["mark"], *("".join(str(number or ".") for number in row) for row in puzzle["cells"])])
        for puzzle in items(result, "sudoku")
    ]
    assert printed == case["puzzles"]
