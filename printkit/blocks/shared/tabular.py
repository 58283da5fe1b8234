"""Blocks that are made from the rows of a table."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from printkit.blocks.shared.base import Block, Context
from printkit.core.files import decode, encoding_of
from printkit.core.problems import Place, Problem, mistake
from printkit.spec.convert import Reader, listed
from printkit.spec.fields import field
from printkit.spec.placeholders import fill
from printkit.spec.source import Items, Node, Pairs, Scalar
from printkit.spec.tables.delimited import read_delimited
from printkit.spec.tables.header import with_header
from printkit.spec.tables.table import LARGEST_FILE, Header, Reading, Row, Separator, Table, cleaned

ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


class Data(NamedTuple):
    """A file's name, or the rows themselves."""

    file: str = ""
    rows: tuple[Row, ...] = ()
    is_keyed: bool = False

    @classmethod
    def from_node(cls, node: Node, name: str, reader: Reader) -> "Data":
        if isinstance(node, Pairs):
            raise mistake(f"'{name}' must be a file's name or a list of rows", node.place, "start each row with '- '")
        items = listed(node, name, reader)
        if isinstance(node, Scalar) and items == [node]:
            return cls(fill(node, reader.scope))
        keys = list(dict.fromkeys(key for item in items if isinstance(item, Pairs) for key in item.pairs))
        rows = [Row(_cells(item, keys, reader), number, item.place) for number, item in enumerate(items, 1)]
        return cls("", (*[Row(keys, 0, node.place)] * bool(keys), *(row for row in rows if any(row.cells))), bool(keys))


def _cells(row: Node, keys: list[str], reader: Reader) -> list[str]:
    if isinstance(row, Pairs):
        nodes = [row.pairs[key][1] if key in row.pairs else Scalar("", row.place) for key in keys]
    else:
        nodes = row.items if isinstance(row, Items) else [row]
    for node in nodes:
        if not isinstance(node, Scalar):
            raise mistake("a cell must be text", node.place, "put text with brackets or a colon in quotes")
    return cleaned(fill(node, reader.scope) for node in nodes if isinstance(node, Scalar))


@dataclass(frozen=True)
class Tabular(Block):
    takes_table: ClassVar[bool] = True

    data: Data | None = field(None, "A CSV, TSV, TXT, XLSX or ODS file, or a list of rows. `--data` replaces it.")
    header: Header = field("auto", "Whether a row names the columns.")
    separator: Separator = field("auto", "What divides the columns of a text file.")
    sheet: str = field("", "The name or number of a workbook's sheet. Default: the first.")

    def reading(self, context: Context) -> Reading:
        return Reading(
            self.header, self.separator, self.sheet, context.job.problems, frozenset(context.job.layout.options)
        )

    def table(self, wanted: Collection[str], context: Context) -> tuple[Table, Context]:
        """With a context that also looks for pictures beside the table. `wanted` are the columns used by name."""
        job, data = context.job, self.data or Data()
        reading = self.reading(context)
        if not (job.data or data.file):
            if not self.data:
                raise self.mistake("", f"'{self.kind}' needs a table", "add the key 'data', or use --data FILE")
            reading = reading._replace(header="yes") if data.is_keyed else reading
            return with_header(list(data.rows), wanted, False, reading, self.place("data")), context
        path = job.data or job.files.find(data.file, context.folders)
        tables = job.tables
        if (key := (path, reading, frozenset(wanted))) not in tables:
            content = job.files.read(path, LARGEST_FILE, None if job.data else self.place("data"))
            tables[key] = with_header(_rows_of(content, str(path), reading), wanted, True, reading, Place(str(path)))
        return tables[key], context._replace(folders=(*context.folders, path.parent))


def _rows_of(content: bytes, name: str, reading: Reading) -> list[Row]:
    """By what the file is, whatever it is called."""
    if content.startswith(OLD_OFFICE):
        raise mistake("this is an old or password-protected Office file", Place(name), "save it as XLSX or CSV")
    if content.startswith(ZIP):
        from printkit.spec.tables.workbook import read_workbook

        return read_workbook(content, name, reading)
    text = decode(content, name)
    if encoding_of(content) == "windows-1252":
        hint = "if letters look wrong, save it as 'CSV UTF-8' or XLSX"
        reading.problems.warn(
            "this file does not say how it is encoded, and is read as Western European", Place(name), hint
        )
    return read_delimited(text, name, reading)


def in_cell(message: str, hint: str, table: Table, row: Row, column: int) -> Problem:
    return Problem(f"row {row.number}, column {table.column_name(column)}: {message}", row.place, hint)
