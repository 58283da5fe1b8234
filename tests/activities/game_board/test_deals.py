"""Dealt cells, judged by where the manifest puts them on the paper."""

import itertools
import math
import random
from collections import Counter

import pytest
from reading import items

import printkit
from printkit.activities.game_board.rules.check import faults
from printkit.activities.game_board.rules.lattice import Position


def board(rows, deal, apart, cell="square"):
    return f"- board: {{cell: {cell}, map: {rows}, deal: {deal}, apart: {list(apart)}}}"


def full(columns, rows):
    return [" ".join("?" * columns)] * rows


def neighbors(cells):
    """Cells that share a side are one cell's width apart."""
    width = cells[0]["box"][2]
    near = {}
    for cell in cells:
        near.setdefault(cell["row"], []).append(cell)
    for cell in cells:
        for other in (*near[cell["row"]], *near.get(cell["row"] + 1, ())):
            if other is not cell and math.dist(cell["box"][:2], other["box"][:2]) < 1.1 * width:
                yield cell, other


def assert_is_met(cells, counts, apart):
    assert Counter(cell["key"] for cell in cells) == counts
    assert [one for one, other in neighbors(cells) if one["key"] == other["key"] and one["key"] in apart] == []


@pytest.mark.parametrize(
    ("cell", "columns", "rows", "deal", "apart"),
    [
        ("square", 8, 8, {"A": 32, "B": 32}, "AB"),
        ("square", 7, 7, {"A": 24, "B": 25}, "B"),
        ("square", 12, 12, {"A": 48, "B": 48, "C": 48}, "ABC"),
        ("square", 30, 30, {"A": 400, "B": 300, "C": 200}, "AB"),
        ("hex", 9, 9, {"A": 27, "B": 27, "C": 27}, "ABC"),
        ("hex", 12, 12, {"A": 36, "B": 36, "C": 36, "D": 36}, "ABCD"),
        ("hex", 30, 30, {"A": 270, "B": 270, "C": 360}, "AB"),
    ],
)
def test_a_crowded_deal_that_can_work_does(build, cell, columns, rows, deal, apart):
    assert_is_met(items(build(board(full(columns, rows), deal, apart, cell)), "cell"), deal, apart)


@pytest.mark.parametrize("seed", range(16))
def test_as_many_as_trying_all_ways_can_keep_apart_are_dealt_and_one_more_is_refused(build, refused, seed):
    chance = random.Random(seed)
    cell = chance.choice(["square", "hex"])
    keys = ["A", *chance.choices("????_.", k=15)]
    chance.shuffle(keys)
    rows, free = [" ".join(keys[at : at + 4]) for at in range(0, 16, 4)], keys.count("?")
    cells = items(build(board([row.replace("?", "q") for row in rows], {}, "", cell)), "cell")
    touching = {frozenset((id(one), id(other))) for one, other in neighbors(cells)}
    given, open_cells = ([id(each) for each in cells if each["key"] == key] for key in "Aq")
    most = max(
        count
        for count in range(free + 1)
        for chosen in itertools.combinations(open_cells, count)
        if touching.isdisjoint(map(frozenset, itertools.combinations([*given, *chosen], 2)))
    )
    dealt = items(build(board(rows, {"A": most, "B": free - most}, "A", cell)), "cell")
    assert_is_met(dealt, +Counter({"A": most + 1, "B": free - most, ".": keys.count(".")}), "A")
    assert "apart" in refused(board(rows, {"A": most + 1, "B": free - most - 1}, "A", cell))


def test_copies_differ_and_a_seed_gives_the_same_on_any_paper(layout):
    name = layout(board(full(2, 2), {"A": 2, "B": 2}, ""))

    def deals(**choices):
        pages = printkit.build(name, **choices).manifest["pages"]
        return ["".join(cell["key"] for cell in page["items"]) for page in pages]

    assert len(set(deals(copies=6))) == 6
    assert deals(copies=3) == deals(copies=3, size="letter") != deals(copies=3, seed=2)
    with pytest.raises(printkit.LayoutError, match="too few different ways"):
        deals(copies=7)


@pytest.mark.parametrize(
    ("blocks", "message"),
    [
        (board(full(3, 3), {"A": 4, "B": 4}, ""), "the map has 9 cells with ?, and 'deal' gives 8"),
        ("- board: ['? ?']", "the map has 2 cells with ?, and 'deal' gives 0"),
        (board(full(8, 8), {"A": 33, "B": 31}, "A"), "33 of 'A' cannot stay apart: there is room for 32 at most"),
        (board(full(4, 4), {"A": 8, "B": 8}, "AB", "hex"), "cannot stay apart"),
        (board(["? ?", "? _"], {"A": 3}, "Z"), "no cell has the key 'Z'"),
        (board(["A A ?"], {"B": 1}, "A"), "the map itself has two 'A' side by side"),
        (board(["A ? ? B ?"], {"A": 1, "B": 2}, "AB"), "apart"),
        (board(["? ?"], {"A": 3, "B": -1}, ""), "-1 of 'B' cannot be dealt"),
    ],
)
def test_a_deal_that_cannot_work_says_why(refused, blocks, message):
    said = refused(blocks)
    assert said.startswith("game.yaml:4:")
    assert message in said


def test_the_checker_finds_wrong_counts_and_each_way_of_touching():
    def touches(one, other, is_hex):
        return bool(faults({Position(*one): "A"}, {Position(*other): "A"}, {"A": 1}, "A", is_hex))

    around = [(column, row) for row in (0, 1, 2) for column in (0, 1, 2) if (column, row) != (1, 1)]
    assert [each for each in around if touches((1, 1), each, False)] == [(1, 0), (0, 1), (2, 1), (1, 2)]
    assert [each for each in around if not touches((1, 1), each, True)] == [(0, 0), (0, 2)]
    assert faults({Position(0, 0): "B"}, {}, {"A": 1}, "", False) == ["1 of B", "0 of A"]
