"""Loads the library's pictures, which are OpenMoji's and our own, each when it is first used."""

import gzip
import json
import re
from functools import cache, lru_cache

from printkit.core.frame import Drawing, Frame
from printkit.core.problems import Place, Problems
from printkit.core.resources import picture_content

INDEX = "openmoji/index.json.gz"
CREDIT = "OpenMoji"
EMOJI_SELECTOR = "\ufe0f"
# Each emoji has one of these characters. The check spares all other text from loading the index.
MAY_BE_EMOJI = re.compile("[\u203c-\u3299\ufe0f\U0001f000-\U0001faff]")
HEX_CODE = re.compile("[0-9A-F]{4,5}(?:-[0-9A-F]{4,5})*")
COLOR_GROUP = re.compile('<g id="color">.*?(?=<g id="line")', re.DOTALL)
MOST_CACHED = 256


def code_of(emoji: str) -> str:
    """Returns an emoji's code points, as in "1F408-200D-2B1B". People type it with or without the selector."""
    return "-".join(f"{ord(char):04X}" for char in emoji if char != EMOJI_SELECTOR)


def bundle_name(code: str) -> str:
    return f"openmoji/{code.partition('-')[0][:-1]}x.json.gz"


def has_emoji(text: str) -> bool:
    """Says whether the text is exactly one emoji that the library has."""
    return bool(MAY_BE_EMOJI.search(text)) and code_of(text) in _codes()


def library_drawing(source: str) -> Drawing:
    """Returns the picture for an emoji, for one of OpenMoji's hex codes, or for the file name of our own drawing."""
    return _drawing(source if source.endswith(".svg") or HEX_CODE.fullmatch(source) else code_of(source))


@cache
def _codes() -> frozenset[str]:
    return frozenset(json.loads(gzip.decompress(picture_content(INDEX))))


@lru_cache(MOST_CACHED)
def _drawing(name: str) -> Drawing:
    if name.endswith(".svg"):
        color = picture_content(f"drawings/{name}").decode()
        black, credit = COLOR_GROUP.sub("", color), ""
    else:
        color, black = json.loads(gzip.decompress(picture_content(bundle_name(name))))[name]
        credit = CREDIT
    return Drawing(_frame(color, name), line_variant=_frame(black, name), credit=credit)


def _frame(svg: str, name: str) -> Frame:
    from printkit.pictures.svg import read_drawing

    return read_drawing(svg.encode(), name, Place(name), Problems()).frame
