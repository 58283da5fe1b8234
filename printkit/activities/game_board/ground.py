"""Draws a board's background: the cells' colors, pictures and borders, and lines that join cells."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from printkit.activities.game_board.legend import LegendEntry
from printkit.activities.game_board.rules.lattice import Lattice, Position
from printkit.core.frame import Frame, Item, Placed, Shape
from printkit.core.geometry import Path, Size, Step, line, polygon
from printkit.core.paint import LINE, WHITE_INK, Paint, is_dark
from printkit.draw.patterns import patterned
from printkit.draw.pictures import picture_filling
from printkit.pictures.finding import NamedPicture

# A border's weight is at most this share of a cell's width.
HEAVIEST_BORDER = 0.05
# A line that joins the centers of cells is this share of a cell's width thick, up to HEAVIEST_LINE mm.
LINE_WEIGHT = 0.035
HEAVIEST_LINE = 1.0
# A cell's side is given by its two ends on the lattice, from left to right or else downward.
Side = tuple[complex, complex]


class Scale(NamedTuple):
    """Turns the points of a lattice into places on the paper."""

    lattice: Lattice
    cell_width: float
    origin: complex

    def point(self, point: complex) -> complex:
        return self.origin + self.cell_width * self.lattice.in_cells(point)

    def center(self, position: Position) -> complex:
        return self.point(self.lattice.center(position))

    @property
    def cell(self) -> Size:
        return Size(self.cell_width, -2 * self.cell_width * self.lattice.in_cells(self.lattice.corners[0]).imag)

    @property
    def cell_outline(self) -> Path:
        """Returns the outline of one cell, within a frame of the cell's size."""
        return polygon(*map(self._replace(origin=complex(*self.cell) / 2).point, self.lattice.corners))


class BoardBackground(NamedTuple):
    cells: Mapping[Position, str]
    entries: Mapping[str, LegendEntry]
    pictures: Mapping[str, NamedPicture]
    has_borders: bool
    scale: Scale

    def items(self, lines: Sequence[Sequence[Position]]) -> tuple[Item, ...]:
        weight = min(HEAVIEST_LINE, max(LINE, LINE_WEIGHT * self.scale.cell_width))
        strokes = [Shape(line(*map(self.scale.center, points)), weight=weight) for points in lines]
        return *self._fills(), *self._pictures(), *self._borders(), *strokes

    def _fills(self) -> Iterator[Item]:
        """Yields the cells' colors.

        Cells with no border between them are filled as one shape, or a screen would show seams.
        """
        lattice, (width, height) = self.scale.lattice, self.scale.cell
        middle, outline = complex(width, height) / 2, self.scale.cell_outline
        for (color, needs_pattern, may_merge), positions in self._by_look().items():
            stamp = Frame(width, height, _filled(outline, color, needs_pattern), stamp=True)
            for patch in lattice.patches(positions) if may_merge else ([each] for each in positions):
                if len(patch) == 1:
                    corner = self.scale.center(patch[0]) - middle
                    yield Placed(stamp, corner.real, corner.imag)
                else:
                    outlines = (polygon(*map(self.scale.point, rim)) for rim in lattice.outlines(patch))
                    yield from _filled(tuple(step for rim in outlines for step in rim), color, needs_pattern)

    def _pictures(self) -> Iterator[Placed]:
        size, outline = self.scale.cell, self.scale.cell_outline
        stamps = {
            key: picture_filling(self.pictures[entry.picture], size, outline)._replace(stamp=True)
            for key, entry in self.entries.items()
            if entry.picture
        }
        for position, key in self.cells.items():
            if key in stamps:
                corner = self.scale.center(position) - complex(*size) / 2
                yield Placed(stamps[key], corner.real, corner.imag)

    def _by_look(self) -> dict[tuple[Paint, bool, bool], list[Position]]:
        """Groups the colored cells by their color, by whether they need a pattern, and by whether they may merge."""
        groups: dict[tuple[Paint, bool, bool], list[Position]] = {}
        bare_colors = {entry.color for entry in self.entries.values() if entry.is_bare and not entry.spot}
        for position, key in self.cells.items():
            entry = self.entries[key]
            if entry.color:
                may_merge = entry.join or not (self.has_borders and entry.outline)
                # A cell with a spot has a pattern only if plain cells of its color do, so that all look alike.
                needs_pattern = entry.color in bare_colors if entry.spot else entry.is_bare
                groups.setdefault((entry.color, needs_pattern and not entry.picture, may_merge), []).append(position)
        return groups

    def _borders(self) -> Iterator[Shape]:
        """Yields the borders of the cells. A border between two dark cells is white."""
        if not self.has_borders:
            return
        dark_keys = {key for key, entry in self.entries.items() if entry.color and is_dark(entry.color)}
        black: list[Side] = []
        white: list[Side] = []
        for position, key in self.cells.items():
            entry = self.entries[key]
            for start, end, beyond in self.scale.lattice.sides(position):
                other = self.cells.get(beyond)
                if other is not None and (beyond < position or not self.entries[other].outline):
                    continue
                if entry.outline and not (entry.join and other == key):
                    side = (start, end) if (start.real, start.imag) < (end.real, end.imag) else (end, start)
                    (white if key in dark_keys and other in dark_keys else black).append(side)
        weight = min(LINE, HEAVIEST_BORDER * self.scale.cell_width)
        if white:
            yield Shape(self._strokes(white), stroke=WHITE_INK, weight=weight)
        yield Shape(self._strokes(black), weight=weight)

    def _strokes(self, sides: Sequence[Side]) -> Path:
        """Returns a path along the sides, in which consecutive sides in a straight line are merged into one stroke."""
        known = set(sides)
        steps: list[Step] = []
        for start, end in sides:
            step = end - start
            if (start - step, start) not in known:
                while (end, end + step) in known:
                    end += step
                steps += line(self.scale.point(start), self.scale.point(end))
        return tuple(steps)


def _filled(outline: Path, color: Paint, needs_pattern: bool) -> tuple[Item, ...]:
    """Fills an outline with a color, and adds the pattern that stands for the color in gray print if it is needed."""
    return Shape(outline, color, None), *(patterned(outline, color) if needs_pattern else ())
