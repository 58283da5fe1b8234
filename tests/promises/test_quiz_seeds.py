"""A seed keeps its quizzes, so that a key can be printed long after the sheets."""

from pathlib import Path

import pytest
import yaml
from listing import from_rows, pairs
from reading import items

import printkit

FROZEN = yaml.safe_load(Path(__file__).with_name("seeded-quizzes.yaml").read_text("utf-8"))


def marks(case):
    if "facts" in case:
        result = printkit.build("quiz", facts=case["facts"], options=case["options"], seed=case["seed"], copies=2)
    else:
        result = from_rows("quiz", pairs(12), case["options"], seed=case["seed"], copies=2)
    return [sheet["mark"] for sheet in items(result, "questions")]


@pytest.mark.parametrize("case", FROZEN, ids=lambda case: str(case["seed"]))
def test_a_seed_keeps_its_quizzes(case):
    assert marks(case) == case["marks"]
