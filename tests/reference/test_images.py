"""Each sample looks as its image does. After a wanted change, run `pytest --update-images` and look at the result."""

import io
import json
import re
from pathlib import Path

import pypdf
import pytest
import yaml
from comparing import PER_MM, differences, load, look_alike, rendered, save, side_by_side
from drawing import flag
from PIL import ImageChops, ImageDraw
from reading import ROOT

import printkit

HERE = Path(__file__).parent
IMAGES, FAILURES = HERE / "images", HERE / "failures"
# Each sample has an image of the same name. It is built on A5, with 100 mm between the margins.
#   blocks:  what is drawn
#   beside:  blocks for a later section, which the drawn ones refer to
#   top:     further keys of the layout
#   files:   the text of each file that it reads, by name
#   choices: arguments of printkit.build
#   page:    which page to show, counted from 1
#   sheet:   whether to show the whole sheet, with narrow margins and the footer
SAMPLES = {
    name: sample
    for topic in sorted((HERE / "samples").glob("*.yaml"))
    for name, sample in yaml.safe_load(topic.read_text("utf-8")).items()
}
MARGIN = 24
# The footer is trimmed off, so that a change to it does not change every image.
TRIM = (MARGIN - 1, MARGIN + 4, MARGIN - 1, MARGIN - 1)


def pdf_of(sample):
    sections = [{"blocks": sample[key], "orientation": "portrait"} for key in ("blocks", "beside") if key in sample]
    margin = 10 if sample.get("sheet") else MARGIN
    layout = {"printkit": 1, "title": "Sample", "margin": f"{margin}mm", "sections": sections}
    files = {"sample.yaml": json.dumps(layout | sample.get("top", {}), ensure_ascii=False).encode(), "flag.png": flag()}
    files |= {name: text.encode() for name, text in sample.get("files", {}).items()}
    return printkit.build("sample.yaml", size="a5", files=files, **sample.get("choices", {})).pdf


def image_of(sample, pdf=None):
    return rendered(pdf or pdf_of(sample), sample.get("page", 1) - 1, (0, 0, 0, 0) if sample.get("sheet") else TRIM)


def shifted(pdf, points):
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(pdf))
    for page in writer.pages:
        page.add_transformation(pypdf.Transformation().translate(points, points))
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue()


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_looks_as_its_image_does(name, request):
    path, failure = IMAGES / f"{name}.png", FAILURES / f"{name}.png"
    failure.unlink(missing_ok=True)
    got = image_of(SAMPLES[name])
    if request.config.getoption("--update-images") and not (path.exists() and look_alike(load(path), got)):
        save(got, path)
    assert path.exists(), "run pytest --update-images, and look at the new image"
    if not look_alike(expected := load(path), got):
        FAILURES.mkdir(exist_ok=True)
        side_by_side(expected, got).save(failure)
        pytest.fail(
            f"{name} differs by {differences(expected, got)}. See {failure} (expected, got, difference). "
            "If the change is wanted, run pytest --update-images."
        )


def test_a_hebrew_heading_starts_at_the_right():
    page = image_of({"blocks": [{"text": "## בוקר טוב"}]})
    assert ImageChops.invert(page).getbbox()[0] > page.width / 2


def test_every_image_has_a_sample():
    assert {path.stem for path in IMAGES.glob("*.png")} - set(SAMPLES) == set()


def test_every_kind_of_block_has_a_sample(kinds):
    # A block in a row counts too, but one that is only beside the picture does not.
    drawn = json.dumps([sample["blocks"] for sample in SAMPLES.values()])
    assert {kind for kind in kinds if f'{{"{kind}": ' not in drawn} == set()


def test_every_symbol_has_a_sample():
    listed = (ROOT / "docs" / "reference.md").read_text("utf-8").split("## Symbols")[1].split("\n## ")[0]
    symbols = set(re.findall(r"`:([\w-]+):`", listed))
    drawn = json.dumps([sample for name, sample in SAMPLES.items() if name.startswith("symbols-")])
    assert "die-1" in symbols
    assert {symbol for symbol in symbols if f'"{symbol}"' not in drawn} == set()


@pytest.mark.parametrize("name", ["text", "table", "tiles"])
def test_rounding_coordinates_another_way_is_no_difference(name):
    sample = SAMPLES[name]
    assert look_alike(image_of(sample), image_of(sample, shifted(pdf_of(sample), 0.01)))


def test_one_pip_of_a_die_in_running_text_is_a_difference():
    four, five = (image_of({"blocks": [{"text": f"Roll a :die-{pips}: to start."}]}) for pips in (4, 5))
    assert not look_alike(four, five)


def test_a_speck_of_half_a_millimeter_is_a_difference():
    page = load(IMAGES / "die-pips.png")
    specked = page.copy()
    ImageDraw.Draw(specked).rectangle((10, 10, 9 + PER_MM // 2, 9 + PER_MM // 2), "black")
    assert not look_alike(page, specked)


def test_a_slightly_other_color_is_a_difference():
    one, other = (image_of({"blocks": [{"pieces": {"colors": color}}]}) for color in ("#ffe080", "#ffe098"))
    assert not look_alike(one, other)
