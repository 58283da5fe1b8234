"""The routes, and the guards that keep other sites from using them."""

import io
import json
import re
import secrets
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import cache
from pathlib import PureWindowsPath
from typing import Any

from flask import Flask, Response, abort, request, send_file, send_from_directory
from werkzeug.exceptions import HTTPException

from printkit.catalog import describe_packs
from printkit.core.files import MB
from printkit.core.problems import LayoutError, printable, quoted, suggest
from printkit.core.resources import EXAMPLES, FONTS, STARTER, packs
from printkit.output.png import pngs
from printkit.web import tasks
from printkit.web.settings import arguments_of, command_line
from printkit.web.workers import Task, TooSlow, Workers

LARGEST_UPLOAD = 50 * MB
# Finished PDFs are kept for their previews and downloads, up to this size and number.
KEPT_BYTES, KEPT_BUILDS = 40 * MB, 40
OWN_HOST = re.compile(r"(?:127\.0\.0\.1|localhost)(?::\d+)?", re.IGNORECASE)
PREVIEW_DPI, THUMBNAIL_DPI = 96, 60
POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"


class Shelf:
    """The latest builds, by names that cannot be guessed."""

    def __init__(self) -> None:
        self._builds: OrderedDict[str, dict[str, Any]] = OrderedDict()
        self._lock = threading.Lock()

    def put(self, build: dict[str, Any]) -> str:
        with self._lock:
            builds = self._builds
            builds[name := secrets.token_urlsafe(12)] = build
            while len(builds) > KEPT_BUILDS or (
                len(builds) > 2 and sum(len(each["pdf"]) for each in builds.values()) > KEPT_BYTES
            ):
                builds.popitem(last=False)
        return name

    def get(self, name: str) -> dict[str, Any]:
        with self._lock:
            if name not in self._builds:
                abort(404, "This preview is too old. Reload the page.")
            self._builds.move_to_end(name)
            return self._builds[name]


def create_app(workers: Workers) -> Flask:
    app = Flask(__name__)
    app.config.update(MAX_CONTENT_LENGTH=LARGEST_UPLOAD)
    app.before_request(_refuse_strangers)
    app.after_request(_with_safe_headers)
    app.register_error_handler(HTTPException, lambda error: _text(error.description, error.code))
    app.register_error_handler(LayoutError, lambda error: _text(str(error), 503 if isinstance(error, TooSlow) else 400))
    shelf, described = Shelf(), describe_packs()
    # One thread, since PDFium is not safe across several, and each would keep memory for its bitmaps.
    pdfium = ThreadPoolExecutor(1)
    starts = {"starter": STARTER, **packs(), **{path.stem: path for path in sorted(EXAMPLES.glob("*.yaml"))}}

    def rendered(pdf: bytes, page: int, dpi: int) -> bytes:
        return pdfium.submit(b"".join, pngs(pdf, dpi, [page])).result()

    @cache
    def thumbnail_of(pack: str) -> bytes:
        showpiece = workers.result(tasks.showpiece, pack, {"files": {}})
        return rendered(showpiece["pdf"], showpiece["page"], THUMBNAIL_DPI)

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.get("/fonts/<name>")
    def font(name: str) -> Response:
        return send_from_directory(FONTS, name, max_age=86400)

    @app.get("/api/catalog")
    def catalog() -> Response:
        # Not through Flask's encoder, which would sort the options.
        return Response(json.dumps({"packs": described, "starts": list(starts)}), mimetype="application/json")

    @app.get("/api/starts/<name>")
    def start(name: str) -> dict[str, Any]:
        text = (starts.get(name) or abort(404, "There is no such layout.")).read_text("utf-8")
        return {
            "text": text,
            "files": {path.name: path.read_text("utf-8") for path in EXAMPLES.glob("*.csv") if path.name in text},
        }

    @app.get("/packs/<name>.pdf")
    def pack_pdf(name: str) -> Response:
        arguments = arguments_of(request.args.items(multi=True))
        return _pdf(workers.result(tasks.build, _pack(name), arguments | {"files": {}}))

    @app.get("/packs/<name>.png")
    def thumbnail(name: str) -> Response:
        return Response(thumbnail_of(_pack(name)), mimetype="image/png")

    @app.post("/api/builds")
    def build() -> Response:
        source, arguments, pairs = _order()

        def shelved(built: dict[str, Any]) -> dict[str, Any]:
            told = {key: value for key, value in built.items() if key != "pdf"}
            return told | {"id": shelf.put(built), "command": command_line(source, pairs)}

        return Response(_streamed(workers, tasks.build, source, arguments, shelved), mimetype="application/x-ndjson")

    @app.post("/api/playtests")
    def playtest() -> Response:
        source, arguments, _ = _order()
        workers.add_spare()
        return Response(_streamed(workers, tasks.playtest, source, arguments, dict), mimetype="application/x-ndjson")

    @app.get("/api/builds/<name>.pdf")
    def built_pdf(name: str) -> Response:
        return _pdf(shelf.get(name))

    @app.get("/api/builds/<name>/<int:number>.png")
    def built_page(name: str, number: int) -> Response:
        built = shelf.get(name)
        if not 1 <= number <= len(built["pages"]):
            abort(404, "There is no such page.")
        png = rendered(built["pdf"], number - 1, PREVIEW_DPI)
        return Response(png, mimetype="image/png", headers={"Cache-Control": "private, max-age=600"})

    return app


