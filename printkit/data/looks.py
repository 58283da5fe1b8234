"""What python-calamine does not tell: how each cell is shown, what is hidden, and how far a sheet reaches."""

from collections.abc import Callable
from typing import NamedTuple
from xml.parsers import expat
from zipfile import ZipFile

from printkit.data.table import MOST_COLUMNS, MOST_ROWS, SPARE_ROWS

MOST_CELLS = 2_000_000
# Or else 10² would print as 102.
SHIFTS = {
    "super": str.maketrans("0123456789+-−=()nx", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿˣ"),
    "sub": str.maketrans("0123456789+-−=()nx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙₓ"),
}
Attributes = dict[str, str]


class TooLarge(Exception):
    pass


class Look(NamedTuple):
    # An XLSX file has a format code, and an ODS file the text itself.
    code: str = ""
    text: str = ""
    problem: str = ""


def scan(
    archive: ZipFile,
    member: str,
    start: Callable[[str, Attributes], None],
    end: Callable[[str], None] | None = None,
    text: Callable[[str], None] | None = None,
) -> None:
    """Tags are given without their prefixes."""

    def refuse(*_: object) -> None:
        raise ValueError("it declares XML entities")

    parser = expat.ParserCreate()
    parser.StartElementHandler = lambda tag, attributes: start(tag.rpartition(":")[2], attributes)
    parser.EndElementHandler = end and (lambda tag: end(tag.rpartition(":")[2]))
    parser.CharacterDataHandler, parser.EntityDeclHandler = text, refuse
    with archive.open(member) as file:
        parser.ParseFile(file)


class SheetLooks:
    """Rows and columns count from 0."""

    def __init__(self) -> None:
        self.looks: dict[tuple[int, int], Look] = {}
        self.hidden_rows: list[range] = []
        self.hidden_columns: list[range] = []
        self.row = self.column = -1
        self.rows = self.columns = 0

    def reach(self, rows: int, columns: int) -> None:
        self.rows, self.columns = max(self.rows, rows), max(self.columns, columns)
        if rows > 2 * MOST_ROWS + SPARE_ROWS or columns > MOST_COLUMNS or self.rows * self.columns > MOST_CELLS:
            raise TooLarge
