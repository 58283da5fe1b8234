"""Turns a sheet into the rows that are printed, and reports what is doubtful about its cells."""

from bisect import bisect_left

from printkit.core.problems import LayoutError, Place, Problem, Problems, counted, quoted
from printkit.core.shifts import unmarked
from printkit.lists.table import Row, cleaned
from printkit.lists.workbook.shown_cell import CellWarning
from printkit.lists.workbook.worksheet import MOST_CELLS, TooLarge, Worksheet, cell_name

MOST_CELLS_NAMED = 5


def printed_rows(sheet: Worksheet, place: Place, problems: Problems) -> list[Row]:
    hidden_rows, hidden_columns = (
        _covered(sheet.hidden_rows, sheet.height),
        _covered(sheet.hidden_columns, sheet.width),
    )
    columns = [column for column in range(sheet.width) if column not in hidden_columns]
    _fill_merged_cells(sheet, [row for row in sorted(sheet.rows) if row not in hidden_rows], columns)
    if any(row in hidden_rows or not hidden_columns.isdisjoint(cells) for row, cells in sheet.rows.items()):
        problems.warn("hidden rows and columns are left out", place, "unhide them to print them")
    if sheet.has_text_box:
        problems.warn("text boxes that lie over the cells are not printed", place, "to print one, type it in a cell")
    rows = []
    warnings: dict[CellWarning, list[tuple[int, int]]] = {}
    for row in sorted(sheet.rows.keys() - hidden_rows):
        cells = sheet.rows[row]
        if any(texts := cleaned(cells[column].text if column in cells else "" for column in columns)):
            rows.append(Row(texts, row + 1, place))
        for column, cell in cells.items():
            if cell.warning and column not in hidden_columns:
                warnings.setdefault(cell.warning, []).append((row, column))
    found = [_problem_for(warning, positions, sheet, place) for warning, positions in warnings.items()]
    if errors := [problem for problem in found if problem.severity == "error"]:
        raise LayoutError(errors)
    for problem in found:
        problems.add(problem)
    return rows


def _covered(spans: list[range], limit: int) -> set[int]:
    """Returns the numbers below the limit that the spans cover. Each is visited once, however the spans overlap."""
    numbers: set[int] = set()
    reached = 0
    for span in sorted(spans, key=lambda span: span.start):
        numbers.update(range(max(reached, span.start), min(limit, span.stop)))
        reached = max(reached, span.stop)
    return numbers


def _fill_merged_cells(sheet: Worksheet, rows: list[int], columns: list[int]) -> None:
    """Copies each merged cell to all the visible rows that it covers.

    The copies go into its first visible column only, so that a title across the table is still a single cell.
    """
    spread = []
    steps = 0
    for merged in sheet.merged:
        cell = sheet.rows.get(merged.rows.start, {}).get(merged.columns.start)
        its_rows, its_columns = _in_span(rows, merged.rows), _in_span(columns, merged.columns)
        steps += len(its_rows) * (len(its_columns) + 1)
        if steps > 2 * MOST_CELLS:
            raise TooLarge
        # A file may keep what was in the covered cells, but no program shows it.
        for row in its_rows:
            for column in its_columns:
                if (row, column) != (merged.rows.start, merged.columns.start):
                    sheet.rows[row].pop(column, None)
        if cell and its_columns:
            spread.append((cell, merged.rows.start, its_rows, its_columns[0]))
    for cell, first_row, its_rows, column in spread:
        for row in its_rows:
            # A row that is otherwise empty gets no copy, since it would only repeat the row above.
            if row == first_row or sheet.rows[row]:
                sheet.rows[row][column] = cell


def _in_span(numbers: list[int], span: range) -> list[int]:
    """Returns those of the sorted numbers that lie in the span."""
    return numbers[bisect_left(numbers, span.start) : bisect_left(numbers, span.stop)]


def _problem_for(warning: CellWarning, positions: list[tuple[int, int]], sheet: Worksheet, place: Place) -> Problem:
    """Makes one problem for all the cells that have the same warning. It quotes the first cell, and names others."""
    (row, column), *others = positions
    message = f"cell {cell_name(row, column)} {warning.message}"
    if text := unmarked(sheet.rows[row][column].text):
        message += f": {quoted(text)}" if warning.is_error else f"; it prints as {quoted(text)}"
    if others:
        names = [cell_name(*position) for position in others[:MOST_CELLS_NAMED]]
        if len(others) > MOST_CELLS_NAMED:
            names[-1] += f" and {counted(len(others) - MOST_CELLS_NAMED, 'other cell')}"
        message += f" (likewise {', '.join(names)})"
    return Problem(message, place, warning.hint, "error" if warning.is_error else "warning")
