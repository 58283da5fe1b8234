"""Jigsaws, read back from the PDF."""

import cmath
import math
import re
from itertools import combinations
from pathlib import Path

import pypdfium2.raw as pdfium
import pytest
from drawn import page_drawing
from listing import class_list, from_rows, pairs, refusal, warned
from reading import MM, items, pdfium_page, text_layer, texts

import printkit

LONG = [(word, f"{clue}, which is told here at some length, in many words") for word, clue in pairs(9)]


def pieces(result):
    return items(result, "jigsaw-piece")


def edges(result):
    return [text for piece in pieces(result) for text in piece["edges"]]


def geometry(piece):
    """Returns a piece's center, the distance from there to an edge, and the direction toward each edge."""
    (x, y, width, height), sides = piece["box"], len(piece["edges"])
    down = 1 / 2 if sides == 4 else 1 / 3 if piece["turn"] else 2 / 3
    outward = [cmath.rect(1, math.radians(90 + piece["turn"] + 360 * at / sides)) for at in range(sides)]
    return complex(x + width / 2, y + height * down), height / (2 if sides == 4 else 3), outward


def glyphs(pdf, number):
    """Yields each character, the corners of its ink in mm, its size, and the direction in which it reads."""
    page = pdfium_page(pdf, number)
    layer = text_layer(page)
    for at in range(layer.count_chars()):
        if (char := chr(pdfium.FPDFText_GetUnicode(layer, at))).strip():
            left, bottom, right, top = layer.get_charbox(at)
            matrix = pdfium.FS_MATRIX()
            pdfium.FPDFText_GetMatrix(layer, at, matrix)
            corners = [complex(x, page.get_height() - y) / MM for x in (left, right) for y in (top, bottom)]
            direction = complex(matrix.a, -matrix.b)
            yield char, corners, pdfium.FPDFText_GetFontSize(layer, at) * abs(direction), direction / abs(direction)


def read_edges(result, least=10):
    """Reads each piece from the glyphs, and checks that each lies in the room of the edge from which it reads."""
    found = []
    for number, page in enumerate(result.manifest["pages"]):
        on_page = list(glyphs(result.pdf, number))
        for piece in (item for item in page["items"] if item["kind"] == "jigsaw-piece"):
            center, depth, outward = geometry(piece)
            read = [""] * len(outward)
            for char, corners, size, direction in on_page:
                reach = [[((corner - center) / way).real for way in outward] for corner in corners]
                if max(map(sum, zip(*reach, strict=True))) / 4 < depth:
                    (side,) = (at for at, way in enumerate(outward) if abs(direction * 1j - way) < 0.01)
                    # PDFium gives a turned glyph an upright box, which is larger than its ink.
                    slack = 0 if abs(direction.real * direction.imag) < 0.01 else size / MM / 4
                    assert all(max(each) - slack <= each[side] < depth + slack for each in reach), char
                    assert size >= least - 0.01
                    read[side] += char
            found.append(read)
    return found


def unspaced(result):
    return [["".join(text.split()) for text in piece["edges"]] for piece in pieces(result)]


