from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from itertools import chain, groupby
from typing import Any, ClassVar, NamedTuple

from printkit.block.base import ShowsKeys
from printkit.block.build import Build
from printkit.block.directory import Found
from printkit.block.keys import AnswerKey, HasKey
from printkit.block.unsuitable import Unsuitable
from printkit.core.frame import Frame, Placed, Record, side_by_side, stacked
from printkit.core.geometry import TOLERANCE, Size, how_many_fit, length_of_each
from printkit.core.page import CLASS_COPY
from printkit.core.problems import Place
from printkit.draw.marks import mark_tag
from printkit.draw.pen import Area, Pen
from printkit.draw.prose import paragraph
from printkit.draw.stacks import flow
from printkit.spec.fields import field
from printkit.spec.values import Length
from printkit.text.style import Style

GAP, BESIDE_MARK, BELOW_TITLE = 5.0, 1.5, 0.8
# A key's height is at most MOST_OBLONG times its width, and at most a page less HEADROOM, which is kept for headings.
MOST_OBLONG, HEADROOM, LEAST_HEIGHT = 1.6, 35.0, 30.0
# In mm. A list of pupils that is taller than this does not stand between a key's title and its picture.
TALLEST_LIST = 60.0
NAMES_IN_A_PARAGRAPH = 50
TITLE_STYLE, OWNERS_STYLE = Style(12, title=True), Style(9, leading=1.2)


class _Owner(NamedTuple):
    """Says whose sheet a key is for."""

    # The copy's number, or 0 if the key needs none.
    copy: int
    pupil: str
    # This is false of the other pupils in a reprint. Their keys are not printed, but still decide the sizes of all.
    is_wanted: bool = True

    @property
    def copy_in_class(self) -> int:
        """This is the copy's number even in a class of one pupil, or CLASS_COPY for a game that the class shares."""
        return self.copy or (1 if self.pupil else CLASS_COPY)


class _Key(NamedTuple):
    """Holds an answer key together with all that its title is made from."""

    answer: AnswerKey
    block: HasKey[Any]
    # The block's position, from 1, among the blocks of its copy that have a key.
    number: int
    # Which of the block's keys this is, such as "(2/3)". It is empty if there is only one.
    part: str
    owners: list[_Owner]
    # The label of the group or version that all the owners are in, if any. It goes only into the manifest.
    group: str | None
    # Whether the owners are listed below the title. Otherwise the one owner's name stands before it.
    lists_owners: bool


class _SizedKey(NamedTuple):
    """Holds a key with the width of its column, and the room for its picture within that column."""

    key: _Key
    width: float
    room: Size


