from pathlib import Path

import pytest
from drawing import flag
from reading import items, texts

import printkit

LISTS = "lists: {words: words.csv, colors: [red, blue]}"


@pytest.fixture(autouse=True)
def _words():
    rows = ["Word,Meaning,Level", "cat,a *pet*,1", "dog,costs $5,1", "owl,a bird,2", "bee,it hums,1", "fox,it is red,3"]
    Path("words.csv").write_text("\n".join(rows))
    Path("other.csv").write_text("Word,Meaning,Level\nsun,a star,1\nsea,salty,1\n")


def said(result):
    return " ".join(texts(result.pdf))


@pytest.mark.parametrize(
    ("block", "expected"),
    [
        (
            "table: {rows: {list: words, where: {Level: 1}, column: [Meaning, 1]}}",
            "Meaning Word a *pet* cat costs $5 dog it hums bee",
        ),
        ("table: {header: [A], rows: {list: words, column: Word, take: 2}}", "A cat dog"),
        ("checklist: {list: words, where: {level: [2, 3]}}", "owl fox"),
        ("pieces: {list: colors}", "red blue"),
        ("fields: {labels: {list: words, take: 3}}", "cat dog owl"),
        ("spinner: {faces: {list: words, take: 4}}", "cat dog owl bee"),
        ("die: {faces: {list: words, take: 2}}", "cat dog cat dog cat dog"),
        ("cards: {data: {list: words, where: {Level: 2}}, front: [text: $Meaning]}", "a bird"),
        ("cards: {front: [text: $Word]}", "cat dog owl bee fox"),
        ("checklist: {file: other.csv, column: 2}", "a star salty"),
        ('checklist: {facts: "subtract:3"}', "1 − 1 2 − 1 2 − 2 3 − 1 3 − 2 3 − 3"),
    ],
)
def test_a_list_feeds_a_block(build, block, expected):
    result = build(f"- {block}", LISTS)
    assert said(result).replace("glue ", "").startswith(f"{expected} game") and result.warnings == []


def test_a_list_feeds_a_track_and_brings_its_pictures(build):
    Path("art").mkdir()
    Path("art/flag.png").write_bytes(flag())
    Path("art/list.txt").write_text("cat\nflag.png\n")
    result = build("- track: {squares: 4, labels: {list: own}}", "lists: {own: art/list.txt}")
    assert [square["label"] for square in items(result, "square")] == ["cat", "flag.png"] * 2
    assert result.warnings == [] and "flag.png" not in said(result)


def test_a_shuffle_is_each_block_s_own_unless_it_has_a_name(build):
    def lines(top, choice, **choices):
        result = build(f"- pieces: {choice}\n- pieces: {choice}", top, **choices)
        found = [piece["text"] for piece in items(result, "piece")]
        return found[:8], found[8:]

    own = ("lists: {all: 1..99}", "{list: all, shuffle: true, take: 8}")
    first, second = lines(*own)
    assert first != second and len(set(first)) == 8 and lines(*own) == (first, second) != lines(*own, seed=2)
    first, second = lines("lists: {all: 1..99, few: {list: all, shuffle: true, take: 8}}", "{list: few}")
    assert first == second != [str(number) for number in range(1, 9)]


def test_data_replaces_the_first_list_or_the_one_that_it_names(layout, cli):
    game = layout(
        "- checklist: {list: words}\n- checklist: {list: colors}\n- cards: {data: [own], front: [text: '${1}']}", LISTS
    )
    assert said(printkit.build(game, data="other.csv")).startswith("sun sea red blue game")
    assert said(printkit.build(game, data={"Colors": "other.csv"})).startswith("cat dog owl bee fox sun sea")
    assert said(printkit.build(game, facts="times:2 by 1..2")).startswith("2 × 1 2 × 2 red blue")
    assert "own" in said(printkit.build(game, data="other.csv"))
    Path("a=b.csv").write_text("ant\nyak\n")
    assert cli("build", game, "--data", "colors=other.csv", "--data", "a=b.csv", "-o", "out.pdf").exit_code == 0
    assert texts(Path("out.pdf").read_bytes())[0].startswith("ant yak sun sea")
    assert "did you mean 'colors'?" in cli("check", game, "--data", "colours=other.csv").stderr


def test_an_included_file_and_a_pack_share_the_lists():
    Path("shared.yaml").write_text("printkit: 1\nlists: {colors: [red, blue]}\n")
    sections = "sections: [blocks: [checklist: {list: colors}], from: flash-cards]"
    Path("game.yaml").write_text(
        f"printkit: 1\ninclude: [shared.yaml]\nlists: {{words: {{file: words.csv, where: {{Level: 1}}}}}}\n{sections}"
    )
    result = printkit.build("game.yaml")
    assert [page.split(" game")[0] for page in texts(result.pdf)[::2]] == ["red blue", "cat dog bee"]
    assert result.warnings == []


@pytest.mark.parametrize(
    ("block", "top", "message"),
    [
        ("die: {list: wrods}", LISTS, "game.yaml:4:21: error: there is no list named 'wrods'"),
        ("die: {list: words}", "", "name it at the top level"),
        ("die: {list: words, column: Wort}", LISTS, "did you mean 'Word'?"),
        ("die: {list: words, column: [1, 2]}", LISTS, "one column"),
        ("die: {list: words, where: {Level: 9}}", LISTS, "no row has '9' in column 'Level'"),
        ('die: {facts: "times:3"}', "", "not 12"),
        ("die: {list: a}", "lists: {a: {list: b}, b: {list: a}}", "made from itself"),
        ("die: {list: words, file: words.csv}", LISTS, "one of the keys"),
        ("die: {list: a}", "lists: {a: gone.csv}", "gone.csv"),
    ],
)
def test_a_wrong_choice_is_refused(refused, block, top, message):
    assert message in refused(f"- {block}", top)


def test_taking_more_than_there_is_warns(build):
    (warning,) = build("- checklist: {list: colors, take: 3}", LISTS).warnings
    assert "has only 2" in warning.message


@pytest.mark.parametrize(
    ("facts", "count", "example"),
    [
        ("times:2,5,10", 36, ["5 × 12", "60"]),
        ("Times: 7 by 8", 1, ["7 × 8", "56"]),
        ("divide:2..4", 36, ["28 ÷ 4", "7"]),
        ("add:6", 15, ["1 + 5", "6"]),
        ("subtract:5 times:1-2", 39, ["5 − 5", "0"]),
    ],
)
def test_facts_are_right(facts, count, example):
    sides = {}
    for card in items(printkit.build("flash-cards", facts=facts), "card"):
        sides.setdefault(card["row"], []).append(card["text"])
    assert len(sides) == count and example in sides.values()
    for clue, answer in sides.values():
        one, sign, other = clue.split()
        one, other = int(one), int(other)
        assert {"×": one * other, "÷": one / other, "+": one + other, "−": one - other}[sign] == int(answer)


@pytest.mark.parametrize(
    "facts", ["times", "time:7", "times:", "times:0", "divide:1000", "add:2,3", "add:1", "times:x", ""]
)
def test_wrong_facts_are_wrong_usage(cli, facts):
    result = cli("check", "bingo", "--facts", facts)
    assert result.exit_code == 2 and "--facts" in result.stderr


def test_facts_need_a_layout_that_takes_a_list_and_no_file(cli):
    assert "--facts is for" in cli("check", "the-board", "--facts", "add:5").stderr
    assert "given twice" in cli("check", "bingo", "--facts", "add:20", "--data", "words.csv").stderr
