"""A line is split, or a sign dropped, without a word only where that is sure."""

import re
import shlex

import pytest
from listing import built, cards_from, cells_from

import printkit

PAIRS = [["cat", "gato"], ["dog", "perro"], ["cow", "vaca"]]


def whole(text):
    return [[line] for line in text.split("\n") if line]


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
@pytest.mark.parametrize(
    "text",
    [
        "□ + 3\n□ + 5",
        "● circle\n■ square\n○ ring",
        "●\n● ●\n● ● ●\n● ● ● ●",
        "$5+$3\n$2+$7",
        "$10-$3\n$8-$7",
        "5+-3\n4+-5\n6+-1",
        "5--3\n4--5\n6--1",
        "x^-1\n10^-2\n10^-3",
        "25%+10%\n50%+5%",
        "Hi!! How are you\nStop!! Look\nWow!! Great",
        "120__210\n345__354",
        "2 + 2 = ?\n3 + 4 = ?",
        "1 : 2\n3 : 4\n2 : 5",
        "3 + __ = 5\n__ + 4 = 9\n5 + 1 = __",
    ],
)
def test_what_is_surely_whole_gets_no_warning(text, name):
    assert cards_from(text, name) == (whole(text), "")


@pytest.mark.parametrize(
    ("text", "separator"),
    [
        ("amigo/-a\nalto/-a\nrojo/-a", "/-"),
        ("ele__ant\ndol__in\ntele__one", "__"),
        ("The cat___on the mat.\nShe can___very fast.", "___"),
        ("The dog—a big one—barked.\nI knew it—he was late.\nWait—I forgot my hat.", "dash"),
        ("Tom said: come here.\nMia asked: where is it?\nRemember: wash your hands.", "colon"),
        ("but•ter•fly\nrab•bit\nel•e•phant", "•"),
        ("but|ter|fly\nrab|bit\nti|ger\nli|on", "|"),
        ("grass → rabbit → fox\nleaf → worm", "→"),
        ("hot : cold :: up : ____\ncat : kitten :: dog : ____", "colon"),
        ("9:00 am - 10:00 am\n1:00 pm - 2:30 pm", "dash"),
        ("un- + happy\nre- + do", "dash"),
        ("pre-: before\nun-: not\nre-: again", "colon"),
        ("pre- before\nun- not", "dash"),
        ("cat\ndog\n---\nred\nblue\n---\none\ntwo", "line"),
        ("go\ncaterpillar\n\nup\nbutterfly\n\nin\nelephant", "line"),
        ("I bought apples, pears, plums, and figs.", "comma"),
        ("R$ 1,50\nR$ 2,75", "comma"),
        ("12,50 kr\n3,75 kr", "comma"),
        ("1,000 people\n2,500 miles", "comma"),
        ("1,5 + 2\n3,2 + 1", "comma"),
        ("(1,2)\n(3,4)", "comma"),
        ("cat = gato\ndog - perro\ncow: vaca", "none"),
    ],
)
def test_a_doubtful_line_stays_whole_with_a_hint(text, separator):
    cells, warnings = cells_from(text)
    assert cells == whole(text)
    assert f"--set separator={shlex.quote(separator)}" in warnings


@pytest.mark.parametrize(
    ("sides", "cards"),
    [(" + ", "\n"), ("$", "\n"), ("...", "\n"), (" ..... ", "\n"), (":", ";"), ("-", ";"), ("\n", "\n---\n")],
)
def test_the_options_that_a_hint_names_split_the_list(sides, cards):
    warnings = cards_from(cards.join(map(sides.join, PAIRS)), "a.txt")[1]
    options = {key: value.strip("'") for key, value in re.findall(r"--set ([\w-]+)=(\S+)", warnings)}
    assert "back" not in options
    assert cards_from(None, "a.txt", **options) == (PAIRS, "")