def _order() -> tuple[str, dict[str, Any], list[tuple[str, str]]]:
    """What a POST asks for: a `pack` or a `layout`, with `data` and other `files`, and the address's settings."""
    pairs = list(request.args.items(multi=True))
    sent = {
        field: [(_file_name(each.filename), each.read()) for each in request.files.getlist(field)]
        for field in ("files", "data", "layout")
    }
    files = {name: content for uploads in sent.values() for name, content in uploads}
    arguments = arguments_of(pairs) | {"files": files}
    if sent["data"]:
        arguments["data"] = table = sent["data"][0][0]
        pairs.append(("data", table))
    if not sent["layout"]:
        return _pack(request.form.get("pack", "")), arguments, pairs
    name, content = sent["layout"][0]
    files[name := f"{PureWindowsPath(name).stem}.yaml"] = content
    return name, arguments, pairs


def _file_name(name: str | None) -> str:
    return printable(PureWindowsPath(name or "").name)[-100:].lstrip("-. ") or "file"


def _pack(name: str) -> str:
    if name not in packs():
        abort(404, f"there is no pack named {quoted(name)}; {suggest(name, packs(), 'packs')}")
    return name


def _streamed(
    workers: Workers, task: Task, source: str, arguments: dict[str, Any], finish: Callable[[dict[str, Any]], object]
) -> Iterator[str]:
    """A line of JSON for each step. When the browser stops reading, the task stops too."""
    try:
        with closing(workers.steps(task, source, arguments)) as steps:
            for step in steps:
                yield json.dumps({"result": finish(step)} if isinstance(step, dict) else {"progress": step}) + "\n"
    except LayoutError as error:
        yield json.dumps({"problems": tasks.as_data(error.problems)}) + "\n"


def _pdf(built: dict[str, Any]) -> Response:
    return send_file(io.BytesIO(built["pdf"]), "application/pdf", download_name=built["file"])


def _text(message: str, status: int) -> Response:
    return Response(message + "\n", status, mimetype="text/plain")


def _refuse_strangers() -> None:
    """A foreign Host is a site that has pointed its own name at this machine."""
    host = request.headers.get("Host", "")
    if not OWN_HOST.fullmatch(host):
        abort(403, "Open printkit at the address that it printed.")
    is_foreign = request.headers.get("Origin", f"http://{host}") != f"http://{host}"
    is_foreign |= request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none")
    is_link = request.method == "GET" and request.headers.get("Sec-Fetch-Dest") == "document"
    if is_foreign and not is_link:
        abort(403, "printkit answers only its own page.")


def _with_safe_headers(response: Response) -> Response:
    response.headers["X-Content-Type-Options"] = "nosniff"
    if response.mimetype == "text/html":
        response.headers["Content-Security-Policy"] = POLICY
    return response
