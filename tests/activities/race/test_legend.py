"""Each sign in a track's printed legend stands before its meaning, and is the sign that the squares have."""

from drawn import drawings_of, page_drawing
from jump_ink import BLACK, PURPLE, WOOD


def printed_legend(result):
    """Returns what is drawn below the squares."""
    page = page_drawing(result.pdf)
    top = max(y + height for _, y, _, height in (square.box for square in drawings_of(result, "square")))
    return page.within((0, top, page.box[2], page.box[3] - top))


def sign_before(words, legend):
    """Returns what is drawn just to the left of some words."""
    (run,) = (run for run in legend.texts if run.text == words)
    level = (shape.middle for shape in legend.shapes if shape.fill and abs(shape.middle.imag - run.middle.imag) < 3)
    nearest = max((middle for middle in level if middle.real < run.middle.real), key=lambda middle: middle.real)
    return legend.within((nearest.real - 3, nearest.imag - 3, 6, 6))


def looks(shapes):
    """Returns what tells shapes apart at any size."""
    return [(shape.fill, len(shape.points)) for shape in shapes]


def test_the_legend_says_up_beside_a_ladder_and_down_beside_a_slide(build):
    legend = printed_legend(build("- track: {squares: 30, jumps: {3: 14, 17: 6}}"))
    assert {shape.fill for shape in sign_before("Climb up", legend).shapes} == {WOOD}
    assert {shape.fill for shape in sign_before("Slide down", legend).shapes} == {PURPLE}


def test_each_face_of_the_die_has_its_own_move(build):
    legend = printed_legend(build("- track: {squares: 30, moves: [2, -1, 0, 3, 1, 4]}"))
    moves = ["2 forward", "1 back", "stay", "3 forward", "1 forward", "4 forward"]
    pips = [shape for move in moves for shape in sign_before(move, legend).shapes if shape.fill == BLACK]
    assert [len(shape.pieces) for shape in pips] == [1, 2, 3, 4, 5, 6]


def test_a_sign_has_the_color_and_the_symbol_of_its_squares(build):
    special = "[{at: 12, effect: miss-turn}, {at: 25, effect: roll-again}]"
    result = build(f"- track: {{squares: 30, jumps: {{9: forward 2, 22: back 3}}, special: {special}}}")
    legend, squares = printed_legend(result), drawings_of(result, "square")
    marked = [(9, "+2", "Go forward 2"), (12, "", "Miss a turn"), (22, "−3", "Go back 3"), (25, "", "Roll again")]
    for number, steps, words in marked:
        sign, square = sign_before(words, legend), squares[number - 1]
        ground, _arrow, *symbol = square.shapes
        assert looks(sign.shapes) == looks([ground, *symbol]), words
        assert sign.text == steps and square.text.split() == f"{number} {steps} {words}".split()
