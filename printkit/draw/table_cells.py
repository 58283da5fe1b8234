"""A table's cell, and what is drawn round its text: shading, borders and heavy rules."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from printkit.core.frame import Align, Frame, Shape
from printkit.core.geometry import HAIR, Box, Path, line, moved, rectangle
from printkit.core.paint import INK, PAPER, THIN_LINE, Paint, is_dark
from printkit.draw.passages import is_left_empty
from printkit.spec.markdown import Markdown

Borders = Literal["all", "rows", "outside", "none"]
HEAVY_LINE = 0.7
# Ink that does not turn white where it runs along the edge of a dark fill.
FAST_INK = INK._replace(is_chosen=True)
# Fills and bars overlap by this much, or a screen would show seams between them.
OVERLAP = THIN_LINE / 2
HATCH_STEP = 3.5


class RuledCell(NamedTuple):
    # A frame is a picture.
    content: Markdown | Frame | None
    column: int
    role: Literal["TH", "RowName", "TD"] = "TD"
    align: Align | None = None
    across: int = 1
    down: int = 1
    fill: Paint | None = None
    # Whether it was shaded by itself, and not with its row or column.
    is_singled_out: bool = False

    @property
    def is_empty(self) -> bool:
        if isinstance(self.content, Markdown):
            return not self.content.template.strip() or is_left_empty(self.content)
        return self.content is None


class Edges(NamedTuple):
    """Which of a cell's edges have a heavy rule."""

    top: bool = False
    bottom: bool = False
    left: bool = False
    right: bool = False


def fills(cells: Sequence[tuple[RuledCell, Box]]) -> tuple[Shape, ...]:
    return tuple(
        Shape(rectangle(x - OVERLAP, y - OVERLAP, width + 2 * OVERLAP, height + 2 * OVERLAP), fill, None)
        for fill, (x, y, width, height) in _shaded_runs(cells)
    )


def stand_ins(cells: Sequence[tuple[RuledCell, Box]], borders: Borders) -> Iterator[Shape]:
    """Outline ink drops fills. There what is shaded is boxed, and a cell whose shade is all that it says is hatched."""
    shaded = [(cell, box) for cell, box in cells if cell.fill != PAPER]
    if borders != "all":
        yield from (Shape(rectangle(*box), weight=THIN_LINE, is_stand_in=True) for _, box in _shaded_runs(shaded))
    for cell, box in shaded:
        if cell.fill and (cell.is_singled_out or (cell.role == "TD" and is_dark(cell.fill))) and cell.is_empty:
            yield _hatching(box)


def _shaded_runs(cells: Sequence[tuple[RuledCell, Box]]) -> list[tuple[Paint, Box]]:
    """Neighbors in a row that have the same shade are one box."""
    runs: list[tuple[Paint, Box]] = []
    for cell, box in cells:
        if runs and runs[-1][0] == cell.fill and _continues(runs[-1][1], box):
            fill, run = runs.pop()
            runs.append((fill, run._replace(width=run.width + box.width)))
        elif cell.fill:
            runs.append((cell.fill, box))
    return runs


def _continues(run: Box, box: Box) -> bool:
    return (run.y, run.height) == (box.y, box.height) and abs(run.x + run.width - box.x) < HAIR


@lru_cache(maxsize=256)
def rules(
    width: float, height: float, borders: Borders, heavy: Edges, ink: Paint, has_shades: bool
) -> tuple[Shape, ...]:
    """Both cells draw the edge that they share, since a page may end between them."""
    level = [line(y * 1j, complex(width, y)) for y in (0, height)]
    upright = [line(x, complex(x, height)) for x in (0, width)]
    # On a dark card, each edge then turns white or stays black by what lies beneath that edge.
    round_it = level + upright if has_shades else [rectangle(0, 0, width, height)]
    shapes = [Shape(path, None, ink, THIN_LINE) for path in {"all": round_it, "rows": level}.get(borders, [])]
    # Bars, since a line's round ends would stick out of the table.
    for y, is_heavy in ((0, heavy.top), (height, heavy.bottom)):
        if is_heavy:
            shapes.append(Shape(rectangle(-OVERLAP, y - HEAVY_LINE / 2, width + 2 * OVERLAP, HEAVY_LINE), ink, None))
    for x, is_heavy in ((0, heavy.left), (width, heavy.right)):
        if is_heavy:
            shapes.append(Shape(rectangle(x - HEAVY_LINE / 2, -OVERLAP, HEAVY_LINE, height + 2 * OVERLAP), ink, None))
    return tuple(shapes)


def _hatching(box: Box) -> Shape:
    """Each line joins the points where x + y is the same."""
    left, top, width, height = box
    path: Path = ()
    for number in range(1, math.ceil((width + height) / HATCH_STEP)):
        reach = number * HATCH_STEP
        low = complex(max(0, reach - height), min(reach, height))
        high = complex(min(reach, width), max(0, reach - width))
        path += line(low, high)
    return Shape(moved(path, complex(left, top)), weight=THIN_LINE, is_stand_in=True)
