"""Writes to standard output and standard error, either of which may be full or closed."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

from printkit.core.problems import Problem

# Windows reports a write to a pipe that nobody reads as an invalid argument.
CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


def prepare_streams() -> None:
    # Python sets a closed stream to None. Standard output is replaced with a read-only file, so that writing a result
    # fails with an error. Standard error is replaced with a file that discards messages.
    if sys.stdout is None:
        sys.stdout = os.fdopen(os.open(os.devnull, os.O_RDONLY), "w", closefd=False)
    if sys.stderr is None:
        sys.stderr = os.fdopen(os.open(os.devnull, os.O_WRONLY), "w", errors="replace", closefd=False)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def print_stderr(message: object, end: str = "\n") -> None:
    """Prints to standard error.

    It never fails, since a message that cannot be shown is no reason to give up a build.
    """
    try:
        print(message, end=end, file=sys.stderr, flush=True)
    except OSError:
        _redirect_to_null(sys.stderr)


@contextmanager
def writing_results() -> Iterator[None]:
    """Exits with the code 1 if a write to standard output fails within the `with`."""
    try:
        yield
    except OSError as error:
        _redirect_to_null(sys.stdout)
        # A program such as `head` closes the pipe on purpose, so that gets no message.
        if error.errno not in CLOSED_PIPE:
            hint = "send it to a file on a disk that has room, or to a program that reads it"
            print_stderr(Problem(f"cannot write to standard output: {error.strerror or error}", hint=hint))
        sys.exit(1)


def _redirect_to_null(stream: TextIO) -> None:
    """Redirects a broken stream to the null device, so that Python's flush at exit does not fail again."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
