"""Each page that shows one of OpenMoji's pictures credits it, and no other page does."""

import pytest
from listing import class_list, from_rows
from reading import MM, overlap, pdfium_pages, text_objects, texts

CREDIT = "Pictures: OpenMoji (openmoji.org), CC BY-SA 4.0"
ANIMALS = list(zip(["cat", "dog", "pig", "cow", "fox", "owl", "bee", "ant"], "🐈🐕🐖🐄🦊🦉🐝🐜", strict=True))


def cards(size, more=""):
    return f"cards: {{data: {list('🐈🐕🐖🐄' * 10)}, size: {size}, front: [entry: '${{1}}'], {more}}}"


def credits_per_page(result):
    return [text.count(CREDIT) for text in texts(result.pdf)]


def assert_credit_is_clear(result):
    """The credit keeps as far from the edge as a footer of cards, and touches no other text and no item."""
    for page, listed in zip(pdfium_pages(result.pdf), result.manifest["pages"], strict=True):
        width, height = (length / MM for length in page.get_size())
        credits, others = [], [item["box"] for item in listed["items"]]
        for run in text_objects(page):
            left, bottom, right, top = (length / MM for length in run.get_bounds())
            (credits if "OpenMoji" in run.extract() else others).append(
                (left, height - top, right - left, top - bottom)
            )
        for x, y, wide, tall in credits:
            assert min(x, y, width - x - wide, height - y - tall) >= 5.8
            assert not [box for box in others if overlap(box, (x, y, wide, tall))]
    assert not result.warnings


def test_only_the_side_with_the_pictures_has_the_credit():
    result = from_rows("flash-cards", ANIMALS)
    has_pictures = [any("🐈" in item["text"] for item in page["items"]) for page in result.manifest["pages"]]
    assert credits_per_page(result) == has_pictures and set(has_pictures) == {True, False}
    assert_credit_is_clear(result)


def test_words_alone_need_no_credit_even_after_a_build_with_pictures():
    from_rows("matching", ANIMALS)
    assert "OpenMoji" not in "".join(
        texts(from_rows("matching", [(word, word.upper() * 2) for word, _ in ANIMALS]).pdf)
    )


@pytest.mark.parametrize("size", ["a4", "letter"])
@pytest.mark.parametrize("footer", ["true", "false"])
@pytest.mark.parametrize("card", ["63mm x 88mm", "30mm x 30mm"])
def test_a_sheet_of_cards_and_its_back_keep_the_whole_footer(build, size, footer, card):
    result = build(cards(card, "back: [entry: '${1}']"), f"footer: {footer}", size=size)
    assert set(credits_per_page(result)) == {1}
    assert all(("5 cm" in text and "flip" in text) == (footer == "true") for text in texts(result.pdf))
    assert_credit_is_clear(result)


@pytest.mark.parametrize("margin", [5, 12])
def test_a_full_page_with_no_footer_still_has_room_for_it(build, margin):
    blocks = "- lines: {}\n- row: [entry: 🐈, lines: {}]\n- lines: {}"
    result = build(blocks, f"footer: false\nmargin: {margin}mm", size="a4")
    assert credits_per_page(result) == [1]
    assert_credit_is_clear(result)


def test_each_half_sheet_has_the_credit_and_the_pupil_s_name():
    result = from_rows("matching", ANIMALS[:5], names=class_list(["Ada", "Ben"]), per_sheet=2)
    assert credits_per_page(result) == [2]
    assert_credit_is_clear(result)


@pytest.mark.parametrize("choice", [{"poster": "2x2"}, {"booklet": True}, {"large_print": True}])
def test_other_ways_to_print_have_it(choice):
    counts = credits_per_page(from_rows("matching", ANIMALS[:5], **choice))
    assert counts == {"poster": [1] * 4, "booklet": [1, 0], "large_print": [1]}[next(iter(choice))]


def test_it_is_in_the_build_s_language():
    assert "Bilder: OpenMoji" in texts(from_rows("matching", ANIMALS, language="de").pdf)[0]
