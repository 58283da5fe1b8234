"""Tells which text cannot be typeset letter by letter, and so needs shaping, in which HarfBuzz picks the glyphs."""

import re

# These are invisible control characters, and the combining marks that remain where Unicode has no composed letter.
MARKS = (
    "\u0300-\u036f\u0483-\u0489\u1ab0-\u1aff\u1dc0-\u1dff\u200b-\u200f\u202a-\u202e\u2066-\u2069\u20d0-\u20ff"
    "\ufe00-\ufe0f"
)
GREEK = "\u0370-\u03ff"
# Hebrew is always shaped, even in the title font, which has its letters, because it runs from right to left.
HEBREW = "\u0590-\u05ff\ufb1d-\ufb4f"
ALWAYS_SHAPED = f"[{MARKS}{HEBREW}]|[{GREEK}]{{2}}"


def needs_shaping(text: str, local_letters: str = "") -> bool:
    """Says whether a text needs shaping even in a font that has all of its characters."""
    return not text.isascii() and (bool(re.search(ALWAYS_SHAPED, text)) or any(map(text.__contains__, local_letters)))
