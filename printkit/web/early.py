"""Defines the task that gives the page something to show while a class set is being built."""

from contextlib import suppress
from typing import Any

from printkit.core.files import Files
from printkit.core.problems import LayoutError
from printkit.core.progress import Progress
from printkit.spec.load import load
from printkit.web.orders import WorkOrder


def early_page(order: WorkOrder, progress: Progress | None = None) -> dict[str, Any]:
    """Returns a PDF of one page of the order's build, with its `index` there. The index is None if there is none."""
    from printkit import early_page, loading

    # The build that follows reports any mistake.
    with suppress(LayoutError):
        source, settings = load(order.source, Files(order.files)), order.on_usual_paper.parsed_settings
        if page := early_page.early_page(source, loading.choices(settings), loading.setup(settings)):
            return {"content": page.pdf, "index": page.index_in_set, "pages": [page.size]}
    return {"index": None, "pages": []}
