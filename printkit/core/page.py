"""Defines a page that is laid out, and not yet put on a sheet of paper."""

from typing import Literal, NamedTuple

from printkit.core.frame import Frame, Placed
from printkit.core.geometry import Box, Size
from printkit.core.problems import Place, mistake

MOST_PAGES = 5_000
# The blocks of a page are so many mm apart.
GAP = 4.0
# The pages that a whole class shares belong to the copy with this number.
CLASS_COPY = 0


class Origin(NamedTuple):
    """Says which section a page comes from, which of that section's repeats, and which copy of a class set."""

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
    # If this is true, the page's cards may go on paper that lies the other way.
    may_turn: bool
    # The cards go below the items, on as many sheets as they need. If none fits, the error is at `place`.
    cards: tuple[Frame, ...]
    place: Place
    is_cut_up: bool = False
    has_board: bool = False


class CardCount(NamedTuple):
    """Holds what is known of a deck before its cards are made, so that its pages can be counted early."""

    number: int
    size: Size
    bleed: float
    has_backs: bool
    # This is the orientation of the deck's section, if that states one.
    orientation: Literal["portrait", "landscape"] | None = None


def check_page_count(pages: float, file: str) -> None:
    """Refuses a build with too many pages. Call it as soon as the count, or its lower bound, is known."""
    if pages > MOST_PAGES:
        message = f"{pages:,.0f} pages or more are past the limit of {MOST_PAGES:,}"
        raise mistake(message, Place(file), "print fewer at once")
