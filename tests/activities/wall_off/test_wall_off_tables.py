"""The option `tables` prints the rules and one board for each table of a class."""

from pathlib import Path

import pytest
from reading import items, texts

import printkit


def sections(result):
    return [page["section"] for page in result.manifest["pages"]]


def codes(result, kind="tiles"):
    return [item["code"] for item in items(result, kind)]


def test_seven_tables_get_the_rules_and_a_board_each():
    result = printkit.build("wall-off", options={"tables": 7})
    pages = texts(result.pdf)
    assert (len(pages), result.warnings) == (14, [])
    for number, (rules, board, code) in enumerate(zip(pages[::2], pages[1::2], codes(result), strict=True), 1):
        assert "Roll and draw" in rules and f"Table {number}" in board and code in board
    assert len(set(codes(result))) == 7 and {code[:3] for code in codes(result)} == {"8x8"}
    assert codes(printkit.build("wall-off", options={"tables": 2}, only="tables")) == codes(result)[:2]


@pytest.mark.parametrize(
    ("choices", "warning"),
    [
        ({}, None),
        ({"order": "activity"}, None),
        ({"copies": 3}, "printed only once"),
        ({"names": "class.csv"}, "no page has a pupil's name"),
    ],
)
def test_the_class_gets_one_set_of_tables_and_keys(choices, warning):
    Path("class.csv").write_text("Name\nAda\nBen\n")
    result = printkit.build("wall-off", options={"tables": 2}, include="answers", **choices)
    assert sections(result) == ["rules", "tables", "rules", "tables", "answers"]
    assert codes(result, "answer") == codes(result)
    assert codes(result) == codes(printkit.build("wall-off", options={"tables": 2}, only="tables"))
    assert [warning in each.message for each in result.warnings] == [True] * bool(warning)


def test_the_teacher_s_page_and_the_playtest_are_about_the_tables_boards():
    options = {"tables": 2, "edge": "wall"}
    result = printkit.build("wall-off", options=options, include="teacher")
    assert sections(result) == ["rules", "tables", "rules", "tables", "teacher"]
    assert "8×8" in texts(result.pdf)[-1] and "10×10" not in texts(result.pdf)[-1]
    played = printkit.playtest("wall-off", options=options, games=4).data["boards"]
    assert [board["code"] for board in played] == codes(result)


def test_the_size_of_board_has_its_own_option_and_the_usual_boards_give_way():
    result = printkit.build("wall-off", options={"tables": 1, "table-board": "10x10", "small": 0, "large": 2})
    assert [code[:5] for code in codes(result)] == ["10x10"]
    (warning,) = result.warnings
    assert warning.message == "the option 'large' prints no pages while the option 'tables' is set"


def test_the_size_of_the_tables_boards_is_not_ignored_silently_without_tables():
    options = {"small": 1, "large": 0, "edge": "wall"}
    assert printkit.build("wall-off", options=options).warnings == []
    (warning,) = printkit.build("wall-off", options=options | {"table-board": "10x10"}).warnings
    assert warning.message == "the option 'table-board' changes nothing while the option 'tables' is 0"
