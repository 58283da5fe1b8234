from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from printkit.activities.kit.levels import Level
from printkit.activities.kit.pupil_sheet import PupilPuzzles, SheetBody, SheetHeading
from printkit.activities.kit.splitting import ListSplit
from printkit.activities.kit.word_list import (
    WordList,
    check_clues,
    topic_of,
    warn_of_left_out,
    with_clues_only,
)
from printkit.activities.matching import art
from printkit.activities.matching.key import draw_key, least_key_width
from printkit.activities.matching.mixed_facts import with_every_kind
from printkit.activities.matching.puzzle import Half, MatchingSheet
from printkit.activities.matching.rules.check import faults
from printkit.activities.matching.rules.generate import right_column
from printkit.block.build import Build, prove
from printkit.block.keys import AnswerKey, HasKey
from printkit.block.unsuitable import Unsuitable
from printkit.core.frame import Frame, Record
from printkit.core.geometry import PT, Size, length_of_each
from printkit.core.paint import NAMED, tint
from printkit.core.rng import Stream
from printkit.draw.compact import is_compact, smallest_cell
from printkit.draw.pen import Area, Pen
from printkit.draw.pictures import least_size
from printkit.draw.sets import in_shared_sizes
from printkit.draw.word_lists import CLEAR_PICTURE, fitted_half_of_pair, likely_line_count
from printkit.lists.select.entries import Entry, EntryList
from printkit.spec.fields import field, keys_of
from printkit.spec.values import Color
from printkit.text.style import Style

FEWEST_PAIRS = 3
# A page holds at most MOST_PAIRS pairs and MOST_LINES lines of text. Each pair takes one extra line for spacing.
MOST_PAIRS, MOST_LINES = 16, 48
# A large range of facts gives one page. A page has few figures, so that a clock can be read.
USUAL_FACTS, MOST_FIGURES = 12, 8
# In mm: the height for the boxes on Letter, and what a figure's box and its gap add.
ROOM_FOR_BOXES, AROUND_FIGURE = 205, 4.2
# These estimate how many lines an entry takes, before the paper is known.
CHARACTERS_IN_A_LINE, LINES_OF_A_PICTURE, LINES_OF_A_COMPACT_PICTURE = 36, 3, 2
SHORTEST_BOX, TALLEST_BOX, LINE_HEIGHT = 9.0, 24.0, 4.6
TALLEST_PICTURE_BOX = 44.0
# In points. A pupil who matches words with pictures is likely to be a beginning reader.
LARGEST_TYPE, LARGEST_TYPE_WITH_PICTURES = 24.0, 44.0
METRICS = art.Metrics(
    padding=2.0,
    between_boxes=2.2,
    dot_radius=1.3,
    beside_dot=2.6,
    label_style=Style(11, bold=True),
    least_type=0,
    shows_partners=False,
)
# With these, 16 pairs of two lines each still fit on A5.
COMPACT_METRICS, COMPACT_LINE_HEIGHT = METRICS._replace(between_boxes=1.0), 3.4


@dataclass(frozen=True)
class Matching(HasKey[PupilPuzzles[MatchingSheet]]):
    """Two columns to join with lines. No pair stands on one line, and each entry has one right partner."""

    stretches = True

    words: WordList = keys_of(WordList)
    sheet: SheetHeading = keys_of(SheetHeading)
    split: ListSplit = keys_of(ListSplit)
    level: Level = field("hard", "`medium` joins the first pair as an example. `easy` joins every third pair.")
    color: Color = field(NAMED["orange"], "For the boxes on the left.")

    def prepare(self, build: Build) -> PupilPuzzles[MatchingSheet]:
        listed = self.words.entries(build)
        check_clues(listed, "to match its words with")
        usual = _most_figures(listed.entries) or USUAL_FACTS
        listed = self.words.paired(with_clues_only(listed, build), self.split.per_puzzle or usual, build)
        self.words.warn_of_giveaways(listed, build)
        self.words.check_enough(listed, FEWEST_PAIRS)
        sheets = self._entries_by_sheet(listed, build)
        if listed.entries[0].row.fact_kind:
            sheets = with_every_kind(sheets)
        make = partial(_puzzles, sheets, listed)
        return PupilPuzzles(
            build.varied(make, lambda made: tuple(each.texts for each in made), listed.place), build.pupil
        )

    def _entries_by_sheet(self, listed: EntryList, build: Build) -> list[Sequence[Entry]]:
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
        color, title = tint(self.color, 0.6), self.sheet.title
        return [
            AnswerKey(partial(draw_key, each, color), each.facts, each.mark, title, partial(least_key_width, each))
            for each in content.puzzles
        ]

    def _sheets(self, content: PupilPuzzles[MatchingSheet], pen: Pen) -> list[SheetBody]:
        instruction = pen.say(_rule(content.puzzles[0].listed.entries))
        emblem = partial(art.emblem, color=self.color)
        return [
            SheetBody(partial(self._body, each, pen=pen), instruction, emblem, each.mark) for each in content.puzzles
        ]

    def _body(self, puzzle: MatchingSheet, width: float, height: float, pen: Pen) -> list[Frame]:
        """Draws both columns in one frame, since a pupil's lines cannot run on to another page."""
        picture_lines = LINES_OF_A_COMPACT_PICTURE if is_compact(width, pen) else LINES_OF_A_PICTURE
        lines = max(_line_count(half.entry, picture_lines) for half in puzzle.left)
        metrics, line_height = (
            (COMPACT_METRICS, COMPACT_LINE_HEIGHT) if is_compact(width, pen) else (METRICS, LINE_HEIGHT)
        )
        least = max(smallest_cell(SHORTEST_BOX, width, pen), (lines * line_height + 1) * pen.theme.picture_scale)
        each_height = length_of_each(len(puzzle.left), height, metrics.between_boxes)
        has_pictures = any(half.cell.picture or half.cell.illustration for half in puzzle.left + puzzle.right)
        box_height = max(least, min(TALLEST_PICTURE_BOX if has_pictures else TALLEST_BOX, each_height))
        columns = art.columns(puzzle, width, metrics, pen)
        if box_height < CLEAR_PICTURE + 2 and all(half.cell.picture for half in puzzle.right):
            # The first and the last picture reach past their rows, which together takes up to one more row.
            row = length_of_each(len(puzzle.left) + 1, height, metrics.between_boxes)
            row = max(row, smallest_cell(SHORTEST_BOX, width, pen), pen.theme.least_type * PT * 2)
            if (staggered := columns.staggered(row)).picture_box > box_height:
                columns, box_height = staggered, row
        contents = in_shared_sizes(partial(_contents, columns, box_height), pen)
        # A level only adds help, so that a seed gives the same columns and the same key at every level.
        joined = {"easy": list(range(0, len(puzzle.left), 3)), "medium": [0], "hard": []}[self.level]
        box_heights = [box_height] * len(puzzle.left)
        frame = columns.frame(contents, box_heights, joined, tint(self.color, 0.6), pen)
        facts = puzzle.facts | {"mark": puzzle.mark, "given": joined}
        return [frame._replace(record=Record("matching", facts))]


