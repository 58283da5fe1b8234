"""Markdown as frames: headings, paragraphs, lists and inline symbols."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from printkit.art.symbols import SYMBOLS, symbol
from printkit.blocks.shared.base import Area, Context
from printkit.core.frame import EMPTY, SHARE_BEFORE, Align, Frame, Placed, Record, Shape, stacked
from printkit.core.geometry import HAIR, PT, Size, line
from printkit.core.paint import THIN_LINE
from printkit.core.problems import Place, suggest
from printkit.core.typeset import Overflow, Span, Style
from printkit.spec.markdown import SLOT, Markdown, Paragraph

TEXT = Record("text")
# Times the size of the body text.
HEADING_SIZES = {1: 2.4, 2: 1.45, 3: 1.15}
SPECIAL = re.compile(f"({SLOT}|:[a-z]+(?:-[a-z0-9]+)*:)")
CAPTION = Style(11, leading=1.2)


class Passage(NamedTuple):
    """A paragraph broken into lines, or the part of it that is on one page."""

    lines: list[Frame]
    role: str
    space_above: float
    indent: float = 0
    marker: Frame | None = None

    @property
    def is_heading(self) -> bool:
        return self.role.startswith("H")


def prose(text: Markdown, width: float, context: Context, style: Style, align: Align | None = None) -> Frame:
    return assembled(passages(text, width, context, style), width, align)


def plain(text: str, place: Place) -> Markdown:
    """Text that is not a layout's Markdown, such as one of the `words`."""
    return Markdown(SLOT, (text,), place)


def label(text: str, style: Style, room: Size, context: Context) -> Frame:
    """A `:symbol:` or plain text, as large as the style's size and the room allow."""
    if text[:1] == text[-1:] == ":" and text[1:-1] in SYMBOLS:
        drawn = symbol(text[1:-1], 10)
        return symbol(text[1:-1], min(style.size * PT * 1.3, room.height, room.width * 10 / drawn.width))._replace(
            text=text
        )
    return context.job.type.fitted(text, style, *room)


def captioned(picture: Frame, caption: Markdown | None, width: float, context: Context) -> Frame:
    below = [prose(caption.as_cell(), width, context, CAPTION, "center")] if caption else []
    return stacked([picture, *below], width, 1.2, "center")


def passages(text: Markdown, width: float, context: Context, style: Style) -> list[Passage]:
    em = style.size * PT
    values = iter(text.values)
    paragraphs = text.paragraphs()
    step = em * (0.7 + 0.42 * max([len(paragraph.marker) for paragraph in paragraphs], default=0))
    result: list[Passage] = []
    for paragraph in paragraphs:
        indent = step * paragraph.depth
        if paragraph.is_rule:
            rule = Shape(line(complex(THIN_LINE, em / 2), complex(width - THIN_LINE, em / 2)), weight=THIN_LINE)
            result.append(Passage([Frame(width, em, (rule,))], "Artifact", em * 0.4))
            continue
        own, role, space = style, "P", em * (0.25 if paragraph.depth else 0.55)
        if paragraph.level:
            own = style._replace(size=style.size * HEADING_SIZES.get(paragraph.level, 1), title=True, leading=1.18)
            role, space = f"H{paragraph.level}", em * 0.9
        elif result and result[-1].is_heading:
            space = em * 0.22
        spans = list(_spans(paragraph, values, text.place, context))
        lines = context.job.type.lines(spans, own, width - indent, split_words=not context.on_card)
        marker = context.job.type.label(paragraph.marker, style._replace(bold=True)) if paragraph.marker else None
        result.append(Passage(lines, role, space, indent, marker))
    return result


def _spans(paragraph: Paragraph, values: Iterator[str], place: Place, context: Context) -> Iterator[Span]:
    for text, bold, italic in paragraph.pieces:
        pending = ""
        for index, part in enumerate(SPECIAL.split(text)):
            if part == SLOT:
                pending += next(values)
            elif index % 2 and part[1:-1] in SYMBOLS:
                yield Span(pending, bold, italic)
                yield Span("", symbol=partial(symbol, part[1:-1]))
                pending = ""
            else:
                if index % 2 and (hint := suggest(part[1:-1], SYMBOLS)).startswith("did you"):
                    context.job.problems.warn(
                        f"{part} is no symbol, and prints as typed", place.narrowed_to(part), hint
                    )
                pending += part
        yield Span(pending, bold, italic)


def assembled(passages: Sequence[Passage], width: float, align: Align | None) -> Frame:
    items: list[Placed] = []
    y = -passages[0].space_above if passages else 0.0
    for in_list, group in groupby(passages, lambda passage: passage.indent > 0):
        placed = []
        for passage in group:
            frame = _list_item(passage, width) if in_list else _paragraph(passage, width, align)
            placed.append(Placed(frame, 0, y + passage.space_above))
            y += passage.space_above + frame.height
        items += [Placed(Frame(width, y, tuple(placed), "L"))] if in_list else placed
    return Frame(width, y, tuple(items), record=TEXT, sticky=bool(passages) and passages[-1].is_heading)


def _paragraph(passage: Passage, width: float, align: Align | None) -> Frame:
    share = SHARE_BEFORE[align] if align else passage.lines[0].is_backward
    leading = passage.lines[0].height
    lines = [Placed(each, (width - each.width) * share, row * leading) for row, each in enumerate(passage.lines)]
    return Frame(width, leading * len(lines), tuple(lines), passage.role)


def _list_item(passage: Passage, width: float) -> Frame:
    body = _paragraph(passage, width - passage.indent, None)._replace(role="LBody")
    items = [Placed(body, passage.indent)]
    if marker := passage.marker:
        label = marker._replace(role="Lbl", text=marker.text.strip() + " ")
        items.insert(0, Placed(label, max(0, passage.indent - marker.width - marker.height * 0.3)))
    if passage.lines[0].is_backward:
        items = [item._replace(x=width - item.x - item.frame.width) for item in items]
    return Frame(width, body.height, tuple(items), "LI")


def flowed(passages: Sequence[Passage], area: Area, align: Align | None) -> list[Frame]:
    """Over as many pages as it takes, with no heading or single line left behind at a break."""
    if area.next_height is None:
        return [assembled(passages, area.width, align)]
    pages: list[list[Passage]] = [[]]
    left = area.height
    queue = list(reversed(passages))
    while queue:
        passage, page = queue.pop(), pages[-1]
        lines, leading = passage.lines, passage.lines[0].height
        left -= passage.space_above if page else 0
        fitting = max(0, int((left + HAIR) / leading))
        if fitting >= len(lines):
            page.append(passage)
            left -= leading * len(lines)
            continue
        is_fresh = not page and left >= area.next_height - HAIR
        if is_fresh and not fitting:
            raise Overflow("a line of this text", leading - left, "tall")
        kept = min(fitting, len(lines) - 2)
        if kept < 2 or passage.is_heading:
            kept = fitting if is_fresh else 0
        queue.append(passage._replace(lines=lines[kept:], marker=None) if kept else passage)
        if kept:
            page.append(passage._replace(lines=lines[:kept]))
        elif page and page[-1].is_heading and (len(page) > 1 or (len(pages) == 1 and area.height < area.next_height)):
            queue.append(page.pop())
        pages.append([])
        left = area.next_height
    return [assembled(page, area.width, align) if page else EMPTY for page in pages]
