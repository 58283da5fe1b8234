"""Renders pages, and compares them so that another PDFium passes and a missing pip does not."""

from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat, PngImagePlugin
from reading import MM, bitmap, pdfium_page

PER_MM = 4
# PDFium snaps letters and rectangles to whole pixels. Rendered larger and reduced, such a jump hardly shows.
OVERSAMPLING = 4
# Out of 255: the most that any spot of 3 by 3 pixels may differ, and the most that any patch of 3 by 3 mm may.
# The first catches a small mark, and the second a slight change of color.
SPOT_LIMIT, PATCH_LIMIT = 45, 10
# Fewer shades make smaller files.
SHADES = [min(255, round(value / 8) * 8) for value in range(256)] * 3


def rendered(pdf, page, trim):
    """Renders a page, without the mm that `trim` takes off its left, bottom, right and top."""
    # Rounded, since PDFium would round a size that is a hair larger up to one more pixel.
    lengths = enumerate(pdfium_page(pdf, page).get_size())
    size = [round((length / MM - sum(trim[axis::2])) * PER_MM) for axis, length in lengths]
    large = bitmap(pdf, page, PER_MM * OVERSAMPLING, crop=[edge * MM for edge in trim])
    return large.reduce(OVERSAMPLING).convert("RGB").crop((0, 0, *size)).point(SHADES)


def save(page, path):
    """Stores only the content, with its place on the page, so that no comparison depends on the cropping."""
    box = ImageChops.invert(page).getbbox()
    notes = PngImagePlugin.PngInfo()
    notes.add_text("place", " ".join(map(str, (*box[:2], *page.size))))
    content = page.crop(box)
    # A palette is smaller, and is used where it loses nothing.
    if (indexed := content.quantize()).convert("RGB").tobytes() == content.tobytes():
        content = indexed
    content.save(path, optimize=True, pnginfo=notes)


def load(path):
    with Image.open(path) as content:
        left, top, *size = map(int, content.info["place"].split())
        page = Image.new("RGB", size, "white")
        page.paste(content.convert("RGB"), (left, top))
        return page


def differences(expected, got):
    """Returns the largest difference of a spot, and of a patch."""
    if expected.size != got.size:
        return 255, 255
    if expected == got:
        return 0, 0
    # Blurring comes first, so that ink that has only moved to the next pixel cancels out.
    blurs = (ImageFilter.BoxBlur(1), ImageFilter.BoxBlur(1.5 * PER_MM))
    apart = (ImageChops.difference(expected.filter(blur), got.filter(blur)) for blur in blurs)
    return tuple(max(high for _, high in ImageStat.Stat(image).extrema) for image in apart)


def look_alike(expected, got):
    spot, patch = differences(expected, got)
    return spot <= SPOT_LIMIT and patch <= PATCH_LIMIT


def side_by_side(expected, got):
    """Returns one image of what was expected, what came, and their difference."""
    whole = (0, 0, max(expected.width, got.width), max(expected.height, got.height))
    expected, got = expected.crop(whole), got.crop(whole)
    box = ImageChops.invert(ImageChops.darker(expected, got)).getbbox()
    difference = ImageChops.invert(ImageChops.difference(expected, got))
    panels = [ImageOps.expand(image.crop(box), 8, "silver") for image in (expected, got, difference)]
    sheet = Image.new("RGB", (3 * panels[0].width, panels[0].height))
    for index, panel in enumerate(panels):
        sheet.paste(panel, (index * panel.width, 0))
    return sheet
