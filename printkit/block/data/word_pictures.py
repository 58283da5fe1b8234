"""Gives the words of a list their pictures, from its Picture column and from the library.

The choice is made once for the whole list, so that all groups and all activities agree.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from printkit.block.build import Build
from printkit.core.problems import Place, abridged_list, quoted
from printkit.lists.select.entries import SUM, Entry
from printkit.lists.select.named_columns import NO_COLUMN
from printkit.lists.select.values import normalized
from printkit.lists.table import Row, Table, in_cell
from printkit.pictures.finding import PICTURE_NAME, Cell, NamedPicture, is_picture
from printkit.pictures.library.drawings import code_of, library_drawing
from printkit.pictures.library.table import LibraryPicture
from printkit.pictures.library.words import Vocabulary, vocabulary_of
from printkit.spec.placeholders import fold

# The warning names at most this many words.
MOST_WORDS_NAMED = 60
# Any of these in the Picture column means that the word is to have no picture.
NO_PICTURE = (NO_COLUMN, "-", "–", "—", "ninguno", "ninguna", "aucun", "aucune", "kein", "keins", "keines")
# These ranks come before that of any word of the library.
IN_THE_LIST, IN_THE_COLUMN = (-2, False), (-1, False)


class _Claim(NamedTuple):
    """Says that a word wants a picture. Of the words that want the same, the one with the lowest rank gets it."""

    rank: tuple[int, bool]
    word: str
    # This is a picture of the library, or the name of a file.
    picture: LibraryPicture | str

    @property
    def identity(self) -> str:
        return self.picture if isinstance(self.picture, str) else code_of(self.picture.source)


class WordPictures(NamedTuple):
    """Holds the pictures that are chosen for a list's words."""

    # The key is a row's word and its cell in the Picture column.
    chosen: dict[tuple[str, str], LibraryPicture | str]
    # A warning has named these words, which have no picture.
    missing: frozenset[str]
    column: int | None

    def picture_for(self, word: str, row: Row) -> LibraryPicture | str | None:
        return self.chosen.get((word, _own_choice(row, self.column)))

    def cell_for(self, word: str, row: Row, build: Build) -> Cell | None:
        """Returns a cell that shows the word's picture. Its text stands for the picture in the manifest."""
        if (picture := self.picture_for(word, row)) is None:
            return None
        if isinstance(picture, str):
            return build.cell(picture, row.place)
        return Cell(picture.emoji or f"picture: {picture.name}", NamedPicture(library_drawing(picture.source), word))

    def added_to(self, entry: Entry, build: Build) -> Entry:
        """Returns the entry with its picture, which is its clue if it has none, and else stands beside its word."""
        if not (cell := self.cell_for(entry.answer.text, entry.row, build)):
            return entry
        if entry.clue.text:
            return entry._replace(answer=entry.answer._replace(illustration=cell.picture))
        return entry._replace(clue=cell)


def word_pictures(table: Table, word: int, clue: int | None, setting: str, place: Place, build: Build) -> WordPictures:
    """Chooses the pictures for the words in the column `word`, and warns of those that get none.

    With the `setting` "none", the only pictures are those of the Picture column.
    """
    rows = table.whole_list or table.rows
    choose = partial(_choose, table._replace(rows=rows), word, clue, setting, place, build)
    return build.once_for(rows, (word_pictures, word, clue, table.picture_column, setting), choose)


def _choose(table: Table, word: int, clue: int | None, setting: str, place: Place, build: Build) -> WordPictures:
    words = (row.cells[word] for row in table.rows)
    vocabulary = vocabulary_of(words, "auto" if setting == "none" else setting, build.language)
    asked_for = partial(_asked_for, table=table, vocabulary=vocabulary, build=build)
    chosen, outranked, unknown = assign_pictures(table, word, clue, setting, vocabulary, asked_for)
    if unknown or outranked:
        _warn_of_missing(unknown, outranked, setting, place, build)
    return WordPictures(chosen, frozenset([*outranked, *unknown][:MOST_WORDS_NAMED]), table.picture_column)


