"""Reads the user's files within a size limit, either from the disk or from those that a browser has sent."""

import errno
import os
import posixpath
import unicodedata
from collections.abc import Hashable, Mapping, Sequence
from pathlib import Path
from typing import Any

from printkit.core.hints import Flag, Variants, Wording
from printkit.core.problems import Place, did_you_mean, mistake

# These are the names of a path's folders, followed by the file's name.
PathParts = tuple[str, ...]
MB = 1024 * 1024
# There is no `--files` flag. On the web page, that name stands for the control that uploads pictures and other files.
ADD_ON_THE_PAGE = Wording("add the file with ", Flag("files"))
BINARY_SIGNATURES = {
    b"%PDF-": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"PK\x03\x04": "a workbook or a zip file",
}


class Files:
    """Reads the files of a build. If a mapping of `sent` files is given, it reads only those and never the disk."""

    def __init__(self, sent: Mapping[str, bytes] | None = None) -> None:
        self._sent = None if sent is None else _SentFiles(sent)
        # This records every path that was asked for, whether it was found or not.
        self.used: dict[Path, None] = {}
        # This caches what was parsed from the files, for a file that several stages of a build need.
        self.parsed: dict[Hashable, Any] = {}

    @property
    def uses_disk(self) -> bool:
        return self._sent is None

    def find(self, name: str, folders: Sequence[Path]) -> Path:
        """Returns a file's path in the first folder that has the file, or else in the last folder.

        The name may have backslashes in place of slashes.
        """
        paths = [folder / name.strip().replace("\\", "/") for folder in folders]
        self.used |= dict.fromkeys(paths)
        exact = [path for path in paths if self._sent and self._sent.has_exactly(path)]
        return next((path for path in (*exact, *paths) if self.has(path)), paths[-1])

    def has(self, path: Path) -> bool:
        return os.path.exists(path) if self._sent is None else self._sent.has(path)  # noqa: PTH110

    def identity(self, path: Path) -> Hashable:
        """Returns a value that is the same for one file, however its path is written."""
        return os.path.realpath(path) if self._sent is None and self.has(path) else _path_parts(str(path))

    def can_read_again(self, path: Path) -> bool:
        """Says whether a file can be read a second time, which a pipe cannot."""
        return self._sent is not None or path.is_file()

    def read(self, path: Path, limit: int, place: Place | None = None) -> bytes:
        self.used[path] = None
        if self._sent is None:
            return read_file(path, limit, place)
        content = self._sent.content(path, place)
        check_size(path.name, len(content), limit, place)
        return content


class _SentFiles:
    """Finds sent files by name alone, since a browser may drop folders. Folders only tell apart files of one name."""

    def __init__(self, sent: Mapping[str, bytes]) -> None:
        self._by_bare_name: dict[str, dict[PathParts, bytes]] = {}
        for name, content in sent.items():
            parts = _path_parts(name)
            self._by_bare_name.setdefault(parts[-1], {})[parts] = content
        # This maps each sent file to the first path that read it, so that two different paths cannot get the same file.
        self._read_as: dict[PathParts, Path] = {}

    def has(self, path: Path) -> bool:
        return _path_parts(str(path))[-1] in self._by_bare_name

    def has_exactly(self, path: Path) -> bool:
        parts = _path_parts(str(path))
        return parts in self._by_bare_name.get(parts[-1], {})

    def content(self, path: Path, place: Place | None) -> bytes:
        asked = _path_parts(str(path))
        if not (same_named := self._by_bare_name.get(asked[-1])):
            is_missing = Variants("was not sent with the layout", page="has not been added")
            hint = Wording(Variants("add the file", page=ADD_ON_THE_PAGE))
            raise mistake(Wording(f"the file '{path.name}' ", is_missing), place, hint)
        likeness = {parts: (_common_suffix_length(parts, asked), _is_same_file(parts, asked)) for parts in same_named}
        closest = [parts for parts in same_named if likeness[parts] == max(likeness.values())]
        closest = [asked] if asked in same_named else closest
        if len({same_named[parts] for parts in closest}) > 1:
            names = " or ".join(f"'{'/'.join(parts)}'" for parts in closest[:3])
            raise mistake(f"'{path.as_posix()}' may mean {names}", place, "write its folder before its name")
        earlier = self._read_as.setdefault(closest[0], path)
        if not _is_same_file(_path_parts(str(earlier)), asked):
            message = f"'{earlier.as_posix()}' and '{path.as_posix()}' are two files, and one '{path.name}' was sent"
            raise mistake(message, place, "give them different names, and add both")
        return same_named[closest[0]]


def _path_parts(name: str) -> PathParts:
    """Splits a path into its folders and its name, ignoring letter case and the kind of slash."""
    plain = unicodedata.normalize("NFC", name).casefold().replace("\\", "/")
    return tuple(posixpath.normpath(plain).split("/"))


def _common_suffix_length(one: PathParts, other: PathParts) -> int:
    """Counts the trailing parts that two paths have in common."""
    shorter = min(len(one), len(other))
    return next((count for count in range(shorter) if one[-1 - count] != other[-1 - count]), shorter)


def _is_same_file(one: PathParts, other: PathParts) -> bool:
    """Says whether the longer of two paths ends with the shorter, so that both may name the same file."""
    return _common_suffix_length(one, other) == min(len(one), len(other))


def read_file(path: Path, limit: int, place: Place | None = None) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        # Windows calls a name invalid if no file can have it, as with `*` or `?` in it.
        if getattr(error, "errno", None) in (errno.ENOENT, errno.EINVAL):
            raise mistake(f"there is no file '{path}'", place, _nearest_file(path)) from None
        if os.path.isdir(path):  # noqa: PTH112
            raise mistake(f"'{path}' is a folder with nothing to use in it", place, "name a file") from None
        reason = getattr(error, "strerror", None) or error
        raise mistake(f"cannot read '{path}': {reason}", place, "name a file that you may open") from None
    check_size(str(path), len(data), limit, place)
    return data


def check_size(name: str, size: int, limit: int, place: Place | None = None) -> None:
    if size > limit:
        raise mistake(f"'{name}' is larger than the limit of {limit // MB} MB", place, "use a smaller file")


def _nearest_file(path: Path) -> str:
    try:
        hint = did_you_mean(path.name, sorted(entry.name for entry in path.parent.iterdir()))
    except (OSError, ValueError):
        hint = ""
    return hint or "check the spelling and the folder"


def refuse_binary_file(data: bytes, name: str) -> None:
    """Raises an error if a file that should be text starts like a PDF, a picture or a zip."""
    if kind := next((kind for start, kind in BINARY_SIGNATURES.items() if data.startswith(start)), None):
        raise mistake(f"this is {kind}, not text", Place(name), "choose the layout or the table itself")
