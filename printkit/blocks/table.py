from dataclasses import dataclass

from printkit.core.frame import Align, Frame
from printkit.core.problems import mistake
from printkit.draw.pen import Area, Pen
from printkit.draw.tables import RuledTable
from printkit.engine.block import Block
from printkit.spec.fields import field, required
from printkit.spec.markdown import Markdown
from printkit.spec.values import Length


@dataclass(frozen=True)
class TableBlock(Block):
    """Rows of Markdown cells. It flows on to further pages, and repeats its header there."""

    rows: tuple[tuple[Markdown, ...], ...] = required("A list of cells for each row.", main=True)
    header: tuple[Markdown, ...] = field((), "A heading for each column.")
    widths: tuple[float, ...] = field((), "A share for each column. Default: by the text.", low=0.01, high=1000)
    row_height: Length = field(8.0, "The least height of a row.", low=0, high=250)
    align: Align | None = field(None, "Where the text sits in its cell. Default: the side on which its script starts.")

    @property
    def _table(self) -> RuledTable:
        return RuledTable(self.header, self.rows, self.widths, self.row_height, self.align)

    def check(self) -> None:
        columns = self._table.columns
        if not columns:
            raise self.mistake("rows", "this table is empty", "add a row such as [one, two]")
        for row in self.rows:
            if len(row) > columns:
                message = f"this row has {len(row)} cells, and the header has {columns}"
                raise mistake(message, row[columns].place, "put a cell with a comma in quotes, or add a heading")
        if self.widths and len(self.widths) != columns:
            message = f"there are {len(self.widths)} widths for {columns} columns"
            raise self.mistake("widths", message, "give one width for each column")

    def lay_out(self, content: None, area: Area, pen: Pen) -> list[Frame]:
        return self._table.frames(area, pen)
