"""Finds where a font's letters meet the writing lines. It measures outlines, since a font's tables may be wrong."""

import unicodedata
from collections import Counter
from statistics import median
from typing import NamedTuple

from printkit.core.face import Face
from printkit.core.frame import Frame, Text
from printkit.core.geometry import PT, Box
from printkit.core.glyph_outlines import outline_of
from printkit.text.glyphs import glyphs_in


class SampleLetters(NamedTuple):
    """Holds letters of one script that have no accents. Most of them have flat tops, since round ones overshoot."""

    # These stand on the baseline.
    standing: str
    # These reach the top line.
    tall: str
    # These reach the dashed line. If there are none, it lies halfway.
    short: str = ""


# A script is named by the first word of its letters' Unicode names.
SMALL_LETTERS = {
    "LATIN": SampleLetters("hkmnx", "bdhkl", "uvwxz"),
    "CYRILLIC": SampleLetters("гмнпт", "бЕНПТ", "гмнпт"),
    "GREEK": SampleLetters("ικνπτ", "βδζθλ", "ικνπτ"),
    "HEBREW": SampleLetters("בהחםת", "ל", "בהחםת"),
    "ARABIC": SampleLetters("ادط", "الط", "ده"),
    "THAI": SampleLetters("กบมยอ", "ปฝฟ", "กบมยอ"),
    "TAMIL": SampleLetters("டபமய", "ி", "டபமய"),
    "BENGALI": SampleLetters("নবমযর", "নবমযর"),
    "DEVANAGARI": SampleLetters("कनपमव", "कनपमव"),
}
CAPITAL_LETTERS = {
    "LATIN": SampleLetters("EHILT", "EFHTZ"),
    "CYRILLIC": SampleLetters("ГЕНПТ", "ГЕНПТ"),
    "GREEK": SampleLetters("ΓΕΗΠΤ", "ΓΕΗΠΤ"),
    "DIGIT": SampleLetters("1247", "1457"),
    "CJK": SampleLetters("中木米", "中木米"),
    "HIRAGANA": SampleLetters("中木米", "中木米"),
    "KATAKANA": SampleLetters("中木米", "中木米"),
    "HANGUL": SampleLetters("가나이", "가나이"),
}


class LineLevels(NamedTuple):
    """Holds the y of each writing line, in the frame of a typeset text."""

    top: float
    middle: float
    base: float

    @property
    def height(self) -> float:
        return self.base - self.top


def line_levels(label: Frame) -> LineLevels:
    """Returns the writing lines for a line of text, by the font and the script of most of its letters.

    A text with no small letters fills the lines. So does one whose script has no sample letters in the font.
    """
    runs = [run for run in label.items if isinstance(run, Text) and not run.is_invisible]
    letters = [(run, char) for run in runs for char in run.text if char.isalpha()]
    letters = letters or [(run, char) for run in runs for char in run.text]
    counts = Counter((run.face, run.y, run.size, unicodedata.name(char, "").split(" ")[0]) for run, char in letters)
    face, baseline, size, script = counts.most_common(1)[0][0]
    is_small = script not in CAPITAL_LETTERS or any(char.islower() for _, char in letters)
    sample = (SMALL_LETTERS if is_small else CAPITAL_LETTERS).get(script, SampleLetters("", ""))
    standing, tall, short = (_boxes(face, each) for each in sample)
    if standing and tall:
        top, base = median(box.y for box in tall), median(box.y + box.height for box in standing)
        middle = median(box.y for box in short) if short else top
        # In a font of capitals only, the short letters are as tall as the others.
        middle = middle if middle - top > (base - top) / 20 else (top + base) / 2
        if base > top:
            return LineLevels(*(baseline + level * size * PT for level in (top, middle, base)))
    boxes = [glyph.box for glyph in glyphs_in(label)]
    top, base = min(box.y for box in boxes), max(box.y + box.height for box in boxes)
    return LineLevels(top, (top + base) / 2, base)


def _boxes(face: Face, letters: str) -> list[Box]:
    outlines = (outline_of(face, face.harfbuzz.get_nominal_glyph(ord(char))) for char in letters if face.has(char))
    return [outline.box for outline in outlines if outline]
