"""Holds a board while a generator makes it. The checker does not use this module.

A seed must always give the same boards, so no change here may alter which random numbers are drawn, or their order.

Sets of tiles are bit masks. Each row has one spare bit, so that a shift never wraps to the next row.
"""

from functools import lru_cache

from printkit.activities.wall_off.rules.board import Areas, Board
from printkit.activities.wall_off.rules.tile_set import TileSet, at_least, at_most
from printkit.core.rng import Stream


@lru_cache(maxsize=2048)
def bits_of(mask: int) -> tuple[int, ...]:
    """Splits a mask into masks of one bit each, from the lowest up."""
    bits = []
    while mask:
        bits.append(mask & -mask)
        mask &= mask - 1
    return tuple(bits)


class Sketch:
    def __init__(self, columns: int, rows: int, stream: Stream, tile_set: TileSet) -> None:
        self.columns, self.rows, self.stream, self.tile_set = columns, rows, stream, tile_set
        self.count = count = columns * rows
        self.stride = columns + 1
        self.everything = self.box(0, 0, columns, rows)
        # The middle row or column of an odd side is left out of every quarter, so the board passes the check `spread`
        # whichever half that row or column is counted in.
        wide, tall = columns // 2, rows // 2
        self.quarters = [self.box(x, y, wide, tall) for x in (0, columns - wide) for y in (0, rows - tall)]
        limits = tile_set.limits
        # A quota is the fewest and the most tiles. The first is for the homes together, and the rest for each kind.
        of_a_kind = at_least(limits.least_of_a_kind, count), at_most(limits.most_of_a_kind, count)
        self.quotas = [(at_least(limits.least_homes, count), at_most(limits.most_homes, count))]
        self.quotas += [of_a_kind] * len(tile_set.names)
        self.largest_area = at_most(limits.largest_area, count)
        self.areas: list[int] = []
        # For each kind, this has the mask of the tiles that have been given ("painted" with) that kind.
        self.painted = [0] * len(tile_set.names)

    def box(self, x: int, y: int, wide: int, tall: int) -> int:
        return sum(((1 << wide) - 1) << (row * self.stride + x) for row in range(y, y + tall))

    def around(self, mask: int) -> int:
        """Returns the tiles that share a side with any tile of the mask."""
        return (mask << 1 | mask >> 1 | mask << self.stride | mask >> self.stride) & self.everything

    def grow(self, start: int, within: int, size: int) -> int:
        """Grows a random connected patch of up to `size` tiles from `start`, using only tiles of `within`.

        A tile that touches the patch on several sides is likelier to be added, which keeps the patch compact.
        """
        patch = start
        edge = bits_of(self.around(start) & within)
        while edge and patch.bit_count() < size:
            tile = self.stream.choice(edge)
            patch |= tile
            edge = tuple([other for other in edge if other != tile]) + bits_of(self.around(tile) & within & ~patch)
        return patch

    def divide(self, least: int, most: int) -> list[int]:
        """Divides the grid into random areas, each of which is grown to between `least` and `most` tiles.

        An area that runs out of room may have `least - 1` tiles. A smaller scrap is merged into its smallest neighbor.
        """
        areas: list[int] = []
        scraps: list[int] = []
        free = self.everything
        for tile in self.stream.shuffled(bits_of(free)):
            if tile & free:
                patch = self.grow(tile, free, self.stream.between(least, most))
                (areas if patch.bit_count() >= least - 1 else scraps).append(patch)
                free &= ~patch
        for scrap in scraps:
            smallest = min((area for area in areas if area & self.around(scrap)), key=int.bit_count)
            areas[areas.index(smallest)] |= scrap
        return areas

    def groups_larger_than(self, rest: int, most: int, starts: int = -1) -> list[int]:
        """Returns the connected groups in `rest` that have more than `most` tiles and include a tile of `starts`."""
        stride = self.stride
        # Isolated tiles are dropped first. Often too few tiles then remain for a large group, and the loop is skipped.
        rest &= rest << 1 | rest >> 1 | rest << stride | rest >> stride
        groups = []
        while rest.bit_count() > most and (starts := starts & rest):
            group, grown = 0, starts & -starts
            # This is a build's hottest loop, so `around` is inlined. The carry of the addition fills a whole run of
            # tiles in a row at once.
            while grown != group:
                group = grown
                grown |= (grown >> 1 | grown << stride) & rest
                grown |= (grown >> stride | grown << stride | (rest + grown) ^ rest) & rest
            rest ^= group
            if group.bit_count() > most:
                groups.append(group)
        return groups

    def finished(self) -> tuple[Board, Areas]:
        kind_of = {tile: kind for kind, mask in enumerate(self.painted) for tile in bits_of(mask)}
        in_reading_order = sorted(self.areas, key=lambda area: area & -area)
        area_of = {tile: number for number, area in enumerate(in_reading_order) for tile in bits_of(area)}
        tiles = bits_of(self.everything)
        board = Board(self.columns, self.rows, bytes(kind_of[tile] for tile in tiles), self.tile_set)
        return board, tuple(area_of[tile] for tile in tiles)
