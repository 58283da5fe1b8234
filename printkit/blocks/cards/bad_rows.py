"""Finds the cell to blame for what goes wrong on a card."""

from printkit.core.drawing_errors import DrawingError, MissingGlyph, Overflow
from printkit.core.problems import LayoutError, Problem, Problems, quoted
from printkit.lists.table import Row, Table, in_cell
from printkit.spec.placeholders import names_in, scalars_in
from printkit.spec.source import Items, Node, Scalar

MOST_BAD_ROWS = 20


class CellMistake(Exception):
    """Signals that a card's template cannot be filled from a row, or that the result does not fit."""

    def __init__(self, cause: LayoutError | DrawingError, template: Node) -> None:
        self.cause, self.template = cause, template

    def at(self, table: Table, row: Row) -> list[Problem]:
        """Returns the problems, each placed at the cell that caused it.

        A mistake that no cell can have caused is raised instead, since every row would repeat it.
        """
        cause, columns, place = self.cause, table.columns(), self.template.place
        names = (name.removesuffix("?") for name in names_in(self.template))
        suspects = [columns[name] for name in names if name in columns]
        if isinstance(cause, LayoutError):
            found = cause.problems
            # A message cannot quote an empty cell, so empty cells are looked for among the faulty value's placeholders.
            at_fault = {
                name.removesuffix("?")
                for node in scalars_in(self.template)
                if any(each.place and each.place.position == node.place.position for each in found)
                for name in names_in(node)
            }
            empty = [columns[name] for name in sorted(at_fault) if name in columns and not row.cells[columns[name]]]
            mentioned = [each for each in suspects if any(_mentions(one, row.cells[each]) for one in found)]
            suspects = empty if empty and any("''" in each.message for each in found) else mentioned
        elif isinstance(cause, MissingGlyph):
            place = next((each.place for each in scalars_in(self.template) if cause.char in each.text), place)
            found = (Problem(str(cause), place.narrowed_to(cause.char), cause.hint),)
            suspects = [column for column in suspects if cause.char in row.cells[column]]
        else:
            found = (Problem(str(cause), place, cause.hint),)
            if isinstance(cause, Overflow) and (culprit := cause.culprit):
                holding = [column for column in suspects if culprit in row.cells[column]]
                suspects = holding if holding or _is_written_in(self.template, culprit) else suspects
        if not suspects:
            raise LayoutError(found)
        column = max(suspects, key=lambda column: len(row.cells[column]))
        return [in_cell(problem.message, problem.hint, table, row, column) for problem in found]


class BadRows:
    """Reports mistakes in rows, and counts them, so that a caller can stop after MOST_BAD_ROWS."""

    def __init__(self, table: Table, problems: Problems) -> None:
        self._table, self._problems = table, problems
        self._count = 0

    @property
    def are_too_many(self) -> bool:
        return self._count >= MOST_BAD_ROWS

    def report(self, error: CellMistake, row: Row) -> None:
        for problem in error.at(self._table, row):
            self._count += 1
            self._problems.add(problem)


def _is_written_in(node: Node, text: str) -> bool:
    if isinstance(node, Scalar):
        return text in node.text
    inner = node.items if isinstance(node, Items) else [value for _, value in node.pairs.values()]
    return any(_is_written_in(each, text) for each in inner)


def _mentions(problem: Problem, cell: str) -> bool:
    """Says whether the message quotes the cell, or at least a path's file name or a long text's start."""
    start = cell.replace("\\", "/").rpartition("/")[2][:30]
    return bool(cell) and (start in problem.message or quoted(cell) in problem.message)
