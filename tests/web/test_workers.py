import pytest

from printkit.web.workers import WorkerDied, Workers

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
