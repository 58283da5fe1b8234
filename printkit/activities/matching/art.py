"""Draws the two columns of a matching sheet or of its key, and the emblem."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from printkit.activities.matching.puzzle import Half, MatchingSheet
from printkit.core.frame import Frame, Item, Placed, Shape, centered
from printkit.core.geometry import Size, circle, line
from printkit.core.paint import INK, LINE, PAPER, THIN_LINE, Paint
from printkit.draw.boxes import box
from printkit.draw.pen import Pen
from printkit.draw.pictures import BESIDE_PICTURE, BESIDE_SHARE
from printkit.draw.word_lists import is_pictured
from printkit.pictures.finding import Cell
from printkit.text.style import Span, Style

# As a share of the whole width.
NARROWEST_COLUMN = 0.25
# In points. The left column grows so that a word beside its picture is at least this large.
LEAST_ILLUSTRATED_TYPE = 11.0
# In mm. In a zigzag, the line to a far box runs through a lane between two near ones, and on for a short lead.
LANE, LEAD = 5.0, 3.0


class Metrics(NamedTuple):
    """Holds the sizes that differ between a sheet and its key. Lengths are in mm."""

    padding: float
    between_boxes: float
    dot_radius: float
    # The distance from a dot's center to its box, or to its label if it has one.
    beside_dot: float
    label_style: Style
    # The left column is wide enough for its longest word in type of this many points, where it can be.
    least_type: float
    # Whether each entry on the left has its partner's label beside it.
    shows_partners: bool


class MatchingColumns(NamedTuple):
    """Arranges a puzzle's boxes, labels, dots and lines across a given width."""

    puzzle: MatchingSheet
    width: float
    metrics: Metrics
    # The widths of the boxes on the left and on the right, and of the room for a label.
    left_width: float
    right_width: float
    label_width: float
    # The left column's words need this width.
    least_left_width: float
    # If this is not 0, the right column has square boxes of this side, in a zigzag.
    picture_box: float = 0

    def staggered(self, row_height: float) -> "MatchingColumns":
        """Sets the right column's pictures in a zigzag, in which each may be nearly two rows tall."""
        spare = max(0, self.left_width - self.least_left_width)
        side = min(2 * (row_height + self.metrics.between_boxes) - LANE, (self.right_width + spare - LEAD) / 2)
        side = min(side, 2 * row_height + self.metrics.between_boxes)
        right_width = 2 * side + LEAD
        left_width = self.left_width - max(0, right_width - self.right_width)
        return self._replace(left_width=left_width, right_width=right_width, picture_box=side)

    def frame(
        self,
        contents: tuple[Sequence[Frame], Sequence[Frame]],
        box_heights: Sequence[float],
        joined: Iterable[int],
        color: Paint,
        pen: Pen,
    ) -> Frame:
        """Draws both columns with these contents in their boxes, and a line from each left box in `joined`."""
        metrics, key = self.metrics, self.puzzle.key
        overhang = max(0, self.picture_box - box_heights[0]) / 2
        tops = [overhang + sum(box_heights[:at]) + at * metrics.between_boxes for at in range(len(box_heights))]
        middles = [(top + height / 2) * 1j for top, height in zip(tops, box_heights, strict=True)]
        labels = [pen.typesetter.label(label, metrics.label_style) for label in self.puzzle.labels]
        left_dot = self.left_width + (self.label_width if metrics.shows_partners else 0) + metrics.beside_dot
        right_edge = self.width - self.right_width
        right_dot = right_edge - self.label_width - metrics.beside_dot

        items: list[Item] = []
        for at, content in enumerate(contents[0]):
            items.append(Placed(_boxed(content, Size(self.left_width, box_heights[at]), color), 0, tops[at]))
            if metrics.shows_partners:
                items.append(centered(labels[key[at]], self.left_width + self.label_width / 2 + middles[at]))
        for at, content in enumerate(contents[1]):
            items.append(centered(labels[at], right_edge - self.label_width / 2 + middles[at]))
            size = Size(side, side) if (side := self.picture_box) else Size(self.right_width, box_heights[at])
            x = self.width - side if side and at % 2 else right_edge
            if x > right_edge:
                items.append(Shape(line(right_edge + middles[at], x + middles[at]), weight=2 * LINE))
            items.append(Placed(_boxed(content, size, None), x, middles[at].imag - size.height / 2))
        items += [Shape(circle(x + y, metrics.dot_radius), INK, None) for x in (left_dot, right_dot) for y in middles]
        weight = metrics.dot_radius * 0.45
        items += [Shape(line(left_dot + middles[at], right_dot + middles[key[at]]), weight=weight) for at in joined]
        return Frame(self.width, tops[-1] + box_heights[-1] + overhang, tuple(items))


def columns(puzzle: MatchingSheet, width: float, metrics: Metrics, pen: Pen) -> MatchingColumns:
    """Divides the width between the left and the right column, in proportion to the longest text in each."""
    widest_label = max(pen.typesetter.label(label, metrics.label_style).width for label in puzzle.labels)
    label_width = widest_label + metrics.padding if widest_label else 0
    left_label_width = label_width if metrics.shows_partners else 0
    both, narrowest = width * (1 - pen.theme.joining_room), width * NARROWEST_COLUMN
    longest = longest_texts(puzzle)
    left = min(both - narrowest, max(narrowest, both * longest[0] / sum(longest)))
    # No word may shrink below the least size, so the left column grows, up to half, to fit its widest word.
    style = Style(max(metrics.least_type, pen.theme.least_type))
    widest = max(_least_width(puzzle, half, style, pen) for half in puzzle.left)
    left = max(left, min(both / 2, widest + 3 * metrics.padding + left_label_width))
    least_left = max(widest + 3 * metrics.padding, both * 0.4)
    widths = left - left_label_width, both - left - label_width, label_width, least_left
    return MatchingColumns(puzzle, width, metrics, *widths)


def longest_texts(puzzle: MatchingSheet) -> list[int]:
    """Returns about how many characters wide the left and the right column would like to be."""
    return [max(_relative_width(half.cell) for half in side) for side in (puzzle.left, puzzle.right)]


def _relative_width(cell: Cell) -> int:
    return 8 if is_pictured(cell) else len(cell.text) + (12 if cell.illustration else 4)


def _least_width(puzzle: MatchingSheet, half: Half, style: Style, pen: Pen) -> float:
    if half.cell.picture:
        return 0
    if half.cell.illustration:
        style = Style(max(style.size, LEAST_ILLUSTRATED_TYPE))
    with puzzle.listed.blaming(half.entry, half.cell):
        words = pen.typesetter.least_width((Span(half.cell.text),), style)
    return (words + BESIDE_PICTURE) / (1 - BESIDE_SHARE) if half.cell.illustration else words


def _boxed(content: Frame, size: Size, fill: Paint | None) -> Frame:
    return box(*size, centered(content, complex(*size) / 2), fill=fill)


def emblem(size: float, color: Paint) -> Frame:
    left, right = ([complex(x, y) * size for y in (0.16, 0.5, 0.84)] for x in (0.15, 0.85))
    lines = [Shape(line(left[start], right[end]), weight=1.6 * LINE) for start, end in enumerate((1, 2, 0))]
    dots = [Shape(circle(at, size * 0.12), color if at in left else PAPER, weight=2 * THIN_LINE) for at in left + right]
    return Frame(size, size, (*lines, *dots))
