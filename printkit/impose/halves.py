"""Puts two pupils' pages on one side of a sheet, with a line to cut on between them."""

from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest

from printkit.core.frame import Frame, Placed, Shape, centered
from printkit.core.geometry import Size, line
from printkit.core.paint import THIN_LINE
from printkit.impose.sheet import Draft, Setup, Sheet

# In mm: how far the line to cut on stays from the edges of the paper.
CUT_LINE_MARGIN = 10.5


def paired_halves(drafts: Sequence[Draft]) -> list[Draft]:
    """Replaces the half pages with sides that each hold two pupils' pages. A side stands where its left page stood.

    Neighbors in the order of printing share all their sides, so that one cut through the stack leaves each pupil's
    pages together.
    """
    indexes = (index for index, draft in enumerate(drafts) if draft.is_half)
    piles = [list(pile) for _, pile in groupby(indexes, lambda index: drafts[index].origin.copy)]
    sides: dict[int, Draft] = {}
    for left, right in _neighbors(piles, drafts):
        for pair in zip_longest(left, right):
            present = [index for index in pair if index is not None]
            sides[present[0]] = _side([drafts[index] for index in present])
    return [sides.get(index, draft) for index, draft in enumerate(drafts) if index in sides or not draft.is_half]


def _neighbors(piles: list[list[int]], drafts: Sequence[Draft]) -> Iterator[tuple[list[int], list[int]]]:
    """Pairs each pupil's pile of pages with the next pile.

    A pile stays alone if the next is of another activity, which may be handed out on another day.
    """
    sections = [{drafts[index].origin.section for index in pile} for pile in piles]
    at = 0
    while at < len(piles):
        has_neighbor = at + 1 < len(piles) and bool(sections[at] & sections[at + 1])
        yield piles[at], piles[at + 1] if has_neighbor else []
        at += 2 if has_neighbor else 1


def _side(halves: Sequence[Draft]) -> Draft:
    first = halves[0]
    return Draft(first.origin, Size(2 * min(first.size), max(first.size)), (), first.footer, halves=tuple(halves))


def joined_halves(pages: Sequence[Sheet], size: Size, setup: Setup) -> Sheet:
    """Returns the side that shows one or two finished half pages.

    On the back of a sheet, each page lies behind the same pupil's page, and the half sheet turns like a book's page.
    """
    first = pages[0]
    is_swapped, is_upside_down = (first.is_on_back and setup.duplex == edge for edge in ("short", "long"))
    halves = []
    for position, page in enumerate(pages):
        center = complex(size.width * (0.75 if position != is_swapped else 0.25), size.height / 2)
        turn = (-90 if page.frame.width > page.frame.height else 0) + (180 if is_upside_down else 0)
        halves.append(page._replace(frame=Frame(*size, (centered(page.frame, center, turn=turn),))))
    middle = size.width / 2
    path = line(complex(middle, CUT_LINE_MARGIN), complex(middle, size.height - CUT_LINE_MARGIN))
    cut_line = Frame(*size, (Shape(path, weight=THIN_LINE, dash=(2, 2)),), "Artifact")
    return first._replace(
        frame=Frame(*size, (*(Placed(half.frame) for half in halves), Placed(cut_line))),
        bookmark=" / ".join(page.bookmark for page in pages if page.bookmark),
        pupil=first.pupil if len(pages) == 1 else "",
        group=first.group if first.group == pages[-1].group else None,
        halves=tuple(halves),
    )
