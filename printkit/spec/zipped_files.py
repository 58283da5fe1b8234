"""Gives a build the files of the zip that its layout came in."""

from collections.abc import Collection, Mapping
from pathlib import Path

from printkit.core.files import Files
from printkit.core.problems import Place, mistake


class ZippedFiles(Files):
    """Treats a zip as a folder that no path can leave. Only the files in `named` are read from outside it.

    Those are the files that the user named in the settings, such as a class list.
    """

    def __init__(self, archive: Path, members: Mapping[str, bytes], outside: Files, named: Collection[Path]) -> None:
        super().__init__({(archive / name).as_posix(): content for name, content in members.items()})
        self._archive, self._outside, self._named = archive, outside, named
        self.used = outside.used

    def has(self, path: Path) -> bool:
        return self._outside.has(path) if path in self._named else super().has(path)

    def can_read_again(self, path: Path) -> bool:
        return path not in self._named or self._outside.can_read_again(path)

    def read(self, path: Path, limit: int, place: Place | None = None) -> bytes:
        if path in self._named:
            return self._outside.read(path, limit, place)
        if not self.has(path):
            raise mistake(f"the file '{path.name}' is not in '{self._archive.name}'", place, "add it to the zip")
        return super().read(path, limit, place)
