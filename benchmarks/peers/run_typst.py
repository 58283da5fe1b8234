import shutil
import sys
from pathlib import Path

import typst

fonts, data, output = sys.argv[1:]
# Typst reads only from its document's folder.
document = shutil.copy(Path(__file__).with_name(f"{Path(data).stem}.typ"), ".")
typst.compile(document, output=output, font_paths=[fonts], ignore_system_fonts=True)
