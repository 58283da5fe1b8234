"""ReportLab keeps its settings for the whole process, and reads some from the environment. None may change a PDF."""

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

_turn = RLock()


@contextmanager
def isolated() -> Iterator[None]:
    """One thread at a time uses ReportLab, with our settings. Those of the program around us are then put back."""
    with _turn, _environment_hidden():
        from reportlab import rl_config

        theirs = {name: getattr(rl_config, name) for name in SETTINGS}
        vars(rl_config).update(SETTINGS)
        try:
            yield
        finally:
            vars(rl_config).update(theirs)


@contextmanager
def _environment_hidden() -> Iterator[None]:
    """ReportLab and fontTools would fail on a value that they cannot read."""
    names = [name for name in os.environ if name.startswith("RL_") or name == "SOURCE_DATE_EPOCH"]
    hidden = {name: os.environ.pop(name) for name in names}
    try:
        yield
    finally:
        os.environ.update(hidden)
