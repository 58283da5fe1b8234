"""Prints pip constraints that hold each direct dependency and test tool at its lowest declared version."""

import re
import sys
import tomllib
from pathlib import Path

project = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text("utf-8"))["project"]
for requirement in [*project["dependencies"], *project["optional-dependencies"]["test"]]:
    bound = re.match(r"([\w.-]+)>=([\w.]+)", requirement)
    if not bound:
        sys.exit(f"pyproject.toml gives no lower bound for {requirement}")
    print(f"{bound[1]}=={bound[2]}")
