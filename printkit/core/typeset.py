"""Sets text: chooses faces, breaks lines, and shrinks labels to fit."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Container, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from printkit.core.fonts import Face, body_face, title_face
from printkit.core.frame import Align, Frame, Item, Placed, Text, stacked
from printkit.core.geometry import HAIR, PT
from printkit.core.paint import INK, Paint
from printkit.core.problems import quoted

BODY_SIZE = 11.5
SMALLEST_SIZE = 6.0
# What pupils must read, such as a card, is never shrunk to less.
LEGIBLE = 7.0
SYMBOL_HEIGHT = 1.15
# This far below the middle of a line, in ems, it centers capitals and digits.
BASELINE = 0.35
SHORTEN = "shorten it, or give it more room"
# Stands in the text for an inline symbol.
SYMBOL = "\ufffc"
# Marks that no composed letter took up, Greek words, and invisible controls: the font alone cannot set them.
NEEDS_SHAPING = re.compile(
    "[\u0300-\u036f\u0483-\u0489\u1ab0-\u1aff\u1dc0-\u1dff\u200b-\u200f\u202a-\u202e\u2066-\u2069\u20d0-\u20ff\ufe00-\ufe0f]|[\u0370-\u03ff]{2}"
)
# A soft hyphen, a word joiner and a stray byte-order mark show nothing on a screen either.
INVISIBLE = {0xAD: None, 0x2060: None, 0xFEFF: None, 0x09: " "}
LINE_ENDS = re.compile("\r\n|[\r\v\f\x85\u2028\u2029]")


class Style(NamedTuple):
    size: float = BODY_SIZE
    bold: bool = False
    italic: bool = False
    title: bool = False
    paint: Paint = INK
    leading: float = 1.32
    # In characters. Longer lines are hard to read.
    longest_line: int = 75
    # Text that is fitted to its room shrinks to no less.
    least_size: float = SMALLEST_SIZE


class Span(NamedTuple):
    """Text with its emphasis, or a symbol that is drawn at a given height and reads as `text`."""

    text: str
    bold: bool = False
    italic: bool = False
    symbol: Callable[[float], Frame] | None = None


class Run(NamedTuple):
    """The characters from `start` to `end`, in one face or as one symbol."""

    start: int
    end: int
    look: Face | Frame
    # Odd where the text runs from right to left.
    level: int = 0


class Measured(NamedTuple):
    """A paragraph before its lines are broken. `edges[i]` is where character i starts, in ems."""

    text: str
    runs: list[Run]
    edges: list[float]
    is_shaped: bool = False
    # Where scripts without spaces may break.
    breaks: Container[int] = ()
    # Widens the leading, for scripts with tall letters.
    tallness: float = 1


class Overflow(Exception):
    """Something needs more room than it has. Whoever knows its place reports it."""

    def __init__(self, what: str, excess: float, way: str = "wide", hint: str = "") -> None:
        super().__init__(f"{what} is {max(excess, 0.1):,.1f} mm too {way} for the room that it has")
        self.excess, self.way = excess, way
        self.hint = hint or "make it smaller, put less beside it, or use larger paper"


class Typesetter:
    def __init__(self, fonts: Sequence[Face] = ()) -> None:
        """`fonts` are the user's, for what the bundled ones lack."""
        self._fonts = fonts

    def lines(self, spans: Sequence[Span], style: Style, width: float, split_words: bool = True) -> list[Frame]:
        """A frame for each line. A word wider than `width` is split, or else raises Overflow."""
        measured = self._measure(spans, style)
        breaks = _break_lines(measured, style, width, split_words)
        return [_set_line(measured, start, end, style) for start, end in breaks]

    def paragraph(self, text: str, style: Style, width: float, align: Align = "left") -> Frame:
        return stacked(self.lines([Span(text)], style, width), width, align=align)._replace(role="P")

    def label(self, text: str, style: Style) -> Frame:
        """One line, as wide as it turns out."""
        measured = self._measure([Span(" ".join(text.splitlines()))], style)
        return _set_line(measured, 0, len(measured.text), style)._replace(role="P")

    def fitted(self, text: str, style: Style, width: float, height: float) -> Frame:
        """Centered lines of whole words, at the largest size up to the style's that fits."""
        measured = self._measure([Span(text)], style)
        while True:
            style = style._replace(size=max(style.size, style.least_size))
            try:
                breaks = list(_break_lines(measured, style, width, split_words=False))
                if (excess := len(breaks) * measured.tallness * style.leading * style.size * PT - height) > HAIR:
                    raise Overflow(f"the text {quoted(text)}", excess, "tall", SHORTEN)
                break
            except Overflow:
                if style.size <= style.least_size:
                    raise
                style = style._replace(size=style.size * 0.95)
        lines = [_set_line(measured, start, end, style) for start, end in breaks]
        return stacked(lines, max(line.width for line in lines), align="center")._replace(role="P")

    def _measure(self, spans: Sequence[Span], style: Style) -> Measured:
        texts = [SYMBOL if span.symbol else _cleaned(span.text) for span in spans]
        whole = "".join(texts)
        # A title that the title face cannot spell is set wholly in bold, not in a mix. Signs and emoji may be mixed in.
        as_title = style.title and all(
            char < "\x80" or char >= "\u2190" for char in set(whole) - title_face().widths.keys()
        )
        runs: list[Run] = []
        advances: list[float] = []
        needs_shaping = not whole.isascii() and bool(NEEDS_SHAPING.search(whole))
        for span, text in zip(spans, texts, strict=True):
            start = runs[-1].end if runs else 0
            if span.symbol:
                symbol = span.symbol(SYMBOL_HEIGHT * style.size * PT)
                runs.append(Run(start, start + 1, symbol))
                advances.append(symbol.width / symbol.height * SYMBOL_HEIGHT)
                continue
            bold, italic = style.bold or style.title or span.bold, style.italic or span.italic
            face = title_face() if as_title and not italic else body_face(bold, italic)
            runs.append(Run(start, start + len(text), face))
            try:
                advances += map(face.widths.__getitem__, text.replace("\n", " "))
            except KeyError:
                needs_shaping = True
        if needs_shaping:
            from printkit.core.shaping import measure

            return measure(whole, runs, self._fonts)
        return Measured(whole, runs, list(accumulate(advances, initial=0.0)))


