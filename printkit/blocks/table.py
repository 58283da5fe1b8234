from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from printkit.block.base import Block
from printkit.block.build import Build
from printkit.core.frame import Align, Frame
from printkit.core.geometry import Size
from printkit.core.paint import PAPER, Paint
from printkit.core.problems import counted
from printkit.draw.pen import Area, Pen
from printkit.draw.pictures import fitted_picture
from printkit.draw.table_cells import Borders, RuledCell
from printkit.draw.tables import ROW_HEIGHT, VERTICAL_PADDING, RuledRow, RuledTable
from printkit.pictures.finding import PICTURE_NAME, NamedPicture
from printkit.spec.convert import each
from printkit.spec.fields import field, required
from printkit.spec.markdown import Markdown
from printkit.spec.table_rows import SHADING, TableCell, TableRow, covered_cells
from printkit.spec.values import Color, Length

MOST_CELLS = 200_000
EMPTY_CELL = TableCell()
# In mm: the height of a picture in a row with no stated height, and the least height in any row.
PICTURE_HEIGHT, SMALLEST_PICTURE = 12.0, 3.0
# A picture is at most this many times as wide as the height that it is given.
WIDEST_PICTURE = 3
# This maps the text of each cell that names a picture to that picture.
_CellPictures = dict[str, NamedPicture]


