"""Generates boards of the six built-in tiles.

It divides the grid into areas, which become the answer key, and fills ("paints") each area with three kinds of tile.
Then it repaints single areas until the board passes every check.

A seed must always give the same boards, so no change here may alter which random numbers are drawn, or their order.
"""

from collections.abc import Iterator

from printkit.activities.wall_off.rules.board import Areas, Board
from printkit.activities.wall_off.rules.sketch import Sketch, bits_of
from printkit.activities.wall_off.rules.tile_set import BRICK, FARM, GRASS, TREE, WALL_OFF, WATER, WOOD, legal_mixes
from printkit.core.rng import Stream

LAND = (GRASS, FARM, TREE)
MOST_REPAINTS = 400
MOST_ATTEMPTS = 200
# One repaint in this many is kept even if it makes the board worse by one tile, which gets the repair out of dead ends.
SETBACK_ONE_IN = 3


def generate(columns: int, rows: int, stream: Stream) -> tuple[Board, Areas]:
    for _ in range(MOST_ATTEMPTS):
        sketch = _Landscape(columns, rows, stream)
        if sketch.repair():
            return sketch.finished()
    raise AssertionError(f"no {columns}x{rows} board in {MOST_ATTEMPTS} attempts")


class _Landscape(Sketch):
    def __init__(self, columns: int, rows: int, stream: Stream) -> None:
        super().__init__(columns, rows, stream, WALL_OFF)
        # Each center is a column, a row and a kind of land. Most areas get the land of the nearest center, so that
        # trees, grass and farms form larger regions, as in a real landscape.
        self.land_centers = [
            (stream.below(columns), stream.below(rows), LAND[index % len(LAND)])
            for index in range(max(3, self.count // 50 * 3))
        ]
        # These are the sets of three kinds that a legal area may have. The mix that last formed too large a group is
        # moved to the front, since it is the likeliest to rule out the next repaint quickly.
        self.mixes = list(legal_mixes(WALL_OFF))
        self.areas = self.divide(4, 7 if self.count < 60 else 10)
        for area in self.areas:
            self.paint(area)

    def nearest_land(self, tile: int) -> int:
        y, x = divmod(tile.bit_length() - 1, self.stride)
        return min(self.land_centers, key=lambda center: abs(center[0] - x) + abs(center[1] - y))[2]

    def paint(self, area: int) -> None:
        """Paints an area with one kind of house, a patch of a second kind, and usually the nearest land elsewhere."""
        stream = self.stream
        self.painted = painted = [mask & ~area for mask in self.painted]
        size = area.bit_count()
        land = self.nearest_land(stream.choice(bits_of(area)))
        if stream.below(4) == 0:
            land = stream.choice(LAND)
        # BRICK and WOOD are the two kinds of house, so `BRICK + WOOD - house` is the kind that was not chosen.
        house = stream.choice((BRICK, WOOD))
        other_lands = [kind for kind in LAND if kind != land]
        second_kind = stream.choice([WATER, WATER, WATER, WATER, *other_lands, *other_lands, BRICK + WOOD - house])
        # Water keeps clear of the water in other areas. The two would form one lake, and no wall may split a lake.
        room = area & ~self.around(painted[WATER]) if second_kind == WATER else area
        if not room:
            second_kind, room = stream.choice(other_lands), area
        largest_patch = 1 if second_kind in (BRICK, WOOD) else min(6, size - 2, size // 2 + 1)
        start = stream.choice(bits_of(room & self.around(painted[second_kind]) or room))
        patch = self.grow(start, room, stream.between(min(2, largest_patch), largest_patch))
        rest = area & ~patch
        start = stream.choice(bits_of(rest & self.around(painted[BRICK] | painted[WOOD]) or rest))
        houses = self.grow(start, rest, stream.between(1, max(1, rest.bit_count() // 2)))
        painted[second_kind] |= patch
        painted[house] |= houses
        painted[land] |= rest & ~houses

    def repair(self) -> bool:
        """Repaints areas until the board is valid, and returns whether that succeeded."""
        fault_size, suspects = self.total_fault(self.count**2)
        for _ in range(MOST_REPAINTS):
            if not fault_size:
                return True
            before = self.painted
            self.paint(self.stream.choice([area for area in self.areas if area & suspects]))
            tolerated = fault_size + (self.stream.below(SETBACK_ONE_IN) == 0)
            after = self.total_fault(tolerated)
            if after[0] <= tolerated:
                fault_size, suspects = after
            else:
                self.painted = before
        return False

    def total_fault(self, tolerated: int) -> tuple[int, int]:
        """Returns the total size of the board's faults in tiles, and the mask of the tiles whose repainting may help.

        It stops counting once the total is more than `tolerated`.
        """
        total = suspects = 0
        for size, mask in self.each_fault():
            total += size
            suspects |= mask
            if total > tolerated:
                break
        return total, suspects

    def each_fault(self) -> Iterator[tuple[int, int]]:
        """Yields the size in tiles of each fault (a failed check), and the tiles whose repainting may help."""
        painted, largest = self.painted, self.largest_area
        houses = painted[BRICK] | painted[WOOD]
        for quarter in self.quarters:
            if not quarter & houses:
                yield 1, quarter
        if not painted[WATER] & self.around(painted[WATER]):
            yield 1, self.everything
        for mask, (least, most) in zip((houses, *painted), self.quotas, strict=True):
            if (size := mask.bit_count()) < least:
                yield least - size, self.everything
            elif size > most:
                yield size - most, mask
        for mix in list(self.mixes):
            tiles = painted[mix[0]] | painted[mix[1]] | painted[mix[2]]
            if groups := self.groups_larger_than(tiles, largest):
                self.mixes.remove(mix)
                self.mixes.insert(0, mix)
                yield from ((group.bit_count() - largest, group) for group in groups)
