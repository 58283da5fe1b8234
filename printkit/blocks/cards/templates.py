"""Reads a deck's table, and finds the columns that its templates use."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from printkit.block.build import Build
from printkit.block.data.entries import chosen_columns, is_first_use, may_be_separate_lists, pictures_for
from printkit.block.data.source import DataSource
from printkit.block.data.taking import Amount, taken_rows
from printkit.core.problems import LayoutError, Place, Problem, did_you_mean, quoted, suggest
from printkit.lists.select.entries import spare_columns
from printkit.lists.select.named_columns import ALL_COLUMNS, NO_CHOICE, NO_COLUMN, Wanted
from printkit.lists.table import Row, Table
from printkit.pictures.finding import Cell
from printkit.spec.fields import field
from printkit.spec.placeholders import Scope, fold, meanings_of, scalars_in, split, with_arguments
from printkit.spec.source import Node
from printkit.spec.yaml_warnings import warn_of_mistyped_placeholders

if TYPE_CHECKING:
    from printkit.lists.guesses.columns import Columns

FACTS_IN_A_WEEK = 24
ONE_EMPTY_ROW = Table([], [Row([], 1, Place(""))])


@dataclass(frozen=True)
class CardTable(DataSource):
    columns: tuple[str, ...] = field(
        (), "The columns that `${1}`, `${2}` and so on stand for: each a name, a number, `auto` or `none`."
    )


class DeckTable(NamedTuple):
    table: Table
    # This build also looks for pictures in the folder of the table's file.
    build: Build
    # For each row, these are its cells that have a picture of its word. The list is empty in a deck with no pictures.
    pictured: list[list[Cell]]

    def for_card(self, number: int, row: Row, scope: Scope) -> Build:
        """Returns the `Build` for the card of a row, whose number counts from 1."""
        build = self.build.for_card(number, scope, row.place if row.place.file else None)
        return build.with_cells(self.pictured[number - 1]) if self.pictured else build


def table_for(source: CardTable, templates: Sequence[Node], build: Build) -> DeckTable:
    """Returns the deck's table, which has every column that the templates need."""
    used = {meanings_of(name): each for node in templates for each in scalars_in(node) for name in split(each.text)[1]}
    # With `columns`, a placeholder that names an option means that option, even if a cell of the list has that word.
    options = set(map(fold, build.layout.options)) if source.columns else set()
    used = {meanings: node for meanings, node in used.items() if options.isdisjoint(meanings)}
    mistyped = [node for node in templates if warn_of_mistyped_placeholders(node, build.problems)]
    already_defined = set(map(fold, build.placeholders))
    needed = [meanings for meanings in used if already_defined.isdisjoint(meanings) and not meanings[0].endswith("?")]
    if source.pictures != "none" and not source.columns:
        raise source.mistake("pictures", "'pictures' needs to know the column of words", "add 'columns: [auto, auto]'")
    table = ONE_EMPTY_ROW
    pictured: list[list[Cell]] = []
    # In a layout with `lists`, a deck that has no data of its own and uses no column is a single card.
    if source.given_data(build) and (source.data or needed or build.lists.replaces_all):
        names = {name for meanings in used for name in _column_names(meanings)}
        by_name = {name for name in names if not name.isdigit()}
        reading = source.reading(build)
        wanted = Wanted(frozenset(by_name if by_name.intersection(chain(*needed)) else ()))
        table, build = source.table(wanted.with_columns(source.columns or names - by_name), build)
        # A first row with a placeholder's name, such as Title, is the header. That column overrides a built-in value.
        may_have_header = not table.names and table.rows[1:] and reading.header != "no"
        if may_have_header and by_name & set(map(fold, table.rows[0].cells)):
            table = Table(table.rows[0].cells, table.rows[1:])
        if source.columns:
            table, columns = _with_chosen_columns(source, table, by_name, build)
        # A mistyped placeholder has had its own warning, which already explains why a column is unused.
        if not by_name and not mistyped:
            _warn_of_columns(source, table, names, build)
        amount = Amount(source.take_setting(build), FACTS_IN_A_WEEK if build.expects_facts else 0)
        table = taken_rows(table, amount, source.place_of(table), build)
        if source.columns:
            table, pictured = _with_pictures(source, table, columns, build)
    if missing := [(each[-1], used[each].place) for each in needed if table.columns().keys().isdisjoint(each)]:
        how = f"; {table.how_it_was_read}" if source.is_from_file(table) else ""
        raise LayoutError(
            Problem(
                f"there is no column {quoted(name)}{how}", place.narrowed_to(name), _column_hint(name, table, place)
            )
            for name, place in missing
        )
    return DeckTable(table, build, pictured)


def _column_names(meanings: tuple[str, ...]) -> list[str]:
    """Returns the columns to look for. `${2 as markdown}` asks only for a number, so its list needs no header."""
    names = [meaning.removesuffix("?") for meaning in meanings]
    return names[-1:] if names[-1].isdigit() else names


def _column_hint(name: str, table: Table, place: Place) -> str:
    columns = table.names or table.columns()
    return did_you_mean(name, with_arguments(columns, place)) or suggest(name, columns, "columns")


