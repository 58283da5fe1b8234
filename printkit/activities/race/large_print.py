"""A track in large print. Squares with no room for words keep number and sign, and the legend has the rest."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from printkit.activities.race.legend import SIGN, legend_rows
from printkit.activities.race.race_block import RaceRules
from printkit.activities.race.sayings import LOOK_UP
from printkit.core.frame import Frame, side_by_side
from printkit.draw.legends import LARGEST_SHARE, Carried, above_legend, is_sign, listed
from printkit.draw.pen import Area, Pen
from printkit.engine.large.trials import first_that_fits
from printkit.text.style import Style

# Takes the height that the board may have.
DrawBoard = Callable[[float, Pen, Carried], Frame]


def large_track(
    draw: DrawBoard, rules: RaceRules, labels: Sequence[str], has_legend: bool, area: Area, pen: Pen
) -> list[Frame]:
    def with_legend(carried: Carried, share: float, pen: Pen) -> list[Frame]:
        rows = legend_rows(rules, area.width, pen, names_ends=bool(carried)) if has_legend or carried else []
        rows += listed(list(_instructions(rules, carried, pen)), area.width, pen)
        if carried == Carried.LABELS:
            rows += listed(list(_labels(rules, labels, pen)), area.width, pen)
        return above_legend(lambda height: draw(height, pen, carried), rows, area, share)

    # Labels are there to be read on their squares, so the legend would rather move to the next page than take them.
    ways = [(carried, LARGEST_SHARE) for carried in Carried if carried < Carried.LABELS]
    ways += [(Carried.INSTRUCTIONS, 0), (Carried.LABELS, LARGEST_SHARE), (Carried.LABELS, 0)]
    return first_that_fits((partial(with_legend, *way) for way in ways), pen)


def _instructions(rules: RaceRules, carried: Carried, pen: Pen) -> Iterator[tuple[Frame, str]]:
    for number, mark in sorted(rules.marks.items()) if carried >= Carried.INSTRUCTIONS else ():
        if mark.text:
            yield side_by_side([pen.symbol(LOOK_UP, SIGN * 0.8), _number(number, pen)], 1), mark.text


def _labels(rules: RaceRules, labels: Sequence[str], pen: Pen) -> Iterator[tuple[Frame, str]]:
    for number in range(1, rules.squares + 1) if labels else ():
        if not is_sign(text := labels[(number - 1) % len(labels)], pen):
            yield _number(number, pen), text


def _number(number: int, pen: Pen) -> Frame:
    return pen.typesetter.label(str(number), Style(pen.caption_size, title=True, leading=1.15))
