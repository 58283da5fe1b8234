"""The browser tests find a browser that is not on PATH, as on Windows and macOS."""

from pathlib import Path

import pytest
from installed import program


@pytest.fixture(autouse=True)
def _bare_machine(monkeypatch, tmp_path):
    for variable in ("PATH", "HOME", "USERPROFILE", "PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"):
        monkeypatch.setenv(variable, str(tmp_path / variable))
    for variable in ("PRINTKIT_CHROMIUM", "PRINTKIT_FIREFOX"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr("installed.MAC_APPLICATIONS", tmp_path / "Applications")
    monkeypatch.setenv("PRINTKIT_NEED_BROWSER", "1")


@pytest.mark.parametrize(
    ("title", "place"),
    [
        ("Chromium", "PROGRAMFILES/Google/Chrome/Application/chrome.exe"),
        ("Chromium", "LOCALAPPDATA/Google/Chrome/Application/chrome.exe"),
        ("Chromium", "PROGRAMFILES(X86)/Microsoft/Edge/Application/msedge.exe"),
        ("Chromium", "Applications/Google Chrome.app/Contents/MacOS/Google Chrome"),
        ("Firefox", "PROGRAMFILES/Mozilla Firefox/firefox.exe"),
        ("Firefox", "Applications/Firefox.app/Contents/MacOS/firefox"),
    ],
)
def test_a_browser_is_found_where_its_installer_puts_it(title, place):
    with pytest.raises(pytest.fail.Exception, match=f"this needs {title}"):
        program(title)
    path = Path(place).absolute()
    path.parent.mkdir(parents=True)
    path.touch(0o755)
    assert Path(program(title)) == path
