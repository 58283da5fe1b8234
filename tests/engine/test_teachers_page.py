"""The three games print their teacher's page once, however many copies there are."""

from pathlib import Path

import pytest
from reading import items, texts

import printkit

FEW_BOARDS = {"options": {"small": 1, "large": 1, "edge": "wall"}}


def sections(result):
    return [page["section"] for page in result.manifest["pages"]]


@pytest.mark.parametrize("pack", ["odds-and-evens", "the-board"])
def test_a_game_has_one_teacher_s_page_after_all_the_copies(pack):
    result = printkit.build(pack, only="board", include="teacher", copies=2)
    assert (sections(result), result.warnings) == (["board", "board", "teacher"], [])


def test_wall_off_s_page_has_the_figures_of_the_first_copy_and_changes_no_board():
    choices = {"only": "small", **FEW_BOARDS}
    result = printkit.build("wall-off", include="teacher", copies=3, **choices)
    assert sections(result) == ["small"] * 3 + ["teacher"]
    assert items(result, "tiles") == items(printkit.build("wall-off", copies=3, **choices), "tiles")
    alone = texts(printkit.build("wall-off", include="teacher", **choices).pdf)[-1]
    assert texts(result.pdf)[-1].replace("Page 4", "Page 2") == alone and "10×10" not in alone


def test_a_single_copy_keeps_the_page_in_its_place(layout):
    name = layout("- tiles: {grid: 6x6}")
    with Path(name).open("a") as file:
        file.write("  - {name: teacher, once: true, blocks: [playtest: {games: 2}]}\n  - {name: last, blocks: [die]}\n")
    assert sections(printkit.build(name)) == ["section-1", "teacher", "last"]


def test_without_once_each_copy_has_the_page(build):
    result = build("- tiles: {grid: 6x6, size: 50mm}\n- playtest: {games: 2}", copies=2)
    assert " ".join(texts(result.pdf)).count("How long it takes") == 2
