"""A part prints what its blocks would print if they were written where it is used."""

import json
import random
import textwrap
from pathlib import Path

import jsonschema
import pytest
import yaml
from reading import ROOT, items, sizes_of, texts

import printkit

GREET = """
    parts:
      greet:
        takes: [who]
        defaults: {size: 12pt}
        blocks:
          - text: {text: Hello $who, size: $size}
"""


def test_a_part_stands_in_a_section_a_row_a_column_and_another_part(build):
    top = GREET + "      both: [use: {part: greet, who: Cy}, use: {part: greet, who: Di}]"
    blocks = """
        - use: {part: greet, who: Al}
        - row: [column: [use: {part: greet, who: Bo, size: 20pt}]]
        - use: both
    """
    result = build(blocks, top)
    assert texts(result.pdf)[0].startswith("Hello Al Hello Bo Hello Cy Hello Di")
    assert result.warnings == []


def test_each_block_of_a_part_is_a_cell_of_a_row(build):
    result = build("- row: {widths: [1, 1, 2], blocks: [use: two, text: c]}", "parts: {two: [text: a, text: b]}")
    boxes = [item["box"] for item in items(result, "text")]
    assert len({y for _, y, _, _ in boxes}) == 1 and [x for x, *_ in boxes] == sorted({x for x, *_ in boxes})
    assert len(boxes) == 3
    with pytest.raises(printkit.LayoutError, match="each block of a part counts"):
        build("- row: {widths: [1, 2], blocks: [use: two, text: c]}", "parts: {two: [text: a, text: b]}")


def test_a_part_stands_in_a_layer_of_a_card_whose_key_is_found(build):
    deck = (
        "- cards: {data: [Al], size: 90x120mm, front: [layers: [blocks: [use: {part: greet, who: '${1}'}, use: map]]]}"
    )
    top = "#\n  - {name: keys, blocks: [answers]}\n" + textwrap.dedent(GREET) + "  map: [tiles]"
    result = build(deck, top)
    assert "Hello Al" in texts(result.pdf)[0]
    assert items(build(deck, top, only="keys"), "answer")[0]["code"] == items(result, "tiles")[0]["code"]


def test_what_the_layout_writes_is_markdown_and_a_cell_or_an_option_is_not(build):
    blocks = """
        - use: {part: greet, who: "**Al** and $other"}
        - cards: {data: [["*Bo*", $$who]], front: [use: {part: greet, who: "${1} ${2}"}]}
    """
    pages = texts(build(blocks, GREET + "    options: {other: ''}", options={"other": "**Cy** $size"}).pdf)
    assert "Hello Al and **Cy** $size" in pages[0] and "Hello *Bo* $who" in pages[1]


@pytest.mark.parametrize(
    ("written", "given", "printed"),
    [
        ("${a}th", "$number", "1th"),
        ("${a}x", "5$", "5$x"),
        ("$number$a", "st", "1st"),
        ("$$a $a", "$$b", "$a $b"),
        ("$A ${a?} $b", "$b", "option option part"),
    ],
)
def test_an_argument_makes_no_new_placeholder(build, written, given, printed):
    top = f"options: {{b: option}}\nparts: {{p: {{takes: a, defaults: {{b: part}}, blocks: [text: '{written}']}}}}"
    assert items(build(f"- use: {{part: p, a: '{given}'}}", top), "text")[0]["text"] == printed


def test_an_argument_may_be_a_list_a_mapping_or_blocks(build, schema):
    top = """
        parts:
          panel:
            takes: [inside]
            blocks: [column: {panel: white, blocks: [text: Top, $inside]}]
          kit:
            takes: [needs, pad]
            blocks: [checklist: $needs, score-pad: $pad]
    """
    blocks = """
        - use:
            part: panel
            inside:
              - text: Middle
              - use: {part: panel, inside: [use: {part: kit, needs: [pens, dice], pad: {players: 2, rounds: 3}}]}
    """
    result = build(blocks, top)
    assert "Top Middle Top pens dice" in texts(result.pdf)[0] and len(items(result, "score-pad")) == 1
    jsonschema.Draft202012Validator(schema).validate(yaml.safe_load(Path("game.yaml").read_text()))
    assert not jsonschema.Draft202012Validator(schema).is_valid(
        {"printkit": 1, "sections": [{"blocks": [{"use": {}}]}]}
    )


