"""Defines the error that a block raises if its list is valid, but does not suit the block's activity.

The section catches the error, and `if-possible` turns it into a warning.
"""

from typing import Literal

from printkit.core.problems import Place, Problem

# The key of the words that tell the teacher, on the contents page, why an activity is left out.
Reason = Literal["left-out-clues", "left-out-few", "left-out-words", "left-out-keys"]


class Unsuitable(Exception):
    """Says that a list does not suit an activity. A section with `if-possible` is then left out with a warning."""

    def __init__(self, reason: Reason, message: str, place: Place, hint: str) -> None:
        super().__init__(message)
        self.reason, self.problem = reason, Problem(message, place, hint)
