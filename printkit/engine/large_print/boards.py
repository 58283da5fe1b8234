"""A board of labelled fields in large print."""

import math
from collections.abc import Callable, Iterable
from functools import partial

from printkit.block.trials import first_that_fits, grown_to_fit, keep, tried
from printkit.core.frame import Frame
from printkit.core.misfits import Overflow
from printkit.core.problems import LayoutError
from printkit.draw.legends import LARGEST_SHARE, Carried, Signs, Wording, above_legend, legend_of, signs_for
from printkit.draw.pen import Area, Pen

# After so many, all of a board's words go into its legend.
MOST_TRIES = 24
# Takes the side of a field, or None for as large as fits.
DrawBoard = Callable[[float | None, Area, Signs, Pen], Frame]


def large_board(
    draw: DrawBoard, wordings: Iterable[Wording], side: float | None, widest: float, area: Area, pen: Pen
) -> list[Frame]:
    """Fields with a `side` of their own grow up to `widest`. If words still have no room, a legend carries them."""
    distinct = list(dict.fromkeys(wordings))

    def at_side(signs: Signs, share: float, side: float | None, pen: Pen) -> list[Frame]:
        rows = legend_of(signs, area.width, pen)
        frames = above_legend(lambda height: draw(side, Area(area.width, height), signs, pen), rows, area, share)
        if side and (excess := frames[0].height - (area.next_height or math.inf)) > 0:
            raise Overflow("this board", excess, "tall")
        return frames

    def with_signs(signs: Signs, share: float, pen: Pen) -> list[Frame]:
        if not side or pen.on_card:
            return at_side(signs, share, side, pen)
        return grown_to_fit(partial(at_side, signs, share), max(side, min(side * pen.growth, widest)), widest, pen)

    def with_fewest(signs: Signs, carried: Carried, share: float, pen: Pen) -> list[Frame]:
        """Each try names words that have no room, and only those leave."""
        moved: Signs = {}
        for _ in range(MOST_TRIES):
            try:
                frames, found = tried(partial(with_signs, moved, share), pen)
            except Overflow as overflow:
                blamed = {each for each in signs if each not in moved and _has(each, overflow.culprit, carried)}
                if not blamed:
                    break
                moved = {each: sign for each, sign in signs.items() if each in moved or each in blamed}
            except LayoutError:
                break
            else:
                keep(found, pen)
                return frames
        return with_signs(signs, share, pen)

    ways = [partial(with_signs, {}, LARGEST_SHARE)]
    for carried in (Carried.CAPTIONS, Carried.LABELS):
        if signs := signs_for(distinct, carried, pen):
            # With no share of the board's page, the legend follows it.
            ways += [partial(with_fewest, signs, carried, share) for share in (LARGEST_SHARE, 0)]
    return first_that_fits(ways, pen)


def _has(wording: Wording, words: str, carried: Carried) -> bool:
    return bool(words) and (words in wording.caption or (carried == Carried.LABELS and words in wording.label))
