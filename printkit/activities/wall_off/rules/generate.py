"""Makes boards: divide the grid into areas, paint each with a legal triple, repaint until all is well.

A seed must give the same boards for good, so no change here may alter what is drawn from the stream, or when.

Sets of tiles are bit masks. Each row has one spare bit, so that a shift never wraps to the next row.
"""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from printkit.activities.wall_off.rules.board import Areas, Board
from printkit.activities.wall_off.rules.tile_set import BRICK, FARM, GRASS, KINDS, TREE, WATER, WOOD
from printkit.core.rng import Stream

LAND = (GRASS, FARM, TREE)
TRIPLES = [triple for triple in combinations(range(len(KINDS)), 3) if triple[0] in (BRICK, WOOD)]
# Of the houses together, and then of each kind.
LEAST_PERCENT = (15, 5, 5, 5, 5, 5, 5)
MOST_PERCENT = 30
MOST_REPAINTS = 400
MOST_ATTEMPTS = 200
SETBACK_ODDS = 3


def generate(columns: int, rows: int, stream: Stream) -> tuple[Board, Areas]:
    for _ in range(MOST_ATTEMPTS):
        sketch = _Sketch(columns, rows, stream)
        if sketch.repair():
            return sketch.finished()
    raise AssertionError(f"no {columns}x{rows} board in {MOST_ATTEMPTS} attempts")


@lru_cache(maxsize=2048)
def _bits(mask: int) -> tuple[int, ...]:
    bits = []
    while mask:
        bits.append(mask & -mask)
        mask &= mask - 1
    return tuple(bits)


