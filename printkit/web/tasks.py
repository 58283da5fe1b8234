"""Defines the tasks that the engine does for the page, in a worker process or in the browser.

Each task returns plain data. A file that it makes is under the key `content`.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import printkit
from printkit.core.files import Files
from printkit.core.problems import LayoutError, Problems
from printkit.core.progress import Progress
from printkit.core.shifts import unmarked
from printkit.lists.table import Reading, Table
from printkit.settings import SETTINGS
from printkit.web.early import early_page
from printkit.web.editor_tasks import EDITOR_TASKS, page_contents
from printkit.web.orders import WorkOrder
from printkit.web.problems import described_problems
from printkit.web.reprints import described_printout, keys, reprint

SHOWN_COLUMNS, LONGEST_CELL = 30, 300
MOST_BARS = 16
Task = Callable[[WorkOrder, Progress | None], dict[str, Any]]


def build(order: WorkOrder, progress: Progress | None = None) -> dict[str, Any]:
    order = order.on_usual_paper
    arguments = order.arguments
    result = printkit.build(order.source, progress=progress, **arguments)
    return {
        "content": result.pdf,
        "title": arguments["options"].get("title") or result.title or result.name,
        # The command line names no language in a file's name, since scripts count on those names.
        "name_ending": "-".join(filter(None, (result.name_ending, arguments.get("language")))),
        "command": order.command,
        "pages": result.page_sizes,
        "sheets": result.sheets,
        "page_contents": page_contents(result) if order.layout else [],
        "seed": result.seed,
        "random": result.random_content,
        "has_backs": bool(result.pages_with("back")),
        "two_sides": result.two_sides and result.two_sides._asdict(),
        "one_sided": result.is_one_sided,
        "pupils": result.pupils,
        "playable": result.is_playable,
        "sections": [
            {"name": name, "optional": optional, "label": result.section_labels[name]}
            for name, optional in result.sections.items()
        ],
        "table": _as_rows(result.tables[0]) if result.tables else None,
        "printout": described_printout(result, order),
        "problems": described_problems(result.warnings),
    }


def table(order: WorkOrder, progress: Progress | None = None) -> dict[str, Any]:
    """Returns the rows of the user's list, with their pictures if those are on. This works even if the build fails."""
    from printkit.engine.plan.list_options import LIST_OPTIONS, READING_OPTIONS
    from printkit.lists.reading import Tables
    from printkit.lists.select.named_columns import Wanted

    options = order.arguments["options"]
    settings: dict[str, Any] = {
        name.replace("-", "_"): option.accept(name, options.get(name, option.default), None)
        for name, option in READING_OPTIONS.items()
    }
    reading = Reading(**settings, language=order.arguments.get("language") or "en", problems=Problems())
    read = Tables(Files(order.files)).read(Path(order.data), reading, Wanted(), None)
    setting = str(LIST_OPTIONS["pictures"].accept("pictures", options.get("pictures", "none"), None))
    if setting == "none":
        return _as_rows(read)
    from printkit.web.row_pictures import with_pictures

    read, row_pictures = with_pictures(read, {**options, "pictures": setting}, reading.language)
    return _as_rows(read) | {"pictures": row_pictures}


def pictures(order: WorkOrder, progress: Progress | None = None) -> dict[str, Any]:
    """Searches the library, in the language that the option `pictures` names."""
    from printkit.pictures.library.words import library_language
    from printkit.web.row_pictures import offered_pictures

    language = library_language(order.arguments["options"].get("pictures", "")) or "en"
    return offered_pictures(order.search[:LONGEST_CELL], language)


def class_columns(order: WorkOrder, progress: Progress | None = None) -> dict[str, Any]:
    from printkit.web.class_columns import described_columns

    return described_columns(order)


def playtest(order: WorkOrder, progress: Progress | None = None) -> dict[str, Any]:
    """Playtests the game with the order's number of players.

    If the order has none, the layout's `players` is tried first, and then the game's default.
    """
    wanted = ["files", *(setting.name for setting in SETTINGS.values() if setting.in_playtest)]
    arguments = {name: value for name, value in order.arguments.items() if name in wanted}
    report = None
    if (
        order.layout
        and not order.players
        and (stated := re.fullmatch(r"([0-9]{1,3})(?: to .*)?", order.top_level_value("players")))
    ):
        with suppress(LayoutError):
            report = printkit.playtest(order.source, int(stated[1]), progress=progress, **arguments)
    report = report or printkit.playtest(order.source, order.players, progress=progress, **arguments)
    outcome = report.outcomes[0]
    return report.data | {
        "unit": outcome.unit,
        "has_seats": outcome.has_seats,
        "highlights": [each._asdict() for each in outcome.highlights],
        "bars": [(bar.first, bar.share) for bar in outcome.bars(MOST_BARS)],
    }


def thumbnail_page(order: WorkOrder, progress: Progress | None = None) -> dict[str, Any]:
    """Builds a pack for its thumbnail, and returns the PDF and the index of its first page with more than text."""
    result = printkit.build(order.source, **order.arguments)
    kinds = [{item["kind"] for item in page["items"]} for page in result.manifest["pages"]]
    # A pack that starts with a page for the whole class is shown by that page.
    is_shared = result.manifest["pages"][0]["copy"] == 0
    return {
        "content": result.pdf,
        "page": 0 if is_shared else next((at for at, page in enumerate(kinds) if page - {"text"}), 0),
    }


# The page may ask only for these tasks.
TASKS: dict[str, Task] = {
    task.__name__: task
    for task in (build, early_page, keys, reprint, table, pictures, class_columns, playtest, *EDITOR_TASKS)
}


def _as_rows(read: Table) -> dict[str, Any]:
    def shown(cell: str) -> str:
        return unmarked(cell[:LONGEST_CELL]) + "…" * (len(cell) > LONGEST_CELL)

    rows = [list(map(shown, row.cells[:SHOWN_COLUMNS])) for row in read.rows]
    return {"names": read.names[:SHOWN_COLUMNS], "rows": rows, "numbers": [row.number for row in read.rows]}
