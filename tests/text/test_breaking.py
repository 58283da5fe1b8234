"""No word or number is cut silently."""

import random
import re
import subprocess
import sys
from pathlib import Path

import pytest
from reading import items, runs, sizes_of, texts

import printkit
from printkit.core.shifts import shifted
from printkit.text.style import Span, Style
from printkit.text.typesetter import Typesetter


def narrow(text, share=1):
    """In a column of about 18 mm for each share."""
    return f"- row: {{widths: [{share}, {10 - share}], blocks: [text: '{text}', text: '']}}"


def lines(result):
    """Of the first page, without the footer."""
    found = {}
    for text, _, baseline in runs(result.pdf)[:-2]:
        found[round(baseline)] = found.get(round(baseline), "") + text.replace("\x02", "-").replace("\ufffe", "-")
    return list(found.values())


@pytest.mark.parametrize(
    ("text", "broken"),
    [
        ("Stra\xadßen\xadbahn\xadhal\xadte", ["Straßen-", "bahnhalte"]),
        ("a Zug\xadfahrt", ["a Zugfahrt"]),
        ("northern-most", ["northern-", "most"]),
        ("https://school.org/maths", ["https://", "school.org/", "maths"]),
        ("colder: -20000", ["colder:", "-20000"]),
        ("about 11/16000", ["about", "11/16000"]),
    ],
)
def test_a_line_breaks_where_a_word_allows_it(build, text, broken):
    result = build(narrow(text).replace("[1, 9]", "[21, 161]"))
    assert lines(result) == broken and result.warnings == []
    assert items(result, "text")[0]["text"] == text.replace("\xad", "")


def test_a_long_word_makes_its_paragraph_smaller(build):
    result = build(narrow("# Photosynthesis", 2))
    assert lines(result) == ["Photosynthesis"] and result.warnings == []
    assert 11.5 < sizes_of(result.pdf, ["Photosynthesis"])[0] < 20


def test_a_cut_that_remains_gets_a_warning_at_its_word(build):
    result = build(narrow("an 1234567890123456789012345"))
    (warning,) = result.warnings
    assert "'1234567890123456789012345' is too wide" in warning.message and warning.place.line == 4
    assert "".join(lines(result)) == "an1234567890123456789012345"


def test_a_word_that_is_longer_than_a_line_should_be_stays_whole_where_it_fits(build):
    result = build(f"- text: see {'i' * 100} here")
    assert lines(result) == ["see", "i" * 100, "here"] and result.warnings == []


def test_a_web_address_on_a_card_breaks_at_its_slashes():
    address = "https://www.example.org/" + "lessons/science/plants-and-animals/" * 2 + "index1"
    Path("a.txt").write_text(f"cat\n{address}\n")
    result = printkit.build("flash-cards", data="a.txt")
    assert len(address) == 100 and "".join(lines(result)[:-1]).replace("cat", "").startswith(address)


@pytest.mark.parametrize("seed", range(8))
def test_random_text_loses_no_letter_and_is_cut_only_with_a_warning(build, seed):
    chance = random.Random(seed)
    words = ["".join(chance.choices("abcdeW1", k=chance.choice([1, 4, 9, 14, 30]))) for _ in range(12)]
    result = build(narrow("x " + " ".join(words), chance.randint(1, 6)))
    assert "".join("".join(lines(result)).split()) == "x" + "".join(words)
    assert (" ".join(lines(result)).split() != ["x", *words]) == bool(result.warnings)


def test_bingo_s_manifest_has_raised_text_without_its_marks():
    Path("a.txt").write_text("\n".join(f"2{shifted(letter, 'super')}" for letter in "abcdefghi"), "utf-8")
    result = printkit.build("bingo", data="a.txt", options={"cards": 1})
    shown = [cell for row in items(result, "bingo")[0]["cells"] for cell in row]
    assert sorted(shown) == sorted(items(result, "caller")[0]["order"]) == [f"2{letter}" for letter in "abcdefghi"]


def test_raised_and_lowered_letters_leave_the_baseline():
    Path("a.csv").write_text(f"a{shifted('(m+n)', 'super')} b{shifted('Q', 'sub')},10{shifted('-3', 'super')}", "utf-8")
    result = printkit.build("flash-cards", data="a.csv", options={"header": "no", "card": "index"})
    (_, size, line), raised, level, lowered = runs(result.pdf)[:4]
    assert (raised[0], level[0], lowered[0]) == ("(m+n)", "b", "Q") and level[1:] == (size, line)
    assert raised[1] == lowered[1] == pytest.approx(0.7 * size, abs=0.1)
    assert raised[2] < line - size * 0.1 and lowered[2] > line + size * 0.04
    assert texts(result.pdf)[1].startswith("10⁻³") and items(result, "card")[0]["text"] == "a(m+n) bQ"


