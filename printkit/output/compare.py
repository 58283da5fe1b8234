"""Tells whether a file already holds what would be built, even if other versions of the libraries wrote it."""

import io
import logging
import re
from pathlib import Path
from typing import Any

FILE_ID = re.compile(rb"/ID\s*\[\s*<(\w+)>")
# These keys only say how a stream is stored and who made the file.
IGNORED_KEYS = {"/Length", "/Filter", "/DecodeParms", "/Producer"}


def is_unchanged(path: Path, content: bytes) -> bool:
    """Says whether writing the file can be skipped.

    A PDF's ID is a digest of its pages, so a changed PDF is detected without being parsed.
    """
    try:
        previous = path.read_bytes()
    except OSError:
        return False
    return FILE_ID.findall(previous[-2000:]) == FILE_ID.findall(content[-2000:]) and is_same(previous, content)


def is_same(previous: bytes, content: bytes) -> bool:
    """Says whether two PDFs or two PNGs show the same, even if their bytes differ."""
    if previous == content:
        return True
    try:
        if content.startswith(b"%PDF"):
            return _is_same_pdf(previous, content)
        return content.startswith(b"\x89PNG") and _pixels(previous) == _pixels(content)
    except Exception:
        # The old file may be damaged in any way, and then it counts as different.
        return False


def _pixels(png: bytes) -> tuple[tuple[int, int], bytes]:
    from PIL import Image

    with Image.open(io.BytesIO(png), formats=["PNG"]) as image:
        return image.size, image.convert("RGBA").tobytes()


def _is_same_pdf(first: bytes, second: bytes) -> bool:
    """Compares two PDFs by walking their objects in step from the root, so that the objects' numbers may differ."""
    from pypdf import PdfReader
    from pypdf.generic import IndirectObject, StreamObject

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    old, new = (PdfReader(io.BytesIO(pdf), strict=True).trailer for pdf in (first, second))
    waiting: list[tuple[Any, Any]] = [(old[key], new[key]) for key in ("/Root", "/Info")]
    seen: set[tuple[int, int]] = set()
    while waiting:
        one, other = waiting.pop()
        if isinstance(one, IndirectObject) and isinstance(other, IndirectObject):
            if (one.idnum, other.idnum) in seen:
                continue
            seen.add((one.idnum, other.idnum))
        one, other = one.get_object(), other.get_object()
        if isinstance(other, StreamObject) and one.get_data() != other.get_data():
            return False
        if isinstance(other, dict):
            if (keys := one.keys() - IGNORED_KEYS) != other.keys() - IGNORED_KEYS:
                return False
            waiting += [(dict.get(one, key), dict.get(other, key)) for key in keys]
        elif isinstance(other, list):
            if len(one) != len(other):
                return False
            waiting += zip(one, other, strict=True)
        elif one != other:
            return False
    return True
