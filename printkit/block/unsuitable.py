"""Defines the error that a block raises if its list is sound, but cannot make this activity.

It rises to the section, where `if-possible` turns it into a warning.
"""

from typing import Literal

from printkit.core.problems import Place, Problem

# The key of the words that tell the teacher, on the contents page, why an activity is left out.
Reason = Literal["left-out-clues", "left-out-few", "left-out-words"]


class Unsuitable(Exception):
    """The section reports this as an error or, if it has `if-possible`, is left out with a warning."""

    def __init__(self, reason: Reason, message: str, place: Place, hint: str) -> None:
        super().__init__(message)
        self.reason, self.problem = reason, Problem(message, place, hint)
