"""Guesses which column of a list has the answers, and which their clues."""

import re
from statistics import fmean
from typing import NamedTuple

from printkit.lists.table import Table
from printkit.pictures.finding import PICTURE_NAME
from printkit.spec.placeholders import fold

# A 3x3 card with a free center.
FEWEST_ENTRIES = 8
ANSWER_HEADING = re.compile(r"answers?|solutions?|results?|antwort|réponse|respuesta")
WORD_HEADING = re.compile(r"(?:spelling |key ?)?words?|terms?|vocabulary|wort|begriff|mots?|palabras?|слово|λέξη")
CLUE_HEADING = re.compile(r"questions?|clues?|calls?|problems?|prompts?|definitions?|meanings?|frage|pregunta")
TALLY_HEADING = re.compile(r"weights?|weighting|copies|frequency|probability|priority|difficulty|level|points")


class ColumnGuess(NamedTuple):
    answers: int
    clues: int | None
    is_sure: bool = True


def guess_columns(table: Table, candidates: list[int]) -> ColumnGuess:
    by_heading = {pattern: _headed(table, candidates, pattern) for pattern in (ANSWER_HEADING, CLUE_HEADING)}
    answers, clues = by_heading[ANSWER_HEADING], by_heading[CLUE_HEADING]
    if answers is not None:
        return ColumnGuess(answers, other_column(table, candidates, answers) if clues is None else clues)
    usable = [column for column in candidates if not _is_tally(table, column)] or candidates
    if len(usable) == 1:
        return ColumnGuess(usable[0], None)
    if clues is not None:
        return ColumnGuess(next(column for column in usable if column != clues), clues)
    first, second = usable[:2]
    lengths = [fmean([len(row.cells[column]) or 100 for row in table.rows]) for column in (first, second)]
    if lengths[1] >= 0.6 * lengths[0]:
        return ColumnGuess(first, second)
    if _different(table, second) < FEWEST_ENTRIES <= _different(table, first) and not _has_digits(table, first):
        # Such as a category beside each word.
        return ColumnGuess(first, None)
    is_wordless = not any(char.isalpha() for row in table.rows for char in row.cells[second])
    return ColumnGuess(second, first, is_sure=is_wordless or lengths[1] < 0.4 * lengths[0])


def guess_word_columns(table: Table, candidates: list[int]) -> ColumnGuess:
    """For answers that are spelled or read, so that a picture is the clue."""
    if (words := _headed(table, candidates, WORD_HEADING)) is not None:
        clues = _headed(table, candidates, CLUE_HEADING)
        return ColumnGuess(words, other_column(table, candidates, words) if clues is None else clues)
    guess = guess_columns(table, candidates)
    if guess.clues is not None and _has_pictures(table, guess.answers) > _has_pictures(table, guess.clues):
        return ColumnGuess(guess.clues, guess.answers)
    return guess


def other_column(table: Table, candidates: list[int], taken: int) -> int | None:
    return next((column for column in candidates if column != taken and not _is_tally(table, column)), None)


def _headed(table: Table, candidates: list[int], heading: re.Pattern[str]) -> int | None:
    return next((column for column in candidates if table.names and heading.fullmatch(fold(table.names[column]))), None)


def _different(table: Table, column: int) -> int:
    return len({row.cells[column] for row in table.rows})


def _has_digits(table: Table, column: int) -> bool:
    return sum(any(map(str.isdigit, row.cells[column])) for row in table.rows) > len(table.rows) / 2


def _has_pictures(table: Table, column: int) -> bool:
    cells = [row.cells[column] for row in table.rows]
    return sum(bool(PICTURE_NAME.fullmatch(cell)) or not any(map(str.isalnum, cell)) for cell in cells) > len(cells) / 2


def _is_tally(table: Table, column: int) -> bool:
    """Numbers that weigh or rank the rows. A few that keep coming back beside words can be no clues or answers."""
    if not all(re.fullmatch(r"[\d.,%]*", row.cells[column]) for row in table.rows):
        return False
    if table.names and TALLY_HEADING.fullmatch(fold(table.names[column])):
        return True
    beside_words = not any(_has_digits(table, other) for other in range(min(table.width, 2)) if other != column)
    return beside_words and _different(table, column) < min(FEWEST_ENTRIES, 0.7 * len(table.rows))
