import math
import re
from collections import Counter

import pytest
from drawn import box_round, drawings_of
from large_type import small_type
from listing import class_list, from_rows, warned
from pypdfium2 import raw
from reading import MM, items, pdfium_page, reader, structure, text_layer, texts

import printkit

OPERATIONS = {"+": sum, "−": lambda pair: pair[0] - pair[1], "×": math.prod}


def drill(facts, options=None, **choices):
    return printkit.build("drill", facts=facts, options=options, **choices)


def questions(result):
    return [question for sheet in items(result, "questions") for question in sheet["questions"]]


def characters(result):
    """Returns each character of the first page with its middle, in mm from the top left."""
    page = pdfium_page(result.pdf, 0)
    layer, found = text_layer(page), []
    for index in range(layer.count_chars()):
        left, bottom, right, top = layer.get_charbox(index, loose=True)
        if not (character := chr(raw.FPDFText_GetUnicode(layer, index))).isspace():
            found.append((character, complex((left + right) / 2, page.get_height() - (bottom + top) / 2) / MM))
    return found


def squared_sums(result):
    """Reads each sum from its squares, as rows of texts. A digit that is not in the middle of its square fails."""
    (sheet,) = drawings_of(result, "questions")
    lines = [box_round(shape.points) for shape in sheet.shapes if len(shape.points) == 2]
    upright = [box for box in lines if box[2] < 0.01]
    printed, sums = characters(result), []
    corners = {(x, y, width) for x, y, width, height in lines if height < 0.01}
    for left, top, width in sorted(corners, key=lambda corner: (round(corner[1]), corner[0])):
        sides = [box for box in upright if abs(box[1] - top) < 0.01 and left - 0.01 < box[0] < left + width + 0.01]
        if not sides:
            continue
        levels = sorted(y for x, y, _ in corners if abs(x - left) < 0.01 and -0.01 < y - top < sides[0][3] + 0.01)
        side, rows = width / (len(sides) - 1), []
        for upper, lower in zip(levels, levels[1:], strict=False):  # noqa: RUF007
            row = [""] * (len(sides) - 1)
            for character, middle in printed:
                if upper < middle.imag < lower and 0 < (offset := (middle.real - left) / side) < len(row):
                    row[int(offset)] += character
                    assert lower - upper < side - 0.1 or abs(offset % 1 - 0.5) < 0.03
            rows.append(row)
        sums.append(rows)
    return sums


def number_in(row):
    """Returns a row's value, with each digit counted by the square that it stands in."""
    return sum(int(text) * 10**place for place, text in enumerate(reversed(row)) if text.isdigit())


@pytest.mark.parametrize("facts", ["add:1000 subtract:1000", "add:1000000", "times:2..9 by 13..999"])
def test_a_sheet_in_columns_solved_from_its_squares_gives_the_key(facts):
    result = drill(facts, include=["answers"])
    example, *sums = squared_sums(result)
    answers = []
    for rows in sums:
        first, second = (row for row in rows if any(row))
        assert not any(rows[0]) and not any(rows[-1])
        answers.append(str(OPERATIONS[second[0]]((number_in(first), number_in(second)))))
    (key,) = items(result, "answer")
    assert answers == [each["answer"].replace(",", "") for each in key["questions"]]
    assert all(answer in re.sub(r"\s", "", texts(result.pdf)[1]) for answer in answers)
    # All have as many squares, so that these say nothing about an answer.
    assert len({len(rows[0]) for rows in (example, *sums)}) == 1
    assert max(map(len, answers)) <= len(example[0])


def test_the_example_of_long_multiplication_has_its_carries_and_partial_products():
    rows = squared_sums(drill("times:123..999 by 23..99"))[0]
    tens_carries, ones_carries, first, second, _, by_ones, by_tens, product = rows
    top, (tens, ones) = number_in(first), divmod(number_in(second), 10)
    assert [number_in(row) for row in (by_ones, by_tens)] == [top * ones, top * tens * 10]
    assert number_in(product) == top * number_in(second)
    for factor, carries in ((ones, ones_carries), (tens, tens_carries)):
        assert number_in(carries) == top % 10 * factor // 10 * 10 + top % 100 * factor // 100 * 100 > 0


