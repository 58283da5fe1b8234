"""Finds what can be pictured in a section as it is printed: its cards, its pieces, and its boards or puzzles."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple, cast

from printkit.block.base import AnyBlock
from printkit.block.cut_outs import MakesPieces
from printkit.block.keys import HasKey
from printkit.block.other_sections import OtherSection, Sought
from printkit.core.card_shapes import Contour
from printkit.core.frame import Frame, Placed, walk
from printkit.core.geometry import Path, Size


class Subject(NamedTuple):
    """A subject is one thing to picture. A card or a piece has an edge, along which it is cut out."""

    noun: Literal["card", "piece", "board", "puzzle"]
    front: Frame
    back: Frame | None = None
    edge: Path = ()


def is_board(block: AnyBlock) -> bool:
    return block.is_board or (isinstance(block, HasKey) and not block.makes_cards)


def is_cut_out(block: AnyBlock) -> bool:
    return block.makes_cards or isinstance(block, MakesPieces)


SUBJECTS = Sought("deck, pieces, board or puzzle", lambda block: is_board(block) or is_cut_out(block))


def cards_of(section: OtherSection) -> dict[int, Subject]:
    """Returns each card by the number of its row. The rows of a second deck count on from those of the first."""
    cards: dict[int, Subject] = {}
    for deck in section.decks():
        before = max(cards, default=0)
        # Memory has two cards for each row, and the first stands for both.
        for front in reversed(deck):
            assert front.card
            # A card that large print has enlarged has its record further inside.
            row = cast(int, next(inner.record for inner, _, _ in walk(front) if inner.record).facts["row"])
            edge = Contour(front.card.shape, Size(front.width, front.height)).path()
            cards[before + row] = Subject("card", front, front.card.back, edge)
    return cards


def pieces_of(section: OtherSection) -> list[Subject]:
    """Returns the pieces in the order of their labels, each once however many copies it has."""
    return [
        Subject("piece", *sides)
        for block, frames in _drawn_blocks(section, is_cut_out)
        for sides in block.as_played(_with_record("piece", frames))
    ]


def boards_of(section: OtherSection) -> list[Subject]:
    """Returns the boards and puzzles. A puzzle's grid is shown without the heading and the clues around it."""
    boards = []
    for block, frames in _drawn_blocks(section, is_board):
        grids = _with_record(block.kind, frames)
        if block.is_board:
            figures = [grid for grid in grids if grid.role == "Figure"]
            boards += [Subject("board", board) for board in figures or [_unwrapped(frames[0])]]
        else:
            boards += [Subject("puzzle", puzzle) for puzzle in grids or frames[:1]]
    return boards


def _drawn_blocks(section: OtherSection, is_wanted: Callable[[AnyBlock], bool]) -> list[tuple[Any, list[Frame]]]:
    """Returns each wanted block with its frames, of which it has one on each of its pages."""
    by_block: dict[int, tuple[Any, list[Frame]]] = {}
    for item in (item for page in section.pages() for item in page.items):
        for frame, _, _ in walk(item.frame):
            if frame.block and is_wanted(frame.block):
                by_block.setdefault(id(frame.block), (frame.block, []))[1].append(frame)
    return list(by_block.values())


def _with_record(kind: str, frames: list[Frame]) -> list[Frame]:
    return [inner for frame in frames for inner, _, _ in walk(frame) if inner.record and inner.record.kind == kind]


def _unwrapped(frame: Frame) -> Frame:
    """Returns a board without the blank room that centers it on its page."""
    match frame.items:
        case [Placed(inner, _, _, 1, 0)] if not (frame.role or frame.clip):
            return _unwrapped(inner)
    return frame
