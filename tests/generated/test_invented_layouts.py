"""An invented layout builds soundly, or is refused with a place and a hint. `pytest --seeds 1000` tries more."""

import re
from functools import cache
from itertools import combinations

import pypdfium2
from drawing import flag
from inventing import WORD, Invention
from large_type import random_content, small_type
from PIL import ImageChops
from reading import MM, collide, overlap, pdfium_pages, picture, text_layer, texts

import printkit

USUAL_SEEDS, LARGE_SEEDS = 100, 15
# In mm. No printer reaches nearer to the edge.
CLEAR_EDGE = 3


def pytest_generate_tests(metafunc):
    if "seed" in metafunc.fixturenames:
        metafunc.parametrize("seed", range(metafunc.config.getoption("--seeds") or USUAL_SEEDS))
    if "large_seed" in metafunc.fixturenames:
        metafunc.parametrize("large_seed", range(metafunc.config.getoption("--seeds") or LARGE_SEEDS))


def attempt(seed, large_print=False):
    """Builds an invented layout, and returns the result or the error."""
    invention = Invention(seed)
    files = {"invented.yaml": invention.text.encode(), "flag.png": flag()}
    try:
        return printkit.build("invented.yaml", files=files, large_print=large_print, **invention.choices)
    except printkit.LayoutError as error:
        return error


# The usual seeds are looked at twice, and built once.
usual_attempt = cache(attempt)


def printed_letters(pdf):
    """Yields the letters of each page in the order of reading, each with its box in mm."""
    for page in pdfium_pages(pdf):
        text, letters = text_layer(page), []
        height = page.get_height() / MM
        for index in range(text.count_chars()):
            if (letter := chr(pypdfium2.raw.FPDFText_GetUnicode(text, index))).isalnum():
                left, bottom, right, top = (length / MM for length in text.get_charbox(index))
                letters.append((letter, (left, height - top, right - left, top - bottom)))
        yield letters


def holds(outer, inner):
    return all(
        outer[axis] - 0.02 <= inner[axis] and inner[axis] + inner[axis + 2] <= outer[axis] + outer[axis + 2] + 0.02
        for axis in (0, 1)
    )


def clashing_items(page):
    def is_on(card, item):
        return (
            card["kind"] in ("card", "tuck-box", "face")
            and card["kind"] != item["kind"]
            and holds(card["box"], item["box"])
        )

    pairs = combinations(page["items"], 2)
    return [(one, other) for one, other in pairs if collide(one, other) and not is_on(one, other)]


def clashing_words(letters, slanted):
    """Returns the words that overlap, also in tables, captions and other things that the manifest does not list."""
    boxes = sorted(
        (box, match.start(), match[0])
        for match in WORD.finditer("".join(letter for letter, _ in letters))
        if match[0] not in slanted
        for _, box in letters[match.start() : match.end()]
    )
    clashes = set()
    for index, (box, start, word) in enumerate(boxes):
        for other_box, other_start, other_word in (boxes[later] for later in range(index + 1, len(boxes))):
            if other_box[0] > box[0] + box[2]:
                break
            if start != other_start and overlap(box, other_box):
                clashes.add((word, other_word))
    return clashes


def assert_is_sound(result, invention):
    printed = ""
    for number, (page, letters) in enumerate(zip(result.manifest["pages"], printed_letters(result.pdf), strict=True)):
        paper = (CLEAR_EDGE, CLEAR_EDGE, page["width"] - 2 * CLEAR_EDGE, page["height"] - 2 * CLEAR_EDGE)
        where = f"page {number + 1}"
        assert [item for item in page["items"] if not holds(paper, item["box"])] == [], where
        assert [letter for letter, box in letters if not holds(paper, box)] == [], where
        # The cut marks of cards may run on toward the edge.
        if not any(item["kind"] == "card" for item in page["items"]):
            left, top, right, bottom = ImageChops.invert(picture(result.pdf, number, per_mm=1)).getbbox()
            assert holds(paper, (left, top, right - left - 1, bottom - top - 1)), where
        assert clashing_items(page) == [], where
        assert clashing_words(letters, invention.slanted) == set(), where
        printed += "".join(letter for letter, _ in letters)
    # A long word may be cut over two pages, with the footer between its parts.
    joined = re.sub(r"inventedSeed.*?Page\d+", "", printed)
    assert [word for word in invention.words if word not in printed and word not in joined] == []
    spaced = " ".join(texts(result.pdf))
    if cut := [word for word in invention.words if word not in spaced and word not in invention.slanted]:
        assert any("is cut" in warning.message for warning in result.warnings), cut


def test_an_invented_layout_builds_soundly_or_is_refused_clearly(seed, tmp_path):
    invention = Invention(seed)
    # Shown if the test fails.
    (tmp_path / "invented.yaml").write_text(invention.text, "utf-8")
    print(f"The layout is {tmp_path / 'invented.yaml'}, built with {invention.choices}.")
    outcome = usual_attempt(seed) if seed < USUAL_SEEDS else attempt(seed)
    if isinstance(outcome, printkit.LayoutError):
        assert outcome.problems
        assert [problem for problem in outcome.problems if not (problem.place and problem.hint)] == []
    else:
        assert_is_sound(outcome, invention)


def test_an_invented_layout_that_builds_does_so_in_large_print(large_seed):
    invention, large = Invention(large_seed), attempt(large_seed, large_print=True)
    ordinary = usual_attempt(large_seed) if large_seed < USUAL_SEEDS else attempt(large_seed)
    if isinstance(ordinary, printkit.LayoutError):
        assert isinstance(large, printkit.LayoutError)
        return
    assert_is_sound(large, invention)
    assert random_content(large) == random_content(ordinary)
    is_warned = any(re.search("as small as|ordinary print", warning.message) for warning in large.warnings)
    # A board's code is small print, which has another size on paper that is larger than A4.
    too_small = [run for run in small_type(large.pdf) if not run[0].startswith("Board code")]
    assert is_warned or "calibration" in invention.kinds or too_small == []


def test_most_invented_layouts_build_and_every_kind_is_in_one(kinds):
    built = [seed for seed in range(USUAL_SEEDS) if not isinstance(usual_attempt(seed), printkit.LayoutError)]
    assert len(built) >= 0.6 * USUAL_SEEDS
    assert {kind for seed in built for kind in Invention(seed).kinds} == kinds
