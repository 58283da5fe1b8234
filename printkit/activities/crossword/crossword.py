from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from printkit.activities.crossword import art
from printkit.activities.crossword.clues import (
    boxed_words,
    clue_rows,
    likely_boxed_words_height,
    picture_rows,
    words_by_length,
)
from printkit.activities.crossword.puzzle import CrosswordSheet
from printkit.activities.crossword.rules.check import faults
from printkit.activities.crossword.rules.generate import interlock
from printkit.activities.crossword.rules.givens import letters_to_give
from printkit.activities.crossword.rules.grid import LONGEST_SIDE, Word
from printkit.activities.crossword.rules.hints import with_hints, worked_word
from printkit.activities.kit.grid_words import GridWordList, GridWords
from printkit.activities.kit.levels import Level
from printkit.activities.kit.pupil_sheet import GAP, USUAL_HEIGHT, PupilPuzzles, SheetBody, SheetHeading, spaced
from printkit.activities.kit.splitting import ListSplit
from printkit.block.build import Build, prove
from printkit.block.keys import AnswerKey, HasKey
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame, stacked
from printkit.core.geometry import TOLERANCE, Count, Size
from printkit.core.paint import NAMED, tint
from printkit.core.rng import Stream
from printkit.draw.compact import smallest_cell, squeeze_cells
from printkit.draw.key_notes import width_for_notes, with_notes
from printkit.draw.letter_grids import least_cell
from printkit.draw.pen import Area, Pen
from printkit.draw.stacks import wrapped, wrapped_indexes
from printkit.draw.word_lists import PICTURE, PICTURE_SIDES, likely_clues_height, with_largest_pictures
from printkit.spec.fields import field, keys_of
from printkit.spec.values import Color

SMALLEST_CELL, LARGEST_CELL, CELL_STEP = 8.0, 17.0, 0.1
SMALLEST_KEY_CELL, LARGEST_KEY_CELL = 3.0, 6.0
# The most words and letters in one crossword. A longer list is split.
MOST_WORDS, MOST_LETTERS = 25, 190
# To estimate whether words fit a page, their grid is taken to need this many cells for each letter.
CELLS_PER_LETTER = 2.1
# However long the clues are, a page is taken to hold this many grid rows and this many words.
FEWEST_ROWS, FEWEST_WORDS = 8, 5
# A word bank makes a grid flatter, and so wider. This many columns still fit across A5.
COLUMNS_ABOVE_WORD_BANK = 17
# The height, in mm, of the headings Across and Down.
HEADINGS_HEIGHT = 14.0
# The gap between two grids, in cells.
BETWEEN_GRIDS = 1.0


