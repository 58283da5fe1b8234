"""A floor of rings round the origin. The start is outside at the top left, and the finish is the open middle."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from typing import NamedTuple

from printkit.activities.maze.rules.floor import End, Floor, Pair, pair_of
from printkit.activities.maze.rules.walls import CurvedWall, StraightWall, Wall
from printkit.core.geometry import Box, Path, arc, line, unit_vector

# In degrees, clockwise from the right.
START_ANGLE = -126
# The start's picture, beside a circle of radius 1. It rises only a little, to leave the room to the circle.
START_PICTURE = Box(-1, -1.09, 0.33, 0.33)
# The side of the finish's picture, in a middle of radius 1.
FINISH_PICTURE = 1.25
# A step round a ring is so many times as likely as one across it, which makes long, curved ways.
CHANCES_ROUND_A_RING = 2


class Sector(NamedTuple):
    """A cell. It is one unit deep, outward from its inner wall."""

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
        return CHANCES_ROUND_A_RING if self.sectors[one].ring == self.sectors[other].ring else 1

    def line_through(self, path: Sequence[int]) -> Path:
        sectors = [self.sectors[cell] for cell in path]
        angle = sectors[0].angle
        steps = list(line(self.start.gap, sectors[0].radius * unit_vector(angle)))
        # How far the line has yet to go round its ring. It is drawn as one arc when the line leaves the ring.
        sweep = 0.0
        for here, there in pairwise(sectors):
            if here.ring == there.ring:
                sweep += _turn(angle + sweep, there.angle)
                continue
            # A passage between two rings is as wide as the outer cell.
            sweep += _turn(angle + sweep, (here if here.ring > there.ring else there).angle)
            steps += arc(0, here.radius, angle, sweep)[1:]
            angle, sweep = angle + sweep, 0
            steps.append(("l", (there.radius * unit_vector(angle),)))
        sweep += _turn(angle + sweep, sectors[-1].angle)
        return (*steps, *arc(0, sectors[-1].radius, angle, sweep)[1:], ("l", (self.finish.gap,)))


def circle_floor(middle: float, counts: Sequence[int]) -> CircleFloor:
    """Returns a floor whose rings have so many cells each, round an open middle of this radius.

    Each count is a multiple of the one before it.
    """
    first_angle = START_ANGLE - 180 / counts[-1]
    sectors: list[Sector] = []
    rings = []
    for ring, count in enumerate(counts):
        rings.append(range(len(sectors), len(sectors) + count))
        sweep = 360 / count
        for index in range(count):
            sectors.append(Sector(ring, CurvedWall(middle + ring, first_angle + index * sweep, sweep)))

    # The gap into the middle faces away from the start.
    first, last = rings[-1][0], rings[0][counts[0] // 2]
    border = [sectors[cell].outer_wall for cell in rings[-1] if cell != first]
    border += [sectors[cell].inner_wall for cell in rings[0] if cell != last]

    radius, side = middle + len(counts), middle * FINISH_PICTURE
    to_start, to_finish = unit_vector(START_ANGLE), unit_vector(sectors[last].angle)
    start = End(first, radius * to_start, -to_start, Box(*(radius * length for length in START_PICTURE)))
    finish = End(last, middle * to_finish, -to_finish, Box(-side / 2, -side / 2, side, side))
    box, facts = Box(-radius, -radius, 2 * radius, 2 * radius), {"rings": list(counts)}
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
