"""The generator keeps the rules for any seed, and the checker finds each way of breaking them."""

from itertools import pairwise, product

import pytest
from maze_reading import ways_through

from printkit.activities.maze.rules import generate
from printkit.activities.maze.rules.check import faults
from printkit.activities.maze.rules.floor import pair_of
from printkit.activities.maze.rules.generate import carve
from printkit.activities.maze.rules.levels import DIFFICULTIES, Difficulty, Passages, floor_of
from printkit.activities.maze.rules.square import square_floor
from printkit.core.rng import Stream

EVERY_KIND = list(product(("square", "circle"), DIFFICULTIES))


def carved(shape, level, seed):
    floor = floor_of(shape, level)
    return floor, carve(floor, DIFFICULTIES[level], Stream("test", seed))


@pytest.mark.parametrize(("shape", "level"), EVERY_KIND)
def test_every_maze_has_one_way_through_and_no_closed_cell(shape, level):
    for seed in range(12 if level == "hard" else 60):
        floor, maze = carved(shape, level, seed)
        ends = {"start": floor.start.cell, "finish": floor.finish.cell}
        ways, reached = ways_through({"cells": floor.cells, "passages": maze.pairs, **ends})
        assert ways == [list(maze.path)] and len(reached) == floor.cells == len(maze.pairs) + 1
        assert 5 * len(maze.path) >= floor.cells
        assert faults(floor, DIFFICULTIES[level], maze) == []


@pytest.mark.parametrize(("shape", "level"), EVERY_KIND)
def test_a_maze_takes_far_fewer_tries_than_the_limit(shape, level, monkeypatch):
    tries, winding_path = [], generate._winding_path
    monkeypatch.setattr(generate, "_winding_path", lambda *given: tries.append(given) or winding_path(*given))
    for seed in range(20):
        carved(shape, level, seed)
    assert len(tries) / 20 < generate.MOST_TRIES / 30


def test_the_search_for_an_impossible_maze_ends():
    with pytest.raises(AssertionError, match="1000 tries"):
        carve(floor_of("circle", "easy"), Difficulty(range(100), dead_ends=9, dead_end_length=9), Stream(1))


@pytest.mark.parametrize(("shape", "level"), list(product(("square", "circle"), ("easy", "medium"))))
def test_the_checker_notices_any_one_wall_more_or_less(shape, level):
    floor, maze = carved(shape, level, 1)
    for pair in floor.inner_walls:
        changed = maze._replace(pairs=tuple(set(maze.pairs) ^ {pair}))
        expected = "some cells are closed off" if pair in maze.pairs else "the passages form a loop"
        assert faults(floor, DIFFICULTIES[level], changed) == [expected]


def test_the_checker_notices_a_wrong_path_and_a_tunnel():
    floor, maze = carved("square", "easy", 1)
    path = maze.path
    for wrong in (path[1:], path[:-1], path[::-1], path[:3] + path[4:], path[:3] + path[1:]):
        assert faults(floor, DIFFICULTIES["easy"], maze._replace(path=wrong)) == [
            "the path is not the way from the start to the finish"
        ]
    tunnel = maze._replace(pairs=(*maze.pairs[1:], (0, floor.cells - 1)))
    assert faults(floor, DIFFICULTIES["easy"], tunnel) == ["a passage joins cells that are not neighbors"]


def test_the_checker_measures_the_path_and_the_dead_ends_of_each_half():
    #    0  1  2
    # 3  4  5  6
    # 7  8  9 10
    # 11 12 13
    floor, path = square_floor(4, 4, 1), (0, 1, 5, 9, 13)
    walks = (path, (0, 4, 3, 7, 8), (7, 11, 12), (9, 10, 6, 2))
    maze = Passages(tuple(pair_of(*step) for walk in walks for step in pairwise(walk)), path)
    too_few = "a half of the path has too few long false ways"
    assert faults(floor, Difficulty(range(35, 36), 1, 3), maze) == []
    assert faults(floor, Difficulty(range(36, 99), 1, 3), maze) == ["the path is too short or too long"]
    assert faults(floor, Difficulty(range(99), 1, 5), maze) == [too_few]
    assert faults(floor, Difficulty(range(99), 1, 6), maze) == [too_few, too_few]
    assert faults(floor, Difficulty(range(99), 2, 1), maze) == [too_few, too_few]
