"""A board of labelled fields in large print."""

import math
from collections.abc import Callable, Iterable
from functools import partial

from printkit.core.frame import Frame
from printkit.core.misfits import Overflow
from printkit.draw.legends import Carried, Signs, Wording, above_legend, legend_of, signs_for
from printkit.draw.pen import Area, Pen
from printkit.engine.large.trials import first_that_fits, grown_to_fit

# Takes the side of a field, or None for as large as fits.
DrawBoard = Callable[[float | None, Area, Signs, Pen], Frame]


def large_board(
    draw: DrawBoard, wordings: Iterable[Wording], side: float | None, widest: float, area: Area, pen: Pen
) -> list[Frame]:
    """Fields with a `side` of their own grow up to `widest`. If words still have no room, a legend carries them."""
    distinct = list(dict.fromkeys(wordings))

    def at_side(signs: Signs, side: float | None, pen: Pen) -> list[Frame]:
        rows = legend_of(signs, area.width, pen)
        frames = above_legend(lambda height: draw(side, Area(area.width, height), signs, pen), rows, area)
        if side and (excess := frames[0].height - (area.next_height or math.inf)) > 0:
            raise Overflow("this board", excess, "tall")
        return frames

    def with_signs(signs: Signs, pen: Pen) -> list[Frame]:
        if not side or pen.on_card:
            return at_side(signs, side, pen)
        return grown_to_fit(partial(at_side, signs), max(side, min(side * pen.growth, widest)), widest, pen)

    tries = (signs_for(distinct, carried, pen) for carried in (Carried.NOTHING, Carried.CAPTIONS, Carried.LABELS))
    return first_that_fits((partial(with_signs, signs) for at, signs in enumerate(tries) if signs or not at), pen)
