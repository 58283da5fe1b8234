"""Lists and reads the SVG properties that change how a shape looks."""

import math
import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from svgelements import Matrix

from printkit.core.geometry import Size
from printkit.core.paint import Paint
from printkit.pictures.svg import values
from printkit.pictures.svg.tree import SvgElement
from printkit.pictures.svg.values import SvgColor, SvgLength

# A value may be applied to every element, so its length is limited. Path data is exempt, since `check_expansion` counts
# it toward the limit on the whole drawing's text.
LONGEST_VALUE = 1000
CURRENT_COLOR = "currentcolor"
BLACK = SvgColor(Paint(0, 0, 0))
ORIGIN_KEYWORDS = {"left": "0%", "top": "0%", "center": "50%", "right": "100%", "bottom": "100%"}
MARKERS = ("marker", "marker-start", "marker-mid", "marker-end")
VIEWPORTS = frozenset({"svg", "symbol", "use", "mask"})
# CSS can set these attributes too, each on the elements that are listed for it.
GEOMETRY = {
    **dict.fromkeys(("x", "y", "width", "height"), VIEWPORTS | {"rect"}),
    **dict.fromkeys(("cx", "cy"), frozenset({"circle", "ellipse"})),
    **dict.fromkeys(("rx", "ry"), frozenset({"rect", "ellipse"})),
    "r": frozenset({"circle"}),
    "d": frozenset({"path"}),
}
# A browser would move or change a shape by these properties, and we do not, so any value but `none` gets a warning.
NOT_APPLIED = ("rotate", "scale", "translate", "offset", "offset-path", "mask-image", "background-image", "zoom", "all")
PATH = re.compile(r"""path\(\s*"([^"]*)"\s*\)""")


class Declaration(NamedTuple):
    name: str
    text: str
    is_important: bool = False


class PaintLink(NamedTuple):
    """Refers to a gradient or a pattern, with the color to use if that is missing."""

    link: str
    fallback: SvgColor | str | None


def _paint(text: str) -> SvgColor | PaintLink | str | None:
    if text.startswith("url("):
        link, fallback = values.link(text)
        return PaintLink(link, _plain_paint(fallback or "none"))
    return _plain_paint(text)


def _plain_paint(text: str) -> SvgColor | str | None:
    if text.lower() == "none":
        return None
    return CURRENT_COLOR if text.lower() == CURRENT_COLOR else values.color(text)


def _link(text: str) -> str:
    return "" if text == "none" else values.link(text)[0]


def _nonnegative_length(text: str) -> SvgLength:
    if min(length := values.length(text)) < 0:
        raise ValueError(text)
    return length


def _dashes(text: str) -> tuple[SvgLength, ...]:
    return () if text == "none" else tuple(map(_nonnegative_length, text.replace(",", " ").split()))


def _origin(text: str) -> tuple[SvgLength, SvgLength]:
    x, y, *_ = *text.split(), "center"
    if x in ("top", "bottom") or y in ("left", "right"):
        x, y = y, x
    return values.length(ORIGIN_KEYWORDS.get(x, x)), values.length(ORIGIN_KEYWORDS.get(y, y))


def _checked_position(text: str) -> str:
    values.length(text)
    return text


def _checked_size(text: str) -> str:
    if text != "auto":
        _nonnegative_length(text)
    return text


def _path_data(text: str) -> str:
    if text == "none":
        return text
    if not (found := PATH.fullmatch(text)):
        raise ValueError(text)
    return found[1]


def _background(text: str) -> SvgColor:
    return values.color("transparent" if text == "none" else text)


def _one_of(*words: str) -> Callable[[str], str]:
    """Returns a reader that accepts only these keywords, in any case, and raises ValueError for other text."""
    return lambda text: words[words.index(text.lower())]


