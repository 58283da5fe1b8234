"""Reads a table from a file of any kind, or from the rows that a layout lists."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from printkit.core.files import Files
from printkit.core.problems import Place, mistake
from printkit.lists.table import LARGEST_FILE, Reading, Row, Table, cleaned
from printkit.spec.convert import Reader, convert_fields, listed
from printkit.spec.list_choice import ListChoice, is_list_choice
from printkit.spec.placeholders import fill
from printkit.spec.source import Items, Node, Pairs, Scalar

ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


class Data(NamedTuple):
    """A file's name, the rows themselves, or a part of a list."""

    file: str = ""
    rows: tuple[Row, ...] = ()
    is_keyed: bool = False
    choice: ListChoice | None = None
    place: Place = Place("")
    # Of a file that the user names, and not a layout.
    path: Path | None = None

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

    def written_table(self, reading: Reading, wanted: Collection[str]) -> Table:
        return _as_table(
            list(self.rows), wanted, False, reading._replace(header="yes") if self.is_keyed else reading, self.place
        )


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
    """Each file is read once, however many blocks and copies use it."""

    def __init__(self, files: Files) -> None:
        self.files = files
        self._read: dict[tuple[Path, Reading, frozenset[str]], Table] = {}

    @property
    def all_read(self) -> list[Table]:
        return list(self._read.values())

    def read(self, path: Path, reading: Reading, wanted: Collection[str], named_at: Place | None) -> Table:
        if (key := (path, reading, frozenset(wanted))) not in self._read:
            content = self.files.read(path, LARGEST_FILE, named_at)
            self._read[key] = _table_of(content, str(path), wanted, reading)
        return self._read[key]


def _as_table(rows: list[Row], wanted: Collection[str], may_guess: bool, reading: Reading, place: Place) -> Table:
    # Its patterns take a while to compile, and most layouts have no table.
    from printkit.lists.read.header import with_header

    return with_header(rows, wanted, may_guess, reading, place)


def _table_of(content: bytes, name: str, wanted: Collection[str], reading: Reading) -> Table:
    """By what the file is, whatever it is called."""
    from printkit.lists.read.grids import is_spread, spread_out

    if content.startswith((ZIP, OLD_OFFICE)):
        from printkit.lists.read.delimited import read_delimited
        from printkit.lists.read.office import read_office

        found = read_office(content, name, reading)
        rows = read_delimited(found, name, reading) if isinstance(found, str) else found
    else:
        rows, reading = _text_rows(content, name, wanted, reading)
    rows = [row for row in rows if any(row.cells)]
    if not wanted and is_spread(rows, reading):
        rows, reading = spread_out(rows, reading), reading._replace(header="no")
    return _as_table(rows, wanted, True, reading, Place(name))


def _text_rows(content: bytes, name: str, wanted: Collection[str], reading: Reading) -> tuple[list[Row], Reading]:
    """With what the file itself says about its reading."""
    from printkit.lists.read.decoding import text_of_list
    from printkit.lists.read.delimited import check_text, read_delimited
    from printkit.lists.read.doubts import warn_of_damaged_cells

    text = text_of_list(content, name, reading)
    check_text(text, name)
    if text.startswith(("#", '"#')):
        from printkit.lists.read.anki import has_settings, read_anki

        if has_settings(text):
            rows, has_header = read_anki(text, name, reading)
            warn_of_damaged_cells(text, rows, reading.problems)
            if reading.header == "auto" and not wanted:
                # Anki names its columns in a line of their own, so each row is a note.
                reading = reading._replace(header="no")
            # A note's fields are never entries side by side.
            return rows, reading._replace(header="yes" if has_header else reading.header, has_chosen_columns=True)
    rows = read_delimited(text, name, reading)
    warn_of_damaged_cells(text, rows, reading.problems)
    return rows, reading
