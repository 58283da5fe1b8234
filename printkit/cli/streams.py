"""Writes to standard output and standard error, either of which may be full or closed."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

from printkit.core.problems import Problem


def prepare_streams() -> None:
    # Python leaves a closed stream as None. A result must then fail to be written, and a message may just vanish.
    if sys.stdout is None:
        sys.stdout = os.fdopen(os.open(os.devnull, os.O_RDONLY), "w", closefd=False)
    if sys.stderr is None:
        sys.stderr = os.fdopen(os.open(os.devnull, os.O_WRONLY), "w", errors="replace", closefd=False)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def tell(message: object, end: str = "\n") -> None:
    """Prints to standard error.

    It never fails, since a message that cannot be shown is no reason to give up a build.
    """
    try:
        print(message, end=end, file=sys.stderr, flush=True)
    except OSError:
        _abandon(sys.stderr)


@contextmanager
def writing_results() -> Iterator[None]:
    """Exits with 1 if standard output does not take what is written inside."""
    try:
        yield
    except OSError as error:
        _abandon(sys.stdout)
        # A reader that has seen enough, such as `head`, needs no message.
        if not isinstance(error, BrokenPipeError):
            hint = "send it to a file on a disk that has room, or to a program that reads it"
            tell(Problem(f"cannot write to standard output: {error.strerror or error}", hint=hint))
        sys.exit(1)


def _abandon(stream: TextIO) -> None:
    """Points a broken stream at the null device, or Python would try to flush it as it exits, and complain."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
