from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from printkit.block.base import Block
from printkit.block.build import Build
from printkit.block.data.list_kind import list_kind
from printkit.core.frame import Frame
from printkit.core.problems import quoted, suggest
from printkit.draw.pen import Area, Pen
from printkit.draw.prose import plain
from printkit.draw.table_cells import RuledCell
from printkit.draw.tables import RuledRow, RuledTable
from printkit.spec.fields import Declared, field, required
from printkit.spec.markdown import SLOT, Markdown
from printkit.spec.model import ListKind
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
    when_list: tuple[ListKind, ...] = field((), "Listed only for these kinds of list, as for a section.")


class _Row(NamedTuple):
    line: ContentsLine
    page: str
    # For a section that the list does not suit, this is the key in WORDS of the sentence that says why.
    reason: str


@dataclass(frozen=True)
class ContentsBlock(Block[list[_Row]]):
    """A table of sections with their pages. Of one that `if-possible` leaves out, it says why.

    A section that `--without` or `when-list` leaves out is not listed.
    """

    reads_others: ClassVar[bool] = True
    names_pages: ClassVar[bool] = True

    lines: tuple[ContentsLine, ...] = required("One for each section to list.", main=True)

    def prepare(self, build: Build) -> list[_Row]:
        for line in self.lines:
            if fold(PAGE_OF + line.section) not in build.placeholders:
                known = [name.removeprefix(PAGE_OF) for name in build.placeholders if name.startswith(PAGE_OF)]
                raise line.mistake(
                    "section", f"unknown section {quoted(line.section)}", suggest(line.section, known, "sections")
                )
        rows, omitted = [], build.omitted
        for line in self.lines:
            if fold(line.section) not in omitted and (not line.when_list or list_kind(line, build) in line.when_list):
                page = build.placeholders[fold(PAGE_OF + line.section)]
                rows.append(_Row(line, page, "" if page.isdigit() else build.left_out.get(line.section, "")))
        return rows

    def lay_out(self, listed: list[_Row], area: Area, pen: Pen) -> list[Frame]:
        lines = [row.line for row in listed]
        place, first_column = self.place(), 0 if any(line.when for line in lines) else 1
        headings = [plain(pen.say(word), place) for word in ("when", "activity", "page")][first_column:]
        rows = [RuledRow([RuledCell(text, column, "TH", None) for column, text in enumerate(headings)], 0)]
        for index, (line, page, reason) in enumerate(listed):
            note = f"\\\n*{SLOT}*" if reason else f"\\\n{SLOT}" if line.text else ""
            description = Markdown(
                f"**{SLOT}**{note}",
                (line.name, pen.say(reason) if reason else line.text)[: 1 + bool(note)],
                line.place(),
            )
            when = "" if index and lines[index - 1].when == line.when else line.when
            texts = [plain(when, line.place()), description, plain(page, place)][first_column:]
            rows.append(
                RuledRow([RuledCell(text, column, "TD", None) for column, text in enumerate(texts)], ROW_HEIGHT)
            )
        first_rows_of_days = frozenset(
            at + 1 for at, line in enumerate(lines) if at and line.when != lines[at - 1].when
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
