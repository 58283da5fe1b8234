"""Turns an all-black drawing white, so that it shows on a dark fill as text does."""

from functools import lru_cache

from printkit.core.frame import Drawing, Frame, Placed, Shape, walk
from printkit.core.paint import PAPER


@lru_cache(maxsize=64)
def in_white(drawing: Drawing) -> Drawing:
    """Returns the drawing in white if it is all black, and otherwise in its own colors."""
    shapes = (item for frame, _, _ in walk(drawing.frame) for item in frame.items if isinstance(item, Shape))
    if any(paint and not paint.is_blackish for shape in shapes for paint in (shape.fill, shape.stroke)):
        # A line variant would be lost on the fill, so it is kept only for outline ink, which prints no fills.
        return Drawing(drawing.frame, drawing.line_variant, credit=drawing.credit) if drawing.line_variant else drawing
    return Drawing(_whitened(drawing.frame), in_black=drawing.frame, credit=drawing.credit)


def _whitened(frame: Frame) -> Frame:
    items = list(frame.items)
    for index, item in enumerate(items):
        if isinstance(item, Placed):
            items[index] = item._replace(frame=_whitened(item.frame))
        elif isinstance(item, Shape):
            items[index] = item._replace(fill=item.fill and PAPER, stroke=item.stroke and PAPER)
    return frame._replace(items=tuple(items))
