"""Reads a list of whole equations as questions and answers."""

import re

from printkit.core.shifts import FORMULA, unmarked
from printkit.lists.select.entries import Entry, EntryList
from printkit.pictures.finding import Cell

# A side has a digit, and no blank to fill in.
SIDE = re.compile(r"(?=.*\d)[^_?□☐]+")


def with_equations_split(listed: EntryList) -> EntryList:
    """Splits each entry at its equals sign, if all are such as "6/4 = 1 1/2" and none has a clue."""
    entries = []
    for entry in listed.entries:
        sides = [side.strip() for side in entry.answer.text.split("=")]
        is_equation = len(sides) == 2 and all(SIDE.fullmatch(unmarked(side)) for side in sides)
        if entry.clue.text or FORMULA in entry.answer.text or not is_equation:
            return listed
        entries.append(Entry(Cell(sides[1]), Cell(sides[0]), entry.row))
    return listed._replace(entries=entries, columns=(listed.columns[0], listed.columns[0]))
