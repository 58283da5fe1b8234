import pytest
from reading import items

import printkit


def clues(facts):
    cards = items(printkit.build("flash-cards", facts=facts, seed="1"), "card")
    return [card["text"] for card in sorted(cards, key=lambda card: card["row"]) if card["side"] == "front"]


def test_small_ranges_are_listed_whole_and_in_order():
    assert clues("add:4 subtract:2 times:3,2 by 1..2 divide:5 by 2,1") == [
        *("1 + 1", "1 + 2", "1 + 3", "2 + 1", "2 + 2", "3 + 1", "1 − 1", "2 − 1", "2 − 2"),
        *("3 × 1", "3 × 2", "2 × 1", "2 × 2", "10 ÷ 5", "5 ÷ 5"),
    ]
    assert len(clues("subtract:30")) == 465


@pytest.mark.parametrize(
    ("facts", "first"),
    [
        ("add:1000 subtract:100 with borrow add:20 without carry", ["666 + 297", "81 − 47", "6 + 2"]),
        ("times:10..99 by 2..9 divide:2..9 by 10..99", ["14 × 2", "315 ÷ 7", "79 × 3", "378 ÷ 6"]),
        ("percent decimals", ["1/5", "9/10", "3/10", "3/4"]),
    ],
)
def test_a_seed_gives_the_same_sample(facts, first):
    assert clues(facts)[: len(first)] == first
