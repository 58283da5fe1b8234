"""Defines what `printkit.build` returns. Every attribute without an underscore is public."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from printkit.core.geometry import Duplex
from printkit.core.problems import Problem
from printkit.impose.sheet import Sheet, Side
from printkit.lists.table import Table
from printkit.output.card_files import CardFiles
from printkit.output.manifest import describe_pages
from printkit.output.printout import Printout, first_sheet_with_key


class TwoSides(NamedTuple):
    # The printer flips the paper on this edge, "long" or "short". It is empty if the user turns the paper by hand.
    edge: str
    # In that case, these are the first and last of the pages to print first, to put back in, and to print then.
    by_hand: list[tuple[int, int]]
    is_booklet: bool


@dataclass(frozen=True)
class Result:
    """Holds the PDF of a finished build, and what is known about it."""

    pdf: bytes = field(repr=False)
    warnings: list[Problem]
    name: str
    # The PDF's default file name ends with this, after `name`. Examples are `a4` and `a4-answers`.
    name_ending: str
    title: str
    size: str
    seed: str
    # This names the content that another seed would change, such as "boards". It is empty if nothing is random.
    random_content: str
    # The build has read all these files.
    files: list[Path]
    # These are the build's tables, as they were read from files.
    tables: list[Table] = field(repr=False)
    # This is true if `playtest` has a game to play.
    is_playable: bool
    # This maps each section's name to whether it is optional.
    sections: dict[str, bool]
    # This maps each section's name to what a form calls it.
    section_labels: dict[str, str] = field(repr=False)
    # These are the names from the class list, as they are printed.
    pupils: list[str] = field(repr=False)
    # This is true if the layout prints on one side, and would be made for two if `duplex` were given.
    is_one_sided: bool
    # The build takes this many sheets of paper, if it is printed as `how_to_print` says.
    sheets: int
    # This makes a PNG of each side of each card, as `--each-card` does.
    card_files: CardFiles = field(repr=False, compare=False)
    # This gives the marks on the pages, and the fingerprints by which the web page checks a later build.
    printout: Printout = field(repr=False, compare=False)
    _duplex: Duplex
    _is_two_sided: bool
    _per_sheet: int
    _is_booklet: bool
    _sheets: list[Sheet] = field(repr=False)

    @property
    def pages(self) -> int:
        return len(self._sheets)

    @property
    def page_sizes(self) -> list[tuple[float, float]]:
        return [(sheet.frame.width, sheet.frame.height) for sheet in self._sheets]

    @property
    def first_key_page(self) -> int | None:
        """This is the number of the first page with an answer key, a caller's sheet or a list to read out."""
        return first_sheet_with_key(self._sheets)

    def pages_with(self, side: Side) -> list[int]:
        """Returns the numbers of the pages that are the fronts, or the backs, of two-sided cards or a booklet."""
        return [number for number, sheet in enumerate(self._sheets, 1) if sheet.side == side]

    @property
    def two_sides(self) -> TwoSides | None:
        """Says as data how to print a PDF that is made for two sides. It is None for any other PDF."""
        fronts, backs = self.pages_with("front"), self.pages_with("back")
        if self._duplex == "manual" and backs:
            spans = [(span[0], span[-1]) for span in (range(1, backs[0]), fronts, backs)]
            return TwoSides("", spans, self._is_booklet)
        edge = "short" if self._is_booklet else self._duplex
        return TwoSides(edge, [], self._is_booklet) if backs or self._is_two_sided else None

    @property
    def how_to_print(self) -> str:
        """Tells the user how to print a PDF that is made for two sides. It is empty for any other PDF."""
        if not (sides := self.two_sides):
            return ""
        ending = ", then fold the stack and staple it" if sides.is_booklet else ""
        if sides.edge:
            return f"print on both sides, flipping on the {sides.edge} edge{ending}"
        first, second, last = (f"pages {a}-{b}" if a < b else f"page {a}" for a, b in sides.by_hand)
        return f"print {first} on one side, put {second} back in, and print {last}{ending}"

    @cached_property
    def manifest(self) -> dict[str, Any]:
        summary = {"version": 1, "title": self.title, "size": self.size, "seed": self.seed, "sheets": self.sheets}
        return summary | {"pages": describe_pages(self._sheets, names_owners=self._per_sheet > 1)}
