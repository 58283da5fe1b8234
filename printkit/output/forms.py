"""An extension of ReportLab: ends a form with the entries for transparency, which ReportLab leaves out."""

from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas


def end_form(canvas: Canvas, has_only_shapes: bool, is_group: bool) -> None:
    """Ends the canvas's open form. If it `is_group`, a viewer paints it by itself and then fades it whole."""
    entries: dict[str, Any] = {}
    if opacities := canvas._extgstate.getState():
        named = canvas._doc.xobjDict(canvas._formsinuse)
        entries["Resources"] = pdfdoc.PDFResourceDictionary(ExtGState=opacities, XObject=named)
    elif has_only_shapes:
        # Mere shapes need no resources, and ReportLab's usual list takes as long to write as they do.
        entries["Resources"] = "<<>>"
    if is_group:
        group = pdfdoc.PDFDictionary({"Group": "<</S/Transparency>>"})
        entries["Contents"] = pdfdoc.PDFStream(group, canvas.getCurrentPageContent())
    canvas.endForm(**entries)
