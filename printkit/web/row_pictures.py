"""Tells the page which picture each row of a list gets, and which others the teacher may choose."""

from collections.abc import Iterable, Mapping
from typing import Any

from printkit.block.data.word_pictures import NO_PICTURE, assign_pictures
from printkit.core.shifts import unmarked
from printkit.lists.guesses.columns import picture_column
from printkit.lists.guesses.side_by_side import every_cell
from printkit.lists.select.entries import word_and_clue
from printkit.lists.select.named_columns import ALL_COLUMNS, NO_CHOICE, NO_COLUMN
from printkit.lists.table import Row, Table
from printkit.pictures.finding import PICTURE_NAME
from printkit.pictures.library.drawings import library_drawing
from printkit.pictures.library.table import LANGUAGES, LibraryPicture, all_pictures
from printkit.pictures.library.words import Vocabulary, search, vocabulary_of
from printkit.spec.placeholders import fold

MOST_OFFERED = 36


def with_pictures(table: Table, options: Mapping[str, str], language: str) -> tuple[Table, dict[str, Any]]:
    """Returns the table to show, and what the page needs to show its pictures and to write a Picture column.

    `options` has `pictures`, and may choose the columns with `word`, `clue` and `picture-column`.
    """
    word_choice, clue_choice = fold(options.get("word", "")), fold(options.get("clue", ""))
    shown = every_cell(table.rows) if word_choice == ALL_COLUMNS else table
    table, word, clue = _with_picture_column(shown, word_choice, clue_choice, fold(options.get("picture-column", "")))
    column = table.picture_column or 0
    vocabulary = vocabulary_of((row.cells[word] for row in table.rows), options["pictures"], language)

    def asked_for(text: str, row: Row) -> LibraryPicture | str | None:
        return None if fold(text) in NO_PICTURE else text if PICTURE_NAME.fullmatch(text) else vocabulary.named(text)

    chosen, _, _ = assign_pictures(table, word, clue, options["pictures"], vocabulary, asked_for)
    pictures = [chosen.get((row.cells[word], row.cells[column]), "") for row in table.rows]
    return shown, {
        "language": vocabulary.language,
        "word": word,
        "column": column,
        "names": [each if isinstance(each, str) else each.name for each in pictures],
        "drawings": _drawings({each for each in pictures if not isinstance(each, str)}),
        "cells": [list(map(unmarked, cells)) for cells in (table.names, *(row.cells for row in table.rows))],
    }


def offered_pictures(text: str, language: str) -> dict[str, Any]:
    """Returns the pictures that a search finds, followed by others of the same topic as the best one."""
    found = search(text, language, MOST_OFFERED)
    related = [each for each in all_pictures() if found and each.topic == found[0].topic]
    # The table keeps similar things together, so the nearest rows come first.
    if found and found[0] in related:
        distances = {each: abs(index - related.index(found[0])) for index, each in enumerate(related)}
        related.sort(key=distances.__getitem__)
    pictures = list(dict.fromkeys([*found, *related]))[:MOST_OFFERED]
    offers = [{"name": each.name, "word": each.word(language), "cell": _cell_for(each, language)} for each in pictures]
    return {"offers": offers, "drawings": _drawings(pictures)}


def _with_picture_column(
    table: Table, word_choice: str, clue_choice: str, picture_choice: str
) -> tuple[Table, int, int | None]:
    """Returns the table with headings and a column for pictures, and the columns of its words and clues."""
    pictures = picture_column(table) if picture_choice in NO_CHOICE else table.columns().get(picture_choice)
    if table.width == 1 or pictures == table.columns().get(word_choice):
        pictures = None
    table = table._replace(picture_column=pictures)
    usable = {name: index for name, index in table.columns().items() if index != pictures}
    has_clues = clue_choice != NO_COLUMN and (clue_choice in usable or clue_choice not in table.columns())
    columns = word_and_clue(table, usable.get(word_choice), usable.get(clue_choice), has_clues)
    headings = {pictures: "Picture", columns.clue: "Clue", columns.word: "Word"}
    table = table._replace(names=table.names or [headings.get(at, f"Column {at + 1}") for at in range(table.width)])
    if pictures is None:
        rows = [row._replace(cells=[*row.cells, ""]) for row in table.rows]
        table = Table([*table.names, "Picture"], rows, picture_column=table.width)
    return table, columns.word, columns.clue


def _cell_for(picture: LibraryPicture, language: str) -> str:
    """Returns what to write in the Picture column. A name in English may mean another thing in the list's language."""
    texts = (picture.emoji or picture.word(language), picture.name, *map(picture.word, LANGUAGES))
    readings = (Vocabulary(language), Vocabulary(language, is_of_colors=True))
    return next((text for text in texts if all(each.named(text) == picture for each in readings)), picture.name)


def _drawings(pictures: Iterable[LibraryPicture]) -> dict[str, str]:
    return {each.name: library_drawing(each.source).files.color for each in pictures}
