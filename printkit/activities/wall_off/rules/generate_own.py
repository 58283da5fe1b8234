"""Generates boards of any tile set.

It divides the grid into areas, which become the answer key, and fills ("paints") each area with a legal combination of
kinds (a mix). Then it changes tiles until the board passes every check. Wall Off!'s six tiles keep a generator of their
own, since older seeds on paper depend on it.

A seed must always give the same boards, so no change here may alter which random numbers are drawn, or their order.
"""

import math
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from printkit.activities.wall_off.rules.board import Areas, Board
from printkit.activities.wall_off.rules.sketch import Sketch, bits_of
from printkit.activities.wall_off.rules.tile_set import Mix, TileSet, legal_mixes
from printkit.core.rng import Stream

# A search that is stuck rarely recovers, so it starts afresh after this many changes in a row that gain nothing.
PATIENCE = 150
# One change in this many is kept even if it makes the board worse by one tile, which gets the search out of dead ends.
SETBACK_ONE_IN = 6
# One change in this many repaints a whole area. The others change one or two tiles.
REPAINT_ONE_IN = 3
# Work is counted in steps rather than seconds, so that every machine gives up at the same point. These are the costs of
# painting a tile, of trying a change, and of searching a small board for large groups.
STEPS_PER_TILE, STEPS_PER_CHANGE, STEPS_PER_GROUP_SEARCH = 2, 15, 1
# A tile set is first tried out for this many steps, or about a third of a second, to see whether it allows any board.
TRIAL_STEPS = 240_000
# A set that passes the trial gets far more steps for each board, so that an unlucky seed does not fail.
MOST_STEPS = 9_000_000


class NoBoard(Exception):
    """The search ran out of steps. `check` names the check that its attempts failed by the most tiles."""

    def __init__(self, check: str) -> None:
        super().__init__(check)
        self.check = check


class _Fault(NamedTuple):
    check: str
    # The size says by how many tiles the check fails.
    size: int
    # This is the mask of the tiles whose change may help.
    suspects: int


def generate_own(columns: int, rows: int, stream: Stream, tile_set: TileSet, steps: int) -> tuple[Board, Areas]:
    obstacles: Counter[str] = Counter()
    while steps > 0:
        sketch = _Patchwork(columns, rows, stream, tile_set, steps)
        if not (faults := sketch.repair()):
            return sketch.finished()
        for fault in faults:
            obstacles[fault.check] += fault.size
        steps = sketch.steps
    raise NoBoard(obstacles.most_common(1)[0][0])


