"""The pictures on the rules page agree with the referee, and the page keeps its size of type in every language."""

from itertools import pairwise

import pytest
import yaml
from reading import PAPERS, texts, type_sizes

import printkit
from printkit.activities.wall_off.rules.board import Board
from printkit.activities.wall_off.rules.placements import members
from printkit.activities.wall_off.rules.referee import Referee
from printkit.activities.wall_off.rules.tile_set import KINDS
from printkit.core.resources import packs


def pictures_in(node):
    if isinstance(node, dict) and "tile-picture" in node:
        yield node["tile-picture"]
    elif isinstance(node, dict | list):
        for each in node.values() if isinstance(node, dict) else node:
            yield from pictures_in(each)


RULES = yaml.safe_load(packs()["wall-off"].read_text("utf-8"))["sections"][0]
PICTURES = {each["caption"]: each for each in pictures_in(RULES)}


def dots_along(wall):
    corners = [complex(*map(int, corner.split(","))) for corner in wall.split()]
    dots = corners[:1]
    for start, end in pairwise(corners):
        length = round(abs(end - start))
        dots += [start + (end - start) / length * step for step in range(1, length + 1)]
    return dots


def is_allowed(rows, standing, new):
    """Asks the referee whether some roll may draw the wall `new`, when the walls `standing` are there."""
    tiles = bytes(KINDS.index(name) for row in rows for name in row.split())
    referee = Referee(Board(2, 2, tiles), has_walled_edge=False)
    state, placements = referee.new_game(), referee.placements
    numbers = {frozenset(each.junctions): number for number, each in enumerate(placements.all)}
    for wall in standing:
        referee.draw(state, numbers[frozenset(dots_along(wall))])
    return numbers[frozenset(dots_along(new))] in members(state.allowed)


@pytest.mark.parametrize("caption", [":cross: walls cross", ":tick: walls touch"])
def test_the_referee_judges_a_wall_that_meets_another_as_its_picture_does(caption):
    rows, standing, (new,) = (PICTURES[caption][key] for key in ("rows", "walls", "dotted"))
    assert is_allowed(rows, standing, new) == caption.startswith(":tick:")
    # The two walls meet, and nothing else is wrong with either.
    assert set(dots_along(new)) & set(dots_along(*standing))
    assert is_allowed(rows, [], new) and is_allowed(rows, [], *standing)


@pytest.mark.parametrize("caption", [":cross: splits a lake", ":tick: corners only"])
def test_the_referee_judges_a_wall_beside_water_as_its_picture_does(caption):
    assert is_allowed(PICTURES[caption]["rows"], [], *PICTURES[caption]["walls"]) == caption.startswith(":tick:")


@pytest.mark.parametrize("language", ["en", "es", "fr", "de"])
@pytest.mark.parametrize("size", PAPERS)
def test_the_rules_are_one_page_with_nothing_but_small_print_below_11_pt(size, language):
    result = printkit.build("wall-off", size, only=["rules"], language=language)
    assert (result.pages, result.warnings) == (1, [])
    assert not [each for each in type_sizes(result.pdf) if 7.5 < each < 11]
    assert language != "en" or "walls cross walls touch" in " ".join(texts(result.pdf)[0].split())
