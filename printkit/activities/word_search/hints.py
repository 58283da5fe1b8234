"""Chooses the help that the easier levels of a word search print in the grid."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.activities.kit.levels import Level
from printkit.activities.word_search.rules.grid import Hidden, LetterGrid, Spot


class Hints(NamedTuple):
    # The word that is already circled and ticked.
    example: Hidden | None = None
    # The cells that are marked as the first of a word.
    starts: Sequence[Spot] = ()


def hints_for(grid: LetterGrid, level: Level) -> Hints:
    if level == "hard":
        return Hints()
    starts = sorted({hidden.spots[0] for hidden in grid.hidden}) if level == "easy" else []
    return Hints(grid.hidden[0], starts)
