"""Lists whose entries stand side by side: on one line between commas, or in the grid of a bingo card."""

import re

from printkit.lists.read.headings import has_headings
from printkit.lists.table import MOST_ROWS, Reading, Row, too_large

FEWEST_ON_A_LINE, MOST_WORDS = 4, 4
# A lone row with fewer cells may be one card with its notes.
FEWEST_CELLS = 6
FREE = re.compile(r"free(?: space| square)?!?", re.IGNORECASE)


def is_spread(rows: list[Row], reading: Reading) -> bool:
    """Whether every cell is an entry. That is so only where the rows cannot be what is meant."""
    if reading.highest_column > 2 or reading.has_chosen_columns or reading.header == "yes" or not rows:
        return False
    if reading.fewest_entries and any(map(_spells_bingo, rows[:3])):
        return True
    if len(rows) >= max(2, reading.fewest_entries):
        return False
    lines = [_entries(row, reading) for row in rows]
    entries = [entry for line in lines for entry in line]
    if not reading.fewest_entries and _is_sentence(rows[0]):
        return False
    width = max(map(len, lines))
    # Three columns are more often a word, its meaning and a note.
    is_wide = width >= FEWEST_ON_A_LINE or width == len(rows) == 3
    return (
        is_wide
        and len(entries) >= max(reading.fewest_entries, FEWEST_CELLS if len(rows[0].cells) > 1 else 0)
        and all(len(entry.split()) <= MOST_WORDS for entry in entries)
        and not any(has_headings(row) for row in rows[:2] if len(row.filled) > 1)
    )


def spread_out(rows: list[Row], reading: Reading) -> list[Row]:
    """A row for each entry."""
    warn = reading.problems.warn
    if (top := next((index for index, row in enumerate(rows[:3]) if _spells_bingo(row)), None)) is not None:
        if top:
            warn("the rows above B, I, N, G, O are left out", rows[0].place, "to print them, move them below it")
        rows = rows[top + 1 :]
    elif len(rows) > 1:
        message = f"the list has only {len(rows)} rows, so each of their cells is taken as an entry"
        warn(message, rows[0].place, f"if they are columns, {reading.how_to_set(reading.main_key, '1')}")
    elif _is_sentence(rows[0]):
        hint = f"if it is one entry, {reading.how_to_set('separator', 'none')}"
        warn("the line looks like a sentence, but each of its parts is taken as an entry", rows[0].place, hint)
    entries = [row._replace(cells=[entry]) for row in rows for entry in _entries(row, reading)]
    if len(entries) > MOST_ROWS:
        raise too_large(rows[0].place.file)
    if len(rows) > 1 and FREE.fullmatch((center := entries[len(entries) // 2]).cells[0]):
        hint = f"for a free center, {reading.how_to_set('free', 'true')}"
        warn("the free square in the middle of the grid is not taken as an entry", center.place, hint)
        del entries[len(entries) // 2]
    return entries


def _entries(row: Row, reading: Reading) -> list[str]:
    if len(row.cells) > 1 or reading.separator != "auto":
        return row.filled
    separator = r";" if ";" in row.cells[0] else r"(?<!\d),|,(?!\d)|[、，،]"
    return [entry.strip() for entry in re.split(separator, row.cells[0], maxsplit=MOST_ROWS) if entry.strip()]


def _is_sentence(row: Row) -> bool:
    text = row.cells[0].rstrip("\"'”’")
    return len(row.cells) == 1 and (text.endswith(tuple(".!?。！？؟")) or bool(re.search(r", (?:and|or) ", text)))


def _spells_bingo(row: Row) -> bool:
    return [cell.upper() for cell in row.filled] == list("BINGO")
