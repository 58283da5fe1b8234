"""Turns pages into the sheets that a printer is given."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.core.frame import Frame, Placed, text_of
from printkit.footer import Footer
from printkit.paginate import Page


class Sheet(NamedTuple):
    """One page of the PDF."""

    frame: Frame
    section: str
    bookmark: str = ""


def impose(pages: Sequence[Page], footer: Footer) -> list[Sheet]:
    sheets: list[Sheet] = []
    for index, page in enumerate(pages):
        line = footer.line(index + 1, page.size.width - 2 * page.margin)
        foot = Placed(line, page.margin, page.size.height - page.margin - line.height)
        starts_part = index == 0 or pages[index - 1].part is not page.part
        sheets.append(Sheet(Frame(*page.size, (*page.items, foot)), page.part.name, _bookmark(page) * starts_part))
    return sheets


def _bookmark(page: Page) -> str:
    """The heading that opens the page, or else the section's name."""
    part = page.part
    frame = page.items[0].frame if page.items else None
    while frame:
        if frame.role.startswith("H") and (heading := " ".join(text_of(frame).split())):
            return heading
        frame = next((item.frame for item in frame.items if isinstance(item, Placed)), None)
    return f"{part.name} {part.number}" if part.section.repeat > 1 else part.name
