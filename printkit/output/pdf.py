"""Writes sheets as a PDF. It holds no date, so the same sheets give the same bytes."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.core.geometry import PT
from printkit.core.paint import Ink
from printkit.core.problems import Problems
from printkit.impose.sheet import Sheet
from printkit.output.objects import Object, Objects, array, string
from printkit.output.painter import Painter

PREFERENCES = "/PrintScaling/None/PickTrayByPDFSize true/DisplayDocTitle true"


class Properties(NamedTuple):
    title: str
    about: str
    language: str


def write_pdf(sheets: Sequence[Sheet], properties: Properties, ink: Ink, problems: Problems) -> bytes:
    title, about, language = properties
    objects = Objects()
    tree, painter = objects.add(), Painter(objects, ink, problems)
    pages = []
    for number, sheet in enumerate(sheets):
        page = objects.add()
        content = painter.page(sheet.frame, page)
        box = f"0 0 {round(sheet.frame.width / PT, 4):.10g} {round(sheet.frame.height / PT, 4):.10g}"
        page.set(f"<</Type/Page/Parent {tree}/MediaBox[{box}]{content}/StructParents {number}/Tabs/S>>")
        pages.append(page)
    tree.set(f"<</Type/Pages/Count {len(pages)}/Kids{array(pages)}>>")
    painter.finish()
    marks = [(sheet.bookmark, page) for sheet, page in zip(sheets, pages, strict=True) if sheet.bookmark]
    catalog = (
        f"<</Type/Catalog/Pages {tree}/Lang{string(language)}/Outlines {_bookmarks(marks, objects)}"
        f"/ViewerPreferences<<{PREFERENCES}>>/MarkInfo<</Marked true>>/StructTreeRoot {painter.tags.finish()}>>"
    )
    info = f"<</Title{string(title)}/Subject{string(about)}/Creator(printkit)/Producer(printkit and ReportLab)>>"
    return objects.finish(catalog, info)


def _bookmarks(marks: Sequence[tuple[str, Object]], objects: Objects) -> Object:
    root, entries = objects.add(), [objects.add() for _ in marks]
    for index, (title, page) in enumerate(marks):
        before = f"/Prev {entries[index - 1]}" if index else ""
        after = f"/Next {entries[index + 1]}" if index + 1 < len(entries) else ""
        entries[index].set(f"<</Title{string(title)}/Parent {root}{before}{after}/Dest[{page}/Fit]>>")
    ends = f"/First {entries[0]}/Last {entries[-1]}" if entries else ""
    root.set(f"<</Type/Outlines/Count {len(entries)}{ends}>>")
    return root