def test_easy_prints_the_borrows_and_hard_no_example():
    for above, first, second, _ in squared_sums(drill("subtract:1000", {"level": "easy"})):
        regrouped = [new or old for new, old in zip(above, first, strict=True)]
        assert number_in(regrouped) == number_in(first)
        assert all(int(top) >= int(low) for top, low in zip(regrouped[1:], second[1:], strict=True) if low)
    hard = drill("subtract:1000", {"level": "hard"})
    assert "Example" not in texts(hard.pdf)[0]
    assert questions(hard) == questions(drill("subtract:1000"))


def test_the_equals_signs_line_up():
    signs = [middle for character, middle in characters(drill("times:2..12 divide:2..12")) if character == "="]
    lefts = sorted(sign.real for sign in sorted(signs, key=lambda sign: sign.imag)[1:])
    assert len(lefts) == 30
    assert all(lefts[at + 9] - lefts[at] < 0.05 for at in (0, 10, 20))


@pytest.mark.parametrize(
    ("facts", "words"),
    [
        ("add:20", "Work out each answer."),
        ("times:7", "Work out each answer."),
        ("add:1000", "Start with the ones."),
        ("times:100..999 by 100..999", "Start with the ones."),
        ("divide:3..9 by 20..200", "Work out each answer."),
        ("time:60", "Write the time"),
        ("fractions:8", "that is shaded"),
        ("count:100", "Count,"),
        ("percent", "as a percent."),
        ("decimals", "as a decimal."),
    ],
)
def test_each_kind_fills_one_page_and_has_an_example_that_is_no_question(facts, words):
    for size in ("a4", "letter"):
        result = drill(facts, size=size)
        ((sheet,), (page,)) = items(result, "questions"), texts(result.pdf)
        assert (sheet["type"], result.warnings) == ("drill", [])
        assert sheet["box"][3] > 170
        assert words in page and "Example" in page
        shown = [each["shown"] for each in (*sheet["questions"], *sheet["examples"])]
        assert len(set(shown)) == len(shown) == len(sheet["questions"]) + 1


@pytest.mark.parametrize(
    ("facts", "written", "forms"),
    [("add:20", "auto", {"across"}), ("add:20", "columns", {"columns"}), ("add:1000", "across", {"across"}),
     ("add:100 divide:4", "columns", {"across", "columns"})],
)  # fmt: skip
def test_written_chooses_the_form_where_there_is_a_choice(facts, written, forms):
    result = drill(facts, {"written": written, "take": 8})
    assert {each["written"] for each in questions(result)} == forms
    assert bool(squared_sums(result)) == ("columns" in forms)


def test_kinds_are_evenly_mixed_however_many_facts_each_has():
    signs = [each["shown"].split()[1] for each in questions(drill("add:20 times:7 divide:3", {"take": 24}))]
    assert all(set(signs[at : at + 3]) == set("+×÷") for at in range(0, 24, 3))


def test_take_beyond_the_facts_asks_each_once_and_says_so():
    result = drill("times:7", {"take": 20})
    assert sorted(int(each["answer"]) for each in questions(result)) == list(range(7, 85, 7))
    assert "fewer than 20 different questions, so the drill has 12" in warned(result)


def test_a_long_drill_runs_on_and_its_keys_have_every_answer():
    result = drill("add:1000", {"take": 150, "written": "across"}, include=["answers"])
    assert len({each["shown"] for each in questions(result)}) == 150
    assert [each for key in items(result, "answer") for each in key["questions"]] == questions(result)


def test_a_typed_list_is_asked_whole_and_a_wrong_sum_is_named():
    rows = [("345 + 78", "423"), ("7 x 8", "54"), ("1.250 + 2.125", "3.375"), ("Sides of a hexagon", "6")]
    result = from_rows("drill", rows, {"word": 2, "written": "columns"})
    assert {(each["shown"], each["answer"]) for each in questions(result)} == set(rows)
    assert [each["shown"] for each in questions(result) if each["written"] == "columns"] == ["345 + 78"]
    assert "list.tsv:2" in warned(result) and "'7 x 8' is not 54" in warned(result)


