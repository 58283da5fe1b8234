"""Blocks that are made from the rows of a table."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from printkit.core.problems import Place, mistake, quoted, suggest
from printkit.data.reading import Data
from printkit.data.table import Reading, Table
from printkit.engine.block import Block
from printkit.engine.build import Build
from printkit.engine.list_options import LIST_OPTIONS
from printkit.spec.convert import convert
from printkit.spec.fields import field, fields_of
from printkit.spec.list_settings import Encoding, Header, RowSeparator, Separator
from printkit.spec.placeholders import fold
from printkit.spec.source import Scalar

# What may be written in place of a column's name or number.
NO_CHOICE, NO_COLUMN = ("auto", ""), "none"


@dataclass(frozen=True)
class Tabular(Block):
    data: Data | None = field(None, "A CSV, TSV, TXT, XLSX or ODS file, or a list of rows. `--data` replaces it.")
    header: Header = field("auto", "Whether a row names the columns.")
    separator: Separator = field(
        "auto",
        "What divides the columns of a text file: `comma`, `semicolon`, `tab`, `dash`, `colon`, `bar`, `equals`, "
        "`spaces`, `space`, `line`, `none`, or the signs themselves.",
    )
    row_separator: RowSeparator = field("auto", "What divides its rows: `line`, `blank-line`, or signs such as `;`.")
    sheet: str = field("", "The name or number of a workbook's sheet. Default: the first.")
    encoding: Encoding = field("auto", "How a text file is encoded.")

    def reading(self, build: Build, columns: Collection[str] = ()) -> Reading:
        """`columns` are those that the user chose, each by its name or number."""
        settings = {key.replace("-", "_"): self._setting(key, build) for key in LIST_OPTIONS}
        return Reading(
            **settings,
            problems=build.problems,
            options=frozenset(build.layout.options),
            highest_column=highest_number(columns),
            has_chosen_columns=any(fold(column) not in (*NO_CHOICE, NO_COLUMN) for column in columns),
        )

    def _setting(self, key: str, build: Build) -> Any:
        """The block's own key wins over the layout's list option."""
        declared = fields_of(Tabular)[key]
        if self.value_node(key) or not build.layout.list_options:
            return getattr(self, declared.attribute)
        return convert(Scalar(f"${{{key}}}", self.place(), plain=False), declared.hint, key, build.site.reader)

    def has_table(self, build: Build) -> bool:
        return bool(self.data or build.supplies.tables.replacement)

    def table(self, wanted: Collection[str], build: Build, reading: Reading | None = None) -> tuple[Table, Build]:
        """With a build that also looks for pictures beside the table. `wanted` are the columns used by name."""
        tables, reading = build.supplies.tables, reading or self.reading(build)
        if path := tables.replacement:
            return tables.read(path, reading, wanted, None), build.beside(path)
        if not self.data:
            raise self.mistake("", f"'{self.kind}' needs a table", "add the key 'data', or use --data FILE")
        if self.data.file:
            path = tables.files.find(self.data.file, build.folders(self.place("data")))
            return tables.read(path, reading, wanted, self.place("data")), build.beside(path)
        return self.data.written_table(reading, wanted, self.place("data")), build

    def is_from_file(self, table: Table) -> bool:
        place = table.rows[0].place
        return not place.via and place.file not in ("", self.place().file)

    def place_of(self, table: Table) -> Place:
        """Where to report what is wrong with the table as a whole."""
        return Place(table.rows[0].place.file) if self.is_from_file(table) else self.place("data")

    def chosen_column(self, choice: str, table: Table, key: str) -> int | None:
        """The index of the column that a name or a number means. None for `auto` and `none`."""
        if fold(choice) in (*NO_CHOICE, NO_COLUMN):
            return None
        if (index := table.columns().get(fold(choice))) is None:
            place = self.place_of(table) if self.is_from_file(table) else self.place(key)
            hint = suggest(choice, table.names or table.columns(), "columns")
            if key != "answers" and not hint.startswith("did you mean"):
                hint += f"; for no column, write '{NO_COLUMN}'"
            raise mistake(f"there is no column {quoted(choice)}; {table.how_it_was_read}", place, hint)
        return index


def names_among(columns: Collection[str]) -> list[str]:
    """The choices of columns that are names, folded."""
    return [name for name in map(fold, columns) if name not in (*NO_CHOICE, NO_COLUMN) and not name.isdigit()]


def highest_number(columns: Collection[str]) -> int:
    return max((int(name) for name in map(fold, columns) if name.isdecimal() and len(name) < 5), default=0)
