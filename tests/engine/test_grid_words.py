"""What a word search and a crossword make of a list's entries."""

from pathlib import Path

import pytest
from listing import from_rows, refusal, warned
from reading import items, texts

GRIDS = ("word-search", "crossword")
NOTES = ["l'oiseau (m)", "beau/belle", "run (verb)", "amigo/a", "der Hund, -e", "le chien"]


def in_grid(result, pack="word-search"):
    return {each["word"] for item in items(result, pack) for each in item.get("words") or item["entries"]}


@pytest.mark.parametrize("pack", GRIDS)
def test_notes_stay_out_of_the_grid_and_the_list_and_the_key_show_them(pack):
    result = from_rows(pack, NOTES, include="answers")
    assert in_grid(result, pack) == {"LOISEAU", "BEAU", "RUN", "AMIGO", "DERHUND", "LECHIEN"}
    sheet, key = (" ".join(page.split()) for page in texts(result.pdf))
    assert all(entry in sheet for entry in NOTES) and all(entry in key for entry in NOTES[:-1])
    assert "le chien" not in key and "stays out" not in warned(result)


@pytest.mark.parametrize("pack", [*GRIDS, "week"])
def test_articles_can_be_dropped(pack):
    result = from_rows(pack, NOTES, {"articles": "drop"})
    for kind in GRIDS if pack == "week" else [pack]:
        assert in_grid(result, kind) == {"OISEAU", "BEAU", "RUN", "AMIGO", "HUND", "CHIEN"}


def test_a_clue_has_the_length_of_the_word_in_the_grid():
    rows = [("l'oiseau (m)", "bird"), ("der Hund, -e", "dog"), ("beau/belle", "pretty")]
    search = " ".join(texts(from_rows("word-search", rows, {"below": "clues", "word": 1}).pdf)[0].split())
    assert all(clue in search for clue in ("bird (7)", "dog (7)", "pretty (4)"))
    crossword = " ".join(texts(from_rows("crossword", rows, {"word": 1}).pdf)[0].split())
    assert "dog (3,4)" in crossword and crossword.count("(") == 1


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("pack", GRIDS)
def test_a_key_has_room_for_long_notes(pack, large_print):
    words = [
        f"{first}{last} (a note that goes on and on)" for first in "bcdfg" for last in ("ean", "old", "ire", "ump")
    ]
    result = from_rows(pack, words, include="answers", large_print=large_print, size="letter")
    assert sum(key["text"].count("and on)") for key in items(result, "answer")) == len(words)


def test_a_sign_and_a_doubtful_note_get_warnings():
    said = warned(from_rows("word-search", ["salt & pepper", "C++ code", "Paris, France", "bread"]))
    assert "'salt & pepper' is SALTPEPPER, 'C++ code' is CCODE (rows 1 and 2)" in said
    assert "'Paris, France' is PARIS (row 3)" in said


@pytest.mark.parametrize(
    ("words", "letters", "spelled"),
    [
        ("kedi kır kir inek", "capitals", "KEDİ KIR KİR İNEK"),
        ("KEDİ KIR KİR", "small", "kedi kır kir"),
        ("Kedi Balık Ayı", "capitals", "KEDİ BALIK AYI"),
        ("city river İzmir", "capitals", "CITY RIVER İZMİR"),
        ("θάλασσα μαϊμού πρωτεΐνη τσάι", "capitals", "ΘΑΛΑΣΣΑ ΜΑΪΜΟΥ ΠΡΩΤΕΪΝΗ ΤΣΑΪ"),
        ("ΣΚΥΛΟΣ ήλιος ΘΑΛΑΣΣΑ", "small", "σκυλος ήλιος θαλασσα"),
    ],
)
def test_turkish_and_greek_letters_change_case_by_their_own_rules(words, letters, spelled):
    result = from_rows("word-search", words.split(), {"letters": letters})
    assert (in_grid(result), result.warnings) == (set(spelled.split()), [])


def test_a_final_sigma_also_stands_where_no_word_ends():
    for puzzle in items(
        from_rows("word-search", ["σκύλος", "γάτα", "νερό"], {"letters": "small"}, copies=5), "word-search"
    ):
        assert sum(row.count("ς") for row in puzzle["cells"]) > 1


@pytest.mark.parametrize("pack", GRIDS)
@pytest.mark.parametrize("odd", ["electromagnetic radiation", "1066", "قطة", "🍎", "x (letter)", "dot.svg"])
def test_one_entry_that_suits_no_grid_is_named_and_left_out(pack, odd):
    Path("dot.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>'
    )
    result = from_rows(pack, ["force", odd, "energy", "friction"])
    assert in_grid(result, pack) == {"FORCE", "ENERGY", "FRICTION"}
    assert f"is left out of '{pack}': '{odd}' (row 2)" in warned(result)
    assert f"'{odd}' has" in refusal(pack, ["force", odd])


def test_a_week_keeps_its_puzzles_and_its_race_despite_one_long_entry():
    result = from_rows("week", ["force", "energy", "friction", "waves of light " * 5 + "go"])
    assert all(in_grid(result, kind) == {"FORCE", "ENERGY", "FRICTION"} for kind in GRIDS)
    assert {square["label"] for square in items(result, "square")} >= {"force", "energy", "friction"}
    assert "60 characters on its square is left out of 'word-race': 'waves of light" in warned(result)


def test_a_clue_gives_away_a_word_that_has_a_note():
    rows = [("run (verb)", "I run to school"), ("nurse (noun)", "She works in a hospital")]
    assert "a clue gives its word away" in warned(from_rows("crossword", rows))
    assert "I ______ to school" in texts(from_rows("crossword", rows, {"blanks": True}).pdf)[0]
