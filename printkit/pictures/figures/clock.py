"""Draws a clock. Its numerals stand outside the ring of ticks, so that the long hand reaches a tick and hides none."""

from functools import cache

from printkit.core.face import Face
from printkit.core.frame import Frame, Placed, Shape
from printkit.core.geometry import Path, circle, line, moved, polygon, unit_vector
from printkit.core.glyph_outlines import outline_of
from printkit.core.outlines import flattened
from printkit.core.paint import INK, NAMED, PAPER, Paint, tint
from printkit.core.resources import font_source
from printkit.pictures.figures.figure import FigureDrawing

SIDE = 100
CENTER = complex(SIDE, SIDE) / 2
# These are distances from the center.
RIM, NUMERALS, RING, MINUTE_TICK, HOUR_TICK = 49.0, 41.2, 33.6, 30.6, 28.4
# Each hand has a length and a width.
HOUR_HAND, MINUTE_HAND = (21.5, 5.6), (31.4, 2.3)
# The numerals are shapes, since text would turn up when the page is copied or read aloud.
NUMERAL_FONT, NUMERAL_EM, DIGIT_GAP = "Andika-Bold.ttf", 12.6, 0.6
BAND = tint(NAMED["yellow"], 0.7)
# In mm: the smallest clock that can be read to five minutes, and to one minute.
LEAST_SIDE, LEAST_SIDE_FOR_MINUTES = 20.0, 30.0


def clock(minutes: int, step: int) -> FigureDrawing:
    """Draws the time that is so many minutes after midnight, for a set whose times are multiples of `step`."""
    hands = _hand(minutes / 2, *HOUR_HAND), _hand(minutes * 6, *MINUTE_HAND), Shape(circle(CENTER, 3.4), INK, None)
    pin = Shape(circle(CENTER, 1.1), PAPER, None)
    in_color, in_black = (Frame(SIDE, SIDE, (Placed(_dial(band)), *hands, pin), stamp=True) for band in (BAND, PAPER))
    return FigureDrawing(in_color, in_black, LEAST_SIDE_FOR_MINUTES if step % 5 else LEAST_SIDE, is_round=True)


def _toward(degrees: float) -> complex:
    return unit_vector(degrees - 90)


def _hand(degrees: float, length: float, width: float) -> Shape:
    edge, shoulder = width / 2 * 1j, length - 4.5
    pointed = polygon(edge, shoulder + edge, length, shoulder - edge, -edge)
    return Shape(moved(pointed, CENTER, _toward(degrees)), INK, None)


@cache
def _dial(band: Paint) -> Frame:
    shapes = (
        Shape(circle(CENTER, RIM), band, weight=1.8),
        Shape(circle(CENTER, RING), PAPER, weight=0.6),
        Shape(_ticks([minute for minute in range(60) if minute % 5], MINUTE_TICK), weight=0.7),
        Shape(_ticks(list(range(0, 60, 5)), HOUR_TICK), weight=1.4),
        Shape(_numerals(), INK, None),
    )
    return Frame(SIDE, SIDE, shapes, stamp=True)


def _ticks(minutes: list[int], inner_end: float) -> Path:
    tick = line(inner_end, RING - 0.4)
    return tuple(step for minute in minutes for step in moved(tick, CENTER, _toward(6 * minute)))


@cache
def _numerals() -> Path:
    face = Face(font_source(NUMERAL_FONT))
    return tuple(
        step for hour in range(1, 13) for step in moved(_numeral(hour, face), CENTER + NUMERALS * _toward(30 * hour))
    )


def _numeral(hour: int, face: Face) -> Path:
    """Returns a numeral with its middle at the origin."""
    path: Path = ()
    x = 0.0
    for glyph in filter(None, (outline_of(face, face.harfbuzz.get_nominal_glyph(ord(digit))) for digit in str(hour))):
        path += moved(glyph.path, x - glyph.box.x * NUMERAL_EM, NUMERAL_EM)
        x += glyph.box.width * NUMERAL_EM + DIGIT_GAP
    _, left, top, right, bottom = flattened(path)
    return moved(path, -complex(left + right, top + bottom) / 2)
