from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from printkit.activities.kit.pupil_sheet import TALLEST_BODY, SheetBody, SheetHeading
from printkit.activities.kit.splitting import even_groups
from printkit.activities.kit.word_list import NeedsLetters, WordList, warn_of_left_out
from printkit.activities.tracing.art import emblem
from printkit.activities.tracing.exercise import BESIDE_PICTURE, Exercise, evened, filling
from printkit.activities.tracing.handwriting import handwriting_for
from printkit.activities.tracing.lettering import Trace
from printkit.activities.tracing.ruling import LOWEST, Ruling
from printkit.block.base import Block
from printkit.block.build import Build
from printkit.block.hints import how_to_set
from printkit.block.unsuitable import Unsuitable
from printkit.core.frame import Frame
from printkit.core.hints import OptionName, Wording
from printkit.core.problems import Place
from printkit.core.shifts import MATHS
from printkit.draw.compact import is_compact
from printkit.draw.pen import Area, Pen
from printkit.lists.select.entries import EntryList
from printkit.spec.fields import Syntax, field, keys_of
from printkit.spec.values import parse_length
from printkit.text.typesetter import Typesetter

MOST_WORDS = 500
# In mm, from the baseline to the top line.
HIGHEST, FOR_WORDS, FOR_A_NAME = 40.0, 12.0, 16.0
# The usual heights are multiplied by these on a compact sheet, and at most by these in large print.
COMPACT_SCALE, LARGEST_SCALE = 0.75, 1.3
# A picture's side is this many times the lines' height, and at most this share of the width.
PICTURE_PER_HEIGHT, WIDEST_PICTURE = 1.9, 0.18


def _parse_height(text: str) -> float:
    """Returns the height in mm, or 0 for `auto`. A bare number is in mm, as a class list's column must write it."""
    if text.lower() == "auto":
        return 0
    if not LOWEST <= (height := parse_length(text, "mm")) <= HIGHEST:
        raise ValueError
    return height


LineHeight = Annotated[float, Syntax(f"{LOWEST:g}mm to {HIGHEST:g}mm, or auto", "15mm", _parse_height)]


@dataclass(frozen=True)
class TracingList(WordList, NeedsLetters):
    def to_trace(self, build: Build) -> EntryList:
        listed = self.entries(build, MOST_WORDS)
        kept = [
            entry
            for entry in listed.entries
            if not (entry.answer.picture or entry.is_fact or MATHS.search(entry.answer.text))
            and any(map(str.isalnum, entry.answer.text))
        ]
        hint = Wording("use a list of words, or choose the column of the words with ", OptionName("word"))
        if not kept:
            raise Unsuitable("left-out-words", "the list has no words to trace", listed.place, hint)
        warn_of_left_out(listed, kept, "has no word to trace", hint, build)
        return self.taken(listed._replace(entries=kept), build)


class WordsToTrace(NamedTuple):
    # This is None if the pupil traces her first name.
    listed: EntryList | None
    first_name: str
    # This is None if the words are in the font of the other text.
    handwriting: Typesetter | None
    pupil: str


@dataclass(frozen=True)
class Tracing(Block[WordsToTrace]):
    """Words on writing lines, each with its picture: a model, copies to trace, and room to write alone."""

    stretches = True

    words: TracingList = keys_of(TracingList)
    sheet: SheetHeading = keys_of(SheetHeading)
    height: LineHeight = field(0, "From the baseline to the top line. Default: `auto`, 12mm, or 16mm for a name.")
    trace: Trace = field("gray", "Pale letters with black dots along their strokes, or hollow letters.")
    font: Literal["auto", "standard"] = field(
        "auto", "`auto` writes the words in a font from `--font`, unless the theme has a `body-font`."
    )
    first_names: bool = field(
        False, "With `--names`, each pupil traces her own first name in place of `data`, unless there is another list."
    )

    @property
    def is_personal(self) -> bool:
        return self.first_names

    def prepare(self, build: Build) -> WordsToTrace:
        if self.first_names and build.first_name and not build.lists.first:
            listed, name, text = None, build.first_name, build.first_name
        else:
            listed, name = self.words.to_trace(build), ""
            text = "".join(entry.answer.text for entry in listed.entries)
        handwriting = (
            handwriting_for(text, how_to_set(self, "font", "standard"), build) if self.font == "auto" else None
        )
        return WordsToTrace(listed, name, handwriting, build.pupil)

    def least_height(self, content: WordsToTrace, width: float, pen: Pen) -> float:
        body = self._body(content, self._exercises(content, width, pen), pen)
        return self.sheet.least_height([body], content.pupil, width, pen)

    def lay_out(self, content: WordsToTrace, area: Area, pen: Pen) -> list[Frame]:
        exercises = self._exercises(content, area.width, pen)
        # With several pages, the title has a number, which may make it wrap.
        heading = self.sheet.frame(self._body(content, (), pen), content.pupil, area.width, pen, len(exercises))
        room = min(area.height - heading.height, TALLEST_BODY * area.width)

        def fits(page: Sequence[Exercise]) -> bool:
            return sum(each.least_height for each in page) <= room

        pages = even_groups(exercises, len(exercises), fits) if area.next_height else [exercises]
        hint = "use larger paper, or for lower lines, " + how_to_set(self, "height", "8mm")
        return self.sheet.lay_out([self._body(content, page, pen) for page in pages], content.pupil, area, pen, hint)

    def _body(self, content: WordsToTrace, page: Sequence[Exercise], pen: Pen) -> SheetBody:
        instruction = pen.say("tracing-words" if content.listed else "tracing-name")
        return SheetBody(lambda _, height: filling(page, height), instruction, emblem)

    def _exercises(self, content: WordsToTrace, width: float, pen: Pen) -> list[Exercise]:
        scale = (COMPACT_SCALE if is_compact(width, pen) else 1) * min(pen.theme.picture_scale, LARGEST_SCALE)
        height = self.height or (FOR_WORDS if content.listed else FOR_A_NAME) * scale
        ruling = Ruling(content.handwriting or pen.typesetter, self.trace, height, width, 0, pen.problems)
        if not (listed := content.listed):
            return evened(list(ruling.exercises(content.first_name, None, Place(self.place().file))))
        if any(entry.picture for entry in listed.entries):
            side = min(PICTURE_PER_HEIGHT * height, WIDEST_PICTURE * width)
            ruling = ruling._replace(picture_column=side + BESIDE_PICTURE)
        exercises: list[Exercise] = []
        for entry in listed.entries:
            with listed.blaming(entry, entry.answer):
                exercises += ruling.exercises(entry.answer.text, entry.picture, entry.row.place)
        return evened(exercises)
