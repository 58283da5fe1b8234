"""Runs a command in the project's own environment, and sets that up first if need be.

python3 run.py printkit build wall-off --size letter
python3 run.py pytest
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
# The extra of pyproject.toml that each command needs.
EXTRAS = {"pytest": "test", "ruff": "lint", "mypy": "lint"}


def set_up(extra: str) -> None:
    """Installs once, and again only when the requirements change or the folder moves."""
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    receipt = ENVIRONMENT / f"installed-{extra or 'printkit'}"
    if PYTHON.exists() and receipt.exists() and receipt.read_text() == wanted:
        return
    print("Setting up .venv. This happens once, and needs the network.", file=sys.stderr)
    if not PYTHON.exists() or subprocess.run([PYTHON, "-m", "pip", "--version"], capture_output=True).returncode:
        venv.create(ENVIRONMENT, with_pip=True, clear=True)
    install = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable"]
    if subprocess.run([*install, f".[{extra}]" if extra else "."], cwd=ROOT, stdout=sys.stderr).returncode:
        sys.exit("The installation failed. Check the network connection, and run the command again.")
    receipt.write_text(wanted)


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("printkit needs Python 3.11 or later.")
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    command, *arguments = sys.argv[1:]
    set_up(EXTRAS.get(command, ""))
    try:
        return subprocess.call([PYTHON, *([] if command == "python" else ["-m", command]), *arguments])
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
