"""What a teacher does on the web page."""

import re
from pathlib import Path

from playwright.sync_api import expect

# More than any test waits for.
ENDLESS = "?pack=wall-off&set.small=1000&set.large=1000&set.pick=lively"
DROP = """(target, [name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""
# After this, `printed` resolves to how the PDF was handed over, and its bytes. A frame counts only if it loads and the
# page does not then fall back on a tab. The blobs are noted, since the page's policy forbids fetching their addresses.
WATCH_PRINTING = """
const make = URL.createObjectURL, blobs = new Map();
URL.createObjectURL = (blob) => { const address = make(blob); blobs.set(address, blob); return address; };
window.printed = new Promise((resolve) => {
  const take = (way, address) =>
    resolve(blobs.get(address).arrayBuffer().then((bytes) => [way, [...new Uint8Array(bytes)]]));
  const openTab = window.open;
  window.open = (address) => { const tab = openTab(address); take(tab ? "tab" : "blocked tab", address); return tab; };
  document.addEventListener("load", ({ target }) => {
    if (target.localName === "iframe") target.addEventListener("load", () => take("frame", target.src));
  }, true);
});
"""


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
