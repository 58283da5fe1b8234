import re
from pathlib import Path

import pytest
from reading import EXAMPLES, PAPERS, cut, items, picture, text_in, texts

import printkit


def cards_of(page):
    return [item for item in page["items"] if item["kind"] == "card"]


@pytest.mark.parametrize("size", PAPERS)
def test_the_vocabulary_example(size):
    result = printkit.build(EXAMPLES / "vocabulary.yaml", size)
    fronts, backs = map(cards_of, result.manifest["pages"])
    assert [text_in(result.pdf, 0, card["box"]) for card in fronts] == "melt H₂O H₂O < * price 007 habitat".split()  # noqa: SIM905
    assert [card["row"] for card in backs] == [1, 2, 2, 3, 4, 5, 6, 8]
    assert text_in(result.pdf, 1, backs[4]["box"]) == "Times, on a computer: 2 * 3 * 4 = 24"
    assert backs[-1]["text"].endswith("home.\nA pond is one.")


def test_content_shrinks_to_fit_and_no_further(build, refused):
    blocks = "- cards: {data: a.csv, front: [text: '# $Word', text: $Text]}"
    Path("a.csv").write_text(f"Word,Text\nphotosynthesis,short\nb,{'many words ' * 50}\n")
    result = build(blocks)
    assert [text_in(result.pdf, 0, card["box"]) for card in items(result, "card")] == [
        "photosynthesis short",
        "b" + " many words" * 50,
    ]
    Path("a.csv").write_text(f"Word,Text\na,short\nb,{'many words ' * 200}\n")
    assert re.search(r"a.csv:3:.*row 3, column 'Text': even in 7 pt type.* mm too tall", refused(blocks))


@pytest.mark.parametrize("copies", ["-1", "two", "1000000", "1.5"])
def test_bad_copies_name_their_row(refused, copies):
    Path("a.csv").write_text(f"Word,Copies\na,\nb,{copies}\n")
    assert "row 3, column 'Copies'" in refused("- cards: {data: a.csv, copies: $Copies, front: [text: $Word]}")


def test_columns_by_name(build, refused):
    Path("a.csv").write_text("Title,Copies\na,\nb,2\n")
    result = build("- cards: {data: a.csv, copies: $copies, front: [text: $title $x]}", "options: {x: y, copies: 9}")
    assert [card["text"] for card in items(result, "card")] == ["a y", "b y", "b y"]
    assert "did you mean 'Copies'" in refused("- cards: {data: a.csv, front: [text: $Copys]}")
    assert refused("- cards: {data: a.csv, front: [txet: $Title]}").count("error:") == 1


def test_one_column_makes_one_sided_cards():
    Path("a.txt").write_text("cat\ndog\n")
    assert printkit.build("flash-cards", data="a.txt").pages == 1


def test_too_many_cards_are_refused_before_they_are_drawn(refused):
    assert "limit of 50,000 cards" in refused("- cards: {data: 1..3, copies: 20000, front: [text: a]}")
    assert "limit of 50,000 cards" in refused("- cards: {data: 1..51, front: [text: 中]}", copies=1000)


def test_a_class_set_is_numbered_and_repeats_no_board():
    result = printkit.build("wall-off", copies=4, options={"small": 2, "large": 0}, include=["answers"])
    assert [page["copy"] for page in result.manifest["pages"]] == [copy for copy in (1, 2, 3, 4) for _ in range(4)]
    codes = [board["code"] for board in items(result, "tiles")]
    assert len(set(codes)) == 8 and codes == [answer["code"] for answer in items(result, "answer")]
    assert "Copy 3 · Page 2" in texts(result.pdf)[9]


def test_flash_cards_take_a_title_a_color_and_a_border():
    Path("list.txt").write_text("color\ntitle\nborder\n")
    options = {"title": "Set *2*", "color": "blue", "border": True}
    result = printkit.build("flash-cards", data="list.txt", options=options)
    cards = items(result, "card")
    assert [text_in(result.pdf, 0, card["box"]) for card in cards] == [
        "color Set *2*",
        "title Set *2*",
        "border Set *2*",
    ]
    card = cut(picture(result.pdf), cards[0]["box"])
    outside, frame, inside = (card.getpixel((x, card.height * 3 // 4)) for x in (5, 10, 20))
    assert (outside, inside) == ((255, 255, 255), (170, 214, 247)) and sum(frame) < 400 and result.pages == 1


@pytest.mark.parametrize(
    "picture",
    [
        "image: {file: a.svg, size: 60mm}",
        "figure: {symbols: star, size: 60mm}",
        "row: [image: {file: a.svg, size: 60mm}]",
    ],
)
def test_a_picture_that_is_larger_than_its_card_is_blamed_once_and_no_row_is(refused, picture):
    Path("a.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="1"/></svg>')
    Path("a.csv").write_text("Word\ncat\ndog\nowl\nbee\n")
    message = refused(f"- cards: {{data: a.csv, size: 85x55mm, front: [text: {{text: $Word, size: 8pt}}, {picture}]}}")
    assert message.count("error:") == 1 and "a.csv:" not in message and "this picture is larger" in message
    source, carets = re.search(r"\| (.*)\n *\| ( *\^+)", message).groups()
    assert source[carets.index("^") : len(carets)] == "60mm"
