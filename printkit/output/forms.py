"""Extends ReportLab to end a form with the entries for transparency, which ReportLab leaves out.

A form (a form XObject) is a drawing that a PDF stores once and can show many times.
"""

from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas


def end_form(canvas: Canvas, has_only_shapes: bool, is_group: bool) -> None:
    """Ends the canvas's open form. If `is_group` is set, a viewer applies opacity to the form as a whole."""
    entries: dict[str, Any] = {}
    if opacities := canvas._extgstate.getState():
        inner_forms = canvas._doc.xobjDict(canvas._formsinuse)
        entries["Resources"] = pdfdoc.PDFResourceDictionary(ExtGState=opacities, XObject=inner_forms)
    elif has_only_shapes:
        # Shapes need no resources, and ReportLab's usual list of resources takes as long to write as the shapes do.
        entries["Resources"] = "<<>>"
    if is_group:
        group = pdfdoc.PDFDictionary({"Group": "<</S/Transparency>>"})
        entries["Contents"] = pdfdoc.PDFStream(group, canvas.getCurrentPageContent())
    canvas.endForm(**entries)
