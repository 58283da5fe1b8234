import itertools
import random

import pytest
from listing import cards_from, cells_from

import printkit

PAIRS = [["cat", "a small, furry pet"], ["ice-cream", "cold and sweet"], ["dog", "it barks"], ["cow", 'says "moo"']]
WORDS = [["cat"], ["dog"], ["cow"]]
SIDES = ["\t", ",", " - ", " – ", "---", " = ", ": ", "::", "|", " -> ", "##", "<sep>", "    "]
CARDS = ["\n", "\n\n", ";", ";;", "||||", "\n@@@\n"]


@pytest.mark.parametrize(("sides", "cards"), list(itertools.product(SIDES, CARDS)))
def test_any_repeated_separators_are_found(sides, cards):
    text = cards.join(sides.join(pair) for pair in PAIRS) + cards
    assert cells_from(text) == (PAIRS, "")


def test_a_back_of_several_lines_stays_whole_between_separators():
    expected = [["matter", "solid\nliquid"], ["ice", "solid"], ["steam", "gas"]]
    for between in ("\n\n", "%%"):
        assert cells_from(between.join(map("\t".join, expected))) == (expected, "")


@pytest.mark.parametrize("sides", ["\t", ",", " - "])
@pytest.mark.parametrize(
    "rows",
    [
        [["cat", "gato"], ["<b>dog</b>", "perro"]],
        [["<i>cat</i>", "gato"], ["<i>dog</i>", "perro"], ["<i>cow</i>", "vaca"]],
        [["cat", "gato"], ["go; went", "ir"], ["be; was", "ser"]],
        [["plus", "adds"], ["this && that", "both"], ["here && now", "at once"]],
        [["compiled", "C++"], ["interpreted", "Python"]],
    ],
)
def test_signs_inside_lines_that_are_whole_cards_do_not_end_a_card(rows, sides):
    assert cells_from("\n".join(map(sides.join, rows))) == (rows, "")


def test_cells_pasted_from_a_spreadsheet_keep_their_signs():
    awkward = ["cat", "C++", "a->b", "x => y", "<b>hi</b>", "go; went", "he/she", "a - b", "a && b", "wait...", "a|b"]
    awkward += ["one, two", "-ed", "a::b", "http://a.org/b", 'say "hi"', "what?!", "--", "A  B"]
    chance = random.Random(1)
    for _ in range(200):
        rows = [chance.sample(awkward, 2) for _ in range(chance.randint(1, 5))]
        text = "\n".join(map("\t".join, [["Word", "Meaning"], *rows]))
        assert cells_from(text)[0] == rows, text


def test_a_separator_may_stand_at_the_end_of_each_line():
    assert cells_from(";;\n".join(map("\t".join, PAIRS))) == (PAIRS, "")


def test_a_sign_that_stands_once_does_not_pair_the_lines():
    assert cells_from("cat\nhot->cold\ncow")[0] == [["cat"], ["hot->cold"], ["cow"]]


def test_separators_can_be_set():
    expected = ([["a", "b c"], ["d", "e"]], "")
    assert cards_from("a/b c+d/e", "a.txt", separator="/", **{"row-separator": "+"}) == expected
    assert cards_from("a b c\nd e", "a.txt", separator="space") == expected
    assert cards_from("a\nb c\nd\ne", "a.txt", separator="line") == expected
    assert "no row has the separator '##'" in cards_from(None, "a.txt", separator="##")[1]
    with pytest.raises(printkit.LayoutError, match="'separator' must be a separator, not 'coma'"):
        cards_from(None, "a.txt", separator="coma")


@pytest.mark.parametrize(
    "text",
    [
        "$1,200\n$3,450\n$12,000",
        "https://a.org/x\nhttps://b.org/y\nhttp://c.de",
        "3:15\n4:30\n12:00",
        "1/2\n3/4\n1 1/2",
        "c__t\nd__g\nb__d",
        "The cat ___ big.\nThe dog ___ old.\nWe ___ here.",
        "1. Klasse\n2. Klasse\n3. Klasse",
        "- 5\n- 7\n- 2",
        "<html>\n<head>\n<body>",
        "<b>cat</b>\n<b>dog</b>\n<b>cow</b>",
        "the <b>cat</b>\nmy <b>dog</b>\na <b>cow</b>",
    ],
)
def test_signs_that_are_part_of_an_entry_divide_nothing(text):
    assert cells_from(text) == ([[line] for line in text.split("\n")], "")


