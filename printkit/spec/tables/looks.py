"""What python-calamine does not tell: how each number is shown, and how far a sheet reaches."""

import posixpath
import re
from collections.abc import Callable
from itertools import product
from typing import NamedTuple
from xml.parsers import expat
from zipfile import ZipFile

from printkit.spec.tables.number_formats import BUILT_IN
from printkit.spec.tables.table import MOST_COLUMNS, MOST_ROWS, SPARE_ROWS

MOST_CELLS = 2_000_000
CELL_NAME = re.compile(r"([A-Z]{1,3})([0-9]+)")
Attributes = dict[str, str]


class TooLarge(Exception):
    pass


class Look(NamedTuple):
    # An XLSX file has a format code, and an ODS file the text itself.
    code: str = ""
    text: str = ""
    problem: str = ""


# By the name of each sheet that holds something, and then by row and column from 0.
Looks = dict[str, dict[tuple[int, int], Look]]


def _scan(
    archive: ZipFile,
    member: str,
    start: Callable[[str, Attributes], None],
    end: Callable[[str], None] | None = None,
    text: Callable[[str], None] | None = None,
) -> None:
    """Tags are given without their prefixes."""

    def refuse(*_: object) -> None:
        raise ValueError("it declares XML entities")

    parser = expat.ParserCreate()
    parser.StartElementHandler = lambda tag, attributes: start(tag.rpartition(":")[2], attributes)
    parser.EndElementHandler = end and (lambda tag: end(tag.rpartition(":")[2]))
    parser.CharacterDataHandler, parser.EntityDeclHandler = text, refuse
    with archive.open(member) as file:
        parser.ParseFile(file)


def _elements(archive: ZipFile, member: str) -> list[tuple[str, Attributes]]:
    found: list[tuple[str, Attributes]] = []

    def keep(tag: str, attributes: Attributes) -> None:
        found.append((tag, attributes))
        if len(found) > 300_000:
            raise TooLarge

    if member in archive.namelist():
        _scan(archive, member, keep)
    return found


class _Sheet:
    def __init__(self) -> None:
        self.looks: dict[tuple[int, int], Look] = {}
        self.row = self.column = -1
        self.rows = self.columns = 0

    def reach(self, rows: int, columns: int) -> None:
        self.rows, self.columns = max(self.rows, rows), max(self.columns, columns)
        if rows > 2 * MOST_ROWS + SPARE_ROWS or columns > MOST_COLUMNS or self.rows * self.columns > MOST_CELLS:
            raise TooLarge


def xlsx_looks(archive: ZipFile) -> Looks:
    styles = _elements(archive, "xl/styles.xml")
    codes = BUILT_IN | {int(each["numFmtId"]): each["formatCode"] for tag, each in reversed(styles) if tag == "numFmt"}
    tags = [tag for tag, _ in styles]
    formats = (
        [codes.get(int(each.get("numFmtId", 0)), "") for tag, each in styles[tags.index("cellXfs") :] if tag == "xf"]
        if "cellXfs" in tags
        else []
    )
    targets = {
        each["Id"]: each["Target"]
        for tag, each in _elements(archive, "xl/_rels/workbook.xml.rels")
        if tag == "Relationship"
    }
    looks: Looks = {}
    for tag, each in _elements(archive, "xl/workbook.xml"):
        if tag == "sheet":
            target = targets[next(value for key, value in each.items() if key.endswith(":id"))]
            sheet = _XlsxSheet(formats)
            _scan(
                archive,
                posixpath.normpath(posixpath.join("xl", target)).lstrip("/"),
                sheet.start,
                sheet.end,
                sheet.text,
            )
            if sheet.rows:
                looks[each["name"]] = sheet.looks
    return looks


class _XlsxSheet(_Sheet):
    def __init__(self, formats: list[str]) -> None:
        super().__init__()
        self.formats = formats
        self.cell: Attributes = {}
        self.tag = self.value = ""
        self.has_formula = False

    def start(self, tag: str, attributes: Attributes) -> None:
        self.tag = tag
        if tag == "c":
            self.cell, self.value, self.has_formula, self.column = attributes, "", False, self.column + 1
            if name := CELL_NAME.fullmatch(attributes.get("r", "")):
                self.row = int(name[2]) - 1
                self.column = sum((ord(letter) - 64) * 26**power for power, letter in enumerate(name[1][::-1])) - 1
        elif tag == "row":
            self.row, self.column = int(attributes.get("r", self.row + 2)) - 1, -1
        elif tag == "f":
            self.has_formula = True

    def text(self, text: str) -> None:
        if self.tag in ("v", "t"):
            self.value = text

    def end(self, tag: str) -> None:
        self.tag = ""
        if tag != "c" or not (self.value or self.has_formula):
            return
        self.reach(self.row + 1, self.column + 1)
        kind, style = self.cell.get("t", "n"), int(self.cell.get("s", 0))
        if kind == "e":
            self.looks[self.row, self.column] = Look(text=self.value)
        elif kind == "n" and not self.value:
            self.looks[self.row, self.column] = Look(problem="has a formula that was never calculated")
        elif kind in ("n", "d") and style < len(self.formats) and self.formats[style]:
            self.looks[self.row, self.column] = Look(self.formats[style])


def ods_looks(archive: ZipFile) -> Looks:
    content = _OdsContent()
    _scan(archive, "content.xml", content.start, content.end, content.text)
    return {name: sheet.looks for name, sheet in content.sheets.items() if sheet.rows}


class _OdsContent:
    def __init__(self) -> None:
        self.sheets: dict[str, _Sheet] = {}
        self.sheet = _Sheet()
        self.down = self.across = 1
        self.kind = self.shown = ""
        self.in_paragraph = self.in_note = False

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag == "table":
            self.sheet = self.sheets[attributes.get("table:name", "")] = _Sheet()
            self.sheet.row = 0
        elif tag == "table-row":
            self.down, self.sheet.column = int(attributes.get("table:number-rows-repeated", 1)), 0
        elif tag.endswith("table-cell"):
            self.across = int(attributes.get("table:number-columns-repeated", 1))
            self.kind, self.shown = attributes.get("office:value-type", ""), ""
        elif tag == "s" and int(attributes.get("text:c", 1)) > 10_000:
            raise TooLarge
        self.in_note |= tag == "annotation"
        self.in_paragraph |= tag == "p" and not self.in_note

    def text(self, text: str) -> None:
        if self.in_paragraph and self.kind != "string":
            self.shown += text

    def end(self, tag: str) -> None:
        sheet = self.sheet
        self.in_note &= tag != "annotation"
        self.in_paragraph &= tag != "p"
        if tag == "table-row":
            sheet.row += self.down
        elif tag.endswith("table-cell"):
            if self.kind or self.shown:
                sheet.reach(sheet.row + self.down, sheet.column + self.across)
            if self.shown:
                rows, columns = range(sheet.row, sheet.row + self.down), range(sheet.column, sheet.column + self.across)
                sheet.looks |= dict.fromkeys(product(rows, columns), Look(text=self.shown))
            sheet.column += self.across
