import json
from pathlib import Path

import pytest

DOUBTFUL = "- text: 'Roll a :dei-3:'"


@pytest.mark.parametrize("command", ["build", "check"])
def test_strict_makes_a_warning_fail_and_keeps_the_last_output(cli, layout, command):
    assert cli("build", layout("- text: Hello"), "--strict").exit_code == 0
    before = Path("game-a4.pdf").read_bytes()
    failed = cli(command, layout(DOUBTFUL), "--strict")
    assert failed.exit_code == 1
    assert "game.yaml:4:" in failed.stderr
    assert "1 warning, and --strict allows none" in failed.stderr
    assert Path("game-a4.pdf").read_bytes() == before
    assert cli(command, "game.yaml").exit_code == 0


def test_strict_holds_on_a_second_paper_whose_warning_was_told_already(cli, layout):
    assert cli("build", layout(DOUBTFUL), "--strict", "--size", "a4", "--size", "letter").exit_code == 1
    assert list(Path().glob("*.pdf")) == []


def test_a_strict_playtest_fails_on_a_warning(cli, layout):
    name = layout("- track:\n    squares: 12\n    labels: a, b")
    assert [cli("playtest", name, "--players", 1, *flag).exit_code for flag in ([], ["--strict"])] == [0, 1]


def test_check_names_only_the_pdfs_that_no_layout_makes(cli, layout):
    layout("- text: Hello", name="other-game.yaml")
    assert cli("build", layout("- text: Hello"), "--out-dir", "out").exit_code == 0
    kept = ["game-letter", "game-148x105mm", "other-game-a4", "wall-off-a4", "game-a4-large-print-answers"]
    for name in (*kept, "gone-a4", "gone-a4-answers", "game-final", "scan"):
        Path("out", f"{name}.pdf").touch()
    checked = cli("build", "game.yaml", "--out-dir", "out", "--check", "--strict")
    notes = [line for line in checked.stderr.splitlines() if line.startswith("note:")]
    assert checked.exit_code == 0
    named = {Path(note.split()[6].rstrip(";")).stem for note in notes}
    assert named == {"game-final", "gone-a4", "gone-a4-answers", "scan"}
    assert "note" not in cli("build", "game.yaml", "--out-dir", "out").stderr


def test_large_print_and_chosen_sections_have_files_of_their_own(cli):
    variants = [[], ["--large-print"], ["--only", "answers"], ["--only", "answers", "--large-print"]]
    for flags in variants:
        assert cli("build", "word-search", "--out-dir", "out", *flags).exit_code == 0
    endings = {"", "-large-print", "-answers", "-large-print-answers"}
    assert {path.name for path in Path("out").iterdir()} == {f"word-search-a4{ending}.pdf" for ending in endings}
    for flags in variants:
        checked = cli("build", "word-search", "--out-dir", "out", "--check", *flags)
        assert checked.exit_code == 0 and "note:" not in checked.stderr


@pytest.mark.parametrize(
    ("sections", "ending"),
    [
        (["Key: who? *", "Key: who? *"], "Key-who"),
        (["..\\up", "Lösung 1.2"], "up-Lösung-1.2"),
        (["?"], "section"),
    ],
)
def test_a_section_s_name_is_made_safe_for_a_file(cli, sections, ending):
    named = [{"name": name, "blocks": [{"text": "Hello"}]} for name in dict.fromkeys(sections)]
    Path("game.yaml").write_text(json.dumps({"printkit": 1, "sections": named}))
    flags = [f"--only={name}" for name in sections]
    assert [cli("build", "game.yaml", *flags, "--format", kind).exit_code for kind in ("pdf", "png")] == [0, 0]
    assert Path(f"game-a4-{ending}.pdf").exists() and Path(f"game-a4-{ending}-01.png").exists()


def test_long_names_of_sections_give_short_files_that_differ(cli, layout):
    for last in "ab":
        name = "ü" * 300 + last
        assert cli("build", layout("- text: Hello", section=f"name: {name}"), "--only", name).exit_code == 0
    assert len(list(Path().glob("game-a4-üüü*.pdf"))) == 2
