"""The frame: an immutable display list, from which every output is made."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from printkit.core.geometry import Path, heading, line
from printkit.core.paint import INK, LINE, THIN_LINE, Paint

if TYPE_CHECKING:
    from printkit.core.face import Face
    from printkit.core.problems import Place
    from printkit.pictures.raster.picture import Picture

Align = Literal["left", "center", "right"]
SHARE_BEFORE = {"left": 0.0, "center": 0.5, "right": 1.0}


class Finish(NamedTuple):
    """How a shape from a user's drawing is painted. Our own are opaque, with round ends and corners."""

    even_odd: bool = False
    opacity: float = 1
    cap: Literal["butt", "round", "square"] = "round"
    join: Literal["miter", "round", "bevel"] = "round"
    miter_limit: float = 4
    dash_offset: float = 0
    # For a stroke that is stretched one way: each point p of the pen's tip is at `p + squeeze * conjugate(p)`.
    squeeze: complex = 0


class Shape(NamedTuple):
    path: Path
    fill: Paint | None = None
    stroke: Paint | None = INK
    weight: float = LINE
    dash: tuple[float, ...] = ()
    # Printed only in outline ink, in place of a fill that is left out there.
    is_stand_in: bool = False
    finish: Finish | None = None
    # Its fill is the lines of a drawing, as an emoji's is, so large print makes it heavier.
    is_lines: bool = False


class Glyph(NamedTuple):
    """One of a font's drawings, moved right and up by so many of the font's units."""

    number: int
    x: int
    y: int


class Cluster(NamedTuple):
    """The glyphs that shaping made of a letter, with its marks, or of a ligature or a syllable."""

    text: str
    glyphs: tuple[Glyph, ...]
    # In the font's units.
    advance: int
    # Whether it is in right-to-left text.
    is_backward: bool


class Text(NamedTuple):
    """A run in one face, starting on its baseline at x, y. The size is in points."""

    x: float
    y: float
    text: str
    face: Face
    size: float
    paint: Paint
    # From left to right, if the text was shaped.
    clusters: tuple[Cluster, ...] = ()


class Drawing:
    """A picture made of shapes. Its frame is a stamp, which only the painter looks into, so a use costs no time."""

    def __init__(self, frame: Frame, in_black: Frame | None = None) -> None:
        """`in_black` is what it was before it was turned white, which outline ink prints."""
        self.frame, self.width, self.height = frame, frame.width, frame.height
        self.for_outlines = in_black or frame


class Image(NamedTuple):
    """A picture that fills its frame."""

    picture: Picture | Drawing
    width: float
    height: float


class Placed(NamedTuple):
    """A frame with its top left corner at x, y, scaled and turned clockwise about that corner."""

    frame: Frame
    x: float = 0
    y: float = 0
    scale: float = 1
    turn: float = 0

    @property
    def factor(self) -> complex:
        return self.scale * heading(self.turn) if self.turn else self.scale


class Record(NamedTuple):
    """What the manifest says of a frame. `lengths` are in mm, and grow when the frame does."""

    kind: str
    facts: Mapping[str, object] = {}
    lengths: Mapping[str, float] = {}
    # Where its color is written, for a warning.
    place: Place | None = None


class Card(NamedTuple):
    """What a sheet must know of a card. Its color reaches past its edges by the bleed."""

    back: Frame | None = None
    bleed: float = 0


Item = Shape | Text | Image | Placed


class Frame(NamedTuple):
    width: float
    height: float
    items: tuple[Item, ...] = ()
    # A PDF structure type such as "H1" or "Figure", or "Artifact" for decoration.
    role: str = ""
    alt: str = ""
    # What its type says, in reading order. A paragraph ends with a line break.
    text: str = ""
    record: Record | None = None
    # Drawn many times, so stored once.
    stamp: bool = False
    # Stays on the same page as what follows, as a heading does.
    sticky: bool = False
    # Nothing shows outside this path.
    clip: Path = ()
    card: Card | None = None
    # It is as large as its whole card or page, which moves it there: beneath all else, or where it stands in the order.
    bleeds: Literal["", "beneath", "in order"] = ""
    # Whether `clip` has holes wherever it overlaps itself.
    clips_even_odd: bool = False
    # Of a stamp within a drawing, which fades as a whole.
    opacity: float = 1
    # Of a table's cell: how many columns and rows it covers.
    span: tuple[int, int] = (1, 1)
    # If it is a layer, which may cover others: where that is written.
    layer: Place | None = None


EMPTY = Frame(0, 0)


def fold_line(start: complex, end: complex) -> Shape:
    return Shape(line(start, end), weight=THIN_LINE, dash=(1.4, 1.2))


def centered(frame: Frame, center: complex, scale: float = 1, turn: float = 0) -> Placed:
    corner = center - scale * heading(turn) * complex(frame.width, frame.height) / 2
    return Placed(frame, corner.real, corner.imag, scale, turn)


def stacked(frames: Iterable[Frame], width: float, gap: float = 0, align: Align = "left") -> Frame:
    """One below the other."""
    share = SHARE_BEFORE[align]
    items = []
    y = 0.0
    for frame in frames:
        items.append(Placed(frame, (width - frame.width) * share, y))
        y += frame.height + gap
    return Frame(width, y - gap if items else 0, tuple(items))


def side_by_side(frames: Sequence[Frame], gap: float = 0, drop: float = 0.5) -> Frame:
    """Left to right. Shorter frames sink by `drop` of the height that they lack."""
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
    return Frame(frame.width, frame.height, (Placed(frame),), "Figure", alt)


def walk(frame: Frame, origin: complex = 0, factor: complex = 1) -> Iterator[tuple[Frame, complex, complex]]:
    """Every frame within, in reading order. A point p of it lands on `origin + factor * p`."""
    yield frame, origin, factor
    for item in frame.items:
        if isinstance(item, Placed):
            yield from walk(item.frame, origin + factor * complex(item.x, item.y), factor * item.factor)


def text_of(frame: Frame) -> str:
    return "".join(inner.text for inner, _, _ in walk(frame)).strip()


def smallest_type(frame: Frame) -> float:
    """In points, or infinity if there is no text."""
    smallest = math.inf
    for item in frame.items:
        if type(item) is Text:
            smallest = min(smallest, item.size)
        elif type(item) is Placed:
            smallest = min(smallest, item.scale * smallest_type(item.frame))
    return smallest