def test_a_column_named_use_is_no_block(build):
    result = build("- cards: {data: [use: cutting], front: [use: {part: greet, who: $use}]}", GREET)
    assert "Hello cutting" in texts(result.pdf)[0]


def test_two_uses_on_a_card_are_two_sets_of_type(build):
    top = "parts: {big: {takes: [what], blocks: [text: '# $what']}}"
    deck = "- cards: {data: [[Ox, Hippopotamuses], [Ant, Rhinoceroses]], front: [%s, %s]}"
    used = build(deck % ("use: {part: big, what: '${1}'}", "use: {part: big, what: '${2}'}"), top)
    short, long = sizes_of(used.pdf, ["Ox", "Hippopotamuses"])
    assert short > long and used.pdf == build(deck % ("text: '# ${1}'", "text: '# ${2}'")).pdf


def invented(chance, parts, depth=0):
    """Some blocks, written out, and the same with random stretches of them moved into `parts`."""
    plain, short = [], []
    for _ in range(chance.randint(1, 2)):
        word = chance.choice(["owl", "**bold** $number", "5$$", ":die-3:"])
        leaves = [{"text": f"A {word}!"}, {"checklist": [word, "b"]}, {"tiles": {"grid": "6x6", "size": "45mm"}}]
        one = other = chance.choice(leaves)
        if depth < 2 and chance.random() < 0.4:
            kind = chance.choice(["column", "row"] if not depth else ["column"])
            one, other = ({kind: blocks} for blocks in invented(chance, parts, depth + 1))
        elif "text" in one:
            parts[name := f"p{len(parts)}"] = {"takes": ["word"], "blocks": [{"text": "A ${word}!"}]}
            other = {"use": {"part": name, "word": word}}
        plain.append(one)
        short.append(other)
    if chance.random() < 0.7:
        is_given = chance.random() < 0.4
        parts[name := f"p{len(parts)}"] = {"takes": "all", "blocks": "$all"} if is_given else short
        short = [{"use": {"part": name, "all": short} if is_given else name}]
    return plain, short


@pytest.mark.parametrize("seed", range(12))
def test_moving_blocks_into_parts_changes_no_byte(seed):
    parts = {}
    plain, short = invented(random.Random(seed), parts)

    def pdf(blocks, **top):
        text = json.dumps({"printkit": 1, **top, "sections": [{"repeat": 2, "blocks": blocks}]})
        return printkit.build("game.yaml", "a3", files={"game.yaml": text.encode()}).pdf

    assert pdf(short, parts=parts) == pdf(plain)


def test_wall_off_prints_what_it_did_without_parts():
    choices = {"options": {"small": 1, "large": 1}, "include": ["answers"]}
    frozen = ROOT / "tests" / "promises" / "format-1" / "wall-off.yaml"
    (rules, *boards), (old_rules, *old_boards) = (
        printkit.build(each, **choices).manifest["pages"] for each in ("wall-off", frozen)
    )
    assert boards == old_boards
    # The rules page leaves more room for translations, and its rule of the edge holds with edge=wall too.
    old_rule = "is not a wall: draw in the outer channel like any other."
    rule = "is not a wall unless one is printed there: draw in the outer channel too."
    old_texts = [item["text"].replace(old_rule, rule) for item in old_rules["items"]]
    new_captions = ("[no] walls cross", "[yes] walls touch")
    assert [item["text"] for item in rules["items"] if item["text"] not in new_captions] == old_texts


