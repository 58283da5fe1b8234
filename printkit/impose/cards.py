"""Packs cards on sheets so that neighbors share a cut, and puts each back behind its front."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from printkit.core.card_shapes import Contour
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Card, Frame, Placed, Shape, fold_line
from printkit.core.geometry import Box, Duplex, Path, Size, line, moved, rectangle
from printkit.core.page import GAP, CardCount, Page
from printkit.core.paint import SOFT_LINE, THIN_LINE
from printkit.impose.flipping import box_behind, flip_note, flips_sideways
from printkit.impose.packing import Blank, Packing, packed
from printkit.impose.sheet import Draft, Setup, Side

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
    first, full = _grids(size, cards.orientation is None, blank, cards.heading_end, setup)
    return 1 + math.ceil(max(0, cards.number - first.capacity) / full.capacity) if full.capacity else 0


def _grids(size: Size, may_turn: bool, blank: Blank, heading_end: float, setup: Setup) -> tuple[CardGrid, CardGrid]:
    """Returns the grid of a deck's first sheet, below any heading, and the grid of its other sheets."""
    # The paper is not turned if there are headings, since they were typeset for this orientation and all of a deck's
    # sheets should match. The exception is a card that is too wide for it.
    keeps_orientation = not may_turn or (heading_end and blank.cell.width + 2 * MARGIN <= size.width)
    papers = [size] if keeps_orientation else [size, size.turned()]
    full = max((_grid(paper, blank, MARGIN, setup) for paper in papers), key=lambda grid: grid.capacity)
    return _grid(size, blank, heading_end + GAP + 2, setup) if heading_end else full, full


def card_sheets(page: Page, setup: Setup) -> Iterator[Draft]:
    """Yields each sheet of a page's card fronts, followed by the sheet of their backs if they have any."""
    cards, duplex = page.cards, setup.duplex
    is_folded = duplex == "fold" and any(_card(card).back for card in cards)
    _, bleed, shape = _card(cards[0])
    blank = Blank(Contour(shape, Size(cards[0].width, cards[0].height)), bleed, is_folded)
    if is_folded:
        cards = tuple(_beside_its_back(card, blank) for card in cards)
    cell, reach = blank.cell, blank.contour.reach(bleed)
    headings = page.items
    heading_end = headings[-1].y + headings[-1].frame.height if headings else 0
    grid, full_grid = _grids(page.size, page.may_turn, blank, heading_end, setup)
    if not full_grid.capacity:
        dimension, excess = max(
            (
                ("wide", cell.width + 2 * MARGIN - page.size.width),
                ("tall", cell.height + 2 * MARGIN + FOOTER_STRIP * setup.has_footer - page.size.height),
            ),
            key=lambda pair: pair[1],
        )
        raise Overflow("a folded card" if is_folded else "a card", excess, dimension).at(page.place)
    if not grid.capacity:
        yield Draft(page.origin, page.size, headings, page.footer)
        headings, grid = (), full_grid
    done = 0
    while done < len(cards):
        batch = cards[done : done + grid.capacity]
        fronts = [Placed(card, (at := grid.card_corner(index)).real, at.imag) for index, card in enumerate(batch)]
        has_backs = any(_card(card).back for card in batch)
        note = "fold" if is_folded else flip_note(duplex) if has_backs else ""
        footer = _footer_box(grid, grid.box)
        cuts = _cut_lines(grid, len(batch), footer) if shape == "rectangle" else _cut_outlines(grid, len(batch))
        items = (*headings, *fronts, Placed(cuts))
        side: Side = "front" if has_backs else ""
        yield Draft(page.origin, grid.paper, items, footer, is_true_size=True, side=side, note=note, bleed=reach)
        if has_backs:
            yield _back_sheet(page, grid, fronts, duplex)._replace(note=note, bleed=reach)
        done, headings, grid = done + len(batch), (), full_grid


def _card(frame: Frame) -> Card:
    return frame.card or Card()


def _beside_its_back(front: Frame, blank: Blank) -> Frame:
    """Joins a card's front and back into one piece, with a fold between them."""
    back, bleed, shape = _card(front)
    width, height = front.width, front.height
    if shape != "rectangle":
        # The fold of a hexagon is only as long as its side, since the next rows nest above and below it.
        fold_x, reach = (width + blank.back_x) / 2, blank.cell.height / (4 if shape == "hexagon" else 2)
        fold = fold_line(complex(fold_x, height / 2 - reach), complex(fold_x, height / 2 + reach))
        sides = (Placed(front), *([Placed(back, blank.back_x)] if back else []))
        return Frame(width + blank.back_x, height, (*sides, fold), card=Card(None, bleed, shape))
    halves = [(front, 0.0, -bleed), *([(back, width, 0.0)] if back else [])]
    # No bleed crosses the fold.
    items = [
        Placed(
            Frame(width, height, (Placed(half),), clip=rectangle(left, -bleed, width + bleed, height + 2 * bleed)), x
        )
        for half, x, left in halves
    ]
    return Frame(2 * width, height, (*items, fold_line(width, complex(width, height))), card=Card(None, bleed))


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


