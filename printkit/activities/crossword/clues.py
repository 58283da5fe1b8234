"""Draws what stands below a crossword: its clues, or the words of a fill-in."""

from itertools import groupby

from printkit.activities.crossword.phrases import breaks_in, lengths_of
from printkit.activities.crossword.puzzle import CrosswordSheet
from printkit.activities.crossword.rules.grid import Word
from printkit.activities.kit.splitting import even_groups
from printkit.core.frame import Frame, side_by_side, stacked
from printkit.core.geometry import Size, length_of_each
from printkit.draw.pen import Pen
from printkit.draw.stacks import wrapped
from printkit.draw.word_lists import (
    BETWEEN_COLUMNS,
    BETWEEN_ROWS,
    CLUE,
    PICTURE,
    cell_frame,
    in_columns,
    is_pictured,
    ticked_word,
)
from printkit.pictures.finding import Cell
from printkit.text.style import Style

HEADING_STYLE = Style(14, title=True)
MOST_WORDS_IN_A_COLUMN = 5
NARROWEST_COLUMN, TALLEST_COLUMN = 54.0, 150.0
BESIDE_NUMBER, BETWEEN_WORDS = 2.0, 8.0


def clue_rows(puzzle: CrosswordSheet, room: Size, pen: Pen) -> list[Frame]:
    """Draws the clues, as one or more rows.

    Across and Down have a column each, or share two columns evenly if that is too tall for the room. If the columns
    would be too narrow or still too tall, the clues are separate rows, which can continue on another page.
    """
    if (half := length_of_each(2, room.width, BETWEEN_COLUMNS)) >= NARROWEST_COLUMN * pen.theme.picture_scale:
        across, down = (_clues(puzzle, is_down, half, pen) for is_down in (False, True))
        rows = across + down

        def split(at: int) -> Frame:
            return side_by_side([stacked(rows[:at], half), stacked(rows[at:], half)], BETWEEN_COLUMNS, 0)

        if (columns := split(len(across))).height > room.height:
            columns = min(map(split, range(1, len(rows) + 1)), key=lambda each: each.height)
        if columns.height <= TALLEST_COLUMN:
            return [columns]
    return [row for is_down in (False, True) for row in _clues(puzzle, is_down, room.width, pen)]


def _with_lengths(clue: Cell, phrase: str) -> Cell:
    """Adds the lengths of a phrase's words to its clue."""
    if is_pictured(clue) or not breaks_in(phrase):
        return clue
    return Cell(f"{clue.text}\u00a0({lengths_of(phrase)})")


def _clues(puzzle: CrosswordSheet, is_down: bool, width: float, pen: Pen) -> list[Frame]:
    numbered = [each for index in range(len(puzzle.grids)) for each in puzzle.numbered(index)]
    indent = pen.typesetter.label("88", CLUE._replace(bold=True)).width
    are_pictures = all(is_pictured(entry.clue) for _, _, entry in numbered)
    room = PICTURE.width * 0.7 if are_pictures else width - indent - BESIDE_NUMBER
    clues = []
    for number, slot, entry in numbered:
        if slot.is_down == is_down:
            with puzzle.words.listed.blaming(entry, entry.clue):
                clue = cell_frame(_with_lengths(entry.clue, puzzle.words.phrases[slot.word]), room, CLUE, pen)
            label = stacked([pen.typesetter.label(f"{number} ", CLUE._replace(bold=True))], indent, 0, "right")
            clues.append(side_by_side([label, clue], BESIDE_NUMBER, 0)._replace(role="P"))
    if not clues:
        return []
    first, *others = in_columns(clues, width)
    heading = pen.typesetter.label(pen.say("down" if is_down else "across"), HEADING_STYLE)._replace(role="H2")
    return [stacked([Frame(0, BETWEEN_ROWS), heading, first], width), *others]


def word_bank(puzzle: CrosswordSheet, width: float, pen: Pen) -> list[Frame]:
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


def _bank_word(puzzle: CrosswordSheet, word: Word, width: float, pen: Pen) -> Frame:
    entry = puzzle.words.entries[word]
    with puzzle.words.listed.blaming(entry, entry.answer):
        return ticked_word(entry.answer, width, pen)
