"""Shows messages on standard error, and results on standard output."""

import json
import os
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from printkit.cli.streams import print_stderr, writing_results
from printkit.core.problems import MOST_SHOWN, LayoutError, Problem, counted, mistake, printable

BAR_WIDTH = 30


def print_status(message: str) -> None:
    """Prints a line of status to standard error."""
    print_stderr(printable(message))


def print_error(error: LayoutError) -> None:
    """Prints an error's problems to standard error."""
    print_stderr(error)
    _print_github_annotations(error.problems[:MOST_SHOWN])


def print_warnings(warnings: Sequence[Problem]) -> None:
    """Prints warnings to standard error."""
    for warning in warnings[:MOST_SHOWN]:
        print_stderr(warning)
    if len(warnings) > MOST_SHOWN:
        print_status(f"... and {len(warnings) - MOST_SHOWN} more warnings")
    _print_github_annotations(warnings[:MOST_SHOWN])


def strict_error(source: str, warnings: Sequence[Problem]) -> LayoutError:
    """Returns the error for a build that has warnings under `--strict`."""
    message = f"{source} has {counted(len(warnings), 'warning')}, and --strict allows none"
    return mistake(message, hint="put right what is named above, or leave out --strict")


def _print_github_annotations(problems: Sequence[Problem]) -> None:
    """Prints the problems as annotations, which GitHub Actions shows beside the layout's lines."""
    if os.environ.get("GITHUB_ACTIONS") != "true":
        return
    for message, place, hint, severity in problems:
        where = ""
        if place:
            file = Path(os.path.realpath(place.file))
            root = Path(os.path.realpath(os.environ.get("GITHUB_WORKSPACE", ".")))
            name = (file.relative_to(root) if file.is_relative_to(root) else Path(place.file)).as_posix()
            where = f" file={_escaped(name, '%:,')}" + f",line={place.line},col={place.column}" * bool(place.line)
        lines = [message, *(f"{via.place}: {via.note}" for via in (place.notes if place else ())), f"hint: {hint}"]
        print_stderr(f"::{severity}{where}::" + "%0A".join(_escaped(line, "%") for line in lines))


def _escaped(text: str, special: str) -> str:
    """Percent-encodes the `special` characters, as GitHub's annotations require."""
    return "".join(f"%{ord(char):02X}" if char in special else char for char in printable(text))


def write_stdout(content: bytes) -> None:
    with writing_results():
        rest = memoryview(content)
        # An unbuffered stream may write only a part with no error. Writing the rest then raises any error.
        while rest:
            rest = rest[sys.stdout.buffer.write(rest) :]
        sys.stdout.buffer.flush()


def print_stdout(text: str) -> None:
    with writing_results():
        print(text, flush=True)


def as_json(data: object, indent: int | None = 2) -> bytes:
    return (json.dumps(data, indent=indent) + "\n").encode()


def pack_summary(pack: dict[str, Any]) -> str:
    facts = [f"{key}: {pack[key]}" for key in ("players", "minutes") if pack[key]]
    facts += [f"needs: {', '.join(pack['needs'])}"] if pack["needs"] else []
    lines = [f"{pack['name']}: {pack['title']}", pack["about"], "; ".join(facts)]
    lines += ["--data FILE".ljust(22) + " Your own list: CSV, TSV, TXT, XLSX, ODS or DOCX; or --facts"] * pack[
        "takes_data"
    ]
    for name, option in pack["options"].items():
        default = option["default"] if option["default"] != "" else '""'
        examples = ", ".join(each["value"] for each in option["labels"] if each["value"])
        allowed = (examples and f"such as {examples}") if option["kind"] == "text" else option["allowed"]
        about = ". ".join(filter(None, [option["label"], option["help"]])) + (allowed and f" [{allowed}]")
        lines.append(f"--set {name}={default}".ljust(22) + f" {about}")
    lines += [f"--with {section['name']}" for section in pack["sections"] if section["optional"]]
    lines.append("sections, for --only: " + ", ".join(section["name"] for section in pack["sections"]))
    return "\n  ".join(line for line in lines if line)


class ProgressBar:
    """Shows a progress bar on a terminal once the work has taken a second, and erases the bar when the work ends."""

    def __init__(self) -> None:
        self._next_draw = time.monotonic() + 1
        self._is_shown = False

    def __enter__(self) -> "ProgressBar":
        return self

    def __call__(self, done: int, total: int) -> None:
        if time.monotonic() >= self._next_draw and sys.stderr.isatty():
            self._next_draw, self._is_shown = time.monotonic() + 0.1, True
            bar = "#" * (BAR_WIDTH * done // total)
            print_stderr(f"\r[{bar:-<{BAR_WIDTH}}] {done / total:4.0%}", end="")

    def __exit__(self, *_: object) -> None:
        if self._is_shown:
            print_stderr("\r" + " " * (BAR_WIDTH + 8) + "\r", end="")
