"""The texts of an XLSX file, which are shared between cells or written within one."""

import re
from collections.abc import Callable
from functools import cache

from printkit.lists.workbook.archive import Archive, Attributes
from printkit.lists.workbook.runs import CellRun, Elevation, joined

ELEVATIONS: dict[str, Elevation] = {"superscript": "super", "subscript": "sub"}
# Characters that XML cannot hold are written as _x000D_.
ESCAPES = re.compile(r"(?:_x[0-9A-Fa-f]{4}_)+")


class RunGatherer:
    """Is given the XML of one text after another."""

    def __init__(self) -> None:
        self._runs: list[CellRun] = []
        self._pieces: list[str] = []
        self._elevation: Elevation | None = None
        self._is_in_text = self._is_in_reading_aid = False

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag == "t":
            self._is_in_text = not self._is_in_reading_aid
        elif tag == "rPr":
            self._elevation = "level"
        elif tag == "vertAlign":
            self._elevation = ELEVATIONS.get(attributes.get("val", ""), "level")
        elif tag == "rPh":
            self._is_in_reading_aid = True

    def text(self, text: str) -> None:
        if self._is_in_text:
            self._pieces.append(text)

    def end(self, tag: str) -> None:
        if tag == "t" and self._is_in_text:
            self._runs.append(CellRun(unescaped("".join(self._pieces)), self._elevation))
            self._pieces, self._is_in_text = [], False
        elif tag == "r":
            self._elevation = None
        elif tag == "rPh":
            self._is_in_reading_aid = False

    def take(self) -> list[CellRun]:
        runs, self._runs = self._runs, []
        return runs


def shared_strings(archive: Archive, part: str) -> Callable[[int, Elevation], str]:
    """Gives the text with a number, in a cell with an elevation. Each is joined once, however many cells show it."""
    strings: list[list[CellRun]] = []
    gatherer = RunGatherer()

    def end(tag: str) -> None:
        if tag == "si":
            strings.append(gatherer.take())
        else:
            gatherer.end(tag)

    @cache
    def shared(number: int, of_cell: Elevation) -> str:
        if not 0 <= number < len(strings):
            raise ValueError("a cell's text is missing")
        return joined(strings[number], of_cell)

    if part:
        archive.scan(part, gatherer.start, end, gatherer.text)
    return shared


def unescaped(text: str) -> str:
    if "_x" not in text:
        return text
    return ESCAPES.sub(lambda found: bytes.fromhex(re.sub("[_x]", "", found[0])).decode("utf-16-be", "replace"), text)
