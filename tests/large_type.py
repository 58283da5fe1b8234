"""Reads back what large print promises."""

import ctypes

from pypdfium2 import raw
from reading import pdfium_pages, text_objects

# The type size of the footer, board codes and the packs' credits.
SMALL_PRINT = 7.5


def small_type(pdf):
    """Returns each run below 18 pt, with its size, apart from small print."""
    return [
        (run.extract().strip(), round(size, 1))
        for page in pdfium_pages(pdf)
        for run in text_objects(page)
        if SMALL_PRINT != (size := run.get_font_size()) < 17.99
    ]


def line_weights(pdf):
    """Returns the weight of each stroked path, in points."""
    weights, width, fill, is_stroked = [], ctypes.c_float(), ctypes.c_int(), ctypes.c_int()
    for page in pdfium_pages(pdf):
        for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH]):
            raw.FPDFPath_GetDrawMode(path, fill, is_stroked)
            if is_stroked.value and raw.FPDFPageObj_GetStrokeWidth(path, width):
                weights.append(width.value)
    return weights


def random_content(result):
    """Returns what the manifest says of all random content. It is sorted, since large cards lie in another order."""
    keys = ("kind", "code", "tiles", "areas", "number", "cells", "order", "winning_calls", "row", "column", "key", "to")
    items = (item for page in result.manifest["pages"] for item in page["items"])
    dealt = (item for item in items if item["kind"] in ("tiles", "answer", "bingo", "caller", "cell", "square", "card"))
    return sorted(repr([item.get(key) for key in keys]) for item in dealt)
