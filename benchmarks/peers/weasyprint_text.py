import sys
from html import escape
from pathlib import Path

from weasyprint import HTML

fonts, data, output = sys.argv[1:]
style = f"@font-face {{font-family: Andika; src: url('{Path(fonts).as_uri()}/Andika-Regular.ttf')}}"
style += "@page {size: A4; margin: 12mm} p {font: 11.5pt Andika; width: 141mm}"
body = f"<p>{escape(Path(data).read_text())}</p>"
HTML(string=f"<style>{style}</style>{body}", base_url=".").write_pdf(output)
