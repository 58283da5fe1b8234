"""Finds the text that a piece of HTML shows."""

import re
from html.parser import HTMLParser

from printkit.core.shifts import Shift, shifted

# These are HTML's block elements, which each start a new line.
BLOCKS = {"div", "p", "li", "ul", "ol", "tr", "table", "hr", "pre", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"}
# This matches each `<` that is escaped before parsing. The parser of older Pythons is slow on a tag that never ends,
# and raises an error at an unknown `<![`.
STRAY_BRACKET = re.compile(r"<(?![^<>]*>)|<(?=!\[)")
INVISIBLE_TAGS = {"style", "script", "rp"}
# Anki's editor keeps LaTeX in this element, and some notes are saved with it.
ANKI_FORMULA = "anki-mathjax"
SHIFTS: dict[str, Shift] = {"sup": "super", "sub": "sub"}


class HtmlText(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        # These are the files that the `<img>` tags name.
        self.pictures: list[str] = []
        self._pieces: list[str] = []
        self._shift: Shift | None = None
        self._is_invisible = False
        self.feed(STRAY_BRACKET.sub("&lt;", html))
        self.close()

    @property
    def text(self) -> str:
        lines = (re.sub(" +", " ", line).strip() for line in "".join(self._pieces).split("\n"))
        return "\n".join(filter(None, lines))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "br" or tag in BLOCKS:
            self._pieces.append("\n")
        elif tag in SHIFTS:
            self._shift = SHIFTS[tag]
        elif tag in INVISIBLE_TAGS:
            self._is_invisible = True
        elif tag == "img":
            self.pictures.append(dict(attrs).get("src") or "")
        elif tag == "rt":
            self._pieces.append("(")
        elif tag == ANKI_FORMULA:
            self._pieces.append(r"\(")

    def handle_endtag(self, tag: str) -> None:
        if tag in BLOCKS:
            self._pieces.append("\n")
        elif tag in SHIFTS:
            self._shift = None
        elif tag in INVISIBLE_TAGS:
            self._is_invisible = False
        elif tag == ANKI_FORMULA:
            self._pieces.append(r"\)")
        elif tag in ("td", "th", "rt"):
            self._pieces.append(")" if tag == "rt" else " ")

    def handle_data(self, data: str) -> None:
        if not self._is_invisible:
            text = re.sub("[\n\t\xa0]", " ", data)
            self._pieces.append(shifted(text, self._shift) if self._shift else text)
