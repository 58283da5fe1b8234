"""Lays out a group's section once, and redraws only the name for each further pupil."""

from collections.abc import Callable, Hashable
from contextlib import suppress

from printkit.core.drawing_errors import DrawingError
from printkit.core.frame import Frame, Placed, text_of
from printkit.core.page import Page
from printkit.draw.pen import Pen
from printkit.engine.prepare.section import PreparedSection


class GroupPages:
    """Wraps a function that lays out a section, and calls it only once for the sections that a group shares."""

    def __init__(self, pages_of: Callable[..., list[Page]]) -> None:
        self._pages_of = pages_of
        self._first_pupils_pages: dict[Hashable, list[Page]] = {}

    def __call__(self, prepared: PreparedSection, pen: Pen) -> list[Page]:
        origin = prepared.origin
        key = prepared.sharing_key, origin._replace(copy=0, pupil="")
        if key in self._first_pupils_pages:
            # A name that has no room is reported below, with its place in the layout.
            with suppress(DrawingError):
                return [
                    _for_pupil(page, origin.pupil)._replace(origin=origin) for page in self._first_pupils_pages[key]
                ]
        pages = self._pages_of(prepared, pen=pen)
        if prepared.sharing_key is not None and not pen.problems.has_errors and all(map(_can_be_renamed, pages)):
            pages = [page._replace(sharing_key=(key, index)) for index, page in enumerate(pages)]
            self._first_pupils_pages[key] = pages
        return pages


def _can_be_renamed(page: Page) -> bool:
    """Says whether the pupil's name is only in frames that can redraw it, so that no other pupil's page shows it."""
    if page.cards:
        return False
    pupil = "".join(page.origin.pupil.split())
    return not pupil or pupil not in "".join(text_of(Frame(0, 0, _for_pupil(page, "").items)).split())


def _for_pupil(page: Page, pupil: str) -> Page:
    return page._replace(items=tuple(_renamed(item, pupil) for item in page.items))


def _renamed(placed: Placed, pupil: str) -> Placed:
    """Redraws each pupil's name within a placed frame. A frame with no name stays the same object."""
    frame = placed.frame
    if frame.for_pupil:
        return placed._replace(frame=frame.for_pupil(pupil))
    items = tuple(_renamed(item, pupil) if type(item) is Placed else item for item in frame.items)
    if all(new is old for new, old in zip(items, frame.items, strict=True)):
        return placed
    return placed._replace(frame=frame._replace(items=items))
