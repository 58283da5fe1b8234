"""Packs cards on sheets so that neighbors share a cut, and puts each back behind its front."""

from collections.abc import Iterator, Sequence

from printkit.core.card_shapes import Contour
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Card, Frame, Placed, fold_line
from printkit.core.geometry import Duplex, Size, rectangle
from printkit.core.page import Page
from printkit.impose.card_grid import FOOTER_STRIP, MARGIN, CardGrid, deck_grids, footer_box
from printkit.impose.cut_lines import cut_lines
from printkit.impose.flipping import box_behind, flip_note, flips_sideways
from printkit.impose.packing import Blank
from printkit.impose.sheet import Draft, Setup, Side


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
    grid, full_grid = deck_grids(page.size, page.may_turn, blank, heading_end, setup)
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
        footer = footer_box(grid, grid.box)
        cuts = cut_lines(grid, len(batch), footer)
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
    footer = footer_box(grid, box_behind(grid.box, paper, duplex))
    return Draft(page.origin, paper, tuple(backs), footer, is_true_size=True, side="back")
