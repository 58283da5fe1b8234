"""Keeps type legible: on a dark fill it turns white, and type that is still hard to read gets a warning.

This looks at a finished sheet, since only there is it known what lies beneath what.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from printkit.core.extents import box_around, length_of
from printkit.core.frame import Frame, Item, Placed, Shape, Text
from printkit.core.geometry import PT, Path
from printkit.core.outlines import Outline, flattened
from printkit.core.paint import INK, PAPER, WHITE_INK, Paint, contrast, is_dark
from printkit.core.problems import Place, Problems, quoted

# The WCAG's least for large type. A name's full color on its own tint is just above it.
LEAST_CONTRAST = 3.0
# In ems: how far above its baseline, and how near to its ends, type is looked beneath.
TYPE_MIDDLE, TYPE_END = 0.3, 0.25
# In mm.
SQUARE = 16.0


class _Fill(NamedTuple):
    """Something that was painted earlier. A picture has no one paint."""

    outline: Outline
    paint: Paint | None
    origin: complex
    factor: complex


def legible(sheet: Frame, place: Place, problems: Problems) -> Frame:
    """`place` is for a warning about type that has no place of its own."""
    return _Looker(problems).frame(sheet, 0, 1, place) if _has_colors(sheet, set()) else sheet


def _has_colors(frame: Frame, seen_stamps: set[int]) -> bool:
    """Most sheets have only black type on light fills."""
    for item in frame.items:
        if type(item) is Placed:
            inner = item.frame
            if inner.stamp:
                if id(inner) in seen_stamps:
                    continue
                seen_stamps.add(id(inner))
            if not _is_picture(inner) and _has_colors(inner, seen_stamps):
                return True
        elif type(item) is Text:
            if item.paint is not INK:
                return True
        elif type(item) is Shape and item.fill and not item.fill.solid and is_dark(item.fill):
            return True
    return False


def _is_picture(frame: Frame) -> bool:
    return frame.record is not None and frame.record.kind == "image"


class _Looker:
    """Goes through a sheet in the order of painting. A point p of a frame lands on `origin + factor * p`."""

    def __init__(self, problems: Problems) -> None:
        self._problems = problems
        # By the squares of the sheet that they may reach, so that a large board does not take long.
        self._fills: dict[tuple[int, int], list[_Fill]] = {}
        self._outlines: dict[int, Outline] = {}

    def frame(self, frame: Frame, origin: complex, factor: complex, place: Place) -> Frame:
        if _is_picture(frame):
            self._note(_Fill(Outline.of_size(frame.width, frame.height), None, origin, factor))
            return frame
        place = (frame.record and frame.record.place) or place
        items = tuple(self._item(item, origin, factor, place) for item in frame.items)
        return (
            frame
            if all(new is old for new, old in zip(items, frame.items, strict=True))
            else frame._replace(items=items)
        )

    def _item(self, item: Item, origin: complex, factor: complex, place: Place) -> Item:
        if type(item) is Placed:
            inner = self.frame(item.frame, origin + factor * complex(item.x, item.y), factor * item.factor, place)
            return item if inner is item.frame else item._replace(frame=inner)
        if type(item) is Text:
            return self._text(item, origin, factor, place)
        return self._shape(item, origin, factor) if type(item) is Shape else item

    def _text(self, text: Text, origin: complex, factor: complex, place: Place) -> Text:
        grounds = [ground for point in _points_under(text) if (ground := self._beneath(origin + factor * point))]
        if not text.paint.is_chosen and 2 * sum(map(is_dark, grounds)) > len(grounds):
            text = text._replace(paint=WHITE_INK)
        if text.text.strip() and any(contrast(text.paint, ground) < LEAST_CONTRAST for ground in grounds):
            message = f"{quoted(text.text)} will be hard to read: its color is too close to what lies beneath it"
            hint = "make the type or the fill much lighter or darker, or move the type off the edge of the fill"
            self._problems.warn(message, place, hint, kind="contrast")
        return text

    def _shape(self, shape: Shape, origin: complex, factor: complex) -> Shape:
        """Black signs and lines turn white as type does. The black edge of a light shape stays."""
        if not shape.path or shape.is_stand_in:
            return shape
        if shape.fill and shape.fill != INK:
            self._note(_Fill(self._outline(shape.path), shape.fill, origin, factor))
        elif INK in (shape.fill, shape.stroke):
            grounds = (self._beneath(origin + factor * point) for point in self._outline(shape.path).samples)
            if all(ground and is_dark(ground) for ground in grounds):
                return shape._replace(fill=shape.fill and WHITE_INK, stroke=shape.stroke and WHITE_INK)
        return shape

    def _outline(self, path: Path) -> Outline:
        if id(path) not in self._outlines:
            self._outlines[id(path)] = flattened(path)
        return self._outlines[id(path)]

    def _note(self, fill: _Fill) -> None:
        (_, left, top, right, bottom), _, origin, factor = fill
        x, y, width, height = box_around(right - left, bottom - top, origin + factor * complex(left, top), factor)
        (first_column, first_row), (last_column, last_row) = (
            _square(complex(x, y)),
            _square(complex(x + width, y + height)),
        )
        for square in product(range(first_column, last_column + 1), range(first_row, last_row + 1)):
            self._fills.setdefault(square, []).append(fill)

    def _beneath(self, point: complex) -> Paint | None:
        for outline, paint, origin, factor in reversed(self._fills.get(_square(point), ())):
            if outline.holds((point - origin) / factor):
                return paint
        return PAPER


def _square(point: complex) -> tuple[int, int]:
    return int(point.real // SQUARE), int(point.imag // SQUARE)


def _points_under(text: Text) -> Iterator[complex]:
    em, length = text.size * PT, length_of(text)
    end = min(TYPE_END * em, length / 2)
    return (complex(text.x + along, text.y - TYPE_MIDDLE * em) for along in (end, length / 2, length - end))
