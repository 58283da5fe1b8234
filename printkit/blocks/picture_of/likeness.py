"""Draws one side of a card, a piece or a board, with any pictures that it has of others.

While a section is drawn to be pictured, its own pictures are only empty frames of the right size. They are filled in
here, one within another, which is also how a card that pictures itself is found.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from printkit.block.base import walk as walk_blocks
from printkit.block.other_sections import OtherSection
from printkit.blocks.picture_of.subjects import Subject, boards_of, cards_of, is_board, is_cut_out, pieces_of
from printkit.core.frame import Frame, Placed, Shape, centered, walk, with_inner_frames
from printkit.core.geometry import rectangle
from printkit.core.paint import PAPER, SOFT_LINE, THIN_LINE
from printkit.core.problems import LayoutError, mistake, quoted
from printkit.spec.fields import Declared

Side = Literal["front", "back"]
# Each level of pictures within pictures multiplies what is drawn.
MOST_LEVELS = 3
# A longer chain is refused for its length, without looking for its end.
LONGEST_CHAIN = 30
BACK_KEYS = {"cards": "back", "pieces": "backs"}


class Likeness(NamedTuple):
    """A likeness is a side of a subject with its pictures filled in. `levels` counts how deep they lie, from 1."""

    subject: Subject
    frame: Frame
    levels: int

    def at_width(self, width: float) -> Frame:
        """Draws the side on its own white paper, cut along its edge. The outline is equally fine at any width."""
        side, edge, scale = self.frame, self.subject.edge, width / self.frame.width
        art = Frame(side.width, side.height, (Placed(side),), clip=edge, is_likeness=True)
        paper = Shape(edge or rectangle(0, 0, side.width, side.height), PAPER, None)
        outline = [Shape(edge, None, SOFT_LINE, THIN_LINE / scale)] if edge else []
        whole = Frame(side.width, side.height, (paper, Placed(art), *outline))
        return Frame(width, side.height * scale, (Placed(whole, scale=scale),))


class View(NamedTuple):
    """A view says what a `picture-of` block shows. Errors point to that block, the `asker`."""

    section: OtherSection
    row: int | None
    side: Side
    asker: Declared

    def subject(self) -> Subject:
        section, blocks = self.section, list(walk_blocks(self.section.blocks))
        if any(map(is_board, blocks)) and (self.row is None or not any(map(is_cut_out, blocks))):
            subjects = section.once(_numbered_boards)
        else:
            subjects = section.once(_numbered_cut_outs)
            if self.row is None and len(subjects) > 1:
                message = f"the section {quoted(section.name)} has no board, but {_counted(subjects)}"
                raise self._error("section", message, f"say which to show, as in 'row: {min(subjects)}'")
        if not subjects:
            message = f"the section {quoted(section.name)} prints nothing to picture"
            raise self._error("section", message, "give its pieces 'copies' of 1 or more")
        if not (subject := subjects.get(self.row or min(subjects))):
            raise self._no_such_row(subjects)
        if self.side == "back" and not subject.back:
            kind, hint = f"{subject.noun}s", "leave out 'side'"
            if any(block.kind == kind for block in blocks):
                hint += f", or put something in their '{BACK_KEYS[kind]}'"
            raise self._error("side", f"the {kind} of {quoted(section.name)} have no back", hint)
        return subject

    def side_of(self, subject: Subject) -> Frame:
        return subject.back if subject.back and self.side == "back" else subject.front

    def likeness(self, chain: Sequence["View"] = ()) -> Likeness:
        """Returns the finished side. `chain` has the views that it lies within, the outermost first."""
        subject, finished = self.subject(), self.section.once(_finished_sides)
        side = self.side_of(subject)
        if id(side) not in finished:
            self._refuse_cycle(side, chain)
            inner = {id(each): each.awaits.likeness([*chain, self]) for each, _, _ in walk(side) if each.awaits}
            if (levels := 1 + max((each.levels for each in inner.values()), default=0)) > MOST_LEVELS:
                raise self._too_deep()
            finished[id(side)] = Likeness(subject, _filled(side, inner)._replace(card=None, back=None), levels)
        return finished[id(side)]

    def _refuse_cycle(self, side: Frame, chain: Sequence["View"]) -> None:
        for index, outer in enumerate(chain):
            if outer.section is self.section and outer.side_of(outer.subject()) is side:
                first, *others = (each._name() for each in (*chain[index:], self))
                message = f"a picture cannot be within itself: {first} shows {', which shows '.join(others)}"
                raise mistake(message, self.asker.place(), "picture something else here, or remove this block")
        if len(chain) > LONGEST_CHAIN:
            raise self._too_deep()

    def _too_deep(self) -> LayoutError:
        message = f"pictures within pictures are past the limit of {MOST_LEVELS} levels"
        return mistake(message, self.asker.place(), "picture a card that has no picture of another")

    def _name(self) -> str:
        row = f"row {self.row} of " if self.row else ""
        return f"{'the back of ' if self.side == 'back' else ''}{row}{quoted(self.section.name)}"

    def _no_such_row(self, subjects: dict[int, Subject]) -> LayoutError:
        assert self.row
        first, last = min(subjects), max(subjects)
        message = f"the section {quoted(self.section.name)} has {_counted(subjects)}, and none for row {self.row}"
        if self.row < last:
            return self._error("row", message, "that row has 0 copies: give it one, or choose another row")
        hint = f"choose a row from {first} to {last}" if first < last else "leave out 'row'"
        return self._error("row", message, hint)

    def _error(self, key: str, message: str, hint: str) -> LayoutError:
        return self.section.not_found(message, self.asker.place(key), hint)


def _numbered_boards(section: OtherSection) -> dict[int, Subject]:
    return dict(enumerate(boards_of(section), 1))


def _numbered_cut_outs(section: OtherSection) -> dict[int, Subject]:
    """Numbers the cards by their rows, and then the pieces."""
    blocks = list(walk_blocks(section.blocks))
    cards = cards_of(section) if any(block.makes_cards for block in blocks) else {}
    pieces = pieces_of(section) if any(is_cut_out(block) and not block.makes_cards for block in blocks) else []
    return cards | dict(enumerate(pieces, max(cards, default=0) + 1))


def _finished_sides(section: OtherSection) -> dict[int, Likeness]:
    """Starts a section's store of finished sides, each under the id of its unfinished frame."""
    return {}


def _counted(subjects: dict[int, Subject]) -> str:
    nouns = [subject.noun for subject in subjects.values()]
    return " and ".join(f"{nouns.count(noun):,} {noun}{'s' * (nouns.count(noun) > 1)}" for noun in dict.fromkeys(nouns))


def _filled(frame: Frame, likenesses: dict[int, Likeness]) -> Frame:
    """Draws each likeness in the empty frame that has its id."""
    if not likenesses:
        return frame
    if likeness := likenesses.get(id(frame)):
        width = min(frame.width, frame.height * likeness.frame.width / likeness.frame.height)
        return Frame(frame.width, frame.height, (centered(likeness.at_width(width), complex(*frame[:2]) / 2),))
    return with_inner_frames(frame, lambda inner: inner if inner.stamp else _filled(inner, likenesses))
