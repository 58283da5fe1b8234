"""Turns a block's table into entries. Warnings about guessed columns are given only once in a build."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from printkit.block.build import Build
from printkit.block.data.source import DataSource
from printkit.core.hints import Wording, both
from printkit.core.problems import Place
from printkit.lists.select.entries import EntryList, entries_of, usable_columns, word_and_clue
from printkit.lists.select.named_columns import ALL_COLUMNS, NO_CHOICE, NO_COLUMN, Wanted
from printkit.lists.table import Reading, Row, Table
from printkit.pictures.finding import PICTURE_NAME
from printkit.spec.placeholders import fold

if TYPE_CHECKING:
    from printkit.block.data.word_pictures import WordPictures
    from printkit.lists.guesses.columns import Columns

# A cell with more words than this describes a picture, and does not name one.
LONGEST_NAME = 3


class Roles(NamedTuple):
    """Describes how a kind of block uses the two columns of a list: one for words, and one for clues."""

    # The block's keys that choose the columns.
    keys: tuple[str, str]
    # For each column, the phrase that follows its name in a message and says what it is used for.
    uses: tuple[str, str]
    # With fewer rows than this, the activity cannot be made.
    fewest: int
    # Whether a picture may be an answer. It may if the activity does not spell its answers out.
    takes_any_answers: bool = False
    # Whether the activity also uses a third column.
    has_third: bool = False


def read_entries(source: DataSource, roles: Roles, build: Build) -> EntryList:
    """Returns the entries of a block's list. They are made once for each table and choice of columns."""
    choices = [fold(getattr(source, key)) for key in roles.keys]
    if choices[0] == NO_COLUMN:
        raise source.mistake(
            roles.keys[0], f"'{roles.keys[0]}' needs a column", "write its name or its number, or 'auto'"
        )
    table, build = source.table(Wanted().with_columns(choices), build)
    # A list with too few rows may be spread, so that each cell becomes an entry. An activity that may be left out never
    # does this, since it must read the list as the other activities do.
    may_spread = not build.is_among_activities and set(choices) <= {*NO_CHOICE, NO_COLUMN}
    if may_spread and len(table.rows) < roles.fewest and not table.names and source.is_from_file(table):
        table = _spread_if_too_short(source, table, roles, build)
    purpose = (read_entries, roles, source.picture_setting(build), *choices)
    return build.once_for(table, purpose, partial(_entry_list, source, table, roles, build))


def _entry_list(source: DataSource, table: Table, roles: Roles, build: Build) -> EntryList:
    from printkit.lists.select.odd_rows import warn_of_odd_rows

    reading, place = source.reading(build), source.place_of(table)
    table, columns = chosen_columns(source, table, [(key, getattr(source, key)) for key in roles.keys], build)
    if roles.takes_any_answers and columns.is_clue_the_answer and columns.clue is not None:
        columns = columns._replace(word=columns.clue, clue=columns.word)
    word, clue = columns.word, columns.clue
    if word == 1 and clue == 0 and place.file.lower().endswith(".txt"):
        table = table._replace(rows=list(map(_with_lone_text_as_answer, table.rows)))
    entries = entries_of(table, word, clue, build.cell)
    if pictures := pictures_for(source, table, word, clue, build):
        entries = [pictures.added_to(entry, build) for entry in entries]
    if roles.has_third and (others := _unused_columns(table, columns)):
        third = next((at for at in usable_columns(table) if at in others), others[0])
        entries = [each._replace(third=build.cell(each.row.cells[third], each.row.place)) for each in entries]
        table = table._replace(filtered_by=table.filtered_by | {third})
    if source.is_from_file(table) and is_first_use(table, {word, clue}, build):
        if all(fold(getattr(source, key)) in NO_CHOICE for key in roles.keys):
            _warn_of_guessed_columns(table, columns, roles, place, build)
        # Pictures stand in for missing clues, and have their own warning.
        if not pictures or clue is None:
            warn_of_odd_rows(table, word, clue, "clue", reading)
    how = _how_it_was_read(table, word, roles, reading, build)
    unpictured = pictures.missing if pictures else frozenset()
    decimal_mark = build.location.words().say("decimal-mark")
    return EntryList(entries, table, (word, clue), place, how, unpictured, decimal_mark)


def pictures_for(source: DataSource, table: Table, word: int, clue: int | None, build: Build) -> "WordPictures | None":
    """Returns the pictures for the words of a table from `chosen_columns`, or None if no pictures are asked for."""
    if (setting := source.picture_setting(build)) == "none" and table.picture_column is None:
        return None
    from printkit.block.data.word_pictures import word_pictures

    return word_pictures(table, word, clue, setting, source.place_of(table), build)


