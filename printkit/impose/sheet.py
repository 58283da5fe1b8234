"""A sheet, and how the user wants sheets printed."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from printkit.core.frame import Frame, Placed
from printkit.core.geometry import Box, Count, Duplex, Size
from printkit.core.page import Origin
from printkit.core.paint import Ink
from printkit.core.problems import Place, Problems
from printkit.core.words import Words
from printkit.text.typesetter import Typesetter

Side = Literal["", "front", "back"]


class Setup(NamedTuple):
    # None leaves the paper to the layout.
    size: str | None = None
    ink: Ink = "color"
    duplex: Duplex = "long"
    # In mm, right and down as seen on the back.
    back_offset: complex = 0
    reverse_backs: bool = False
    poster: Count | None = None
    booklet: bool = False
    has_footer: bool = True
    large_print: bool = False
    # Of a layout that has boards, the poster enlarges only those.
    poster_boards: bool = False


class Imprint(NamedTuple):
    """What footers and other aids on a sheet say, and what they are set with."""

    title: str
    seed: str
    copies: int
    # Where the title is written.
    place: Place
    words: Words
    typesetter: Typesetter
    problems: Problems
    # What each section is called, for a page that starts with no heading.
    bookmarks: Mapping[str, str]


class Draft(NamedTuple):
    """One side of a sheet, before it has its place in the order and its footer."""

    origin: Origin
    size: Size
    items: tuple[Placed, ...]
    # The footer's baseline box. One that is taller than wide runs up a side.
    footer: Box
    is_true_size: bool = False
    side: Side = ""
    # One of the `words`, for the footer.
    note: str = ""
    is_cut_up: bool = False
    is_enlarged: bool = False


class Sheet(NamedTuple):
    """One page of the PDF."""

    frame: Frame
    section: str
    copy: int
    # As the footer gives it.
    number: int
    side: Side = ""
    bookmark: str = ""
    pupil: str = ""
