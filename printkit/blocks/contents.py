from dataclasses import dataclass
from typing import ClassVar

from printkit.block.base import Block
from printkit.block.build import Build
from printkit.core.frame import Frame
from printkit.core.problems import quoted, suggest
from printkit.draw.pen import Area, Pen
from printkit.draw.prose import plain
from printkit.draw.table_cells import RuledCell
from printkit.draw.tables import RuledRow, RuledTable
from printkit.spec.fields import Declared, field, required
from printkit.spec.markdown import SLOT, Markdown
from printkit.spec.placeholders import PAGE_OF, fold

ROW_HEIGHT = 16.0
# The shares of the width for the day, the activity and the page number.
WIDTHS = (2.6, 11.0, 1.4)


@dataclass(frozen=True)
class ContentsLine(Declared):
    """One line of the contents."""

    section: str = required("The section whose first page is given.")
    name: str = required("What to call it, in bold.", is_text=True)
    text: str = field("", "A sentence below the name.", is_text=True)
    when: str = field("", "Such as a day. Lines that follow each other share it.", is_text=True)


@dataclass(frozen=True)
class ContentsBlock(Block[list[tuple[str, str]]]):
    """A table of sections with their pages. Of one that `if-possible` leaves out, it says why."""

    reads_others: ClassVar[bool] = True
    names_pages: ClassVar[bool] = True

    lines: tuple[ContentsLine, ...] = required("One for each section to list.", main=True)

    def prepare(self, build: Build) -> list[tuple[str, str]]:
        """Returns each line's page number and a reason.

        For a section that was left out, the reason is the key in WORDS of the sentence that says why. Otherwise it is
        empty.
        """
        for line in self.lines:
            if fold(PAGE_OF + line.section) not in build.placeholders:
                known = [name.removeprefix(PAGE_OF) for name in build.placeholders if name.startswith(PAGE_OF)]
                raise line.mistake(
                    "section", f"unknown section {quoted(line.section)}", suggest(line.section, known, "sections")
                )
        pages = [build.placeholders[fold(PAGE_OF + line.section)] for line in self.lines]
        reasons = (
            "" if page.isdigit() else build.left_out.get(line.section, "")
            for line, page in zip(self.lines, pages, strict=True)
        )
        return list(zip(pages, reasons, strict=True))

    def lay_out(self, found: list[tuple[str, str]], area: Area, pen: Pen) -> list[Frame]:
        place, first_column = self.place(), 0 if any(line.when for line in self.lines) else 1
        headings = [plain(pen.say(word), place) for word in ("when", "activity", "page")][first_column:]
        rows = [RuledRow([RuledCell(text, column, "TH", None) for column, text in enumerate(headings)], 0)]
        for index, (line, (page, reason)) in enumerate(zip(self.lines, found, strict=True)):
            note = f"\\\n*{SLOT}*" if reason else f"\\\n{SLOT}" if line.text else ""
            description = Markdown(
                f"**{SLOT}**{note}",
                (line.name, pen.say(reason) if reason else line.text)[: 1 + bool(note)],
                line.place(),
            )
            when = "" if index and self.lines[index - 1].when == line.when else line.when
            texts = [plain(when, line.place()), description, plain(page, place)][first_column:]
            rows.append(
                RuledRow([RuledCell(text, column, "TD", None) for column, text in enumerate(texts)], ROW_HEIGHT)
            )
        first_rows_of_days = frozenset(
            at + 1 for at, line in enumerate(self.lines) if at and line.when != self.lines[at - 1].when
        )
        table = RuledTable(
            rows,
            len(headings),
            header_rows=1,
            widths=WIDTHS[first_column:],
            borders="rows",
            heavy_rows=first_rows_of_days,
        )
        return table.frames(area, pen)
