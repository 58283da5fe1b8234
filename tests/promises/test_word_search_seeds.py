"""A seed keeps each word search that spells nothing rude, also after a puzzle that had to change."""

from pathlib import Path

import pytest
import yaml
from listing import from_rows
from reading import items

FROZEN = yaml.safe_load(Path(__file__).with_name("seeded-word-searches.yaml").read_text("utf-8"))


@pytest.mark.parametrize("case", FROZEN["cases"])
def test_a_seed_keeps_its_word_searches(case):
    options = {"level": case["level"], "per-puzzle": 6}
    result = from_rows("word-search", FROZEN["words"], options, seed=case["seed"], copies=2)
    for puzzle, frozen in zip(items(result, "word-search"), case["grids"], strict=True):
        assert frozen in (None, " ".join(map("".join, puzzle["cells"])))
