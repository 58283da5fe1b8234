"""Runs the tasks under Pyodide, in a web worker. static/site/worker.js calls it."""

import gc
import hashlib
import io
import json
import sys
import tarfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from importlib import invalidate_caches
from pathlib import Path
from types import ModuleType
from typing import Any

from printkit.core import resources
from printkit.core.drawing_errors import NeededFont
from printkit.core.hints import find_part
from printkit.core.paint import Ink
from printkit.core.problems import LayoutError
from printkit.pictures.raster import imaging
from printkit.pictures.raster.imaging import Header, PixelSize, Raster, UnknownFormat
from printkit.web.orders import WorkOrder
from printkit.web.problems import described_problems
from printkit.web.progress import throttled
from printkit.web.tasks import TASKS

# A function of this type takes a URL that is relative to the site, and blocks until it has the content.
Fetch = Callable[[str], bytes]
# A wish is a request for the browser to decode a picture. It has the picture's digest, what is wanted ("header",
# "pixels", or an ink to print it in), and a size. The browser grants a wish by sending the result.
Wish = tuple[str, str, PixelSize]


class BrowserImaging:
    """Has the browser decode pictures, which it can do only while Python is not running.

    A build therefore records its wishes and goes on with blank pictures. It runs again once they are granted.
    """

    def __init__(self) -> None:
        self.wishes: dict[Wish, bytes] = {}
        self._granted: dict[Wish, Raster | Header | Exception] = {}
        self._used: set[Wish] = set()

    def header(self, content: bytes) -> Header:
        if not content.startswith((b"\x89PNG", b"\xff\xd8\xff", b"GIF8")) and content[8:12] != b"WEBP":
            raise UnknownFormat
        found = self._look_up(content, "header", (0, 0))
        return found if isinstance(found, Header) else Header(1, 1)

    def pixels(self, content: bytes, size: PixelSize) -> bytes:
        found = self._look_up(content, "pixels", size)
        return found.data if isinstance(found, Raster) else b"\0\0\0\xff" * size[0] * size[1]

    def printed(self, content: bytes, size: PixelSize, ink: Ink) -> Raster:
        found = self._look_up(content, ink, size)
        return found if isinstance(found, Raster) else Raster("L", bytes(size[0] * size[1]))

    def grant(self, wish: Wish, answer: Raster | Header | Exception) -> None:
        self._granted[wish] = answer

    def forget_unused(self) -> None:
        self._granted = {wish: answer for wish, answer in self._granted.items() if wish in self._used}
        self._used = set()

    def _look_up(self, content: bytes, what: str, size: PixelSize) -> Raster | Header | None:
        self._used.add(wish := (hashlib.sha256(content).hexdigest(), what, size))
        if isinstance(found := self._granted.get(wish), Exception):
            raise found
        # While a header is unknown, the build asks for pixels at the wrong size, so such wishes are not recorded.
        if found is None and (what == "header" or not any(each[1] == "header" for each in self.wishes)):
            self.wishes[wish] = content
        return found


class _PackageFetcher:
    """Downloads and unpacks a package when it is first imported. Python's usual finders then import it."""

    def __init__(self, fetch: Fetch, archives: Mapping[str, str], folder: Path) -> None:
        """`archives` has the name of the archive for each module that is not there at the start."""
        self._fetch, self._archives, self._folder = fetch, archives, folder
        self._unfetched = set(archives.values())

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> None:
        if (wanted := self._archives.get(name, "")) in self._unfetched:
            with tarfile.open(fileobj=io.BytesIO(self._fetch(f"engine/{wanted}.tgz"))) as archive:
                archive.extractall(self._folder, filter="data")
            self._unfetched.remove(wanted)
            invalidate_caches()


class Engine:
    def __init__(self, fetch: Fetch, contents: str) -> None:
        """Sets printkit up for the browser. `contents` is the text of the site's engine/contents.json."""
        listed = json.loads(contents)
        self._fetch, self._imaging = fetch, BrowserImaging()
        # This maps each script to the file name of a large font, which is fetched only if a build needs that script.
        self._large_fonts: Mapping[str, str] = listed["large_fonts"]
        self._fonts: dict[str, bytes] = {}
        # ReportLab imports Pillow on loading, but our builds never call it, so an empty module stands in for it.
        sys.modules["PIL"] = pillow = ModuleType("PIL")
        vars(pillow)["Image"] = None
        sys.meta_path.insert(0, _PackageFetcher(fetch, listed["archives"], Path(__file__).parents[2]))
        imaging.use(self._imaging)
        resources.fetch_with(fetch)
        gc.set_threshold(200_000)
        import printkit.pipeline  # noqa: F401  (imported early, so that the first request is quick)

    def answer(
        self, task: str, text: str, contents: Sequence[memoryview], report_progress: Callable[[float], None]
    ) -> tuple[str, bytes]:
        """Runs a task, and returns its JSON and the file that it made. Both are drafts if any `wishes` remain."""
        progress = throttled(report_progress)
        self._imaging.wishes.clear()
        order = WorkOrder.read(text, list(map(bytes, contents)))
        while True:
            try:
                result = TASKS[task](order, progress)
                content = result.pop("content", b"")
                return json.dumps({"result": result}), content
            except LayoutError as error:
                if not (name := self._missing_font(error, order)):
                    return json.dumps({"problems": described_problems(error.problems)}), b""
                order = replace(order, fonts=[*order.fonts, name], files={**order.files, name: self._font(name)})
            finally:
                if task == "build" and not self._imaging.wishes:
                    self._imaging.forget_unused()

    def wishes(self) -> list[list[Any]]:
        """Lists what the browser must decode: a picture's content, what is wanted of it, a width and a height."""
        return [[content, what, *size] for (_, what, size), content in self._imaging.wishes.items()]

    def grant(self, index: int, answer: Mapping[str, Any]) -> None:
        """Stores the browser's answer to the wish at this index of `wishes()`."""
        wish = list(self._imaging.wishes)[index]
        if "error" in answer:
            self._imaging.grant(wish, ValueError(answer["error"]))
        elif wish[1] == "header":
            self._imaging.grant(wish, Header(answer["width"], answer["height"]))
        else:
            self._imaging.grant(wish, Raster(answer["kind"], bytes(answer["data"]), bytes(answer.get("opacity", b""))))

    def _missing_font(self, error: LayoutError, order: WorkOrder) -> str | None:
        needed = {find_part(problem.hint, NeededFont) for problem in error.problems}
        wanted = (name for script, name in self._large_fonts.items() if NeededFont(script) in needed)
        return next((name for name in wanted if name not in order.fonts), None)

    def _font(self, name: str) -> bytes:
        if name not in self._fonts:
            self._fonts[name] = self._fetch(f"fonts/{name}")
        return self._fonts[name]
