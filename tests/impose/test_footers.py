"""Which pages have a footer, and what a footer keeps where it is short of room."""

from pathlib import Path

import pytest
from drawn import box_round, page_drawing
from reading import texts

import printkit


def with_cover(cover, top="", rest="blocks: [text: Rules]", **choices):
    Path("game.yaml").write_text(f"printkit: 1\n{top}\nsections:\n  - {{{cover}}}\n  - {{{rest}}}\n", encoding="utf-8")
    Path("class.txt").write_text("Ada\n", encoding="utf-8")
    return printkit.build("game.yaml", **choices)


@pytest.mark.parametrize(
    "cover", ["blocks: [text: Salt]", "blocks: [cards: {front: [text: Salt]}]", "from: odds-and-evens, only: board"]
)
def test_a_cover_has_no_footer_and_still_counts(cover):
    first, second = texts(with_cover(f"footer: false, {cover}").pdf)
    assert "Seed" not in first and "Page" not in first and "Page 2" in second


@pytest.mark.parametrize("blocks", ["[text: Salt]", "[cards: {front: [text: Salt]}]"])
def test_a_section_may_have_a_footer_where_its_layout_has_none(blocks):
    first, second = texts(with_cover(f"footer: true, blocks: {blocks}", "footer: false").pdf)
    assert "Page 1" in first and "Page" not in second


def test_a_cover_keeps_the_pupil_s_name_and_the_credit():
    first, second = texts(with_cover("footer: false, blocks: [name-line, pieces: 🦊]", names="class.txt").pdf)
    assert "Ada" in first and "Pictures: OpenMoji" in first and "Ada" in second


def test_a_class_set_whose_sections_all_lack_a_footer_warns_of_the_names():
    bare = "footer: false, blocks: [text: Salt]"
    assert [each.message for each in with_cover(bare, rest=bare, names="class.txt").warnings] == [
        "no page has a pupil's name"
    ]


@pytest.mark.parametrize("choices", [{}, {"per_sheet": 2}, {"duplex": "long"}, {"poster": "2x2"}])
@pytest.mark.parametrize(("blocks", "count"), [("[text: Salt]", 1), ("[name-line]", 0), ("[text: For $pupil]", 0)])
def test_a_page_that_loses_its_pupil_s_name_with_its_footer_is_reported(blocks, count, choices):
    warnings = with_cover(f"footer: false, blocks: {blocks}", names="class.txt", **choices).warnings
    assert [each.message for each in warnings] == [
        "page 1 has no footer, so nothing says which pupil it is for"
    ] * count


@pytest.mark.parametrize("title", ["Salt and Pepper", "The Wandering Merchants"])
def test_the_ruler_gives_way_to_the_title_and_stays_true(build, title):
    result = build("- pieces: [a]", f"title: {title}", size="letter", booklet=True)
    assert not result.warnings and title in texts(result.pdf)[0] and "2 cm / 1 in" in texts(result.pdf)[0]
    ruler = max(page_drawing(result.pdf).shapes, key=lambda shape: len(shape.pieces))
    left, _, width, _ = box_round(ruler.points)
    ticks = [start.real - left for start, end in ruler.pieces if end.imag < start.imag - 0.01]
    assert [*ticks, width] == pytest.approx([0, 5, 10, 15, 20, 25.4], abs=0.01)


def test_on_small_paper_the_front_has_the_ruler_and_the_back_the_note(build):
    result = build("- pieces: {labels: a, backs: b}", "title: Salt and Pepper", size="a5")
    front, back = texts(result.pdf)
    assert not result.warnings and " cm / " in front and "flip on the long edge" in back
