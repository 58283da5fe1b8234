"""Defines the block `tile-picture`, which shows a rule with a few tiles and walls."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated

from printkit.activities.wall_off.landscape import Spacing, landscape, walls
from printkit.activities.wall_off.rules.board import Board
from printkit.activities.wall_off.rules.tile_set import WALL_OFF
from printkit.activities.wall_off.sets import OfTileSet
from printkit.activities.wall_off.tile_art import Looks, alt_of
from printkit.activities.wall_off.tile_rows import TileRows, named_rows
from printkit.block.build import Build
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame, Item, Shape, centered
from printkit.core.geometry import PT, TOLERANCE, Path, circle, line, rectangle
from printkit.core.paint import PAPER
from printkit.draw.pen import Area, Pen
from printkit.draw.prose import captioned
from printkit.spec.fields import Syntax, field, required
from printkit.spec.markdown import Markdown
from printkit.spec.model import Layout
from printkit.spec.values import Length, parse_integer
from printkit.text.style import Style

CHANNEL_SHARE = 0.22
SMALLEST_TILE = 3.0


def _parse_wall(text: str) -> Path:
    pairs = [pair.split(",") for pair in text.split()]
    if len(pairs) < 2 or any(len(pair) != 2 for pair in pairs):
        raise ValueError
    points = [complex(*map(parse_integer, pair)) for pair in pairs]
    if any(start.real != end.real and start.imag != end.imag for start, end in pairwise(points)):
        raise ValueError("a wall runs along the channels, so give each of its corners")
    return line(*points)


Wall = Annotated[Path, Syntax("a wall's corners", '"0,0 2,0 2,1"', _parse_wall)]


@dataclass(frozen=True)
class TilePicture(OfTileSet[tuple[Board, Looks]]):
    """A few Wall Off! tiles with walls, to show a rule. It is not checked as a board is."""

    rows: TileRows = required("The tiles, a row on each line.", main=True)
    walls: tuple[Wall, ...] = field((), "Each as column,row of its corners, from 0,0 at the top left.")
    dotted: tuple[Wall, ...] = field((), "Walls drawn dotted, as the one about to be built.")
    enclosed: bool = field(False, "Whether a wall runs all the way round.")
    mark: str = field("", "An initial in the middle, as for a claimed area.", is_text=True)
    size: Length = field(10.0, "The side of a tile, where the width allows.", low=SMALLEST_TILE, high=100)
    caption: Markdown | None = field(None, "Text below the picture.")

    def check(self) -> None:
        columns, rows = self.rows.size
        for key, paths in (("walls", self.walls), ("dotted", self.dotted)):
            for point in (points[0] for path in paths for _, points in path):
                if not (0 <= point.real <= columns and 0 <= point.imag <= rows):
                    message = f"the corner {point.real:g},{point.imag:g} is outside the picture"
                    raise self.mistake(key, message, f"corners run from 0,0 to {columns},{rows}")

    def check_names(self, layout: Layout) -> None:
        self.rows.board(self.tile_set(layout), layout)

    def prepare(self, build: Build) -> tuple[Board, Looks]:
        return self.rows.board(self.tile_set(build.layout), build.layout), self.looks(build)

    def lay_out(self, content: tuple[Board, Looks], area: Area, pen: Pen) -> list[Frame]:
        board, looks = content
        span = Spacing(1, CHANNEL_SHARE).span(board.columns)
        if (excess := SMALLEST_TILE * span - area.width) > 0:
            raise Overflow("this picture", excess)
        tile = min(self.size * pen.theme.picture_scale, area.width / span)
        spacing = Spacing(tile, tile * CHANNEL_SHARE)
        picture = landscape(board, spacing, looks, pen.theme.guide_dots)
        solid = [*self.walls, rectangle(0, 0, board.columns, board.rows)] if self.enclosed else self.walls
        items: list[Item] = [*picture.items, *(walls(path, spacing) for path in solid)]
        items += [walls(path, spacing)._replace(dash=(0.05, spacing.pitch / 5 - 0.05)) for path in self.dotted]
        if self.mark:
            items += self._initial_on_disc(complex(picture.width, picture.height) / 2, tile, pen)
        alt = _alt(board, pen)
        picture = picture._replace(items=tuple(items), role="Figure", alt=alt)
        return [captioned(picture, self.caption, area.width, pen)]

    def _initial_on_disc(self, middle: complex, tile: float, pen: Pen) -> list[Item]:
        style = Style(tile * 1.4, title=True, leading=1)
        # The initial cannot be smaller than the theme's smallest type size, so its disc grows instead.
        least = pen.typesetter.label(self.mark, style._replace(size=pen.theme.least_type))
        width, height = max(tile / 2, least.width + TOLERANCE), max(tile, least.height)
        initial = pen.typesetter.fitted(self.mark, style, width, height)
        return [
            Shape(circle(middle, max(tile * 0.36, width * 0.72, pen.theme.least_type * PT * 0.55)), PAPER),
            centered(initial, middle),
        ]


def _alt(board: Board, pen: Pen) -> str:
    def spoken_name(name: str) -> str:
        return pen.say(f"symbol-{name}") if board.tile_set == WALL_OFF else alt_of(name, pen.words)

    return pen.say("alt-tile-picture", tiles="; ".join(", ".join(map(spoken_name, row)) for row in named_rows(board)))
