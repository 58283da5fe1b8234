"""Chooses the letters that a fill-in prints, so that a pupil never has to guess."""

from collections.abc import Sequence

from printkit.activities.crossword.rules.grid import Spot, Word, WordGrid
from printkit.core.rng import Stream

# A given letter is known by the number of its grid and its cell.
Given = tuple[int, Spot]


def letters_to_give(grids: Sequence[WordGrid], stream: Stream) -> frozenset[Given]:
    """Returns the cells whose letters are printed.

    It solves as a pupil does: a word goes in once no other fits there. Where that stalls, a letter is given.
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
        alike = (other for other in cells if other != word and len(other) == len(word))
        return [other for other in alike if all(other[at] == word[at] for at in shown)]

    while cells:
        if sure := next((word for word in cells if not other_fitting_words(word)), None):
            known.update(cells.pop(sure))
            continue
        word = stream.choice(list(cells))
        others = other_fitting_words(word)
        telling = min(range(len(word)), key=lambda at: sum(other[at] == word[at] for other in others))
        given.add(cells[word][telling])
        known.add(cells[word][telling])
    return frozenset(given)
