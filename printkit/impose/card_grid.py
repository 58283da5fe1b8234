"""Finds where cards and the footer lie on a sheet, and how many sheets a deck takes."""

import math
from typing import NamedTuple

from printkit.core.card_shapes import Contour
from printkit.core.geometry import Box, Size
from printkit.core.page import GAP, CardCount
from printkit.impose.packing import Blank, Packing, packed
from printkit.impose.sheet import Setup

MARGIN = 6.0
# All lengths are in mm. The footer's strip is its height plus room for a short crop mark next to the cards.
FOOTER_HEIGHT, FOOTER_STRIP = 2.8, 4.2
# The footer goes only along an edge with this much room, or along the long edge of smaller paper.
SHORTEST_FOOTER = 180.0
CROP_MARK_LENGTH, CROP_MARK_GAP = 4.0, 0.4
# A crop mark ends this far from the footer. If it then is not even a short dash, it is left out.
FOOTER_CLEARANCE, SHORTEST_CROP_MARK = 1.2, 0.8
# Cards with a bleed need their crop marks, so to make room for those they may move this far towards a heading.
HEADING_LEEWAY = 1.3
# No printer prints nearer to the paper's edge than this.
UNPRINTABLE_EDGE = 3.25


class CardGrid(NamedTuple):
    """Says where the rows and columns of cards lie on a sheet."""

    paper: Size
    blank: Blank
    packing: Packing
    corner: complex
    has_footer: bool

    @property
    def box(self) -> Box:
        return Box(self.corner.real, self.corner.imag, *self.packing.size)

    @property
    def capacity(self) -> int:
        return self.packing.capacity

    def card_corner(self, index: int) -> complex:
        """Returns the top left corner of the card with this index, inside its bleed."""
        contour, bleed, _ = self.blank
        return self.corner + (self.packing.corner(index) + complex(bleed, contour.reach(bleed)))


def least_pages(paper: Size, setup: Setup, cards: CardCount) -> int:
    """Returns the fewest pages that a deck can take, or 0 if its cards fit no sheet."""
    sides = 2 if cards.has_backs and setup.duplex != "fold" else 1
    per_poster = 1 if setup.poster_boards else math.prod(setup.poster or ())
    return count_card_sheets(paper, setup, cards) * sides * per_poster


def count_card_sheets(paper: Size, setup: Setup, cards: CardCount) -> int:
    """Returns how many sheets of paper a deck takes, or 0 if its cards fit no sheet."""
    blank = Blank(Contour(cards.shape, cards.size), cards.bleed, cards.has_backs and setup.duplex == "fold")
    upright = Size(min(paper), max(paper))
    size = {"portrait": upright, "landscape": upright.turned(), None: paper}[cards.orientation]
    first, full = deck_grids(size, cards.orientation is None, blank, cards.heading_end, setup)
    return 1 + math.ceil(max(0, cards.number - first.capacity) / full.capacity) if full.capacity else 0


def deck_grids(size: Size, may_turn: bool, blank: Blank, heading_end: float, setup: Setup) -> tuple[CardGrid, CardGrid]:
    """Returns the grid of a deck's first sheet, below any heading, and the grid of its other sheets."""
    # The paper is not turned if there are headings, since they were typeset for this orientation and all of a deck's
    # sheets should match. The exception is a card that is too wide for it.
    keeps_orientation = not may_turn or (heading_end and blank.cell.width + 2 * MARGIN <= size.width)
    papers = [size] if keeps_orientation else [size, size.turned()]
    full = max((_grid(paper, blank, MARGIN, setup) for paper in papers), key=lambda grid: grid.capacity)
    return _grid(size, blank, heading_end + GAP + 2, setup) if heading_end else full, full


def _grid(paper: Size, blank: Blank, top: float, setup: Setup) -> CardGrid:
    """Returns a grid of cards that starts no higher than `top`, and is as near the center as the footer allows.

    The footer goes beside the cards, and not below them, if more cards fit that way.
    """
    grids = []
    for beside, below in ((0, FOOTER_STRIP), (FOOTER_STRIP, 0)) if setup.has_footer else ((0, 0),):
        if not setup.has_footer or (paper.height if beside else paper.width) - 2 * MARGIN >= _shortest_footer(paper):
            right, bottom = paper.width - MARGIN - beside, paper.height - MARGIN - below
            packing = packed(blank, Size(right - MARGIN, bottom - top))
            width, height = packing.size
            x = min((paper.width - width) / 2, right - width)
            y = min((paper.height - height) / 2, bottom - height) if top == MARGIN else top
            if blank.bleed and blank.contour.shape == "rectangle":
                x = _clear_of_footer(x, width, paper.width) if beside else x
                y = _clear_of_footer(y, height, paper.height) if below else y
                y = y if top == MARGIN else max(y, top - HEADING_LEEWAY)
            grids.append(CardGrid(paper, blank, packing, complex(x, y), setup.has_footer))
    return max(grids, key=lambda grid: grid.capacity)


def _clear_of_footer(start: float, length: float, paper_length: float) -> float:
    """Moves cards away from the footer, until their crop marks there are whole, or as long as at the other end."""
    last = paper_length - MARGIN - FOOTER_HEIGHT - FOOTER_CLEARANCE - length
    return min(start, max(last - CROP_MARK_LENGTH, (UNPRINTABLE_EDGE + last) / 2))


def _shortest_footer(paper: Size) -> float:
    return min(SHORTEST_FOOTER, max(paper) - 2 * MARGIN)


def footer_box(grid: CardGrid, cards: Box) -> Box:
    """Returns the footer's box, along the first edge that has room: bottom, right, left or top."""
    paper = grid.paper
    wide, tall = paper.width - 2 * MARGIN, paper.height - 2 * MARGIN
    edges = (
        (
            paper.height - cards.y - cards.height,
            Box(MARGIN, paper.height - MARGIN - FOOTER_HEIGHT, wide, FOOTER_HEIGHT),
        ),
        (paper.width - cards.x - cards.width, Box(paper.width - MARGIN - FOOTER_HEIGHT, MARGIN, FOOTER_HEIGHT, tall)),
        (cards.x, Box(MARGIN, MARGIN, FOOTER_HEIGHT, tall)),
        (cards.y, Box(MARGIN, MARGIN, wide, FOOTER_HEIGHT)),
    )
    if not grid.has_footer:
        return edges[0][1]
    return next(
        box for room, box in edges if room >= MARGIN + FOOTER_STRIP - 0.02 and max(box.size) >= _shortest_footer(paper)
    )