@pytest.mark.parametrize("long", ["_" * 130, "." * 300, "\xa0".join(["pasted"] * 30)])
@pytest.mark.parametrize("block", ["text: 'Write here LONG'", "table: {widths: [1, 1], rows: [[Write here, 'LONG']]}"])
def test_a_long_blank_or_pasted_sentence_wraps_and_shrinks_nothing(build, block, long):
    result = build("- " + block.replace("LONG", long))
    assert result.warnings == [] and sizes_of(result.pdf, ["Write"])[0] >= 11
    assert lines(result)[-1] != long and "".join(long.split()) in "".join(texts(result.pdf)[0].split())


def test_a_number_with_no_break_spaces_stays_whole_or_gets_a_warning(build):
    assert "is cut" in build(narrow("10\xa0000\xa0000\xa0000\xa0000\xa0000")).warnings[0].message


@pytest.mark.parametrize(("typed", "shown"), [("1250-1000", "1250-1000"), ("Butter\xadflies", "Butterflies")])
def test_a_card_shrinks_a_little_before_it_breaks_a_word(build, typed, shown):
    assert runs(build(f"- cards: {{data: ['{typed}'], front: [entry: '${{1}}']}}").pdf)[0][0] == shown


FRENCH = "Il dit : « Où est la bibliothèque ? » Quelle idée ! Elle est là ; viens ( vite ) , enfin ."
CLOSING = tuple("?!:;»),.")


def stranded(found):
    return [line for line in found if line.strip().startswith(CLOSING) or line.strip().endswith(("«", "("))]


@pytest.mark.parametrize("space", [" ", "  ", "\xa0", "\u202f", " \xa0"])
@pytest.mark.parametrize("everywhere", [False, True])
def test_punctuation_stays_with_its_word_at_every_width(space, everywhere):
    text = re.sub(r" (?=[?!:;»),.])|(?<=[«(]) ", space, FRENCH)
    spans = (Span(text.replace(" ", "\xa0") if everywhere else text),)
    typesetter = Typesetter()
    least = typesetter.least_width(spans, Style())
    for width in range(12, 120):
        set_lines = typesetter.lines(spans, Style(), width, cut_words=width < least)
        assert stranded(spans[0].text[start:end] for start, end in set_lines.ranges) == []


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize(
    "block",
    [
        "row: {widths: [1, 3], blocks: [text: 'TEXT', text: '']}",
        "row: {widths: [1, 3], blocks: [checklist: ['TEXT'], text: '']}",
        "table: {widths: [1, 9], rows: [['TEXT', '']]}",
        "cards: {data: [['TEXT']], front: [text: '# ${1}']}",
        "cards: {data: [['TEXT']], front: [entry: '${1}']}",
    ],
)
def test_no_printed_line_starts_with_french_punctuation(build, block, large_print):
    result = build("- " + block.replace("TEXT", FRENCH), large_print=large_print)
    assert stranded(lines(result)) == [] and result.warnings == []
    assert FRENCH in texts(result.pdf)[0]


def test_a_flash_card_has_no_lone_question_mark():
    questions = ["Comment t'appelles-tu ?", "Où est la bibliothèque ?", "Tu aimes le chocolat ?", "Bon anniversaire !"]
    Path("a.txt").write_text("".join(f"{each}\tx\n" for each in questions), "utf-8")
    shown = [text for text, _, _ in runs(printkit.build("flash-cards", data="a.txt").pdf)]
    assert stranded(shown) == [] and {"bibliothèque ?", "chocolat ?", "anniversaire !"} <= set(shown)


@pytest.mark.parametrize(
    ("text", "broken"),
    [
        ("Er rief »Hallo« herüber", ["Er rief", "»Hallo«", "herüber"]),
        ("„Hallo!“ sagte", ["„Hallo!“", "sagte"]),
        ("nearly a .50000", ["nearly a", ".50000"]),
        ("Schreibe .........", ["Schreibe", "........."]),
    ],
)
def test_a_sign_that_opens_a_word_may_start_a_line(build, text, broken):
    assert lines(build(narrow(text))) == broken


def test_spaced_dots_to_write_on_wrap_like_words(build):
    result = build("- text: Write" + " ." * 200)
    assert result.warnings == [] and len(lines(result)) > 2 and sizes_of(result.pdf, ["Write"]) == [11.5]


def test_plain_text_does_not_load_uniseg(layout):
    text = "A well-known (and/or “quoted”) café, isn't it? 3/4 · 7 - 3 = ___ ... ¿Qué? Yes: 50%! " * 3
    rows = (f'- row: {{widths: [{share}, 30], blocks: [text: "{text}", text: ""]}}' for share in range(5, 15))
    name = layout("\n".join([*rows, f'- table: {{rows: [["{text}"]]}}']))
    command = [sys.executable, "-X", "importtime", "-m", "printkit", "check", name]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "reportlab" in loaded and "uniseg" not in loaded
