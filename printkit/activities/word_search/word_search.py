import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple

from printkit.activities.kit.grid_words import GridWordList, GridWords
from printkit.activities.kit.levels import Level
from printkit.activities.kit.pupil_sheet import GAP, USUAL_HEIGHT, PupilPuzzles, SheetBody, SheetHeading, spaced
from printkit.activities.kit.rude_words import RudeWords, rude_words
from printkit.activities.kit.splitting import ListSplit
from printkit.activities.kit.word_list import check_clues
from printkit.activities.word_search import art, key
from printkit.activities.word_search.hints import Hints, hints_for
from printkit.activities.word_search.rules.check import faults
from printkit.activities.word_search.rules.generate import hide, usual_side
from printkit.activities.word_search.rules.grid import (
    DIRECTIONS,
    MOST_COLUMNS,
    MOST_ROWS,
    Hidden,
    LetterGrid,
    Word,
)
from printkit.block.build import Build, prove
from printkit.block.keys import AnswerKey, HasKey
from printkit.block.unsuitable import Unsuitable
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame, Record, side_by_side
from printkit.core.geometry import TOLERANCE, Size, length_of_each
from printkit.core.paint import NAMED, tint
from printkit.core.rng import Stream
from printkit.core.shifts import unmarked
from printkit.draw.compact import smallest_cell, squeeze_cells
from printkit.draw.key_notes import width_for_notes, with_notes
from printkit.draw.letter_grids import least_cell
from printkit.draw.marks import mark_of
from printkit.draw.pen import Area, Pen
from printkit.draw.word_lists import (
    BETWEEN_COLUMNS,
    CLUE,
    cell_frame,
    in_columns,
    is_pictured,
    likely_clues_height,
    picture_clue,
    tick_indent,
    ticked_word,
    with_largest_pictures,
    with_tick_box,
)
from printkit.lists.select.entries import Entry
from printkit.spec.fields import field, keys_of
from printkit.spec.values import Color

SMALLEST_CELL, LARGEST_CELL = 9.0, 16.5
# A key whose letters are linked needs room between them.
SMALLEST_KEY_CELL, SMALLEST_LINKED_KEY_CELL = 3.2, 4.4
# The most words and letters in one word search. A longer list is split.
MOST_WORDS, MOST_LETTERS = 25, 190
# Two clues side by side are both as tall as the longer, so the estimate of their height is multiplied by this.
UNEVEN_ROWS_FACTOR = 1.15
# Words with pictures are taken to stand in this many columns, in rows of this height in mm.
PICTURES_ACROSS, PICTURE_ROW = 4, 13.6
NARROWEST_CLUE_COLUMN, LARGEST_PICTURE = 60.0, 20.0


class SearchSheet(NamedTuple):
    grid: LetterGrid
    words: GridWords
    hints: Hints

    @property
    def entries(self) -> list[Entry]:
        return [self.words.entries[hidden.word] for hidden in self.grid.hidden]

    @property
    def mark(self) -> str:
        return mark_of(self.grid)

    @property
    def shortened(self) -> list[str]:
        return self.words.shortened(hidden.word for hidden in self.grid.hidden)

    @property
    def facts(self) -> dict[str, object]:
        words = [
            {
                "word": "".join(word),
                "entry": unmarked(entry.answer.text),
                "row": row,
                "column": column,
                "step": list(step),
            }
            for (word, row, column, step), entry in zip(self.grid.hidden, self.entries, strict=True)
        ]
        return {"cells": list(map(list, self.grid.cells)), "words": words}

    @property
    def has_diagonals(self) -> bool:
        return any(all(hidden.step) for hidden in self.grid.hidden)

    def least_key_width(self, pen: Pen) -> float:
        cell = least_cell(pen, SMALLEST_LINKED_KEY_CELL if self.has_diagonals else SMALLEST_KEY_CELL)
        grid = len(self.grid.cells[0]) * cell + 2 * key.MARGIN
        return max(grid, width_for_notes(self.shortened))


