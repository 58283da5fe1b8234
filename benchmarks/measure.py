"""Times whole processes, and reads their peak memory."""

import os
import statistics
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
PEERS = ROOT / "benchmarks" / "peers"
# ru_maxrss is in bytes on macOS and in kB elsewhere.
PER_MB = 1e6 if sys.platform == "darwin" else 1e6 / 1024


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    # Of out.pdf, if the command wrote one.
    kilobytes: float


def printkit(*arguments):
    return [sys.executable, "-m", "printkit", *map(str, arguments)]


def build(*arguments):
    return printkit("build", *arguments, "-o", "out.pdf")


def peer(script, data):
    return [sys.executable, PEERS / script, ROOT / "fonts", data, "out.pdf"]


def once(command, status=0):
    output = Path("out.pdf")
    output.unlink(missing_ok=True)
    # Users have bytecode caches, whatever this shell says.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    launch = [sys.executable, "-I", "-S", ROOT / "benchmarks" / "launch.py", *command]
    done = subprocess.run(launch, capture_output=True, text=True, env=environment, check=True)
    ending, seconds, memory = map(float, done.stdout.split())
    if ending != status or "Traceback" in done.stderr:
        sys.exit(f"{command} ended with {ending:g}:\n{done.stderr}")
    return Cost(seconds, memory / PER_MB, output.stat().st_size / 1000 if output.exists() else 0)


def measure(*commands, status=0):
    """Medians of 7 runs after a warm-up, taken in turns so that a busy spell slows all alike.

    A command that takes over 5 s gets 3 runs, and one that takes over 20 s only its first.
    """
    firsts = [once(command, status) for command in commands]
    runs = [[] for _ in commands]
    for turn in range(7):
        for command, first, its in zip(commands, firsts, runs, strict=True):
            if first.seconds < (20 if turn < 3 else 5):
                its.append(once(command, status))
    return [
        Cost(*map(statistics.median, zip(*its or [first], strict=True)))
        for first, its in zip(firsts, runs, strict=True)
    ]
