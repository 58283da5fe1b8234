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
    data: Path | None = None
    fonts: Sequence[Path] = ()
    language: str | None = None
