"""The table of kinds. A kind's file is imported when a layout first uses it."""

from collections.abc import Iterable, Mapping
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from printkit.core.problems import Place, mistake, quoted, suggest
from printkit.core.words import GENERAL_WORDS, Wording
from printkit.draw.symbols import GENERAL_SYMBOLS, Symbol
from printkit.spec.model import Layout
from printkit.spec.tile_sets import symbols_of

if TYPE_CHECKING:
    from printkit.block.build import Build

# Each has a file in blocks/, or a folder there with a file of the same name.
GENERAL_KINDS = (
    *("text", "row", "column", "table", "checklist", "figure", "image", "entry"),
    *("fields", "score-pad", "score-boxes", "pieces", "die", "spinner", "cards", "calibration"),
    *("answers", "playtest", "contents"),
    *("lines", "name-line", "spacer", "layers", "shape"),
)
# The folders in activities/, and the kinds that have a file in each.
ACTIVITIES = {
    "game_board": ("board",),
    "race": ("track", "move", "word-race"),
    "wall_off": ("tiles", "tile-picture"),
    "bingo": ("bingo", "calling-cards"),
    "the_board": ("the-board",),
    "word_search": ("word-search",),
    "crossword": ("crossword",),
    "matching": ("matching",),
    "sudoku": ("sudoku",),
    "memory": ("memory",),
    "chains": ("dominoes", "loop-cards"),
    "maze": ("maze",),
}
# It draws the tiles under `tile-sets`.
OWN_TILES = "printkit.activities.wall_off.own_art"
KINDS = dict.fromkeys(GENERAL_KINDS, "printkit.blocks") | {
    kind: f"printkit.activities.{folder}" for folder, kinds in ACTIVITIES.items() for kind in kinds
}


@cache
def class_of(kind: str) -> type:
    """The kind `score-pad` is the one class in score_pad.py that is a block."""
    name = kind.replace("-", "_")
    module = import_module(f"{KINDS[kind]}.{name}")
    if hasattr(module, "__path__"):
        module = import_module(f"{module.__name__}.{name}")
    own = (each for each in vars(module).values() if isinstance(each, type) and each.__module__ == module.__name__)
    (found,) = (each for each in own if hasattr(each, "lay_out"))
    return found


@cache
def all_words() -> Mapping[str, Wording]:
    return GENERAL_WORDS | _offered("words", "WORDS")


@cache
def all_symbols() -> Mapping[str, Symbol]:
    return GENERAL_SYMBOLS | _offered("symbols", "SYMBOLS")


def check_symbols(names: Iterable[str], place: Place, layout: Layout) -> None:
    for name in names:
        if name not in all_symbols() and name not in (own := symbols_of(layout.tile_sets)):
            hint = suggest(name, [*own, *all_symbols()], "symbols")
            raise mistake(f"unknown symbol {quoted(name)}", place.narrowed_to(name), hint)


def symbols_in(build: "Build") -> Mapping[str, Symbol]:
    """With the tiles of the layout's own sets, which win over any other symbol of the same name."""
    if not build.layout.tile_sets:
        return all_symbols()
    return {**all_symbols(), **import_module(OWN_TILES).own_symbols(build)}


def words_and_symbols_of(folder: str) -> tuple[list[str], list[str]]:
    """The names of those that one activity adds."""
    return list(_offered("words", "WORDS", [folder])), list(_offered("symbols", "SYMBOLS", [folder]))


def _offered(file: str, name: str, folders: Iterable[str] = ACTIVITIES) -> dict[str, Any]:
    """The entries of the dictionary `name`, from each activity that has such a file."""
    modules = (f"printkit.activities.{folder}.{file}" for folder in folders)
    tables = (getattr(import_module(module), name) for module in modules if find_spec(module))
    return {key: value for table in tables for key, value in table.items()}
