from dataclasses import dataclass
from functools import cached_property, partial
from typing import Literal

from printkit.activities.wall_off.landscape import Spacing, area_borders, landscape, walls
from printkit.activities.wall_off.playing import PlayedTiles
from printkit.activities.wall_off.rules.board import LARGEST_SIDE, SMALLEST_SIDE, Board
from printkit.activities.wall_off.rules.check import Failure
from printkit.activities.wall_off.rules.code import board_from, start_of
from printkit.activities.wall_off.rules.puzzle import Puzzle, given_puzzle, identity, random_puzzle
from printkit.activities.wall_off.tile_rows import TileRows, named_rows
from printkit.core.frame import Frame, Record, stacked
from printkit.core.geometry import HAIR, Count, Size
from printkit.core.misfits import Overflow
from printkit.draw.pen import Area, Pen
from printkit.draw.prose import paragraph, plain, prose
from printkit.engine.build import Build
from printkit.spec.fields import field
from printkit.spec.values import Grid, Length
from printkit.text.style import Style

CODE = Style(7.5, leading=1.25, longest_line=300)
CODE_GAP = 0.8
# From one tile to the next: the least that a pencil can work with, and the least that is comfortable.
SMALLEST_PITCH, COMFORTABLE_PITCH = 5.5, 10.0
# For an answer key: the least pitch, and the channel's share of it.
KEY_PITCH, KEY_CHANNEL = 5.0, 0.22
REPEATED = Failure("distinct", "it repeats another, perhaps turned or mirrored", "change one")
DEFAULT_GRID = Count(8, 8)


