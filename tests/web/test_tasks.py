"""What the engine tells the page."""

import pytest

from printkit.web.orders import WorkOrder
from printkit.web.tasks import build, playtest


def played(block):
    text = f"printkit: 1\nsections: [blocks: [{block}]]"
    return playtest(WorkOrder(layout="game.yaml", files={"game.yaml": text.encode()}, players=2))


def test_a_game_with_no_figures_of_its_own_sends_none():
    report = played("track: {squares: 12}")
    assert report["has_seats"] and not report["highlights"]
    assert sum(share for _, share in report["bars"]) == pytest.approx(1)


def test_a_game_sends_the_figures_that_the_page_words():
    report = played("tiles: {grid: 6x6}")
    claims, tiles, first_turn = (each["value"] for each in report["highlights"])
    assert report["unit"] == "turns" and 0 < claims < tiles <= 36
    assert 1 <= first_turn < report["turns"]["mean"]


def test_a_translation_and_large_print_each_get_a_name_of_their_own():
    orders = [WorkOrder(f"only=rules&{each}", "wall-off") for each in ("", "language=es", "large-print=true")]
    assert [build(order)["name_ending"] for order in orders] == [
        "a4-rules",
        "a4-rules-es",
        "a4-large-print-rules",
    ]