@dataclass(frozen=True)
class Crossword(HasKey[PupilPuzzles[CrosswordSheet]]):
    """All words of a list in one connected grid. With no clues, it is a fill-in that has one solution."""

    stretches = True

    words: GridWordList = keys_of(GridWordList)
    sheet: SheetHeading = keys_of(SheetHeading)
    split: ListSplit = keys_of(ListSplit)
    level: Level = field("hard", "`medium` gives first letters. `easy` adds a word bank, or more letters in a fill-in.")
    color: Color = field(NAMED["green"], "For the shadow of the grid.")

    def prepare(self, build: Build) -> PupilPuzzles[CrosswordSheet]:
        words = self.words.grid_words(build, LONGEST_SIDE, uses_clues=True)
        place = words.listed.place
        groups = self.split.groups(list(words.entries), MOST_WORDS, partial(_fit_a_page, words, self.level))
        puzzles = build.varied(
            partial(_puzzles, groups, words, self.level), lambda made: tuple(tuple(p.grids) for p in made), place
        )
        if any(puzzle.grids[1:] for puzzle in puzzles):
            message = "these words share too few letters to interlock, so the crossword has several small grids"
            build.problems.warn(message, place, "for one grid, add a few longer words")
        return PupilPuzzles(puzzles, build.pupil)

    def least_height(self, content: PupilPuzzles[CrosswordSheet], width: float, pen: Pen) -> float:
        return self.sheet.least_height(self._sheets(content, pen), content.pupil, width, pen)

    def lay_out(self, content: PupilPuzzles[CrosswordSheet], area: Area, pen: Pen) -> list[Frame]:
        return self.sheet.lay_out(self._sheets(content, pen), content.pupil, area, pen, self.split.hint)

    def keys(self, content: PupilPuzzles[CrosswordSheet]) -> list[AnswerKey]:
        return [
            AnswerKey(
                partial(self._key, each),
                {"grids": [grid.cells for grid in each.grids]},
                each.mark,
                self.sheet.title,
                partial(_least_key_width, each),
                may_shrink=True,
            )
            for each in content.puzzles
        ]

    def _sheets(self, content: PupilPuzzles[CrosswordSheet], pen: Pen) -> list[SheetBody]:
        with_clues = "crossword-word-bank" if self.level == "easy" else "crossword-clues"
        if all(puzzle.has_picture_clues for puzzle in content.puzzles):
            with_clues = "crossword-pictures-bank" if self.level == "easy" else "crossword-pictures"
        instruction = pen.say(with_clues if content.puzzles[0].has_clues else "crossword-fill-in")
        emblem = partial(art.emblem, color=self.color)
        return [
            SheetBody(partial(self._body, each, pen=pen), instruction, emblem, each.mark) for each in content.puzzles
        ]

    def _body(self, puzzle: CrosswordSheet, width: float, height: float, pen: Pen) -> list[Frame]:
        for_numbers = art.least_numbered_cell(pen) if puzzle.has_clues else 0
        least = max(smallest_cell(SMALLEST_CELL, width, pen), for_numbers)
        columns = max(grid.columns for grid in puzzle.grids) + art.SHADOW
        if (excess := least * columns - width) > TOLERANCE:
            least = width / columns
            if least < for_numbers or not squeeze_cells(least, width, self.place(), self.split.hint, pen):
                raise Overflow("this crossword", excess, hint=self.split.hint)
        below = self._below_grid(puzzle, Size(width, height - GAP), least, pen)
        room = Size(width, height - sum(row.height for row in below) - GAP)
        cell = _largest_cell(puzzle, least, LARGEST_CELL, room)
        *upper, last = _grids(puzzle, cell, width, lambda index: art.blank(puzzle, index, cell, self.color, pen))
        return [*(spaced(row, 0, cell * BETWEEN_GRIDS) for row in upper), spaced(last, 0, GAP - TOLERANCE), *below]

    def _below_grid(self, puzzle: CrosswordSheet, room: Size, least: float, pen: Pen) -> list[Frame]:
        """Draws the words or the clues. They share the room with the grid, whose cells are no smaller than `least`."""
        if not puzzle.has_clues:
            return words_by_length(puzzle, room.width, pen)
        bank = [boxed_words(puzzle, room.width, pen)] if self.level == "easy" else []
        grid_height = least * (max(grid.rows for grid in puzzle.grids) + art.SHADOW)
        spare = Size(room.width, room.height - grid_height - sum(row.height for row in bank))

        def rows(side: float) -> list[Frame]:
            if puzzle.has_picture_clues:
                return [*bank, *picture_rows(puzzle, room.width, pen, side)]
            return [*bank, *clue_rows(puzzle, spare, pen, side)]

        def cell_above(height: float) -> float:
            return _largest_cell(puzzle, least / 2, LARGEST_CELL, Size(room.width, room.height - height))

        if puzzle.has_picture_clues:
            return with_largest_pictures(rows, cell_above, least, PICTURE_SIDES[0])
        if any(entry.clue.illustration or entry.clue.picture for entry in puzzle.words.entries.values()):
            return with_largest_pictures(rows, cell_above, least, PICTURE.height)
        return rows(PICTURE.height)

    def _key(self, puzzle: CrosswordSheet, room: Size, pen: Pen) -> Frame:
        return with_notes(partial(self._solution, puzzle, pen), puzzle.shortened, room, pen)

    def _solution(self, puzzle: CrosswordSheet, pen: Pen, room: Size) -> Frame:
        cell = _largest_cell(puzzle, least_cell(pen), LARGEST_KEY_CELL * pen.theme.picture_scale, room)
        if (excess := cell * max(grid.columns for grid in puzzle.grids) - room.width) > TOLERANCE:
            raise Overflow("this crossword's key", excess)
        color = tint(self.color, 0.5)
        rows = _grids(puzzle, cell, room.width, lambda index: art.solution(puzzle, index, cell, color, pen))
        return stacked(rows, room.width, cell * BETWEEN_GRIDS)


