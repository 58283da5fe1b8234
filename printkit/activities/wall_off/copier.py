"""Tells which tiles look alike on a black-and-white copy, from a rough rendering of each."""

import math
from collections.abc import Container, Iterator, Sequence
from itertools import combinations

from PIL import Image as Bitmaps
from PIL import ImageChops, ImageDraw, ImageFilter, ImageStat

from printkit.core.frame import Drawing, Frame, Image, Placed, Shape
from printkit.core.geometry import Path, moved
from printkit.core.outlines import flattened
from printkit.core.paint import Paint

PIXELS = 96
# Of 255: a copier turns all that is lighter white, and all that is darker black.
TURNS_WHITE, TURNS_BLACK = 185, 90
# In pixels, and odd. A glance does not notice that a line has moved within a square of this side.
REACH = 5
# The least share of a tile that must differ. Letters and signs are made to be told apart by a detail.
LEAST_DIFFERENCE, LEAST_FOR_SIGNS = 0.03, 0.002
FAR = 10_000
# What is filled, by how often a path winds round it, counted from 128.
ODD, NONZERO = [255 * (count % 2) for count in range(256)], [255 * (count != 128) for count in range(256)]


def look_alikes(pictures: Sequence[Frame], signs: Container[int]) -> Iterator[tuple[int, int]]:
    """`signs` has the indexes of those that are letters or symbols."""
    inks = [_copied(picture) for picture in pictures]
    nearby = [ink.filter(ImageFilter.MaxFilter(REACH)) for ink in inks]
    for one, other in combinations(range(len(inks)), 2):
        # The ink of each that has none of the other's nearby.
        extras = ImageChops.subtract(inks[one], nearby[other]), ImageChops.subtract(inks[other], nearby[one])
        difference = sum(ImageStat.Stat(extra).mean[0] for extra in extras) / 255
        if difference < (LEAST_FOR_SIGNS if one in signs and other in signs else LEAST_DIFFERENCE):
            yield one, other


def _copied(picture: Frame) -> Bitmaps.Image:
    """How much ink each spot has."""
    image = rendered(picture, PIXELS / picture.width)
    gray = Bitmaps.alpha_composite(Bitmaps.new("RGBA", image.size, "white"), image).convert("L")
    ink = gray.point(lambda value: min(255, max(0, 255 * (TURNS_WHITE - value) // (TURNS_WHITE - TURNS_BLACK))))
    return ink.filter(ImageFilter.GaussianBlur(0.6))


def rendered(frame: Frame, scale: float = 1) -> Bitmaps.Image:
    """In mode RGBA, with `scale` pixels to the mm."""
    size = max(1, round(frame.width * scale)), max(1, round(frame.height * scale))
    return _layer(frame, size, 0, scale)


def _layer(frame: Frame, size: tuple[int, int], origin: complex, factor: complex) -> Bitmaps.Image:
    layer = Bitmaps.new("RGBA", size)
    for item in frame.items:
        if isinstance(item, Shape) and item.path and not item.is_stand_in:
            _paint(layer, item, origin, factor)
        elif isinstance(item, Placed):
            inner = _layer(item.frame, size, origin + factor * complex(item.x, item.y), factor * item.factor)
            layer.alpha_composite(inner)
        elif isinstance(item, Image) and isinstance(item.picture, Drawing):
            layer.alpha_composite(_layer(item.picture.frame, size, origin, factor * item.width / item.picture.width))
        elif isinstance(item, Image) and not isinstance(item.picture, Drawing):
            wide, tall = (max(1, round(length * abs(factor))) for length in (item.width, item.height))
            # Only what lands on the layer is enlarged, since a picture may be nearly all margin.
            pixels = item.picture.pixels(wide).convert("RGBA")
            across, down = pixels.width / wide, pixels.height / tall
            matrix = (across, 0, -origin.real * across, 0, down, -origin.imag * down)
            layer.alpha_composite(pixels.transform(size, Bitmaps.Transform.AFFINE, matrix))
    if frame.clip:
        inside = _inside(moved(frame.clip, origin, factor), size, frame.clips_even_odd)
        layer.putalpha(ImageChops.darker(layer.getchannel("A"), inside))
    return layer


def _paint(layer: Bitmaps.Image, shape: Shape, origin: complex, factor: complex) -> None:
    path, opacity = moved(shape.path, origin, factor), shape.finish.opacity if shape.finish else 1
    if shape.fill:
        _cover(layer, shape.fill, _inside(path, layer.size, bool(shape.finish and shape.finish.even_odd)), opacity)
    if shape.stroke:
        mask, weight = Bitmaps.new("L", layer.size), min(math.ceil(shape.weight * abs(factor)), 2 * max(layer.size))
        for part in flattened(path).parts:
            ImageDraw.Draw(mask).line(_pixels(part), 255, weight)
        _cover(layer, shape.stroke, mask, opacity)


def _cover(layer: Bitmaps.Image, paint: Paint, mask: Bitmaps.Image, opacity: float) -> None:
    gray = round(paint.gray * 255)
    layer.paste((gray, gray, gray, 255), mask=mask.point(lambda value: value * opacity) if opacity < 1 else mask)


def _inside(path: Path, size: tuple[int, int], even_odd: bool) -> Bitmaps.Image:
    """Each part adds one to the count of what it encloses, or takes one away if it runs the other way round."""
    outline, counts = flattened(path), Bitmaps.new("L", size, 128)
    for part in outline.parts:
        if len(part) > 2:
            mask = Bitmaps.new("L", size)
            ImageDraw.Draw(mask).polygon(_pixels(part), 1 if outline._replace(parts=[part]).area > 0 else 255)
            counts = ImageChops.add_modulo(counts, mask)
    return counts.point(ODD if even_odd else NONZERO)


def _pixels(points: Sequence[complex]) -> list[tuple[float, float]]:
    """Pillow takes as long as a line is, also where it lies far outside the picture."""
    return [(min(max(at.real, -FAR), FAR), min(max(at.imag, -FAR), FAR)) for at in points]
