"""Markdown as frames: headings, paragraphs, lists and inline symbols."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from printkit.core.frame import EMPTY, SHARE_BEFORE, Align, Frame, Placed, Record, Shape, stacked
from printkit.core.geometry import HAIR, PT, line
from printkit.core.misfits import Overflow
from printkit.core.paint import THIN_LINE
from printkit.core.problems import Place, suggest
from printkit.draw.pen import Area, Pen
from printkit.spec.markdown import SLOT, Markdown, Paragraph, paragraphs_of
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


class _Setting(NamedTuple):
    """All of a passage that does not depend on the room or on the placeholders' values."""

    paragraph: Paragraph
    style: Style
    role: str
    space_above: float
    indent: float
    # The paragraph's pieces, cut so that each slot and each :name: stands at an odd index.
    pieces: tuple[tuple[list[str], bool, bool], ...]


def passages(text: Markdown, width: float, pen: Pen, style: Style) -> list[Passage]:
    values, typesetter = iter(text.values), pen.typesetter
    result = []
    for paragraph, own, role, space, indent, pieces in _settings(text.template, style):
        lines = typesetter.lines(_spans(pieces, values, text.place, pen), own, width - indent, not pen.on_card)
        marker = typesetter.label(paragraph.marker, style._replace(bold=True)) if paragraph.marker else None
        result.append(Passage(lines, role, space, paragraph.depth, indent, marker))
    return result


@lru_cache(maxsize=256)
def _settings(template: str, style: Style) -> list[_Setting]:
    """Worked out once for all the cards of a deck."""
    em = style.size * PT
    paragraphs = paragraphs_of(template)
    step = em * (0.7 + 0.42 * max([len(paragraph.marker) for paragraph in paragraphs], default=0))
    settings: list[_Setting] = []
    for paragraph in paragraphs:
        own, role, space = style, "P", em * (0.25 if paragraph.depth else 0.55)
        if paragraph.is_rule:
            own, role, space = style._replace(leading=1), RULE, em * 0.4
        elif paragraph.level:
            own = style._replace(size=style.size * HEADING_SIZES.get(paragraph.level, 1), title=True, leading=1.18)
            role, space = f"H{paragraph.level}", em * 0.9
        elif settings and settings[-1].paragraph.level:
            space = em * 0.22
        pieces = tuple((SPECIAL.split(text), bold, italic) for text, bold, italic in paragraph.pieces)
        settings.append(_Setting(paragraph, own, role, space, step * paragraph.depth, pieces))
    return settings


def _spans(
    pieces: Sequence[tuple[list[str], bool, bool]], values: Iterator[str], place: Place, pen: Pen
) -> tuple[Span, ...]:
    spans = []
    for parts, bold, italic in pieces:
        pending = parts[0]
        for index in range(1, len(parts), 2):
            special = parts[index]
            if special == SLOT:
                pending += next(values)
            elif symbol := pen.symbols.get(special[1:-1]):
                spans += [Span(pending, bold, italic), Span("", symbol=symbol.drawn)]
                pending = ""
            else:
                if (hint := suggest(special[1:-1], pen.symbols)).startswith("did you"):
                    pen.problems.warn(f"{special} is no symbol, and prints as typed", place.narrowed_to(special), hint)
                pending += special
            pending += parts[index + 1]
        spans.append(Span(pending, bold, italic))
    return tuple(spans)


def assembled(passages: Sequence[Passage], width: float, align: Align | None) -> Frame:
    if len(passages) == 1 and not passages[0].depth and passages[0].role != RULE:
        # The usual case on a card, where a frame less for each text saves time and memory.
        lines, role = passages[0].lines, passages[0].role
        items, text = lines.placed(width, _share_before(lines, align))
        return Frame(width, lines.height, items, role, text=text, record=TEXT, sticky=passages[0].is_heading)
    rows = []
    y = -passages[0].space_above if passages else 0.0
    for passage in passages:
        rows.append((passage, y + passage.space_above))
        y += passage.space_above + passage.lines.height
    items = tuple(_nested(rows, 0, width, align))
    return Frame(width, y, items, record=TEXT, sticky=bool(passages) and passages[-1].is_heading)


def _share_before(lines: Lines, align: Align | None) -> float:
    return SHARE_BEFORE[align or ("right" if lines.measured.is_backward else "left")]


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
    # The first paragraph of a list's item is that item's own text.
    frame = lines.frame(width - passage.indent, _share_before(lines, align), "" if passage.marker else passage.role)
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