class _Sketch:
    def __init__(self, columns: int, rows: int, stream: Stream) -> None:
        self.columns, self.rows, self.stream = columns, rows, stream
        self.count = columns * rows
        self.least = [math.ceil(self.count * percent / 100) for percent in LEAST_PERCENT]
        self.most = self.count * MOST_PERCENT // 100
        self.stride = columns + 1
        self.everything = self.box(0, 0, columns, rows)
        # An odd side's middle line counts for no quarter, so the board passes however it is cut.
        wide, tall = columns // 2, rows // 2
        self.quarters = [self.box(x, y, wide, tall) for x in (0, columns - wide) for y in (0, rows - tall)]
        # The centers of woods, meadows and farmland. Land takes after the nearest, which makes a landscape.
        self.centers = [
            (stream.below(columns), stream.below(rows), LAND[index % len(LAND)])
            for index in range(max(3, self.count // 50 * 3))
        ]
        # The last to have had too large a group come first, since they soonest show that a repaint is no good.
        self.triples = list(TRIPLES)
        self.areas = self.divide()
        self.painted = [0] * len(KINDS)
        for area in self.areas:
            self.paint(area)

    def box(self, x: int, y: int, wide: int, tall: int) -> int:
        return sum(((1 << wide) - 1) << (row * self.stride + x) for row in range(y, y + tall))

    def nearest_land(self, tile: int) -> int:
        y, x = divmod(tile.bit_length() - 1, self.stride)
        return min(self.centers, key=lambda center: abs(center[0] - x) + abs(center[1] - y))[2]

    def around(self, mask: int) -> int:
        return (mask << 1 | mask >> 1 | mask << self.stride | mask >> self.stride) & self.everything

    def grow(self, start: int, within: int, size: int) -> int:
        """A connected patch of up to `size` tiles. Tiles seen from two sides come first: it stays plump."""
        patch = start
        edge = _bits(self.around(start) & within)
        while edge and patch.bit_count() < size:
            tile = self.stream.choice(edge)
            patch |= tile
            edge = tuple([other for other in edge if other != tile]) + _bits(self.around(tile) & within & ~patch)
        return patch

    def divide(self) -> list[int]:
        areas: list[int] = []
        scraps: list[int] = []
        free = self.everything
        for tile in self.stream.shuffled(_bits(free)):
            if tile & free:
                patch = self.grow(tile, free, self.stream.between(4, 7 if self.count < 60 else 10))
                (areas if patch.bit_count() >= 3 else scraps).append(patch)
                free &= ~patch
        for scrap in scraps:
            smallest = min((area for area in areas if area & self.around(scrap)), key=int.bit_count)
            areas[areas.index(smallest)] |= scrap
        return areas

    def paint(self, area: int) -> None:
        """Houses, one patch of a second kind, and the local land on the rest."""
        stream = self.stream
        self.painted = painted = [mask & ~area for mask in self.painted]
        size = area.bit_count()
        land = self.nearest_land(stream.choice(_bits(area)))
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
        start = stream.choice(_bits(room & self.around(painted[second]) or room))
        patch = self.grow(start, room, stream.between(min(2, most), most))
        rest = area & ~patch
        start = stream.choice(_bits(rest & self.around(painted[BRICK] | painted[WOOD]) or rest))
        houses = self.grow(start, rest, stream.between(1, max(1, rest.bit_count() // 2)))
        painted[second] |= patch
        painted[house] |= houses
        painted[land] |= rest & ~houses

    def repair(self) -> bool:
        badness, culprits = self.faults(self.count**2)
        for _ in range(MOST_REPAINTS):
            if not badness:
                return True
            before = self.painted
            self.paint(self.stream.choice([area for area in self.areas if area & culprits]))
            # A small step back now and then gets out of dead ends.
            bearable = badness + (self.stream.below(SETBACK_ODDS) == 0)
            after = self.faults(bearable)
            if after[0] <= bearable:
                badness, culprits = after
            else:
                self.painted = before
        return False

    def faults(self, bearable: int) -> tuple[int, int]:
        """How far the board is from valid, in tiles, and where repainting may help. Stops past `bearable`."""
        badness = culprits = 0
        for size, mask in self.each_fault():
            badness += size
            culprits |= mask
            if badness > bearable:
                break
        return badness, culprits

    def each_fault(self) -> Iterator[tuple[int, int]]:
        painted, count = self.painted, self.count
        houses = painted[BRICK] | painted[WOOD]
        for quarter in self.quarters:
            if not quarter & houses:
                yield 1, quarter
        if not painted[WATER] & self.around(painted[WATER]):
            yield 1, self.everything
        for mask, least in zip((houses, *painted), self.least, strict=True):
            if (size := mask.bit_count()) < least:
                yield least - size, self.everything
            elif size > self.most:
                yield size - self.most, mask
        for triple in list(self.triples):
            tiles = painted[triple[0]] | painted[triple[1]] | painted[triple[2]]
            if groups := self.too_large(tiles):
                self.triples.remove(triple)
                self.triples.insert(0, triple)
                yield from ((group.bit_count() - count // 3, group) for group in groups)

    def too_large(self, rest: int) -> list[int]:
        """The connected groups that have more than a third of the board."""
        stride, most = self.stride, self.count // 3
        # Lone tiles are in no large group, and without them there is often too little left for one.
        rest &= rest << 1 | rest >> 1 | rest << stride | rest >> stride
        groups = []
        while rest.bit_count() > most:
            group, grown = 0, rest & -rest
            # The hottest loop of a build, so `around` is written out. The carry of the sum runs along a row.
            while grown != group:
                group = grown
                grown |= (grown >> 1 | grown << stride) & rest
                grown |= (grown >> stride | grown << stride | (rest + grown) ^ rest) & rest
            rest ^= group
            if group.bit_count() > most:
                groups.append(group)
        return groups

    def finished(self) -> tuple[Board, Areas]:
        kind_of = {tile: kind for kind, mask in enumerate(self.painted) for tile in _bits(mask)}
        in_reading_order = sorted(self.areas, key=lambda area: area & -area)
        area_of = {tile: number for number, area in enumerate(in_reading_order) for tile in _bits(area)}
        tiles = _bits(self.everything)
        board = Board(self.columns, self.rows, bytes(kind_of[tile] for tile in tiles))
        return board, tuple(area_of[tile] for tile in tiles)
