"""`--names`, and the sections that a class shares."""

import json
from pathlib import Path

import pytest
from listing import from_rows, pairs, warned
from reading import items, reader, texts

import printkit


@pytest.fixture(autouse=True)
def _class():
    Path("class.csv").write_text("Name,Level\nAda *A*,hard\nBen,\nChloé,Medium\n", "utf-8")


def pages(result):
    return [(page["section"], page["pupil"]) for page in result.manifest["pages"]]


def test_each_pupil_has_a_named_sheet_at_their_level_and_the_keys_follow():
    result = printkit.build("word-search", names="class.csv", include="answers")
    names = ["Ada *A*", "Ben", "Chloé"]
    assert pages(result) == [*(("word-search", name) for name in names), ("answers", None)] and result.warnings == []
    assert all(f"Name {name} Date" in page for name, page in zip(names, texts(result.pdf), strict=False))
    sheets, keys = items(result, "word-search"), items(result, "answer")
    assert [sheet["level"] for sheet in sheets] == ["hard", "easy", "medium"]
    assert [(key["pupil"], key["cells"]) for key in keys] == [
        (name, each["cells"]) for name, each in zip(names, sheets, strict=True)
    ]
    assert "Ben · Word search" in texts(result.pdf)[3]
    assert items(printkit.build("word-search", names="class.csv", only="answers"), "answer") == keys


def test_wall_off_has_the_name_on_each_page_and_a_key_for_each_board():
    Path("two.csv").write_text("Pupil,small\nAda,1\nBen,2\n")
    named = printkit.build("wall-off", names="two.csv", options={"small": 2, "large": 0}, include="answers")
    assert [pupil for _, pupil in pages(named)] == ["Ada"] * 2 + ["Ben"] * 3 + [None]
    assert all(f"{pupil} Page" in text for (_, pupil), text in zip(pages(named)[:5], texts(named.pdf), strict=False))
    codes = {board["code"] for board in items(named, "tiles")}
    assert len(codes) == 3 and {key["code"] for key in items(named, "answer")} == codes


def sheets_of(names, source, **choices):
    """Each pupil's pages, as the manifest has them and as the PDF reads without its page numbers."""
    Path("class.txt").write_text("\n".join(names), "utf-8")
    result, sheets = printkit.build(source, names="class.txt", **choices), {}
    for page, text in zip(result.manifest["pages"], texts(result.pdf), strict=True):
        if page["pupil"] and page["items"]:
            sheets.setdefault(page["pupil"], []).append((page["items"], text.rpartition("Page")[0]))
    return sheets


@pytest.mark.parametrize(
    ("pack", "choices"),
    [
        ("week", {"only": ["word-search", "crossword", "matching"]}),
        ("matching", {"facts": "add:5"}),
        ("matching", {"facts": "times:2 by 1..3"}),
        ("wall-off", {"options": {"small": 1, "large": 0}}),
    ],
)
def test_a_pupil_who_leaves_joins_or_moves_changes_nobody_s_sheet(pack, choices):
    before = sheets_of(["Ada", "Ben", "Chloé", "Dev", "Eli"], pack, **choices)
    after = sheets_of(["Eli", "Fay", "Dev", "Ada", "Chloé"], pack, **choices)
    assert all(after[name] == before[name] for name in ("Ada", "Chloé", "Dev", "Eli"))


def test_a_pupil_keeps_her_sample_of_a_list_however_her_name_is_stored(layout):
    game = layout("- pieces: {list: few}", "lists: {all: 1..99, few: {list: all, shuffle: true, take: 8}}")

    def samples(*names):
        return [[piece["text"] for piece in found] for [(found, _)] in sheets_of(names, game).values()]

    (ada, chloe), (other_chloe,) = samples("Ada", "Chloé"), samples("CHLOE\u0301")
    assert chloe == other_chloe != ada


def test_two_pupils_of_one_name_get_different_puzzles():
    (sheets,) = sheets_of(["Sam"] * 6, "matching", facts="times:2 by 1..3").values()
    assert len({text for _, text in sheets}) == 6


