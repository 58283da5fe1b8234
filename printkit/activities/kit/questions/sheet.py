"""Defines a sheet of numbered questions as an activity makes it, before the paper is known."""

from collections.abc import Sequence
from string import ascii_uppercase
from typing import Literal, NamedTuple

from printkit.core.shifts import unmarked
from printkit.draw.marks import mark_of
from printkit.lists.select.entries import EntryList
from printkit.pictures.finding import Cell, NamedPicture

NOTHING = Cell("")
# In a word that is shown letter by letter, this character stands for a letter that the pupil fills in.
GAP = "_"
# `words` is ordinary text or a picture. `tiles` puts each letter on a tile, and `gaps` draws a box for each GAP.
ShownAs = Literal["words", "tiles", "gaps"]


class Question(NamedTuple):
    # With NOTHING here, the question is only a numbered line, as in a spelling test.
    shown: Cell
    answer: Cell
    # Further help, which is printed below what is shown.
    clue: Cell = NOTHING
    # These are lettered from A, and one of them is the answer. With no choices, the pupil writes on a line.
    choices: Sequence[Cell] = ()
    # The answer's first letters, which are already printed on the line.
    given: str = ""
    # A sign that is printed after what is shown, such as the "=" of a sum.
    sign: str = ""
    # The index of a wrong choice that is already crossed out, as a help.
    crossed_out: int | None = None
    # Other answers that the key accepts.
    also_right: Sequence[Cell] = ()
    # The picture of the word that is asked, which stands before the whole question.
    picture: NamedPicture | None = None

    @property
    def letter(self) -> str:
        """This is the letter of the right choice."""
        return ascii_uppercase[self.choices.index(self.answer)]

    @property
    def key_answer(self) -> Cell:
        """This is the answer as the key prints it, with any others that are also right."""
        texts = [cell.text for cell in (self.answer, *self.also_right)]
        return Cell(" / ".join(texts)) if self.also_right else self.answer

    @property
    def facts(self) -> dict[str, object]:
        optional = {
            "choices": [unmarked(choice.text) for choice in self.choices],
            "clue": unmarked(self.clue.text),
            "given": self.given,
            "crossed_out": "" if self.crossed_out is None else unmarked(self.choices[self.crossed_out].text),
            "also_right": [unmarked(other.text) for other in self.also_right],
        }
        always = {"shown": unmarked(self.shown.text), "answer": unmarked(self.answer.text)}
        return always | {name: value for name, value in optional.items() if value}


class QuestionSheet(NamedTuple):
    """Holds the questions that share a mark. They are numbered from 1, on as many pages as they need."""

    # What the manifest calls this type of sheet, such as "scramble".
    type: str
    questions: Sequence[Question]
    # The words of the word bank, in the order in which they are printed.
    bank: Sequence[Cell] = ()
    # Whether the first question is printed with its answer, as a worked example.
    has_example: bool = False
    shown_as: ShownAs = "words"
    # The list that the cells come from. A cell that cannot be printed is then reported at its row.
    listed: EntryList | None = None
    # A line of help that is printed above the word bank, such as the alphabet.
    reminder: str = ""

    @property
    def mark(self) -> str:
        return mark_of(self.type, [question.facts for question in self.questions])

    @property
    def has_picture_for_each(self) -> bool:
        return all(question.picture for question in self.questions)

    @property
    def asks_by_pictures(self) -> bool:
        """Says whether the questions have pictures, and no words to read."""
        has_words = self.shown_as == "words" and any(
            each.shown.text and not each.shown.picture for each in self.questions
        )
        return not has_words and any(each.picture or each.shown.picture for each in self.questions)

    def bank_for(self, indexes: Sequence[int]) -> list[Cell]:
        """Returns the word bank of a page with these questions, which omits the words that only other pages need."""
        here = {self.questions[index].answer.text for index in indexes}
        elsewhere = {question.answer.text for question in self.questions} - here
        return [word for word in self.bank if word.text not in elsewhere]

    def facts(self, indexes: Sequence[int]) -> dict[str, object]:
        """Returns what the manifest says of a page or a key that has these questions."""
        questions = [{"number": index + 1, **self.questions[index].facts} for index in indexes]
        if self.bank and not any(question["shown"] for question in questions):
            # With bare lines, as for words to sort, the word bank is what the sheet shows.
            for question, word in zip(questions, self.bank_for(indexes), strict=False):
                question["shown"] = unmarked(word.text)
        if self.has_example and 0 in indexes:
            questions[0]["example"] = True
        return {"type": self.type, "questions": questions}