@pytest.mark.parametrize(("shape", "count"), [("auto", 24), ("triangle", 25), ("square", 16)])
@pytest.mark.parametrize("paper", ["a4", "letter", "a5"])
def test_the_printed_sums_pair_up_and_no_pair_touches_on_the_sheet(shape, count, paper):
    result = printkit.build("jigsaw", paper, options={"shape": shape, "level": "hard"})
    read = read_edges(result)
    assert read == unspaced(result) and len(read) == count and result.warnings == []
    assert len({tuple(piece["box"][2:]) for piece in pieces(result)}) == 1
    printed = [text for piece in read for text in piece]
    products = {text: str(math.prod(map(int, text.split("×")))) for text in printed if "×" in text}
    assert all(printed) and len(set(printed)) == len(printed) and set(products.values()) <= set(printed)
    assert len(set(products.values())) == len(products) == (24 if shape == "square" else 30)
    for page in result.manifest["pages"]:
        middles = {}
        for piece in (item for item in page["items"] if item["kind"] == "jigsaw-piece"):
            center, depth, outward = geometry(piece)
            for text, way in zip(piece["edges"], outward, strict=True):
                middles[text.replace(" ", "")] = center + depth * way
        touching = [both for both in combinations(middles, 2) if abs(middles[both[0]] - middles[both[1]]) < 0.1]
        assert touching or len(middles) <= 4
        assert all(products.get(one) != other and products.get(other) != one for one, other in touching)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_default_takes_one_sheet_and_its_key_has_the_same_pieces(paper):
    result = printkit.build("jigsaw", paper, include="answers")
    sheet, key = texts(result.pdf)
    (answer,) = items(result, "answer")
    assert "Cut out the 24 pieces, and make a hexagon" in sheet and answer["mark"] in sheet
    turned = {tuple(each["edges"][at:] + each["edges"][:at]) for each in pieces(result) for at in range(3)}
    assert len(answer["pieces"]) == 24 and set(map(tuple, answer["pieces"])) <= turned
    assert all(text in key for text in edges(result))


@pytest.mark.parametrize(
    ("entries", "shape", "count"),
    [
        *((3, "auto", 4), (5, "auto", 4), (6, "auto", 6), (11, "auto", 9), (18, "auto", 16), (30, "auto", 24)),
        *((29, "hexagon", 6), (23, "square", 9), (17, "triangle", 9)),
    ],
)
def test_the_largest_shape_is_filled_and_the_rest_are_named(entries, shape, count):
    rows = pairs(entries)
    result = from_rows("jigsaw", rows, {"shape": shape, "word": 1})
    left_out = [word for word, _ in rows if word not in edges(result)]
    assert len(pieces(result)) == count and len(result.warnings) == bool(left_out)
    assert all(f"'{word}'" in warned(result) for word in left_out[:6])


def test_too_few_entries_are_refused():
    assert "needs 3 different entries, and the list has 2" in refusal("jigsaw", pairs(2), {"word": 1})
    assert "needs 6 different entries, and the list has 5" in refusal("jigsaw", pairs(5), {"shape": "hexagon"})


def test_no_text_goes_with_two_others():
    rows = [("1/2", "half"), ("0.5", "a half"), ("hot", "cold"), ("cold", "icy"), ("icy", "slippery")]
    result = from_rows("jigsaw", [*rows, ("up", "down")], {"word": 1})
    assert set(edges(result)) == {"", "1/2", "half", "hot", "cold", "up", "down"}
    assert "'0.5', 'cold', 'icy'" in warned(result)


def test_words_with_no_clues_match_themselves():
    assert sorted(filter(None, edges(from_rows("jigsaw", ["cat", "dog", "hen"])))) == sorted(["cat", "dog", "hen"] * 2)


def test_a_list_s_false_answers_are_its_unused_words():
    result = from_rows("jigsaw", pairs(18), {"level": "hard", "word": 1})
    assert sorted(edges(result)) == sorted([word for word, _ in pairs(18)] + [clue for _, clue in pairs(9)])
    assert result.warnings == []
    short = from_rows("jigsaw", pairs(5), {"level": "hard", "word": 1})
    assert edges(short).count("") == 4 and "4 of them stay bare" in warned(short)


def test_take_makes_a_smaller_jigsaw_with_all_kinds():
    result = printkit.build("jigsaw", facts="add:20 times:7", options={"take": 12})
    signs = re.findall("[+×]", "".join(edges(result)))
    assert len(pieces(result)) == 9 and len(signs) == 12 and abs(signs.count("+") - 6) <= 1 and not result.warnings


@pytest.mark.parametrize("shape", ["triangle", "square"])
def test_long_clues_wrap_within_their_rooms(shape):
    result = from_rows("jigsaw", LONG, {"shape": shape, "word": 1}, include="answers")
    assert read_edges(result) == unspaced(result)


