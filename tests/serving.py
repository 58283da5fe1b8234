"""Runs `printkit serve` for a test."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def serving(folder, *flags, stop=None):
    command = [sys.executable, "-m", "printkit", "serve", "--port", "0", "--no-browser", *flags]
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PRINTKIT_")}
    with subprocess.Popen(command, cwd=folder, env=environment, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+", process.stderr.readline())[0]
        finally:
            process.send_signal(stop) if stop else process.terminate()
        assert "Traceback" not in process.stderr.read()
