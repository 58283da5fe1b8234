"""Finds a printed maze's cells from its walls and the numbering that the manual gives. Points are x + yj, in mm."""

import cmath
import math
from itertools import accumulate, pairwise, product
from typing import NamedTuple

from drawn import box_round, page_drawing
from reading import picture

PER_MM = 10
# In degrees clockwise from the right: the middle of the gap in a round maze's border.
ENTRANCE = -126


class Door(NamedTuple):
    """A place that has either a wall or a gap."""

    middle: complex
    # The two ends of the wall that may stand there.
    ends: tuple[complex, complex]

    @property
    def along(self):
        return (self.ends[1] - self.ends[0]) / abs(self.ends[1] - self.ends[0])


class PrintedMaze:
    """A maze or a key on its page. `doors` has a door for each pair of neighbors, and `border` each cell's others."""

    def __init__(self, result, page, item):
        self.item, self.image = item, picture(result.pdf, page, PER_MM)
        shapes = page_drawing(result.pdf, page).within(item["box"]).shapes
        walls = max((shape for shape in shapes if not shape.fill), key=lambda shape: len(shape.pieces))
        self.doors, self.border = {}, []
        (self._find_rings if item["shape"] == "circle" else self._find_squares)(walls)

    def color_at(self, point):
        return self.image.getpixel((int(point.real * PER_MM), int(point.imag * PER_MM)))

    def is_dark_at(self, point):
        return sum(self.color_at(point)) < 3 * 128

    def is_open(self, door):
        """Says whether a pencil can cross there and meet no black line. It keeps clear of an arrow or a key's line."""
        aside, reach = door.middle + 0.28 * self.cell * door.along, int(self.cell * PER_MM / 5)
        across = (aside + door.along * 1j * step / PER_MM for step in range(-reach, reach))
        return not any(max(self.color_at(point)) < 128 for point in across)

    def width_of(self, door):
        """Measures the white paper in a gap, on a straight line from wall to wall."""
        middle = sum(door.ends) / 2
        free = (
            next(step for step in range(100 * PER_MM) if self.is_dark_at(middle + way * step / PER_MM))
            for way in (door.along, -door.along)
        )
        return (sum(free) - 1) / PER_MM

    def _find_squares(self, walls):
        columns, rows, corner = (self.item[name] for name in ("columns", "rows", "corner"))
        self.box = x, y, width, _ = box_round(walls.points)
        self.cell = width / columns
        places = [
            complex(column, row)
            for row, column in product(range(rows), range(columns))
            if not (row < corner and column < corner) and not (row >= rows - corner and column >= columns - corner)
        ]
        numbers = {place: number for number, place in enumerate(places)}
        for place, step in product(places, (1, 1j, -1, -1j)):
            middle, half = complex(x, y) + (place + 0.5 + 0.5j + step / 2) * self.cell, step * 0.5j * self.cell
            door = Door(middle, (middle - half, middle + half))
            if place + step in numbers:
                self.doors[tuple(sorted((numbers[place], numbers[place + step])))] = door
            else:
                self.border.append((numbers[place], door))

    def _find_rings(self, walls):
        counts = self.item["rings"]
        # The longest wall is the border. Every third point of a curve lies on it, and the others are handles.
        center = _center_of_circle(*max(walls.pieces, key=len)[:7:3])
        radii = [abs(piece[0] - center) for piece in walls.pieces]
        inner, outer = min(radii), max(radii)
        self.box = (center.real - outer, center.imag - outer, 2 * outer, 2 * outer)
        self.cell = (outer - inner) / len(counts)

        def point(rings_out, turns):
            angle = math.radians(ENTRANCE - 180 / counts[-1] + 360 * turns)
            return center + cmath.rect(inner + rings_out * self.cell, angle)

        def curved(rings_out, index, count):
            first, middle, last = (point(rings_out, (index + share) / count) for share in (0, 0.5, 1))
            return Door(middle, (first, last))

        firsts = [0, *accumulate(counts)]
        for ring, (first, after) in enumerate(pairwise(firsts)):
            count = after - first
            for index, cell in enumerate(range(first, after)):
                inside, middle, outside = (point(ring + share, index / count) for share in (0, 0.5, 1))
                self.doors[tuple(sorted((cell, first + (index - 1) % count)))] = Door(middle, (inside, outside))
                if ring:
                    self.doors[firsts[ring - 1] + index * counts[ring - 1] // count, cell] = curved(ring, index, count)
                else:
                    self.border.append((cell, curved(0, index, count)))
                if ring == len(counts) - 1:
                    self.border.append((cell, curved(ring + 1, index, count)))


def _center_of_circle(first, second, third):
    ratio = (third - first) / (second - first)
    return first + (second - first) * (ratio - abs(ratio) ** 2) / (2j * ratio.imag)


def printed(result, kind="maze"):
    """Returns each maze of a build, or with the kind "answer" each key."""
    pages = enumerate(result.manifest["pages"])
    return [
        PrintedMaze(result, number, item) for number, page in pages for item in page["items"] if item["kind"] == kind
    ]


def ways_through(maze):
    """Returns every way from the start to the finish that enters no cell twice, and all cells that can be reached."""
    exits = {cell: [] for cell in range(maze["cells"])}
    for one, other in maze["passages"]:
        exits[one].append(other)
        exits[other].append(one)
    ways, reached, pending = [], set(), [[maze["start"]]]
    while pending:
        way = pending.pop()
        reached.add(way[-1])
        if way[-1] == maze["finish"]:
            ways.append(way)
        pending += [[*way, cell] for cell in exits[way[-1]] if cell not in way]
    return ways, reached
