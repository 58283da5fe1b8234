"""Defines the editor's tasks. They import late, since the site fetches the package `editor` only when it is used."""

from typing import Any
from urllib.parse import urlencode

from printkit.core.progress import Progress
from printkit.result import Result
from printkit.settings import SETTINGS
from printkit.web.orders import WorkOrder


def zipped(order: WorkOrder, progress: Progress | None = None) -> dict[str, Any]:
    from printkit.spec.bundles import Bundle, packed

    public = [(flag, text) for flag, text in order.pairs if not (flag in SETTINGS and SETTINGS[flag].is_private)]
    return {"content": packed(Bundle(order.layout, order.files, urlencode(public)))}


def unzipped(order: WorkOrder, progress: Progress | None = None) -> dict[str, Any]:
    """Unpacks a zip. In the result, `content` has all files concatenated, and `sizes` has each name and length."""
    from printkit.spec.bundles import unpacked

    bundle = unpacked(order.layout_content, order.layout)
    sizes = [[name, len(content)] for name, content in bundle.files.items()]
    return {
        "content": b"".join(bundle.files.values()),
        "sizes": sizes,
        "layout": bundle.layout,
        "settings": bundle.settings,
    }


def text(order: WorkOrder, progress: Progress | None = None) -> dict[str, Any]:
    from printkit.web.editor.reading import file_text

    return {"text": file_text(order)}


def stated(order: WorkOrder, progress: Progress | None = None) -> dict[str, Any]:
    from printkit.web.editor.reading import stated_values

    return {"values": stated_values(order)}


def insertion(order: WorkOrder, progress: Progress | None = None) -> dict[str, Any]:
    from printkit.web.editor.inserting import inserting_edit

    return inserting_edit(order)._asdict()


EDITOR_TASKS = (zipped, unzipped, text, stated, insertion)


def page_contents(result: Result) -> list[int]:
    """Counts the items and letters on each page, by which the editor finds the page that an inserted block is on."""
    return [sum(1 + len("".join(item["text"].split())) for item in page["items"]) for page in result.manifest["pages"]]