@pytest.mark.parametrize(
    ("use", "message", "hint"),
    [
        ("use: {part: gret, who: Al}", "unknown part 'gret'", "did you mean 'greet'?"),
        ("use: {part: greet, woh: Al}", "the part 'greet' takes no argument 'woh'", "did you mean 'who'?"),
        ("use: {part: greet, who: Al, Bo}", "takes no argument 'Bo'", "put text with a comma in quotes"),
        ("use: greet", "the part 'greet' needs the argument 'who'", "add 'who: ...'"),
        ("use: {who: Al}", "use needs the key 'part'", "{part: greet}"),
        ("use: {part: $style}", "unknown part '$style'", "cannot choose the part"),
        ("use: {part: greet, who: [a, b]}", "'$who' is a list, and cannot stand within a text", "a single value"),
        ("uses: greet", "unknown kind of block 'uses'", "did you mean 'use'?"),
        ("use: {part: greet, who:Al}", "no space after the colon", "who: Al"),
        ("row: {widths: [1, 2], blocks: [use: gret, text: a]}", "unknown part 'gret'", "did you mean"),
    ],
)
def test_a_wrong_use_gets_one_error_with_a_hint(build, use, message, hint):
    with pytest.raises(printkit.LayoutError) as caught:
        build(f"- {use}", GREET)
    (problem,) = caught.value.problems
    assert message in problem.message and hint in problem.hint


@pytest.mark.parametrize(
    ("top", "expected"),
    [
        ("", "there are no parts to use"),
        ("parts: {p: {takes: [$n], blocks: []}}", "an argument cannot be named '$n'"),
        ("parts: {p: {takes: [part], blocks: []}}", "an argument cannot be named 'part'"),
        ("parts: {p: {takes: 1..101, blocks: []}}", "past the limit of 100 arguments"),
        ("parts: {p: {args: [n], blocks: []}}", "did you mean 'takes'?"),
        ("parts: {p: {defaults: {color: red}, blocks: [text: $colr]}}", "did you mean 'color'?"),
        ("parts: {p: {defaults: {rank: 1}, blocks: [cards: {data: [word: a], front: [text: $rnak]}]}}", "mean 'rank'?"),
        ("parts: {p: [use: q], q: [row: [use: p]]}", "a part cannot use itself: 'p' uses 'q' uses 'p'"),
    ],
)
def test_a_wrong_part_is_refused(refused, top, expected):
    assert expected in refused("- use: p", top)


def test_an_argument_that_does_nothing_gets_a_warning(build):
    (warning,) = build("- use: {part: p, n: 1}", "parts: {p: {takes: [n], blocks: [text: a]}}").warnings
    assert warning.message == "the part 'p' takes 'n', and does nothing with it"


def test_an_error_in_a_part_gives_both_places(refused):
    assert refused("- use: {part: roll, n: 7}", "parts:\n  roll: {takes: n, blocks: [figure: die-$n]}").startswith(
        "game.yaml:7:37: error: unknown symbol 'die-7'\n"
        "  7 |   roll: {takes: n, blocks: [figure: die-$n]}\n"
        "    |                                     ^^^^^^\n"
        "  game.yaml:4:9: the part 'roll' is used here\n"
        "  4 |       - use: {part: roll, n: 7}\n"
        "    |         ^^^\n"
        "  hint: "
    )


def test_a_wrong_argument_is_marked_where_it_is_given(refused):
    message = refused("- use: {part: greet, who: Al, size: big}", GREET)
    assert message.startswith("game.yaml:4:43: error: 'size' must be a length, not 'big'")
    assert "game.yaml:12:40: the part 'greet' puts it here" in message


BOMBS = {
    "50,000 nodes": ("[use: {part: NEXT, x: $x}, use: {part: NEXT, x: $x}]", 30),
    "4 MB of text": ("[use: {part: NEXT, x: $x$x$x$x}]", 30),
    "50 levels of nesting": ("[use: {part: NEXT, x: [[[[[[[[$x]]]]]]]]}]", 30),
    "50 levels": ("[use: {part: NEXT, x: $x}]", 300),
    "50,000": ("[checklist: 1..50000, use: {part: NEXT, x: $x}]", 30),
}


@pytest.mark.parametrize("limit", BOMBS)
def test_the_limits_count_parts_written_out(refused, limit):
    blocks, count = BOMBS[limit]
    parts = [f"  p{n}: {{takes: x, blocks: {blocks.replace('NEXT', f'p{n + 1}')}}}" for n in range(count)]
    top = "\n".join(["parts:", *parts, f"  p{count}: {{takes: x, blocks: [text: $x]}}"])
    message = refused("- use: {part: p0, x: a}", top)
    assert f"past the limit of {limit}" in message and message.count("\n") < 20
