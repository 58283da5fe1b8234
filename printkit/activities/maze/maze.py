"""Defines the `maze` block. It carves the mazes, and `PuzzlePages` arranges them on pages."""

from dataclasses import dataclass
from functools import partial
from itertools import cycle

from printkit.activities.kit.pupil_sheet import PupilPuzzles, SheetHeading
from printkit.activities.kit.puzzle_page import PagePuzzle, PuzzlePages
from printkit.activities.maze import art
from printkit.activities.maze.art import IllustratedMaze
from printkit.activities.maze.pictures import STORIES
from printkit.activities.maze.rules.check import faults
from printkit.activities.maze.rules.floor import Floor
from printkit.activities.maze.rules.generate import carve
from printkit.activities.maze.rules.levels import DIFFICULTIES, Level, Outline, Passages, floor_of
from printkit.block.build import Build
from printkit.block.keys import AnswerKey, HasKey
from printkit.core.frame import Frame, Record
from printkit.core.geometry import Size
from printkit.core.paint import NAMED
from printkit.core.rng import Stream
from printkit.draw.marks import mark_of
from printkit.draw.pen import Area, Pen
from printkit.spec.fields import field, keys_of
from printkit.spec.values import Color

MOST_MAZES = 50
# In mm between the walls. A five-year-old's crayon needs 12.
NARROWEST_CORRIDOR = {"easy": 12.0, "medium": 5.0, "hard": 2.5}
# In mm. Smaller cells would leave no white paper between the key's line and the walls.
SMALLEST_KEY_CELL = 2.4

Mazes = PupilPuzzles[IllustratedMaze]


@dataclass(frozen=True)
class Maze(HasKey[Mazes]):
    """A maze with exactly one way through, and a picture at each end."""

    stretches = True

    sheet: SheetHeading = keys_of(SheetHeading)
    level: Level = field("easy", "`easy` has wide corridors for a five-year-old, and `hard` fills the page.")
    shape: Outline = field("square", "A square maze leads from corner to corner, and a circle into its middle.")
    count: int = field(1, "How many mazes there are. Each has a page.", low=1, high=MOST_MAZES)
    color: Color = field(NAMED["green"], "For the small picture beside the title, and for thick walls.")

    @property
    def floor(self) -> Floor:
        return floor_of(self.shape, self.level)

    def prepare(self, build: Build) -> Mazes:
        floor, difficulty = self.floor, DIFFICULTIES[self.level]
        build.count_cells(self.count * floor.cells, self.place("count"))

        def carve_all(stream: Stream) -> tuple[Passages, ...]:
            return tuple(carve(floor, difficulty, stream) for _ in range(self.count))

        def check_all(mazes: tuple[Passages, ...]) -> list[str]:
            return [fault for maze in mazes for fault in faults(floor, difficulty, maze)]

        mazes = build.distinct(carve_all, check=check_all)
        stories = cycle(build.stream("puzzles", "stories").shuffled(STORIES))
        return PupilPuzzles([IllustratedMaze(floor, maze, next(stories), self.color) for maze in mazes], build.pupil)

    def least_height(self, content: Mazes, width: float, pen: Pen) -> float:
        return self._pages(content, pen).least_height(width, pen)

    def lay_out(self, content: Mazes, area: Area, pen: Pen) -> list[Frame]:
        return self._pages(content, pen).lay_out(area, pen)

    def keys(self, content: Mazes) -> list[AnswerKey]:
        least_width = art.size_of(self.floor, SMALLEST_KEY_CELL).width
        return [
            AnswerKey(
                partial(self._key, maze),
                self._facts(maze),
                _mark(maze),
                self.sheet.title,
                lambda _: least_width,
                may_shrink=True,
            )
            for maze in content.puzzles
        ]

    def _pages(self, content: Mazes, pen: Pen) -> PuzzlePages:
        puzzles = [
            PagePuzzle(partial(self._puzzle, maze, pen), _mark(maze), pen.say(f"maze-{maze.story.name}"))
            for maze in content.puzzles
        ]
        emblem = partial(art.emblem, color=self.color)
        least_size = art.size_of(self.floor, art.cell_for_corridor(NARROWEST_CORRIDOR[self.level]))
        hint = f"its ways must be {NARROWEST_CORRIDOR[self.level]:g} mm wide: give it more room, or use larger paper"
        return PuzzlePages(self.sheet, puzzles, content.pupil, emblem, least_size, hint)

    def _puzzle(self, maze: IllustratedMaze, pen: Pen, room: Size) -> Frame:
        record = Record("maze", self._facts(maze) | {"mark": _mark(maze)})
        # Large print enlarges pictures, but the maze already fills its room, so its walls get heavier instead.
        frame = art.puzzle(maze, room, NARROWEST_CORRIDOR[self.level], pen.theme.picture_scale)
        tagged = frame._replace(role="Figure", alt=pen.say(f"alt-maze-{self.shape}"), record=record)
        return art.with_headroom(tagged, self.floor)

    def _key(self, maze: IllustratedMaze, room: Size, pen: Pen) -> Frame:
        tagged = art.key(maze, room)._replace(role="Figure", alt=pen.say("alt-maze-key"))
        return art.with_headroom(tagged, self.floor)

    def _facts(self, maze: IllustratedMaze) -> dict[str, object]:
        """Returns what the manifest says of a maze, and of its key."""
        return {
            "level": self.level,
            "shape": self.shape,
            **self.floor.facts,
            "cells": self.floor.cells,
            "start": self.floor.start.cell,
            "finish": self.floor.finish.cell,
            "passages": [list(pair) for pair in maze.passages.pairs],
            "path": list(maze.passages.path),
        }


def _mark(maze: IllustratedMaze) -> str:
    return mark_of(maze.passages.pairs)
