"""Measures a track's real PDF: where its ladders and slides put ink, and where its type is."""

import ctypes
from contextlib import closing

import pypdfium2
from PIL import ImageChops
from pypdfium2 import raw
from reading import MM

WOOD, PURPLE, BLACK = (0xE6, 0xBD, 0x86), (0xD6, 0xC1, 0xF0), (0, 0, 0)
PER_MM = 6


def fill_of(thing):
    """The color that fills a path, or None."""
    mode, is_stroked, parts = ctypes.c_int(), ctypes.c_int(), [ctypes.c_uint() for _ in range(4)]
    if thing.type != raw.FPDF_PAGEOBJ_PATH or not (raw.FPDFPath_GetDrawMode(thing, mode, is_stroked) and mode.value):
        return None
    raw.FPDFPageObj_GetFillColor(thing, *parts)
    return tuple(part.value for part in parts[:3])


def _box(bounds, page):
    left, bottom, right, top = (length / MM for length in bounds)
    return left, page.get_height() / MM - top, right - left, top - bottom


class Measured:
    """The first page of a track that has no legend. Boxes are in mm."""

    def __init__(self, pdf):
        with closing(pypdfium2.PdfDocument(pdf)) as document:
            page = document[0]
            things = list(page.get_objects(max_depth=1))
            fills = [fill_of(thing) for thing in things]
            boxes = [_box(thing.get_bounds(), page) for thing in things]
            # Each line of type, each symbol and each picture.
            self.type = [box for thing, box in zip(things, boxes, strict=True) if thing.type != raw.FPDF_PAGEOBJ_PATH]
            self.arrows = [box for fill, box in zip(fills, boxes, strict=True) if fill == BLACK]
            # A ladder is its rungs and its rails.
            self.jumps = fills.count(WOOD) // 2 + fills.count(PURPLE)
            first = min((at for at, fill in enumerate(fills) if fill in (WOOD, PURPLE)), default=len(fills))
            # What is painted later, and so could hide a piece of a jump.
            later = zip(fills[first:], boxes[first:], strict=True)
            self.patches = [box for fill, box in later if fill not in (None, WOOD, PURPLE)]
            for thing, fill in zip(things, fills, strict=True):
                if fill not in (WOOD, PURPLE):
                    page.remove_obj(thing)
                    thing.close()
            self.ink = ImageChops.invert(page.render(scale=PER_MM / MM, grayscale=True).to_pil().convert("L"))

    def has_ink(self, box, margin=0.0):
        x, y, width, height = box
        edges = (x - margin, y - margin, x + width + margin, y + height + margin)
        return self.ink.crop([round(edge * PER_MM) for edge in edges]).getextrema()[1] > 20