# These properties can be set by an attribute or by CSS. Each reader raises ValueError for a value that it cannot use.
READERS: dict[str, Callable[[str], Any]] = {
    **dict.fromkeys(("fill", "stroke"), _paint),
    **dict.fromkeys(("opacity", "fill-opacity", "stroke-opacity", "stop-opacity"), values.fraction),
    **dict.fromkeys(("fill-rule", "clip-rule"), _one_of("nonzero", "evenodd")),
    **dict.fromkeys(("clip-path", "mask", *MARKERS), _link),
    **dict.fromkeys(("display", "visibility", "overflow", "paint-order", "vector-effect"), str.lower),
    **dict.fromkeys(("filter", "mix-blend-mode", "mask-type"), str.lower),
    "color": values.color,
    "background-color": _background,
    "stop-color": _plain_paint,
    "stroke-width": _nonnegative_length,
    "stroke-linecap": _one_of("butt", "round", "square"),
    "stroke-linejoin": _one_of("miter", "round", "bevel"),
    "stroke-miterlimit": values.number,
    "stroke-dasharray": _dashes,
    "stroke-dashoffset": values.length,
    "transform": values.transform,
    "transform-origin": _origin,
    "transform-box": _one_of("view-box"),
}
# CSS can also set geometry. That stays text here, and is read when the shape's outline is made.
CSS_READERS: dict[str, Callable[[str], Any]] = {
    **READERS,
    **dict.fromkeys(("x", "y", "cx", "cy"), _checked_position),
    **dict.fromkeys(("width", "height", "r", "rx", "ry"), _checked_size),
    **dict.fromkeys(NOT_APPLIED, _one_of("none")),
    "d": _path_data,
}
# Children inherit these properties from their parent. The values here apply if nothing sets them.
INITIAL: dict[str, Any] = {
    "color": BLACK,
    "fill": BLACK,
    "fill-opacity": 1,
    "fill-rule": "nonzero",
    "clip-rule": "nonzero",
    "stroke": None,
    "stroke-opacity": 1,
    "stroke-width": SvgLength(1),
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": 4,
    "stroke-dasharray": (),
    "stroke-dashoffset": SvgLength(),
    "paint-order": "normal",
    "visibility": "visible",
    **dict.fromkeys(MARKERS, ""),
}
INHERIT, UNREADABLE = object(), object()


def read_property(name: str, text: str) -> Any:
    """Returns a property's value, or INHERIT if the text leaves it unset, or UNREADABLE if the text cannot be used."""
    return _read(name, text.strip()) if len(text) <= LONGEST_VALUE or name == "d" else UNREADABLE


@lru_cache(maxsize=4096)
def _read(name: str, text: str) -> Any:
    if text in ("", "inherit", "unset") or (name == "color" and text.lower() == CURRENT_COLOR):
        return INHERIT
    if text == "initial":
        return INITIAL.get(name, INHERIT)
    try:
        return CSS_READERS[name](re.sub(r"\s+", " ", text))
    except (ValueError, ArithmeticError):
        return UNREADABLE


class Context(NamedTuple):
    """Holds what an element inherits from the elements around it."""

    # The matrix turns the element's own units into the drawing's millimeters.
    matrix: Matrix
    # The element's percentages refer to this size.
    viewport: Size
    style: Mapping[str, Any]
    # Within a clip path, only a shape's outline counts.
    is_clip: bool = False

    @property
    def diagonal(self) -> float:
        """Returns the length that a percentage refers to if it has no direction, as in a radius."""
        return math.hypot(*self.viewport) / math.sqrt(2)

    def length(self, element: SvgElement, name: str, default: str = "0") -> float:
        """Returns one of the element's lengths in its own units. A percentage refers to the viewport."""
        text = element.geometry(name)
        is_across = "x" in name or name == "width"
        whole = self.diagonal if name == "r" else self.viewport.width if is_across else self.viewport.height
        return values.length(default if text in ("", "auto") else text).of(whole)

    def moved(self, matrix: Matrix) -> "Context":
        return self._replace(matrix=matrix * self.matrix)

    def with_style_of(self, element: SvgElement) -> "Context":
        own = {name: value for name, value in element.style.items() if name in INITIAL}
        return self._replace(style={**self.style, **own}) if own else self

    def inside(self, element: SvgElement) -> "Context":
        """Returns the context within an element, with its own properties and its transform applied."""
        inner = self.with_style_of(element)
        if (matrix := element.style.get("transform")) is None:
            return inner
        if origin := element.style.get("transform-origin"):
            x, y = origin[0].of(self.viewport.width), origin[1].of(self.viewport.height)
            matrix = Matrix.translate(-x, -y) * matrix * Matrix.translate(x, y)
        return inner.moved(matrix)


def inherited_style(element: SvgElement) -> Mapping[str, Any]:
    """Returns an element's style, with what it inherits from its ancestors in the file.

    Clip paths, masks and gradients inherit from there, and not from the element that uses them.
    """
    around = inherited_style(element.parent) if element.parent else INITIAL
    own = {name: value for name, value in element.style.items() if name in INITIAL}
    return {**around, **own} if own else around
