"""A puzzle and its key print the same mark."""

import re
from pathlib import Path

import pytest
from listing import from_rows, pairs
from reading import items, texts

import printkit

SHEETS = ("word-search", "crossword", "matching")


def printed_marks(result, kind):
    """Returns the marks of that kind of item, each of which must stand in its page's text."""
    marks = []
    for page, text in zip(result.manifest["pages"], texts(result.pdf), strict=True):
        marks += (own := [item["mark"] for item in page["items"] if item["kind"] == kind])
        assert all(mark in text for mark in own)
    return list(dict.fromkeys(marks))


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("pack", SHEETS)
def test_each_puzzle_of_a_long_list_has_the_mark_of_its_key(pack, large_print):
    result = from_rows(pack, pairs(12), {"per-puzzle": 6}, copies=2, include="answers", large_print=large_print)
    marks = printed_marks(result, pack)
    assert len(marks) == 4 and marks == printed_marks(result, "answer")
    assert all(re.fullmatch("[CHJKMNPRTWX2679]{5}", mark) for mark in marks)


@pytest.mark.parametrize(
    ("block", "kind"),
    [*zip(SHEETS, SHEETS, strict=True), ("word-race", "word-race"), ("dominoes", "card"), ("loop-cards", "card")],
)
def test_a_mark_needs_no_title_and_no_footer_and_changes_with_the_puzzle(block, kind):
    Path("game.yaml").write_text(
        "printkit: 1\nfooter: false\nsections:\n"
        f"  - {{blocks: [{block}: {{data: {[list(pair) for pair in pairs(8)]}}}]}}\n"
        "  - {blocks: [answers]}\n"
    )
    first, second = (printkit.build("game.yaml", seed=seed) for seed in (1, 2))
    assert len(printed_marks(first, kind)) == 1 and all(each["mark"] for each in items(first, kind))
    assert printed_marks(first, kind) == printed_marks(first, "answer") != printed_marks(second, "answer")


def test_a_mark_depends_only_on_the_puzzle():
    """Three pairs can be laid out in only twelve ways, so sheets repeat across seeds and copies."""
    marks = {}
    for seed in range(4):
        for sheet in items(from_rows("matching", pairs(3), {"title": f"Week {seed}"}, seed=seed, copies=5), "matching"):
            marks.setdefault((*sheet["left"], *sheet["right"]), set()).add(sheet["mark"])
    assert all(len(each) == 1 for each in marks.values()) and len(set().union(*marks.values())) == len(marks)


def test_a_board_s_mark_is_the_start_of_its_code():
    result = printkit.build("wall-off", options={"small": 2, "large": 0}, only=["small", "answers"])
    assert len(marks := printed_marks(result, "tiles")) == 2 and marks == printed_marks(result, "answer")
