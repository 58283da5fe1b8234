"""Expands `~` and wildcards in paths on Windows, whose shells leave that to each program.

Click would expand them in every argument, and `$NAME` and `%NAME%` too, which damages a text such as a title.
"""

import glob
import os
import sys
from collections.abc import Iterable


def with_home_folder(path: str) -> str:
    """Replaces a `~` that stands for the user's folder. A name such as `~draft.csv` stays as it is."""
    if sys.platform == "win32" and path.startswith(("~/", "~\\")):
        return os.path.expanduser(path)  # noqa: PTH111  (Path.expanduser fails for a user with no home)
    return path


def matching_paths(patterns: Iterable[str]) -> list[str]:
    """Replaces each pattern with the paths that it matches, if any. Only `*` and `?` count, since no name has them."""
    if sys.platform != "win32":
        return list(patterns)
    paths = []
    for pattern in patterns:
        paths += sorted(glob.glob(pattern.replace("[", "[[]"), recursive=True)) or [pattern]  # noqa: PTH207
    return paths
