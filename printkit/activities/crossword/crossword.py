from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from printkit.activities.crossword import art
from printkit.activities.crossword.clues import clue_rows, word_bank
from printkit.activities.crossword.puzzle import CrosswordSheet
from printkit.activities.crossword.rules.check import faults
from printkit.activities.crossword.rules.generate import interlock
from printkit.activities.crossword.rules.givens import letters_to_give
from printkit.activities.crossword.rules.grid import LONGEST_SIDE, Word
from printkit.activities.kit.grid_words import GridPuzzle, GridWords
from printkit.activities.kit.pupil_sheet import GAP, USUAL_HEIGHT, Sheets, spaced
from printkit.activities.kit.word_list import even_parts, prove
from printkit.block.build import Build
from printkit.core.frame import Frame, stacked
from printkit.core.geometry import HAIR, Size
from printkit.core.misfits import Overflow
from printkit.core.paint import NAMED, tint
from printkit.core.rng import Stream
from printkit.draw.key_notes import width_for_notes, with_notes
from printkit.draw.letter_grids import least_cell
from printkit.draw.pen import Pen
from printkit.draw.stacks import wrapped, wrapped_indexes
from printkit.draw.word_lists import likely_height
from printkit.spec.fields import field
from printkit.spec.values import Color

SMALLEST_CELL, LARGEST_CELL, CELL_STEP = 8.0, 17.0, 0.1
SMALLEST_KEY_CELL, LARGEST_KEY_CELL = 3.0, 6.0
# What one grid holds.
MOST_WORDS, MOST_LETTERS = 25, 190
# What a grid needs, and what a page must hold however long the clues are.
CELLS_PER_LETTER, FEWEST_ROWS, FEWEST_WORDS = 2.1, 8, 5
# The height of Across and Down.
HEADINGS = 14.0
# In cells.
BETWEEN_GRIDS = 1.0


@dataclass(frozen=True)
class Crossword(GridPuzzle):
    """All words of a list in one connected grid. With no clues, it is a fill-in that has one solution."""

    color: Color = field(NAMED["green"], "For the shadow of the grid.")

    def prepare(self, build: Build) -> Sheets:
        words = self.grid_words(build, LONGEST_SIDE, uses_clues=True)
        most, place = self.per_puzzle or MOST_WORDS, words.listed.place
        parts = even_parts(list(words.entries), most, partial(_fit_a_page, words))
        puzzles = build.varied(partial(_puzzles, parts, words), lambda made: tuple(tuple(p.grids) for p in made), place)
        if any(puzzle.grids[1:] for puzzle in puzzles):
            message = "these words share too few letters to interlock, so the crossword has several small grids"
            build.problems.warn(message, place, "for one grid, add a few longer words")
        return Sheets(puzzles, build.site.pupil)

    def usual_instruction(self, puzzle: CrosswordSheet, pen: Pen) -> str:
        return pen.say("crossword-clues" if puzzle.given is None else "crossword-fill-in")

    def emblem(self, size: float) -> Frame:
        return art.crossing(size, self.color)

    def parts(self, puzzle: CrosswordSheet, width: float, height: float, pen: Pen) -> list[Frame]:
        least = least_cell(pen, max(SMALLEST_CELL, art.least_numbered_cell(pen) if puzzle.given is None else 0))
        if (excess := least * (max(grid.columns for grid in puzzle.grids) + art.SHADOW) - width) > HAIR:
            raise Overflow("this crossword", excess, hint=self.smaller)
        spare = height - GAP - least * (max(grid.rows for grid in puzzle.grids) + art.SHADOW)
        below = clue_rows(puzzle, Size(width, spare), pen) if puzzle.given is None else word_bank(puzzle, width, pen)
        room = Size(width, height - sum(row.height for row in below) - GAP)
        cell = _largest_cell(puzzle, least, LARGEST_CELL, room)
        *upper, last = _grids(puzzle, cell, width, lambda index: art.blank(puzzle, index, cell, self.color, pen))
        return [*(spaced(row, 0, cell * BETWEEN_GRIDS) for row in upper), spaced(last, 0, GAP - HAIR), *below]

    def least_key_width(self, puzzle: CrosswordSheet, pen: Pen) -> float:
        widest = (max(grid.columns for grid in puzzle.grids) + art.SHADOW) * least_cell(pen, SMALLEST_KEY_CELL)
        return max(widest, width_for_notes(puzzle.shortened))

    def key(self, puzzle: CrosswordSheet, room: Size, pen: Pen) -> Frame:
        return with_notes(partial(self._solution, puzzle, pen), puzzle.shortened, room, pen)

    def _solution(self, puzzle: CrosswordSheet, pen: Pen, room: Size) -> Frame:
        cell = _largest_cell(puzzle, least_cell(pen), LARGEST_KEY_CELL * pen.growth, room)
        if (excess := cell * max(grid.columns for grid in puzzle.grids) - room.width) > HAIR:
            raise Overflow("this crossword's key", excess)
        color = tint(self.color, 0.5)
        rows = _grids(puzzle, cell, room.width, lambda index: art.solution(puzzle, index, cell, color, pen))
        return stacked(rows, room.width, cell * BETWEEN_GRIDS)

    def key_facts(self, puzzle: CrosswordSheet) -> dict[str, object]:
        return {"grids": [grid.cells for grid in puzzle.grids]}


def _rows_above_clues(words: GridWords, part: Sequence[Word]) -> int:
    clues = [clue for word in part if (clue := words.entries[word].clue).text]
    room = USUAL_HEIGHT - GAP - HEADINGS - likely_height(clues)
    return max(FEWEST_ROWS, min(LONGEST_SIDE, int(room / SMALLEST_CELL)))


def _fit_a_page(words: GridWords, part: Sequence[Word]) -> bool:
    letters, rows = sum(map(len, part)), _rows_above_clues(words, part)
    # Half of the words must run down, with some room to shift.
    has_room = rows > max(FEWEST_ROWS, letters / len(part) + 2) and letters * CELLS_PER_LETTER <= rows * LONGEST_SIDE
    return letters <= MOST_LETTERS and (has_room or len(part) <= FEWEST_WORDS)


def _puzzles(parts: Sequence[Sequence[Word]], words: GridWords, stream: Stream) -> list[CrosswordSheet]:
    has_clues = any(entry.clue.text for entry in words.entries.values())
    puzzles = []
    for part in parts:
        grids = interlock(part, stream, _rows_above_clues(words, part))
        given = None if has_clues else letters_to_give(grids, stream)
        prove(faults(grids, part, given))
        puzzles.append(CrosswordSheet(grids, given, words))
    return puzzles


def _grids(puzzle: CrosswordSheet, cell: float, width: float, draw: Callable[[int], Frame]) -> list[Frame]:
    return wrapped([draw(index) for index in range(len(puzzle.grids))], width + HAIR, cell * BETWEEN_GRIDS)


def _largest_cell(puzzle: CrosswordSheet, least: float, most: float, room: Size) -> float:
    """At which all grids fit the room, side by side where they can. It is never less than `least`."""
    sizes = [Size(grid.columns + art.SHADOW, grid.rows + art.SHADOW) for grid in puzzle.grids]
    widths = [size.width for size in sizes]
    cell = min(most, room.width / max(widths))
    while cell > least:
        rows = wrapped_indexes(widths, (room.width + HAIR) / cell, BETWEEN_GRIDS)
        if (
            cell * (sum(max(sizes[at].height for at in row) + BETWEEN_GRIDS for row in rows) - BETWEEN_GRIDS)
            <= room.height
        ):
            return cell
        cell -= CELL_STEP
    return least
