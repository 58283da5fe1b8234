"""Makes a sheet that has a small puzzle for each word, which is how scrambles and missing letters are both set."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from printkit.activities.kit.levels import Level
from printkit.activities.kit.questions.sheet import NOTHING, Question, QuestionSheet, ShownAs
from printkit.activities.kit.rude_words import rude_words
from printkit.activities.spelling.rules.rudeness import RudeFilter, rude_filter
from printkit.activities.spelling.rules.word import Word, WordPuzzle
from printkit.activities.spelling.spelling_list import SpelledWords
from printkit.block.build import Build, prove
from printkit.core.rng import Stream
from printkit.pictures.finding import Cell

# A shorter sheet would lose too much of its work to a worked example.
FEWEST_FOR_AN_EXAMPLE = 5


class PuzzleType(NamedTuple):
    # What the manifest calls the sheet.
    name: str
    shown_as: ShownAs
    # Given the list, this returns a function that makes the puzzle for one word, or returns None if there is none.
    generator: Callable[[Sequence[Word], Level, RudeFilter], Callable[[Word, Stream], WordPuzzle | None]]
    faults: Callable[[Sequence[WordPuzzle], Sequence[Word], frozenset[str]], list[str]]
    # Why a word has no puzzle, after the words "an entry that", and what the teacher can do about it.
    why_left_out: str
    hint: str


def puzzle_sheet(puzzle_type: PuzzleType, words: SpelledWords, level: Level, build: Build) -> QuestionSheet:
    make = partial(_sheet, puzzle_type, words, level, build)
    return build.varied(make, lambda sheet: sheet.mark, words.listed.place)


def _sheet(puzzle_type: PuzzleType, words: SpelledWords, level: Level, build: Build, stream: Stream) -> QuestionSheet:
    listed, rude = list(words.entries), rude_words(build.language).banned
    make = puzzle_type.generator(listed, level, rude_filter(rude))
    # The questions are shuffled, since the order of the list and of the word bank would give their answers away.
    puzzles = [puzzle for word in stream.shuffled(listed) if (puzzle := make(word, stream))]
    longer = {word for word in listed if word.letter_indexes[1:]}
    words = words.only(longer, "has only one letter", "practice it on the practice sheet and in the test", build)
    words = words.only({puzzle.word for puzzle in puzzles}, puzzle_type.why_left_out, puzzle_type.hint, build)
    prove(puzzle_type.faults(puzzles, listed, rude))
    return QuestionSheet(
        puzzle_type.name,
        [_question(puzzle, words) for puzzle in puzzles],
        bank=[] if level == "hard" else [Cell(entry.answer.text) for entry in words.entries.values()],
        has_example=level == "easy" and len(puzzles) >= FEWEST_FOR_AN_EXAMPLE,
        shown_as=puzzle_type.shown_as,
        listed=words.listed,
    )


def _question(puzzle: WordPuzzle, words: SpelledWords) -> Question:
    entry = words.entries[puzzle.word]
    given = puzzle.word.start(puzzle.given) if puzzle.given else ""
    clue = entry.clue if puzzle.shows_clue and not entry.clue.picture else NOTHING
    return Question(Cell(puzzle.text), Cell(entry.answer.text), clue, given=given, picture=entry.picture)
