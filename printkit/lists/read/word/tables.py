"""Finds the tables of a Word document that hold a list, and turns them into rows."""

from collections.abc import Iterable, Iterator

from printkit.core.problems import Place, Problems
from printkit.lists.headings import has_headings, may_be_header
from printkit.lists.read.word.body import WordCell, WordParagraph, WordTable
from printkit.lists.table import SPARE_ROWS, Row
from printkit.lists.workbook.rows import printed_rows
from printkit.lists.workbook.shown_cell import ShownCell
from printkit.lists.workbook.worksheet import MergedCells, Worksheet

# A cell with at least this many lines may be a stack of entries. With fewer, it is one entry on several lines.
FEWEST_STACKED_LINES = 3


def without_layout_tables(blocks: Iterable[WordParagraph | WordTable]) -> Iterator[WordParagraph | WordTable]:
    """Replaces each layout table by its contents, and unstacks the other tables.

    A layout table only draws a frame around a list, or arranges the list in columns on the page.
    """
    for block in blocks:
        if isinstance(block, WordParagraph):
            yield block
        elif _is_layout_table(block):
            yield from without_layout_tables(inner for cell in block.filled_cells for inner in cell.blocks)
        else:
            yield from _unstacked(block)


def _is_layout_table(table: WordTable) -> bool:
    """Says whether a table has only one filled cell, mostly holds other tables, or holds only list items."""
    cells = table.filled_cells
    inner_size = sum(block.size for cell in cells for block in cell.blocks if isinstance(block, WordTable))
    is_one_list = all(paragraph.level is not None for paragraph in table.paragraphs)
    return len(cells) == 1 or inner_size > len(cells) or is_one_list


def _unstacked(table: WordTable) -> Iterator[WordParagraph | WordTable]:
    """Gives each entry a row, if the table stacks all its words in one cell and all their meanings in the next.

    If the stacks do not pair up, the table becomes paragraphs. A table without stacks is yielded unchanged.
    """
    *above, last = [row for row in table.rows if any(cell.blocks for cell in row)]
    columns = [[each._replace(text=line) for each in cell.paragraphs for line in each.lines] for cell in last]
    if len(above) > 1 or any(0 < len(column) < FEWEST_STACKED_LINES for column in columns):
        yield table
    elif len(set(map(len, columns))) == 1 and all(column[0].level is None for column in columns[1:]):
        rows = [[WordCell([line], 1, 1) for line in lines] for lines in zip(*columns, strict=True)]
        yield WordTable([*above, *rows])
    else:
        yield from (each._replace(is_heading=True) for each in WordTable(above).paragraphs)
        yield from WordTable([last]).paragraphs


def grouped_by_shape(tables: list[WordTable], needs_header: bool) -> list[list[WordTable]]:
    """Groups tables by their number of columns and their header.

    If `needs_header` is set, each table without a header stays alone.
    """
    groups: dict[object, list[WordTable]] = {}
    for number, table in enumerate(tables):
        header = _header(table)
        groups.setdefault((max(map(len, table.rows)), header) if header or not needs_header else number, []).append(
            table
        )
    return list(groups.values())


def _entry_rows(table: WordTable) -> list[list[WordCell]]:
    return [row for row in table.rows if any(cell.blocks for cell in row) and not _is_banner(row)]


def _is_banner(row: list[WordCell]) -> bool:
    """Says whether a row is a banner: a single cell that is merged across the table, such as a title."""
    return len(row) == 1 and row[0].column_span > 1


def _header(table: WordTable) -> tuple[str, ...]:
    """Returns the first row's texts in lower case if that row looks like a header, and otherwise an empty tuple.

    A row looks like a header by its words or its form, or because it is bold and the next row is not.
    """
    first, *others = _entry_rows(table) or [[]]
    same_width = [row for row in others[:SPARE_ROWS] if len(row) == len(first)]
    top, *below = (Row([cell.text for cell in row], 1, Place("")) for row in (first, *same_width))
    reads_like_header = bool(first) and (has_headings(top) or may_be_header(top, below))
    is_header = reads_like_header or (_is_bold([first]) and not _is_bold(others[:1]))
    return tuple(text.casefold() for text in top.cells) if is_header else ()


def _is_bold(rows: list[list[WordCell]]) -> bool:
    return all(each.look.is_bold or each.is_heading for each in WordTable(rows).paragraphs)


def rows_and_banners(tables: list[WordTable], place: Place, problems: Problems) -> tuple[list[Row], list[str]]:
    """Joins the tables, and returns their rows, with the header only once, and the texts of the banners left out."""
    sheet, top, banners = Worksheet(), 0, []
    header = _header(tables[0])
    for table in tables:
        _copy_to_sheet(table, sheet, top)
        for number, row in enumerate(table.rows, top):
            if _is_banner(row) and row[0].blocks and any(map(_has_columns, table.rows)):
                banners.append(row[0].text)
                sheet.rows.pop(number, None)
        top += len(table.rows)
    rows = printed_rows(sheet, place, problems)
    # Besides each table's own header, people also retype the header at the top of each page.
    repeats = [
        row.number for row in rows if header and [cell.casefold() for cell in row.filled] == [*filter(None, header)]
    ]
    return [row for row in rows if row.number not in repeats[1:]], banners


def _has_columns(row: list[WordCell]) -> bool:
    return len(row) > 1


def _copy_to_sheet(table: WordTable, sheet: Worksheet, top: int) -> None:
    """Copies the table's cells into the sheet, starting at the row `top`."""
    # If a border was dragged in one row only, Word gives column spans to cells that do not look merged. So spans are
    # ignored if all rows have equally many cells.
    ignores_spans = len({len(row) for row in table.rows if not _is_banner(row)}) == 1
    # A cell that spans several rows occupies its columns in those rows. This has each column's first free row.
    first_free_row: dict[int, int] = {}
    for number, row in enumerate(table.rows, top):
        column = 0
        for cell in row:
            while first_free_row.get(column, 0) > number:
                column += 1
            columns = range(column, column + (1 if ignores_spans else cell.column_span))
            sheet.grow_to(number + 1, columns.stop)
            if cell.blocks:
                sheet.put(number, column, ShownCell(cell.text.replace("\t", " ")))
            if cell.row_span > 1:
                sheet.merged.append(MergedCells(range(number, number + cell.row_span), columns))
                first_free_row |= dict.fromkeys(columns, number + cell.row_span)
            column = columns.stop
