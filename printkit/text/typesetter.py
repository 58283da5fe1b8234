"""Typesets paragraphs and labels, and shrinks them to fit."""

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
from printkit.core.shifts import FIGURE_DIGITS, MATHS
from printkit.pictures.library.emoji import emoji_in, without_emoji
from printkit.text.breaking import break_lines, widest_whole_word, widest_word
from printkit.text.emoji_runs import with_emoji_runs
from printkit.text.fonts import FontSet, title_face
from printkit.text.lines import Lines
from printkit.text.marked import HAS_MARKS, inline_maths, measure_marked, with_maths_apart
from printkit.text.measured import SHIFTED_SCALE, SYMBOL, SYMBOL_HEIGHT, Measured, Run, symbol_width
from printkit.text.scripts import needs_shaping
from printkit.text.style import Span, Style

if TYPE_CHECKING:
    from printkit.text.shaping import Shaper

# Word joiners and stray byte-order marks are dropped, since they are invisible, and a tab becomes a space.
REPLACEMENTS = {0x2060: None, 0xFEFF: None, 0x09: " ", **dict.fromkeys(map(ord, FIGURE_DIGITS))}
LINE_ENDS = re.compile("\r\n|[\r\v\f\x85\u2028\u2029]")
# The cache is large enough for all the paragraphs of a card, which may be tried at several sizes.
MOST_CACHED_PARAGRAPHS = 64
# Single letters and numbers are labeled over and over, at each type size that a sheet tries.
MOST_CACHED_LABELS = 512
# The entries of a list stand on every pupil's sheets and keys, in the same few sizes and widths.
MOST_CACHED_ENTRIES = 1024
SHRINK_STEP = 0.95
# Fitted text shrinks to as little as this share of its size, so as not to break a word such as "x-ray" or "12-7".
LEAST_SCALE_TO_KEEP_WHOLE = 0.55
JOINED_WORDS = re.compile(r"\w[-–/]\w")
# It does the same to keep a short calculation such as "100 + 40" on one line.
CALCULATION = re.compile(r"\d{1,4} [-+−×x·÷:] \d{1,4}")


