"""Markdown as frames: headings, paragraphs, lists and inline symbols."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from printkit.core.frame import EMPTY, SHARE_BEFORE, Align, Frame, Placed, Record, Shape, stacked
from printkit.core.geometry import HAIR, PT, line
from printkit.core.misfits import Overflow
from printkit.core.paint import THIN_LINE
from printkit.core.problems import Place, suggest
from printkit.draw.pen import Area, Pen
from printkit.spec.markdown import SLOT, Markdown, Paragraph
from printkit.text.lines import Lines
from printkit.text.style import Span, Style

TEXT = Record("text")
# Times the size of the body text.
HEADING_SIZES = {1: 2.4, 2: 1.45, 3: 1.15}
SPECIAL = re.compile(f"({SLOT}|:[a-z]+(?:-[a-z0-9]+)*:)")
# The role of a line across the page.
RULE = "Artifact"
CAPTION = Style(11, leading=1.2)


class Passage(NamedTuple):
    """A paragraph broken into lines, or the part of it that is on one page."""

    lines: Lines
    role: str
    space_above: float
    # How many lists it is in, and the bullet or number if it opens an item.
    depth: int = 0
    indent: float = 0
    marker: Frame | None = None

    @property
    def is_heading(self) -> bool:
        return self.role.startswith("H")

    @property
    def width(self) -> float:
        return 0 if self.role == RULE else self.lines.width


def prose(text: Markdown, width: float, pen: Pen, style: Style, align: Align | None = None) -> Frame:
    return assembled(passages(text, width, pen, style), width, align)


def plain(text: str, place: Place) -> Markdown:
    """Text that is not a layout's Markdown, such as one of the `words`."""
    return Markdown(SLOT, (text,), place)


def captioned(picture: Frame, caption: Markdown | None, width: float, pen: Pen) -> Frame:
    below = [prose(caption.as_cell(), width, pen, CAPTION, "center")] if caption else []
    return stacked([picture, *below], width, 1.2, "center")


def passages(text: Markdown, width: float, pen: Pen, style: Style) -> list[Passage]:
    em = style.size * PT
    values = iter(text.values)
    paragraphs = text.paragraphs()
    step = em * (0.7 + 0.42 * max([len(paragraph.marker) for paragraph in paragraphs], default=0))
    result: list[Passage] = []
    for paragraph in paragraphs:
        indent = step * paragraph.depth
        if paragraph.is_rule:
            result.append(Passage(pen.typesetter.lines((), style._replace(leading=1), width), RULE, em * 0.4))
            continue
        own, role, space = style, "P", em * (0.25 if paragraph.depth else 0.55)
        if paragraph.level:
            own = style._replace(size=style.size * HEADING_SIZES.get(paragraph.level, 1), title=True, leading=1.18)
            role, space = f"H{paragraph.level}", em * 0.9
        elif result and result[-1].is_heading:
            space = em * 0.22
        spans = tuple(_spans(paragraph, values, text.place, pen))
        lines = pen.typesetter.lines(spans, own, width - indent, split_words=not pen.on_card)
        marker = pen.typesetter.label(paragraph.marker, style._replace(bold=True)) if paragraph.marker else None
        result.append(Passage(lines, role, space, paragraph.depth, indent, marker))
    return result


def _spans(paragraph: Paragraph, values: Iterator[str], place: Place, pen: Pen) -> Iterator[Span]:
    for text, bold, italic in paragraph.pieces:
        pending = ""
        for index, part in enumerate(SPECIAL.split(text)):
            if part == SLOT:
                pending += next(values)
            elif index % 2 and part[1:-1] in pen.symbols:
                yield Span(pending, bold, italic)
                yield Span("", symbol=pen.symbols[part[1:-1]].drawn)
                pending = ""
            else:
                if index % 2 and (hint := suggest(part[1:-1], pen.symbols)).startswith("did you"):
                    pen.problems.warn(f"{part} is no symbol, and prints as typed", place.narrowed_to(part), hint)
                pending += part
        yield Span(pending, bold, italic)


def assembled(passages: Sequence[Passage], width: float, align: Align | None) -> Frame:
    rows = []
    y = -passages[0].space_above if passages else 0.0
    for passage in passages:
        rows.append((passage, y + passage.space_above))
        y += passage.space_above + passage.lines.height
    items = tuple(_nested(rows, 0, width, align))
    return Frame(width, y, items, record=TEXT, sticky=bool(passages) and passages[-1].is_heading)


def _nested(rows: Sequence[tuple[Passage, float]], depth: int, width: float, align: Align | None) -> Iterator[Placed]:
    """Each passage at its height, with those that lie deeper gathered into lists."""
    for is_deeper, group in groupby(rows, lambda row: row[0].depth > depth):
        if is_deeper:
            yield from _lists(list(group), depth + 1, width)
        else:
            yield from (_paragraph(passage, y, width, align) for passage, y in group)


def _paragraph(passage: Passage, y: float, width: float, align: Align | None) -> Placed:
    lines, is_backward = passage.lines, passage.lines.measured.is_backward
    if passage.role == RULE:
        ends = (complex(x, lines.height / 2) for x in (THIN_LINE, width - THIN_LINE))
        return Placed(Frame(width, lines.height, (Shape(line(*ends), weight=THIN_LINE),), RULE), 0, y)
    share = SHARE_BEFORE[align] if align else float(is_backward)
    # The first paragraph of a list's item is that item's own text.
    frame = lines.frame(width - passage.indent, share, "" if passage.marker else passage.role)
    return Placed(frame, 0 if is_backward else passage.indent, y)


def _lists(rows: Sequence[tuple[Passage, float]], depth: int, width: float) -> Iterator[Placed]:
    """At the top of a page, the first item may have no marker, or only a list within it."""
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
    return Placed(label, width - x - marker.width if passage.lines.measured.is_backward else x, y)


def flowed(passages: Sequence[Passage], area: Area, align: Align | None) -> list[Frame]:
    """Over as many pages as it takes, with no heading or single line left behind at a break."""
    if area.next_height is None:
        return [assembled(passages, area.width, align)]
    pages: list[list[Passage]] = [[]]
    left = area.height
    queue = list(reversed(passages))
    while queue:
        passage, page = queue.pop(), pages[-1]
        count, leading = len(passage.lines.ranges), passage.lines.leading
        left -= passage.space_above if page else 0
        fitting = max(0, int((left + HAIR) / leading))
        if fitting >= count:
            page.append(passage)
            left -= leading * count
            continue
        is_fresh = not page and left >= area.next_height - HAIR
        if is_fresh and not fitting:
            raise Overflow("a line of this text", leading - left, "tall")
        kept = min(fitting, count - 2)
        if kept < 2 or passage.is_heading:
            kept = fitting if is_fresh else 0
        staying, moving = passage.lines.split(kept)
        queue.append(passage._replace(lines=moving, marker=None) if kept else passage)
        if kept:
            page.append(passage._replace(lines=staying))
        elif page and page[-1].is_heading and (len(page) > 1 or (len(pages) == 1 and area.height < area.next_height)):
            queue.append(page.pop())
        pages.append([])
        left = area.next_height
    return [assembled(page, area.width, align) if page else EMPTY for page in pages]
