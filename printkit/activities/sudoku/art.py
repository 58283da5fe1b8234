"""Draws a sudoku's grid, the line above it with the symbols and the level, and its emblem."""

from collections.abc import Sequence
from typing import get_args

from printkit.activities.sudoku.rules.levels import Cells, Grid, Level, SudokuPuzzle
from printkit.activities.sudoku.typed_symbols import NAMED_SYMBOL
from printkit.core.frame import EMPTY, Frame, Item, Placed, Shape, centered, side_by_side, stacked
from printkit.core.geometry import PT, Path, Size, length_of_each, line, moved, rectangle
from printkit.core.paint import INK, LINE, PAPER, THIN_LINE, Paint, tint
from printkit.draw.icons import TEAM_MARKS
from printkit.draw.labels import label
from printkit.draw.pen import Pen
from printkit.draw.sets import in_shared_sizes
from printkit.draw.stacks import wrapped
from printkit.text.style import LEGIBLE, SMALLEST_SIZE, Style

# The weight of the lines around the boxes, as a share of a cell's side, and its least and greatest value in mm.
BOX_LINE_SHARE, THINNEST_BOX_LINE, THICKEST_BOX_LINE = 0.085, 0.45, 1.1
# In shares of a cell's side.
CORNER_RADIUS, TYPE_SIZE = 0.22, 0.68
PICTURE_ROOM, WORD_ROOM = Size(0.76, 0.76), Size(0.78, 0.88)
# The strength of the color behind a given, which is a number that the puzzle prints from the start.
SHADE = 0.55
# In mm.
SMALLEST_TILE, LARGEST_TILE, BETWEEN_TILES, BESIDE_LEVEL, BELOW_LEGEND = 6.5, 10.0, 1.5, 4.0, 4.0
STAR_SIZE, LEAST_PICTURE_CELL = 5.0, 6.5
LEVEL_STYLE = Style(12.5, title=True)
LEVELS = get_args(Level)


def cell_for(symbols: Sequence[str], type_size: float, pen: Pen) -> float:
    """Returns the least side of a cell in which pictures can be told apart, and words fit at `type_size`."""

    def side_for(symbol: str) -> float:
        if _is_picture(symbol, pen):
            return max(LEAST_PICTURE_CELL, pen.theme.least_cell / PICTURE_ROOM.height)
        return pen.typesetter.label(symbol, Style(type_size, bold=True)).width / WORD_ROOM.width + THIN_LINE

    return max(pen.theme.least_cell, *map(side_for, symbols))


def puzzle(grid: Grid, givens: Cells, symbols: Sequence[str], cell: float, color: Paint, pen: Pen) -> Frame:
    return _grid(grid, givens, cell, color, _placed_labels(grid, givens, _labels(symbols, cell, True, pen), cell))


def key(grid: Grid, solved: SudokuPuzzle, symbols: Sequence[str], cell: float, color: Paint, pen: Pen) -> Frame:
    """Draws the puzzle as the sheet has it, and adds the answers in lighter type on the unshaded cells."""
    bold, light = _labels(symbols, cell, True, pen), _labels(symbols, cell, False, pen)
    shown = [(bold if given else light)[number - 1] for given, number in zip(*solved, strict=True)]
    items: list[Item] = [centered(frame, _middle(grid, index, cell)) for index, frame in enumerate(shown)]
    # Outline ink prints no shading, and a picture cannot be bold, so in that ink an inner square marks each given.
    inner_squares = _squares(grid, solved.givens, cell, inset=0.09 * cell)
    return _grid(grid, solved.givens, cell, color, [Shape(inner_squares, weight=THIN_LINE, is_stand_in=True), *items])


def legend(symbols: Sequence[str], level: Level | None, color: Paint, width: float, pen: Pen) -> Frame:
    """Draws the symbols to use and, unless it is None, the level: at their right if it fits, or else below them."""
    stars = _level_with_stars(level, pen) if level else EMPTY
    beside_stars = length_of_each(len(symbols), width - stars.width - BESIDE_LEVEL, BETWEEN_TILES)
    largest = LARGEST_TILE * pen.theme.picture_scale
    side = max(SMALLEST_TILE, cell_for(symbols, LEGIBLE, pen), min(largest, beside_stars))
    rows = wrapped([_tile(each, side, color) for each in _labels(symbols, side, True, pen)], width, BETWEEN_TILES)
    if len(rows) == 1 and (gap := width - rows[0].width - stars.width) > BETWEEN_TILES:
        rows = [side_by_side([rows[0], stars], gap)]
    elif level:
        rows.append(stars)
    both = stacked(rows, width, BETWEEN_TILES)
    return both._replace(height=both.height + BELOW_LEGEND)


