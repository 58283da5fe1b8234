"""A declaration in settings.py gives the flag, the API's argument, the query string and the form's control."""

import inspect
import io
import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from reading import ROOT

import printkit
from printkit.settings import SETTINGS
from printkit.web import tasks
from printkit.web.controls import described_controls
from printkit.web.orders import WorkOrder

PRIVATE = [flag for flag, setting in SETTINGS.items() if setting.is_private]
NEW_SETTINGS = """
    shout: Switch = Switch("In capitals.", control=Control("Shout", "more"), in_playtest=True)
    helpers: Repeated = Repeated("Who hands them out.", flag="helper", is_private=True)

    def __post_init__"""
# It stands in for the code that would use the new settings, and prints what each way in delivers to that code.
TRIAL = """
import inspect, json, printkit
from printkit import cli, loading
from printkit.web import tasks
from printkit.web.controls import described_controls
from printkit.web.orders import WorkOrder

seen, original = [], loading.with_zip_settings
loading.with_zip_settings = lambda given, source: seen.append([given.shout, given.helpers]) or original(given, source)
printkit.build("game.yaml")
printkit.build("game.yaml", shout=True, helpers="Ada")
printkit.playtest("game.yaml", shout=True)
for line in ("check game.yaml --shout --helper Ada --helper Ben", "playtest game.yaml --shout"):
    try:
        cli.main(line.split())
    except SystemExit as done:
        assert not done.code
tasks.build(WorkOrder("shout=true&helper=Cy", "the-board"))
tasks.build(WorkOrder.from_url("the-board", [("shout", "true")]))
try:
    WorkOrder.from_url("the-board", [("helper", "Ada")])
except printkit.LayoutError as error:
    seen.append(error.problems[0].message)
seen.append([[each["label"], each["kind"]] for each in described_controls() if each["name"] == "shout"])
seen.append(inspect.signature(printkit.build).parameters["shout"].default)
print(json.dumps(seen))
"""


def run_python(*arguments, folder=ROOT):
    environment = os.environ | {"PYTHONPATH": str(folder)}
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, env=environment)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()[-1]


def test_a_new_setting_needs_only_its_declaration(layout):
    layout("- track: 6")
    for folder in ("printkit", "layouts", "fonts"):
        shutil.copytree(ROOT / folder, folder)
    file = Path("printkit/settings.py")
    file.write_text(file.read_text("utf-8").replace("\n    def __post_init__", NEW_SETTINGS), "utf-8")
    assert json.loads(run_python("-c", TRIAL, folder=Path.cwd())) == [
        [False, []],
        [True, ["Ada"]],
        [True, []],
        [True, ["Ada", "Ben"]],
        [True, []],
        [True, ["Cy"]],
        [True, []],
        "unknown setting 'helper'",
        [["Shout", "switch"]],
        False,
    ]


def test_all_that_tells_of_the_pupils_is_private():
    assert {"names", "name-columns"} <= set(PRIVATE)
    # The form's controls go into the page's address, so the class has controls of its own for these.
    assert not set(PRIVATE) & {each["name"] for each in described_controls()}


@pytest.mark.parametrize("flag", PRIVATE)
def test_a_private_setting_goes_into_no_address_and_no_zip(flag):
    with pytest.raises(printkit.LayoutError, match=f"unknown setting '{flag}'"):
        WorkOrder.from_url("bingo", [(flag, "Zelda")])
    order = WorkOrder(f"language=fr&{flag}=Zelda", layout="a.yaml", files={"a.yaml": b"sections: []"})
    with zipfile.ZipFile(io.BytesIO(tasks.TASKS["zipped"](order, None)["content"])) as archive:
        assert archive.read("printkit.txt") == b"a.yaml\nlanguage=fr\n"


@pytest.mark.parametrize("flag", ["data", "names", "font"])
def test_the_page_cannot_name_a_file_among_its_settings(flag):
    with pytest.raises(printkit.LayoutError, match=f"unknown setting '{flag}'"):
        tasks.build(WorkOrder(f"{flag}=a.csv", "bingo"))


def test_each_value_that_the_form_offers_is_one_that_its_setting_takes():
    for control in described_controls():
        offered = [value for value, _ in control["choices"] if value]
        assert all(SETTINGS[control["name"]].read(value) for value in offered)


def test_help_lists_the_arguments_with_their_flags():
    assert "include (--with): Add an optional section." in inspect.getdoc(printkit.build)
    assert "only (--only)" in inspect.getdoc(printkit.playtest) and "--ink" not in inspect.getdoc(printkit.playtest)


@pytest.mark.parametrize(("function", "argument"), [("build", "larg_print"), ("playtest", "ink")])
def test_an_unknown_argument_is_a_type_error(function, argument):
    with pytest.raises(TypeError, match=f"unexpected keyword argument '{argument}'"):
        getattr(printkit, function)("bingo", **{argument: "gray"})


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"ink": "grya"}, "the ink cannot be 'grya'\n  hint: did you mean 'gray'?"),
        ({"copies": 1001}, "the copies cannot be '1001'\n  hint: choose 1 to 1,000"),
        ({"back_offset": (11, 0)}, "the back offset cannot be '(11, 0)'\n  hint: each number may be from -10 to 10 mm"),
    ],
)
def test_a_bad_value_is_named_with_its_setting(given, expected):
    with pytest.raises(printkit.LayoutError) as caught:
        printkit.build("bingo", **given)
    assert str(caught.value) == f"error: {expected}"


def test_importing_and_help_load_no_stage_of_a_build():
    assert run_python("-c", "import printkit, sys; print([m for m in sys.modules if 'printkit.' in m])") == "[]"
    script = "import sys, printkit.cli as c; c.main(['build', '-h'], standalone_mode=False); print(*sys.modules)"
    assert {"yaml", "reportlab", "printkit.engine", "printkit.text"} & set(run_python("-c", script).split()) == set()
