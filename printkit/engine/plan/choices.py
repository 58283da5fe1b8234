"""Holds the settings that decide a build's content, such as the seed, the options and the lists."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from printkit.core.page import PageOrder


class Choices(NamedTuple):
    seed: str | None = None
    options: Mapping[str, str] = {}
    # The sections that `--with` adds.
    include: Sequence[str] = ()
    without: Sequence[str] = ()
    only: Sequence[str] = ()
    copies: int = 1
    # Each item is `FILE` or `NAME=FILE` as typed, or a pair of a list's name and a file. A file with no name replaces
    # the layout's first list.
    data: Sequence[str | tuple[str, Path]] = ()
    fonts: Sequence[Path] = ()
    language: str | None = None
    facts: str | None = None
    names: Path | None = None
    # The columns of the class list that make a name, each by its heading or its number.
    name_columns: Sequence[str] = ()
    # The heading or the number of the class list's column that has the groups.
    group_by: str | None = None
    versions: int | None = None
    # The names of the pupils whose pages are printed again.
    pupil: Sequence[str] = ()
    # If this is None, the layout decides.
    order: PageOrder | None = None
