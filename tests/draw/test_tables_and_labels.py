from pathlib import Path

import pytest
from drawing import flag
from PIL import ImageChops
from reading import cut, items, picture, sizes_of, texts

import printkit

HEADER = ["Planet", "Mass", "Distance", "Diameter", "Day", "Year", "Moons", "Temperature", "Atmosphere", "Discovered"]
ROW = ["Neptune", "102,413,000,000", "4,495,060,000", "49,528", "16.1", "59,800", "14", "-200", "hydrogen", "1846"]


def test_a_wide_table_shrinks_and_cuts_nothing(build):
    result = build(f"- table: {{header: {HEADER}, rows: [{ROW}]}}", size="letter")
    assert texts(result.pdf)[0].split()[:20] == HEADER + ROW and result.warnings == []
    assert 7 <= sizes_of(result.pdf, ["Neptune"])[0] < 11


def test_a_column_widens_for_its_longest_word(build):
    result = build("- table: {widths: [1, 19], rows: [['1,000,000', one million], [Wednesday, a day]]}")
    assert texts(result.pdf)[0].startswith("1,000,000 one million Wednesday a day") and result.warnings == []
    assert sizes_of(result.pdf, ["Wednesday"]) == [11]


def test_a_table_that_is_too_wide_even_in_small_type_says_what_is_cut(build):
    result = build(f"- table: [{ROW + ROW}]")
    assert "'Neptune' is too wide" in result.warnings[0].message


def test_the_section_s_text_size_reaches_tables_captions_legends_and_tick_boxes(layout):
    blocks = """
        - checklist: [Tick]
        - table: {header: [Head], rows: [[Cell]]}
        - figure: {symbols: die-1, caption: Caption}
        - track: {squares: 12, jumps: {2: 9}}
    """
    usual, large = (printkit.build(layout(blocks, section=key)).pdf for key in ("", "text-size: 23pt"))
    words = ["Head", "Cell", "Caption", "Climb"]
    assert sizes_of(usual, words) == [11] * 4 and sizes_of(large, words) == [23] * 4
    boxes = [
        ImageChops.invert(cut(picture(pdf), (12, 12, 2, 11 * size))).getbbox()
        for pdf, size in ((usual, 0.5), (large, 1))
    ]
    assert [(bottom - top) / 4 for _, top, _, bottom in boxes] == pytest.approx([4.5, 8.8], abs=0.5)


@pytest.mark.parametrize(
    ("full", "without"),
    [
        ('text: "- $A\\n- $B\\n- $C"', 'text: "- $A\\n- $C"'),
        ('text: "$A\\\\\\n**$B**\\\\\\n$C"', 'text: "$A\\\\\\n$C"'),
        ('text: "## $B\\n$A\\n\\n$B\\n\\n$C"', 'text: "$A\\n\\n$C"'),
        ("text: $A, text: $B, text: $C", "text: $A, text: $C"),
        ("checklist: [$A, $B, $C]", "checklist: [$A, $C]"),
        ("text: $A $C, figure: {symbols: star, caption: $B}", "text: $A $C, figure: star"),
    ],
)
def test_an_empty_cell_leaves_no_empty_line_or_bullet(build, full, without):
    one, other = (build(f"- cards: {{data: [{{A: a, B: '', C: c}}], front: [{each}]}}") for each in (full, without))
    assert picture(one.pdf) == picture(other.pdf)


def test_a_box_with_no_words_stays_to_write_beside(build):
    assert picture(build("- checklist: [a, '']").pdf) != picture(build("- checklist: [a]").pdf)


def test_backs_of_empty_cells_make_one_sided_cards(build):
    assert build("- cards: {data: [a, b], front: [text: '${1}'], back: [text: '${2?}']}").pages == 1


LABELLED = ["track: {squares: 6, labels: LIST}", "fields: LIST", "pieces: LIST", "die: LIST", "spinner: LIST"]


@pytest.mark.parametrize("block", LABELLED)
def test_a_label_that_names_a_picture_prints_it(build, block):
    Path("my flag.png").write_bytes(flag())
    result = build("- " + block.replace("LIST", "[my flag.png, word]"))
    assert result.warnings == [] and "flag" not in texts(result.pdf)[0] and "word" in texts(result.pdf)[0]
    shown = cut(picture(result.pdf), items(result, "image")[0]["box"])
    assert shown.getpixel((shown.width // 2, shown.height // 2)) == (0x30, 0x70, 0xC0)


@pytest.mark.parametrize("block", LABELLED)
@pytest.mark.parametrize(("label", "said"), [("a.CSV", "is the name of a table"), ("a.png", "there is no picture")])
def test_a_label_that_names_a_table_or_a_lost_picture_gets_a_warning(build, block, label, said):
    result = build("- " + block.replace("LIST", f"[{label}, word]"))
    (warning,) = result.warnings
    assert said in warning.message and warning.place.line == 4 and label in texts(result.pdf)[0]


def test_pieces_on_a_card_keep_their_true_size_or_say_so(build):
    blocks = "- cards: {data: [a, b, c, TEXT], front: [text: '${1}', pieces: {labels: 1, size: 40mm}]}"
    assert build(blocks.replace("TEXT", "d")).warnings == []
    result = build(blocks.replace("TEXT", "many words " * 20))
    assert [round(piece["box"][2]) == 40 for piece in items(result, "piece")] == [True, True, True, False]
    assert "smaller than its true size" in result.warnings[0].message


def test_a_card_s_error_names_the_cell_with_the_long_word(refused):
    row = f"{{Word: {'W' * 30}, Text: a much longer text that has only short words in it}}"
    assert "column 'Word'" in refused(f"- cards: {{data: [{row}], front: [text: '# $Word', text: $Text]}}")


def test_a_long_blank_in_the_layout_is_not_blamed_on_the_rows(refused):
    message = refused(f"- cards: {{data: [a, b], front: [text: '${{1}}', text: '{'_' * 70}']}}")
    assert message.count("too wide") == 1 and "row" not in message


def test_a_table_with_no_room_for_the_text_size_keeps_its_own(layout):
    result = printkit.build(layout(f"- row: [table: {[['cell']] * 28}]", section="text-size: 24pt"))
    assert sizes_of(result.pdf, ["cell"]) == [11] and "print in 11 pt" in result.warnings[0].message


def test_a_label_that_names_an_unreadable_picture_prints_as_text(build):
    Path("a.png").write_text("no picture")
    result = build("- fields: [a.png]")
    assert texts(result.pdf)[0].startswith("a.png") and "prints as text" in result.warnings[0].message
