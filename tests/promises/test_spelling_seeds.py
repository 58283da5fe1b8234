"""A seed keeps its spelling sheets, so that a key can be printed long after them."""

from pathlib import Path

import pytest
import yaml
from listing import from_rows
from reading import items

FROZEN = yaml.safe_load(Path(__file__).with_name("seeded-spelling.yaml").read_text("utf-8"))


def summaries(words, level, seed):
    result = from_rows("spelling", words, {"level": level}, seed=seed, only=["scramble", "missing", "order"])
    return [
        f"{sheet['mark']}: {', '.join(question['shown'] for question in sheet['questions'])}"
        for sheet in items(result, "questions")
    ]


@pytest.mark.parametrize("case", FROZEN["cases"], ids=lambda case: case["level"])
def test_a_seed_keeps_its_spelling_sheets(case):
    assert summaries(FROZEN["words"], case["level"], case["seed"]) == case["sheets"]
