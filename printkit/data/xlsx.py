"""How an XLSX file shows its cells."""

import posixpath
import re
from zipfile import ZipFile

from printkit.data.looks import SHIFTS, Attributes, Look, SheetLooks, TooLarge, scan
from printkit.data.number_formats import BUILT_IN

CELL_NAME = re.compile(r"([A-Z]{1,3})([0-9]+)")


def _elements(archive: ZipFile, member: str) -> list[tuple[str, Attributes]]:
    found: list[tuple[str, Attributes]] = []

    def keep(tag: str, attributes: Attributes) -> None:
        found.append((tag, attributes))
        if len(found) > 300_000:
            raise TooLarge

    if member in archive.namelist():
        scan(archive, member, keep)
    return found


class _RichText:
    """Gathers an XLSX string, and notes whether a part of it is raised or lowered."""

    def __init__(self) -> None:
        self.shifted: dict[int, str] = {}
        self.count = 0
        self.tag = self.shift = self.text = ""
        self.has_shift = False

    def start(self, tag: str, attributes: Attributes) -> None:
        self.tag = tag
        if tag in ("si", "c"):
            self.text, self.shift, self.has_shift = "", "", False
        elif tag in ("r", "vertAlign"):
            self.shift = attributes.get("val", "").removesuffix("script")

    def add(self, text: str) -> None:
        if self.tag in ("t", "v"):
            self.text += text.translate(SHIFTS.get(self.shift, {}))
            self.has_shift |= self.shift in SHIFTS

    def end(self, tag: str) -> None:
        self.tag = ""
        if tag == "si":
            if self.has_shift:
                self.shifted[self.count] = self.text
            self.count += 1


def xlsx_looks(archive: ZipFile) -> dict[str, SheetLooks]:
    """The sheets that hold something, by name."""
    strings = _RichText()
    if "xl/sharedStrings.xml" in archive.namelist():
        scan(archive, "xl/sharedStrings.xml", strings.start, strings.end, strings.add)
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
    sheets: dict[str, SheetLooks] = {}
    for tag, each in _elements(archive, "xl/workbook.xml"):
        if tag == "sheet":
            target = targets[next(value for key, value in each.items() if key.endswith(":id"))]
            sheet = _XlsxSheet(formats, strings.shifted)
            scan(
                archive,
                posixpath.normpath(posixpath.join("xl", target)).lstrip("/"),
                sheet.start,
                sheet.end,
                sheet.value.add,
            )
            if sheet.rows:
                sheets[each["name"]] = sheet
    return sheets


class _XlsxSheet(SheetLooks):
    def __init__(self, formats: list[str], shifted: dict[int, str]) -> None:
        super().__init__()
        self.formats, self.shifted, self.value = formats, shifted, _RichText()
        self.cell: Attributes = {}
        self.has_formula = False

    def start(self, tag: str, attributes: Attributes) -> None:
        self.value.start(tag, attributes)
        is_hidden = attributes.get("hidden") in ("1", "true")
        if tag == "c":
            self.cell, self.has_formula, self.column = attributes, False, self.column + 1
            if name := CELL_NAME.fullmatch(attributes.get("r", "")):
                self.row = int(name[2]) - 1
                self.column = sum((ord(letter) - 64) * 26**power for power, letter in enumerate(name[1][::-1])) - 1
        elif tag == "row":
            self.row, self.column = int(attributes.get("r", self.row + 2)) - 1, -1
            self.hidden_rows += [range(self.row, self.row + 1)] * is_hidden
        elif tag == "col" and is_hidden:
            self.hidden_columns.append(range(int(attributes["min"]) - 1, int(attributes["max"])))
        elif tag == "f":
            self.has_formula = True

    def end(self, tag: str) -> None:
        self.value.end(tag)
        value = self.value.text
        if tag != "c" or not (value or self.has_formula):
            return
        self.reach(self.row + 1, self.column + 1)
        kind, style = self.cell.get("t", "n"), int(self.cell.get("s", 0))
        if kind == "e":
            self.looks[self.row, self.column] = Look(problem=f"shows the error {value}")
        elif shifted := value if self.value.has_shift else kind == "s" and self.shifted.get(int(value)):
            self.looks[self.row, self.column] = Look(text=shifted)
        elif kind == "n" and not value:
            self.looks[self.row, self.column] = Look(problem="has a formula that was never calculated")
        elif kind in ("n", "d") and style < len(self.formats) and self.formats[style]:
            self.looks[self.row, self.column] = Look(self.formats[style])
