import json
import sys
from html import escape
from pathlib import Path

from weasyprint import HTML

fonts, data, output = sys.argv[1:]
style = f"@font-face {{font-family: Andika; src: url('{Path(fonts).as_uri()}/Andika-Regular.ttf')}}"
style += "@page {size: A4; margin: 13mm} body {margin: 0; font: 7.5pt Andika; text-align: center}"
style += "img {width: 15mm; height: 15mm; margin: 1.6mm} p {break-after: page}"
body = ""
for board in json.loads(Path(data).read_text())["boards"]:
    body += "".join(f"<img src=tile{kind}.svg>" for kind in board["tiles"])
    body += f"<p>Board code: {escape(board['code'])}</p>"
HTML(string=f"<style>{style}</style>{body}", base_url=".").write_pdf(output)
