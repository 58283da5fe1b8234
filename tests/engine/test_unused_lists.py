"""A list that the user gives is either printed or refused, and never ignored."""

from pathlib import Path

import pytest
from reading import texts

import printkit
from printkit.catalog import describe_packs

WITHOUT_LIST = [pack["name"] for pack in describe_packs() if not pack["takes_data"]]
GIVEN = [("--data", "words.csv"), ("--facts", "times:2")]
TWO_LISTS = "lists: {words: [a, b, c, d], more: [x, y]}"


@pytest.fixture(autouse=True)
def _words():
    Path("words.csv").write_text("cat\ndog\nhen\nowl\n")


def test_the_puzzles_without_words_take_no_list():
    assert {"wall-off", "sudoku", "maze"} <= set(WITHOUT_LIST)


@pytest.mark.parametrize(("flag", "value"), GIVEN)
@pytest.mark.parametrize("pack", WITHOUT_LIST)
def test_a_pack_that_takes_no_list_refuses_one(cli, pack, flag, value):
    done = cli("build", pack, flag, value, "-o", "out.pdf")
    assert (done.exit_code, Path("out.pdf").exists()) == (1, False)
    assert "this layout takes no list" in done.stderr
    assert f"{flag} is for a layout that takes a list" in done.stderr


@pytest.mark.parametrize("block", ["sudoku", "maze", "text: Hello", "checklist: {file: words.csv}"])
def test_a_layout_whose_blocks_take_no_list_refuses_one(refused, block):
    assert "this layout takes no list" in refused(f"- {block}", data="words.csv")


def test_such_a_block_refuses_a_list_of_its_own(refused):
    assert "unknown key 'data' in maze" in refused("- maze: {data: words.csv}")
    assert "only for its pictures" in refused("- sudoku: {data: words.csv}")


@pytest.mark.parametrize(
    ("blocks", "choices", "name", "flag"),
    [
        ("- sudoku: {grid: 4}", {"data": "words.csv"}, "words", "--data"),
        ("- checklist: {list: more}", {"facts": "times:2"}, "words", "--facts"),
        ("- checklist: {list: words}", {"data": "more=words.csv"}, "more", "--data"),
        ("- word-search: {data: [apple, pear]}", {"data": "words.csv"}, "words", "--data"),
    ],
)
def test_a_list_that_replaces_one_that_no_block_names_is_refused(refused, blocks, choices, name, flag):
    message = refused(blocks, TWO_LISTS, **choices)
    assert f"no block uses the list '{name}', which is given with {flag}" in message
    assert f"write {{list: {name}}}" in message


def test_a_list_that_a_block_names_is_printed(build):
    result = build("- sudoku: {grid: 4, symbols: {list: words}}", TWO_LISTS, data="words.csv")
    assert "cat dog hen owl" in texts(result.pdf)[0]


def test_a_section_of_a_pack_with_a_list_may_be_printed_alone():
    assert printkit.build("word-search", data="words.csv", only=["answers"]).pages == 1
