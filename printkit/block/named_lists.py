"""Holds the lists that the blocks of one layout can name."""

from collections.abc import Mapping
from typing import NamedTuple

from printkit.lists.reading import Data


class Lists(NamedTuple):
    # The lists, by their names in lower case.
    named: Mapping[str, Data] = {}
    # The layout's first list, or the one that the user or a layout further out puts in its place.
    first: Data | None = None
    # Whether `first` also replaces the table that a block has itself. It does in a layout with no `lists`.
    replaces_all: bool = False
