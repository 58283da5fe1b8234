"""Guesses which column of a list has the words, and which has their clues.

In these functions, `usable` holds the indexes of the columns that may be chosen.
"""

import re
from typing import NamedTuple

from printkit.core.shifts import FORMULA, unmarked
from printkit.lists.headings import LIST_NAME, PICTURE_HEADING
from printkit.lists.table import Table
from printkit.pictures.finding import PICTURE_NAME
from printkit.spec.placeholders import fold

# A column with fewer different values than this may hold categories.
FEWEST_DIFFERENT = 8
# Each of these patterns matches the headings of one kind of column.
WORD = r"(?:spelling |key ?)?words?|terms?|vocabulary|expression|wort|begriff|mots?|palabras?|слово|λέξη"
ANSWER = r"answers?|solutions?|results?|antwort|réponse|respuesta"
QUESTION = r"questions?|calls?|problems?|prompts?|frage|pregunta"
CLUE = rf"{QUESTION}|clues?|definitions?|meanings?|bedeutung|définition|definición|significado"
TRANSLATION = r"translations?|übersetzung|traduction|traducción"
FRONT, BACK = r"front|vorderseite|recto|anverso", r"back|rückseite|verso|reverso"
WEIGHT = r"weights?|weighting|copies|frequency|probability|priority|difficulty|level|points"
GRAMMAR = r"articles?|artikel|artículo|gender|genus|genre|género|part of speech|wortart"
GROUPING = r"unit|week|lesson|lektion|chapter|level|group|topic|tags?|difficulty"
# A dash or a colon may also stand in a range of years or in a time, so a sum's answer must be a number too.
CALCULATION = re.compile(r"\d[\d.,/ ]{0,20}[-+−–×x*·÷:][-+−–×x*·÷:\d.,/ ]{0,40}\d[ =?]{0,4}")
NUMBER = re.compile(r"[-−]?\d[\d.,/ ]*")


class Columns(NamedTuple):
    word: int
    clue: int | None
    # This says that a card has the clue on its front. That is so for a calculation or a question, and for a definition
    # that stands before its word in the list.
    is_clue_first: bool = False
    # This says that an activity in which nothing is spelled, such as bingo, should swap the two columns. Pupils then
    # look for the clue, such as a picture.
    is_clue_the_answer: bool = False
    # This is False if the columns might as well be the other way around, which gets a warning.
    is_sure: bool = True


def by_headings(table: Table, usable: list[int]) -> Columns | None:
    word, answer, front = (headed(table, usable, heading) for heading in (WORD, ANSWER, FRONT))
    if answer is not None and (word is None or headed(table, usable, QUESTION) is not None):
        clue = clue_for(answer, table, usable)
        return Columns(answer, clue, clue is not None and (clue < answer or clue == headed(table, usable, QUESTION)))
    if word is not None:
        if (clue := clue_for(word, table, usable)) is None:
            return Columns(word, None)
        is_picture = _has_pictures(table, clue) and headed(table, [clue], CLUE) is None
        is_first = headed(table, [clue], QUESTION) is not None or (is_picture and clue < word)
        is_answer = clue == answer or (is_picture and _by_length(table, *sorted((word, clue))).word == clue)
        return Columns(word, clue, is_first, is_answer)
    if front is not None and (back := headed(table, usable, BACK)) is not None:
        # A front may also be a calculation or a whole question, and then the back has the words.
        is_question = _has_digits(table, back) or _mean_length(table, front) > 4 * _mean_length(table, back)
        by_length = _by_length(table, front, back) if is_question else Columns(front, back)
        return (by_maths(table, [front, back]) if front < back else None) or by_length
    if (clue := headed(table, usable, CLUE)) is not None and usable[1:]:
        return Columns(word_for(clue, table, usable), clue, is_clue_first=clue == headed(table, usable, QUESTION))
    return None


def by_maths(table: Table, usable: list[int]) -> Columns | None:
    """Takes sums and formulas in the order in which they are written, since their lengths say nothing."""
    first, second = sorted(_poor_columns_last(table, usable)[:2])
    pairs = [(row.cells[first], row.cells[second]) for row in table.rows]
    sums = sum(
        bool(CALCULATION.fullmatch(unmarked(front)) and NUMBER.fullmatch(unmarked(back))) for front, back in pairs
    )
    if max(sums, sum(FORMULA in front + back for front, back in pairs)) <= len(pairs) / 2:
        return None
    if sums or any(FORMULA in front for front, _ in pairs):
        return Columns(second, first, is_clue_first=True)
    # The names of formulas can still be spelled in a crossword.
    return Columns(first, second, is_clue_the_answer=True)


def one_list(table: Table, usable: list[int]) -> Columns | None:
    """Chooses the first column, with no clues, if it is the only usable one or each column is a list of its own."""
    return Columns(usable[0], None) if are_headed_as_lists(table) or len(usable) == 1 else None


def are_headed_as_lists(table: Table) -> bool:
    return bool(table.names) and all(LIST_NAME.fullmatch(fold(name)) for name in table.names)


