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
    kept = ["game-letter", "game-148x105mm", "other-game-a4", "wall-off-a4"]
    for name in (*kept, "gone-a4", "game-final", "scan"):
        Path("out", f"{name}.pdf").touch()
    checked = cli("build", "game.yaml", "--out-dir", "out", "--check", "--strict")
    notes = [line for line in checked.stderr.splitlines() if line.startswith("note:")]
    assert checked.exit_code == 0
    assert [Path(note.split()[6].rstrip(";")).stem for note in notes] == ["game-final", "gone-a4", "scan"]
    assert "note" not in cli("build", "game.yaml", "--out-dir", "out").stderr