def _cleaned(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    return unicodedata.normalize("NFC", LINE_ENDS.sub("\n", text).translate(INVISIBLE))


def _break_lines(measured: Measured, style: Style, width: float, split_words: bool) -> Iterator[tuple[int, int]]:
    """Where each line starts and ends. The spaces or line break at its end are part of it."""
    text, edges = measured.text, measured.edges
    em = style.size * PT
    room = (width + HAIR) / em
    start = 0
    while True:
        end = max(start, min(bisect_right(edges, edges[start] + room) - 1, start + style.longest_line))
        while text.startswith(" ", end):
            end += 1
        if (newline := text.find("\n", start, end + 1)) >= 0:
            end = newline + 1
        elif end < len(text):
            last = next(
                (at for at in range(end, start, -1) if _may_break_before(text, at) or at in measured.breaks), None
            )
            # Pasted text can have no-break spaces throughout.
            last = last or (text.rfind("\xa0", start + 1, end) + 1 or None)
            if last is None and (not split_words or end == start):
                word_end = next((at for at in range(end + 1, len(text)) if text[at] in " \n"), len(text))
                excess = (edges[word_end] - edges[start] - room) * em
                raise Overflow(f"the word {quoted(text[start:word_end])}", excess, hint=SHORTEN)
            end = last or end
        yield start, end
        if end >= len(text):
            return
        start = end


def _may_break_before(text: str, at: int) -> bool:
    before = text[at - 1]
    if before == " ":
        return text[at] != " "
    return before in "-–—/" and at > 1 and text[at - 2].isalnum() and text[at].isalnum()


def placed_symbol(symbol: Frame, x: float, em: float, line_height: float) -> Placed:
    tall = SYMBOL_HEIGHT * em
    return Placed(symbol, x, (line_height - tall) / 2, tall / symbol.height)


def _set_line(measured: Measured, start: int, end: int, style: Style) -> Frame:
    if measured.is_shaped:
        from printkit.core.shaping import set_line

        return set_line(measured, start, end, style)
    text, runs, edges = measured[:3]
    em = style.size * PT
    height = style.leading * em
    said = text[start:end]
    visible_end = start + len(said.rstrip(" \n"))
    items: list[Item] = []
    for run in runs[bisect_right(runs, start, key=lambda run: run.end) :]:
        first, last = max(run.start, start), min(run.end, visible_end)
        if first >= visible_end:
            break
        x = (edges[first] - edges[start]) * em
        if isinstance(run.look, Frame):
            items.append(placed_symbol(run.look, x, em, height))
            said = said.replace(SYMBOL, f"[{run.look.alt}]", 1)
        elif first < last:
            items.append(Text(x, height / 2 + BASELINE * em, text[first:last], run.look, style.size, style.paint))
    ending = "\n" if end == len(text) else ""
    return Frame((edges[visible_end] - edges[start]) * em, height, tuple(items), text=said + ending)
