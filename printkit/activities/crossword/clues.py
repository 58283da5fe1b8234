"""Draws what stands below a crossword: its clues, and its words as a word bank."""

import math
from collections.abc import Sequence
from itertools import groupby

from printkit.activities.crossword import art
from printkit.activities.crossword.phrases import breaks_in, lengths_of
from printkit.activities.crossword.puzzle import CrosswordSheet
from printkit.activities.crossword.rules.grid import Word
from printkit.activities.kit.pupil_sheet import spaced
from printkit.activities.kit.splitting import even_groups
from printkit.core.frame import Frame, Placed, side_by_side, stacked
from printkit.core.geometry import PT, Size, length_of_each
from printkit.draw.boxes import box
from printkit.draw.compact import is_compact
from printkit.draw.pen import Pen
from printkit.draw.stacks import wrapped
from printkit.draw.word_lists import (
    BETWEEN_COLUMNS,
    BETWEEN_ROWS,
    CLUE,
    WORD,
    cell_frame,
    in_columns,
    is_pictured,
    picture_clue,
    ticked_word,
)
from printkit.pictures.finding import Cell
from printkit.text.style import Style

HEADING_STYLE = Style(14, title=True)
COMPACT_HEADING_STYLE, COMPACT_CLUE, COMPACT_BETWEEN_ROWS = Style(12, title=True), Style(11, leading=1.1), 0.7
MOST_WORDS_IN_A_COLUMN = 5
NARROWEST_COLUMN, TALLEST_COLUMN = 54.0, 150.0
BESIDE_NUMBER, BETWEEN_WORDS = 2.0, 8.0
BOX_PADDING, BETWEEN_BOXES, BETWEEN_PICTURES, NARROWEST_BOX = 2.0, 3.0, 5.0, 42.0
# The shares of the width to try for the box of pictures that go across.
BOX_SHARES = (0.5, 0.58, 0.42, 0.66, 0.34)
# About how many characters fit across the box of words, and how many a tick box and a gap take.
CHARACTERS_ACROSS_BOX, CHARACTERS_BETWEEN_WORDS = 76, 6


def clue_rows(puzzle: CrosswordSheet, room: Size, pen: Pen, side: float = 0) -> list[Frame]:
    """Draws the clues, as one or more rows.

    Across and Down have a column each, or share two columns evenly if that is too tall for the room. If the columns
    would be too narrow or still too tall, the clues are separate rows, which can continue on another page.
    `side` is the size of a picture beside a clue.
    """
    if (half := length_of_each(2, room.width, BETWEEN_COLUMNS)) >= NARROWEST_COLUMN * pen.theme.picture_scale:
        across, down = (
            _clues(puzzle, is_down, half, side, pen, is_compact(room.width, pen)) for is_down in (False, True)
        )
        rows = across + down

        def split(at: int) -> Frame:
            return side_by_side([stacked(rows[:at], half), stacked(rows[at:], half)], BETWEEN_COLUMNS, 0)

        if (columns := split(len(across))).height > room.height:
            columns = min(map(split, range(1, len(rows) + 1)), key=lambda each: each.height)
        if columns.height <= TALLEST_COLUMN:
            return [columns]
    return [row for is_down in (False, True) for row in _clues(puzzle, is_down, room.width, side, pen)]


def picture_rows(puzzle: CrosswordSheet, width: float, pen: Pen, side: float) -> list[Frame]:
    """Draws the pictures for Across and for Down in a box each, since a gap alone would not tell the two apart.

    The boxes stand side by side, unless they are shorter one above the other. `side` is the size of a picture.
    """
    groups = [
        (is_down, clues) for is_down in (False, True) if (clues := _numbered_pictures(puzzle, is_down, side, pen))
    ]

    def content(is_down: bool, clues: Sequence[Frame], box_width: float) -> Frame:
        room = box_width - 2 * BOX_PADDING
        words = pen.typesetter.label(pen.say("down" if is_down else "across"), COMPACT_HEADING_STYLE)._replace(
            role="H2"
        )
        heading = side_by_side([words, art.arrow(is_down, words.height * 0.8)], BESIDE_NUMBER)
        rows = wrapped(clues, room, BETWEEN_PICTURES)
        return stacked([Frame(0, 0), heading, stacked(rows, room, BETWEEN_ROWS, "center"), Frame(0, 0)], room, 0.8)

    def boxed(inside: Frame, height: float) -> Frame:
        return box(inside.width + 2 * BOX_PADDING, height + BOX_PADDING / 2, Placed(inside, BOX_PADDING))

    def beside(share: float) -> list[Frame]:
        both = width - BETWEEN_BOXES
        halves = [content(*group, both * part) for group, part in zip(groups, (share, 1 - share), strict=True)]
        return [side_by_side([boxed(each, max(each.height for each in halves)) for each in halves], BETWEEN_BOXES)]

    first, *others = (boxed(inside := content(*group, width), inside.height) for group in groups)
    widest = max(clue.width for _, clues in groups for clue in clues) + 2 * BOX_PADDING + BETWEEN_BOXES
    narrowest = max(widest, NARROWEST_BOX * pen.theme.picture_scale)
    choices = [beside(share) for share in BOX_SHARES if others and min(share, 1 - share) * width >= narrowest]
    choices.append([first, *(spaced(each, BETWEEN_BOXES) for each in others)])
    return min(choices, key=lambda rows: round(sum(row.height for row in rows), 3))


