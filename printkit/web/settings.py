"""An address's settings, as arguments of the API and as the matching command line."""

import os
import re
import shlex
from collections.abc import Iterable
from typing import Any

from printkit.core.problems import mistake, quoted, suggest

# Each is named as its flag is.
SWITCHES = ("reverse-backs", "booklet", "large-print", "poster-boards")
SINGLE = ("size", "language", "seed", "ink", "facts", "copies", "poster", "duplex", "back-offset", *SWITCHES)
REPEATED = {"with": "include", "only": "only"}
FROM_ENVIRONMENT = {"size": "PRINTKIT_SIZE", "language": "PRINTKIT_LANGUAGE", "back-offset": "PRINTKIT_BACK_OFFSET"}
Pairs = Iterable[tuple[str, str]]


def arguments_of(pairs: Pairs) -> dict[str, Any]:
    arguments: dict[str, Any] = {"options": {}, "include": [], "only": []}
    usual = [(name, os.environ[variable]) for name, variable in FROM_ENVIRONMENT.items() if os.environ.get(variable)]
    for name, value in (*usual, *pairs):
        if name.startswith("set."):
            arguments["options"][name.removeprefix("set.")] = value
        elif name in REPEATED:
            arguments[REPEATED[name]].append(value)
        elif name == "copies":
            if not (value.isascii() and value.isdigit() and len(value) < 10):
                raise mistake(f"the copies must be a whole number, not {quoted(value)}", hint="write it like this: 25")
            arguments[name] = int(value)
        elif name in SWITCHES:
            if value not in ("true", "false"):
                raise mistake(f"{name} cannot be {quoted(value)}", hint="write true or false")
            arguments[name.replace("-", "_")] = value == "true"
        elif name in SINGLE:
            arguments[name.replace("-", "_")] = value
        else:
            raise mistake(
                f"unknown setting {quoted(name)}", hint=suggest(name, [*SINGLE, *REPEATED, "set.NAME"], "settings")
            )
    return arguments


def command_line(source: str, pairs: Pairs, is_windows: bool) -> str:
    words = ["printkit", "build", source]
    for name, value in pairs:
        if name.startswith("set."):
            words += ["--set", f"{name.removeprefix('set.')}={value}"]
        elif name in SWITCHES:
            words += [f"--{name}"] * (value == "true")
        else:
            words += [f"--{name}", value]
    return " ".join(map(_for_windows, words)) if is_windows else shlex.join(words)


def _for_windows(word: str) -> str:
    """Double quotes work in cmd and in PowerShell. What they would not protect is quoted as PowerShell needs it."""
    if re.fullmatch(r"[\w=:./-]+", word):
        return word
    if word and not re.search('["“”„$`%]|\\\\$', word):
        return f'"{word}"'
    return "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", word) + "'"
