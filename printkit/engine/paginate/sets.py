"""Prints a section's pages once for each of its `sets`, and numbers the cards so that mixed sets can be sorted."""

from collections.abc import Sequence

from printkit.core.card_shapes import Contour
from printkit.core.frame import Card, Frame, Record, Shape, centered, with_inner_frames
from printkit.core.geometry import Size, circle
from printkit.core.page import Page
from printkit.core.paint import PAPER, THIN_LINE
from printkit.draw.pen import Pen
from printkit.text.style import Style

NUMBER_STYLE = Style(7.5, bold=True, leading=0.78)
# In mm: the radius of the ring around a set's number, and how far its center is from the card's edges.
RADIUS, INSET = 1.9, 3.2


def in_sets(pages: Sequence[Page], sets: int, pen: Pen) -> list[Page]:
    if sets == 1:
        return list(pages)
    tags = {number: _tag(number, pen) for number in range(1, sets + 1)}
    # Each set goes to another table, so none may be printed on the back of another.
    return [
        page._replace(
            items=tuple(item._replace(frame=_in_set(item.frame, number)) for item in page.items),
            cards=tuple(_numbered(card, number, tag) for card in page.cards),
            is_cut_up=True,
        )
        for number, tag in tags.items()
        for page in pages
    ]


def _in_set(frame: Frame, number: int) -> Frame:
    """Gives the set's number to each frame that asks for it, such as a piece of a jigsaw."""
    if frame.for_set:
        return frame.for_set(number)
    return frame if frame.stamp else with_inner_frames(frame, lambda inner: _in_set(inner, number))


def _tag(number: int, pen: Pen) -> Frame:
    label = pen.for_small_print.typesetter.label(str(number), NUMBER_STYLE)._replace(text="")
    center = complex(RADIUS, RADIUS)
    ring = Shape(circle(center, RADIUS), PAPER, weight=THIN_LINE)
    return Frame(2 * RADIUS, 2 * RADIUS, (ring, centered(label, center)), "Artifact")


def _numbered(card: Frame, number: int, tag: Frame) -> Frame:
    """Adds the set's number to the bottom right corner of a card's front, or to the bottom of a shaped card."""
    contour = Contour((card.card or Card()).shape, Size(card.width, card.height))
    x = card.width - INSET if contour.shape == "rectangle" else card.width / 2
    placed = centered(tag, complex(x, card.height - contour.reach(INSET)))
    record = card.record and Record(card.record.kind, {**card.record.facts, "set": number})
    return card._replace(items=(*card.items, placed), record=record)
