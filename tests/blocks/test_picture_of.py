"""A `picture-of` block shows what another section prints."""

from pathlib import Path

import pytest
from PIL import ImageChops, ImageStat
from reading import cut, items, picture, reader, sizes_of, structure, text_in, texts

import printkit
from printkit.blocks.cards.cards import Cards

DECK = "cards: {data: [[Salt, Take two], [Pepper, Lose a turn]], front: [text: '# ${1}', text: '${2}'], MORE}"
CARD = "- picture-of: {section: deck, row: 2, width: 40mm}"
TILES = "tiles: {grid: 6x6, size: 60mm}"


def section(blocks, name="deck", keys=""):
    """Text for the `top` of a layout, which follows its first section."""
    return f"# A further section.\n  - {{name: {name}, {keys} blocks: [{blocks}]}}\n"


def deck(more="", **keys):
    return section(DECK.replace("MORE", more), **keys)


def shown(result, kind, index=0):
    """Returns the pixels of an item of the manifest, without its edge."""
    pages = enumerate(result.manifest["pages"])
    page, box = [(at, item["box"]) for at, each in pages for item in each["items"] if item["kind"] == kind][index]
    x, y, width, height = box
    return cut(picture(result.pdf, page), (x + 1, y + 1, width - 2, height - 2)).resize((40, 40), reducing_gap=2)


def difference(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)


def test_a_card_is_one_figure_of_the_given_width_and_no_further_card(build):
    result = build(CARD, deck())
    (item,), cards = items(result, "picture-of"), items(result, "card")
    assert len(cards) == 2
    assert item["box"][2:] == pytest.approx([40, 40 * cards[1]["box"][3] / cards[1]["box"][2]], abs=0.01)
    assert (item["of"], item["shows"], item["row"], item["side"]) == ("deck", "card", 2, "front")
    assert text_in(result.pdf, 0, item["box"]).split() == ["Pepper", "Lose", "a", "turn"]
    role, alt, _ = next(each for each in structure(reader(result.pdf)) if "Document" not in each[0])
    assert "Figure" in role
    assert alt == "A card: Pepper; Lose a turn"


def test_type_has_the_size_that_the_deck_shares(build):
    data = "[Ox, Hippopotamus, Rhinoceroses, Salamanders]"
    top = section(f"cards: {{data: {data}, size: 50x70mm, front: [entry: {{text: '${{1}}', size: 60pt}}]}}")
    result = build("- picture-of: {section: deck, row: 1, width: 25mm}", top)
    (small,), (printed,) = (sizes_of(result.pdf, ["Ox"], page) for page in (0, 1))
    assert printed < 40
    assert small == pytest.approx(printed / 2, abs=0.1)


@pytest.mark.parametrize("shape", ["rectangle", "circle", "hexagon"])
def test_a_card_has_its_shape_and_no_bleed(build, shape):
    top = deck(f"shape: {shape}, size: 70mm, color: '#102030', bleed: 5mm")
    result = build(CARD, top, only=["section-1"])
    x, y, width, height = items(result, "picture-of")[0]["box"]
    image = picture(result.pdf).convert("L")
    ink = ImageChops.invert(image.crop((0, 0, image.width, 600))).getbbox()
    assert [each / 4 for each in ink] == pytest.approx([x, y, x + width, y + height], abs=0.5)
    assert (cut(image, (x + 1, y + 1, 1, 1)).getextrema()[1] < 100) == (shape == "rectangle")
    # The type is white, as on the card.
    assert cut(image, (x + 10, y + height / 2 - 8, 20, 16)).getextrema()[1] > 240


def test_a_layer_that_bleeds_stays_in_the_picture_and_type_beside_it_stays_black(build):
    art = "layers: [{bleed: true, blocks: [shape: {fill: '#102030'}]}]"
    layers = "{at: top-left, width: 60mm, height: 60mm, blocks: [picture-of: deck]}"
    layers += ", {at: top-left, x: 61mm, y: 20mm, width: 6mm, blocks: [text: I]}"
    top = section(f"cards: {{data: [{{N: 1}}], copies: $N, size: 60mm, bleed: 10mm, front: [{art}]}}")
    result = build(f"- layers: [{layers}]", top, only=["section-1"])
    x, y, width, height = items(result, "picture-of")[0]["box"]
    image = picture(result.pdf).convert("L")
    assert cut(image, (x + 1, y + 1, width - 2, height - 2)).getextrema()[1] < 100
    assert cut(image, (x + width + 0.6, y + 10, 12, 30)).getextrema()[0] < 100


