"""A section with `from` prints the sections of a pack or a file."""

import random
import shutil
from pathlib import Path

import jsonschema
import pytest
import yaml
from reading import ROOT, items, texts

import printkit

ONE_BOARD = "{from: wall-off, set: {small: 1, large: 0}"
INNER = """\
printkit: 1
title: Inner
options: {word: cat}
parts: {p: [text: "$title: $word, keys on ${page of keys}"]}
sections:
  - {name: start, blocks: [use: p]}
  - {name: keys, blocks: [score-boxes: {players: 1}]}
  - {name: extra, optional: true, blocks: [text: Extra]}
"""


def written(*sections, top=""):
    Path("inner.yaml").write_text(INNER)
    Path("week.yaml").write_text(f"printkit: 1\n{top}\nsections:\n" + "".join(f"  - {each}\n" for each in sections))
    return "week.yaml"


def week(*sections, top="", **choices):
    return printkit.build(written(*sections, top=top), **choices)


def names(result):
    return [page["section"] for page in result.manifest["pages"]]


def codes(result, kind):
    return [item["code"] for item in items(result, kind)]


@pytest.mark.parametrize(
    ("pack", "options"), [("bingo", {"cards": 2}), ("wall-off", {"small": 1, "large": 1}), ("flash-cards", {})]
)
def test_a_pack_prints_as_it_does_alone_under_the_build_s_seed(pack, options, schema):
    taken = week(f"{{from: {pack}, set: {options}}}", top="seed: 7")
    assert taken.manifest["pages"] == printkit.build(pack, seed=7, options=options).manifest["pages"]
    assert taken.warnings == []
    jsonschema.Draft202012Validator(schema).validate(yaml.safe_load(Path("week.yaml").read_text()))


def test_each_layout_keeps_its_title_options_parts_and_page_names():
    top = "title: Outer\noptions: {word: dog}\nparts: {p: [text: '$title: $word, ${page of keys} ${page of b}']}"
    froms = ("from: inner.yaml", "{from: inner.yaml, name: b, set: {word: $word in $title}}")
    pages = texts(week("{name: keys, blocks: [use: p]}", *froms, top=top).pdf)
    assert pages[0].startswith("Outer: dog, 1 4") and pages[1].startswith("Inner: cat, keys on 3")
    assert pages[3].startswith("Inner: dog in Outer, keys on 5") and "Outer · Seed 1" in pages[3]


def test_it_keeps_its_words_margin_fonts_and_files():
    Path("sub").mkdir()
    Path("sub/list.csv").write_text("near")
    shutil.copy(ROOT / "fonts" / "NotoSans-Bold.ttf", "sub/own.ttf")
    blocks = "[score-boxes: {players: 1}, text: Edge, cards: {data: list.csv, front: [text: '${1}']}]"
    top = "printkit: 1\nmargin: 30mm\nfonts: own.ttf\nwords: {name: Nom}"
    Path("sub/game.yaml").write_text(f"{top}\nsections: [blocks: {blocks}]")
    result = week("from: sub/game.yaml", "blocks: [score-boxes: {players: 1}]", top="words: {score: Punkte}")
    first, cards, *_, last = texts(result.pdf)
    assert "Nom" in first and "Punkte" in first and "near" in cards and "Name" in last
    assert next(item["box"][0] for item in items(result, "text") if item["text"] == "Edge") == pytest.approx(30)
    assert {Path("sub/own.ttf"), Path("sub/game.yaml")} <= set(result.files)


@pytest.mark.parametrize(
    ("choices", "expected"),
    [
        ({}, "keys inner/start inner/keys"),
        ({"only": "keys"}, "keys"),
        ({"only": "inner"}, "inner/start inner/keys"),
        ({"only": "start"}, "inner/start inner-2/start"),
        ({"only": "inner-2/keys"}, "inner-2/keys"),
        ({"include": "extra"}, "keys inner/start inner/keys inner/extra"),
        ({"only": "inner-2", "include": "extra"}, "inner-2/start inner-2/keys inner-2/extra"),
        ({"only": "keys", "include": "inner-2"}, "keys inner-2/start inner-2/keys"),
    ],
)
def test_only_and_with_take_a_section_a_from_or_both(choices, expected):
    froms = ("from: inner.yaml", "{from: inner.yaml, optional: true}")
    result = week("{name: keys, blocks: [text: Own]}", *froms, **choices)
    assert names(result) == expected.split()
    assert [name for name, is_optional in result.sections.items() if not is_optional][-1] == "inner/keys"


def test_a_from_chooses_sections_and_names_that_do_not_clash_stay():
    result = week("{from: inner.yaml, only: start, with: extra}")
    assert names(result) == ["start", "extra"] and "keys on –" in texts(result.pdf)[0]
    assert result.sections == {"start": False, "extra": False}


