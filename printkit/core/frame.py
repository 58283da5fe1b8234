"""Defines the frame, an immutable list of things to draw, from which the PDF and the manifest are made."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from printkit.core.card_shapes import CardShape
from printkit.core.geometry import Path, line, unit_vector
from printkit.core.paint import INK, LINE, THIN_LINE, Paint

if TYPE_CHECKING:
    from printkit.core.face import Face
    from printkit.core.problems import Place
    from printkit.pictures.raster.picture import Picture

Align = Literal["left", "center", "right"]
# Each alignment puts this share of the spare width to the left of the content.
SHARE_BEFORE = {"left": 0.0, "center": 0.5, "right": 1.0}


class Finish(NamedTuple):
    """Holds the SVG painting properties of a shape in a user's drawing. The defaults suit printkit's own shapes."""

    even_odd: bool = False
    opacity: float = 1
    cap: Literal["butt", "round", "square"] = "round"
    join: Literal["miter", "round", "bevel"] = "round"
    miter_limit: float = 4
    dash_offset: float = 0
    # A transform may stretch a stroke's round pen into an ellipse. Each point p of the pen then moves to `p + squeeze *
    # conjugate(p)`.
    squeeze: complex = 0


class Shape(NamedTuple):
    path: Path
    fill: Paint | None = None
    stroke: Paint | None = INK
    # This is the stroke's width in mm.
    weight: float = LINE
    dash: tuple[float, ...] = ()
    # A stand-in prints only with `--ink outline`, where it replaces a colored fill that is left out.
    is_stand_in: bool = False
    finish: Finish | None = None
    # This is true if the filled area forms the lines of a drawing, as in an emoji. Large print thickens such a fill.
    is_lines: bool = False


class Glyph(NamedTuple):
    """Holds the number of a glyph in its font, and its offset right (x) and up (y) in the font's units."""

    number: int
    x: int
    y: int


class Cluster(NamedTuple):
    """A cluster holds the glyphs that shaping made of one letter with its marks, one ligature or one syllable."""

    text: str
    glyphs: tuple[Glyph, ...]
    # The advance is in the font's units.
    advance: int
    is_right_to_left: bool


class Text(NamedTuple):
    """Holds a run of text in one face. Its baseline starts at x, y, and its size is in points."""

    x: float
    y: float
    text: str
    face: Face
    size: float
    paint: Paint
    # Only shaped text has clusters. They run from left to right.
    clusters: tuple[Cluster, ...] = ()
    # An emoji's characters lie invisibly on its picture, to be copied and read aloud.
    is_invisible: bool = False


class Drawing:
    """Holds a picture made of shapes. It hides them from all stages but the painter, so that reusing it is cheap."""

    def __init__(
        self, frame: Frame, in_black: Frame | None = None, line_variant: Frame | None = None, credit: str = ""
    ) -> None:
        """Wraps a frame. If the drawing was recolored white, `in_black` is the original, for `--ink outline`.

        A `line_variant` replaces the frame in gray and outline ink. Each page that shows the drawing prints `credit`.
        """
        self.line_variant, self.credit = line_variant, credit
        self.frame, self.width, self.height = frame, frame.width, frame.height
        self.for_outlines = in_black or frame


class Image(NamedTuple):
    """An image shows a picture at this width and height."""

    picture: Picture | Drawing
    width: float
    height: float


class Placed(NamedTuple):
    """Places a frame with its top left corner at x, y, scaled and turned clockwise about that corner."""

    frame: Frame
    x: float = 0
    y: float = 0
    scale: float = 1
    turn: float = 0

    @property
    def factor(self) -> complex:
        """Returns the scale and the rotation as one complex number, by which the frame's points are multiplied."""
        return self.scale * unit_vector(self.turn) if self.turn else self.scale


class Record(NamedTuple):
    """Holds what the manifest says about a frame. The `lengths` are in mm, and are scaled along with the frame."""

    kind: str
    facts: Mapping[str, object] = {}
    lengths: Mapping[str, float] = {}
    # A warning about the frame's color points to this place.
    place: Place | None = None


class Card(NamedTuple):
    """Holds what a sheet must know of a card. The bleed is how far the card's color goes past its edges."""

    back: Frame | None = None
    bleed: float = 0
    shape: CardShape = "rectangle"


Item = Shape | Text | Image | Placed


