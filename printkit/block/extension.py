"""Defines how an activity adds keys of its own to the top level of a layout."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, cast

from printkit.core.problems import Place
from printkit.draw.symbols import Symbol
from printkit.spec.fields import Declared
from printkit.spec.model import Layout

if TYPE_CHECKING:
    from printkit.block.build import Build


class TranslatableName(NamedTuple):
    """Describes a name that a layout gives to something, and that a translation catalog may translate."""

    # The message's context in the catalog.
    context: str
    name: str
    place: Place
    # A note that tells the translator what the name is for.
    note: str


@dataclass(frozen=True)
class LayoutExtension(Declared):
    """An extension's fields are top-level keys of a layout. An activity offers one in its extension.py."""

    def symbol_names(self) -> Collection[str]:
        """Returns the names of the symbols that these keys define, without drawing any."""
        return ()

    def symbols(self, build: "Build") -> Mapping[str, Symbol]:
        """Returns the symbols that these keys define. They replace any built-in symbol of the same name."""
        return {}

    def translatable_names(self) -> Iterable[TranslatableName]:
        """Returns the names to offer for translation. `Words.translated_name` gives each one's translation."""
        return ()


def extensions_of(layout: Layout) -> list[LayoutExtension]:
    return cast(list[LayoutExtension], layout.extensions)