def _footer_box(grid: CardGrid, cards: Box) -> Box:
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


def _back_sheet(page: Page, grid: CardGrid, fronts: Sequence[Placed], duplex: Duplex) -> Draft:
    """Returns the sheet of backs, each placed so that it lies behind its front once the paper is flipped."""
    paper = grid.paper
    backs = []
    for front, x, y, *_ in fronts:
        if back := _card(front).back:
            backs.append(
                Placed(back, paper.width - x - back.width, y)
                if flips_sideways(paper, duplex)
                else Placed(back, x + back.width, paper.height - y, turn=180)
            )
    footer = _footer_box(grid, box_behind(grid.box, paper, duplex))
    return Draft(page.origin, paper, tuple(backs), footer, is_true_size=True, side="back")


@lru_cache(maxsize=16)
def _cut_lines(grid: CardGrid, count: int, footer: Box) -> Frame:
    """Draws crop marks around the cards. Cards with no bleed to hide a crooked cut also get lines between them."""
    (width, height), bleed = grid.blank.cell, grid.blank.bleed
    columns, rows = min(count, grid.packing.columns), math.ceil(count / grid.packing.columns)
    left, top = grid.corner.real, grid.corner.imag
    right, bottom = left + columns * width, top + rows * height
    xs = sorted({round(left + width * at + inset, 6) for at in range(columns) for inset in (bleed, width - bleed)})
    ys = sorted({round(top + height * at + inset, 6) for at in range(rows) for inset in (bleed, height - bleed)})
    marks: Path = ()
    for direction, edge, starts in ((-1j, top, xs), (1j, bottom, xs), (-1, left, ys), (1, right, ys)):
        points = [complex(at, edge) if direction.imag else complex(edge, at) for at in starts]
        to_edge = {-1j: top, 1j: grid.paper.height - bottom, -1: left, 1: grid.paper.width - right}[direction]
        length = min(CROP_MARK_LENGTH, to_edge - UNPRINTABLE_EDGE)
        to_footer = ((footer.middle - points[0]) / direction).real
        if grid.has_footer and to_footer > 0 and (footer.width > footer.height) == bool(direction.imag):
            length = min(length, to_footer - FOOTER_HEIGHT / 2 - FOOTER_CLEARANCE)
        if length < CROP_MARK_GAP + SHORTEST_CROP_MARK:
            continue
        marks += tuple(
            step for point in points for step in line(point + direction * CROP_MARK_GAP, point + direction * length)
        )
    lines: Path = ()
    if not bleed:
        in_last_row = count - (rows - 1) * columns
        for column, x in enumerate(xs):
            lines += line(complex(x, top), complex(x, bottom - height * (column > in_last_row)))
        for row, y in enumerate(ys):
            lines += line(complex(left, y), complex(xs[in_last_row] if row == rows else right, y))
    shapes = (Shape(marks, weight=THIN_LINE), Shape(lines, None, SOFT_LINE, THIN_LINE))
    return Frame(*grid.paper, shapes if lines else shapes[:1], stamp=True)


@lru_cache(maxsize=16)
def _cut_outlines(grid: CardGrid, count: int) -> Frame:
    """Draws a line around each round or hexagonal card. A side that two hexagons share is one cut, and drawn once."""
    blank, contour = grid.blank, grid.blank.contour
    offsets = (0, blank.back_x) if blank.is_folded else (0,)
    if blank.gap:
        corners = (grid.card_corner(index) + offset for index in range(count) for offset in offsets)
        path = tuple(step for corner in corners for step in moved(contour.path(), corner))
    else:
        points = contour.hexagon_corners()
        if blank.is_folded:
            # The line goes around the front and the back together, and leaves out the fold.
            points = [*points[:2], *(blank.back_x + point for point in points[:5]), *points[3:]]
        path = _each_side_once([[grid.card_corner(index) + point for point in points] for index in range(count)])
    return Frame(*grid.paper, (Shape(path, None, SOFT_LINE, THIN_LINE),), stamp=True)


def _each_side_once(polygons: Sequence[Sequence[complex]]) -> Path:
    sides = {}
    for corners in polygons:
        for start, end in pairwise((*corners, corners[0])):
            middle = (start + end) / 2 - polygons[0][0]
            sides[round(middle.real, 4), round(middle.imag, 4)] = line(start, end)
    return tuple(step for side in sides.values() for step in side)
