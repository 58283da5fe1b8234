"""General code names no game: all that is known of one lies in its folder under activities/."""

import re
import subprocess
import sys

import pytest
from reading import ROOT

PACKAGE = ROOT / "printkit"
# For each activity, the words that only it may use.
OWN_WORDS = {
    "wall_off": r"wall.?off|tile.?sets?|own.?tiles?|\blakes?\b|first.claim",
    "the_board": r"the-board|the_board|(?-i:The ?Board)",
}
# The table of kinds has a line for each activity, and the command's help has an example.
ALLOWED_LINES = re.compile(r'\s*("\w+": \(".*\),|printkit build wall-off .*)')
# Older layouts name games in keys that no longer exist.
MIGRATIONS = PACKAGE / "spec" / "migrations.py"


@pytest.mark.parametrize("activity", OWN_WORDS)
def test_no_file_outside_an_activity_names_its_game(activity):
    words, folder = re.compile(OWN_WORDS[activity], re.IGNORECASE), PACKAGE / "activities" / activity
    sources = [path for path in PACKAGE.rglob("*") if path.suffix in (".py", ".js", ".html", ".css")]
    lines = [(path, line) for path in sources for line in path.read_text("utf-8").splitlines() if words.search(line)]
    outside = [(path, line) for path, line in lines if not path.is_relative_to(folder) and path != MIGRATIONS]
    assert len(lines) > len(outside)
    assert [f"{path.name}: {line}" for path, line in outside if not ALLOWED_LINES.fullmatch(line)] == []


@pytest.mark.parametrize("pack", ["flash-cards", "wall-off"])
def test_an_extension_is_loaded_only_for_a_layout_that_uses_its_activity(pack):
    script = f"import printkit, sys; printkit.build({pack!r}); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True)
    extensions = [name for name in done.stdout.split() if re.fullmatch(r"printkit\.activities\.\w+\.extension", name)]
    # The blocks of Wall Off! import their own.
    assert extensions == ["printkit.activities.wall_off.extension"] * (pack == "wall-off")


def test_an_activity_s_key_is_suggested_for_a_misspelt_one(refused):
    assert "did you mean 'tile-sets'" in refused("- text: Hello", "tile-set: {}")
