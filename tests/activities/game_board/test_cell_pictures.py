"""A legend's picture fills its cells."""

import io

import pytest
from PIL import Image
from reading import cut, items, picture

import printkit

NAVY, WHITE = (0, 0, 80), (255, 255, 255)


def built(board, **choices):
    file = io.BytesIO()
    Image.new("RGB", (900, 300), NAVY).save(file, "PNG")
    layout = f"printkit: 1\nsections: [blocks: [board: {{{board}}}]]"
    return printkit.build("map.yaml", files={"map.yaml": layout.encode(), "sea.png": file.getvalue()}, **choices)


def test_the_legend_of_large_print_shows_the_picture():
    result = built("map: p . . . . . . ., legend: {p: {picture: sea.png, label: Fishing harbor}}", large_print=True)
    _, y, _, height = items(result, "cell")[0]["box"]
    assert NAVY in {color for _, color in cut(picture(result.pdf), (0, y + height + 1, 210, 40)).getcolors(99999)}


@pytest.mark.parametrize(("cell", "corner"), [("square", NAVY), ("hex", WHITE)])
def test_a_picture_is_cut_to_its_cells_and_stored_once_and_a_label_shows_on_it(cell, corner):
    legend = "{s: {picture: sea.png}, p: {picture: sea.png, label: Port}}"
    result = built(f"cell: {cell}, size: 30mm, map: s . s p, legend: {legend}")
    page, (sea, blank, _, port) = picture(result.pdf), [each["box"] for each in items(result, "cell")]

    def colors(box, across, down, side=1):
        x, y, width, height = box
        return {color for _, color in cut(page, (x + across * width, y + down * height, side, side)).getcolors(9999)}

    assert colors(sea, 0.5, 0.05) == colors(sea, 0.03, 0.5) == colors(port, 0.5, 0.9) == {NAVY}
    assert colors(sea, 0.03, 0.03) == {corner} and colors(blank, 0.03, 0.5) == {WHITE}
    assert colors(port, 0.4, 0.42, 5) >= {WHITE, (0, 0, 0)} and NAVY not in colors(port, 0.4, 0.42, 5)
    assert result.pdf.replace(b" ", b"").count(b"/Subtype/Image") == 1 and not result.warnings