@dataclass(frozen=True)
class Answers(ShowsKeys[list[_Key] | None]):
    """The key of every board and puzzle in the layout, small. With `--names`, those of all pupils or groups."""

    reads_others: ClassVar[bool] = True
    shows_keys_of: ClassVar[type] = HasKey

    size: Length = field(75.0, "The least width of a key.", low=30, high=250)

    def prepare(self, build: Build) -> list[_Key] | None:
        """Returns the keys, or None if no game needs one, such as a memory whose pairs are two cards alike."""
        directories = build.class_directories or [build.directory]
        # Each copy has a directory, and the last one is the class's. A single copy needs no number.
        numbered = len(directories) - 1 if len(directories) > 2 else 0
        found = []
        for index, directory in enumerate(directories, 1):
            owner = _Owner(index if index <= numbered else 0, directory.pupil if build.class_directories else "")
            owner = owner._replace(is_wanted=owner.copy_in_class not in build.omissions.keys)
            group = directory.group if owner.pupil or owner.copy else None
            found += [(puzzle, number, owner, group) for number, puzzle in enumerate(directory.find(HasKey), 1)]
        found = [each for each in found if each[0].is_printed] or found
        if not found:
            if build.left_out:
                raise Unsuitable("left-out-words", "no puzzle is printed", self.place(), "use a list of words")
            if build.omitted:
                hint = "leave out this section too"
                raise Unsuitable("left-out-keys", "no puzzle with a key is printed", self.place(), hint)
            raise build.not_found("there are no boards to give answers for", self.place(), "print at least one board")
        # A teacher marks one activity at a time, so all pupils' keys for one block stand together.
        found.sort(key=lambda each: each[0].position)
        by_block = groupby(found, lambda each: each[0].position)
        keys = [key for _, alike in by_block for key in _without_twins([key for each in alike for key in _keys(*each)])]
        if any(owner.is_wanted for key in keys for owner in key.owners):
            return keys
        return None if any(each[2].is_wanted for each in found) else []

    def lay_out(self, keys: list[_Key] | None, area: Area, pen: Pen) -> list[Frame]:
        if keys is None:
            return [paragraph(pen.say("no-key-needed"), pen.style, area.width, self.place(), pen)]
        rows = self._rows(keys, area.width, pen)
        sized = [self._sized_row(row, area, pen, shrinks=False) for row in rows]
        drawn = [_drawn_row(row, area.width, pen) for row in sized]
        pages = flow(list(chain(*drawn)), area, GAP)
        # Pictures fill their columns, unless it saves a page to draw them at their least width.
        if len(pages) > 1:
            shrunk = list(sized)
            for index, row in enumerate(rows):
                if any(key.answer.may_shrink for key in row):
                    shrunk[index] = self._sized_row(row, area, pen, shrinks=True)
                    drawn[index] = _drawn_row(shrunk[index], area.width, pen)
            if len(fewer := flow(list(chain(*drawn)), area, GAP)) < len(pages):
                pages, sized = fewer, shrunk
        if all(owner.is_wanted for key in keys for owner in key.owners):
            return pages
        wanted = (_drawn_row(row, area.width, pen) for row in _wanted_rows(sized, area.width))
        return flow(list(chain(*wanted)), area, GAP)

    def _least_width(self, keys: Sequence[_Key], pen: Pen) -> float:
        """Returns the least width at which each of the keys is legible."""
        return pen.theme.picture_scale * max([self.size, *(key.answer.least_width(pen) for key in keys)])

    def _column_count(self, row: Sequence[_Key], width: float, pen: Pen) -> int:
        return max(1, how_many_fit(self._least_width(row, pen), width, GAP))

    def _rows(self, keys: Sequence[_Key], width: float, pen: Pen) -> list[list[_Key]]:
        """Fills each row with as many of the next keys as are legible in columns of equal width."""
        rows: list[list[_Key]] = []
        for key in keys:
            if rows and len(rows[-1]) < self._column_count([*rows[-1], key], width, pen):
                rows[-1].append(key)
            else:
                rows.append([key])
        return rows

    def _sized_row(self, row: Sequence[_Key], area: Area, pen: Pen, shrinks: bool) -> list[_SizedKey]:
        width = length_of_each(self._column_count(row, area.width, pen), area.width, GAP)
        lists = (_list_of_owners(key, key.owners, width, pen) for key in row if key.lists_owners)
        list_height = max((frame.height for frame in lists), default=0)
        free_height = (area.next_height or area.height) - HEADROOM - (0 if list_height > TALLEST_LIST else list_height)
        shrunk_width = min(width, self._least_width([key for key in row if key.answer.may_shrink], pen))

        def room_for(key: _Key) -> Size:
            key_width = shrunk_width if shrinks and key.answer.may_shrink else width
            return Size(key_width, max(min(MOST_OBLONG * key_width, free_height), LEAST_HEIGHT))

        return [_SizedKey(key, width, room_for(key)) for key in row]


def _wanted_rows(of_class: Sequence[Sequence[_SizedKey]], width: float) -> list[list[_SizedKey]]:
    """Makes new rows of the keys of a reprint. Each keeps its size, and names only the pupils who are reprinted."""
    rows: list[list[_SizedKey]] = []
    for sized in chain.from_iterable(of_class):
        if owners := [owner for owner in sized.key.owners if owner.is_wanted]:
            if not rows or sum(each.width + GAP for each in rows[-1]) + sized.width > width + TOLERANCE:
                rows.append([])
            rows[-1].append(sized._replace(key=sized.key._replace(owners=owners)))
    return rows


def _drawn_row(row: Sequence[_SizedKey], full_width: float, pen: Pen) -> list[Frame]:
    """Draws keys side by side with their tops in line, or below each other if a list of pupils is very long."""
    lists = [[_list_of_owners(key, key.owners, width, pen)] if key.lists_owners else [] for key, width, _ in row]
    if any(frame.height > TALLEST_LIST for each in lists for frame in each):
        return [frame for key, _, room in row for frame in _with_long_list(key, room, full_width, pen)]
    headers = [
        stacked([_heading(key, width, pen), *owners], width, BELOW_TITLE)
        for (key, width, _), owners in zip(row, lists, strict=True)
    ]
    header_height = max(header.height for header in headers)
    drawn = [
        _drawn(key, header._replace(height=header_height), room, pen)
        for (key, _, room), header in zip(row, headers, strict=True)
    ]
    return [side_by_side(drawn, GAP, 0)]


