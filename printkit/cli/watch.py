"""Builds again whenever a file that the build used changes."""

import time
from collections.abc import Iterable
from pathlib import Path

from printkit.cli import stopping, terminal
from printkit.cli.batch import Batch, layouts_in

PAUSE = 0.2
Stamps = dict[Path, object]


def watch(batch: Batch) -> bool:
    """Builds after every change until Ctrl-C. It watches names and not open files, since editors save by renaming."""
    stopping.take_ctrl_c_as_success()
    try:
        while True:
            before, started = _stamps([*map(Path, batch.given), *batch.used]), time.time()
            batch.run()
            terminal.say("Watching for changes. Ctrl-C stops.")
            # A file that changed during the build may have been read too early.
            known = {
                path: before.get(path, stamp) for path, stamp in _stamps([*map(Path, batch.given), *batch.used]).items()
            }
            if not any(started < _modified(path) <= time.time() for path in known.keys() - before.keys()):
                while _stamps(known) == known:
                    time.sleep(PAUSE)
            # Let the editor finish.
            while (now := _stamps(known)) != known:
                known = now
                time.sleep(PAUSE)
    except KeyboardInterrupt:
        return True


def _stamps(paths: Iterable[Path]) -> Stamps:
    return {path: _stamp(path) for path in paths}


def _stamp(path: Path) -> object:
    """Returns a value that changes whenever the file does, or whenever a folder gains or loses a layout."""
    try:
        status = path.stat()
        return layouts_in(path) if path.is_dir() else (status.st_mtime_ns, status.st_size, status.st_ino)
    except (OSError, ValueError):
        return None


def _modified(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except (OSError, ValueError):
        return 0
