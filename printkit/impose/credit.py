"""Prints the credit that a picture's license asks for, on each page that shows the picture.

Pages are laid out before it is known which have such pictures, so the credit takes the best place that is left free.
"""

from collections.abc import Iterable, Iterator, Sequence

from printkit.core.extents import box_around
from printkit.core.frame import Drawing, Frame, Image, Placed, Shape, centered
from printkit.core.geometry import Box, Size, rectangle
from printkit.core.outlines import flattened
from printkit.core.paint import PAPER
from printkit.core.problems import Place
from printkit.impose.card_grid import MARGIN, UNPRINTABLE_EDGE
from printkit.impose.footer import STYLE
from printkit.impose.sheet import Draft, Imprint
from printkit.pictures.library.drawings import is_library_in_use

# In mm: the height of the strip that the credit stands in, and the space that it leaves at each end.
HEIGHT, GAP = 2.8, 4.0


def credit_label(draft: Draft, imprint: Imprint) -> Frame | None:
    """Returns the credit for a side's pictures, or None if they need none."""
    if is_library_in_use() and (source := first_credit(Frame(0, 0, draft.items), set())):
        label = imprint.typesetter.label(imprint.words.say("picture-credit", source=source), STYLE)
        return Frame(label.width, label.height, (Placed(label),), "Artifact")
    return None


def with_credit(draft: Draft, footers: Sequence[Placed], label: Frame, imprint: Imprint) -> tuple[Placed, ...]:
    """Returns all that is on a side: its items, its footer if it has one, and the credit."""
    content, crop_marks = _covered(draft)
    taken = [*content, *(box for footer in footers for box in _parts_of(footer))]
    on_white = label._replace(items=(Shape(rectangle(-1, 0, label.width + 2, label.height), PAPER, None), *label.items))
    safe = [*_strips_by_footer(draft), *_strips_along_edges(draft.size, MARGIN)]
    if placed := _in_first_gap(label, safe, [*taken, *crop_marks]) or _in_first_gap(on_white, safe, taken):
        return *draft.items, *footers, placed
    if not (draft.is_true_size or footers):
        # The page is full to its narrow margins, so it shrinks by the height of the credit.
        top, (width, height) = draft.footer.x, draft.size
        bottom = height - max(top, MARGIN) - HEIGHT
        scale = (bottom - 1 - top) / (height - 2 * top)
        page = Placed(Frame(width, height, draft.items), width / 2 * (1 - scale), top * (1 - scale), scale)
        return page, centered(label, complex(width / 2, bottom + HEIGHT / 2))
    if not (placed := _in_first_gap(on_white, _strips_along_edges(draft.size, UNPRINTABLE_EDGE), taken)):
        message = "there is no free room for the credit of the pictures, so it is printed over the edge of the page"
        imprint.problems.warn(message, Place(imprint.place.file), "use larger paper or a wider margin")
        placed = centered(on_white, complex(draft.size.width / 2, draft.size.height - UNPRINTABLE_EDGE - HEIGHT / 2))
    return *draft.items, *footers, placed


def first_credit(frame: Frame, seen_stamps: set[int]) -> str:
    """Returns the credit of the first picture that needs one, or "". Each stamp is searched only once."""
    for item in frame.items:
        if type(item) is Placed:
            if item.frame.stamp:
                if id(item.frame) in seen_stamps:
                    continue
                seen_stamps.add(id(item.frame))
            if credit := first_credit(item.frame, seen_stamps):
                return credit
        elif type(item) is Image and isinstance(item.picture, Drawing) and item.picture.credit:
            return item.picture.credit
    return ""


def _covered(draft: Draft) -> tuple[list[Box], list[Box]]:
    """Returns the boxes of a side's content, and those of its crop marks. A background is neither."""
    content, crop_marks = [], []
    for item in draft.items:
        frame = item.frame
        if (frame.width, frame.height) != draft.size:
            x, y, width, height = box_around(frame.width, frame.height, complex(item.x, item.y), item.factor)
            content.append(Box(x - draft.bleed, y - draft.bleed, width + 2 * draft.bleed, height + 2 * draft.bleed))
        elif frame.stamp:
            lines = (
                part for each in frame.items if type(each) is Shape and each.path for part in flattened(each.path).parts
            )
            crop_marks += [box_around(1, 0, line[0], line[-1] - line[0]) for line in lines]
    return content, crop_marks


def _parts_of(footer: Placed) -> Iterator[Box]:
    for part in footer.frame.items:
        if type(part) is Placed:
            origin = complex(footer.x, footer.y) + footer.factor * part.x
            yield box_around(part.frame.width, footer.frame.height, origin, footer.factor)


def _strips_by_footer(draft: Draft) -> Iterator[Box]:
    """Yields the footer's own line, and the lines below and above it, as far as every printer reaches them."""
    x, y, width, height = draft.footer
    if width < height:
        yield Box(x + (width - HEIGHT) / 2, y, HEIGHT, height)
        return
    for top in (y + (height - HEIGHT) / 2, y - HEIGHT - 0.1, y + height + 0.1):
        if MARGIN <= top <= draft.size.height - MARGIN - HEIGHT:
            yield Box(x, top, width, HEIGHT)


def _strips_along_edges(paper: Size, inset: float) -> list[Box]:
    """Returns the strips at this distance from the bottom, the top, the right and the left edge."""
    wide, tall = paper.width - 2 * MARGIN, paper.height - 2 * MARGIN
    return [
        *(Box(MARGIN, y, wide, HEIGHT) for y in (paper.height - inset - HEIGHT, inset)),
        *(Box(x, MARGIN, HEIGHT, tall) for x in (paper.width - inset - HEIGHT, inset)),
    ]


def _in_first_gap(label: Frame, strips: Iterable[Box], taken: Sequence[Box]) -> Placed | None:
    """Places the label in the first free stretch of the strips that is long enough. It runs up an upright strip."""
    for strip in strips:
        is_upright = strip.height > strip.width
        start, top, length, _ = _laid_flat(strip) if is_upright else strip
        at = start
        for box in sorted(map(_laid_flat, taken) if is_upright else taken):
            if -box.height < box.y - top < HEIGHT and box.x < at + label.width + GAP:
                at = max(at, box.x + box.width + GAP)
        if at + label.width <= start + length:
            return Placed(label, top, -at, turn=-90) if is_upright else Placed(label, at, top)
    return None


def _laid_flat(box: Box) -> Box:
    """Turns a box a quarter clockwise about the paper's top left corner."""
    return Box(-box.y - box.height, box.x, box.height, box.width)
