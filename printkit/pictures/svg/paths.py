"""Makes the outline of a `path` or of a basic shape, in the element's own units."""

import math
import re

from svgelements import Arc, Point, SVGLexicalParser

from printkit.core.geometry import CLOSE, Path, Step, arc, circle, line, polygon, rectangle
from printkit.pictures.svg import values
from printkit.pictures.svg.omissions import BROKEN_PATH, Omissions
from printkit.pictures.svg.properties import Context
from printkit.pictures.svg.tree import SvgElement

SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
Pair = tuple[float, float]


def outline_of(element: SvgElement, context: Context, omissions: Omissions) -> Path:
    def point(x: str, y: str) -> complex:
        return complex(context.length(element, x), context.length(element, y))

    if element.tag == "line":
        return line(point("x1", "y1"), point("x2", "y2"))
    if element.tag == "rect":
        return _rectangle(point("x", "y"), point("width", "height"), _radii(element, context))
    if element.tag in ("circle", "ellipse"):
        radii = point("r", "r") if element.tag == "circle" else _radii(element, context)
        return _stretched(circle(0, 1), radii, point("cx", "cy")) if _has_area(radii) else ()
    if element.tag == "path":
        path, is_whole = _path(element.geometry("d"))
    else:
        found = values.numbers(element.attributes.get("points", ""))
        corners = [complex(x, y) for x, y in zip(found[::2], found[1::2], strict=False)]
        path = (polygon if element.tag == "polygon" else line)(*corners) if len(corners) > 1 else ()
        is_whole = len(found) % 2 == 0
    if not is_whole:
        omissions.note(BROKEN_PATH, element.line)
    return path


def _has_area(size: complex) -> bool:
    """Says whether both sides are above zero. A negative side raises ValueError."""
    if min(size.real, size.imag) < 0:
        raise ValueError(size)
    return bool(size.real and size.imag)


def _radii(element: SvgElement, context: Context) -> complex:
    """Returns an element's `rx` and `ry`. If only one is given, it stands for both."""
    across, down = context.length(element, "rx", "-1"), context.length(element, "ry", "-1")
    return complex(max(0, down) if across < 0 else across, max(0, across) if down < 0 else down)


def _stretched(path: Path, radii: complex, center: complex) -> Path:
    return tuple(
        (verb, tuple(center + complex(at.real * radii.real, at.imag * radii.imag) for at in points))
        for verb, points in path
    )


def _rectangle(corner: complex, size: complex, radii: complex) -> Path:
    if not _has_area(size):
        return ()
    if not _has_area(radii):
        return rectangle(corner.real, corner.imag, size.real, size.imag)
    radii = complex(min(radii.real, size.real / 2), min(radii.imag, size.imag / 2))
    near, far = corner + radii, corner + size - radii
    steps: list[Step] = [("m", (complex(near.real, corner.imag),))]
    for index, center in enumerate((complex(far.real, near.imag), far, complex(near.real, far.imag), near)):
        (_, start), curve = _stretched(arc(0, 1, 90 * (index - 1), 90), radii, center)
        steps += [("l", start), curve]
    return (*steps, CLOSE)


def _path(data: str) -> tuple[Path, bool]:
    """Reads path data up to its first mistake, as a browser does. Returns the path, and whether all data was read."""
    data = values.BARE_POINT.sub("", data).strip()
    if data in ("", "none"):
        return (), True
    if not re.match("[Mm]", data):
        return (), False
    lexer, builder = SVGLexicalParser(), _PathBuilder()
    try:
        lexer.parse(builder, data)
        is_whole = lexer.pos == len(data)
    except (ValueError, TypeError, ArithmeticError):
        is_whole = False
    while builder.steps and builder.steps[-1][0] == "m":
        builder.steps.pop()
    return tuple(builder.steps), is_whole


class _PathBuilder:
    """Collects a path's steps from svgelements' lexer, which calls one method for each command.

    The library's own Path class is slower, and slows down further with each `z` command.
    """

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self._at = self._subpath_start = 0j
        # If the last step was a "cubic" or a "quad", this has the first control point for a smooth curve of the same
        # kind.
        self._next_controls: dict[str, complex] = {}

    @property
    def current_point(self) -> Point:
        return Point(self._at.real, self._at.imag)

    def start(self) -> None:
        """Does nothing, but the lexer calls it."""

    end = start

    def _add(self, verb: str, *points: complex) -> None:
        if verb != "m" and self.steps[-1] is CLOSE:
            self.steps.append(("m", (self._subpath_start,)))
        self.steps.append((verb, points))
        self._at, self._next_controls = points[-1], {}

    def move(self, to: Pair, relative: bool) -> None:
        self._add("m", complex(*to))
        self._subpath_start = self._at

    def closed(self, relative: bool) -> None:
        if self.steps[-1] is not CLOSE:
            self.steps.append(CLOSE)
        self._at, self._next_controls = self._subpath_start, {}

    def line(self, to: Pair, relative: bool) -> None:
        self._add("l", complex(*to))

    def horizontal(self, x: float, relative: bool) -> None:
        self._add("l", self._at + x if relative else complex(x, self._at.imag))

    def vertical(self, y: float, relative: bool) -> None:
        self._add("l", self._at + y * 1j if relative else complex(self._at.real, y))

    def cubic(self, first: Pair, second: Pair, to: Pair, relative: bool) -> None:
        self._add("c", complex(*first), complex(*second), complex(*to))
        self._next_controls["cubic"] = 2 * self._at - complex(*second)

    def smooth_cubic(self, second: Pair, to: Pair, relative: bool) -> None:
        first = self._next_controls.get("cubic", self._at)
        self.cubic((first.real, first.imag), second, to, relative)

    def quad(self, control: Pair, to: Pair, relative: bool) -> None:
        handle, end = complex(*control), complex(*to)
        self._add("c", (self._at + 2 * handle) / 3, (end + 2 * handle) / 3, end)
        self._next_controls["quad"] = 2 * end - handle

    def smooth_quad(self, to: Pair, relative: bool) -> None:
        control = self._next_controls.get("quad", self._at)
        self.quad((control.real, control.imag), to, relative)

    def arc(self, rx: float, ry: float, turn: float, large: bool, sweep: bool, to: Pair, relative: bool) -> None:
        ellipse_arc = Arc(self.current_point, abs(rx), abs(ry), turn, large, sweep, Point(*to))
        if not ellipse_arc.sweep:
            self.line(to, relative)
        for curve in ellipse_arc.as_cubic_curves(math.ceil(abs(ellipse_arc.sweep) / (math.pi / 4))):
            self._add("c", *(complex(at.x, at.y) for at in (curve.control1, curve.control2, curve.end)))
