"""What a maze and its key look like on paper."""

from itertools import pairwise, product

import pytest
from drawn import is_inside, page_drawing
from maze_reading import PER_MM, printed, ways_through
from PIL import ImageChops
from reading import PAPERS, cut, items, picture

import printkit

SHAPES, LEVELS = ("square", "circle"), ("easy", "medium", "hard")


def built(shape, level, count=1, **choices):
    return printkit.build("maze", options={"shape": shape, "level": level, "count": count}, **{"seed": 5} | choices)


def open_doors(maze):
    return {pair for pair, door in maze.doors.items() if maze.is_open(door)}


@pytest.mark.parametrize(
    ("shape", "level", "ink"), [*product(SHAPES, LEVELS, ["color"]), *product(SHAPES, ["medium"], ["outline"])]
)
def test_the_printed_walls_leave_the_manifest_s_passages_and_two_gaps(shape, level, ink):
    (maze,) = printed(built(shape, level, ink=ink))
    item = maze.item
    assert open_doors(maze) == set(map(tuple, item["passages"]))
    assert sorted(cell for cell, door in maze.border if maze.is_open(door)) == sorted((item["start"], item["finish"]))
    assert ways_through(item) == ([item["path"]], set(range(item["cells"])))
    # The box adds only the outer half of the border.
    assert item["box"] == pytest.approx(maze.box, abs=0.14 * maze.cell)


@pytest.mark.parametrize(
    ("shape", "level", "ink"), [*product(SHAPES, LEVELS, ["gray"]), *product(SHAPES, ["easy"], ["color", "outline"])]
)
def test_a_key_has_the_maze_s_walls_and_a_dark_line_along_the_path_alone(shape, level, ink):
    result = built(shape, level, ink=ink, include="answers")
    (puzzle,), (key,) = items(result, "maze"), printed(result, "answer")
    assert all(key.item[name] == puzzle[name] for name in ("mark", "passages", "path"))
    steps = {tuple(sorted(step)) for step in pairwise(puzzle["path"])}
    passages = set(map(tuple, puzzle["passages"]))
    assert {pair for pair in passages if key.is_dark_at(key.doors[pair].middle)} == steps
    assert open_doors(key) == passages
    # The line is broader than a wall, so it covers a point that no wall would reach.
    aside = min(0.15 * key.cell, 0.7)
    assert all(key.is_dark_at(key.doors[pair].middle + aside * key.doors[pair].along) for pair in steps)


@pytest.mark.parametrize(("shape", "size", "large_print"), list(product(SHAPES, (*PAPERS, "a5"), (False, True))))
def test_every_way_of_an_easy_maze_is_12_mm_wide(shape, size, large_print):
    result = built(shape, "easy", size=size, large_print=large_print)
    (maze,) = printed(result)
    widths = [maze.width_of(maze.doors[tuple(pair)]) for pair in maze.item["passages"]]
    assert min(widths) >= (18 if size in PAPERS else 12)
    # An arrow stands in each gap of the border, so those are measured from the ends of the walls.
    thickness = maze.cell - min(widths)
    assert min(abs(door.ends[1] - door.ends[0]) for _, door in maze.border) - thickness >= 12
    assert result.warnings == []


@pytest.mark.parametrize("shape", SHAPES)
def test_an_easy_maze_is_refused_where_its_ways_would_be_narrower(refused, shape):
    message = refused(f"- maze: {{shape: {shape}}}", "margin: 25mm", size="a5")
    assert message.startswith("game.yaml:4:") and "too wide" in message and "ways must be 12 mm wide" in message


def test_a_maze_starts_a_new_page_rather_than_narrow_its_ways(build):
    result = build("- spacer: 180mm\n- text: Above\n- maze")
    assert [[item["kind"] for item in page["items"]][-1] for page in result.manifest["pages"]] == ["text", "maze"]
    assert items(result, "maze")[0]["box"][2] == 186


@pytest.mark.parametrize(("shape", "size"), list(product(SHAPES, PAPERS)))
def test_a_hard_maze_fills_its_page(shape, size):
    result = built(shape, "hard", size=size)
    (page,), (maze,) = result.manifest["pages"], items(result, "maze")
    _, top, width, height = maze["box"]
    assert width >= 0.8 * page["width"] and top + height >= 0.8 * page["height"] and maze["cells"] > 700


@pytest.mark.parametrize(("shape", "level"), list(product(SHAPES, LEVELS)))
def test_large_print_has_the_same_maze_in_more_black_ink(shape, level):
    (usual,), (large,) = (printed(built(shape, level, large_print=each)) for each in (False, True))
    assert open_doors(large) == open_doors(usual) and large.cell == pytest.approx(usual.cell, abs=0.01)
    black = [sum(cut(each.image, each.item["box"], PER_MM).convert("L").histogram()[:100]) for each in (usual, large)]
    assert black[1] > 1.4 * black[0]
    assert min(large.width_of(large.doors[pair]) for pair in open_doors(large)) >= 3


@pytest.mark.parametrize("shape", SHAPES)
def test_each_end_has_a_picture_that_is_still_there_without_color(shape):
    color, outline = (built(shape, "easy", count=4, ink=ink) for ink in ("color", "outline"))
    seen = set()
    for page, maze in enumerate(items(color, "maze")):
        x, y, width, height = maze["box"]
        start = (x, y - 8, 34, 34) if shape == "circle" else (x, y, 42, 46)
        finish = (x + 73, y + 73, 36, 36) if shape == "circle" else (x + width - 42, y + height - 46, 42, 46)
        for box in (start, finish):
            fills = {each.fill for each in page_drawing(color.pdf, page).shapes if is_inside(each.middle, box)}
            assert len(fills - {None, (0, 0, 0)}) >= 2
            lines = cut(picture(outline.pdf, page), box).convert("L")
            left, top, right, bottom = ImageChops.invert(lines).getbbox()
            assert min(right - left, bottom - top) > 4 * 18 and sum(lines.histogram()[:128]) > 16 * 60
            seen.add(lines.tobytes())
    assert len(seen) == 8