def _least_key_width(puzzle: CrosswordSheet, pen: Pen) -> float:
    widest = (max(grid.columns for grid in puzzle.grids) + art.SHADOW) * least_cell(pen, SMALLEST_KEY_CELL)
    return max(widest, width_for_notes(puzzle.shortened))


def _room_for_grid(words: GridWords, level: Level, group: Sequence[Word]) -> Count:
    """Estimates how many columns and rows fit on a page above the clues of these words, and above any word bank."""
    clues = [clue for word in group if (clue := words.entries[word].clue).text]
    columns, height = LONGEST_SIDE, USUAL_HEIGHT - GAP - HEADINGS_HEIGHT - likely_clues_height(clues)
    if clues and level == "easy":
        columns = COLUMNS_ABOVE_WORD_BANK
        height -= likely_boxed_words_height([words.entries[word].answer for word in group])
    return Count(columns, max(FEWEST_ROWS, min(LONGEST_SIDE, int(height / SMALLEST_CELL))))


def _fit_a_page(words: GridWords, level: Level, group: Sequence[Word]) -> bool:
    letters, (columns, rows) = sum(map(len, group)), _room_for_grid(words, level, group)
    # Half of the words must run down, with some room to shift.
    has_room = rows > max(FEWEST_ROWS, letters / len(group) + 2) and letters * CELLS_PER_LETTER <= rows * columns
    return letters <= MOST_LETTERS and (has_room or len(group) <= FEWEST_WORDS)


def _puzzles(groups: Sequence[Sequence[Word]], words: GridWords, level: Level, stream: Stream) -> list[CrosswordSheet]:
    has_clues = any(entry.clue.text for entry in words.entries.values())
    puzzles = []
    for group in groups:
        grids = interlock(group, stream, _room_for_grid(words, level, group))
        needed = frozenset() if has_clues else letters_to_give(grids, stream)
        example = worked_word(grids, level, has_clues)
        if level == "easy" and all(words.entries[word].clue.picture for word in group):
            # A pupil who cannot read the instruction learns from the first word what to do.
            example = grids[0].slots[0].word
            needed = frozenset((0, spot) for spot in grids[0].slots[0].spots)
        given = with_hints(grids, needed, level, has_clues)
        prove(faults(grids, group, None if has_clues else given))
        puzzles.append(CrosswordSheet(grids, words, has_clues, given, example))
    return puzzles


def _grids(puzzle: CrosswordSheet, cell: float, width: float, draw: Callable[[int], Frame]) -> list[Frame]:
    return wrapped([draw(index) for index in range(len(puzzle.grids))], width + TOLERANCE, cell * BETWEEN_GRIDS)


def _largest_cell(puzzle: CrosswordSheet, least: float, most: float, room: Size) -> float:
    """Returns the largest cell size up to `most` at which all grids fit the room, or `least` if none does."""
    sizes = [Size(grid.columns + art.SHADOW, grid.rows + art.SHADOW) for grid in puzzle.grids]
    widths = [size.width for size in sizes]
    cell = min(most, room.width / max(widths))
    while cell > least:
        rows = wrapped_indexes(widths, (room.width + TOLERANCE) / cell, BETWEEN_GRIDS)
        if (
            cell * (sum(max(sizes[at].height for at in row) + BETWEEN_GRIDS for row in rows) - BETWEEN_GRIDS)
            <= room.height
        ):
            return cell
        cell -= CELL_STEP
    return least
