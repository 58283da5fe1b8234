"""Changes the colors of a drawing, to suit a dark fill or the color that a layout asks for."""

from collections.abc import Callable
from functools import lru_cache

from printkit.core.frame import Drawing, Finish, Frame, Placed, Shape, centered, shapes_of
from printkit.core.paint import PAPER, Paint
from printkit.pictures.library.drawings import LibraryDrawing

# The white edge around a picture on a dark fill is this share of the picture's width.
EDGE = 0.035


class BackedDrawing(Drawing):
    """Puts a picture of the library on a white backing, so that its black lines show on a dark fill."""

    def __init__(self, original: LibraryDrawing) -> None:
        backing = _redrawn(original.frame, lambda shape: _as_backing(shape, 2 * EDGE * original.width))

        def backed(frame: Frame) -> Frame:
            # The backing may reach past the picture's box, so all is made smaller by its edge.
            both = frame._replace(items=(*backing.items, *frame.items), stamp=False, clip=())
            return frame._replace(items=(centered(both, (1 + 1j) * frame.width / 2, 1 / (1 + 2 * EDGE)),))

        lines = original.line_variant
        super().__init__(backed(original.frame), original.frame, lines and backed(lines), original.credit)
        self.original = original


@lru_cache(maxsize=256)
def for_dark_fill(drawing: Drawing) -> Drawing:
    """Returns a drawing that shows on a dark fill. A user's all-black drawing turns white, as text does."""
    if isinstance(drawing, LibraryDrawing):
        return BackedDrawing(drawing)
    paints = (paint for shape in shapes_of(drawing.frame) for paint in (shape.fill, shape.stroke) if paint)
    if not all(paint.is_blackish for paint in paints):
        return drawing
    return Drawing(_in_paint(drawing.frame, PAPER), drawing.for_outlines, credit=drawing.credit)


@lru_cache(maxsize=256)
def in_one_color(drawing: LibraryDrawing, paint: Paint) -> Drawing:
    """Returns a picture's lines in this color, or a plain shape filled with it. A flag keeps its own colors."""
    if not drawing.line_variant and len({shape.fill for shape in shapes_of(drawing.frame) if shape.fill}) > 1:
        return drawing
    plain = drawing.line_variant or drawing.frame
    return Drawing(_in_paint(plain, paint), plain, credit=drawing.credit)


def _as_backing(shape: Shape, added_weight: float) -> Shape:
    weight = added_weight + (shape.weight if shape.stroke else 0)
    return Shape(shape.path, shape.fill and PAPER, PAPER, weight, finish=Finish())


def _in_paint(frame: Frame, paint: Paint) -> Frame:
    return _redrawn(frame, lambda shape: shape._replace(fill=shape.fill and paint, stroke=shape.stroke and paint))


def _redrawn(frame: Frame, redraw: Callable[[Shape], Shape]) -> Frame:
    items = list(frame.items)
    for index, item in enumerate(items):
        if isinstance(item, Placed):
            items[index] = item._replace(frame=_redrawn(item.frame, redraw))
        elif isinstance(item, Shape):
            items[index] = redraw(item)
    return frame._replace(items=tuple(items))
