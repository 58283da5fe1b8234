import io
from pathlib import Path

import pytest
from PIL import Image
from reading import cut, items, picture, reader

import printkit

RED, BLUE = (255, 0, 0), (0, 0, 255)


def flag():
    """Red on the left and blue on the right."""
    image = Image.new("RGB", (400, 200), RED)
    image.paste(BLUE, (200, 0, 400, 200))
    return image


def printed(build, name, **choices):
    """The colors at the top left and the bottom right, and the size."""
    result = build(f"- column: {{panel: '#00ff00', blocks: [image: {{file: {name}, size: 60mm}}]}}", **choices)
    (box,) = (item["box"] for item in items(result, "image"))
    shown = cut(picture(result.pdf), box)
    return [*shown.getpixel((10, 10)), *shown.getpixel((shown.width - 10, shown.height - 10))], box[2:]


@pytest.mark.parametrize(
    ("name", "mode"), [("a.png", "RGB"), ("a.jpg", "RGB"), ("a.webp", "RGB"), ("a.gif", "P"), ("a.jpg", "CMYK")]
)
def test_formats(build, name, mode):
    flag().convert(mode).save(name)
    assert printed(build, name) == (pytest.approx([*RED, *BLUE], abs=8), [60, 30])


def test_exif_rotation(build):
    exif = Image.Exif()
    exif[0x0112] = 8
    flag().save("a.jpg", exif=exif)
    assert printed(build, "a.jpg") == (pytest.approx([*BLUE, *RED], abs=8), [30, 60])


@pytest.mark.parametrize("name", ["a.png", "a.gif", "a.webp"])
def test_transparency_shows_what_is_below(build, name):
    image = flag().convert("RGBA")
    image.paste((0, 0, 0, 0), (0, 0, 200, 200))
    image.save(name)
    assert printed(build, name)[0] == pytest.approx([0, 255, 0, *BLUE], abs=8)


def test_sixteen_bits(build):
    Image.new("I;16", (400, 400), 32896).save("a.png")
    assert printed(build, "a.png")[0] == pytest.approx([128] * 6, abs=1)


def test_a_picture_is_stored_once_at_300_dpi(build):
    flag().resize((3000, 1500)).save("a.jpg")
    Path("b.jpg").write_bytes(Path("a.jpg").read_bytes())
    result = build("- image: {file: a.jpg, size: 1in}\n- image: {file: b.jpg, size: 2in}")
    assert [image.image.size for image in reader(result.pdf).pages[0].images] == [(600, 300)]
    assert not result.warnings


def test_a_coarse_picture_gets_a_warning(build):
    flag().save("a.png")
    assert "only 80 dpi" in str(build("- image: {file: a.png, size: 5in}").warnings[0])


def test_a_column_names_pictures_beside_its_table(refused):
    Path("class/pics").mkdir(parents=True)
    flag().save("class/pics/red_blue.png")
    Path("class/a.csv").write_text("pics\\red_blue.png,flag\nlost.png,nothing\n")
    result = printkit.build("flash-cards", data="class/a.csv", options={"header": "no"})
    assert [image["text"] for image in items(result, "image")] == ["red blue"]
    assert "no picture 'lost.png'" in str(result.warnings[0])
    assert "row 2, column 1: there is no file" in refused("- cards: {data: class/a.csv, front: [image: '${1}']}")


def test_bad_pictures_are_named(refused):
    Path("a.png").write_text("not a picture")
    assert "is not a PNG, JPEG, WebP or GIF" in refused("- image: a.png")
    flag().save(file := io.BytesIO(), "JPEG")
    Path("a.jpg").write_bytes(file.getvalue()[:-900])
    assert "is damaged" in refused("- image: a.jpg")
    Image.new("1", (11_000, 11_000)).save("a.png")
    assert "limit of 120 megapixels" in refused("- image: a.png")


def test_cover_fills_its_box_and_crops_evenly(build):
    striped = flag()
    striped.paste("black", (0, 0, 90, 200))
    striped.paste("black", (310, 0, 400, 200))
    striped.save("a.png")
    result = build("- image: {file: a.png, size: 40mm, fit: cover}")
    ((x, y, *size),) = (item["box"] for item in items(result, "image"))
    assert size == [40, 40]
    around = cut(picture(result.pdf), (x - 2, y - 2, 44, 44))
    assert [around.getpixel((x, y)) for x, y in ((10, 10), (84, 88), (92, 88), (165, 165))] == [RED, RED, BLUE, BLUE]
    assert {around.getpixel((x, 88)) for x in (5, 170)} == {(255, 255, 255)}


def test_cover_with_no_size_takes_all_the_room(build):
    flag().save("a.png")
    result = build("- image: {file: a.png, fit: cover}", "margin: 20mm")
    ((_, _, width, height),) = (item["box"] for item in items(result, "image"))
    assert width == 170 and height > 245


@pytest.mark.parametrize("kind", ["image", "entry"])
def test_a_small_layer_gets_a_small_picture(build, kind):
    flag().save("a.png")
    result = build(f"- layers: [{{width: 8mm, height: 4mm, blocks: [{kind}: a.png]}}]")
    assert [item["box"][2:] for item in items(result, "image")] == [[8, 4]]
