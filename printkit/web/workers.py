"""Runs tasks in worker processes, so that a task can be killed, and the server stays responsive."""

import gc
import multiprocessing
import signal
import threading
import time
import traceback
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from multiprocessing.connection import wait
from typing import Any

from printkit.core.hints import Variants, Wording
from printkit.core.problems import LayoutError, mistake
from printkit.web.orders import WorkOrder
from printkit.web.progress import PROGRESS_INTERVAL, throttled
from printkit.web.tasks import Task

MOST_WORKERS = 3
# A worker whose task took longer than this many seconds is replaced, to free its memory.
LONG_TASK = 3.0


class TooSlow(LayoutError):
    pass


class WorkerDied(LayoutError):
    pass


class Stopping(LayoutError):
    pass


class Abandoned(Exception):
    """The browser that asked for a task has stopped waiting for it."""


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, child_end = context.Pipe()
        self.process = context.Process(target=_work, args=(child_end,), daemon=True)
        self.process.start()
        child_end.close()
        self._has_started = False

    def has_started(self) -> bool:
        """Waits a moment for the worker's first message, and raises EOFError if the worker has died without one.

        On Windows, the server holds the pipe's other end open until the worker takes it. If the worker dies before
        that, no end-of-file comes, and sending it a large order would block for ever.
        """
        if not self._has_started and (ready := wait([self.pipe, self.process.sentinel], PROGRESS_INTERVAL)):
            if self.pipe not in ready:
                raise EOFError
            self._has_started = self.pipe.recv()
        return self._has_started

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


class Workers:
    def __init__(self, time_limit: float) -> None:
        self._time_limit = time_limit
        self._slots = threading.Semaphore(MOST_WORKERS)
        self._idle = [_Worker()]
        self._is_stopping = False

    def add_spare(self) -> None:
        """Starts another worker before a long task, so that the next preview still finds one ready."""
        if len(self._idle) < 2:
            self._idle.append(_Worker())

    def result(self, task: Task, order: WorkOrder, is_abandoned: Callable[[], bool]) -> dict[str, Any]:
        with closing(self.steps(task, order)) as steps:
            while not isinstance(step := next(steps), dict):
                if is_abandoned():
                    raise Abandoned
        return step

    def steps(self, task: Task, order: WorkOrder) -> Generator[float | dict[str, Any], None, None]:
        """Runs a task, and yields the share that is done a few times a second, and then the result.

        Closing the generator stops the task.
        """
        requested_at, share = time.monotonic(), 0.0
        while not self._slots.acquire(timeout=PROGRESS_INTERVAL):
            self._check_time(requested_at)
            yield share
        worker, is_reusable = None, False
        try:
            worker = self._worker()
            while not worker.has_started():
                self._check_time(requested_at)
                yield share
            started = time.monotonic()
            worker.pipe.send((task, order))
            while isinstance(reply := worker.pipe.recv() if worker.pipe.poll(PROGRESS_INTERVAL) else share, float):
                self._check_time(requested_at)
                yield (share := reply)
            is_reusable = time.monotonic() - started < LONG_TASK
        except (EOFError, OSError):
            failure = mistake("the build stopped, perhaps for lack of memory", hint="print fewer pages at once")
            raise WorkerDied(failure.problems) from None
        finally:
            if worker and is_reusable:
                self._idle.append(worker)
            elif worker:
                worker.stop()
            self._slots.release()
        if isinstance(reply, Exception):
            raise reply
        yield reply

    def _worker(self) -> _Worker:
        with suppress(IndexError):
            while not (worker := self._idle.pop()).process.is_alive():
                worker.stop()
            return worker
        return _Worker()

    def _check_time(self, since: float) -> None:
        if self._is_stopping:
            raise Stopping(mistake("printkit was stopped", hint="start it again with: printkit serve").problems)
        if time.monotonic() - since > self._time_limit:
            message = f"this takes longer than the limit of {self._time_limit:g} seconds"
            hint = Wording("print fewer pages at once", Variants(", or use the command line", page=""))
            raise TooSlow(mistake(message, hint=hint).problems)

    def stop(self) -> None:
        """Stops the idle workers. A task that is under way ends when it next reports its progress."""
        self._is_stopping = True
        while self._idle:
            self._idle.pop().stop()


def _work(pipe: Any) -> None:
    # The server handles Ctrl-C, and stops the workers itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(200_000)
    import printkit.pipeline  # noqa: F401  (imported early, so that the first request is quick)

    with suppress(EOFError, OSError):
        pipe.send(True)
        while True:
            task, order = pipe.recv()
            reply: object
            try:
                reply = task(order, throttled(pipe.send))
            except LayoutError as error:
                reply = LayoutError(error.problems)
            except Exception:
                reply = RuntimeError(traceback.format_exc())
            pipe.send(reply)
            del reply, order
            gc.collect()
