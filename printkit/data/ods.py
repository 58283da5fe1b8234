"""How an ODS file shows its cells."""

from itertools import product
from zipfile import ZipFile

from printkit.data.looks import SHIFTS, Attributes, Look, SheetLooks, TooLarge, scan


def ods_looks(archive: ZipFile) -> dict[str, SheetLooks]:
    content = _OdsContent()
    scan(archive, "content.xml", content.start, content.end, content.text)
    return {name: sheet for name, sheet in content.sheets.items() if sheet.rows}


class _OdsContent:
    def __init__(self) -> None:
        self.sheets: dict[str, SheetLooks] = {}
        self.sheet = SheetLooks()
        self.down = self.across = 1
        self.columns_seen = 0
        # Which styles raise or lower their text.
        self.shifts: dict[str, str] = {}
        self.style = self.shift = ""
        self.has_shift = False
        self.kind = self.shown = ""
        self.in_paragraph = self.in_note = False

    def start(self, tag: str, attributes: Attributes) -> None:
        is_hidden = attributes.get("table:visibility") in ("collapse", "filter")
        if tag == "table":
            self.sheet = self.sheets[attributes.get("table:name", "")] = SheetLooks()
            self.sheet.row = self.columns_seen = 0
        elif tag == "style":
            self.style = attributes.get("style:name", "")
        elif (position := attributes.get("style:text-position", "0"))[:1] != "0":
            self.shifts[self.style] = "sub" if position.startswith(("sub", "-")) else "super"
        elif tag == "span":
            self.shift = self.shifts.get(attributes.get("text:style-name", ""), "")
        elif tag == "table-column":
            first = self.columns_seen
            self.columns_seen += int(attributes.get("table:number-columns-repeated", 1))
            self.sheet.hidden_columns += [range(first, self.columns_seen)] * is_hidden
        elif tag == "table-row":
            self.down, self.sheet.column = int(attributes.get("table:number-rows-repeated", 1)), 0
            self.sheet.hidden_rows += [range(self.sheet.row, self.sheet.row + self.down)] * is_hidden
        elif tag.endswith("table-cell"):
            self.has_shift = False
            self.across = int(attributes.get("table:number-columns-repeated", 1))
            self.kind, self.shown = attributes.get("office:value-type", ""), ""
        elif tag == "s" and int(attributes.get("text:c", 1)) > 10_000:
            raise TooLarge
        elif tag == "s" or (tag == "p" and self.shown and not self.in_note):
            self.shown += " " if tag == "s" else "\n"
        self.in_note |= tag == "annotation"
        self.in_paragraph |= tag == "p" and not self.in_note

    def text(self, text: str) -> None:
        if self.in_paragraph:
            self.shown += text.translate(SHIFTS.get(self.shift, {}))
            self.has_shift |= bool(self.shift)

    def end(self, tag: str) -> None:
        sheet = self.sheet
        self.in_note &= tag != "annotation"
        self.in_paragraph &= tag != "p"
        if tag == "span":
            self.shift = ""
        elif tag == "table-row":
            sheet.row += self.down
        elif tag.endswith("table-cell"):
            if self.kind or self.shown:
                sheet.reach(sheet.row + self.down, sheet.column + self.across)
            if self.shown and (self.kind != "string" or self.has_shift):
                rows, columns = range(sheet.row, sheet.row + self.down), range(sheet.column, sheet.column + self.across)
                sheet.looks |= dict.fromkeys(product(rows, columns), Look(text=self.shown))
            sheet.column += self.across
