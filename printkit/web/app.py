"""Defines the server's routes, and the guards that keep other sites from using them."""

import io
import json
import mimetypes
import re
import secrets
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import cache
from typing import Any

from flask import Flask, Response, abort, request, send_file, send_from_directory
from werkzeug.exceptions import HTTPException

from printkit.core.files import MB
from printkit.core.problems import LayoutError, quoted, suggest
from printkit.core.resources import FONTS, packs
from printkit.output.png import UnreadablePage, preview_png
from printkit.spec.bundles import MOST_FILES
from printkit.web import showcase, tasks
from printkit.web.editor.help import editor_help
from printkit.web.editor.manual import manual_page, manual_pages
from printkit.web.orders import WorkOrder
from printkit.web.page_languages import catalog_in, page_languages
from printkit.web.problems import described_problems
from printkit.web.tasks import Task
from printkit.web.workers import Abandoned, Stopping, TooSlow, WorkerDied, Workers

# The page allows 50 MB of files. The extra megabyte is for the rest of the request.
LARGEST_UPLOAD = 51 * MB
# Finished PDFs are kept for their previews, up to this size and number.
KEPT_BYTES, KEPT_BUILDS = 40 * MB, 40
OWN_HOST = re.compile(r"(?:127\.0\.0\.1|localhost)(?::\d+)?", re.IGNORECASE)
PREVIEW_DPI, MOST_DPI = 96, 300
# The page has the rest of its Content-Security-Policy in a meta tag, since a static host sends no such header.
CONTENT_SECURITY_POLICY = "frame-ancestors 'none'"
JSON_LINES = "application/x-ndjson"
HTTP_STATUS_OF_ERROR = {TooSlow: 503, Stopping: 503, WorkerDied: 500}


