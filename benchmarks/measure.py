"""Times whole processes, and reads their peak memory."""

import os
import statistics
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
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


def apart(prepare):
    """Calls it in another process, since a child's peak memory starts from that of its parent."""
    with ProcessPoolExecutor(1) as pool:
        return pool.submit(prepare).result()


def once(command, status=0):
    output = Path("out.pdf")
    output.unlink(missing_ok=True)
    # Users have bytecode caches, whatever this shell says.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, env=environment) as process:
        said = process.stderr.read().decode()
        _, ending, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - start, os.waitstatus_to_exitcode(ending)
    if process.returncode != status or "Traceback" in said:
        sys.exit(f"{command} ended with {process.returncode}:\n{said}")
    return Cost(seconds, usage.ru_maxrss / PER_MB, output.stat().st_size / 1000 if output.exists() else 0)


def measure(command, status=0):
    """The median of 7 runs after a warm-up; of 3 runs for a job of over 2 s, and of 1 for one of over 20 s."""
    first = once(command, status)
    more = 7 if first.seconds < 2 else 3 if first.seconds < 20 else 0
    runs = [once(command, status) for _ in range(more)] or [first]
    return Cost(*map(statistics.median, zip(*runs, strict=True)))
