"""Defines the `sudoku` block. It makes the puzzles, and `PuzzlePages` arranges them on pages."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from string import ascii_uppercase
from typing import Annotated, Literal, NamedTuple

from printkit.activities.kit.pupil_sheet import SheetHeading
from printkit.activities.kit.puzzle_page import PagePuzzle, PuzzlePages
from printkit.activities.sudoku import art
from printkit.activities.sudoku.rules.check import faults
from printkit.activities.sudoku.rules.generate import puzzles
from printkit.activities.sudoku.rules.levels import DIFFICULTIES, GRIDS, Cells, Level, SudokuPuzzle
from printkit.activities.sudoku.typed_symbols import NAMED_SYMBOL, as_printed, listed_symbols
from printkit.activities.sudoku.word_symbols import SymbolWords
from printkit.block.build import Build
from printkit.block.data.source import DataSource
from printkit.block.hints import how_to_set
from printkit.block.keys import AnswerKey, HasKey
from printkit.block.kinds import check_symbols
from printkit.core.frame import Frame, Record
from printkit.core.geometry import Count, Size
from printkit.core.paint import NAMED
from printkit.core.problems import quoted
from printkit.draw.marks import mark_of
from printkit.draw.pen import Area, Pen
from printkit.pictures.finding import PICTURE_NAME, NamedPicture
from printkit.spec.fields import field, keys_of
from printkit.spec.model import Layout
from printkit.spec.values import Color, count_or_auto
from printkit.spec.yaml_warnings import list_without_brackets
from printkit.text.style import LEGIBLE, SMALLEST_SIZE

MOST_PUZZLES = 60
# The most columns and rows of puzzles on a page, by the grid's size. Their product is the default `count`, which
# must not depend on the paper or on large print.
ON_A_PAGE = {4: Count(2, 3), 6: Count(2, 2), 9: Count(2, 2)}
# The cell size in mm that pupils need to write in, by the grid's size. Younger pupils get smaller grids, and write
# larger. A page holds fewer puzzles rather than smaller cells. Only a lone puzzle may shrink to SMALLEST_CELL.
WRITING_CELL = {4: 12.0, 6: 11.0, 9: 9.0}
SMALLEST_CELL, LARGEST_CELL, SMALLEST_KEY_CELL = 5.0, 40.0, 4.0
PuzzleCount = Annotated[int, count_or_auto(1, MOST_PUZZLES, "8")]


class Sudokus(NamedTuple):
    puzzles: Sequence[SudokuPuzzle]
    pupil: str
    # The symbol that is printed for each number, and the pictures for those symbols that name a picture file.
    symbols: Sequence[str]
    pictures: Mapping[str, NamedPicture]

    def mark(self, puzzle: SudokuPuzzle) -> str:
        return mark_of(puzzle.givens, self.symbols)


@dataclass(frozen=True)
class Sudoku(HasKey[Sudokus]):
    """Sudokus that have exactly one solution, and never need a guess."""

    stretches = True

    sheet: SheetHeading = keys_of(SheetHeading)
    grid: Literal["auto", "4", "6", "9"] = field(
        "auto", "How many cells a row has. `auto` is 9, unless there are 4 or 6 `symbols`.", also=("size",)
    )
    level: Level = field("easy", "The hardest technique that is needed. An easier puzzle also has more givens.")
    count: PuzzleCount = field(0, "How many puzzles there are. Default: `auto`, which is six 4x4 or four larger ones.")
    symbols: tuple[str, ...] = field(
        (), "A letter, an emoji, a `:symbol:` or a picture in place of each digit.", is_text=True, takes_list=True
    )
    color: Color = field(NAMED["blue"], "For the cells that are given.")
    source: SymbolWords = keys_of(SymbolWords)

    @property
    def side(self) -> int:
        if self.grid != "auto":
            return int(self.grid)
        return count if (count := len(listed_symbols(self.symbols))) in GRIDS else 9

    @property
    def reads_list(self) -> bool:
        return self.source.pictures != "none" and not listed_symbols(self.symbols)

    def contains(self, kind: type) -> bool:
        return self.reads_list if kind is DataSource else super().contains(kind)

    def check(self) -> None:
        if self.value_node("data") and not self.value_node("pictures"):
            raise self.mistake("data", "a sudoku takes a list only for its pictures", "add 'pictures: auto'")
        if (written := self.value_node("symbols")) and (bracketed := list_without_brackets(written)):
            raise self.mistake("symbols", "'symbols' has commas but no brackets", f"write {bracketed}")
        symbols, side = listed_symbols(self.symbols), self.side
        if symbols and len(symbols) != side:
            if len(symbols) in GRIDS:
                hint = "for a grid that suits them, " + how_to_set(self, "grid", len(symbols))
            else:
                hint = f"give {side} letters or pictures, such as {','.join(ascii_uppercase[:side])}"
            raise self.mistake("symbols", f"a {side}x{side} sudoku needs {side} symbols, not {len(symbols)}", hint)
        for first, second in combinations(symbols, 2):
            if first == second:
                message = f"{quoted(first)} is among the symbols more than once"
                raise self.mistake("symbols", message, f"give {side} different ones")
            if as_printed(first) == as_printed(second):
                message = f"the symbols {quoted(first)} and {quoted(second)} look the same in print"
                raise self.mistake("symbols", message, f"give {side} that differ in shape")

    def check_names(self, layout: Layout) -> None:
        names = [match[1] for symbol in listed_symbols(self.symbols) if (match := NAMED_SYMBOL.fullmatch(symbol))]
        check_symbols(names, self.place("symbols"), layout)

    def prepare(self, build: Build) -> Sudokus:
        grid, difficulty, page = GRIDS[self.side], DIFFICULTIES[self.side][self.level], ON_A_PAGE[self.side]
        count = self.count or page.columns * page.rows
        build.count_cells(count * self.side**2, self.place("count"))
        if self.reads_list:
            pictures = self.source.from_list(self.side, build)
            symbols = list(pictures)
        else:
            symbols = listed_symbols(self.symbols) or [str(number) for number in range(1, self.side + 1)]
            pictures = self._pictures(symbols, build)

        def all_faults(made: Sequence[SudokuPuzzle]) -> list[str]:
            return [fault for puzzle in made for fault in faults(grid, difficulty.hardest, puzzle)]

        made = build.distinct(partial(puzzles, grid, difficulty, count), check=all_faults)
        return Sudokus(made, build.pupil, symbols, pictures)

    def _pictures(self, symbols: Sequence[str], build: Build) -> dict[str, NamedPicture]:
        self.check_names(build.layout)
        place = self.place("symbols")
        # A file's name is no symbol to play with, so a picture that cannot be opened is an error.
        pictures = {
            name: build.picture(name, place.narrowed_to(name)) for name in symbols if PICTURE_NAME.fullmatch(name)
        }
        pictures |= build.label_pictures(symbols, place)
        if self.source.pictures != "none":
            pictures |= self.source.for_typed([each for each in symbols if not NAMED_SYMBOL.fullmatch(each)], build)
        name_by_picture: dict[int, str] = {}
        for name, named in pictures.items():
            if (first := name_by_picture.setdefault(id(named.picture), name)) != name:
                message = f"the symbols {quoted(first)} and {quoted(name)} are the same picture"
                raise self.mistake("symbols", message, f"give {self.side} different ones")
        return pictures

    def least_height(self, content: Sudokus, width: float, pen: Pen) -> float:
        return self._pages(content, pen).least_height(width, pen)

    def lay_out(self, content: Sudokus, area: Area, pen: Pen) -> list[Frame]:
        return self._pages(content, pen).lay_out(area, pen)

    def keys(self, content: Sudokus) -> list[AnswerKey]:
        return [
            AnswerKey(
                partial(self._key, puzzle, content),
                self._facts(puzzle, content),
                content.mark(puzzle),
                self.sheet.title,
                partial(self._least_key_width, content),
                may_shrink=True,
            )
            for puzzle in content.puzzles
        ]

    def _pages(self, content: Sudokus, pen: Pen) -> PuzzlePages:
        pen = pen._replace(pictures=content.pictures)
        has_symbols = self.reads_list or listed_symbols(self.symbols)
        instruction = pen.say("sudoku-symbols" if has_symbols else "sudoku-digits", last=self.side)
        least = self.side * max(SMALLEST_CELL, art.cell_for(content.symbols, LEGIBLE, pen))
        roomy = self.side * WRITING_CELL[self.side] * pen.theme.picture_scale
        # Pupils of one class may have different levels, which their neighbors need not see.
        shown_level = None if content.pupil else self.level
        return PuzzlePages(
            self.sheet,
            [
                PagePuzzle(partial(self._puzzle, puzzle, content, pen), content.mark(puzzle), instruction)
                for puzzle in content.puzzles
            ],
            content.pupil,
            partial(art.emblem, color=self.color),
            least_size=Size(least, least),
            hint="give it more room, or choose a smaller grid or shorter symbols",
            most_on_a_page=ON_A_PAGE[self.side],
            least_shared_size=Size(roomy, roomy),
            legend=partial(art.legend, content.symbols, shown_level, self.color, pen=pen),
        )

    def _puzzle(self, puzzle: SudokuPuzzle, content: Sudokus, pen: Pen, room: Size) -> Frame:
        cell = min(min(room) / self.side, LARGEST_CELL)
        frame = art.puzzle(GRIDS[self.side], puzzle.givens, content.symbols, cell, self.color, pen)
        alt = pen.say("alt-sudoku", side=self.side, givens=sum(map(bool, puzzle.givens)))
        record = Record("sudoku", self._facts(puzzle, content) | {"mark": content.mark(puzzle)})
        return frame._replace(role="Figure", alt=alt, record=record)

    def _least_key_width(self, content: Sudokus, pen: Pen) -> float:
        needed = art.cell_for(content.symbols, SMALLEST_SIZE, pen._replace(pictures=content.pictures))
        # `needed` already allows for large print, and the answer pages multiply by the theme's scale, so divide by it.
        return self.side * max(SMALLEST_KEY_CELL, needed / pen.theme.picture_scale)

    def _key(self, puzzle: SudokuPuzzle, content: Sudokus, room: Size, pen: Pen) -> Frame:
        pen = pen._replace(pictures=content.pictures)
        cell = min(room) / self.side
        frame = art.key(GRIDS[self.side], puzzle, content.symbols, cell, self.color, pen)
        return frame._replace(role="Figure", alt=pen.say("alt-sudoku-key"))

    def _facts(self, puzzle: SudokuPuzzle, content: Sudokus) -> dict[str, object]:
        """Returns what the manifest says of a sudoku, and of its key."""

        def in_rows(cells: Cells) -> list[list[int]]:
            return [list(cells[start : start + self.side]) for start in range(0, len(cells), self.side)]

        return {
            "cells": in_rows(puzzle.givens),
            "solution": in_rows(puzzle.solution),
            "level": self.level,
            "symbols": list(content.symbols),
        }
