"""`--group-by` and `--versions`."""

import random
from pathlib import Path

import pytest
from reading import items, reader, structure, texts

import printkit
from printkit import job

CLASS = "Name,Team,Level\nAda,Lions,\nBen,Zebras,\nCy, lions ,\nDee,ZEB RAS,\n"
WORDS = 'Word,Team\notter,\nheron,\nbadger,Lions\nrabbit,Lions\nrabbit,Zebras\nweasel,Zebras\nbeaver,"lions, zebras"\n'


def build(listed=CLASS, source="word-search", words="otter\nheron\nbadger\n", **settings):
    Path("class.csv").write_text(listed, "utf-8")
    Path("words.csv").write_text(words, "utf-8")
    usual = {"names": "class.csv", "data": "words.csv", "group_by": "team", "include": "answers"}
    return printkit.build(source, **usual | settings)


def grids(result):
    """Returns each word search's letters, by its pupil's name or its copy's number."""
    return {
        page["pupil"] or page["copy"]: item["cells"]
        for page in result.manifest["pages"]
        for item in page["items"]
        if item["kind"] == "word-search"
    }


def groups(result):
    return [page["group"] for page in result.manifest["pages"] if page["copy"]]


def listed_on_keys(result):
    return [key["pupils"] for key in items(result, "answer")]


def test_a_group_shares_a_puzzle_and_one_key_that_lists_its_pupils():
    result = build()
    found, (*sheets, keys) = grids(result), texts(result.pdf)
    assert found["Ada"] == found["Cy"] != found["Ben"] == found["Dee"] and result.warnings == []
    assert groups(result) == ["Lions", "Zebras"] * 2 and result.manifest["pages"][-1]["group"] is None
    assert listed_on_keys(result) == [["Ada", "Cy"], ["Ben", "Dee"]] and "Ada, Cy" in keys and "Ben, Dee" in keys
    for name, sheet in zip(found, sheets, strict=True):
        assert f"Name {name} Date" in sheet and [other for other in found if other in sheet] == [name]


def test_the_name_of_a_group_is_nowhere_in_the_pdf():
    pdf = build(words=WORDS).pdf
    shown = str([texts(pdf), reader(pdf).outline, reader(pdf).metadata, list(structure(reader(pdf)))]).lower()
    assert "lions" not in shown and "zebras" not in shown


def test_puzzles_follow_the_groups_name_and_not_its_place_or_its_pupils():
    before, after = grids(build()), grids(build("Name,Team\nEve,Owls\nFay,zebras\nBen,LIONS\n"))
    assert (after["Fay"], after["Ben"]) == (before["Ben"], before["Ada"])


