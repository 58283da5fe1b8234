"""Holds the lists that the blocks of one layout can name."""

from collections.abc import Mapping
from typing import NamedTuple

from printkit.lists.reading import Data


class Lists(NamedTuple):
    # The lists, by their names in lower case.
    named: Mapping[str, Data] = {}
    # The default list: the first under `lists`, or the list that the user or an outer layout gives in its place.
    first: Data | None = None
    # Whether `first` also replaces a block's own `data`. This is true in a layout that has no `lists`.
    replaces_all: bool = False
