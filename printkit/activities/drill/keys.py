"""Draws the key of a drill: the sheet in small, with its answers written in."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby

from printkit.activities.drill.sheet import DrillSheet, page_count
from printkit.activities.drill.tiles import DrillTiles
from printkit.activities.kit.questions.lettering import Lettering
from printkit.activities.kit.splitting import even_groups
from printkit.block.keys import AnswerKey
from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame, side_by_side, stacked
from printkit.core.geometry import Size, how_many_fit, length_of_each
from printkit.core.paint import Paint
from printkit.draw.pen import Pen
from printkit.draw.stacks import in_rows

# In mm. Two keys stand side by side on A4 and on Letter.
KEY_WIDTH, BETWEEN_TILES, BETWEEN_ROWS = 85.0, 1.5, 1.8
# In points. The smaller size is used if it keeps the rows as they are on the sheet.
KEY_SIZES = (10, 9, 8)
MOST_IN_A_KEY, MOST_BARE_IN_A_ROW = 30, 4


def drill_keys(drill: DrillSheet, title: str, color: Paint) -> list[AnswerKey]:
    """Returns a drill's key, in one part for each page or so of questions."""

    def fits(indexes: Sequence[int]) -> bool:
        return page_count([drill.exercises[index] for index in indexes], drill.plans) >= len(indexes) / 1.5

    mark = drill.questions.mark
    return [
        AnswerKey(partial(_key, drill, indexes, color), drill.facts(indexes), mark, title, lambda pen: KEY_WIDTH)
        for indexes in even_groups(range(len(drill.exercises)), MOST_IN_A_KEY, fits)
    ]


def _key(drill: DrillSheet, indexes: Sequence[int], color: Paint, room: Size, pen: Pen) -> Frame:
    """Draws one key. If it has no room for the questions, it has only their numbers and answers."""
    letterings = [Lettering(pen, size, color).resized(size) for size in KEY_SIZES]
    with suppress(Overflow):
        forms = groupby(indexes, lambda index: drill.exercises[index].form)
        rows = [row for _, alike in forms for row in _rows(drill, list(alike), letterings, room.width)]
        if (whole := stacked(rows, room.width, BETWEEN_ROWS)).height <= room.height:
            return whole
    return _bare(drill, indexes, letterings[0]._replace(cuts_words=True), room.width)


def _rows(drill: DrillSheet, indexes: Sequence[int], letterings: Sequence[Lettering], width: float) -> list[Frame]:
    alike = [drill.exercises[index] for index in indexes]
    form = alike[0].form
    planned = 1 if form == "words" else drill.per_row(form)
    for lettering in letterings:
        maker = DrillTiles(alike, lettering, len(drill.exercises), is_key=True)
        tiles = [maker.tile(drill.exercises[index], index + 1, "key", width) for index in indexes]
        widest = max(tile.width for tile in tiles)
        if (per_row := min(planned, how_many_fit(widest, width, BETWEEN_TILES))) == planned:
            break
    if not per_row:
        raise Overflow("this key", widest - width, "wide")
    # The example's place stays empty, so that each answer stands where it does on the sheet.
    has_gap = form not in ("across", "words") and drill.example_before(indexes[0])
    return _in_even_rows([Frame(0, 0)] * bool(has_gap) + tiles, per_row, width)


def _bare(drill: DrillSheet, indexes: Sequence[int], lettering: Lettering, width: float) -> Frame:
    diameter = lettering.badge_diameter(str(len(drill.exercises)))
    room, tiles = width - diameter - BETWEEN_TILES, []
    for index in indexes:
        answer = lettering.cell(drill.exercises[index].question.key_answer, room, bold=True)
        tiles.append(side_by_side([lettering.number(index + 1, diameter), answer], BETWEEN_TILES))
    fitting = how_many_fit(max(tile.width for tile in tiles), width, BETWEEN_TILES)
    return stacked(_in_even_rows(tiles, max(1, min(MOST_BARE_IN_A_ROW, fitting)), width), width, BETWEEN_ROWS)


def _in_even_rows(tiles: Sequence[Frame], per_row: int, width: float) -> list[Frame]:
    each = length_of_each(per_row, width, BETWEEN_TILES)
    return in_rows([stacked([tile], each) for tile in tiles], per_row, BETWEEN_TILES)
