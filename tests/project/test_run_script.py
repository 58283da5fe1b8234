"""run.py names the true cause of a failed installation. The lines are pip's own."""

import runpy
from pathlib import Path

import pytest

cause_and_fix = runpy.run_path(str(Path(__file__).parents[2] / "run.py"))["cause_and_fix"]
RETRY = "WARNING: Retrying (Retry(total=0, connect=None)) after connection broken by 'NewConnectionError(...)'\n"
NOT_FOUND = "ERROR: No matching distribution found for playwright>=1.49\n"
NOT_COMPILED = "× Building wheel for uharfbuzz (pyproject.toml) did not run successfully.\n"
NOT_PREPARED = "× Getting requirements to build wheel did not run successfully.\n"


@pytest.mark.parametrize(
    ("output", "platform", "cause", "fix"),
    [
        (NOT_COMPILED, "win-arm64", "The library uharfbuzz has no ready-made package", "Python for x64"),
        (RETRY + NOT_COMPILED, "win32", "The library uharfbuzz has no ready-made package", "64-bit Python"),
        (NOT_PREPARED, "linux-armv7l", "A library that printkit needs has no ready-made package", "compiler"),
        (NOT_FOUND, "linux-armv7l", "The library playwright has no ready-made package", "64-bit Python"),
    ],
)
def test_a_missing_wheel_is_not_blamed_on_the_network(output, platform, cause, fix):
    said = cause_and_fix(output, platform)
    assert said.startswith(cause) and platform in said and fix in said and ".venv" in said and "network" not in said


def test_the_network_is_blamed_only_if_pip_could_not_reach_it():
    assert cause_and_fix(RETRY + NOT_FOUND, "win-arm64").startswith("Check the network")
    full_disk = "ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device"
    assert cause_and_fix(full_disk, "win-arm64") == "The lines above say why."
