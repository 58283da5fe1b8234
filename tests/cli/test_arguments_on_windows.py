"""On Windows a program gets its arguments unexpanded. Texts must stay as typed, and paths must still work."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from reading import texts

windows_only = pytest.mark.skipif(sys.platform != "win32", reason="elsewhere the shell expands paths")


def test_a_text_is_printed_as_it_was_typed(layout):
    title, seed = "$5 or $$6, 100%% %PUPIL% $PUPIL", "*.yaml"
    name = layout("- text: '$title | $seed'", "options: {title: {default: a, help: The title.}}")
    command = [sys.executable, "-m", "printkit", "build", name, "--set", f"title={title}", "--seed", seed, "-o", "-"]
    done = subprocess.run(command, env=os.environ | {"5": "five", "PUPIL": "Ada"}, capture_output=True, check=True)
    assert texts(done.stdout)[0].startswith(f"{title} | {seed}")


@windows_only
def test_wildcards_pick_layouts_and_brackets_are_part_of_a_name(cli, layout):
    for name in ("week1.yaml", "week2.yaml", "week[1].yaml"):
        layout("- text: a", name=name)
    assert cli("build", "week?.y*", "--out-dir", "two").exit_code == 0
    assert sorted(path.name for path in Path("two").iterdir()) == ["week1-a4.pdf", "week2-a4.pdf"]
    assert cli("build", "week[1].yaml").stderr.startswith("week[1]-a4.pdf")
    for nothing in ("month*.yaml", "term?/*.yaml"):
        assert "there is no file" in cli("build", nothing).stderr


@windows_only
def test_a_tilde_is_the_home_folder_only_before_a_slash(cli, tmp_path):
    Path("~words.txt").write_text("otter")
    home = {"USERPROFILE": str(tmp_path / "home")}
    assert cli("build", "flash-cards", "--data", "~words.txt", "--out-dir", "~\\pdf", env=home).exit_code == 0
    (pdf,) = Path("home/pdf").iterdir()
    assert texts(pdf.read_bytes())[0].startswith("otter")
