import itertools
import random
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image
from reading import items, reader, text_in, texts

import printkit


def bingo(words, **options):
    Path("a.csv").write_text("\n".join(words), "utf-8")
    return printkit.build("bingo", data="a.csv", options={"win": "line", **options})


def lines(cells):
    side = range(len(cells))
    ways = [*cells, *zip(*cells, strict=True), [cells[i][i] for i in side], [cells[i][-1 - i] for i in side]]
    return [frozenset(way) - {"Free"} for way in ways]


def numbered(count):
    return [f"w{number}" for number in range(count)]


@pytest.mark.parametrize(
    ("count", "cards", "free", "side"),
    [
        (12, 20, False, 3),
        (15, 30, False, 3),
        (16, 30, False, 4),
        (20, 30, True, 4),
        (24, 30, True, 5),
        (75, 100, False, 5),
    ],
)
def test_a_set_is_fair(count, cards, free, side):
    result = bingo(numbered(count), cards=cards, free=free)
    dealt = [card["cells"] for card in items(result, "bingo")]
    flat = [list(itertools.chain(*cells)) for cells in dealt]
    assert [card["number"] for card in items(result, "bingo")] == list(range(1, cards + 1))
    assert all(len(set(card)) == side * side for card in flat)
    assert all(("Free" in card) == free for card in flat)
    uses = Counter(entry for card in flat for entry in card if entry != "Free")
    assert len(uses) == count and max(uses.values()) - min(uses.values()) <= 1
    assert max(Counter(line for cells in dealt for line in lines(cells)).values()) == 1
    (caller,) = items(result, "caller")
    order = caller["order"]
    calls = [
        next(n for n in range(count + 1) if any(line <= set(order[:n]) for line in lines(cells))) for cells in dealt
    ]
    assert calls == caller["winning_calls"] and calls.count(min(calls)) == 1
    assert f"Card {calls.index(min(calls)) + 1} wins first, at call {min(calls)}." in " ".join(texts(result.pdf))
    assert text_in(result.pdf, 0, items(result, "bingo")[0]["box"]) == " ".join(
        ["Bingo Card 1 One line wins: across, down or diagonal.", *flat[0]]
    )


@pytest.mark.parametrize(("count", "free", "selections"), [(8, True, 1), (9, False, 1), (12, False, 30)])
def test_a_short_list_says_that_lines_are_shared_and_still_has_no_twins(count, free, selections):
    result = bingo(numbered(count), cards=30, free=free)
    dealt = [card["cells"] for card in items(result, "bingo")]
    assert "will be on more than one card" in str(result.warnings[0])
    assert len({frozenset(lines(cells)) for cells in dealt}) == 30
    assert len({frozenset(itertools.chain(*cells)) for cells in dealt}) == selections


def test_repeats_count_as_one_and_too_few_is_an_error():
    assert "row 10, 'W 1', repeats row 2" in str(bingo([*numbered(9), "W 1"], cards=2).warnings[0])
    with pytest.raises(printkit.LayoutError, match="needs 16 different entries, and the list has 12"):
        bingo(numbered(12), grid=4)


@pytest.mark.parametrize("header", [[], ["Question,Answer"]])
def test_clues_are_called_and_answers_are_on_the_cards(header):
    result = bingo([*header, *(f"7 x {n},{7 * n}" for n in range(2, 11))], cards=2)
    assert sorted(map(int, itertools.chain(*items(result, "bingo")[0]["cells"]))) == list(range(14, 71, 7))
    assert "7 x 8 56" in texts(result.pdf)[-1]
    assert "7 x 8" in texts(printkit.build("bingo", data="a.csv", options={"answers": 1, "cards": 2}).pdf)[0]


def test_the_caller_sees_pictures_and_hears_of_ambiguous_clues():
    for number in range(9):
        Image.new("L", (200, 200), number).save(f"{number}.png")
    result = bingo([f"w{number},{min(number, 7)}.png" for number in range(9)], cards=1, answers=1, header="no")
    assert len(reader(result.pdf).pages[-1].images) == 7 and {"w7", "w8"} <= set(items(result, "caller")[0]["order"])
    assert "rows 8 and 9 have the same clue" in str(result.warnings[0])


def test_the_playtest_agrees_with_playing_the_printed_cards():
    cards = [lines(card["cells"]) for card in items(bingo(numbered(24), cards=10, free=True), "bingo")]
    chance, firsts, ties = random.Random(1), 0, 0
    for _ in range(1500):
        call_of = dict(zip(chance.sample(numbered(24), 24), itertools.count(1), strict=False))
        calls = [min(max(map(call_of.get, line)) for line in card) for card in cards]
        firsts, ties = firsts + min(calls), ties + (calls.count(min(calls)) > 1)
    data = printkit.playtest("bingo", data="a.csv", options={"cards": 10, "free": True}, games=5000).data
    assert data["calls"]["mean"] == pytest.approx(firsts / 1500, abs=0.2)
    assert data["tie"] == pytest.approx(ties / 1500, abs=0.04)
