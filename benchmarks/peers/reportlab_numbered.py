import csv
import sys
from pathlib import Path

from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

fonts, data, output = sys.argv[1:]
pdfmetrics.registerFont(TTFont("Andika", f"{fonts}/Andika-Regular.ttf"))
canvas = Canvas(output, A4, initialFontName="Andika")
canvas.beginForm("cuts")
canvas.grid([(10.5 + 63 * n) * mm for n in range(4)], [(16.5 + 88 * n) * mm for n in range(4)])
canvas.endForm()
with Path(data).open(newline="", encoding="utf-8") as file:
    rows = list(csv.DictReader(file))
for start in range(0, len(rows), 9):
    canvas.doForm("cuts")
    for index, row in enumerate(rows[start : start + 9]):
        left, top = (15.5 + 63 * (index % 3)) * mm, (280.5 - 88 * (index // 3)) * mm
        canvas.setFont("Andika", 16)
        canvas.drawCentredString(left + 26.5 * mm, top - 15 * mm, row["Word"])
        canvas.setFont("Andika", 11, leading=14)
        definition = canvas.beginText(left, top - 29 * mm)
        definition.textLines(simpleSplit(row["Definition"], "Andika", 11, 53 * mm))
        canvas.drawText(definition)
        canvas.drawRightString(left + 53 * mm, top - 83 * mm, row["Number"])
    canvas.showPage()
canvas.save()
