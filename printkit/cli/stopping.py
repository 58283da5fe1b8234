"""Ends the program quietly on Ctrl-C, SIGTERM or SIGHUP.

The handlers exit directly, since an exception that is raised during an import or a finalizer can show a traceback.
"""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

STANDARD_ERROR = 2
# These functions are called when the program is stopped.
clean_ups: set[Callable[[], None]] = set()


def handle_signals() -> None:
    """Sets the handlers that stop the program. A signal that is already ignored, as under `nohup`, stays ignored."""
    for name, handler in (("SIGINT", _abort), ("SIGTERM", _terminate), ("SIGHUP", _terminate)):
        if (number := getattr(signal, name, None)) and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, handler)


def take_ctrl_c_as_success() -> None:
    """Makes Ctrl-C exit with 0, for a command that has no other way to end."""
    if signal.getsignal(signal.SIGINT) is _abort:
        signal.signal(signal.SIGINT, _finish)


@contextmanager
def terminated_as_by_ctrl_c() -> Iterator[None]:
    """Handles SIGTERM like Ctrl-C within the `with`, since the server's handler for Ctrl-C also stops the workers."""
    previous = signal.signal(signal.SIGTERM, signal.getsignal(signal.SIGINT))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, previous)


def _clean_up() -> None:
    for clean_up in clean_ups:
        clean_up()


def _abort(*_: object) -> None:
    _clean_up()
    with suppress(OSError):
        os.write(STANDARD_ERROR, b"\nAborted!\n")
    os._exit(1)


def _finish(*_: object) -> None:
    _clean_up()
    os._exit(0)


def _terminate(number: int, _: object) -> None:
    _clean_up()
    # The program dies by the same signal, so that its parent sees the right exit status.
    signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)
