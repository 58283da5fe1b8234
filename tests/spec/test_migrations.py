"""A layout with an older spelling prints and plays as it would with the present one."""

import json
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from reading import ROOT, items, texts

import printkit

STORED = ROOT / "tests" / "promises" / "format-1"
GAME = "game: the-board"


def written(text):
    Path("mine.yaml").write_text(text, "utf-8")
    return "mine.yaml"


def edited(name, old, new):
    text = (STORED / name).read_text("utf-8")
    assert old in text
    return written(text.replace(old, new))


def errors_of(name):
    with pytest.raises(printkit.LayoutError) as caught:
        printkit.build(name)
    return [(each.place.file, each.place.line, each.message) for each in caught.value.problems]


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize(
    ("name", "older"),
    [("islands.yaml", "game: wall-off, "), ("starter.yaml", "game: wall-off, "), ("the-board.yaml", GAME)],
)
def test_a_stored_layout_has_the_same_bytes_without_its_older_key(name, older, large_print):
    stored = printkit.build(edited(name, older, older), large_print=large_print)
    assert stored.pdf == printkit.build(edited(name, older, ""), large_print=large_print).pdf


@pytest.mark.parametrize(
    ("blocks", "top"),
    [
        ("- tiles: {game: wall-off, grid: 6x6}", ""),
        ("- column: [row: [tiles: {game: Wall-Off, grid: 6x6}]]", ""),
        ("- tiles: {game: $kind, grid: 6x6}", "options: {kind: {default: wall-off}}"),
        ("- use: board", "parts: {board: [tiles: {game: wall-off, grid: 6x6}]}"),
        ("- use: {part: p, keys: {game: wall-off, grid: 6x6}}", "parts: {p: {takes: [keys], blocks: [tiles: $keys]}}"),
        ("- use: board", "include: parts.yaml"),
        ("- cards: {data: [Kind: wall-off], front: [tiles: {game: $Kind, grid: 6x6}]}", ""),
    ],
)
def test_the_key_game_of_tiles_is_accepted_wherever_the_block_stands(build, blocks, top):
    Path("parts.yaml").write_text("printkit: 1\nparts: {board: [tiles: {game: wall-off, grid: 6x6}]}")
    result = build(blocks, top)
    assert [board["code"][:4] for board in items(result, "tiles")] == ["6x6-"]


def test_a_tile_may_be_named_game(build):
    tiles = "{game: {picture: G, home: true}, a: A, b: B, c: C}"
    result = build("- tile-picture: {set: mine, rows: game a}", f"tile-sets: {{mine: {{tiles: {tiles}}}}}")
    assert result.warnings == [] and result.pdf.startswith(b"%PDF")


def test_wrong_values_are_reported_at_their_lines_with_the_other_mistakes(layout):
    name = layout("- text: {text: Hi, size: huge}\n- tiles: {game: chess}", "game: ludo")
    (_, first, _), *older = errors_of(name)
    assert first == 4
    assert older == [(name, 5, "'game' cannot be 'chess'"), (name, 7, "'game' cannot be 'ludo'")]


def test_a_mistake_beside_an_older_key_keeps_its_line(layout):
    name = layout("- tiles:\n    game: wall-off\n    gird: 6x6", GAME)
    assert errors_of(name) == [(name, 6, "unknown key 'gird' in tiles")]


def test_a_typo_is_still_found_in_a_layout_with_older_keys(layout):
    name = layout("- tiles: {game: wall-off}\n- text:Hello", GAME)
    ((_, line, message),) = errors_of(name)
    assert line == 5 and "space" in message


def test_the_key_game_plays_the_board_by_its_usual_goals():
    report = printkit.playtest(STORED / "the-board.yaml", games=200)
    assert report.warnings == [] and report.data == printkit.playtest("the-board", games=200).data


def test_the_key_game_is_the_block_with_no_table(build):
    teacher = "- text: Rules\n- playtest: {games: 50}"
    older, present = build(teacher, GAME), build(f"- the-board: {{show-table: false}}\n{teacher}")
    assert older.pdf == present.pdf and older.is_playable
    assert "best expected gain" in texts(older.pdf)[0] and "Pieces to win" not in texts(older.pdf)[0]


def test_the_key_game_holds_for_every_section():
    name = written(f"printkit: 1\n{GAME}\nsections: [blocks: [text: A], {{name: b, optional: yes, blocks: lines}}]")
    result = printkit.build(name, only="b")
    assert result.is_playable and list(result.sections) == ["section-1", "b"]
    assert printkit.playtest(name, games=10).warnings == []


def test_a_game_that_is_for_other_players_is_reported_at_the_key(layout):
    with pytest.raises(printkit.LayoutError, match="for 3 to 5 players") as caught:
        printkit.playtest(layout("- text: Rules", GAME), players=2)
    assert caught.value.problems[0].place.source_line == GAME


def test_edited_goals_in_an_ordinary_table_get_a_warning():
    (warning,) = printkit.playtest(edited("the-board.yaml", "[[3, 7],", "[[3, 9],"), games=20).warnings
    assert "usual goals" in warning.message and "the-board: {goals: {3: 9, 4: 6, 5: 5}}" in warning.hint
    assert "[[3, 9]," in warning.place.source_line


@pytest.mark.parametrize(("block", "goal"), [("the-board: {goals: {3: 2}}", 2), ("the-board", 7)])
def test_a_block_s_goals_win_over_the_key_game(layout, block, goal):
    report = printkit.playtest(layout(f"- {block}", GAME), games=50)
    assert report.data["goal"] == goal and report.warnings == []


def test_a_stored_layout_can_be_included(build):
    Path("stored.yaml").write_text(f"printkit: 1\n{GAME}\nparts: {{hello: [text: Hello]}}\nsections: [blocks: text]")
    result = build("- use: hello", "include: stored.yaml")
    assert result.warnings == [] and "Hello" in texts(result.pdf)[0] and not result.is_playable


def test_the_schema_accepts_older_keys_and_marks_them(schema):
    stored = {"printkit": 1, "game": "the-board", "sections": [{"blocks": [{"tiles": {"game": "wall-off"}}]}]}
    Draft202012Validator(schema).validate(stored)
    assert json.dumps(schema).count('"deprecated": true') == 2


def test_the_bundled_layouts_use_the_present_spelling():
    paths = [*(ROOT / "layouts").rglob("*.yaml"), *(ROOT / "examples").glob("*.yaml")]
    older = [path.name for path in paths for key in (GAME, "game: wall-off") if key in path.read_text("utf-8")]
    assert len(paths) > 20 and older == []
