"""Writes sheets as a PDF. The same sheets always give the same bytes."""

from collections.abc import Sequence

from printkit.core.paint import Ink
from printkit.core.problems import Problems
from printkit.core.progress import Progress
from printkit.impose.sheet import Sheet
from printkit.output.isolation import isolated
from printkit.output.metadata import Properties


def write_pdf(
    sheets: Sequence[Sheet], properties: Properties, ink: Ink, problems: Problems, progress: Progress | None = None
) -> bytes:
    with isolated():
        # ReportLab reads its settings as it loads, so nothing may import it sooner.
        from printkit.output.document import Document

        document = Document(properties, ink, problems)
        for done, sheet in enumerate(sheets, 1):
            document.add_page(sheet.frame, sheet.bookmark, sheet.has_heavy_lines)
            if progress:
                progress(done, len(sheets))
        return document.finish()
