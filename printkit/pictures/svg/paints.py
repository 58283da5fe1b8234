"""Fills and strokes a shape."""

from itertools import pairwise

from svgelements import Matrix

from printkit.core.frame import Finish, Item, Shape
from printkit.core.geometry import Path
from printkit.core.limits import DEEPEST_NESTING
from printkit.core.paint import NAMED, Paint
from printkit.pictures.svg import values
from printkit.pictures.svg.marks import FARTHEST
from printkit.pictures.svg.omissions import (
    DASHES,
    GRADIENT,
    LOST_PART,
    MARKER,
    OTHER_FILE,
    PATTERN,
    Omissions,
    unreadable_value,
)
from printkit.pictures.svg.properties import BLACK, CURRENT_COLOR, MARKERS, Context, PaintLink, inherited_style
from printkit.pictures.svg.tree import SvgElement, Tree
from printkit.pictures.svg.values import SvgColor

# No stroke is finer than this many mm, since a width that rounds to 0 prints as wide as the printer's dot.
FINEST_STROKE = 0.004
# A PDF viewer would hang on a line with more dashes than this.
MOST_DASHES = 20_000
# A stroke's round pen is never squeezed more than this. At 1 it would be a line, and the transform would have no
# inverse.
MOST_SQUEEZE = 0.99
HIGHEST_MITER_LIMIT = 1000


class Paints:
    def __init__(self, tree: Tree, pixel: float, omissions: Omissions) -> None:
        """`pixel` is the size in mm of one of the whole drawing's pixels, which is the unit of non-scaling strokes."""
        self._tree, self._pixel, self._omissions = tree, pixel, omissions
        # This holds each gradient's average color, and whether all its stops have that color.
        self._gradient_colors: dict[SvgElement, tuple[SvgColor | None, bool]] = {}

    def painted(self, path: Path, element: SvgElement, context: Context) -> list[Item]:
        """Returns the shapes that fill and stroke a path, in the order of painting."""
        style = context.style
        if context.is_clip:
            return [Shape(path, BLACK.paint, None, finish=Finish(even_odd=style["clip-rule"] == "evenodd"))]
        if element.tag not in ("rect", "circle", "ellipse") and any(style[name] for name in MARKERS):
            self._omissions.note(MARKER, element.line)
        fill = None if element.tag == "line" else self._color("fill", element, context)
        stroke = self._color("stroke", element, context)
        even_odd = style["fill-rule"] == "evenodd"
        inside = fill and Shape(path, fill.paint, None, finish=Finish(even_odd, fill.opacity))
        edge = stroke and self._stroked(path, stroke, element, context)
        order = [word for word in style["paint-order"].split() if word in ("fill", "stroke")]
        if order[:1] == ["stroke"]:
            return [shape for shape in (edge, inside) if shape]
        if fill and stroke and edge and edge.finish and fill.opacity == stroke.opacity == 1:
            return [edge._replace(fill=fill.paint, finish=edge.finish._replace(even_odd=even_odd))]
        return [shape for shape in (inside, edge) if shape]

    def _stroked(self, path: Path, color: SvgColor, element: SvgElement, context: Context) -> Shape | None:
        style, diagonal = context.style, context.diagonal
        is_non_scaling = element.style.get("vector-effect") == "non-scaling-stroke"
        scale, squeeze = (self._pixel, 0j) if is_non_scaling else _pen_scale_and_squeeze(context.matrix)
        weight = style["stroke-width"].of(diagonal) * scale
        if not weight:
            return None
        dash = tuple(each.of(diagonal) * scale for each in style["stroke-dasharray"])
        period = sum(dash) * (1 + len(dash) % 2)
        offset = style["stroke-dashoffset"].of(diagonal) * scale % period if period else 0
        if not all(number < FARTHEST for number in (weight, period, offset)):
            raise OverflowError
        if period and ("pathLength" in element.attributes or _length_bound(path) / period * len(dash) > MOST_DASHES):
            self._omissions.note(DASHES, element.line)
            period = offset = 0
        cap, join = style["stroke-linecap"], style["stroke-linejoin"]
        miter = min(HIGHEST_MITER_LIMIT, max(1, style["stroke-miterlimit"]))
        finish = Finish(False, color.opacity, cap, join, miter, offset, squeeze)
        return Shape(path, None, color.paint, max(weight, FINEST_STROKE), dash if period else (), finish=finish)

    def _color(self, name: str, element: SvgElement, context: Context) -> SvgColor | None:
        """Returns the color of the property `name`, which is "fill" or "stroke", or None if it is invisible."""
        color = context.style[name]
        if not (opacity := context.style[f"{name}-opacity"]):
            return None
        if isinstance(color, PaintLink):
            color = self._linked(color, element.line)
        if color == CURRENT_COLOR:
            color = context.style["color"]
        return SvgColor(color.paint, color.opacity * opacity) if color and color.opacity else None

    def _linked(self, paint: PaintLink, line: int) -> SvgColor | str | None:
        """Returns one flat color for a link to a gradient or a pattern, or the link's fallback if its target is
        missing.
        """
        found = self._tree.find(paint.link)
        if found and found.tag == "pattern":
            self._omissions.note(PATTERN, line)
            return SvgColor(NAMED["gray"])
        if found and found.tag.endswith("Gradient"):
            color, is_exact = self._gradient(found)
            if not is_exact:
                self._omissions.note(GRADIENT, line)
            return color
        if not paint.link.startswith("#"):
            self._omissions.note(OTHER_FILE, line)
        elif not paint.fallback:
            self._omissions.note(LOST_PART, line)
        return paint.fallback

    def _gradient(self, gradient: SvgElement, depth: int = 0) -> tuple[SvgColor | None, bool]:
        """Returns a gradient's average color, and whether all its stops have that color."""
        if gradient not in self._gradient_colors:
            stops = [child for child in gradient.children if child.tag == "stop"]
            link = gradient.attributes.get("href", "")
            if stops:
                colors = [self._stop(stop) for stop in stops]
                self._gradient_colors[gradient] = _average(colors), len({color for _, color in colors}) == 1
            elif (linked := self._tree.find(link)) and depth < DEEPEST_NESTING:
                self._gradient_colors[gradient] = self._gradient(linked, depth + 1)
            else:
                self._gradient_colors[gradient] = None, True
                if link:
                    self._omissions.note(LOST_PART if link.startswith("#") else OTHER_FILE, gradient.line)
        return self._gradient_colors[gradient]

    def _stop(self, stop: SvgElement) -> tuple[float, SvgColor]:
        """Returns the offset and the color of a gradient's stop."""
        for name in stop.unreadable:
            self._omissions.note(unreadable_value(name), stop.line)
        color = stop.style.get("stop-color") or BLACK
        paint, opacity = inherited_style(stop)["color"] if color == CURRENT_COLOR else color
        try:
            offset = values.fraction(stop.attributes.get("offset", "0"))
        except ValueError:
            offset = 0
        return offset, SvgColor(paint, opacity * stop.style.get("stop-opacity", 1))


