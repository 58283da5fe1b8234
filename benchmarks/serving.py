"""Times previews on a warm server, and reads its memory. That needs Linux."""

import io
import json
import os
import re
import statistics
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.request import Request, urlopen

from measure import ROOT, Cost, printkit
from werkzeug.datastructures import FileStorage, MultiDict
from werkzeug.test import encode_multipart

PACKS = [path.stem for path in (ROOT / "layouts").glob("*.yaml")]
RUNS = 7
CLASS_PACKS = ("week", "first-words", "crossword", "sudoku")
CLASS = "\n".join(f"Pupil {number}" for number in range(30)).encode()


def _first_page(address, task, order, files=()):
    parts = [("files", FileStorage(io.BytesIO(content), "file")) for content in files]
    boundary, body = encode_multipart(MultiDict([("order", json.dumps(order)), *parts]))
    headers = {"Content-Type": f"multipart/form-data; boundary={boundary}"}
    with urlopen(Request(f"{address}/api/{task}", body, headers)) as answer:
        built = json.loads(answer.read().splitlines()[-1])["result"]
    with urlopen(f"{address}/api/made/{built['made']}/1.png") as answer:
        answer.read()


def _preview(address, number):
    """What the page does after a change: a new build, and then its first page."""
    start = time.perf_counter()
    _first_page(address, "build", {"pack": "wall-off", "settings": f"seed={number}&set.small={5 + number % 2}"})
    return time.perf_counter() - start


def _of_processes(server, file):
    """The text of a file in /proc, for the server and for each of its workers."""
    for status in Path("/proc").glob("[0-9]*/status"):
        with suppress(OSError):
            if re.search(rf"^P?Pid:\s+{server.pid}$", status.read_text(), re.MULTILINE):
                yield status.with_name(file).read_text()


def _megabytes(server):
    return sum(int(re.search(r"VmRSS:\s+(\d+)", text)[1]) for text in _of_processes(server, "status")) * 1024 / 1e6


def _clock(server):
    if not os.environ.get("CPU_TIME"):
        return time.perf_counter()
    # These fields have the time of the process, and that of the workers that it has ended.
    ticks = (int(each) for text in _of_processes(server, "stat") for each in text.rpartition(")")[2].split()[11:15])
    return sum(ticks) / os.sysconf("SC_CLK_TCK")


@contextmanager
def _serving():
    with subprocess.Popen(printkit("serve", "--port=0", "--no-browser"), stderr=subprocess.PIPE, text=True) as server:
        try:
            yield server, re.search(r"http://[\d.:]+", server.stderr.readline())[0]
        finally:
            server.terminate()


def previews(count):
    with _serving() as (server, address):
        # The gallery asks for its pictures all at once, which starts every worker.
        with ThreadPoolExecutor(len(PACKS)) as pool:
            list(pool.map(lambda pack: urlopen(f"{address}/packs/{pack}.png").close(), PACKS))
        times = [_preview(address, number) for number in range(count)]
        return Cost(statistics.median(times), _megabytes(server), 0)


def first_pages(packs):
    """For each pack, returns the costs of a first page: of one copy, of a class's early page and of its whole PDF."""

    def seconds(task, order, *files):
        start = _clock(server)
        _first_page(address, task, order, files)
        return _clock(server) - start

    def run(pack, number):
        # Each request has a seed of its own, so that none finds another's work in a cache.
        warm_up, one, early, whole = ({"pack": pack, "settings": f"seed={number}{letter}"} for letter in "abcd")
        named = {"names": "class.txt", "files": ["class.txt"]}
        # The worker may have been replaced after the last long build.
        seconds("build", warm_up)
        seconds("early_page", warm_up | named, CLASS)
        return (
            seconds("build", one),
            seconds("early_page", early | named, CLASS),
            seconds("build", whole | named, CLASS),
        )

    costs = {}
    with _serving() as (server, address):
        for pack in packs:
            runs = [run(pack, number) for number in range(RUNS)]
            costs[pack] = [Cost(statistics.median(each), _megabytes(server), 0) for each in zip(*runs, strict=True)]
    return costs
