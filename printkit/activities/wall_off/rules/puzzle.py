"""Makes a puzzle, which is a board with its code, its answer key and the checks that it fails."""

from typing import NamedTuple

from printkit.activities.wall_off.rules.board import Areas, Board
from printkit.activities.wall_off.rules.check import Failure, failures
from printkit.activities.wall_off.rules.code import code_of
from printkit.activities.wall_off.rules.generate import generate
from printkit.activities.wall_off.rules.solve import solve
from printkit.activities.wall_off.rules.tile_set import WALL_OFF, TileSet
from printkit.core.rng import Stream


class Puzzle(NamedTuple):
    board: Board
    code: str
    # The answer key is None if the solver found no key.
    areas: Areas | None
    failed: list[Failure]


def random_puzzle(columns: int, rows: int, stream: Stream, tile_set: TileSet = WALL_OFF) -> Puzzle:
    if tile_set == WALL_OFF:
        board, areas = generate(columns, rows, stream)
    else:
        from printkit.activities.wall_off.rules.generate_own import MOST_STEPS, generate_own

        board, areas = generate_own(columns, rows, stream, tile_set, MOST_STEPS)
    if failed := failures(board, areas):
        raise AssertionError(f"the generator made {code_of(board)}, which fails {failed}")
    return Puzzle(board, code_of(board), areas, [])


def given_puzzle(board: Board) -> Puzzle:
    areas = solve(board)
    return Puzzle(board, code_of(board), areas, failures(board, areas))


def identity(puzzle: Puzzle) -> Board:
    """Returns a value that is the same for all boards that differ only by being turned or mirrored."""
    return min(puzzle.board.orientations())
