"""What a worker process does for a request. Each returns plain data."""

from collections.abc import Iterable
from typing import Any

import printkit
from printkit.core.problems import Problem
from printkit.core.shifts import unmarked

SHOWN_ROWS, SHOWN_COLUMNS, SHOWN_PROBLEMS = 6, 6, 50


def build(source: str, **arguments: Any) -> dict[str, Any]:
    result = printkit.build(source, **arguments)
    tables = [
        {
            "names": table.names[:SHOWN_COLUMNS],
            "rows": [[unmarked(cell[:200]) for cell in row.cells[:SHOWN_COLUMNS]] for row in table.rows[:SHOWN_ROWS]],
            "count": len(table.rows),
        }
        for table in result.tables
    ]
    return {
        "pdf": result.pdf,
        "file": f"{result.name}-{result.size}.pdf",
        "pages": result.page_sizes,
        "seed": result.seed,
        "random": result.random_content,
        "how_to_print": result.how_to_print,
        "playable": result.is_playable,
        "sections": [{"name": name, "optional": optional} for name, optional in result.sections.items()],
        "tables": tables,
        "problems": as_data(result.warnings),
    }


def showpiece(source: str, **arguments: Any) -> dict[str, Any]:
    """The PDF, and its first page that has more than text."""
    result = printkit.build(source, **arguments)
    kinds = [{item["kind"] for item in page["items"]} for page in result.manifest["pages"]]
    return {"pdf": result.pdf, "page": next((index for index, page in enumerate(kinds) if page - {"text"}), 0)}


def playtest(source: str, **arguments: Any) -> dict[str, Any]:
    wanted = ("seed", "options", "only", "data", "files", "progress")
    report = printkit.playtest(source, **{name: value for name, value in arguments.items() if name in wanted})
    outcome = report.outcomes[0]
    return report.data | {"unit": outcome.unit, "bars": list(outcome.rolls.histogram(16)[1].items())}


def as_data(problems: Iterable[Problem]) -> list[dict[str, Any]]:
    return [
        {
            "severity": severity,
            "message": message,
            "hint": hint,
            "file": place and place.file,
            "line": place and place.line,
            "via": [
                {"note": via.note, "file": via.place.file, "line": via.place.line}
                for via in (place.notes if place else ())
            ],
        }
        for message, place, hint, severity in list(problems)[:SHOWN_PROBLEMS]
    ]
