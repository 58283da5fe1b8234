"""Draws the emblem of a quiz."""

from printkit.core.frame import Frame, Shape
from printkit.core.geometry import circle, moved, sketch
from printkit.core.paint import INK, LINE, THIN_LINE, Paint

# Both are drawn in a square with a side of 10.
SPEECH_BUBBLE = sketch(
    "M 2.6,0.5 L 7.4,0.5 C 8.7,0.5 9.6,1.4 9.6,2.7 L 9.6,5.8 C 9.6,7.1 8.7,8 7.4,8 L 4.4,8 2.2,9.7 2.5,8 "
    "C 1.3,8 0.4,7.1 0.4,5.8 L 0.4,2.7 C 0.4,1.4 1.3,0.5 2.6,0.5 Z"
)
QUESTION_HOOK = sketch("M 3.7,3.1 C 3.7,1.5 6.3,1.5 6.3,3.1 C 6.3,4.2 5,4.1 5,5.2")


def emblem(size: float, color: Paint) -> Frame:
    unit = size / 10
    bubble = Shape(moved(SPEECH_BUBBLE, times=unit), color, weight=2 * THIN_LINE)
    hook = Shape(moved(QUESTION_HOOK, times=unit), weight=2 * LINE * unit)
    return Frame(size, size, (bubble, hook, Shape(circle(complex(5, 6.6) * unit, 0.5 * unit), INK, None)))
