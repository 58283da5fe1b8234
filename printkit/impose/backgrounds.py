"""Keeps the fills that have been painted on a sheet so far, and finds the color at a point."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from printkit.core.extents import box_around
from printkit.core.frame import Drawing, Frame, Image, Placed, Shape
from printkit.core.geometry import Box
from printkit.core.outlines import Outline, flattened
from printkit.core.paint import PAPER, Paint, is_dark

if TYPE_CHECKING:
    from printkit.pictures.raster.picture import Picture

T = TypeVar("T")
# The index divides a sheet into squares that are this many mm wide.
SQUARE_SIDE = 16.0
# A part of a drawing with less opacity than this does not count as a background.
LEAST_OPACITY = 0.5


class SpatialIndex(Generic[T]):
    """Stores things by the squares of the sheet that they touch, so that a look-up is quick even on a large board."""

    def __init__(self) -> None:
        self._by_square: dict[tuple[int, int], list[T]] = {}

    def add(self, thing: T, box: Box) -> None:
        for square in _squares(box):
            self._by_square.setdefault(square, []).append(thing)

    def at(self, point: complex) -> list[T]:
        """Returns the things that touch the square with this point in it, in the order in which they were added."""
        return self._by_square.get((int(point.real // SQUARE_SIDE), int(point.imag // SQUARE_SIDE)), [])

    def within(self, box: Box) -> Iterator[T]:
        """Yields the things in the squares that a box touches. Some may come more than once."""
        return (thing for square in _squares(box) for thing in self._by_square.get(square, ()))


def _squares(box: Box) -> Iterator[tuple[int, int]]:
    x, y, width, height = box
    return product(
        range(int(x // SQUARE_SIDE), int((x + width) // SQUARE_SIDE) + 1),
        range(int(y // SQUARE_SIDE), int((y + height) // SQUARE_SIDE) + 1),
    )


class Fill(NamedTuple):
    """A fill is an area with its paint or its picture. A point p of its outline lands on `origin + factor * p`."""

    outline: Outline
    paint_or_image: Paint | Image
    origin: complex
    factor: complex
    # If the area is cropped, as a picture that covers its box is, only the part within this other area shows.
    clip: "Fill | None" = None

    @property
    def box(self) -> Box:
        _, left, top, right, bottom = self.outline
        return box_around(right - left, bottom - top, self.origin + self.factor * complex(left, top), self.factor)

    def contains(self, point: complex) -> bool:
        is_inside = self.outline.contains((point - self.origin) / self.factor)
        return is_inside and (not self.clip or self.clip.contains(point))


class Background(NamedTuple):
    paint: Paint
    # The paint is only a guess if a photo lies on it, and may hide it.
    is_guess: bool = False


def background_at(point: complex, fills: SpatialIndex[Fill]) -> Background:
    """Returns the color of the topmost fill at a point, or else the paper's color.

    Photos are slow to decode, so their colors count only where they may hide a dark fill.
    """
    photos: list[tuple[Picture, complex]] = []
    paint = PAPER
    for fill in reversed(fills.at(point)):
        if not fill.contains(point):
            continue
        if isinstance(content := fill.paint_or_image, Paint):
            paint = content
            break
        inner = (point - fill.origin) / fill.factor
        if not isinstance(content.picture, Drawing):
            photos.append((content.picture, complex(inner.real / content.width, inner.imag / content.height)))
        elif drawn := paint_in(content.picture, inner * content.picture.width / content.width):
            paint = drawn
            break
    if photos and is_dark(paint):
        colors = (photo.color_at(at.real, at.imag) for photo, at in photos)
        paint = next((color for color, opacity in colors if opacity >= LEAST_OPACITY), paint)
    return Background(paint, is_guess=bool(photos))


class _Area(NamedTuple):
    paint: Paint
    # These are the area's own outline and the outlines that clip it, each with true if it uses the even-odd rule.
    outlines: tuple[tuple[Outline, bool], ...]


def paint_in(drawing: Drawing, point: complex) -> Paint | None:
    areas = (
        area for area in _areas(drawing) if all(each.contains(point, even_odd) for each, even_odd in area.outlines)
    )
    return next((area.paint for area in areas), None)


@lru_cache(maxsize=16)
def _areas(drawing: Drawing) -> list[_Area]:
    """Returns the filled areas of a drawing, the topmost first."""

    def within(frame: Frame, clips: tuple[tuple[Outline, bool], ...]) -> Iterator[_Area]:
        if frame.clip:
            clips = (*clips, (flattened(frame.clip), frame.clips_even_odd))
        for item in frame.items if frame.opacity >= LEAST_OPACITY else ():
            if isinstance(item, Placed):
                yield from within(item.frame, clips)
            elif isinstance(item, Shape) and item.fill and item.finish and item.finish.opacity >= LEAST_OPACITY:
                yield _Area(item.fill, ((flattened(item.path), item.finish.even_odd), *clips))

    return list(within(drawing.frame, ()))[::-1]