def test_pieces_count_without_their_copies_and_have_backs(build):
    top = section("pieces: {labels: [one, two], backs: [uno, dos], copies: 3}, pieces: {shape: pawn, labels: [Ann]}")
    wanted = ("row: 2", "row: 2, side: back", "row: 3")
    blocks = "\n".join(f"- picture-of: {{section: deck, {keys}, width: 30mm}}" for keys in wanted)
    for duplex in ("long", "fold"):
        result = build(blocks, top, duplex=duplex, only=["section-1"])
        assert texts(result.pdf)[0].split()[:3] == ["two", "dos", "Ann"]
        assert [item["box"][3] for item in items(result, "picture-of")] == [30, 30, 42]
        assert len(result.manifest["pages"]) == 1


def test_each_copy_pictures_its_own_board(build):
    result = build("- picture-of: deck", section(TILES), copies=2)
    first, second = (shown(result, "tiles", index) for index in (0, 1))
    assert difference(shown(result, "picture-of", 0), first) < 5 < difference(shown(result, "picture-of", 1), first)
    assert difference(shown(result, "picture-of", 1), second) < 5


def test_every_pupil_pictures_the_board_that_the_class_shares(build):
    Path("class.txt").write_text("Ann\nBen\n")
    result = build("- picture-of: deck", section(TILES, keys="once: true,"), names="class.txt")
    assert all(difference(shown(result, "picture-of", index), shown(result, "tiles")) < 5 for index in (0, 1))


def test_a_board_is_the_same_whether_it_is_printed_or_not(build):
    printed = shown(build("- picture-of: deck", section(TILES)), "picture-of")
    for keys, choices in (("optional: true,", {}), ("", {"only": ["section-1"]}), ("", {"without": ["deck"]})):
        result = build("- picture-of: deck", section(TILES, keys=keys), **choices)
        assert not items(result, "tiles")
        assert difference(shown(result, "picture-of"), printed) == 0


def test_a_booklet_pictures_a_board_that_is_too_large_for_its_pages(build):
    top = section("tiles: {grid: 6x6, size: 250mm}")
    small, large = (
        build("- picture-of: deck", top, only=["section-1"], **each) for each in ({"booklet": True}, {"size": "a3"})
    )
    assert small.warnings == []
    assert difference(shown(small, "picture-of"), shown(large, "picture-of")) < 8


def test_a_section_from_another_layout_is_pictured_with_its_options(build):
    Path("other.yaml").write_text(
        "printkit: 1\noptions: {word: cat}\nsections:\n  - {name: intro, blocks: [text: Hello]}\n"
        "  - {name: all, blocks: [pieces: [$word]]}\n"
    )
    top = "# Borrowed.\n  - {name: deck, from: other.yaml, set: {word: owl}, optional: true}"
    result = build("- picture-of: deck\n- picture-of: deck/all", top)
    assert [item["text"] for item in items(result, "picture-of")] == ["owl", "owl"]


def test_a_page_number_on_a_card_is_right_in_its_picture(build):
    top = section("pieces: ['p${page of last}']", keys="optional: true,") + section("text: End", "last")
    result = build("- picture-of: deck\n- spacer: 200mm\n- spacer: 200mm\n- text: More", top)
    assert items(result, "picture-of")[0]["text"] == f"p{len(result.manifest['pages'])}" != "p2"


def test_a_change_to_the_deck_makes_the_rules_stale(layout, cli):
    arguments = ("build", layout(CARD, deck()), "--only", "section-1", "-o", "rules.pdf")
    assert cli(*arguments).exit_code == cli(*arguments, "--check").exit_code == 0
    layout(CARD, deck().replace("Lose", "Gain"))
    assert cli(*arguments, "--check").exit_code == 1


