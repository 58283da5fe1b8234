"""Draws a formula as a stamp of outlines, so that the PDF stores it once however often it is printed."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

from printkit.core.frame import Frame, Item, Placed, Shape
from printkit.core.geometry import CLOSE, PT, Path, Step, moved, rectangle
from printkit.core.paint import Paint
from printkit.text.latex.mathml import SVG_EM, svg_of
from printkit.text.latex.source import SPLIT_IT, UnreadableFormula

# The font for maths is smaller than Andika, and so is enlarged. In bold text, a line of so many ems outlines it.
ENLARGEMENT, BOLD_STROKE = 1.1, 0.028
# A formula has MARGIN ems free on each side, and is at most LARGEST ems wide or tall.
MARGIN, LARGEST = 0.06, 300
# A stamp is drawn with an em of this many mm, and is scaled to each size of type.
STAMP_EM = 10.0
DELIMITED = re.compile(r"\\\((.*)\\\)|\\\[(.*)\\\]", re.DOTALL)
MOST_CACHED_FORMULAS = 512


class Outlines(NamedTuple):
    """Holds a formula's shapes in ems, from the start of its baseline."""

    # Each path comes with the width of its line, which is 0 if the path is filled.
    paths: tuple[tuple[Path, float], ...]
    width: float
    above: float
    below: float


class Formula(NamedTuple):
    """Holds a typeset formula. Its text is its source, and its lengths are in ems."""

    text: str
    width: float
    above: float
    below: float
    is_bold: bool

    def drawn(self, at: complex, size: float, paint: Paint) -> tuple[Item, ...]:
        em = size * PT
        stamp = Placed(_stamp(latex_in(self.text), self.is_bold, paint), scale=em / STAMP_EM)
        figure = Frame(self.width * em, (self.above + self.below) * em, (stamp,), "Figure", self.text, type_size=size)
        return (Placed(figure, at.real, at.imag - self.above * em),)


def formula(source: str, is_bold: bool) -> Formula:
    _, width, above, below = _outlines(latex_in(source))
    return Formula(source, width, above, below, is_bold)


def latex_in(source: str) -> str:
    """Returns a formula without its delimiters, if it has any."""
    found = DELIMITED.fullmatch(source)
    return found[1] or found[2] or "" if found else source


@lru_cache(maxsize=MOST_CACHED_FORMULAS)
def _stamp(latex: str, is_bold: bool, paint: Paint) -> Frame:
    paths, width, above, below = _outlines(latex)
    paint, stroke = paint._replace(solid=True), BOLD_STROKE if is_bold else 0
    shapes = []
    for path, line in paths:
        placed, weight = moved(path, above * STAMP_EM * 1j, STAMP_EM), (line + stroke) * STAMP_EM
        shapes.append(Shape(placed, None if line else paint, paint if weight else None, weight))
    return Frame(width * STAMP_EM, (above + below) * STAMP_EM, tuple(shapes), stamp=True)


@lru_cache(maxsize=MOST_CACHED_FORMULAS)
def _outlines(latex: str) -> Outlines:
    svg = svg_of(latex)
    paths = [(_path(each), _ems(each.get("stroke-width", "0"))) for each in svg.iter() if _has_ink(each)]
    # ziamath's own box is too small for some formulas, so the points decide. Its width adds any spaces at the end.
    if not (points := [point for path, _ in paths for _, step in path for point in step]):
        raise UnreadableFormula(latex, "prints nothing", r"write such as \frac{1}{2}")
    left = min(0, *(point.real for point in points)) - MARGIN
    right = max(_ems(svg.attrib["width"]), *(point.real for point in points)) + MARGIN
    top, bottom = min(0, *(point.imag for point in points)), max(0, *(point.imag for point in points))
    if max(right - left, bottom - top) > LARGEST:
        raise UnreadableFormula(latex, "is larger than any page", SPLIT_IT)
    placed = tuple((moved(path, -left), line) for path, line in paths)
    return Outlines(placed, right - left, BOLD_STROKE - top, bottom + BOLD_STROKE)


def _has_ink(element: Element) -> bool:
    # A binomial has a bar of no height, which a printer would draw as a hairline.
    return element.tag == "path" or (element.tag == "rect" and float(element.attrib["height"]) > 0)


def _path(element: Element) -> Path:
    if element.tag == "rect":
        return rectangle(*(_ems(element.attrib[name]) for name in ("x", "y", "width", "height")))
    return tuple(_steps(element.attrib["d"]))


def _steps(drawing: str) -> Iterator[Step]:
    """Reads the absolute M, L, Q, C and Z that ziamath writes. printkit's reader of SVG is too slow to load."""
    last = 0j
    for verb, numbers in re.findall("([MLQCZ])([^MLQCZ]*)", drawing):
        lengths = list(map(_ems, numbers.replace(",", " ").split()))
        points = tuple(map(complex, lengths[::2], lengths[1::2]))
        if verb == "Q":
            verb, points = "C", ((last + 2 * points[0]) / 3, (points[1] + 2 * points[0]) / 3, points[1])
        yield (verb.lower(), points) if points else CLOSE
        last = points[-1] if points else last


def _ems(length: str) -> float:
    # Versions of Python add floats up differently, so the last digits are rounded away.
    return round(float(length) / SVG_EM * ENLARGEMENT + 1e-7 / 3, 4)
