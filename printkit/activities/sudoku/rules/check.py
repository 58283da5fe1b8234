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
    """Lists what is wrong with a puzzle that should need the technique `hardest`, and no harder one."""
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
    """Yields every solution, by trying each number in the cell that has the fewest candidates."""
    waiting = [givens]
    for _ in range(MOST_GUESSES):
        if not waiting:
            return
        pencil_grid = PencilGrid(grid, waiting.pop())
        while pencil_grid.use(Technique.ANY_SINGLE):
            pass
        if pencil_grid.notes:
            cell = min(pencil_grid.notes, key=lambda cell: len(pencil_grid.notes[cell]))
            waiting += [
                (*pencil_grid.cells[:cell], each, *pencil_grid.cells[cell + 1 :])
                for each in sorted(pencil_grid.notes[cell])
            ]
        else:
            yield tuple(pencil_grid.cells)
    raise AssertionError(f"a sudoku could not be checked in {MOST_GUESSES} guesses")


def hardest_needed(grid: Grid, givens: Cells) -> Technique | None:
    """Returns the hardest technique that the puzzle needs, or None if it cannot be solved without a guess."""
    pencil_grid = PencilGrid(grid, givens)
    for hardest in Technique:
        while any(pencil_grid.use(technique) for technique in Technique if technique <= hardest):
            pass
        if not pencil_grid.notes:
            return hardest
    return None


@cache
def units_of(grid: Grid) -> Units:
    side, cells = grid.side, range(grid.side**2)
    rows = [tuple(cell for cell in cells if cell // side == row) for row in range(side)]
    columns = [tuple(cell for cell in cells if cell % side == column) for column in range(side)]
    box_of = [(cell // side // grid.box_rows, cell % side // grid.box_columns) for cell in cells]
    boxes = [tuple(cell for cell in cells if box_of[cell] == box) for box in dict.fromkeys(box_of)]
    all_units = [*rows, *columns, *boxes]
    neighbors = [{other for unit in all_units if cell in unit for other in unit} - {cell} for cell in cells]
    return Units(rows, columns, boxes, neighbors)


class PencilGrid:
    """Holds a sudoku as a person solves it. `notes` has the candidates: the numbers that each empty cell may take."""

    def __init__(self, grid: Grid, givens: Cells) -> None:
        self.side, self.units, self.cells = grid.side, units_of(grid), list(givens)
        self.notes = {
            cell: set(range(1, grid.side + 1)) - {givens[other] for other in self.units.neighbors[cell]}
            for cell, given in enumerate(givens)
            if not given
        }

    def use(self, technique: Technique) -> bool:
        """Applies the technique wherever it can, and says whether that changed anything."""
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

    def _cells_by_number(self, unit: Unit) -> dict[int, list[int]]:
        """Returns, for each number that the unit lacks, the cells that it may go in."""
        cells_by_number: dict[int, list[int]] = {}
        for cell in self._empty(unit):
            for number in self.notes[cell]:
                cells_by_number.setdefault(number, []).append(cell)
        return cells_by_number

    def _hidden_singles(self, units: list[Unit]) -> Iterator[Entry]:
        """Yields each number that has only one cell left in one of the units, with that cell."""
        for unit in units:
            yield from ((cells[0], number) for number, cells in self._cells_by_number(unit).items() if len(cells) == 1)

    def _last_cells(self) -> Iterator[Entry]:
        return self._hidden_singles([unit for unit in self.units.all if len(self._empty(unit)) == 1])

    def _scanned(self) -> Iterator[Entry]:
        for lines in (self.units.rows, self.units.columns):
            in_line: dict[int, frozenset[int]] = {}
            for line in lines:
                in_line |= dict.fromkeys(line, frozenset(self.cells[cell] for cell in line))
            for box in self.units.boxes:
                empty = self._empty(box)
                for number in self._cells_by_number(box):
                    if len(left := [cell for cell in empty if number not in in_line[cell]]) == 1:
                        yield left[0], number

    def _cross_hatched(self) -> Iterator[Entry]:
        return self._hidden_singles(self.units.boxes)

    def _singles(self) -> Iterator[Entry]:
        yield from ((cell, min(numbers)) for cell, numbers in self.notes.items() if len(numbers) == 1)
        yield from self._hidden_singles(self.units.all)

    def _locked_candidates(self) -> Iterator[Entry]:
        """Yields candidates to cross out.

        A number must go somewhere in each unit, so it cannot go in a cell that is a neighbor of all its possible cells
        there.
        """
        for unit in self.units.all:
            for number, cells in self._cells_by_number(unit).items():
                common = set.intersection(*(self.units.neighbors[cell] for cell in cells))
                yield from ((cell, number) for cell in common)

    def _naked_pairs(self) -> Iterator[Entry]:
        """Yields candidates to cross out.

        If two cells of a unit have only the same two numbers left, no other cell of the unit can have those numbers.
        """
        for unit in self.units.all:
            for pair in combinations(self._empty(unit), 2):
                if len(numbers := self.notes[pair[0]]) == 2 and numbers == self.notes[pair[1]]:
                    yield from ((cell, number) for cell in unit if cell not in pair for number in numbers)
