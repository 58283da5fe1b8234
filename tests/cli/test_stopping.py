"""A full or closed output, Ctrl-C and SIGTERM leave no traceback and no temporary file."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="this needs sh and /dev/full")
PRINTKIT = [sys.executable, "-m", "printkit"]
WRITING = ["--version", "build --help", "list", "schema", "build game.yaml -o -", "playtest game.yaml"]


def run(command, redirection):
    shell = ["sh", "-c", f'exec "$@" {redirection}', "sh"]
    return subprocess.run([*shell, *PRINTKIT, *command.split()], stderr=subprocess.PIPE, text=True)


@pytest.fixture(autouse=True)
def _game(layout):
    layout("- track: {squares: 9}")


@linux_only
@pytest.mark.parametrize("command", WRITING)
@pytest.mark.parametrize("redirection", [">/dev/full", ">&-"])
def test_an_output_that_takes_nothing_is_one_error(command, redirection):
    done = run(command, redirection)
    assert done.returncode == 1
    assert done.stderr.startswith("error: cannot write to standard output") and done.stderr.count("\n") == 2


@pytest.mark.parametrize("command", ["--help", "build game.yaml -o -"])
def test_a_closed_pipe_needs_no_message(command):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*PRINTKIT, *command.split()], stdout=writing, stderr=subprocess.PIPE, text=True)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, "")


@linux_only
@pytest.mark.parametrize("redirection", ["2>/dev/full", "2>&-"])
def test_lost_messages_do_not_spoil_the_pdf(redirection):
    assert run("build game.yaml -o -", f">out.pdf {redirection}").returncode == 0
    assert Path("out.pdf").read_bytes().rstrip().endswith(b"%%EOF")


# Runs printkit, which sends itself a signal at the first audit event that has the given name and text.
SELF_STOPPING = """
import runpy, signal, sys
number, event, text, *sys.argv[1:] = sys.argv[1:]
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(lambda name, details: name == event and text in str(details[0]) and signal.raise_signal(int(number)))
runpy.run_module("printkit", run_name="__main__")
"""


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize("moment", ["import printkit.core.problems", "import yaml", "os.rename .printkit-"])
def test_a_signal_leaves_nothing_behind(number, moment):
    command = [sys.executable, "-c", SELF_STOPPING, str(int(number)), *moment.split(), "build", "game.yaml"]
    done = subprocess.run(command, capture_output=True, text=True)
    killed = 3 if sys.platform == "win32" else -number
    assert done.returncode in (1, killed) and done.stderr.strip() in ("", "Aborted!")
    assert [path.name for path in Path().iterdir()] == ["game.yaml"]