def test_a_key_that_has_no_room_for_a_clue_lists_it_below():
    rows = [(word, f"{clue}, which is told here at some length") for word, clue in pairs(30)]
    key = texts(from_rows("jigsaw", rows, {"word": 1}, include="answers").pdf)[-1]
    assert key.count("(a)") == 2 and all(clue in key for _, clue in rows)


def test_what_cannot_fit_is_named():
    result = from_rows("jigsaw", [*pairs(3), ("long", "word " * 30)], {"word": 1})
    assert "too long for an edge is left out of 'jigsaw': 'long'" in warned(result)
    said = refusal("jigsaw", [*pairs(2), ("wide", "W" * 90)], {"word": 1})
    assert "row 3, column 2" in said and "shorten it" in said


def test_large_print_has_the_same_pieces_in_large_type():
    result = printkit.build("jigsaw", large_print=True)
    assert read_edges(result, least=18) == unspaced(printkit.build("jigsaw")) and result.warnings == []


def test_what_reads_otherwise_upside_down_is_underlined():
    def underlines(*words):
        result = from_rows("jigsaw", list(zip(words, ("first", "second", "third"), strict=True)), {"word": 1})
        return len(page_drawing(result.pdf).shapes)

    assert underlines("6", "6 × 8", "18") - underlines("7", "5 × 8", "88") == 3
    assert underlines(r"\(9\)", "a", "c") - underlines(r"\(7\)", "a", "c") == 1


def test_formulas_stand_on_edges_and_get_near_misses():
    rows = [(rf"\(x = {n}\)", rf"\(\frac{{x}}{{2}} = \frac{{{2 * n}}}{{4}}\)") for n in range(1, 5)]
    result = from_rows("jigsaw", rows, {"word": 1, "level": "hard"})
    false = set(edges(result)) - {text for row in rows for text in row}
    assert len(pieces(result)) == 4 and len(false) == 8 and result.warnings == []
    assert all(re.fullmatch(r"\\\(x = \d+\\\)", text) for text in false)


@pytest.mark.parametrize("facts", ["time:15", "time:1", "fractions:8", "count:20", "percent", "decimals"])
def test_every_topic_fills_a_hard_jigsaw(facts):
    result = printkit.build("jigsaw", facts=facts, options={"level": "hard", "take": 9}, include="answers")
    assert all(edges(result)) and len(set(edges(result))) == 27 and result.warnings == []


def test_each_group_and_each_set_can_be_told_apart():
    Path("class.csv").write_text("Name,Team\nAda,red\nBen,red\nCy,blue\n", "utf-8")
    result = printkit.build("jigsaw", names="class.csv", group_by="Team", include="answers", options={"take": 6})
    marks = [piece["mark"] for piece in pieces(result)][::6]
    assert marks[0] == marks[1] != marks[2] and len(items(result, "answer")) == 2
    assert all(name in text for name, text in zip(("Ada", "Ben", "Cy"), texts(result.pdf), strict=False))
    sets = printkit.build("jigsaw", options={"take": 6, "sets": 2})
    assert [piece["set"] for piece in pieces(sets)] == [1] * 6 + [2] * 6


def test_each_pupil_has_her_own_pieces_of_one_list():
    result = from_rows("jigsaw", pairs(9), {"word": 1}, names=class_list(["Ada", "Ben"]))
    first, second = edges(result)[:27], edges(result)[27:]
    assert first != second and sorted(first) == sorted(second)


@pytest.mark.parametrize(("facts", "take"), [("times:2..9", 24), ("percent", 18)])
def test_trivial_facts_and_unusual_fractions_come_last(facts, take):
    result = printkit.build("jigsaw", facts=facts, options={"take": take}, seed=2)
    edges = [edge for piece in items(result, "jigsaw-piece") for edge in piece["edges"] if edge]
    assert len(edges) == 2 * take
    assert not [edge for edge in edges if edge.endswith((" × 1", "/25", "/50", "/100"))]