def test_who_wins_bingo_changes_with_the_list():
    Path("class.txt").write_text("\n".join(f"Pupil {number}" for number in range(24)))
    winners = []
    for week in "abcd":
        result = from_rows("bingo", [week + word for word, _ in pairs(15)], names="class.txt")
        calls = items(result, "caller")[0]["winning_calls"]
        winners.append(items(result, "bingo")[calls.index(min(calls))]["pupil"])
        assert f"{winners[-1]} wins" in " ".join(texts(result.pdf))
    assert len(set(winners)) > 2


def test_a_name_is_on_the_page_and_nowhere_else(build):
    result = build('- text: "# For $pupil"\n- name-line: [Class, "Name:"]', names="class.csv")
    assert texts(result.pdf)[0].startswith("For Ada *A* Class Name: Ada *A*")
    pdf = reader(result.pdf)
    hidden = [
        str(dict(pdf.metadata)),
        pdf.xmp_metadata.stream.get_data().decode(),
        *(each.title for each in pdf.outline),
    ]
    assert not any("Ben" in text for text in hidden) and len(pdf.outline) == 3
    assert texts(build('- text: "For $pupil."').pdf)[0].startswith("For .")


def test_a_column_named_pupil_is_still_a_column(build):
    Path("list.csv").write_text("Pupil\nAda\nBen\n")
    result = build("- cards: {data: list.csv, front: [text: $Pupil]}")
    assert [card["text"] for card in items(result, "card")] == ["Ada", "Ben"]


def test_what_the_class_shares_is_printed_once_with_true_page_numbers():
    sections = [
        {"name": "first", "once": True, "blocks": [{"text": "${page of sheet} ${page of last}"}]},
        {"name": "sheet", "blocks": [{"text": "${page of sheet} ${page of last}"}]},
        {"name": "last", "once": True, "blocks": ["die"]},
    ]
    Path("game.yaml").write_text(json.dumps({"printkit": 1, "sections": sections}))
    for choices in ({"names": "class.csv"}, {"copies": 3}):
        result = printkit.build("game.yaml", **choices)
        assert [section for section, _ in pages(result)] == ["first", "sheet", "sheet", "sheet", "last"]
        assert [text[:3] for text in texts(result.pdf)[:4]] == ["2 5", "2 5", "3 5", "4 5"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Name,level\nAda,easy\nBen,hrad\n", "a.csv:3:1: error: 'level' must be one of easy, medium, hard, not 'hrad'"),
        ("Name,level\n,easy\n", "row 2 has no name"),
        ("Name\n", "no names"),
        ("Name\nAda\n민준\n", "a.csv:3:1: error: no font has"),
        ("Name\n" + "x" * 81, "limit of 80"),
        ("".join(f"Pupil {number}\n" for number in range(1001)), "limit of 1,000"),
    ],
    ids=["option", "empty name", "no names", "no font", "long name", "too many"],
)
def test_a_wrong_class_list_is_refused(cli, content, message):
    Path("a.csv").write_text(content, "utf-8")
    result = cli("check", "word-search", "--names", "a.csv")
    assert result.exit_code == 1 and message in result.stderr and "hint:" in result.stderr


def test_names_and_copies_do_not_go_together(cli):
    assert cli("check", "bingo", "--names", "class.csv", "--copies", 2).exit_code == 2
    with pytest.raises(printkit.LayoutError, match="already make a copy"):
        printkit.build("bingo", names="class.csv", copies=2)


def test_names_that_print_nowhere_and_keys_on_a_pupil_s_sheet_warn(build):
    assert "no page has a pupil's name" in warned(build("- text: Hello", "footer: false", names="class.csv"))
    assert "a section of its own" in warned(build("- tiles: {grid: 6x6}\n- answers", names="class.csv"))


def test_a_list_too_short_for_every_sheet_to_differ_says_so(build):
    assert "too short for every sheet to differ" in warned(
        build("- matching: {data: [[a, x], [b, y], [c, z]]}", copies=13)
    )
