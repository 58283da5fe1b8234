import hashlib
import os
import subprocess
import sys
from pathlib import Path

import pytest
from drawing import flag
from PIL import Image
from reading import ROOT
from reportlab import rl_settings

import printkit
from printkit.core.resources import packs


def test_the_same_input_gives_the_same_bytes_anywhere(tmp_path):
    expected = {pack: printkit.build(pack).pdf for pack in packs()}
    for number, (locale, zone) in enumerate([("C", "UTC"), ("tr_TR.UTF-8", "Asia/Tokyo")], 1):
        folder = tmp_path / f"földer {number}"
        folder.mkdir()
        changes = {"PYTHONHASHSEED": f"{number}", "LC_ALL": locale, "TZ": zone, "SOURCE_DATE_EPOCH": f"{number}000"}
        command = [sys.executable, "-m", "printkit", "build", "--all"]
        subprocess.run(command, cwd=folder, env=os.environ | changes, check=True)
        for pack in packs():
            assert (folder / f"{pack}-a4.pdf").read_bytes() == expected[pack]


MIXED = "- text: '# Hello'\n- text: שלום :die-3:, 🍎\n- row: [image: flag.png, image: flag.jpg]\n- spinner"


@pytest.fixture
def mixed(layout):
    """Writes a layout with all that ReportLab can be asked to draw."""
    Path("flag.png").write_bytes(flag())
    Image.open("flag.png").save("flag.jpg")
    return layout(MIXED)


def built_apart(name, changes, prelude=""):
    program = f"{prelude}\nimport printkit, sys; sys.stdout.buffer.write(printkit.build({name!r}).pdf)"
    return subprocess.run([sys.executable, "-c", program], env=os.environ | changes, stdout=subprocess.PIPE).stdout


@pytest.mark.parametrize("value", ["1", "nonsense"])
def test_reportlab_s_environment_changes_nothing(mixed, value):
    changes = {f"RL_{name}": value for name in rl_settings.__all__} | {"SOURCE_DATE_EPOCH": value}
    assert built_apart(mixed, changes) == printkit.build(mixed).pdf


def test_a_program_that_uses_reportlab_itself_keeps_its_settings_and_fonts(mixed):
    prelude = f"""
import atexit, io, os
from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics, ttfonts
# Another font under the inner name of our body font.
theirs = ttfonts.TTFont("Andika", {str(ROOT / "fonts" / "NotoSans-Bold.ttf")!r})
theirs.face.name = b"Andika"
pdfmetrics.registerFont(theirs)
def check():
    assert rl_config.pdfComments and os.environ["RL_useA85"] and pdfmetrics.getFont("Andika") is theirs
    print("kept", end="")
atexit.register(check)
"""
    names = ("useA85", "pdfComments", "pdfMultiLine", "imageReaderFlags", "verbose")
    changes = {f"RL_{name}": "1" for name in names} | {
        f"RL_{name}": "0" for name in ("pageCompression", "ttfAsciiReadable")
    }
    changes |= {"RL_canvas_baseColor": "red", "RL_documentLang": "fi", "RL_canvas_basefontname": "Courier"}
    assert built_apart(mixed, changes, prelude) == printkit.build(mixed).pdf + b"kept"


def test_builds_in_several_threads_give_the_same_bytes_as_one_by_one(mixed):
    # In a new process, so that the threads also race to load the fonts.
    sources = [mixed, "flash-cards", "odds-and-evens", "the-board"] * 2
    program = f"""
import hashlib, sys, printkit
from concurrent.futures import ThreadPoolExecutor
sys.setswitchinterval(1e-4)
with ThreadPoolExecutor(8) as pool:
    print(*(hashlib.sha256(result.pdf).hexdigest() for result in pool.map(printkit.build, {sources!r})))
"""
    said = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert said.split() == [hashlib.sha256(printkit.build(source).pdf).hexdigest() for source in sources[:4]] * 2
