import math
import multiprocessing
from multiprocessing.connection import wait
from types import SimpleNamespace

import pytest

from printkit.web.workers import LONG_TASK, WorkerDied, Workers

# Python runs this first in each new process. A worker ends before it has taken its end of the pipe.
DYING = "import os, sys\nif '--multiprocessing-fork' in sys.orig_argv: os._exit(1)"


@pytest.mark.parametrize("order", ["small", "more than a pipe holds" * 100_000], ids=["small", "large"])
def test_a_worker_that_dies_while_starting_is_reported(order, tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(DYING)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    workers = Workers(time_limit=60)
    try:
        with pytest.raises(WorkerDied, match="the build stopped"):
            workers.result(print, order, is_abandoned=lambda: False)
    finally:
        workers.stop()


def test_a_worker_that_is_slow_to_start_is_kept(monkeypatch):
    """Otherwise each preview on a slow computer would wait for a new one."""
    clock, others = [0.0], set(multiprocessing.active_children())

    def slow_wait(*arguments):
        clock[0] += 2 * LONG_TASK
        return wait(*arguments)

    monkeypatch.setattr("printkit.web.workers.wait", slow_wait)
    monkeypatch.setattr("printkit.web.workers.time", SimpleNamespace(monotonic=lambda: clock[0]))
    workers = Workers(time_limit=math.inf)
    try:
        # The task is called with the order and one more argument.
        assert workers.result(next, iter([{"pages": 1}]), is_abandoned=lambda: False) == {"pages": 1}
        assert set(multiprocessing.active_children()) - others
    finally:
        workers.stop()
