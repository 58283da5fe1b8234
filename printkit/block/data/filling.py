"""Replaces a value such as `{list: words}` with the list's cells, in a key that takes labels or rows.

The block is first read with an empty `FromList` as that key's value. The cells are put in just before `prepare`, and
only then is the block checked.
"""

from dataclasses import replace
from typing import Any, get_args

from printkit.block.base import AnyBlock
from printkit.block.build import Build
from printkit.block.data.fetching import Request, fetch, usual_reading
from printkit.block.data.maths import stacks_fractions, with_maths
from printkit.block.kinds import class_of
from printkit.core.problems import LayoutError
from printkit.draw.prose import plain
from printkit.lists.reading import Data
from printkit.lists.table import Table
from printkit.spec.fields import fields_of
from printkit.spec.list_choice import FromList, ListChoice
from printkit.spec.table_rows import TableCell, TableRow


def filled_from_lists(block: AnyBlock, build: Build) -> tuple[AnyBlock, Build]:
    """Returns the filled and checked block, and a `Build` that also looks for pictures in its lists' folders."""
    values: dict[str, Any] = {}
    for field in fields_of(class_of(block.kind)).values():
        if field.takes_list and isinstance(waiting := getattr(block, field.attribute), FromList):
            choice = waiting.choice
            table, build = fetch(Data(choice=choice), Request(usual_reading(build, choice.place())), build)
            table = with_maths(table, stacks_fractions(build), build)
            item_type = get_args(field.hint)[0]
            if item_type is TableRow:
                values[field.attribute] = tuple(_row(row.cells, choice) for row in table.rows)
                if table.names and not block.value_node("header"):
                    values["header"] = _row(table.names, choice)
            else:
                labels = _labels(table, choice)
                values[field.attribute] = tuple(
                    text if item_type is str else plain(text, choice.place()) for text in labels
                )
    block = replace(block, **values)
    try:
        block.check()
    except LayoutError as error:
        more = "; 'take' and 'column' choose a part of the list"
        raise LayoutError(problem._replace(hint=problem.hint + more) for problem in error.problems) from None
    return block, build


def _labels(table: Table, choice: ListChoice) -> list[str]:
    if choice.column[1:]:
        raise choice.mistake("column", "labels come from one column", "name just one")
    column = next((index for index in range(table.width) if index not in table.filtered_by), 0)
    return [row.cells[column] for row in table.rows]


def _row(cells: list[str], choice: ListChoice) -> TableRow:
    made = (TableCell(text=plain(text, choice.place()), node=choice.node) for text in cells)
    return TableRow(cells=tuple(made), node=choice.node)
