"""Writes the command that builds what the page shows."""

import re
import shlex
from collections.abc import Iterable

from printkit.core.hints import OPTION_PREFIX
from printkit.settings import SETTINGS
from printkit.spec.setting_kinds import Switch


def command_line(source: str, pairs: Iterable[tuple[str, str]], is_windows: bool) -> str:
    words = ["printkit", "build", source]
    for name, value in pairs:
        if name.startswith(OPTION_PREFIX):
            words += ["--set", f"{name.removeprefix(OPTION_PREFIX)}={value}"]
        elif isinstance(SETTINGS[name], Switch):
            words += [f"--{name}"] * (value == "true")
        else:
            words += [f"--{name}", value]
    return " ".join(map(_for_windows, words)) if is_windows else shlex.join(words)


def _for_windows(word: str) -> str:
    """Quotes an argument for Windows.

    Double quotes work in both cmd and PowerShell. If they cannot protect the text, PowerShell's single quotes are used.
    """
    if re.fullmatch(r"[\w=:./-]+", word):
        return word
    if word and not re.search('["“”„$`%]|\\\\$', word):
        return f'"{word}"'
    return "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", word) + "'"