@pytest.mark.parametrize("seed", range(4))
def test_each_pupil_is_on_exactly_one_key_and_it_is_right_for_her(seed):
    pick = random.Random(seed).choice
    rows = "".join(f"Kid {name},{pick(['a', 'A', 'b', ''])},{pick(['', 'easy', 'Hard'])}\n" for name in "ABCDEFGH")
    result = build("Name,Team,Level\n" + rows, group_by=("Team", "Level")[seed % 2], versions=(None, 2)[seed // 2])
    keyed = [(pupil, key["cells"]) for key in items(result, "answer") for pupil in key["pupils"]]
    assert sorted(keyed) == sorted(grids(result).items())


def test_the_column_of_levels_can_be_the_column_of_groups():
    result = build("Name,Level\nAda,hard\nBen,easy\nCy,Hard\n", group_by="Level")
    assert [each["level"] for each in items(result, "word-search")] == ["hard", "easy", "hard"]
    assert listed_on_keys(result) == [["Ada", "Cy"], ["Ben"]] and result.warnings == []


def test_empty_cells_are_a_group_of_their_own_with_a_warning():
    result = build("Name,Team\nAda,Lions\nBen,\nCy,\n")
    assert listed_on_keys(result) == [["Ada"], ["Ben", "Cy"]]
    assert ["rows 3 and 4 have nothing in column 'Team'" in each.message for each in result.warnings] == [True]


@pytest.mark.parametrize(
    ("listed", "column", "hint"),
    [
        ("Name,Team,Notes\nAda,Lions,has asthma\n", "Taem", "did you mean 'Team'?"),
        ("Name,Team,Notes\nAda,Lions,has asthma\n", "Set", "the columns are 'Name', 'Team', 'Notes'"),
        ("Ada,has asthma\nBen,needs glasses\n", "Team", "add a row of headings"),
    ],
)
def test_an_unknown_column_is_an_error_that_shows_no_note(listed, column, hint):
    with pytest.raises(printkit.LayoutError, match=f"no column '{column}' to group by") as caught:
        build(listed, group_by=column)
    assert hint in str(caught.value) and "asthma" not in str(caught.value)


def test_groups_need_a_class_list():
    with pytest.raises(printkit.LayoutError, match="no class list to take the groups from"):
        build(names=None)


@pytest.mark.parametrize("heading", ["Word", "Creature"])
def test_each_group_gets_its_own_rows_and_those_for_all(heading):
    result = build(words=WORDS.replace("Word", heading))
    hidden = [{word["entry"] for word in each["words"]} for each in items(result, "word-search")]
    common = {"otter", "heron", "rabbit", "beaver"}
    assert hidden == [common | {"badger"}, common | {"weasel"}] * 2 and result.warnings == []


def test_a_shared_game_has_each_word_of_all_groups_once():
    Path("once.yaml").write_text("printkit: 1\nsections: [{from: flash-cards, once: true}, {blocks: [name-line]}]")
    cards = items(build(source="once.yaml", words=WORDS, include=()), "card")
    shown = sorted(filter(None, (card["text"] for card in cards)))
    assert shown == ["badger", "beaver", "heron", "otter", "rabbit", "weasel"]


@pytest.mark.parametrize("source", ["crossword", "flash-cards"])
def test_a_few_words_for_groups_do_not_make_the_groups_clues_in_a_build_without_groups(source):
    Path("words.csv").write_text("Word,Group\notter,\nheron,\nbeaver,\nbadger,Lions\nrabbit,Zebras\n", "utf-8")
    result = printkit.build(source, data="words.csv")
    assert any("column 'Group'" in warning.message for warning in result.warnings)
    printed = " ".join(texts(result.pdf))
    assert "otter" in printed and "Lions" not in printed and "Zebras" not in printed


def test_a_word_that_is_also_the_heading_stays_a_word():
    result = build(words="team,They play together\notter,It swims\nheron,It wades\n")
    assert len(items(result, "word-search")[0]["words"]) == 3


def test_rows_and_groups_that_do_not_meet_are_reported():
    (warning,) = build(words=WORDS + "ferret,Zebars\n").warnings
    assert "row 9 has a group that no pupil is in" in warning.message and warning.hint == "did you mean 'Zebras'?"
    with pytest.raises(printkit.LayoutError, match="no row is for the group 'Zebras'"):
        build(words="Word,Team\notter,Lions\nheron,Lions\n")


def test_a_puzzle_that_is_made_from_the_pupils_name_keeps_its_own_key():
    blocks = "[text: Hi $pupil, word-search: {data: [otter, '${pupil}x']}]"
    Path("own.yaml").write_text(f"printkit: 1\nsections: [blocks: {blocks}, blocks: [answers]]")
    result = build(source="own.yaml", data=None, include=())
    assert {key["pupil"]: key["cells"] for key in items(result, "answer")} == grids(result)
    assert "Hi Cy" in texts(result.pdf)[2] and "Cyx" in texts(result.pdf)[2]


def test_versions_go_round_the_class():
    result = build(group_by=None, versions=3)
    assert groups(result) == ["1", "2", "3", "1"] and listed_on_keys(result) == [["Ada", "Dee"], ["Ben"], ["Cy"]]
    assert len({str(grid) for grid in grids(result).values()}) == 3
    assert listed_on_keys(build(group_by=None, versions=1)) == [["Ada", "Ben", "Cy", "Dee"]]


def test_versions_go_round_within_each_group():
    result = build(versions=2)
    assert groups(result) == ["Lions 1", "Zebras 1", "Lions 2", "Zebras 2"]
    assert grids(result)["Cy"] != grids(result)["Ada"] == grids(build())["Ada"]


def test_versions_go_round_numbered_copies_or_are_printed_once_each():
    five, alone = (build(names=None, group_by=None, versions=2, copies=copies) for copies in (5, 1))
    assert list(grids(five).values()) == [*grids(alone).values(), *grids(alone).values(), grids(alone)[1]]
    assert len(items(five, "answer")) == 2 and "Copy 1, 3, 5" in texts(five.pdf)[-1]
    assert "too small for 9 versions" in build(group_by=None, versions=9).warnings[0].message


@pytest.mark.parametrize(("setting", "flag"), [({"group_by": "Team"}, "--group-by"), ({"versions": 2}, "--versions")])
def test_groups_and_versions_are_not_ignored_silently_by_a_game_for_the_whole_class(setting, flag):
    Path("class.csv").write_text(CLASS, "utf-8")
    (warning,) = printkit.build("bingo", names="class.csv", **setting).warnings
    assert "the class shares all these pages" in warning.message and warning.hint == f"leave out {flag}"


def test_the_key_of_a_very_large_group_lists_everyone():
    names = [f"Maximiliana Featherstone {number}" for number in range(250)]
    result = build("\n".join(["Name", *names]), group_by=None, versions=1, only="answers", size="a5")
    assert listed_on_keys(result) == [names] and " ".join(texts(result.pdf)).count("Featherstone") == 250


def test_a_groups_page_is_laid_out_once_and_is_the_same_as_if_it_were_not(monkeypatch):
    listed, laid_out, original = CLASS + "Maximiliana Featherstonehaugh-Cholmondeley,Lions,\n", [], job.paginate
    monkeypatch.setattr(job, "paginate", lambda *given: laid_out.append(given[0].origin.pupil) or original(*given))
    shared = build(listed)
    assert laid_out == ["Ada", "Ben", ""]
    monkeypatch.setattr(job, "GroupPages", lambda pages_of: pages_of)
    assert build(listed).pdf == shared.pdf


def test_a_pupil_whose_name_is_a_word_of_the_list_leaves_that_word_to_the_others():
    assert "Name Ben Date" in (sheet := texts(build("Name,Team\nRose,a\nBen,a\n", words="Rose\nTulip\nIris\n").pdf)[1])
    assert "Rose" in sheet


@pytest.mark.parametrize("group_by", ["team", None])
def test_a_key_that_is_the_same_for_all_is_printed_once_and_lists_them_all(group_by):
    result = build(source="spelling", only=["scramble", "order"], group_by=group_by)
    *scrambles, order = items(result, "answer")
    assert [key["type"] for key in scrambles] == ["scramble"] * (2 if group_by else 4)
    assert (order["type"], order["pupils"], order["group"]) == ("order", ["Ada", "Ben", "Cy", "Dee"], None)
    assert " ".join(texts(result.pdf)).count("Ada, Ben, Cy, Dee 1 badger 2 heron 3 otter") == 1


def test_different_puzzles_with_one_mark_keep_their_own_keys(monkeypatch):
    monkeypatch.setattr("printkit.activities.word_search.word_search.mark_of", lambda *_: "KM7XP")
    assert listed_on_keys(build()) == [["Ada", "Cy"], ["Ben", "Dee"]]
