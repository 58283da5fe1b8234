"""Makes boards of the six tiles: divide the grid into areas, paint each as a landscape, repaint until all is well.

A seed must give the same boards for good, so no change here may alter what is drawn from the stream, or when.
"""

from collections.abc import Iterator

from printkit.activities.wall_off.rules.board import Areas, Board
from printkit.activities.wall_off.rules.sketch import Sketch, bits_of
from printkit.activities.wall_off.rules.tile_set import BRICK, FARM, GRASS, TREE, WALL_OFF, WATER, WOOD, legal_mixes
from printkit.core.rng import Stream

LAND = (GRASS, FARM, TREE)
MOST_REPAINTS = 400
MOST_ATTEMPTS = 200
SETBACK_ODDS = 3


def generate(columns: int, rows: int, stream: Stream) -> tuple[Board, Areas]:
    for _ in range(MOST_ATTEMPTS):
        sketch = _Landscape(columns, rows, stream)
        if sketch.repair():
            return sketch.finished()
    raise AssertionError(f"no {columns}x{rows} board in {MOST_ATTEMPTS} attempts")


class _Landscape(Sketch):
    def __init__(self, columns: int, rows: int, stream: Stream) -> None:
        super().__init__(columns, rows, stream, WALL_OFF)
        # The centers of woods, meadows and farmland. Land takes after the nearest, which makes a landscape.
        self.centers = [
            (stream.below(columns), stream.below(rows), LAND[index % len(LAND)])
            for index in range(max(3, self.count // 50 * 3))
        ]
        # The mix that last had too large a group comes first, since it soonest shows that a repaint is no good.
        self.triples = list(legal_mixes(WALL_OFF))
        self.areas = self.divide(4, 7 if self.count < 60 else 10)
        for area in self.areas:
            self.paint(area)

    def nearest_land(self, tile: int) -> int:
        y, x = divmod(tile.bit_length() - 1, self.stride)
        return min(self.centers, key=lambda center: abs(center[0] - x) + abs(center[1] - y))[2]

    def paint(self, area: int) -> None:
        """Paints an area with houses, one patch of a second kind, and the local land on the rest."""
        stream = self.stream
        self.painted = painted = [mask & ~area for mask in self.painted]
        size = area.bit_count()
        land = self.nearest_land(stream.choice(bits_of(area)))
        if stream.below(4) == 0:
            land = stream.choice(LAND)
        house = stream.choice((BRICK, WOOD))
        others = [kind for kind in LAND if kind != land]
        second = stream.choice([WATER, WATER, WATER, WATER, *others, *others, BRICK + WOOD - house])
        # Water that touched a neighbor's would make a lake that the answer key splits.
        room = area & ~self.around(painted[WATER]) if second == WATER else area
        if not room:
            second, room = stream.choice(others), area
        most = 1 if second in (BRICK, WOOD) else min(6, size - 2, size // 2 + 1)
        start = stream.choice(bits_of(room & self.around(painted[second]) or room))
        patch = self.grow(start, room, stream.between(min(2, most), most))
        rest = area & ~patch
        start = stream.choice(bits_of(rest & self.around(painted[BRICK] | painted[WOOD]) or rest))
        houses = self.grow(start, rest, stream.between(1, max(1, rest.bit_count() // 2)))
        painted[second] |= patch
        painted[house] |= houses
        painted[land] |= rest & ~houses

    def repair(self) -> bool:
        distance, suspects = self.faults(self.count**2)
        for _ in range(MOST_REPAINTS):
            if not distance:
                return True
            before = self.painted
            self.paint(self.stream.choice([area for area in self.areas if area & suspects]))
            # A small step back now and then gets out of dead ends.
            tolerated = distance + (self.stream.below(SETBACK_ODDS) == 0)
            after = self.faults(tolerated)
            if after[0] <= tolerated:
                distance, suspects = after
            else:
                self.painted = before
        return False

    def faults(self, tolerated: int) -> tuple[int, int]:
        """Returns how far the board is from valid, in tiles, and the tiles whose repainting may help.

        It stops counting once the distance is past `tolerated`.
        """
        distance = suspects = 0
        for size, mask in self.each_fault():
            distance += size
            suspects |= mask
            if distance > tolerated:
                break
        return distance, suspects

    def each_fault(self) -> Iterator[tuple[int, int]]:
        """Yields each fault's size in tiles, and the tiles whose repainting may help."""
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
        for triple in list(self.triples):
            tiles = painted[triple[0]] | painted[triple[1]] | painted[triple[2]]
            if groups := self.too_large(tiles, largest):
                self.triples.remove(triple)
                self.triples.insert(0, triple)
                yield from ((group.bit_count() - largest, group) for group in groups)
