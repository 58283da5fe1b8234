"""Tells which of a Word document's tables hold a list, and turns those into rows."""

from collections.abc import Iterable, Iterator

from printkit.core.problems import Place, Problems
from printkit.lists.headings import has_headings, may_be_header
from printkit.lists.read.word.body import WordCell, WordParagraph, WordTable
from printkit.lists.table import SPARE_ROWS, Row
from printkit.lists.workbook.rows import printed_rows
from printkit.lists.workbook.shown_cell import ShownCell
from printkit.lists.workbook.worksheet import MergedCells, Worksheet

FEWEST_STACKED_LINES = 3


def without_layout_tables(blocks: Iterable[WordParagraph | WordTable]) -> Iterator[WordParagraph | WordTable]:
    """Replaces each table that only frames a list, or sets it in columns, by what it holds."""
    for block in blocks:
        if isinstance(block, WordParagraph):
            yield block
        elif _is_layout(block):
            yield from without_layout_tables(inner for cell in block.filled_cells for inner in cell.blocks)
        else:
            yield from _unstacked(block)


def _is_layout(table: WordTable) -> bool:
    cells = table.filled_cells
    inner_size = sum(block.size for cell in cells for block in cell.blocks if isinstance(block, WordTable))
    is_one_list = all(paragraph.level is not None for paragraph in table.paragraphs)
    return len(cells) == 1 or inner_size > len(cells) or is_one_list


def _unstacked(table: WordTable) -> Iterator[WordParagraph | WordTable]:
    """Makes rows of a table that has all the words in one cell and all the meanings in the next."""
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


def alike(tables: list[WordTable], needs_header: bool) -> list[list[WordTable]]:
    """Groups the tables that are as wide as each other, and have the same header or, if that will do, none."""
    groups: dict[object, list[WordTable]] = {}
    for number, table in enumerate(tables):
        header = _headings(table)
        groups.setdefault((max(map(len, table.rows)), header) if header or not needs_header else number, []).append(
            table
        )
    return list(groups.values())


def _entry_rows(table: WordTable) -> list[list[WordCell]]:
    return [row for row in table.rows if any(cell.blocks for cell in row) and not _is_banner(row)]


def _is_banner(row: list[WordCell]) -> bool:
    return len(row) == 1 and row[0].column_span > 1


def _headings(table: WordTable) -> tuple[str, ...]:
    """Returns the first row's texts if they are the usual names of columns, or alone are bold.

    Otherwise it returns none.
    """
    first, *others = _entry_rows(table) or [[]]
    same_width = [row for row in others[:SPARE_ROWS] if len(row) == len(first)]
    top, *below = (Row([cell.text for cell in row], 1, Place("")) for row in (first, *same_width))
    is_named = bool(first) and (has_headings(top) or may_be_header(top, below))
    is_header = is_named or (_is_bold([first]) and not _is_bold(others[:1]))
    return tuple(text.casefold() for text in top.cells) if is_header else ()


def _is_bold(rows: list[list[WordCell]]) -> bool:
    return all(each.look.is_bold or each.is_heading for each in WordTable(rows).paragraphs)


def joined_rows(tables: list[WordTable], place: Place, problems: Problems) -> tuple[list[Row], list[str]]:
    """Gives the rows, with the header only once, and the texts of the rows that are merged across a whole table."""
    sheet, top, banners = Worksheet(), 0, []
    header = _headings(tables[0])
    for table in tables:
        _put(table, sheet, top)
        for number, row in enumerate(table.rows, top):
            if _is_banner(row) and row[0].blocks and any(map(_has_columns, table.rows)):
                banners.append(row[0].text)
                sheet.rows.pop(number, None)
        top += len(table.rows)
    rows = printed_rows(sheet, place, problems)
    # People repeat the header by hand at the top of each page, too.
    repeats = [
        row.number for row in rows if header and [cell.casefold() for cell in row.filled] == [*filter(None, header)]
    ]
    return [row for row in rows if row.number not in repeats[1:]], banners


def _has_columns(row: list[WordCell]) -> bool:
    return len(row) > 1


def _put(table: WordTable, sheet: Worksheet, top: int) -> None:
    # Where a border was dragged in one row only, Word stores cells as merged that do not look it.
    is_regular = len({len(row) for row in table.rows if not _is_banner(row)}) == 1
    # By column, the first row that no cell from above reaches down to.
    free_from: dict[int, int] = {}
    for number, row in enumerate(table.rows, top):
        column = 0
        for cell in row:
            while free_from.get(column, 0) > number:
                column += 1
            columns = range(column, column + (1 if is_regular else cell.column_span))
            sheet.grow_to(number + 1, columns.stop)
            if cell.blocks:
                sheet.put(number, column, ShownCell(cell.text.replace("\t", " ")))
            if cell.row_span > 1:
                sheet.merged.append(MergedCells(range(number, number + cell.row_span), columns))
                free_from |= dict.fromkeys(columns, number + cell.row_span)
            column = columns.stop
