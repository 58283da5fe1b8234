"""Chooses the letters that a fill-in prints, so that a pupil never has to guess."""

from collections.abc import Sequence

from printkit.activities.crossword.rules.grid import Given, Word, WordGrid
from printkit.core.rng import Stream


def letters_to_give(grids: Sequence[WordGrid], stream: Stream) -> frozenset[Given]:
    """Returns the cells whose letters are printed.

    It solves the puzzle as a pupil does, writing a word into a slot once no other word fits that slot. Whenever no slot
    is certain, it gives one more letter.
    """
    cells = {
        slot.word: [(number, spot) for spot in slot.spots] for number, grid in enumerate(grids) for slot in grid.slots
    }
    longest = max(cells, key=len)
    # A first letter shows where to begin.
    given = {cells[longest][0]}
    known = set(given)

    def other_fitting_words(word: Word) -> list[Word]:
        shown = [at for at, cell in enumerate(cells[word]) if cell in known]
        same_length = (other for other in cells if other != word and len(other) == len(word))
        return [other for other in same_length if all(other[at] == word[at] for at in shown)]

    while cells:
        if certain := next((word for word in cells if not other_fitting_words(word)), None):
            known.update(cells.pop(certain))
            continue
        word = stream.choice(list(cells))
        others = other_fitting_words(word)
        most_helpful = min(range(len(word)), key=lambda at: sum(other[at] == word[at] for other in others))
        given.add(cells[word][most_helpful])
        known.add(cells[word][most_helpful])
    return frozenset(given)
