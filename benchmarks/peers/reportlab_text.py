"""The floor: embed a font and print one paragraph. Arguments: the fonts' folder, the text, the PDF."""

import sys
from pathlib import Path

from reportlab.lib.pagesizes import A4
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

fonts, data, output = sys.argv[1:]
pdfmetrics.registerFont(TTFont("Andika", f"{fonts}/Andika-Regular.ttf"))
canvas = Canvas(output, A4, initialFontName="Andika")
text = canvas.beginText(34, A4[1] - 46)
text.setFont("Andika", 11.5, 15.2)
text.textLines(simpleSplit(Path(data).read_text("utf-8"), "Andika", 11.5, 400))
canvas.drawText(text)
canvas.save()
