"""A static host for a built site, as plain as a school's may be."""

import gzip
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote

PATH = quote("/our school/games/")
KNOWN_TYPES = {"html": "text/html", "js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}


class Host(NamedTuple):
    address: str
    # The paths that were asked for, within the site.
    asked: list
    # While it is set, no request gets an answer.
    is_down: threading.Event
    folder: Path

    def megabytes_fetched(self):
        """As a host that gzips would have sent them."""
        files = [self.folder / (unquote(path) or "index.html") for path in set(self.asked)]
        return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) / 1e6


@contextmanager
def hosting(folder):
    asked, is_down = [], threading.Event()

    class Handler(SimpleHTTPRequestHandler):
        def __init__(self, *arguments):
            super().__init__(*arguments, directory=folder)

        def do_GET(self):
            if is_down.is_set():
                return
            asked.append(self.path.removeprefix(PATH))
            if self.path.startswith(PATH):
                self.path = f"/{self.path.removeprefix(PATH)}"
                super().do_GET()
            else:
                self.send_error(404)

        def guess_type(self, path):
            return KNOWN_TYPES.get(path.rpartition(".")[2], "application/octet-stream")

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        # A browser may hang up at any time.
        server.handle_error = lambda *arguments: None
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield Host(f"http://127.0.0.1:{server.server_port}{PATH}", asked, is_down, Path(folder))
        finally:
            server.shutdown()