class RecentBuilds:
    """Keeps the latest builds for their previews, under names that cannot be guessed."""

    def __init__(self) -> None:
        self._builds: OrderedDict[str, dict[str, Any]] = OrderedDict()
        self._lock = threading.Lock()

    def put(self, build: dict[str, Any]) -> str:
        with self._lock:
            builds = self._builds
            builds[name := secrets.token_urlsafe(12)] = build
            while len(builds) > KEPT_BUILDS or (
                len(builds) > 2 and sum(len(each["content"]) for each in builds.values()) > KEPT_BYTES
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
    # The registry of some Windows machines gives scripts and styles the type text/plain, which browsers refuse.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app = Flask(__name__)
    app.config.update(MAX_CONTENT_LENGTH=LARGEST_UPLOAD, MAX_FORM_PARTS=MOST_FILES + 1, MAX_FORM_MEMORY_SIZE=MB)
    app.before_request(_refuse_other_sites)
    app.after_request(_with_safe_headers)
    app.register_error_handler(HTTPException, lambda error: _text(error.description, error.code))
    app.register_error_handler(LayoutError, lambda error: _text(str(error), HTTP_STATUS_OF_ERROR.get(type(error), 400)))
    app.register_error_handler(Abandoned, lambda error: _text("Nobody waits for this any more.", 503))
    app.register_error_handler(UnreadablePage, lambda error: _text("There is no such page.", 404))
    recent, catalog = RecentBuilds(), showcase.catalog()
    # PDFium runs on a single thread, since it is not thread-safe, and each thread would hold memory for bitmaps.
    pdfium = ThreadPoolExecutor(1)

    def rendered(pdf: bytes, page: int, dpi: int) -> bytes:
        return pdfium.submit(preview_png, pdf, page, dpi).result()

    def result(task: Task, order: WorkOrder) -> dict[str, Any]:
        return workers.result(task, order, request.environ["waitress.client_disconnected"])

    @cache
    def thumbnail_of(name: str) -> bytes:
        order = showcase.thumbnails(catalog["packs"]).get(name) or WorkOrder(pack=_checked_pack_name(name))
        built = result(tasks.thumbnail_page, order)
        return rendered(built["content"], built["page"], showcase.THUMBNAIL_DPI)

    def with_file_kept(made: dict[str, Any]) -> dict[str, Any]:
        """Stores a result's file for download, and returns the result with the stored name in place of the bytes."""
        facts = {key: value for key, value in made.items() if key != "content"}
        return facts | {"made": recent.put(made)} if "content" in made else facts

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.get("/fonts/<name>")
    def font(name: str) -> Response:
        return send_from_directory(FONTS, name, max_age=86400)

    @app.get("/catalog.json")
    def packs_and_options() -> Response:
        return _json(catalog)

    @app.get("/catalog.<code>.json")
    def catalog_and_words(code: str) -> Response:
        return _json(catalog_in(code, catalog)) if code in page_languages() else abort(404, "No such language.")

    @app.get("/editor.json")
    def starts_and_blocks() -> Response:
        return _json(editor_help())

    @app.get("/manual/<name>.html")
    def manual(name: str) -> str:
        return manual_page(name) if name in manual_pages() else abort(404, "The manual has no such page.")

    @app.get("/packs/<name>.pdf")
    def pack_pdf(name: str) -> Response:
        built = result(tasks.build, WorkOrder.from_url(_checked_pack_name(name), list(request.args.items(multi=True))))
        file_name = f"{name}-{built['name_ending']}.pdf"
        return send_file(io.BytesIO(built["content"]), "application/pdf", download_name=file_name)

    @app.get("/packs/<name>.png")
    def thumbnail(name: str) -> Response:
        return Response(thumbnail_of(name), mimetype="image/png")

    @app.post("/api/<name>")
    def run(name: str) -> Response:
        task = tasks.TASKS.get(name) or abort(404, "There is no such task.")
        contents = [each.read() for each in request.files.getlist("files")]
        try:
            order = WorkOrder.read(request.form.get("order", ""), contents)
        except LayoutError as error:
            return Response(_problems_line(error), 400, mimetype=JSON_LINES)
        if task is tasks.playtest:
            workers.add_spare()
        return Response(_streamed(workers, task, order, with_file_kept), mimetype=JSON_LINES)

    @app.post("/api/made")
    def take_back() -> Response:
        """Keeps a PDF that the page still has and the server has forgotten, so that its pages can be drawn."""
        return Response(recent.put({"content": request.get_data()}), mimetype="text/plain")

    @app.get("/api/made/<name>")
    def made_file(name: str) -> Response:
        return Response(recent.get(name)["content"], mimetype="application/octet-stream")

    @app.get("/api/made/<name>/<int:number>.png")
    def built_page(name: str, number: int) -> Response:
        dpi = min(max(request.args.get("dpi", PREVIEW_DPI, type=int), PREVIEW_DPI), MOST_DPI)
        png = rendered(recent.get(name)["content"], number - 1, dpi)
        return Response(png, mimetype="image/png")

    return app


def _checked_pack_name(name: str) -> str:
    if name not in packs():
        abort(404, f"there is no pack named {quoted(name)}; {suggest(name, packs(), 'packs')}")
    return name


def _streamed(
    workers: Workers, task: Task, order: WorkOrder, finish: Callable[[dict[str, Any]], object]
) -> Iterator[str]:
    """Runs a task, and yields a line of JSON for each step. When the browser stops reading, the task stops too."""
    try:
        with closing(workers.steps(task, order)) as steps:
            for step in steps:
                yield json.dumps({"result": finish(step)} if isinstance(step, dict) else {"progress": step}) + "\n"
    except Stopping:
        # The page takes an answer that breaks off as a sign to try again.
        return
    except LayoutError as error:
        yield _problems_line(error)


def _problems_line(error: LayoutError) -> str:
    return json.dumps({"problems": described_problems(error.problems)}) + "\n"


def _json(data: object) -> Response:
    """Returns a JSON response. It avoids Flask's encoder, which sorts keys and so would reorder a pack's options."""
    return Response(json.dumps(data), mimetype="application/json")


def _text(message: str, status: int) -> Response:
    return Response(message + "\n", status, mimetype="text/plain")


def _refuse_other_sites() -> None:
    """Refuses requests from other sites, including a site whose domain resolves to this machine (DNS rebinding)."""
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
    if request.path.startswith("/api/"):
        # The browser's cache would keep pages with pupils' names after their class is deleted.
        response.headers["Cache-Control"] = "no-store"
    if response.mimetype == "text/html":
        response.headers["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
    return response