def _numbered_pictures(puzzle: CrosswordSheet, is_down: bool, side: float, pen: Pen) -> list[Frame]:
    clues = []
    for number, slot, entry in (each for index in range(len(puzzle.grids)) for each in puzzle.numbered(index)):
        if slot.is_down == is_down:
            with puzzle.words.listed.blaming(entry, entry.clue):
                picture = picture_clue(entry.clue, side, pen)
            label = pen.typesetter.label(f"{number} ", CLUE._replace(bold=True))
            clues.append(side_by_side([label, picture], 0, 0)._replace(role="P"))
    return clues


def _with_lengths(clue: Cell, phrase: str) -> Cell:
    """Adds the lengths of a phrase's words to its clue."""
    if is_pictured(clue) or not breaks_in(phrase):
        return clue
    return clue._replace(text=f"{clue.text}\u00a0({lengths_of(phrase)})")


def _clues(
    puzzle: CrosswordSheet, is_down: bool, width: float, side: float, pen: Pen, is_tight: bool = False
) -> list[Frame]:
    style, heading_style = (COMPACT_CLUE, COMPACT_HEADING_STYLE) if is_tight else (CLUE, HEADING_STYLE)
    gap = COMPACT_BETWEEN_ROWS if is_tight else BETWEEN_ROWS
    numbered = [each for index in range(len(puzzle.grids)) for each in puzzle.numbered(index)]
    indent = pen.typesetter.label("88", style._replace(bold=True)).width
    room = width - indent - BESIDE_NUMBER
    clues = []
    for number, slot, entry in numbered:
        if slot.is_down == is_down:
            with puzzle.words.listed.blaming(entry, entry.clue):
                clue = cell_frame(
                    _with_lengths(entry.clue, puzzle.words.phrases[slot.word]), room, style, pen, side=side
                )
            label = stacked([pen.typesetter.label(f"{number} ", style._replace(bold=True))], indent, 0, "right")
            clues.append(
                side_by_side([label, clue], BESIDE_NUMBER, 0.5 if entry.clue.illustration else 0)._replace(role="P")
            )
    if not clues:
        return []
    first, *others = in_columns(clues, width, gap=gap)
    heading = pen.typesetter.label(pen.say("down" if is_down else "across"), heading_style)._replace(role="H2")
    return [stacked([Frame(0, gap), heading, first], width), *others]


def likely_boxed_words_height(words: Sequence[Cell]) -> float:
    """Estimates the height of `boxed_words` on A4 or Letter, before the paper is known."""
    lines = math.ceil(sum(len(word.text) + CHARACTERS_BETWEEN_WORDS for word in words) / CHARACTERS_ACROSS_BOX)
    return lines * WORD.size * WORD.leading * PT + 2 * BOX_PADDING + BETWEEN_ROWS


def boxed_words(puzzle: CrosswordSheet, width: float, pen: Pen) -> Frame:
    """Draws the words that answer the clues in a box. They are sorted, so that their order gives nothing away."""
    room = width - 2 * BOX_PADDING
    words = sorted(slot.word for grid in puzzle.grids for slot in grid.slots)
    if is_compact(width, pen):
        # Boxes to tick would take another line, which the clues need.
        listed = Cell(" · ".join(_to_copy(puzzle, word).text for word in words))
        inside = cell_frame(listed, room, COMPACT_CLUE, pen, "center")
    else:
        lines = wrapped([_bank_word(puzzle, word, room, pen) for word in words], room, BETWEEN_COLUMNS, drop=0)
        inside = stacked(lines, room, 0, "center")
    boxed = box(width, inside.height + 2 * BOX_PADDING, Placed(inside, BOX_PADDING, BOX_PADDING))
    return spaced(boxed, 0, BETWEEN_ROWS)


def words_by_length(puzzle: CrosswordSheet, width: float, pen: Pen) -> list[Frame]:
    """Draws the words of a fill-in with a column for each length, since that is how a pupil looks for a word."""
    words = sorted((slot.word for grid in puzzle.grids for slot in grid.slots), key=lambda word: (len(word), word))
    columns = []
    for length, group in groupby(words, len):
        heading = pen.typesetter.label(pen.say("so-many-letters", count=length), HEADING_STYLE._replace(size=12))
        same_length = [_bank_word(puzzle, word, width, pen) for word in group]
        parts = [
            stacked(part, max(each.width for each in part), 0.6)
            for part in even_groups(same_length, MOST_WORDS_IN_A_COLUMN)
        ]
        lines = wrapped(parts, width, BETWEEN_WORDS, drop=0)
        columns.append(stacked([Frame(0, 1), heading, *lines], max(each.width for each in (heading, *lines)), 1))
    return [stacked([line], width, 0, "center") for line in wrapped(columns, width, BETWEEN_WORDS, drop=0)]


def _to_copy(puzzle: CrosswordSheet, word: Word) -> Cell:
    """Returns a word for the box. A child who copies it beside a picture needs just what goes into the grid."""
    return Cell(puzzle.words.phrases[word]) if puzzle.has_picture_clues else puzzle.words.entries[word].answer


def _bank_word(puzzle: CrosswordSheet, word: Word, width: float, pen: Pen) -> Frame:
    entry = puzzle.words.entries[word]
    with puzzle.words.listed.blaming(entry, entry.answer):
        return ticked_word(_to_copy(puzzle, word), width, pen, is_done=word == puzzle.example)
