"""Draws the back of a memory card."""

from functools import lru_cache

from printkit.core.frame import Frame, Placed, Shape
from printkit.core.geometry import Size, arc, rectangle
from printkit.core.paint import LINE, Paint
from printkit.core.rng import Stream

INSET, RADIUS = 2.0, 3.0
# A solid color would let the front's letters show through, so the back has loops as large and as heavy as letters.
LOOP_SIZE, LOOP_WEIGHT = 3.4, 0.55


@lru_cache(maxsize=8)
def back(size: Size, color: Paint) -> Frame:
    """Draws the pattern that every card has. It stops short of the edges, so that a crooked cut gives no card away."""
    stream, panel = Stream("memory"), rectangle(INSET, INSET, size.width - 2 * INSET, size.height - 2 * INSET, RADIUS)
    loops = []
    for row in range(int(size.height / LOOP_SIZE) + 1):
        for column in range(int(size.width / LOOP_SIZE) + 1):
            corners = ((0, 0), (1 + 1j, 180)) if stream.below(2) else ((1, 90), (1j, 270))
            loops += [
                step
                for at, start in corners
                for step in arc((complex(column, row) + at) * LOOP_SIZE, LOOP_SIZE / 2, start, 90)
            ]
    pattern = Frame(*size, (Shape(panel, color, None), Shape(tuple(loops), weight=LOOP_WEIGHT)), clip=panel)
    return Frame(*size, (Placed(pattern), Shape(panel, weight=LINE)), stamp=True)
