"""A board game's `title` is the one place that has its name."""

from pathlib import Path

import pytest
from reading import PAPERS, texts

import printkit
from printkit.core.resources import packs

GAMES = {"wall-off": "Wall Off!", "odds-and-evens": "Odds and Evens", "the-board": "The Board"}


@pytest.mark.parametrize("size", PAPERS)
@pytest.mark.parametrize("pack", GAMES)
def test_a_new_title_is_in_every_heading_and_takes_no_further_page(pack, size):
    options = {"small": 1, "large": 0} if pack == "wall-off" else {}
    title = "The Great Fence Fight"
    Path("game.yaml").write_text(
        packs()[pack].read_text("utf-8").replace(f"title: {GAMES[pack]}", f"title: {title}"), "utf-8"
    )
    renamed = printkit.build("game.yaml", size, options=options)
    assert renamed.pages == printkit.build(pack, size, options=options).pages
    pages = texts(renamed.pdf)
    assert pages[0].count(title) == 2, "the heading and the footer"
    # Only the credit has the first name.
    assert sum(page.count(GAMES[pack]) for page in pages) == (pack != "odds-and-evens")


def test_a_layout_that_borrows_the_part_of_a_board_keeps_its_heading(build):
    result = build(
        "- use: {part: game, name: Ours, grid: 8x8}",
        top="title: Fun\ninclude: [wall-off]\noptions: {pick: any, edge: open}",
    )
    assert "Wall Off! · Ours" in texts(result.pdf)[0]


def test_a_stored_translation_that_spells_out_the_title_is_still_used():
    scores = "## The Board · Scores\\nAfter each round, write down one point for each piece that a player holds."
    entries = {"The Board": "Il Tabellone", scores: "## Il Tabellone: i punti"}
    Path("the-board.es.po").write_text(
        "".join(f'msgid "{old}"\nmsgstr "{new}"\n\n' for old, new in entries.items()), "utf-8"
    )
    assert any("Il Tabellone: i punti" in page for page in texts(printkit.build("the-board", language="es").pdf))
