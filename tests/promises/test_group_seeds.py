"""A seed gives each group and each version the same puzzle in every release."""

from pathlib import Path

import pytest
from reading import items

import printkit

MARKS = [
    ({"group_by": "Team"}, "XJ7KT JC7MP"),
    ({"versions": 2}, "NC2XM PW6NK"),
    ({"group_by": "Team", "versions": 2}, "XJ7KT JC7MP PM9WH"),
]


@pytest.mark.parametrize(("settings", "marks"), MARKS)
def test_the_keys_keep_their_marks(settings, marks):
    Path("class.csv").write_text("Name,Team\nAda,Red Lions\nBen,\nCy,Red Lions\n")
    result = printkit.build("maze", names="class.csv", only="answers", seed="7", **settings)
    assert " ".join(key["mark"] for key in items(result, "answer")) == marks
