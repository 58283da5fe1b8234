from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from printkit.activities.kit.pupil_sheet import PupilPuzzles, SheetBody, SheetHeading
from printkit.activities.kit.splitting import ListSplit
from printkit.activities.kit.word_list import (
    WordList,
    check_clues,
    warn_of_left_out,
    with_clues_only,
    with_one_partner_each,
)
from printkit.activities.matching import art
from printkit.activities.matching.mixed_facts import with_every_kind
from printkit.activities.matching.rules.check import faults
from printkit.activities.matching.rules.generate import shuffle_columns
from printkit.block.build import Build, prove
from printkit.block.keys import AnswerKey, HasKey
from printkit.block.unsuitable import Unsuitable
from printkit.core.frame import Frame, Placed, Record, stacked
from printkit.core.geometry import Size, length_of_each
from printkit.core.paint import NAMED, tint
from printkit.core.rng import Stream
from printkit.core.shifts import unmarked
from printkit.draw.compact import smallest_cell
from printkit.draw.marks import mark_of
from printkit.draw.pen import Area, Pen
from printkit.draw.sets import in_shared_sizes
from printkit.draw.word_lists import fitted_half_of_pair, is_pictured
from printkit.lists.select.entries import Entry, EntryList, normalized
from printkit.pictures.finding import Cell
from printkit.spec.fields import field, keys_of
from printkit.spec.values import Color
from printkit.text.style import Span, Style

FEWEST_PAIRS = 3
# A page holds at most MOST_PAIRS pairs and MOST_LINES lines of text. Each pair takes one extra line for spacing.
MOST_PAIRS, MOST_LINES = 16, 48
# These estimate how many lines an entry takes, before the paper is known.
CHARACTERS_IN_A_LINE, LINES_OF_A_PICTURE = 36, 3
SHORTEST_BOX, TALLEST_BOX, BETWEEN_BOXES, LINE_HEIGHT = 9.0, 24.0, 2.2, 4.6
# As a share of the sheet's width.
NARROWEST_COLUMN = 0.25
LARGEST_TYPE = 24.0


class Half(NamedTuple):
    """Holds one half of a pair: `cell` is either the answer or the clue of `entry`."""

    entry: Entry
    cell: Cell


class MatchingSheet(NamedTuple):
    left: list[Half]
    right: list[Half]
    listed: EntryList

    @property
    def key(self) -> list[int]:
        """Returns, for each line of the left column, the line of its partner in the right column."""
        return [next(at for at, other in enumerate(self.right) if other.entry is half.entry) for half in self.left]

    @property
    def texts(self) -> tuple[tuple[str, ...], ...]:
        return tuple(tuple(unmarked(half.cell.text) for half in side) for side in (self.left, self.right))

    @property
    def mark(self) -> str:
        return mark_of(self.texts, self.key)

    @property
    def facts(self) -> dict[str, object]:
        left, right = self.texts
        return {"left": list(left), "right": list(right), "pairs": self.key}

    def draw_key(self, room: Size, pen: Pen) -> Frame:
        return art.solution([half.cell for half in self.left], self.key, room.width, pen)


