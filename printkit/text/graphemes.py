"""Splits text into graphemes (UAX #29).

A grapheme is what a reader sees as one character, such as a letter with its accents or a flag.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

# These characters are not combining marks, but also join their neighbors: parts of Korean syllables, halves of flags,
# skin tones and a few letters.
ALSO_JOINING = re.compile(
    "[\u0d4e\u0e33\u0eb3\u1100-\u11ff\ua960-\ua97f\ud7b0-\ud7ff\uff9e\uff9f"
    "\U00011000-\U00011fff\U00016d40-\U00016d7f\U0001f1e6-\U0001f1ff\U0001f3fb-\U0001f3ff]"
)
# GRAPHEME is matched against a string with one code letter for each character. Any kind not listed here is "o".
CODES = dict.fromkeys(("CR", "LF", "Control"), "c")
CODES |= {"Extend": "e", "ZWJ": "z", "SpacingMark": "s", "Prepend": "p", "Regional_Indicator": "r"}
CODES |= {"L": "L", "V": "V", "T": "T", "LV": "W", "LVT": "X"}
PICTOGRAPH, CONSONANT, LINKER, NON_JOINER = "P", "C", "k", "n"
# This is table 1b of UAX #29. uniseg has the same rules, but is too slow for a deck of cards in Hindi or Thai.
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
