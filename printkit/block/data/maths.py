"""Marks the formulas in a table's cells, and its typed fractions if those are to be stacked."""

from functools import partial

from printkit.block.build import Build
from printkit.core.drawing_errors import DrawingError
from printkit.core.problems import LayoutError, Place, Problem, mistake, quoted
from printkit.core.shifts import FORMULA, MATHS_END, stacked_fractions, unmarked
from printkit.lists.read.formulas import LATEX, OPENING
from printkit.lists.table import MOST_NAMED, Row, Table, in_cell
from printkit.pictures.finding import PICTURE_NAME

MOST_FORMULAS = 2_000


def stacks_fractions(build: Build) -> bool:
    """Says whether the layout's list option `fractions` asks for stacked fractions."""
    return build.layout.list_options and build.placeholders.get("fractions") == "stacked"


def with_maths(table: Table, stacks: bool, build: Build) -> Table:
    """Returns the table with its maths marked, or raises an error at each cell whose LaTeX cannot be read."""
    return build.once_for(table, (with_maths, stacks), partial(_marked_table, table, stacks))


def _marked_table(table: Table, stacks: bool) -> Table:
    rows = table.whole_list or table.rows
    if not stacks and not any("\\" in cell for cells in (table.names, *(row.cells for row in rows)) for cell in cells):
        return table
    # The headings print above a table block, so they may have maths too.
    _check_formulas(table, [Row(table.names, rows[0].number - 1, rows[0].place), *table.rows])

    def marked(cell: str) -> str:
        cell = LATEX.sub(lambda found: FORMULA + unmarked(found[0]) + MATHS_END, cell)
        return stacked_fractions(cell) if stacks and not PICTURE_NAME.fullmatch(cell) else cell

    def marked_rows(rows: list[Row]) -> list[Row]:
        return [row if row.fact_kind else row._replace(cells=list(map(marked, row.cells))) for row in rows]

    names = [marked(name) if "\\" in name else name for name in table.names]
    return table._replace(
        names=names, rows=marked_rows(table.rows), whole_list=table.whole_list and marked_rows(table.whole_list)
    )


def _check_formulas(table: Table, rows: list[Row]) -> None:
    problems: list[Problem] = []
    seen: set[str] = set()
    count = 0
    cells = [(row, column, cell) for row in rows for column, cell in enumerate(row.cells) if "\\" in cell]
    for row, column, cell in cells:
        if opening := OPENING.search(rest := LATEX.sub("", cell)):
            message = f"the formula {quoted(rest[opening.start() :])} is not closed"
            hint = "end it with " + (r"\)" if opening[0] == r"\(" else r"\]")
            problems.append(in_cell(message, hint, table, row, column))
        for source in (each for each in LATEX.findall(cell) if each not in seen):
            from printkit.text.latex.mathml import weight_of

            try:
                count += weight_of(unmarked(source)[2:-2])
                seen.add(source)
            except DrawingError as error:
                problems.append(in_cell(str(error), error.hint, table, row, column))
                break
            if count > MOST_FORMULAS:
                message = f"the list is past the limit of {MOST_FORMULAS:,} formulas (a long one counts as several)"
                raise mistake(message, Place(row.place.file), "split the list")
        if len(problems) >= MOST_NAMED:
            break
    if problems:
        raise LayoutError(problems)
