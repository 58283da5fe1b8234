"""Defines a sheet of paper, and the settings that say how sheets are printed."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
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
    # This names the paper size. If it is None, the layout decides.
    size: str | None = None
    ink: Ink = "color"
    duplex: Duplex = "long"
    # The backs are moved by this many mm, right and down as seen on the back.
    back_offset: complex = 0
    reverse_backs: bool = False
    poster: Count | None = None
    booklet: bool = False
    has_footer: bool = True
    large_print: bool = False
    # If this is true and the layout has boards, the poster enlarges only those.
    poster_boards: bool = False
    # If this is true, the whole PDF is made for two sides, even if no card has a back.
    is_two_sided: bool = False
    # If this is true, each section of a two-sided PDF starts a new sheet.
    separates_sections: bool = False
    # This many pupils' pages share one side of a sheet.
    per_sheet: int = 1


class Imprint(NamedTuple):
    """Holds what the footers and a poster's labels say, and the typesetter that typesets them."""

    title: str
    seed: str
    copies: int
    # This is where the layout file gives its title. Warnings about the footer point there.
    place: Place
    words: Words
    typesetter: Typesetter
    problems: Problems
    # A page that starts with no heading gets its section's bookmark from here.
    bookmarks: Mapping[str, str]
    # A reprint keeps the page numbers of its class set. They are listed here by the copy and the section.
    page_numbers: Mapping[tuple[int, str], Sequence[int]] = {}


class Draft(NamedTuple):
    """A draft is one side of a sheet, before it has its place in the order and its footer."""

    origin: Origin
    size: Size
    items: tuple[Placed, ...]
    # The footer goes in this box. If the box is taller than wide, the footer runs up a side.
    footer: Box
    is_true_size: bool = False
    side: Side = ""
    # This is the key in `Imprint.words` of a note for the footer, such as which edge to flip the paper on.
    note: str = ""
    is_cut_up: bool = False
    # An enlarged draft becomes a poster of several sheets.
    is_enlarged: bool = False
    # The draft is set for half of the paper.
    is_half: bool = False
    # A side that will be cut in two has one or two half pages here, in place of items.
    halves: tuple["Draft", ...] = ()
    # Drafts with the same key, unless it is None, differ only in the pupil's name.
    sharing_key: Hashable = None
    has_board: bool = False
    has_keys: bool = False
    # The color of the side's cards goes this many mm past their edges.
    bleed: float = 0
    has_footer: bool = True

    @property
    def copies(self) -> tuple[int, ...] | int:
        """This is the copy that the side belongs to, or the copies that its halves belong to."""
        return tuple(half.origin.copy for half in self.halves) or self.origin.copy


class Sheet(NamedTuple):
    """A sheet is one page of the PDF."""

    frame: Frame
    section: str
    copy: int
    # This is the page number that the footer prints.
    number: int
    side: Side = ""
    bookmark: str = ""
    pupil: str = ""
    group: str | None = None
    # The page is printed on the back of another, and so takes no paper of its own.
    is_on_back: bool = False
    has_heavy_lines: bool = False
    has_footer: bool = True
    # A side that will be cut in two lists its pupils' pages here, each in its place on the side.
    halves: tuple["Sheet", ...] = ()


def single_pages(sheets: Iterable[Sheet]) -> list[Sheet]:
    """Returns the sheets, with each side that will be cut in two replaced by its pupils' pages."""
    return [page for sheet in sheets for page in sheet.halves or (sheet,)]
