"""Writes files so that whatever goes wrong, the files that they replace stay whole."""

import errno
import os
import stat
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from printkit.core.hints import Flag, Wording
from printkit.core.problems import mistake
from printkit.output.compare import is_unchanged

OUT_DIR = Flag("out-dir")
LOCKED_HINT = "if it is open in a viewer, close it; or choose another name with -o"
HINTS = {
    errno.ENOENT: Wording("create the folder first, or use ", OUT_DIR, ", which does"),
    errno.ENOSPC: "free some space on the disk",
    errno.EISDIR: Wording("that is a folder: give a file's name, or use ", OUT_DIR),
}
# Windows refuses to replace a file while any program has it open, as another build or a virus scanner has for a moment.
RETRY_PAUSES = (0.05, 0.1, 0.2, 0.4, 0.8) if sys.platform == "win32" else ()

_temporaries: set[Path] = set()


def save(files: Iterable[tuple[Path, bytes]]) -> None:
    """Writes each file under a temporary name, and renames none until all are complete."""
    staged: dict[Path, tuple[Path, Path]] = {}
    try:
        for path, content in files:
            with _reporting_os_errors(path, Wording("choose a folder that you may write to, with -o or ", OUT_DIR)):
                _stage(path, content, staged)
        for path, (temporary, target) in staged.items():
            with _reporting_os_errors(path, LOCKED_HINT):
                _replace(temporary, target)
    finally:
        for temporary, _ in staged.values():
            _discard(temporary)


def _replace(temporary: Path, target: Path) -> None:
    for pause in RETRY_PAUSES:
        with suppress(PermissionError):
            temporary.replace(target)
            return
        time.sleep(pause)
    temporary.replace(target)


def discard_unfinished() -> None:
    """Deletes the temporary files, when the program is stopped in the middle of `save`."""
    for temporary in list(_temporaries):
        _discard(temporary)


def _discard(temporary: Path) -> None:
    with suppress(OSError):
        temporary.unlink()
    _temporaries.discard(temporary)


def make_folder(path: Path) -> None:
    with _reporting_os_errors(path, "choose a folder that you may write to"):
        path.mkdir(parents=True, exist_ok=True)


def _stage(path: Path, content: bytes, staged: dict[Path, tuple[Path, Path]]) -> None:
    """Writes the content to a temporary file beside its target, and records both paths in `staged`.

    An unchanged file is skipped, and a device or a pipe is written to directly.
    """
    previous = path.stat() if path.exists() else None
    if previous and not stat.S_ISREG(previous.st_mode):
        # A device or a pipe must not be replaced by a file.
        path.write_bytes(content)
        return
    if previous and is_unchanged(path, content):
        return
    if previous and not os.access(path, os.W_OK):
        raise mistake(f"cannot write '{path}': it is read-only or locked", hint=LOCKED_HINT)
    target = Path(os.path.realpath(path))
    temporary = target.with_name(f".printkit-{os.urandom(8).hex()}.tmp")
    staged[path] = temporary, target
    _temporaries.add(temporary)
    with temporary.open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    if previous:
        with suppress(OSError):
            temporary.chmod(stat.S_IMODE(previous.st_mode))


@contextmanager
def _reporting_os_errors(path: Path, hint: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = f"cannot write '{path}': {error.strerror or error}"
        raise mistake(message, hint=HINTS.get(error.errno or 0, hint)) from None
