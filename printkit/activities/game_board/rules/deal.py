"""Deals keys to cells at random, so that no two cells with the same key touch if that key is to stay apart."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import combinations, permutations

from printkit.activities.game_board.rules.lattice import Lattice, Position
from printkit.core.rng import Stream

# A shuffled start gets FEWEST_SWAPS plus SWAPS_PER_CELL for each cell to remove its clashes, up to MOST_SWAPS. A
# patterned start gets FEWEST_SWAPS.
SWAPS_PER_CELL, MOST_SWAPS, FEWEST_SWAPS = 25, 60_000, 5_000
# Of the swaps that add one clash, one in this many is kept, to get out of dead ends.
SETBACK_ONE_IN = 60
STIRS_PER_CELL = 4


class CellDealer:
    def __init__(
        self,
        lattice: Lattice,
        free: Sequence[Position],
        given: Mapping[Position, str],
        counts: Mapping[str, int],
        apart: Collection[str],
    ) -> None:
        """Takes the `free` cells to deal to, the keys that the map has `given`, and how many of each key to deal."""
        self._lattice, self._free, self._given = lattice, free, list(given.values())
        self._counts, self._apart = counts, set(apart)
        # Cells are known by their index: first the free cells, and then the given ones.
        index = {position: number for number, position in enumerate([*free, *given])}
        self._neighbors = [[index[each] for each in lattice.neighbors(position) if each in index] for position in free]

    def deal(self, stream: Stream) -> dict[Position, str] | None:
        """Returns a key for each free cell, or None if no deal was found that keeps the keys apart."""
        keys = stream.shuffled(key for key, count in self._counts.items() for _ in range(count)) + self._given
        if self._repair(keys, stream, min(MOST_SWAPS, FEWEST_SWAPS + SWAPS_PER_CELL * len(self._free))):
            return dict(zip(self._free, keys, strict=False))
        # A crowded board works only in a pattern, which chance hardly ever finds.
        for keys in self._patterned_starts(stream):
            if self._repair(keys, stream, FEWEST_SWAPS):
                self._stir(keys, stream)
                return dict(zip(self._free, keys, strict=False))
        return None

    def most_apart(self, key: str) -> int:
        """Returns an upper bound on how many free cells can have the key without touching.

        It divides the cells into groups that all touch each other, since each group can hold the key only once.
        """
        size = len(self._free)
        taken = {
            cell
            for cell in range(size)
            if any(n >= size and self._given[n - size] == key for n in self._neighbors[cell])
        }
        groups = 0
        for cell in range(size):
            if cell not in taken:
                near = sorted(each for each in self._neighbors[cell] if cell < each < size and each not in taken)
                pairs = (pair for pair in combinations(near, 2) if pair[1] in self._neighbors[pair[0]])
                taken.update(next(pairs, near[:1]))
                groups += 1
        return groups

    def _clashes(self, keys: list[str], cell: int) -> int:
        """Counts the cell's neighbors that have the same key, if that key must stay apart."""
        key = keys[cell]
        return [keys[each] for each in self._neighbors[cell]].count(key) if key in self._apart else 0

    def _repair(self, keys: list[str], stream: Stream, swaps: int) -> bool:
        """Swaps keys until no cells clash, and returns whether that succeeded within `swaps` tries."""
        # At least one cell of every clash is always among the suspects.
        suspects = [cell for cell in range(len(self._free)) if self._clashes(keys, cell)]
        listed = set(suspects)
        while suspects and swaps:
            at = stream.below(len(suspects))
            cell = suspects[at]
            if not (before := self._clashes(keys, cell)):
                suspects[at] = suspects[-1]
                suspects.pop()
                listed.remove(cell)
                continue
            swaps -= 1
            other = stream.below(len(self._free))
            before += self._clashes(keys, other)
            keys[cell], keys[other] = keys[other], keys[cell]
            worse_by = self._clashes(keys, cell) + self._clashes(keys, other) - before
            if worse_by > 1 or (worse_by == 1 and stream.below(SETBACK_ONE_IN)):
                keys[cell], keys[other] = keys[other], keys[cell]
            elif other not in listed:
                suspects.append(other)
                listed.add(other)
        return not suspects

    def _patterned_starts(self, stream: Stream) -> Iterator[list[str]]:
        """Yields regular patterns of keys to start from, which are built on the families of `Lattice.family`.

        In the first patterns, each of the most frequent keys that must stay apart gets a family of its own. In the
        later ones, the keys fill one family after another.
        """
        families: list[list[int]] = [[] for _ in range(self._lattice.family_count)]
        for cell, position in enumerate(self._free):
            families[self._lattice.family(position)].append(cell)
        apart_keys = sorted(
            (key for key in self._counts if key in self._apart), key=self._counts.__getitem__, reverse=True
        )
        others = stream.shuffled(
            key for key, count in self._counts.items() if key not in apart_keys for _ in range(count)
        )
        orders = stream.shuffled(permutations(families))
        for order in orders:
            own, rest = [], []
            for number, family in enumerate(map(stream.shuffled, order)):
                count = self._counts[apart_keys[number]] if number < len(apart_keys) else 0
                own += family[:count]
                rest += family[count:]
            yield self._filled([*own, *rest], apart_keys, others)
        for order in orders:
            yield self._filled([cell for family in order for cell in family], apart_keys, others)

    def _filled(self, cells: Sequence[int], apart_keys: Sequence[str], others: Sequence[str]) -> list[str]:
        """Returns all cells' keys by index, after dealing `apart_keys` and then `others` to `cells` in order."""
        dealt = [key for key in apart_keys for _ in range(self._counts[key])]
        return [key for _, key in sorted(zip(cells, [*dealt, *others], strict=True))] + self._given

    def _stir(self, keys: list[str], stream: Stream) -> None:
        """Makes a pattern less regular, by random swaps that cause no clash."""
        size = len(self._free)
        for _ in range(STIRS_PER_CELL * size):
            cell, other = stream.below(size), stream.below(size)
            keys[cell], keys[other] = keys[other], keys[cell]
            if self._clashes(keys, cell) or self._clashes(keys, other):
                keys[cell], keys[other] = keys[other], keys[cell]
