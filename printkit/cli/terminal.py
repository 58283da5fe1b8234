"""How things are shown. Messages go to standard error, and results to standard output."""

import json
import sys
import time
from collections.abc import Iterable
from typing import Any

from printkit.core.problems import LayoutError, Problem, printable

BAR_WIDTH = 30


def say(message: str) -> None:
    print(printable(message), file=sys.stderr)


def report(error: LayoutError) -> None:
    print(error, file=sys.stderr)


def warn(warnings: Iterable[Problem]) -> None:
    for warning in warnings:
        print(warning, file=sys.stderr)


def write(content: bytes) -> None:
    sys.stdout.buffer.write(content)
    sys.stdout.buffer.flush()


def as_json(data: object, indent: int | None = 2) -> bytes:
    return (json.dumps(data, indent=indent) + "\n").encode()


def pack_summary(pack: dict[str, Any]) -> str:
    facts = [f"{pack[key]} {key}" for key in ("players", "minutes") if pack[key]]
    facts += [f"needs {', '.join(pack['needs'])}"] if pack["needs"] else []
    lines = [f"{pack['name']}: {pack['title']}", pack["about"], "; ".join(facts)]
    for name, option in pack["options"].items():
        default = option["default"] if option["default"] != "" else '""'
        lines.append(f"--set {name}={default}".ljust(22) + f" {option['help']}: {option['allowed']}")
    lines += [f"--with {section['name']}" for section in pack["sections"] if section["optional"]]
    lines.append("sections, for --only: " + ", ".join(section["name"] for section in pack["sections"]))
    return "\n  ".join(line for line in lines if line)


class ProgressBar:
    """Appears on a terminal once the work has taken a second, and is wiped when it ends."""

    def __init__(self) -> None:
        self._next_draw = time.monotonic() + 1
        self._is_shown = False

    def __enter__(self) -> "ProgressBar":
        return self

    def __call__(self, done: int, total: int) -> None:
        if time.monotonic() >= self._next_draw and sys.stderr.isatty():
            self._next_draw, self._is_shown = time.monotonic() + 0.1, True
            bar = "#" * (BAR_WIDTH * done // total)
            print(f"\r[{bar:-<{BAR_WIDTH}}] {done / total:4.0%}", end="", file=sys.stderr, flush=True)

    def __exit__(self, *exception: object) -> None:
        if self._is_shown:
            print("\r" + " " * (BAR_WIDTH + 8) + "\r", end="", file=sys.stderr, flush=True)
