"""A picture for the layouts that need one."""

import io
from functools import cache

from PIL import Image, ImageDraw


@cache
def flag():
    """A PNG that shows which way up it is, with enough pixels to print sharply."""
    image = Image.new("RGB", (900, 600), "#3070c0")
    ImageDraw.Draw(image).rectangle((0, 0, 299, 199), "#ffd040")
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()