def _keys(puzzle: Found[HasKey[Any]], number: int, owner: _Owner, group: str | None) -> list[_Key]:
    answers = puzzle.block.keys(puzzle.content)
    parts = [f"({index}/{len(answers)})" if answers[1:] else "" for index in range(1, len(answers) + 1)]
    return [
        _Key(answer, puzzle.block, number, part, [owner], group, lists_owners=group is not None)
        for answer, part in zip(answers, parts, strict=True)
    ]


def _without_twins(keys: list[_Key]) -> list[_Key]:
    """Merges the equal keys of one block, first within each group and then across the class.

    The keys themselves are compared, since a pupil's own options may give her another puzzle than her group's.
    """

    def within_group(key: _Key) -> Hashable:
        # A group's sheets with one mark have the same answers, though their facts may differ in the help they give.
        return id(key) if key.group is None else (key.group, key.answer.mark or str(key.answer.facts))

    def across_class(key: _Key) -> Hashable:
        # A mark is too short to decide this, since two of a large class's puzzles may share one by chance.
        return (key.block.name, key.answer.mark, str(key.answer.facts)) if key.answer.facts else id(key)

    return _merged(_merged(keys, within_group), across_class)


def _merged(keys: list[_Key], identity: Callable[[_Key], Hashable]) -> list[_Key]:
    twins: dict[Hashable, list[_Key]] = {}
    for key in keys:
        twins.setdefault((key.part, key.answer.title, identity(key)), []).append(key)
    return [
        first._replace(
            owners=sorted(owner for key in (first, *others) for owner in key.owners),
            group=first.group if all(key.group == first.group for key in others) else None,
            lists_owners=first.lists_owners or bool(others),
        )
        for first, *others in twins.values()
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


def _owners_text(owners: Sequence[_Owner], pen: Pen) -> str:
    """Returns such as "Ada, Ben" or "Copy 1, 4". It is empty for a key that belongs to no single copy."""
    if owners[0].pupil:
        return ", ".join(owner.pupil for owner in owners)
    return f"{pen.say('copy')} {', '.join(str(owner.copy) for owner in owners)}" if owners[0].copy else ""


def _list_of_owners(key: _Key, owners: Sequence[_Owner], width: float, pen: Pen) -> Frame:
    return paragraph(_owners_text(owners, pen), OWNERS_STYLE, width, key.block.place(), pen)


def _heading(key: _Key, width: float, pen: Pen) -> Frame:
    """Draws a key's title. One pupil's name stands before the title, and a group's pupils are listed below it."""
    answer, block = key.answer, key.block
    words = f"{block.name or answer.title or block.numbered_title(key.number, pen)} {key.part}".strip()
    if not key.lists_owners and (owner := _owners_text(key.owners, pen)):
        words = f"{owner} · {words}"
    return _title(words, answer.mark, width, block.place(), pen)


def _drawn(key: _Key, header: Frame, room: Size, pen: Pen) -> Frame:
    """Draws a key with its record for the manifest. The header has its title and any list of pupils."""
    frame = stacked([header, key.answer.draw(room, pen)], header.width, BELOW_TITLE)
    pupils = [owner.pupil for owner in key.owners if owner.pupil]
    given = {"pupil": "" if pupils[1:] else "".join(pupils), "mark": key.answer.mark}
    facts = {**key.answer.facts, **{name: value for name, value in given.items() if value}}
    if key.lists_owners:
        facts |= {"group": key.group, "pupils": pupils}
    return frame._replace(record=Record("answer", facts))


def _with_long_list(key: _Key, room: Size, width: float, pen: Pen) -> list[Frame]:
    """Draws the key of a very large group. Its pupils follow it across the whole width, and on further pages."""
    owners = key.owners if key.lists_owners else []
    batches = (owners[at : at + NAMES_IN_A_PARAGRAPH] for at in range(0, len(owners), NAMES_IN_A_PARAGRAPH))
    lists = [_list_of_owners(key, batch, width, pen) for batch in batches]
    return [_drawn(key, _heading(key, room.width, pen), room, pen), *lists]