def _rule(entries: Sequence[Entry]) -> str:
    """Returns the key of the instruction in words.py."""
    if topic := topic_of(entries):
        return {"sum": "matching-sums", "facts": "matching-rule"}.get(topic, f"matching-{topic}")
    return (
        "matching-pictures"
        if all(each.clue.picture and not each.answer.picture for each in entries)
        else "matching-rule"
    )


def _contents(columns: art.MatchingColumns, box_height: float, pen: Pen) -> tuple[list[Frame], list[Frame]]:
    """Draws what stands in the boxes on the left and on the right, as large as fits."""
    puzzle = columns.puzzle
    largest = LARGEST_TYPE_WITH_PICTURES if all(half.cell.picture for half in puzzle.right) else LARGEST_TYPE

    def content(half: Half, box_width: float, side: str) -> Frame:
        room = Size(box_width - 2 * METRICS.padding, box_height - (2 if half.cell.picture else 1))
        if side == "right" and columns.picture_box:
            room = Size(columns.picture_box - 2, columns.picture_box - 2)
        with puzzle.listed.blaming(half.entry, half.cell):
            return fitted_half_of_pair(half.cell, room, min(largest, box_height * 1.7), pen, side)

    left = [content(half, columns.left_width, "left") for half in puzzle.left]
    return left, [content(half, columns.right_width, "right") for half in puzzle.right]


def _puzzles(sheets: Sequence[Sequence[Entry]], listed: EntryList, stream: Stream) -> list[MatchingSheet]:
    """Shuffles and checks the entries of each sheet.

    A sum stands on the left of its answer, and a word on the left of its clue.
    """
    are_sums = all(entry.is_fact and not entry.is_drawn for entry in listed.entries)
    key = listed.answer_key
    puzzles = []
    for entries in sheets:
        halves = [(Half(each, each.clue), Half(each, each.answer))[:: 1 if are_sums else -1] for each in entries]
        left = stream.shuffled(range(len(halves)))
        right = right_column(left, stream)
        puzzle = MatchingSheet([halves[at][0] for at in left], [halves[at][1] for at in right], listed)
        columns = ([key(half.cell.text) for half in side] for side in (puzzle.left, puzzle.right))
        pairs = {(key(one.cell.text), key(other.cell.text)) for one, other in halves}
        prove(faults(next(columns), next(columns), puzzle.key, pairs))
        puzzles.append(puzzle)
    return puzzles


def _line_count(entry: Entry, picture_lines: int = LINES_OF_A_PICTURE) -> int:
    return likely_line_count((entry.answer, entry.clue), CHARACTERS_IN_A_LINE, picture_lines)


def _most_figures(entries: Sequence[Entry]) -> int:
    """Returns how many pairs fit a page if their figures are to be easy to read, or 0 if there is no figure."""
    height = least_size(*(entry.clue for entry in entries)).height
    return min(MOST_FIGURES, int(ROOM_FOR_BOXES / (height + AROUND_FIGURE))) if height else 0


def _fit_a_page(entries: Sequence[Entry]) -> bool:
    """Says whether the entries fit on one page, where all boxes are as tall as the tallest."""
    if 0 < _most_figures(entries) < len(entries):
        return False
    return len(entries) * (1 + max(map(_line_count, entries))) <= MOST_LINES