def chosen_columns(
    source: DataSource, table: Table, choices: list[tuple[str, str]], build: Build
) -> tuple[Table, "Columns"]:
    """Returns the table with any Picture column set aside, and which of its columns hold the words and the clues.

    `choices` has the block's key and that key's value, first for the words and then for the clues.
    """
    from printkit.lists.guesses.columns import picture_column
    from printkit.lists.guesses.side_by_side import every_cell

    (word_key, word), (clue_key, clue) = choices
    if fold(word) == ALL_COLUMNS:
        table = every_cell(table.rows)
        return table, word_and_clue(table, None, None, has_clues=False)
    for_words, for_clues = (
        source.chosen_column(word, table, word_key, True),
        source.chosen_column(clue, table, clue_key),
    )
    has_clues = fold(clue) != NO_COLUMN
    columns = word_and_clue(table, for_words, for_clues, has_clues)
    is_guessed = (choice := source.picture_choice(build)) in NO_CHOICE
    pictures = picture_column(table) if is_guessed else source.chosen_column(choice, table, "data")
    if pictures is None or pictures == for_words or table.width == 1:
        return table, columns
    if source.picture_setting(build) == "none":
        # With no library to overrule, a column of files and emoji is as good a column of clues as any other.
        is_ordinary = is_guessed and not any(_may_be_library_word(row.cells[pictures]) for row in table.rows)
        if is_ordinary and (not has_clues or pictures in (columns.word, columns.clue)):
            return table, columns
        if not has_clues:
            # The words are wanted alone, so the column is neither used nor taken for the words.
            table = table._replace(filtered_by=table.filtered_by | {pictures})
            return table, word_and_clue(table, for_words, None, has_clues)
    table = table._replace(picture_column=pictures)
    if for_clues == pictures:
        for_clues, has_clues = None, False
    return table, word_and_clue(table, for_words, for_clues, has_clues)


def _may_be_library_word(text: str) -> bool:
    return any(map(str.isalpha, text)) and len(text.split()) <= LONGEST_NAME and not PICTURE_NAME.fullmatch(text)


def is_first_use(table: Table, columns: set[int | None], build: Build) -> bool:
    """Says whether this is the first activity to use these columns of the list. Only that one warns about them."""
    return build.is_first_time((table.rows[0].place.position, len(table.rows), frozenset(columns - {None})))


def _spread_if_too_short(source: DataSource, table: Table, roles: Roles, build: Build) -> Table:
    """Makes each cell an entry of its own, if the table has too few rows but enough words side by side."""
    from printkit.lists.guesses.side_by_side import is_grid, spread, with_line_split

    reading = source.reading(build)
    rows = [with_line_split(row, reading) for row in table.rows]
    if not is_grid(rows) or sum(len(row.filled) for row in rows) < roles.fewest:
        return table
    message = f"the list has too few rows for '{source.kind}', so each of their cells is taken as an entry"
    build.problems.warn(message, rows[0].place, "if they are columns, " + build.how_to_set(roles.keys[0], "1"))
    return spread(rows, reading)


def _with_lone_text_as_answer(row: Row) -> Row:
    """Moves the text of a row with only a first cell into the second column, as an answer with no clue."""
    return row._replace(cells=["", row.cells[0], *row.cells[2:]]) if row.filled == row.cells[:1] else row


def _unused_columns(table: Table, columns: "Columns") -> list[int]:
    return [at for at in range(table.width) if at not in (columns.word, columns.clue, *table.set_aside)]


def _warn_of_guessed_columns(table: Table, columns: "Columns", roles: Roles, place: Place, build: Build) -> None:
    word_key, clue_key = roles.keys
    unused = _unused_columns(table, columns)
    message = f"column {table.column_name(columns.word)} {roles.uses[0]}"
    if columns.clue is not None:
        message += f", and column {table.column_name(columns.clue)} {roles.uses[1]}"
    if unused:
        message += f"; {table.columns_named(unused)} {'are' if unused[1:] else 'is'} left out"
        hint = f"for clues from column {table.column_name(unused[0])}, "
        hint += build.how_to_set(clue_key, str(unused[0] + 1))
        if may_be_separate_lists(table):
            message += "; these may be separate lists"
            hint = "for the words of all, " + build.how_to_set(word_key, ALL_COLUMNS) + "; for one list, "
            hint += both(build.how_to_set(word_key, "2"), build.how_to_set(clue_key, NO_COLUMN))
        build.problems.warn(message, place, hint)
    elif not columns.is_sure and columns.clue is not None and not roles.has_third:
        hint = "for the other way round, " + build.how_to_set(word_key, str(columns.clue + 1))
        build.problems.warn(message, place, hint)


def may_be_separate_lists(table: Table) -> bool:
    """Says whether each column may be a list of its own, and not a part of one entry."""
    from printkit.lists.guesses.columns import are_headed_as_lists

    if table.names:
        return are_headed_as_lists(table)
    return all(cell.replace("-", "").replace("'", "").isalpha() for row in table.rows for cell in row.filled)


def _how_it_was_read(table: Table, word: int, roles: Roles, reading: Reading, build: Build) -> str:
    """Returns the end of a hint, which says how the table was read and how the user can change that."""
    how = f"; {table.how_it_was_read}"
    if len(table.rows) == 1 and (separator := _likely_separator(table.rows[0], reading)):
        return f"{how}; if {separator}s divide the entries, " + reading.how_to_set("row-separator", separator)
    if table.width > 1:
        other, every = (build.how_to_set(roles.keys[0], value) for value in ("1" if word else "2", ALL_COLUMNS))
        how += f"; column {table.column_name(word)} was counted"
        return Wording(how, " (for another, ", other, "; for all, ", every, ")")
    return how


def _likely_separator(row: Row, reading: Reading) -> str:
    """Guesses what separates the entries of a text file with a single line, such as "comma", or returns ""."""
    if reading.row_separator != "auto" or not row.place.file.lower().endswith((".txt", ".csv", ".tsv")):
        return ""
    if reading.separator in ("space", "comma", "semicolon", "tab"):
        return reading.separator
    if len(row.cells) > 1:
        # The cells no longer show what divided them.
        return "tab" if row.place.file.lower().endswith(".tsv") else "comma"
    names = {";": "semicolon", ",": "comma", " ": "space"}
    return next((name for character, name in names.items() if character in row.cells[0]), "")
