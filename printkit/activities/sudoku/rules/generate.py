"""Makes a sudoku: fills a grid at random, and empties cells for as long as the level's techniques can refill them."""

from printkit.activities.sudoku.rules.levels import Grid, LevelRules, SudokuPuzzle, Technique
from printkit.activities.sudoku.rules.solve import Solver, bits_of, solver_for
from printkit.core.rng import Stream

# At every level, at least about one try in five succeeds. So the odds that this many fail are below 1 in 10^40.
MOST_TRIES = 500


def puzzles(grid: Grid, difficulty: LevelRules, count: int, stream: Stream) -> tuple[SudokuPuzzle, ...]:
    """Returns `count` puzzles whose solutions all differ. Raising the count leaves the earlier puzzles as they are."""
    solver = solver_for(grid)
    by_solution: dict[int, SudokuPuzzle] = {}
    for _ in range(count * MOST_TRIES):
        solution = _filled(solver, stream)
        if solution.bit_count() < solver.area or solution in by_solution:
            continue
        givens = _emptied(solution, difficulty, solver, stream)
        if not _is_too_easy(givens, solution, difficulty.hardest, solver):
            by_solution[solution] = SudokuPuzzle(solver.numbers_in(givens), solver.numbers_in(solution))
        if len(by_solution) == count:
            return tuple(by_solution.values())
    raise AssertionError("no sudoku of this level was found")


def _filled(solver: Solver, stream: Stream) -> int:
    """Fills a grid at random, and returns the mask of its numbers. After an unlucky choice, some cells stay empty."""
    written, candidates = 0, solver.everything
    for cell in solver.in_cell:
        if cell & candidates:
            forced = 1 << stream.choice(list(bits_of(cell & candidates)))
            # Singles are written one by one, since after an unlucky choice they may contradict each other.
            while forced:
                number = 1 << (forced.bit_length() - 1)
                written, candidates = written | number, solver.after_writing(number, candidates)
                forced = (forced & candidates) or solver.singles(written, candidates, Technique.ANY_SINGLE)
    return written


def _emptied(solution: int, difficulty: LevelRules, solver: Solver, stream: Stream) -> int:
    """Empties cells of a solution for as long as the solver can refill them, and returns the remaining givens.

    The solver never guesses, so a puzzle that it can finish has only one solution.
    """
    cell_groups = solver.in_cell
    if difficulty.is_symmetric:
        cell_groups = [cell_groups[cell] | cell_groups[-1 - cell] for cell in range((solver.area + 1) // 2)]
    givens = solution
    for cells in stream.shuffled(cell_groups):
        fewer = givens & ~cells
        # Deducing just the emptied cells is enough, since that leads back to a puzzle known to be solvable.
        if fewer.bit_count() >= difficulty.fewest_givens and solver.can_deduce(
            givens & cells, fewer, difficulty.hardest
        ):
            givens = fewer
    return givens


def _is_too_easy(givens: int, solution: int, hardest: Technique, solver: Solver) -> bool:
    return hardest > Technique.LAST_CELL and solver.can_deduce(solution, givens, Technique(hardest - 1))
