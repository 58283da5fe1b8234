import pytest
from listing import cards_from, cells_from

import printkit
from printkit.core.shifts import shifted

FRUIT = [["la pomme", "apple"], ["la poire", "pear"]]


@pytest.mark.parametrize(
    "content",
    [
        "#separator:tab\n#html:false\nla pomme\tapple\nla poire\tpear\n",
        "#separator:Pipe\n#deck:A|B\n#notetype:Basic\n#tags:x y\n#if matches:keep both\nla pomme|apple\nla poire|pear",
        "#separator:;\n#guid column:1\n#notetype column:2\n#deck column:3\n"
        '"q#;7";Basic;F;la pomme;apple\nB4;Basic;F;la poire;pear',
        "#separator:Comma,,\n#html:false,,\n#tags column:3,,\nla pomme,apple,Food::Fruit\nla poire,pear,Food\n",
        "#separator:tab,,\n#tags column:3,,\nla pomme,apple,Food\nla poire,pear,Food\n",
        '#separator:Space\n"la pomme" apple\n"la poire" pear\n',
        "#columns:Id\tFruit\tIn English\n#guid column:1\nq7\tla pomme\tapple\nB4\tla poire\tpear\n",
        "#html:false\nla pomme [sound:a.mp3]\tapple\nla poire\tpear\n",
    ],
)
def test_settings_and_ids_are_no_cards(content):
    assert cards_from(content, "deck.txt") == (FRUIT, "")


def test_a_column_is_chosen_by_the_name_that_anki_gives_it():
    content = "#separator:tab\n#columns:Thing\tSound\tSense\nchat\tsha\tcat\n"
    assert cards_from(content, "deck.txt", back="sense") == ([["chat", "cat"]], "")


@pytest.mark.parametrize(
    ("field", "shown"),
    [
        ("dog<br>hound", "dog\nhound"),
        ("<div>a</div><div><b>b</b>&nbsp;</div>", "a\nb"),
        ("3 &lt; 5 &amp; 6 [sound:a.mp3]", "3 < 5 & 6"),
        ("H<sub>2</sub>O", "H₂O"),
        ("2<sup>n</sup>", "2" + shifted("n", "super")),
        ("<style>b {}</style>x", "x"),
        ('"<img src=""my%20cat.png"">"', "my cat.png"),
    ],
)
def test_html_is_read_as_it_shows(field, shown):
    assert cells_from(f"#html:true\nq\t{field}\n") == ([["q", shown]], "")


def test_html_stays_where_the_file_does_not_ask_for_it():
    cells, warnings = cells_from("a\tb<br>c\n")
    assert cells == [["a", "b<br>c"]] and "#html:true" in warnings


def test_a_cloze_gives_a_card_for_each_number():
    cells, warnings = cells_from("#html:true\n{{c1::Paris}} is in {{c2::France::land}}\tA note\n")
    assert cells == [["[...] is in France", "Paris\nA note"], ["Paris is in [land]", "France\nA note"]]
    assert not warnings


@pytest.mark.parametrize(
    ("note", "expected"),
    [
        ("a <img src=a.png>\tb", "a picture that shares its field is left out, in row 3"),
        ("[latex]x^2[/latex]\tb", "[latex] and other markup"),
        ("[sound:a.mp3]\t", "nothing that can be printed in row 3"),
    ],
)
def test_what_cannot_be_printed_is_said(note, expected):
    assert expected in cells_from(f"#html:true\nx\ty\n{note}\n")[1]


def test_a_hashtag_is_no_setting_and_a_bad_setting_is_an_error():
    assert cells_from("#love\tLiebe\n#fun\tSpaß")[0] == [["#love", "Liebe"], ["#fun", "Spaß"]]
    with pytest.raises(printkit.LayoutError, match="'#tags column' must be a number"):
        cells_from("#tags column:last\na\tb")
