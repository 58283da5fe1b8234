from dataclasses import dataclass

from printkit.art.landscape import Spacing, area_borders, landscape, walls
from printkit.blocks.shared.base import Area, Block, Context
from printkit.blocks.shared.boards import PuzzleBlock
from printkit.blocks.shared.stacking import flow, how_many, in_rows
from printkit.core.frame import Frame, Record, stacked
from printkit.games.wall_off.dealer import Puzzle
from printkit.spec.fields import field
from printkit.spec.values import Length
from printkit.text.style import Style

GAP = 5.0
SMALLEST_PITCH = 5.0
CHANNEL_SHARE = 0.22


@dataclass(frozen=True)
class Answers(Block):
    """Every Wall Off! board of the layout, small, divided into legal areas."""

    size: Length = field(75.0, "The least width of a board.", low=30, high=250)

    def lay_out(self, area: Area, context: Context) -> list[Frame]:
        boards = [(block.name, block.puzzle(its_context)) for block, its_context in context.find(PuzzleBlock)]
        if not boards:
            raise self.mistake("", "there are no boards to give answers for", "print at least one board")
        wanted = max(self.size, SMALLEST_PITCH * max(puzzle.board.columns for _, puzzle in boards))
        across = max(1, how_many(wanted, area.width, GAP))
        width = (area.width + GAP) / across - GAP
        cells = [
            _answer(name or f"{context.job.words['board']} {number}", puzzle, width, area, context)
            for number, (name, puzzle) in enumerate(boards, 1)
        ]
        return flow(in_rows(cells, across, GAP), area, GAP)


def _answer(name: str, puzzle: Puzzle, width: float, area: Area, context: Context) -> Frame:
    board, typesetter = puzzle.board, context.job.type
    tallest = min(1.6 * width, (area.next_height or area.height) - 35)
    pitch = min(width / (board.columns + CHANNEL_SHARE), max(tallest, 30) / (board.rows + CHANNEL_SHARE))
    spacing = Spacing(pitch * (1 - CHANNEL_SHARE), pitch * CHANNEL_SHARE)
    picture = landscape(board, spacing)._replace(role="Figure", alt=f"{name}, divided into legal areas")
    # The start of the code is enough to match an answer with its page.
    note = f"{context.job.words['code']}: {'-'.join(puzzle.code.split('-')[:3])}-…"
    if puzzle.areas:
        picture = picture._replace(items=(*picture.items, walls(area_borders(board, puzzle.areas), spacing)))
    else:
        note += "\n" + context.job.words["not-proven"]
    heading = typesetter.paragraph(name, Style(12, title=True), width)
    frame = stacked([heading, picture, typesetter.paragraph(note, Style(7.5), width)], width, 0.8)
    return frame._replace(record=Record("answer", {"code": puzzle.code}))
