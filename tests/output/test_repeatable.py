import os
import subprocess
import sys

import printkit
from printkit.core.resources import packs


def test_the_same_input_gives_the_same_bytes_anywhere(tmp_path):
    for number, (locale, zone) in enumerate([("C", "UTC"), ("tr_TR.UTF-8", "Asia/Tokyo")], 1):
        folder = tmp_path / f"földer {number}"
        folder.mkdir()
        changes = {"PYTHONHASHSEED": f"{number}", "LC_ALL": locale, "TZ": zone, "SOURCE_DATE_EPOCH": f"{number}000"}
        command = [sys.executable, "-m", "printkit", "build", "--all"]
        subprocess.run(command, cwd=folder, env=os.environ | changes, check=True)
        for pack in packs():
            assert (folder / f"{pack}-a4.pdf").read_bytes() == printkit.build(pack).pdf