class Frame(NamedTuple):
    """A frame is a box of a known size in mm, with the things that are drawn in it."""

    width: float
    height: float
    items: tuple[Item, ...] = ()
    # The role is a PDF structure type such as "H1" or "Figure", or "Artifact" for decoration.
    role: str = ""
    alt: str = ""
    # This is the frame's text in reading order. A paragraph ends with a line break.
    text: str = ""
    record: Record | None = None
    # A stamp is drawn many times, so the PDF stores it once.
    stamp: bool = False
    # A sticky frame, such as a heading, stays on the same page as the frame that follows it.
    sticky: bool = False
    # Nothing shows outside this path.
    clip: Path = ()
    # This is set if the frame is the front of a card.
    card: Card | None = None
    # A frame that bleeds is moved to cover its whole card or page. It is painted either beneath everything else, or in
    # its usual order among the other items.
    bleeds: Literal["", "beneath", "in order"] = ""
    # If this is true, `clip` follows the even-odd rule, and so has holes wherever it overlaps itself.
    clips_even_odd: bool = False
    # Opacity applies only to a stamp within a `Drawing`. The stamp fades as one group, not shape by shape.
    opacity: float = 1
    # If the frame is a table's cell, this is the number of columns and rows that it covers.
    span: tuple[int, int] = (1, 1)
    # A likeness is a picture of what is printed elsewhere. Its type may be small, and it is checked only there.
    is_likeness: bool = False
    # In a section that is drawn for another to picture, this is the block that drew the frame. A `picture-of` there
    # draws only an empty frame, which `awaits` its likeness.
    block: Any = None
    awaits: Any = None
    # If the frame is a layer, which may cover others, this is its place in the layout.
    layer: Place | None = None
    # If the frame shows a pupil's name, this draws the same frame with another name.
    for_pupil: Callable[[str], Frame] | None = None
    # If the frame is a cut-out but no card, this draws the same frame with the number of a set.
    for_set: Callable[[int], Frame] | None = None
    # If the frame shows type that is drawn as shapes, as a formula is, this is the size of that type in points.
    type_size: float = math.inf
    # If the frame is a piece with two sides, this is printed behind it.
    back: Frame | None = None


EMPTY = Frame(0, 0)


def fold_line(start: complex, end: complex) -> Shape:
    return Shape(line(start, end), weight=THIN_LINE, dash=(1.4, 1.2))


def centered(frame: Frame, center: complex, scale: float = 1, turn: float = 0) -> Placed:
    corner = center - scale * unit_vector(turn) * complex(frame.width, frame.height) / 2
    return Placed(frame, corner.real, corner.imag, scale, turn)


def stacked(frames: Iterable[Frame], width: float, gap: float = 0, align: Align = "left") -> Frame:
    """Puts the frames one below the other."""
    share = SHARE_BEFORE[align]
    items = []
    y = 0.0
    for frame in frames:
        items.append(Placed(frame, (width - frame.width) * share, y))
        y += frame.height + gap
    return Frame(width, y - gap if items else 0, tuple(items))


def side_by_side(frames: Sequence[Frame], gap: float = 0, drop: float = 0.5) -> Frame:
    """Puts the frames in a row from left to right. A `drop` of 0 aligns their tops, and 1 aligns their bottoms."""
    height = max((frame.height for frame in frames), default=0)
    items = []
    x = 0.0
    for frame in frames:
        items.append(Placed(frame, x, (height - frame.height) * drop))
        x += frame.width + gap
    return Frame(x - gap if items else 0, height, tuple(items))


def scaled(frame: Frame, scale: float) -> Frame:
    return Frame(frame.width * scale, frame.height * scale, (Placed(frame, scale=scale),))


def figure(frame: Frame, alt: str) -> Frame:
    """Marks a frame as a picture, which a screen reader describes with `alt`."""
    return Frame(frame.width, frame.height, (Placed(frame),), "Figure", alt)


def walk(frame: Frame, origin: complex = 0, factor: complex = 1) -> Iterator[tuple[Frame, complex, complex]]:
    """Yields the frame and each frame within it, in reading order.

    Each comes with an `origin` and a `factor`, such that its point p lands on `origin + factor * p`.
    """
    yield frame, origin, factor
    for item in frame.items:
        if isinstance(item, Placed):
            yield from walk(item.frame, origin + factor * complex(item.x, item.y), factor * item.factor)


def with_inner_frames(frame: Frame, change: Callable[[Frame], Frame]) -> Frame:
    """Returns the frame with `change` applied to each frame that is placed directly in it."""
    items = (item._replace(frame=change(item.frame)) if type(item) is Placed else item for item in frame.items)
    return frame._replace(items=tuple(items))


def shapes_of(frame: Frame) -> Iterator[Shape]:
    return (item for inner, _, _ in walk(frame) for item in inner.items if isinstance(item, Shape))


def text_of(frame: Frame) -> str:
    return "".join(inner.text for inner, _, _ in walk(frame)).strip()


def smallest_type(frame: Frame) -> float:
    """Returns the size of the frame's smallest text in points, or infinity if it has no text."""
    smallest = frame.type_size
    for item in frame.items:
        if type(item) is Text:
            smallest = min(smallest, item.size)
        elif type(item) is Placed and not item.frame.is_likeness:
            smallest = min(smallest, item.scale * smallest_type(item.frame))
    return smallest
