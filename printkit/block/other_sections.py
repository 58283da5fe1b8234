"""Defines what a block can learn of another section, as a box does of its deck, and `picture-of` of a card."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from printkit.core.frame import Frame
from printkit.core.page import Page
from printkit.core.problems import LayoutError, Place

T = TypeVar("T")


class Sought(NamedTuple):
    """Says what a block looks for in another section: a block that matches. Errors call it by the `noun`."""

    noun: str
    is_match: Callable[[Any], bool]


DECK = Sought("cards", lambda block: block.makes_cards)


class OtherSection(Protocol):
    """This is the first repeat of a section, for the current copy, whether it is printed or not.

    A block gets it in `prepare`, from `Build.section_named`, and draws it only in `lay_out`. It is drawn as it is
    printed, on the build's paper if it has room there, and only once however many blocks ask.
    """

    @property
    def name(self) -> str: ...

    @property
    def blocks(self) -> Sequence[Any]:
        """These are the section's blocks as they are written, without their content."""

    def cards(self) -> Sequence[Frame]:
        """Returns the front of every card, with each of its copies. A front's `card` has its back."""

    def decks(self) -> Sequence[Sequence[Frame]]:
        """Returns the same cards, deck by deck."""

    def pages(self) -> Sequence[Page]:
        """Returns the pages of all blocks but the decks. Each block's frames name it as their `block`."""

    @property
    def may_be_drawn(self) -> bool:
        """This is false while the section is being drawn for another block, so that no drawing waits for itself."""

    def once(self, function: Callable[["OtherSection"], T]) -> T:
        """Returns `function(self)`, which is worked out once for each drawing of the section."""

    def not_found(self, message: str, place: Place, hint: str) -> LayoutError:
        """Returns the error to raise for a missing part. The section's own errors take its place, as its cause."""
