"""Defines what a roll does on a track. The board, its legend, the checks and the playtest all use these rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

Effect = Literal["miss-turn", "roll-again", "wait-for-rescue", "restart", "repeat-move"]
Finish = Literal["reach", "exact", "bounce"]
Occupied = Literal["share", "swap"]


class Move(NamedTuple):
    """A move is all that one roll does to a pawn."""

    # The squares where the pawn touches down, in order. There are none if the roll is lost.
    stops: tuple[int, ...]
    end: int
    # This is the effect of the last square, such as a missed turn.
    effect: Effect | None = None
    is_endless: bool = False


@dataclass(frozen=True)
class Race:
    squares: int
    start: int
    moves: tuple[int, ...]
    finish: Finish
    occupied: Occupied
    jumps: Mapping[int, int] = field(hash=False)
    effects: Mapping[int, Effect] = field(hash=False)

    def square_after(self, square: int, steps: int) -> int | None:
        """Returns the square where counting the steps ends, or None if the pawn does not move."""
        target = square + steps
        if target > self.squares:
            beyond = {"reach": self.squares, "exact": None, "bounce": max(1, 2 * self.squares - target)}
            return beyond[self.finish]
        return None if steps == 0 or (steps < 0 and square <= 1) else max(1, target)

    def move(self, square: int, steps: int) -> Move:
        stops: dict[int, None] = {}
        onward = self.square_after(square, steps)
        while onward is not None:
            if onward in stops:
                return Move((*stops, onward), onward, is_endless=True)
            square = onward
            stops[square] = None
            effect = self.effects.get(square)
            if square in self.jumps:
                onward = self.jumps[square]
            elif effect == "restart":
                onward = self.start
            elif effect == "repeat-move":
                onward = self.square_after(square, steps)
            else:
                return Move(tuple(stops), square, effect)
        return Move(tuple(stops), square)

    @cached_property
    def table(self) -> dict[int, list[Move]]:
        """Maps each square where a pawn can rest, except the finish, to the move for each face of the die."""
        table: dict[int, list[Move]] = {}
        to_visit = [self.start]
        while to_visit:
            square = to_visit.pop()
            if square not in table and square != self.squares:
                table[square] = [self.move(square, steps) for steps in self.moves]
                to_visit += [move.end for move in table[square] if not move.is_endless]
        return dict(sorted(table.items()))

    @cached_property
    def rescue_squares(self) -> list[int]:
        return [square for square in self.table if self.effects.get(square) == "wait-for-rescue"]

    @cached_property
    def never_landed_on(self) -> list[int]:
        touched = {stop for moves in self.table.values() for move in moves for stop in move.stops}
        return [square for square in range(1, self.squares + 1) if square not in touched and square != self.start]
