"""What a teacher does on the web page."""

import os
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

# More than any test waits for.
ENDLESS = "?pack=wall-off&set.small=1000&set.large=1000&set.pick=lively"
DROP = """(target, [name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def program(title, variable, *names):
    found = next(filter(None, map(shutil.which, [os.environ.get(variable, names[0]), *names])), None)
    assert found or not os.environ.get("PRINTKIT_NEED_BROWSER"), f"there is no {title}"
    return found or pytest.skip(f"this needs {title} on PATH, or its path in {variable}")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def location(page):
    """Playwright's own `url` may lag behind."""
    return page.evaluate("location.href")


def settled(page):
    """Waits for the build, and returns the problems."""
    expect(page.get_by_role("status")).to_contain_text(re.compile("actual size|Nothing to print"))
    return page.locator("#problems").inner_text()


def saved(page, name):
    """Clicks a button, and returns the name and the content of the download."""
    with page.expect_download() as download:
        button(page, name).click()
    return download.value.suggested_filename, Path(download.value.path()).read_bytes()


def downloaded(page):
    assert "Problem:" not in (problems := settled(page)), problems
    return saved(page, "Download PDF")[1]


def choose(page, label, files):
    """`files` has the content for each name."""
    contents = {name: each.encode() if isinstance(each, str) else each for name, each in files.items()}
    given = [{"name": name, "mimeType": "", "buffer": content} for name, content in contents.items()]
    page.get_by_label(label).set_input_files(given)


def drop(target, name, content):
    target.evaluate(DROP, [name, list(content)])


def chip(page, name):
    return button(page, f"Remove {name}")


def unfold(page, summary):
    page.locator("details", has=page.locator("summary", has_text=summary)).evaluate("(part) => part.open = true")


def editor(page):
    return page.get_by_label("Layout", exact=True)


def write(page, blocks, top=""):
    editor(page).fill(text := f"printkit: 1\n{top}\nsections:\n  - blocks:\n      - {blocks}\n")
    return text
