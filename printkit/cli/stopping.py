"""Ends the program quietly on Ctrl-C or a request to stop.

An exception would not do: raised in the middle of an import or a finalizer, it can come out as a traceback.
"""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

STANDARD_ERROR = 2
# These functions are called when the program is stopped.
clean_ups: set[Callable[[], None]] = set()


def handle_signals() -> None:
    """Sets the handlers that stop the program. A signal that the caller ignores, as `nohup` does, stays ignored."""
    for name, handler in (("SIGINT", _abort), ("SIGTERM", _terminate), ("SIGHUP", _terminate)):
        if (number := getattr(signal, name, None)) and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, handler)


def take_ctrl_c_as_success() -> None:
    """Makes Ctrl-C exit with 0, for a command that has no other way to end."""
    if signal.getsignal(signal.SIGINT) is _abort:
        signal.signal(signal.SIGINT, _finish)


@contextmanager
def terminated_as_by_ctrl_c() -> Iterator[None]:
    """Treats a request to stop like Ctrl-C, whose handler in the server also stops the workers."""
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
    # Whoever sent the signal expects to see it as the cause.
    signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)
