"""`--order`, and a layout's `order`."""

from pathlib import Path

import pytest

import printkit

LAYOUT = """
printkit: 1
sections:
  - {name: monday, blocks: [text: One]}
  - {name: game, once: true, blocks: [text: Shared]}
  - {name: friday, repeat: 2, blocks: [text: Two]}
  - {name: deck, once: true, optional: true, blocks: [cards: {data: [a], front: [text: $1], back: [text: $1]}]}
"""
BY_PUPIL = "monday1 friday1 friday1 monday2 friday2 friday2 game0"
BY_ACTIVITY = "monday1 monday2 game0 friday1 friday1 friday2 friday2"


def build(top="", **settings):
    Path("days.yaml").write_text(top + LAYOUT)
    Path("class.txt").write_text("Ada\nBen\n")
    return printkit.build("days.yaml", **settings)


@pytest.mark.parametrize("whose", [{"names": "class.txt"}, {"copies": 2}])
@pytest.mark.parametrize(
    ("top", "order", "expected"),
    [
        ("", None, BY_PUPIL),
        ("", "activity", BY_ACTIVITY),
        ("order: activity", None, BY_ACTIVITY),
        ("order: activity", "pupil", BY_PUPIL),
    ],
)
def test_the_setting_decides_the_order_and_else_the_layout(whose, top, order, expected):
    pages = build(top, order=order, **whose).manifest["pages"]
    assert " ".join(f"{page['section']}{page['copy']}" for page in pages) == expected


@pytest.mark.parametrize("order", ["pupil", "activity"])
def test_no_pupil_is_on_the_back_of_another(order):
    pupils = [page["pupil"] for page in build(names="class.txt", order=order, include="deck").manifest["pages"]]
    assert all(front == back for front, back in zip(pupils[::2], pupils[1::2], strict=False))


def test_a_booklet_is_always_one_pupils():
    assert build("order: activity", names="class.txt", booklet=True).pdf == build(names="class.txt", booklet=True).pdf
    with pytest.raises(printkit.LayoutError, match="use --order pupil"):
        build(names="class.txt", booklet=True, order="activity")
