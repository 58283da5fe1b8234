"""Makes a tile's picture from a file. Blank margins and a white background are removed, so that the tile shows."""

import struct
import zlib
from collections.abc import Callable
from functools import partial
from itertools import product

from printkit.activities.wall_off.glyph_art import SPAN
from printkit.activities.wall_off.rough_picture import RoughPicture
from printkit.activities.wall_off.tile_art import CORNER_RADIUS_SHARE
from printkit.core.frame import Drawing, Frame, Image, Item, Placed, Shape
from printkit.core.geometry import Box, moved, rectangle
from printkit.core.outlines import flattened
from printkit.core.paint import THIN_LINE
from printkit.pictures.raster.picture import Picture

# A picture is reduced to this many pixels a side, which is enough for a tile of 100 mm.
LARGEST_SIDE = 1000
# This many pixels a side are enough to find a picture's edges.
ROUGH_SIDE = 128
# A pixel counts as white if each of its channels is at least this, of 255.
WHITE = 238
# This gives the opacity for a pixel's darkest channel, so that the pale fringe of an outline fades with the white.
OPACITY_OF_DARKEST = bytes(255 - min(255, max(0, (darkest - WHITE + 32) * 8)) for darkest in range(256))
# A spot is the column and the row of a cell in a coarse grid over the picture.
Spot = tuple[int, int]


def file_picture(picture: Picture | Drawing) -> Callable[[float], Frame] | None:
    """Returns a function that draws the picture on a tile of a given size, or None if the picture shows nothing."""
    picture = _without_backdrop(picture) if isinstance(picture, Drawing) else _without_white(picture)
    aspect = picture.height / picture.width
    rough_width = ROUGH_SIDE / max(1, aspect)
    rough = RoughPicture(Frame(rough_width, rough_width * aspect, (Image(picture, rough_width, rough_width * aspect),)))
    if not (shown := [divmod(at, rough.width) for at, opacity in enumerate(rough.opacity) if opacity > 20]):
        return None
    rows, columns = zip(*shown, strict=True)
    left, top, right, bottom = (
        edge / rough_width for edge in (min(columns), min(rows), max(columns) + 1, max(rows) + 1)
    )
    is_opaque = (
        sum(opacity >= 200 for opacity in rough.opacity) > 0.97 * (right - left) * (bottom - top) * rough_width**2
    )
    return partial(_placed, picture, Box(left, top, right - left, bottom - top), is_opaque)


def _placed(picture: Picture | Drawing, shown: Box, is_opaque: bool, size: float) -> Frame:
    """Centers the picture on a tile. An opaque picture, such as a photo, gets rounded corners like the tile's.

    `shown` is the part that is not blank, measured in widths of the picture.
    """
    width = size * SPAN / max(shown.size)
    height = width * picture.height / picture.width
    corner = (1 + 1j) * size / 2 - shown.middle * width
    x, y, wide, tall = (length * width for length in shown)
    edge = rectangle(x, y, wide, tall, size * CORNER_RADIUS_SHARE / 2) if is_opaque else ()
    whole = Frame(width, height, (Image(picture, width, height),), clip=edge)
    # In outline ink, a photo has no edge of its own, so this border stands in for it.
    border = Shape(moved(edge, corner), weight=THIN_LINE, is_stand_in=True)
    return Frame(size, size, (Placed(whole, corner.real, corner.imag), border), stamp=True)


def _without_backdrop(drawing: Drawing) -> Drawing:
    """Returns the drawing without its first shape, if that shape is a white background."""

    def is_backdrop(item: Item) -> bool:
        if not isinstance(item, Shape) or not item.fill or item.stroke or item.fill.gray * 255 < WHITE:
            return False
        return abs(flattened(item.path).area) >= 0.98 * drawing.width * drawing.height

    items = drawing.frame.items
    return Drawing(drawing.frame._replace(items=items[1:])) if items and is_backdrop(items[0]) else drawing


def _without_white(picture: Picture) -> Picture:
    """Makes the white around a picture transparent. White within the picture's outline stays."""
    width, height = picture.size_at(LARGEST_SIDE * picture.width // max(picture.width, picture.height))
    pixels = bytearray(picture.pixels((width, height)))
    corners = (4 * (row * width + column) for column in (0, width - 1) for row in (0, height - 1))
    if min(pixels[3::4]) < 255 or sum(min(pixels[at : at + 3]) >= WHITE for at in corners) < 3:
        return picture
    darkest = bytes(map(min, pixels[0::4], pixels[1::4], pixels[2::4]))
    # A flood fill is slow, so it is done on a coarse grid, in which a spot is white only if all its pixels are.
    across, down = (min(ROUGH_SIDE, length) for length in (width, height))

    def slices(spot: Spot) -> list[slice]:
        left, right = ((spot[0] + at) * width // across for at in (0, 1))
        rows = range(spot[1] * height // down, (spot[1] + 1) * height // down)
        return [slice(row * width + left, row * width + right) for row in rows]

    opacity = bytearray(b"\xff" * len(darkest))
    for spot in _white_from_edge(across, down, lambda spot: all(min(darkest[part]) >= WHITE for part in slices(spot))):
        for part in slices(spot):
            opacity[part] = darkest[part].translate(OPACITY_OF_DARKEST)
    pixels[3::4] = opacity
    content = _png(pixels, width, height)
    return Picture(content, lambda: content, picture.name, picture.place)


def _white_from_edge(across: int, down: int, is_white: Callable[[Spot], bool]) -> set[Spot]:
    """Returns the spots on the picture's edge, the white spots that are connected to it, and their neighbors."""
    spots = set(product(range(across), range(down)))
    waiting = [spot for spot in spots if spot[0] in (0, across - 1) or spot[1] in (0, down - 1)]
    seen, reached = set(waiting), set(waiting)
    while waiting:
        if is_white(spot := waiting.pop()):
            x, y = spot
            reached |= spots.intersection(product(range(x - 1, x + 2), range(y - 1, y + 2)))
            waiting += (sides := spots & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} - seen)
            seen |= sides
    return reached


def _png(pixels: bytearray, width: int, height: int) -> bytes:
    rows = b"".join(b"\0" + pixels[4 * width * row : 4 * width * (row + 1)] for row in range(height))
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0),
        b"IDAT" + zlib.compress(rows, 1),
        b"IEND",
    )
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)
