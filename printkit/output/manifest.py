"""Describes what is on each page as data, from the same frames that are painted."""

from collections.abc import Iterator, Sequence
from typing import Any

from printkit.core.extents import box_around
from printkit.core.frame import Frame, Placed, text_of
from printkit.impose.sheet import Sheet, single_pages


def describe_pages(sheets: Sequence[Sheet], names_owners: bool) -> list[dict[str, Any]]:
    """Describes each page. With `names_owners`, each item says whose it is, since two pupils may share a page."""
    return [
        {
            "section": sheet.section,
            "copy": sheet.copy,
            "pupil": sheet.pupil or None,
            "group": sheet.group,
            "width": _mm(sheet.frame.width),
            "height": _mm(sheet.frame.height),
            "items": [
                (_owner(page) if names_owners else {}) | item
                for page in single_pages([sheet])
                for item in _items(page.frame, 0, 1, within_item=False)
                if _is_on(sheet, item["box"])
            ],
        }
        for sheet in sheets
    ]


def _owner(page: Sheet) -> dict[str, Any]:
    return {"copy": page.copy, "pupil": page.pupil or None, "group": page.group}


def _is_on(sheet: Sheet, box: list[float]) -> bool:
    """Says whether a box shows on the sheet. A poster's sheet holds the whole page, but shows only a part."""
    x, y, width, height = box
    return x < sheet.frame.width and y < sheet.frame.height and x + width > 0 and y + height > 0


def _items(frame: Frame, origin: complex, factor: complex, within_item: bool) -> Iterator[dict[str, Any]]:
    record = frame.record
    # Text within another item, such as a card, is listed as that item's text and not as an item of its own.
    if record and not (within_item and record.kind == "text"):
        box = box_around(frame.width, frame.height, origin, factor)
        yield {
            "kind": record.kind,
            "box": [_mm(length) for length in box],
            "text": text_of(frame),
            **{name: _mm(length * abs(factor)) for name, length in record.lengths.items()},
            **record.facts,
        }
    for item in frame.items if frame.role != "Figure" else ():
        if isinstance(item, Placed) and not item.frame.stamp:
            at = origin + factor * complex(item.x, item.y)
            yield from _items(item.frame, at, factor * item.factor, within_item or bool(record))


def _mm(length: float) -> float:
    # Adding zero turns -0.0 into 0.0.
    return round(length, 2) + 0.0
