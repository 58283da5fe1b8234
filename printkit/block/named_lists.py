"""The lists that the blocks of one layout can name."""

from collections.abc import Mapping
from typing import NamedTuple

from printkit.lists.reading import Data


class Lists(NamedTuple):
    """As one layout of a build sees them."""

    # By their folded names.
    named: Mapping[str, Data] = {}
    # Its first list, or what the user or a layout further out gives it.
    first: Data | None = None
    # Whether `first` also replaces the table that a block has itself. It does in a layout with no `lists`.
    replaces_all: bool = False
