"""Makes room for large type on a board: first its fields (squares) grow, and then their words move to a legend."""

import math
from collections.abc import Iterable
from functools import partial

from printkit.core.drawing_errors import Overflow
from printkit.core.frame import Frame
from printkit.core.problems import LayoutError
from printkit.draw.field_words import FieldWording, Signs
from printkit.draw.legends import LARGEST_SHARE, above_legend
from printkit.draw.pen import Area, DrawBoard, Pen
from printkit.engine.large_print.legends import MovedWords, legend_for_signs, signs_for
from printkit.engine.large_print.trials import drawn_on_trial, first_that_fits, grown_to_fit

# Each try moves the words that had no room to the legend. After this many tries, all the words that may move do so.
MOST_TRIES = 24


def large_board(
    draw: DrawBoard, wordings: Iterable[FieldWording], side: float | None, widest: float, area: Area, pen: Pen
) -> list[Frame]:
    """Draws a board whose fields grow from `side` up to `widest`. Words that still have no room move to a legend."""
    distinct = list(dict.fromkeys(wordings))

    def with_field_side(signs: Signs, legend_share: float, side: float | None, pen: Pen) -> list[Frame]:
        rows = legend_for_signs(signs, area.width, pen)
        frames = above_legend(lambda height: draw(side, Area(area.width, height), signs, pen), rows, area, legend_share)
        if side and (excess := frames[0].height - (area.next_height or math.inf)) > 0:
            raise Overflow("this board", excess, "tall")
        return frames

    def with_signs(signs: Signs, legend_share: float, pen: Pen) -> list[Frame]:
        if not side or pen.on_card:
            return with_field_side(signs, legend_share, side, pen)
        least = max(side, min(side * pen.theme.picture_scale, widest))
        return grown_to_fit(partial(with_field_side, signs, legend_share), least, widest, pen)

    def with_fewest_words_moved(signs: Signs, moving: MovedWords, legend_share: float, pen: Pen) -> list[Frame]:
        """Moves to the legend only those words that a try has found to have no room."""
        moved: Signs = {}
        for _ in range(MOST_TRIES):
            try:
                frames, found = drawn_on_trial(partial(with_signs, moved, legend_share), pen)
            except Overflow as overflow:
                blamed = {each for each in signs if each not in moved and _moves_words(each, overflow.culprit, moving)}
                if not blamed:
                    break
                moved = {each: sign for each, sign in signs.items() if each in moved or each in blamed}
            except LayoutError:
                break
            else:
                pen.problems.add_all(found)
                return frames
        return with_signs(signs, legend_share, pen)

    attempts = [partial(with_signs, {}, LARGEST_SHARE)]
    for moving in (MovedWords.CAPTIONS, MovedWords.LABELS):
        if signs := signs_for(distinct, moving, pen):
            # With a share of 0, the board keeps its whole page, and the legend goes after it.
            attempts += [
                partial(with_fewest_words_moved, signs, moving, legend_share) for legend_share in (LARGEST_SHARE, 0)
            ]
    return first_that_fits(attempts, pen)


def _moves_words(wording: FieldWording, words: str, moving: MovedWords) -> bool:
    """Says whether moving this field's wording to the legend takes `words`, which had no room, off the board."""
    return bool(words) and (words in wording.caption or (moving == MovedWords.LABELS and words in wording.label))
