"""What the user chose of a layout's content."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple


class Choices(NamedTuple):
    seed: str | None = None
    options: Mapping[str, str] = {}
    include: Sequence[str] = ()
    only: Sequence[str] = ()
    copies: int = 1
    # Each is `FILE` or `NAME=FILE` as it was typed, or the name of a list and a file. The first list has no name.
    data: Sequence[str | tuple[str, Path]] = ()
    fonts: Sequence[Path] = ()
    language: str | None = None
    facts: str | None = None
    names: Path | None = None
    # The columns of the class list that make a name, each by its heading or its number.
    name_columns: Sequence[str] = ()
