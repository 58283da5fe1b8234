"""Hands out the boards of one build: each checked, and no two alike."""

from collections.abc import Hashable
from typing import NamedTuple

from printkit.core.rng import Stream
from printkit.games.wall_off.board import Areas, Board, code_of
from printkit.games.wall_off.check import Failure, failures
from printkit.games.wall_off.generate import generate
from printkit.games.wall_off.solve import solve


class Puzzle(NamedTuple):
    board: Board
    code: str
    # None if no answer key was found.
    areas: Areas | None
    failed: list[Failure]


class Dealer:
    """Each board has a name. Asking again by that name gives the same board."""

    def __init__(self) -> None:
        self._dealt: dict[Hashable, Puzzle] = {}
        self._seen: set[Board] = set()

    def random(self, name: tuple[str | int, ...], columns: int, rows: int) -> Puzzle:
        if name not in self._dealt:
            stream = Stream(*name)
            board, areas = generate(columns, rows, stream)
            while not self._is_new(board):
                board, areas = generate(columns, rows, stream)
            if failed := failures(board, areas):
                raise AssertionError(f"the generator made {code_of(board)}, which fails {failed}")
            self._dealt[name] = Puzzle(board, code_of(board), areas, [])
        return self._dealt[name]

    def given(self, name: Hashable, board: Board) -> Puzzle:
        if (name, board) not in self._dealt:
            areas = solve(board)
            failed = failures(board, areas)
            if not self._is_new(board):
                failed.append(Failure("distinct", "it repeats another, perhaps turned or mirrored", "change one"))
            self._dealt[name, board] = Puzzle(board, code_of(board), areas, failed)
        return self._dealt[name, board]

    def _is_new(self, board: Board) -> bool:
        count = len(self._seen)
        self._seen.add(min(board.turns()))
        return len(self._seen) > count
