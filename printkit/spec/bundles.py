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
# printkit adds this file to each zip. Its first line names the layout, and its second holds the page's settings.
INDEX_FILE = "printkit.txt"
FONT_ENDINGS = (".ttf", ".otf", ".ttc")
# This bit of a zip member's flags says that its name is in UTF-8.
UTF8_FLAG = 0x800
# macOS and Windows add these files when they zip a folder.
SYSTEM_FILES = re.compile(r"(?:^|/)(?:__MACOSX/|\.DS_Store$|Thumbs\.db$|desktop\.ini$)")


class Bundle(NamedTuple):
    # This is the name of the layout among the files.
    layout: str
    files: Mapping[str, bytes]
    # This is a query string with the settings that were chosen on the web page.
    settings: str = ""

    @property
    def fonts(self) -> list[str]:
        return [name for name in self.files if name.lower().endswith(FONT_ENDINGS)]


def packed(bundle: Bundle) -> bytes:
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, content in {INDEX_FILE: f"{bundle.layout}\n{bundle.settings}\n".encode(), **bundle.files}.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    # Unpacking checks the limits, so that we never hand out a zip that we would refuse to open.
    unpacked(file.getvalue(), bundle.layout)
    return file.getvalue()


def unpacked(content: bytes, name: str) -> Bundle:
    try:
        files = _members(content, Place(name))
    except (zipfile.BadZipFile, zlib.error, RuntimeError, ValueError, EOFError, OSError):
        hint = "download it again, or zip its files again without a password"
        raise mistake("this is not a zip file that can be read", Place(name), hint) from None
    named, settings, *_ = [*files.pop(INDEX_FILE, b"").decode(errors="replace").splitlines(), "", ""]
    named = unicodedata.normalize("NFC", named)
    return Bundle(named if named in files else _main_layout(files, Place(name)), files, settings)


def _members(content: bytes, place: Place) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(content), metadata_encoding=_encoding_of_names(content)) as archive:
        if "" in archive.namelist():
            raise ValueError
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
                # `zipfile` decompresses the other methods with no limit on size, so they are refused.
                raise ValueError
            with archive.open(member) as file:
                files[path] = file.read(member.file_size + 1)
    # If a whole folder was zipped, every path starts with that folder, which is dropped.
    is_in_folder = len({path.parts[:1] for path in files}) == 1 and all(path.parts[1:] for path in files)
    # macOS stores accents as separate characters, so names are composed (NFC) to match what users type.
    return {unicodedata.normalize("NFC", "/".join(path.parts[is_in_folder:])): data for path, data in files.items()}


def _encoding_of_names(content: bytes) -> str:
    """Guesses the encoding of file names with no UTF-8 flag. Windows writes CP437, but macOS writes UTF-8."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        names = [each.orig_filename for each in archive.infolist() if not each.flag_bits & UTF8_FLAG]
    return detect_encoding("".join(f"/{name}" for name in names).encode("cp437"), ("utf-8", "cp437"))


def _main_layout(files: Mapping[str, bytes], place: Place) -> str:
    """Returns the name of the only layout that has sections and that no other such layout refers to."""
    layouts = [name for name in files if name.lower().endswith((".yaml", ".yml"))]
    texts = {name: _text(files[name][:LARGEST_SOURCE]) for name in layouts}
    with_sections = [name for name, text in texts.items() if "sections" in text]
    mains = [
        name
        for name in with_sections
        if not any(PurePosixPath(name).name in texts[other] for other in with_sections if other != name)
    ]
    if len(mains) != 1:
        message = (
            f"the zip has several layouts: {', '.join(map(quoted, mains or with_sections))}"
            if with_sections
            else "the zip has no layout"
        )
        raise mistake(message, place, "zip one .yaml file together with the files that it needs")
    return mains[0]


def _text(content: bytes) -> str:
    """Decodes a layout and never fails, since its build will report whatever is wrong with it."""
    return content.decode(detect_encoding(content, candidates_for()), "replace")
