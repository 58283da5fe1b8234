"""A page that is laid out, before it is put on a sheet of paper."""

from typing import Literal, NamedTuple

from printkit.core.frame import Frame, Placed
from printkit.core.geometry import Box, Size
from printkit.core.problems import Place, mistake

MOST_PAGES = 5_000
# Between the blocks of a page, in mm.
GAP = 4.0
# The number of the copy with the pages that a whole class shares.
CLASS_COPY = 0


class Origin(NamedTuple):
    """Which repeat of which section a page comes from, and in which copy of a class set."""

    section: str
    number: int
    repeats: int
    copy: int
    pupil: str = ""


class Page(NamedTuple):
    origin: Origin
    size: Size
    items: tuple[Placed, ...]
    footer: Box
    is_true_size: bool
    # Whether its cards may go on paper that lies the other way.
    may_turn: bool
    # These go on as many sheets as they need, below the items. `place` is blamed if no sheet can hold one.
    cards: tuple[Frame, ...]
    place: Place
    is_cut_up: bool = False
    has_board: bool = False


class CardCount(NamedTuple):
    """What can be said of a deck before its cards are made."""

    number: int
    size: Size
    bleed: float
    has_backs: bool
    # Of its section.
    orientation: Literal["portrait", "landscape"] | None = None


def check_page_count(pages: float, file: str) -> None:
    """Called as early as a count, or the least that it can be, is known."""
    if pages > MOST_PAGES:
        message = f"{pages:,.0f} pages or more are past the limit of {MOST_PAGES:,}"
        raise mistake(message, Place(file), "print fewer at once")