def emblem(size: float, color: Paint) -> Frame:
    grid = Grid(2, 2)
    shaded = (1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1)
    return _grid(grid, shaded, size / grid.side, color, [], shade=1)


def _labels(symbols: Sequence[str], cell: float, is_bold: bool, pen: Pen) -> list[Frame]:
    """Draws each symbol once for a cell of this side. All words share one type size."""

    def draw_symbol(symbol: str, pen: Pen) -> Frame:
        style = Style(max(cell * TYPE_SIZE / PT, SMALLEST_SIZE), bold=is_bold, leading=1)
        room = PICTURE_ROOM if _is_picture(symbol, pen) else WORD_ROOM
        return label(symbol, style, Size(room.width * cell, room.height * cell), pen)

    return in_shared_sizes(lambda pen: [draw_symbol(symbol, pen) for symbol in symbols], pen)


def _is_picture(symbol: str, pen: Pen) -> bool:
    return symbol in pen.pictures or bool(NAMED_SYMBOL.fullmatch(symbol))


def _placed_labels(grid: Grid, cells: Cells, labels: Sequence[Frame], cell: float) -> list[Item]:
    return [centered(labels[number - 1], _middle(grid, index, cell)) for index, number in enumerate(cells) if number]


def _middle(grid: Grid, index: int, cell: float) -> complex:
    row, column = divmod(index, grid.side)
    return complex(column + 0.5, row + 0.5) * cell


def _grid(grid: Grid, givens: Cells, cell: float, color: Paint, inside: list[Item], shade: float = SHADE) -> Frame:
    """Draws the cells and their lines, and `inside` on top. The frame is exactly as large as the cells."""
    size, weight = grid.side * cell, min(max(cell * BOX_LINE_SHARE, THINNEST_BOX_LINE), THICKEST_BOX_LINE)
    edge = rectangle(weight / 2, weight / 2, size - weight, size - weight, CORNER_RADIUS * cell)

    def lines(every_row: int, every_column: int) -> Path:
        across = [line(row * cell * 1j, size + row * cell * 1j) for row in range(every_row, grid.side, every_row)]
        down = [line(at * cell, at * cell + size * 1j) for at in range(every_column, grid.side, every_column)]
        return sum([*across, *down], ())

    ruled = (
        Shape(edge, PAPER, None),
        Shape(_squares(grid, givens, cell), tint(color, shade), None),
        Shape(lines(1, 1), weight=THIN_LINE),
        Shape(lines(*grid), weight=weight),
    )
    return Frame(size, size, (Placed(Frame(size, size, ruled, clip=edge)), Shape(edge, weight=weight), *inside))


def _squares(grid: Grid, givens: Cells, cell: float, inset: float = 0) -> Path:
    side = cell - 2 * inset
    square = rectangle(-side / 2, -side / 2, side, side)
    middles = (_middle(grid, index, cell) for index, given in enumerate(givens) if given)
    return tuple(step for middle in middles for step in moved(square, middle))


def _tile(symbol: Frame, side: float, color: Paint) -> Frame:
    background = Shape(
        rectangle(LINE / 2, LINE / 2, side - LINE, side - LINE, CORNER_RADIUS * side), tint(color, SHADE)
    )
    return Frame(side, side, (background, centered(symbol, complex(side, side) / 2)), "P")


def _level_with_stars(level: Level, pen: Pen) -> Frame:
    """Draws the level's name, and one, two or three filled stars for a child who cannot read yet."""
    size = STAR_SIZE * pen.theme.picture_scale
    star = moved(TEAM_MARKS["star"], times=size / 100)
    fills = [INK if rank <= LEVELS.index(level) else None for rank in range(len(LEVELS))]
    stars = side_by_side([Frame(size, size, (Shape(star, fill),)) for fill in fills], 0.5)
    name = pen.typesetter.label(pen.say(f"sudoku-{level}"), LEVEL_STYLE)
    return side_by_side([name._replace(role="P"), stars._replace(role="Artifact")], 2)
