"""Fits a board into its space, and puts together its background, its cells' labels and its coordinates."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from printkit.activities.game_board.coordinates import Coordinates
from printkit.activities.game_board.faces import face, room_in
from printkit.activities.game_board.ground import BoardBackground, Scale
from printkit.activities.game_board.legend import LegendEntry
from printkit.activities.game_board.rules.lattice import LATTICES, Position
from printkit.block.prepared import Prepared
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame, Placed, Record, figure
from printkit.core.geometry import TOLERANCE, Box, Count, Size
from printkit.core.paint import LINE
from printkit.draw.field_words import Signs
from printkit.draw.pen import Area, Pen
from printkit.draw.sets import learn_sizes
from printkit.pictures.finding import NamedPicture

SMALLEST_CELL = 1.5


class BoardContent(NamedTuple):
    """Holds a board with all its cells dealt, and draws it."""

    # This is the shape of the cells: "square" or "hex".
    cell: str
    cells: Mapping[Position, str]
    entries: Mapping[str, LegendEntry]
    blocks: Mapping[str, Sequence[Prepared]]
    # These are the pictures of labels and those that fill cells, by their names.
    pictures: Mapping[str, NamedPicture]
    lines: Sequence[Sequence[Position]]
    has_borders: bool
    # These are the numbers of columns and rows, or None if the board shows no coordinates.
    grid: Count | None
    # This is the theme's smallest type size, for which the coordinates must have room.
    least_type: float = 0

    def with_signs(self, signs: Signs) -> "BoardContent":
        """Returns the board with short signs in place of the words that large print has moved to a legend."""
        entries = dict(self.entries)
        for key, entry in self.entries.items():
            if sign := signs.get(entry.wording):
                entries[key] = replace(entry, label=sign, caption="")
        return self._replace(entries=entries)

    @property
    def bounds(self) -> Box:
        """Returns the box around everything that is drawn, measured in widths of a cell."""
        lattice = LATTICES[self.cell]
        columns, rows = self.grid or (0, 0)
        marked = [Position(column, row) for column in (0, columns - 1) for row in (0, rows - 1) if self.grid]
        positions = (*self.cells, *marked, *(position for points in self.lines for position in points))
        centers = [lattice.in_cells(lattice.center(position)) for position in positions]
        xs, ys = [at.real for at in centers], [at.imag for at in centers]
        width, height = Scale(lattice, 1, 0).cell
        return Box(min(xs) - width / 2, min(ys) - height / 2, max(xs) - min(xs) + width, max(ys) - min(ys) + height)

    def size_with(self, cell_width: float) -> Size:
        coordinates = self._coordinates(cell_width)
        width, height = (side * cell_width + LINE for side in self.bounds.size)
        return Size(width + coordinates.left, height + coordinates.below) if coordinates else Size(width, height)

    def widest_cell(self, area: Area) -> float:
        """Returns the width of the largest cells that fit, once the coordinates have taken their room."""
        width, height = self.bounds.size
        coordinates = self._coordinates(min(area.width / width, area.height / height))
        beside, below = (2 * coordinates.left, coordinates.below) if coordinates else (0, 0)
        return max(SMALLEST_CELL, min((area.width - LINE - beside) / width, (area.height - LINE - below) / height))

    def frame(self, cell_width: float, area: Area, pen: Pen) -> Frame:
        width, height = self.size_with(cell_width)
        if width > area.width + TOLERANCE:
            raise Overflow("this board", width - area.width)
        bounds, coordinates = self.bounds, self._coordinates(cell_width)
        left = (coordinates.left if coordinates else 0) + LINE / 2
        origin = complex(left - bounds.x * cell_width, LINE / 2 - bounds.y * cell_width)
        scale = Scale(LATTICES[self.cell], cell_width, origin)
        ground = BoardBackground(self.cells, self.entries, self.pictures, self.has_borders, scale).items(self.lines)
        alt = pen.say(f"board-{self.cell}", count=len(self.cells))
        items = [Placed(figure(Frame(width, height, ground, stamp=True), alt)), *self._cells(scale, pen)]
        if coordinates:
            items += coordinates.labels(scale, left, bounds.height * cell_width + LINE, pen)
            # The same margin is added on the right, so that centering the frame centers the cells themselves.
            width = min(area.width, width + coordinates.left)
        return Frame(width, height, tuple(items))

    def _coordinates(self, cell_width: float) -> Coordinates | None:
        return Coordinates.for_cells(self.grid, cell_width, self.least_type) if self.grid else None

    def _cells(self, scale: Scale, pen: Pen) -> Iterator[Placed]:
        """Yields a frame for each cell.

        Cells that are joined into a field share one label, which goes with the first.
        """
        rooms = dict(self._label_boxes(scale))
        looks = dict.fromkeys((self.cells[position], room.size) for position, room in rooms.items())

        def faces_with(pen: Pen) -> dict[tuple[str, Size], Frame]:
            return {
                (key, room): face(self.entries[key], self.blocks.get(key, ()), room, scale.cell_width, pen)
                for key, room in looks
            }

        faces = faces_with(learn_sizes(faces_with, pen._replace(pictures=self.pictures)))
        half = complex(*scale.cell) / 2
        for position, key in self.cells.items():
            corner, items = scale.center(position) - half, []
            if room := rooms.get(position):
                at = room.middle - corner
                items.append(Placed(faces[key, room.size], at.real, at.imag))
            entry = self.entries[key]
            facts = {"row": position.row, "column": position.column, "key": key}
            facts |= {"picture": entry.picture} if entry.picture else {}
            record = Record("cell", facts, place=entry.place("color") if entry.color else None)
            yield Placed(Frame(*scale.cell, tuple(items), record=record), corner.real, corner.imag)

    def _label_boxes(self, scale: Scale) -> Iterator[tuple[Position, Box]]:
        """Yields the box for the label or spot of each cell that has one, or of each field of joined cells."""
        by_key: dict[str, list[Position]] = {}
        for position, key in self.cells.items():
            by_key.setdefault(key, []).append(position)
        single = room_in([Position(0, 0)], scale._replace(origin=0))
        for key, positions in by_key.items():
            entry = self.entries[key]
            if entry.is_bare and not entry.spot:
                continue
            for patch in scale.lattice.patches(positions) if entry.join else ([each] for each in positions):
                if len(patch) > 1:
                    yield patch[0], room_in(patch, scale)
                else:
                    center = scale.center(patch[0])
                    yield patch[0], single._replace(x=center.real + single.x, y=center.imag + single.y)
