import csv
import sys
from html import escape
from pathlib import Path

from weasyprint import HTML

fonts, data, output = sys.argv[1:]
style = f"@font-face {{font-family: Andika; src: url('{Path(fonts).as_uri()}/Andika-Regular.ttf')}}"
style += f"@font-face {{font-family: Fredoka; src: url('{Path(fonts).as_uri()}/Fredoka-SemiBold.ttf')}}"
style += "@page {size: A4; margin: 16mm 10mm} body {margin: 0; font: 11.5pt Andika; text-align: center}"
style += "table {border-spacing: 0; break-after: page} h2 {font: 16.7pt Fredoka; margin: 0}"
style += "td {width: 63mm; height: 88mm; padding: 5mm; box-sizing: border-box; border: 0.1mm solid}"
with Path(data).open(newline="") as file:
    cells = [f"<td><h2>{escape(row['Word'])}</h2>{escape(row['Definition'])}" for row in csv.DictReader(file)]
rows = ["<tr>" + "".join(cells[start : start + 3]) for start in range(0, len(cells), 3)]
body = "".join(f"<table>{''.join(rows[start : start + 3])}</table>" for start in range(0, len(rows), 3))
HTML(string=f"<style>{style}</style>{body}", base_url=".").write_pdf(output)