def first_two(table: Table, usable: list[int]) -> Columns:
    """Chooses between the first two good columns by the length of their texts, and takes pictures as clues."""
    first, second = sorted(_poor_columns_last(table, usable)[:2])
    columns = _by_length(table, first, second)
    is_category = _distinct_count(table, second) < FEWEST_DIFFERENT <= _distinct_count(table, first)
    if columns.word == second and is_category and not _has_digits(table, first):
        return Columns(first, None)
    if _has_pictures(table, columns.word) and not _has_pictures(table, first + second - columns.word):
        return Columns(first + second - columns.word, columns.word, columns.word == first, is_clue_the_answer=True)
    return columns


def _by_length(table: Table, first: int, second: int) -> Columns:
    """Takes the first column as the words, unless the texts of the second are much shorter."""
    if (ratio := _mean_length(table, second) / _mean_length(table, first)) >= 0.6:
        return Columns(first, second)
    is_wordless = not any(char.isalpha() for row in table.rows for char in row.cells[second])
    return Columns(second, first, is_clue_first=True, is_sure=is_wordless or ratio < 0.4)


def clue_for(word: int, table: Table, usable: list[int]) -> int | None:
    """Returns the column with the clues for the column `word`, or None if there is none."""
    others = [] if are_headed_as_lists(table) else [column for column in usable if column != word]
    found = (headed(table, others, heading) for heading in (CLUE, BACK, TRANSLATION))
    others = _poor_columns_last(table, others)
    return next((column for column in (*found, *others) if column is not None), None)


def _poor_columns_last(table: Table, columns: list[int]) -> list[int]:
    """Moves the poor columns to the end, so that they are chosen only if no other is left.

    A column is poor if it is mostly empty or tells few words apart, as articles, genders and topics do.
    """

    def is_poor(column: int) -> bool:
        repeats_words = _has_many_repeats(table, column) and not _has_digits(table, column)
        return _is_mostly_empty(table, column) or repeats_words or headed(table, [column], GRAMMAR) is not None

    return sorted(columns, key=is_poor)


def word_for(clue: int, table: Table, usable: list[int]) -> int:
    """Returns the column with the words for the column `clue`."""
    others = [column for column in usable if column != clue]
    found = (headed(table, others, heading) for heading in (WORD, ANSWER, FRONT))
    return next((column for column in (*found, *others) if column is not None), 0)


def headed(table: Table, columns: list[int], heading: str) -> int | None:
    """Returns the first of the columns whose heading matches the pattern `heading`, or None."""
    return next(
        (at for at in columns if table.names and re.fullmatch(heading, fold(table.names[at].strip(":*")))), None
    )


def picture_column(table: Table) -> int | None:
    """Returns the column that is headed Picture, unless no other is left for the words."""
    free = [column for column in range(table.width) if column not in table.filtered_by]
    return headed(table, free, PICTURE_HEADING.pattern) if free[1:] else None


def only_sorts_rows(table: Table, column: int) -> bool:
    """Says whether a column has units, levels or weights, which can be neither words nor clues."""
    cells = [fold(row.cells[column]) for row in table.rows]
    has_many_repeats = _has_many_repeats(table, column)
    # Where most rows are for all groups and so have an empty cell, the few other cells may all differ.
    if headed(table, [column], GROUPING) is not None and (has_many_repeats or _is_mostly_empty(table, column)):
        return True
    if has_many_repeats and all(map(LIST_NAME.fullmatch, cells)):
        return True
    if not all(re.fullmatch(r"[\d.,%]*", cell) for cell in cells):
        return False
    beside_words = not any(_has_digits(table, other) for other in range(min(table.width, 2)) if other != column)
    return headed(table, [column], WEIGHT) is not None or (
        beside_words and has_many_repeats and len(set(cells)) < FEWEST_DIFFERENT
    )


def _mean_length(table: Table, column: int) -> float:
    # An empty cell counts as very long, since a column with gaps is unlikely to be the one with the words.
    return sum(len(row.cells[column]) or 100 for row in table.rows) / len(table.rows)


def _distinct_count(table: Table, column: int) -> int:
    return len({row.cells[column] for row in table.rows})


def _is_mostly_empty(table: Table, column: int) -> bool:
    return sum(not row.cells[column] for row in table.rows) > len(table.rows) / 2


def _has_many_repeats(table: Table, column: int) -> bool:
    cells = [row.cells[column] for row in table.rows if row.cells[column]]
    return len(set(cells)) < 0.7 * len(cells)


def _has_digits(table: Table, column: int) -> bool:
    return sum(any(map(str.isdigit, row.cells[column])) for row in table.rows) > len(table.rows) / 2


def _has_pictures(table: Table, column: int) -> bool:
    cells = [row.cells[column] for row in table.rows if row.cells[column]]
    return sum(bool(PICTURE_NAME.fullmatch(cell)) or not any(map(str.isalnum, cell)) for cell in cells) > len(cells) / 2
