"""Content is made once, and the blocks that show it find it wherever it stands."""

import json
import re
from pathlib import Path

import pytest
from reading import items, text_in, texts

import printkit
from printkit.activities.wall_off.rules import puzzle
from printkit.blocks.answers import Answers
from printkit.blocks.cards.cards import Cards
from printkit.blocks.text import TextBlock

CARD = "size: 90x120mm"


def codes(result, kind):
    return [item["code"] for item in items(result, kind)]


def sections(**blocks):
    """Text for the `top` of a layout, which follows its first section."""
    return "#\n" + "".join(f"  - {{name: {name}, blocks: [{each}]}}\n" for name, each in blocks.items())


@pytest.fixture
def generated(monkeypatch):
    """The sizes of the boards that have been generated."""
    sizes, generate = [], puzzle.generate

    def counting(columns, rows, stream):
        sizes.append(columns)
        return generate(columns, rows, stream)

    monkeypatch.setattr(puzzle, "generate", counting)
    return sizes


def test_every_board_on_cards_differs_and_has_its_key(build):
    deck = f"- cards: {{data: [a, b], {CARD}, front: [text: '${{1}}', tiles], back: [tiles]}}"
    result = build(deck, sections(keys="answers"))
    printed = codes(result, "tiles")
    assert len(set(printed)) == 4
    assert sorted(codes(result, "answer")) == sorted(printed)
    assert codes(build(deck, sections(keys="answers"), only="keys"), "answer") == codes(result, "answer")


def test_a_board_keeps_its_seed_when_it_is_alone_on_a_back(build):
    front, back = (f"- cards: {{data: [a], {CARD}, {sides}}}" for sides in ("front: tiles", "front: [], back: tiles"))
    assert codes(build(back), "tiles") == codes(build(front), "tiles")


def test_a_board_is_generated_once_however_often_it_is_laid_out(build, generated):
    blocks = f"""
        - text: The keys are on page ${{page of keys}}.
        - row: [tiles: {{grid: 6x6}}, text: Beside]
        - cards: {{data: [a], {CARD}, front: [tiles: {{grid: 7x7}}, text: "{"word " * 90}"]}}
    """
    result = build(blocks, sections(keys="answers"))
    assert "The keys are on page 3." in texts(result.pdf)[0]
    assert generated == [6, 7]


def test_what_is_left_out_is_not_prepared(build, generated):
    others = sections(board="tiles: {grid: 6x6}, image: lost.png", deck="cards: {data: lost.csv, front: [text: a]}")
    assert build("- text: Hello", others, only="section-1").pages == 1 and generated == []
    assert len(items(build("- answers", others, only="section-1"), "answer")) == 1


@pytest.mark.parametrize(
    "written",
    ["'See ${page of b}.'", "See ${page\n    of b}.", ">\n    See ${\n    Page of\n    b}.", '"See \\x24{page of b}."'],
)
def test_a_page_number_is_right_however_it_is_written(build, written):
    long = "text: " + "word " * 2000
    result = build(f"- text: {written}", sections(a=long, b="text: Here"))
    assert result.pages > 3 and texts(result.pdf)[0].startswith(f"See {result.pages}.")


def test_a_page_number_reaches_cards_and_the_titles_of_keys(build):
    deck = f"- cards: {{data: [a], {CARD}, front: [text: 'To ${{page of b}}', tiles: {{name: 'Map ${{page of b}}'}}]}}"
    result = build(deck, sections(a="text: " + "word " * 2000, b="answers"))
    first, *_, last = texts(result.pdf)
    assert first.startswith(f"To {result.pages} ") and last.startswith(f"Map {result.pages} ")


@pytest.mark.parametrize(("name", "printed", "drawings"), [("Map", "Map", 1), ("Map ${page of c}", "Map 4", 2)])
def test_the_keys_of_a_class_are_drawn_again_only_if_a_page_number_changes_them(monkeypatch, name, printed, drawings):
    calls, lay_out = [], Answers.lay_out
    monkeypatch.setattr(Answers, "lay_out", lambda *given: calls.append(1) or lay_out(*given))
    parts = [
        {"name": "a", "once": True, "blocks": [{"text": "Keys: ${page of c}"}]},
        {"name": "b", "blocks": [{"maze": {"name": name}}]},
        {"name": "c", "once": True, "blocks": ["answers"]},
    ]
    Path("game.yaml").write_text(json.dumps({"printkit": 1, "sections": parts}))
    first, *_, last = texts(printkit.build("game.yaml", copies=2).pdf)
    assert first.startswith("Keys: 4") and last.count(printed) == 2
    assert len(calls) == drawings


def test_a_deck_s_blocks_are_read_once_where_they_have_no_placeholder(build, monkeypatch):
    read = []
    monkeypatch.setattr(TextBlock, "check", lambda block: read.append(block.text.values), raising=False)
    result = build("- cards: {data: 1..5, front: [text: Same, column: [text: 'No. ${1}']]}")
    assert [text_in(result.pdf, 0, card["box"]) for card in items(result, "card")][3:] == ["Same No. 4", "Same No. 5"]
    assert read == [(), ("1",), ("2",), ("3",), ("4",), ("5",)]


def test_a_placeholder_in_a_key_follows_each_repeat(layout):
    name = layout("- track: {squares: 12, start: 0, jumps: {$number: 9}}", section="repeat: 2")
    assert [square["number"] for square in items(printkit.build(name), "square") if "to" in square] == [1, 2]


@pytest.mark.parametrize(
    ("rows", "keys", "choices", "pages"),
    [
        (45_009, "", {}, "5,001"),
        (22_509, "back: [text: b]", {}, "5,002"),
        (20_004, "back: [text: b]", {"duplex": "fold"}, "5,001"),
        (4_509, "", {"copies": 10}, "5,010"),
    ],
)
def test_too_many_pages_of_cards_are_refused_before_any_is_drawn(refused, monkeypatch, rows, keys, choices, pages):
    monkeypatch.setattr(Cards, "lay_out", None)
    message = refused(f"- cards: {{data: 1..{rows}, front: [text: '${{1}}'], {keys}}}", **choices)
    assert f"{pages} pages or more are past the limit of 5,000" in message


def test_backs_that_stay_empty_do_not_count_as_pages(monkeypatch):
    monkeypatch.setattr("printkit.core.page.MOST_PAGES", 2)
    Path("words.txt").write_text("\n".join(f"word{number}" for number in range(18)))
    assert printkit.build("flash-cards", data="words.txt").pages == 2


def test_mistakes_of_all_stages_are_told_at_once(refused):
    message = refused("""
        - text: {sise: 3}
        - image: lost.png
        - answers
        - die: {size: 120mm}
        - cards: {data: [[a, red], [b, rot], [cccccccccccccccccccccccccccccccccccccccccccccccccc, red]], color: "${2}", front: [text: "${1}"]}
    """)  # noqa: E501
    assert re.findall(r"game.yaml:(\d+)", message) == ["4", "5", "7", "8", "8"]


@pytest.mark.parametrize("word", ["_" * 100, "https://example.org/" + "a" * 80, "W" * 21 + "i"])
def test_fitting_a_card_always_ends(layout, word):
    try:
        result = printkit.build(layout(f"- cards: {{data: ['{word}'], front: [text: '${{1}}']}}"))
    except printkit.LayoutError as error:
        assert "row 1, column 1" in str(error) and "too wide" in str(error)
    else:
        assert "".join(texts(result.pdf)[0].split()).startswith(word)
