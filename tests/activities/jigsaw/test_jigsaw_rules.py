"""The generator and the solver of jigsaws, and near misses."""

from itertools import combinations, islice

import pytest

from printkit.activities.jigsaw.rules.check import faults
from printkit.activities.jigsaw.rules.generate import deal
from printkit.activities.jigsaw.rules.shapes import SHAPES
from printkit.activities.kit.near_misses import near_misses
from printkit.core.rng import Stream

SMALL_TRIANGLE = SHAPES[-1]


def places(shape):
    return [slot.corners for slot in shape.slots]


def partners(pairs):
    found = {}
    for one, other in pairs:
        found.setdefault(one, set()).add(other)
        found.setdefault(other, set()).add(one)
    return found


@pytest.mark.parametrize("shape", SHAPES, ids=lambda shape: f"{shape.name}-{len(shape.slots)}")
def test_every_deal_has_one_solution_and_no_pair_faces_its_partner(shape):
    pairs = [(f"q{n}", f"a{n}") for n in range(shape.pairs)]
    for seed in range(12):
        false = [f"false{n}" for n in range(shape.outer_edges * (seed % 2))]
        printed = deal(shape, pairs, false, Stream(seed)).printed
        assert faults(places(shape), printed, partners(pairs)) == []
        side = {text: at for piece in printed for at, text in enumerate(piece)}
        assert all((side[one] - side[other]) % shape.sides != (2 if shape.sides == 4 else 0) for one, other in pairs)


def test_the_solver_finds_a_second_way_no_way_and_a_false_answer_that_fits():
    pieces = [("a", "b", "c"), ("A", None, None), ("B", None, None), ("C", None, "x")]
    pairs = ["aA", "bB", "cC"]
    assert faults(places(SMALL_TRIANGLE), pieces, partners(pairs)) == []
    twice = faults(places(SMALL_TRIANGLE), pieces, partners([*pairs, "aB", "bA"]))
    assert "the pieces go together in 2 ways" in twice and "'a' goes with 2 edges" in twice
    assert faults(places(SMALL_TRIANGLE), pieces, partners(pairs[:2])) == ["the pieces go together in 0 ways"]
    pieces[1] = ("A", "y", None)
    assert "'x' is on the rim, but has a partner" in faults(places(SMALL_TRIANGLE), pieces, partners([*pairs, "xy"]))


def test_the_solver_knows_a_mirrored_piece():
    (square,) = (shape for shape in SHAPES if shape.pairs == 4)
    pairs = ["aA", "bB", "cC", "dD"]
    first, *others = deal(square, pairs, [], Stream(1)).printed
    assert faults(places(square), [first[::-1], *others], partners(pairs)) == ["the pieces go together in 0 ways"]


def test_the_solver_gives_up_where_everything_fits():
    pieces = [("a", "a", "a")] * 24
    assert "not solved in 20,000 steps" in faults(places(SHAPES[0]), pieces, partners(["aa"]))[-1]


@pytest.mark.parametrize(
    ("answer", "first"),
    [
        ("56", ["57", "55", "66", "46"]),
        ("1", ["2", "11", "3", "6"]),
        ("12:00", ["11:00", "12:10", "2:00", "10:00"]),
        ("3/4", ["3/5", "2/4", "3/6", "1/4"]),
        ("0,05", ["0,06", "0,04", "0,15", "0,07"]),
        ("100%", ["99%", "90%", "98%", "95%"]),
        ("x = 4", ["x = 5", "x = 3", "x = 14", "x = 6"]),
        ("(x+2)(x+3)", []),
        ("cat", []),
    ],
)
def test_a_near_miss_is_written_like_its_answer(answer, first):
    assert list(islice(near_misses(answer), 4)) == first
    assert all(one != other for one, other in combinations([answer, *near_misses(answer)], 2))
