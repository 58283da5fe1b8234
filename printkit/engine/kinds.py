"""The table of kinds. A kind's file is imported when a layout first uses it."""

from collections.abc import Iterable, Mapping
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from printkit.core.words import GENERAL_WORDS, Wording
from printkit.draw.symbols import GENERAL_SYMBOLS, Symbol

# Each has a file in blocks/.
GENERAL_KINDS = (
    *("text", "row", "column", "table", "checklist", "figure", "image", "entry"),
    *("fields", "score-pad", "score-boxes", "pieces", "die", "spinner", "cards", "calibration"),
    *("answers", "playtest"),
    *("lines", "name-line", "spacer", "layers", "shape"),
)
# The folders in activities/, and the kinds that have a file in each.
ACTIVITIES = {
    "game_board": ("board",),
    "race": ("track", "move"),
    "wall_off": ("tiles", "tile-picture"),
    "bingo": ("bingo",),
    "the_board": ("the-board",),
}
KINDS = dict.fromkeys(GENERAL_KINDS, "printkit.blocks") | {
    kind: f"printkit.activities.{folder}" for folder, kinds in ACTIVITIES.items() for kind in kinds
}


@cache
def class_of(kind: str) -> type:
    """The kind `score-pad` is the one class in score_pad.py that can be laid out."""
    module = import_module(f"{KINDS[kind]}.{kind.replace('-', '_')}")
    own = (each for each in vars(module).values() if isinstance(each, type) and each.__module__ == module.__name__)
    (found,) = (each for each in own if "lay_out" in vars(each))
    return found


@cache
def all_words() -> Mapping[str, Wording]:
    return GENERAL_WORDS | _offered("words", "WORDS")


@cache
def all_symbols() -> Mapping[str, Symbol]:
    return GENERAL_SYMBOLS | _offered("symbols", "SYMBOLS")


def words_and_symbols_of(folder: str) -> tuple[list[str], list[str]]:
    """The names of those that one activity adds."""
    return list(_offered("words", "WORDS", [folder])), list(_offered("symbols", "SYMBOLS", [folder]))


def _offered(file: str, name: str, folders: Iterable[str] = ACTIVITIES) -> dict[str, Any]:
    """The entries of the dictionary `name`, from each activity that has such a file."""
    modules = (f"printkit.activities.{folder}.{file}" for folder in folders)
    tables = (getattr(import_module(module), name) for module in modules if find_spec(module))
    return {key: value for table in tables for key, value in table.items()}
