"""Serves the web page on the loopback interface, so that only this machine can reach it."""

import errno
import logging
import signal
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from waitress.server import create_server

from printkit.core.hints import Change, Wording
from printkit.core.problems import mistake
from printkit.web.app import LARGEST_UPLOAD, create_app
from printkit.web.workers import Workers

# Threads mostly wait for workers, so there are many, and the page still loads while builds queue up.
THREADS = 40


@contextmanager
def listening(port: int, time_limit: float) -> Iterator[tuple[str, Callable[[], None]]]:
    """Opens the port, and yields the server's URL and a function that answers requests until Ctrl-C."""
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        hint = f"if printkit is already running, open http://127.0.0.1:{port}/; or "
        hint += Wording(Change({"port": "0"}), " for any free port")
        reason = "it is taken" if error.errno == errno.EADDRINUSE else error.strerror
        raise mistake(f"cannot use port {port}: {reason}", hint=hint) from None
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    workers = Workers(time_limit)

    def interrupt(*_: object) -> None:
        # The server waits for its threads before it returns, so their builds must end first.
        workers.stop()
        raise KeyboardInterrupt

    previous = signal.signal(signal.SIGINT, interrupt)
    try:
        server = create_server(
            create_app(workers),
            sockets=[listener],
            threads=THREADS,
            max_request_body_size=LARGEST_UPLOAD,
            # Reading ahead lets Waitress notice that a browser has disconnected during a request.
            channel_request_lookahead=1,
            ident="printkit",
        )
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/", server.run
    finally:
        signal.signal(signal.SIGINT, previous)
        workers.stop()
        listener.close()
