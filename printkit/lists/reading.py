"""Reads a table from a file of any kind, or from the rows that a layout lists."""

from collections.abc import Hashable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from printkit.core.files import Files
from printkit.core.problems import Place, Problems, mistake
from printkit.lists.select.named_columns import Wanted, headed_by, with_column_numbered
from printkit.lists.table import LARGEST_FILE, Reading, Row, Table, checked, cleaned
from printkit.spec.convert import Reader, convert_fields, listed
from printkit.spec.list_choice import ListChoice, is_list_choice
from printkit.spec.placeholders import fill
from printkit.spec.source import Items, Node, Pairs, Scalar

if TYPE_CHECKING:
    from printkit.lists.list_file import ListFile


class Data(NamedTuple):
    """Holds the value of a `data` key: a file's name, the rows themselves, or a choice such as `{list: words}`."""

    file: str = ""
    rows: tuple[Row, ...] = ()
    # Rows that are written as `key: value` pairs are keyed. Their keys form the first of `rows`, which is the header.
    is_keyed: bool = False
    choice: ListChoice | None = None
    place: Place = Place("")
    # The path is set only for a file that the user gave, as with `--data`. A file that a layout names is in `file`.
    path: Path | None = None

    @property
    def given_as(self) -> Hashable:
        """This is the path or the facts of a list that the user gave. It is the same in the plans of all pupils."""
        return self.path or (self.choice.facts if self.choice else None)

    @classmethod
    def from_node(cls, node: Node, name: str, reader: Reader) -> "Data":
        if is_list_choice(node):
            return cls(choice=convert_fields(ListChoice, node, f"'{name}'", reader))
        if isinstance(node, Pairs):
            hint = "start each row with '- ', or write such as {list: words}"
            raise mistake(f"'{name}' must be a file's name or a list of rows", node.place, hint)
        items = listed(node, name, reader)
        if isinstance(node, Scalar) and items == [node]:
            return cls(fill(node, reader.scope), place=node.place)
        keys = list(dict.fromkeys(key for item in items if isinstance(item, Pairs) for key in item.pairs))
        rows = [Row(_cells(item, keys, reader), number, item.place) for number, item in enumerate(items, 1)]
        header = [Row(keys, 0, node.place)] if keys else []
        return cls("", (*header, *(row for row in rows if any(row.cells))), is_keyed=bool(keys), place=node.place)

    def written_table(self, reading: Reading, wanted: Wanted) -> Table:
        """Makes a table of the rows that a layout lists, with no guesses."""
        reading = reading._replace(header="yes") if self.is_keyed else reading
        return headed_by(wanted.names, list(self.rows), reading, self.place)


def _cells(row: Node, keys: list[str], reader: Reader) -> list[str]:
    if isinstance(row, Pairs):
        nodes = [row.pairs[key][1] if key in row.pairs else Scalar("", row.place) for key in keys]
    else:
        nodes = row.items if isinstance(row, Items) else [row]
    for node in nodes:
        if not isinstance(node, Scalar):
            raise mistake("a cell must be text", node.place, "put text with brackets or a colon in quotes")
    return cleaned(fill(node, reader.scope) for node in nodes if isinstance(node, Scalar))


class Tables:
    """Reads each file once, however many blocks and copies use it."""

    def __init__(self, files: Files) -> None:
        self.files = files
        self._tables: dict[tuple[Path, Reading, Wanted], Table] = {}

    @property
    def all_read(self) -> list[Table]:
        return list({id(table): table for table in self._tables.values()}.values())

    def read(self, path: Path, reading: Reading, wanted: Wanted, named_at: Place | None) -> Table:
        """Returns the file's table with the `wanted` columns.

        `named_at` is where a layout names the file, if one does.
        """
        file = self.file(path, reading, named_at)
        if (key := (path, reading, wanted)) not in self._tables:
            self._tables[key] = _wanted_table(file, wanted, reading, Place(str(path)))
        return self._tables[key]

    def file(self, path: Path, reading: Reading, named_at: Place | None) -> "ListFile":
        # This is imported late because its patterns are slow to compile, and most layouts have no table.
        from printkit.lists.list_file import read_list_file

        # The plan may have read the file already, for `when-list`. The problems of that reading are reported now.
        key = (path, *(setting for setting in reading if setting is not reading.problems))
        if key not in self.files.parsed:
            content, found = self.files.read(path, LARGEST_FILE, named_at), Problems()
            self.files.parsed[key] = read_list_file(content, str(path), reading._replace(problems=found)), found
        parsed: tuple[ListFile, Problems] = self.files.parsed[key]
        file, found = parsed
        reading.problems.add_all(found)
        return file


def _wanted_table(file: "ListFile", wanted: Wanted, reading: Reading, place: Place) -> Table:
    """Returns the guessed table, unless the layout wants columns by name, or by a number that the table lacks."""
    from printkit.lists.guesses.top_rows import without_heading_rows

    if wanted.names:
        table = headed_by(wanted.names, file.rows, reading, place)
        return without_heading_rows(table, reading) if reading.header == "auto" else table
    if numbered := with_column_numbered(wanted.highest_number, file.table, file.rows):
        return numbered
    for warning in file.warnings:
        reading.problems.add(warning)
    return checked(file.table, place)
