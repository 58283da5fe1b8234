"""Makes the part of a PDF's default name that tells the builds of one layout apart."""

import re
import zlib
from collections.abc import Iterable

# The sections take at most so many bytes of a name. Most disks allow 255 for the whole of it.
LONGEST_SECTIONS = 100
# Spaces, and the signs that some computer forbids in a file's name.
UNSAFE = r'[\s\x00-\x1f\x7f\\/:*?"<>|]+'


def name_ending(paper: str, large_print: bool, only: Iterable[str]) -> str:
    """Returns what follows the layout's name, such as `a4` or `a4-large-print-answers`."""
    sections = "-".join(re.sub(UNSAFE, "-", name).strip("-.") or "section" for name in dict.fromkeys(only))
    if len(whole := sections.encode()) > LONGEST_SECTIONS:
        # The checksum keeps two long choices from replacing each other.
        sections = f"{whole[:LONGEST_SECTIONS].decode(errors='ignore')}-{zlib.crc32(whole):08x}"
    return "-".join(filter(None, (paper, "large-print" if large_print else "", sections)))
