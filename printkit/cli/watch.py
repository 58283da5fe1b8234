"""Builds again whenever a file that the build used changes."""

import time
from collections.abc import Iterable
from pathlib import Path

from printkit.cli import stopping, terminal
from printkit.cli.batch import Batch, layouts_in

POLL_SECONDS = 0.2
Fingerprints = dict[Path, object]


def watch(batch: Batch) -> bool:
    """Builds after every change, until Ctrl-C. It polls paths and not open files, since editors save by renaming."""
    stopping.take_ctrl_c_as_success()
    try:
        while True:
            before, started = _fingerprints([*map(Path, batch.given), *batch.used]), time.time()
            batch.run()
            terminal.print_status("Watching for changes. Ctrl-C stops.")
            # The earlier fingerprints count, since a file may have changed after the build read it.
            known = {
                path: before.get(path, fingerprint)
                for path, fingerprint in _fingerprints([*map(Path, batch.given), *batch.used]).items()
            }
            if not any(started < _modified(path) <= time.time() for path in known.keys() - before.keys()):
                while _fingerprints(known) == known:
                    time.sleep(POLL_SECONDS)
            # An editor may save in several steps, so this waits until the files stop changing.
            while (now := _fingerprints(known)) != known:
                known = now
                time.sleep(POLL_SECONDS)
    except KeyboardInterrupt:
        return True


def _fingerprints(paths: Iterable[Path]) -> Fingerprints:
    return {path: _fingerprint(path) for path in paths}


def _fingerprint(path: Path) -> object:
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
