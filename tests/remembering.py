"""Lets ReportLab remember its work on fonts, which is otherwise almost half of a small build.

Nearly every test embeds the same subsets of the same fonts. These functions give the same result for the same
arguments, and `output/test_repeatable.py` compares each pack with the bytes from a process that remembers nothing.
"""

from functools import lru_cache

from reportlab.pdfbase import pdfdoc
from reportlab.pdfbase.ttfonts import TTFontFile


def remember_embedded_fonts(patch):
    """Wraps the functions that cut a subset from a font, compress it, and write its widths. `patch` undoes this."""
    subset_of = lru_cache(maxsize=256)(TTFontFile.makeSubset)
    patch.setattr(TTFontFile, "makeSubset", lambda font, codes: subset_of(font, tuple(codes)))
    patch.setattr(pdfdoc.PDFZCompress, "encode", lru_cache(maxsize=256)(pdfdoc.PDFZCompress.encode))
    patch.setattr(pdfdoc, "fp_str", lru_cache(maxsize=4096, typed=True)(pdfdoc.fp_str))
