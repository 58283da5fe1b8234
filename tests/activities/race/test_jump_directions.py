"""A printed ladder leads forward, a printed slide leads back, and each arrow points to the next square."""

import re

import pytest
from drawn import drawings_of, is_inside, page_drawing
from jump_ink import BLACK, PURPLE, WOOD
from listing import from_rows, school_lists
from reading import items


class PrintedTrack:
    """The first page of a track that has no legend."""

    def __init__(self, result):
        self.squares = {int(square.texts[0].text): square for square in drawings_of(result, "square")}
        self.shapes = page_drawing(result.pdf).shapes

    def square_at(self, *points):
        """Returns the number printed on the square that lies under the middle of some points."""
        middle = sum(points) / len(points)
        (number,) = (number for number, square in self.squares.items() if is_inside(middle, square.box))
        return number

    def ladders(self):
        """Returns the squares at both ends of each ladder, the lower number first."""
        # A ladder is two shapes: its rungs and then its rails.
        rungs = [shape.pieces for shape in self.shapes if shape.fill == WOOD][::2]
        return sorted(tuple(sorted((self.square_at(*first), self.square_at(*last)))) for first, *_, last in rungs)

    def slides(self):
        """Returns the squares under the mouth and the arrowhead of each slide."""
        slides = []
        for outline in (shape.points for shape in self.shapes if shape.fill == PURPLE):
            # The outline runs down one side and back up the other, and its last six points go round the mouth.
            sides = outline[:-6]
            halfway = len(sides) // 2
            slides.append((self.square_at(sides[0], sides[-1]), self.square_at(*sides[halfway - 2 : halfway + 2])))
        return sorted(slides)

    def written_jumps(self):
        """Returns each square that says where it leads, with that number."""
        said = (re.match(r"(\d+) to (\d+)", square.text) for square in self.squares.values())
        return sorted((int(match[1]), int(match[2])) for match in said if match)

    def arrows(self):
        """Returns the squares behind and ahead of each black triangle."""
        triangles = (shape.points[:3] for shape in self.shapes if shape.fill == BLACK and len(shape.points) <= 4)
        return [(self.square_at(one + other - tip), self.square_at(tip)) for one, tip, other in triangles]


@pytest.mark.parametrize("shape", ["rows", "spiral"])
def test_a_track_has_ladders_forward_and_slides_back(build, shape):
    jumps = "{3: 14, 8: 19, 17: 6, 27: 12}"
    track = PrintedTrack(build(f"- track: {{squares: 30, shape: {shape}, legend: false, jumps: {jumps}}}"))
    assert (track.ladders(), track.slides()) == ([(3, 14), (8, 19)], [(17, 6), (27, 12)])
    assert track.written_jumps() == [(3, 14), (8, 19), (17, 6), (27, 12)]


def test_a_word_race_has_ladders_forward_and_slides_back():
    result = from_rows("word-race", school_lists()["animals"])
    track = PrintedTrack(result)
    jumps = track.written_jumps()
    assert jumps == sorted((square["number"], square["to"]) for square in items(result, "square") if "to" in square)
    assert track.ladders() == [(start, end) for start, end in jumps if start < end] != []
    assert track.slides() == [(start, end) for start, end in jumps if start > end] != []


@pytest.mark.parametrize("shape", ["rows", "spiral"])
def test_each_arrow_points_into_the_next_square(build, shape):
    track = PrintedTrack(build(f"- track: {{squares: 20, shape: {shape}, legend: false}}"))
    assert track.arrows() == [(number, number + 1) for number in range(1, 20)]
