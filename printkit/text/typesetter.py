"""Sets paragraphs and labels, and shrinks them to fit."""

import re
import unicodedata
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import TYPE_CHECKING

from printkit.core.drawing_errors import SHORTEN, Overflow
from printkit.core.face import Face
from printkit.core.frame import SHARE_BEFORE, Frame
from printkit.core.geometry import PT, TOLERANCE
from printkit.core.problems import quoted
from printkit.text.breaking import break_lines, widest_whole_word, widest_word
from printkit.text.fonts import FontSet, title_face
from printkit.text.lines import Lines
from printkit.text.marked import HAS_MARKS, measure_marked
from printkit.text.measured import SHIFTED_SIZE, SYMBOL, SYMBOL_HEIGHT, Measured, Run, symbol_width
from printkit.text.scripts import needs_shaping
from printkit.text.style import Span, Style

if TYPE_CHECKING:
    from printkit.text.shaping import Shaper

# A word joiner and a stray byte-order mark show nothing on a screen either.
INVISIBLE = {0x2060: None, 0xFEFF: None, 0x09: " "}
LINE_ENDS = re.compile("\r\n|[\r\v\f\x85\u2028\u2029]")
# The cache is large enough for all the paragraphs of a card, which may be tried at several sizes.
PARAGRAPHS_KEPT = 64
SHRINK_STEP = 0.95
# A label shrinks this far before a word such as "x-ray" or "12-7" is broken.
KEEP_WHOLE = 0.55
JOINED_WORDS = re.compile(r"\w[-–/]\w")


class Typesetter:
    def __init__(self, fonts: FontSet | None = None, least_size: float = 0) -> None:
        """No type is set smaller than `least_size`, whatever its style says."""
        self.least_size = least_size
        self._others = {least_size: self}
        self._fonts = fonts or FontSet()
        self._is_themed = bool(self._fonts.theme.faces)
        self._measured = lru_cache(PARAGRAPHS_KEPT)(self._measure)

    def at_least(self, size: float) -> "Typesetter":
        """Returns a typesetter with the same fonts and another least size."""
        if size not in self._others:
            self._others[size] = other = Typesetter(self._fonts, size)
            other._others = self._others
        return self._others[size]

    def raised(self, style: Style) -> Style:
        """Returns the style as it will be set, which is at no less than the typesetter's least size."""
        return style._replace(size=self.least_size) if style.size < self.least_size else style

    def lines(self, spans: tuple[Span, ...], style: Style, width: float, cut_words: bool = False) -> Lines:
        """Breaks a paragraph into lines. A word wider than `width` raises WordTooWide, unless it may be cut."""
        if self.least_size:
            style = self.raised(style)
        measured = self._measured(spans, style)
        return Lines(measured, style, break_lines(measured, style, width, cut_words))

    def least_width(self, spans: tuple[Span, ...], style: Style) -> float:
        """Returns the least width in mm in which no word has to be cut."""
        return widest_word(self._measured(spans, style)) * max(style.size, self.least_size) * PT

    def label(self, text: str, style: Style) -> Frame:
        """Sets a text on one line, in a frame that is as wide as the text."""
        style = self.raised(style)
        measured = self._measured((Span(" ".join(text.splitlines())),), style)
        line = Lines(measured, style, [(0, len(measured.text))])
        return line.frame(line.width)

    def fitted(self, text: str, style: Style, width: float, height: float) -> Frame:
        """Sets centered lines of whole words, at the largest size up to the style's that fits the room."""
        lines = self.fitted_lines(text, style, width, height)
        return lines.frame(lines.width, SHARE_BEFORE["center"])

    def fitted_lines(self, text: str, style: Style, width: float, height: float) -> Lines:
        if self.least_size > style.least_size:
            style = style._replace(least_size=self.least_size)
        measured = self._measured((Span(text),), style)
        size = style.size
        if measured.hyphens or JOINED_WORDS.search(text):
            whole = width / max(widest_whole_word(measured), 1) / PT
            size = min(size, whole) if whole >= KEEP_WHOLE * size else size
        # Each try is smaller, and the least size is the last.
        while True:
            style = style._replace(size=max(size, style.least_size))
            try:
                lines = Lines(measured, style, break_lines(measured, style, width, cut_words=False))
                if (excess := lines.height - height) > TOLERANCE:
                    raise Overflow(f"the text {quoted(text)}", excess, "tall", SHORTEN, culprit=text)
                return lines
            except Overflow:
                if size <= style.least_size:
                    raise
                size *= SHRINK_STEP

    def without_theme(self) -> "Typesetter":
        return Typesetter(self._fonts.without_theme()) if self._is_themed else self

    @cached_property
    def _shaper(self) -> "Shaper":
        from printkit.text.shaping import Shaper

        return Shaper(self._fonts)

    def _measure(self, spans: tuple[Span, ...], style: Style) -> Measured:
        if (
            len(spans) == 1
            and (text := spans[0].text)
            and text.isascii()
            and text.isprintable()
            and not self._is_themed
        ):
            # Most text is of this kind, which every bundled font can set as it is.
            face = self._face_for(spans[0], style, style.title)
            return Measured(
                text, [Run(0, len(text), face)], list(accumulate(map(face.widths.__getitem__, text), initial=0.0))
            )
        texts = [SYMBOL if span.symbol else _cleaned(span.text) for span in spans]
        whole = "".join(texts)
        if not whole.isascii() and HAS_MARKS.search(whole):
            shifted_size = 1 if self.least_size else SHIFTED_SIZE
            return measure_marked(spans, texts, lambda plain: self._measure(plain, style), shifted_size)
        as_title = style.title and (bool(self._fonts.theme.title) or _title_face_can_spell(whole))
        runs: list[Run] = []
        advances: list[float] = []
        is_plain = not self._is_themed and not needs_shaping(whole, self._fonts.local_letters)
        start = 0
        for span, text in zip(spans, texts, strict=True):
            if span.symbol:
                symbol = span.symbol(SYMBOL_HEIGHT * style.size * PT)
                runs.append(Run(start, start + 1, symbol))
                advances.append(symbol_width(symbol))
            elif text:
                face = self._face_for(span, style, as_title)
                runs.append(Run(start, start + len(text), face))
                try:
                    advances += map(face.widths.__getitem__, text.replace("\n", " "))
                except KeyError:
                    is_plain = False
            start += len(text)
        if is_plain:
            return Measured(whole, runs, list(accumulate(advances, initial=0.0)))
        return self._shaper.measure(whole, runs)

    def _face_for(self, span: Span, style: Style, as_title: bool) -> Face:
        bold, italic = style.bold or style.title or span.bold, style.italic or span.italic
        return self._fonts.title if as_title and not italic else self._fonts.body(bold, italic)


def _cleaned(text: str) -> str:
    if not text.isprintable():
        text = LINE_ENDS.sub("\n", text).translate(INVISIBLE)
    return unicodedata.normalize("NFC", text)


def _title_face_can_spell(text: str) -> bool:
    """Says whether the title font has all of a text's letters. If not, all of it is set in bold."""
    return text.isascii() or all(char < "\x80" or char >= "\u2190" or title_face().has(char) for char in set(text))
