"""Breaks Markdown's paragraphs into lines, with their placeholders filled and their symbols drawn."""

import math
import re
from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from printkit.core.frame import Frame
from printkit.core.geometry import PT
from printkit.core.paint import Paint
from printkit.core.problems import Place, did_you_mean, mistake, quoted, suggest
from printkit.draw.pen import Pen
from printkit.draw.sets import in_set_size, record_set_size
from printkit.spec.markdown import SLOT, SYMBOL_NAME, Markdown, Paragraph, emphasis_in, paragraphs_of
from printkit.text.breaking import WordTooWide
from printkit.text.lines import Lines
from printkit.text.style import LEGIBLE, Span, Style

# The size of each level of heading, as a multiple of the body text's.
HEADING_SIZES = {1: 2.4, 2: 1.45, 3: 1.15}
# The least size of each level of heading, as a multiple of the theme's least type size. These factors are smaller,
# since a title in large print would otherwise seldom fit on a line.
LEAST_HEADING_SIZES = {1: 1.8, 2: 1.35, 3: 1.15}
# Matches a plain symbol's name, such as `die-3`, and its closing colon.
PLAIN_SYMBOL = "[a-z]+(?:-[a-z0-9]+)*:"
# Matches a slot (the character that stands for a placeholder) or a `:symbol:`. The name of a layout's own symbol may
# have any letters, but a colon that opens a plain symbol never also closes such a name.
SLOT_OR_SYMBOL = re.compile(f"({SLOT}|:{PLAIN_SYMBOL}|:{SYMBOL_NAME}:(?!{PLAIN_SYMBOL}))")
# To keep a long word whole, a paragraph may shrink to this scale. A heading may also shrink to the body text's size.
SMALLEST_SCALE = 0.65
# The PDF tag for a horizontal rule, which a screen reader skips.
RULE_ROLE = "Artifact"
# A run of text is (parts, bold, italic). In `parts`, each slot and `:symbol:` has an odd index.
_Run = tuple[list[str], bool, bool]


class Passage(NamedTuple):
    """A passage is a paragraph that is broken into lines, or the part of such a paragraph that is on one page."""

    lines: Lines
    # The PDF tag, such as "P" or "H1".
    role: str
    space_above: float
    # How many lists the passage is nested in.
    depth: int = 0
    indent: float = 0
    # The bullet or number, if the passage starts an item of a list.
    marker: Frame | None = None

    @property
    def is_heading(self) -> bool:
        return self.role.startswith("H")


class _StyledParagraph(NamedTuple):
    """Holds the properties of a paragraph that depend neither on the width nor on the placeholders' values."""

    paragraph: Paragraph
    style: Style
    role: str
    space_above: float
    indent: float
    pieces: tuple[_Run, ...]


def passages(text: Markdown, width: float, pen: Pen, style: Style) -> list[Passage]:
    """Breaks each paragraph of a text into lines of the given width."""
    result = []
    for styled, spans in _filled_paragraphs(text, pen, style):
        paragraph, own, role, space, indent, _ = styled
        if not pen.on_card:
            lines = lines_on_page(spans, own, width - indent, text.place, pen)
        elif own.size > pen.style.size:
            lines = _heading_on_card(spans, own, width - indent, (text.place.position, own.size), pen)
        else:
            lines = pen.typesetter.lines(spans, own, width - indent)
        # In right-to-left text, this mark puts the dot of "1." on the side that faces the text.
        mark = "\u200f" if paragraph.marker[:1].isdigit() and lines.measured.is_right_to_left else ""
        marker = pen.typesetter.label(paragraph.marker + mark, style._replace(bold=True)) if paragraph.marker else None
        result.append(Passage(lines, role, space, paragraph.depth, indent, marker))
    return result


def width_range(text: Markdown, pen: Pen, style: Style) -> tuple[float, float]:
    """Returns the least width in which no word is cut, and the width that the text needs if no line wraps."""
    least = most = 0.0
    for styled, spans in _filled_paragraphs(text, pen, style):
        least = max(least, styled.indent + pen.typesetter.least_width(spans, styled.style))
        most = max(most, styled.indent + pen.typesetter.lines(spans, styled.style, math.inf).width)
    return least, most


def is_left_empty(text: Markdown) -> bool:
    """Says whether a text consists only of placeholders, and all their values are empty."""
    if not text.values or any(value.strip() for value in text.values):
        return False
    return all(_is_only_slots(paragraph) for paragraph in paragraphs_of(text.template))


def _is_only_slots(paragraph: Paragraph) -> bool:
    written = "".join(piece.text for piece in paragraph.pieces)
    return SLOT in written and not written.replace(SLOT, "").strip()


def _filled_paragraphs(text: Markdown, pen: Pen, style: Style) -> Iterator[tuple[_StyledParagraph, tuple[Span, ...]]]:
    """Yields each paragraph with its values filled in. A paragraph or line that empty values leave blank is dropped."""
    values, has_empty_value = enumerate(text.values), not all(text.values)
    for styled in _styled_paragraphs(text.template, style, pen.accent, pen.theme.least_type):
        spans = _spans(styled.pieces, values, text, pen)
        if has_empty_value and any(SLOT in piece.text for piece in styled.paragraph.pieces):
            spans = _without_empty_lines(spans)
            if not spans:
                continue
        yield styled, spans


def _without_empty_lines(spans: Sequence[Span]) -> tuple[Span, ...]:
    """Removes the lines that print nothing. A line break that the layout writes is a span of its own."""
    lines = [list(group) for is_break, group in groupby(spans, lambda span: span.text == "\n") if not is_break]
    kept = [line for line in lines if any(span.symbol or span.text.strip() for span in line)]
    return tuple(span for line in kept for span in (Span("\n"), *line))[1:]