@dataclass(frozen=True)
class WordSearch(HasKey[PupilPuzzles[SearchSheet]]):
    """A grid of letters that hides each word of a list exactly once, and spells nothing rude."""

    stretches = True

    words: GridWordList = keys_of(GridWordList)
    sheet: SheetHeading = keys_of(SheetHeading)
    split: ListSplit = keys_of(ListSplit)
    level: Level = field("easy", "Words run across and down; also diagonally; or all eight ways.")
    hints: bool = field(False, "Whether `medium` has one word circled, and `easy` also each first letter marked.")
    below: Literal["words", "clues"] = field("words", "What is listed below the grid.")
    color: Color = field(NAMED["blue"], "For the grid's frame.")

    def prepare(self, build: Build) -> PupilPuzzles[SearchSheet]:
        words = self.words.grid_words(build, MOST_COLUMNS, uses_clues=self.below == "clues")
        if self.below == "clues":
            check_clues(words.listed, "to print")

        def fits(group: Sequence[Word]) -> bool:
            clues = [words.entries[word].clue for word in group] if self.below == "clues" else []
            grid_height = min(usual_side(group), MOST_ROWS) * SMALLEST_CELL
            height = grid_height + UNEVEN_ROWS_FACTOR * likely_clues_height(clues) + 2 * GAP
            if any(words.entries[word].picture for word in group) and not clues:
                height += math.ceil(len(group) / PICTURES_ACROSS) * PICTURE_ROW
            return sum(map(len, group)) <= MOST_LETTERS and (height <= USUAL_HEIGHT or len(group) == 1)

        groups = self.split.groups(list(words.entries), MOST_WORDS, fits)
        make = partial(self._puzzles, groups, words, rude_words(build.language))
        puzzles = build.varied(make, lambda made: tuple(each.grid.cells for each in made), words.listed.place)
        return PupilPuzzles(puzzles, build.pupil)

    def _puzzles(
        self, groups: Sequence[Sequence[Word]], words: GridWords, rude: RudeWords, stream: Stream
    ) -> list[SearchSheet]:
        puzzles = []
        for group in groups:
            if not (grid := hide(group, DIRECTIONS[self.level], rude, stream)):
                message = "no grid was found that has each of these words only once"
                hint = "add some longer words with other letters, or choose an easier level"
                raise Unsuitable("left-out-words", message, words.listed.place, hint)
            prove(faults(grid, group, DIRECTIONS[self.level], rude.banned))
            puzzles.append(SearchSheet(grid, words, hints_for(grid, self.level) if self.hints else Hints()))
        return puzzles

    def least_height(self, content: PupilPuzzles[SearchSheet], width: float, pen: Pen) -> float:
        return self.sheet.least_height(self._sheets(content, pen), content.pupil, width, pen)

    def lay_out(self, content: PupilPuzzles[SearchSheet], area: Area, pen: Pen) -> list[Frame]:
        return self.sheet.lay_out(self._sheets(content, pen), content.pupil, area, pen, self.split.hint)

    def keys(self, content: PupilPuzzles[SearchSheet]) -> list[AnswerKey]:
        return [
            AnswerKey(
                partial(self._key, each), each.facts, each.mark, self.sheet.title, each.least_key_width, may_shrink=True
            )
            for each in content.puzzles
        ]

    def _sheets(self, content: PupilPuzzles[SearchSheet], pen: Pen) -> list[SheetBody]:
        how = "from-starts" if content.puzzles[0].hints.starts else self.level
        are_pictures = all(is_pictured(entry.clue) for puzzle in content.puzzles for entry in puzzle.entries)
        clues = "pictures" if are_pictures else "clues"
        instruction = pen.say(f"search-{clues}-{how}" if self.below == "clues" else f"search-{how}")
        emblem = partial(art.magnifier, color=self.color)
        return [
            SheetBody(partial(self._body, each, pen=pen), instruction, emblem, each.mark) for each in content.puzzles
        ]

    def _body(self, puzzle: SearchSheet, width: float, height: float, pen: Pen) -> list[Frame]:
        rows, columns = len(puzzle.grid.cells), len(puzzle.grid.cells[0])
        least, widest = smallest_cell(SMALLEST_CELL, width, pen), (width - 2 * art.RIM) / columns
        if widest < least - TOLERANCE:
            if not squeeze_cells(widest, width, self.place(), self.split.hint, pen):
                raise Overflow("this word search", (least - widest) * columns, hint=self.split.hint)
            least = widest

        def listed(side: float) -> list[Frame]:
            return in_columns(
                [self._word_or_clue(each, puzzle, width, side, pen) for each in puzzle.grid.hidden], width
            )

        def cell_above(list_height: float) -> float:
            return min(LARGEST_CELL, widest, (height - list_height - GAP - 2 * art.RIM) / rows)

        if any(entry.picture or entry.clue.illustration or is_pictured(entry.clue) for entry in puzzle.entries):
            below = with_largest_pictures(listed, cell_above, least, LARGEST_PICTURE)
        else:
            below = listed(0)
        cell = max(least, cell_above(sum(row.height for row in below)))
        given = [list(spot) for spot in puzzle.hints.starts]
        record = Record("word-search", puzzle.facts | {"level": self.level, "mark": puzzle.mark, "given": given})
        grid = art.puzzle(puzzle.grid, puzzle.hints, cell, self.color, record, pen)
        return [spaced(grid, 0, GAP - TOLERANCE), *below]

    def _word_or_clue(self, hidden: Hidden, puzzle: SearchSheet, width: float, side: float, pen: Pen) -> Frame:
        """Draws a word or a clue for the list below the grid, with a picture of this side.

        A clue also says how many letters its word has.
        """
        entry, is_done = puzzle.words.entries[hidden.word], hidden == puzzle.hints.example
        length = f"({len(hidden.word)})"
        shown = entry.clue if self.below == "clues" else entry.answer
        with puzzle.words.listed.blaming(entry, shown):
            if shown is entry.answer:
                return ticked_word(entry.illustrated_word, width, pen, is_done, side)
            if is_pictured(shown):
                picture = picture_clue(shown, side, pen)
                with_length = side_by_side([picture, pen.typesetter.label(length, CLUE)], 1)
                return with_tick_box(with_length, CLUE, pen, is_picture=True, is_done=is_done)
            half = length_of_each(2, width, BETWEEN_COLUMNS)
            room = (half if half >= NARROWEST_CLUE_COLUMN * pen.theme.picture_scale else width) - tick_indent(CLUE, pen)
            clue = cell_frame(shown._replace(text=f"{shown.text}\u00a0{length}"), room, CLUE, pen, side=side)
            return with_tick_box(clue, CLUE, pen, bool(shown.illustration), is_done)

    def _key(self, puzzle: SearchSheet, room: Size, pen: Pen) -> Frame:
        return with_notes(partial(self._solution, puzzle, pen), puzzle.shortened, room, pen)

    def _solution(self, puzzle: SearchSheet, pen: Pen, room: Size) -> Frame:
        cell = (min(room) - 2 * key.MARGIN) / len(puzzle.grid.cells[0])
        draw = key.with_links if puzzle.has_diagonals else key.with_rings
        return draw(puzzle.grid, cell, tint(self.color, 0.6), pen)
