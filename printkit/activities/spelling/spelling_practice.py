from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from printkit.activities.kit.levels import Level
from printkit.activities.kit.pupil_sheet import TALLEST_BODY, SheetBody, SheetHeading
from printkit.activities.kit.questions.lettering import Lettering
from printkit.activities.kit.splitting import even_groups
from printkit.activities.spelling import art
from printkit.activities.spelling.practice_table import PracticeTable
from printkit.activities.spelling.spelling_list import SpellingList
from printkit.block.base import Block
from printkit.block.build import Build
from printkit.core.frame import Frame
from printkit.core.paint import NAMED
from printkit.draw.pen import Area, Pen
from printkit.lists.select.entries import Entry, EntryList
from printkit.spec.fields import field, keys_of
from printkit.spec.values import Color

# In points, from the largest to the smallest.
TYPE_SIZES = (22, 19, 17, 15, 13, 11.5)
HINT = "use larger paper, or shorten the longest entry"


class PracticeList(NamedTuple):
    listed: EntryList
    pupil: str


@dataclass(frozen=True)
class SpellingPractice(Block[PracticeList]):
    """A table in which a pupil looks at each word, covers it, writes it and checks it."""

    stretches = True

    words: SpellingList = keys_of(SpellingList)
    sheet: SheetHeading = keys_of(SheetHeading)
    level: Level = field("medium", "Each word is first traced; is first copied; or is written twice from memory.")
    color: Color = field(NAMED["orange"], "For the table's header.")

    def prepare(self, build: Build) -> PracticeList:
        return PracticeList(self.words.as_typed(build), build.pupil)

    def least_height(self, content: PracticeList, width: float, pen: Pen) -> float:
        smallest = self._tables(content, width, pen)[-1]
        return self.sheet.least_height([self._body(smallest, content.listed.entries, pen)], content.pupil, width, pen)

    def lay_out(self, content: PracticeList, area: Area, pen: Pen) -> list[Frame]:
        """Uses as few pages as the smallest type needs, and then the largest type that fits those pages."""
        entries, tables = content.listed.entries, self._tables(content, area.width, pen)

        def fits(table: PracticeTable, page: Sequence[Entry]) -> bool:
            return table.least_height(page) <= (room if len(page) == len(entries) else numbered_room)

        # With several pages, the title has a number, which may make it wrap.
        body = self._body(tables[-1], entries, pen)
        room, numbered_room = (
            min(
                area.height - self.sheet.frame(body, content.pupil, area.width, pen, number).height,
                TALLEST_BODY * area.width,
            )
            for number in (0, len(entries))
        )
        pages = even_groups(entries, len(entries), partial(fits, tables[-1])) if area.next_height else [entries]
        table = next((each for each in tables if all(fits(each, page) for page in pages)), tables[-1])
        return self.sheet.lay_out([self._body(table, page, pen) for page in pages], content.pupil, area, pen, HINT)

    def _tables(self, content: PracticeList, width: float, pen: Pen) -> list[PracticeTable]:
        """Returns a table for each type size at which all words fit on one line, and one for the smallest size."""
        sizes = dict.fromkeys(max(size, pen.theme.least_type) for size in TYPE_SIZES)
        *larger, smallest = (
            PracticeTable(content.listed, self.level, Lettering(pen, size, self.color, cuts_words=True), width)
            for size in sizes
        )
        return [*(table for table in larger if table.has_one_line_each), smallest]

    def _body(self, table: PracticeTable, page: Sequence[Entry], pen: Pen) -> SheetBody:
        instruction = pen.say(f"practice-{self.level}")
        return SheetBody(
            lambda width, height: [table.frame(page, height)], instruction, partial(art.eye, color=self.color)
        )
