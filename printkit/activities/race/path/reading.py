"""Reads the points of a track's path, and its background."""

from itertools import groupby
from typing import Annotated

from printkit.core.paint import Paint
from printkit.core.problems import mistake, quoted
from printkit.spec.fields import Syntax
from printkit.spec.positions import Points
from printkit.spec.values import parse_color, parse_number

MOST_PATH_POINTS = 100


def parse_background(text: str) -> Paint | str:
    """Returns a color, or the name of a picture's file."""
    return text if "." in text else parse_color(text)


Background = Annotated[Paint | str, Syntax("a color or a picture's file", "green", parse_background)]


def shares_of_board(path: Points) -> tuple[complex, ...]:
    """Returns each point as shares of the board's width and height. A point that repeats at once is dropped."""
    if len(path.pairs) > MOST_PATH_POINTS:
        hint = "give only a point or two for each bend, since the way between them is smooth"
        raise mistake(f"the path is past the limit of {MOST_PATH_POINTS} points", path.place, hint)
    points = []
    for pair in path.pairs:
        try:
            points.append(complex(*map(_share, pair)))
        except ValueError:
            typed, hint = ",".join(pair), "write across,down in percent, from 0,0 at the top left to 100,100"
            message = f"the point {quoted(typed)} is not on the board"
            raise mistake(message, path.place.narrowed_to(typed), hint) from None
    distinct = tuple(point for point, _ in groupby(points))
    if len(distinct) < 2:
        hint = 'write them in quotes, as in "10,90 30,20 60,70 90,10"'
        raise mistake("a path needs two different points or more", path.place, hint)
    return distinct


def _share(text: str) -> float:
    if not 0 <= (percent := parse_number(text.removesuffix("%"))) <= 100:
        raise ValueError
    return round(percent, 3) / 100
