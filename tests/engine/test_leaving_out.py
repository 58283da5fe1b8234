"""`when-list` and `--without` leave sections out silently, with their keys and their lines of the contents."""

import json
from pathlib import Path

import pytest
from listing import from_rows, pairs
from reading import items, texts

import printkit
from printkit.web.editor_tasks import zipped
from printkit.web.orders import WorkOrder

BY_KIND = """\
printkit: 1
options: {clue: auto}
list-options: true
sections:
  - name: contents
    blocks:
      - contents:
          - {section: spell, name: Spell}
          - {section: explain, name: Explain}
          - {section: dominoes, name: Chain, when-list: clues}
          - {section: dominoes, name: Sums, when-list: facts}
  - {name: spell, when-list: words, blocks: [text: Spell them]}
  - {name: explain, when-list: [words, clues], blocks: [text: Explain them]}
  - {from: dominoes, when-list: clues}
  - {from: dominoes, when-list: facts, set: {title: Sum chain}}
"""
GAMES = """\
printkit: 1
sections:
  - {name: contents, blocks: [contents: [{section: maze, name: Maze}, {section: dominoes, name: Chain}]]}
  - {from: maze}
  - {from: dominoes, with: answers}
  - {name: keys, blocks: [answers]}
"""
WORDS = ["was", "saw", "because", "friend"]


@pytest.fixture(autouse=True)
def _layouts():
    Path("kinds.yaml").write_text(BY_KIND)
    Path("games.yaml").write_text(GAMES)


def sections(result):
    return [page["section"] for page in result.manifest["pages"]]


@pytest.mark.parametrize(
    ("rows", "options", "printed", "listed"),
    [
        (WORDS, {}, ["spell", "explain"], "Spell 2 Explain 3"),
        ([("was", "I ___ late"), *WORDS[1:]], {}, ["spell", "explain"], "Spell 2 Explain 3"),
        (pairs(4), {"clue": "none"}, ["spell", "explain"], "Spell 2 Explain 3"),
        (pairs(4), {}, ["explain", "dominoes"], "Explain 2 Chain 3"),
        ([(f"{n} x 3", f"{3 * n}") for n in range(2, 6)], {}, ["dominoes"], "Sums 2"),
    ],
)
def test_a_section_is_printed_and_listed_only_for_its_kinds_of_list(rows, options, printed, listed):
    result = from_rows("kinds.yaml", rows, options)
    assert sections(result) == ["contents", *printed] and result.warnings == []
    assert f"Page {listed} kinds" in texts(result.pdf)[0]


def test_the_second_of_two_alternatives_has_the_pack_s_own_name_and_cards():
    result, pack = (printkit.build(each, facts="times:7", only="dominoes") for each in ("kinds.yaml", "dominoes"))
    assert [card["has"] for card in items(result, "card")] == [card["has"] for card in items(pack, "card")]
    assert "Sum chain" in texts(result.pdf)[0]
    assert sections(printkit.build("kinds.yaml", facts="times:7", without="dominoes")) == ["contents"]


def test_a_section_for_another_kind_of_list_can_be_left_out_but_not_printed():
    assert sections(printkit.build("kinds.yaml", facts="times:7", without="spell")) == ["contents", "dominoes"]
    with pytest.raises(printkit.LayoutError, match="choose one that suits your list"):
        printkit.build("kinds.yaml", facts="times:7", only="spell")


def test_mistakes_about_the_list_are_reported(cli):
    assert "kinds.yaml:12" in (said := cli("check", "kinds.yaml").stderr) and "'when-list' needs a list" in said
    assert "gone.csv" in cli("check", "kinds.yaml", "--data", "gone.csv").stderr
    Path("kinds.yaml").write_text(BY_KIND.replace("when-list: words", "when-list: word"))
    assert "did you mean 'words'?" in cli("check", "kinds.yaml", "--facts", "times:7").stderr


def test_without_drops_a_section_with_its_keys_and_its_line():
    whole, result = printkit.build("games.yaml"), printkit.build("games.yaml", without="dominoes")
    assert sections(result) == ["contents", "maze", "keys"] and result.warnings == []
    assert "Chain" in texts(whole.pdf)[0] and "Chain" not in texts(result.pdf)[0]
    assert "Dominoes" in texts(whole.pdf)[-1] and "Dominoes" not in texts(result.pdf)[-1]
    assert items(result, "maze") == items(whole, "maze")
    assert len(items(printkit.build("games.yaml", only="keys", without="maze"), "answer")) == 1


def test_without_may_be_repeated_and_offers_the_nearest_name(cli):
    result = cli("build", "games.yaml", "--without", "maze", "--without", "keys", "--manifest", "-")
    assert [page["section"] for page in json.loads(result.stdout)["pages"]][1:] == [
        "dominoes/dominoes",
        "dominoes/answers",
    ]
    assert "did you mean 'dominoes'?" in cli("check", "games.yaml", "--without", "dominos").stderr
    assert "leave out fewer sections" in cli("check", "maze", "--without", "maze").stderr
    said = cli("check", "games.yaml", "--without", "maze", "--without", "dominoes").stderr
    assert "no puzzle with a key is printed" in said


def test_a_zip_keeps_what_is_left_out():
    order = WorkOrder("without=maze&without=keys", layout="games.yaml", files={"games.yaml": GAMES.encode()})
    Path("games.zip").write_bytes(zipped(order)["content"])
    assert sections(printkit.build("games.zip")) == ["contents", "dominoes/dominoes", "dominoes/answers"]


def test_a_column_of_groups_is_not_taken_for_clues():
    Path("class.csv").write_text("Name,Desk\nAda,Foxes\nBen,Owls\n")
    Path("words.csv").write_text("Week 3,Desk\nwas,Foxes\nsaw,Foxes\nbecause,Owls\nfriend,Owls\n")
    result = printkit.build("kinds.yaml", data="words.csv", names="class.csv", group_by="Desk")
    assert set(sections(result)) == {"contents", "spell", "explain"}


@pytest.mark.parametrize(
    ("rows", "options", "without", "said"),
    [
        (WORDS, {"kind": "choice"}, (), "'kind' changes nothing, since 'quiz' is left out"),
        (WORDS, {"pace": "hard"}, (), "that section is for words with clues or sums"),
        (WORDS, {"games": "2"}, (), "'games' changes nothing, since 'dominoes' is left out"),
        (pairs(4), {"greeting": "Hi"}, (), "'greeting' changes nothing, since 'spell' is left out"),
        (pairs(4), {"kind": "choice"}, "quiz", "take that section out of --without"),
        (pairs(4), {"kind": "choice", "pace": "hard", "games": "2"}, (), ""),
        (pairs(4), {"clue": "none", "greeting": "Hi", "note": "Hi"}, (), ""),
    ],
)
def test_an_option_that_only_reaches_sections_that_are_left_out_gets_a_warning(rows, options, without, said):
    Path("idle.yaml").write_text("""\
printkit: 1
options: {pace: easy, games: 1, greeting: Hello, note: Hello, clue: auto}
list-options: true
sections:
  - {name: cover, blocks: [text: $note]}
  - {name: spell, when-list: words, blocks: [text: $greeting]}
  - {from: quiz, when-list: [clues, facts], set: {level: $pace, title: $note, clue: $clue}}
  - {from: dominoes, when-list: clues, sets: $games}
""")
    warnings = from_rows("idle.yaml", rows, options, without=without).warnings
    assert [said in str(warning) for warning in warnings] == ([True] if said else [])
