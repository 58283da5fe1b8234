"""Draws a maze, its key and its emblem."""

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from printkit.activities.maze.pictures import SIDE, Story, picture
from printkit.activities.maze.rules.floor import Floor
from printkit.activities.maze.rules.levels import Passages
from printkit.activities.maze.rules.walls import joined
from printkit.core.frame import Frame, Placed, Shape
from printkit.core.geometry import Path, Size, moved, polygon, rectangle, sketch
from printkit.core.paint import FULL, INK, LINE, THIN_LINE, Paint

# Thicknesses, as shares of a cell's width: a puzzle's walls, a key's walls, and the line that shows the solution.
WALL_SHARE, KEY_WALL_SHARE, KEY_LINE_SHARE = 0.13, 0.1, 0.42
# In mm.
BROADEST_KEY_LINE = 2.4
# In mm: the black edge on each side of a colored wall.
EDGE_WIDTH = 0.4
# In mm. A wall that has less room between its edges is all black.
NARROWEST_COLOR = 0.6
# In mm. Heavy lines or a copier may thicken a wall by this much, so corridors are that much wider.
INK_SPREAD = 0.3
# The arrow points right, and has a length of 1.
ARROW = polygon(-0.5 - 0.14j, -0.14j, -0.4j, 0.5, 0.4j, 0.14j, -0.5 + 0.14j)
# As a share of a picture's width.
ARROW_LENGTH = 0.2


class IllustratedMaze(NamedTuple):
    """Holds all that is needed to draw a maze and its key."""

    floor: Floor
    passages: Passages
    story: Story
    color: Paint


def cell_for_corridor(corridor: float) -> float:
    """Returns how wide a cell must be to leave `corridor` mm between its walls."""
    return (corridor + INK_SPREAD) / (1 - WALL_SHARE)


def size_of(floor: Floor, cell: float) -> Size:
    """Returns the size of a maze whose cells are `cell` wide, including its pictures and its outer walls."""
    return Size((floor.box.width + WALL_SHARE) * cell, (_rise(floor) + floor.box.height + WALL_SHARE) * cell)


def with_headroom(frame: Frame, floor: Floor) -> Frame:
    """Adds room for the start's picture above a puzzle's or a key's frame, which covers only the walls."""
    rise = _rise(floor) * frame.width / size_of(floor, 1).width
    return Frame(frame.width, rise + frame.height, (Placed(frame, 0, rise),))


def puzzle(maze: IllustratedMaze, room: Size, narrowest_corridor: float, heaviness: float) -> Frame:
    """Draws the maze as large as fits.

    Its black lines are `heaviness` times as heavy as usual, as far as that leaves `narrowest_corridor` mm between
    walls.
    """
    scaled, edge = ScaledFloor(maze.floor, room), EDGE_WIDTH * heaviness
    thickness = max(WALL_SHARE * scaled.cell, min(2 * edge, scaled.cell - narrowest_corridor - INK_SPREAD))
    return scaled.frame([*_walls(maze, scaled, thickness, edge), scaled.arrows()], maze.story)


def key(maze: IllustratedMaze, room: Size) -> Frame:
    """Draws the solution as a dark line that is broader than the walls, so that it stands out in gray too."""
    scaled = ScaledFloor(maze.floor, room)
    line = scaled.path([maze.floor.line_through(maze.passages.path)])
    solution = Shape(line, stroke=FULL["red"], weight=min(KEY_LINE_SHARE * scaled.cell, BROADEST_KEY_LINE))
    return scaled.frame([*_walls(maze, scaled, KEY_WALL_SHARE * scaled.cell, THIN_LINE), solution], maze.story)


def emblem(size: float, color: Paint) -> Frame:
    walls = sketch("M 29,7 L 29,50 M 29,72 L 50,72 50,29 72,29 M 72,50 L 72,93")
    shapes = (
        Shape(moved(rectangle(7, 7, 86, 86, 16), times=size / 100), color, weight=2 * LINE),
        Shape(moved(walls, times=size / 100), weight=2 * LINE),
    )
    return Frame(size, size, shapes)


class ScaledFloor:
    """Scales a floor to fit a room, and converts its lengths to mm from the top left corner of the walls."""

    def __init__(self, floor: Floor, room: Size) -> None:
        unscaled = size_of(floor, 1)
        self.floor = floor
        self.cell = min(room.width / unscaled.width, room.height / unscaled.height)
        self.origin = complex(WALL_SHARE / 2 - floor.box.x, WALL_SHARE / 2 - floor.box.y) * self.cell

    def path(self, paths: Iterable[Path]) -> Path:
        return moved(tuple(chain.from_iterable(paths)), self.origin, self.cell)

    def frame(self, shapes: Iterable[Shape], story: Story) -> Frame:
        """Returns a frame as large as the walls, with the shapes and the two pictures."""
        width, height = ((length + WALL_SHARE) * self.cell for length in self.floor.box.size)
        return Frame(width, height, (*shapes, *self._pictures(story)))

    def arrows(self) -> Shape:
        """Draws an arrow into the entrance and one out of the exit. Both stay outside the corridors."""
        arrows = []
        for end, side in ((self.floor.start, -1), (self.floor.finish, 1)):
            along = ARROW_LENGTH * end.picture.width * end.direction
            arrows.append(moved(ARROW, end.gap + side * along / 2, along))
        return Shape(self.path(arrows), INK, weight=THIN_LINE)

    def _pictures(self, story: Story) -> list[Placed]:
        placed = []
        for shapes, box in ((story.start, self.floor.start.picture), (story.finish, self.floor.finish.picture)):
            corner = self.origin + self.cell * complex(box.x, box.y)
            placed.append(Placed(picture(shapes), corner.real, corner.imag, box.width * self.cell / SIDE))
        return placed


def _rise(floor: Floor) -> float:
    """Returns how far the start's picture rises above the walls."""
    return floor.box.y - floor.start.picture.y


def _walls(maze: IllustratedMaze, scaled: ScaledFloor, thickness: float, edge: float) -> list[Shape]:
    """Draws the walls as black lines, and colors all but the edges of those that are thick enough."""
    removed = set(maze.passages.pairs)
    standing = (wall for pair, wall in maze.floor.inner_walls.items() if pair not in removed)
    walls = joined([*maze.floor.border, *standing])
    shapes = [Shape(scaled.path(wall.line() for wall in walls), weight=thickness)]
    if (inside := thickness - 2 * edge) >= NARROWEST_COLOR:
        # The color is a filled shape, since `--ink outline` turns fills white but would turn a colored line black.
        shapes.append(Shape(scaled.path(wall.outline(inside / scaled.cell) for wall in walls), maze.color, None))
    return shapes