def lines_on_page(spans: tuple[Span, ...], style: Style, width: float, place: Place, pen: Pen) -> Lines:
    """Breaks a paragraph into lines. A word that is too wide shrinks the type, or is cut if that is not enough."""
    try:
        return pen.typesetter.lines(spans, style, width)
    except WordTooWide as error:
        word = error.culprit
    size = min(style.size, style.size * width / pen.typesetter.least_width(spans, style))
    if size == style.size or size >= max(
        LEGIBLE, pen.theme.least_type, min(style.size * SMALLEST_SCALE, pen.style.size)
    ):
        return pen.typesetter.lines(spans, style._replace(size=size), width, cut_words=True)
    lines = pen.typesetter.lines(spans, style, width, cut_words=True)
    hint = "give it more room, or put a space, a hyphen or a soft hyphen where it may break"
    message = f"{quoted(word)} is too wide for its line, and is cut"
    pen.problems.warn(message, place.narrowed_to(word[:20]), hint, kind="cut word")
    return lines


def _heading_on_card(spans: tuple[Span, ...], style: Style, width: float, set_name: Hashable, pen: Pen) -> Lines:
    """Breaks a heading into lines. It shrinks as far as the body text before the whole card has to shrink."""
    style = in_set_size(style, pen, set_name)
    try:
        lines = pen.typesetter.lines(spans, style, width)
    except WordTooWide:
        size = style.size * min(1, width / pen.typesetter.least_width(spans, style))
        lines = pen.typesetter.lines(spans, style._replace(size=max(pen.style.size, math.floor(size * 10) / 10)), width)
    record_set_size(lines, pen, set_name)
    return lines


@lru_cache(maxsize=256)
def _styled_paragraphs(template: str, style: Style, accent: Paint | None, least_type: float) -> list[_StyledParagraph]:
    """Works out the style and spacing of each paragraph, once for all the cards of a deck."""
    written_size, style = style.size, style._replace(size=max(style.size, least_type))
    em = style.size * PT
    paragraphs = paragraphs_of(template)
    indent_per_level = em * (0.7 + 0.42 * max([len(paragraph.marker) for paragraph in paragraphs], default=0))
    styled: list[_StyledParagraph] = []
    for paragraph in paragraphs:
        own, role, space = style, "P", em * (0.25 if paragraph.depth else 0.55)
        if paragraph.is_rule:
            own, role, space = style._replace(leading=1), RULE_ROLE, em * 0.4
        elif paragraph.level:
            level = paragraph.level
            size = max(written_size * HEADING_SIZES.get(level, 1), least_type * LEAST_HEADING_SIZES.get(level, 1))
            own = style._replace(size=size, title=True, leading=1.18)
            if accent and not style.paint.is_chosen:
                own = own._replace(paint=accent._replace(is_chosen=False))
            role, space = f"H{paragraph.level}", em * 0.9
        elif styled and styled[-1].paragraph.level:
            space = em * 0.22
        pieces = tuple((SLOT_OR_SYMBOL.split(text), bold, italic) for text, bold, italic in paragraph.pieces)
        styled.append(_StyledParagraph(paragraph, own, role, space, indent_per_level * paragraph.depth, pieces))
    return styled


def _spans(pieces: Sequence[_Run], values: Iterator[tuple[int, str]], text: Markdown, pen: Pen) -> tuple[Span, ...]:
    """Turns a paragraph's pieces into spans, with a value for each slot and a picture for each `:symbol:`."""
    spans = []
    for parts, bold, italic in pieces:
        pending = parts[0]
        for index in range(1, len(parts), 2):
            special = parts[index]
            if special == SLOT:
                number, value = next(values)
                if number in text.marked_up:
                    spans += [Span(pending, bold, italic), *_spans_of_value(value, bold, italic, text.place, pen)]
                    pending = ""
                else:
                    pending += value
            elif symbol := _symbol_span(special, pen):
                spans += [Span(pending, bold, italic), symbol]
                pending = ""
            else:
                is_plain = re.fullmatch(PLAIN_SYMBOL, special[1:])
                if is_plain and (hint := did_you_mean(special[1:-1], pen.symbols)):
                    place = text.place.narrowed_to(special)
                    pen.problems.warn(f"{special} is no symbol, and prints as typed", place, hint)
                pending += special
            pending += parts[index + 1]
        spans.append(Span(pending, bold, italic))
    return tuple(spans)


def _spans_of_value(value: str, bold: bool, italic: bool, place: Place, pen: Pen) -> Iterator[Span]:
    """Yields the spans of a value that is read as Markdown. Its emphasis adds to that of its placeholder."""
    pieces, verbatim = emphasis_in(value)
    slots = iter(verbatim)
    for piece in pieces:
        parts = SLOT_OR_SYMBOL.split(piece.text)
        for index, part in enumerate(parts):
            if index % 2 and part != SLOT:
                if symbol := _symbol_span(part, pen):
                    yield symbol
                    continue
                # Colons within a word, as in the ratio a:b:c, are not meant as a symbol.
                if not (parts[index - 1][-1:].isalnum() and parts[index + 1][:1].isalnum()):
                    hint = suggest(part[1:-1], pen.symbols, "symbols") + r" (write \: for a colon that is only text)"
                    raise mistake(f"unknown symbol {quoted(part)} in {quoted(value)}", place, hint)
            yield Span(next(slots) if part == SLOT else part, bold or piece.bold, italic or piece.italic)


def _symbol_span(written: str, pen: Pen) -> Span | None:
    symbol = pen.symbols.get(written[1:-1])
    return Span("", symbol=symbol.in_words(pen.words).drawn) if symbol else None