def test_pupils_get_other_questions_and_a_version_shares_them():
    names = class_list(["Ada", "Ben", "Cy", "Di"])
    result = drill("add:1000", names=names, versions=2, per_sheet=2, include=["answers"])
    sets = Counter(frozenset(each["shown"] for each in sheet["questions"]) for sheet in items(result, "questions"))
    assert list(sets.values()) == [2, 2]
    assert len(frozenset.intersection(*sets)) < 10
    assert (len(texts(result.pdf)), len(items(result, "answer")), result.warnings) == (3, 2, [])


def test_large_print_has_the_same_questions_and_a_screen_reader_gets_whole_sums():
    large = drill("subtract:1000", large_print=True, include=["answers"])
    assert small_type(large.pdf) == []
    assert questions(large) == questions(drill("subtract:1000"))
    alts = {alt for _, alt, _ in structure(reader(large.pdf))}
    assert {each["shown"] for each in questions(large)} <= alts


@pytest.mark.parametrize("facts", ["add:20", "subtract:20", "times:2..9", "divide:2..9", "add:10 subtract:10"])
def test_trivial_facts_are_left_out_while_there_are_others(facts):
    asked = [each["shown"].split() for each in questions(drill(facts, seed=3))]
    assert len(asked) == 30
    assert not [fact for fact in asked if "1" in fact or (fact[0] == fact[2] and fact[1] in "−÷")]


def test_trivial_facts_that_are_needed_stand_anywhere():
    sheets = items(drill("times:7", {"take": 12}, copies=4, seed=1), "questions")
    assert len({[each["shown"] for each in sheet["questions"]].index("7 × 1") for sheet in sheets}) > 1


@pytest.mark.parametrize("facts", ["percent", "percent decimals"])
def test_the_common_fractions_come_first(facts):
    assert max(int(each["shown"].split("/")[1]) for each in questions(drill(facts, seed=3))) == 20


@pytest.mark.parametrize("header", ["", "#columns:Front\tBack\n"])
@pytest.mark.parametrize(
    "pairs",
    [
        {"7+8": "15", "9+4": "13", "20-6": "14", "3x4": "12"},
        {r"\(2^5\)": r"\(4 \times 8\)", r"\(x+x\)": r"\(2 \cdot x\)", "Half": r"\(\frac{1}{2}\)", "Ten": "10"},
        {"Circle": r"\(\pi r^2\)", "Square": r"\(a^2\)", "Cube": r"\(a^3\)", "Oblong": r"\(ab\)"},
    ],
)
def test_sums_and_formulas_are_asked_from_the_first_column(pairs, header):
    notes = f"#separator:tab\n{header}" + "".join(f"{front}\t{back}\n" for front, back in pairs.items())
    result = printkit.build("drill", data="notes.txt", files={"notes.txt": notes.encode()})
    assert {each["shown"]: each["answer"] for each in questions(result)} == pairs


def test_a_formula_in_the_element_of_ankis_editor_is_typeset():
    notes = b"#html:true\n#separator:tab\nSquare\t<anki-mathjax>a^2</anki-mathjax>\nCube\t\\(a^3\\)\n"
    result = printkit.build("drill", data="notes.txt", files={"notes.txt": notes})
    assert {each["answer"] for each in questions(result)} == {r"\(a^2\)", r"\(a^3\)"}


@pytest.mark.parametrize("fractions", [{}, {"fractions": "stacked"}])
def test_typed_equations_are_split_in_a_drill_and_a_jigsaw(fractions):
    pairs = {"6/4": "1 1/2", "7/4": "1 3/4", "7 + 8": "15", "7/3": "2 1/3", "1/2": "0.5", "1/4": "0.25"}
    files = {"sums.txt": "".join(f"{left} = {right}\n" for left, right in pairs.items()).encode()}
    sheet, jigsaw = (
        printkit.build(pack, data="sums.txt", files=files, options=fractions) for pack in ("drill", "jigsaw")
    )
    assert {each["shown"]: each["answer"] for each in questions(sheet)} == pairs
    assert not sheet.warnings and not jigsaw.warnings
    assert {edge for piece in items(jigsaw, "jigsaw-piece") for edge in piece["edges"]} == {"", *pairs, *pairs.values()}


def test_a_mixed_number_asks_for_its_decimal_as_a_fraction_does():
    result = printkit.build("drill", data="a.txt", files={"a.txt": b"1 1/2 = 1.5\n1/4 = 0.25\n"})
    assert texts(result.pdf)[0].count("decimal") == 3 and "Work out" not in texts(result.pdf)[0]
