"""Limits how often a task tells the page of its progress."""

import time
from collections.abc import Callable

from printkit.core.progress import Progress

# Progress is reported at most once in this many seconds.
PROGRESS_INTERVAL = 0.25


def throttled(report: Callable[[float], None]) -> Progress:
    """Returns the callback for a task that starts now. It gives `report` the share that is done."""
    last_report = time.monotonic()

    def progress(done: int, total: int) -> None:
        nonlocal last_report
        if time.monotonic() > last_report + PROGRESS_INTERVAL:
            last_report = time.monotonic()
            report(done / total)

    return progress
