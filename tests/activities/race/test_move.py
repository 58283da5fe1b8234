"""A move is pictured on the track that it stands nearest to."""

from pathlib import Path

import pytest
from drawn import page_drawing
from jump_ink import BLACK
from reading import reader, structure

import printkit

# A roll of 1 from square 1 leads to square 3 on A, and to 5 on B.
BLOCKS = {"A": "track: {squares: 12, moves: [2, 1]}", "B": "track: {squares: 12, moves: [4, 1]}"}
BLOCKS |= {"M": "move: {square: 1, roll: 1}", "T": "text: Words"}


def pictured(*sections, only=()):
    """Returns the track that each move is pictured on, as A or B."""
    listed = "".join(f"  - blocks: [{section.format_map(BLOCKS)}]\n" for section in sections)
    Path("race.yaml").write_text(f"printkit: 1\nsections:\n{listed}")
    alts = [alt or "" for _, alt, _ in structure(reader(printkit.build("race.yaml", only=only).pdf))]
    return "".join({"3": "A", "5": "B"}[alt[-1]] for alt in alts if alt.startswith("A roll of 1 leads"))


@pytest.mark.parametrize(
    ("sections", "tracks"),
    [
        (["{A}", "row: [{B}, {M}]"], "B"),
        (["{A}, row: [{M}, {B}]"], "B"),
        (["{A}, {T}, {T}, {M}", "{B}"], "A"),
        (["{A}, {T}, {M}, {B}"], "B"),
        (["{A}, {M}, {B}, {M}"], "AB"),
        (["{M}, {A}, {M}, {B}"], "AB"),
        (["{M}", "{A}", "{M}", "{B}"], "AB"),
        (["{A}", "{M}", "{B}", "{M}"], "AB"),
        (["{A}", "cards: {{data: [x], size: 150x200mm, front: [{M}], back: [{B}]}}"], "B"),
    ],
)
def test_the_nearest_track_is_pictured(sections, tracks):
    assert pictured(*sections) == tracks


def test_leaving_a_track_out_does_not_change_the_picture():
    assert pictured("{A}", "{T}", "{M}", "{B}", only=["section-1", "section-3"]) == "B"


def test_each_card_shows_its_own_track():
    track = "track: {{squares: 12, moves: ['${{1}}', 1]}}"
    assert pictured(f"cards: {{{{data: [4, 2, 4], size: 150x200mm, front: [{{M}}, {track}]}}}}") == "BAB"


def test_the_picture_has_the_roll_the_pawn_and_an_arrow_to_each_stop(build):
    page = page_drawing(build("- move: {square: 5, roll: 3}\n- track: {squares: 30, jumps: {8: 6}}").pdf)
    numbers = page.rows()[0]
    assert [number.text for number in numbers] == ["5", "6", "7", "8"]

    def square_at(shape):
        # A number stands in the left corner of its square.
        return [number.text for number in numbers if number.middle.real < shape.middle.real][-1]

    pips, pawn, first_arrowhead, second_arrowhead, *_ = (shape for shape in page.shapes if shape.fill == BLACK)
    assert len(pips.pieces) == 3
    assert [square_at(shape) for shape in (pawn, first_arrowhead, second_arrowhead)] == ["5", "8", "6"]
