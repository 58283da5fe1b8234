"""Names the levels of the sheets that are made from a list."""

from typing import Literal

Level = Literal["easy", "medium", "hard"]
