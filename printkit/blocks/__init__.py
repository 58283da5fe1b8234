"""The kinds of block, a file each. A kind is imported when a layout first uses it."""

from importlib import import_module

KINDS = (
    *("text", "row", "column", "table", "checklist", "figure", "image"),
    *("track", "move", "playtest", "fields", "score-pad", "score-boxes"),
    *("pieces", "die", "spinner", "cards", "entry", "bingo", "calibration"),
    *("tiles", "tile-picture", "answers"),
)


def class_of(kind: str) -> type:
    """`score-boxes` is the class ScoreBoxes in score_boxes.py."""
    module = import_module(f"{__name__}.{kind.replace('-', '_')}")
    found: type = getattr(module, kind.title().replace("-", ""))
    return found
