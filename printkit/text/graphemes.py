"""Splits text into what a reader takes for one character, such as a letter with its marks or a flag (UAX #29)."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

# Parts of Korean syllables, halves of flags, skin tones and a few letters join others, as marks do.
ALSO_JOINING = re.compile(
    "[\u0d4e\u0e33\u0eb3\u1100-\u11ff\ua960-\ua97f\ud7b0-\ud7ff\uff9e\uff9f"
    "\U00011000-\U00011fff\U00016d40-\U00016d7f\U0001f1e6-\U0001f1ff\U0001f3fb-\U0001f3ff]"
)
# One letter stands for each kind of character in the pattern below. Any other kind is "o".
CODES = dict.fromkeys(("CR", "LF", "Control"), "c")
CODES |= {"Extend": "e", "ZWJ": "z", "SpacingMark": "s", "Prepend": "p", "Regional_Indicator": "r"}
CODES |= {"L": "L", "V": "V", "T": "T", "LV": "W", "LVT": "X"}
PICTOGRAPH, CONSONANT, LINKER, NON_JOINER = "P", "C", "k", "n"
# This is table 1b of UAX #29. uniseg has the same rules, but takes too long over a deck in Hindi or Thai.
GRAPHEME = re.compile("c|p*(?:L*(?:V+|WV*|X)T*|L+|T+|rr|P(?:[eknz]*zP)*|C(?:[ez]*k[ekz]*C)*|[^c])[eknzs]*")


def graphemes(text: str) -> Sequence[str]:
    chars = set(text)
    if not any(map(_may_join, chars)):
        return text
    codes = text.translate({ord(char): _code(char) for char in chars})
    return [text[match.start() : match.end()] for match in GRAPHEME.finditer(codes)]


@cache
def _may_join(char: str) -> bool:
    return unicodedata.category(char) in ("Mn", "Mc", "Me", "Cf", "Cn") or bool(ALSO_JOINING.match(char))


@cache
def _code(char: str) -> str:
    from uniseg.derived import indic_conjunct_break
    from uniseg.emoji import extended_pictographic
    from uniseg.graphemecluster import grapheme_cluster_break

    if extended_pictographic(char):
        return PICTOGRAPH
    if char == "\u200c":
        return NON_JOINER
    in_conjunct = {"Consonant": CONSONANT, "Linker": LINKER}.get(indic_conjunct_break(char).value)
    return in_conjunct or CODES.get(grapheme_cluster_break(char).value, "o")