def assign_pictures(
    table: Table,
    word: int,
    clue: int | None,
    setting: str,
    vocabulary: Vocabulary,
    asked_for: Callable[[str, Row], LibraryPicture | str | None],
) -> tuple[dict[tuple[str, str], LibraryPicture | str], dict[str, str], list[str]]:
    """Gives each picture to one word. `asked_for` returns the picture that a cell of the Picture column names.

    Returns the choices, each word that lost its picture with the word that got it, and the words that have none.
    """
    claims: dict[tuple[str, str], _Claim] = {}
    unknown = []
    for row in table.rows:
        text, own = row.cells[word], _own_choice(row, table.picture_column)
        sides = (text, "" if clue is None else row.cells[clue])
        if own:
            if picture := asked_for(own, row):
                claims[text, own] = _Claim(IN_THE_COLUMN, text, picture)
        elif shown := next(filter(is_picture, sides), None):
            claims[text, shown] = _Claim(IN_THE_LIST, text, vocabulary.named(shown) or shown)
        elif any(map(str.isalpha, text)) and not any(map(SUM.fullmatch, sides)):
            if setting != "none" and (match := vocabulary.match(text)):
                claims[text, own] = _Claim(match.rank, text, match.picture)
            elif setting != "none" or not sides[1]:
                unknown.append(text)
    owners: dict[str, str] = {}
    for claim in sorted(claims.values(), key=lambda claim: claim.rank):
        owners.setdefault(claim.identity, claim.word)
    chosen, outranked = {}, {}
    for key, claim in claims.items():
        if claim.rank == IN_THE_LIST:
            continue
        if normalized(owners[claim.identity]) == normalized(claim.word):
            chosen[key] = claim.picture
        else:
            outranked[claim.word] = owners[claim.identity]
    return chosen, outranked, list(dict.fromkeys(unknown))


def _own_choice(row: Row, column: int | None) -> str:
    return "" if column is None else row.cells[column]


def _asked_for(text: str, row: Row, table: Table, vocabulary: Vocabulary, build: Build) -> LibraryPicture | str | None:
    """Returns the picture that a cell of the Picture column names, and warns if there is no such picture."""
    if fold(text) in NO_PICTURE:
        return None
    if PICTURE_NAME.fullmatch(text):
        if build.has_file(text, row.place):
            return text
        hint = "put the picture beside the file that names it"
    elif picture := vocabulary.named(text):
        return picture
    else:
        hint = f"write a word of the library, an emoji, the name of a picture file, or '{NO_COLUMN}'"
        # Only the first few of these warnings are shown, and the search is slow.
        is_shown = any(build.is_first_time(("nearest words", count)) for count in range(MOST_WORDS_NAMED))
        if is_shown and (nearest := vocabulary.nearest_words(text)):
            hint = f"did you mean {' or '.join(map(quoted, nearest))}? Or {hint}"
    problem = in_cell(f"there is no picture {quoted(text)}", hint, table, row, table.picture_column or 0)
    build.problems.warn(problem.message, row.place, hint, kind="unknown picture")
    return None


def _warn_of_missing(
    unknown: Sequence[str], outranked: dict[str, str], setting: str, place: Place, build: Build
) -> None:
    names = [f"{quoted(word)} (it would look the same as {quoted(owner)})" for word, owner in outranked.items()]
    names += map(quoted, unknown)
    message = (
        f"there is no picture for {abridged_list(names, MOST_WORDS_NAMED)}; such a word prints as text, "
        "but with no clue it is left out of matching, crosswords and quizzes"
    )
    hint = "use another word, or name a picture for it in a list's column headed Picture"
    if setting == "none":
        hint = "to let the library choose where the Picture column is empty, " + build.how_to_set("pictures", "auto")
    build.problems.warn(message, place, hint)
