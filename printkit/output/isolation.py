"""Keeps environment variables, and other code's changes to ReportLab's global settings, from changing a PDF."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from threading import RLock

SETTINGS = {
    "canvas_baseColor": None,
    "imageReaderFlags": 0,
    "pdfComments": 0,
    "pdfMultiLine": 0,
    "useA85": 0,
}

_lock = RLock()


@contextmanager
def isolated() -> Iterator[None]:
    """Lets one thread at a time use ReportLab with our settings, and then restores the previous settings."""
    with _lock, _environment_hidden():
        from reportlab import rl_config

        previous = {name: getattr(rl_config, name) for name in SETTINGS}
        vars(rl_config).update(SETTINGS)
        try:
            yield
        finally:
            vars(rl_config).update(previous)


@contextmanager
def _environment_hidden() -> Iterator[None]:
    """Hides the variables that ReportLab and fontTools read, since a bad value makes them fail."""
    names = [name for name in os.environ if name.startswith("RL_") or name == "SOURCE_DATE_EPOCH"]
    hidden = {name: os.environ.pop(name) for name in names}
    try:
        yield
    finally:
        os.environ.update(hidden)
