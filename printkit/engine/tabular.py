"""Blocks that are made from the rows of a table."""

from collections.abc import Collection
from dataclasses import dataclass

from printkit.data.reading import Data
from printkit.data.table import Header, Reading, Separator, Table
from printkit.engine.block import Block
from printkit.engine.build import Build
from printkit.spec.fields import field


@dataclass(frozen=True)
class Tabular(Block):
    data: Data | None = field(None, "A CSV, TSV, TXT, XLSX or ODS file, or a list of rows. `--data` replaces it.")
    header: Header = field("auto", "Whether a row names the columns.")
    separator: Separator = field("auto", "What divides the columns of a text file.")
    sheet: str = field("", "The name or number of a workbook's sheet. Default: the first.")

    def reading(self, build: Build) -> Reading:
        return Reading(self.header, self.separator, self.sheet, build.problems, frozenset(build.layout.options))

    def has_table(self, build: Build) -> bool:
        return bool(self.data or build.supplies.tables.replacement)

    def table(self, wanted: Collection[str], build: Build) -> tuple[Table, Build]:
        """With a build that also looks for pictures beside the table. `wanted` are the columns used by name."""
        tables, reading = build.supplies.tables, self.reading(build)
        if path := tables.replacement:
            return tables.read(path, reading, wanted, None), build.beside(path)
        if not self.data:
            raise self.mistake("", f"'{self.kind}' needs a table", "add the key 'data', or use --data FILE")
        if self.data.file:
            path = tables.files.find(self.data.file, build.site.folders)
            return tables.read(path, reading, wanted, self.place("data")), build.beside(path)
        return self.data.written_table(reading, wanted, self.place("data")), build
