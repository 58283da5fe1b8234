"""Folders, --check, --watch, PNG, annotations and interrupted builds."""

import itertools
import os
import subprocess
import sys
import threading
from pathlib import Path

import pypdf
import pytest
from PIL import Image
from reading import picture, texts

from printkit.output.saving import save


def test_one_bad_layout_in_a_folder_does_not_hide_the_others(cli, layout):
    Path("games").mkdir()
    for name, blocks in (("a.yaml", "- text: a"), ("b.yaml", "- txet: b"), ("c.yml", "- text: c")):
        layout(blocks, name=f"games/{name}")
    done = cli(
        "build",
        "games",
        "--size",
        "a4",
        "--size",
        "letter",
        "--out-dir",
        "out",
        env={"GITHUB_ACTIONS": "true", "GITHUB_WORKSPACE": "."},
    )
    assert done.exit_code == 1 and done.stderr.count("error: unknown kind") == 1
    assert "::error file=games/b.yaml,line=4,col=9::unknown kind of block 'txet'%0Ahint: did you" in done.stderr
    assert sorted(path.stem for path in Path("out").iterdir()) == ["a-a4", "a-letter", "c-a4", "c-letter"]


def test_check_names_stale_and_missing_files_and_writes_nothing(cli, layout):
    cli("build", layout("- text: old"))
    assert cli("build", "game.yaml", "--check").exit_code == 0
    before = Path("game-a4.pdf").read_bytes()
    done = cli("build", layout("- text: odd"), "--check", "--size", "a4", "--size", "a5")
    assert done.exit_code == 1
    assert (
        "game-a4.pdf: error: this file is stale" in done.stderr
        and "game-a5.pdf: error: this file is missing" in done.stderr
    )
    assert Path("game-a4.pdf").read_bytes() == before and not Path("game-a5.pdf").exists()
    for damaged in (b"", before[:-200]):
        Path("game-a4.pdf").write_bytes(damaged)
        assert "stale" in cli("build", layout("- text: old"), "--check").stderr


def test_another_compression_and_producer_is_not_a_change(cli, layout):
    cli("build", layout("- text: same"))
    writer = pypdf.PdfWriter(clone_from="game-a4.pdf")
    for each in writer._objects:
        if isinstance(each, pypdf.generic.EncodedStreamObject):
            each._data = pypdf.filters.FlateDecode.encode(each.get_data(), 0)
    writer.add_metadata({"/Producer": "another 9.9"})
    writer.write("game-a4.pdf")
    assert cli("build", "game.yaml", "--check").exit_code == 0
    assert cli("build", layout("- text: same", "language: de"), "--check").exit_code == 1


def test_an_unchanged_file_is_not_rewritten(cli, layout):
    cli("build", layout("- text: same"))
    os.utime("game-a4.pdf", (0, 0))
    cli("build", "game.yaml")
    assert Path("game-a4.pdf").stat().st_mtime == 0


def test_png_pages_are_the_pdf_s(cli):
    assert cli("build", "flash-cards", "--format", "png", "--dpi", 127).exit_code == 0
    pdf = cli("build", "flash-cards", "-o", "-").stdout_bytes
    assert sorted(map(str, Path().iterdir())) == ["flash-cards-a4-01.png", "flash-cards-a4-02.png"]
    with Image.open("flash-cards-a4-02.png") as image:
        assert image.convert("RGB").tobytes() == picture(pdf, 1, per_mm=5).tobytes()
    assert cli("build", "flash-cards", "--format", "png", "--dpi", 127, "--check").exit_code == 0
    Path("flash-cards-a4-03.png").touch()
    assert "left over" in cli("build", "flash-cards", "--format", "png", "--dpi", 127, "--check").stderr


def test_ctrl_c_leaves_the_previous_file_and_no_litter(cli, monkeypatch):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    Path("out.pdf").write_bytes(b"previous")
    monkeypatch.setattr(os, "fsync", interrupt)
    assert cli("build", "flash-cards", "-o", "out.pdf").exit_code == 1
    assert [(path.name, path.read_bytes()) for path in Path().iterdir()] == [("out.pdf", b"previous")]


def test_builds_into_one_folder_do_not_collide(layout):
    command = [sys.executable, "-m", "printkit", "build", layout("- text: Seed $seed"), "--out-dir", "out", "--seed"]
    builds = [subprocess.Popen([*command, str(seed)]) for seed in range(4)]
    assert [build.wait() for build in builds] == [0] * 4
    (only,) = Path("out").iterdir()
    assert texts(only.read_bytes())[0].startswith("Seed ")


@pytest.mark.skipif(sys.platform != "win32", reason="elsewhere a file that is open can be replaced")
def test_a_file_that_is_open_is_replaced_only_if_it_is_soon_closed(cli, layout, monkeypatch):
    Path("game-a4.pdf").write_bytes(b"previous")
    with Path("game-a4.pdf").open("rb") as viewer:
        assert "open in a viewer" in cli("build", layout("- text: new")).stderr
        assert Path("game-a4.pdf").read_bytes() == b"previous"
        monkeypatch.setattr("time.sleep", lambda seconds: viewer.close())
        assert cli("build", "game.yaml").exit_code == 0
    assert texts(Path("game-a4.pdf").read_bytes())[0].startswith("new")


def test_watch_follows_every_file_and_survives_errors(layout):
    name = layout("- cards: {data: a.txt, front: [text: '${1}']}")
    with subprocess.Popen(
        [sys.executable, "-m", "printkit", "build", name, "--watch"], stderr=subprocess.PIPE, text=True
    ) as watcher:

        def said():
            return "".join(itertools.takewhile(lambda line: "Watching" not in line, watcher.stderr))

        def save_by_renaming(blocks):
            save([(Path(name), Path(layout(blocks, name="draft.tmp")).read_bytes())])

        # A watcher that misses a change would leave the test waiting.
        deadline = threading.Timer(60, watcher.kill)
        deadline.start()
        try:
            assert "there is no file" in said()
            Path("a.txt").write_text("first")
            assert "1 page" in said() and "first" in texts(Path("game-a4.pdf").read_bytes())[0]
            save_by_renaming("- txet: a")
            assert "unknown kind" in said()
            save_by_renaming("- text: second")
            assert "1 page" in said() and "second" in texts(Path("game-a4.pdf").read_bytes())[0]
        finally:
            deadline.cancel()
            watcher.kill()
