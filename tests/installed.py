"""Finds the programs that the browser tests need, where Linux, macOS and Windows keep them."""

import os
import shutil
from pathlib import Path

import pytest

MAC_APPLICATIONS = Path("/Applications")
# Each is a name on PATH, or a path within one of the folders of applications.
PLACES = {
    "Chromium": [
        "chromium",
        "chromium-browser",
        "google-chrome",
        "microsoft-edge",
        "Chromium.app/Contents/MacOS/Chromium",
        "Google Chrome.app/Contents/MacOS/Google Chrome",
        "Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
        "Google/Chrome/Application/chrome.exe",
        "Microsoft/Edge/Application/msedge.exe",
    ],
    "Firefox": ["firefox-esr", "firefox", "Firefox.app/Contents/MacOS/firefox", "Mozilla Firefox/firefox.exe"],
    "WebKitWebDriver": ["WebKitWebDriver"],
    "Xvfb": ["Xvfb"],
}


def application_folders():
    on_windows = filter(None, map(os.environ.get, ["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"]))
    return [MAC_APPLICATIONS, Path.home() / "Applications", *map(Path, on_windows)]


def program(title):
    """Returns the program's path. Without it the test is skipped, or fails if PRINTKIT_NEED_BROWSER is set."""
    variable = f"PRINTKIT_{title.upper()}"
    places = [os.environ[variable]] if os.environ.get(variable) else PLACES[title]
    in_folders = [str(folder / place) for place in places for folder in application_folders()]
    if found := next(filter(None, map(shutil.which, [*places, *in_folders])), None):
        return found
    give_up = pytest.fail if os.environ.get("PRINTKIT_NEED_BROWSER") else pytest.skip
    return give_up(f"this needs {title}: install it, or put its path in {variable}")
