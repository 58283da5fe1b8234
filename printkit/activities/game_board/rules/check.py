"""Checks a dealt board from scratch, with none of the dealer's logic."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping

from printkit.activities.game_board.rules.lattice import Position


def faults(
    dealt: Mapping[Position, str],
    given: Mapping[Position, str],
    counts: Mapping[str, int],
    apart: Collection[str],
    is_hex: bool,
) -> list[str]:
    """Returns what is wrong with a board. `given` has the keys that the map fixes, and `dealt` has the random ones."""
    found = Counter(dealt.values())
    wrong = [f"{found[key]} of {key}" for key in {**found, **counts} if found[key] != counts.get(key, 0)]
    return wrong + [f"{one} touches {other}" for one, other in touching({**given, **dealt}, apart, is_hex)]


def touching(
    cells: Mapping[Position, str], apart: Collection[str], is_hex: bool
) -> Iterator[tuple[Position, Position]]:
    """Yields each pair of cells that share a side and have the same key, if that key is in `apart`."""
    for (column, row), key in cells.items():
        if key in apart:
            later = [Position(column + 1, row), Position(column, row + 1)]
            if is_hex:
                later.append(Position(column + 1 if row % 2 else column - 1, row + 1))
            yield from ((Position(column, row), other) for other in later if cells.get(other) == key)
