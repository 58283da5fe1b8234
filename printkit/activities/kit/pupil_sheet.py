"""A pupil's sheet: a title, a name line, one sentence of instruction, and a puzzle."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple, Protocol

from printkit.activities.kit.word_list import WordList
from printkit.block.hints import how_to_set
from printkit.core.frame import Frame, Placed, side_by_side, stacked
from printkit.core.geometry import HAIR
from printkit.core.misfits import Overflow
from printkit.core.problems import Place
from printkit.draw.marks import mark_tag
from printkit.draw.name_lines import name_lines
from printkit.draw.pen import Area, Pen
from printkit.draw.prose import plain, prose
from printkit.draw.stacks import flow
from printkit.spec.fields import Syntax, field
from printkit.spec.markdown import SLOT, Markdown
from printkit.spec.values import parse_integer
from printkit.text.style import Style

FEWEST_PER_PUZZLE, MOST_PER_PUZZLE = 3, 40
GAP, ABOVE_INSTRUCTION, BELOW_MARK = 5.0, 2.0, 0.8
# Below the instruction on Letter, which is shorter than A4.
USUAL_HEIGHT = 205.0
EMBLEM, BESIDE_EMBLEM = 13.0, 4.0
TITLE, INSTRUCTION = Style(11), Style(12.5)


def _parse_per_puzzle(text: str) -> int:
    """0 for auto."""
    if text.lower() != "auto" and not FEWEST_PER_PUZZLE <= parse_integer(text) <= MOST_PER_PUZZLE:
        raise ValueError
    return 0 if text.lower() == "auto" else int(text)


PerPuzzle = Annotated[int, Syntax(f"{FEWEST_PER_PUZZLE} to {MOST_PER_PUZZLE}, or auto", "12", _parse_per_puzzle)]


class Marked(Protocol):
    @property
    def mark(self) -> str: ...


class Sheets(NamedTuple):
    # A long list makes several.
    puzzles: Sequence[Marked]
    pupil: str


@dataclass(frozen=True)
class PupilSheet(WordList):
    title: str = field("", "A heading for each puzzle, with a name line below it.", is_text=True)
    instruction: str = field("", "What to do. Default: a sentence that suits the puzzle.", is_text=True)
    per_puzzle: PerPuzzle = field(0, "The most entries in one puzzle. Default: `auto`, as many as suit a page.")

    def usual_instruction(self, puzzle: Any, pen: Pen) -> str:
        raise NotImplementedError

    def emblem(self, size: float) -> Frame:
        """A small picture beside the title."""
        raise NotImplementedError

    def parts(self, puzzle: Any, width: float, height: float, pen: Pen) -> list[Frame]:
        """From top to bottom, as large as the height allows but never too small to use. A page may end between two."""
        raise NotImplementedError

    @property
    def stretches(self) -> bool:
        return True

    @property
    def smaller(self) -> str:
        """The hint for a puzzle that has no room."""
        fewer = max(FEWEST_PER_PUZZLE, (self.per_puzzle or 16) // 2)
        return f"use larger paper, or for smaller puzzles, {how_to_set(self, 'per-puzzle', fewer)}"

    def solved(self, sheets: Sheets) -> Sequence[Any]:
        return sheets.puzzles

    def mark(self, sheets: Sheets, puzzle: Marked) -> str:
        return puzzle.mark

    def least_height(self, sheets: Sheets, width: float, pen: Pen) -> float:
        return sum(frame.height for frame in self._rows(sheets, 0, width, 0, pen))

    def lay_out(self, sheets: Sheets, area: Area, pen: Pen) -> list[Frame]:
        count, width = len(sheets.puzzles), area.width
        if (page_height := area.next_height) is None:
            each = (area.height + GAP) / count - GAP
            whole = [stacked(self._rows(sheets, index, width, each, pen), width, 0, "center") for index in range(count)]
            return [stacked(whole, width, GAP)]
        pages = []
        for index in range(count):
            rows = self._rows(sheets, index, width, area.height, pen)
            if (excess := rows[0].height + rows[1].height - page_height) > HAIR:
                raise Overflow("this puzzle", excess, "tall", self.smaller)
            pages += (own := flow([stacked([row], width, 0, "center") for row in rows], area))
            if own[0].height and own[1:] and not pen.least_size:
                pen.problems.warn(f"a '{self.kind}' goes on to a second page", Place(self.place().file), self.smaller)
            area = area._replace(height=page_height)
        return pages

    def _rows(self, sheets: Sheets, index: int, width: float, height: float, pen: Pen) -> list[Frame]:
        puzzle, count = sheets.puzzles[index], len(sheets.puzzles)
        top = []
        if self.title:
            title = f"{self.title} {index + 1}" if count > 1 else self.title
            top += [self._heading(title, width, pen), name_lines((), (), sheets.pupil, width, pen)]
        sentence = plain(self.instruction or self.usual_instruction(puzzle, pen), self.place("instruction"))
        instruction = prose(sentence, width, pen, pen.style if pen.on_card else INSTRUCTION)
        gap = self._gap_with_mark(puzzle, width, pen)
        # What a mark in large print adds to the gap is saved above the instruction, so that the puzzle keeps its room.
        above = max(0, ABOVE_INSTRUCTION + GAP - gap.height) if top else 0
        top.append(spaced(stacked([instruction, gap], width), above))
        head = stacked(top, width, 1)
        return [head, *self.parts(puzzle, width, min(height - head.height, 2 * width) if height else 0, pen)]

    def _gap_with_mark(self, puzzle: Marked, width: float, pen: Pen) -> Frame:
        """The mark stands in the gap above the puzzle, so that it takes no room of its own."""
        tag = mark_tag(puzzle.mark, pen)
        return Frame(width, max(GAP, tag.height + BELOW_MARK), (Placed(tag, width - tag.width),))

    def _heading(self, title: str, width: float, pen: Pen) -> Frame:
        words = prose(Markdown(f"# {SLOT}", (title,), self.place("title")), width - EMBLEM - BESIDE_EMBLEM, pen, TITLE)
        both = side_by_side([self.emblem(EMBLEM)._replace(role="Artifact"), words], BESIDE_EMBLEM)
        # The words come first, so that they name the page's bookmark.
        return both._replace(items=both.items[::-1])


def spaced(frame: Frame, above: float, below: float = 0) -> Frame:
    return stacked([Frame(0, above), frame, Frame(0, below)], frame.width)