@pytest.mark.parametrize("seed", range(4))
def test_every_board_differs_and_each_key_page_has_its_own_boards(seed):
    chance = random.Random(seed)
    counts = [chance.randint(1, 2) for _ in range(chance.randint(2, 3))]
    sections = [f"{{from: wall-off, only: small, set: {{small: {count}}}}}" for count in counts]
    sections.insert(chance.randint(0, len(counts)), "{name: small, blocks: [tiles: {grid: 8x8}]}")
    result = week(*sections, "{name: all, blocks: [answers]}", seed=seed, include="answers")
    shown = {}
    for page in result.manifest["pages"]:
        shown.setdefault(page["section"], []).extend(item["code"] for item in page["items"] if "code" in item)
    assert shown["all"] == codes(result, "tiles") and len(set(shown["all"])) == sum(counts) + 1
    assert (
        shown["wall-off/answers"] == shown["wall-off/small"] != shown["wall-off-2/small"] == shown["wall-off-2/answers"]
    )
    alone = printkit.build("week.yaml", seed=seed, only="wall-off-2/answers")
    assert codes(alone, "answer") == shown["wall-off-2/small"]


def test_keys_at_the_back_are_those_of_the_boards_in_front():
    sections = ("{name: small, blocks: [tiles]}", ONE_BOARD + ", only: small}", "{from: wall-off, only: answers}")
    result = week(*sections)
    assert codes(result, "answer") == codes(result, "tiles")[1:]
    assert codes(week(*sections, only="wall-off-2"), "answer") == codes(result, "answer")


def test_rules_show_a_board_that_is_left_out():
    alone = printkit.build("odds-and-evens", only="rules")
    assert week("{from: odds-and-evens, only: rules}").manifest["pages"] == alone.manifest["pages"]


def test_the_playtest_plays_the_game_that_is_chosen():
    name = written("from: the-board", "from: odds-and-evens")
    race = printkit.playtest(name, players=1, only="odds-and-evens")
    assert race.data["rolls"] == printkit.playtest("odds-and-evens", players=1).data["rolls"]
    assert "only the first game" not in str(race.warnings)
    (warning,) = printkit.playtest(name, players=3, games=10).warnings
    assert "only the first game" in warning.message and "the-board (pack)" in warning.message


def test_a_game_that_only_a_key_names_is_played():
    Path("old.yaml").write_text("printkit: 1\ngame: the-board\nsections: [blocks: [text: Rules]]")
    assert printkit.playtest(written("from: old.yaml"), players=3, games=10).data["players"] == 3


@pytest.mark.parametrize("top", ["", "list-options: true"])
def test_data_and_set_reach_every_layout(top):
    Path("words.csv").write_text("".join(f"word{n},clue{n}\n" for n in range(20)))
    options = {"header": "yes", "cards": 2}
    result = week("from: flash-cards", "from: bingo", top=top, data="words.csv", options=options)
    printed = " ".join(texts(result.pdf))
    assert len(items(result, "bingo")) == 2 and "word19" in printed and "word0" not in printed


@pytest.mark.parametrize(
    ("section", "choices", "expected"),
    [
        ("from: bongo", {}, "did you mean 'bingo'?"),
        ("from: inner", {}, "did you mean 'inner.yaml'?"),
        ("from: week.yaml", {}, "'week.yaml' takes from 'week.yaml'"),
        ("{from: bingo, set: {crads: 3}}", {}, "week.yaml:4:25: error: 'bingo' has no option 'crads'"),
        ("{from: bingo, set: {cards: 0}}", {}, "week.yaml:4:32: error: 'cards' must be a whole number from 1"),
        ("{from: flash-cards, set: {card: big}}", {}, "week.yaml:4:12: its sections are taken here"),
        ("{from: bingo, only: crads}", {}, "did you mean 'cards'?"),
        ("{from: bingo, cards: 3}", {}, "write 'set: {cards: ...}'"),
        ("{from: bingo, blocks: [text: a]}", {}, "a section with 'from' cannot have 'blocks'"),
        ("{set: {a: b}, blocks: [text: a]}", {}, "'set' is for a section with 'from'"),
        ("name: a", {}, "needs the key 'blocks'"),
        ("from: bingo", {"options": {"crads": 3}}, "did you mean 'cards'?"),
        ("{from: bingo, set: {cards: 2}}", {"options": {"cards": 3}}, "the option 'cards' is set by the layout"),
        ("from: bingo", {"only": "bongo"}, "did you mean 'bingo'?"),
    ],
)
def test_a_wrong_from_gets_one_error(section, choices, expected):
    with pytest.raises(printkit.LayoutError) as caught:
        week(section, **choices)
    assert len(caught.value.problems) == 1 and expected in str(caught.value)


def test_a_theme_that_is_not_used_gets_a_warning():
    Path("red.yaml").write_text(INNER + "theme: {accent: red}")
    assert "theme of 'red.yaml' is not used" in week("from: red.yaml").warnings[0].message
    assert week("from: red.yaml", top="include: red.yaml").warnings == []


@pytest.mark.parametrize(("width", "depth", "limit"), [(9, 4, "200 files"), (1, 9, "5 levels")])
def test_the_limits_count_what_is_taken(width, depth, limit):
    for n in range(depth):
        Path(f"{n}.yaml").write_text(f"printkit: 1\nsections: [{f'from: {n + 1}.yaml, ' * width}]")
    Path(f"{depth}.yaml").write_text(INNER)
    with pytest.raises(printkit.LayoutError, match=f"the limit of {limit}"):
        printkit.build("0.yaml")
