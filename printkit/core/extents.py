"""Measures the space that a frame's contents cover. A frame of text is often wider than its text."""

from collections.abc import Iterator

from printkit.core.frame import Frame, Placed, Shape, Text
from printkit.core.geometry import PT, Box

# Letters reach about this far above and below their baseline, as a share of the type's size.
ASCENT, DESCENT = 0.75, 0.2


def length_of(text: Text) -> float:
    """Returns the width of a run of text, in mm."""
    if text.clusters:
        ems = sum(cluster.advance for cluster in text.clusters) / text.face.units_per_em
    else:
        ems = sum(map(text.face.widths.__getitem__, text.text))
    return ems * text.size * PT


def box_around(width: float, height: float, origin: complex, factor: complex) -> Box:
    """Returns the bounding box of a frame that is placed so that its point p lands on `origin + factor * p`."""
    across, down = factor * width, factor * height * 1j
    wide, tall = abs(across.real) + abs(down.real), abs(across.imag) + abs(down.imag)
    middle = origin + (across + down) / 2
    return Box(middle.real - wide / 2, middle.imag - tall / 2, wide, tall)


def trimmed(frame: Frame) -> Frame:
    """Returns the frame without the blank room at its left and right."""
    xs = list(_edges(frame, 0, 1)) or [0]
    left, right = max(0, min(xs)), min(frame.width, max(xs))
    return Frame(right - left, frame.height, (Placed(frame, -left),))


def _edges(frame: Frame, origin: complex, factor: complex) -> Iterator[float]:
    """Yields the x coordinates at which the frame's contents start and end. `origin` and `factor` are as in `walk`."""
    for item in frame.items:
        if type(item) is Text:
            yield from ((origin + factor * complex(x, item.y)).real for x in (item.x, item.x + length_of(item)))
        elif type(item) is Shape:
            yield from ((origin + factor * point).real for _, points in item.path for point in points)
        elif type(item) is Placed and not item.frame.bleeds:
            inner, at, inner_factor = item.frame, origin + factor * complex(item.x, item.y), factor * item.factor
            # Only a frame of text can be wider than its contents, so any other frame is measured by its box.
            if inner.stamp or inner.role == "Figure" or (inner.record and inner.record.kind != "text"):
                box = box_around(inner.width, inner.height, at, inner_factor)
                yield from (box.x, box.x + box.width)
            else:
                yield from _edges(inner, at, inner_factor)
