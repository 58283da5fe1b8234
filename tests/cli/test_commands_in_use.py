import errno
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from reading import reader

import printkit
from printkit.core.resources import packs

RULES = ("wall-off", "--only", "rules")


def test_build_writes_the_api_s_bytes_and_says_one_line(cli):
    done = cli("build", "wall-off", "--size", "LETTER")
    assert (done.exit_code, done.stdout) == (0, "")
    assert done.stderr == (
        "wall-off-letter.pdf: 11 pages, Letter, seed 1 (11 sheets of paper; for new boards, add --seed random)\n"
    )
    assert Path("wall-off-letter.pdf").read_bytes() == printkit.build("wall-off", size="letter").pdf


def test_the_flag_wins_over_the_environment_and_that_over_the_layout(cli, layout):
    name = layout("- text: a", "size: legal")
    assert "game-legal.pdf" in cli("build", name).stderr
    assert "game-a5.pdf" in cli("build", name, env={"PRINTKIT_SIZE": "A5"}).stderr
    assert "game-a3.pdf" in cli("build", name, "--size", "a3", env={"PRINTKIT_SIZE": "A5"}).stderr


def test_standard_output_takes_the_pdf_or_the_manifest(cli):
    assert len(reader(cli("build", *RULES, "-o", "-").stdout_bytes).pages) == 1
    assert json.loads(cli("check", *RULES, "--manifest", "-").stdout)["pages"][0]["section"] == "rules"
    assert not list(Path().iterdir())


def test_a_random_seed_is_told_and_can_be_used_again(cli):
    done = cli("build", "wall-off", "--seed", "random", "--set", "large=0", "-o", "-")
    seed = re.search(r"seed (\d{6})", done.stderr)[1]
    assert done.stdout_bytes == printkit.build("wall-off", seed=seed, options={"large": 0}).pdf


def test_all_packs_on_two_papers(cli):
    assert cli("build", "--all", "--size", "a4", "--size", "letter", "--out-dir", "a/b").exit_code == 0
    names = {f"{pack}-{size}.pdf" for pack in packs() for size in ("a4", "letter")}
    assert {path.name for path in Path("a/b").iterdir()} == names


@pytest.mark.parametrize(
    "arguments",
    [
        "",
        "wall-off --size a9",
        "wall-off --set small",
        "wall-off -o - --manifest -",
        "wall-off -o a --size a4 --size a5",
    ],
)
def test_wrong_usage_exits_with_2(cli, arguments):
    assert cli("build", *arguments.split()).exit_code == 2


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("walloff", "did you mean 'wall-off'"),
        ("wall-off --set smal=1", "did you mean 'small'"),
        ("wall-off --set small=1001", "from 0 to 1000"),
        ("wall-off --with anwsers", "did you mean 'answers'"),
        ("wall-off --only small --set small=0", "nothing to print"),
        ("wall-off --manifest missing/m.json", "create the folder"),
        ("./wall-off", "there is no file"),
    ],
)
def test_a_failure_exits_with_1_and_keeps_the_previous_pdf(cli, arguments, expected):
    Path("out.pdf").write_bytes(b"previous")
    done = cli("build", *arguments.split(), "-o", "out.pdf")
    assert done.exit_code == 1 and expected in done.stderr
    assert [(path.name, path.read_bytes()) for path in Path().iterdir()] == [("out.pdf", b"previous")]


@pytest.mark.parametrize(
    ("owner", "call", "code", "expected"),
    [
        (Path, "replace", errno.EACCES, "open in a viewer"),
        (os, "fsync", errno.EROFS, "folder that you may write to"),
        (os, "fsync", errno.ENOSPC, "free some space"),
    ],
)
def test_a_file_that_cannot_be_written_stays_whole(cli, monkeypatch, owner, call, code, expected):
    def fail(*arguments):
        raise OSError(code, os.strerror(code))

    Path("out.pdf").write_bytes(b"previous")
    monkeypatch.setattr(owner, call, fail)
    done = cli("build", *RULES, "-o", "out.pdf")
    assert done.exit_code == 1 and expected in done.stderr
    assert [(path.name, path.read_bytes()) for path in Path().iterdir()] == [("out.pdf", b"previous")]


@pytest.mark.parametrize("pack", [None, *packs()])
def test_new_writes_a_layout_that_builds_and_never_overwrites(cli, pack):
    assert cli("new", "mine.yaml", *(["--from", pack] if pack else [])).exit_code == 0
    assert cli("check", "mine.yaml").exit_code == 0
    assert "already exists" in cli("new", "mine.yaml").stderr


def test_new_brings_an_example_s_table_and_never_overwrites_it(cli):
    assert cli("new", "mine.yaml", "--from", "vocabulary").exit_code == 0
    assert cli("check", "mine.yaml").exit_code == 0
    assert "'vocabulary.csv' already exists" in cli("new", "other.yaml", "--from", "vocabulary").stderr
    assert sorted(path.name for path in Path().iterdir()) == ["mine.yaml", "vocabulary.csv"]


def test_list_shows_options_and_sections(cli):
    assert "--set small=5" in cli("list").stdout
    (pack,) = (pack for pack in json.loads(cli("list", "--json").stdout) if pack["name"] == "wall-off")
    assert (pack["options"]["large"]["min"], pack["options"]["large"]["max"]) == (0, 1000)
    names = [section["name"] for section in pack["sections"]]
    assert names == ["rules", "tables", "small", "large", "answers", "teacher"]


@pytest.mark.parametrize("flag", ["--help", "--version"])
def test_help_loads_no_heavy_library(flag):
    done = subprocess.run([sys.executable, "-X", "importtime", "-m", "printkit", flag], capture_output=True, text=True)
    assert "printkit" in done.stdout and "click" in done.stderr
    assert not re.search("reportlab|yaml|PIL", done.stderr)