def test_a_named_separator_helps_to_find_the_rows():
    assert cells_from("cat:gato;dog:perro;cow:vaca", separator=":") == (PAIRS, "")


@pytest.mark.parametrize("sides", ["---", "--", ";;", "##", "$$", "@#", "-*-", "!!", " - ", " = ", "—", "\t"])
def test_signs_between_words_still_divide(sides):
    assert cells_from("\n".join(map(sides.join, PAIRS))) == (PAIRS, "")


def test_a_glossary_is_still_split():
    rows = [["Cell", "the unit of life."], ["Atom", "a tiny particle."], ["Gene", "a piece of DNA."]]
    for sides, cards in ((": ", "\n"), (" - ", "\n"), ("\n", "\n\n")):
        assert cells_from(cards.join(map(sides.join, rows))) == (rows, "")


@pytest.mark.parametrize(
    ("text", "name", "expected", "note"),
    [
        ("□at\tcat\n□og\tdog", "a.txt", [["□at", "cat"], ["□og", "dog"]], ""),
        ("●,1\n●●,2\n●●●,3", "a.csv", [["●", "1"], ["●●", "2"], ["●●●", "3"]], ""),
        ("● cat\n● dog", "a.txt", [["cat"], ["dog"]], "the shapes before the entries"),
        ("A. cat\nB. dog", "a.txt", [["cat"], ["dog"]], "the letters before the entries"),
        ("J. Smith\nK. Jones", "a.txt", [["J. Smith"], ["K. Jones"]], ""),
        ("# Pets\n- cat\n## Food\n- pie", "a.txt", [["cat"], ["pie"]], "looks like a heading"),
        ("3,90°\n4,120°", "a.csv", [["3", "90°"], ["4", "120°"]], "--set separator=none"),
        ("1,1000 m\n2,2000 m", "a.csv", [["1", "1000 m"], ["2", "2000 m"]], "--set separator=none"),
        ("Sides,Angle\n3,60°\n4,90°", "a.csv", [["3", "60°"], ["4", "90°"]], ""),
        ("Dollars,Cents\n$1,100\n$2,200", "a.csv", [["$1", "100"], ["$2", "200"]], ""),
        ("#separator:tab\nquestion\tanswer\nup\tdown", "a.txt", [["question", "answer"], ["up", "down"]], ""),
        ("#separator:;\n#columns:Front;Back;Tags\ncat;gato;x", "a.txt", [["cat", "gato"]], ""),
    ],
)
def test_markers_numbers_and_headers(text, name, expected, note):
    cells, warnings = cells_from(text, name)
    assert cells == expected
    assert note in warnings if note else not warnings


def test_bingo_with_dots():
    assert not built("bingo", "\n".join("●" * count for count in range(1, 10)), "a.txt", cards=1).warnings


@pytest.mark.parametrize(("sign", "name"), [(" ", "space"), (" is a very long phrase, ", "comma")])
def test_bingo_on_one_line_hints_at_the_row_separator(sign, name):
    with pytest.raises(printkit.LayoutError, match=f"--set row-separator={name}"):
        built("bingo", sign.join("abcdefghi"), "a.txt", cards=1)
    built("bingo", None, "a.txt", cards=1, **{"row-separator": name})


@pytest.mark.parametrize(
    ("options", "hint"),
    [({"separator": "tabs"}, "mean 'tab'"), ({"separator": "coma"}, "mean 'comma'"), ({"back": "no"}, "'none'")],
)
def test_a_mistyped_option_gets_a_hint(options, hint):
    with pytest.raises(printkit.LayoutError, match=hint):
        cards_from("cat,gato\ndog,perro", **options)


def test_several_unused_columns_are_named_in_a_sentence():
    text = "\n".join(",".join(column + row for column in "abcde") for row in "abcdefghi")
    assert "leave out columns 3, 4 and 5," in cards_from(text)[1]
    assert "columns 3, 4 and 5 are left out" in str(built("bingo", None, "words.csv", cards=1).warnings[0])