@dataclass(frozen=True)
class Matching(HasKey[PupilPuzzles[MatchingSheet]]):
    """Two columns to join with lines. No pair stands on one line, and each entry has one right partner."""

    stretches = True

    words: WordList = keys_of(WordList)
    sheet: SheetHeading = keys_of(SheetHeading)
    split: ListSplit = keys_of(ListSplit)
    color: Color = field(NAMED["orange"], "For the boxes on the left.")

    def prepare(self, build: Build) -> PupilPuzzles[MatchingSheet]:
        listed = self.words.entries(build)
        all_entries = listed.entries
        check_clues(listed, "to match its words with")
        listed = with_one_partner_each(with_clues_only(listed, build), build)
        self.words.warn_of_giveaways(listed, build)
        self.words.check_enough(listed, FEWEST_PAIRS)
        groups = self._groups(listed, build)
        if (source := self.words.given_data(build)) and source.choice and source.choice.facts and all_entries[0].is_sum:
            groups = with_every_kind(groups, build.stream("puzzles", "kinds").shuffled(all_entries))
        make = partial(_puzzles, groups, listed)
        return PupilPuzzles(
            build.varied(make, lambda made: tuple(each.texts for each in made), listed.place), build.pupil
        )

    def _groups(self, listed: EntryList, build: Build) -> list[Sequence[Entry]]:
        """Divides the entries among sheets. If a sheet would get only one entry, the longest entries are left out."""
        groups = self.split.groups(listed.entries, MOST_PAIRS, _fit_a_page)
        if all(len(group) > 1 for group in groups):
            return groups
        kept = [entry for entry in listed.entries if _fit_a_page([entry] * FEWEST_PAIRS)]
        if len(kept) < FEWEST_PAIRS:
            message = "the clues are too long to match on one page"
            raise Unsuitable("left-out-words", message, listed.place, "shorten them")
        warn_of_left_out(listed, kept, "is too long to share a page", "shorten it or its clue", build)
        return self.split.groups(kept, MOST_PAIRS, _fit_a_page)

    def least_height(self, content: PupilPuzzles[MatchingSheet], width: float, pen: Pen) -> float:
        return self.sheet.least_height(self._sheets(content, pen), content.pupil, width, pen)

    def lay_out(self, content: PupilPuzzles[MatchingSheet], area: Area, pen: Pen) -> list[Frame]:
        return self.sheet.lay_out(self._sheets(content, pen), content.pupil, area, pen, self.split.hint)

    def keys(self, content: PupilPuzzles[MatchingSheet]) -> list[AnswerKey]:
        return [AnswerKey(each.draw_key, each.facts, each.mark, self.sheet.title) for each in content.puzzles]

    def _sheets(self, content: PupilPuzzles[MatchingSheet], pen: Pen) -> list[SheetBody]:
        instruction = pen.say("matching-rule")
        emblem = partial(art.emblem, color=self.color)
        return [
            SheetBody(partial(self._body, each, pen=pen), instruction, emblem, each.mark) for each in content.puzzles
        ]

    def _body(self, puzzle: MatchingSheet, width: float, height: float, pen: Pen) -> list[Frame]:
        """Draws both columns in one frame, since a pupil's lines cannot run on to another page."""
        lines = max(_line_count(half.entry) for half in puzzle.left)
        least = max(smallest_cell(SHORTEST_BOX, width, pen), (lines * LINE_HEIGHT + 1) * pen.theme.picture_scale)
        box_height = min(max(TALLEST_BOX, least), max(least, length_of_each(len(puzzle.left), height, BETWEEN_BOXES)))
        left_share, right_share = _column_shares(puzzle, width, pen)
        sizes = Size(width * left_share, box_height), Size(width * right_share, box_height)
        left, right = in_shared_sizes(partial(self._columns, puzzle, *sizes), pen)
        record = Record("matching", puzzle.facts | {"mark": puzzle.mark})
        return [Frame(width, left.height, (Placed(left), Placed(right, width - right.width)), record=record)]

    def _columns(self, puzzle: MatchingSheet, left: Size, right: Size, pen: Pen) -> tuple[Frame, Frame]:
        def content(half: Half, size: Size, indent: float, side: str) -> Frame:
            room = Size(size.width - 2 * art.PADDING - indent, size.height - 1)
            with puzzle.listed.blaming(half.entry, half.cell):
                return fitted_half_of_pair(half.cell, room, min(LARGEST_TYPE, size.height * 1.7), pen, side)

        color = tint(self.color, 0.6)
        lefts = [art.left_box(content(half, left, 0, "left"), left, color) for half in puzzle.left]
        rights = [
            art.right_box(content(half, right, art.letter_room(pen), "right"), line, right, pen)
            for line, half in enumerate(puzzle.right)
        ]
        return stacked(lefts, left.width, BETWEEN_BOXES), stacked(rights, right.width, BETWEEN_BOXES)


def _puzzles(groups: Sequence[Sequence[Entry]], listed: EntryList, stream: Stream) -> list[MatchingSheet]:
    """Shuffles and checks a sheet for each group.

    A sum stands on the left of its answer, and a word on the left of its clue.
    """
    are_sums = all(entry.is_sum for entry in listed.entries)
    puzzles = []
    for group in groups:
        halves = [(Half(each, each.clue), Half(each, each.answer))[:: 1 if are_sums else -1] for each in group]
        left, right = shuffle_columns(len(group), stream)
        puzzle = MatchingSheet([halves[at][0] for at in left], [halves[at][1] for at in right], listed)
        columns = ([normalized(half.cell.text) for half in side] for side in (puzzle.left, puzzle.right))
        pairs = {(normalized(one.cell.text), normalized(other.cell.text)) for one, other in halves}
        prove(faults(next(columns), next(columns), puzzle.key, pairs))
        puzzles.append(puzzle)
    return puzzles


def _relative_width(cell: Cell) -> int:
    return 8 if is_pictured(cell) else len(cell.text) + 4


def _column_shares(puzzle: MatchingSheet, width: float, pen: Pen) -> tuple[float, float]:
    """Divides the width between the left and the right column, in proportion to the longest text in each."""
    both = 1 - pen.theme.joining_room
    longest = [max(_relative_width(half.cell) for half in side) for side in (puzzle.left, puzzle.right)]
    left = min(both - NARROWEST_COLUMN, max(NARROWEST_COLUMN, both * longest[0] / sum(longest)))
    # No word may shrink below the theme's least size, so the left column grows, up to half, to fit its widest word.
    widest = max(_least_width(puzzle, half, pen) for half in puzzle.left)
    left = max(left, min(both / 2, (widest + 3 * art.PADDING) / width))
    return left, both - left


def _least_width(puzzle: MatchingSheet, half: Half, pen: Pen) -> float:
    if half.cell.picture:
        return 0
    with puzzle.listed.blaming(half.entry, half.cell):
        return pen.typesetter.least_width((Span(half.cell.text),), Style(pen.theme.least_type))


def _line_count(entry: Entry) -> int:
    cells = (entry.answer, entry.clue)
    return max(
        LINES_OF_A_PICTURE if is_pictured(cell) else 1 + len(cell.text) // CHARACTERS_IN_A_LINE for cell in cells
    )


def _fit_a_page(entries: Sequence[Entry]) -> bool:
    """Says whether the entries fit on one page, where all boxes are as tall as the tallest."""
    return len(entries) * (1 + max(map(_line_count, entries))) <= MOST_LINES
