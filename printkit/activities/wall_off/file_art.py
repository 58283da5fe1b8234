"""Makes a tile's picture of a file. Its blank margins and a white background go, so that it sits on the tile."""

import io
from collections.abc import Callable
from functools import partial

from PIL import Image as Bitmaps
from PIL import ImageChops, ImageDraw, ImageFilter

from printkit.activities.wall_off.copier import rendered
from printkit.activities.wall_off.glyph_art import SPAN
from printkit.activities.wall_off.tile_art import CORNER
from printkit.core.frame import Drawing, Frame, Image, Item, Placed, Shape
from printkit.core.geometry import Box, moved, rectangle
from printkit.core.outlines import flattened
from printkit.core.paint import THIN_LINE
from printkit.core.pictures import Picture

# In pixels: enough for a tile of 100 mm, and enough to find a picture's edges.
LARGEST, ROUGH = 1000, 128
# Of 255. In white, no channel is darker.
WHITE = 238


def file_picture(picture: Picture | Drawing) -> Callable[[float], Frame] | None:
    """None if the picture shows nothing."""
    picture = _without_backdrop(picture) if isinstance(picture, Drawing) else _without_white(picture)
    tall = picture.height / picture.width
    wide = ROUGH / max(1, tall)
    opacity = rendered(Frame(wide, wide * tall, (Image(picture, wide, wide * tall),))).getchannel("A")
    if not (edges := opacity.point(lambda value: 255 * (value > 20)).getbbox()):
        return None
    left, top, right, bottom = (edge / wide for edge in edges)
    is_opaque = sum(opacity.crop(edges).histogram()[200:]) > 0.97 * (right - left) * (bottom - top) * wide**2
    return partial(_placed, picture, Box(left, top, right - left, bottom - top), is_opaque)


def _placed(picture: Picture | Drawing, shown: Box, is_opaque: bool, size: float) -> Frame:
    """`shown` is the part that is not blank, in widths of the picture. A photo gets round corners, as the tile has."""
    width = size * SPAN / max(shown.size)
    height = width * picture.height / picture.width
    corner = (1 + 1j) * size / 2 - shown.middle * width
    x, y, wide, tall = (length * width for length in shown)
    edge = rectangle(x, y, wide, tall, size * CORNER / 2) if is_opaque else ()
    whole = Frame(width, height, (Image(picture, width, height),), clip=edge)
    # In outline ink, a photo has no edge of its own.
    border = Shape(moved(edge, corner), weight=THIN_LINE, is_stand_in=True)
    return Frame(size, size, (Placed(whole, corner.real, corner.imag), border), stamp=True)


def _without_backdrop(drawing: Drawing) -> Drawing:
    def is_backdrop(item: Item) -> bool:
        if not isinstance(item, Shape) or not item.fill or item.stroke or item.fill.gray * 255 < WHITE:
            return False
        return abs(flattened(item.path).area) >= 0.98 * drawing.width * drawing.height

    items = drawing.frame.items
    return Drawing(drawing.frame._replace(items=items[1:])) if items and is_backdrop(items[0]) else drawing


def _without_white(picture: Picture) -> Picture:
    """White that reaches in from the corners becomes see-through. White within the picture's outline stays."""
    image = picture.pixels(LARGEST * picture.width // max(picture.width, picture.height)).convert("RGBA")
    red, green, blue, opacity = image.split()
    darkest = ImageChops.darker(ImageChops.darker(red, green), blue)
    white = darkest.point(lambda value: 255 * (value >= WHITE))
    corners = [(x, y) for x in (0, image.width - 1) for y in (0, image.height - 1)]
    if opacity.getextrema() != (255, 255) or sum(map(bool, map(white.getpixel, corners))) < 3:
        return picture
    # Filling is slow, so it is done on a small copy, in which a spot is white only if all of it is.
    rough = white.resize((ROUGH, ROUGH), Bitmaps.Resampling.BOX).point(lambda value: 255 * (value == 255))
    framed = Bitmaps.new("L", (ROUGH + 2, ROUGH + 2), 255)
    framed.paste(rough, (1, 1))
    ImageDraw.floodfill(framed, (0, 0), 1)
    outside = framed.point(lambda value: 255 * (value == 1)).filter(ImageFilter.MaxFilter(3))
    outside = outside.crop((1, 1, ROUGH + 1, ROUGH + 1)).resize(image.size, Bitmaps.Resampling.NEAREST)
    # The pale fringe of an outline fades out with the white.
    paleness = darkest.point(lambda value: min(255, max(0, (value - WHITE + 32) * 8)))
    image.putalpha(ImageChops.invert(ImageChops.darker(outside, paleness)))
    image.save(file := io.BytesIO(), "PNG", compress_level=1)
    return Picture(file.getvalue(), file.getvalue, picture.name, picture.place)
