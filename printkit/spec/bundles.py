"""Packs a layout and its files into one zip, and unpacks such a zip in memory."""

import io
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import NamedTuple

from printkit.core.encodings import candidates_for, detect_encoding
from printkit.core.files import MB
from printkit.core.limits import LARGEST_SOURCE
from printkit.core.problems import Place, mistake, quoted

LARGEST_BUNDLE, MOST_FILES = 50 * MB, 2_000
# The first line of this file names the layout, and the second holds the web page's settings for it.
NOTE = "printkit.txt"
FONT_ENDINGS = (".ttf", ".otf", ".ttc")
UTF8_FLAG = 0x800
# macOS and Windows add these files when they zip a folder.
SYSTEM_FILES = re.compile(r"(?:^|/)(?:__MACOSX/|\.DS_Store$|Thumbs\.db$|desktop\.ini$)")


class Bundle(NamedTuple):
    # This is the name of the layout among the files.
    layout: str
    files: Mapping[str, bytes]
    settings: str = ""

    @property
    def fonts(self) -> list[str]:
        return [name for name in self.files if name.lower().endswith(FONT_ENDINGS)]


def packed(bundle: Bundle) -> bytes:
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, content in {NOTE: f"{bundle.layout}\n{bundle.settings}\n".encode(), **bundle.files}.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    # The zip is opened as a check, so that one that is past the limits is never handed out.
    unpacked(file.getvalue(), bundle.layout)
    return file.getvalue()


def unpacked(content: bytes, name: str) -> Bundle:
    try:
        files = _members(content, Place(name))
    except (zipfile.BadZipFile, zlib.error, RuntimeError, ValueError, EOFError, OSError):
        hint = "download it again, or zip its files again without a password"
        raise mistake("this is not a zip file that can be read", Place(name), hint) from None
    named, settings, *_ = [*files.pop(NOTE, b"").decode(errors="replace").splitlines(), "", ""]
    named = unicodedata.normalize("NFC", named)
    return Bundle(named if named in files else _main_layout(files, Place(name)), files, settings)


def _members(content: bytes, place: Place) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(content), metadata_encoding=_encoding_of_names(content)) as archive:
        members = [each for each in archive.infolist() if not each.is_dir() and not SYSTEM_FILES.search(each.filename)]
        if len(members) > MOST_FILES or sum(each.file_size for each in members) > LARGEST_BUNDLE:
            message = f"the zip is past the limit of {MOST_FILES:,} files or {LARGEST_BUNDLE // MB} MB unpacked"
            raise mistake(message, place, "use fewer or smaller pictures")
        files = {}
        for member in members:
            path = PurePosixPath(member.filename.replace("\\", "/"))
            if path.is_absolute() or ".." in path.parts or re.match("[A-Za-z]:/", str(path)):
                raise mistake(f"the file {quoted(member.filename)} lies outside the zip", place, "zip the files again")
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                # The other methods unpack without a bound.
                raise ValueError
            with archive.open(member) as file:
                files[path] = file.read(member.file_size + 1)
    # A zip of a folder has that folder round everything.
    is_in_folder = len({path.parts[:1] for path in files}) == 1 and all(path.parts[1:] for path in files)
    # macOS writes an accent as a character of its own, and a keyboard does not.
    return {unicodedata.normalize("NFC", "/".join(path.parts[is_in_folder:])): data for path, data in files.items()}


def _encoding_of_names(content: bytes) -> str:
    """Guesses the encoding of file names with no UTF-8 flag. Windows writes CP437, but macOS writes UTF-8."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        names = [each.orig_filename for each in archive.infolist() if not each.flag_bits & UTF8_FLAG]
    return detect_encoding("".join(f"/{name}" for name in names).encode("cp437"), ("utf-8", "cp437"))


def _main_layout(files: Mapping[str, bytes], place: Place) -> str:
    """Returns the name of the one layout that has sections and that no other layout names."""
    layouts = [name for name in files if name.lower().endswith((".yaml", ".yml"))]
    texts = {name: _text(files[name][:LARGEST_SOURCE]) for name in layouts}
    whole = [name for name, text in texts.items() if "sections" in text]
    mains = [
        name for name in whole if not any(PurePosixPath(name).name in texts[other] for other in whole if other != name)
    ]
    if len(mains) != 1:
        message = (
            f"the zip has several layouts: {', '.join(map(quoted, mains or whole))}"
            if whole
            else "the zip has no layout"
        )
        raise mistake(message, place, "zip one .yaml file together with the files that it needs")
    return mains[0]


def _text(content: bytes) -> str:
    """Decodes a layout and never fails, since its build will report whatever is wrong with it."""
    return content.decode(detect_encoding(content, candidates_for()), "replace")
