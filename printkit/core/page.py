"""Defines a page that is laid out, and not yet put on a sheet of paper."""

from collections.abc import Hashable
from typing import Literal, NamedTuple

from printkit.core.card_shapes import CardShape
from printkit.core.frame import Frame, Placed
from printkit.core.geometry import Box, Size
from printkit.core.problems import Place, mistake

MOST_PAGES = 5_000
# This is the space between the blocks of a page, in mm.
GAP = 4.0
# The pages that a whole class shares belong to the copy with this number.
CLASS_COPY = 0
# A class set keeps together either all pages of one pupil, or all pages of one activity.
PageOrder = Literal["pupil", "activity"]


class Origin(NamedTuple):
    """Says which section a page comes from, which repeat of that section, and which copy of a class set."""

    section: str
    # A section is printed `repeats` times, and `number` counts those times from 1.
    number: int
    repeats: int
    copy: int
    pupil: str = ""
    # This names the group or the version whose puzzles the copy has. It is for the manifest, and is never printed.
    group: str | None = None
    # This is true if the class list asks for large print for this copy.
    is_large_print: bool = False


class Page(NamedTuple):
    origin: Origin
    size: Size
    items: tuple[Placed, ...]
    footer: Box
    # The page has something that must print at its exact size, such as a game's pieces.
    is_true_size: bool
    # The page's cards may go on portrait or landscape paper, whichever holds more.
    may_turn: bool
    # The cards go below the items, on as many sheets as they need.
    cards: tuple[Frame, ...]
    # The error for a card that is too large for the paper points to this place.
    place: Place
    # The page will be cut up, so no other page may be printed on its back.
    is_cut_up: bool = False
    # This is the place of a block on the page that is of no use at any other size, as a box for cards is.
    never_scaled: Place | None = None
    has_board: bool = False
    # The page is in a section with answer keys.
    has_keys: bool = False
    has_footer: bool = True
    # With `--per-sheet 2`, this says whether a pupil's page is set for half of the paper.
    fit: Literal["", "half", "too large for half"] = ""
    # Pages with the same key, unless it is None, differ only in the pupil's name.
    sharing_key: Hashable = None


class CardCount(NamedTuple):
    """Holds what is known of a deck before its cards are made, so that its pages can be counted early."""

    number: int
    size: Size
    bleed: float
    has_backs: bool
    shape: CardShape = "rectangle"
    # This is None unless the deck's section states an orientation.
    orientation: Literal["portrait", "landscape"] | None = None
    # If the first sheet has a heading, it ends this many mm below the top of the paper.
    heading_end: float = 0


def check_page_count(pages: float, file: str) -> None:
    """Refuses a build with too many pages. Call it as soon as the count, or its lower bound, is known."""
    if pages > MOST_PAGES:
        message = f"{pages:,.0f} pages or more are past the limit of {MOST_PAGES:,}"
        raise mistake(message, Place(file), "print fewer at once")
