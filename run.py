"""Runs a command in the project's own environment, and sets that up first if need be.

python3 run.py printkit build wall-off --size letter
python3 run.py pytest
"""

import hashlib
import os
import re
import subprocess
import sys
import sysconfig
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
    done = subprocess.run(
        [*install, f".[{extra}]" if extra else "."],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    )
    print(done.stdout, end="", file=sys.stderr)
    if done.returncode:
        sys.exit(f"The installation failed. {cause_and_fix(done.stdout, sysconfig.get_platform())}")
    receipt.write_text(wanted)


def cause_and_fix(pip_output: str, platform: str) -> str:
    """Explains why pip failed. Offline it finds no library either, so the network is ruled out first."""
    could_not_compile = re.search(r"building wheel for|to build wheel|metadata-generation-failed", pip_output, re.I)
    if not could_not_compile and re.search(r"Retrying \(|Could not fetch|ConnectionError|timed out", pip_output):
        return "Check the network connection, and run the command again."
    if not could_not_compile and "No matching distribution" not in pip_output:
        return "The lines above say why."
    named = re.search(r"(?:building wheel|distribution found) for ([\w.-]+)", pip_output, re.I)
    library = f"The library {named[1]}" if named else "A library that printkit needs"
    version = f"{sys.version_info.major}.{sys.version_info.minor}"
    if platform == "win-arm64":
        fix = "Install Python for x64, which Windows on ARM also runs."
    else:
        fix = "Install a 64-bit Python that has been out for a year or more, or else a C++ compiler."
    return (
        f"{library} has no ready-made package (a wheel) for Python {version} on {platform}.\n"
        f"{fix} Then delete the folder {ENVIRONMENT}, and run the command again."
    )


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
