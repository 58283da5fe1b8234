import re
from itertools import combinations, product
from pathlib import Path
from urllib.request import urlopen

import pytest
from building import SINGLE_PACKS, short
from large_type import SMALL_PRINT, line_weights, random_content, small_type
from reading import EXAMPLES, PAPERS, collide, items, overlap, runs, sizes_of, texts

import printkit
from printkit.catalog import packs

# A teacher's page is slow to work out, so it has a test of its own.
OPTIONAL = {"wall-off": ["answers"], "odds-and-evens": ["die"]}
HEADING_SIZES = (20.7, 24.3, 32.4)
MARK_ON_A_CARD = r"^(Dominoes · |Loop cards · )?[A-Z]{2}\d[A-Z]{2}$"
NOT_FOR_PUPILS = re.compile(
    rf"Seed|Page \d|5 cm|Two-sided|Fold on|Blank, so|code:|printkit's own|OpenMoji|{MARK_ON_A_CARD}"
)


def assert_is_large(large, ordinary):
    assert large.warnings == [] and small_type(large.pdf) == []
    assert random_content(large) == random_content(ordinary)
    assert min(line_weights(large.pdf)) >= 1
    for number, page in enumerate(large.manifest["pages"]):
        small = [text for text, size, _ in runs(large.pdf, number) if size == SMALL_PRINT]
        assert [text for text in small if not NOT_FOR_PUPILS.search(text)] == []
        assert [pair for pair in combinations(page["items"], 2) if collide(*pair)] == [] or ordinary.name not in packs()


@pytest.mark.parametrize(("pack", "paper"), [*product(SINGLE_PACKS, PAPERS), ("week", "letter")])
def test_a_pack_is_the_same_game_in_large_print(pack, paper):
    choices = {"size": paper, "seed": 7, "include": OPTIONAL.get(pack, [])}
    large = short(pack, large_print=True, **choices)
    assert_is_large(large, short(pack, **choices))
    for number, page in enumerate(large.manifest["pages"]):
        _, size, baseline = max(
            (run for run in runs(large.pdf, number) if run[1] > SMALL_PRINT), key=lambda run: run[2], default=("", 0, 0)
        )
        is_last = all(item["box"][1] < baseline for item in page["items"])
        assert not (is_last and size in HEADING_SIZES), f"page {number + 1} ends with a heading"


@pytest.mark.parametrize("example", sorted(EXAMPLES.glob("*.yaml")), ids=lambda path: path.stem)
def test_an_example_is_the_same_game_in_large_print(example):
    paper = PAPERS[len(example.stem) % 2]
    assert_is_large(printkit.build(example, paper, large_print=True), printkit.build(example, paper))


def test_the_teacher_s_page_is_large_too(build):
    result = build("- track: 12\n- playtest: 1", large_print=True)
    assert "How long it takes" in " ".join(texts(result.pdf)) and small_type(result.pdf) == []


@pytest.mark.parametrize("ink", ["color", "outline"])
def test_every_line_is_heavier(build, ink):
    blocks = "- table: [[a, b]]\n- lines: 2\n- column: {panel: white, blocks: [text: c]}"
    ordinary, large = (line_weights(build(blocks, ink=ink, large_print=flag).pdf) for flag in (False, True))
    assert len(large) >= 5 and all(heavy > 1.5 * light for light, heavy in zip(ordinary, large, strict=True))


def test_headings_stay_larger_and_a_small_last_note_grows(build):
    blocks = "- text: {text: Note, size: 8pt}\n- text: '## Head'\n- text: {text: Big, size: 30pt}\n"
    result = build(blocks + "- text: {text: Homework, size: 8pt}", large_print=True)
    assert sizes_of(result.pdf, ["Note", "Head", "Big", "Homework"]) == [18, 24.3, 30, 18]


@pytest.mark.parametrize("place", ["- {}", "- row: [{}]", "- cards: {{data: [{{A: a}}], front: [text: $A, {}]}}"])
def test_small_print_keeps_its_size_wherever_it_stands(build, place):
    blocks = place.format("text: {text: Credit, size: 8pt, small-print: true}") + "\n- text: Last"
    result = build(blocks, large_print=True)
    assert small_type(result.pdf) == [("Credit", 8)] and result.warnings == []


def test_pictures_grow_and_a_row_of_paragraphs_becomes_a_stack(build):
    blocks = f"- fields: {{labels: 1, size: 20mm}}\n- row: [text: {'one ' * 30}, text: {'two ' * 30}]"
    result = build(blocks, large_print=True)
    (field,), (first, second) = items(result, "field"), items(result, "text")
    assert field["box"][2] == pytest.approx(20 * 18 / 11, abs=0.01)
    assert first["box"][0] == second["box"][0] and not overlap(first["box"], second["box"])


