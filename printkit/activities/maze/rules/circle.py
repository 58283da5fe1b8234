"""Builds the cells and walls of a round maze, centered on the origin, before any passage is carved.

The start is outside at the top left, and the finish is the middle.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from typing import NamedTuple

from printkit.activities.maze.rules.floor import End, Floor, Pair, pair_of
from printkit.activities.maze.rules.walls import CurvedWall, StraightWall, Wall
from printkit.core.geometry import Box, Path, arc, line, unit_vector

# In degrees, clockwise from the right.
START_ANGLE = -126
# The box of the start's picture, for a maze of radius 1. It ends just above the circle, so the maze can be tall.
START_PICTURE = Box(-1, -1.09, 0.33, 0.33)
# The side of the finish's picture, as a multiple of the open middle's radius.
FINISH_PICTURE_SIDE = 1.25
# A step along a ring is this many times as likely as a step to another ring, which makes long, curved corridors.
CHANCES_ALONG_A_RING = 2


class Sector(NamedTuple):
    """A sector is one cell of a ring. It reaches one unit outward from its inner wall."""

    ring: int
    inner_wall: CurvedWall

    @property
    def radius(self) -> float:
        return self.inner_wall.radius + 0.5

    @property
    def angle(self) -> float:
        return self.inner_wall.start + self.inner_wall.sweep / 2

    @property
    def outer_wall(self) -> CurvedWall:
        return self.inner_wall._replace(radius=self.inner_wall.radius + 1)

    @property
    def counterclockwise_wall(self) -> StraightWall:
        radius, start, _ = self.inner_wall
        return StraightWall(radius * unit_vector(start), (radius + 1) * unit_vector(start))


@dataclass(frozen=True)
class CircleFloor(Floor):
    # Ring by ring from the middle, and clockwise within a ring.
    sectors: Sequence[Sector]

    def chances(self, one: int, other: int) -> int:
        return CHANCES_ALONG_A_RING if self.sectors[one].ring == self.sectors[other].ring else 1

    def line_through(self, path: Sequence[int]) -> Path:
        sectors = [self.sectors[cell] for cell in path]
        angle = sectors[0].angle
        steps = list(line(self.start.gap, sectors[0].radius * unit_vector(angle)))
        # The angle covered in the current ring and not yet drawn. It becomes one arc when the line leaves the ring.
        sweep = 0.0
        for here, there in pairwise(sectors):
            if here.ring == there.ring:
                sweep += _turn(angle + sweep, there.angle)
                continue
            # A passage between two rings is as wide as the outer cell, so the line crosses at that cell's middle.
            sweep += _turn(angle + sweep, (here if here.ring > there.ring else there).angle)
            steps += arc(0, here.radius, angle, sweep)[1:]
            angle, sweep = angle + sweep, 0
            steps.append(("l", (there.radius * unit_vector(angle),)))
        sweep += _turn(angle + sweep, sectors[-1].angle)
        return (*steps, *arc(0, sectors[-1].radius, angle, sweep)[1:], ("l", (self.finish.gap,)))


def circle_floor(middle_radius: float, cells_per_ring: Sequence[int]) -> CircleFloor:
    """Returns a floor of rings around an open middle.

    `cells_per_ring` starts at the innermost ring, and each of its counts must be a multiple of the one before.
    """
    first_angle = START_ANGLE - 180 / cells_per_ring[-1]
    sectors: list[Sector] = []
    rings = []
    for ring, count in enumerate(cells_per_ring):
        rings.append(range(len(sectors), len(sectors) + count))
        sweep = 360 / count
        for index in range(count):
            sectors.append(Sector(ring, CurvedWall(middle_radius + ring, first_angle + index * sweep, sweep)))

    # The gap into the middle faces away from the start.
    first, last = rings[-1][0], rings[0][cells_per_ring[0] // 2]
    border = [sectors[cell].outer_wall for cell in rings[-1] if cell != first]
    border += [sectors[cell].inner_wall for cell in rings[0] if cell != last]

    radius, side = middle_radius + len(cells_per_ring), middle_radius * FINISH_PICTURE_SIDE
    to_start, to_finish = unit_vector(START_ANGLE), unit_vector(sectors[last].angle)
    start = End(first, radius * to_start, -to_start, Box(*(radius * length for length in START_PICTURE)))
    finish = End(last, middle_radius * to_finish, -to_finish, Box(-side / 2, -side / 2, side, side))
    box, facts = Box(-radius, -radius, 2 * radius, 2 * radius), {"rings": list(cells_per_ring)}
    return CircleFloor(len(sectors), _inner_walls(sectors, rings), border, start, finish, box, facts, sectors)


def _inner_walls(sectors: Sequence[Sector], rings: Sequence[range]) -> dict[Pair, Wall]:
    """Returns the curved walls ring by ring, and then the straight ones spoke by spoke."""
    walls: dict[Pair, Wall] = {}
    for inner, outer in pairwise(rings):
        for index, cell in enumerate(outer):
            walls[inner[index * len(inner) // len(outer)], cell] = sectors[cell].inner_wall
    spokes = len(rings[-1])
    for spoke, cells in product(range(spokes), rings):
        index, remainder = divmod(spoke * len(cells), spokes)
        if not remainder:
            walls[pair_of(cells[index - 1], cells[index])] = sectors[cells[index]].counterclockwise_wall
    return walls


def _turn(start: float, end: float) -> float:
    """Returns the shorter turn from one angle to another, which is negative if it is counterclockwise."""
    return (end - start + 180) % 360 - 180
