"""The rules in pyproject.toml on who may import what."""

import ast
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from reading import ROOT

LINT = "import sys; from importlinter.cli import lint_imports; sys.exit(lint_imports(no_cache=True))"


def lint(folder):
    return subprocess.run([sys.executable, "-X", "utf8", "-c", LINT], cwd=folder, capture_output=True, encoding="utf-8")


def test_the_rules_are_kept():
    done = lint(ROOT)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize(
    ("file", "imported", "rule"),
    [
        ("core/paint.py", "printkit.pipeline", "A layer imports only those below it"),
        ("impose/cards.py", "printkit.block.base", "A layer imports only those below it"),
        ("blocks/row.py", "printkit.engine.large_print.wrapping", "Blocks know nothing of the engine"),
        ("text/shaping.py", "printkit.text.typesetter", "No cycles"),
        ("activities/race/track.py", "printkit.activities.bingo.words", "Activities never import each other"),
        ("activities/race/rules/play.py", "printkit.core.frame", "Rules draw nothing"),
        ("blocks/row.py", "reportlab", "Only the output uses ReportLab"),
    ],
)
def test_a_breach_is_caught_even_within_a_function(file, imported, rule):
    shutil.copytree(ROOT / "printkit", "printkit", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", ".")
    with Path("printkit", file).open("a") as source:
        source.write(f"\n\ndef breach():\n    import {imported}\n")
    done = lint(Path.cwd())
    assert done.returncode == 1 and f"{rule} BROKEN" in done.stdout


@pytest.mark.parametrize("pack", ["wall-off", "flash-cards", "week"])
def test_a_plain_build_imports_no_library_that_only_some_files_need(pack):
    script = f"import printkit, sys; printkit.build({pack!r}); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True)
    loaded = set(done.stdout.split())
    assert "reportlab" in loaded
    assert loaded & {"openpyxl", "mammoth", "chardet", "tinycss2", "cssselect2", "uniseg"} == set()


def test_a_class_s_name_has_one_meaning():
    trees = (ast.parse(path.read_text("utf-8")) for path in (ROOT / "printkit").rglob("*.py"))
    names = Counter(node.name for tree in trees for node in tree.body if isinstance(node, ast.ClassDef))
    assert len(names) > 100
    assert [name for name, count in names.items() if count > 1 and name[0] != "_"] == []
