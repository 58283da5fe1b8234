"""Lists the kinds of block, and collects the words, symbols and top-level keys that activities add.

The module of a kind is imported only when the kind is first used.
"""

from collections.abc import Iterable, Mapping
from dataclasses import make_dataclass
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from printkit.block.extension import extensions_of
from printkit.core.problems import Place, mistake, quoted, suggest
from printkit.core.words import GENERAL_WORDS, WordForms
from printkit.draw.symbols import GENERAL_SYMBOLS, Symbol
from printkit.spec.fields import fields_of, keys_of
from printkit.spec.model import Layout
from printkit.spec.source import Pairs

if TYPE_CHECKING:
    from printkit.block.build import Build

# Each of these kinds has a file in blocks/, or a folder there that holds a file of the same name.
GENERAL_KINDS = (
    *("text", "row", "column", "table", "checklist", "figure", "image", "entry"),
    *("fields", "score-pad", "score-boxes", "pieces", "die", "spinner", "cards", "tuck-box", "calibration"),
    *("answers", "playtest", "contents"),
    *("lines", "name-line", "spacer", "layers", "shape", "math", "picture-of"),
)
# Each folder in activities/, with the kinds of block that it defines. Each kind has a file in that folder.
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
    "jigsaw": ("jigsaw",),
    "maze": ("maze",),
    "picture_sheet": ("picture-sheet",),
    "quiz": ("quiz",),
    "drill": ("drill",),
    "tracing": ("tracing",),
    "spelling": (
        *("spelling-practice", "scramble", "missing-letters", "alphabetical-order"),
        *("spelling-test", "read-out-list"),
    ),
}
# The package that defines each kind.
KINDS = dict.fromkeys(GENERAL_KINDS, "printkit.blocks") | {
    kind: f"printkit.activities.{folder}" for folder, kinds in ACTIVITIES.items() for kind in kinds
}


@cache
def class_of(kind: str) -> type:
    """Returns the class of a kind. For `score-pad`, that is the one block in score_pad.py."""
    name = kind.replace("-", "_")
    module = import_module(f"{KINDS[kind]}.{name}")
    if hasattr(module, "__path__"):
        module = import_module(f"{module.__name__}.{name}")
    own = (each for each in vars(module).values() if isinstance(each, type) and each.__module__ == module.__name__)
    (found,) = (each for each in own if hasattr(each, "lay_out"))
    return found


@cache
def all_words() -> Mapping[str, WordForms]:
    return GENERAL_WORDS | _from_activities("words", "WORDS")


@cache
def all_symbols() -> Mapping[str, Symbol]:
    return GENERAL_SYMBOLS | _from_activities("symbols", "SYMBOLS")


@cache
def extended_layout() -> type[Layout]:
    """Returns a subclass of Layout that also has the top-level keys of every activity."""
    parts = [
        (name, extension, keys_of(extension)) for name, extension in _from_activities("extension", "EXTENSIONS").items()
    ]
    return make_dataclass("Layout", parts, bases=(Layout,), frozen=True, namespace={"__doc__": Layout.__doc__})


def layout_class_for(root: Pairs) -> type[Layout]:
    """Returns the class to read a layout as. Most layouts have only general keys, and so load no extension."""
    return Layout if root.pairs.keys() <= fields_of(Layout).keys() else extended_layout()


def own_symbol_names(layout: Layout) -> list[str]:
    return [*layout.symbols, *(name for extension in extensions_of(layout) for name in extension.symbol_names())]


def check_symbols(names: Iterable[str], place: Place, layout: Layout) -> None:
    """Raises a LayoutError for a name that is neither a built-in symbol nor one that the layout defines."""
    for name in (name for name in names if name not in all_symbols()):
        if name not in (own := own_symbol_names(layout)):
            hint = suggest(name, [*own, *all_symbols()], "symbols")
            raise mistake(f"unknown symbol {quoted(name)}", place.narrowed_to(name), hint)


def symbols_in(build: "Build") -> Mapping[str, Symbol]:
    """Returns all the symbols that a layout can name, including those that it defines itself."""
    own = {name: symbol for each in extensions_of(build.layout) for name, symbol in each.symbols(build).items()}
    if build.layout.symbols:
        from printkit.block.picture_symbols import picture_symbols

        own |= picture_symbols(build)
    return {**all_symbols(), **own} if own else all_symbols()


def words_and_symbols_of(folder: str) -> tuple[list[str], list[str]]:
    """Returns the names of the words and of the symbols that one activity adds."""
    return list(_from_activities("words", "WORDS", [folder])), list(_from_activities("symbols", "SYMBOLS", [folder]))


def _from_activities(file: str, name: str, folders: Iterable[str] = ACTIVITIES) -> dict[str, Any]:
    """Merges the dictionaries called `name` from the module `file` of each activity that has this module."""
    modules = (f"printkit.activities.{folder}.{file}" for folder in folders)
    tables = (getattr(import_module(module), name) for module in modules if find_spec(module))
    return {key: value for table in tables for key, value in table.items()}