def test_an_introduction_moves_along_with_its_pieces(build):
    blocks = '- spacer: 215mm\n- text: "## Counters\\nCut them out."\n- pieces: {labels: 7, size: 60mm}'
    assert texts(build(blocks, large_print=True).pdf)[1].startswith("Counters Cut them out. 7")


def test_a_panel_flows_on(build):
    words = [f"item{number}" for number in range(34)]
    result = build(f"- column: {{panel: yellow, blocks: [checklist: [{', '.join(words)}]]}}", large_print=True)
    assert len(texts(result.pdf)) == 2 and re.findall(r"item\d+", " ".join(texts(result.pdf))) == words
    assert small_type(result.pdf) == []


@pytest.mark.parametrize("duplex", ["long", "fold"])
def test_cards_grow_only_if_they_must(build, duplex):
    def widths(back):
        deck = f"- cards: {{data: [[cat, {back}], [dog, Hund]], header: no, front: [text: $1], back: [text: $2]}}"
        result = build(deck.replace("$1", "'${1}'").replace("$2", "'${2}'"), large_print=True, duplex=duplex)
        assert result.warnings == [] and small_type(result.pdf) == []
        return {card["box"][2] for card in items(result, "card")}

    (grown,) = widths("Hauskatzenfutterschale")
    assert widths("Katze") == {63} and grown > 63


def test_a_card_grows_so_that_its_layers_stay_apart(build):
    layers = "[{y: 0mm, blocks: [text: {text: up, size: 10pt}]}, {y: 5mm, blocks: [text: {text: down, size: 10pt}]}]"
    result = build(f"- cards: {{data: [{{A: a}}], front: [layers: {layers}]}}", large_print=True)
    (_, _, upper), (_, _, lower) = runs(result.pdf)[:2]
    assert lower - upper > 7 and small_type(result.pdf) == []


def test_cut_outs_grow_for_their_words(build):
    result = build(
        "- pieces: {labels: [7], size: 20mm}\n- pieces: {labels: [elephant], size: 20mm}\n- die: {size: 20mm}",
        large_print=True,
    )
    number, word = (piece["box"][2] for piece in items(result, "piece"))
    assert number == 20 < word and small_type(result.pdf) == [] and result.warnings == []


@pytest.mark.parametrize(
    ("block", "entries"),
    [
        (
            "track: {squares: 90, legend: false, special: [{at: 7, text: Hop like a kangaroo}]}",
            ["7 Hop like a kangaroo"],
        ),
        ("track: {squares: 60, labels: [crocodile, no]}", ["1 crocodile", "59 crocodile"]),
        ("fields: {grid: 8x8, labels: [crocodile, A, elephant]}", ["B crocodile", "C elephant"]),
        ("board: {map: [a b a b a b a b], legend: {a: {label: 1, caption: Crocodile}, b: no}}", ["1 Crocodile"]),
    ],
)
def test_the_legend_carries_words_that_have_no_room(build, block, entries):
    result = build(f"- {block}", large_print=True)
    printed = " ".join(texts(result.pdf))
    assert [entry for entry in entries if entry not in printed] == []
    assert result.warnings == [] and small_type(result.pdf) == []


def test_a_score_pad_is_split_by_rows_and_by_players(build):
    names = [f"Player{letter}" for letter in "ABCDEFGH"]
    result = build(f"- score-pad: {{names: [{', '.join(names)}], rounds: 30}}", large_print=True)
    printed = " ".join(texts(result.pdf)).split()
    assert [printed.count(word) for word in (*names, "17", "30", "Total")] == [2] * 11
    assert result.warnings == [] and small_type(result.pdf) == []


def test_what_has_no_room_gives_way_alone_and_says_so_once(build):
    result = build(f"- text: Before\n- table: [[{', '.join(['crocodile'] * 8)}]]", large_print=True, copies=2)
    (warning,) = result.warnings
    assert warning.place.line == 5 and "as small as 14 pt" in warning.message and "larger paper" in warning.hint
    assert sizes_of(result.pdf, ["Before", "crocodile"]) == [18, 14]


def test_a_mistake_is_reported_as_in_ordinary_print(refused):
    assert refused("- die: {size: 100mm}", large_print=True) == refused("- die: {size: 100mm}")


def test_the_command_and_the_route_give_the_same_bytes(cli, server):
    assert cli("build", "flash-cards", "--large-print", "-o", "large.pdf").exit_code == 0
    with urlopen(f"{server}/packs/flash-cards.pdf?large-print=true") as answer:
        assert answer.read() == Path("large.pdf").read_bytes() != printkit.build("flash-cards").pdf
