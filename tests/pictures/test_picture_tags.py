"""Orientation tags, color profiles and color keys, as cameras and paint programs write them."""

import io
import struct
import zlib

import pytest
from PIL import Image, ImageCms, ImageOps, PngImagePlugin
from reading import items

from printkit.core.problems import Place
from printkit.pictures.raster.picture import Picture

RED, BLUE = (255, 0, 0), (0, 0, 255)


def saved(image, kind="PNG", **more):
    image.save(file := io.BytesIO(), kind, **more)
    return file.getvalue()


def upright(content):
    picture = opened(content)
    return Image.frombytes("RGBA", size := picture.size_at(9), picture.pixels(size))


def opened(content):
    return Picture(content, lambda: content, "picture", Place(""))


def exif(orientation, *more):
    """Each further entry is a tag, a type, a count and four bytes of value."""
    entries = [(0x0112, 3, 1, struct.pack("<I", orientation)), *more]
    return (
        b"II*\0\x08\0\0\0"
        + struct.pack("<H", len(entries))
        + b"".join(struct.pack("<HHI4s", *each) for each in entries)
        + bytes(4)
    )


@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_orientation_is_set_upright(orientation):
    content = saved(Image.frombytes("L", (3, 2), bytes(range(0, 240, 40))), exif=b"Exif\0\0" + exif(orientation))
    expected, pixels = ImageOps.exif_transpose(Image.open(io.BytesIO(content))).convert("RGBA"), upright(content)
    assert (pixels.size, pixels.tobytes()) == (expected.size, expected.tobytes())


def test_an_odd_tag_does_not_matter():
    resolution_as_text = (0x011A, 2, 4, b"abc\0")
    content = saved(Image.new("RGB", (8, 4)), "JPEG", exif=b"Exif\0\0" + exif(6, resolution_as_text))
    assert upright(content).size == (4, 8)


def test_unreadable_tags_leave_a_picture_as_it_is():
    assert upright(saved(Image.new("RGB", (8, 4)), exif=b"Exif\0\0nonsense")).size == (8, 4)


def test_a_png_is_measured_without_being_decoded(monkeypatch):
    content, body = saved(Image.new("RGB", (8, 4))), b"eXIf" + exif(6)
    late_tags = struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
    monkeypatch.setattr(PngImagePlugin.PngImageFile, "load", None)
    assert opened(content).width == 8
    assert opened(content[:-12] + late_tags + content[-12:]).width == 4


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P"])
def test_a_profile_applies_and_the_see_through_part_stays(mode):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    red_for_blue = srgb.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")
    image = Image.frombytes("P", (2, 1), b"\0\1")
    image.putpalette(RED + BLUE)
    image = image.convert(mode)
    if mode == "RGBA":
        image.putpixel((1, 0), (*BLUE, 0))
    key = {"RGB": {"transparency": BLUE}, "P": {"transparency": 1}}.get(mode, {})
    pixels = upright(saved(image, icc_profile=red_for_blue, **key))
    assert pixels.getpixel((0, 0)) == pytest.approx((*BLUE, 255), abs=2) and pixels.getpixel((1, 0))[3] == 0


def test_a_key_in_sixteen_bits_stays():
    image = Image.frombytes("I;16", (2, 1), struct.pack("<2H", 128 * 257, 1000))
    pixels = upright(saved(image, transparency=1000))
    assert pixels.getpixel((0, 0)) == (128, 128, 128, 255) and pixels.getpixel((1, 0))[3] == 0


def test_a_cell_may_name_a_jfif(build):
    Image.new("RGB", (600, 600), RED).save("cat.jfif", "JPEG")
    assert len(items(build("- cards: {data: [cat.jfif], front: [entry: '${1}']}"), "image")) == 1
