"""Proves that a sudoku has exactly one solution and is of its level. It shares no logic with the generator."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, islice
from typing import NamedTuple

from printkit.activities.sudoku.rules.levels import Cells, Grid, SudokuPuzzle, Technique

MOST_GUESSES = 10_000
# The cells of a row, a column or a box.
Unit = tuple[int, ...]
# A cell, and a number for it.
Entry = tuple[int, int]


class Units(NamedTuple):
    rows: list[Unit]
    columns: list[Unit]
    boxes: list[Unit]
    # For each cell, the others in its row, its column and its box.
    neighbors: list[set[int]]

    @property
    def all(self) -> list[Unit]:
        return [*self.rows, *self.columns, *self.boxes]


def faults(grid: Grid, hardest: Technique, puzzle: SudokuPuzzle) -> list[str]:
    """Lists what is wrong with a puzzle that should need this technique, and no harder one."""
    numbers = list(range(1, grid.side + 1))
    if any(sorted(puzzle.solution[cell] for cell in unit) != numbers for unit in units_of(grid).all):
        return ["the solution lacks a number in a row, a column or a box"]
    if any(given not in (0, number) for given, number in zip(*puzzle, strict=True)):
        return ["a given differs from the solution"]
    if list(islice(solutions(grid, puzzle.givens), 2)) != [puzzle.solution]:
        return ["there is more than one solution"]
    if (needed := hardest_needed(grid, puzzle.givens)) != hardest:
        return [f"it needs {needed.name if needed else 'a guess'}, not {hardest.name}"]
    return []


def solutions(grid: Grid, givens: Cells) -> Iterator[Cells]:
    """Yields every solution, by trying each number in the cell that has the fewest."""
    waiting = [givens]
    for _ in range(MOST_GUESSES):
        if not waiting:
            return
        sheet = PencilGrid(grid, waiting.pop())
        while sheet.use(Technique.ANY_SINGLE):
            pass
        if sheet.notes:
            cell = min(sheet.notes, key=lambda cell: len(sheet.notes[cell]))
            waiting += [(*sheet.cells[:cell], each, *sheet.cells[cell + 1 :]) for each in sorted(sheet.notes[cell])]
        else:
            yield tuple(sheet.cells)
    raise AssertionError(f"a sudoku could not be checked in {MOST_GUESSES} guesses")


def hardest_needed(grid: Grid, givens: Cells) -> Technique | None:
    """Solves with each technique only once the simpler ones are stuck. Returns None if all of them get stuck."""
    sheet = PencilGrid(grid, givens)
    for hardest in Technique:
        while any(sheet.use(technique) for technique in Technique if technique <= hardest):
            pass
        if not sheet.notes:
            return hardest
    return None


@cache
def units_of(grid: Grid) -> Units:
    side, cells = grid.side, range(grid.side**2)
    rows = [tuple(cell for cell in cells if cell // side == row) for row in range(side)]
    columns = [tuple(cell for cell in cells if cell % side == column) for column in range(side)]
    box_of = [(cell // side // grid.box_rows, cell % side // grid.box_columns) for cell in cells]
    boxes = [tuple(cell for cell in cells if box_of[cell] == box) for box in dict.fromkeys(box_of)]
    every = [*rows, *columns, *boxes]
    neighbors = [{other for unit in every if cell in unit for other in unit} - {cell} for cell in cells]
    return Units(rows, columns, boxes, neighbors)


class PencilGrid:
    """A sudoku that is being solved with a pencil. `notes` has the numbers that each empty cell may still take."""

    def __init__(self, grid: Grid, givens: Cells) -> None:
        self.side, self.units, self.cells = grid.side, units_of(grid), list(givens)
        self.notes = {
            cell: set(range(1, grid.side + 1)) - {givens[other] for other in self.units.neighbors[cell]}
            for cell, given in enumerate(givens)
            if not given
        }

    def use(self, technique: Technique) -> bool:
        """Applies the technique wherever it can be, and says whether that changed anything."""
        if technique == Technique.ELIMINATION:
            return self._cross_out([*self._locked_candidates(), *self._naked_pairs()])
        find = {
            Technique.LAST_CELL: self._last_cells,
            Technique.SCANNING: self._scanned,
            Technique.CROSS_HATCHING: self._cross_hatched,
            Technique.ANY_SINGLE: self._singles,
        }[technique]
        empty_before = len(self.notes)
        for cell, number in list(find()):
            if number in self.notes.get(cell, ()):
                self.cells[cell] = number
                del self.notes[cell]
                self._cross_out([(other, number) for other in self.units.neighbors[cell]])
        return len(self.notes) < empty_before

    def _cross_out(self, entries: list[Entry]) -> bool:
        noted = [(cell, number) for cell, number in entries if number in self.notes.get(cell, ())]
        for cell, number in noted:
            self.notes[cell].discard(number)
        return bool(noted)

    def _empty(self, unit: Unit) -> list[int]:
        return [cell for cell in unit if cell in self.notes]

    def _places(self, unit: Unit) -> dict[int, list[int]]:
        """Returns the cells of the unit that each of its missing numbers may go in."""
        places: dict[int, list[int]] = {}
        for cell in self._empty(unit):
            for number in self.notes[cell]:
                places.setdefault(number, []).append(cell)
        return places

    def _only_places(self, units: list[Unit]) -> Iterator[Entry]:
        for unit in units:
            yield from ((cells[0], number) for number, cells in self._places(unit).items() if len(cells) == 1)

    def _last_cells(self) -> Iterator[Entry]:
        return self._only_places([unit for unit in self.units.all if len(self._empty(unit)) == 1])

    def _scanned(self) -> Iterator[Entry]:
        for lines in (self.units.rows, self.units.columns):
            in_line: dict[int, frozenset[int]] = {}
            for line in lines:
                in_line |= dict.fromkeys(line, frozenset(self.cells[cell] for cell in line))
            for box in self.units.boxes:
                empty = self._empty(box)
                for number in self._places(box):
                    if len(left := [cell for cell in empty if number not in in_line[cell]]) == 1:
                        yield left[0], number

    def _cross_hatched(self) -> Iterator[Entry]:
        return self._only_places(self.units.boxes)

    def _singles(self) -> Iterator[Entry]:
        yield from ((cell, min(numbers)) for cell, numbers in self.notes.items() if len(numbers) == 1)
        yield from self._only_places(self.units.all)

    def _locked_candidates(self) -> Iterator[Entry]:
        """Yields a number in each cell that is a neighbor of all the number's places in some unit."""
        for unit in self.units.all:
            for number, cells in self._places(unit).items():
                common = set.intersection(*(self.units.neighbors[cell] for cell in cells))
                yield from ((cell, number) for cell in common)

    def _naked_pairs(self) -> Iterator[Entry]:
        """Yields, for two cells of a unit that have the same two numbers left, those numbers in its other cells."""
        for unit in self.units.all:
            for pair in combinations(self._empty(unit), 2):
                if len(numbers := self.notes[pair[0]]) == 2 and numbers == self.notes[pair[1]]:
                    yield from ((cell, number) for cell in unit if cell not in pair for number in numbers)
