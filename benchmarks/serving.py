"""Times previews on a warm server, and reads its memory. That needs Linux."""

import json
import re
import statistics
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import urlopen

from measure import ROOT, Cost, printkit

PACKS = [path.stem for path in (ROOT / "layouts").glob("*.yaml")]


def _preview(address, number):
    """What the page does after a change: a new build, and then its first page."""
    start = time.perf_counter()
    order = json.dumps({"pack": "wall-off", "settings": f"seed={number}&set.small={5 + number % 2}"})
    with urlopen(f"{address}/api/build", urlencode({"order": order}).encode()) as answer:
        built = json.loads(answer.read().splitlines()[-1])["result"]
    with urlopen(f"{address}/api/made/{built['made']}/1.png") as answer:
        answer.read()
    return time.perf_counter() - start


def _megabytes(process):
    """Resident, with all its workers."""
    total = 0
    for status in Path("/proc").glob("[0-9]*/status"):
        try:
            text = status.read_text()
        except OSError:
            continue
        if re.search(rf"^P?Pid:\s+{process}$", text, re.MULTILINE):
            total += int(re.search(r"VmRSS:\s+(\d+)", text)[1])
    return total * 1024 / 1e6


def previews(count):
    with subprocess.Popen(printkit("serve", "--port=0", "--no-browser"), stderr=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://[\d.:]+", server.stderr.readline())[0]
            # The gallery asks for its pictures all at once, which starts every worker.
            with ThreadPoolExecutor(len(PACKS)) as pool:
                list(pool.map(lambda pack: urlopen(f"{address}/packs/{pack}.png").close(), PACKS))
            times = [_preview(address, number) for number in range(count)]
            return Cost(statistics.median(times), _megabytes(server.pid), 0)
        finally:
            server.terminate()