class Typesetter:
    def __init__(self, fonts: FontSet | None = None, least_size: float = 0) -> None:
        """No text is typeset smaller than `least_size`, whatever its style says."""
        self.least_size = least_size
        self._by_least_size = {least_size: self}
        self._fonts = fonts or FontSet()
        self._is_themed = bool(self._fonts.theme.faces)
        self._measure_cached = lru_cache(MOST_CACHED_PARAGRAPHS)(self._measure)
        self._label_cached = lru_cache(MOST_CACHED_LABELS)(self._label)
        self._wrapped_cached = lru_cache(MOST_CACHED_ENTRIES)(self._wrapped)

    def at_least(self, size: float) -> "Typesetter":
        """Returns a typesetter with the same fonts and another least size."""
        if size not in self._by_least_size:
            self._by_least_size[size] = other = Typesetter(self._fonts, size)
            other._by_least_size = self._by_least_size
        return self._by_least_size[size]

    def printed_style(self, style: Style) -> Style:
        """Returns the style as it will be printed, with its size raised to the typesetter's least size if need be."""
        return style._replace(size=self.least_size) if style.size < self.least_size else style

    def lines(self, spans: tuple[Span, ...], style: Style, width: float, cut_words: bool = False) -> Lines:
        """Breaks a paragraph into lines. A word wider than `width` raises WordTooWide, unless `cut_words` is set."""
        if self.least_size:
            style = self.printed_style(style)
        measured = self._measure_cached(spans, style)
        return Lines(measured, style, break_lines(measured, style, width, cut_words))

    def least_width(self, spans: tuple[Span, ...], style: Style) -> float:
        """Returns the least width in mm in which no word has to be cut."""
        return widest_word(self._measure_cached(spans, style)) * max(style.size, self.least_size) * PT

    def label(self, text: str, style: Style) -> Frame:
        """Typesets a text on one line, in a frame that is as wide as the text."""
        return self._label_cached(text, style)

    def _label(self, text: str, style: Style) -> Frame:
        style = self.printed_style(style)
        measured = self._measure_cached((Span(" ".join(text.splitlines())),), style)
        line = Lines(measured, style, [(0, len(measured.text))])
        return line.frame(line.width)

    def wrapped(self, text: str, style: Style, width: float) -> Frame:
        """Typesets whole words on lines of at most `width`, in a frame that is as wide as the widest line."""
        return self._wrapped_cached(text, style, width)

    def _wrapped(self, text: str, style: Style, width: float) -> Frame:
        lines = self.lines((Span(text),), style, width)
        return lines.frame(lines.width, None)

    def fitted(self, text: str, style: Style, width: float, height: float) -> Frame:
        """Typesets centered lines of whole words, at the largest size up to the style's that fits the room."""
        lines = self.fitted_lines(text, style, width, height)
        return lines.frame(lines.width, SHARE_BEFORE["center"])

    def fitted_lines(self, text: str, style: Style, width: float, height: float) -> Lines:
        if self.least_size > style.least_size:
            style = style._replace(least_size=self.least_size)
        measured = self._measure_cached((Span(text),), style)
        size = style.size
        if (is_calculation := CALCULATION.fullmatch(text)) or measured.hyphens or JOINED_WORDS.search(text):
            widest = measured.edges[-1] if is_calculation else widest_whole_word(measured)
            size_for_whole_words = width / max(widest, 1) / PT
            size = min(size, size_for_whole_words) if size_for_whole_words >= LEAST_SCALE_TO_KEEP_WHOLE * size else size
        # The size shrinks step by step until the text fits, or overflows even at the least size.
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

    @property
    def fonts(self) -> FontSet:
        return self._fonts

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
            # This is a shortcut for most text, which is printable ASCII and needs no shaping in any bundled font.
            face = self._face_for(spans[0], style, style.title)
            return Measured(
                text, [Run(0, len(text), face)], list(accumulate(map(face.widths.__getitem__, text), initial=0.0))
            )
        texts = [SYMBOL if span.symbol or span.maths else _cleaned(span.text) for span in spans]
        full_text = "".join(texts)
        if not full_text.isascii() and any(map(MATHS.search, texts)):
            return self._measure(with_maths_apart(spans), style)._replace(has_maths=True)
        if not full_text.isascii() and HAS_MARKS.search(full_text):
            shifted_scale = 1 if self.least_size else SHIFTED_SCALE
            return measure_marked(spans, texts, lambda plain: self._measure(plain, style), shifted_scale)
        as_title = style.title and (bool(self._fonts.theme.title) or _title_face_can_spell(full_text))
        runs: list[Run] = []
        advances: list[float] = []
        is_plain = not self._is_themed and not needs_shaping(full_text, self._fonts.local_letters)
        start = 0
        for span, text in zip(spans, texts, strict=True):
            if span.symbol:
                symbol = span.symbol(SYMBOL_HEIGHT * style.size * PT)
                runs.append(Run(start, start + 1, symbol))
                advances.append(symbol_width(symbol))
            elif span.maths:
                is_bold = style.bold or style.title or span.bold
                maths = inline_maths(span.maths, self._face_for(span, style, as_title), is_bold)
                runs.append(Run(start, start + 1, maths))
                advances.append(maths.width)
            elif text:
                face = self._face_for(span, style, as_title)
                runs.append(Run(start, start + len(text), face))
                try:
                    advances += map(face.widths.__getitem__, text.replace("\n", " "))
                except KeyError:
                    is_plain = False
            start += len(text)
        if not style.emoji_as_glyphs and emoji_in(full_text):
            return self._shaper.measure(full_text, with_emoji_runs(full_text, runs, style.paint))
        if is_plain:
            return Measured(full_text, runs, list(accumulate(advances, initial=0.0)))
        return self._shaper.measure(full_text, runs)

    def _face_for(self, span: Span, style: Style, as_title: bool) -> Face:
        bold, italic = style.bold or style.title or span.bold, style.italic or span.italic
        return self._fonts.title if as_title and not italic else self._fonts.body(bold, italic)


def _cleaned(text: str) -> str:
    if not text.isprintable():
        text = LINE_ENDS.sub("\n", text).translate(REPLACEMENTS)
    return unicodedata.normalize("NFC", text)


def _title_face_can_spell(text: str) -> bool:
    """Says whether the title font has all of a text's letters. If not, the whole text uses the bold body font."""
    if text.isascii():
        return True
    return all(char < "\x80" or char >= "\u2190" or title_face().has(char) for char in set(without_emoji(text)))
