"""Draws a part of the teacher's page: the averages for each size of board, and a game that the computer played."""

from collections.abc import Sequence
from itertools import pairwise
from string import ascii_uppercase

from printkit.activities.wall_off.landscape import Spacing, landscape, walls
from printkit.activities.wall_off.rules.bots import Turn, scores
from printkit.activities.wall_off.rules.placements import Placement, members, placements_on
from printkit.activities.wall_off.rules.playtest import BoardFigures, Findings
from printkit.activities.wall_off.rules.tallies import Arena
from printkit.activities.wall_off.tile_art import Looks
from printkit.core.frame import Finish, Frame, Item, Shape, centered, side_by_side, stacked
from printkit.core.geometry import PT, circle, line, rectangle
from printkit.core.paint import PAPER
from printkit.core.problems import Place
from printkit.draw.chart import NOTE
from printkit.draw.pen import Area, Pen
from printkit.draw.prose import paragraph, plain
from printkit.draw.tables import plain_table
from printkit.play.outcome import Outcome
from printkit.text.style import SMALLEST_SIZE, Style

# The picture's longer side is this many mm, unless its tiles would get too small.
PICTURE_SIDE = 62.0
# The pitch is the distance in mm from one tile to the next.
LEAST_PITCH = 6.0
# The channel, which is the gap between tiles, takes this share of the pitch.
CHANNEL_SHARE = 0.22
# The theme enlarges the picture by at most this factor, since the picture shares a page with the chart.
MOST_SCALE = 1.3
# Unclaimed tiles are paled by a white veil of this opacity.
VEIL_OPACITY = 0.68
GAP, LEAST_TABLE_WIDTH = 6.0, 90.0
COLUMNS = ("board", "average", "land-claimed", "claims", "first-claim")


def exhibit(outcome: Outcome, looks: Looks, width: float, place: Place, pen: Pen) -> Frame:
    findings: Findings = outcome.findings
    by_size, arena, game = findings
    picture = _finished_board(arena, game, looks, width, pen)
    totals = ", ".join(
        f"{ascii_uppercase[seat]}\u00a0{tiles}" for seat, tiles in enumerate(scores(game, outcome.players))
    )
    caption = pen.say("sample-game", count=len(game), scores=totals)
    picture = picture._replace(role="Figure", alt=pen.say("alt-sample-game", scores=totals))
    is_beside = width - picture.width - GAP >= LEAST_TABLE_WIDTH * pen.theme.picture_scale
    text_width = width - picture.width - GAP if is_beside else width
    header = [plain(pen.say(word), place) for word in COLUMNS]
    rows = [[plain(cell, place) for cell in _cells(figures, pen)] for figures in by_size]
    (table,) = plain_table(header, rows).frames(Area(text_width), pen)
    notes = [paragraph(text, NOTE, text_width, place, pen) for text in (pen.say("claims-note"), caption)]
    text = stacked([table, *notes], text_width, 2.5)
    return side_by_side([text, picture], GAP, 0) if is_beside else stacked([text, picture], width, 2.5, "center")


def _cells(figures: BoardFigures, pen: Pen) -> list[str]:
    number = pen.words.number
    return [
        figures.name,
        pen.say("length-turns", count=round(figures.turns), minutes=number(max(1, figures.minutes))),
        pen.words.percent(figures.share_claimed),
        number(figures.claims, 1),
        pen.say("at-turn", number=number(figures.first_claim)) if figures.first_claim else "–",
    ]


def _finished_board(arena: Arena, game: Sequence[Turn], looks: Looks, width: float, pen: Pen) -> Frame:
    """Draws the board after a game. Each claimed area has its owner's letter, and the rest of the land is pale."""
    board = arena.board
    pitch = max(PICTURE_SIDE / (max(board.columns, board.rows) + CHANNEL_SHARE), LEAST_PITCH)
    pitch = min(pitch * min(pen.theme.picture_scale, MOST_SCALE), width / (board.columns + CHANNEL_SHARE))
    spacing = Spacing(pitch * (1 - CHANNEL_SHARE), pitch * CHANNEL_SHARE)
    placements, picture = placements_on(board.columns, board.rows), landscape(board, spacing, looks)
    areas = [(turn.seat, [*map(placements.spot, members(area))]) for turn in game for area in turn.won]
    claimed = {spot for _, spots in areas for spot in spots}
    land = (complex(column, row) for row in range(board.rows) for column in range(board.columns))
    corners = (spacing.junction(spot) for spot in land if spot not in claimed)
    veil = tuple(step for corner in corners for step in rectangle(corner.real, corner.imag, pitch, pitch))
    drawn = [turn.wall for turn in game if turn.wall] + ([placements.edge] if arena.has_walled_edge else [])
    path = tuple(step for wall in drawn for step in line(*wall.junctions))
    items: list[Item] = [*picture.items, Shape(veil, PAPER, None, finish=Finish(opacity=VEIL_OPACITY))]
    items.append(walls(path, spacing)._replace(weight=spacing.channel * 0.45))
    style = Style(max(pitch * 1.25, SMALLEST_SIZE), bold=True, leading=1)
    radius = max(pitch * 0.28, pen.theme.least_type * PT * 0.6)
    for seat, spots in areas:
        middle = spacing.junction(_place_for_letter(spots, drawn))
        letter = pen.typesetter.label(ascii_uppercase[seat], style)
        items += [Shape(circle(middle, radius), PAPER), centered(letter, middle)]
    return picture._replace(items=tuple(items))


def _place_for_letter(spots: Sequence[complex], drawn: Sequence[Placement]) -> complex:
    """Returns a point near an area's middle that is between two tiles and on no wall, where a letter hides little."""
    built = {(start + end) / 2 for wall in drawn for start, end in pairwise(wall.junctions)}
    centers = [spot + 0.5 + 0.5j for spot in spots]
    gaps = [center + step / 2 for center in centers for step in (1, 1j) if center + step in centers]
    middle = sum(centers) / len(centers)
    return min((gap for gap in gaps if gap not in built), key=lambda gap: abs(gap - middle), default=centers[0])
