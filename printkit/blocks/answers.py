from collections import Counter
from dataclasses import dataclass
from itertools import groupby
from typing import Any, ClassVar, NamedTuple

from printkit.block.base import ForClass
from printkit.block.build import Build
from printkit.block.directory import Found
from printkit.block.keys import AnswerKey, HasKey
from printkit.block.unsuitable import Unsuitable
from printkit.core.frame import Frame, Placed, Record, stacked
from printkit.core.geometry import Size, how_many_fit, length_of_each
from printkit.core.problems import Place
from printkit.draw.marks import mark_tag
from printkit.draw.pen import Area, Pen
from printkit.draw.prose import paragraph
from printkit.draw.stacks import flow, in_rows
from printkit.spec.fields import field
from printkit.spec.values import Length
from printkit.text.style import Style

GAP, BESIDE_MARK = 5.0, 1.5
# A key's height is at most MOST_OBLONG times its width, and at most a page less HEADROOM, which is kept for headings.
MOST_OBLONG, HEADROOM, LEAST_HEIGHT = 1.6, 35.0, 30.0
# A kind of block with more keys than this gets rows of its own, and its own key width. Others share rows.
MOST_KEYS_IN_SHARED_ROWS = 6
TITLE_STYLE = Style(12, title=True)


class _Key(NamedTuple):
    """Holds an answer key together with all that its title is made from."""

    answer: AnswerKey
    block: HasKey[Any]
    # The block's position, from 1, among the blocks of its copy that have a key.
    number: int
    # Which of the block's keys this is, such as "(2/3)". It is empty if there is only one.
    part: str
    # The copy's number, or 0 if the key needs none.
    copy: int
    pupil: str


@dataclass(frozen=True)
class Answers(ForClass[list[_Key]]):
    """The key of every board and puzzle in the layout, small. With `--names`, those of all pupils."""

    reads_others: ClassVar[bool] = True

    size: Length = field(75.0, "The least width of a key.", low=30, high=250)

    def prepare(self, build: Build) -> list[_Key]:
        directories = build.class_directories or [build.directory]
        # Each copy has a directory, and the last one is the class's. A single copy needs no number.
        numbered = directories[:-1] if len(directories) > 2 else ()
        found = [
            (puzzle, number, index if index <= len(numbered) else 0, directory.pupil if build.class_directories else "")
            for index, directory in enumerate(directories, 1)
            for number, puzzle in enumerate(directory.find(HasKey), 1)
        ]
        found = [each for each in found if each[0].is_printed] or found
        if not found:
            if build.left_out:
                raise Unsuitable("left-out-words", "no puzzle is printed", self.place(), "use a list of words")
            raise build.not_found("there are no boards to give answers for", self.place(), "print at least one board")
        # A teacher marks one activity at a time, so all pupils' keys for one block stand together.
        found.sort(key=lambda each: each[0].position)
        return [key for each in found for key in _keys(*each)]

    def lay_out(self, keys: list[_Key], area: Area, pen: Pen) -> list[Frame]:
        counts, rows = Counter(key.block.kind for key in keys), []
        for _, group in groupby(
            keys, lambda key: key.block.kind if counts[key.block.kind] > MOST_KEYS_IN_SHARED_ROWS else ""
        ):
            rows += self._rows(list(group), area, pen)
        return flow(rows, area, GAP)

    def _rows(self, keys: list[_Key], area: Area, pen: Pen) -> list[Frame]:
        wanted = pen.theme.picture_scale * max(self.size, *(key.answer.least_width(pen) for key in keys))
        across = max(1, how_many_fit(wanted, area.width, GAP))
        width = length_of_each(across, area.width, GAP)
        height = min(MOST_OBLONG * width, (area.next_height or area.height) - HEADROOM)
        room = Size(width, max(height, LEAST_HEIGHT))
        return in_rows([_key_with_title(key, room, pen) for key in keys], across, GAP)


def _keys(puzzle: Found[HasKey[Any]], number: int, copy: int, pupil: str) -> list[_Key]:
    answers = puzzle.block.keys(puzzle.content)
    return [
        _Key(answer, puzzle.block, number, f"({index}/{len(answers)})" if answers[1:] else "", copy, pupil)
        for index, answer in enumerate(answers, 1)
    ]


def _title(words: str, mark: str, width: float, place: Place, pen: Pen) -> Frame:
    """Draws a key's title. The mark follows the words closely, so that it is not taken for the next key's."""
    if not mark:
        return paragraph(words, TITLE_STYLE, width, place, pen)
    tag = mark_tag(mark, pen)
    title = paragraph(words, TITLE_STYLE, width - tag.width - BESIDE_MARK, place, pen)
    used = min(title.width, pen.typesetter.label(words, TITLE_STYLE).width)
    height = max(title.height, tag.height)
    beside = Placed(tag, used + BESIDE_MARK, (height - tag.height) / 2)
    return Frame(width, height, (Placed(title), beside))


def _key_with_title(key: _Key, room: Size, pen: Pen) -> Frame:
    answer, block, number, part, copy, pupil = key
    words = f"{block.name or answer.title or block.numbered_title(number, pen)} {part}".strip()
    if pupil or copy:
        owner = pupil or f"{pen.say('copy')} {copy}"
        words = f"{owner} · {words}"
    title = _title(words, answer.mark, room.width, block.place(), pen)
    frame = stacked([title, answer.draw(room, pen)], room.width, 0.8)
    given = {name: value for name, value in (("pupil", pupil), ("mark", answer.mark)) if value}
    return frame._replace(record=Record("answer", {**answer.facts, **given}))
