"""Holds one sheet's crossword, and numbers its clues."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from printkit.activities.crossword.phrases import lengths_of
from printkit.activities.crossword.rules.grid import Given, Slot, Word, WordGrid
from printkit.activities.kit.grid_words import GridWords
from printkit.core.shifts import unmarked
from printkit.draw.marks import mark_of
from printkit.draw.word_lists import is_pictured
from printkit.lists.select.entries import Entry


@dataclass(frozen=True)
class CrosswordSheet:
    # There are several grids only if the words do not interlock.
    grids: Sequence[WordGrid]
    words: GridWords
    # A crossword with no clues is a fill-in.
    has_clues: bool
    # The cells whose letters are printed.
    given: frozenset[Given]
    # The word that is written in and ticked, as an example.
    example: Word | None

    @cached_property
    def numbers(self) -> dict[Given, int]:
        """Numbers the cells where words start. The numbers go on from one grid to the next."""
        starts = ((index, slot.spots[0]) for index, grid in enumerate(self.grids) for slot in grid.slots)
        return {start: number for number, start in enumerate(dict.fromkeys(starts), 1)}

    @cached_property
    def mark(self) -> str:
        return mark_of(self.grids)

    @cached_property
    def has_picture_clues(self) -> bool:
        return all(is_pictured(self.words.entries[slot.word].clue) for grid in self.grids for slot in grid.slots)

    @property
    def shortened(self) -> list[str]:
        return self.words.shortened(slot.word for grid in self.grids for slot in grid.slots)

    def numbered(self, index: int) -> list[tuple[int, Slot, Entry]]:
        """Returns the clue number, the slot and the entry of each word in the grid at `index`."""
        slots = self.grids[index].slots
        return [(self.numbers[index, slot.spots[0]], slot, self.words.entries[slot.word]) for slot in slots]

    def facts(self, index: int) -> dict[str, object]:
        """Returns what the manifest says of one grid."""
        entries = [
            {
                "number": number,
                "word": "".join(slot.word),
                "entry": unmarked(entry.answer.text),
                "clue": unmarked(entry.clue.text),
                "lengths": lengths_of(self.words.phrases[slot.word]),
                "row": slot.row,
                "column": slot.column,
                "down": slot.is_down,
            }
            for number, slot, entry in self.numbered(index)
        ]
        given = [list(spot) for grid_index, spot in sorted(self.given) if grid_index == index]
        return {"cells": self.grids[index].cells, "entries": entries, "given": given, "mark": self.mark}
