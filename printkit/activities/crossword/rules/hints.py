"""Chooses the letters that the easier levels print, beyond those that a fill-in needs."""

from collections.abc import Sequence

from printkit.activities.crossword.rules.grid import Given, Word, WordGrid
from printkit.activities.kit.levels import Level

# A shorter word would have too little left to write if its last letter were given too.
SHORTEST_WITH_LAST_LETTER = 5
# An easy fill-in gives more than this many letters for each word. Short words that are much alike, such as cat and cot,
# need many letters even in a hard fill-in, and an easy one must still give more.
EASY_LETTERS_PER_WORD = 1.5


def worked_word(grids: Sequence[WordGrid], level: Level, has_clues: bool) -> Word | None:
    """Returns the word that an easy fill-in has written in as an example, which is its longest."""
    if has_clues or level != "easy":
        return None
    return max((slot.word for grid in grids for slot in grid.slots), key=len)


def with_hints(grids: Sequence[WordGrid], needed: frozenset[Given], level: Level, has_clues: bool) -> frozenset[Given]:
    """Returns all cells whose letters are printed, which are the `needed` ones and those that the level adds.

    No random number is drawn, so that a level does not change the grids that follow.
    """
    if level == "hard":
        return needed
    cells = {
        slot.word: [(number, spot) for spot in slot.spots] for number, grid in enumerate(grids) for slot in grid.slots
    }
    hints = [word_cells[0] for word_cells in cells.values()]
    if example := worked_word(grids, level, has_clues):
        hints += [word_cells[-1] for word_cells in cells.values() if len(word_cells) >= SHORTEST_WITH_LAST_LETTER]
    given = set(needed)

    def give(hint: Given) -> None:
        """Gives a letter, unless its cell is the last empty one of a word."""
        if all(set(word_cells) - given != {hint} for word_cells in cells.values()):
            given.add(hint)

    for hint in hints:
        give(hint)
    if example:
        given.update(cells[example])
        for hint in (cell for word_cells in cells.values() for cell in word_cells):
            if len(given) <= EASY_LETTERS_PER_WORD * len(cells):
                give(hint)
    return frozenset(given)
