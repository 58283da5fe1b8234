import re
from dataclasses import dataclass, replace
from functools import partial

from printkit.activities.game_board.art import SMALLEST_CELL, BoardContent
from printkit.activities.game_board.dealing import DealtBoard
from printkit.activities.game_board.legend import LegendEntry
from printkit.activities.game_board.map_text import BLANK, DEALT, HOLE
from printkit.activities.game_board.rules.lattice import Position
from printkit.block.base import AnyBlock
from printkit.block.build import Build
from printkit.block.label_symbols import warn_of_typed_symbols
from printkit.block.prepared import prepare_nested
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame
from printkit.core.geometry import TOLERANCE, Count
from printkit.core.paint import PAPER, is_dark
from printkit.core.problems import Problems, mistake, quoted, suggest
from printkit.draw.field_words import Signs
from printkit.draw.pen import Area, Pen
from printkit.draw.pictures import EMOJI
from printkit.spec.fields import field
from printkit.spec.positions import Points
from printkit.spec.source import Scalar
from printkit.spec.values import Color, Length

COMFORTABLE_CELL = 10.0
CHESSMAN = re.compile("[\u2654-\u265f]")


@dataclass(frozen=True)
class BoardBlock(DealtBoard[BoardContent]):
    """A board of squares or hexes, from a map of keys. A key that is not in the legend prints as it is typed."""

    legend: dict[str, LegendEntry] = field({}, "How the cells of each key look.")
    color: Color | None = field(None, "Of the cells that the legend gives none.")
    size: Length | None = field(
        None, "A square's side, or a hex from flat to flat. Default: as large as fits.", low=SMALLEST_CELL, high=400
    )
    coordinates: bool = field(False, "Letters below the board and numbers beside it, from A1 at the bottom left.")
    outline: bool = field(True, "Whether cells have borders.")
    lines: tuple[Points, ...] = field((), 'Each is the centers that it runs through, as in `"0,0 3,0"`: `column,row`.')

    is_board = True

    @property
    def children(self) -> tuple[AnyBlock, ...]:
        return tuple(block for entry in self.legend.values() for block in entry.blocks)

    @property
    def is_blank(self) -> bool:
        return False

    @property
    def stretches(self) -> bool:
        return self.size is None

    def prepare(self, build: Build) -> BoardContent:
        for entry in self.legend.values():
            warn_of_typed_symbols(entry, ("label", "caption"), build)
        grid = Count(self.map.columns, len(self.map.rows))
        build.count_cells(grid.columns * grid.rows, self.place())
        lines = [_positions(points, grid) for points in self.lines]
        self._warn_of_unmatched_keys(build.problems)
        cells = self.dealt_cells(build)
        entries = {key: self._entry(key, position) for position, key in reversed(cells.items())}
        labels = (text for entry in entries.values() for text in (entry.label, entry.caption))
        filled = (entry for entry in self.legend.values() if entry.picture)
        fillings = {entry.picture: build.picture(entry.picture, entry.place("picture")) for entry in filled}
        return BoardContent(
            cell=self.cell,
            cells=cells,
            entries=entries,
            blocks={
                key: prepare_nested(entry.blocks, build.within(index))
                for index, (key, entry) in enumerate(self.legend.items())
                if entry.blocks
            },
            pictures=build.label_pictures(labels, self.place("legend")) | fillings,
            lines=lines,
            has_borders=self.outline,
            grid=grid if self.coordinates else None,
        )

    def least_height(self, board: BoardContent, width: float, pen: Pen) -> float:
        board, comfortable = (
            board._replace(least_type=pen.theme.least_type),
            COMFORTABLE_CELL * pen.theme.picture_scale**2,
        )
        return board.size_with(self.size or min(comfortable, board.widest_cell(Area(width)))).height

    def lay_out(self, board: BoardContent, area: Area, pen: Pen) -> list[Frame]:
        board, pen = board._replace(least_type=pen.theme.least_type), pen._replace(pictures=board.pictures)
        wordings = (entry.wording for _, entry in sorted(board.entries.items()))
        widest = board.widest_cell(Area(area.width))
        return pen.fitter.board(partial(self._drawn, board), wordings, self.size, widest, area, pen)

    def _drawn(self, board: BoardContent, size: float | None, area: Area, signs: Signs, pen: Pen) -> Frame:
        board = board.with_signs(signs) if signs else board
        cell_width = size or board.widest_cell(area)
        if self.stretches and (excess := board.size_with(cell_width).height - area.height) > TOLERANCE:
            raise Overflow("this board", excess, "tall")
        return board.frame(cell_width, area, pen)

    def _entry(self, key: str, position: Position) -> LegendEntry:
        if entry := self.legend.get(key):
            # An emoji in the map is a picture, and stays one when it is given a color.
            keeps_key = EMOJI.fullmatch(key) and entry.is_bare and not (entry.value_node("label") or entry.picture)
            entry = replace(entry, label=key if keeps_key else entry.label, color=entry.color or self.color)
            # A label on a dark cell is printed white, which would make a chessman change sides. So it gets a white spot
            # instead.
            if entry.color and is_dark(entry.color) and CHESSMAN.fullmatch(entry.label):
                return replace(entry, spot=entry.spot or PAPER)
            return entry
        place = self.place("deal") if key in self.deal else self.map.rows[position.row].place
        return LegendEntry(label="" if key == BLANK else key, color=self.color, node=Scalar(key, place))

    def _warn_of_unmatched_keys(self, problems: Problems) -> None:
        """Warns of a letter with no legend entry and of an entry with no cell, since either is most likely a typo."""
        keys = {key: position for position, key in reversed(self.map.cells.items())}
        used = [key for key in {**keys, **self.deal} if key != DEALT]
        for key, entry in self.legend.items():
            if key not in used:
                lacks_spaces = any(key in each for each in used) and self.map.columns == 1
                hint = "put spaces between the map's keys" if lacks_spaces else suggest(key, used, "map's keys")
                if key in (HOLE, DEALT):
                    hint = f"{HOLE} is no cell and {DEALT} is dealt, so choose another key"
                problems.warn(f"no cell has the legend's key {quoted(key)}", entry.place(), hint, kind="legend")
        for key in used:
            if self.legend and key not in self.legend and re.fullmatch("[A-Za-z]", key):
                place = self.map.place_of(keys[key]) if key in keys else self.place("deal")
                hint = f"add '{key}: {{}}' to the legend for a blank cell, or '{key}: {key}' to keep the letter"
                problems.warn(f"the key '{key}' is not in the legend, and prints as typed", place, hint, kind="legend")


def _positions(points: Points, grid: Count) -> list[Position]:
    positions = []
    for column, row in points.pairs:
        if column not in map(str, range(grid.columns)) or row not in map(str, range(grid.rows)):
            hint = f"write column,row, from 0,0 at the top left to {grid.columns - 1},{grid.rows - 1}"
            place = points.place.narrowed_to(f"{column},{row}")
            raise mistake(f"the point {quoted(f'{column},{row}')} is not on the map", place, hint)
        positions.append(Position(int(column), int(row)))
    if len(positions) < 2:
        raise mistake("a line needs two points or more", points.place, 'write each line in quotes, as in "0,0 3,0 3,3"')
    return positions
