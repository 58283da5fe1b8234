"""Pictures for the layouts that need one."""

import io
from functools import cache

from PIL import Image, ImageDraw
from reading import cut, items, picture

import printkit


@cache
def flag():
    """A PNG that shows which way up it is, with enough pixels to print sharply."""
    image = Image.new("RGB", (900, 600), "#3070c0")
    ImageDraw.Draw(image).rectangle((0, 0, 299, 199), "#ffd040")
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def svg(body, head='viewBox="0 0 40 40"'):
    """The body starts on line 2."""
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces} {head}>\n{body}\n</svg>\n"


def built_svg(content, **choices):
    """It prints in a box of 40 mm, so by default a unit is a millimeter."""
    files = {"a.svg": content if isinstance(content, bytes) else content.encode()}
    files["a.yaml"] = b"printkit: 1\nsections: [blocks: [image: {file: a.svg, size: 40mm}]]"
    return printkit.build("a.yaml", files=files, size="a5", **choices)


def shown_svg(result):
    """The picture alone, at 4 pixels a millimeter."""
    (image,) = items(result, "image")
    return cut(picture(result.pdf), image["box"])