@pytest.mark.parametrize(
    ("text", "expected", "note"),
    [
        ("• cat\n• dog\n• cow", WORDS, ""),
        ("- cat\n- dog\n- cow", WORDS, ""),
        ("1. cat\n2. dog\n3. cow", WORDS, "such as '1.', are left out"),
        ("a)\tcat\nb)\tdog\nc)\tcow", WORDS, "such as 'a)', are left out"),
        ("1\tcat\tgato\n2\tdog\tperro", [["cat", "gato"], ["dog", "perro"]], "only numbers the rows"),
        ("Pets\n1\ta\tb\n2\tc\td\n3\te\tf", [["a", "b"], ["c", "d"], ["e", "f"]], "from 'Pets'"),
        ("| Word | Meaning |\n|---|---|\n| **cat** | gato |", [["cat", "gato"]], ""),
        ("```\ncat\ndog\ncow\n```", WORDS, ""),
        ("red, blue,, green, pink,", [["red"], ["blue"], ["green"], ["pink"]], ""),
        (
            'say\t"to put\nask\tb\ninch\t1"\nrun\tc',
            [["say", '"to put'], ["ask", "b"], ["inch", '1"'], ["run", "c"]],
            "",
        ),
    ],
)
def test_lists_from_word_processors_and_chats(text, expected, note):
    cells, warnings = cells_from(text)
    assert cells == expected
    assert note in warnings if note else not warnings


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("cat\tKatze\ndog\t\ncow\tKuh", "row 2 has no back: 'dog'"),
        ("matter\tsolid\nliquid\ngas\nice\tcold\nsun\thot", "rows 2 and 3 have no back"),
        ("ash\tdust\nlava    hot rock\nvent\thole", "row 2 has two parts that are not split"),
        ("dog\ncat = gato\ncow", "row 2 has two parts that are not split"),
        ("a\nb\nc\td\ne\nf", "only row 3 has a back"),
        ("Animals\ncat\ndog\ncow", "row 1, 'Animals', is printed like the others"),
        ("Words\nCat\nDog\nCow", "row 1, 'Words', is printed like the others"),
        ("cat\ndog\nVerbs:\nrun", "row 3 has what looks like a heading"),
        ("word\tpalabra\ncat\tgato", "is taken as the header"),
        ("1 + 1 = 2\n2 + 2 = 4", "--set separator=equals"),
        ("cat-gato\ndog-perro\ncow-vaca", "--set separator=-"),
        ("cat\na pet\ndog\nit barks\ncow\nit moos", "--set separator=line"),
        ("a\t#NAME?\nb\t#DIV/0!\nc\t#1", "rows 1 and 2 have a spreadsheet's error"),
        ("house\t???\nwater\t????", "question marks in place of letters"),
        ("".join(f"a{n}\tb\nc{n}\n" for n in range(20)), "rows 2, 4, 6, 8, 10 and 15 more have no back"),
    ],
)
def test_a_doubt_gets_one_warning(text, expected):
    warnings = cards_from(text, "a.txt")[1]
    assert expected in warnings and warnings.count("warning:") == 1


def test_stray_quotes_swallow_no_rows_unseen():
    text = 'say,"to put\nask,b\ninch,1"\nrun,c'
    assert len(cells_from(text, "a.txt")[0]) == 4
    assert "takes in lines that look like rows" in cells_from(text, "a.csv")[1]


@pytest.mark.parametrize("top", ["", "Word,Meaning\n", "term,definition\n", "English,Deutsch\n", "Front,Back\n"])
def test_a_sure_reading_gets_no_warning(top):
    assert cards_from(f"{top}cat,Katze\ndog,Hund\n") == ([["cat", "Katze"], ["dog", "Hund"]], "")


@pytest.mark.parametrize(
    ("content", "name", "expected"),
    [
        ("{\\rtf1\\ansi cat\\\ndog}", "a.txt", r"(?s)Rich Text \(RTF\).*plain text"),
        ("<html>\n<body><table><tr><td>a</td></tr></table>", "a.xls", r"(?s)a web page \(HTML\).*XLSX"),
        ("<table><tr><td>é</td></tr></table>".encode("utf-16"), "a.xls", "a web page"),
        ('<?xml version="1.0"?><Workbook/>', "a.xls", "an XML document"),
    ],
)
def test_a_document_is_refused_by_its_kind(content, name, expected):
    with pytest.raises(printkit.LayoutError, match=expected):
        cells_from(content, name)


def test_any_text_gives_rows_or_a_clean_error():
    chance = random.Random(1)
    pieces = [*'\t\n\n\n,;"-|: #1a', "cat", " - ", "1. ", "---", "#html:true\n", "<b>", "{{c1::", "}}", "Word", "|---"]
    for _ in range(1500):
        text = "".join(chance.choices(pieces, k=chance.randint(1, 25)))
        separator = chance.choice(["auto", "auto", "auto", "line", "dash", "|", "none", "comma"])
        try:
            cells, _ = cells_from(text, chance.choice(["a.txt", "a.csv"]), separator=separator)
        except printkit.LayoutError:
            continue
        assert all(any(row) for row in cells) and len(set(map(len, cells))) == 1, text
