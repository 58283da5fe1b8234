"""Marks the cuts between the cards of a page."""

from printkit.activities.bingo.card_shape import GAP, CardShape
from printkit.core.frame import Frame, Placed, Shape
from printkit.core.geometry import Path, how_many_fit, line, total_length
from printkit.core.paint import SOFT_LINE, THIN_LINE

# A crop mark starts OVERSHOOT mm outside the cards, and runs inward. A dotted line joins it to the opposite mark.
OVERSHOOT, MARK_LENGTH = 1.6, 7.0


def with_crop_marks(page: Frame, shape: CardShape) -> Frame:
    """Adds the crop marks to a page. Each cut runs midway between two rows or two columns, and so serves both."""
    width, height = shape.size
    across, down = shape.across, how_many_fit(height, page.height, GAP)
    row_width = total_length(across, width, GAP)
    left = (page.width - row_width) / 2
    # Each cut is given by its start, its direction and its length.
    cuts: list[tuple[complex, complex, float]] = (
        [(left + at * (width + GAP) - GAP / 2, 1j, page.height) for at in range(1, across)] if down else []
    )
    cuts += [(left + (at * (height + GAP) - GAP / 2) * 1j, 1, row_width) for at in range(1, down)]
    if not cuts:
        return page
    marks: Path = ()
    guides: Path = ()
    for start, direction, length in cuts:
        first, last = start - OVERSHOOT * direction, start + (length + OVERSHOOT) * direction
        marks += line(first, first + MARK_LENGTH * direction) + line(last - MARK_LENGTH * direction, last)
        guides += line(first + MARK_LENGTH * direction, last - MARK_LENGTH * direction)
    shapes = (Shape(marks, weight=THIN_LINE), Shape(guides, None, SOFT_LINE, THIN_LINE, dash=(0.3, 1.5)))
    return page._replace(items=(*page.items, Placed(Frame(page.width, page.height, shapes, "Artifact"))))
