from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from string import ascii_lowercase

from printkit.activities.kit.levels import Level
from printkit.activities.kit.questions.sheet import NOTHING, Question, QuestionSheet
from printkit.activities.spelling import art
from printkit.activities.spelling.marked_sheet import MarkedSheet, PupilSheet
from printkit.activities.spelling.rules.alphabets import ALPHABETS, TELLTALE_LETTERS
from printkit.activities.spelling.rules.check import order_faults
from printkit.activities.spelling.rules.sorting import Alphabet, out_of_order
from printkit.activities.spelling.rules.word import Word
from printkit.activities.spelling.spelling_list import SpelledWords
from printkit.activities.spelling.word_puzzles import FEWEST_FOR_AN_EXAMPLE
from printkit.block.build import Build, prove
from printkit.block.hints import how_to_set
from printkit.block.unsuitable import Unsuitable
from printkit.core.frame import Frame
from printkit.core.problems import Place, quoted
from printkit.core.rng import Stream
from printkit.draw.pen import Pen
from printkit.pictures.finding import Cell
from printkit.spec.fields import field

FEWEST_WORDS = 2


@dataclass(frozen=True)
class AlphabeticalOrder(MarkedSheet):
    """Words to write in the order of their language's alphabet."""

    level: Level = field("medium", "The alphabet, first letters and an example; the alphabet; or no help.")
    alphabet: str = field("auto", "The language whose alphabet is used, such as `es`. Default: that of the sheet.")

    def check(self) -> None:
        if self.alphabet != "auto" and _without_region(self.alphabet) not in ALPHABETS:
            hint = f"write 'auto', or one of {', '.join(sorted(ALPHABETS))}"
            raise self.mistake("alphabet", f"there is no alphabet {quoted(self.alphabet)}", hint)

    def prepare(self, build: Build) -> PupilSheet:
        alphabet = Alphabet(_without_region(build.language if self.alphabet == "auto" else self.alphabet))
        words = self.words.spelled(build)
        known = set(filter(alphabet.knows, words.entries))
        words = words.only(known, "has a letter of no known alphabet", "practice it on the other sheets", build)
        if len(known) < FEWEST_WORDS:
            message = f"one word cannot be put in order{words.listed.how_it_was_read}"
            raise Unsuitable("left-out-few", message, words.listed.place, "add more, each on a row of its own")
        ordered = alphabet.in_order(list(words.entries))
        if self.alphabet == "auto":
            self._warn_of_other_alphabet(alphabet.language, ordered, words.listed.place, build)
        make = partial(self._sheet, words, ordered, alphabet)
        sheet = build.varied(make, lambda made: tuple(word.text for word in made.bank), words.listed.place)
        return PupilSheet(
            sheet, build.pupil, next((word.article.strip() for word in words.entries if word.article), "")
        )

    def _sheet(self, words: SpelledWords, ordered: Sequence[Word], alphabet: Alphabet, stream: Stream) -> QuestionSheet:
        shown, is_easy = out_of_order(ordered, stream), self.level == "easy"
        prove(order_faults(shown, ordered, alphabet.language))
        return QuestionSheet(
            "order",
            [
                Question(NOTHING, Cell(words.entries[word].answer.text), given=word.opening if is_easy else "")
                for word in ordered
            ],
            bank=[words.entries[word].illustrated_word for word in shown],
            has_example=is_easy and len(ordered) >= FEWEST_FOR_AN_EXAMPLE,
            listed=words.listed,
            reminder="" if self.level == "hard" else " ".join(alphabet.letters_to_print(ordered)),
        )

    def _warn_of_other_alphabet(self, language: str, ordered: list[Word], place: Place, build: Build) -> None:
        """Warns if the sheet's language has no known alphabet, or if the list seems to be in another language."""
        letters_used = set("".join(word.text for word in ordered).lower())
        if letters_used.isdisjoint(ascii_lowercase):
            # Greek and Cyrillic letters have the same order in every language.
            return
        if language not in ALPHABETS:
            message = f"the alphabet of {quoted(language)} is not known, so accents do not count in alphabetical order"
            build.problems.warn(
                message, place, "check the key; if its order suits, " + how_to_set(self, "alphabet", "en")
            )
            return
        foreign = letters_used.difference(ALPHABETS[language])
        for other, letters in TELLTALE_LETTERS.items():
            if (found := foreign.intersection(letters)) and Alphabet(other).in_order(ordered) != ordered:
                message = (
                    f"the words are sorted by the alphabet of {quoted(language)}, which has no {quoted(min(found))}"
                )
                build.problems.warn(message, place, "for one that has, " + how_to_set(self, "alphabet", other))
                return

    def instruction(self, content: PupilSheet, pen: Pen) -> str:
        rule = pen.say("order-rule")
        return f"{rule} {pen.say('order-articles', article=content.article)}" if content.article else rule

    def emblem(self, size: float) -> Frame:
        return art.sorted_bars(size, self.color)


def _without_region(language: str) -> str:
    return language.partition("-")[0].lower()
