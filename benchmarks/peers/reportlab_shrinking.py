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
pdfmetrics.registerFont(TTFont("Fredoka", f"{fonts}/Fredoka-SemiBold.ttf"))
pdfmetrics.registerFont(TTFont("Italic", f"{fonts}/Andika-Italic.ttf"))
canvas = Canvas(output, A4, initialFontName="Andika")
with Path(data).open(newline="") as file:
    rows = list(csv.DictReader(file))
for start in range(0, len(rows), 9):
    canvas.setLineWidth(0.2 * mm)
    canvas.grid([(10.5 + 63 * n) * mm for n in range(4)], [(16.5 + 88 * n) * mm for n in range(4)])
    for index, row in enumerate(rows[start : start + 9]):
        lines = simpleSplit(row["Definition"], "Andika", 11.5, 53 * mm)
        x, y = (42 + 63 * (index % 3)) * mm, (236.5 - 88 * (index // 3)) * mm + 7.6 * len(lines)
        canvas.setFont("Fredoka", min(27.6, 53 * mm / pdfmetrics.stringWidth(row["Word"], "Fredoka", 1)))
        canvas.drawCentredString(x, y + 22, row["Word"])
        canvas.setFont("Italic", 11.5)
        canvas.drawCentredString(x, y - 2, row["Kind"])
        canvas.setFont("Andika", 11.5)
        for number, line in enumerate(lines):
            canvas.drawCentredString(x, y - 24 - 15.2 * number, line)
    canvas.setFont("Andika", 7.5)
    canvas.drawRightString(204 * mm, 7 * mm, f"Page {start // 9 + 1}")
    canvas.showPage()
canvas.save()