def _average(stops: list[tuple[float, SvgColor]]) -> SvgColor | None:
    """Returns a gradient's average color, or None if it is invisible.

    Each stop is weighted by its opacity, and by the share of the gradient that is nearer to it than to any other stop.
    """
    offsets = sorted(offset for offset, _ in stops)
    borders = [0, *((one + other) / 2 for one, other in pairwise(offsets)), 1]
    spans = zip(stops, pairwise(borders), strict=True)
    weighted = [(color.paint, (end - start) * color.opacity) for (_, color), (start, end) in spans]
    if not (opacity := sum(weight for _, weight in weighted)):
        return None
    red, green, blue = (sum(paint[part] * weight for paint, weight in weighted) / opacity for part in range(3))
    return SvgColor(Paint(red, green, blue), round(opacity, 3))


def _pen_scale_and_squeeze(matrix: Matrix) -> tuple[float, complex]:
    """Returns how a transform scales a stroke's round pen, and how it squeezes the pen into an ellipse.

    The transform takes each point p to `kept * p + mirrored * conjugate(p)`. `Finish.squeeze` defines the second
    result.
    """
    kept = complex(matrix.a + matrix.d, matrix.b - matrix.c) / 2
    mirrored = complex(matrix.a - matrix.d, matrix.b + matrix.c) / 2
    lesser, greater = sorted((kept, mirrored), key=abs)
    if not greater:
        return 0, 0
    squeeze = lesser / greater.conjugate()
    return abs(greater), 0 if abs(squeeze) < 0.002 else squeeze * min(1, MOST_SQUEEZE / abs(squeeze))


def _length_bound(path: Path) -> float:
    """Returns an upper bound on a path's length."""
    return 2 * sum(abs(end - start) for start, end in pairwise(at for _, points in path for at in points))
