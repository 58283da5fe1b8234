"""Draws a stacked fraction in the font of the text around it. Its digits are as large as that text's."""

import re
from functools import lru_cache
from typing import NamedTuple

from printkit.core.face import Face
from printkit.core.frame import Cluster, Glyph, Item, Shape, Text
from printkit.core.geometry import PT, Path, moved, rectangle
from printkit.core.paint import Paint
from printkit.text.fonts import body_face

PARTS = re.compile(r"(?:(\d+)\s)?(.+)/(.+)")
# These lengths are in ems. The bar reaches past the wider number by OVERHANG, and has MARGIN beside it.
BAR_WEIGHT, BAR_GAP, OVERHANG, MARGIN = 0.065, 0.14, 0.1, 0.12
AFTER_WHOLE_NUMBER = 0.1


class StackedFraction(NamedTuple):
    """Holds a fraction, with its whole number if it has one. Its lengths are in ems."""

    text: str
    width: float
    above: float
    below: float
    face: Face
    # To a PDF's reader these are the characters of "3/4" in a row, so they copy as that. Only their outlines are moved.
    clusters: tuple[Cluster, ...]
    # The bar's outline is measured from the start of the baseline.
    bar: Path

    def drawn(self, at: complex, size: float, paint: Paint) -> tuple[Item, ...]:
        em = size * PT
        bar = Shape(moved(self.bar, at, em), paint._replace(solid=True), None)
        # The bar comes last, or the check of contrast would take a colored one for the digits' background.
        return Text(at.real, at.imag, self.text, self.face, size, paint, self.clusters), bar


@lru_cache(maxsize=1024)
def stacked_fraction(text: str, face: Face) -> StackedFraction:
    """Stacks a fraction that is typed as "3/4" or "1 1/2"."""
    parts = PARTS.fullmatch(text)
    assert parts
    whole, numerator, denominator = parts.groups("")
    if not all(map(face.has, whole + numerator + denominator + "0123456789+")):
        face = body_face("Bold" in face.name)

    def width_of(number: str) -> float:
        return sum(map(face.widths.__getitem__, number))

    def row(number: str, middle: float, rise: float) -> list[complex]:
        left = middle - width_of(number) / 2
        return [complex(left + width_of(number[:index]), rise) for index in range(len(number))]

    axis, top, bottom = _heights(face)
    left = MARGIN + (width_of(whole) + AFTER_WHOLE_NUMBER if whole else 0)
    right = left + max(width_of(numerator), width_of(denominator)) + 2 * OVERHANG
    upper, lower = axis + BAR_WEIGHT / 2 + BAR_GAP - bottom, axis - BAR_WEIGHT / 2 - BAR_GAP - top
    # The space and the slash have no outline, and so no place.
    places = [*row(whole, width_of(whole) / 2, 0), None] if whole else []
    places += [*row(numerator, (left + right) / 2, upper), None, *row(denominator, (left + right) / 2, lower)]
    text, width = " ".join(text.split()), right + MARGIN
    bar = rectangle(left, -axis - BAR_WEIGHT / 2, right - left, BAR_WEIGHT)
    return StackedFraction(text, width, upper + top, -lower - bottom, face, _clusters(text, places, width, face), bar)


def _clusters(text: str, places: list[complex | None], width: float, face: Face) -> tuple[Cluster, ...]:
    """Gives each character an equal share of the width, and moves its outline from there to its place."""
    units = face.units_per_em
    advance = int(width * units / len(text))
    clusters = []
    for index, (char, place) in enumerate(zip(text, places, strict=True)):
        glyphs: tuple[Glyph, ...] = ()
        if place is not None:
            x, y = round(place.real * units) - index * advance, round(place.imag * units)
            glyphs = (Glyph(face.harfbuzz.get_nominal_glyph(ord(char)), x, y),)
        clusters.append(Cluster(char, glyphs, advance, False))
    return tuple(clusters)


@lru_cache(maxsize=16)
def _heights(face: Face) -> tuple[float, float, float]:
    """Returns how far the middle of the plus sign, and the digits' top and bottom, lie above the baseline."""
    font, units = face.harfbuzz, face.units_per_em
    plus, *digits = (font.get_glyph_extents(font.get_nominal_glyph(ord(char))) for char in "+0123456789")
    top, bottom = max(each.y_bearing for each in digits), min(each.y_bearing + each.height for each in digits)
    return (plus.y_bearing + plus.height / 2) / units, top / units, bottom / units
