"""Finds an answer key for a given board, by a bounded and repeatable search.

A free tile, which has no area yet, joins a neighboring area that has its kind. Otherwise it starts a small new area,
which takes tiles from other areas if it must. What remains of a robbed area is kept if it is still legal, and else
freed.
"""

from functools import lru_cache

from printkit.activities.wall_off.rules.board import Areas, Board
from printkit.activities.wall_off.rules.survey import Survey
from printkit.activities.wall_off.rules.tile_set import Mix, TileSet, legal_mixes
from printkit.core.rng import Stream

# A search that is stuck in a cycle rarely recovers, so several short attempts beat a single long one.
ATTEMPTS, STEPS_PER_TILE = 15, 4


def solve(board: Board) -> Areas | None:
    """Returns an answer key, or None if the search found none, though one may still exist."""
    for attempt in range(ATTEMPTS):
        search = _Search(board, Stream("answer key", attempt))
        for _ in range(STEPS_PER_TILE * len(board.tiles)):
            if not search.place(search.random_tile(search.free) if attempt % 2 else search.free & -search.free):
                return None
            if not search.free:
                return search.answer_key()
    return None


@lru_cache(maxsize=64)
def _mixes_with_each_kind(tile_set: TileSet) -> list[list[Mix]]:
    return [[mix for mix in legal_mixes(tile_set) if kind in mix] for kind in range(len(tile_set.names))]


class _Search:
    def __init__(self, board: Board, stream: Stream) -> None:
        self.survey = Survey(board)
        self.stream = stream
        self.mixes_with = _mixes_with_each_kind(board.tile_set)
        self.free = self.survey.whole
        self.areas: dict[int, Mix] = {}

    def place(self, tile: int) -> bool:
        """Puts a free tile into an area. Returns False if no legal area at all can hold it."""
        survey = self.survey
        kind = survey.board.tiles[tile.bit_length() - 1]
        tiles = survey.flood_fill(tile, survey.of_kind[kind] & self.free)
        near = survey.widened(tiles)
        for area, mix in self.areas.items():
            if area & near and kind in mix:
                self.areas[area | tiles] = self.areas.pop(area)
                self.free ^= tiles
                return True
        first = self.stream.below(len(self.mixes_with[kind]))
        mixes = self.mixes_with[kind][first:] + self.mixes_with[kind][:first]
        for within in (self.free, survey.whole):
            for mix in mixes:
                room = within & survey.of_kinds(mix)
                if near & room & ~tiles and (area := self.new_area(tiles, mix, room)):
                    self.add_area(area, mix)
                    return True
        return False

    def new_area(self, start: int, mix: Mix, within: int) -> int:
        """Returns a small legal area that has `start` and a shortest path to each other kind of the mix, or 0."""
        survey = self.survey
        if not (survey.has_all_kinds(within, mix) and survey.has_all_kinds(survey.flood_fill(start, within), mix)):
            return 0
        area = start
        for kind in mix:
            rings = [area]
            while not rings[-1] & survey.of_kind[kind]:
                rings.append(survey.widened(rings[-1]) & within)
            options = rings.pop() & survey.of_kind[kind]
            while rings:
                step = self.random_tile(options & self.free or options)
                area |= step
                options = survey.widened(step) & rings.pop()
        return survey.with_whole_lakes(area)

    def random_tile(self, tiles: int) -> int:
        for _ in range(self.stream.below(tiles.bit_count())):
            tiles &= tiles - 1
        return tiles & -tiles

    def add_area(self, area: int, mix: Mix) -> None:
        """Adds an area, which takes its tiles from any areas that it overlaps.

        Their remains are freed unless still legal.
        """
        for overlapped in [other for other in self.areas if other & area]:
            its_mix = self.areas.pop(overlapped)
            for remains in self.survey.groups(overlapped & ~area):
                if self.survey.has_all_kinds(remains, its_mix):
                    self.areas[remains] = its_mix
                else:
                    self.free |= remains
        self.areas[area] = mix
        self.free &= ~area

    def answer_key(self) -> Areas:
        numbers = [0] * len(self.survey.board.tiles)
        for number, area in enumerate(sorted(self.areas, key=lambda area: area & -area)):
            while area:
                numbers[(area & -area).bit_length() - 1] = number
                area &= area - 1
        return tuple(numbers)
