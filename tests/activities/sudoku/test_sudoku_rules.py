"""Every sudoku has one solution and is of its level, and the checker refuses any that is not."""

import random
from itertools import islice, pairwise, product

import pytest

from printkit.activities.sudoku.rules import generate
from printkit.activities.sudoku.rules.check import faults, hardest_needed, solutions
from printkit.activities.sudoku.rules.levels import DIFFICULTIES, GRIDS, LevelRules, SudokuPuzzle, Technique
from printkit.activities.sudoku.rules.solve import solver_for
from printkit.core.rng import Stream

KINDS = list(product(GRIDS, ("easy", "medium", "hard")))
SOLVED = "1234 3412 2143 4321"


def cells(text):
    return tuple(0 if char == "." else int(char) for char in text.replace(" ", ""))


def made(side, level, count, seed=1):
    return generate.puzzles(GRIDS[side], DIFFICULTIES[side][level], count, Stream(seed))


def by_plain_search(side, grid):
    """Yields every solution, with none of printkit's code."""
    height, width = {4: (2, 2), 6: (2, 3), 9: (3, 3)}[side]

    def units(cell):
        row, column = divmod(cell, side)
        return ("row", row), ("column", column), (row // height, column // width)

    taken = {(unit, number) for cell, number in enumerate(grid) for unit in units(cell)}
    free = {
        cell: [number for number in range(1, side + 1) if all((unit, number) not in taken for unit in units(cell))]
        for cell, given in enumerate(grid)
        if not given
    }
    if not free:
        yield grid
        return
    cell = min(free, key=lambda cell: len(free[cell]))
    for number in free[cell]:
        yield from by_plain_search(side, (*grid[:cell], number, *grid[cell + 1 :]))


@pytest.mark.parametrize(("side", "level"), KINDS)
def test_every_puzzle_passes_the_checker_and_a_plain_search(side, level):
    difficulty, puzzles = DIFFICULTIES[side][level], made(side, level, 12)
    assert len({puzzle.solution for puzzle in puzzles}) == 12
    for puzzle in puzzles:
        assert faults(GRIDS[side], difficulty.hardest, puzzle) == []
        assert sum(map(bool, puzzle.givens)) >= difficulty.fewest_givens
        pattern = list(map(bool, puzzle.givens))
        assert pattern == pattern[::-1] or not difficulty.is_symmetric
    assert list(by_plain_search(side, puzzles[0].givens)) == [puzzles[0].solution]


@pytest.mark.parametrize("side", GRIDS)
def test_each_level_needs_a_harder_technique_and_has_fewer_givens_than_the_one_before(side):
    levels = [made(side, level, 8) for level in ("easy", "medium", "hard")]
    needed = [[hardest_needed(GRIDS[side], puzzle.givens) for puzzle in puzzles] for puzzles in levels]
    givens = [sum(bool(given) for puzzle in puzzles for given in puzzle.givens) for puzzles in levels]
    assert all(max(easier) < min(harder) for easier, harder in pairwise(needed))
    assert all(easier > 1.1 * harder for easier, harder in pairwise(givens))


def test_an_easy_9x9_needs_only_singles_and_a_hard_one_needs_more():
    assert DIFFICULTIES[9]["easy"].hardest <= Technique.ANY_SINGLE < DIFFICULTIES[9]["hard"].hardest


@pytest.mark.parametrize("side", GRIDS)
def test_the_generator_s_solver_and_the_checker_agree_on_grids_that_are_emptied_at_random(side):
    grid, chance, seen = GRIDS[side], random.Random(side), set()
    solver = solver_for(grid)

    def as_bits(numbers):
        return sum(1 << (number - 1) * side**2 + cell for cell, number in enumerate(numbers) if number)

    for puzzle in made(side, "hard", 8):
        for share in (0, 0.05, 0.2, 0.5, 0.8):
            givens = [
                given or (number if chance.random() < share else 0) for given, number in zip(*puzzle, strict=True)
            ]
            givens[chance.randrange(side**2)] = 0
            enough = (each for each in Technique if solver.can_deduce(as_bits(puzzle.solution), as_bits(givens), each))
            seen.add(needed := hardest_needed(grid, tuple(givens)))
            assert needed == next(enough, None)
    assert len(seen) >= 3


@pytest.mark.parametrize(
    ("givens", "needed"),
    [
        (".234 3412 2143 432.", Technique.LAST_CELL),
        # Each row, column and box has two empty cells. The 1 in the second row leaves the top left box one cell for it.
        (".2.4 .41. 2.4. 4..1", Technique.SCANNING),
        # Two solutions: the 1s and 2s at the left may change places.
        ("..34 3412 ..43 4321", None),
    ],
)
def test_the_checker_names_the_technique_that_a_worked_example_needs(givens, needed):
    assert hardest_needed(GRIDS[4], cells(givens)) == needed


def test_the_checker_finds_all_288_solutions_of_an_empty_4x4_grid():
    found = list(solutions(GRIDS[4], (0,) * 16))
    assert len(found) == 288
    assert set(found) == set(by_plain_search(4, (0,) * 16))


@pytest.mark.parametrize(
    ("givens", "solution", "hardest", "fault"),
    [
        ("..34 3412 ..43 4321", SOLVED, Technique.SCANNING, "more than one solution"),
        (".... .... .... ....", SOLVED, Technique.SCANNING, "more than one solution"),
        ("2... 3412 2143 4321", SOLVED, Technique.LAST_CELL, "a given differs"),
        (".234 2341 3412 4123", "1234 2341 3412 4123", Technique.LAST_CELL, "lacks a number"),
        (".234 3412 2143 4321", SOLVED, Technique.SCANNING, "needs LAST_CELL, not SCANNING"),
        (".2.4 .41. 2.4. 4..1", SOLVED, Technique.LAST_CELL, "needs SCANNING, not LAST_CELL"),
    ],
)
def test_the_checker_refuses_a_faulty_puzzle(givens, solution, hardest, fault):
    (found,) = faults(GRIDS[4], hardest, SudokuPuzzle(cells(givens), cells(solution)))
    assert fault in found


def test_the_checker_refuses_a_puzzle_with_one_solution_that_needs_a_guess():
    grid = GRIDS[9]
    for puzzle in made(9, "hard", 12):
        for cell in (cell for cell, given in enumerate(puzzle.givens) if given):
            fewer = (*puzzle.givens[:cell], 0, *puzzle.givens[cell + 1 :])
            if len(list(islice(solutions(grid, fewer), 2))) == 1 and not hardest_needed(grid, fewer):
                assert faults(grid, Technique.ELIMINATION, SudokuPuzzle(fewer, puzzle.solution)) == [
                    "it needs a guess, not ELIMINATION"
                ]
                return
    pytest.fail("no such puzzle was among these")


def test_a_larger_count_keeps_the_first_puzzles():
    assert made(6, "hard", 7)[:4] == made(6, "hard", 4)


def test_the_search_for_an_impossible_level_ends(monkeypatch):
    monkeypatch.setattr(generate, "MOST_TRIES", 50)
    with pytest.raises(AssertionError, match="no sudoku of this level"):
        generate.puzzles(GRIDS[4], LevelRules(Technique.ELIMINATION, 4), 1, Stream(1))
