"""Measures text with invisible marks: soft hyphens, and the marks around superscripts, subscripts and maths."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise

from printkit.core.face import Face
from printkit.core.shifts import FORMULA, LEVEL, LOWERED, MATHS, RAISED, unmarked
from printkit.text.measured import Maths, Measured
from printkit.text.style import Span

SOFT_HYPHEN = "\xad"
# Each mark moves the text after it to this many ems above the baseline.
RISES = {RAISED: 0.36, LOWERED: -0.16, LEVEL: 0.0}
HAS_MARKS = re.compile(f"[{SOFT_HYPHEN}{RAISED}{LOWERED}{LEVEL}]")
SHIFT_MARK = re.compile(f"([{RAISED}{LOWERED}{LEVEL}])")


def with_maths_apart(spans: Sequence[Span]) -> tuple[Span, ...]:
    """Gives each stacked fraction and each formula a span of its own."""
    return tuple(
        span._replace(text="", maths=piece) if index % 2 else span._replace(text=piece)
        for span in spans
        for index, piece in enumerate(MATHS.split(span.text))
    )


def inline_maths(marked: str, face: Face, is_bold: bool) -> Maths:
    if marked.startswith(FORMULA):
        from printkit.text.latex.formula import formula

        return formula(unmarked(marked), is_bold)
    from printkit.text.fractions import stacked_fraction

    return stacked_fraction(unmarked(marked), face)


def measure_marked(
    spans: Sequence[Span], texts: Sequence[str], measure: Callable[[tuple[Span, ...]], Measured], shifted_scale: float
) -> Measured:
    """Takes the marks out of the spans' `texts`, measures the rest with `measure`, and then applies the marks.

    Superscripts and subscripts are scaled by `shifted_scale`.
    """
    plain: list[Span] = []
    # This has the rise of each character that remains.
    rises: list[float] = []
    hyphens: set[int] = set()
    rise = 0.0
    for span, text in zip(spans, texts, strict=True):
        for piece in SHIFT_MARK.split(text):
            if piece in RISES:
                rise = RISES[piece]
                continue
            syllables = piece.split(SOFT_HYPHEN)
            hyphens.update(list(accumulate(map(len, syllables), initial=len(rises)))[1:-1])
            plain.append(span._replace(text=unicodedata.normalize("NFC", "".join(syllables))))
            rises += [rise] * len(plain[-1].text)
    measured = measure(tuple(plain))
    text = measured.text
    widths = (right - left for left, right in pairwise(measured.edges))
    advances = (width * shifted_scale if rise else width for width, rise in zip(widths, rises, strict=True))
    return measured._replace(
        runs=[run._replace(rise=rises[run.start]) for run in measured.runs],
        shifted_scale=shifted_scale,
        edges=list(accumulate(advances, initial=0.0)),
        hyphens={at for at in hyphens if 0 < at < len(text) and not text[at - 1].isspace() and not text[at].isspace()},
    )
