"""A layout that was copied from the week before it had `when-list` and `one-sided` keeps all its pages and backs."""

from pathlib import Path

from reading import items

import printkit

SHEETS = ["word-search", "matching", "crossword"]
GAMES = ["flash-cards/cards", "memory", "dominoes", "word-race", "loop-cards", "bingo/cards"]


def test_a_copy_of_the_older_week_opens_whole():
    result = printkit.build(Path(__file__).with_name("copied-week.yaml"), options={"cards": 2})
    pages = result.manifest["pages"]
    assert list(dict.fromkeys(page["section"] for page in pages)) == ["contents", *SHEETS, *GAMES, "answers"]
    assert {pages[number - 1]["section"] for number in result.pages_with("back")} == {"flash-cards/cards", "memory"}
    assert len(items(result, "answer")) == 7 and result.warnings == []
