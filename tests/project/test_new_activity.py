"""Follows "Adding an activity" in docs/architecture.md, on a copy of the package."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from reading import ROOT, texts

LAYOUT = """printkit: 1
sections:
  - {name: sums, repeat: 3, blocks: [lucky-sum]}
  - {name: cards, blocks: [cards: {data: 1..2, front: [text: "${1}", lucky-sum]}]}
  - {name: keys, blocks: [answers]}
  - {name: teacher, blocks: [playtest]}
"""


@pytest.fixture(autouse=True)
def _extended_copy():
    for folder in ("printkit", "fonts"):
        shutil.copytree(ROOT / folder, folder)
    guide = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    *files, line = re.findall(r"```python\n(.*?)```", guide, re.DOTALL)
    Path("printkit/activities/lucky_sum").mkdir()
    Path("printkit/activities/lucky_sum/__init__.py").touch()
    for source in files:
        Path(source.splitlines()[0].removeprefix("# ")).write_text(source, "utf-8")
    kinds = Path("printkit/block/kinds.py")
    kinds.write_text(kinds.read_text("utf-8").replace("ACTIVITIES = {\n", f"ACTIVITIES = {{\n{line}"), "utf-8")
    Path("game.yaml").write_text(LAYOUT)


def printkit(*arguments):
    return subprocess.run([sys.executable, "-m", "printkit", *arguments], stdout=subprocess.PIPE, check=True).stdout


def test_it_has_a_block_a_key_and_a_teacher_s_page():
    *pages, keys, teacher = texts(printkit("build", "game.yaml", "-o", "-"))
    sums = re.findall(r"(\d+) \+ ___ = (\d+)", " ".join(pages))
    assert len(set(sums)) == 5
    solved = [f"Puzzle {number} {a} + {int(total) - int(a)} = {total}" for number, (a, total) in enumerate(sums, 1)]
    assert keys.startswith(" ".join(solved))
    assert "practices • Taking turns, and winning or losing with good grace How" in teacher


def test_it_has_a_playtest_and_is_in_the_schema():
    data = json.loads(printkit("playtest", "game.yaml", "--json"))
    assert data["rolls"]["mean"] == pytest.approx(6, abs=0.15)
    assert data["wins"] == pytest.approx([6 / 11, 5 / 11], abs=0.015)
    assert b"What stands in place of the missing number." in printkit("schema")
