"""Makes the part of a PDF's default name that tells the builds of one layout apart."""

import re
import zlib
from collections.abc import Iterable

# The names of the sections take at most this many bytes of a file's name. Most disks allow 255 for the whole name.
MOST_SECTION_BYTES = 100
# This matches spaces, and the characters that some operating system forbids in a file's name.
UNSAFE_CHARACTERS = r'[\s\x00-\x1f\x7f\\/:*?"<>|]+'


def name_ending(paper: str, large_print: bool, only: Iterable[str], is_reprint: bool) -> str:
    """Returns what follows the layout's name, such as `a4` or `a4-large-print-answers`.

    `only` has the names of the sections that were chosen, if not all are printed.
    """
    sections = safe_sections(only)
    return "-".join(
        filter(None, (paper, "large-print" if large_print else "", sections, "reprint" if is_reprint else ""))
    )


def safe_sections(names: Iterable[str]) -> str:
    """Joins the names of sections into a part of a file's name that every disk allows."""
    sections = "-".join(re.sub(UNSAFE_CHARACTERS, "-", name).strip("-.") or "section" for name in dict.fromkeys(names))
    if len(encoded := sections.encode()) > MOST_SECTION_BYTES:
        # The checksum gives different file names to two long lists of sections that start alike.
        sections = f"{encoded[:MOST_SECTION_BYTES].decode(errors='ignore')}-{zlib.crc32(encoded):08x}"
    return sections