def scopes_of(table: Table, build: Build) -> Iterator[tuple[Row, Scope]]:
    """Yields each row, with the values of the placeholders for it."""
    options = set(map(fold, build.layout.options)) if table.chosen else set()
    shared, columns = (
        dict(build.placeholders),
        {name: at for name, at in table.columns().items() if name not in options},
    )
    for row in table.rows:
        yield row, shared | {name: row.cells[index] for name, index in columns.items()}


def _with_chosen_columns(source: CardTable, table: Table, by_name: set[str], build: Build) -> tuple[Table, "Columns"]:
    """Returns the table with the columns that the key `columns` chooses for `${1}`, `${2}` and so on.

    The first two are the word and its clue, as in every other activity, and a further `auto` takes a free column.
    """
    choices = [*source.columns, NO_COLUMN][: max(2, len(source.columns))]
    takes_all = fold(choices[0]) == ALL_COLUMNS
    named = [None if takes_all else source.chosen_column(choice, table, "columns") for choice in choices]
    table, columns = chosen_columns(source, table, [("columns", choice) for choice in choices[:2]], build)
    if table.picture_column is not None:
        # A deck that places the column of pictures itself gets its cells as they are.
        heading = fold(table.names[table.picture_column]) if table.names else None
        is_placed = heading in by_name or table.picture_column in named[2:]
        if is_placed or (choices[2:] and source.picture_setting(build) == "none"):
            table = table._replace(picture_column=None)
        else:
            named = [None if at == table.picture_column else at for at in named]
            choices[1] = NO_COLUMN if named[1] is None and fold(choices[1]) not in NO_CHOICE else choices[1]
    guessed = (columns.clue, columns.word) if columns.is_clue_first else (columns.word, columns.clue)
    spare = spare_columns(table, columns.word)
    free = (at for at in dict.fromkeys((*guessed, *spare)) if at is not None and at not in named)
    chosen = (
        next(free, None) if fold(choice) in (*NO_CHOICE, ALL_COLUMNS) else at
        for choice, at in zip(choices, named, strict=True)
    )
    return table._replace(chosen=tuple(chosen)[: len(source.columns)]), columns


def _with_pictures(source: CardTable, table: Table, columns: "Columns", build: Build) -> tuple[Table, list[list[Cell]]]:
    """Puts each word's picture on the card's other side if that is empty, and else beside the word.

    It returns the table with a further column for that other side, and each row's cell that has the picture.
    """
    if not (pictures := pictures_for(source, table, columns.word, columns.clue, build)):
        return table, []
    side = int(table.chosen[0] == columns.word)
    has_other_side = side < len(table.chosen)
    other = table.chosen[side] if has_other_side else None
    rows, pictured = [], []
    for row in table.rows:
        word, text = row.cells[columns.word], "" if other is None else row.cells[other]
        cell = pictures.cell_for(word, row, build)
        if cell and (text or not has_other_side):
            cell = Cell(word, illustration=cell.picture)
        rows.append(row._replace(cells=[*row.cells, cell.text if cell and cell.picture else text]))
        pictured.append([cell] if cell else [])
    chosen = tuple(table.width if at == side else column for at, column in enumerate(table.chosen))
    return table._replace(names=table.names and [*table.names, ""], rows=rows, chosen=chosen), pictured


def _warn_of_columns(source: CardTable, table: Table, numbers: set[str], build: Build) -> None:
    columns = table.columns()
    printed = [columns[number] for number in sorted(numbers) if number in columns]
    if source.columns and source.is_from_file(table) and not is_first_use(table, {*printed}, build):
        return
    # A user who chose a column knows that there are others, and needs no warning about them.
    if all(fold(choice) in NO_CHOICE for choice in source.columns):
        _warn_of_unused_columns(table, printed, bool(source.columns and build.option_for("back")), build)
    if source.is_from_file(table) and printed and numbers <= {"1", "2"}:
        from printkit.lists.select.odd_rows import warn_of_odd_rows

        second = printed[1] if len(printed) > 1 else None
        # Pictures stand in for missing backs, and have their own warning.
        has_pictures = table.picture_column is not None or source.picture_setting(build) != "none"
        if second is not None and source.columns and has_pictures:
            return
        warn_of_odd_rows(table, printed[0], second, "back" if source.columns else "second cell", source.reading(build))


def _warn_of_unused_columns(table: Table, printed: list[int], can_choose: bool, build: Build) -> None:
    if unused := [index for index in range(table.width) if index not in printed and index not in table.set_aside]:
        row = next((row for row in table.rows if row.cells[unused[0]]), table.rows[0])
        columns, example = table.columns_named(unused), quoted(row.cells[unused[0]])
        fix = build.how_to_set("back", str(unused[0] + 1)) if can_choose else "edit a copy of the layout"
        hint = "if it is part of the cell before, put that in quotes; to print it, " + fix
        if can_choose and may_be_separate_lists(table):
            hint += "; if these are separate lists, " + build.how_to_set("front", ALL_COLUMNS)
        build.problems.warn(f"the cards leave out {columns}, such as {example} in row {row.number}", row.place, hint)