@pytest.mark.parametrize("choices", [{}, {"large_print": 18}, {"booklet": True}])
def test_small_type_in_a_picture_is_no_fault(build, choices):
    tiny = "picture-of: {section: deck, row: 1, width: 8mm}"
    result = build(
        f"- {tiny}\n- cards: {{data: [a], front: [text: '${{1}}', {tiny}]}}", deck(keys="optional: true,"), **choices
    )
    assert len(items(result, "picture-of")) == 2
    assert result.warnings == []


def test_a_back_may_picture_its_front_and_a_page_its_own_board(build):
    result = build(
        "- picture-of: {section: section-1, width: 20mm}\n- fields: [a, b]",
        deck("back: [picture-of: {section: deck, row: 2}]"),
    )
    assert [item["text"].split()[0][:1] for item in items(result, "picture-of")] == ["a", "P", "P"]


def test_many_pictures_draw_the_deck_only_once_more(build, monkeypatch):
    calls, lay_out = [], Cards.lay_out
    monkeypatch.setattr(Cards, "lay_out", lambda *arguments: calls.append(1) or lay_out(*arguments))
    assert len(items(build("\n".join([CARD] * 6), deck()), "picture-of")) == 6
    assert len(calls) == 2


def picturing(name, other):
    return section(f"cards: {{data: [{{N: 1}}], copies: $N, front: [picture-of: {other}]}}", name)


@pytest.mark.parametrize(
    ("top", "said"),
    [
        (picturing("a", "a"), "within itself: 'a' shows 'a'"),
        (
            picturing("a", "b") + picturing("b", "c") + picturing("c", "a"),
            "'a' shows 'b', which shows 'c', which shows 'a'",
        ),
        ("".join(map(picturing, "abc", "bcd")) + section("pieces: [x]", "d"), "past the limit of 3 levels"),
    ],
)
def test_a_picture_within_itself_is_refused_with_the_chain(refused, top, said):
    assert said in refused("- picture-of: a", top)


@pytest.mark.parametrize(
    ("keys", "top", "message", "hint"),
    [
        ("section: dek", deck(), "unknown section 'dek'", "did you mean 'deck'?"),
        ("section: section-1", deck(), "has no deck, pieces, board or puzzle", "such as 'deck'"),
        ("section: deck", deck(), "has no board, but 2 cards", "'row: 1'"),
        ("section: deck, row: 3", deck(), "has 2 cards, and none for row 3", "from 1 to 2"),
        ("section: deck, row: 1, side: back", deck(), "the cards of 'deck' have no back", "their 'back'"),
        ("section: deck, row: 2", section("track: 12"), "has 1 board", "leave out 'row'"),
        ("section: deck, side: back", section("pieces: [a]"), "have no back", "their 'backs'"),
        ("section: deck", section("pieces: {copies: 0}"), "nothing to picture", "'copies'"),
        ("section: deck, row: 1, width: 200mm", deck(), "too wide", "at most 186mm"),
        (
            "section: deck, row: 1",
            section("cards: {data: [{N: 0}, {N: 1}], copies: $N, front: [text: A]}"),
            "none for row 1",
            "0 copies",
        ),
    ],
)
def test_a_mistake_is_reported_at_its_line(build, keys, top, message, hint):
    with pytest.raises(printkit.LayoutError) as caught:
        build(f"- picture-of: {{{keys}}}", top)
    (problem,) = caught.value.problems
    assert problem.place.line == 4
    assert message in problem.message
    assert hint in problem.hint


def test_a_mistake_in_a_deck_that_is_not_printed_is_the_only_error(refused):
    said = refused(CARD, deck(keys="optional: true,").replace("${2}", "$Rule"))
    assert said.count("error") == 1
    assert "no column 'rule'" in said.lower()


def test_a_card_that_large_print_has_enlarged_can_be_pictured(build):
    result = build(CARD, deck("size: 25x25mm"), large_print=True)
    assert items(result, "card")[0]["box"][2] > 26
    assert "Pepper" in text_in(result.pdf, 0, items(result, "picture-of")[0]["box"])