@dataclass(frozen=True)
class Tiles(PlayedTiles):
    """A Wall Off! board: a random one that passes every check, or the one that `code` or `rows` gives."""

    game: Literal["wall-off"] = field("wall-off", "Whose tiles and checks to use.")
    grid: Grid | None = field(None, "The size of a random board. Default: 8x8.", low=SMALLEST_SIDE, high=LARGEST_SIDE)
    code: str | None = field(None, "The code under a printed board, to print it again.")
    rows: TileRows | None = field(None, "The board tile by tile, a row on each line.")
    size: Length | None = field(None, "The board's width. Default: as large as fits.", low=30, high=1000)
    show_code: bool = field(True, "Whether to print the code below the board.")

    def check(self) -> None:
        if self.code is not None and self.rows:
            raise self.mistake("rows", "a board has either 'code' or 'rows'", "remove one of them")
        if not (board := self._given):
            return
        self.refuse_to_pick()
        size = Count(board.columns, board.rows)
        if min(size) < SMALLEST_SIDE:
            hint = f"a board has {SMALLEST_SIDE} to {LARGEST_SIDE} tiles a side; 'tile-picture' draws smaller ones"
            raise self.mistake("rows", f"this board is only {size}", hint)
        if self.grid and self.grid != size:
            raise self.mistake("grid", f"'grid' says {self.grid}, but the board is {size}", "remove 'grid'")

    @cached_property
    def _given(self) -> Board | None:
        if self.code is None:
            return self.rows.board if self.rows else None
        try:
            return board_from(self.code)
        except ValueError as error:
            hint = "compare it with the code on the printed page"
            raise self.mistake("code", f"this board code is mistyped: {error}", hint) from None

    def prepare(self, build: Build) -> Puzzle:
        if not (board := self._given):
            return build.distinct(self.picked(partial(random_puzzle, *(self.grid or DEFAULT_GRID))), "boards", identity)
        puzzle = build.once(given_puzzle, board)
        # The repeats and copies of a board that is written once are meant to be the same.
        is_new = build.claim(identity(puzzle), owner=(build.position[0], build.ordinal))
        for check, reason, fix in puzzle.failed if is_new else [*puzzle.failed, REPEATED]:
            build.problems.warn(f"this board fails the check '{check}': {reason}", self.place(), fix)
        return puzzle

    @property
    def stretches(self) -> bool:
        return self.size is None

    def least_height(self, puzzle: Puzzle, width: float, pen: Pen) -> float:
        columns, rows = puzzle.board.columns, puzzle.board.rows
        return (min(width / columns, COMFORTABLE_PITCH) if self.size is None else self.size / columns) * rows + 8

    def lay_out(self, puzzle: Puzzle, area: Area, pen: Pen) -> list[Frame]:
        below = [self._code_line(puzzle, area.width, pen)] if self.show_code else []
        room = area.height - sum(frame.height + CODE_GAP for frame in below)
        spacing = self._spacing(puzzle.board, Area(area.width, room) if self.size is None else Area(self.size))
        picture = self.with_edge(_recorded(puzzle, spacing, pen), puzzle.board, spacing)
        return [stacked([picture, *below], max(area.width, self.size or 0), CODE_GAP, "center")]

    def key(self, puzzle: Puzzle, room: Size, pen: Pen) -> Frame:
        board = puzzle.board
        pitch = min(room.width / (board.columns + KEY_CHANNEL), room.height / (board.rows + KEY_CHANNEL))
        spacing = Spacing(pitch * (1 - KEY_CHANNEL), pitch * KEY_CHANNEL)
        picture = landscape(board, spacing)._replace(role="Figure", alt=pen.say("alt-tiles-key"))
        # The start of the code is enough to match an answer with its page.
        note = pen.say("code-line", label=pen.say("code"), code=f"{start_of(puzzle.code)}-…")
        if puzzle.areas:
            picture = picture._replace(items=(*picture.items, walls(area_borders(board, puzzle.areas), spacing)))
        else:
            note += "\n" + pen.say("not-proven")
        return stacked([picture, paragraph(note, Style(7.5), room.width, self.place(), pen)], room.width, CODE_GAP)

    def key_title(self, number: int, pen: Pen) -> str:
        return f"{pen.say('board')} {number}"

    def least_key_width(self, puzzle: Puzzle) -> float:
        return KEY_PITCH * puzzle.board.columns

    def key_facts(self, puzzle: Puzzle) -> dict[str, object]:
        return {"code": puzzle.code}

    def _code_line(self, puzzle: Puzzle, width: float, pen: Pen) -> Frame:
        text = pen.say("code-line", label=pen.say("code"), code=puzzle.code)
        return prose(plain(text, self.place()), width, pen, CODE, "center")

    def _spacing(self, board: Board, room: Area) -> Spacing:
        for way, length, tiles in (("wide", room.width, board.columns), ("tall", room.height, board.rows)):
            if (excess := SMALLEST_PITCH * (tiles + 1 / 3) - length) > HAIR:
                raise Overflow(f"a board of {board.columns}x{board.rows} tiles", excess, way)
        pitch = min(room.width / (board.columns + 1 / 3), room.height / (board.rows + 1 / 3))
        # 3 mm takes a pencil line. Only a board too small for that gets less.
        channel = round(min(max(3, pitch * 0.19), pitch * 0.38), 1)
        pitch = min((room.width - channel) / board.columns, (room.height - channel) / board.rows)
        # Whole hundredths, so that the manifest's figures locate every tile exactly.
        return Spacing(int((pitch - channel) * 100 + 1e-6) / 100, channel)


def _recorded(puzzle: Puzzle, spacing: Spacing, pen: Pen) -> Frame:
    columns, rows = puzzle.board.columns, puzzle.board.rows
    areas = puzzle.areas and [list(puzzle.areas[row * columns : (row + 1) * columns]) for row in range(rows)]
    facts = {"code": puzzle.code, "tiles": named_rows(puzzle.board), "areas": areas}
    return landscape(puzzle.board, spacing)._replace(
        role="Figure",
        alt=pen.say("alt-tiles", columns=columns, rows=rows),
        record=Record("tiles", facts, spacing._asdict()),
    )
