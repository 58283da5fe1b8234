"""Finds a layout by a pack's name or a file's path, and parses it."""

import os
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from printkit.core.encodings import candidates_for, decode, detect_encoding, encoding_warnings
from printkit.core.files import Files, read_file, refuse_binary_file
from printkit.core.limits import LARGEST_SOURCE
from printkit.core.problems import Problem, mistake, quoted, suggest
from printkit.core.resources import is_bundled, packs
from printkit.spec.source import Node, Pairs, parse

if TYPE_CHECKING:
    from printkit.spec.bundles import Bundle

PackOrPath = str | os.PathLike[str]


class Source(NamedTuple):
    """A source is a parsed layout, with the files that it may read."""

    # This is the pack's name, or the file's name without its extension.
    name: str
    root: Pairs
    # Paths in the layout start from this folder.
    folder: Path
    files: Files
    is_pack: bool = False
    # If the layout came in a zip, this is the zip's path and its contents.
    zipped: "tuple[Path, Bundle] | None" = None
    # These warn of anything that was guessed in order to read the file, such as its encoding.
    warnings: Sequence[Problem] = ()


def locate(pack_or_path: PackOrPath, files: Files) -> Path:
    """Returns the path of the pack that has this name. Any other text is taken as a file's path."""
    if isinstance(pack_or_path, str) and pack_or_path in packs():
        return packs()[pack_or_path]
    path = Path(pack_or_path)
    if path.name == pack_or_path and not path.suffix and not files.has(path):
        nearby = [*packs(), *sorted(file.name for file in Path().glob("*.y*ml") if files.has(file))]
        hint = suggest(path.name, nearby, "packs and layouts here")
        raise mistake(f"there is no pack or file named {quoted(path.name)}", hint=hint)
    return path


def load(pack_or_path: PackOrPath, files: Files) -> Source:
    path = locate(pack_or_path, files)
    is_pack = isinstance(pack_or_path, str) and pack_or_path in packs()
    shown = path.name if is_pack else str(path)
    content = (read_file if is_pack else files.read)(path, LARGEST_SOURCE)
    text, warnings = layout_text(content, shown, is_bundled(path))
    root = as_layout(parse(text, shown))
    return Source(path.stem, root, root.place.folder, files, is_pack, warnings=warnings)


def layout_text(content: bytes, name: str, is_bundled_layout: bool = False) -> tuple[str, list[Problem]]:
    """Returns a layout's text, and a warning if its encoding is a guess. printkit's own layouts are in UTF-8."""
    refuse_binary_file(content, name)
    encoding = "utf-8" if is_bundled_layout else detect_encoding(content, candidates_for())
    text = decode(content, name, encoding)
    return text, encoding_warnings(text, encoding, name, "save it with the encoding UTF-8")


def is_zip(pack_or_path: PackOrPath) -> bool:
    return Path(pack_or_path).suffix.lower() == ".zip"


def unzip(archive: Path, outside: Files, named: Collection[Path]) -> tuple["Bundle", Files]:
    """Returns the contents of a zip, and the files for a build from it. Only `named` files come from outside."""
    from printkit.spec.bundles import LARGEST_BUNDLE, unpacked
    from printkit.spec.zipped_files import ZippedFiles

    bundle = unpacked(outside.read(archive, LARGEST_BUNDLE), str(archive))
    return bundle, ZippedFiles(archive, bundle.files, outside, named)


def as_layout(root: Node) -> Pairs:
    if not isinstance(root, Pairs):
        raise mistake("this is not a layout", root.place, "a layout starts with the line 'printkit: 1'")
    return root
