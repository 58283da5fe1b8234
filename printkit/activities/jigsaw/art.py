"""Draws a jigsaw's pieces, the lines between them, and the small plan of its shape."""

from collections.abc import Iterable, Sequence

from printkit.activities.jigsaw.edges import EdgeContent, EdgeRoom, Legibility, reads_otherwise_when_turned
from printkit.activities.jigsaw.puzzle import JigsawPuzzle
from printkit.activities.jigsaw.rules.shapes import FinishedShape, PieceSlot
from printkit.core.frame import Frame, Placed, Shape, centered
from printkit.core.geometry import Box, Path, circle, line, moved, polygon, unit_vector
from printkit.core.paint import INK, THIN_LINE, Paint, tint
from printkit.draw.pen import Pen
from printkit.text.glyphs import glyphs_in
from printkit.text.style import SMALLEST_SIZE, Style

MARK_STYLE = Style(SMALLEST_SIZE, leading=0.9)
# In mm: the radius of the disc with a piece's mark, and the width to which a mark of wide letters is narrowed.
MARK_RADIUS, WIDEST_MARK = 4.2, 7.0
# In mm. The thick line of an outer edge keeps clear of the cut, so that nobody cuts along it.
RIM_WEIGHT, RIM_INSET = 1.4, 2.6

MeasuredPieces = list[list[EdgeContent | None]]


def measured_edges(puzzle: JigsawPuzzle, least: Legibility, pen: Pen) -> MeasuredPieces:
    """Measures what stands on the edges of each piece, in the order of the solution."""
    texts = [text for piece in puzzle.solution for text in piece]
    pieces: MeasuredPieces = [[None] * len(piece) for piece in puzzle.solved]
    for contents, piece in zip(pieces, puzzle.solved, strict=True):
        for side, label in enumerate(piece):
            if label:
                with puzzle.blaming(label):
                    contents[side] = EdgeContent(label, least, reads_otherwise_when_turned(label.cell.text, texts), pen)
    return pieces


def all_contents(pieces: MeasuredPieces) -> list[EdgeContent]:
    return [content for piece in pieces for content in piece if content]


def box_of(slots: Iterable[PieceSlot], side: float) -> Box:
    corners = [corner * side for slot in slots for corner in slot.corners]
    xs, ys = [corner.real for corner in corners], [corner.imag for corner in corners]
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def outlines(slots: Iterable[PieceSlot], side: float, origin: complex = 0) -> Path:
    return tuple(step for slot in slots for step in moved(polygon(*slot.corners), origin, side))


def on_edges(frames: Sequence[Frame | None], center: complex, turn: float, room: EdgeRoom) -> list[Placed]:
    """Stands each frame on its edge of a piece, upright for someone who looks at the piece from that edge."""
    placed = []
    for index, frame in enumerate(frames):
        if frame:
            angle = turn + 360 * index / room.sides
            distance = room.depth - room.margin - frame.height / 2
            placed.append(centered(frame, center + distance * unit_vector(angle + 90), turn=angle))
    return placed


def help_on_edges(contents: Sequence[EdgeContent | None], corners: Sequence[complex], color: Paint) -> list[Shape]:
    """Shades the room of each clue, and draws a thick line within each outer edge."""
    center, shapes = sum(corners) / len(corners), []
    for content, start, end in zip(contents, corners, [*corners[1:], corners[0]], strict=True):
        if not content:
            share = 2 * RIM_INSET / abs(start + end - 2 * center)
            shapes.append(Shape(line(*(at + (center - at) * share for at in (start, end))), weight=RIM_WEIGHT))
        elif content.label.is_clue:
            shapes.append(Shape(polygon(start, end, center), tint(color, 0.55), None))
            shapes.append(Shape(line(start, center, end), weight=THIN_LINE, dash=(0.1, 1), is_stand_in=True))
    return shapes


def mark_disc(lines: Sequence[str], color: Paint, pen: Pen) -> Frame:
    """Draws the disc at the center of each piece. Its letters are shapes, so they are not copied with the edges."""
    center = complex(MARK_RADIUS, MARK_RADIUS)
    shapes = [Shape(circle(center, MARK_RADIUS - 0.2), tint(color, 0.7), None)]
    for index, text in enumerate(lines):
        label = pen.for_small_print.typesetter.without_theme().label(text, MARK_STYLE)
        corner = -complex(label.width, label.height * (len(lines) - 2 * index)) / 2
        steps = (step for each in glyphs_in(label) for step in moved(each.outline.path, corner + each.origin, each.em))
        scale = min(1, WIDEST_MARK / label.width)
        path = tuple((verb, tuple(complex(at.real * scale, at.imag) for at in points)) for verb, points in steps)
        shapes.append(Shape(moved(path, center), INK, None))
    return Frame(2 * MARK_RADIUS, 2 * MARK_RADIUS, tuple(shapes), "Artifact", stamp=True)


def plan(shape: FinishedShape, color: Paint, size: float) -> Frame:
    """Draws the finished shape with its pieces, `size` high."""
    side = size / box_of(shape.slots, 1).height
    box = box_of(shape.slots, side)
    pieces = Shape(outlines(shape.slots, side, -complex(box.x, box.y)), tint(color, 0.7), weight=THIN_LINE)
    return Frame(*box.size, (pieces,))
