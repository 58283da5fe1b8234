"""Reads users' files: within a limit, and in whatever encoding they were saved."""

import codecs
import os
import re
import unicodedata
from collections.abc import Mapping, Sequence
from pathlib import Path, PureWindowsPath

from printkit.core.problems import Place, mistake, suggest

MB = 1024 * 1024
# UTF-32 comes first, since its little-endian mark starts with that of UTF-16.
BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
NOT_TEXT = {
    b"%PDF-": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"PK\x03\x04": "a workbook or a zip file",
}
UTF8_LETTER = re.compile(rb"[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}")


class Files:
    """Where a build's files come from: the disk, or else nothing but those that were `sent`."""

    def __init__(self, sent: Mapping[str, bytes] | None = None) -> None:
        self._sent = None if sent is None else {_bare(name): content for name, content in sent.items()}
        # All that was asked for, found or not.
        self.used: dict[Path, None] = {}

    @property
    def uses_disk(self) -> bool:
        return self._sent is None

    def find(self, name: str, folders: Sequence[Path]) -> Path:
        """In the first folder that has it. A name may be written as on Windows."""
        paths = [folder / name.strip().replace("\\", "/") for folder in folders]
        self.used |= dict.fromkeys(paths)
        return next((path for path in paths if self.has(path)), paths[-1])

    def has(self, path: Path) -> bool:
        return os.path.exists(path) if self._sent is None else _bare(path.name) in self._sent  # noqa: PTH110

    def can_read_again(self, path: Path) -> bool:
        return self._sent is not None or path.is_file()

    def read(self, path: Path, limit: int, place: Place | None = None) -> bytes:
        self.used[path] = None
        if self._sent is None:
            return read_file(path, limit, place)
        if (content := self._sent.get(_bare(path.name))) is None:
            raise mistake(f"the file '{path.name}' was not sent with the layout", place, "add the file")
        check_size(path.name, len(content), limit, place)
        return content


def _bare(name: str) -> str:
    return unicodedata.normalize("NFC", PureWindowsPath(name).name).casefold()


def read_file(path: Path, limit: int, place: Place | None = None) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise mistake(f"there is no file '{path}'", place, _nearest_file(path)) from None
    except (OSError, ValueError) as error:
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
        hint = suggest(path.name, sorted(entry.name for entry in path.parent.iterdir()))
    except (OSError, ValueError):
        hint = ""
    return hint if hint.startswith("did you") else "check the spelling and the folder"


def decode(data: bytes, name: str) -> str:
    """The text of a file in UTF-8, UTF-16, UTF-32 or Windows-1252, with every line ending as \\n."""
    if kind := next((kind for start, kind in NOT_TEXT.items() if data.startswith(start)), None):
        raise mistake(f"this is {kind}, not text", Place(name), "choose the layout or the table itself")
    encoding = encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        message = f"this is not readable as {encoding.upper()} text"
        raise mistake(message, Place(name, line), "save the file as UTF-8") from None
    # Old Windows tools end a file with Ctrl-Z.
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def encoding_of(data: bytes) -> str:
    for mark, encoding in BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    even_zeros, odd_zeros = data[0:400:2].count(0), data[1:400:2].count(0)
    if abs(even_zeros - odd_zeros) > len(data[:400]) / 20:
        return "utf-16-be" if even_zeros > odd_zeros else "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        # Damaged UTF-8 must be an error: read as Windows-1252, it would print as nonsense.
        sound = len(UTF8_LETTER.findall(data))
        damaged = data.decode("utf-8", "replace").count("\ufffd")
        if sound < damaged and not data.startswith(codecs.BOM_UTF8):
            return "windows-1252"
    return "utf-8"
