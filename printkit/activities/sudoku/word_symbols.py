"""Takes a sudoku's symbols from words, each of which is printed as its picture."""

from collections.abc import Sequence
from dataclasses import dataclass

from printkit.activities.kit.word_list import ROLES
from printkit.activities.sudoku.rules.levels import GRIDS
from printkit.block.build import Build
from printkit.block.data.entries import read_entries
from printkit.block.data.source import DataSource
from printkit.block.hints import how_to_set
from printkit.block.unsuitable import Unsuitable
from printkit.core.problems import quoted
from printkit.lists.table import Row, Table
from printkit.pictures.finding import NamedPicture
from printkit.spec.fields import field


@dataclass(frozen=True)
class SymbolWords(DataSource):
    word: str = field("auto", "With `pictures`, the column with the words. Default: by the header, or the first.")
    clue: str = field("auto", "The column with the clues, which count only if they are pictures.")

    def from_list(self, side: int, build: Build) -> dict[str, NamedPicture]:
        """Returns the first `side` words of the list that have different pictures."""
        listed = self.taken(read_entries(self, ROLES, build), build)
        found: dict[str, NamedPicture] = {}
        for entry in listed.entries:
            picture = None if entry.is_drawn else entry.answer.picture or entry.picture
            if picture and all(picture.picture is not other.picture for other in found.values()):
                found.setdefault(entry.answer.text, picture)
            if len(found) == side:
                return found
        message = f"a {side}x{side} sudoku needs {side} words with different pictures, and the list has {len(found)}"
        hint = f"add {side - len(found)} more"
        if smaller := max((each for each in GRIDS if each <= len(found)), default=0):
            hint += "; for a smaller grid, " + how_to_set(self, "grid", smaller)
        if listed.unpictured:
            message += f"; there is no picture for {', '.join(map(quoted, sorted(listed.unpictured)))}"
        raise Unsuitable("left-out-few", message, listed.place, hint)

    def for_typed(self, words: Sequence[str], build: Build) -> dict[str, NamedPicture]:
        """Returns the pictures of the words that are written as the block's `symbols`."""
        from printkit.block.data.word_pictures import word_pictures

        place = self.place("symbols")
        rows = [Row([word], number, place) for number, word in enumerate(words, 1)]
        chosen = word_pictures(Table([], rows), 0, None, self.pictures, place, build)
        cells = ((row.cells[0], chosen.cell_for(row.cells[0], row, build)) for row in rows)
        return {word: cell.picture for word, cell in cells if cell and cell.picture}
