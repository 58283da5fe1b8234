"""The printed key of a Wall Off! board has the board's tiles, and walls round the areas of its solution."""

from itertools import pairwise, product

from drawn import box_round, drawings_of, is_inside
from reading import items

ROWS, COLUMNS = 6, 8
PLACES = list(product(range(ROWS), range(COLUMNS)))


def tile_colors(drawing, box):
    """Returns the colors of the picture on each tile of the board that fills a box."""
    board = drawing.within(box)
    pictures = [shape for shape in board.shapes if shape.fill and max(box_round(shape.points)[2:]) < box[2] / COLUMNS]
    boxes = (board.part(*place, ROWS, COLUMNS).box for place in PLACES)
    return [frozenset(shape.fill for shape in pictures if is_inside(shape.middle, tile)) for tile in boxes]


def wall_pieces(walls):
    """Returns the middle of each piece of wall, in half tiles from the board's top left corner."""
    left, top, width, _ = box_round(walls.points)
    pieces = set()
    for loop in walls.pieces:
        corners = [(point - complex(left, top)) * COLUMNS / width for point in loop]
        for start, end in pairwise([*corners, corners[0]]):
            length = round(abs(end - start))
            middles = (2 * (start + (end - start) * (at + 0.5) / length) for at in range(length))
            pieces |= {(round(middle.imag), round(middle.real)) for middle in middles}
    return pieces


def borders(areas):
    """Returns the same as `wall_pieces`, for the walls that part some numbered areas."""
    area_at = {(row, column): areas[row][column] for row, column in PLACES}
    return {
        (2 * row + 1 + down, 2 * column + 1 + across)
        for (row, column), (down, across) in product(PLACES, ((0, 1), (0, -1), (1, 0), (-1, 0)))
        if area_at.get((row + down, column + across)) != area_at[row, column]
    }


def test_each_key_has_its_board_s_tiles_and_the_walls_of_its_solution(build):
    tiles = f"- tiles: {{grid: {COLUMNS}x{ROWS}, size: 100mm}}\n"
    result = build(f"{tiles}{tiles}- answers")
    boards, keys = drawings_of(result, "tiles"), drawings_of(result, "answer")
    assert len(boards) == 2
    for board, key, facts in zip(boards, keys, items(result, "tiles"), strict=True):
        walls = key.shapes[-1]
        assert walls.is_stroked and wall_pieces(walls) == borders(facts["areas"])
        (x, y, width, height), channel = board.box, facts["channel"]
        colors = tile_colors(board, (x + channel / 2, y + channel / 2, width - channel, height - channel))
        assert tile_colors(key, box_round(walls.points)) == colors and len(set(colors)) >= 6
        assert facts["code"].startswith(key.texts[-1].text.split()[-1].removesuffix("…"))
