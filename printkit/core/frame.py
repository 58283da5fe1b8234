"""Defines the frame, an immutable list of things to draw, from which the PDF and the manifest are made."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from printkit.core.geometry import Path, line, unit_vector
from printkit.core.paint import INK, LINE, THIN_LINE, Paint

if TYPE_CHECKING:
    from printkit.core.face import Face
    from printkit.core.problems import Place
    from printkit.pictures.raster.picture import Picture

Align = Literal["left", "center", "right"]
# An alignment leaves this share of the spare room on the left.
SHARE_BEFORE = {"left": 0.0, "center": 0.5, "right": 1.0}


class Finish(NamedTuple):
    """Holds the details of painting a shape from a user's drawing. Our own are opaque, with round ends and corners."""

    even_odd: bool = False
    opacity: float = 1
    cap: Literal["butt", "round", "square"] = "round"
    join: Literal["miter", "round", "bevel"] = "round"
    miter_limit: float = 4
    dash_offset: float = 0
    # A stroke may be stretched one way. Each point p of its tip is then at `p + squeeze * conjugate(p)`.
    squeeze: complex = 0


class Shape(NamedTuple):
    path: Path
    fill: Paint | None = None
    stroke: Paint | None = INK
    weight: float = LINE
    dash: tuple[float, ...] = ()
    # A stand-in prints only in outline ink, in place of a fill that is left out there.
    is_stand_in: bool = False
    finish: Finish | None = None
    # The fill makes up the lines of a drawing, as in an emoji, so large print makes it heavier.
    is_lines: bool = False


class Glyph(NamedTuple):
    """A glyph is one of a font's drawings, moved right by x and up by y in the font's units."""

    number: int
    x: int
    y: int


class Cluster(NamedTuple):
    """A cluster holds the glyphs that shaping made of one letter with its marks, one ligature or one syllable."""

    text: str
    glyphs: tuple[Glyph, ...]
    # The advance is in the font's units.
    advance: int
    # A backward cluster is part of right-to-left text.
    is_backward: bool


class Text(NamedTuple):
    """A run of text in one face starts on its baseline at x, y. Its size is in points."""

    x: float
    y: float
    text: str
    face: Face
    size: float
    paint: Paint
    # Only shaped text has clusters. They run from left to right.
    clusters: tuple[Cluster, ...] = ()


class Drawing:
    """A drawing is a picture made of shapes. Only the painter looks into its frame, so using it again costs no time."""

    def __init__(self, frame: Frame, in_black: Frame | None = None) -> None:
        """If the drawing was turned white, `in_black` is the original, which outline ink prints."""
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
        """The scale and the turn make one complex number, by which the frame's points are multiplied."""
        return self.scale * unit_vector(self.turn) if self.turn else self.scale


class Record(NamedTuple):
    """A record is what the manifest says of a frame. Its `lengths` are in mm, and grow when the frame does."""

    kind: str
    facts: Mapping[str, object] = {}
    lengths: Mapping[str, float] = {}
    # A warning about the frame's color points to this place.
    place: Place | None = None


class Card(NamedTuple):
    """Holds what a sheet must know of a card. The bleed is how far the card's color goes past its edges."""

    back: Frame | None = None
    bleed: float = 0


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
    # A sticky frame stays on the same page as what follows it, as a heading does.
    sticky: bool = False
    # Nothing shows outside this path.
    clip: Path = ()
    card: Card | None = None
    # A frame that bleeds is moved to cover its whole card or page, either beneath all else or in its turn.
    bleeds: Literal["", "beneath", "in order"] = ""
    # If this is true, `clip` has holes wherever it overlaps itself.
    clips_even_odd: bool = False
    # Only a stamp within a drawing has an opacity. It fades as a whole.
    opacity: float = 1
    # A table's cell covers so many columns and rows.
    span: tuple[int, int] = (1, 1)
    # If the frame is a layer, which may cover others, this is its place in the layout.
    layer: Place | None = None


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
    """Puts the frames in a row from left to right. Shorter ones sink by `drop` of the height that they lack."""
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
    """Yields the frame and all within it in reading order. A point p of each lands on `origin + factor * p`."""
    yield frame, origin, factor
    for item in frame.items:
        if isinstance(item, Placed):
            yield from walk(item.frame, origin + factor * complex(item.x, item.y), factor * item.factor)


def text_of(frame: Frame) -> str:
    return "".join(inner.text for inner, _, _ in walk(frame)).strip()


def smallest_type(frame: Frame) -> float:
    """Returns the size of the frame's smallest text in points, or infinity if it has no text."""
    smallest = math.inf
    for item in frame.items:
        if type(item) is Text:
            smallest = min(smallest, item.size)
        elif type(item) is Placed:
            smallest = min(smallest, item.scale * smallest_type(item.frame))
    return smallest
