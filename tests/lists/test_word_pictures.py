"""The option `pictures`, the Picture column, and the command `printkit pictures`."""

import json
from pathlib import Path

import pytest
from listing import built, cards_from, warned
from PIL import Image
from reading import items, picture, reader, texts

import printkit
from printkit.pictures.library.table import all_pictures

FARM = "cat\ndog\npig\ncow\nduck\nhorse\nsheep\ngoat\nfrog\n"


def shown(result):
    """The words whose pictures are printed."""
    return [item["text"] for item in items(result, "image")]


def test_a_picture_is_the_back_of_a_card_that_has_none_and_else_stands_beside_the_word():
    result = built("flash-cards", "Word,Meaning\ncat,\ndog,It barks\n", "words.csv", pictures="auto")
    fronts, backs = (
        [item["text"] for item in page["items"] if item["kind"] == "image"] for page in result.manifest["pages"]
    )
    assert (fronts, backs, result.warnings) == (["dog"], ["cat"], [])
    assert [sorted(text.split()[:2]) for text in texts(result.pdf)][1] == ["It", "barks"]
    assert picture(result.pdf, 1).convert("HSV").getextrema()[1][1] > 100


def test_there_are_no_pictures_unless_they_are_asked_for():
    assert shown(built("flash-cards", FARM, "words.txt")) == []


def test_one_warning_names_the_words_that_a_whole_week_has_no_picture_for():
    result = built("week", FARM + "because\ncats\nwhich\n", "words.txt", pictures="auto", cards=2)
    [warning] = [each.message for each in result.warnings if "because" in each.message]
    assert "'cats' (it would look the same as 'cat'), 'because', 'which'" in warning
    pages = texts(result.pdf)
    [matching] = [page for page in pages[1:] if page.startswith("Matching") and "Name" in page]
    assert "horse" in matching and "because" not in matching
    assert "because" in pages[1]


@pytest.mark.parametrize("words", [["cats", "cat"], ["cat", "cats"], ["the cats", "cat"]])
def test_of_two_words_for_one_picture_the_more_exact_keeps_it(words):
    assert shown(built("flash-cards", "\n".join(words), "words.txt", pictures="en")) == ["cat"]


def test_of_two_synonyms_the_usual_one_keeps_the_picture():
    assert shown(built("flash-cards", "hippopotamus\nhippo\n", "words.txt", pictures="en")) == ["hippo"]


def test_the_picture_column_overrules_the_library():
    Image.new("RGB", (900, 900), "red").save("rex.png")
    rows = "Word,Picture\ncat\npet,Hund\ndog\npig,🐷\ncow,none\nRex,rex.png\nhen,chiken\n"
    cards, warnings = cards_from(rows, pictures="auto")
    assert [back for _, back in cards] == ["🐈", "🐕", "", "🐷", "", "rex.png", ""]
    assert "row 8, column 'Picture': there is no picture 'chiken'" in warnings and "did you mean 'chicken'" in warnings
    assert "'dog' (it would look the same as 'pet')" in warnings and "'cow'" not in warnings


@pytest.mark.parametrize("header", ["Word,Picture", "Animal,Image", "Wort,Bild", "Palabra,Dibujo", "mot, image"])
def test_without_the_option_only_the_column_gives_pictures(header):
    cards, warnings = cards_from(f"{header}\ncat,\npet,dog\ncow,\n")
    assert cards == [["cat", ""], ["pet", "🐕"], ["cow", ""]]
    assert "'cat', 'cow'" in warnings and "pictures=auto" in warnings and "header" not in warnings


@pytest.mark.parametrize("cell", ["🐈", "🍎🍎🍎", "a cat on a wall"])
def test_a_column_of_emoji_or_descriptions_is_an_ordinary_one_without_the_option(cell):
    assert cards_from(f"Word,Picture\none,{cell}\ntwo,★\n") == ([["one", cell], ["two", "★"]], "")


def test_the_picture_column_is_never_a_text_clue():
    rows = "Word,Picture,Spanish\n" + "".join(f"{word},{word}s,el {n}\n" for n, word in enumerate(FARM.split()))
    for options in ({}, {"clue": "Picture"}):
        result = built("matching", rows, "words.csv", **options)
        assert len(reader(result.pdf).pages[0]["/Resources"]["/XObject"]) >= len(FARM.split())
        assert "horses" not in texts(result.pdf)[0]
        assert ("el 3" in texts(result.pdf)[0]) == (not options)


def test_with_no_clues_the_picture_column_is_not_taken_for_the_words():
    assert cards_from("Picture,Animal\nlion,cat\n,dog\n", back="none") == ([["cat"], ["dog"]], "")


@pytest.mark.parametrize("pack", ["flash-cards", "matching", "tracing"])
@pytest.mark.parametrize(("header", "choice"), [("Word,Looks like\n", "looks LIKE"), ("", "2")])
def test_any_column_can_be_chosen_for_the_pictures(pack, header, choice):
    rows = "Rex,dog\nTom,cat\nBabe,🐷\nDaisy,cow\n"
    result = built(pack, header + rows, "words.csv", **{"picture-column": choice})
    assert result.pdf == built(pack, "Word,Picture\n" + rows, "words.csv").pdf
    assert "Rex" in "".join(texts(result.pdf)) and "cow" not in "".join(texts(result.pdf))