class _Patchwork(Sketch):
    def __init__(self, columns: int, rows: int, stream: Stream, tile_set: TileSet, steps: int) -> None:
        super().__init__(columns, rows, stream, tile_set)
        self.steps = steps - STEPS_PER_TILE * self.count
        self.steps_per_search = STEPS_PER_GROUP_SEARCH + self.count // 60
        self.kinds = range(len(tile_set.names))
        self.homes, self.joining = sorted(tile_set.homes), sorted(tile_set.joining)
        least, most = self.quotas[0]
        homes = min(max(self.count * len(self.homes) / len(self.kinds), least), most)
        others = (self.count - homes) / max(1, len(self.kinds) - len(self.homes))
        # These are the numbers of tiles to aim for, by kind. Equal shares leave the least room for too large an area.
        self.targets = [homes / len(self.homes) if kind in self.homes else others for kind in self.kinds]
        self.areas = self.divide(*self.area_sizes())
        # For the bit offset to the right and the one downward, this has the tiles whose neighbor there is in another
        # area.
        self.cuts = {step: sum(area & ~(area >> step) for area in self.areas) for step in (1, self.stride)}
        # For each mix, this caches the tiles of its kinds, and the connected groups of those tiles that are too large.
        self.groups: dict[Mix, tuple[int, list[int]]] = dict.fromkeys(legal_mixes(tile_set), (0, []))
        self.mixes = list(self.groups)
        for area in self.areas:
            self.paint(area)

    def area_sizes(self) -> tuple[int, int]:
        """Returns the fewest and the most tiles of an area.

        Areas must be large enough for their kinds and lakes, few enough that each has a home, and numerous enough that
        every kind appears.
        """
        per_area, homes = self.tile_set.kinds_per_area, min(self.quotas[0][1], self.quotas[1][1] * len(self.homes))
        for_lakes = per_area * len(self.joining) // (3 * len(self.kinds))
        least = min(max(per_area + 1 + for_lakes, self.count // max(homes, 1) + 1), self.count // 3)
        fewest_areas = math.ceil((len(self.kinds) - 1) / (per_area - 1))
        most = min(least + self.stream.between(2, 5), self.count // fewest_areas, self.largest_area)
        return least, max(least, most)

    def paint(self, area: int) -> None:
        """Paints an area with one patch for each kind of a mix, choosing the kinds that the board lacks most."""
        stream = self.stream
        self.painted = painted = [mask & ~area for mask in self.painted]
        shortfalls = [self.targets[kind] - painted[kind].bit_count() + stream.below(6) for kind in self.kinds]
        ranked = sorted(self.kinds, key=shortfalls.__getitem__, reverse=True)
        home = next(kind for kind in ranked if kind in self.homes)
        mix = [home, *(kind for kind in ranked if kind != home)][: self.tile_set.kinds_per_area]
        # Lakes and homes are painted first, since the last kind gets all remaining tiles, which may be too many for
        # those.
        mix.sort(key=lambda kind: (kind not in self.joining, kind not in self.homes, shortfalls[kind]))
        rest = area
        for to_come, kind in zip(range(len(mix) - 1, 0, -1), mix, strict=False):
            room = rest & ~self.around(painted[kind]) or rest if kind in self.joining else rest
            most = min(rest.bit_count() - to_come, 2 * rest.bit_count() // (to_come + 1), max(1, int(shortfalls[kind])))
            patch = self.grow(stream.choice(bits_of(room)), room, stream.between(1, most))
            painted[kind] |= patch
            rest ^= patch
        painted[mix[-1]] |= rest

    def retouch(self, tile: int, area: int) -> None:
        """Gives one tile the kind of another tile in its area.

        The two sometimes swap kinds instead, and always do if the area would otherwise lose a kind.
        """
        self.painted = painted = list(self.painted)
        old = next(kind for kind in self.kinds if painted[kind] & tile)
        other = self.stream.choice(bits_of(area & ~painted[old]))
        new = next(kind for kind in self.kinds if painted[kind] & other)
        changed = tile | other if painted[old] & area == tile or self.stream.below(3) == 0 else tile
        painted[old] ^= changed
        painted[new] ^= changed

    def repair(self) -> list[_Fault]:
        """Changes tiles until the board is valid or the search is stuck, and returns the faults that are left."""
        stream = self.stream
        faults = self.faults(self.count**3) or []
        distance = best = sum(fault.size for fault in faults)
        patience = PATIENCE
        while faults and patience and self.steps > 0:
            before = self.painted
            tile = stream.choice(bits_of(stream.choice(faults).suspects))
            area = next(area for area in self.areas if area & tile)
            if stream.below(REPAINT_ONE_IN):
                self.retouch(tile, area)
            else:
                self.paint(area)
            if (after := self.faults(distance + (stream.below(SETBACK_ONE_IN) == 0))) is None:
                self.painted = before
            else:
                faults, distance = after, sum(fault.size for fault in after)
            best, patience = (distance, PATIENCE) if distance < best else (best, patience - 1)
        return faults

    def faults(self, tolerated: int) -> list[_Fault] | None:
        """Returns the board's faults, or None as soon as their sizes come to more than `tolerated`."""
        self.steps -= STEPS_PER_CHANGE
        faults = list(self.faults_but_runaways())
        if (tolerated := tolerated - sum(fault.size for fault in faults)) < 0:
            return None
        painted, changed = self.painted, {}
        for mix in self.mixes:
            tiles = 0
            for kind in mix:
                tiles |= painted[kind]
            old_tiles, groups = self.groups[mix]
            self.steps -= len(groups)
            if tiles != old_tiles:
                # A group can be too large only if it was too large before, or has gained a tile.
                starts = tiles & ~old_tiles | sum(groups)
                groups = self.groups_larger_than(tiles, self.largest_area, starts) if starts else []
                self.steps -= self.steps_per_search + len(groups)
                changed[mix] = tiles, groups
            for group in groups:
                faults.append(_Fault("no runaway", group.bit_count() - self.largest_area, group))
                if (tolerated := tolerated - faults[-1].size) < 0:
                    # This mix moves to the front, since it is the likeliest to rule out the next change too.
                    self.mixes.remove(mix)
                    self.mixes.insert(0, mix)
                    return None
        self.groups.update(changed)
        return faults

    def faults_but_runaways(self) -> Iterator[_Fault]:
        painted, limits = self.painted, self.tile_set.limits
        homes = sum(painted[kind] for kind in self.homes)
        for quarter in self.quarters:
            if (lacking := limits.homes_per_quarter - (quarter & homes).bit_count()) > 0:
                yield _Fault("spread", lacking, quarter & ~homes or quarter)
        for mask, (least, most) in zip((homes, *painted), self.quotas, strict=True):
            if (size := mask.bit_count()) < least:
                yield _Fault("mix", least - size, self.everything & ~mask)
            elif size > most:
                yield _Fault("mix", size - most, mask)
        for kind in self.joining:
            self.steps -= 2 * self.steps_per_search
            mask = painted[kind]
            for step, cut in self.cuts.items():
                if split := mask & mask >> step & cut:
                    yield _Fault("solvable", split.bit_count(), split | split << step)
            lakes = self.groups_larger_than(mask, min(max(1, limits.one_lake_of - 1), limits.largest_lake))
            if not lakes and limits.one_lake_of > 1:
                yield self.missing_lake_fault(mask)
            for lake in lakes:
                if lake.bit_count() > limits.largest_lake:
                    yield _Fault("lakes", lake.bit_count() - limits.largest_lake, lake)

    def missing_lake_fault(self, mask: int) -> _Fault:
        largest = max(self.groups_larger_than(mask, 1), key=int.bit_count, default=0)
        lacking = self.tile_set.limits.one_lake_of - max(1, largest.bit_count())
        return _Fault("lakes", lacking, self.around(largest or mask) or self.everything)
