"""A static host for a built site, as plain as a school's may be."""

import gzip
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote

PATH = quote("/our school/games/")
# It serves no other type of file.
KNOWN_TYPES = {
    "html": "text/html",
    "js": "text/javascript",
    "css": "text/css",
    "svg": "image/svg+xml",
    "png": "image/png",
    "json": "application/json",
    "txt": "text/plain",
    "ttf": "application/octet-stream",
    "bin": "application/octet-stream",
}


class Reply(NamedTuple):
    status: int
    html: str = ""
    location: str = ""


class Host(NamedTuple):
    address: str
    # The paths that were asked for, within the site.
    asked: list
    # While it is set, no request gets an answer.
    is_down: threading.Event
    folder: Path
    # Each is given a path within the site, and may return a Reply to send in place of the file.
    quirks: list

    def megabytes_fetched(self):
        """As a host that gzips would have sent them."""
        files = [self.folder / (unquote(path) or "index.html") for path in set(self.asked)]
        return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) / 1e6


@contextmanager
def hosting(folder):
    asked, is_down, quirks = [], threading.Event(), []

    class Handler(SimpleHTTPRequestHandler):
        def __init__(self, *arguments):
            super().__init__(*arguments, directory=folder)

        def do_GET(self):
            if is_down.is_set():
                return
            asked.append(self.path.removeprefix(PATH))
            path = self.path.removeprefix(PATH).partition("?")[0]
            if reply := next(filter(None, (quirk(path) for quirk in quirks)), None):
                self.send(reply)
            elif self.path.startswith(PATH) and self.guess_type(path or "index.html"):
                self.path = f"/{path}"
                # A date has whole seconds, and a test may replace a file within one.
                del self.headers["If-Modified-Since"]
                super().do_GET()
            else:
                self.send_error(404)

        def send(self, reply):
            self.send_response(reply.status)
            self.send_header(*("Location", reply.location) if reply.location else ("Content-Type", "text/html"))
            self.end_headers()
            self.wfile.write(reply.html.encode())

        def guess_type(self, path):
            return KNOWN_TYPES.get(path.rpartition(".")[2])

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        # A browser may hang up at any time.
        server.handle_error = lambda *arguments: None
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield Host(f"http://127.0.0.1:{server.server_port}{PATH}", asked, is_down, Path(folder), quirks)
        finally:
            server.shutdown()
