"""A list has one reading, on which every activity agrees."""

from pathlib import Path

import pytest
from listing import built, cards_from, cells_from, pairs, warned
from reading import ROOT, items, texts

from printkit.lists import list_file
from printkit.lists.guesses import rules

ANIMALS = dict(
    zip(
        ["otter", "heron", "badger", "falcon", "rabbit", "salmon", "weasel", "beaver", "spider"],
        ["Swims", "Wades", "Digs", "Dives", "Hops", "Leaps", "Hunts", "Builds", "Spins"],
        strict=True,
    )
)
GRID = "rain,boat,night\ntrain,coat,light\npaint,road,sight\nsnail,soap,bright\n"


def hidden(result):
    return [word["entry"] for sheet in items(result, "word-search") for word in sheet["words"]]


def clues(result):
    return {entry["entry"]: entry["clue"] for grid in items(result, "crossword") for entry in grid["entries"]}


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Unit,Word,Meaning", "Unit {unit},{word},{clue}"),
        ("", "Unit {unit},{word},{clue}"),
        ("Meaning,Level,Word", "{clue},{unit},{word}"),
        ("Back,Front", "{clue},{word}"),
        ("expression,reading,meaning", "{word},x{word},{clue}"),
        ("un ou une,le ou la,word,sample", "un,le,{word},{clue}"),
    ],
)
def test_all_of_the_week_agrees_on_the_columns(header, row):
    rows = [row.format(unit=1 + at // 5, word=word, clue=clue) for at, (word, clue) in enumerate(ANIMALS.items())]
    result = built("week", "\n".join([header, *rows]), "a.csv", cards=2)
    assert hidden(result) == list(ANIMALS) and clues(result) == ANIMALS
    (sheet,) = items(result, "matching")
    assert {word: sheet["right"][at] for word, at in zip(sheet["left"], sheet["pairs"], strict=True)} == ANIMALS
    assert {cell for row in items(result, "bingo")[0]["cells"] for cell in row} == set(ANIMALS)
    flash = [page for page in result.manifest["pages"] if page["section"].startswith("flash-cards")]
    sides = {(card["side"], card["row"]): card["text"] for page in flash for card in page["items"]}
    assert {sides["front", row]: sides["back", row] for row in range(1, 10)} == ANIMALS
    assert cards_from(None, "a.csv")[0] == list(map(list, ANIMALS.items()))
    assert warned(result).count("left out") <= 1 and "leave out" not in warned(result)


def test_the_week_reads_its_file_once(monkeypatch):
    names, read = [], list_file.read_list_file
    monkeypatch.setattr(list_file, "read_list_file", lambda *given: names.append(given[1]) or read(*given))
    result = built("week", "\n".join(map(",".join, ANIMALS.items())), "a.csv", cards=2)
    assert names == ["a.csv"] and len(result.tables) == 1


@pytest.mark.parametrize(
    ("content", "front", "back"),
    [
        ("Answer,Question\n56,7 x 8\n", "7 x 8", "56"),
        ("Front,Back\n7 x 8,56\n", "7 x 8", "56"),
        ("🐈,cat\n", "🐈", "cat"),
    ],
)
def test_a_question_is_on_a_flash_card_s_front(content, front, back):
    assert cards_from(content)[0] == [[front, back]]


def test_a_count_is_on_a_card_s_back_and_a_level_is_not():
    rows = "square,4\nkite,4\nrhombus,4\ntriangle,3\n"
    assert cards_from(f"Shape,Sides\n{rows}")[0][0] == ["square", "4"]
    assert cards_from(f"Word,Level\n{rows}")[0][0] == ["square"]


def test_columns_headed_as_weeks_are_never_each_other_s_clues():
    result = built("crossword", "Week 1,Week 2\nrain,boat\ntrain,coat\npaint,road\n", "a.csv")
    assert clues(result) == dict.fromkeys(["rain", "train", "paint"], "") and "--set word=all" in warned(result)
    result = built("word-search", None, "a.csv", word="all")
    assert hidden(result) == ["rain", "boat", "train", "coat", "paint", "road"] and result.warnings == []
    assert clues(built("crossword", None, "a.csv", word="week 2")) == dict.fromkeys(["boat", "coat", "road"], "")
    assert cards_from(None, "a.csv", front="Week 2")[0] == [["boat"], ["coat"], ["road"]]


def test_a_grid_of_words_may_be_separate_lists_and_the_week_takes_all_of_them():
    assert "may be separate lists" in warned(built("word-search", GRID, "a.csv"))
    result, words = built("week", None, "a.csv", word="all", cards=2), GRID.replace("\n", ",").split(",")[:-1]
    assert hidden(result) == words == [card["text"] for card in items(result, "card")][:12]
    assert sorted(items(result, "caller")[0]["order"]) == sorted(words)


def test_bingo_takes_a_small_grid_apart_only_when_it_is_alone():
    assert len(items(built("bingo", GRID.replace("\n", ",x\n", 1), "a.txt", cards=2), "caller")[0]["order"]) == 13
    assert "'bingo' is left out" in warned(built("week", None, "a.txt", cards=2))


def test_a_markdown_glossary_gives_two_sided_cards():
    text = "# Animals\n\notter\n: It swims.\n\nbadger\n: It digs.\n: It has stripes.\n"
    cards, warnings = cards_from(text, "a.md")
    assert cards == [["otter", "It swims."], ["badger", "It digs. It has stripes."]] and "'# Animals'" in warnings


@pytest.mark.parametrize(
    ("text", "name", "named"),
    [
        (
            "# Spellings\n\n## Week 1\n\nWith ai\n\n1. rain\n2. pain\n\n## Week 2\n\nWith oa\n\n1. boat\n2. coat",
            "a.md",
            "'With ai'",
        ),
        ("Learn these\n- rain\n- pain\n\nAnd these\n- boat\n- coat", "a.txt", "'Learn these'"),
        ("//Farm\nrain\twet\npain\touch\nboat\tship\ncoat\twarm", "a.txt", "'//Farm'"),
        ("Week 1\nrain\npain\nWeek 2\nboat\ncoat", "a.csv", "'Week 1'"),
        ("Word,Clue\nrain,x\npain,y\nNouns:,\nboat,z\ncoat,w", "a.csv", "'Nouns:'"),
    ],
)
def test_headings_among_the_words_are_named_and_left_out(text, name, named):
    result = built("word-search", text, name)
    assert hidden(result) == ["rain", "pain", "boat", "coat"] and named in warned(result)
    assert len(cells_from(text, name, header="no")[0]) > 4


def test_a_word_before_its_clue_is_not_joined_to_it():
    result = built("crossword", "\n".join(f"{word} It {clue.lower()}" for word, clue in ANIMALS.items()), "a.txt")
    assert clues(result)["otter"] == "It swims" and "--set separator=none" in warned(result)
    assert "--set separator=space" in cells_from("otter a swimmer\nheron a wader\nleap to jump")[1]
    german = "der Hund bellt\ndie Katze miaut\ndas Pferd wiehert\ndie Kuh muht"
    assert cells_from(german) == ([[line] for line in german.split("\n")], "")


def test_no_call_of_bingo_has_two_answers():
    rows = [*pairs(9), ("quick", "rapide"), ("swift", "Rapide")]
    result = built("bingo", "\n".join(map(",".join, rows)), "a.csv", cards=2)
    assert texts(result.pdf)[-1].lower().count("rapide") == 1 and "left out of 'bingo': 'swift'" in warned(result)
    assert "swift" not in items(result, "caller")[0]["order"]


def test_a_layout_that_prints_one_column_reads_the_same_table(build):
    Path("a.txt").write_text("cat - gato\ndog - perro\n")
    result = build('- cards: {data: a.txt, front: [text: "${1}"]}')
    assert [card["text"] for card in items(result, "card")] == ["cat", "dog"] and "'gato'" in warned(result)


def test_the_manual_prints_the_rules_in_their_order():
    for group in (rules.LINE_RULES, rules.SPLIT_RULES, rules.TABLE_RULES, rules.COLUMN_RULES):
        table = "\n".join(f"| {rule.name} | {rule.manual} |" for rule in group)
        assert f"|---|\n{table}\n\n" in (ROOT / "docs" / "lists.md").read_text("utf-8") + "\n"


@pytest.mark.parametrize(
    "text",
    [
        "- **otter**: Swims\n- **heron**: Wades\n- **badger**: Digs",
        "1. **otter** – Swims\n2. **heron** – Wades\n3. **badger** – Digs",
        "Spelling list\nName: ____\nDate: ____\n\notter\tSwims\nheron\tWades\nbadger\tDigs",
        "Lernwörter Woche 5\notter\tSwims\nheron\tWades\nbadger\tDigs",
        "Word\tMeaning\notter\tSwims\nWord\tMeaning\nheron\tWades\nbadger\tDigs",
        "Week 1\t\tWeek 2\nWord\tMeaning\tWord\notter\tSwims\ta\nheron\tWades\tb\nbadger\tDigs\tc",
        "Spanish,Gender,English\notter,m,Swims\nheron,f,Wades\nbadger,n,Digs",
        "Topic,French,English\nAnimals,otter,Swims\n,heron,Wades\n,badger,Digs",
        "Lektion;Wortart;Deutsch;Englisch\n1;Nomen;otter;Swims\n1;Verb;heron;Wades\n1;Nomen;badger;Digs",
    ],
)
def test_an_untidy_list_gives_its_words_and_clues(text):
    expected = dict(list(ANIMALS.items())[:3])
    assert clues(built("crossword", text, "a.txt")) == expected == dict(cards_from(None, "a.txt")[0])


def test_a_part_of_speech_stays_out_of_the_grid():
    (sheet,) = items(built("word-search", "run v.\nhappy adj.\nchat nm\nvitamin C", "a.txt"), "word-search")
    assert [word["word"] for word in sheet["words"]] == ["RUN", "HAPPY", "CHAT", "VITAMINC"]