@dataclass(frozen=True)
class TableBlock(Block[_CellPictures]):
    """Rows of Markdown cells or pictures. It flows on to further pages, and repeats its header there."""

    rows: tuple[TableRow, ...] = required("A list of cells for each row.", main=True, takes_list=True)
    header: TableRow | None = field(None, "A heading for each column.")
    subheader: TableRow | None = field(None, "A second row of headings, as below one that is merged across.")
    named_rows: bool = field(False, "Whether each row's first cell is its name, in bold.", also=("row-names",))
    widths: tuple[float, ...] = field((), "A share for each column. Default: by the text.", low=0.01, high=1000)
    row_height: Length = field(ROW_HEIGHT, "The least height of a row.", low=0, high=250)
    align: tuple[Align, ...] = field(
        (), "Where the text sits: one for all columns, or one for each. Default: the side on which its script starts."
    )
    header_color: Color | None = field(None, "Shades the header.", also=("color", *SHADING))
    column_colors: tuple[Color, ...] = field((), "Shades each column. A `white` one shows the stripes.")
    stripes: Color | None = field(None, "Shades every other row.", also=("zebra", "striped", "row-colors"))
    borders: Literal["all", "rows", "outside", "none", "yes", "no"] = field(
        "all", "Which thin lines are drawn. `yes` is `all`, and `no` is `none`.", also=("lines", "grid")
    )
    heavy_rule_after: tuple[int, ...] = field(
        (), "The columns, counted from 1, with a heavy line on their right.", low=1, high=1000
    )

    @cached_property
    def _headers(self) -> list[TableRow]:
        return [row for row in (self.header, self.subheader) if row and row.cells]

    @cached_property
    def _columns(self) -> int:
        return self._headers[0].column_count if self._headers else max((len(row.cells) for row in self.rows), default=0)

    @cached_property
    def _covered(self) -> set[tuple[int, int]]:
        """Finds the cells that merged cells cover, with rows counted from the top of the header.

        The header is checked first, since it sets the number of columns.
        """
        top = covered_cells(self._headers, self._columns, "the header")
        body = covered_cells(self.rows, self._columns, "the table")
        return top | {(row + len(self._headers), column) for row, column in body}

    def check(self) -> None:
        columns = self._columns
        if not columns:
            raise self.mistake("rows", "this table is empty", "add a row such as [one, two]")
        if (cells := columns * len(self.rows)) > MOST_CELLS:
            raise self.mistake("rows", f"{cells:,} cells are past the limit of {MOST_CELLS:,}", "make several tables")
        if self.header_color and not self._headers:
            raise self.mistake("header-color", "this table has no header", "move its first row to the key 'header'")
        # Finding the covered cells raises an error if a row does not fit the columns.
        _ = self._covered
        self._check_lists(columns)

    def _check_lists(self, columns: int) -> None:
        column_count_text = counted(columns, "column")
        if self.widths and len(self.widths) != columns:
            message = f"there are {len(self.widths)} widths for {columns} columns"
            raise self.mistake("widths", message, "give one width for each column")
        if len(self.align) not in (0, 1, columns):
            message = f"'align' has {len(self.align)} values for {column_count_text}"
            raise self.mistake("align", message, "give one for each column, or one for all")
        if len(self.column_colors) > columns:
            message = f"there are {len(self.column_colors)} colors for {column_count_text}"
            raise self.mistake("column-colors", message, "give one color for each column")
        if (last := max(self.heavy_rule_after, default=0)) > columns:
            message = f"there is no column {last}, since the table has {column_count_text}"
            raise self.mistake("heavy-rule-after", message, "for a rule between rows, give a row 'heavy-rule: above'")

    def prepare(self, build: Build) -> _CellPictures:
        cells = (cell for row in (*self._headers, *self.rows) for cell in row.cells)
        named = {text: cell for cell in cells if PICTURE_NAME.fullmatch(text := cell.filled_text)}

        def loaded(text: str) -> NamedPicture | None:
            place = named[text].place()
            # A sentence may end in a file's name, as in "Open map.png", and is then no missing picture.
            is_sentence = " " in text and not build.pictures.exists(text, build.folders(place))
            return None if is_sentence else build.cell(text, place).picture

        return {text: picture for text, picture in zip(named, each(loaded, named), strict=True) if picture}

    def lay_out(self, pictures: _CellPictures, area: Area, pen: Pen) -> list[Frame]:
        rows = [*self._headers, *self.rows]
        heavy = (index + 1 if row.heavy_rule == "below" else index for index, row in enumerate(rows) if row.heavy_rule)
        borders: Borders = "all" if self.borders == "yes" else "none" if self.borders == "no" else self.borders
        table = RuledTable(
            rows=[self._row(index, row, pictures, pen) for index, row in enumerate(rows)],
            columns=self._columns,
            header_rows=len(self._headers),
            widths=self.widths,
            borders=borders,
            heavy_rows=frozenset(heavy),
            heavy_columns=frozenset(self.heavy_rule_after),
        )
        return table.frames(area, pen)

    def _row(self, index: int, row: TableRow, pictures: _CellPictures, pen: Pen) -> RuledRow:
        is_header = index < len(self._headers)
        row_color = row.color or (self.header_color if is_header else None)
        stripe = self.stripes if not is_header and (index - len(self._headers)) % 2 else None
        cells = [
            RuledCell(
                content=self._content(cell, row, pictures, pen),
                column=column,
                role="TH" if is_header else "RowName" if self.named_rows and column == 0 else "TD",
                align=cell.align or ("center" if cell.across > 1 else self._column_align(column)),
                across=cell.across,
                down=cell.down,
                fill=cell.color or row_color or self._column_color(column, stripe),
                is_singled_out=cell.color is not None,
            )
            for column, cell in enumerate([*row.cells, *[EMPTY_CELL] * (self._columns - len(row.cells))])
            if (index, column) not in self._covered
        ]
        usual_height = 0 if is_header else self.row_height
        return RuledRow(cells, usual_height if row.height is None else row.height)

    def _content(self, cell: TableCell, row: TableRow, pictures: _CellPictures, pen: Pen) -> Markdown | Frame | None:
        if not (pictures and (picture := pictures.get(cell.filled_text))):
            return cell.text.as_cell() if cell.text else None
        stated = row.height or (self.row_height if self.value_node("row-height") else 0)
        height = max(SMALLEST_PICTURE, stated * cell.down - 2 * VERTICAL_PADDING) if stated else PICTURE_HEIGHT
        height *= pen.theme.picture_scale
        return fitted_picture(picture, Size(height * WIDEST_PICTURE, height))

    def _column_align(self, column: int) -> Align | None:
        return self.align[column % len(self.align)] if self.align else None

    def _column_color(self, column: int, stripe: Paint | None) -> Paint | None:
        color = self.column_colors[column % len(self.column_colors)] if self.column_colors else None
        return stripe if stripe and color in (None, PAPER) else color
