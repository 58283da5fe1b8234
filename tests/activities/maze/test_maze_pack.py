"""The maze's options, class sets, marks, languages and tags."""

from pathlib import Path

import pytest
from reading import items, reader, structure, texts

import printkit
from printkit.block.kinds import class_of
from printkit.spec.fields import fields_of


def for_class(names, **choices):
    files = {"class.txt": "\n".join(["Name", *names]).encode()}
    return printkit.build("maze", **{"seed": 3, "names": "class.txt", "files": files} | choices)


def by_pupil(result):
    pages = result.manifest["pages"]
    return {page["pupil"]: item["passages"] for page in pages for item in page["items"] if item["kind"] == "maze"}


def test_the_block_has_only_keys_that_it_uses():
    assert set(fields_of(class_of("maze"))) == {"name", "title", "instruction", "level", "shape", "count", "color"}


def test_each_maze_has_a_page_a_story_and_a_key_with_its_mark():
    result = printkit.build("maze", seed=1, options={"count": 4}, include="answers")
    *sheets, answers = texts(result.pdf)
    marks = [maze["mark"] for maze in items(result, "maze")]
    assert len(set(marks)) == 4 and marks == [key["mark"] for key in items(result, "answer")]
    for number, (sheet, mark) in enumerate(zip(sheets, marks, strict=True), 1):
        assert f"Maze {number}" in sheet and mark in sheet and f"Maze ({number}/4) {mark}" in answers
    assert sorted(sheet.split("from the ")[1].split()[0] for sheet in sheets) == ["bee", "mouse", "rabbit", "rocket"]


def test_a_maze_depends_on_the_seed_and_not_on_the_paper_the_language_or_the_count():
    def first(**choices):
        return items(printkit.build("maze", **{"seed": 1} | choices), "maze")[0]["passages"]

    assert first() == first(size="a5", language="de", options={"count": 3}) != first(seed=2)


def test_each_pupil_has_her_own_maze_and_keeps_it_when_the_class_changes():
    result = for_class(["Ada", "Ben", "Cy"], include="answers")
    mazes = by_pupil(result)
    assert mazes["Ada"] != mazes["Ben"] != mazes["Cy"] != mazes["Ada"]
    assert {key["pupil"]: key["passages"] for key in items(result, "answer")} == mazes
    assert all(name in text for name, text in zip(mazes, texts(result.pdf), strict=False))
    assert by_pupil(for_class(["Cy", "Dot", "Ada"])).items() >= {name: mazes[name] for name in ("Ada", "Cy")}.items()


def test_a_column_of_the_class_list_gives_a_pupil_her_level():
    result = printkit.build("maze", names="class.csv", files={"class.csv": b"Name,Level\nAda,hard\nBen,\n"})
    assert [maze["level"] for maze in items(result, "maze")] == ["hard", "easy"]


@pytest.mark.parametrize("size", ["a4", "letter"])
@pytest.mark.parametrize("shape", ["square", "circle"])
@pytest.mark.parametrize(("level", "count"), [("easy", 9), ("hard", 4)])
def test_several_keys_share_a_page(level, count, shape, size):
    result = printkit.build("maze", size, options={"level": level, "shape": shape, "count": count}, only="answers")
    assert len(texts(result.pdf)) == 1 and len(items(result, "answer")) == count


def test_each_copy_has_a_maze_of_its_own():
    assert len({maze["mark"] for maze in items(printkit.build("maze", copies=30), "maze")}) == 30


@pytest.mark.parametrize(
    ("language", "title", "instruction", "alt"),
    [
        ("en", "Maze", "Draw the way from the bee to the flower.", "A round maze"),
        ("es", "Laberinto", "Traza el camino de la abeja a la flor.", "Un laberinto redondo"),
        ("fr", "Labyrinthe", "Trace le chemin de l’abeille jusqu’à la fleur.", "Un labyrinthe rond"),
        ("de", "Labyrinth", "Zeichne den Weg von der Biene zur Blume.", "Ein rundes Labyrinth"),
    ],
)
def test_the_words_and_the_alt_texts_are_in_the_language(language, title, instruction, alt):
    choices = {"options": {"shape": "circle", "count": 4}, "include": "answers", "large_print": True}
    result = printkit.build("maze", "letter", language=language, **choices)
    assert result.warnings == []
    assert any(text.startswith(title) and instruction in text for text in texts(result.pdf))
    alts = [said for role, said, _ in structure(reader(result.pdf)) if role == "Figure"]
    assert [said.startswith(alt) for said in alts] == [True] * 4 + [False] * 4 and all(alts)


def test_a_layout_gives_its_own_instruction_color_and_name(build):
    result = build("- maze: {instruction: Go home., name: Monday, color: '#ff0000'}\n- answers")
    text = " ".join(texts(result.pdf))
    assert "Go home." in text and "Monday" in text and "Draw the way" not in text
    assert b"1 0 0 rg" in reader(result.pdf).pages[0].get_contents().get_data()


@pytest.mark.parametrize(("keys", "said"), [("count: 51", "50"), ("shape: cirle", "circle"), ("data: [a]", "data")])
def test_a_wrong_key_or_value_is_refused(refused, keys, said):
    message = refused(f"- maze: {{{keys}}}")
    assert message.startswith("game.yaml:4:") and said in message


def test_too_many_mazes_are_refused_before_they_are_made():
    with pytest.raises(printkit.LayoutError, match="past the limit of 250,000 cells"):
        printkit.build("maze", options={"level": "hard", "count": 50}, copies=30)


@pytest.mark.parametrize("given", [("--data", "words.txt"), ("--facts", "times:3")])
def test_the_pack_refuses_a_list(cli, given):
    Path("words.txt").write_text("cat\ndog\n")
    result = cli("build", "maze", *given)
    assert result.exit_code == 1 and f"{given[0]} is for a layout that takes a list" in result.stderr
    assert list(Path().glob("*.pdf")) == []