def test_a_column_for_the_pictures_must_exist_and_may_be_none():
    with pytest.raises(printkit.LayoutError, match="there is no column '3'"):
        cards_from("cat,pet\ndog,hound\n", **{"picture-column": "3"})
    cards, _ = cards_from("Word,Picture\npet,dog\nfarm,cow\n", **{"picture-column": "none"})
    assert cards == [["pet", "dog"], ["farm", "cow"]]


def test_sums_get_no_pictures_and_no_warning():
    result = printkit.build("flash-cards", facts="times:2", options={"pictures": "auto"})
    assert (shown(result), result.warnings) == ([], [])


def test_all_groups_understand_the_list_in_one_way():
    Path("class.csv").write_text("Name,Group\nAda,A\nBen,B\n")
    Path("words.csv").write_text("Word,Group\npain,A\nkoala,A\npizza,A\ncat,B\ndog,B\npig,B\n")
    choices = {"names": "class.csv", "group_by": "Group", "options": {"pictures": "auto"}}
    result = printkit.build("flash-cards", data="words.csv", **choices)
    assert set(shown(result)) == {"koala", "pizza", "cat", "dog", "pig"}
    assert warned(result).count("'pain'") == 1


def test_a_layout_may_have_its_own_option_named_pictures(layout):
    name = layout("- text: $pictures", "  - from: matching\nlist-options: true\noptions: {pictures: {default: many}}")
    Path(name).write_text(Path(name).read_text().replace("\n- from", "\n  - from"))
    assert texts(printkit.build(name).pdf)[0].startswith("many")


def test_cards_need_columns_for_pictures(refused):
    assert "columns: [auto, auto]" in refused("- cards: {pictures: auto, data: [cat], front: [entry: '${1}']}")


def test_a_sudoku_takes_the_first_words_that_have_different_pictures():
    result = built("sudoku", "because\ncats\n" + FARM, "words.txt", pictures="auto", grid=4, count=1)
    assert items(result, "sudoku")[0]["symbols"] == ["cat", "dog", "pig", "cow"]
    assert "cat" not in texts(result.pdf)[0]
    with pytest.raises(printkit.LayoutError, match=r"(?s)needs 9 words .* the list has 4.*'because'.*grid=4"):
        built("sudoku", "cat\ndog\npig\ncow\nbecause\n", "words.txt", pictures="auto")
    with pytest.raises(printkit.LayoutError, match="pictures=auto"):
        built("sudoku", FARM, "words.txt")


def test_a_sudoku_in_another_layout_takes_a_list_of_symbols():
    given = "{grid: 4, count: 1, pictures: auto, symbols: [cat, ice cream, pig, because]}"
    Path("game.yaml").write_text(f"printkit: 1\nsections: [{{from: sudoku, set: {given}}}]")
    result = printkit.build("game.yaml")
    assert items(result, "sudoku")[0]["symbols"] == ["cat", "ice cream", "pig", "because"]
    assert [word in texts(result.pdf)[0] for word in ("cream", "because")] == [False, True]
    assert "no picture for 'because'" in warned(result)


def test_a_sudoku_refuses_a_picture_file_that_is_missing(refused):
    assert "there is no file 'gone.png'" in refused("- sudoku: {grid: 4, symbols: [A, B, C, gone.png]}")


def test_the_command_writes_a_sheet_of_the_words(cli):
    done = cli("pictures", "cats", "ice cream", "*$seed*", "--size", "letter")
    assert done.exit_code == 0 and "no picture for '*$seed*'" in done.stderr
    pdf = Path("pictures-letter.pdf").read_bytes()
    assert all(word in texts(pdf)[0] for word in ("cats", "ice cream", "*$seed*", "no picture"))
    assert picture(pdf).convert("HSV").getextrema()[1][1] > 100


def test_the_sheet_of_all_pictures_has_topics_and_synonyms(cli, monkeypatch):
    some = [each for each in all_pictures() if each.name in ("dog", "apple")]
    monkeypatch.setattr("printkit.activities.picture_sheet.picture_sheet.all_pictures", lambda: some)
    assert cli("pictures", "--language", "de", "-o", "all.pdf").exit_code == 0
    assert {"Bilder", "Tiere", "Hund", "Wauwau", "Apfel"} <= set(
        texts(Path("all.pdf").read_bytes())[0].replace(",", "").split()
    )


def test_the_command_prints_json(cli):
    assert json.loads(cli("pictures", "--json", "--language", "es-MX", "los gatos", "rojo", "cat").stdout) == [
        {"word": "los gatos", "picture": "cat", "emoji": "🐈"},
        {"word": "rojo", "picture": "red", "emoji": None},
        {"word": "cat", "picture": None, "emoji": None},
    ]
    assert len(json.loads(cli("pictures", "--json").stdout)) == len(all_pictures())
    assert list(Path().glob("*.pdf")) == []


def test_a_picture_heading_marks_the_header_of_a_list_whose_nouns_all_have_capitals():
    cards, warnings = cards_from("Tier;Bild\nHaustier;Hund\nMieze;Katze\nFerkel;Schwein\n", pictures="auto")
    assert [front for front, _ in cards] == ["Haustier", "Mieze", "Ferkel"] and cards[0][1] == "🐕"
    assert "is taken as the header" in warnings
