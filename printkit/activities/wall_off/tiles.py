"""Defines the block `tiles`, which prints a board and offers its answer key."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from printkit.activities.wall_off.landscape import Spacing, area_borders, landscape, walls
from printkit.activities.wall_off.playing import PlayedTiles, Scene
from printkit.activities.wall_off.rules.board import LARGEST_SIDE, SMALLEST_SIDE, Board
from printkit.activities.wall_off.rules.check import Failure
from printkit.activities.wall_off.rules.code import start_of
from printkit.activities.wall_off.rules.puzzle import Puzzle, given_puzzle, identity, random_puzzle
from printkit.activities.wall_off.rules.tile_set import WALL_OFF
from printkit.activities.wall_off.sets import OfTileSet
from printkit.activities.wall_off.tile_rows import TileRows, named_rows
from printkit.block.build import Build
from printkit.block.keys import AnswerKey
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame, Record, stacked
from printkit.core.geometry import TOLERANCE, Count, Size
from printkit.core.rng import Stream
from printkit.draw.pen import Area, Pen
from printkit.draw.prose import paragraph, plain, prose
from printkit.spec.fields import field
from printkit.spec.model import Layout
from printkit.spec.values import Grid, Length
from printkit.text.style import Style

CODE_STYLE = Style(7.5, leading=1.25, longest_line=300)
CODE_GAP, CODE_ROOM = 0.8, 8.0
# The pitch is the distance in mm from one tile to the next. Below this pitch, there is no room for a pencil.
SMALLEST_PITCH = 5.5
COMFORTABLE_PITCH = 10.0
LEAST_KEY_PITCH = 5.0
# In an answer key, the channel between tiles takes this share of the pitch.
KEY_CHANNEL_SHARE = 0.22
REPEATED = Failure("distinct", "it repeats another, perhaps turned or mirrored", "change one")
DEFAULT_GRID = Count(8, 8)


@dataclass(frozen=True)
class Tiles(OfTileSet[Scene], PlayedTiles):
    """A Wall Off! board: a random one that passes every check, or the one that `code` or `rows` gives."""

    grid: Grid | None = field(None, "The size of a random board. Default: 8x8.", low=SMALLEST_SIDE, high=LARGEST_SIDE)
    code: str | None = field(None, "The code under a printed board, to print it again.")
    rows: TileRows | None = field(None, "The board tile by tile, a row on each line.")
    size: Length | None = field(None, "The board's width. Default: as large as fits.", low=30, high=1000)
    show_code: bool = field(True, "Whether to print the code below the board.")

    is_board = True

    def check(self) -> None:
        if self.code is not None and self.rows:
            raise self.mistake("rows", "a board has either 'code' or 'rows'", "remove one of them")
        if self.code is not None or self.rows:
            self.refuse_lively_pick()
        if self.rows:
            self._check_size(self.rows.size)

    def check_names(self, layout: Layout) -> None:
        self._given_board(layout)

    def _check_size(self, size: Count) -> None:
        if min(size) < SMALLEST_SIDE:
            hint = f"a board has {SMALLEST_SIDE} to {LARGEST_SIDE} tiles a side; 'tile-picture' draws smaller ones"
            raise self.mistake("rows", f"this board is only {size}", hint)
        if self.grid and self.grid != size:
            raise self.mistake("grid", f"'grid' says {self.grid}, but the board is {size}", "remove 'grid'")

    def _given_board(self, layout: Layout) -> Board | None:
        """Returns the board that `code` or `rows` gives, or None if the board is to be random."""
        tile_set = self.tile_set(layout)
        if self.code is None:
            return self.rows.board(tile_set, layout) if self.rows else None
        board = self.decoded(self.code, layout)
        self._check_size(Count(board.columns, board.rows))
        return board

    def prepare(self, build: Build) -> Scene:
        return Scene(self._puzzle(build), self.looks(build))

    def _puzzle(self, build: Build) -> Puzzle:
        if not (board := self._given_board(build.layout)):
            return build.distinct(self.picked(self._generator(build)), "boards", identity)
        puzzle = build.once(given_puzzle, board)
        # All repeats and copies of one written board have the same owner, so they do not count as duplicates.
        is_new = build.claim(identity(puzzle), owner=(build.position[0], build.ordinal))
        for check, reason, fix in puzzle.failed if is_new else [*puzzle.failed, REPEATED]:
            build.problems.warn(f"this board fails the check '{check}': {reason}", self.place(), fix)
        return puzzle

    def _generator(self, build: Build) -> Callable[[Stream], Puzzle]:
        grid, tile_set = self.grid or DEFAULT_GRID, self.tile_set(build.layout)
        if tile_set == WALL_OFF:
            return partial(random_puzzle, *grid)
        from printkit.activities.wall_off.own_boards import generator_for

        return generator_for(tile_set, grid, build)

    @property
    def stretches(self) -> bool:
        return self.size is None

    def least_height(self, scene: Scene, width: float, pen: Pen) -> float:
        columns, rows = scene.puzzle.board.columns, scene.puzzle.board.rows
        return (
            min(width / columns, COMFORTABLE_PITCH) if self.size is None else self.size / columns
        ) * rows + CODE_ROOM

    def lay_out(self, scene: Scene, area: Area, pen: Pen) -> list[Frame]:
        puzzle = scene.puzzle
        below = [self._code_line(puzzle, area.width, pen)] if self.show_code else []
        room = area.height - sum(frame.height + CODE_GAP for frame in below)
        spacing = self._spacing(puzzle.board, self._room(puzzle.board, area._replace(height=room), pen))
        picture = self.with_edge(_picture_with_record(scene, spacing, pen), puzzle.board, spacing)
        return [stacked([picture, *below], max(area.width, self.size or 0), CODE_GAP, "center")]

    def keys(self, scene: Scene) -> list[AnswerKey]:
        code, least_width = scene.puzzle.code, LEAST_KEY_PITCH * scene.puzzle.board.columns
        facts = {"code": code, "mark": start_of(code)}
        return [AnswerKey(partial(self._key, scene), facts, least_width=lambda pen: least_width)]

    def _key(self, scene: Scene, room: Size, pen: Pen) -> Frame:
        puzzle, board = scene.puzzle, scene.puzzle.board
        pitch = min(room.width / (board.columns + KEY_CHANNEL_SHARE), room.height / (board.rows + KEY_CHANNEL_SHARE))
        spacing = Spacing(pitch * (1 - KEY_CHANNEL_SHARE), pitch * KEY_CHANNEL_SHARE)
        picture = landscape(board, spacing, scene.looks, pen.theme.guide_dots)
        picture = picture._replace(role="Figure", alt=pen.say("alt-tiles-key"))
        # The start of the code is enough to match an answer with its page.
        note = pen.say("code-line", label=pen.say("code"), code=f"{start_of(puzzle.code)}-…")
        small_print = pen.for_small_print
        if puzzle.areas:
            picture = picture._replace(items=(*picture.items, walls(area_borders(board, puzzle.areas), spacing)))
        else:
            note, small_print = note + "\n" + pen.say("not-proven"), pen
        below = paragraph(note, Style(CODE_STYLE.size), room.width, self.place(), small_print)
        return stacked([picture, below], room.width, CODE_GAP)

    def numbered_title(self, number: int, pen: Pen) -> str:
        return f"{pen.say('board')} {number}"

    def _code_line(self, puzzle: Puzzle, width: float, pen: Pen) -> Frame:
        text = pen.say("code-line", label=pen.say("code"), code=puzzle.code)
        return prose(plain(text, self.place()), width, pen.for_small_print, CODE_STYLE, "center")

    def _room(self, board: Board, area: Area, pen: Pen) -> Area:
        if self.size is None:
            return area
        # A board with a `size` grows with the theme's picture scale, as far as the page allows.
        tallest = area.next_height - CODE_ROOM if area.next_height else area.height
        widest = min(area.width, tallest * board.columns / (board.rows + 1))
        return Area(max(self.size, min(self.size * pen.theme.picture_scale, widest)))

    def _spacing(self, board: Board, room: Area) -> Spacing:
        for dimension, length, tiles in (("wide", room.width, board.columns), ("tall", room.height, board.rows)):
            if (excess := SMALLEST_PITCH * (tiles + 1 / 3) - length) > TOLERANCE:
                raise Overflow(f"a board of {board.columns}x{board.rows} tiles", excess, dimension)
        pitch = min(room.width / (board.columns + 1 / 3), room.height / (board.rows + 1 / 3))
        # A channel of 3 mm has room for a pencil line. Only a board with very small tiles gets a narrower channel.
        channel = round(min(max(3, pitch * 0.19), pitch * 0.38), 1)
        pitch = min((room.width - channel) / board.columns, (room.height - channel) / board.rows)
        # The size is in whole hundredths of a mm, so that the manifest's figures locate every tile exactly.
        return Spacing(int((pitch - channel) * 100 + 1e-6) / 100, channel)


def _picture_with_record(scene: Scene, spacing: Spacing, pen: Pen) -> Frame:
    """Draws the board, with its alt text and the record that the manifest lists."""
    puzzle, looks = scene
    columns, rows = puzzle.board.columns, puzzle.board.rows
    areas = puzzle.areas and [list(puzzle.areas[row * columns : (row + 1) * columns]) for row in range(rows)]
    facts = {"code": puzzle.code, "tiles": named_rows(puzzle.board), "areas": areas, "mark": start_of(puzzle.code)}
    return landscape(puzzle.board, spacing, looks, pen.theme.guide_dots)._replace(
        role="Figure",
        alt=pen.say("alt-tiles" if puzzle.board.tile_set == WALL_OFF else "alt-own-tiles", columns=columns, rows=rows),
        record=Record("tiles", facts, spacing._asdict()),
    )
