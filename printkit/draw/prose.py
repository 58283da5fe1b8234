"""Draws Markdown: headings, paragraphs, lists and inline symbols."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, pairwise

from printkit.core.drawing_errors import Overflow
from printkit.core.frame import EMPTY, SHARE_BEFORE, Align, Frame, Placed, Record, Shape, stacked
from printkit.core.geometry import TOLERANCE, line
from printkit.core.paint import THIN_LINE
from printkit.core.problems import Place
from printkit.draw.passages import RULE_ROLE, Passage, is_left_empty, passages
from printkit.draw.pen import Area, Pen
from printkit.spec.markdown import SLOT, Markdown
from printkit.text.style import Style

TEXT = Record("text")


def prose(text: Markdown, width: float, pen: Pen, style: Style, align: Align | None = None) -> Frame:
    """Draws a Markdown text in one frame of the given width."""
    return stacked_passages(passages(text, width, pen, style), width, align)


def plain(text: str, place: Place) -> Markdown:
    """Wraps a text so that it prints as typed, and none of it is read as Markdown."""
    return Markdown(SLOT, (text,), place)


def paragraph(text: str, style: Style, width: float, place: Place, pen: Pen, align: Align = "left") -> Frame:
    """Draws plain text as a part of a larger item, so the text gets no record of its own in the manifest."""
    return prose(plain(text, place), width, pen, style, align)._replace(record=None)


def captioned(picture: Frame, caption: Markdown | None, width: float, pen: Pen) -> Frame:
    """Centers a picture above its caption, if it has one."""
    style = Style(pen.caption_size, leading=1.2)
    below = []
    if caption and caption.template and not is_left_empty(caption):
        below.append(prose(caption.as_cell(), width, pen, style, "center"))
    return stacked([picture, *below], width, 1.2, "center")


def stacked_passages(passages: Sequence[Passage], width: float, align: Align | None) -> Frame:
    """Puts passages below each other in one frame, with their spacing and the PDF tags for any lists."""
    if len(passages) == 1 and not passages[0].depth and passages[0].role != RULE_ROLE:
        # This is the usual case on a card, where one frame fewer for each text saves time and memory.
        lines, role = passages[0].lines, passages[0].role
        items, text = lines.placed(width, _share_before(align))
        return Frame(width, lines.height, items, role, text=text, record=TEXT, sticky=passages[0].is_heading)
    rows = []
    y = -passages[0].space_above if passages else 0.0
    for passage in passages:
        rows.append((passage, y + passage.space_above))
        y += passage.space_above + passage.lines.height
    items = tuple(_nested(rows, 0, width, align))
    return Frame(width, y, items, record=TEXT, sticky=bool(passages) and passages[-1].is_heading)


def _share_before(align: Align | None) -> float | None:
    """Returns the share of a line's spare width that goes before its text, or None for the default alignment."""
    return SHARE_BEFORE[align] if align else None


def _nested(rows: Sequence[tuple[Passage, float]], depth: int, width: float, align: Align | None) -> Iterator[Placed]:
    """Places each passage at its y position, and wraps those that are nested deeper than `depth` in list tags."""
    for is_deeper, group in groupby(rows, lambda row: row[0].depth > depth):
        if is_deeper:
            yield from _lists(list(group), depth + 1, width)
        else:
            yield from (_paragraph(passage, y, width, align) for passage, y in group)


def _paragraph(passage: Passage, y: float, width: float, align: Align | None) -> Placed:
    lines, is_right_to_left = passage.lines, passage.lines.measured.is_right_to_left
    if passage.role == RULE_ROLE:
        ends = (complex(x, lines.height / 2) for x in (THIN_LINE, width - THIN_LINE))
        return Placed(Frame(width, lines.height, (Shape(line(*ends), weight=THIN_LINE),), RULE_ROLE), 0, y)
    # The first paragraph of a list item needs no tag, since it is the text of the item itself.
    frame = lines.frame(width - passage.indent, _share_before(align), "" if passage.marker else passage.role)
    return Placed(frame, 0 if is_right_to_left else passage.indent, y)


def _lists(rows: Sequence[tuple[Passage, float]], depth: int, width: float) -> Iterator[Placed]:
    """Yields the tagged lists at one depth. The first item has no marker if it began on the page before."""
    starts = [at for at, (passage, _) in enumerate(rows) if not at or (passage.depth == depth and passage.marker)]
    items = []
    for start, end in pairwise([*starts, len(rows)]):
        first, y = rows[start]
        marker = first.marker if first.depth == depth else None
        body = Placed(Frame(width, 0, tuple(_nested(rows[start:end], depth, width, None)), "LBody"))
        parts = (_marker(marker, first, y, width), body) if marker else (body,)
        role = "NumberedList" if marker and marker.text[0].isdigit() else "L"
        items.append((role, Placed(Frame(width, 0, parts, "LI"))))
    for role, group in groupby(items, lambda item: item[0]):
        yield Placed(Frame(width, 0, tuple(item for _, item in group), role))


def _marker(marker: Frame, passage: Passage, y: float, width: float) -> Placed:
    x = max(0, passage.indent - marker.width - marker.height * 0.3)
    label = marker._replace(role="Lbl", text=marker.text.strip() + " ")
    is_right_to_left = passage.lines.measured.is_right_to_left
    return Placed(label, width - x - marker.width if is_right_to_left else x, y + passage.lines.drop)


def flowed_passages(passages: Sequence[Passage], area: Area, align: Align | None) -> list[Frame]:
    """Flows passages over as many pages as they need. It avoids leaving a heading or one line alone at a page break."""
    if area.next_height is None:
        return [stacked_passages(passages, area.width, align)]
    pages: list[list[Passage]] = [[]]
    height_left = area.height
    queue = list(reversed(passages))
    while queue:
        passage, page = queue.pop(), pages[-1]
        count, heights = len(passage.lines.ranges), passage.lines.heights
        height_left -= passage.space_above if page else 0
        fitting = bisect_right(list(accumulate(heights)), height_left + TOLERANCE)
        if fitting >= count:
            page.append(passage)
            height_left -= passage.lines.height
            continue
        is_empty_page = not page and height_left >= area.next_height - TOLERANCE
        if is_empty_page and not fitting:
            raise Overflow("a line of this text", heights[0] - height_left, "tall")
        kept = min(fitting, count - 2)
        if kept < 2 or passage.is_heading:
            kept = fitting if is_empty_page else 0
        staying, moving = passage.lines.split(kept)
        queue.append(passage._replace(lines=moving, marker=None) if kept else passage)
        if kept:
            page.append(passage._replace(lines=staying))
        elif page and page[-1].is_heading and (len(page) > 1 or (len(pages) == 1 and area.height < area.next_height)):
            queue.append(page.pop())
        pages.append([])
        height_left = area.next_height
    return [stacked_passages(page, area.width, align) if page else EMPTY for page in pages]
