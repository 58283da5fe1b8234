"""Warns of the pages of a class set that do not say which pupil they are for."""

from collections.abc import Sequence

from printkit.core.frame import text_of
from printkit.core.problems import Place, Problems
from printkit.impose.sheet import Sheet, single_pages


def warn_of_nameless_pages(sheets: Sequence[Sheet], file: Place, problems: Problems) -> None:
    """Warns of the first page in each section that loses a pupil's name together with its footer."""
    # A poster has several sheets for one page.
    pages: dict[tuple[str, str, int], list[Sheet]] = {}
    for sheet in single_pages(sheets):
        if sheet.pupil and not (sheet.has_footer or sheet.is_on_back):
            pages.setdefault((sheet.section, sheet.pupil, sheet.number), []).append(sheet)
    nameless: dict[str, int] = {}
    for (section, pupil, number), parts in pages.items():
        if section not in nameless and not any(pupil in text_of(part.frame) for part in parts):
            nameless[section] = number
    for number in nameless.values():
        hint = "add a 'name-line' or $pupil to it, or remove its section's 'footer: false'"
        problems.warn(f"page {number} has no footer, so nothing says which pupil it is for", file, hint)
