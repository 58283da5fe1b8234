"""Defines the words and the puzzles of the spelling sheets, which the generators and the checker share."""

from typing import NamedTuple

# This stands for a letter that is left out.
GAP = "_"
# A scramble moves no letter past one of these characters.
DIVIDERS = frozenset(" -‐‑–")


class Word(NamedTuple):
    """Holds a word or a phrase as it is to be spelled, with its capitals and its punctuation."""

    # Each character is a grapheme, so a letter keeps its accents.
    characters: tuple[str, ...]
    # A leading article with its space, such as "der " or "l'". The article is always printed as it is.
    article: str = ""
    # The clue is normalized for comparing, and is empty if the word has none.
    clue: str = ""

    @property
    def text(self) -> str:
        return self.article + "".join(self.characters)

    @property
    def letter_indexes(self) -> list[int]:
        return [index for index, character in enumerate(self.characters) if is_letter(character)]

    @property
    def up_to_first_letter(self) -> int:
        """This is how many characters there are up to and including the first letter, which is 2 for "¿Qué?"."""
        return self.letter_indexes[0] + 1

    @property
    def opening(self) -> str:
        """This is the word up to its first letter, as a help. It is empty if that would be the whole answer."""
        return self.start(self.up_to_first_letter) if self.letter_indexes[1:] else ""

    def start(self, count: int) -> str:
        """Returns the article and the first `count` characters."""
        return self.article + "".join(self.characters[:count])


class WordPuzzle(NamedTuple):
    """Holds a scrambled word or a word with gaps, and the help that is printed with it."""

    word: Word
    # The word's characters as the pupil sees them, without the article.
    shown: tuple[str, ...]
    # How many characters are already written at the start of the answer line.
    given: int = 0
    shows_clue: bool = False

    @property
    def text(self) -> str:
        return self.word.article + "".join(self.shown)


def is_letter(character: str) -> bool:
    """Says whether a grapheme is a letter. Unicode counts some apostrophes as letters, but a pupil does not."""
    return character[0].isalpha() and character[0] not in "ʻʼ"
