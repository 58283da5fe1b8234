import json
import sys
from pathlib import Path

from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

fonts, data, output = sys.argv[1:]
pdfmetrics.registerFont(TTFont("Andika", f"{fonts}/Andika-Regular.ttf"))
canvas = Canvas(output, A4, initialFontName="Andika")
given = json.loads(Path(data).read_text())
for kind, shapes in enumerate(given["art"]):
    canvas.beginForm(f"t{kind}", -5, -50, 50, 5)
    canvas.scale(mm, -mm)
    for shape in shapes:
        path = canvas.beginPath()
        for verb, numbers in shape["steps"]:
            {"m": path.moveTo, "l": path.lineTo, "c": path.curveTo, "h": path.close}[verb](*numbers)
        canvas.setLineWidth(shape["weight"])
        canvas.setFillColorRGB(*shape["fill"] or (0, 0, 0))
        canvas.drawPath(path, fill=bool(shape["fill"]))
    canvas.endForm()
for board in given["boards"]:
    for index, kind in enumerate(board["tiles"]):
        canvas.saveState()
        canvas.translate((15 + 18.3 * (index % 10)) * mm, (282 - 18.3 * (index // 10)) * mm)
        canvas.doForm(f"t{kind}")
        canvas.restoreState()
    canvas.setFont("Andika", 7.5)
    canvas.drawCentredString(105 * mm, 95 * mm, f"Board code: {board['code']}")
    canvas.showPage()
canvas.save()
